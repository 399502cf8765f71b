#include "search/single/houses.h"

#include "search/matching.h"

/* A house is three runs of three cells. Its positions are `step` apart within a run, and `run_step`
 * from one run to the next. */
#define RUN(first, step) (first), (first) + (step), (first) + 2 * (step)
#define HOUSE(first, step, run_step)                                                               \
    { RUN(first, step), RUN((first) + (run_step), step), RUN((first) + 2 * (run_step), step) }
#define BOX(n) HOUSE((n) / 3 * 4 + (n) % 3, SLOTS, 3 * SLOTS)
#define ROW(n) HOUSE((n) / 3 * 4 + (n) % 3 * 3 * SLOTS, SLOTS, 1)
#define COLUMN(n) HOUSE((n) / 3 + (n) % 3 * SLOTS, 3 * SLOTS, 4)
#define NINE(kind) kind(0), kind(1), kind(2), kind(3), kind(4), kind(5), kind(6), kind(7), kind(8)

const uint8_t *nfi_house_positions(int house) {
    static const uint8_t POSITIONS[HOUSES][9] = {NINE(BOX), NINE(ROW), NINE(COLUMN)};
    return POSITIONS[house];
}

bool nfi_match_houses(struct classic_grid *grid, bool *narrowed) {
    for (int house = 0; house < HOUSES; house++) {
        const uint8_t *positions = nfi_house_positions(house);
        uint32_t usable[9];
        int open = 0;
        for (int i = 0; i < 9; i++) {
            usable[i] = grid->masks[positions[i]];
            open += several_bits(usable[i]);
        }
        if (open < 4)
            continue; /* with so few open cells, matching finds no more than singles do */
        if (!nfi_match(usable, 9))
            return false;
        for (int i = 0; i < 9; i++) {
            *narrowed |= usable[i] != grid->masks[positions[i]];
            grid->masks[positions[i]] = (uint16_t)usable[i];
        }
    }
    return true;
}
