/* Unique rectangles and loops. A puzzle with one solution has no loop of only two digits, so one of
 * the loop's roofs (its cells with further candidates) must hold one of those extra digits. */
#include <limits.h>

#include "logic/finders/finders.h"
#include "logic/finders/loops.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

enum { LARGEST_SET = 4 }; /* a set of n needs 2n empty cells in its house */

/* One way to use a loop: `digits` leave the `targets`. */
struct loop_use {
    int type;
    int added_rating; /* tenths over the loop's own rating */
    struct cell_set targets;
    uint32_t digits;
    int house;    /* types 3 and 4: where the roofs meet */
    uint32_t set; /* type 3: the positions of the cells that make a set with the roofs */
    bool hidden;
};

struct loop_pattern {
    struct loop loop;
    struct cell_set roof_set;
    int roof_count;
    int roofs[2];
    uint32_t extras;
    struct loop_use use;
};

struct loop_ranking {
    struct finder *finder;
    struct loop_pattern current, best;
    int best_rank;
};

static int rating_of(const struct loop_pattern *pattern) {
    int length = pattern->loop.length;
    return (length >= 10 ? 50 : 43 + length / 2) + pattern->use.added_rating;
}

/* Ranks by rating and then by type; the lowest is best. Sudoku Explainer adds ratings in floating
 * point, where a loop of six cells with 0.1 or 0.3 added rounds to slightly less than other steps
 * of the same rating. */
static int rank_of(const struct loop_pattern *pattern) {
    bool rounds_lower = pattern->loop.length == 6 && pattern->use.added_rating % 2 == 1;
    return (2 * rating_of(pattern) - rounds_lower) * 5 + pattern->use.type;
}

static bool report_loop(struct finder *finder, const struct loop_pattern *pattern);

/* Takes a use of the current loop, if it eliminates something: reports it if every step is wanted,
 * and otherwise keeps it if it is the best so far. */
static void offer(struct loop_ranking *ranking, struct loop_use use) {
    uint32_t present = 0;
    FOR_CELLS (cell, use.targets)
        present |= ranking->finder->board->candidates[cell];
    if (!(present & use.digits))
        return;
    ranking->current.use = use;
    if (wants_every_step(ranking->finder)) {
        report_loop(ranking->finder, &ranking->current);
    } else if (rank_of(&ranking->current) < ranking->best_rank) {
        ranking->best = ranking->current;
        ranking->best_rank = rank_of(&ranking->current);
    }
}

static struct cell_set cells_at(const struct house_index *index, int house, uint32_t positions) {
    struct cell_set cells = {0, 0};
    FOR_BITS (position, positions)
        cells = cells_in_either(cells, only_cell(index->cells[house][position]));
    return cells;
}

/* A house that contains both roofs, and their positions in it as masks. */
struct roof_house {
    int house;
    uint32_t first, second;
};

/* Type 3: the roofs act as one cell with the extra digits, in a naked set. */
static void offer_naked_sets(struct loop_ranking *ranking, struct roof_house at, int size) {
    const struct board *board = ranking->finder->board;
    const struct loop_pattern *pattern = &ranking->current;
    uint32_t candidates[PADDED_SIZE], others = board->empty[at.house] & ~(at.first | at.second);
    uint32_t in_both = pattern->extras & board->candidates[pattern->roofs[0]] &
                       board->candidates[pattern->roofs[1]];
    list_candidates(board, at.house, CLASSIC_SIZE, candidates);

    struct subset_query query = {candidates, CLASSIC_SIZE, size - 1, size};
    struct subsets set;
    start_subsets(&set, query, others, in_both);
    while (next_subset(&set, query))
        if (!(pattern->extras & ~set.covered))
            offer(ranking, (struct loop_use){3, size - 1,
                                             cells_at(board->index, at.house, others & ~set.chosen),
                                             set.covered, at.house, set.chosen, false});
}

