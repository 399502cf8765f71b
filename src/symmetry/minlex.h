/* The search for the "minlex" form of a 9x9 board: of all the boards that are equivalent to it, the
 * one that is smallest when read as a string.
 *
 * There are 3,359,232 ways to transpose the board and reorder its lines, which is too many to try.
 * So the result is fixed one row at a time, and only the partial transforms that give the smallest
 * rows so far are kept. Digits need no search: they are labelled 1, 2, 3 ... as they first appear.
 * Columns or stacks that look alike in the rows so far are "tied". Their order is left open, so
 * that one partial transform stands for all their orders. */
#ifndef NINEFOLD_SYMMETRY_MINLEX_H
#define NINEFOLD_SYMMETRY_MINLEX_H

#include "ninefold.h"

enum {
    UNLABELLED = 15, /* a digit that has not appeared yet; it sorts after every label */

    /* A set of ties has a bit for each pair of neighbours whose order is still open:
     *
     *     columns of the result    0 1 2 | 3 4 5 | 6 7 8
     *     bit of two columns        0 1     3 4     6 7
     *     bit of two stacks              2       5 */
    COLUMN_TIES = 0333,
    STACK_TIES = 0044, /* only stacks that are blank so far stay tied */

    ALL_ROWS = 0777,
};

/* A transform of the board, of which only the first rows have been chosen so far. */
struct partial_transform {
    uint8_t columns[9]; /* the source of each column of the result */
    uint8_t rows[9];    /* the source of each row that has been fixed */
    uint8_t labels[10]; /* what each digit becomes */
    uint8_t label_count;
    uint8_t transposed;
    uint16_t ties;
    /* The source rows that have not been used yet, as a mask. */
    uint16_t rows_left;
    uint16_t rows_next; /* which of those are worth trying as the next row */
    uint16_t pattern;   /* what is known of the blanks of those rows; less is better */
};

/* A growing array. If memory runs out, `failed` is set and stays set, for the caller to check
 * once. */
struct transform_list {
    struct partial_transform *items;
    size_t count;
    size_t capacity;
    bool failed;
};

/* The board as it is, or transposed. */
struct oriented_board {
    uint8_t cells[9][9];
    uint16_t givens[9]; /* [row]: the columns that have a given, as a mask */
};

/* What a search minimises: the board as a string, only its pattern of givens, or the string among
 * the transforms that already give the smallest pattern. */
enum goal {
    SMALLEST_STRING,
    SMALLEST_PATTERN,
    SMALLEST_DIGITS, /* a row may be replaced only by one of its band with the same pattern */
};

struct minlex {
    struct oriented_board views[2];
    bool repeats; /* some row or column has a digit twice; stacks are then never tied */
    struct transform_list kept, next;
};

/* Appends a copy of a transform. */
void nfi_add_transform(struct transform_list *transforms,
                       const struct partial_transform *transform);

/* The transforms in `search->kept` have their first `fixed` rows chosen. Chooses the other rows,
 * and leaves there the transforms that meet the goal. */
void nfi_fix_rows(struct minlex *search, enum goal goal, int fixed);

/* Adds the transforms that give the smallest first two rows of a full board without repeats. */
void nfi_start_full_grid(const struct oriented_board views[2], struct transform_list *transforms);

static inline void swap_runs(uint8_t *a, uint8_t *b, int length) {
    for (int i = 0; i < length; i++) {
        uint8_t held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

#endif
