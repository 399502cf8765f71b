#include "generate/orbits.h"

#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"

const char *nf_symmetry_name(nf_symmetry symmetry) {
    static const char *const names[] = {"none",   "rotate180", "rotate90",
                                        "mirror", "flip",      "diagonal"};
    return (size_t)symmetry < LENGTH(names) ? names[symmetry] : NULL;
}

nf_status nfi_check_symmetry(nf_context *context, uint64_t symmetry) {
    if (symmetry > NF_SYMMETRY_DIAGONAL)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such symmetry");
    return NF_OK;
}

int nfi_image_of(int cell, int size, nf_symmetry symmetry) {
    int row = cell / size, column = cell % size, last = size - 1;
    switch (symmetry) {
    case NF_SYMMETRY_ROTATE180:
        return (last - row) * size + last - column;
    case NF_SYMMETRY_ROTATE90:
        return column * size + last - row;
    case NF_SYMMETRY_MIRROR:
        return row * size + last - column;
    case NF_SYMMETRY_FLIP:
        return (last - row) * size + column;
    case NF_SYMMETRY_DIAGONAL:
        return column * size + row;
    default:
        return cell;
    }
}

void nfi_find_orbits(struct orbits *orbits, int size, nf_symmetry symmetry) {
    orbits->count = 0;
    for (int first = 0; first < size * size; first++) {
        struct orbit *orbit = &orbits->each[orbits->count];
        int cell = first;
        orbit->count = 0;
        do {
            assert(orbit->count < LONGEST_ORBIT);
            orbit->cells[orbit->count++] = (uint16_t)cell;
            cell = nfi_image_of(cell, size, symmetry);
        } while (cell > first);
        orbits->count += cell == first; /* otherwise an earlier cell has listed this orbit */
    }
}

bool nfi_orbits_add_up(const struct orbits *orbits, int fewest, int most) {
    /* All orbits have the same length, except those of cells that map to themselves. So a total is
     * possible if there are enough such cells to make up the remainder. */
    int longest = 1, fixed = 0;
    for (int i = 0; i < orbits->count; i++) {
        fixed += orbits->each[i].count == 1;
        longest = orbits->each[i].count > longest ? orbits->each[i].count : longest;
    }
    for (int total = fewest; total <= most; total++)
        if (total % longest <= fixed)
            return true;
    return false;
}

bool nfi_is_same_place(const struct rule *rule, const uint16_t *cells, const uint16_t *others,
                       int count) {
    uint64_t set[CELL_WORDS] = {0}, other_set[CELL_WORDS] = {0};
    for (int i = 0; i < count; i++) {
        set[cells[i] / 64] |= UINT64_C(1) << cells[i] % 64;
        other_set[others[i] / 64] |= UINT64_C(1) << others[i] % 64;
    }
    bool end_matters = rule->clue.geometry == NF_GEOMETRY_OUTSIDE && !rule->making.either_end;
    return memcmp(set, other_set, sizeof set) == 0 && (!end_matters || cells[0] == others[0]);
}

void nfi_flag_clue_orbit(const nf_puzzle *puzzle, nf_symmetry symmetry, int index, bool *flags) {
    const struct clue *clue = &puzzle->clues[index];
    const struct rule *rule = nfi_rules[clue->rule];
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    uint16_t image[NF_MAX_CELLS];
    memcpy(image, cells, clue->count * sizeof *cells);
    flags[index] = true;
    for (int turn = 1; turn < LONGEST_ORBIT; turn++) {
        for (int i = 0; i < clue->count; i++)
            image[i] = (uint16_t)nfi_image_of(image[i], puzzle->size, symmetry);
        if (nfi_is_same_place(rule, cells, image, clue->count))
            return;
        for (const struct clue *other = puzzle->clues; other < puzzle->clues + puzzle->clue_count;
             other++)
            if (other->rule == clue->rule && other->count == clue->count &&
                nfi_is_same_place(rule, cells_of_clue(puzzle, other), image, clue->count))
                flags[other - puzzle->clues] = true;
    }
}
