#include "symmetry/minlex.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

static bool grow(struct transform_list *transforms) {
    size_t capacity = transforms->capacity ? 2 * transforms->capacity : 256;
    struct partial_transform *items = realloc(transforms->items, capacity * sizeof *items);
    if (!items) {
        transforms->failed = true;
        return false;
    }
    transforms->items = items;
    transforms->capacity = capacity;
    return true;
}

/* Room for one more transform at the end of the list, not yet counted; NULL if memory ran out. */
static inline struct partial_transform *next_transform(struct transform_list *transforms) {
    return transforms->count < transforms->capacity || grow(transforms)
               ? &transforms->items[transforms->count]
               : NULL;
}

void nfi_add_transform(struct transform_list *transforms,
                       const struct partial_transform *transform) {
    if (next_transform(transforms))
        transforms->items[transforms->count++] = *transform;
}

/* ---- Picking rows by their blanks, all nine at once ----------------------------------------- */

/* Here a column is a mask of the rows that have a given in it. If two columns are tied, this puts
 * the blank before the given in each of the nine rows separately, to find the best that each row
 * could look. */
static inline void order_masks(unsigned *a, unsigned *b, unsigned tied) {
    unsigned change = *a & ~*b & -(tied & 1);
    *a ^= change;
    *b ^= change;
}

static inline void order_three_masks(unsigned *first, int apart, unsigned ties) {
    order_masks(first, first + apart, ties);
    order_masks(first + apart, first + 2 * apart, ties >> apart);
    order_masks(first, first + apart, ties);
}

/* The rows that a transform is to try next, and the pattern of blanks that they are known to have.
 * The pattern has a bit for each column, with the first column highest and 0 for a blank. */
struct row_pick {
    unsigned rows;
    unsigned pattern;
};

/* With `whole`, picks those of `rows` that can have the smallest pattern. Otherwise it picks those
 * that can start with the most blanks, since after the first given the digits decide. */
static inline struct row_pick pick_rows(const struct partial_transform *transform,
                                        const uint16_t *columns, unsigned rows, bool whole) {
    unsigned masks[9], ties = transform->ties;
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++)
        masks[place] = columns[transform->columns[place]];
    if (ties) {
#pragma GCC unroll 3
        for (int place = 0; place < 9; place += 3)
            order_three_masks(&masks[place], 1, ties >> place);
    }
    /* The columns within tied stacks are tied too, so each stack now has its blanks first. Ordering
     * the stacks is then the same as ordering their first, second and third columns. */
    if (ties & STACK_TIES) {
#pragma GCC unroll 3
        for (int place = 0; place < 3; place++)
            order_three_masks(&masks[place], 3, ties >> 2);
    }
    unsigned blank = rows, pattern = 0;
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++) {
        blank = (whole ? rows : blank) & ~masks[place];
        rows = blank ? blank : rows;
        pattern += pattern + !blank;
    }
    return (struct row_pick){rows, pattern};
}

/* The rows in this row's band that have givens in the same columns, itself included. */
static inline unsigned rows_alike(const struct oriented_board *view, int row) {
    const uint16_t *band = &view->givens[row / 3 * 3], own = view->givens[row];
    return (unsigned)((band[0] == own) | (band[1] == own) << 1 | (band[2] == own) << 2)
           << row / 3 * 3;
}

/* Picks the candidates for row `level` of the result. A band must be finished once it is begun. */
static inline struct row_pick pick_next(const struct minlex *search,
                                        const struct partial_transform *transform, enum goal goal,
                                        int level) {
    unsigned rows = transform->rows_left;
    if (goal == SMALLEST_DIGITS)
        return (struct row_pick){
            rows & rows_alike(&search->views[transform->transposed], transform->rows[level]), 0};
    if (level % 3)
        rows &= 7u << transform->rows[level - 1] / 3 * 3;
    if (level % 3 == 2 && search->kept.count == 1 && goal == SMALLEST_STRING)
        return (struct row_pick){rows, 0};
    const uint16_t *columns = search->views[!transform->transposed].givens;
    return goal == SMALLEST_PATTERN ? pick_rows(transform, columns, rows, true)
                                    : pick_rows(transform, columns, rows, false);
}

/* ---- Ordering the columns by one row -------------------------------------------------------- */

