/* Guessing from the name of a column or a key whether it holds the puzzle or the answer. */
#ifndef NINEFOLD_TEXT_DETECT_COLUMN_NAMES_H
#define NINEFOLD_TEXT_DETECT_COLUMN_NAMES_H

#include "text/scan/span.h"

enum {
    TOP_RANK = 100,
    SURE_RANK = 90,  /* above this, a name is believed even where there is no board */
    LOOSE_RANK = 50, /* at this and below, a name only contains a known word */
};

/* How likely a name is to be that of the puzzle, and of the answer; 0 for not at all. */
struct name_ranks {
    int puzzle, answer;
};

struct name_ranks nfi_rank_name(struct span name);

/* Whether the column with this name and index, from 0, is the one that a setting asks for. */
bool nfi_is_chosen(const char *setting, struct span name, int index);

#endif
