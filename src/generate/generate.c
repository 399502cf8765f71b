/* The generator's main loop. Puzzle k of a seed is the first of its attempts that meets the recipe.
 * An attempt fills a random grid, removes the givens that are not needed, and then adjusts their
 * number and the difficulty (docs/generating.md).
 *
 * Each attempt has a random stream of its own, so attempts can be made in batches without changing
 * the result. A batch has one attempt each at many puzzles, or many attempts at a few. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "base/parallel.h"
#include "generate/attempt.h"
#include "generate/random_grid.h"
#include "generate/ranges.h"
#include "generate/reach.h"
#include "generate/variants/cages.h"
#include "generate/variants/set_puzzle.h"
#include "logic/rate.h"
#include "search/check.h"

/* A call's arguments. The puzzles go to `boards` or to `puzzles`. */
struct generate_request {
    struct checked_recipe recipe;
    uint64_t first, stride;
    uint8_t *boards;
    nf_puzzle *const *puzzles;
    uint8_t *solutions, *ratings, *verdicts;
    /* A mix of levels is made one level at a time. The items are then only that level's puzzles:
     * this has their places in the caller's arrays, and `verdicts` is theirs alone. Else NULL. */
    const size_t *places;
};

static size_t place_of(const struct generate_request *request, size_t item) {
    return request->places ? request->places[item] : item;
}

struct attempt_batch {
    size_t count;
    size_t items[LARGEST_BATCH]; /* which of the request's puzzles each attempt is for */
    struct attempt attempts[LARGEST_BATCH];
    struct given_removal *removals[LARGEST_BATCH];
    /* The attempts' rules. Regions and clues differ from attempt to attempt, but only classic 9x9
     * batches have more than one attempt. */
    nf_puzzle puzzle;

    uint8_t cells[BATCH_CELLS], solutions[BATCH_CELLS], trial_cells[BATCH_CELLS];
    uint16_t orders[BATCH_CELLS], trial_orders[BATCH_CELLS];
};

static const struct workspace_kind BATCH = {sizeof(struct attempt_batch), NULL};

/* Gives the attempt a random solved grid, and the givens to start from: all of them, unless a
 * killer's cages do without. Sets *made to false if none was found within the limits. */
static nf_status draw_grid(nf_context *context, const struct checked_recipe *recipe,
                           nf_puzzle *puzzle, struct attempt *attempt, bool *made) {
    size_t cells = (size_t)puzzle->cell_count;
    if (is_classic_recipe(recipe)) {
        nfi_random_grid(&attempt->random, attempt->solution);
        memcpy(attempt->removal.cells, attempt->solution, cells);
        *made = nfi_spend(context, 4);
        return NF_OK;
    }
    nf_puzzle_copy(puzzle, &recipe->shape);
    TRY(nfi_variant_grid(context, puzzle, recipe->rules & ~recipe->excused, &attempt->random,
                         made));
    memcpy(attempt->solution, puzzle->givens, cells);
    if (*made && recipe->rules & NF_RULE_KILLER && !recipe->kinds)
        TRY(nfi_make_cages(context, recipe, puzzle, attempt->solution, &attempt->random, made));
    memcpy(attempt->removal.cells, puzzle->givens, cells);
    attempt->removal.givens = puzzle->givens[0] ? (int)cells : 0;
    return NF_OK;
}

/* Adds attempt `number` at puzzle `item` to the batch, unless no grid is found for it. */
static nf_status add_attempt(nf_context *context, const struct generate_request *request,
                             struct attempt_batch *batch, size_t item, uint64_t number) {
    const struct checked_recipe *recipe = &request->recipe;
    size_t cells = (size_t)recipe->shape.cell_count, at = batch->count * cells;
    assert(batch->count < LARGEST_BATCH && at + cells <= BATCH_CELLS);
    struct random puzzle_stream =
        random_stream(recipe->seed, request->first + place_of(request, item) * request->stride);
    struct attempt *attempt = &batch->attempts[batch->count];
    *attempt = (struct attempt){
        .random = random_stream(puzzle_stream.state, number),
        .removal = {batch->cells + at, batch->solutions + at, batch->orders + at,
                    recipe->orbits.count, .givens = (int)cells},
        .solution = batch->solutions + at,
        .trial = {batch->trial_cells + at, batch->solutions + at,
                  .order = batch->trial_orders + at},
        .trial_order = batch->trial_orders + at,
    };
    bool made = false;
    TRY(draw_grid(context, recipe, &batch->puzzle, attempt, &made));
    if (!made)
        return NF_OK;
    random_order(&attempt->random, batch->orders + at, (size_t)recipe->orbits.count);
    uint32_t aims = (uint32_t)(recipe->highest_aim - recipe->fewest + 1);
    attempt->aim = recipe->fewest + (int)random_below(&attempt->random, aims);
    /* If no difficulty is asked for, removal can stop at the aim: any givens that it removed after
     * that would only be put back. */
    attempt->removal.target = asks_nothing(&recipe->grade) && !recipe->minimal ? attempt->aim : 0;
    batch->items[batch->count] = item;
    batch->removals[batch->count++] = &attempt->removal;
    return NF_OK;
}

