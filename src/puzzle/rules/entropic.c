/* Any three successive cells of these lines are in three different bands of values. So the bands
 * repeat every three cells, in one of six orders. A loop lists its first cell again at the end,
 * which is enough to make the order carry on round it. */
#include "base/bits.h"
#include "puzzle/rules/rule.h"

enum { BANDS = 3 };

/* The constraint's value says what the bands are. */
enum { BY_SIZE, BY_REMAINDER };

static void use_remainders(const nf_puzzle *shape, struct constraint *line,
                           struct constraint_room *room) {
    (void)shape, (void)room;
    line->value = BY_REMAINDER;
}

static int band_of(const struct constraint *line, int value) {
    int outer = (line->size + 1) / BANDS;
    return line->value == BY_REMAINDER ? value % BANDS
                                       : (value > outer) + (value > line->size - outer);
}

static bool broken(const struct constraint *line, const uint8_t *grid) {
    for (int i = 1; i < line->count; i++) {
        for (int j = i - 1; j >= 0 && j > i - BANDS; j--) {
            int value = grid[line->cells[i]], other = grid[line->cells[j]];
            if (value && other && band_of(line, value) == band_of(line, other))
                return true;
        }
    }
    return false;
}

static void list_bands(struct constraint *line) {
    for (int value = 1; value <= line->size; value++)
        line->prepared[band_of(line, value)] |= value_bit(value);
}

static bool narrow(const struct constraint *line, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    static const uint8_t ORDERS[][BANDS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                            {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    uint32_t kept[BANDS] = {0};
    for (size_t order = 0; order < LENGTH(ORDERS); order++) {
        int fitting = 0;
        while (fitting < line->count &&
               masks[fitting] & line->prepared[ORDERS[order][fitting % BANDS]])
            fitting++;
        for (int i = 0; i < BANDS && fitting == line->count; i++)
            kept[i] |= line->prepared[ORDERS[order][i]];
    }
    for (int i = 0; i < line->count; i++)
        masks[i] &= kept[i % BANDS];
    return kept[0] != 0;
}

/* The state has the last two bands, counted from 1, in two bits each. */
static int step(const struct constraint *line, int state, int position, int value) {
    (void)position;
    int band = band_of(line, value) + 1;
    return band == state % 4 || band == state / 4 ? DEAD_END : state % 4 * 4 + band;
}

static void add_peers(struct constraint_graph *graph, const struct constraint *line) {
    for (int i = 0; i < line->count; i++)
        for (int j = 0; j < i; j++)
            if ((i - j) % BANDS)
                nfi_add_peers(graph, line->cells[i], line->cells[j]);
}

static const struct constraint_kind BANDED = {.add_peers = add_peers,
                                              .broken = broken,
                                              .prepare = list_bands,
                                              .narrow = narrow,
                                              .step = step};

const struct rule nfi_entropic = {
    .name = "entropic",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "entropicline",
    .twin = {"Entropic Line", "peach line", 0xFFBE94, NO_MARKER},
    .clue = {.name = "entropic-line",
             .field = "entropic-lines",
             .rule =
                 "any three cells in a row along the line hold a low, a middle and a high value",
             .geometry = NF_GEOMETRY_LINE},
    .rule_on_9x9 = "any three cells in a row along the line hold one of 1 to 3, one of 4 to 6 and "
                   "one of 7 to 9",
    .style = {.color = 0xFFCFAE, .line_width = 0.22, .texture = DOTS},
    .constraint = &BANDED,
    .making = {.shortest = 4, .longest = 9, .reversible = true},
};

const struct rule nfi_modular = {
    .name = "modular",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "modularline",
    .twin = {"Modular Line", "teal line", 0x33AAA0, NO_MARKER},
    .clue =
        {.name = "modular-line",
         .field = "modular-lines",
         .rule =
             "any three cells in a row along the line leave different remainders when divided by 3",
         .geometry = NF_GEOMETRY_LINE},
    .style = {.color = 0x84DBCF, .line_width = 0.22, .texture = DASHES},
    .constraint = &BANDED,
    .arrange = use_remainders,
    .making = {.shortest = 4, .longest = 9, .modulus = BANDS, .reversible = true},
};
