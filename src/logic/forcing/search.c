/* Forcing chains under any rules: each candidate is assumed in turn, and one that leads to a
 * contradiction is false. The one with the shortest proof is reported. Where none fails by itself,
 * a chain may nest: it makes further assumptions, and goes on without those that fail. */
#include <stdlib.h>
#include <string.h>

#include "logic/chains/chains.h"
#include "logic/forcing/proof.h"

/* Lengths count the statements that a proof spells out. Work is counted as the trail does. */
enum {
    LONGEST_PROOF = 250,
    ENOUGH_WORK = 100000, /* after which the best proof so far will do */
    MOST_WORK = 12000000,
    LARGE_GRID_SHARE = 8, /* a grid over 9x9 needs many more steps, so each gets this much less */
};

struct assumption {
    uint16_t cell, digit;
    int choices;        /* see fewest_choices() */
    int reach;          /* how many facts follow from it */
    int length, weight; /* of its proof, or 0 */
};

struct forcing_search {
    struct trail trail;
    struct forcing_proof proof;
    uint64_t most_work;
    uint64_t version;            /* of the board on which `assumptions` were followed, or 0 */
    uint32_t safe[NF_MAX_CELLS]; /* on a large grid, the candidates that need not be assumed */
    int count;
    struct assumption assumptions[MAX_FACTS];
};

static bool assume(struct trail *trail, int cell, int digit) {
    return nfi_propagate(trail, (struct fact){(uint16_t)cell, (uint8_t)digit, IS_TRUE, ASSUMED, 0});
}

static bool must_stop(const struct forcing_search *search) {
    return was_cut_short(search->trail.finder) || search->trail.work > search->most_work;
}

static bool is_large(const struct forcing_search *search) {
    return search->trail.finder->index->size > CLASSIC_SIZE;
}

static uint64_t share_of(const struct forcing_search *search, uint64_t work) {
    return is_large(search) ? work / LARGE_GRID_SHARE : work;
}

/* A candidate that an assumption makes true without failing would not fail either. This adds those
 * from the fact `first` on to `safe`. */
static void mark_safe(const struct trail *trail, int first, uint32_t *safe) {
    for (int i = first; !trail->is_stuck && i < trail->count; i++)
        if (trail->facts[i].truth == IS_TRUE)
            safe[trail->facts[i].cell] |= bit_at(trail->facts[i].digit);
}

/* Makes an inner assumption, and removes its candidate if it fails. */
static bool refute_inner(struct forcing_search *search, int cell, int digit, uint32_t *safe) {
    struct trail *trail = &search->trail;
    int count = trail->count;
    bool holds = assume(trail, cell, digit);
    int line = holds ? NO_LINE : nfi_prove_last_fact(&search->proof, trail, count);
    mark_safe(trail, count, safe);
    nfi_backtrack(trail, count);
    if (!holds)
        nfi_propagate(trail,
                      (struct fact){(uint16_t)cell, (uint8_t)digit, IS_FALSE, REFUTED, line});
    return !holds;
}

/* Refutes the first inner assumption that it can, starting with the cells that have fewest digits,
 * since that soonest leads to a single. */
static bool refute_some_inner(struct forcing_search *search, uint32_t *safe) {
    const struct trail *trail = &search->trail;
    const struct house_index *index = trail->finder->index;
    for (int count = 2; count <= index->size; count++)
        for (int cell = 0; cell < index->cell_count && !must_stop(search); cell++)
            if ((trail->masks[cell] & ~safe[cell]) && count_bits(trail->masks[cell]) == count)
                FOR_BITS (digit, trail->masks[cell] & ~safe[cell])
                    if (refute_inner(search, cell, digit, safe))
                        return true;
    return false;
}

/* Refutes inner assumptions until the outer one fails. Those that held are tried again only when
 * nothing else is left. */
static void nest(struct forcing_search *search) {
    struct trail *trail = &search->trail;
    for (int count = 0; count < trail->count && !trail->is_stuck;) {
        uint32_t safe[NF_MAX_CELLS] = {0};
        count = trail->count;
        while (!trail->is_stuck && !search->proof.is_full && refute_some_inner(search, safe))
            continue;
    }
}

/* Follows an assumption. If it fails, this leaves its proof in order, and records the length. */
static void follow(struct forcing_search *search, struct assumption *assumption, bool nests) {
    struct trail *trail = &search->trail;
    struct forcing_proof *proof = &search->proof;
    clear_proof(proof);
    assume(trail, assumption->cell, assumption->digit);
    assumption->reach = trail->count;
    assumption->length = assumption->weight = 0;
    if (nests)
        nest(search);
    else if (is_large(search))
        mark_safe(trail, 0, search->safe);
    int line = trail->is_stuck ? nfi_prove_last_fact(proof, trail, trail->count) : NO_LINE;
    nfi_backtrack(trail, 0);
    if (line == NO_LINE || proof->is_full)
        return;
    nfi_order_proof(proof, line);
    for (int i = 0; i < proof->length; i++)
        assumption->length += is_spelled_out(proof, i) && !continues_claim(proof, i);
    assumption->weight = 4 * assumption->length + proof->length;
    if (!wants_every_step(trail->finder))
        assumption->weight *= assumption->choices;
}

