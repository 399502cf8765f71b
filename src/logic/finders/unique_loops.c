/* Unique rectangles and loops. A puzzle with one solution has no loop of only two digits, so one of
 * the loop's roofs (its cells with further candidates) must hold one of those extra digits.
 * An avoidable rectangle is the same, with some of its cells filled since the start. */
#include <limits.h>

#include "logic/finders/finders.h"
#include "logic/finders/loops.h"
#include "logic/finders/subsets.h"
#include "logic/words.h"

enum { LARGEST_SET = 4, TYPE_COUNT = 6 };

/* One way to use a loop: `digits` leave the `targets`. */
struct loop_use {
    int type;
    int added_rating; /* tenths over the loop's own rating */
    struct grid_set targets;
    uint32_t digits;
    int house;    /* types 3 and 4: where the roofs meet; type 6: a line through the first roof */
    uint32_t set; /* type 3: the positions of the cells that make a set with the roofs */
    bool hidden;
};

struct loop_pattern {
    struct loop loop;
    struct grid_set roof_set;
    int roof_count;
    int roofs[2];
    uint32_t extras;
    struct loop_use use;
};

struct loop_ranking {
    struct finder *finder;
    enum loop_kind kind;
    struct loop_pattern current, best;
    int best_rank;
};

/* The tenths that a step rates over a plain rectangle. */
static int added_rating(const struct loop_pattern *pattern) {
    int length = pattern->loop.length;
    return (length >= 10 ? 5 : length / 2 - 2) + pattern->use.added_rating;
}

/* Ranks by rating and then by type; the lowest is best. Sudoku Explainer adds ratings in floating
 * point, where a loop of six cells with 0.1 or 0.3 added rounds to slightly less than other steps
 * of the same rating. */
static int rank_of(const struct loop_pattern *pattern) {
    bool rounds_lower = pattern->loop.length == 6 && pattern->use.added_rating % 2 == 1;
    return (2 * added_rating(pattern) - rounds_lower) * TYPE_COUNT + pattern->use.type;
}

static bool report_loop(struct finder *finder, const struct loop_pattern *pattern);

/* Takes a use of the current loop, if it eliminates something: reports it if every step is wanted,
 * and otherwise keeps it if it is the best so far. */
static void offer(struct loop_ranking *ranking, struct loop_use use) {
    uint32_t present = 0;
    FOR_SET (cell, use.targets)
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
    /* Sudoku Explainer misses a set in which an extra digit comes only in one roof. */
    uint32_t seed = pattern->extras;
    if (ranking->finder->as_sudoku_explainer)
        seed &= board->candidates[pattern->roofs[0]] & board->candidates[pattern->roofs[1]];
    list_candidates(board, at.house, board->index->size, candidates);

    struct subset_query query = {candidates, board->index->size, size - 1, size};
    struct subsets set;
    start_subsets(&set, query, others, seed);
    while (next_subset(&set, query))
        if (!(pattern->extras & ~set.covered))
            offer(ranking,
                  (struct loop_use){3, size - 1,
                                    nfi_cells_at(board->index, at.house, others & ~set.chosen),
                                    set.covered, at.house, set.chosen, false});
}

