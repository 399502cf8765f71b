/* Converting between an array of cells and a grid. The loops are unrolled, which turns each
 * position into a constant. */
#include "search/single/grid.h"

#include "search/classic.h"

#define WITHOUT(digit) (ALL_DIGITS ^ 1 << (digit))

/* clang-format off */
static const uint16_t MASK_OF_VALUE[EXCLUDED + 10] = {
    ALL_DIGITS, 1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8,
    [EXCLUDED + 1] = WITHOUT(0), WITHOUT(1), WITHOUT(2), WITHOUT(3), WITHOUT(4), WITHOUT(5),
    WITHOUT(6), WITHOUT(7), WITHOUT(8),
};
/* clang-format on */

void nfi_grid_from_cells(struct classic_grid *grid, const uint8_t *cells,
                         const uint32_t *candidates) {
    static const struct classic_grid EMPTY;
    *grid = EMPTY;
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; cell++)
        grid->masks[position_of(cell)] = MASK_OF_VALUE[cells[cell]];
    for (int cell = 0; candidates && cell < 81; cell++)
        grid->masks[position_of(cell)] &= (uint16_t)candidates[cell];
}

int nfi_grid_givens(const struct classic_grid *grid) {
    int givens = 0;
    for (int position = 0; position < 9 * SLOTS; position++)
        givens += grid->masks[position] && !several_bits(grid->masks[position]);
    return givens;
}

void nfi_grid_solution(const struct classic_grid *grid, uint8_t *cells) {
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; cell++)
        cells[cell] = (uint8_t)(lowest_bit(grid->masks[position_of(cell)]) + 1);
}
