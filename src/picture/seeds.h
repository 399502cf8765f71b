/* Finding places that may be one cell of a grid: four crossings of lines, in a parallelogram. */
#ifndef NINEFOLD_PICTURE_SEEDS_H
#define NINEFOLD_PICTURE_SEEDS_H

#include "picture/pyramid.h"

enum { MAX_SEEDS = 512 };

/* In the picture's own pixels. Each one's second step is clockwise from its first. */
struct seeds {
    struct frame frames[MAX_SEEDS];
    int count;
};

/* Looks for lines that are darker than their ground, or else lighter. The clearest come first. */
nf_status nfi_find_seeds(nf_context *context, const struct level *level, bool light,
                         struct seeds *seeds);

#endif