#ifndef NDEBUG
static bool is_symmetric(const struct orbits *orbits, const struct given_removal *removal) {
    for (const struct orbit *orbit = orbits->each; orbit < orbits->each + orbits->count; orbit++)
        for (int i = 0; i < orbit->count; i++)
            if ((removal->cells[orbit->cells[i]] != 0) != is_given(removal, orbit))
                return false;
    return true;
}

/* It solves in a context of its own, so as to spend none of the caller's budget. */
static bool is_unique_classic(const uint8_t *cells) {
    nf_context *context = nf_context_new();
    uint8_t verdict = NF_UNDECIDED;
    nf_status status = nf_solve_many(context, NULL, cells, 1, NULL, &verdict);
    nf_context_free(context);
    return status != NF_OK || verdict == NF_UNIQUE;
}
#endif

/* Rates a successful attempt if that was asked for, and copies it to the caller's arrays. */
static nf_status deliver(nf_context *context, const struct generate_request *request,
                         const nf_puzzle *shape, const struct attempt *attempt, size_t item) {
    assert(is_solution(context, shape, attempt->removal.cells, attempt->solution));
    assert(is_consistent(&attempt->removal, shape->cell_count));
    assert(is_symmetric(&request->recipe.orbits, &attempt->removal));
    assert(!is_classic(shape) || is_unique_classic(attempt->removal.cells));
    size_t cells = (size_t)shape->cell_count, place = place_of(request, item);
    if (request->ratings) {
        nf_rating rating;
        TRY(nfi_rate_unique(context, shape, attempt->removal.cells, NF_RATING_SEARCH, &rating));
        if (rating.verdict != NF_UNIQUE)
            return NF_OK;
        assert(rating.er >= request->recipe.grade.floor &&
               rating.er <= request->recipe.grade.ceiling);
        request->ratings[place] = rating.er;
    }
    if (request->puzzles)
        nf_puzzle_copy(request->puzzles[place], shape);
    memcpy(request->puzzles ? request->puzzles[place]->givens : request->boards + place * cells,
           attempt->removal.cells, cells);
    if (request->solutions)
        memcpy(request->solutions + place * cells, attempt->solution, cells);
    request->verdicts[item] = NF_UNIQUE;
    return NF_OK;
}

/* Some recipes cannot be met, so even without a budget the search must end. This allows about a
 * minute's more work, and is called again whenever a puzzle is found. */
static void extend_work_limit(nf_context *context, const struct checked_recipe *recipe,
                              size_t missing) {
    enum { PER_MISSING_PUZZLE = 50000 };
    if (!context->options.budget)
        context->work_limit = context->counters[NF_COUNTER_WORK] + usual_search_work(recipe) +
                              missing * PER_MISSING_PUZZLE;
}

/* Whether no single given can be spared. A symmetry's givens go only together, and those beside
 * lines or marks may be kept for the sake of a level, so such a puzzle is not minimal by its
 * making. */
static nf_status check_minimal(nf_context *context, nf_puzzle *puzzle, struct attempt *attempt,
                               bool *minimal) {
    struct orbits alone;
    nfi_find_orbits(&alone, puzzle->size, NF_SYMMETRY_NONE);
    struct given_removal *trial = &attempt->trial;
    memcpy(trial->cells, attempt->removal.cells, (size_t)puzzle->cell_count);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        attempt->trial_order[cell] = (uint16_t)cell;
    trial->order_count = puzzle->cell_count;
    trial->givens = attempt->removal.givens;
    trial->target = trial->givens - 1;
    TRY(nfi_remove_givens(context, &(struct removal_setup){puzzle, &alone, PROOF_EXACT}, &trial,
                          1));
    *minimal = trial->givens == attempt->removal.givens;
    return NF_OK;
}