static int compare_candidates(const struct assumption *a, const struct assumption *b) {
    return a->cell != b->cell ? a->cell - b->cell : a->digit - b->digit;
}

static int narrowest_first(const void *left, const void *right) {
    const struct assumption *a = left, *b = right;
    return a->choices != b->choices ? a->choices - b->choices : compare_candidates(a, b);
}

static int farthest_first(const void *left, const void *right) {
    const struct assumption *a = left, *b = right;
    return a->reach != b->reach ? b->reach - a->reach : compare_candidates(a, b);
}

static int lightest_first(const void *left, const void *right) {
    const struct assumption *a = left, *b = right;
    return a->weight != b->weight ? a->weight - b->weight : compare_candidates(a, b);
}

/* Follows each assumption in turn. Unless every step is wanted, it stops once one has failed and
 * enough work has been done. */
static void follow_all(struct forcing_search *search, bool nests) {
    bool has_failure = false, wants_all = wants_every_step(search->trail.finder) && !nests;
    uint64_t enough_work = share_of(search, ENOUGH_WORK);
    memset(search->safe, 0, sizeof search->safe);
    for (int i = 0; i < search->count; i++) {
        struct assumption *assumption = &search->assumptions[i];
        if (must_stop(search) || (has_failure && !wants_all && search->trail.work > enough_work))
            return;
        if (!(search->safe[assumption->cell] & bit_at(assumption->digit)))
            follow(search, assumption, nests);
        has_failure |= assumption->length && assumption->length <= LONGEST_PROOF;
    }
}

static bool report_failures(struct forcing_search *search, int longest, bool nests) {
    struct finder *finder = search->trail.finder;
    struct step *step = finder->step;
    qsort(search->assumptions, (size_t)search->count, sizeof *search->assumptions, lightest_first);
    search->most_work = UINT64_MAX;
    for (int i = 0; i < search->count && !was_cut_short(finder); i++) {
        struct assumption *assumption = &search->assumptions[i];
        if (!assumption->length || assumption->length > longest)
            continue;
        if (step->explain)
            follow(search, assumption, nests);
        if (was_cut_short(finder))
            break;
        step_eliminate(step, assumption->cell, assumption->digit + 1);
        step->rating += nfi_tenths_for_complexity(2 * assumption->length);
        step->nesting = nests ? 2 : 0;
        if (step->explain)
            nfi_explain_forcing(&search->proof, &search->trail);
        if (report_step(finder))
            return true;
    }
    return false;
}

/* The fewest candidates in the assumption's cell, or of its digit in one of its houses. The
 * shortest proofs often remove what hardly matters, so a longer one is better if it comes nearer a
 * single. */
static int fewest_choices(const struct board *board, int cell, int digit) {
    int fewest = count_bits(board->candidates[cell]);
    for (int i = 0; i < board->index->position_count[cell]; i++) {
        int house = board->index->positions[cell][i].house;
        int count = count_bits(board->places[house][digit]);
        fewest = count < fewest ? count : fewest;
    }
    return fewest;
}

/* Those with the fewest choices come first, in case there is no time for all. */
static void list_assumptions(struct forcing_search *search, const struct board *board) {
    search->count = 0;
    for (int cell = 0; cell < board->index->cell_count; cell++)
        FOR_BITS (digit, board->candidates[cell])
            search->assumptions[search->count++] = (struct assumption){
                (uint16_t)cell, (uint16_t)digit, .choices = fewest_choices(board, cell, digit)};
    qsort(search->assumptions, (size_t)search->count, sizeof *search->assumptions, narrowest_first);
}

static bool find_forcing(struct finder *finder, int longest, bool nests) {
    static const struct workspace_kind kind = {sizeof(struct forcing_search), NULL};
    struct forcing_search *search = finder_workspace(finder, &kind);
    if (!search || !nfi_start_trail(&search->trail, finder))
        return false;
    search->most_work = share_of(search, MOST_WORK);
    for (int cell = 0; cell < finder->index->cell_count; cell++)
        if (!search->trail.masks[cell])
            return false;
    if (search->version != search->trail.clues->version || wants_every_step(finder)) {
        list_assumptions(search, finder->board);
        follow_all(search, false);
    }
    bool can_share = !nests && !wants_every_step(finder) && !was_cut_short(finder);
    search->version = can_share ? search->trail.clues->version : 0;
    if (nests) {
        search->trail.work = 0;
        qsort(search->assumptions, (size_t)search->count, sizeof *search->assumptions,
              farthest_first);
        follow_all(search, true);
    }
    return report_failures(search, longest, nests);
}

/* The finder's size is the most statements that the proof may have. */
bool nfi_find_short_forcing(struct finder *finder) {
    return find_forcing(finder, finder->size, false);
}

/* The finder's size is 1 if chains may nest. */
bool nfi_find_forcing(struct finder *finder) {
    return find_forcing(finder, LONGEST_PROOF, finder->size);
}
