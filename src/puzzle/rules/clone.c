/* Cells that hold the same value: the two shapes of a clone, or the two halves of a palindrome. The
 * constraint lists its cells in pairs. */
#include <string.h>

#include "base/bits.h"
#include "puzzle/constraints/pairs.h"

static bool broken(const struct constraint *line, const uint8_t *grid) {
    for (int i = 0; i < line->count; i += 2) {
        int value = grid[line->cells[i]], other = grid[line->cells[i + 1]];
        if (value && other && value != other)
            return true;
    }
    return false;
}

static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    for (int i = 0; i < line->count; i += 2)
        masks[i + 1] = masks[i] &= masks[i + 1];
    return true;
}

/* The state is the first value of a pair, or 0 between pairs. */
static int step(const struct constraint *line, int state, int position, int value) {
    (void)line;
    return position % 2 == 0 ? value : value == state ? 0 : DEAD_END;
}

/* What differs from one cell of a pair differs from the other. */
static void add_peers(struct constraint_graph *graph, const struct constraint *line) {
    for (int i = 0; i < line->count; i++)
        for (int word = 0; word * 64 < graph->cell_count; word++)
            for (uint64_t rest = graph->peer_bits[line->cells[i]][word]; rest; rest &= rest - 1)
                nfi_add_peers(graph, line->cells[i ^ 1], word * 64 + lowest_bit(rest));
}

const struct constraint_kind nfi_equal_pairs = {
    .add_peers = add_peers, .broken = broken, .narrow = narrow, .step = step};

/* Pairs each cell of the first half with one of the second, from `first` on, going by `stride`. */
static void pair_up(struct constraint *line, struct constraint_room *room, int first, int stride) {
    uint16_t cells[NF_MAX_CELLS];
    memcpy(cells, line->cells, (size_t)line->count * sizeof *cells);
    line->count -= line->count % 2;
    for (int i = 0; i < line->count; i += 2) {
        room->cells[i] = cells[i / 2];
        room->cells[i + 1] = cells[first + i / 2 * stride];
    }
}

static void arrange_clone(const nf_puzzle *shape, struct constraint *line,
                          struct constraint_room *room) {
    (void)shape;
    pair_up(line, room, line->count / 2, 1);
}

static void arrange_palindrome(const nf_puzzle *shape, struct constraint *line,
                               struct constraint_room *room) {
    (void)shape;
    pair_up(line, room, line->count - 1, -1);
}

const struct rule nfi_clone = {
    .name = "clone",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "clone",
    .twin = {"Clone", "outlines with the same #", 0x888888, NO_MARKER},
    .clue = {.name = "clone",
             .field = "clones",
             .rule = "the two shapes of a clone hold the same values in the same places",
             .geometry = NF_GEOMETRY_HALVES},
    .style = {.color = 0xC29A48, .tinted = true, .line_width = 0.05, .texture = DASHES},
    .constraint = &nfi_equal_pairs,
    .arrange = arrange_clone,
};

const struct rule nfi_palindrome = {
    .name = "palindrome",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "palindrome",
    .clue = {.name = "palindrome",
             .field = "palindromes",
             .rule = "the line reads the same from either end",
             .geometry = NF_GEOMETRY_LINE},
    .style = {.color = LIGHT_GREY, .line_width = 0.22},
    .constraint = &nfi_equal_pairs,
    .arrange = arrange_palindrome,
    .making = {.shortest = 4, .longest = 8, .modulus = 1, .reversible = true},
};
