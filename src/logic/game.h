/* A game in progress, and the player's mistakes. */
#ifndef NINEFOLD_LOGIC_GAME_H
#define NINEFOLD_LOGIC_GAME_H

#include "logic/finder.h"

struct game {
    bool several;                   /* the givens have more than one solution */
    bool needs_marks;               /* the givens alone do not settle the solution */
    const uint8_t *givens;          /* the puzzle's */
    uint8_t values[NF_MAX_CELLS];   /* the player's digits, or else the givens */
    uint8_t entered[NF_MAX_CELLS];  /* the same, before any mistake was put right */
    uint32_t marks[NF_MAX_CELLS];   /* every digit, where the player has none */
    uint8_t solution[NF_MAX_CELLS]; /* of several, one close to what the player has */
};

/* Reads the state and candidates of a puzzle that outlives the game, and solves it under the
 * open budget. */
nf_status nfi_read_game(nf_context *context, const nf_puzzle *puzzle, struct game *game,
                        nf_verdict *verdict);

/* Turns the first mistake, if there is one, into the finder's step, and corrects it in the game.
 * Returns whether there was one. */
bool nfi_correct_mistake(struct finder *finder, struct game *game);

#endif
