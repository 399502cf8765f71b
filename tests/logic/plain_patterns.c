#include "plain_patterns.h"

#include "logic/cell_set.h"
#include "puzzle/rules/rule.h"

/* In this file a digit is a mask with one bit. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the loops declare their first argument */
#define EACH_CELL(cell) for (int cell = 0; cell < grid->graph->cell_count; cell++)
#define EACH_PLACE(cell, digit)                                                                    \
    EACH_CELL (cell)                                                                               \
        if (grid->candidates[cell] & (digit))
#define EACH_DIGIT(digit, digits)                                                                  \
    for (uint32_t digit = 1; digit <= (digits); digit <<= 1)                                       \
        if (digit & (digits))
/* NOLINTEND(bugprone-macro-parentheses) */

static int row_of(const struct plain_grid *grid, int cell) {
    return cell / grid->graph->size;
}

static int column_of(const struct plain_grid *grid, int cell) {
    return cell % grid->graph->size;
}

static bool sees(const struct plain_grid *grid, int a, int b) {
    return are_peers(grid->graph, a, b);
}

static bool in_house(const struct house *house, int cell) {
    for (int i = 0; i < house->count; i++)
        if (house->cells[i] == cell)
            return true;
    return false;
}

/* A cell's row, column or box, for 0, 1 or 2. */
static const struct house *house_of(const struct plain_grid *grid, int cell, int which) {
    return &grid->graph->houses[grid->graph->cell_houses[cell][which]];
}

static bool in_one_full_house(const struct plain_grid *grid, int a, int b) {
    for (int i = 0; i < grid->graph->cell_house_count[a]; i++)
        if (grid->graph->cell_houses[a][i] < grid->graph->full_house_count &&
            in_house(house_of(grid, a, i), b))
            return true;
    return false;
}

static uint32_t digits_of(const struct plain_grid *grid, int cell) {
    return grid->candidates[cell] | value_bit(grid->values[cell]);
}

static int list_places(const struct plain_grid *grid, const struct house *house, uint32_t digit,
                       int *places) {
    int count = 0;
    for (int i = 0; i < house->count; i++)
        if (grid->candidates[house->cells[i]] & digit)
            places[count++] = house->cells[i];
    return count;
}

bool plain_conjugates(const struct plain_grid *grid, const struct house *house, int a, int b,
                      uint32_t digit) {
    int places[NF_MAX_SIZE];
    return list_places(grid, house, digit, places) == 2 &&
           ((places[0] == a && places[1] == b) || (places[0] == b && places[1] == a));
}

static void remove_if_seeing(struct plain_grid *grid, const int *cells, int count,
                             uint32_t digits) {
    EACH_PLACE (target, digits) {
        int seen = 0;
        for (int i = 0; i < count; i++)
            seen += sees(grid, target, cells[i]);
        grid->removed[target] |= seen == count ? grid->candidates[target] & digits : 0;
    }
}

/* ---- Patterns of one digit ------------------------------------------------------------------ */

struct strong_link {
    const struct house *house;
    int near, far;
};

/* Each comes twice, once from each end. */
static int list_links(const struct plain_grid *grid, uint32_t digit, struct strong_link *links) {
    int count = 0, places[NF_MAX_SIZE];
    for (int i = 0; i < grid->graph->full_house_count; i++)
        if (list_places(grid, &grid->graph->houses[i], digit, places) == 2)
            for (int end = 0; end < 2; end++)
                links[count++] =
                    (struct strong_link){&grid->graph->houses[i], places[end], places[!end]};
    return count;
}

static bool has_shape(const struct plain_grid *grid, nf_technique technique, struct strong_link a,
                      struct strong_link b) {
    if (technique == NF_TECHNIQUE_TWO_STRING_KITE)
        return a.house->kind == NF_HOUSE_ROW && b.house->kind == NF_HOUSE_COLUMN &&
               house_of(grid, a.near, 2) == house_of(grid, b.near, 2);
    if (technique == NF_TECHNIQUE_TURBOT_FISH)
        return true;
    int across = a.house->kind == NF_HOUSE_ROW;
    return a.house->kind == b.house->kind && (across || a.house->kind == NF_HOUSE_COLUMN) &&
           house_of(grid, a.near, across) == house_of(grid, b.near, across) &&
           house_of(grid, a.far, across) != house_of(grid, b.far, across);
}

