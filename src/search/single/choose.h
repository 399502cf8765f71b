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

/* The kernel's choose_fn; grid.h has the contract. Note that a comparison gives -1 for true. */
static int choose_position(const struct classic_grid *grid, bool in_order) {
    per_triad rows = {{{0}}}, columns = {{{0}}};
    per_box best = {0};
    UNROLLED
    for (int v = 0; v < 9 * HALVES; v++) {
        int i = v / HALVES, half = v % HALVES;
        per_box open = without_lowest(cells_at(grid, i, half)) > 0;
        rows[i / 3][half] -= open, columns[i % 3][half] -= open;
    }
    UNROLLED
    for (int v = 0; v < 9 * HALVES; v++) {
        int i = v / HALVES, half = v % HALVES;
        per_box slot = slot_numbers(half), past_one = without_lowest(cells_at(grid, i, half)), rank;
        if (in_order) { /* 81 minus the cell's number in reading order */
            rank = (int16_t)(81 - i / 3 * 9 - i % 3) - (slot >> 2) * 27 - (slot & 3) * 3;
        } else { /* past_two is the candidates after the first two, so 0 in a bivalue cell */
            per_box past_two = without_lowest(past_one), past_three = without_lowest(past_two);
            rank = score_triad(rows, i / 3, half, true) + score_triad(columns, i % 3, half, false) +
                   ((past_two == 0) & FEWER_CANDIDATES) + ((past_three == 0) & FEWER_CANDIDATES) +
                   (1 - LEAST_SCORE);
        }
        best = greater_of(best, (past_one > 0) & ((rank << 8) + slot + (int16_t)(i * SLOTS)));
    }
    int16_t winner = 0;
    for (int slot = 0; slot < SLOTS / HALVES; slot++)
        winner = (int16_t)(best[slot] > winner ? best[slot] : winner);
    assert(winner > 0);
    return winner & 255;
}

#endif
