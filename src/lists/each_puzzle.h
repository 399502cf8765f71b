/* Running a call for one puzzle on each of many, on every thread. */
#ifndef NINEFOLD_LISTS_EACH_PUZZLE_H
#define NINEFOLD_LISTS_EACH_PUZZLE_H

#include "puzzle/puzzle.h"

typedef nf_status puzzle_fn(nf_context *worker, const nf_puzzle *puzzle, size_t index, void *job);

/* The puzzles are `count` boards of one shape, as in any bulk call; or else `handles`. */
struct many_puzzles {
    size_t count;
    const nf_puzzle *shape;
    const uint8_t *boards;
    const nf_puzzle *const *handles;
};

/* An error names the puzzle that it is about. After a cancel it fails with NF_ERROR_CANCELLED. */
nf_status nfi_each_puzzle(nf_context *context, struct many_puzzles puzzles, puzzle_fn *work,
                          void *job);

#endif