static void turbot_fish(struct plain_grid *grid, uint32_t digit, nf_technique technique) {
    struct strong_link links[2 * MAX_FULL_HOUSES];
    int count = list_links(grid, digit, links);
    for (struct strong_link *a = links; a < links + count; a++)
        for (struct strong_link *b = links; b < links + count; b++)
            if (sees(grid, a->near, b->near) && a->far != b->far && a->far != b->near &&
                a->near != b->far && has_shape(grid, technique, *a, *b))
                remove_if_seeing(grid, (int[]){a->far, b->far}, 2, digit);
}

/* Whether the box's places lie in the two lines, with some in the first and some outside it. */
static bool is_cross(const struct plain_grid *grid, const struct house *box, uint32_t digit,
                     const struct house *line, const struct house *other_line) {
    int places[NF_MAX_SIZE], count = list_places(grid, box, digit, places), in_line = 0;
    for (int i = 0; i < count; i++)
        if (in_house(line, places[i]))
            in_line++;
        else if (!in_house(other_line, places[i]))
            return false;
    return in_line && in_line < count;
}

static void empty_rectangles(struct plain_grid *grid, uint32_t digit) {
    struct strong_link links[2 * MAX_FULL_HOUSES];
    int count = list_links(grid, digit, links);
    for (struct strong_link *link = links; link < links + count; link++)
        EACH_PLACE (target, digit)
            for (int i = 2 * grid->graph->size;
                 i < grid->graph->full_house_count && sees(grid, target, link->far); i++) {
                const struct house *box = &grid->graph->houses[i];
                for (int way = 0; way < 2 && box->kind != NF_HOUSE_DIAGONAL &&
                                  box->kind != NF_HOUSE_DISJOINT_GROUP;
                     way++)
                    if (house_of(grid, link->near, way) != link->house &&
                        is_cross(grid, box, digit, house_of(grid, link->near, way),
                                 house_of(grid, target, !way)) &&
                        !in_house(box, link->near) && !in_house(box, link->far) &&
                        !in_house(box, target))
                        grid->removed[target] |= digit;
            }
}

/* The cell at a position of a row, or else of a column. */
static int cell_in(const struct plain_grid *grid, bool rows, int line, int position) {
    return rows ? line * grid->graph->size + position : position * grid->graph->size + line;
}

/* A digit's places in each row, or else each column, and those of them that each cell sees. */
struct lines {
    bool rows;
    uint32_t digit, places[CLASSIC_SIZE], seen[CLASSIC_CELLS][CLASSIC_SIZE];
};

/* The fish counts only if it is not a smaller pattern for at least one of its targets: every base,
 * and every cover but the target's, must have a place that the target does not see. */
static void try_fish(struct plain_grid *grid, const struct lines *lines, uint32_t bases,
                     uint32_t covers) {
    int targets[CLASSIC_CELLS], count = 0;
    bool counts = false;
    FOR_BITS (line, all_values(grid->graph->size) & ~bases)
        FOR_BITS (position, covers & lines->places[line]) {
            int target = cell_in(grid, lines->rows, line, position);
            uint32_t unseen_bases = 0, unseen_covers = 0;
            FOR_BITS (base, bases) {
                uint32_t unseen = lines->places[base] & ~lines->seen[target][base];
                unseen_bases |= unseen ? bit_at(base) : 0;
                unseen_covers |= unseen;
            }
            if (!(unseen_covers & ~covers))
                targets[count++] = target;
            counts |= unseen_bases == bases && (unseen_covers | bit_at(position)) == covers;
        }
    for (int i = 0; counts && i < count; i++)
        grid->removed[targets[i]] |= lines->digit;
}

static void finned_fish(struct plain_grid *grid, uint32_t digit, bool rows, int count) {
    struct lines lines = {.rows = rows, .digit = digit};
    uint32_t open = 0;
    EACH_PLACE (cell, digit) {
        int line = house_of(grid, cell, !rows)->index, at = house_of(grid, cell, rows)->index;
        open |= lines.places[line] ? bit_at(line) : 0;
        lines.places[line] |= bit_at(at);
        EACH_PLACE (target, digit)
            lines.seen[target][line] |= sees(grid, target, cell) ? bit_at(at) : 0;
    }
    for (uint32_t bases = open; bases; bases = (bases - 1) & open) {
        uint32_t reached = 0;
        FOR_BITS (line, count_bits(bases) == count ? bases : 0)
            reached |= lines.places[line];
        for (uint32_t covers = reached; covers; covers = (covers - 1) & reached)
            if (count_bits(covers) == count && covers != reached)
                try_fish(grid, &lines, bases, covers);
    }
}

