#include "plain_chains.h"

#include <string.h>

#include "logic/cell_set.h"
#include "puzzle/rules/rule.h"

enum { MOST_LENGTH = 24, MOST_NODES = 8000, MOST_LINKS = 100000, MOST_SETS = 8000 };

/* ---- Cells ---------------------------------------------------------------------------------- */

static int count_cells(struct cell_set cells) {
    return count_bits(cells.low) + count_bits(cells.high);
}

static bool is_within(struct cell_set part, struct cell_set whole) {
    return !any_cell(cells_without(part, whole));
}

static struct cell_set cells_at(const struct house *house, uint32_t positions) {
    struct cell_set cells = {0, 0};
    FOR_BITS (i, positions & all_values(house->count))
        cells = cells_in_either(cells, only_cell(house->cells[i]));
    return cells;
}

static struct cell_set places_of(const uint32_t *candidates, struct cell_set among, int digit) {
    FOR_CELLS(cell, among)
    if (!(candidates[cell] & bit_at(digit)))
        among = cells_without(among, only_cell(cell));
    return among;
}

static uint32_t digits_of(const struct position *position, struct cell_set cells) {
    uint32_t digits = 0;
    FOR_CELLS(cell, cells)
    digits |= position->candidates[cell];
    return digits;
}

static struct cell_set seeing(const struct position *position, struct cell_set cells) {
    struct cell_set all = cells_before(position->graph->cell_count);
    FOR_CELLS(cell, cells) {
        const uint64_t *peers = position->graph->peer_bits[cell];
        all = cells_in_both(all, (struct cell_set){peers[0], peers[1]});
    }
    return all;
}

static void remove_from(const struct position *position, struct cell_set cells, uint32_t digits,
                        uint32_t *removed) {
    FOR_CELLS(cell, cells)
    removed[cell] |= position->candidates[cell] & digits;
}

/* Removes a digit from the cells that see all its places among some cells. */
static void remove_seen(const struct position *position, struct cell_set cells, int digit,
                        uint32_t *removed) {
    remove_from(position, seeing(position, places_of(position->candidates, cells, digit)),
                bit_at(digit), removed);
}

static uint32_t empty_positions(const struct position *position, const struct house *house) {
    uint32_t empty = 0;
    for (int i = 0; i < house->count; i++)
        empty |= position->values[house->cells[i]] ? 0 : bit_at(i);
    return empty;
}

/* Narrows the masks of all cells by one constraint, and returns false if it cannot be met. */
static bool narrow(struct constraint constraint, uint32_t *all, uint32_t *needed) {
    uint32_t masks[81];
    for (int i = 0; i < constraint.count; i++)
        masks[i] = all[constraint.cells[i]];
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    bool fits = constraint.kind->narrow(&constraint, masks, needed);
    for (int i = 0; fits && i < constraint.count; i++)
        fits = (all[constraint.cells[i]] &= masks[i]) != 0;
    return fits;
}

static void assume(const struct position *position, int cell, int digit, uint32_t *masks) {
    for (int i = 0; i < position->graph->cell_count; i++)
        masks[i] = position->candidates[i] | value_bit(position->values[i]);
    masks[cell] = bit_at(digit);
}

/* ---- Almost locked sets --------------------------------------------------------------------- */

static struct almost_locked {
    struct cell_set cells, places[9], seen[9];
    uint32_t digits;
} sets[MOST_SETS];

static int list_sets(const struct position *position) {
    int count = 0;
    for (int h = 0; h < position->graph->house_count; h++) {
        const struct house *house = &position->graph->houses[h];
        uint32_t empty = empty_positions(position, house);
        for (uint32_t chosen = empty; chosen; chosen = (chosen - 1) & empty) {
            struct almost_locked set = {.cells = cells_at(house, chosen)};
            set.digits = digits_of(position, set.cells);
            if (count_bits(set.digits) != count_bits(chosen) + 1 ||
                (house->count < 3 && several_bits(chosen)))
                continue;
            FOR_BITS (digit, set.digits) {
                set.places[digit] = places_of(position->candidates, set.cells, digit);
                set.seen[digit] = seeing(position, set.places[digit]);
            }
            assert(count < MOST_SETS);
            sets[count++] = set;
        }
    }
    return count;
}

void plain_als_xz(const struct position *position, uint32_t *removed) {
    int count = list_sets(position);
    for (const struct almost_locked *a = sets; a < sets + count; a++)
        for (const struct almost_locked *b = sets; b < sets + count; b++) {
            uint32_t restricted = 0;
            FOR_BITS (x, a->digits & b->digits)
                restricted |= is_within(a->places[x], b->seen[x]) ? bit_at(x) : 0;
            FOR_BITS (z, a->digits) {
                uint32_t others = restricted & ~bit_at(z);
                if (others && (b->digits & bit_at(z)))
                    remove_from(position, cells_in_both(a->seen[z], b->seen[z]), bit_at(z),
                                removed);
                if (several_bits(others))
                    remove_from(position, a->seen[z], bit_at(z), removed);
            }
        }
}