static inline void order_two(uint32_t *a, uint32_t *b) {
    uint32_t less = *a < *b ? *a : *b;
    *b = *a < *b ? *b : *a;
    *a = less;
}

static inline void order_three(uint32_t item[3], bool first_tied, bool second_tied) {
    if (first_tied)
        order_two(&item[0], &item[1]);
    if (second_tied)
        order_two(&item[1], &item[2]);
    if (first_tied && second_tied)
        order_two(&item[0], &item[1]);
}

/* Orders the tied columns and stacks so that the row is as small as it can be. Returns the row's
 * labels as nine hexadecimal digits, so that rows compare as numbers. While sorting, a cell is
 * 0xL00C, its label and its source column, and a stack of three cells is 0xLLLCCC. */
static inline uint64_t sort_columns(struct partial_transform *transform, const uint8_t *row) {
    unsigned ties = transform->ties;
    uint32_t stack[3], cell[3];
#pragma GCC unroll 3
    for (int s = 0; s < 3; s++) {
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            uint32_t column = transform->columns[3 * s + i];
            cell[i] = (uint32_t)transform->labels[row[column]] << 12 | column;
        }
        order_three(cell, ties & 1u << 3 * s, ties & 2u << 3 * s);
        stack[s] = cell[0] << 8 | cell[1] << 4 | cell[2];
    }
    order_three(stack, ties & 4, ties & 32);
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++)
        transform->columns[place] = stack[place / 3] >> (8 - place % 3 * 4) & 15;
    return (uint64_t)(stack[0] >> 12) << 24 | stack[1] >> 12 << 12 | stack[2] >> 12;
}

/* Labels the digits that first appear in this row, from left to right, and returns the row's labels
 * as nine hexadecimal digits. */
static inline uint64_t label_digits(struct partial_transform *transform, const uint8_t *row) {
    uint64_t labels = 0;
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++)
        labels = labels << 4 | transform->labels[row[transform->columns[place]]];
    for (uint64_t left = labels & labels >> 1 & labels >> 2 & labels >> 3 & 0x111111111; left;) {
        int shift = highest_bit(left);
        left ^= UINT64_C(1) << shift;
        uint8_t *label = &transform->labels[row[transform->columns[8 - shift / 4]]];
        if (*label == UNLABELLED)
            *label = ++transform->label_count;
        labels -= (uint64_t)(UNLABELLED - *label) << shift;
    }
    return labels;
}

/* ---- Fixing a row --------------------------------------------------------------------------- */

/* The search for one row of the result: the smallest row so far, and the transforms that give
 * it. */
struct row_round {
    struct transform_list *smallest;
    uint64_t best;
    enum goal goal;
    bool repeats;

    /* The last result of sort_columns() that was worth following up, in which new digits are still
     * UNLABELLED. `ties` has the neighbours that are equal in it, and `to_break` those whose order
     * matters even so. */
    uint64_t sorted_row;
    unsigned ties;
    unsigned to_break;
};

/* Finds the ties that a sorted row leaves. Two new digits look equal, but their order decides which
 * gets which label, so that tie must be broken. So must a tie between stacks that are not blank. */
static void find_ties(struct row_round *round, uint64_t sorted_row) {
    round->sorted_row = sorted_row;
    round->ties = round->to_break = 0;
#pragma GCC unroll 3
    for (int s = 0; s < 3; s++) {
        unsigned stack = sorted_row >> (24 - 12 * s) & 0xfff,
                 next = sorted_row << 12 * s >> 12 & 0xfff;
        unsigned a = stack >> 8, b = stack >> 4 & 15, c = stack & 15;
        round->ties |= (unsigned)((a == b) | (b == c) << 1 | (stack == next) << 2) << 3 * s;
        round->to_break |=
            (unsigned)((a == UNLABELLED) | (b == UNLABELLED) << 1 | (stack != 0) << 2) << 3 * s;
    }
}

/* The transform lies just past the end of `round->smallest`. This adds it to the list if its row
 * equals the best so far, and makes it the only entry if its row is smaller. */
static inline void keep_if_smallest(struct row_round *round, struct partial_transform *transform,
                                    const uint8_t *row) {
    uint64_t labels = round->goal == SMALLEST_PATTERN ? 0 : label_digits(transform, row);
    struct transform_list *smallest = round->smallest;
    if (labels < round->best && smallest->count) {
        smallest->items[0] = *transform;
        smallest->count = 0;
    }
    round->best = labels < round->best ? labels : round->best;
    smallest->count += labels == round->best;
}

