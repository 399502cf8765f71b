/* The candidates of a classic 9x9, arranged for following chains.
 *
 * A candidate is numbered cell * 9 + digit. A "unit" is a set of nine candidates of which exactly
 * one is true: those of a cell, or those of one digit in a house. Each candidate is in four units,
 * and the others in those units are its "rivals". If a candidate is on (true), its rivals are off
 * (false), which is a weak link. If all but one of a unit are off, that one is on, which is a
 * strong link. */
#ifndef NINEFOLD_LOGIC_CHAINS_UNITS_H
#define NINEFOLD_LOGIC_CHAINS_UNITS_H

#include "logic/house_index.h"

enum {
    CANDIDATES = CLASSIC_CELLS * CLASSIC_SIZE,
    UNITS = 4 * CLASSIC_CELLS, /* one for each cell, then one for each digit of each house */
    ALL_DIGITS = (1 << CLASSIC_SIZE) - 1,
    CANDIDATE_WORDS = (CANDIDATES + 63) / 64,
};

/* A candidate's units, in the order in which Sudoku Explainer draws consequences from them. */
enum unit_kind { CELL_UNIT, BOX_UNIT, ROW_UNIT, COLUMN_UNIT, UNIT_KINDS };

/* The four units that a candidate is in. */
struct candidate_site {
    uint16_t units[UNIT_KINDS];
    uint16_t bits[UNIT_KINDS]; /* its position in each */
    uint64_t rivals;           /* the other positions, 16 bits a unit; each rival only once */
};

/* The units of each candidate and the candidates of each unit, which never change. */
struct unit_tables {
    struct candidate_site sites[CANDIDATES];
    uint16_t members[UNITS][CLASSIC_SIZE];
};

/* A grid of candidates, as a mask for each unit of the positions that are still possible. */
struct unit_grid {
    uint16_t units[UNITS];
};

struct candidate_set {
    uint64_t words[CANDIDATE_WORDS];
};

void nfi_build_unit_tables(struct unit_tables *tables, const struct house_index *index);
void nfi_load_grid(struct unit_grid *grid, const struct unit_tables *tables,
                   const uint32_t *candidates);

/* These list candidates in ascending order, and return how many there are. */
int nfi_list_grid(const struct unit_grid *grid, uint16_t list[CANDIDATES]);
int nfi_list_set(const struct candidate_set *set, uint16_t list[CANDIDATES]);

/* The cells that have a digit. */
struct cell_set nfi_cells_with(const struct unit_grid *grid, int digit);

/* The first unit that two candidates share, or -1. */
int nfi_shared_unit(const struct unit_tables *tables, int a, int b);

static inline int cell_of(int candidate) {
    return (int)((unsigned)candidate / CLASSIC_SIZE);
}

static inline int digit_of(int candidate) {
    return (int)((unsigned)candidate % CLASSIC_SIZE);
}

static inline int unit_of(int house, int digit) {
    return CLASSIC_CELLS + house * CLASSIC_SIZE + digit;
}

static inline int house_of(int unit) {
    return (unit - CLASSIC_CELLS) / CLASSIC_SIZE;
}

static inline bool one_bit(unsigned bits) {
    return (bits ^ (bits - 1)) > bits - 1;
}

static inline bool two_bits(unsigned bits) {
    return one_bit(bits & (bits - 1));
}

/* A candidate's rivals in a grid, lowest bit first: in its cell, box, row, then column. */
static inline uint64_t rivals_in(const struct unit_grid *grid, const struct candidate_site *site) {
    const uint16_t *left = grid->units, *units = site->units;
    return site->rivals & (left[units[0]] | (uint64_t)left[units[1]] << 16 |
                           (uint64_t)left[units[2]] << 32 | (uint64_t)left[units[3]] << 48);
}

/* A mask that keeps only the rivals in units of kind `first` or later. */
static inline uint64_t rivals_from(enum unit_kind first) {
    return UINT64_MAX << 16 * first;
}

static inline int first_rival(const struct unit_tables *tables, const struct candidate_site *site,
                              uint64_t rivals) {
    unsigned bit = (unsigned)lowest_bit(rivals);
    return tables->members[site->units[bit / 16]][bit % 16];
}

static inline void add_to_grid(struct unit_grid *grid, const struct candidate_site *site) {
    for (int kind = 0; kind < UNIT_KINDS; kind++)
        grid->units[site->units[kind]] |= site->bits[kind];
}

static inline bool has_candidate(const struct candidate_set *set, int candidate) {
    return set->words[(unsigned)candidate / 64] >> (unsigned)candidate % 64 & 1;
}

/* Adds a number to a set of bits, and says whether it is new. */
static inline bool add_bit(uint64_t *words, int number) {
    uint64_t *word = &words[(unsigned)number / 64], bit = UINT64_C(1) << (unsigned)number % 64;
    bool is_new = !(*word & bit);
    *word |= bit;
    return is_new;
}

static inline void add_members(struct candidate_set *set, const struct unit_tables *tables,
                               int unit, unsigned positions) {
    FOR_BITS (position, positions)
        add_bit(set->words, tables->members[unit][position]);
}

#endif
