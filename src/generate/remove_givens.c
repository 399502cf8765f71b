#include "generate/remove_givens.h"

#include <assert.h>
#include <string.h>

#include "base/parallel.h"

enum {
    WORTH_THREADS = 20000, /* the units of work on a board after which its orbits are shared out */
    /* An orbit that takes more than this, which is about a second, is tried with every thread. */
    MOST_ON_ONE_THREAD = 1000000,
};

enum finding { UNTRIED, UNDECIDED, NEEDED, SPARE };

/* The removal of one board's givens by the general engine. */
struct orbit_trials {
    nf_context *caller;
    const struct removal_setup *setup;
    struct given_removal *removal;
    int next;                       /* the rank of the first orbit that is not yet dealt with */
    uint8_t findings[NF_MAX_CELLS]; /* by rank */
    _Atomic uint64_t tried;         /* what the caller's counter of givens should be */
    atomic_bool enough;             /* whether the threads should take no further orbits */
};

/* Lists the givens of the orbit of some rank, and returns how many there are. */
static size_t list_givens(const struct orbit_trials *trials, int rank, uint16_t *cells) {
    const struct orbit *orbit = &trials->setup->orbits->each[trials->removal->order[rank]];
    size_t count = 0;
    for (int i = 0; i < orbit->count; i++)
        if (trials->removal->cells[orbit->cells[i]])
            cells[count++] = orbit->cells[i];
    return count;
}

/* Finds whether a second solution appears without an orbit's givens. */
static nf_status try_orbit(nf_context *context, struct orbit_trials *trials, int rank) {
    uint16_t removed[LONGEST_ORBIT];
    size_t count = list_givens(trials, rank, removed);
    bool spare = false;
    if (count > 0) {
        nf_puzzle puzzle;
        nf_puzzle_copy(&puzzle, trials->setup->puzzle);
        memcpy(puzzle.givens, trials->removal->cells, (size_t)puzzle.cell_count);
        for (size_t i = 0; i < count; i++)
            puzzle.givens[removed[i]] = 0;
        TRY(nfi_variant_spare(context, &puzzle, trials->removal->solution, removed, count,
                              trials->setup->proof, &spare));
    }
    if (spare) {
        trials->findings[rank] = SPARE;
    } else if (not_interrupted(context)) {
        trials->findings[rank] = NEEDED;
        trials->tried += count;
    } else {
        trials->findings[rank] = UNDECIDED;
    }
    return NF_OK;
}

static nf_status try_ahead(nf_context *worker, size_t index, size_t count, void *job) {
    (void)count;
    struct orbit_trials *trials = job;
    int rank = trials->next + (int)index;
    if (trials->enough || trials->findings[rank] != UNTRIED)
        return NF_OK;
    worker->work_limit = worker->counters[NF_COUNTER_WORK] + MOST_ON_ONE_THREAD;
    nf_status status = try_orbit(worker, trials, rank);
    worker->work_limit = UINT64_MAX;
    if (trials->findings[rank] == SPARE)
        trials->enough = true;
    if (worker == trials->caller)
        worker->counters[NF_COUNTER_GIVENS_TRIED] = trials->tried;
    return status;
}

/* Once trials are slow, most orbits are needed; and one that is needed now stays so, whatever goes
 * before its turn. So the threads try the coming orbits side by side, until one is
 * spare. The result is that of trying them one by one. */
static nf_status try_coming_orbits(struct orbit_trials *trials) {
    trials->enough = false;
    size_t count = (size_t)(trials->removal->order_count - trials->next);
    return nfi_parallel(trials->caller, count, 1, try_ahead, trials);
}

/* The orbits that were spare beside this one may be needed without it. */
static void remove_next_orbit(struct orbit_trials *trials) {
    uint16_t removed[LONGEST_ORBIT];
    size_t count = list_givens(trials, trials->next, removed);
    for (size_t i = 0; i < count; i++)
        trials->removal->cells[removed[i]] = 0;
    trials->removal->givens -= (int)count;
    trials->tried += count;
    trials->caller->counters[NF_COUNTER_GIVENS_REMOVED] += count;
    for (int rank = trials->next; rank < trials->removal->order_count; rank++)
        if (trials->findings[rank] == SPARE)
            trials->findings[rank] = UNTRIED;
}

static nf_status remove_givens(nf_context *context, const struct removal_setup *setup,
                               struct given_removal *removal) {
    struct orbit_trials trials = {context, setup, removal,
                                  .tried = context->counters[NF_COUNTER_GIVENS_TRIED]};
    bool may_share = setup->proof == PROOF_EXACT && nfi_threads_for_one_puzzle(context) > 1;
    uint64_t share_at = context->counters[NF_COUNTER_WORK] + WORTH_THREADS;
    for (; trials.next < removal->order_count && removal->givens > removal->target &&
           nfi_spend(context, 1);
         trials.next++) {
        const uint8_t *finding = &trials.findings[trials.next];
        if (*finding == UNTRIED && may_share && context->counters[NF_COUNTER_WORK] >= share_at)
            TRY(try_coming_orbits(&trials));
        if (*finding == UNTRIED || *finding == UNDECIDED)
            TRY(try_orbit(context, &trials, trials.next));
        if (*finding == SPARE)
            remove_next_orbit(&trials);
        context->counters[NF_COUNTER_GIVENS_TRIED] = trials.tried;
    }
    return NF_OK;
}

nf_status nfi_remove_givens(nf_context *context, const struct removal_setup *setup,
                            struct given_removal *const *removals, size_t count) {
    for (size_t i = 0; i < count; i++)
        assert(is_consistent(removals[i], setup->puzzle->cell_count));
    if (removes_on_lanes(setup->puzzle))
        return nfi_remove_givens_classic(context, setup->orbits, removals, count);
    for (size_t i = 0; i < count; i++)
        TRY(remove_givens(context, setup, removals[i]));
    return NF_OK;
}
