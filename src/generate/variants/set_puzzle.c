/* Many clues are laid first, and then only the givens that they leave necessary. The clues that
 * are spare go next. While the puzzle is too hard it gets another given, which may make more clues
 * spare. At last, the givens that did not help go again, and others are traded for clues.
 *
 * A clue is needed if the puzzle has a rival solution without it. That rival is kept, since it
 * goes on proving the need for as long as it agrees with the givens. */
#include "generate/variants/set_puzzle.h"

#include <string.h>

#include "generate/rivals.h"
#include "generate/variants/clue_strength.h"
#include "generate/variants/lay_clues.h"
#include "puzzle/rules/rule.h"

/* The conflicts within which a proof must end. A puzzle that needs more than the first is too hard
 * to be fun, and gets a given. The last may be spent to show that a puzzle is minimal. */
enum { FAIR_CONFLICTS = 300, LARGE_GRID_CONFLICTS = 50, MOST_CONFLICTS = 3000 };

struct setter {
    nf_context *context;
    const struct checked_recipe *recipe;
    struct attempt *attempt;
    nf_puzzle *puzzle; /* with the clues that are left, and the attempt's givens */
    uint64_t most_conflicts;
    enum fit fit;

    nf_puzzle laid;               /* with every clue that was laid, which the arrays below follow */
    uint16_t order[NF_MAX_CLUES]; /* in which to try dropping them */
    bool dropped[NF_MAX_CLUES], has_rival[NF_MAX_CLUES];
    uint8_t rivals[NF_MAX_CLUES][NF_MAX_CELLS];
};

static const struct workspace_kind SETTER = {sizeof(struct setter), NULL};

/* ---- Givens --------------------------------------------------------------------------------- */

static const struct orbit *orbit_at(const struct setter *setter, int rank) {
    return &setter->recipe->orbits.each[setter->attempt->removal.order[rank]];
}

static void toggle(struct setter *setter, const struct orbit *orbit) {
    struct given_removal *removal = &setter->attempt->removal;
    toggle_orbit(removal, orbit);
    memcpy(setter->puzzle->givens, removal->cells, (size_t)setter->puzzle->cell_count);
    memcpy(setter->laid.givens, removal->cells, (size_t)setter->puzzle->cell_count);
}

static bool differs_in(const struct setter *setter, const uint8_t *rival,
                       const struct orbit *orbit) {
    for (int i = 0; i < orbit->count; i++)
        if (rival[orbit->cells[i]] != setter->attempt->solution[orbit->cells[i]])
            return true;
    return false;
}

static struct rival_search new_search(const struct setter *setter) {
    return (struct rival_search){.solution = setter->attempt->solution,
                                 .most_conflicts = setter->most_conflicts};
}

static nf_status rate(const struct setter *setter, enum fit *fit) {
    return nfi_fit(setter->context, &setter->recipe->grade, setter->puzzle, setter->puzzle->givens,
                   fit);
}

/* Each new given rules out a rival, until the solution is proved to have none. */
static nf_status make_unique(struct setter *setter) {
    struct rival_search search = new_search(setter);
    while (not_interrupted(setter->context)) {
        TRY(nfi_find_rival(setter->context, setter->puzzle, &search));
        if (search.found == UNIQUE)
            break;
        for (int rank = 0; rank < setter->recipe->orbits.count; rank++) {
            const struct orbit *orbit = orbit_at(setter, rank);
            if (!is_given(&setter->attempt->removal, orbit) &&
                (search.found == UNPROVED || differs_in(setter, search.rival, orbit))) {
                toggle(setter, orbit);
                break;
            }
        }
    }
    return NF_OK;
}

/* Removes givens, down to `fewest`, while one solution remains and a puzzle that fits still does.
 * Sets *decided to false if a search gave up. */
static nf_status remove_givens(struct setter *setter, int fewest, bool *decided) {
    const struct given_removal *removal = &setter->attempt->removal;
    *decided = true;
    for (int rank = 0; rank < setter->recipe->orbits.count; rank++) {
        const struct orbit *orbit = orbit_at(setter, rank);
        if (!is_given(removal, orbit) || removal->givens - orbit->count < fewest)
            continue;
        toggle(setter, orbit);
        struct rival_search search = new_search(setter);
        enum fit fit = FIT;
        TRY(nfi_find_rival(setter->context, setter->puzzle, &search));
        if (search.found == UNIQUE && setter->fit == FIT)
            TRY(rate(setter, &fit));
        if (search.found != UNIQUE || fit != FIT)
            toggle(setter, orbit);
        *decided &= search.found != UNPROVED;
    }
    return NF_OK;
}

