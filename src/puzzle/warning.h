/* What a puzzle's warning forbids. Such a puzzle may have a rule that was not read. If the others
 * give it one solution, that is almost surely the setter's; any other result would mislead. */
#ifndef NINEFOLD_PUZZLE_WARNING_H
#define NINEFOLD_PUZZLE_WARNING_H

#include "base/context.h"
#include "puzzle/puzzle.h"

/* Whether the puzzle, which may be NULL, has a warning that this call must heed. A call that is
 * made while a budget is open is one of the library's own trials, and need not. */
static inline bool is_doubtful(const nf_context *context, const nf_puzzle *puzzle) {
    return puzzle && puzzle->has_warning && !context->options.keys_only && !context->open_budgets;
}

/* If the puzzle has a warning and the verdict is no solution or several, this replaces it by
 * NF_UNDECIDED and fails, even under an open budget, unless NF_OPTION_KEYS_ONLY is set. */
nf_status nfi_heed_warning(nf_context *context, const nf_puzzle *puzzle, nf_verdict *verdict);

/* Fails if the puzzle is doubtful, with a message of `problem` and the warning. */
nf_status nfi_refuse_doubtful(nf_context *context, const nf_puzzle *puzzle, const char *problem);

/* Fails if a bulk call's shape is doubtful, since those calls have no error for a single board. */
nf_status nfi_check_shape(nf_context *context, const nf_puzzle *shape);

#endif
