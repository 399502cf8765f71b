#include "generate/orbits.h"

#include <assert.h>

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

static int image_of(int cell, int size, nf_symmetry symmetry) {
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
            cell = image_of(cell, size, symmetry);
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
