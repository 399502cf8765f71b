/* Aligned pair and triplet exclusion. Try every way to fill two or three cells together. An
 * "excluder" is a cell that sees them all and has no more candidates than there are cells. A way
 * that would take all of an excluder's candidates is impossible, and a candidate that is in no
 * possible way is false. */
#include "logic/finders/finders.h"
#include "logic/words.h"

/* Sets beside[x] to the digits that cannot be used together with x, as the two would empty a
 * bivalue excluder. */
static void ban_pairs(const struct finder *finder, struct cell_set excluders, uint32_t *beside) {
    FOR_CELLS (cell, cells_in_both(excluders, finder->sets.bivalue)) {
        uint32_t digits = finder->board->candidates[cell];
        beside[lowest_bit(digits)] |= digits & (digits - 1);
        beside[highest_bit(digits)] |= digits & -digits;
    }
}

/* A mask of all digits if two cells see each other, and so must differ; otherwise 0. */
static uint32_t must_differ(const struct finder *finder, int cell, int other) {
    return has_cell(finder->index->peer_sets[cell], other) ? UINT32_MAX : 0;
}

/* The excluders that the cells could leave with no candidate. */
static struct cell_set excluders_at_risk(const struct finder *finder, const int *cells, int count,
                                         struct cell_set excluders) {
    uint32_t digits = 0;
    for (int i = 0; i < count; i++)
        digits |= finder->board->candidates[cells[i]];
    FOR_CELLS (cell, excluders)
        if (finder->board->candidates[cell] & ~digits)
            excluders = cells_without(excluders, only_cell(cell));
    return excluders;
}

static void explain(struct finder *finder, const int *cells, int count, struct cell_set excluders) {
    for (int i = 0; i < count; i++)
        nfi_show(finder, cells[i], 0);
    NUDGE(finder, "aligned.nudge",
          "List the ways to fill {cells} together, and see which leave a cell with no digit.",
          step_cells_slot(finder));
    SAY(finder, "aligned", "Try every way to fill {cells} together.", step_cells_slot(finder));
    struct phrase_list at_risk = {.separator = ", "}, unused = {.separator = " or "};
    FOR_CELLS (cell, excluders) {
        nfi_show(finder, cell, UINT32_MAX);
        PHRASE(finder, &at_risk, "aligned.excluder", "{cell} ({digits|or})", cell_slot(cell),
               digits_slot(finder->board->candidates[cell]));
    }
    SAY(finder, "aligned.excluders",
        "They must leave a digit for each cell that shares a row, column or box with every one of "
        "them: {excluders}.",
        phrases_slot(&at_risk));
    for (size_t i = 0; i < finder->step->elimination_count; i++) {
        nf_candidate gone = finder->step->eliminations[i];
        PHRASE(finder, &unused, "digits-in-cell", "{digits} in {cell}",
               digits_slot(value_bit(gone.value)), cell_slot(gone.cell));
    }
    SAY(finder, "aligned.result", "No way that does so has {candidates}.", phrases_slot(&unused));
    nfi_say_eliminations(finder);
}

/* Eliminates all but the `possible` digits of each cell. */
static bool conclude(struct finder *finder, const int *cells, const uint32_t *possible, int count,
                     struct cell_set excluders) {
    for (int i = 0; i < count; i++)
        if (possible[i] != finder->board->candidates[cells[i]])
            nfi_eliminate(finder, cells[i], ~possible[i]);
    if (!has_eliminations(finder))
        return false;
    excluders = excluders_at_risk(finder, cells, count, excluders);
    if (!any_cell(excluders)) { /* The cells hold a naked single or a naked pair. */
        step_clear(finder->step);
        return false;
    }
    if (finder->step->explain)
        explain(finder, cells, count, excluders);
    return report_step(finder);
}

static bool try_pair(struct finder *finder, const int cells[2], struct cell_set excluders) {
    const uint32_t *candidates = finder->board->candidates;
    uint32_t beside[CLASSIC_SIZE] = {0}, possible[2] = {0, 0};
    uint32_t differ = must_differ(finder, cells[0], cells[1]);
    ban_pairs(finder, excluders, beside);
    FOR_BITS (x, candidates[cells[0]]) {
        uint32_t partners = candidates[cells[1]] & ~(beside[x] | (bit_at(x) & differ));
        possible[0] |= partners ? bit_at(x) : 0;
        possible[1] |= partners;
    }
    return conclude(finder, cells, possible, 2, excluders);
}

