#include "logic/ladder.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"

/* An insertion sort, since methods with the same rating must keep their order. */
static void sort_by_rating(const struct method **methods, int count) {
    for (int i = 1; i < count; i++) {
        const struct method *method = methods[i];
        int place = i;
        for (; place && methods[place - 1]->lowest > method->lowest; place--)
            methods[place] = methods[place - 1];
        methods[place] = method;
    }
}

/* Keeps the ladder's methods whose needs are met. Of several that share a search, one is enough. */
static void use_ladder(struct ladder_state *state, nf_ladder ladder, unsigned needs_met) {
    if (state->ladder == ladder && state->needs_met == needs_met)
        return;
    state->ladder = ladder;
    state->needs_met = needs_met;
    state->finder.as_sudoku_explainer = (needs_met & CLASSIC) && ladder == NF_LADDER_EXPLAINER;
    memset(state->failed_at, 0, sizeof state->failed_at);

    const struct method **methods = state->methods;
    int count = nfi_suitable_methods(ladder, needs_met, methods), kept = 0;
    for (int i = 0; i < count; i++)
        if (!kept || !shares_search(methods[i], methods[kept - 1]))
            methods[kept++] = methods[i];
    state->method_count = kept;
    if (ladder == NF_LADDER_EXPLAINER)
        sort_by_rating(methods, kept);
}

void nfi_load_position(struct ladder_state *state, const uint8_t *values, const uint32_t *marks) {
    nfi_board_load(&state->board, &state->index, values, marks);
    memset(state->failed_at, 0, sizeof state->failed_at);
    state->finder.sets.time = state->finder.grid_sets.time = 0;
    state->finder.house_sums.empty_count = 0;
}

nf_status nfi_start_ladder(nf_context *context, struct ladder_state *state,
                           struct ladder_start start) {
    const struct house_index *index = &state->index;
    TRY(nfi_index_houses(context, &state->index, start.shape));
    nfi_load_position(state, start.values, start.marks);

    unsigned needs_met = (index->classic ? CLASSIC : NOT_CLASSIC) | NOTHING_EASIER |
                         (start.unique ? ONE_SOLUTION : 0U) |
                         needs_met_by(index->size, index->graph.shape.rules);
    use_ladder(state, start.ladder, needs_met);

    struct finder *finder = &state->finder;
    finder->index = index;
    finder->writer = (struct writer){context->options.language, &index->graph, DEFAULT_SYMBOLS};
    finder->board = &state->board;
    finder->step = &state->step;
    finder->givens = start.marks ? start.givens : start.values;
    return NF_OK;
}

void nfi_release_ladder(struct ladder_state *state) {
    nfi_step_release(&state->step);
    nfi_free_graph(&state->index.graph);
}

static void release_state(void *state) {
    nfi_release_ladder(state);
}

/* Each ladder has its own, since the generator uses both by turns. */
struct ladder_state *nfi_context_ladder(nf_context *context, nf_ladder ladder) {
    static const struct workspace_kind kinds[] = {{sizeof(struct ladder_state), release_state},
                                                  {sizeof(struct ladder_state), release_state}};
    return nfi_workspace(context, &kinds[ladder == NF_LADDER_HUMAN]);
}

static void start_work(struct finder *finder, nf_context *context) {
    finder->context = context;
    finder->gave_up = finder->has_enough = false;
    finder->status = NF_OK;
    step_clear(finder->step);
}

/* Returns true if the method's finder was told to stop, which is once it has a step unless there is
 * a callback. The step is clear before, and after a method that returns false. */
static inline bool try_method(struct ladder_state *state, int i, uint64_t cost) {
    struct finder *finder = &state->finder;
    const struct method *method = state->methods[i];
    if (!finder_spend(finder, cost))
        return false;
    finder->method = method;
    finder->size = method->size;
    finder->since = state->failed_at[i];
    state->step.technique = method->technique;
    state->step.rating = method->lowest;
    bool stopped = method->find(finder);
    assert(stopped || was_cut_short(finder) || !step_has_result(&state->step));
    return stopped;
}

/* The work that trying one method counts as, beyond what its finder counts. */
static uint64_t cost_of_method(const struct ladder_state *state) {
    return 1 + (unsigned)state->index.cell_count / 128;
}

/* Whether one of the first `count` methods has a step. */
static inline bool find_first_step(struct ladder_state *state, int count, int ceiling) {
    uint64_t cost = cost_of_method(state);
    for (int i = 0; i < count && state->methods[i]->lowest <= ceiling; i++) {
        bool found = try_method(state, i, cost);
        if (found || was_cut_short(&state->finder)) {
            state->found_by = i;
            return found;
        }
        state->failed_at[i] = state->board.now;
    }
    return false;
}

