/* Regions of any shape take the place of boxes. Their houses are added with the rows and columns,
 * by way of region_of(). */
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

/* A constraint on more leftover cells than this seldom rules anything out. */
enum { MOST_LEFTOVERS = 12 };

static nf_status check_regions(nf_context *context, int size, const uint8_t *regions, bool loose) {
    int areas[NF_MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        if (regions[cell] == NF_NO_REGION)
            continue;
        if (regions[cell] >= size)
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "r%dc%d is in region %d, but a %dx%d grid has %d regions",
                            cell / size + 1, cell % size + 1, regions[cell] + 1, size, size, size);
        areas[regions[cell]]++;
    }
    for (int cell = 0; cell < size * size; cell++)
        if (regions[cell] != NF_NO_REGION &&
            (loose ? areas[regions[cell]] > size : areas[regions[cell]] != size))
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "the region at r%dc%d has the wrong size: %d cells, not %d",
                            cell / size + 1, cell % size + 1, areas[regions[cell]], size);
    return NF_OK;
}

nf_status nf_puzzle_set_regions(nf_context *context, nf_puzzle *puzzle, const uint8_t *regions,
                                size_t count) {
    REQUIRE(context, puzzle);
    if (!regions) {
        puzzle->rules &= ~(uint32_t)NF_RULE_JIGSAW;
        return NF_OK;
    }
    TRY(nfi_check_count(context, puzzle, count, "regions"));
    bool loose = memchr(regions, NF_NO_REGION, count) != NULL;
    TRY(check_regions(context, puzzle->size, regions, loose));
    puzzle->has_loose_cells = loose;
    memmove(puzzle->regions, regions, count);
    puzzle->rules |= NF_RULE_JIGSAW;
    return NF_OK;
}

const uint8_t *nf_puzzle_regions(const nf_puzzle *puzzle) {
    return puzzle && puzzle->rules & NF_RULE_JIGSAW ? puzzle->regions : NULL;
}

/* Each value appears as often on one side as on the other. */
static bool narrow_leftovers(const struct constraint *leftovers, uint32_t *masks,
                             uint32_t *needed) {
    (void)needed;
    uint32_t sides[2] = {0}, placed[2] = {0}, twice[2] = {0};
    for (int i = 0; i < leftovers->count; i++) {
        int side = i >= leftovers->left;
        twice[side] |= sides[side] & masks[i];
        sides[side] |= masks[i];
        placed[side] |= several_bits(masks[i]) ? 0 : masks[i];
    }
    for (int i = 0; i < leftovers->count; i++) {
        int side = i >= leftovers->left;
        uint32_t only_here = masks[i] & placed[!side] & ~twice[side];
        masks[i] = only_here ? only_here : masks[i] & sides[!side];
    }
    return true;
}

static const struct constraint_kind LEFTOVERS = {.narrow = narrow_leftovers};

/* The law of leftovers: take some lines, and as many regions that lie mostly within them. The
 * cells that only the lines have hold the same values as those that only the regions have. */
static void add_leftovers(struct constraint_graph *graph, const struct house *lines,
                          int line_count) {
    int size = graph->size, within[NF_MAX_SIZE] = {0};
    bool in_lines[NF_MAX_CELLS] = {false};
    for (int i = 0; i < line_count * size; i++) {
        int cell = lines[i / size].cells[i % size];
        in_lines[cell] = true;
        within[graph->shape.regions[cell]]++;
    }
    uint32_t taken = 0;
    for (int most = size; most > 0; most--)
        for (int region = 0; region < size; region++)
            if (within[region] == most && count_bits(taken) < line_count)
                taken |= UINT32_C(1) << region;

    uint16_t cells[NF_MAX_CELLS];
    int count = 0;
    for (int side = 0; side < 2; side++)
        for (int cell = 0; cell < graph->cell_count; cell++)
            if (in_lines[cell] != side && (int)(taken >> graph->shape.regions[cell] & 1) == side)
                cells[count++] = (uint16_t)cell;
    if (count > 0 && count <= MOST_LEFTOVERS)
        nfi_add_constraint(
            graph, (struct constraint){
                       .kind = &LEFTOVERS, .count = count, .left = count / 2, .cells = cells});
}

/* Regions that leave cells out are further houses, since the rows have taken their place. */
static void add_loose_regions(struct constraint_graph *graph) {
    for (int region = 0; region < graph->size && graph->shape.has_loose_cells; region++) {
        uint16_t cells[NF_MAX_SIZE];
        int count = 0;
        for (int cell = 0; cell < graph->cell_count; cell++)
            if (graph->shape.regions[cell] == region)
                cells[count++] = (uint16_t)cell;
        if (count)
            nfi_add_numbered_house(graph, (nf_house){NF_HOUSE_REGION, region}, cells, count);
    }
}

static void add_implied(struct constraint_graph *graph) {
    for (int count = 2; count < graph->size - 1 && !graph->shape.has_loose_cells; count++) {
        add_leftovers(graph, &graph->houses[0], count);
        add_leftovers(graph, &graph->houses[graph->size], count);
    }
}

const struct rule nfi_jigsaw = {
    .name = "jigsaw",
    .bit = NF_RULE_JIGSAW,
    .sentence = "outlined regions take the place of boxes",
    .add_constraints = add_loose_regions,
    .add_implied = add_implied,
};
