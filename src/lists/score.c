/* Partial credit for an answer: the share of the puzzle's blanks that it fills rightly. */
#include <math.h>

#include "base/context.h"
#include "lists/each_puzzle.h"

/* A second or a few. Judging an answer needs no search, so its score must not take long either. */
enum { USUAL_WORK = 2000000 };

nf_status nf_score(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                   size_t count, double *share) {
    REQUIRE(context, share);
    const nf_fault *fault = NULL;
    TRY(nf_verify(context, puzzle, answer, count, &fault));
    size_t blanks = 0, filled = 0, right = 0;
    for (size_t cell = 0; cell < count; cell++) {
        blanks += !puzzle->givens[cell];
        filled += !puzzle->givens[cell] && answer[cell];
    }
    *share = !fault;
    if (!fault || !filled)
        return NF_OK;

    uint8_t solution[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    struct context_options asked = context->options;
    context->options.budget = asked.budget || asked.timeout ? asked.budget : USUAL_WORK;
    context->options.any = false;
    nf_status status = nf_solve(context, puzzle, solution, sizeof solution, &verdict);
    context->options = asked;
    TRY(status);
    for (size_t cell = 0; cell < count; cell++)
        right += !puzzle->givens[cell] && answer[cell] && answer[cell] == solution[cell];
    *share = verdict == NF_UNDECIDED && !solution[0] ? (double)NAN : (double)right / (double)blanks;
    return NF_OK;
}

struct score_job {
    const uint8_t *answers;
    double *shares;
};

static nf_status score_one(nf_context *worker, const nf_puzzle *puzzle, size_t index, void *data) {
    const struct score_job *job = data;
    size_t cells = (size_t)puzzle->cell_count;
    return nf_score(worker, puzzle, job->answers + index * cells, cells, &job->shares[index]);
}

nf_status nf_score_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                        const uint8_t *answers, size_t count, double *shares) {
    REQUIRE(context, context && (!count || (boards && answers && shares)));
    return nfi_each_puzzle(context, (struct many_puzzles){count, shape, .boards = boards},
                           score_one, &(struct score_job){answers, shares});
}
