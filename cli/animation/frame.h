/* One picture of a running search: the grid, the last move, the counts and the keys. */
#ifndef NINEFOLD_CLI_ANIMATION_FRAME_H
#define NINEFOLD_CLI_ANIMATION_FRAME_H

#include "pipeline/worker.h"

struct frame {
    nf_context *context; /* for drawing, since the worker's is in the middle of the search */
    nf_puzzle *puzzle;   /* without pencil marks, which would not follow the search */
    uint8_t cells[NF_MAX_CELLS];
    nf_move move; /* the last one, if `moves` is not 0 */
    uint64_t moves;
    uint64_t counters_before[NF_COUNTER_GUESSES + 1], counters[NF_COUNTER_GUESSES + 1];
    nf_buffer *grid, *status, *text;
};

void frame_open(struct frame *frame, struct worker *worker, const nf_puzzle *puzzle);
void frame_close(struct frame *frame);

void frame_apply(struct frame *frame, const struct worker *worker, const nf_move *move);

/* Brings the counts up to date, for the end of the search. */
void frame_count(struct frame *frame, const struct worker *worker);

/* The lines to show, fitted to the terminal as it is now. They last until the next call. `pace`
 * says how fast the moves come. */
const char *frame_text(struct frame *frame, const struct worker *worker, const char *pace);

/* Appends the counts to the worker's results. */
void frame_put_counts(const struct frame *frame, struct worker *worker);

#endif