bool nfi_find_step(struct ladder_state *state, nf_context *context, int ceiling) {
    start_work(&state->finder, context);
    if (!find_first_step(state, state->method_count, ceiling)) {
        state->step.technique = NF_TECHNIQUE_SEARCH;
        state->step.rating = NF_RATING_SEARCH;
    }
    return !was_cut_short(&state->finder);
}

bool nfi_find_step_among(struct ladder_state *state, nf_context *context, int count) {
    start_work(&state->finder, context);
    return find_first_step(state, count, NF_RATING_SEARCH);
}

/* ---- Listing every step --------------------------------------------------------------------- */

static void list_method(struct ladder_state *state, int i, step_fn *on_step, void *user) {
    struct finder *finder = &state->finder;
    finder->on_step = on_step;
    finder->user = user;
    try_method(state, i, cost_of_method(state));
    finder->on_step = NULL;
    finder->user = NULL;
}

bool nfi_list_method(struct ladder_state *state, nf_context *context, int method, step_fn *on_step,
                     void *user) {
    start_work(&state->finder, context);
    nfi_step_clear_words(&state->step);
    list_method(state, method, on_step, user);
    return !was_cut_short(&state->finder);
}

struct step_listing {
    struct finder *finder;
    step_fn *on_step;
    void *user;
    nf_buffer seen; /* the hash of each step that has been passed on, end to end */
};

static uint64_t hash_candidate(nf_candidate candidate) {
    return random_mix((uint64_t)candidate.cell * (NF_MAX_SIZE + 1) + (uint64_t)candidate.value);
}

/* A hash of a step's technique and result. The order of its eliminations does not count. */
static uint64_t hash_result(const struct step *step) {
    uint64_t hash = step->placement_count ? ~hash_candidate(step->placement) : 0;
    for (size_t i = 0; i < step->elimination_count; i++)
        hash += hash_candidate(step->eliminations[i]);
    return random_mix(hash) + step->technique;
}

static bool pass_on_if_new(void *user) {
    struct step_listing *listing = user;
    const struct step *step = listing->finder->step;
    if (!passes_filter(listing->finder->filter, step->technique))
        return true;
    uint64_t hash = hash_result(step);
    for (size_t at = 0; at < listing->seen.length; at += sizeof hash)
        if (!memcmp(listing->seen.text + at, &hash, sizeof hash))
            return true;
    char *room = nfi_extend(&listing->seen, sizeof hash);
    if (!room) {
        listing->finder->status = nfi_out_of_memory(listing->finder->context);
        return false;
    }
    memcpy(room, &hash, sizeof hash);
    return listing->on_step(listing->user);
}

static bool is_on_ladder(nf_ladder ladder, unsigned needs_met, nf_technique technique) {
    const struct method *methods[METHOD_COUNT];
    for (int i = nfi_suitable_methods(ladder, needs_met, methods); i--;)
        if (methods[i]->technique == technique)
            return true;
    return false;
}

/* A technique that is asked for is looked for even if the ladder leaves it out. */
static void widen_ladder(struct ladder_state *state, struct technique_filter filter) {
    for (size_t i = 0; i < filter.count; i++) {
        nf_technique technique = filter.techniques[i];
        if (is_on_ladder(state->ladder, state->needs_met, technique))
            continue;
        unsigned all_rows = state->needs_met | NOT_HUMAN;
        if (is_on_ladder(NF_LADDER_HUMAN, all_rows, technique))
            use_ladder(state, NF_LADDER_HUMAN, all_rows);
    }
}

bool nfi_list_steps(struct ladder_state *state, nf_context *context, struct technique_filter filter,
                    step_fn *on_step, void *user) {
    struct finder *finder = &state->finder;
    struct step_listing listing = {finder, on_step, user, {0}};
    start_work(finder, context);
    finder->filter = filter;

    nf_ladder ladder = state->ladder;
    unsigned needs_met = state->needs_met;
    widen_ladder(state, filter);
    for (int i = 0; i < state->method_count && !finder->has_enough && !was_cut_short(finder); i++) {
        const struct method *method = state->methods[i];
        if (!nfi_method_is_wanted(method, filter))
            continue;
        if ((method->needs & NOTHING_EASIER) && find_first_step(state, i, NF_RATING_SEARCH))
            break;
        list_method(state, i, pass_on_if_new, &listing);
    }
    finder->filter = (struct technique_filter){NULL, 0};
    use_ladder(state, ladder, needs_met);
    nfi_buffer_release(&listing.seen);
    return !was_cut_short(finder);
}
