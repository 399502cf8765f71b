/* The digit to reveal is the one after which the easy techniques get furthest, so that a puzzle
 * needs few to be revealed. */
#include "logic/reveal.h"

#include <limits.h>

#include "logic/words.h"

enum {
    EASY_RATING = 29, /* as far as locked candidates */
    MOST_TRIED = 64,  /* cells, which bounds the time on a large grid */
};

/* How many candidates are left after the cell is filled and every easy step is taken. */
static int candidates_left(struct ladder_state *state, nf_context *context, int cell, int value) {
    struct board *board = &state->board;
    nfi_board_place(board, cell, value - 1);
    while (board->empty_count && nfi_find_step(state, context, EASY_RATING) &&
           step_has_result(&state->step))
        nfi_board_apply(board, &state->step);
    int left = 0;
    for (int other = 0; other < state->index.cell_count; other++)
        left += count_bits(board->candidates[other]);
    return left;
}

/* Cells with fewer candidates are tried first and win ties, since they give less away. */
static int choose_cell(struct ladder_state *state, nf_context *context, const uint8_t *solution) {
    struct position start;
    save_position(&start, &state->board);
    int best = 0, fewest = INT_MAX, tried = 0;
    for (int count = 1; count <= state->index.size; count++)
        for (int cell = 0; cell < state->index.cell_count; cell++) {
            if (count_bits(start.candidates[cell]) != count)
                continue;
            int left = candidates_left(state, context, cell, solution[cell]);
            nfi_load_position(state, start.values, start.candidates);
            if (left < fewest) {
                fewest = left;
                best = cell;
            }
            if (!left || ++tried == MOST_TRIED || was_cut_short(&state->finder))
                return best;
        }
    return best;
}

bool nfi_reveal(struct ladder_state *state, nf_context *context, const uint8_t *solution) {
    struct finder *finder = &state->finder;
    struct step *step = &state->step;
    bool explains = step->explain;
    step->explain = false;
    int cell = choose_cell(state, context, solution);
    step->explain = explains;

    step_clear(step);
    step->technique = NF_TECHNIQUE_REVEAL;
    step->rating = NF_RATING_SEARCH;
    step_place(step, cell, solution[cell]);
    nfi_step_cell(step, cell);
    SAY(finder, "reveal",
        "No technique that Ninefold has leads to another digit, so this one is revealed from the "
        "solution: {cell} is {digit}.",
        cell_slot(cell), digit_slot(solution[cell] - 1));
    NUDGE(finder, "reveal.nudge",
          "No technique that Ninefold has leads to another digit. Try each candidate of {cell}, or "
          "ask for its digit to be revealed.",
          cell_slot(cell));
    return !was_cut_short(finder);
}
