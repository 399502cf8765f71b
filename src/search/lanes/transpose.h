/* Moving boards into the lanes, and solutions out of them. Callers keep a board's bits together,
 * whereas a slice holds one bit of every board, so the move is the transposition of a bit matrix.
 * That is cheap only for all lanes at once. Boards and solutions therefore pass through a buffer,
 * where they are packed two cells to a byte, in three 16-byte pieces:
 *
 *                      piece 0    piece 1    piece 2
 *     low four bits    0 to 15    32 to 47   64 to 79
 *     high four bits   16 to 31   48 to 63   65 to 80
 *
 * The last two runs of cells overlap, so that nothing past the end of a board is read or
 * written. */
#ifndef NINEFOLD_SEARCH_LANES_TRANSPOSE_H
#define NINEFOLD_SEARCH_LANES_TRANSPOSE_H

#include <assert.h>
#include <string.h>

#include "search/lanes/trail.h"

enum { BOARD_PIECES = 3 };

/* The first cell of each run in the table above. */
static const uint8_t RUN_STARTS[BOARD_PIECES][2] = {{0, 16}, {32, 48}, {64, 65}};

/* The buffer. The same piece of several boards lies side by side, so that one vector load takes
 * them all. The padding keeps the three arrays from competing for the same cache sets. */
struct transpose_buffer {
    _Alignas(64) piece pieces[BOARD_PIECES][LANES + 4];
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
    for (int p = 0; p < BOARD_PIECES; p++) {
        piece low, high;
        memcpy(&low, cells + RUN_STARTS[p][0], sizeof low);
        memcpy(&high, cells + RUN_STARTS[p][1], sizeof high);
        if (has_exclusions)
            low &= (piece)(low <= 9), high &= (piece)(high <= 9);
        packed->pieces[p][slot_of(lane)] = low | (piece)((piece_words)high << 4);
    }
}

INLINE void unpack_board(const struct transpose_buffer *packed, unsigned lane, uint8_t *cells) {
    UNROLLED
    for (int p = 0; p < BOARD_PIECES; p++) {
        piece both = packed->pieces[p][slot_of(lane)], low = both & 15, high = both >> 4;
        memcpy(cells + RUN_STARTS[p][0], &low, sizeof low);
        memcpy(cells + RUN_STARTS[p][1], &high, sizeof high);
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

/* Turns a value from 0 to 9, given in binary, into the trail's code for it. */
INLINE struct digit_code encode_value(const vector bit[4]) {
    vector x[9], blank = ~(or3(bit[0], bit[1], bit[2]) | bit[3]);
    UNROLLED
    for (int value = 1; value <= 7; value++) {
        x[value - 1] = (value & 1 ? bit[0] : ~bit[0]) & (value & 2 ? bit[1] : ~bit[1]) &
                       (value & 4 ? bit[2] : ~bit[2]);
    }
    x[0] &= ~bit[3], x[7] = bit[3] & ~bit[0], x[8] = bit[3] & bit[0];
    return blanked(encode_digit(x), blank);
}

/* Turns the candidates of a filled cell into its value in binary. */
INLINE void value_of_cell(const vector x[9], vector bit[4]) {
    bit[0] = or3(or3(x[0], x[2], x[4]), x[6], x[8]);
    bit[1] = or3(x[1], x[2], x[5] | x[6]);
    bit[2] = or3(x[3], x[4], x[5] | x[6]);
    bit[3] = x[7] | x[8];
}

/* Copies the boards of `lanes` from the buffer into the trail. apply_moves() then builds their
 * candidates from there. */
NOINLINE void load_boards(struct trail_entry trail[81], const struct transpose_buffer *packed,
                          vector lanes) {
    ROLLED
    for (int p = 0; p < BOARD_PIECES; p++) {
        vector bytes[8][16], x[8];
        ROLLED
        for (int i = 0; i < 8; i++) {
            transpose_bytes(bytes[i], (const vector *)packed->pieces[p] + 16 * i);
        }
        ROLLED
        for (int byte = 0; byte < 16; byte++) {
            UNROLLED
            for (int i = 0; i < 8; i++)
                x[i] = bytes[i][byte];
            transpose_bits(x);
            UNROLLED
            for (int half = 0; half < 2; half++) {
                struct digit_code *code = &trail[BY_BOXES[RUN_STARTS[p][half] + byte]].code;
                *code = blend_codes(lanes, encode_value(x + 4 * half), *code);
            }
        }
    }
}

/* Copies every lane's cells to the buffer. The result means something only for solved lanes. */
NOINLINE void unload_solutions(struct transpose_buffer *packed, const struct box_slices boxes[9]) {
    ROLLED
    for (int p = 0; p < BOARD_PIECES; p++) {
        vector bytes[8][16], x[8];
        ROLLED
        for (int byte = 0; byte < 16; byte++) {
            UNROLLED
            for (int half = 0; half < 2; half++) {
                value_of_cell(candidates_of(boxes, RUN_STARTS[p][half] + byte), x + 4 * half);
            }
            transpose_bits(x);
            UNROLLED
            for (int i = 0; i < 8; i++)
                bytes[i][byte] = x[i];
        }
        ROLLED
        for (int i = 0; i < 8; i++) {
            transpose_bytes((vector *)packed->pieces[p] + 16 * i, bytes[i]);
        }
    }
}

#endif