/* ---- Clues ---------------------------------------------------------------------------------- */

static void update_clues(struct setter *setter) {
    nf_puzzle_copy(setter->puzzle, &setter->laid);
    nfi_remove_clues(setter->puzzle, setter->dropped);
}

/* The weakest clues go first, so that those which stay give a solver the most to go on. */
static nf_status order_clues(struct setter *setter) {
    const nf_puzzle *laid = &setter->laid;
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(setter->context, laid, &graph));
    int strengths[NF_MAX_CLUES];
    random_order(&setter->attempt->random, setter->order, (size_t)laid->clue_count);
    for (int i = 0; i < laid->clue_count; i++) {
        uint16_t index = setter->order[i];
        const struct clue *clue = &laid->clues[index];
        strengths[index] = nfi_clue_strength(graph, nfi_rules[clue->rule], clue->value,
                                             cells_of_clue(laid, clue), clue->count);
        int place = i;
        for (; place > 0 && strengths[setter->order[place - 1]] > strengths[index]; place--)
            setter->order[place] = setter->order[place - 1];
        setter->order[place] = index;
    }
    return NF_OK;
}

/* The next clue that is not known to be needed, or -1. So that no kind is crowded out, it is of the
 * kind whose other clues cover most cells; and so the last of a kind is tried last. */
static int next_doubtful_clue(const struct setter *setter) {
    const nf_puzzle *laid = &setter->laid;
    int covered[MAX_RULES] = {0}, chosen = -1, most = -1;
    bool passed[MAX_RULES] = {false};
    for (int i = 0; i < laid->clue_count; i++)
        covered[laid->clues[i].rule] += setter->dropped[i] ? 0 : laid->clues[i].count;
    for (int i = 0; i < laid->clue_count; i++) {
        int index = setter->order[i];
        const struct clue *clue = &laid->clues[index];
        if (setter->dropped[index] || setter->has_rival[index] || passed[clue->rule])
            continue;
        passed[clue->rule] = true;
        if (covered[clue->rule] - clue->count > most) {
            chosen = index;
            most = covered[clue->rule] - clue->count;
        }
    }
    return chosen;
}

/* Whether dropping a clue adds a constraint, which the rivals that are kept may break. */
static bool absence_binds(const nf_puzzle *puzzle, const struct rule *rule) {
    return rule->clue.geometry == NF_GEOMETRY_EDGE && puzzle->rules & NEGATIVE_RULES;
}

/* Drops the clues that are spare, with their images. Sets *decided to false, and stops, if a search
 * gives up. */
static nf_status drop_spare_clues(struct setter *setter, bool *decided) {
    const nf_puzzle *laid = &setter->laid;
    size_t count = (size_t)laid->clue_count;
    *decided = true;
    for (int clue; *decided && (clue = next_doubtful_clue(setter)) >= 0;) {
        bool without[NF_MAX_CLUES];
        struct rival_search search = new_search(setter);
        memcpy(without, setter->dropped, count);
        nfi_flag_clue_orbit(laid, setter->recipe->symmetry, clue, without);
        TRY(nfi_find_rival_without(setter->context, laid, without, &search));
        *decided = search.found != UNPROVED;
        for (size_t i = 0; i < count && search.found == NOT_UNIQUE; i++) {
            if (without[i] && !setter->dropped[i]) {
                setter->has_rival[i] = true;
                memcpy(setter->rivals[i], search.rival, (size_t)laid->cell_count);
            }
        }
        if (search.found == UNIQUE) {
            memcpy(setter->dropped, without, count);
            if (absence_binds(laid, nfi_rules[laid->clues[clue].rule]))
                memset(setter->has_rival, false, count);
        }
    }
    update_clues(setter);
    return NF_OK;
}

static bool has_every_kind(const struct setter *setter) {
    for (uint64_t rest = setter->recipe->kinds; rest; rest &= rest - 1)
        if (!nfi_has_rule(setter->puzzle, first_kind(rest)))
            return false;
    return true;
}

/* ---- Difficulty ----------------------------------------------------------------------------- */