/* Type 3: the roofs act as one place for the pair, in a hidden set. */
static void offer_hidden_sets(struct loop_ranking *ranking, struct roof_house at, int size) {
    const struct board *board = ranking->finder->board;
    uint32_t pair = ranking->current.loop.pair, places[PADDED_SIZE] = {0};
    for (int digit = 0; digit < CLASSIC_SIZE; digit++)
        places[digit] = board->places[at.house][digit] & ~at.second;
    /* The two digits of the pair count as one item, and only subsets that include it are used. */
    int a = lowest_bit(pair);
    places[a] |= places[highest_bit(pair)];
    uint32_t digits = board->missing[at.house] & ~(pair | ranking->current.extras);

    struct subset_query query = {places, CLASSIC_SIZE, size - 1, size};
    struct subsets set;
    start_subsets(&set, query, digits | bit_at(a), places[a]);
    while (next_subset(&set, query)) {
        uint32_t rest = set.covered & ~at.first;
        if (set.chosen & pair)
            offer(ranking, (struct loop_use){3, size - 2, cells_at(board->index, at.house, rest),
                                             ~(set.chosen | pair), at.house, rest, true});
    }
}

/* Type 4: one of the pair must be in a roof, so the other cannot be. */
static void offer_locked_digit(struct loop_ranking *ranking, const struct roof_house *shared,
                               int count) {
    const struct loop_pattern *pattern = &ranking->current;
    FOR_BITS (digit, pattern->loop.pair)
        for (const struct roof_house *at = shared; at < shared + count; at++)
            if (ranking->finder->board->places[at->house][digit] == (at->first | at->second)) {
                offer(ranking,
                      (struct loop_use){4, 0, pattern->roof_set,
                                        pattern->loop.pair & ~bit_at(digit), at->house, 0, false});
                return;
            }
}

static void offer_two_roofs(struct loop_ranking *ranking) {
    static const enum house_group order[] = {BOXES, ROWS, COLUMNS};
    const struct board *board = ranking->finder->board;
    const struct loop_pattern *pattern = &ranking->current;
    struct roof_house shared[LENGTH(order)];
    int count = 0;
    for (size_t i = 0; i < LENGTH(order); i++) {
        struct house_position first = board->index->positions[pattern->roofs[0]][order[i]];
        struct house_position second = board->index->positions[pattern->roofs[1]][order[i]];
        if (first.house == second.house)
            shared[count++] =
                (struct roof_house){first.house, bit_at(first.position), bit_at(second.position)};
    }
    for (int size = count_bits(pattern->extras); size >= 2 && size <= LARGEST_SET; size++)
        for (int i = 0; i < count; i++) {
            int empty = count_bits(board->empty[shared[i].house]);
            if (empty >= 2 * size)
                offer_naked_sets(ranking, shared[i], size);
            if (empty > 2 * size)
                offer_hidden_sets(ranking, shared[i], size);
        }
    offer_locked_digit(ranking, shared, count);
}

static void offer_uses(void *user, const struct loop *loop) {
    struct loop_ranking *ranking = user;
    const struct finder *finder = ranking->finder;
    struct loop_pattern *pattern = &ranking->current;
    struct cell_set seeing_roofs = finder->sets.empty;
    *pattern = (struct loop_pattern){.loop = *loop};
    for (int i = 0; i < loop->length; i++) {
        int cell = loop->cells[i];
        if (finder->board->candidates[cell] == loop->pair)
            continue;
        pattern->extras |= finder->board->candidates[cell] & ~loop->pair;
        pattern->roofs[pattern->roof_count++ % 2] = cell;
        pattern->roof_set = cells_in_either(pattern->roof_set, only_cell(cell));
        seeing_roofs = cells_in_both(seeing_roofs, finder->index->peer_sets[cell]);
    }
    if (pattern->roof_count == 1)
        offer(ranking,
              (struct loop_use){.type = 1, .targets = pattern->roof_set, .digits = loop->pair});
    else if (!several_bits(pattern->extras))
        offer(ranking,
              (struct loop_use){.type = 2, .targets = seeing_roofs, .digits = pattern->extras});
    if (pattern->roof_count == 2)
        offer_two_roofs(ranking);
}

