/* The orbits of a symmetry. An orbit is a cell together with the cells that the symmetry maps it
 * to, such as the two opposite corners under a half turn. The givens of an orbit are removed or
 * kept together, so that the pattern stays symmetric. With no symmetry, each cell is an orbit. */
#ifndef NINEFOLD_GENERATE_ORBITS_H
#define NINEFOLD_GENERATE_ORBITS_H

#include "puzzle/rules/rule.h"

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

int nfi_image_of(int cell, int size, nf_symmetry symmetry);

void nfi_find_orbits(struct orbits *orbits, int size, nf_symmetry symmetry);

/* Whether some set of whole orbits has from `fewest` to `most` cells in all. */
bool nfi_orbits_add_up(const struct orbits *orbits, int fewest, int most);

/* Whether two clues of a rule, with `count` cells each, would be in the same place. */
bool nfi_is_same_place(const struct rule *rule, const uint16_t *cells, const uint16_t *others,
                       int count);

/* Sets the flags of a clue and of its images: the clues of its kind that are in their places. */
void nfi_flag_clue_orbit(const nf_puzzle *puzzle, nf_symmetry symmetry, int index, bool *flags);

#endif