/* Calls keep_if_smallest() once for each way to break the `open` ties, those of stacks first. */
static void break_ties(struct row_round *round, struct partial_transform transform,
                       const uint8_t *row, unsigned open) {
    if (!open) {
        struct partial_transform *entry = next_transform(round->smallest);
        if (entry) {
            *entry = transform;
            keep_if_smallest(round, entry, row);
        }
        return;
    }
    int width = open & STACK_TIES ? 3 : 1;
    unsigned kind = open & (width == 3 ? STACK_TIES : COLUMN_TIES);
    int tie = lowest_bit(kind);
    int members = 2 + (int)(kind >> (tie + width) & 1);
    uint8_t *front = &transform.columns[tie + 1 - width];
    open ^= 1u << tie;
    if (width == 1 && row[front[0]] == row[front[1]] && row[front[0]] == row[front[members - 1]])
        members = 1; /* the same digit in each of the columns: their order does not matter */
    else
        transform.ties &= (uint16_t) ~(1u << tie);
    for (int member = 0; member < members; member++) {
        swap_runs(front, front + member * width, width);
        break_ties(round, transform, row, open);
    }
}

/* Tries a source row as the next row of a transform, which lies just past the end of the list. */
static inline void try_row(struct row_round *round, struct partial_transform *transform,
                           const uint8_t *row) {
    if (!transform->ties) {
        keep_if_smallest(round, transform, row);
        return;
    }
    uint64_t sorted_row = sort_columns(transform, row);
    /* Labelling cannot change which of two sorted rows is smaller, unless a new digit can appear
     * twice in a row. */
    if (sorted_row > round->sorted_row && !round->repeats)
        return;
    if (sorted_row != round->sorted_row)
        find_ties(round, sorted_row);
    transform->ties &= (uint16_t)round->ties;
    if (transform->ties & round->to_break)
        break_ties(round, *transform, row, transform->ties & round->to_break);
    else
        keep_if_smallest(round, transform, row);
}

/* Whether one of the `others` is in this row's band and is the same as it, as far as the goal
 * cares. Then only one of the two needs to be tried. */
static inline bool has_duplicate(const struct oriented_board *view, enum goal goal, int row,
                                 unsigned others) {
    for (unsigned left = others & rows_alike(view, row); left; left &= left - 1)
        if (goal == SMALLEST_PATTERN || !memcmp(view->cells[row], view->cells[lowest_bit(left)], 9))
            return true;
    return false;
}

/* Fixes row `level`, by trying the picked rows of each transform whose pattern is `best`. */
static void fix_row(struct minlex *search, enum goal goal, int level, unsigned best) {
    struct transform_list old = search->kept;
    search->kept = search->next;
    search->next = old;
    search->kept.count = 0;
    struct row_round round = {&search->kept, UINT64_MAX, goal, search->repeats, UINT64_MAX, 0, 0};
    for (const struct partial_transform *from = old.items; from < old.items + old.count; from++) {
        const struct oriented_board *view = &search->views[from->transposed];
        for (unsigned left = from->pattern == best ? from->rows_next : 0; left;) {
            int row = lowest_bit(left);
            left &= left - 1;
            if (left && has_duplicate(view, goal, row, left))
                continue;
            struct partial_transform *transform = next_transform(round.smallest);
            if (!transform)
                return;
            assert(from->rows_left >> row & 1);
            *transform = *from;
            transform->rows[level] = (uint8_t)row;
            transform->rows_left = (uint16_t)(from->rows_left ^ 1 << row);
            try_row(&round, transform, view->cells[row]);
        }
    }
}

void nfi_fix_rows(struct minlex *search, enum goal goal, int fixed) {
    for (int level = fixed; level < 9 && search->kept.count; level++) {
        unsigned best = UINT_MAX;
        for (size_t i = 0; i < search->kept.count; i++) {
            struct partial_transform *transform = &search->kept.items[i];
            struct row_pick pick = pick_next(search, transform, goal, level);
            transform->rows_next = (uint16_t)pick.rows;
            transform->pattern = (uint16_t)pick.pattern;
            best = pick.pattern < best ? pick.pattern : best;
        }
        fix_row(search, goal, level, best);
    }
}
