/* Finding loops of cells that could all hold the same two digits. unique_loops.c draws conclusions
 * from them. A "roof" is a cell of a loop that has other candidates too. */
#ifndef NINEFOLD_LOGIC_LOOPS_H
#define NINEFOLD_LOGIC_LOOPS_H

#include "logic/finder.h"

enum { RECTANGLE = 4, MAX_LOOP = 2 * CLASSIC_SIZE };

/* If the loop held nothing but the pair of digits, they could be swapped without breaking a rule.
 * Each full house that it touches has one of its odd cells and one of its even cells. */
struct loop {
    uint32_t pair;
    int length;
    int cells[MAX_LOOP];
};

typedef void loop_fn(void *user, const struct loop *loop);

/* Reports the loops of a classic 9x9 that Sudoku Explainer finds, in its order, some of them more
 * than once. All their cells have both candidates. */
void nfi_each_classic_loop(struct finder *finder, loop_fn *found, void *user);

enum loop_kind {
    FEW_EXTRAS,    /* loops with at most two roofs, or with one extra digit */
    ANY_RECTANGLE, /* however many roofs it has */
    PARTLY_FILLED, /* rectangles in which some cells have been filled since the start */
};

/* Reports the loops of a kind that run along rows and columns, at any size and under any rules.
 * Where `finder->givens` allows, a cell may have lost one of the two candidates. */
void nfi_each_loop(struct finder *finder, enum loop_kind kind, loop_fn *found, void *user);

/* Whether a cell's row or column has the digit's candidates only in the loop, and has some. */
bool nfi_is_confined(const struct board *board, const struct loop *loop, int cell,
                     enum house_group line, int digit);

/* Shows the loop, and says why it cannot end up with only its two digits. */
void nfi_explain_swap(struct finder *finder, const struct loop *loop);

/* The cells of clues that may notice when two digits change places. Cages are not among them. */
struct grid_set nfi_cells_of_clues(const struct house_index *index);

#endif
