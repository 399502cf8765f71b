/* Moving boards into the lanes, and solutions out of them. Callers keep a board's bits together,
 * whereas a slice holds one bit of every board, so the move is the transposition of a bit matrix.
 * That is cheap only for all lanes at once. Boards and solutions therefore pass through a buffer,
 * where they are packed two cells to a byte, in a 16-byte piece for each band:
 *
 *                      piece 0    piece 1    piece 2
 *     low four bits    0 to 15    27 to 42   54 to 69
 *     high four bits   11 to 26   38 to 53   65 to 80
 *
 * A band's two runs of cells overlap, so that nothing past its end is read or written. */
#ifndef NINEFOLD_SEARCH_LANES_TRANSPOSE_H
#define NINEFOLD_SEARCH_LANES_TRANSPOSE_H

#include <assert.h>
#include <string.h>

#include "search/lanes/slices.h"

enum { BAND_CELLS = 27, HIGH_RUN = BAND_CELLS - 16 /* where the second run starts */ };

/* The buffer. The same piece of several boards lies side by side, so that one vector load takes
 * them all. The padding keeps the three arrays from competing for the same cache sets. */
struct transpose_buffer {
    _Alignas(64) piece pieces[3][LANES + 4];
};

/* Where in the buffer a board must be for the transposition to bring it to this lane. */
INLINE unsigned slot_of(unsigned lane) {
    assert(lane < LANES);
    return (lane % 8 * 16 + lane % 128 / 8) * PIECES + lane / 128;
}

/* Puts a board in the buffer. With `has_exclusions`, an EXCLUDED cell is stored as a blank. */
INLINE void pack_board(struct transpose_buffer *packed, unsigned lane, const uint8_t *cells,
                       bool has_exclusions) {
    UNROLLED
    for (int band = 0; band < 3; band++) {
        piece low, high;
        memcpy(&low, cells + band * BAND_CELLS, sizeof low);
        memcpy(&high, cells + band * BAND_CELLS + HIGH_RUN, sizeof high);
        if (has_exclusions)
            low &= (piece)(low <= 9), high &= (piece)(high <= 9);
        packed->pieces[band][slot_of(lane)] = low | (piece)((piece_words)high << 4);
    }
}

INLINE void unpack_board(const struct transpose_buffer *packed, unsigned lane, uint8_t *cells) {
    UNROLLED
    for (int band = 0; band < 3; band++) {
        piece both = packed->pieces[band][slot_of(lane)], low = both & 15, high = both >> 4;
        memcpy(cells + band * BAND_CELLS, &low, sizeof low);
        memcpy(cells + band * BAND_CELLS + HIGH_RUN, &high, sizeof high);
    }
}

/* Takes the same piece of 16 vectors as a matrix of 16 by 16 bytes, and transposes it, for every
 * piece at once. Interleaving the first eight rows with the last eight, four times over, does that.
 * The even and the odd rows do not meet until the fourth time, so they are taken separately, which
 * needs fewer registers. */
INLINE void transpose_bytes(vector *to, const vector *from) {
    vector halves[2][8];
    UNROLLED
    for (int half = 0; half < 2; half++) {
        vector x[8], y[8];
        UNROLLED
        for (int i = 0; i < 8; i++)
            x[i] = from[2 * i + half];
        UNROLLED
        for (int round = 0; round < 3; round++) {
            UNROLLED
            for (int i = 0; i < 4; i++) {
                y[2 * i] = zip_low(x[i], x[i + 4]);
                y[2 * i + 1] = zip_high(x[i], x[i + 4]);
            }
            UNROLLED
            for (int i = 0; i < 8; i++)
                x[i] = y[i];
        }
        UNROLLED
        for (int i = 0; i < 8; i++)
            halves[half][i] = x[i];
    }
    UNROLLED
    for (int i = 0; i < 8; i++) {
        to[2 * i] = zip_low(halves[0][i], halves[1][i]);
        to[2 * i + 1] = zip_high(halves[0][i], halves[1][i]);
    }
}

/* Takes the same byte of 8 vectors as a matrix of 8 by 8 bits, and transposes it, for every byte at
 * once. It exchanges single bits across the diagonal, then blocks of 2 by 2, then of 4 by 4. */
