#include "puzzle/constraints/pairs.h"

bool nfi_pair_is_broken(const struct constraint *line, const uint8_t *grid) {
    for (int i = 1; i < line->count; i++) {
        int last = grid[line->cells[i - 1]], value = grid[line->cells[i]];
        if (last && value && !(line->kind->partners(line, last) & value_bit(value)))
            return true;
    }
    return false;
}

void nfi_prepare_pairs(struct constraint *line) {
    for (int value = 1; value <= line->size; value++)
        line->prepared[value - 1] = line->kind->partners(line, value);
}

static uint32_t partners_of_any(const struct constraint *line, uint32_t values) {
    uint32_t partners = 0;
    for (; values; values &= values - 1)
        partners |= line->prepared[lowest_bit(values)];
    return partners;
}

/* After a pass each way, every candidate is part of some filling of the whole line. */
bool nfi_narrow_pairs(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    for (int i = 1; i < line->count; i++)
        masks[i] &= partners_of_any(line, masks[i - 1]);
    for (int i = line->count - 1; i > 0; i--)
        masks[i - 1] &= partners_of_any(line, masks[i]);
    return masks[0] != 0;
}

/* The state is the last value read. */
int nfi_step_pairs(const struct constraint *line, int state, int position, int value) {
    return !position || line->kind->partners(line, state) & value_bit(value) ? value : DEAD_END;
}