/* Finds the digits that each cell has in some possible way, and returns whether any candidate is in
 * none. */
static bool fill_triplet(const struct finder *finder, const int cells[3], struct cell_set excluders,
                         uint32_t possible[3]) {
    const uint32_t *candidates = finder->board->candidates;
    uint32_t beside[CLASSIC_SIZE] = {0}, triples[CLASSIC_PEERS];
    uint32_t differ01 = must_differ(finder, cells[0], cells[1]);
    uint32_t differ02 = must_differ(finder, cells[0], cells[2]);
    uint32_t differ12 = must_differ(finder, cells[1], cells[2]);
    int triple_count = 0;
    possible[0] = possible[1] = possible[2] = 0;
    ban_pairs(finder, excluders, beside);
    FOR_CELLS (cell, cells_in_both(excluders, finder->sets.trivalue))
        triples[triple_count++] = candidates[cell];

    FOR_BITS (x, candidates[cells[0]]) {
        uint32_t thirds = candidates[cells[2]] & ~(beside[x] | (bit_at(x) & differ02));
        FOR_BITS (y, candidates[cells[1]] & ~(beside[x] | (bit_at(x) & differ01))) {
            uint32_t left = thirds & ~(beside[y] | (bit_at(y) & differ12));
            for (int i = 0; i < triple_count; i++) {
                uint32_t rest = triples[i] & ~(bit_at(x) | bit_at(y));
                left &= several_bits(rest) ? UINT32_MAX : ~rest;
            }
            possible[0] |= left ? bit_at(x) : 0;
            possible[1] |= left ? bit_at(y) : 0;
            possible[2] |= left;
        }
    }
    return possible[0] != candidates[cells[0]] || possible[1] != candidates[cells[1]] ||
           possible[2] != candidates[cells[2]];
}

static struct cell_set changed_cells(const struct finder *finder) {
    struct cell_set changed = {0, 0};
    FOR_CELLS (cell, finder->sets.empty)
        if (finder->board->cell_changed[cell] > finder->since)
            changed = cells_in_either(changed, only_cell(cell));
    return changed;
}

/* The cells that see two or more of the excluders. */
static struct cell_set seeing_two(const struct finder *finder, struct cell_set excluders) {
    struct cell_set one = {0, 0}, two = one;
    FOR_CELLS (cell, excluders) {
        two = cells_in_either(two, cells_in_both(one, finder->index->peer_sets[cell]));
        one = cells_in_either(one, finder->index->peer_sets[cell]);
    }
    return cells_in_both(two, finder->sets.empty);
}

/* The cells that share exactly one house with `cell`. Whatever sees both is in that house too, and
 * all that follows within one house is a naked or hidden set, which was tried before. */
static struct cell_set peers_in_one_house(const struct house_index *index, int cell) {
    struct cell_set box = index->house_sets[house_at(index, cell, BOXES)];
    struct cell_set lines = cells_in_either(index->house_sets[house_at(index, cell, COLUMNS)],
                                            index->house_sets[house_at(index, cell, ROWS)]);
    return cells_without(index->peer_sets[cell], cells_in_both(box, lines));
}

/* The cells before `cell` that are worth pairing with it. */
static struct cell_set possible_partners(const struct house_index *index, int cell) {
    return cells_without(cells_before(cell), peers_in_one_house(index, cell));
}

bool nfi_find_aligned_pair(struct finder *finder) {
    const struct classic_sets *sets = nfi_classic_sets(finder);
    const struct cell_set *peers = finder->index->peer_sets;
    struct cell_set changed = changed_cells(finder);
    FOR_CELLS (second, sets->empty) {
        struct cell_set around = cells_in_both(sets->bivalue, peers[second]);
        FOR_CELLS (first, cells_in_both(seeing_two(finder, around),
                                        possible_partners(finder->index, second))) {
            struct cell_set excluders = cells_in_both(around, peers[first]);
            bool is_new = any_cell(cells_in_both(excluders, changed)) || has_cell(changed, first) ||
                          has_cell(changed, second);
            if (is_new && try_pair(finder, (int[]){first, second}, excluders))
                return true;
        }
    }
    return false;
}

/* Triplets are found fastest from their excluders, but not in Sudoku Explainer's order. So a first
 * pass notes the pairs of cells that are in a triplet with an elimination, and a second takes those
 * pairs in order. */
