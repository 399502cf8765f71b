/* The patterns that take a stalled propagation further, in four groups: pointing and claiming,
 * hidden pairs, naked pairs, and X-wings. All the patterns of the first group that has any are
 * applied together.
 *
 * They all have the same form. The candidates left in some base units all lie in as many cover
 * units, so the other candidates of the covers are off. A new pattern must have a base that has
 * just lost a candidate, so only those are looked at. */
#include "logic/chains/search.h"

struct unit_pattern {
    uint32_t order; /* its place in the order in which the ladder's own finder would find it */
    nf_technique technique;
    int size;
    uint16_t bases[2], covers[2];
    uint16_t in_bases, in_covers; /* the positions where they meet */
};

/* Within a group, a unit is the base of at most one pattern, except that a cell can be of one in
 * each of its three houses. Three identical units make three patterns, so a grid with no solution
 * may have a few more, and those are dropped. */
enum { MAX_PATTERNS = UNITS };

struct pattern_scan {
    const struct chain_search *search;
    const struct candidate_site *site; /* of the candidate that was lost */
    int count;
    struct unit_pattern patterns[MAX_PATTERNS];
};

/* Keeps the patterns in order, and each once. */
static void note(struct pattern_scan *scan, struct unit_pattern pattern) {
    int at = 0;
    while (at < scan->count && scan->patterns[at].order < pattern.order)
        at++;
    if (scan->count == MAX_PATTERNS ||
        (at < scan->count && scan->patterns[at].order == pattern.order))
        return;
    for (int i = scan->count++; i > at; i--)
        scan->patterns[i] = scan->patterns[i - 1];
    scan->patterns[at] = pattern;
}

/* The three positions around `bit` that a unit shares with one of kind `other`. */
static uint16_t overlap(unsigned bit, enum unit_kind other) {
    unsigned position = (unsigned)lowest_bit(bit);
    return (uint16_t)(other == COLUMN_UNIT ? 0111U << position % 3 : 07U << position / 3 * 3);
}

static inline void find_locked_in(struct pattern_scan *scan, enum unit_kind base_kind,
                                  enum unit_kind cover_kind, unsigned pass) {
    const struct unit_tables *tables = scan->search->tables;
    const uint16_t *left = scan->search->work.units;
    uint16_t base = scan->site->units[base_kind];
    unsigned places = left[base];
    uint16_t in_base = overlap(places | bit_at(CLASSIC_SIZE - 1), cover_kind);
    if ((places & ~(unsigned)in_base) | !several_bits(places))
        return;
    int first = tables->members[base][lowest_bit(places)];
    uint16_t cover = tables->sites[first].units[cover_kind];
    uint16_t in_cover = overlap(tables->sites[first].bits[cover_kind], base_kind);
    if (!(left[cover] & ~in_cover))
        return;
    unsigned order = pass << 24 | (unsigned)house_of(base) << 16 | cover;
    nf_technique technique = base_kind == BOX_UNIT ? NF_TECHNIQUE_POINTING : NF_TECHNIQUE_CLAIMING;
    note(scan, (struct unit_pattern){order, technique, 1, {base}, {cover}, in_base, in_cover});
}

static void find_locked(struct pattern_scan *scan) {
    find_locked_in(scan, BOX_UNIT, COLUMN_UNIT, 0);
    find_locked_in(scan, BOX_UNIT, ROW_UNIT, 1);
    find_locked_in(scan, COLUMN_UNIT, BOX_UNIT, 2);
    find_locked_in(scan, ROW_UNIT, BOX_UNIT, 3);
}

static int empty_cells_in(const struct chain_search *search, int house) {
    return count_bits(search->finder->board->empty[house]);
}

static int times_placed(const struct chain_search *search, int digit) {
    int times = 0;
    for (int box = 0; box < CLASSIC_SIZE; box++)
        times += !(search->finder->board->missing[box] >> digit & 1);
    return times;
}

/* Sets the order of a pair or an X-wing. Returns false if the ladder's own finder would skip it
 * because the real grid is too full there. */
static bool admit_pair(const struct chain_search *search, struct unit_pattern *pair) {
    int base = pair->bases[0], cover = pair->covers[0];
    if (pair->technique == NF_TECHNIQUE_X_WING) {
        unsigned digit = (unsigned)base % CLASSIC_SIZE;
        pair->order = (unsigned)base / CLASSIC_CELLS << 16 | (unsigned)pair->in_covers << 4 | digit;
        return times_placed(search, (int)digit) <= 5;
    }
    bool is_hidden = pair->technique == NF_TECHNIQUE_HIDDEN_PAIR;
    int house = house_of(is_hidden ? base : cover);
    pair->order = (unsigned)house << 16 | pair->in_covers;
    return empty_cells_in(search, house) >= 4 + is_hidden;
}

