/* Constraints that relate each cell only to the next, such as dots and whispers. One function says
 * what such a constraint means: the `partners` of a value. */
#ifndef NINEFOLD_PUZZLE_CONSTRAINTS_PAIRS_H
#define NINEFOLD_PUZZLE_CONSTRAINTS_PAIRS_H

#include "base/bits.h"
#include "puzzle/rules/rule.h"

bool nfi_pair_is_broken(const struct constraint *line, const uint8_t *grid);
void nfi_prepare_pairs(struct constraint *line);
bool nfi_narrow_pairs(const struct constraint *line, uint32_t *masks, uint32_t *needed);
int nfi_step_pairs(const struct constraint *line, int state, int position, int value);

/* Takes the `partners` function, and then any other fields by name. */
#define PAIRS(...)                                                                                 \
    {                                                                                              \
        .broken = nfi_pair_is_broken, .prepare = nfi_prepare_pairs, .narrow = nfi_narrow_pairs,    \
        .step = nfi_step_pairs, .partners = __VA_ARGS__                                            \
    }

/* The first cell equals the second, the third equals the fourth, and so on. */
extern const struct constraint_kind nfi_equal_pairs;

/* The set of just this value, or the empty set if the grid has no such value. */
static inline uint32_t value_within(int size, int value) {
    return value >= 1 && value <= size ? value_bit(value) : 0;
}

/* The values that are `ratio` times this one, or that many times smaller. */
static inline uint32_t values_in_ratio(int size, int value, int ratio) {
    return value_within(size, value * ratio) | (value % ratio ? 0 : value_bit(value / ratio));
}

#endif
