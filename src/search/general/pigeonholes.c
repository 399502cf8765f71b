#include "search/general/pigeonholes.h"

#include <string.h>

#include "base/bits.h"
#include "search/matching.h"

/* Finds subsets, by matching a house's cells with its values. */
static bool match_house(const struct search_model *model, const uint32_t *sets, int house,
                        uint32_t *kept) {
    uint32_t masks[NF_MAX_SIZE];
    for (int i = 0; i < model->size; i++)
        masks[i] = sets[cell_of(model->members[house][i])] & ~CLOSED;
    if (!nfi_match(masks, model->size))
        return false;
    for (int i = 0; i < model->size; i++)
        kept[cell_of(model->members[house][i])] &= masks[i];
    return true;
}

static int index_in(const struct search_model *model, int family, int cell) {
    return model->origins[model->memberships[cell][family].first_set].list - family * model->size;
}

/* Finds fish: a value's places must match the rows one to one with the columns, and likewise the
 * columns with the boxes, and the boxes with the rows. */
static bool match_families(const struct search_model *model, const uint32_t *sets, uint32_t bit,
                           int family, uint32_t *kept) {
    uint32_t masks[NF_MAX_SIZE] = {0};
    int other = (family + 1) % FAMILIES;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (sets[cell] & bit)
            masks[index_in(model, family, cell)] |= UINT32_C(1) << index_in(model, other, cell);
    if (!nfi_match(masks, model->size))
        return false;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (!(masks[index_in(model, family, cell)] >> index_in(model, other, cell) & 1))
            kept[cell] &= ~bit;
    return true;
}

bool nfi_count_pigeonholes(struct propagator *propagator) {
    const struct search_model *model = propagator->model;
    const uint32_t *sets = propagator->node.sets;
    uint32_t kept[NF_MAX_CELLS];
    memcpy(kept, sets, (size_t)model->cell_count * sizeof *kept);
    for (int house = 0; house < model->house_count; house++)
        if (!match_house(model, sets, house, kept))
            return false;
    for (int i = 0; i < FAMILIES * model->size; i++)
        if (!match_families(model, sets, UINT32_C(1) << i / FAMILIES, i % FAMILIES, kept))
            return false;
    for (int cell = 0; cell < model->cell_count; cell++)
        for (uint32_t gone = sets[cell] & ~kept[cell] & ~CLOSED; gone; gone &= gone - 1)
            nfi_node_remove(propagator, candidate_at(cell, lowest_bit(gone)));
    return true;
}