INLINE void transpose_bits(vector x[8]) {
    UNROLLED
    for (int step = 1; step < 8; step *= 2) {
        vector low = splat(UINT32_MAX / ((1U << step) + 1)); /* 0x55.., 0x33.., 0x0f.. */
        UNROLLED
        for (int i = 0; i < 8; i++) {
            if (i & step)
                continue;
            vector a = x[i], b = x[i + step];
            if (HAS_TERNARY_LOGIC) {
                x[i] = blend(low, a, b << step), x[i + step] = blend(low, a >> step, b);
            } else {
                vector differences = and_differ(low, a >> step, b);
                x[i] = a ^ differences << step, x[i + step] = b ^ differences;
            }
        }
    }
}

/* Places the givens of one box in `lanes`, from each cell's value (0 to 9) in binary. The values
 * are decoded in two halves: low[n] has the lanes in which value % 4 is n, and high[n] those in
 * which value / 4 is n. One AND then tests for any value. */
INLINE void place_givens(struct box_slices *box, vector values[9][4], vector lanes) {
    vector low[4][9], high[3][9];
    ROLLED
    for (int i = 0; i < 9; i++) {
        const vector *bit = values[i];
        low[0][i] = ~(bit[0] | bit[1]), low[1][i] = bit[0] & ~bit[1];
        low[2][i] = bit[1] & ~bit[0], low[3][i] = bit[0] & bit[1];
        high[0][i] = drop_either(lanes, bit[2], bit[3]);
        high[1][i] = lanes & bit[2], high[2][i] = lanes & bit[3];
        box->open[i] = or_both(box->open[i] & ~lanes, low[0][i], high[0][i]);
    }
    ROLLED
    for (int value = 1; value <= 9; value++) {
        vector cells[9];
        UNROLLED
        for (int i = 0; i < 9; i++)
            cells[i] = low[value & 3][i] & high[value >> 2][i];
        box->digits[value - 1].placed |= confine_digit(&box->digits[value - 1], cells);
    }
}

/* Turns a cell's digit, as nine slices, into its value in binary. */
INLINE void value_of_cell(const vector x[9], vector bit[4]) {
    bit[0] = or3(or3(x[0], x[2], x[4]), x[6], x[8]);
    bit[1] = or3(x[1], x[2], x[5] | x[6]);
    bit[2] = or3(x[3], x[4], x[5] | x[6]);
    bit[3] = x[7] | x[8];
}

/* Copies the boards of `lanes`, which must be empty, from the buffer. */
NOINLINE void load_boards(struct box_slices boxes[9], const struct transpose_buffer *packed,
                          vector lanes) {
    ROLLED
    for (int band = 0; band < 3; band++) {
        vector bytes[8][16], values[BAND_CELLS][4], x[8];
        ROLLED
        for (int i = 0; i < 8; i++)
            transpose_bytes(bytes[i], (const vector *)packed->pieces[band] + 16 * i);
        ROLLED
        for (int byte = 0; byte < 16; byte++) {
            UNROLLED
            for (int i = 0; i < 8; i++)
                x[i] = bytes[i][byte];
            transpose_bits(x);
            UNROLLED
            for (int i = 0; i < 8; i++)
                values[BY_BOXES[i / 4 * HIGH_RUN + byte]][i % 4] = x[i];
        }
        ROLLED
        for (int b = 0; b < 3; b++)
            place_givens(&boxes[3 * band + b], &values[9 * b], lanes);
    }
}

/* Copies every lane's cells to the buffer, with 0 for an open cell. */
NOINLINE void unload_solutions(struct transpose_buffer *packed, const struct box_slices boxes[9]) {
    ROLLED
    for (int band = 0; band < 3; band++) {
        vector bytes[8][16], values[BAND_CELLS][4], x[9];
        ROLLED
        for (int triad = 0; triad < 9; triad++) {
            const struct box_digit *digits = boxes[3 * band + triad % 3].digits;
            vector in_row[9];
            UNROLLED
            for (int d = 0; d < 9; d++)
                in_row[d] = digits[d].placed & digits[d].rows[triad / 3];
            UNROLLED
            for (int k = 0; k < 3; k++) {
                UNROLLED
                for (int d = 0; d < 9; d++)
                    x[d] = in_row[d] & digits[d].columns[k];
                value_of_cell(x, values[3 * triad + k]);
            }
        }
        ROLLED
        for (int byte = 0; byte < 16; byte++) {
            UNROLLED
            for (int i = 0; i < 8; i++)
                x[i] = values[i / 4 * HIGH_RUN + byte][i % 4];
            transpose_bits(x);
            UNROLLED
            for (int i = 0; i < 8; i++)
                bytes[i][byte] = x[i];
        }
        ROLLED
        for (int i = 0; i < 8; i++)
            transpose_bytes((vector *)packed->pieces[band] + 16 * i, bytes[i]);
    }
}

#endif
