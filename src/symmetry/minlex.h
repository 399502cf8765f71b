/* The search for the smallest equivalent of a 9x9 board.
 *
 * The result is settled a row at a time, keeping every reading that gives the smallest rows so
 * far. Columns or stacks that those rows cannot tell apart stay tied, so that one reading stands
 * for all their orders. */
#ifndef NINEFOLD_SYMMETRY_MINLEX_H
#define NINEFOLD_SYMMETRY_MINLEX_H

#include "ninefold.h"

enum {
    UNLABELLED = 15, /* a digit that the rows so far lack; it sorts after all that they have */

    /* A tie lets two neighbours change places:    columns   0 1 2 | 3 4 5 | 6 7 8
     *                                             their bit  0 1     3 4     6 7
     *                                             stacks' bit     2       5          */
    COLUMN_TIES = 0333,
    STACK_TIES = 0044, /* only stacks that are blank so far stay tied */

    ALL_ROWS = 0777,
};

/* A way to read the board. */
struct partial_transform {
    uint8_t columns[9]; /* where each column of the result comes from */
    uint8_t rows[9];    /* and each settled row */
    uint8_t labels[10]; /* what each digit becomes */
    uint8_t label_count;
    uint8_t transposed;
    uint16_t ties;
    uint16_t rows_left;
    uint16_t rows_next; /* those of them that the present round may try */
    uint16_t pattern;   /* and what is known of their blanks; less is better */
};

/* Failure is sticky. */
struct transform_list {
    struct partial_transform *items;
    size_t count;
    size_t capacity;
    bool failed;
};

/* The board as it is, or transposed. */
struct oriented_board {
    uint8_t cells[9][9];
    uint16_t givens[9]; /* each row's, as a mask */
};

enum goal {
    SMALLEST_STRING,
    SMALLEST_PATTERN,
    SMALLEST_DIGITS, /* each row stays, or gives way to one of its band with the same pattern */
};

struct minlex {
    struct oriented_board views[2];
    bool repeats; /* some line holds a digit twice; then no stacks may be tied */
    struct transform_list kept, next;
};

/* Adds a copy of a reading. */
void nfi_add_transform(struct transform_list *transforms,
                       const struct partial_transform *transform);

/* Narrows search->kept, whose first `settled` rows are fixed, to the readings that meet the goal.
 */
void nfi_fix_rows(struct minlex *search, enum goal goal, int fixed);

/* Adds the readings that give the smallest first two rows of a full board without repeats. */
void nfi_start_full_grid(const struct oriented_board views[2], struct transform_list *transforms);

static inline void swap_runs(uint8_t *a, uint8_t *b, int length) {
    for (int i = 0; i < length; i++) {
        uint8_t held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

#endif
