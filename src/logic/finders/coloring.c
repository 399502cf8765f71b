/* Coloring. A digit's conjugate pairs join its places into clusters. The cells of a cluster take
 * two colors in turn, and one of the colors holds the digit in all of its cells, the other in none.
 *
 * Simple coloring uses one cluster, and multi-coloring two. The step's type says how:
 *
 *     1  A trap: a cell that sees both colors cannot hold the digit.
 *     2  A wrap: a color that sees itself cannot.
 *     3  If colors of two clusters see each other, one of their opposites holds it.
 *     4  A color that sees both colors of another cluster cannot. */
#include "logic/finders/conjugates.h"
#include "logic/finders/finders.h"
#include "logic/words.h"

enum { TRAP = 1, WRAP, BRIDGE, SEES_BOTH };

struct color {
    struct grid_set cells;
    struct grid_set seen; /* the digit's places that see one of the cells */
};

/* Colors come in twos, so the opposite of color i is i ^ 1. */
struct coloring {
    int digit;
    int pair_count, color_count;
    struct conjugate_pair pairs[MAX_FULL_HOUSES];
    struct color colors[2 * MAX_FULL_HOUSES];
};

/* Colors the cluster of `root`, which gets the first color. If `show` is set, this adds the links
 * that follow from the root holding the digit, or from its not doing so. */
static void spread(struct finder *finder, const struct coloring *coloring, int root,
                   struct grid_set cells[2], bool show, bool root_on) {
    int value = coloring->digit + 1;
    cells[0] = cells[1] = (struct grid_set){{0}};
    set_add(&cells[0], root);
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < 2 * coloring->pair_count; i++) {
            int from = coloring->pairs[i / 2].cells[i % 2];
            int to = coloring->pairs[i / 2].cells[1 - i % 2], color = set_has(&cells[1], from);
            if (!set_has(&cells[color], from) || set_has(&cells[!color], to))
                continue;
            set_add(&cells[!color], to);
            grew = true;
            if (show)
                nfi_show_link(finder, (nf_candidate){from, value}, (nf_candidate){to, value},
                              root_on == color);
        }
    }
}

static void color_digit(struct finder *finder, struct coloring *coloring, int digit) {
    struct grid_set places = nfi_grid_sets(finder)->digits[digit], uncolored = places;
    coloring->digit = digit;
    coloring->pair_count = nfi_list_conjugates(finder->board, digit, coloring->pairs);
    coloring->color_count = 0;
    for (int i = 0; i < coloring->pair_count; i++) {
        struct grid_set cells[2];
        if (!set_has(&uncolored, coloring->pairs[i].cells[0]))
            continue;
        spread(finder, coloring, coloring->pairs[i].cells[0], cells, false, false);
        for (int side = 0; side < 2; side++) {
            struct grid_set seen = {{0}};
            FOR_SET (cell, cells[side])
                seen = set_or(seen, peers_of(&finder->index->graph, cell));
            coloring->colors[coloring->color_count++] =
                (struct color){cells[side], set_and(seen, places)};
            uncolored = set_without(uncolored, cells[side]);
        }
    }
}

/* ---- Explaining ----------------------------------------------------------------------------- */

/* A cell of one color, and a cell of another that it sees. */
static struct slot meeting_slot(const struct finder *finder, const struct color *from,
                                const struct color *to, uint16_t cells[2]) {
    cells[0] = (uint16_t)set_first(set_and(from->cells, to->seen));
    cells[1] = (uint16_t)set_first(set_and(to->cells, peers_of(&finder->index->graph, cells[0])));
    return nfi_cells_slot(cells, 2);
}

/* Shows a cluster, whose colors get the numbers from `number`. */
static void show_cluster(struct finder *finder, const struct coloring *coloring, int root,
                         int number) {
    struct grid_set cells[2];
    spread(finder, coloring, root, cells, true, number == 0);
    for (int side = 0; side < 2; side++)
        FOR_SET (cell, cells[side]) {
            nfi_step_cell(finder->step, cell);
            nfi_step_part(finder->step, NF_PART_COLOR, number + side, cell, coloring->digit + 1);
        }
    if (number == 0)
        SAY(finder, "coloring.cluster",
            "Join the places for {digit} wherever a row, column or other house has just two, and "
            "color them in turn: A for {cells}, and B for {other_cells}. Either every A is "
            "{digit}, or every B is.",
            digit_slot(coloring->digit), nfi_set_slot(cells[0]), nfi_set_slot(cells[1]));
    else
        SAY(finder, "coloring.second-cluster",
            "Color a second cluster likewise: C for {cells}, and D for {other_cells}.",
            nfi_set_slot(cells[0]), nfi_set_slot(cells[1]));
}