/* Takes the batch's attempts through every stage, delivers the first success for each puzzle, and
 * subtracts the number delivered from *missing. */
static nf_status finish_attempts(nf_context *context, const struct generate_request *request,
                                 struct attempt_batch *batch, size_t *missing) {
    const struct checked_recipe *recipe = &request->recipe;
    struct removal_setup setup = {&batch->puzzle, &recipe->orbits,
                                  recipe->minimal ? PROOF_EXACT : PROOF_QUICK};
    if (!recipe->kinds) {
        TRY(nfi_remove_givens(context, &setup, batch->removals, batch->count));
        TRY(nfi_reduce_clues(context, recipe, &setup, batch->attempts, batch->count,
                             batch->removals));
    }
    for (size_t i = 0; i < batch->count && not_interrupted(context); i++) {
        size_t item = batch->items[i];
        bool good = false;
        if (request->verdicts[item] == NF_UNIQUE)
            continue;
        TRY(nfi_swap_givens(context, recipe, &setup, &batch->attempts[i]));
        if (not_interrupted(context))
            TRY((recipe->kinds ? nfi_set_puzzle : nfi_restore_givens)(
                context, recipe, &batch->puzzle, &batch->attempts[i], &good));
        if (good && recipe->minimal && (recipe->symmetry || recipe->kinds))
            TRY(check_minimal(context, &batch->puzzle, &batch->attempts[i], &good));
        if (good && not_interrupted(context)) {
            extend_work_limit(context, recipe, *missing);
            TRY(deliver(context, request, &batch->puzzle, &batch->attempts[i], item));
            *missing -= request->verdicts[item] == NF_UNIQUE;
        }
    }
    return NF_OK;
}

static size_t batch_size(const struct checked_recipe *recipe) {
    return is_classic_recipe(recipe) ? LARGEST_BATCH : 1;
}

static nf_status make_range(nf_context *context, size_t first, size_t count, void *job) {
    const struct generate_request *request = job;
    struct attempt_batch *batch = nfi_workspace(context, &BATCH);
    if (!batch)
        return nfi_out_of_memory(context);
    nf_puzzle_copy(&batch->puzzle, &request->recipe.shape);
    extend_work_limit(context, &request->recipe, count);
    uint64_t attempts_made = 0; /* at each puzzle that is still missing */
    size_t missing = count;
    while (missing > 0 && nfi_spend(context, 1)) {
        /* The more attempts have failed, the more are likely to be needed, so the more are made at
         * once. */
        uint64_t tries = attempts_made / 2 + 1, room = batch_size(&request->recipe) / missing;
        tries = tries < room ? tries : room;
        batch->count = 0;
        for (size_t item = first; item < first + count; item++)
            for (uint64_t try = 0; try < tries && request->verdicts[item] != NF_UNIQUE; try++)
                TRY(add_attempt(context, request, batch, item, attempts_made + try));
        attempts_made += tries;
        TRY(finish_attempts(context, request, batch, &missing));
    }
    if (missing == 0 || context->options.budget || context->out_of_time || nfi_cancelled(context))
        return NF_OK;
    return nfi_fail(context, NF_ERROR_LIMIT,
                    "a long search found no such puzzle: there may be none. Ask for less, or set "
                    "a budget to search for longer");
}

static nf_status generate_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct generate_request *request = job;
    return nfi_run_together(worker, first, count, make_range, job, request->verdicts);
}

static nf_status make_items(nf_context *context, struct generate_request *request, size_t count) {
    return nfi_parallel(context, count,
                        even_range_length(context, count, batch_size(&request->recipe)),
                        generate_range, request);
}

/* Makes those of `count` puzzles that have the level. `places` and `verdicts` are scratch space. */
static nf_status make_level(nf_context *context, const nf_recipe *recipe, nf_level level,
                            struct generate_request *request, size_t count, size_t *places,
                            uint8_t *verdicts) {
    size_t items = 0;
    for (size_t place = 0; place < count; place++)
        if (level_at(&recipe->mix, request->first + place * request->stride) == level)
            places[items++] = place;
    if (items == 0)
        return NF_OK;
    TRY(nfi_check_recipe_at(context, recipe, level, &request->recipe));
    uint8_t *all_verdicts = request->verdicts;
    request->places = places;
    request->verdicts = memset(verdicts, NF_UNDECIDED, items);
    nf_status status = make_items(context, request, items);
    request->verdicts = all_verdicts;
    for (size_t item = 0; item < items; item++)
        all_verdicts[places[item]] = verdicts[item];
    return status;
}