/* Type 3: the roofs act as one place for the pair, in a hidden set. */
static void offer_hidden_sets(struct loop_ranking *ranking, struct roof_house at, int size) {
    const struct board *board = ranking->finder->board;
    uint32_t pair = ranking->current.loop.pair, places[PADDED_SIZE] = {0};
    for (int digit = 0; digit < board->index->size; digit++)
        places[digit] = board->places[at.house][digit] & ~at.second;
    /* The two digits of the pair count as one item, and only subsets that include it are used. */
    int a = lowest_bit(pair);
    places[a] |= places[highest_bit(pair)];
    uint32_t digits = board->missing[at.house] & ~(pair | ranking->current.extras);

    struct subset_query query = {places, board->index->size, size - 1, size};
    struct subsets set;
    start_subsets(&set, query, digits | bit_at(a), places[a]);
    while (next_subset(&set, query)) {
        uint32_t rest = set.covered & ~at.first;
        if (set.chosen & pair)
            offer(ranking,
                  (struct loop_use){3, size - 2, nfi_cells_at(board->index, at.house, rest),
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

/* Type 6: the roofs of a rectangle are opposite, and one of the pair makes an X-wing on it. If one
 * roof had that digit, so would the other. */
static void offer_x_wing(struct loop_ranking *ranking) {
    const struct board *board = ranking->finder->board;
    const struct loop_pattern *pattern = &ranking->current;
    FOR_BITS (digit, pattern->loop.pair)
        for (enum house_group line = COLUMNS; line <= ROWS; line++)
            if (nfi_is_confined(board, &pattern->loop, pattern->roofs[0], line, digit) &&
                nfi_is_confined(board, &pattern->loop, pattern->roofs[1], line, digit))
                offer(ranking,
                      (struct loop_use){6, 1, pattern->roof_set, bit_at(digit),
                                        house_at(board->index, pattern->roofs[0], line), 0, false});
}

/* A large set comes with a smaller one of the other kind, in the rest of its house. */
static void offer_sets(struct loop_ranking *ranking, const struct roof_house *shared, int count) {
    const struct finder *finder = ranking->finder;
    bool every_size = wants_every_size(finder) && !finder->as_sudoku_explainer;
    int largest = every_size ? MAX_SUBSET : LARGEST_SET;
    for (int size = count_bits(ranking->current.extras); size >= 2 && size <= largest; size++)
        for (int i = 0; i < count; i++) {
            int empty = count_bits(finder->board->empty[shared[i].house]);
            if (empty >= 2 * size || every_size)
                offer_naked_sets(ranking, shared[i], size);
            if (empty > 2 * size)
                offer_hidden_sets(ranking, shared[i], size);
        }
}

static void offer_two_roofs(struct loop_ranking *ranking) {
    const struct house_index *index = ranking->finder->index;
    const struct loop_pattern *pattern = &ranking->current;
    struct roof_house shared[MAX_CELL_POSITIONS];
    int count = 0;
    for (int i = 0; i < index->position_count[pattern->roofs[0]]; i++)
        for (int j = 0; j < index->position_count[pattern->roofs[1]]; j++) {
            struct house_position first = position_by_boxes(index, pattern->roofs[0], i);
            struct house_position second = index->positions[pattern->roofs[1]][j];
            if (first.house == second.house)
                shared[count++] = (struct roof_house){first.house, bit_at(first.position),
                                                      bit_at(second.position)};
        }
    offer_sets(ranking, shared, count);
    if (ranking->kind == PARTLY_FILLED)
        return;
    offer_locked_digit(ranking, shared, count);
    if (!count && pattern->loop.length == RECTANGLE && !ranking->finder->as_sudoku_explainer)
        offer_x_wing(ranking);
}

/* Type 2 has one extra digit. Where the roofs of a rectangle are not just one of its sides, people
 * call it type 5, though Sudoku Explainer does not. */
static int type_for_one_extra(const struct loop_ranking *ranking) {
    const struct loop_pattern *pattern = &ranking->current;
    if (ranking->finder->as_sudoku_explainer || ranking->kind == PARTLY_FILLED ||
        pattern->loop.length > RECTANGLE)
        return 2;
    const int *roofs = pattern->roofs;
    return pattern->roof_count == 2 && share_full_house(ranking->finder->index, roofs[0], roofs[1])
               ? 2
               : 5;
}

static void offer_uses(void *user, const struct loop *loop) {
    struct loop_ranking *ranking = user;
    const struct finder *finder = ranking->finder;
    struct loop_pattern *pattern = &ranking->current;
    struct grid_set seeing_roofs = {{0}};
    *pattern = (struct loop_pattern){.loop = *loop};
    for (int i = 0; i < loop->length; i++) {
        int cell = loop->cells[i];
        if (!(finder->board->candidates[cell] & ~loop->pair))
            continue;
        struct grid_set peers = peers_of(&finder->index->graph, cell);
        seeing_roofs = pattern->roof_count ? set_and(seeing_roofs, peers) : peers;
        pattern->extras |= finder->board->candidates[cell] & ~loop->pair;
        pattern->roofs[pattern->roof_count++ % 2] = cell;
        set_add(&pattern->roof_set, cell);
    }
    if (pattern->roof_count == 1)
        offer(ranking,
              (struct loop_use){.type = 1, .targets = pattern->roof_set, .digits = loop->pair});
    else if (!several_bits(pattern->extras))
        offer(ranking, (struct loop_use){.type = type_for_one_extra(ranking),
                                         .targets = seeing_roofs,
                                         .digits = pattern->extras});
    if (pattern->roof_count == 2)
        offer_two_roofs(ranking);
}

/* ---- Explaining ----------------------------------------------------------------------------- */

static void explain_set(struct finder *finder, const struct loop_pattern *pattern) {
    const struct loop_use *use = &pattern->use;
    uint32_t kept = ~use->digits & all_values(finder->index->size);
    if (use->hidden)
        SAY(finder, "loop.type-3.hidden",
            "So at most one of {cells} is {pair|or}. The rest of {house} has room for {digits|or} "
            "only in {others}, and needs that room for them.",
            nfi_set_slot(pattern->roof_set), digits_slot(pattern->loop.pair),
            house_slot(finder, use->house), digits_slot(kept),
            nfi_positions_slot(finder, use->house, use->set));
    else
        SAY(finder, "loop.type-3.naked",
            "So {cells|or} must be {extras|or}. Together with {others}, that cell uses up {digits} "
            "in {house}.",
            nfi_set_slot(pattern->roof_set), digits_slot(pattern->extras),
            nfi_positions_slot(finder, use->house, use->set), digits_slot(use->digits),
            house_slot(finder, use->house));
    nfi_show_at(finder, use->house, use->set, use->hidden ? kept : use->digits);
}

static void explain_x_wing(struct finder *finder, const struct loop_pattern *pattern) {
    const struct house_index *index = finder->index;
    enum house_group group = group_of(index, pattern->use.house);
    int first = (int)group * index->size, other = house_at(index, pattern->roofs[1], group);
    show_base(finder, other);
    SAY(finder, "loop.type-6",
        "In {lines}, {digit} fits only in the rectangle. If one of {cells} were {digit}, so would "
        "the other be, and the other two corners would be {other_digit}, which is just that "
        "pattern.",
        nfi_lines_slot(finder, first, bit_at(pattern->use.house - first) | bit_at(other - first)),
        digit_slot(lowest_bit(pattern->use.digits)), nfi_set_slot(pattern->roof_set),
        digit_slot(lowest_bit(pattern->loop.pair & ~pattern->use.digits)));
}

static void explain_use(struct finder *finder, const struct loop_pattern *pattern) {
    const struct loop_use *use = &pattern->use;
    if (use->type == 1) {
        SAY(finder, "loop.type-1", "So {cells} must be something else.",
            nfi_set_slot(pattern->roof_set));
        return;
    }
    if (use->type == 2 || use->type == 5) {
        nfi_say_one_of(finder, nfi_set_slot(pattern->roof_set), lowest_bit(pattern->extras));
        return;
    }
    show_base(finder, use->house);
    if (use->type == 3)
        explain_set(finder, pattern);
    else if (use->type == 4)
        SAY(finder, "loop.type-4",
            "In {house}, {digit} must go in {cells|or}, so the other of the two cannot be "
            "{other_digit}.",
            house_slot(finder, use->house),
            digit_slot(lowest_bit(pattern->loop.pair & ~use->digits)),
            nfi_set_slot(pattern->roof_set), digit_slot(lowest_bit(use->digits)));
    else
        explain_x_wing(finder, pattern);
}

static void explain(struct finder *finder, const struct loop_pattern *pattern) {
    const struct loop *loop = &pattern->loop;
    nfi_explain_swap(finder, loop);
    explain_use(finder, pattern);
    nfi_say_eliminations(finder);
    if (finder->step->technique == NF_TECHNIQUE_AVOIDABLE_RECTANGLE)
        NUDGE(finder, "avoidable-rectangle.nudge",
              "Look for a rectangle with no givens that is filling up with {digits}: the solution "
              "is unique.",
              digits_slot(loop->pair));
    else if (loop->length == RECTANGLE)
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
    if (pattern->loop.length > RECTANGLE)
        finder->step->technique = NF_TECHNIQUE_UNIQUE_LOOP;
    finder->step->rating += added_rating(pattern);
    finder->step->type = pattern->use.type;
    nfi_eliminate_set(finder, pattern->use.targets, pattern->use.digits);
    if (finder->step->explain)
        explain(finder, pattern);
    return report_step(finder);
}

static bool find_loops(struct finder *finder, enum loop_kind kind) {
    struct loop_ranking ranking = {.finder = finder, .kind = kind, .best_rank = INT_MAX};
    /* The classic search also follows loops through boxes, so it finds a few that the other misses.
     */
    if (finder->index->classic && kind == FEW_EXTRAS)
        nfi_each_classic_loop(finder, offer_uses, &ranking);
    if (!finder->as_sudoku_explainer)
        nfi_each_loop(finder, kind, offer_uses, &ranking);
    return ranking.best_rank == INT_MAX ? finder->has_enough : report_loop(finder, &ranking.best);
}

bool nfi_find_unique_loop(struct finder *finder) {
    return find_loops(finder, FEW_EXTRAS);
}

bool nfi_find_avoidable_rectangle(struct finder *finder) {
    return find_loops(finder, PARTLY_FILLED);
}
