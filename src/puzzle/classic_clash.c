/* Finding clashes in classic 9x9 boards, which come by the million. */
#include <string.h>

#include "puzzle/validate.h"

/* A 64-bit word holds a counter of four bits for each value. Adding the words of a house's cells
 * counts all its values at once, and a repeat shows in the upper three bits of a counter:
 *
 *     value   9    8    7    6    5    4    3    2    1
 *     count  0000 0001 0000 0000 0010 0000 0001 0000 0000     3 and 8 once, 5 twice
 */
static const uint64_t ONE_OF_VALUE[UINT8_MAX + 1] = {
    0, 0x1, 0x10, 0x100, 0x1000, 0x10000, 0x100000, 0x1000000, 0x10000000, 0x100000000,
};
static const uint64_t REPEATED = 0xeeeeeeeee;

bool nfi_classic_clash(const uint8_t *cells) {
    uint64_t houses = 0, columns[CLASSIC_SIZE] = {0};
    for (int band = 0; band < 3; band++) {
        uint64_t boxes[3] = {0};
        for (int line = 0; line < 3; line++, cells += CLASSIC_SIZE) {
            uint64_t row = 0;
            for (int column = 0; column < CLASSIC_SIZE; column++) {
                uint64_t count = ONE_OF_VALUE[cells[column]];
                row += count;
                columns[column] += count;
                boxes[column / 3] += count;
            }
            houses |= row;
        }
        houses |= boxes[0] | boxes[1] | boxes[2];
    }
    for (int column = 0; column < CLASSIC_SIZE; column++)
        houses |= columns[column];
    return (houses & REPEATED) != 0;
}

/* Many boards go sixteen at a time, one to each byte of a vector. */
enum { LANES = 16 };
typedef int8_t lanes __attribute__((vector_size(LANES)));

/* The halves of two vectors that start at byte `n`, interleaved. */
#define ZIP_ORDER(n)                                                                               \
    (n), (n) + 16, (n) + 1, (n) + 17, (n) + 2, (n) + 18, (n) + 3, (n) + 19, (n) + 4, (n) + 20,     \
        (n) + 5, (n) + 21, (n) + 6, (n) + 22, (n) + 7, (n) + 23
#ifdef __clang__
#define ZIP(a, b, n) __builtin_shufflevector(a, b, ZIP_ORDER(n))
#else
#define ZIP(a, b, n) __builtin_shuffle(a, b, (lanes){ZIP_ORDER(n)})
#endif

static inline void zip_halves(const lanes *restrict from, lanes *restrict to) {
#pragma GCC unroll 8
    for (int i = 0; i < LANES / 2; i++) {
        to[2 * i] = ZIP(from[i], from[i + LANES / 2], 0);
        to[2 * i + 1] = ZIP(from[i], from[i + LANES / 2], 8);
    }
}

/* Gathers sixteen cells of each board, from `first` on: four zips transpose them. A blank becomes
 * a number of its own, so that it equals no other cell. */
static inline void gather_cells(const uint8_t *boards, int first, lanes *cells) {
    lanes even[LANES], odd[LANES];
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++)
        memcpy(&even[i], boards + i * CLASSIC_CELLS + first, LANES);
    zip_halves(even, odd);
    zip_halves(odd, even);
    zip_halves(even, odd);
    zip_halves(odd, even);
    lanes blank = (lanes){0} + (int8_t)(CLASSIC_SIZE + 1 + first);
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++, blank += 1)
        cells[first + i] = even[i] | ((even[i] == 0) & blank);
}

/* Compares every two cells of a house. The house is three runs of three cells: `step` apart within
 * a run, and `run_step` from one run to the next. */
static inline lanes house_clashes(const lanes *first, int step, int run_step) {
    lanes house[CLASSIC_SIZE], clashes = {0};
#pragma GCC unroll 9
    for (int i = 0; i < CLASSIC_SIZE; i++) {
        house[i] = first[i / 3 * run_step + i % 3 * step];
#pragma GCC unroll 9
        for (int j = 0; j < i; j++)
            clashes |= house[i] == house[j];
    }
    return clashes;
}

void nfi_classic_valid_many(const uint8_t *boards, size_t count, uint8_t *valid) {
    for (; count >= LANES; count -= LANES, boards += LANES * CLASSIC_CELLS, valid += LANES) {
        lanes cells[CLASSIC_CELLS], clashes = {0};
        for (int first = 0; first < CLASSIC_CELLS; first += LANES)
            gather_cells(boards, first + LANES < CLASSIC_CELLS ? first : CLASSIC_CELLS - LANES,
                         cells);
        for (int i = 0; i < CLASSIC_SIZE; i++)
            clashes |= house_clashes(cells + 9 * i, 1, 3) | house_clashes(cells + i, 9, 27) |
                       house_clashes(cells + i / 3 * 27 + i % 3 * 3, 1, 9);
        clashes += 1; /* from -1 or 0 */
        memcpy(valid, &clashes, LANES);
    }
    for (size_t i = 0; i < count; i++)
        valid[i] = !nfi_classic_clash(boards + i * CLASSIC_CELLS);
}
