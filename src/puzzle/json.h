/* The part of a puzzle's JSON that other answers repeat. */
#ifndef NINEFOLD_PUZZLE_JSON_H
#define NINEFOLD_PUZZLE_JSON_H

#include "puzzle/puzzle.h"

/* Appends the keys that state a clue, without braces, so that the caller can add others. */
void nfi_put_clue_keys(nf_buffer *out, const nf_puzzle *puzzle, size_t index);

/* The same for a clue that is in no puzzle. */
void nfi_put_keys_of_clue(nf_buffer *out, const nf_clue_kind *kind, int value,
                          const uint16_t *cells, size_t count);

#endif
