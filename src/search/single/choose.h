/* Choosing the cell at which the single engine guesses, by the rule in search/guess.h. Each open
 * cell gets a rank in its high byte and its position in its low byte, and the greatest wins. */
#ifndef NINEFOLD_SEARCH_SINGLE_CHOOSE_H
#define NINEFOLD_SEARCH_SINGLE_CHOOSE_H

#include "search/single/boxes.h"

/* A score is from -12 to 20, so one candidate fewer must be worth more than 32. */
enum { LEAST_SCORE = -12, FEWER_CANDIDATES = 33 };

INLINE per_box greater_of(per_box a, per_box b) {
    return (a & (a > b)) | (b & ~(a > b));
}

/* Triad k's part of a score, given how many open cells each triad of its direction has. */
INLINE per_box score_triad(per_triad open, int k, int half, bool is_row) {
    per_box box = open[0][half] + open[1][half] + open[2][half];
    per_box line =
        open[k][half] + along_line(open[k], half, 1, is_row) + along_line(open[k], half, 2, is_row);
    return box + line - 4 * open[k][half];
}

/* Ranks the cells in reading order: 81 minus the cell's number. */
INLINE void rank_in_order(int half, per_box ranks[9]) {
    per_box slot = slot_numbers(half), corner = 81 - (slot >> 2) * 27 - (slot & 3) * 3;
    UNROLLED
    for (int i = 0; i < 9; i++)
        ranks[i] = corner - (int16_t)(i / 3 * 9 + i % 3);
}

/* Ranks the cells by how few candidates they have, and then by their scores. */
INLINE void rank_by_score(const struct classic_grid *grid, per_triad rows, per_triad columns,
                          int half, per_box ranks[9]) {
    per_box row_scores[3], column_scores[3];
    UNROLLED
    for (int k = 0; k < 3; k++) {
        row_scores[k] = score_triad(rows, k, half, true) + (1 - LEAST_SCORE);
        column_scores[k] = score_triad(columns, k, half, false);
    }
    UNROLLED
    for (int i = 0; i < 9; i++) {
        /* These are the candidates after the first two, so 0 in a bivalue cell. */
        per_box past_two = without_lowest(without_lowest(cells_at(grid, i, half)));
        ranks[i] = row_scores[i / 3] + column_scores[i % 3] + ((past_two == 0) & FEWER_CANDIDATES) +
                   ((without_lowest(past_two) == 0) & FEWER_CANDIDATES);
    }
}

/* The kernel's choose_fn; grid.h has the contract. Note that a comparison gives -1 for true. */
static int choose_position(const struct classic_grid *grid, bool in_order) {
    per_triad rows = {{{0}}}, columns = {{{0}}};
    per_box open[HALVES][9], ranks[9], best = {0};
    UNROLLED
    for (int v = 0; v < 9 * HALVES; v++) {
        int i = v / HALVES, half = v % HALVES;
        open[half][i] = without_lowest(cells_at(grid, i, half)) > 0;
        rows[i / 3][half] -= open[half][i], columns[i % 3][half] -= open[half][i];
    }
    UNROLLED
    for (int half = 0; half < HALVES; half++) {
        if (in_order)
            rank_in_order(half, ranks);
        else
            rank_by_score(grid, rows, columns, half, ranks);
        per_box position = slot_numbers(half);
        UNROLLED
        for (int i = 0; i < 9; i++, position += SLOTS)
            best = greater_of(best, open[half][i] & ((ranks[i] << 8) + position));
    }
    int16_t winner = 0;
    for (int slot = 0; slot < SLOTS / HALVES; slot++)
        winner = (int16_t)(best[slot] > winner ? best[slot] : winner);
    assert(winner > 0);
    return winner & 255;
}

#endif
