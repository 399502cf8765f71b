/* For assertions: checking an engine's solution with the validator, which does no searching. */
#ifndef NINEFOLD_SEARCH_CHECK_H
#define NINEFOLD_SEARCH_CHECK_H

#include "base/bits.h"
#include "puzzle/validate.h"

/* Whether `cells` is full, keeps the `givens`, and obeys the rules and candidates of `shape`. If
 * there is no memory to check the rules with, they count as obeyed. */
static inline bool is_solution(nf_context *context, const nf_puzzle *shape, const uint8_t *givens,
                               const uint8_t *cells) {
    for (int cell = 0; cell < shape->cell_count; cell++) {
        int value = cells[cell];
        if (value < 1 || value > shape->size || (givens[cell] && givens[cell] != value))
            return false;
        if (shape->has_candidates && !(shape->candidates[cell] & value_bit(value)))
            return false;
    }
    bool clash = false;
    return nfi_clash(context, shape, cells, &clash) != NF_OK || !clash;
}

#endif
