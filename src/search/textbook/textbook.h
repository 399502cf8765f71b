/* The backtracking solvers that people learn first, for classic rules at any size. Their moves and
 * counts are defined in docs/backtracking.md, and never change.
 *
 * These also count and list solutions, so their recursive functions return whether to go on
 * searching. For the usual form, which returns whether the board is solved, read examples/textbook.
 */
#ifndef NINEFOLD_SEARCH_TEXTBOOK_TEXTBOOK_H
#define NINEFOLD_SEARCH_TEXTBOOK_TEXTBOOK_H

#include "puzzle/puzzle.h"
#include "search/query.h"

/* The state that every solver keeps, with a copy of the board to write on. */
struct textbook_state {
    nf_context *context;
    const nf_puzzle *puzzle;
    struct query *query;
    int depth;
    uint64_t moves;
    uint8_t cells[NF_MAX_CELLS];
};

/* These make a move, count it and report it. They fill in its kind and its depth. If one returns
 * false, the search must stop. */
bool nfi_textbook_place(struct textbook_state *state, nf_move move);
bool nfi_textbook_dead_end(struct textbook_state *state, nf_move move);
bool nfi_textbook_undo(struct textbook_state *state, int cell);

void nfi_solve_by_backtracking(struct textbook_state *state);
void nfi_solve_by_candidates(struct textbook_state *state);
void nfi_solve_by_fewest(struct textbook_state *state, bool hidden_singles);

/* Runs the solver that the context's algorithm names. */
nf_status nfi_textbook_search(nf_context *context, const nf_puzzle *puzzle, struct query *query);

/* The values that the puzzle's own pencil marks, if it has any, allow in a cell. */
static inline uint32_t pencil_marks(const nf_puzzle *puzzle, int cell) {
    return puzzle->has_candidates ? puzzle->candidates[cell] : UINT32_MAX;
}

#endif
