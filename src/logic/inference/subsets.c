#include "logic/inference/subsets.h"

struct subset_search {
    uint32_t masks[NF_MAX_SIZE];
    int most_cells, most_spare;
    struct subset_list *list;
    uint64_t tried;
};

/* Adds each of the positions `later` to the subset in turn. */
static void grow(struct subset_search *search, struct subset subset, uint32_t later) {
    FOR_BITS (position, later) {
        struct subset grown = {subset.positions | bit_at(position),
                               subset.digits | search->masks[position], subset.count + 1};
        int digit_count = count_bits(grown.digits), spare = digit_count - grown.count;
        search->tried++;
        if (digit_count > search->most_cells + search->most_spare)
            continue;
        if (spare > 0 && spare <= search->most_spare && search->list->count < MAX_SUBSETS)
            search->list->items[search->list->count++] = grown;
        if (grown.count < search->most_cells)
            grow(search, grown, later & ~all_values(position + 1));
    }
}

void nfi_list_subsets(struct finder *finder, const uint16_t *cells, int cell_count, int most_cells,
                      int most_spare, struct subset_list *list) {
    struct subset_search search = {
        .most_cells = most_cells, .most_spare = most_spare, .list = list};
    uint32_t empty = 0;
    for (int i = 0; i < cell_count; i++) {
        search.masks[i] = finder->board->candidates[cells[i]];
        empty |= search.masks[i] ? bit_at(i) : 0;
    }
    list->count = 0;
    if (was_cut_short(finder))
        return;
    grow(&search, (struct subset){0}, empty);
    finder_spend(finder, 1 + search.tried / 64);
}
