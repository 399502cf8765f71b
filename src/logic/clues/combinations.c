/* The techniques that go through the ways to fill one premise, or two. */
#include "logic/clues/clue_words.h"
#include "logic/clues/ways.h"

enum {
    FEW_CELLS = 5, /* whose arrangements a person would readily go through */
    SHORT_SUM = 3, /* the most cells of a house sum whose ways are tried before its bounds */
};

/* The most empty cells to fill. A large grid has too many ways to fill a whole long clue. */
static int most_cells(const struct finder *finder) {
    return finder->index->size > CLASSIC_SIZE ? CLASSIC_SIZE : MAX_PREMISE_CELLS;
}

static void say_premises(struct ways *ways) {
    struct finder *finder = ways->finder;
    for (int i = 0; i < 2 && ways->premises[i]; i++) {
        nfi_say_premise(finder, ways->premises[i]);
        nfi_nudge_premise(finder, ways->premises[i]);
    }
    if (ways->premises[1])
        NUDGE(finder, "clue-pair.nudge", "Take the two together.");
}

static bool report_inside(struct ways *ways) {
    if (!nfi_eliminate_inside(ways, NO_WAYS))
        return false;
    if (ways->finder->step->explain) {
        say_premises(ways);
        nfi_say_inside(ways, NO_WAYS);
    }
    return report_step(ways->finder);
}

static bool report_outside(struct ways *ways) {
    for (int digit = 0; digit < ways->finder->index->size; digit++) {
        struct grid_set places = nfi_eliminate_outside(ways, NO_WAYS, digit);
        if (!has_eliminations(ways->finder))
            continue;
        if (ways->finder->step->explain) {
            say_premises(ways);
            nfi_say_outside(ways, NO_WAYS, places);
        }
        if (report_step(ways->finder))
            return true;
    }
    return false;
}

/* ---- One premise ---------------------------------------------------------------------------- */

/* `user` points to the fewest cells that the premise must have. */
static bool arrange(struct finder *finder, const struct premise *premise, void *user) {
    struct ways ways;
    return premise->changed && premise->count >= *(const int *)user &&
           nfi_start_ways(&ways, finder, premise, NULL) && report_inside(&ways);
}

bool nfi_find_cage_arrangement(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE, FEW_CELLS, arrange, &(int){2});
}

bool nfi_find_clue_combination(struct finder *finder) {
    return nfi_for_premises(finder, CLUE_PREMISE, FEW_CELLS, arrange, &(int){2});
}

bool nfi_find_long_combination(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE | CLUE_PREMISE, most_cells(finder), arrange,
                            &(int){FEW_CELLS + 1});
}

static bool point(struct finder *finder, const struct premise *premise, void *user) {
    (void)user;
    struct ways ways;
    return premise->changed && nfi_start_ways(&ways, finder, premise, NULL) &&
           report_outside(&ways);
}

bool nfi_find_clue_pointing(struct finder *finder) {
    return nfi_for_premises(finder, CAGE_PREMISE | CLUE_PREMISE, most_cells(finder), point, NULL);
}

bool nfi_find_sum_pointing(struct finder *finder) {
    return nfi_for_premises(finder, SUM_PREMISE, finder->size, point, NULL);
}

/* ---- House sums ----------------------------------------------------------------------------- */

/* A size of 0 asks for the plainest case: the one cell that the clues in a house leave over. The
 * other sizes are 1, 2, 3, 5 and 8 cells, and each leaves out the sums of those before it. */
