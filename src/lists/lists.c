/* The calls on lists of puzzle handles. Plain classic puzzles are packed into boards for the
 * vector engine, and the others are shared among the threads, one at a time. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "base/parallel.h"
#include "puzzle/puzzle.h"

/* Where a call's results go, for one puzzle or for many. A call leaves out those that it lacks. */
struct list_results {
    uint8_t *solutions; /* a grid for each puzzle */
    uint8_t *codes;     /* a verdict, or else 1 or 0 */
    uint64_t *counts;
    nf_rating *ratings;
};

/* A puzzle's number in the list, and where its cells start in an array of grids. */
struct list_place {
    size_t index, first_cell;
};

/* The plain classic puzzles of a list, laid end to end. */
struct packed_boards {
    size_t count;
    const struct list_place *places;
    uint8_t *boards, *answers;
    struct list_results results;
};

struct list_call {
    const nf_puzzle *const *puzzles;
    size_t count;
    struct list_results results;
    nf_status (*run_one)(nf_context *context, const struct list_call *call, struct list_place at);
    nf_status (*run_packed)(nf_context *context, const struct list_call *call,
                            const struct packed_boards *packed);

    /* The arguments that only some of the calls have. */
    const uint8_t *answers;
    uint64_t limit, seed;
    nf_symmetry symmetry;
    nf_puzzle *const *editable; /* the same list as `puzzles` */

    const struct list_place *unpacked; /* the puzzles that are left to run_one() */
};

static size_t cells_at(const struct list_call *call, struct list_place at) {
    return (size_t)call->puzzles[at.index]->cell_count;
}

/* Whether a board of 81 cells says all that there is to say about the puzzle. */
static bool can_pack(const nf_puzzle *puzzle) {
    return is_classic(puzzle) && !puzzle->has_candidates && !puzzle->has_state &&
           !puzzle->has_warning;
}

static void unpack_results(const struct list_call *call, const struct packed_boards *packed) {
    struct list_results from = packed->results, to = call->results;
    for (size_t i = 0; i < packed->count; i++) {
        struct list_place at = packed->places[i];
        if (to.solutions)
            memcpy(to.solutions + at.first_cell, from.solutions + i * CLASSIC_CELLS, CLASSIC_CELLS);
        if (to.codes)
            to.codes[at.index] = from.codes[i];
        if (to.counts)
            to.counts[at.index] = from.counts[i];
        if (to.ratings)
            to.ratings[at.index] = from.ratings[i];
    }
}

/* An array that is allocated only if it is wanted. A failure sets *failed. */
static void *new_array(bool wanted, size_t count, size_t width, bool *failed) {
    void *array = wanted ? calloc(count, width) : NULL;
    *failed |= wanted && !array;
    return array;
}

static nf_status pack_and_run(nf_context *context, const struct list_call *call,
                              const struct list_place *places, size_t count) {
    bool failed = false;
    struct packed_boards packed = {.count = count, .places = places};
    struct list_results *results = &packed.results;
    packed.boards = new_array(true, count, CLASSIC_CELLS, &failed);
    packed.answers = new_array(call->answers, count, CLASSIC_CELLS, &failed);
    results->solutions = new_array(call->results.solutions, count, CLASSIC_CELLS, &failed);
    results->codes = new_array(call->results.codes, count, 1, &failed);
    results->counts = new_array(call->results.counts, count, sizeof(uint64_t), &failed);
    results->ratings = new_array(call->results.ratings, count, sizeof(nf_rating), &failed);
    for (size_t i = 0; i < count && !failed; i++) {
        const nf_puzzle *puzzle = call->puzzles[places[i].index];
        assert(can_pack(puzzle));
        memcpy(packed.boards + i * CLASSIC_CELLS, puzzle->givens, CLASSIC_CELLS);
        if (call->answers)
            memcpy(packed.answers + i * CLASSIC_CELLS, call->answers + places[i].first_cell,
                   CLASSIC_CELLS);
    }
    nf_status status =
        failed ? nfi_out_of_memory(context) : call->run_packed(context, call, &packed);
    if (!failed && status == NF_OK)
        unpack_results(call, &packed);
    free(packed.boards);
    free(packed.answers);
    free(results->solutions);
    free(results->codes);
    free(results->counts);
    free(results->ratings);
    return status;
}

static nf_status name_puzzle(nf_context *context, nf_status status, size_t index) {
    if (status == NF_OK)
        return NF_OK;
    return nfi_fail(context, status, "puzzle %zu (counting from 0): %s", index,
                    nf_error_message(context));
}