struct triplets {
    struct finder *finder;
    struct cell_set small;   /* the cells with two or three candidates */
    struct cell_set changed; /* those that have lost one since this method last found nothing */
    struct cell_set partners[CLASSIC_CELLS]; /* the earlier cells that are noted with each */
};

static struct cell_set excluders_of(const struct triplets *search, const int cells[3]) {
    const struct cell_set *peers = search->finder->index->peer_sets;
    return cells_in_both(cells_in_both(search->small, peers[cells[0]]),
                         cells_in_both(peers[cells[1]], peers[cells[2]]));
}

/* Notes the pairs of a triplet that eliminates something. Its cells are in reading order. */
static void note_triplet(struct triplets *search, const int cells[3]) {
    struct cell_set excluders = excluders_of(search, cells);
    struct cell_set pair = cells_in_either(only_cell(cells[0]), only_cell(cells[1]));
    struct cell_set all = cells_in_either(pair, only_cell(cells[2]));
    uint32_t possible[3];
    if (any_cell(cells_in_both(search->small, all)) &&
        fill_triplet(search->finder, cells, excluders, possible)) {
        search->partners[cells[1]] =
            cells_in_either(search->partners[cells[1]], only_cell(cells[0]));
        search->partners[cells[2]] = cells_in_either(search->partners[cells[2]], pair);
    }
}

/* A triplet must be able to empty two excluders: whatever follows from just one is a set, a wing
 * or locked candidates, which were tried before. One of the five cells must have changed. */
static void note_triplets(struct triplets *search, int excluder, int other) {
    const struct finder *finder = search->finder;
    const struct cell_set *peers = finder->index->peer_sets;
    const uint32_t *candidates = finder->board->candidates;
    struct cell_set around =
        cells_in_both(finder->sets.empty, cells_in_both(peers[excluder], peers[other]));
    bool all_new = has_cell(search->changed, excluder) || has_cell(search->changed, other);
    struct cell_set fresh = all_new ? around : cells_in_both(around, search->changed);
    if (!three_cells(around) || !any_cell(fresh))
        return;
    const uint32_t *houses_of = finder->index->houses_of;
    uint32_t shared = houses_of[excluder] & houses_of[other];
    FOR_CELLS (last, around)
        FOR_CELLS (middle, cells_in_both(around, cells_before(last))) {
            struct cell_set firsts = cells_in_both(around, cells_before(middle));
            if (!has_cell(fresh, last) && !has_cell(fresh, middle))
                firsts = cells_in_both(firsts, fresh);
            FOR_BITS (house, shared & houses_of[last] & houses_of[middle])
                firsts = cells_without(firsts, finder->index->house_sets[house]);
            FOR_BITS (digit, (candidates[excluder] | candidates[other]) &
                                 ~(candidates[last] | candidates[middle]))
                firsts = cells_in_both(firsts, finder->sets.digits[digit]);
            FOR_CELLS (first, firsts)
                note_triplet(search, (int[]){first, middle, last});
        }
}

/* Tries each third cell for a pair. It must have at most three candidates, and see one of the
 * two. */
static bool try_thirds(const struct triplets *search, int first, int second) {
    struct finder *finder = search->finder;
    struct cell_set pair = cells_in_either(only_cell(first), only_cell(second));
    for (int side = 0; side < 2; side++) {
        int thirds[CLASSIC_PEERS];
        int count = nfi_list_peers(finder->index, side ? second : first,
                                   cells_without(search->small, pair), thirds);
        for (int i = 0; i < count; i++) {
            int cells[3] = {first, second, thirds[i]};
            struct cell_set excluders = excluders_of(search, cells);
            uint32_t possible[3];
            if (several_cells(excluders) && fill_triplet(finder, cells, excluders, possible) &&
                conclude(finder, cells, possible, 3, excluders))
                return true;
        }
    }
    return false;
}

bool nfi_find_aligned_triplet(struct finder *finder) {
    const struct classic_sets *sets = nfi_classic_sets(finder);
    struct triplets search = {.finder = finder,
                              .small = cells_in_either(sets->bivalue, sets->trivalue),
                              .changed = changed_cells(finder)};
    FOR_CELLS (excluder, search.small) {
        if (!finder_spend(finder, 2))
            return false;
        FOR_CELLS (other, cells_in_both(search.small, possible_partners(finder->index, excluder)))
            note_triplets(&search, excluder, other);
    }
    FOR_CELLS (second, sets->empty)
        FOR_CELLS (first, search.partners[second])
            if (try_thirds(&search, first, second))
                return true;
    return false;
}