void plain_death_blossom(const struct position *position, uint32_t *removed) {
    int count = list_sets(position);
    for (int stem = 0; stem < position->graph->cell_count; stem++) {
        uint32_t digits = position->candidates[stem];
        FOR_BITS (z, several_bits(digits) ? all_values(position->graph->size) & ~digits : 0) {
            struct cell_set targets = cells_before(position->graph->cell_count);
            FOR_BITS (digit, digits) {
                struct cell_set seen = {0, 0};
                for (int i = 0; i < count; i++)
                    if (has_cell(sets[i].seen[digit], stem))
                        seen = cells_in_either(seen, sets[i].seen[z]);
                targets = cells_in_both(targets, seen);
            }
            remove_from(position, targets, bit_at(z), removed);
        }
    }
}

static void try_four(const struct position *position, struct cell_set cells, uint32_t *removed) {
    uint32_t digits = digits_of(position, cells), repeatable = 0;
    bool all_peers = true;
    FOR_CELLS(a, cells)
    FOR_CELLS(b, cells)
    if (a != b && !are_peers(position->graph, a, b)) {
        repeatable |= position->candidates[a] & position->candidates[b];
        all_peers = false;
    }
    bool is_classic = position->graph->size == 9 && !position->graph->shape.rules;
    FOR_BITS (z, count_bits(digits) == 4 && !(all_peers && is_classic) ? digits : 0)
        if (!(repeatable & ~bit_at(z)))
            remove_seen(position, cells, z, removed);
}

static void choose_four(const struct position *position, struct cell_set cells, int from,
                        uint32_t *removed) {
    if (count_bits(digits_of(position, cells)) > 4)
        return;
    if (count_cells(cells) == 4)
        try_four(position, cells, removed);
    else
        for (int cell = from; cell < position->graph->cell_count; cell++)
            if (several_bits(position->candidates[cell]))
                choose_four(position, cells_in_either(cells, only_cell(cell)), cell + 1, removed);
}

void plain_wxyz_wing(const struct position *position, uint32_t *removed) {
    choose_four(position, (struct cell_set){0, 0}, 0, removed);
}

/* Tries every wing in the second house, given the core and the wing in the first. */
static void try_wings(const struct position *position, const struct house *first,
                      const struct house *second, struct cell_set core, struct cell_set wing,
                      uint32_t *removed) {
    uint32_t in_core = digits_of(position, core), in_wing = digits_of(position, wing);
    uint32_t empty = empty_positions(position, second);
    if (count_cells(wing) > 5 || count_cells(wing) <= count_bits(in_wing & ~in_core))
        return;
    for (uint32_t chosen = empty; chosen; chosen = (chosen - 1) & empty) {
        struct cell_set other = cells_at(second, chosen);
        uint32_t in_other = digits_of(position, other);
        int extras = count_bits(in_other & ~in_core);
        if (any_cell(cells_in_both(other, core)) || (in_wing & in_other & in_core) ||
            count_cells(other) > 5 || count_cells(other) <= extras ||
            count_cells(core) + count_cells(wing) + count_cells(other) !=
                count_bits(in_core | in_wing) + extras)
            continue;
        remove_from(position, cells_without(cells_at(first, ~0U), cells_in_either(core, wing)),
                    in_wing | (in_core & ~in_other), removed);
    }
}

void plain_sue_de_coq(const struct position *position, uint32_t *removed) {
    const struct house *houses = position->graph->houses;
    const struct house *end = houses + position->graph->full_house_count;
    for (const struct house *a = houses; a < end; a++)
        for (const struct house *b = houses; b < end; b++) {
            uint32_t empty = empty_positions(position, a), shared = 0;
            FOR_BITS (i, a == b ? 0 : empty)
                shared |= has_cell(cells_at(b, ~0U), a->cells[i]) ? bit_at(i) : 0;
            for (uint32_t core = shared; core; core = (core - 1) & shared) {
                uint32_t rest = several_bits(core) && count_bits(core) <= 3 ? empty & ~core : 0;
                for (uint32_t wing = rest; wing; wing = (wing - 1) & rest)
                    try_wings(position, a, b, cells_at(a, core), cells_at(a, wing), removed);
            }
        }
}

/* ---- Alternating chains --------------------------------------------------------------------- */