static nf_status run_unpacked(nf_context *worker, size_t first, size_t count, void *job) {
    const struct list_call *call = job;
    for (size_t i = first; i < first + count; i++) {
        struct list_place at = call->unpacked[i];
        TRY(name_puzzle(worker, call->run_one(worker, call, at), at.index));
    }
    return NF_OK;
}

/* Refuses bad arguments before any work is done, and counts the puzzles that can be packed. */
static nf_status check_list(nf_context *context, const struct list_call *call, size_t *packable) {
    const uint8_t *answer = call->answers;
    for (size_t i = 0; i < call->count; i++) {
        const nf_puzzle *puzzle = call->puzzles[i];
        if (!puzzle)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "puzzle %zu (counting from 0) is NULL", i);
        *packable += can_pack(puzzle);
        if (answer) {
            size_t cells = (size_t)puzzle->cell_count;
            TRY(name_puzzle(context, nfi_check_cells(context, puzzle, answer, cells, "answer"), i));
            answer += cells;
        }
    }
    return NF_OK;
}

static nf_status run_list(nf_context *context, struct list_call call) {
    size_t packable = 0;
    TRY(check_list(context, &call, &packable));
    if (call.count == 0)
        return NF_OK;
    struct list_place *places = calloc(call.count, sizeof *places);
    if (!places)
        return nfi_out_of_memory(context);
    size_t next_packed = 0, next_unpacked = packable;
    for (struct list_place at = {0}; at.index < call.count; at.index++) {
        places[can_pack(call.puzzles[at.index]) ? next_packed++ : next_unpacked++] = at;
        at.first_cell += cells_at(&call, at);
    }
    assert(next_packed == packable && next_unpacked == call.count);
    call.unpacked = places + packable;
    nf_status status = packable ? pack_and_run(context, &call, places, packable) : NF_OK;
    if (status == NF_OK)
        status = nfi_parallel(context, call.count - packable, 1, run_unpacked, &call);
    free(places);
    return status;
}

/* ---- Each call: for one puzzle, for packed boards, and for the list ------------------------- */

static nf_status validate_one(nf_context *context, const struct list_call *call,
                              struct list_place at) {
    const nf_fault *fault = NULL;
    TRY(nf_validate(context, call->puzzles[at.index], &fault));
    call->results.codes[at.index] = !fault;
    return NF_OK;
}

static nf_status validate_packed(nf_context *context, const struct list_call *call,
                                 const struct packed_boards *packed) {
    (void)call;
    return nf_validate_many(context, NULL, packed->boards, packed->count, packed->results.codes);
}

nf_status nf_validate_puzzles(nf_context *context, const nf_puzzle *const *puzzles, size_t count,
                              uint8_t *valid) {
    REQUIRE(context, context && (!count || (puzzles && valid)));
    return run_list(context,
                    (struct list_call){puzzles, count, .results.codes = valid,
                                       .run_one = validate_one, .run_packed = validate_packed});
}

static nf_status verify_one(nf_context *context, const struct list_call *call,
                            struct list_place at) {
    const nf_fault *fault = NULL;
    TRY(nf_verify(context, call->puzzles[at.index], call->answers + at.first_cell,
                  cells_at(call, at), &fault));
    call->results.codes[at.index] = !fault;
    return NF_OK;
}

static nf_status verify_packed(nf_context *context, const struct list_call *call,
                               const struct packed_boards *packed) {
    (void)call;
    return nf_verify_many(context, NULL, packed->boards, packed->answers, packed->count,
                          packed->results.codes);
}

nf_status nf_verify_puzzles(nf_context *context, const nf_puzzle *const *puzzles,
                            const uint8_t *answers, size_t count, uint8_t *correct) {
    REQUIRE(context, context && (!count || (puzzles && answers && correct)));
    struct list_results results = {.codes = correct};
    return run_list(context, (struct list_call){puzzles, count, results, verify_one, verify_packed,
                                                .answers = answers});
}

/* After a cancel, the searches below do not even set their puzzle up, so that a long list ends
 * soon. */

