/* The values in an extra region differ. */
#include "base/bits.h"
#include "puzzle/rules/rule.h"

extern const struct rule nfi_extra_region;

static nf_status check_cells(nf_context *context, int size, const struct new_clue *clue) {
    return nfi_check_length(context, clue, size);
}

/* Adds either the regions that count among the full houses, or the others. Techniques expect a
 * cell to be in few full houses, so a region that overlaps an earlier one does not count. */
static void add_regions(struct constraint_graph *graph, bool full) {
    struct clue_range regions = nfi_clues_of(&graph->shape, &nfi_extra_region);
    bool taken[NF_MAX_CELLS] = {false};
    int room = MAX_FULL_HOUSES - (5 * graph->size + 2); /* beside those of every other rule */
    for (int i = 0; i < regions.count; i++) {
        const uint16_t *cells = cells_of_clue(&graph->shape, &regions.first[i]);
        int count = regions.first[i].count;
        bool counts = count == graph->size && room > 0;
        for (int j = 0; j < count; j++)
            counts &= !taken[cells[j]];
        for (int j = 0; j < count && counts; j++)
            taken[cells[j]] = true;
        room -= counts;
        if (counts == full)
            nfi_add_numbered_house(graph, (nf_house){NF_HOUSE_EXTRA_REGION, i}, cells, count);
    }
}

static void add_full_houses(struct constraint_graph *graph) {
    add_regions(graph, true);
}

static void add_constraints(struct constraint_graph *graph) {
    add_regions(graph, false);
}

/* A region takes cells until a value repeats. */
static int from_solution(const uint8_t *values, int count, int size, int *value) {
    (void)size, (void)value;
    int taken = 0;
    for (uint32_t seen = 0; taken < count && !(seen & value_bit(values[taken])); taken++)
        seen |= value_bit(values[taken]);
    return taken;
}

const struct rule nfi_extra_region = {
    .name = "extra-region",
    .title = "extra region",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "extraregion",
    .clue = {.name = "extra-region",
             .field = "extra-regions",
             .rule = "the values in a shaded region differ",
             .geometry = NF_GEOMETRY_REGION},
    .style = {.color = DARK_GREY, .tinted = true, .line_width = 0.03},
    .check_cells = check_cells,
    .from_solution = from_solution,
    .add_full_houses = add_full_houses,
    .add_constraints = add_constraints,
};