/* ---- Colors --------------------------------------------------------------------------------- */

/* Each cell starts with a color of its own, 2 * cell, whose opposite is that plus one. This gives
 * two cells opposite colors, and recolors the rest of the second one's cluster to suit. */
static void oppose(const struct plain_grid *grid, int *colors, int a, int b) {
    int old = colors[b], wanted = colors[a] ^ 1;
    EACH_CELL (cell)
        if (colors[cell] / 2 == old / 2)
            colors[cell] ^= old ^ wanted;
}

static bool sees_color(const struct plain_grid *grid, const int *colors, int cell, int color) {
    for (int i = 0; i < grid->graph->peer_count[cell]; i++)
        if (colors[grid->graph->peers[cell][i]] == color)
            return true;
    return false;
}

/* Uses the fact that a cell of color `a` sees one of color `c`. */
static void use_meeting(struct plain_grid *grid, uint32_t digit, const int *colors, int a, int c) {
    bool is_false = a == c;
    EACH_PLACE (cell, digit) {
        if (a == c)
            break;
        is_false |= colors[cell] == a && sees_color(grid, colors, cell, c ^ 1);
        if (sees_color(grid, colors, cell, a ^ 1) && sees_color(grid, colors, cell, c ^ 1))
            grid->removed[cell] |= digit;
    }
    EACH_CELL (cell)
        grid->removed[cell] |= is_false && colors[cell] == a ? digit : 0;
}

static void coloring(struct plain_grid *grid, uint32_t digit) {
    struct strong_link links[2 * MAX_FULL_HOUSES];
    int count = list_links(grid, digit, links), colors[NF_MAX_CELLS], sizes[NF_MAX_CELLS] = {0};
    EACH_CELL (cell)
        colors[cell] = 2 * cell;
    for (int i = 0; i < count; i++)
        oppose(grid, colors, links[i].near, links[i].far);
    EACH_CELL (cell)
        sizes[colors[cell] / 2]++;
    EACH_PLACE (cell, digit)
        EACH_PLACE (other, digit) {
            int a = colors[cell], c = colors[other];
            if (!sees(grid, cell, other) || c == (a ^ 1))
                continue;
            if (sizes[a / 2] > 1 && sizes[c / 2] > 1)
                use_meeting(grid, digit, colors, a, c);
            if (a != c && sizes[c / 2] > 2 && sees_color(grid, colors, cell, c ^ 1))
                grid->removed[cell] |= digit;
        }
}

static bool same_pair(const struct plain_grid *grid, int a, int b) {
    return grid->candidates[a] == grid->candidates[b] && count_bits(grid->candidates[a]) == 2;
}

static void remote_pairs(struct plain_grid *grid) {
    int colors[NF_MAX_CELLS];
    EACH_CELL (cell)
        colors[cell] = 2 * cell;
    EACH_CELL (a)
        EACH_CELL (b)
            if (same_pair(grid, a, b) && sees(grid, a, b))
                oppose(grid, colors, a, b);
    EACH_CELL (a)
        EACH_CELL (b)
            if (colors[a] == (colors[b] ^ 1) && !in_one_full_house(grid, a, b))
                remove_if_seeing(grid, (int[]){a, b}, 2, grid->candidates[a]);
}

/* ---- Wings ---------------------------------------------------------------------------------- */

static void wings(struct plain_grid *grid, int pivot_size) {
    const uint32_t *candidates = grid->candidates;
    EACH_CELL (pivot) {
        const uint16_t *peers = grid->graph->peers[pivot];
        for (int i = 0;
             count_bits(candidates[pivot]) == pivot_size && i < grid->graph->peer_count[pivot]; i++)
            for (int j = 0; count_bits(candidates[peers[i]]) == 2 && j < i; j++) {
                uint32_t a = candidates[peers[i]], b = candidates[peers[j]], z = a & b;
                if (count_bits(b) == 2 && count_bits(z) == 1 && (candidates[pivot] | z) == (a | b))
                    remove_if_seeing(grid, (int[]){peers[i], peers[j], pivot}, pivot_size, z);
            }
    }
}

