/* Solutions, verdicts and faults, written in the same way by every command. */
#ifndef NINEFOLD_CLI_RESULTS_VERDICT_H
#define NINEFOLD_CLI_RESULTS_VERDICT_H

#include "pipeline/worker.h"

/* The clash behind NF_INVALID; NULL for any other verdict. */
const nf_fault *clash_of(struct worker *worker, const nf_puzzle *puzzle, nf_verdict verdict);

/* The outcome's name and then the fault, which may be NULL: as words, or as JSON keys. */
void put_outcome(struct worker *worker, int outcome, const nf_fault *fault);

/* What `solve` says of a puzzle: its drawing and its line, or its JSON keys. `cells` is all zeros
 * if no solution was found. It also counts the verdict. */
void put_solution(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells,
                  nf_verdict verdict);

/* The whole JSON results of `count` boards of the batch from `slot` on, which have been solved with
 * the same verdict. It returns `count`. */
size_t put_json_solutions(struct worker *worker, size_t slot, size_t count, nf_verdict verdict);

/* Whether a count stopped early, and means "at least". */
bool is_lower_bound(uint64_t count, uint64_t limit, nf_verdict verdict);
void json_count(struct worker *worker, uint64_t count, uint64_t limit, nf_verdict verdict);

/* For output with no place for a verdict: says it on standard error. The task must need indices. */
void warn_of_verdict(struct worker *worker, const struct input_record *record, nf_verdict verdict,
                     const char *consequence);

/* Takes a board's result from the batch, or else solves the puzzle into `cells`. */
nf_status solve_record(struct worker *worker, const struct input_record *record,
                       uint8_t cells[NF_MAX_CELLS], nf_verdict *verdict);

/* The `process_boards` of a task that calls solve_record(). */
void solve_boards(struct worker *worker, struct record_batch *batch);

#endif
