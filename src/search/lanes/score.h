/* Scoring cells by the rule in search/guess.h, in every lane at once. The counts and scores are
 * sliced numbers (slices.h), so they are added and compared as in a hardware adder, one binary
 * digit at a time. To save a bit, scores are halved; and so that none is negative, a triad's filled
 * cells are added instead of its open ones subtracted. */
#ifndef NINEFOLD_SEARCH_LANES_SCORE_H
#define NINEFOLD_SEARCH_LANES_SCORE_H

#include "search/lanes/slices.h"

enum { TRIAD_BITS = 2, HOUSE_BITS = 4, PART_BITS = 3, SCORE_BITS = 5 };

/* How many open cells each triad has: [box][line within the box]. */
struct triad_counts {
    vector rows[9][3][TRIAD_BITS], columns[9][3][TRIAD_BITS];
};

/* A cell's score is the sum of a part for each of its two triads. Each part should count half of
 * the box's open cells; instead the row's part counts them all, and the column's none. */
struct score_parts {
    vector rows[9][3][HOUSE_BITS], columns[9][3][PART_BITS];
};

/* Adds two numbers, and stores the lowest `bits` bits of the sum. */
INLINE void add_numbers(const vector *a, int a_bits, const vector *b, int b_bits, vector *sum,
                        int bits) {
    vector carry = {0};
    UNROLLED
    for (int i = 0; i < bits; i++) {
        vector x = {0}, y = {0};
        if (i < a_bits)
            x = a[i];
        if (i < b_bits)
            y = b[i];
        sum[i] = add_bits(x, y, carry, &carry);
    }
}

/* Adds the counts of a house's three triads. */
INLINE void add_triads(const vector *a, const vector *b, const vector *c, vector sum[HOUSE_BITS]) {
    vector two, four, twos = add_bits(a[1], b[1], c[1], &four);
    sum[0] = add_bits(a[0], b[0], c[0], &two);
    sum[1] = twos ^ two;
    sum[2] = four ^ (twos & two);
    sum[3] = and3(four, twos, two);
}

INLINE void count_triads(const struct box_slices boxes[9], struct triad_counts *counts) {
    ROLLED
    for (int b = 0; b < 9; b++) {
        const vector *open = boxes[b].open;
        UNROLLED
        for (int k = 0; k < 3; k++) {
            vector *row = counts->rows[b][k], *column = counts->columns[b][k];
            row[0] = add_bits(open[3 * k], open[3 * k + 1], open[3 * k + 2], &row[1]);
            column[0] = add_bits(open[k], open[k + 3], open[k + 6], &column[1]);
        }
    }
}

/* Half the open cells of a line, plus twice the filled cells of one of its triads. That is at most
 * 7, if the triad has an open cell. */
INLINE void score_part(const vector line[HOUSE_BITS], const vector triad[TRIAD_BITS],
                       vector part[PART_BITS]) {
    vector filled[TRIAD_BITS] = {~triad[0], ~triad[1]};
    part[0] = line[1];
    add_numbers(line + 2, 2, filled, TRIAD_BITS, part + 1, PART_BITS - 1);
}

INLINE void score_triads(const struct box_slices boxes[9], struct score_parts *parts) {
    struct triad_counts open;
    count_triads(boxes, &open);
    ROLLED
    for (int n = 0; n < 3; n++) { /* band n and stack n */
        vector in_box[3][HOUSE_BITS], line[HOUSE_BITS], part[PART_BITS];
        UNROLLED
        for (int i = 0; i < 3; i++) {
            int b = 3 * n + i;
            add_triads(open.rows[b][0], open.rows[b][1], open.rows[b][2], in_box[i]);
        }
        ROLLED
        for (int k = 0; k < 3; k++) {
            add_triads(open.rows[3 * n][k], open.rows[3 * n + 1][k], open.rows[3 * n + 2][k], line);
            UNROLLED
            for (int i = 0; i < 3; i++) {
                score_part(line, open.rows[3 * n + i][k], part);
                add_numbers(in_box[i], HOUSE_BITS, part, PART_BITS, parts->rows[3 * n + i][k],
                            HOUSE_BITS);
            }
            add_triads(open.columns[n][k], open.columns[n + 3][k], open.columns[n + 6][k], line);
            UNROLLED
            for (int i = 0; i < 9; i += 3)
                score_part(line, open.columns[n + i][k], parts->columns[n + i][k]);
        }
    }
}

/* Goes from the last cell in reading order to the first, and drops from the set each cell that
 * scores less than the best so far. So the first that is left has the highest score. */
INLINE void keep_best_so_far(const struct box_slices boxes[9], vector cells[81]) {
    struct score_parts parts;
    vector best[SCORE_BITS] = {{0}};
    score_triads(boxes, &parts);
    ROLLED
    for (unsigned triad = 27; triad-- > 0;) {
        unsigned b = triad / 9 * 3 + triad % 3, row = triad / 3 % 3;
        UNROLLED
        for (int k = 3; k-- > 0;) {
            vector score[SCORE_BITS], beaten = {0};
            add_numbers(parts.rows[b][row], HOUSE_BITS, parts.columns[b][k], PART_BITS, score,
                        SCORE_BITS);
            UNROLLED
            for (int bit = 0; bit < SCORE_BITS; bit++)
                beaten = borrow(beaten, score[bit], best[bit]);
            vector new_best = (cells + 3 * triad)[k] &= ~beaten;
            UNROLLED
            for (int bit = 0; bit < SCORE_BITS; bit++)
                best[bit] = blend(new_best, score[bit], best[bit]);
        }
    }
}

#endif