/* ---- Rectangles ----------------------------------------------------------------------------- */

/* Whether no rule could notice if corner `i`, and the rest with it, changed to the other digit. The
 * corners are in order around the rectangle. */
static bool can_change(const struct plain_grid *grid, const int corners[4], int i, uint32_t pair) {
    const struct constraint_graph *graph = grid->graph;
    int cell = corners[i];
    for (int j = 0; j < graph->cell_house_count[cell]; j++) {
        const struct house *house = house_of(grid, cell, j);
        if ((house->sum || house->count == graph->size) && !in_house(house, corners[i ^ 1]) &&
            !in_house(house, corners[i ^ 3]))
            return false;
    }
    EACH_CELL (peer)
        if (sees(grid, cell, peer) && (digits_of(grid, peer) & pair) &&
            !in_one_full_house(grid, cell, peer)) {
            bool beside_corner = false;
            for (int j = 0; j < graph->cell_house_count[cell]; j++) {
                const struct house *house = house_of(grid, cell, j);
                beside_corner |= in_house(house, peer) && !in_house(house, corners[i ^ 1]) &&
                                 !in_house(house, corners[i ^ 3]);
            }
            if (beside_corner)
                return false;
        }
    for (int k = 0; k < graph->constraint_count; k++) {
        const struct constraint *clue = &graph->constraints[k];
        for (int j = 0; j < clue->count; j++)
            if (clue->cells[j] == cell && clue->rule != &nfi_killer)
                return false;
    }
    return !grid->givens[cell] && !sees(grid, cell, corners[i ^ 2]);
}

/* Whether a corner's row or column has places for the digit, all of them at corners. */
static bool only_at_corners(const struct plain_grid *grid, const int corners[4], int cell, int way,
                            uint32_t digit) {
    int places[NF_MAX_SIZE], count = list_places(grid, house_of(grid, cell, way), digit, places);
    int at_corners = 0;
    for (int i = 0; i < 4 * count; i++)
        at_corners += places[i / 4] == corners[i % 4];
    return count && at_corners == count;
}

/* Types 4 and 6. */
static void use_two_roofs(struct plain_grid *grid, const int corners[4], const int roofs[2],
                          uint32_t digit, uint32_t other) {
    uint32_t gone = 0;
    for (int i = 0; i < grid->graph->full_house_count; i++)
        if (plain_conjugates(grid, &grid->graph->houses[i], roofs[0], roofs[1], digit))
            gone |= other;
    for (int way = 0; way < 2 && !sees(grid, roofs[0], roofs[1]); way++)
        if (only_at_corners(grid, corners, roofs[0], way, digit) &&
            only_at_corners(grid, corners, roofs[1], way, digit))
            gone |= digit;
    for (int i = 0; i < 2; i++)
        grid->removed[roofs[i]] |= grid->candidates[roofs[i]] & gone;
}

static void use_rectangle(struct plain_grid *grid, nf_technique technique, const int corners[4],
                          uint32_t pair) {
    int roofs[4], roof_count = 0, filled = 0, bivalue = 0;
    uint32_t extras = 0;
    for (int i = 0; i < 4; i++) {
        if (!can_change(grid, corners, i, pair))
            return;
        filled += grid->values[corners[i]] != 0;
        bivalue += grid->candidates[corners[i]] == pair;
        extras |= grid->candidates[corners[i]] & ~pair;
        if (grid->candidates[corners[i]] & ~pair)
            roofs[roof_count++] = corners[i];
    }
    if (technique == NF_TECHNIQUE_AVOIDABLE_RECTANGLE ? !filled : filled || !bivalue)
        return;
    if (technique == NF_TECHNIQUE_HIDDEN_RECTANGLE) {
        for (int i = 0; i < 4; i++)
            EACH_DIGIT (digit, pair)
                if (grid->candidates[corners[i ^ 2]] == pair &&
                    only_at_corners(grid, corners, corners[i], 0, digit) &&
                    only_at_corners(grid, corners, corners[i], 1, digit))
                    grid->removed[corners[i]] |= grid->candidates[corners[i]] & (pair ^ digit);
        return;
    }
    if (roof_count == 1)
        grid->removed[roofs[0]] |= grid->candidates[roofs[0]] & pair;
    else if (count_bits(extras) == 1)
        remove_if_seeing(grid, roofs, roof_count, extras);
    EACH_DIGIT (digit, pair)
        if (roof_count == 2 && !filled)
            use_two_roofs(grid, corners, roofs, digit, pair ^ digit);
}