static bool use_house_sum(struct finder *finder, const struct premise *premise, void *user) {
    (void)user;
    const struct house_sum *sum = premise->house_sum;
    bool is_plain = premise->count == 1 && sum->area.houses == 1 && sum->policy == LEAVE_CLUE;
    if (!premise->changed || is_plain != !finder->size || premise->count <= finder->size * 2 / 3)
        return false;
    /* A short list of the ways shows all that bounds would, and more. */
    struct ways ways;
    if (!nfi_place_remainder(finder, &premise->equation)) {
        nfi_start_ways(&ways, finder, premise, NULL);
        if ((premise->count <= SHORT_SUM &&
             nfi_list_ways(&ways, MOST_DIGITS_LISTED / premise->count)) ||
            !nfi_eliminate_by_bounds(finder, &premise->equation))
            return report_inside(&ways);
    }
    if (finder->step->explain) {
        nfi_say_premise(finder, premise);
        nfi_nudge_premise(finder, premise);
        if (premise->count > 1 || premise->equation.weights[0] > 1)
            nfi_say_sum_result(finder, &premise->equation);
    }
    return report_step(finder);
}

bool nfi_find_house_sum(struct finder *finder) {
    return nfi_for_premises(finder, SUM_PREMISE, finder->size ? finder->size : 1, use_house_sum,
                            NULL);
}

/* ---- Two premises --------------------------------------------------------------------------- */

struct listed_premise {
    struct premise premise;
    struct grid_set cells, seeing_two; /* the second has the cells that see two of the first */
};

static bool list_premise(struct finder *finder, const struct premise *premise, void *list) {
    struct listed_premise listed = {.premise = *premise};
    struct grid_set seeing = {{0}};
    for (int i = 0; i < premise->count; i++) {
        struct grid_set peers = peers_of(&finder->index->graph, premise->cells[i]);
        set_add(&listed.cells, premise->cells[i]);
        listed.seeing_two = set_or(listed.seeing_two, set_and(seeing, peers));
        seeing = set_or(seeing, peers);
    }
    if (premise->count > 1)
        nf_buffer_append(list, (const char *)&listed, sizeof listed);
    return false;
}

static int count_within(const struct premise *premise, const struct grid_set *cells) {
    int count = 0;
    for (int i = 0; i < premise->count; i++)
        count += set_has(cells, premise->cells[i]);
    return count;
}

/* Two premises bear on each other if they share a cell, or two cells of each see two of the other.
 */
static bool try_pair(struct finder *finder, const struct listed_premise *one,
                     const struct listed_premise *other) {
    const struct premise *first = &one->premise, *second = &other->premise;
    int shared = count_within(first, &other->cells);
    struct ways ways;
    if (first->count + second->count - shared > finder->size ||
        (!shared && (count_within(first, &other->seeing_two) < 2 ||
                     count_within(second, &one->seeing_two) < 2)))
        return false;
    return nfi_start_ways(&ways, finder, first, second) &&
           (report_inside(&ways) || report_outside(&ways));
}

/* Tries each cage or clue with each earlier one, or else with each house sum. */
static bool find_pair(struct finder *finder, bool with_sums) {
    nf_buffer buffer = {0};
    nfi_for_premises(finder, CAGE_PREMISE | CLUE_PREMISE, finder->size, list_premise, &buffer);
    size_t clues = buffer.length / sizeof(struct listed_premise);
    if (with_sums)
        nfi_for_premises(finder, SUM_PREMISE, FEW_CELLS, list_premise, &buffer);
    if (buffer.failed)
        finder->status = nfi_out_of_memory(finder->context);

    const struct listed_premise *list = (const void *)buffer.text;
    size_t count = buffer.failed ? 0 : buffer.length / sizeof *list;
    bool stop = false;
    for (size_t i = with_sums ? clues : 0; i < count && !stop && finder_spend(finder, 1); i++)
        for (size_t k = 0; k < i && k < clues && !stop; k++)
            stop = (list[i].premise.changed || list[k].premise.changed) &&
                   try_pair(finder, &list[i], &list[k]);
    nfi_buffer_release(&buffer);
    return stop;
}

bool nfi_find_clue_pair(struct finder *finder) {
    return find_pair(finder, false);
}

bool nfi_find_sum_pair(struct finder *finder) {
    return find_pair(finder, true);
}