/* In the words, color `a` is A and color `c` is C. In simple coloring they are the same. */
static void explain(struct finder *finder, const struct coloring *coloring, int a, int c) {
    const struct color *colors = coloring->colors;
    int type = finder->step->type, digit = coloring->digit;
    uint16_t ends[2] = {(uint16_t)set_first(colors[a].cells)}, other_ends[2];
    struct slot meeting = {0};
    if (type != TRAP)
        meeting = meeting_slot(finder, &colors[a], &colors[c], ends);
    nf_candidate root = {ends[0], digit + 1}, next = {ends[1], digit + 1};
    nfi_step_link(finder->step,
                  (nf_link){.from = root, .to = root, .from_on = true, .to_on = true});
    show_cluster(finder, coloring, root.cell, 0);
    if (type != TRAP)
        nfi_show_link(finder, root, next, false);
    if (c != a)
        show_cluster(finder, coloring, next.cell, 2);

    if (type == TRAP)
        SAY(finder, "coloring.trap", "So no cell that sees both an A and a B can be {digit}.",
            digit_slot(digit));
    else if (type == WRAP)
        SAY(finder, "coloring.wrap",
            "But {cells} are both A, and they see each other. So no A is {digit}.", meeting,
            digit_slot(digit));
    else if (type == BRIDGE)
        SAY(finder, "coloring.bridge",
            "A and C cannot both be {digit}, as {cells} see each other. So B or D is, and no cell "
            "that sees both a B and a D can be.",
            digit_slot(digit), meeting);
    else
        SAY(finder, "coloring.sees-both",
            "A sees C at {cells}, and D at {other_cells}. One of C and D is {digit}, so no A is.",
            meeting, meeting_slot(finder, &colors[a], &colors[c ^ 1], other_ends),
            digit_slot(digit));
    nfi_say_eliminations(finder);
    NUDGE(finder, "coloring.nudge",
          "Join the places for {digit} wherever a row, column or other house has just two, "
          "starting from {cell}, and give them two colors in turn.",
          digit_slot(digit), cell_slot(root.cell));
}

/* ---- Finding -------------------------------------------------------------------------------- */

static bool clear(struct finder *finder, const struct coloring *coloring, int type, int a, int c,
                  struct grid_set targets) {
    if (set_is_empty(targets))
        return false;
    nfi_eliminate_set(finder, targets, bit_at(coloring->digit));
    finder->step->type = type;
    if (finder->step->explain)
        explain(finder, coloring, a, c);
    return report_step(finder);
}

static bool sees(const struct finder *finder, const struct color *color,
                 const struct color *other) {
    return sets_meet(finder->index, &color->seen, &other->cells);
}

static bool use_one_cluster(struct finder *finder, const struct coloring *coloring) {
    const struct color *colors = coloring->colors;
    for (int a = 0; a < coloring->color_count; a++)
        if (sees(finder, &colors[a], &colors[a]) &&
            clear(finder, coloring, WRAP, a, a, colors[a].cells))
            return true;
    for (int a = 0; a < coloring->color_count; a += 2) {
        struct grid_set cluster = set_or(colors[a].cells, colors[a + 1].cells);
        struct grid_set trapped = set_without(set_and(colors[a].seen, colors[a + 1].seen), cluster);
        /* What a single pair traps is a matter of locked candidates. */
        if (set_count(cluster) > 2 && clear(finder, coloring, TRAP, a, a, trapped))
            return true;
    }
    return false;
}

static bool use_two_clusters(struct finder *finder, const struct coloring *coloring) {
    const struct color *colors = coloring->colors;
    for (int a = 0; a < coloring->color_count; a++)
        for (int c = 0; c < coloring->color_count; c++) {
            if (a / 2 == c / 2 || !sees(finder, &colors[a], &colors[c]))
                continue;
            if (c % 2 == 0 && sees(finder, &colors[a], &colors[c + 1]) &&
                clear(finder, coloring, SEES_BOTH, a, c, colors[a].cells))
                return true;
            if (a < c && clear(finder, coloring, BRIDGE, a, c,
                               set_and(colors[a ^ 1].seen, colors[c ^ 1].seen)))
                return true;
        }
    return false;
}

/* The finder's size is the number of clusters. */
bool nfi_find_coloring(struct finder *finder) {
    struct coloring coloring;
    FOR_BITS (digit, digits_changed_since(finder->board, finder->since)) {
        color_digit(finder, &coloring, digit);
        if (finder->size == 1 ? use_one_cluster(finder, &coloring)
                              : use_two_clusters(finder, &coloring))
            return true;
    }
    return false;
}