static nf_status solve_one(nf_context *context, const struct list_call *call,
                           struct list_place at) {
    uint8_t *solution = call->results.solutions ? call->results.solutions + at.first_cell : NULL;
    nf_verdict verdict = NF_UNDECIDED;
    if (!nfi_cancelled(context))
        TRY(nf_solve(context, call->puzzles[at.index], solution, cells_at(call, at), &verdict));
    else if (solution)
        memset(solution, 0, cells_at(call, at));
    call->results.codes[at.index] = (uint8_t)verdict;
    return NF_OK;
}

static nf_status solve_packed(nf_context *context, const struct list_call *call,
                              const struct packed_boards *packed) {
    (void)call;
    return nf_solve_many(context, NULL, packed->boards, packed->count, packed->results.solutions,
                         packed->results.codes);
}

nf_status nf_solve_puzzles(nf_context *context, const nf_puzzle *const *puzzles, size_t count,
                           uint8_t *solutions, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (puzzles && verdicts)));
    struct list_results results = {.solutions = solutions, .codes = verdicts};
    return run_list(context, (struct list_call){puzzles, count, results, .run_one = solve_one,
                                                .run_packed = solve_packed});
}

static nf_status count_one(nf_context *context, const struct list_call *call,
                           struct list_place at) {
    uint64_t solutions = 0;
    nf_verdict verdict = NF_UNDECIDED;
    if (!nfi_cancelled(context))
        TRY(nf_count(context, call->puzzles[at.index], call->limit, &solutions, &verdict));
    call->results.counts[at.index] = solutions;
    call->results.codes[at.index] = (uint8_t)verdict;
    return NF_OK;
}

static nf_status count_packed(nf_context *context, const struct list_call *call,
                              const struct packed_boards *packed) {
    return nf_count_many(context, NULL, packed->boards, packed->count, call->limit,
                         packed->results.counts, packed->results.codes);
}

nf_status nf_count_puzzles(nf_context *context, const nf_puzzle *const *puzzles, size_t count,
                           uint64_t limit, uint64_t *solutions, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (puzzles && solutions && verdicts)));
    struct list_results results = {.codes = verdicts, .counts = solutions};
    return run_list(context, (struct list_call){puzzles, count, results, count_one, count_packed,
                                                .limit = limit});
}

static nf_status rate_one(nf_context *context, const struct list_call *call, struct list_place at) {
    const nf_puzzle *puzzle = call->puzzles[at.index];
    nf_rating *rating = &call->results.ratings[at.index];
    if (!nfi_cancelled(context))
        return nf_rate(context, puzzle, rating);
    *rating = (nf_rating){.verdict = NF_UNDECIDED};
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (puzzle->givens[cell])
            rating->givens++;
    return NF_OK;
}

static nf_status rate_packed(nf_context *context, const struct list_call *call,
                             const struct packed_boards *packed) {
    (void)call;
    return nf_rate_many(context, NULL, packed->boards, packed->count, packed->results.ratings);
}

nf_status nf_rate_puzzles(nf_context *context, const nf_puzzle *const *puzzles, size_t count,
                          nf_rating *ratings) {
    REQUIRE(context, context && (!count || (puzzles && ratings)));
    return run_list(context, (struct list_call){puzzles, count, .results.ratings = ratings,
                                                .run_one = rate_one, .run_packed = rate_packed});
}

static nf_status minimize_one(nf_context *context, const struct list_call *call,
                              struct list_place at) {
    nf_verdict verdict = NF_UNDECIDED;
    if (!nfi_cancelled(context))
        TRY(nf_minimize(context, call->editable[at.index], call->symmetry, call->seed, &verdict));
    call->results.codes[at.index] = (uint8_t)verdict;
    return NF_OK;
}

static nf_status minimize_packed(nf_context *context, const struct list_call *call,
                                 const struct packed_boards *packed) {
    TRY(nf_minimize_many(context, NULL, packed->boards, packed->count, call->symmetry, call->seed,
                         packed->boards, packed->results.codes));
    for (size_t i = 0; i < packed->count; i++)
        memcpy(call->editable[packed->places[i].index]->givens, packed->boards + i * CLASSIC_CELLS,
               CLASSIC_CELLS);
    return NF_OK;
}

nf_status nf_minimize_puzzles(nf_context *context, nf_puzzle *const *puzzles, size_t count,
                              nf_symmetry symmetry, uint64_t seed, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (puzzles && verdicts)));
    struct list_results results = {.codes = verdicts};
    return run_list(context, (struct list_call){(const nf_puzzle *const *)puzzles, count, results,
                                                minimize_one, minimize_packed, .seed = seed,
                                                .symmetry = symmetry, .editable = puzzles});
}
