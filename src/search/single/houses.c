#include "search/single/houses.h"

#include "search/matching.h"

/* The cells of a set that are in house n, as bits of one word. A column has cells in all three
 * bands, so each band's are shifted by one more bit to keep them apart. */
static uint32_t gather(const struct bitboard *set, const struct bitboard *house, int n) {
    if (n < FIRST_COLUMN)
        return set->band[n % 9 / 3] & house->band[n % 9 / 3];
    return (set->band[0] & house->band[0]) | (set->band[1] & house->band[1]) << 1 |
           (set->band[2] & house->band[2]) << 2;
}

/* Removes cells from a set. `gone` is in the form that gather() returns. */
static void remove_places(struct bitboard *set, const struct bitboard *house, int n,
                          uint32_t gone) {
    for (int band = 0; band < 3; band++)
        set->band[band] &= ~((n < FIRST_COLUMN ? gone : gone >> band) & house->band[band]);
}

bool nfi_match_houses(struct bit_grid *grid, bool *narrowed) {
    for (int n = 0; n < HOUSES; n++) {
        struct bitboard house = house_cells(n);
        if (count_bits(gather(&grid->open, &house, n)) < 4)
            continue; /* with so few open cells, matching finds no more than singles do */
        uint32_t places[9], usable[9];
        for (int digit = 0; digit < 9; digit++)
            places[digit] = usable[digit] = gather(&grid->places[digit], &house, n);
        if (!nfi_match(usable, 9))
            return false;
        for (int digit = 0; digit < 9; digit++) {
            if (places[digit] != usable[digit]) {
                remove_places(&grid->places[digit], &house, n, places[digit] ^ usable[digit]);
                *narrowed = true;
            }
        }
    }
    return true;
}
