/* Converting between an array of cells and bitboards. */
#include "search/single/grid.h"

#include "base/bits.h"
#include "search/classic.h"

void nfi_grid_from_cells(struct bit_grid *grid, const uint8_t *cells) {
    struct bitboard holding[EXCLUDED + 10] = {0}, blank = {0};
    for (int band = 0; band < 3; band++)
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 9; column++)
                holding[*cells++].band[band] |= 1U << (row * ROW_BITS + column);
    for (int band = 0; band < 4; band++) {
        blank.band[band] = holding[0].band[band];
        for (int value = 1; value <= 9; value++)
            blank.band[band] |= holding[EXCLUDED + value].band[band];
    }
    *grid = (struct bit_grid){0};
    for (int value = 1; value <= 9; value++)
        for (int band = 0; band < 4; band++)
            grid->places[value - 1].band[band] = (blank.band[band] | holding[value].band[band]) ^
                                                 holding[EXCLUDED + value].band[band];
}

void nfi_grid_restrict(struct bit_grid *grid, const uint32_t *candidates) {
    for (int cell = 0; cell < 81; cell++) {
        int position = position_of(cell);
        for (uint32_t gone = ~candidates[cell] & ALL_DIGITS; gone; gone &= gone - 1)
            grid->places[lowest_bit(gone)].band[position / 32] &= ~(1U << position % 32);
    }
}

int nfi_grid_givens(const struct bit_grid *grid) {
    int givens = 0;
    for (int band = 0; band < 3; band++) {
        uint32_t one = 0, two = 0;
        for (int digit = 0; digit < 9; digit++) {
            two |= one & grid->places[digit].band[band];
            one |= grid->places[digit].band[band];
        }
        givens += count_bits(one & ~two);
    }
    return givens;
}

void nfi_grid_solution(const struct bit_grid *grid, uint8_t *cells) {
    for (int band = 0; band < 3; band++, cells += 27)
        for (int digit = 0; digit < 9; digit++)
            for (int row = 0; row < 3; row++) {
                int column = lowest_bit(grid->places[digit].band[band] >> row * ROW_BITS);
                cells[row * 9 + column] = (uint8_t)(digit + 1);
            }
}
