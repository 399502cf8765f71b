/* Finding the givens and clues that a puzzle could do without, and removing spare clues. */
#include <string.h>

#include "base/bits.h"
#include "generate/ranges.h"
#include "generate/remove_givens.h"
#include "generate/rivals.h"
#include "puzzle/warning.h"

const char *nf_removal_name(nf_removal removal) {
    static const char *const names[] = {"givens", "clues", "all"};
    return (size_t)removal < LENGTH(names) ? names[removal] : NULL;
}

static nf_status check_request(nf_context *context, nf_removal removal, nf_symmetry symmetry) {
    if (!nf_removal_name(removal))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such kind of removal");
    return nfi_check_symmetry(context, (uint64_t)symmetry);
}

/* ---- Listing them --------------------------------------------------------------------------- */

struct spare_search {
    const nf_puzzle *puzzle;
    nf_removal removal;
    nf_symmetry symmetry;
    uint8_t solution[NF_MAX_CELLS];
    struct orbits orbits;
    uint8_t findings[NF_MAX_CELLS + NF_MAX_CLUES]; /* the uniqueness without each cell and clue */

    nf_spares spares;
    uint16_t givens[NF_MAX_CELLS], clues[NF_MAX_CLUES];
};

static const struct workspace_kind SPARE_SEARCH = {sizeof(struct spare_search), NULL};

static nf_status try_givens(nf_context *worker, size_t index, size_t count, void *job) {
    struct spare_search *search = job;
    const struct orbit *orbit = &search->orbits.each[index];
    uint16_t removed[LONGEST_ORBIT];
    nf_puzzle without;
    nf_puzzle_copy(&without, search->puzzle);
    count = 0;
    for (int i = 0; i < orbit->count; i++) {
        if (without.givens[orbit->cells[i]])
            removed[count++] = orbit->cells[i];
        without.givens[orbit->cells[i]] = 0;
    }
    bool spare = false;
    if (count > 0 && not_interrupted(worker))
        TRY(nfi_variant_spare(worker, &without, search->solution, removed, count, PROOF_EXACT,
                              &spare));
    for (size_t i = 0; i < count; i++)
        search->findings[removed[i]] = spare                     ? UNIQUE
                                       : not_interrupted(worker) ? NOT_UNIQUE
                                                                 : UNPROVED;
    return NF_OK;
}

static nf_status try_clue(nf_context *worker, size_t index, size_t count, void *job) {
    (void)count;
    struct spare_search *search = job;
    bool dropped[NF_MAX_CLUES] = {false};
    struct rival_search rivals = {.solution = search->solution};
    nfi_flag_clue_orbit(search->puzzle, search->symmetry, (int)index, dropped);
    if (not_interrupted(worker))
        TRY(nfi_find_rival_without(worker, search->puzzle, dropped, &rivals));
    search->findings[NF_MAX_CELLS + index] = (uint8_t)rivals.found;
    return NF_OK;
}

/* Lists those of `count` findings that are spare, and returns how many. */
static size_t list_spare(nf_spares *spares, const uint8_t *findings, int count, uint16_t *list) {
    size_t listed = 0;
    for (int i = 0; i < count; i++) {
        if (findings[i] == UNIQUE)
            list[listed++] = (uint16_t)i;
        spares->complete &= findings[i] != UNPROVED;
    }
    return listed;
}

static nf_status find_spares(nf_context *context, size_t first, size_t count, void *job) {
    (void)first, (void)count;
    struct spare_search *search = job;
    const nf_puzzle *puzzle = search->puzzle;
    nf_spares *spares = &search->spares;
    *spares = (nf_spares){.givens = search->givens, .clues = search->clues};
    TRY(nf_solve(context, puzzle, search->solution, NF_MAX_CELLS, &spares->verdict));
    spares->complete = spares->verdict != NF_UNDECIDED;
    if (spares->verdict != NF_UNIQUE)
        return nfi_heed_warning(context, puzzle, &spares->verdict);
    memset(search->findings, NOT_UNIQUE, sizeof search->findings);
    nfi_find_orbits(&search->orbits, puzzle->size, search->symmetry);
    if (search->removal != NF_REMOVE_CLUES)
        TRY(nfi_parallel_on_one_puzzle(context, (size_t)search->orbits.count, 1, try_givens, job));
    if (search->removal != NF_REMOVE_GIVENS)
        TRY(nfi_parallel_on_one_puzzle(context, (size_t)puzzle->clue_count, 1, try_clue, job));
    spares->given_count = list_spare(spares, search->findings, puzzle->cell_count, search->givens);
    spares->clue_count =
        list_spare(spares, search->findings + NF_MAX_CELLS, puzzle->clue_count, search->clues);
    return NF_OK;
}