static void rectangles(struct plain_grid *grid, nf_technique technique) {
    EACH_CELL (a)
        EACH_CELL (c) {
            if (row_of(grid, a) >= row_of(grid, c) || column_of(grid, a) >= column_of(grid, c) ||
                grid->givens[a] || grid->givens[c])
                continue;
            int b = cell_in(grid, true, row_of(grid, a), column_of(grid, c)), d = a + c - b;
            EACH_DIGIT (x, digits_of(grid, a) & digits_of(grid, c))
                EACH_DIGIT (y, digits_of(grid, b) & digits_of(grid, d) & ~x)
                    use_rectangle(grid, technique, (int[]){a, b, c, d}, x | y);
        }
}

/* ---- The law of leftovers ------------------------------------------------------------------- */

/* Weighs some rows or columns against the regions that lie mostly in them, if there are as many. */
static void leftovers(struct plain_grid *grid, int way, int first, int last) {
    int size = grid->graph->size, inside[NF_MAX_SIZE] = {0}, sides[NF_MAX_CELLS], balance = 0,
        innies = 0;
    uint32_t digits[3] = {0};
    EACH_CELL (cell) {
        int line = house_of(grid, cell, way)->index;
        sides[cell] = line >= first && line <= last;
        inside[house_of(grid, cell, 2)->index] += sides[cell];
    }
    EACH_CELL (cell) {
        sides[cell] -= 2 * inside[house_of(grid, cell, 2)->index] > size;
        digits[1 + sides[cell]] |= digits_of(grid, cell);
        balance += sides[cell];
        innies += sides[cell] > 0;
    }
    EACH_CELL (cell)
        if (sides[cell] && !balance && innies <= size)
            grid->removed[cell] |= grid->candidates[cell] & ~digits[1 - sides[cell]];
}

static bool for_one_digit(struct plain_grid *grid, nf_technique technique, uint32_t digit) {
    int fish_size = technique == NF_TECHNIQUE_FINNED_X_WING      ? 2
                    : technique == NF_TECHNIQUE_FINNED_SWORDFISH ? 3
                    : technique == NF_TECHNIQUE_FINNED_JELLYFISH ? 4
                                                                 : 0;
    if (fish_size && grid->graph->size <= CLASSIC_SIZE) {
        finned_fish(grid, digit, true, fish_size);
        finned_fish(grid, digit, false, fish_size);
    } else if (technique == NF_TECHNIQUE_EMPTY_RECTANGLE) {
        empty_rectangles(grid, digit);
    } else if (technique == NF_TECHNIQUE_COLORING) {
        coloring(grid, digit);
    } else if (technique == NF_TECHNIQUE_SKYSCRAPER || technique == NF_TECHNIQUE_TWO_STRING_KITE ||
               technique == NF_TECHNIQUE_TURBOT_FISH) {
        turbot_fish(grid, digit, technique);
    } else {
        return false;
    }
    return true;
}

bool plain_removals(struct plain_grid *grid, nf_technique technique) {
    int size = grid->graph->size;
    switch (technique) {
    case NF_TECHNIQUE_XY_WING:
    case NF_TECHNIQUE_XYZ_WING:
        wings(grid, technique == NF_TECHNIQUE_XY_WING ? 2 : 3);
        return true;
    case NF_TECHNIQUE_REMOTE_PAIR:
        remote_pairs(grid);
        return true;
    case NF_TECHNIQUE_UNIQUE_RECTANGLE:
    case NF_TECHNIQUE_HIDDEN_RECTANGLE:
    case NF_TECHNIQUE_AVOIDABLE_RECTANGLE:
        rectangles(grid, technique);
        return true;
    case NF_TECHNIQUE_LAW_OF_LEFTOVERS:
        for (int i = 0; i < 2 * size * size && (grid->graph->shape.rules & NF_RULE_JIGSAW); i++)
            leftovers(grid, i % 2, i / 2 / size, i / 2 % size);
        return false;
    default:
        EACH_DIGIT (digit, all_values(size))
            if (!for_one_digit(grid, technique, digit))
                return false;
        return true;
    }
}