static struct {
    int node_count, link_count;
    struct plain_node {
        struct cell_set cells, seen;
        int digit, cell; /* the cell is -1 in a group */
    } nodes[MOST_NODES];
    int links[MOST_LINKS][3];   /* two nodes, and the number of their set or -1 */
    uint32_t rivals[81][9][81]; /* of each candidate, other than by sight */
} all_links;

static int node_of(const struct position *position, struct cell_set cells, int digit) {
    for (int i = 0; i < all_links.node_count; i++)
        if (all_links.nodes[i].digit == digit &&
            !memcmp(&all_links.nodes[i].cells, &cells, sizeof cells))
            return i;
    assert(all_links.node_count < MOST_NODES);
    struct cell_set rest = cells;
    all_links.nodes[all_links.node_count] = (struct plain_node){
        cells, seeing(position, cells), digit, several_cells(cells) ? -1 : take_cell(&rest)};
    return all_links.node_count++;
}

static void add_link(int a, int b, int set) {
    assert(all_links.link_count < MOST_LINKS);
    all_links.links[all_links.link_count][0] = a;
    all_links.links[all_links.link_count][1] = b;
    all_links.links[all_links.link_count++][2] = set;
}

/* Each place, or each group where two houses cross, is linked to the rest of the places. */
static void add_house_links(const struct position *position, unsigned links, int house, int digit) {
    const struct constraint_graph *graph = position->graph;
    struct cell_set all = cells_at(&graph->houses[house], ~0U);
    struct cell_set places = places_of(position->candidates, all, digit);
    for (int other = 0; other < graph->full_house_count; other++) {
        struct cell_set part = cells_in_both(places, cells_at(&graph->houses[other], ~0U));
        struct cell_set rest = cells_without(places, part);
        if (!any_cell(part) || !any_cell(rest) ||
            (three_cells(places) && !((links & GROUPS) && several_cells(part))))
            continue;
        add_link(node_of(position, part, digit), node_of(position, rest, digit), -1);
        add_link(node_of(position, rest, digit), node_of(position, part, digit), -1);
    }
}

static void add_rivals(const struct position *position, int cell, int digit) {
    all_links.rivals[cell][digit][cell] |= ~bit_at(digit);
    for (int i = 0; i < position->graph->constraint_count; i++) {
        const struct constraint *constraint = &position->graph->constraints[i];
        uint32_t masks[81], needed = 0;
        bool has_it = false;
        for (int j = 0; j < constraint->count; j++)
            has_it |= constraint->cells[j] == cell;
        assume(position, cell, digit, masks);
        if (!has_it || !narrow(*constraint, masks, &needed))
            continue;
        for (int other = 0; other < position->graph->cell_count; other++)
            FOR_BITS (gone, position->candidates[other] & ~masks[other]) {
                all_links.rivals[cell][digit][other] |= bit_at(gone);
                all_links.rivals[other][gone][cell] |= bit_at(digit);
            }
    }
}

static void list_links(const struct position *position, unsigned links) {
    all_links.node_count = all_links.link_count = 0;
    memset(all_links.rivals, 0, sizeof all_links.rivals);
    for (int i = 0, count = links & CELLS ? list_sets(position) : 0; i < count; i++) {
        int nodes[9];
        uint32_t digits = (links & SETS) || !several_cells(sets[i].cells) ? sets[i].digits : 0;
        FOR_BITS (x, digits)
            nodes[x] = node_of(position, sets[i].places[x], x);
        FOR_BITS (x, digits)
            FOR_BITS (y, digits & ~bit_at(x))
                add_link(nodes[x], nodes[y], i);
    }
    for (int house = 0; (links & PAIRS) && house < position->graph->full_house_count; house++)
        for (int digit = 0; digit < position->graph->size; digit++)
            add_house_links(position, links, house, digit);
    for (int cell = 0; (links & CELL_AND_CLUE_RIVALS) && cell < position->graph->cell_count; cell++)
        FOR_BITS (digit, position->candidates[cell])
            add_rivals(position, cell, digit);
}

static bool are_rivals(const struct plain_node *a, const struct plain_node *b) {
    return (a->digit == b->digit && is_within(a->cells, b->seen)) ||
           (a->cell >= 0 && b->cell >= 0 &&
            (all_links.rivals[a->cell][a->digit][b->cell] & bit_at(b->digit)));
}

/* In each round, a link that made each node true, and a node that made each false. */
static int on_by[MOST_LENGTH + 1][MOST_NODES], off_by[MOST_LENGTH + 1][MOST_NODES];

