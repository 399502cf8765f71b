/* What a finder works with: the board to search, the step to fill in, and where to report it.
 *
 * For each pattern that it finds, a finder places a digit or eliminates candidates, adds reasons
 * and words if `step->explain` is set, and then calls report_step():
 *
 *     if (report_step(finder))
 *         return true;
 */
#ifndef NINEFOLD_LOGIC_FINDER_H
#define NINEFOLD_LOGIC_FINDER_H

#include <assert.h>

#include "base/context.h"
#include "logic/board.h"
#include "logic/clues/house_sums.h"
#include "logic/techniques.h"

/* A classic 9x9 board as sets of cells: the empty ones, those with exactly two and exactly three
 * candidates, and those where each digit can go. */
struct classic_sets {
    uint32_t time; /* the board's time when these were worked out */
    struct cell_set empty, bivalue, trivalue;
    struct cell_set digits[CLASSIC_SIZE];
};

/* The same for a board of any size. */
struct grid_sets {
    uint32_t time;
    struct grid_set empty, bivalue, trivalue;
    struct grid_set digits[NF_MAX_SIZE];
};

/* Takes the finder's step, which is cleared afterwards. Returns true to be called for the next. */
typedef bool step_fn(void *user);

struct finder {
    nf_context *context;
    const struct house_index *index;
    const struct board *board;
    struct writer writer;

    /* The puzzle's givens, if its solution is unique by these and its rules alone. A technique may
     * then reason about digits and candidates that are no longer on the board. Else NULL. */
    const uint8_t *givens;

    bool as_sudoku_explainer; /* the steps must be exactly those of that program */

    const struct method *method; /* the row of the table that is being tried */

    /* The step starts with that row's technique and lowest rating, which the finder may change. */
    struct step *step;
    int size;       /* of the pattern to look for: 2 for a pair or an X-wing */
    uint32_t since; /* the board's time when this method last found nothing, or 0 */

    /* With no callback, the first step that is reported is kept, and the finder stops. */
    step_fn *on_step;
    void *user;
    struct technique_filter filter; /* the callback will ignore steps that do not pass this */
    bool has_enough;                /* the callback has asked for no more */

    bool gave_up; /* the budget ran out, or the work was cancelled */
    nf_status status;
    struct classic_sets sets;
    struct grid_sets grid_sets;
    struct house_sums house_sums;
};

/* Whether the step either places a candidate, or eliminates some, of those on the board. */
bool nfi_step_is_valid(const struct finder *finder);

/* The part of report_step() that runs the callback. */
bool nfi_pass_on_step(struct finder *finder);

/* Hands over the finished step. Returns true if the finder should stop; if not, the step is clear
 * again and ready for the next pattern. */
static inline bool report_step(struct finder *finder) {
    assert(nfi_step_is_valid(finder));
    return !finder->on_step || nfi_pass_on_step(finder);
}

/* Whether more than one step is wanted. If not, a finder that ranks its steps reports only the
 * best, and may skip whatever cannot beat it. */
static inline bool wants_every_step(const struct finder *finder) {
    return finder->on_step != NULL;
}

static inline bool was_cut_short(const struct finder *finder) {
    return finder->gave_up || finder->status != NF_OK;
}

/* Counts work against the budget. Returns false if the finder must give up. */
static inline bool finder_spend(struct finder *finder, uint64_t units) {
    finder->gave_up |= !nfi_spend(finder->context, units);
    return !finder->gave_up;
}

/* The context's memory of some kind. If it runs out, this sets the status and returns NULL. */
static inline void *finder_workspace(struct finder *finder, const struct workspace_kind *kind) {
    void *workspace = nfi_workspace(finder->context, kind);
    if (!workspace)
        finder->status = nfi_out_of_memory(finder->context);
    return workspace;
}

static inline bool has_eliminations(const struct finder *finder) {
    return finder->step->elimination_count != 0;
}

/* These bring the finder's sets up to date with the board, and return them. */
const struct classic_sets *nfi_classic_sets(struct finder *finder);
const struct grid_sets *nfi_grid_sets(struct finder *finder);

/* Lists those of a classic cell's peers that are `among` some cells: its box's first, then its
 * row's, then its column's. Returns how many. */
enum { CLASSIC_PEERS = 20 };
int nfi_list_peers(const struct house_index *index, int cell, struct cell_set among,
                   int peers[CLASSIC_PEERS]);

/* The cells at some positions of a house. */
struct grid_set nfi_cells_at(const struct house_index *index, int house, uint32_t positions);

/* Eliminate whichever of `digits` are candidates: in a cell, at some positions of a house, or
 * in a set of cells. */
void nfi_eliminate(struct finder *finder, int cell, uint32_t digits);
void nfi_eliminate_at(struct finder *finder, int house, uint32_t positions, uint32_t digits);
void nfi_eliminate_set(struct finder *finder, struct grid_set cells, uint32_t digits);

/* Add cells to the pattern, marking whichever of `digits` are candidates there. */
void nfi_show(struct finder *finder, int cell, uint32_t digits);
void nfi_show_at(struct finder *finder, int house, uint32_t positions, uint32_t digits);
void nfi_show_set(struct finder *finder, struct grid_set cells, uint32_t digits);

static inline void show_base(struct finder *finder, int house) {
    nfi_step_base(finder->step, finder->index->names[house]);
}

static inline void show_cover(struct finder *finder, int house) {
    nfi_step_cover(finder->step, finder->index->names[house]);
}

#endif