static nf_status make_mix(nf_context *context, const nf_recipe *recipe,
                          struct generate_request *request, size_t count) {
    size_t *places = calloc(count, sizeof *places);
    uint8_t *verdicts = malloc(count);
    nf_status status = places && verdicts ? NF_OK : NF_ERROR_MEMORY;
    for (nf_level level = NF_LEVEL_EASY; level <= NF_LEVEL_DIABOLICAL && status == NF_OK; level++)
        status = make_level(context, recipe, level, request, count, places, verdicts);
    free(places);
    free(verdicts);
    return status == NF_ERROR_MEMORY ? nfi_out_of_memory(context) : status;
}

static nf_status run_request(nf_context *context, const nf_recipe *recipe,
                             struct generate_request *request, size_t count) {
    size_t cells = (size_t)request->recipe.shape.cell_count;
    if (count == 0)
        return NF_OK;
    memset(request->verdicts, NF_UNDECIDED, count);
    if (request->boards)
        memset(request->boards, 0, count * cells);
    if (request->solutions)
        memset(request->solutions, 0, count * cells);
    if (request->ratings)
        memset(request->ratings, 0, count);
    for (size_t i = 0; request->puzzles && i < count; i++)
        nf_puzzle_copy(request->puzzles[i], &request->recipe.shape);
    return recipe->mix.count ? make_mix(context, recipe, request, count)
                             : make_items(context, request, count);
}

nf_status nf_generate_many(nf_context *context, const nf_recipe *recipe, uint64_t first,
                           uint64_t stride, size_t count, uint8_t *boards, uint8_t *solutions,
                           uint8_t *ratings, uint8_t *verdicts) {
    REQUIRE(context, context && recipe && (!count || (boards && verdicts)));
    struct generate_request request = {.first = first,
                                       .stride = stride,
                                       .boards = boards,
                                       .solutions = solutions,
                                       .ratings = ratings,
                                       .verdicts = verdicts};
    TRY(nfi_check_recipe(context, recipe, &request.recipe));
    if (request.recipe.rules & RULES_WITH_DATA)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "a board cannot hold regions or %s: generate whole puzzles",
                        request.recipe.kinds ? "clues" : "cages");
    return run_request(context, recipe, &request, count);
}

nf_status nf_generate_puzzles(nf_context *context, const nf_recipe *recipe, uint64_t first,
                              uint64_t stride, size_t count, nf_puzzle *const *puzzles,
                              uint8_t *solutions, uint8_t *ratings, uint8_t *verdicts) {
    REQUIRE(context, context && recipe && (!count || (puzzles && verdicts)));
    for (size_t i = 0; i < count; i++)
        REQUIRE(context, puzzles[i]);
    struct generate_request request = {.first = first,
                                       .stride = stride,
                                       .puzzles = puzzles,
                                       .solutions = solutions,
                                       .ratings = ratings,
                                       .verdicts = verdicts};
    TRY(nfi_check_recipe(context, recipe, &request.recipe));
    return run_request(context, recipe, &request, count);
}

nf_status nf_generate(nf_context *context, const nf_recipe *recipe, uint64_t index,
                      nf_puzzle *puzzle, uint8_t *solution, size_t capacity, int *rating,
                      nf_verdict *verdict) {
    REQUIRE(context, context && recipe && puzzle && verdict);
    uint8_t rated = 0, made = NF_UNDECIDED;
    struct generate_request request = {.first = index,
                                       .puzzles = &puzzle,
                                       .solutions = solution,
                                       .ratings = rating ? &rated : NULL,
                                       .verdicts = &made};
    TRY(nfi_check_recipe(context, recipe, &request.recipe));
    if (solution && capacity < (size_t)request.recipe.shape.cell_count)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the solution has %d cells, and room for %zu",
                        request.recipe.shape.cell_count, capacity);
    nf_status status = run_request(context, recipe, &request, 1);
    *verdict = (nf_verdict)made;
    if (rating)
        *rating = rated;
    return status;
}
