#include "results/verdict.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "results/result.h"

const nf_fault *clash_of(struct worker *worker, const nf_puzzle *puzzle, nf_verdict verdict) {
    const nf_fault *fault = NULL;
    if (verdict == NF_INVALID)
        check(worker, nf_validate(worker->context, puzzle, &fault));
    return fault;
}

static void json_fault(struct worker *worker, const nf_fault *fault) {
    json_key(worker, "fault");
    check(worker, nf_fault_json(worker->context, fault, worker->output.results));
}

void put_outcome(struct worker *worker, int outcome, const nf_fault *fault) {
    if (worker->json) {
        put(worker, ",\"verdict\":\"");
        put(worker, outcome_name(outcome));
        put(worker, "\"");
        if (fault)
            json_fault(worker, fault);
        return;
    }
    put_translated(worker, outcome_name(outcome));
    put(worker, fault ? " " : "");
    put(worker, fault ? fault->message : "");
}

static void put_caption(struct worker *worker, nf_verdict verdict) {
    if (verdict == NF_UNIQUE)
        put_translated(worker, "unique: this is the only solution");
    else if (verdict == NF_MULTIPLE)
        put_translated(worker, "multiple: this is one of several solutions");
    else if (verdict == NF_SOLVED)
        put_translated(worker, "solved: there may be other solutions");
    else
        put_translated(worker, "undecided: there may be other solutions");
}

void put_solution(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells,
                  nf_verdict verdict) {
    const uint8_t *solution = cells[0] ? cells : NULL;
    const nf_fault *fault = clash_of(worker, puzzle, verdict);
    stats_add(&worker->stats, (int)verdict, 1);
    draw(worker, (nf_view){puzzle, solution, .marks = fault ? fault->marks : NULL});
    if (worker->json) {
        put_outcome(worker, (int)verdict, fault);
        json_key(worker, "solution");
        put_json_cells(worker, puzzle, solution);
    } else if (!solution) {
        put_outcome(worker, (int)verdict, fault);
    } else if (worker->draws_grids) {
        put_caption(worker, verdict);
    } else {
        put_cells(worker, puzzle, solution);
        if (verdict == NF_MULTIPLE || verdict == NF_UNDECIDED) {
            put(worker, " ");
            put_outcome(worker, (int)verdict, NULL);
        }
    }
}

size_t put_json_solutions(struct worker *worker, size_t slot, size_t count, nf_verdict verdict) {
    enum { AT_ONCE = 32, LONGEST = 256, LINE = BOARD_CELLS + 1 };
    static const char START[] = "{\"puzzle\":\"", END[] = "\"}\n";
    if (!count)
        return 0;
    /* The objects differ only in their cells, so the rest is written once. */
    char objects[AT_ONCE * LONGEST];
    size_t length =
        (size_t)snprintf(objects, LONGEST, "%s%*s\",\"verdict\":\"%s\",\"solution\":\"%*s%s", START,
                         BOARD_CELLS, "", nf_verdict_name(verdict), BOARD_CELLS, "", END);
    size_t puzzle_at = strlen(START), solution_at = length - strlen(END) - BOARD_CELLS;
    for (size_t i = 1; i < count && i < AT_ONCE; i++)
        memcpy(objects + i * length, objects, length);

    nf_buffer *lines = worker->scratch_text;
    for (size_t end = slot + count, some; slot < end; slot += some) {
        some = end - slot < AT_ONCE ? end - slot : AT_ONCE;
        nf_buffer_clear(lines);
        check(worker, nf_write_many(worker->context, NULL, board_at(worker->batch->boards, slot),
                                    some, lines));
        check(worker, nf_write_many(worker->context, NULL, board_at(worker->batch->cells, slot),
                                    some, lines));
        const char *text = nf_buffer_text(lines);
        for (size_t i = 0; i < some; i++) {
            memcpy(objects + i * length + puzzle_at, text + i * LINE, BOARD_CELLS);
            memcpy(objects + i * length + solution_at, text + (some + i) * LINE, BOARD_CELLS);
        }
        check(worker, nf_buffer_append(worker->output.results, objects, some * length));
    }
    stats_add(&worker->stats, (int)verdict, count);
    return count;
}

bool is_lower_bound(uint64_t count, uint64_t limit, nf_verdict verdict) {
    return verdict == NF_UNDECIDED || (limit && count == limit);
}

void json_count(struct worker *worker, uint64_t count, uint64_t limit, nf_verdict verdict) {
    json_number(worker, "count", count);
    json_flag(worker, "more", is_lower_bound(count, limit, verdict));
}

void warn_of_verdict(struct worker *worker, const struct input_record *record, nf_verdict verdict,
                     const char *consequence) {
    char message[200];
    snprintf(message, sizeof message, "puzzle %" PRIu64 " (%s) %s", record->index + 1,
             nf_verdict_name(verdict), consequence);
    put_message(worker, NULL, message);
}

nf_status solve_record(struct worker *worker, const struct input_record *record,
                       uint8_t cells[NF_MAX_CELLS], nf_verdict *verdict) {
    if (!record->is_board)
        return nf_solve(worker->context, record->puzzle, cells, NF_MAX_CELLS, verdict);
    memcpy(cells, board_at(worker->batch->cells, record->slot), BOARD_CELLS);
    *verdict = worker->batch->verdicts[record->slot];
    return NF_OK;
}

void solve_boards(struct worker *worker, struct record_batch *batch) {
    check(worker, nf_solve_many(worker->context, NULL, batch->boards, batch->board_count,
                                batch->cells, batch->verdicts));
}
