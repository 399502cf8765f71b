/* What a family of techniques works with: the board to search, and the step to fill in. */
#ifndef NINEFOLD_LOGIC_FINDER_H
#define NINEFOLD_LOGIC_FINDER_H

#include "base/context.h"
#include "logic/board.h"

/* A classic board as sets of cells. */
struct classic_sets {
    uint32_t time; /* the board's, when it was taken */
    struct cell_set empty, bivalue, trivalue;
    struct cell_set digits[CLASSIC_SIZE];
};

struct finder {
    nf_context *context;
    const struct house_index *index;
    const struct board *board;
    const char *symbols;
    struct step *step; /* comes with its rung's technique and rating, which a family may change */
    int size;          /* which member of the family to look for: mostly the pattern's size */
    int ceiling;       /* the highest rating that the caller cares for */
    uint32_t since;    /* the board's time when this rung last found nothing, or 0 */
    bool gave_up;      /* nfi_spend() said stop */
    nf_status status;
    struct classic_sets sets;
};

/* Finds the family's first or best step, and says whether there is one. */
typedef bool finder_fn(struct finder *finder);

static inline bool finder_spend(struct finder *finder, uint64_t units) {
    finder->gave_up |= !nfi_spend(finder->context, units);
    return !finder->gave_up;
}

static inline bool has_eliminations(const struct finder *finder) {
    return finder->step->elimination_count != 0;
}

const struct classic_sets *nfi_classic_sets(struct finder *finder);

/* Lists those of a classic cell's peers that are `among` some cells: its box's first, then its
 * row's, then its column's. Returns how many. */
enum { CLASSIC_PEERS = 20 };
int nfi_list_peers(const struct house_index *index, int cell, struct cell_set among,
                   int peers[CLASSIC_PEERS]);

/* Eliminate whichever of `digits` are candidates: in a cell, at some positions of a house, or
 * in some cells of a classic grid. */
void nfi_eliminate(struct finder *finder, int cell, uint32_t digits);
void nfi_eliminate_at(struct finder *finder, int house, uint32_t positions, uint32_t digits);
void nfi_eliminate_in(struct finder *finder, struct cell_set cells, uint32_t digits);

/* Add cells to the pattern, marking whichever of `digits` are candidates there. */
void nfi_show(struct finder *finder, int cell, uint32_t digits);
void nfi_show_at(struct finder *finder, int house, uint32_t positions, uint32_t digits);

static inline void show_base(struct finder *finder, int house) {
    nfi_step_base(finder->step, finder->index->names[house]);
}

static inline void show_cover(struct finder *finder, int house) {
    nfi_step_cover(finder->step, finder->index->names[house]);
}

#endif
