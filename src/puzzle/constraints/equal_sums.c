/* Sums whose total is not given: pieces of a line that have one sum, and an arrow with a pill. */
#include "base/bits.h"
#include "puzzle/constraints/sums.h"
#include "puzzle/constraints/totals.h"

/* ---- Equal sums ----------------------------------------------------------------------------- */

static bool sums_differ(const struct constraint *sums, const uint8_t *grid) {
    struct bounds common = {0, INT32_MAX};
    for (int piece = 0, first = 0; piece < sums->piece_count; first = sums->piece_ends[piece++]) {
        int blanks,
            total = nfi_total(sums->cells + first, sums->piece_ends[piece] - first, grid, &blanks);
        common = overlap(common, (struct bounds){total, blanks ? common.most : total});
    }
    return common.least > common.most;
}

/* An arrow's bulb is larger than each cell of a shaft that has several. */
static void add_peers(struct constraint_graph *graph, const struct constraint *sums) {
    for (int i = sums->piece_ends[0];
         sums->left == 1 && sums->piece_ends[1] > 2 && i < sums->piece_ends[1]; i++)
        nfi_add_peers(graph, sums->cells[0], sums->cells[i]);
}

const struct constraint_kind nfi_equal_sums = {
    .broken = sums_differ, .narrow = nfi_narrow_sum, .is_sum = true};
const struct constraint_kind nfi_two_equal_sums = {.broken = sums_differ,
                                                   .narrow = nfi_narrow_sum,
                                                   .step = nfi_step_sum,
                                                   .add_peers = add_peers,
                                                   .is_sum = true};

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
    uint64_t totals; /* that the shaft can make, counted from its least */
    uint32_t kept[MAX_PILL];
    struct bounds shown;
    uint64_t shown_totals;
};

/* Returns whether the number so far leads to one that the shaft can make. */
static bool find_numbers(struct pill *pill, int position, int number) {
    if (number > pill->shaft.most)
        return false;
    if (position == pill->count || position == MAX_PILL) {
        int excess = number - pill->shaft.least;
        if (excess < 0 || (excess < EXACT_SPAN && !(pill->totals >> excess & 1)))
            return false;
        pill->shown_totals |= excess < EXACT_SPAN ? UINT64_C(1) << excess : 0;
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
    struct open_group groups[NF_MAX_CELLS];
    struct piece_reader reader = {arrow, masks, needed, groups, arrow->left, arrow->left};
    struct piece shaft;
    if (!nfi_read_piece(&reader, arrow->count, &shaft))
        return false;
    bool exact = shaft.bounds.most - shaft.bounds.least < EXACT_SPAN;
    struct pill pill = {masks, arrow->left, shaft.bounds,
                        exact ? nfi_totals_of(&shaft) : UINT64_MAX, .shown = {INT32_MAX, 0}};
    if (!find_numbers(&pill, 0, 0))
        return false;
    for (int i = 0; i < arrow->left; i++)
        masks[i] = pill.kept[i];
    return exact ? nfi_keep_totals(&shaft, pill.shown_totals) : nfi_keep_bounds(&shaft, pill.shown);
}

const struct constraint_kind nfi_pill_sum = {
    .broken = pill_is_broken, .narrow = narrow_pill, .is_sum = true};
