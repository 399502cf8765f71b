/* The two backtracking solvers that people learn first, for classic rules at any size. */
#ifndef NINEFOLD_SEARCH_TEXTBOOK_TEXTBOOK_H
#define NINEFOLD_SEARCH_TEXTBOOK_TEXTBOOK_H

#include "puzzle/puzzle.h"
#include "search/query.h"

/* The state that both solvers keep, with a copy of the board to write on. */
struct textbook_state {
    nf_context *context;
    const nf_puzzle *puzzle;
    struct query *query;
    int depth;
    uint8_t cells[NF_MAX_CELLS];
};

/* These fill a cell or blank it again, and count and report the move. If one returns false, the
 * search must stop. */
bool nfi_textbook_place(struct textbook_state *state, int cell, int value);
bool nfi_textbook_undo(struct textbook_state *state, int cell);

void nfi_solve_by_backtracking(struct textbook_state *state);
void nfi_solve_by_candidates(struct textbook_state *state);

/* Runs the solver that the context's algorithm names. */
nf_status nfi_textbook_search(nf_context *context, const nf_puzzle *puzzle, struct query *query);

/* The values that the puzzle's own pencil marks, if it has any, allow in a cell. */
static inline uint32_t pencil_marks(const nf_puzzle *puzzle, int cell) {
    return puzzle->has_candidates ? puzzle->candidates[cell] : UINT32_MAX;
}

#endif
