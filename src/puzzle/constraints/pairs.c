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

/* Those of `wanted` that are a partner of any of `values`. Often the first few settle it. */
static uint32_t with_partners(const struct constraint *line, uint32_t wanted, uint32_t values) {
    uint32_t lacking = wanted;
    for (; values && lacking; values &= values - 1)
        lacking &= ~line->prepared[lowest_bit(values)];
    return wanted & ~lacking;
}

/* After a pass each way, every candidate is part of some filling of the whole line. */
bool nfi_narrow_pairs(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    for (int i = 1; i < line->count; i++)
        masks[i] = with_partners(line, masks[i], masks[i - 1]);
    for (int i = line->count - 1; i > 0; i--)
        masks[i - 1] = with_partners(line, masks[i - 1], masks[i]);
    return masks[0] != 0;
}

/* The state is the last value read. */
int nfi_step_pairs(const struct constraint *line, int state, int position, int value) {
    return !position || line->kind->partners(line, state) & value_bit(value) ? value : DEAD_END;
}
