/* The moves of a textbook search for many boards. Nobody knows beforehand how many a board takes,
 * so each gets a buffer of its own, and these are joined at the end. */
#include <stdlib.h>

#include "base/buffer.h"
#include "base/context.h"
#include "lists/each_puzzle.h"

struct trace_job {
    uint64_t limit;
    nf_buffer *moves; /* for each board */
    uint8_t *verdicts;
};

static bool keep_move(void *moves, const nf_move *move) {
    nf_brief_move brief = {(int16_t)move->cell,        (uint16_t)move->depth,
                           (uint8_t)move->kind,        (uint8_t)move->value,
                           (uint8_t)move->reason,      (uint8_t)move->house_kind,
                           (uint16_t)move->house_index};
    return nf_buffer_append(moves, (const char *)&brief, sizeof brief) == NF_OK;
}

static nf_status trace_one(nf_context *worker, const nf_puzzle *puzzle, size_t index, void *data) {
    const struct trace_job *job = data;
    nf_verdict verdict = NF_UNDECIDED;
    TRY(nf_trace_at_most(worker, puzzle, job->limit, keep_move, &job->moves[index], NULL, 0,
                         &verdict));
    job->verdicts[index] = (uint8_t)verdict;
    return nfi_buffer_status(worker, &job->moves[index]);
}

nf_status nf_trace_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                        size_t count, uint64_t limit, nf_buffer *moves, uint64_t *lengths,
                        uint8_t *verdicts) {
    REQUIRE(context, context && moves && (!count || (boards && lengths && verdicts)));
    struct trace_job job = {limit, calloc(count + 1, sizeof(nf_buffer)), verdicts};
    if (!job.moves)
        return nfi_out_of_memory(context);
    nf_status status = nfi_each_puzzle(
        context, (struct many_puzzles){count, shape, .boards = boards}, trace_one, &job);
    for (size_t i = 0; i < count; i++) {
        lengths[i] = job.moves[i].length / sizeof(nf_brief_move);
        if (status == NF_OK && lengths[i])
            nf_buffer_append(moves, job.moves[i].text, job.moves[i].length);
        nfi_buffer_release(&job.moves[i]);
    }
    free(job.moves);
    return status == NF_OK ? nfi_buffer_status(context, moves) : status;
}