/* How many clues would lose their rival if an orbit were given. */
static int rivals_lost(const struct setter *setter, const struct orbit *orbit) {
    int lost = 0;
    for (int i = 0; i < setter->laid.clue_count; i++)
        lost += setter->has_rival[i] && differs_in(setter, setter->rivals[i], orbit);
    return lost;
}

/* The rank of the blank orbit that is least likely to make a clue spare, or -1 if all are tried. */
static int gentlest_orbit(const struct setter *setter, const bool *offered) {
    int chosen = -1, fewest = 0;
    for (int rank = setter->recipe->orbits.count; rank-- > 0;) {
        const struct orbit *orbit = orbit_at(setter, rank);
        if (offered[rank] || is_given(&setter->attempt->removal, orbit))
            continue;
        int lost = rivals_lost(setter, orbit);
        if (chosen < 0 || lost < fewest) {
            chosen = rank;
            fewest = lost;
        }
    }
    return chosen;
}

/* Adds a given that does not make the puzzle too easy, if there is one. */
static nf_status add_given(struct setter *setter, bool *offered) {
    setter->fit = TOO_EASY;
    for (int rank; setter->fit == TOO_EASY && (rank = gentlest_orbit(setter, offered)) >= 0;) {
        const struct orbit *orbit = orbit_at(setter, rank);
        offered[rank] = true;
        toggle(setter, orbit);
        TRY(rate(setter, &setter->fit));
        if (setter->fit == TOO_EASY)
            toggle(setter, orbit);
        for (int i = 0; i < setter->laid.clue_count && setter->fit != TOO_EASY; i++)
            setter->has_rival[i] &= !differs_in(setter, setter->rivals[i], orbit);
    }
    return NF_OK;
}

/* Adds givens and drops clues until the puzzle fits, needs every clue and has enough givens. */
static nf_status adjust(struct setter *setter) {
    bool offered[NF_MAX_CELLS] = {false};
    for (int rated_clues = -1; not_interrupted(setter->context);) {
        bool decided = false;
        TRY(drop_spare_clues(setter, &decided));
        if (!has_every_kind(setter))
            break;
        if (decided && rated_clues != setter->puzzle->clue_count)
            TRY(rate(setter, &setter->fit));
        if (decided && setter->fit == FIT &&
            setter->attempt->removal.givens >= setter->attempt->aim)
            return NF_OK;
        if (setter->fit != TOO_EASY)
            TRY(add_given(setter, offered));
        if (setter->fit == TOO_EASY)
            break;
        rated_clues = setter->puzzle->clue_count;
    }
    setter->fit = TOO_EASY;
    return NF_OK;
}

/* Brings back a random clue, with its images, if any was dropped. */
static void restore_a_clue(struct setter *setter) {
    int count = setter->laid.clue_count;
    int clue = (int)random_below(&setter->attempt->random, (uint32_t)count);
    for (int i = 0; i < count && !setter->dropped[clue]; i++)
        clue = (clue + 1) % count;
    bool orbit[NF_MAX_CLUES] = {false};
    nfi_flag_clue_orbit(&setter->laid, setter->recipe->symmetry, clue, orbit);
    for (int i = 0; i < count; i++)
        setter->dropped[i] &= !orbit[i];
    update_clues(setter);
}

/* Shuffles the order of removal, and fills the blank orbit that comes last in it, so that the
 * others have their turn to go before it. */
static void restore_a_given(struct setter *setter) {
    struct attempt *attempt = setter->attempt;
    int rank = setter->recipe->orbits.count;
    random_order(&attempt->random, attempt->trial_order, (size_t)rank);
    attempt->removal.order = attempt->trial_order;
    while (--rank > 0 && is_given(&attempt->removal, orbit_at(setter, rank))) {
    }
    toggle(setter, orbit_at(setter, rank));
}

/* Adds a clue and a given, and then removes what has become spare. That is undone unless the puzzle
 * still fits, and has fewer givens, or as many and no fewer clues. */