static void explain_use(struct finder *finder, const struct loop_pattern *pattern) {
    const struct loop_use *use = &pattern->use;
    uint32_t pair = pattern->loop.pair, kept = ~use->digits & all_values(CLASSIC_SIZE);
    if (use->type >= 3)
        show_base(finder, use->house);
    if (use->type == 1)
        SAY(finder, "loop.type-1", "So {cells} must be something else.",
            nfi_cell_set_slot(pattern->roof_set));
    else if (use->type == 2)
        SAY(finder, "extra-digit",
            "So {cells|or} must be {digit}, which rules it out of any cell that shares a row, "
            "column or box with each.",
            nfi_cell_set_slot(pattern->roof_set), digit_slot(lowest_bit(pattern->extras)));
    else if (use->type == 4)
        SAY(finder, "loop.type-4",
            "In {house}, {digit} must go in {cells|or}, so the other of the two cannot be "
            "{other_digit}.",
            house_slot(finder, use->house), digit_slot(lowest_bit(pair & kept)),
            nfi_cell_set_slot(pattern->roof_set), digit_slot(lowest_bit(use->digits)));
    else if (use->hidden)
        SAY(finder, "loop.type-3.hidden",
            "So at most one of {cells} is {pair|or}. The rest of {house} has room for {digits|or} "
            "only in {others}, and needs that room for them.",
            nfi_cell_set_slot(pattern->roof_set), digits_slot(pair), house_slot(finder, use->house),
            digits_slot(kept), nfi_positions_slot(finder, use->house, use->set));
    else
        SAY(finder, "loop.type-3.naked",
            "So {cells|or} must be {extras|or}. Together with {others}, that cell uses up {digits} "
            "in {house}.",
            nfi_cell_set_slot(pattern->roof_set), digits_slot(pattern->extras),
            nfi_positions_slot(finder, use->house, use->set), digits_slot(use->digits),
            house_slot(finder, use->house));
    nfi_show_at(finder, use->house, use->set, use->hidden ? kept : use->digits);
}

static void explain(struct finder *finder, const struct loop_pattern *pattern) {
    const struct loop *loop = &pattern->loop;
    for (int i = 0; i < loop->length; i++)
        nfi_show(finder, loop->cells[i], loop->pair);
    SAY(finder, "loop",
        "If {cells} held only {digits}, the two digits could be swapped, and the puzzle would have "
        "two solutions.",
        step_cells_slot(finder), digits_slot(loop->pair));
    explain_use(finder, pattern);
    nfi_say_eliminations(finder);
    if (loop->length == 4)
        NUDGE(
            finder, "rectangle.nudge",
            "Look for a rectangle of cells that could all be {digits|or}: the solution is unique.",
            digits_slot(loop->pair));
    else
        NUDGE(finder, "loop.nudge",
              "Look for a loop of cells that could all be {digits|or}: the solution is unique.",
              digits_slot(loop->pair));
}

static bool report_loop(struct finder *finder, const struct loop_pattern *pattern) {
    if (pattern->loop.length > 4)
        finder->step->technique = NF_TECHNIQUE_UNIQUE_LOOP;
    finder->step->rating = rating_of(pattern);
    finder->step->type = pattern->use.type;
    nfi_eliminate_in(finder, pattern->use.targets, pattern->use.digits);
    if (finder->step->explain)
        explain(finder, pattern);
    return report_step(finder);
}

bool nfi_find_unique_loop(struct finder *finder) {
    struct loop_ranking ranking = {.finder = finder, .best_rank = INT_MAX};
    nfi_each_loop(finder, offer_uses, &ranking);
    return ranking.best_rank == INT_MAX ? finder->has_enough : report_loop(finder, &ranking.best);
}
