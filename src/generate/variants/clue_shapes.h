/* Random places for clues, by their geometry, such that no two are drawn over each other. */
#ifndef NINEFOLD_GENERATE_VARIANTS_CLUE_SHAPES_H
#define NINEFOLD_GENERATE_VARIANTS_CLUE_SHAPES_H

#include "base/random.h"
#include "generate/orbits.h"
#include "puzzle/rules/rule.h"

/* A clue is drawn on spots, which lie half a cell apart: the centres, sides and corners of the
 * cells, and the margin round them. Two diagonal steps that cross would share a corner. */
enum { SPOTS_ACROSS = 2 * NF_MAX_SIZE + 3 };

struct drawing {
    int size;
    nf_symmetry symmetry;
    bool taken[SPOTS_ACROSS * SPOTS_ACROSS];
};

/* The cells of a clue, and those of its images under the symmetry. */
struct clue_shape {
    const struct rule *rule;
    int length, count;
    uint16_t cells[LONGEST_ORBIT][NF_MAX_SIZE];
};

/* Whether nfi_random_shape() knows how to shape the rule's clues. */
bool nfi_has_shapes(const struct rule *rule);

/* Makes one try at a shape for shape->rule on free spots. `length` is its number of cells, where
 * the geometry leaves a choice. */
bool nfi_random_shape(struct drawing *drawing, struct random *random, int length,
                      struct clue_shape *shape);

bool nfi_is_free(struct drawing *drawing, const struct clue_shape *shape);

/* Takes the spots of a shape. */
void nfi_draw_shape(struct drawing *drawing, const struct clue_shape *shape);

#endif
