/* The subsets of a house's cells that have few candidates between them. */
#ifndef NINEFOLD_LOGIC_INFERENCE_SUBSETS_H
#define NINEFOLD_LOGIC_INFERENCE_SUBSETS_H

#include "logic/finder.h"

/* A house of nine cells has no more subsets than this. In a longer one, the rest are left out. */
enum { MAX_SUBSETS = 512 };

struct subset {
    uint32_t positions, digits;
    int count; /* of the cells */
};

struct subset_list {
    int count;
    struct subset items[MAX_SUBSETS];
};

/* Lists the sets of up to `most_cells` empty cells of a house that have more digits than cells, by
 * at most `most_spare`. Those with one spare digit are the almost locked sets. */
void nfi_list_subsets(struct finder *finder, const uint16_t *cells, int cell_count, int most_cells,
                      int most_spare, struct subset_list *list);

#endif
