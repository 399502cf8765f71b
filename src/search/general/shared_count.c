#include "search/general/shared_count.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/parallel.h"
#include "search/general/conquer.h"
#include "search/general/relabel.h"

/* Parts differ a great deal in size, so each thread needs many. */
enum { PARTS_PER_THREAD = 64, MAX_PARTS = 2048 };

enum { REPORTS = 1024 }; /* about how often the total grows, on its way to the limit */

struct part {
    uint32_t masks[NF_MAX_CELLS];
};

struct shared_count {
    const struct tree_search *whole;
    /* These two do not count relabellings. */
    uint64_t wanted;
    _Atomic uint64_t found;
    atomic_bool enough, gave_up;
    size_t count;
    struct part parts[];
};

static const struct workspace_kind TREE = {sizeof(struct tree), nfi_release_tree};

/* Threads would slow each other down if they added to the total at every solution. */
struct part_count {
    struct shared_count *shared;
    uint64_t unreported;
};

static bool report(struct part_count *part) {
    struct shared_count *shared = part->shared;
    if (atomic_fetch_add(&shared->found, part->unreported) + part->unreported >= shared->wanted)
        shared->enough = true;
    part->unreported = 0;
    return !shared->enough;
}

static bool count_solution(void *user, const uint8_t *cells, size_t count) {
    (void)cells, (void)count;
    struct part_count *part = user;
    return ++part->unreported <= part->shared->wanted / REPORTS || report(part);
}

/* Splits a node into at most `room` parts: it guesses, gives the guess its share of the room, and
 * goes on with what is left without that candidate. */
static nf_status add_parts(struct shared_count *shared, struct part rest, size_t room) {
    const struct tree_search *whole = shared->whole;
    for (size_t end = shared->count + room; end - shared->count > 1;) {
        struct tree_search search = {whole->context, whole->model, .query = &(struct query){0}};
        TRY(nfi_tree_start(&search, &TREE, rest.masks));
        if (search.state == DEAD)
            return NF_OK;
        memcpy(search.tree->weights.of_set, whole->tree->weights.of_set,
               sizeof whole->tree->weights.of_set);
        int candidate = search.state == OPEN ? nfi_tree_choose(&search) : -1;
        if (candidate < 0)
            break;
        nfi_tree_read_branch(&search, 0, rest.masks);
        int cell = cell_of(candidate);
        size_t share = (end - shared->count) / (size_t)count_bits(rest.masks[cell]);
        struct part guessed = rest;
        guessed.masks[cell] = UINT32_C(1) << value_of(candidate);
        rest.masks[cell] &= ~guessed.masks[cell];
        TRY(add_parts(shared, guessed, share ? share : 1));
    }
    shared->parts[shared->count++] = rest;
    return NF_OK;
}

static nf_status count_part(nf_context *worker, size_t index, size_t count, void *job) {
    (void)count;
    struct shared_count *shared = job;
    struct part_count part = {shared, 0};
    struct query query = {.limit = UINT64_MAX, .found = count_solution, .user = &part};
    struct tree_search search = {worker, shared->whole->model, &query,
                                 .settings.patience = shared->whole->settings.patience,
                                 .counted = shared->whole->counted};
    if (shared->enough || shared->gave_up)
        return NF_OK;
    worker->called_off = &shared->enough;
    nf_status status = nfi_tree_start(&search, &TREE, shared->parts[index].masks);
    if (status == NF_OK)
        status = nfi_conquer(&search);
    worker->called_off = NULL;
    report(&part);
    if (query.gave_up)
        shared->gave_up = true;
    return status;
}

/* The branches near the root hold most of what is left, so they get most of the room. */
static nf_status count_parts(struct shared_count *shared, size_t room) {
    const struct tree_search *whole = shared->whole;
    for (int depth = 0; depth <= whole->depth; depth++, room -= room / 3) {
        struct part branch = {{0}};
        nfi_tree_read_branch(whole, depth, branch.masks);
        TRY(add_parts(shared, branch, room / 3 + 1));
    }
    return nfi_parallel_on_one_puzzle(whole->context, shared->count, 1, count_part, shared);
}

nf_status nfi_share_count(struct tree_search *search) {
    size_t room = PARTS_PER_THREAD * (size_t)search->context->options.threads;
    room = room < MAX_PARTS ? room : MAX_PARTS;
    struct shared_count *shared =
        calloc(1, sizeof *shared + (room + (size_t)search->depth + 1) * sizeof *shared->parts);
    if (!shared)
        return nfi_out_of_memory(search->context);
    struct query *query = search->query;
    uint64_t orders = nfi_order_count(search->alike);
    shared->whole = search;
    shared->wanted = (query->limit - query->count - 1) / orders + 1;
    nf_status status = count_parts(shared, room);
    query->count = shared->enough ? query->limit : query->count + shared->found * orders;
    query->gave_up = shared->enough ? query->count == UINT64_MAX : shared->gave_up;
    free(shared);
    return status;
}
