/* The orbits of a symmetry. An orbit is a cell together with the cells that the symmetry maps it
 * to, such as the two opposite corners under a half turn. The givens of an orbit are removed or
 * kept together, so that the pattern stays symmetric. With no symmetry, each cell is an orbit. */
#ifndef NINEFOLD_GENERATE_ORBITS_H
#define NINEFOLD_GENERATE_ORBITS_H

#include "ninefold.h"

enum { LONGEST_ORBIT = 4 };

struct orbit {
    int count;
    uint16_t cells[LONGEST_ORBIT];
};

/* All the orbits of a grid, in the reading order of their first cells. */
struct orbits {
    int count;
    struct orbit each[NF_MAX_CELLS];
};

/* Fails unless the number is an nf_symmetry. */
nf_status nfi_check_symmetry(nf_context *context, uint64_t symmetry);

void nfi_find_orbits(struct orbits *orbits, int size, nf_symmetry symmetry);

/* Whether some set of whole orbits has from `fewest` to `most` cells in all. */
bool nfi_orbits_add_up(const struct orbits *orbits, int fewest, int most);

#endif
