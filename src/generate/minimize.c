/* Minimising a puzzle, and testing whether it is minimal. Both run nfi_remove_givens(). The test
 * stops at the first given that can be removed, and the puzzle is minimal if there is none. */
#include <assert.h>
#include <string.h>

#include "base/parallel.h"
#include "generate/ranges.h"
#include "generate/remove_givens.h"
#include "puzzle/warning.h"

/* A call's arguments. It fills `minimized`, or else `minimal`. */
struct minimize_request {
    const nf_puzzle *shape; /* the rules, and the candidates of a single puzzle */
    struct orbits orbits;
    const uint8_t *boards;
    uint64_t seed;
    uint8_t *minimized, *minimal, *verdicts;
};

struct minimize_batch {
    struct given_removal each[LARGEST_BATCH];
    struct given_removal *removals[LARGEST_BATCH];
    nf_puzzle puzzle;
    uint8_t cells[BATCH_CELLS], solutions[BATCH_CELLS];
    uint16_t orders[BATCH_CELLS];
};

static const struct workspace_kind BATCH = {sizeof(struct minimize_batch), NULL};

static nf_status solve_batch(nf_context *context, struct minimize_batch *batch, size_t count,
                             uint8_t *verdicts) {
    if (removes_on_lanes(&batch->puzzle))
        return nf_solve_many(context, NULL, batch->cells, count, batch->solutions, verdicts);
    nf_verdict verdict = NF_UNDECIDED;
    memcpy(batch->puzzle.givens, batch->cells, (size_t)batch->puzzle.cell_count);
    nf_status status = nf_solve(context, &batch->puzzle, batch->solutions, NF_MAX_CELLS, &verdict);
    *verdicts = (uint8_t)verdict;
    return status;
}

/* The order of removal depends on the givens as well as on the seed. Otherwise one seed would
 * favour the same cells on every board. */
static struct given_removal *start_removal(const struct minimize_request *request,
                                           struct minimize_batch *batch, size_t index) {
    size_t cells = (size_t)request->shape->cell_count, at = index * cells;
    struct given_removal *removal = &batch->each[index];
    *removal = (struct given_removal){batch->cells + at, batch->solutions + at, batch->orders + at,
                                      .order_count = request->orbits.count};
    uint64_t digest = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        digest = digest * 31 + removal->cells[cell];
        removal->givens += removal->cells[cell] != 0;
    }
    struct random random = random_stream(request->seed, digest);
    random_order(&random, batch->orders + at, (size_t)removal->order_count);
    removal->target = request->minimal ? removal->givens - 1 : 0;
    return removal;
}

static nf_status minimize_range(nf_context *context, size_t first, size_t count, void *job) {
    const struct minimize_request *request = job;
    assert(count * (size_t)request->shape->cell_count <= BATCH_CELLS);
    struct minimize_batch *batch = nfi_workspace(context, &BATCH);
    if (!batch)
        return nfi_out_of_memory(context);
    size_t cells = (size_t)request->shape->cell_count, unique = 0;
    uint8_t *verdicts = request->verdicts + first;
    nf_puzzle_copy(&batch->puzzle, request->shape);
    memcpy(batch->cells, request->boards + first * cells, count * cells);
    TRY(solve_batch(context, batch, count, verdicts));
    for (size_t i = 0; i < count; i++)
        if (verdicts[i] == NF_UNIQUE)
            batch->removals[unique++] = start_removal(request, batch, i);
    TRY(nfi_remove_givens(context,
                          &(struct removal_setup){&batch->puzzle, &request->orbits, PROOF_EXACT},
                          batch->removals, unique));
    bool finished = not_interrupted(context);
    if (context->out_of_time && count > 1) {
        /* Each board is about to start again, so it must stay as it was. */
        memset(verdicts, NF_UNDECIDED, count);
        return NF_OK;
    }
    for (size_t i = 0; i < count; i++) {
        assert(verdicts[i] != NF_UNIQUE || is_consistent(&batch->each[i], (int)cells));
        if (verdicts[i] == NF_UNIQUE && !finished)
            verdicts[i] = NF_UNDECIDED;
        if (request->minimal)
            request->minimal[first + i] =
                verdicts[i] == NF_UNIQUE && batch->each[i].givens > batch->each[i].target;
    }
    if (request->minimized)
        memcpy(request->minimized + first * cells, batch->cells, count * cells);
    return NF_OK;
}

static nf_status run_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct minimize_request *request = job;
    return nfi_run_together(worker, first, count, minimize_range, job, request->verdicts);
}

static nf_status run_request(nf_context *context, struct minimize_request *request,
                             nf_symmetry symmetry, size_t count) {
    TRY(nfi_check_symmetry(context, (uint64_t)symmetry));
    TRY(nfi_check_boards(context, request->shape->size, request->boards, 0, count));
    nfi_find_orbits(&request->orbits, request->shape->size, symmetry);
    if (count == 1 && !removes_on_lanes(request->shape))
        return run_range(context, 0, 1, request); /* which then has all the threads */
    size_t longest = removes_on_lanes(request->shape) ? LARGEST_BATCH : 1;
    return nfi_parallel(context, count, even_range_length(context, count, longest), run_range,
                        request);
}

nf_status nf_minimize(nf_context *context, nf_puzzle *puzzle, nf_symmetry symmetry, uint64_t seed,
                      nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && verdict);
    uint8_t found = NF_UNDECIDED;
    struct minimize_request request = {puzzle, .boards = puzzle->givens, .seed = seed,
                                       .minimized = puzzle->givens, .verdicts = &found};
    TRY(run_request(context, &request, symmetry, 1));
    *verdict = (nf_verdict)found;
    TRY(nfi_heed_warning(context, puzzle, verdict));
    if (found == NF_UNIQUE || found == NF_UNDECIDED)
        puzzle->has_state = false;
    return NF_OK;
}

nf_status nf_minimize_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                           size_t count, nf_symmetry symmetry, uint64_t seed, uint8_t *minimized,
                           uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (boards && minimized && verdicts)));
    TRY(nfi_check_shape(context, shape));
    nf_puzzle empty;
    nfi_puzzle_from_shape(&empty, shape);
    struct minimize_request request = {&empty, .boards = boards, .seed = seed,
                                       .minimized = minimized, .verdicts = verdicts};
    return run_request(context, &request, symmetry, count);
}

nf_status nf_is_minimal(nf_context *context, const nf_puzzle *puzzle, nf_symmetry symmetry,
                        bool *minimal, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && minimal && verdict);
    uint8_t answer = 0, found = NF_UNDECIDED;
    struct minimize_request request = {puzzle, .boards = puzzle->givens, .minimal = &answer,
                                       .verdicts = &found};
    TRY(run_request(context, &request, symmetry, 1));
    *minimal = answer;
    *verdict = (nf_verdict)found;
    return nfi_heed_warning(context, puzzle, verdict);
}

nf_status nf_is_minimal_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                             size_t count, nf_symmetry symmetry, uint8_t *minimal,
                             uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (boards && minimal && verdicts)));
    TRY(nfi_check_shape(context, shape));
    nf_puzzle empty;
    nfi_puzzle_from_shape(&empty, shape);
    struct minimize_request request = {&empty, .boards = boards, .minimal = minimal,
                                       .verdicts = verdicts};
    return run_request(context, &request, symmetry, count);
}