static void pair_base(struct pattern_scan *scan, nf_technique technique, enum unit_kind base_kind,
                      enum unit_kind cover_kind) {
    const struct unit_tables *tables = scan->search->tables;
    const uint16_t *left = scan->search->work.units;
    uint16_t base = scan->site->units[base_kind], places = left[base];
    const struct candidate_site *a = &tables->sites[tables->members[base][lowest_bit(places)]];
    const struct candidate_site *b = &tables->sites[tables->members[base][highest_bit(places)]];
    uint16_t covers[2] = {a->units[cover_kind], b->units[cover_kind]};
    unsigned own = a->bits[cover_kind];
    if (!several_bits((left[covers[0]] | left[covers[1]]) & ~own))
        return;
    FOR_BITS (position, left[covers[0]] & left[covers[1]] & ~own) {
        uint16_t twin = tables->sites[tables->members[covers[0]][position]].units[base_kind];
        if (left[twin] != places)
            continue;
        struct unit_pattern pair = {.technique = technique,
                                    .size = 2,
                                    .bases = {base, twin},
                                    .covers = {covers[0], covers[1]},
                                    .in_bases = places,
                                    .in_covers = (uint16_t)(own | bit_at(position))};
        if (admit_pair(scan->search, &pair))
            note(scan, pair);
    }
}

static inline void find_pair(struct pattern_scan *scan, nf_technique technique,
                             enum unit_kind base_kind, enum unit_kind cover_kind) {
    if (two_bits(scan->search->work.units[scan->site->units[base_kind]]))
        pair_base(scan, technique, base_kind, cover_kind);
}

static void find_hidden_pairs(struct pattern_scan *scan) {
    for (enum unit_kind house = BOX_UNIT; house < UNIT_KINDS; house++)
        find_pair(scan, NF_TECHNIQUE_HIDDEN_PAIR, house, CELL_UNIT);
}

static void find_naked_pairs(struct pattern_scan *scan) {
    for (enum unit_kind house = BOX_UNIT; house < UNIT_KINDS; house++)
        find_pair(scan, NF_TECHNIQUE_NAKED_PAIR, CELL_UNIT, house);
}

static void find_x_wings(struct pattern_scan *scan) {
    find_pair(scan, NF_TECHNIQUE_X_WING, COLUMN_UNIT, ROW_UNIT);
    find_pair(scan, NF_TECHNIQUE_X_WING, ROW_UNIT, COLUMN_UNIT);
}

static void apply(struct chain_search *search, struct propagation *propagation,
                  const struct unit_pattern *pattern) {
    struct deduction deduction = {.technique = pattern->technique};
    struct candidate_set targets = {{0}};
    for (int i = 0; i < pattern->size; i++) {
        int base = pattern->bases[i], cover = pattern->covers[i];
        add_members(&deduction.premises, search->tables, base,
                    search->grid.units[base] & ~(unsigned)pattern->in_bases);
        add_members(&targets, search->tables, cover,
                    search->work.units[cover] & ~(unsigned)pattern->in_covers);
    }
    uint16_t list[CANDIDATES];
    nfi_deduce(search, propagation, &deduction, list, nfi_list_set(&targets, list));
}

void nfi_use_patterns(struct chain_search *search, struct propagation *propagation,
                      int seen[PATTERN_GROUPS]) {
    static void (*const groups[PATTERN_GROUPS])(struct pattern_scan *) = {
        find_locked, find_hidden_pairs, find_naked_pairs, find_x_wings};
    struct pattern_scan scan;
    scan.search = search;
    for (int group = 0; group < PATTERN_GROUPS && !propagation->clashed; group++) {
        scan.count = 0;
        for (; seen[group] < propagation->off_count; seen[group]++) {
            scan.site = &search->tables->sites[propagation->offs[seen[group]]];
            groups[group](&scan);
        }
        for (int i = 0; i < scan.count; i++)
            apply(search, propagation, &scan.patterns[i]);
        if (propagation->followed_count < propagation->off_count) {
            nfi_resume_propagation(search, propagation);
            group = -1;
        }
    }
}
