/* Sums whose total is not given: pieces of a line that have one sum, and an arrow with a pill. */
#include "base/bits.h"
#include "puzzle/constraints/sums.h"

/* Totals below this fit the bits of a word, and are tested exactly. Others get bounds alone. */
enum { WORD_BITS = 64 };

struct bounds {
    int least, most;
};

static struct bounds bounds_of(const uint32_t *masks, int count) {
    struct bounds bounds = {count, count};
    for (int i = 0; i < count; i++) {
        bounds.least += lowest_bit(masks[i]);
        bounds.most += highest_bit(masks[i]);
    }
    return bounds;
}

static struct bounds overlap(struct bounds one, struct bounds other) {
    return (struct bounds){one.least > other.least ? one.least : other.least,
                           one.most < other.most ? one.most : other.most};
}

/* Keeps the values with which the sum can be within `wanted`, which overlaps the cells' own bounds.
 */
static void keep_within(uint32_t *masks, int count, struct bounds wanted) {
    struct bounds own = bounds_of(masks, count);
    for (int i = 0; i < count; i++) {
        int top = lowest_bit(masks[i]) + wanted.most - own.least,
            bottom = highest_bit(masks[i]) - (own.most - wanted.least);
        if (top < NF_MAX_SIZE)
            masks[i] &= all_values(top + 1);
        if (bottom > 0)
            masks[i] &= ~all_values(bottom);
    }
}

/* Returns the totals that the cells can make, and sets before[i] to those of the first i. */
static uint64_t reach(const uint32_t *masks, int count, uint64_t *before) {
    uint64_t totals = 1;
    for (int i = 0; i < count; i++) {
        before[i] = totals;
        totals = 0;
        for (uint32_t rest = masks[i]; rest; rest &= rest - 1)
            totals |= before[i] << (lowest_bit(rest) + 1);
    }
    return totals;
}

static void keep_totals(uint32_t *masks, int count, const uint64_t *before, uint64_t wanted) {
    for (int i = count; i-- > 0;) {
        uint64_t earlier = 0;
        uint32_t kept = 0;
        for (uint32_t rest = masks[i]; rest; rest &= rest - 1) {
            uint64_t ways = wanted >> (lowest_bit(rest) + 1) & before[i];
            earlier |= ways;
            kept |= ways ? rest & -rest : 0;
        }
        masks[i] = kept;
        wanted = earlier;
    }
}

/* ---- Equal sums ----------------------------------------------------------------------------- */

#define FOR_EACH_PIECE(sums, first, count)                                                         \
    for (int piece = 0, (first) = 0, (count);                                                      \
         piece < (sums)->piece_count && ((count) = (sums)->piece_ends[piece] - (first)) > 0;       \
         (first) = (sums)->piece_ends[piece++])

static bool sums_differ(const struct constraint *sums, const uint8_t *grid) {
    struct bounds common = {0, NF_MAX_CELLS * NF_MAX_SIZE};
    FOR_EACH_PIECE (sums, first, count) {
        int blanks, total = nfi_total(sums->cells + first, count, grid, &blanks);
        common = overlap(common, (struct bounds){total, blanks ? common.most : total});
    }
    return common.least > common.most;
}

static bool narrow_equal_sums(const struct constraint *sums, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    struct bounds common = {0, NF_MAX_CELLS * NF_MAX_SIZE};
    FOR_EACH_PIECE (sums, first, count)
        common = overlap(common, bounds_of(masks + first, count));
    if (common.least > common.most)
        return false;
    if (common.most >= WORD_BITS) {
        FOR_EACH_PIECE (sums, first, count)
            keep_within(masks + first, count, common);
        return true;
    }
    uint64_t before[NF_MAX_CELLS], totals = UINT64_MAX;
    FOR_EACH_PIECE (sums, first, count)
        totals &= reach(masks + first, count, before + first);
    FOR_EACH_PIECE (sums, first, count)
        keep_totals(masks + first, count, before + first, totals);
    return totals != 0;
}

const struct constraint_kind nfi_equal_sums = {.broken = sums_differ, .narrow = narrow_equal_sums};
const struct constraint_kind nfi_two_equal_sums = {
    .broken = sums_differ, .narrow = narrow_equal_sums, .step = nfi_step_sum};

void nfi_end_piece(struct constraint *sums, struct constraint_room *room, int end) {
    room->piece_ends[sums->piece_count++] = (uint16_t)end;
    sums->left = room->piece_ends[0];
    sums->value = 0;
    bool fits_states = sums->left * sums->size < MAX_STATES;
    sums->kind = sums->piece_count == 2 && fits_states ? &nfi_two_equal_sums : &nfi_equal_sums;
}

/* ---- Pills ---------------------------------------------------------------------------------- */

/* On a large grid, a value of 10 or more is two digits of the number. */
static int append_digits(int number, int value) {
    return number * (value < 10 ? 10 : 100) + value;
}

static bool pill_is_broken(const struct constraint *arrow, const uint8_t *grid) {
    int number = 0, blanks;
    for (int i = 0; i < arrow->left; i++) {
        if (!grid[arrow->cells[i]])
            return false;
        number = append_digits(number, grid[arrow->cells[i]]);
    }
    int total = nfi_total(arrow->cells + arrow->left, arrow->count - arrow->left, grid, &blanks);
    return blanks ? total > number : total != number;
}

/* The search for the numbers that a pill can show. */
struct pill {
    const uint32_t *masks;
    int count;
    struct bounds shaft;
    uint64_t totals; /* that the shaft can make, of those that fit a word */
    uint32_t kept[MAX_PILL];
    struct bounds shown;
    uint64_t small_numbers;
};

/* Returns whether the number so far leads to one that the shaft can make. */
static bool find_numbers(struct pill *pill, int position, int number) {
    if (number > pill->shaft.most)
        return false;
    if (position == pill->count || position == MAX_PILL) {
        if (number < WORD_BITS ? !(pill->totals >> number & 1) : number < pill->shaft.least)
            return false;
        pill->small_numbers |= number < WORD_BITS ? UINT64_C(1) << number : 0;
        pill->shown.least = number < pill->shown.least ? number : pill->shown.least;
        pill->shown.most = number > pill->shown.most ? number : pill->shown.most;
        return true;
    }
    uint32_t kept = 0;
    for (uint32_t rest = pill->masks[position]; rest; rest &= rest - 1)
        if (find_numbers(pill, position + 1, append_digits(number, lowest_bit(rest) + 1)))
            kept |= rest & -rest;
    pill->kept[position] |= kept;
    return kept != 0;
}

static bool narrow_pill(const struct constraint *arrow, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    uint32_t *shaft = masks + arrow->left;
    int length = arrow->count - arrow->left;
    uint64_t before[NF_MAX_CELLS];
    struct pill pill = {masks, arrow->left, bounds_of(shaft, length), reach(shaft, length, before),
                        .shown = {INT32_MAX, 0}};
    if (!find_numbers(&pill, 0, 0))
        return false;
    for (int i = 0; i < arrow->left; i++)
        masks[i] = pill.kept[i];
    if (pill.shown.most < WORD_BITS)
        keep_totals(shaft, length, before, pill.small_numbers);
    else
        keep_within(shaft, length, pill.shown);
    return true;
}

const struct constraint_kind nfi_pill_sum = {.broken = pill_is_broken, .narrow = narrow_pill};