/* Whether the way that was found to a node passes no node or set twice. */
static bool is_proper(int node, int length) {
    const int *links[MOST_LENGTH];
    for (int i = length; i-- > 0; node = off_by[i][links[i][0]]) {
        links[i] = all_links.links[on_by[i + 1][node]];
        for (int j = i + 1; j < length; j++) {
            const int *a = links[i], *b = links[j];
            if (a[0] == b[0] || a[0] == b[1] || a[1] == b[0] || a[1] == b[1] ||
                (a[2] >= 0 && b[2] >= 0 && is_within(sets[a[2]].cells, sets[b[2]].cells) &&
                 is_within(sets[b[2]].cells, sets[a[2]].cells)))
                return false;
        }
    }
    return true;
}

/* The length of the shortest way from a node to its denial, or 0. It is negative if the way that
 * was found is no proper chain. */
static int shortest_against(int target, int shortest, int longest) {
    static bool off[MOST_NODES], on[MOST_NODES], was_on[MOST_NODES];
    size_t count = (size_t)all_links.node_count;
    memset(was_on, 0, count);
    for (int i = 0; i < all_links.node_count; i++)
        off[i] = are_rivals(&all_links.nodes[target], &all_links.nodes[i]);
    for (int length = 1; length <= longest && memchr(off, true, count); length++) {
        memset(on, 0, count);
        for (int i = 0; i < all_links.link_count; i++)
            if (off[all_links.links[i][0]]) {
                on[all_links.links[i][1]] = true;
                on_by[length][all_links.links[i][1]] = i;
            }
        memset(off, 0, count);
        for (int i = 0; i < all_links.node_count; i++) {
            if (!on[i] || was_on[i])
                continue;
            was_on[i] = length >= shortest;
            if (length >= shortest && are_rivals(&all_links.nodes[i], &all_links.nodes[target]))
                return is_proper(i, length) ? length : -length;
            for (int j = 0; j < all_links.node_count; j++)
                if (are_rivals(&all_links.nodes[i], &all_links.nodes[j])) {
                    off[j] = true;
                    off_by[length][j] = i;
                }
        }
    }
    return 0;
}

void plain_chains(const struct position *position, unsigned links, int shortest, int longest,
                  uint32_t *removed, int lengths[81][9]) {
    list_links(position, links);
    for (int cell = 0; cell < position->graph->cell_count; cell++)
        FOR_BITS (digit, position->candidates[cell]) {
            int length =
                shortest_against(node_of(position, only_cell(cell), digit), shortest, longest);
            removed[cell] |= length ? bit_at(digit) : 0;
            lengths[cell][digit] = length > 0 ? length : 0;
        }
}

/* ---- Forcing chains ------------------------------------------------------------------------- */

/* Acts on a digit that one of some cells must hold. Returns false if none can. */
static bool need_digit(const struct position *position, struct cell_set cells, int digit,
                       int most_places, uint32_t *masks) {
    struct cell_set places = places_of(masks, cells, digit);
    if (!any_cell(places))
        return false;
    if (count_cells(places) <= most_places)
        FOR_CELLS(cell, seeing(position, places))
    masks[cell] &= ~bit_at(digit);
    if (!several_cells(places))
        masks[take_cell(&places)] = bit_at(digit);
    return true;
}

static bool propagate_once(const struct position *position, uint32_t *masks) {
    const struct constraint_graph *graph = position->graph;
    for (int house = 0; house < graph->full_house_count; house++)
        for (int digit = 0; digit < graph->size; digit++)
            if (!need_digit(position, cells_at(&graph->houses[house], ~0U), digit, 5, masks))
                return false;
    for (int cell = 0; cell < graph->cell_count; cell++)
        if (masks[cell] && !several_bits(masks[cell]))
            need_digit(position, only_cell(cell), lowest_bit(masks[cell]), 1, masks);
    for (int i = 0; i <= graph->constraint_count; i++) {
        uint32_t needed = 0;
        for (int cell = 0; cell < graph->cell_count; cell++)
            if (!masks[cell])
                return false;
        if (i < graph->constraint_count && !narrow(graph->constraints[i], masks, &needed))
            return false;
        FOR_BITS (digit, needed) {
            struct house house = {.count = graph->constraints[i].count,
                                  .cells = graph->constraints[i].cells};
            if (!need_digit(position, cells_at(&house, ~0U), digit, 81, masks))
                return false;
        }
    }
    return true;
}

void plain_forcing(const struct position *position, uint32_t *removed) {
    for (int cell = 0; cell < position->graph->cell_count; cell++)
        FOR_BITS (digit, position->candidates[cell]) {
            uint32_t masks[81] = {0}, before[81];
            bool holds;
            assume(position, cell, digit, masks);
            do {
                memcpy(before, masks, sizeof masks);
                holds = propagate_once(position, masks);
            } while (holds && memcmp(before, masks, sizeof masks) != 0);
            removed[cell] |= holds ? 0 : bit_at(digit);
        }
}
