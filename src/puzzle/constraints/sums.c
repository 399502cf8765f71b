#include "puzzle/constraints/sums.h"

#include "base/bits.h"

enum { WORD_BITS = 64 };

int nfi_step_sum(const struct constraint *sum, int state, int position, int value) {
    int total = position < sum->left ? state + value : state - value;
    bool missed = position == sum->count - 1 && total != sum->value;
    bool passed = sum->left == sum->count && total > sum->value;
    return total < 0 || passed || missed ? DEAD_END : total;
}

/* One cell of a sum. Its values are measured by how much more they add than its least. */
struct sum_term {
    uint32_t mask;
    int base; /* the bit of the value that adds least */
    int sign;
};

static int excess(struct sum_term term, uint32_t bits) {
    return (lowest_bit(bits) - term.base) * term.sign;
}

/* Keeps the values with which the terms can exceed their least by exactly `slack`. The totals that
 * a run of terms can reach are the bits of a word. */
static bool keep_reachable(const struct sum_term *terms, int count, int slack, uint32_t *masks) {
    uint64_t reached[NF_MAX_CELLS + 1];
    reached[0] = 1;
    for (int i = 0; i < count; i++) {
        reached[i + 1] = 0;
        for (uint32_t rest = terms[i].mask; rest; rest &= rest - 1)
            reached[i + 1] |= reached[i] << excess(terms[i], rest);
    }
    uint64_t wanted = reached[count] & UINT64_C(1) << slack;
    for (int i = count; wanted && i-- > 0;) {
        uint64_t before = 0;
        masks[i] = 0;
        for (uint32_t rest = terms[i].mask; rest; rest &= rest - 1) {
            uint64_t ways = wanted >> excess(terms[i], rest) & reached[i];
            before |= ways;
            masks[i] |= ways ? rest & -rest : 0;
        }
        wanted = before;
    }
    return wanted != 0;
}

bool nfi_narrow_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    struct sum_term terms[NF_MAX_CELLS];
    int count = sum->count, slack = sum->value, range = 0, widest = 0;
    for (int i = 0; i < count; i++) {
        int low = lowest_bit(masks[i]), high = highest_bit(masks[i]);
        terms[i] = i < sum->left ? (struct sum_term){masks[i], low, 1}
                                 : (struct sum_term){masks[i], high, -1};
        slack -= (terms[i].base + 1) * terms[i].sign;
        range += high - low;
        widest = high - low > widest ? high - low : widest;
    }
    if (slack < 0 || slack > range)
        return false;
    /* When the sum is far from both its least and its most, nearly every value is possible, so
     * the exact test is not worth its time. */
    if (slack > widest && range - slack > widest && range > 3 * widest)
        return true;
    /* Counting down from the most keeps the totals smaller, when that end is nearer. */
    if (slack > range - slack) {
        slack = range - slack;
        for (int i = 0; i < count; i++)
            terms[i] = (struct sum_term){
                masks[i], lowest_bit(masks[i]) + highest_bit(masks[i]) - terms[i].base,
                -terms[i].sign};
    }
    return slack >= WORD_BITS || keep_reachable(terms, count, slack, masks);
}

int nfi_total(const uint16_t *cells, int count, const uint8_t *grid, int *blanks) {
    int total = *blanks = 0;
    for (int i = 0; i < count; i++) {
        total += grid[cells[i]];
        *blanks += !grid[cells[i]];
    }
    return total;
}

bool nfi_sum_is_broken(const struct constraint *sum, const uint8_t *grid) {
    int blanks, total = nfi_total(sum->cells, sum->count, grid, &blanks);
    return blanks ? total > sum->value : total != sum->value;
}

const struct constraint_kind nfi_fixed_sum = {
    .broken = nfi_sum_is_broken, .narrow = nfi_narrow_sum, .step = nfi_step_sum};
