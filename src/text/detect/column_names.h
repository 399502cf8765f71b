/* Guessing from the name of a column or a key whether it holds the puzzle or the answer. */
#ifndef NINEFOLD_TEXT_DETECT_COLUMN_NAMES_H
#define NINEFOLD_TEXT_DETECT_COLUMN_NAMES_H

#include "text/scan/span.h"

enum {
    TOP_RANK = 100,
    SURE_RANK = 90,  /* above it, a name means what it says even where there is no board */
    LOOSE_RANK = 50, /* at it and below, a name merely contains a known one */
};

/* How surely a name is that of the puzzle, or of its answer: 0 for not at all. */
struct ranks {
    int puzzle, answer;
};

struct ranks nfi_rank_name(struct span name);

/* Whether a column at `index`, from 0, is the one that a setting asks for. */
bool nfi_is_chosen(const char *setting, struct span name, int index);

#endif