nf_status nf_find_spares(nf_context *context, const nf_puzzle *puzzle, nf_removal removal,
                         nf_symmetry symmetry, const nf_spares **spares) {
    REQUIRE(context, context && puzzle && spares);
    TRY(check_request(context, removal, symmetry));
    struct spare_search *search = nfi_workspace(context, &SPARE_SEARCH);
    if (!search)
        return nfi_out_of_memory(context);
    search->puzzle = puzzle;
    search->removal = removal;
    search->symmetry = symmetry;
    *spares = &search->spares;
    return nfi_run_together(context, 0, 1, find_spares, search, NULL);
}

/* ---- Removing them -------------------------------------------------------------------------- */

struct minimize_call {
    nf_puzzle *puzzle;
    nf_removal removal;
    nf_symmetry symmetry;
    uint64_t seed;
    nf_verdict *verdict;
};

/* Tries each clue once, in a random order. */
static nf_status remove_clues(nf_context *context, const struct minimize_call *call,
                              const uint8_t *solution) {
    nf_puzzle *puzzle = call->puzzle;
    bool dropped[NF_MAX_CLUES] = {false}, trial[NF_MAX_CLUES];
    uint16_t order[NF_MAX_CLUES];
    struct random random = random_stream(call->seed, (uint64_t)puzzle->clue_count);
    random_order(&random, order, (size_t)puzzle->clue_count);
    for (int i = 0; i < puzzle->clue_count && *call->verdict == NF_UNIQUE; i++) {
        if (dropped[order[i]])
            continue;
        struct rival_search search = {.solution = solution};
        memcpy(trial, dropped, sizeof trial);
        nfi_flag_clue_orbit(puzzle, call->symmetry, order[i], trial);
        TRY(nfi_find_rival_without(context, puzzle, trial, &search));
        if (search.found == UNIQUE)
            memcpy(dropped, trial, sizeof dropped);
        if (search.found == UNPROVED)
            *call->verdict = NF_UNDECIDED;
    }
    nfi_remove_clues(puzzle, dropped);
    puzzle->has_state = false;
    return NF_OK;
}

/* Givens go first, so that the clues are left to carry the puzzle. Removing a clue can add a
 * constraint, and so make something spare that was not. That is why it all repeats. */
static nf_status minimize(nf_context *context, size_t first, size_t count, void *job) {
    (void)first, (void)count;
    const struct minimize_call *call = job;
    nf_puzzle *puzzle = call->puzzle;
    uint8_t solution[NF_MAX_CELLS];
    TRY(nf_solve(context, puzzle, solution, sizeof solution, call->verdict));
    TRY(nfi_heed_warning(context, puzzle, call->verdict));
    for (int before = -1; before != puzzle->clue_count && *call->verdict == NF_UNIQUE;) {
        before = puzzle->clue_count;
        if (call->removal == NF_REMOVE_ALL)
            TRY(nf_minimize(context, puzzle, call->symmetry, call->seed, call->verdict));
        TRY(remove_clues(context, call, solution));
    }
    return NF_OK;
}

nf_status nf_minimize_by(nf_context *context, nf_puzzle *puzzle, nf_removal removal,
                         nf_symmetry symmetry, uint64_t seed, nf_verdict *verdict) {
    REQUIRE(context, context && puzzle && verdict);
    TRY(check_request(context, removal, symmetry));
    if (removal == NF_REMOVE_GIVENS)
        return nf_minimize(context, puzzle, symmetry, seed, verdict);
    struct minimize_call call = {puzzle, removal, symmetry, seed, verdict};
    return nfi_run_together(context, 0, 1, minimize, &call, NULL);
}