static nf_status try_trade(struct setter *setter) {
    struct given_removal *removal = &setter->attempt->removal;
    size_t cell_count = (size_t)setter->laid.cell_count;
    uint8_t cells[NF_MAX_CELLS];
    bool dropped[NF_MAX_CLUES], decided = false;
    int givens = removal->givens, clues = setter->puzzle->clue_count;
    memcpy(cells, removal->cells, cell_count);
    memcpy(dropped, setter->dropped, sizeof dropped);

    restore_a_clue(setter);
    restore_a_given(setter);
    TRY(remove_givens(setter, setter->attempt->aim, &decided));
    enum fit fit = UNFIT;
    if (removal->givens <= givens) {
        memset(setter->has_rival, false, sizeof setter->has_rival);
        TRY(drop_spare_clues(setter, &decided));
        if (decided && has_every_kind(setter) &&
            (removal->givens < givens || setter->puzzle->clue_count >= clues))
            TRY(rate(setter, &fit));
    }
    if (fit != FIT) {
        removal->givens = givens;
        memcpy(removal->cells, cells, cell_count);
        memcpy(setter->laid.givens, cells, cell_count);
        memcpy(setter->dropped, dropped, sizeof dropped);
        update_clues(setter);
    }
    return NF_OK;
}

/* Making a puzzle easier leaves it with many givens and few clues. This local search trades them
 * back, until there is no more than a row's worth of givens. */
static nf_status favour_clues(struct setter *setter) {
    enum { MOST_TRADES = 200 };
    const struct attempt *attempt = setter->attempt;
    int few = setter->recipe->most < setter->laid.size ? setter->recipe->most : setter->laid.size;
    few = few > attempt->aim ? few : attempt->aim;
    for (int i = 0;
         i < MOST_TRADES && attempt->removal.givens > few && not_interrupted(setter->context); i++)
        TRY(try_trade(setter));
    return NF_OK;
}

/* A non-consecutive grid is slow to find at all. Givens would be added only to show that the clues
 * are needed, and would crowd them out; so it gets more, unless a level calls for givens anyway. */
static uint64_t conflicts_allowed(const struct checked_recipe *recipe) {
    enum { NON_CONSECUTIVE_CONFLICTS = 20000 };
    if (recipe->shape.size > CLASSIC_SIZE)
        return LARGE_GRID_CONFLICTS;
    bool few_grids = recipe->rules & ~recipe->excused & NF_RULE_NON_CONSECUTIVE;
    return few_grids && asks_nothing(&recipe->grade) ? NON_CONSECUTIVE_CONFLICTS : FAIR_CONFLICTS;
}

/* Empties the grid, and lays the clues. */
static nf_status start(struct setter *setter) {
    struct attempt *attempt = setter->attempt;
    nf_puzzle *puzzle = setter->puzzle;
    attempt->removal.givens = 0;
    memset(attempt->removal.cells, 0, (size_t)puzzle->cell_count);
    memset(puzzle->givens, 0, (size_t)puzzle->cell_count);
    TRY(nfi_lay_clues(setter->context, setter->recipe, puzzle, attempt->solution,
                      &attempt->random));
    nf_puzzle_copy(&setter->laid, puzzle);
    memset(setter->dropped, false, sizeof setter->dropped);
    memset(setter->has_rival, false, sizeof setter->has_rival);
    setter->most_conflicts = conflicts_allowed(setter->recipe);
    setter->fit = UNFIT;
    return order_clues(setter);
}

nf_status nfi_set_puzzle(nf_context *context, const struct checked_recipe *recipe,
                         nf_puzzle *puzzle, struct attempt *attempt, bool *good) {
    struct setter *setter = nfi_workspace(context, &SETTER);
    if (!setter)
        return nfi_out_of_memory(context);
    setter->context = context;
    setter->recipe = recipe;
    setter->attempt = attempt;
    setter->puzzle = puzzle;
    *good = false;
    bool decided = false;
    TRY(start(setter));
    if (!has_every_kind(setter))
        return NF_OK;
    TRY(make_unique(setter));
    TRY(remove_givens(setter, 0, &decided));
    TRY(adjust(setter));
    if (setter->fit != FIT)
        return NF_OK;
    bool must_be_minimal = asks_nothing(&recipe->grade) && attempt->aim == 0 &&
                           puzzle->size <= CLASSIC_SIZE && !(recipe->rules & NEGATIVE_RULES);
    if (must_be_minimal)
        setter->most_conflicts = MOST_CONFLICTS;
    TRY(remove_givens(setter, attempt->aim, &decided));
    if (!asks_nothing(&recipe->grade) && puzzle->size <= CLASSIC_SIZE)
        TRY(favour_clues(setter));
    *good = (decided || !must_be_minimal) && attempt->removal.givens <= recipe->most;
    return NF_OK;
}
