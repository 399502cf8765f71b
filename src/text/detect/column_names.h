/* Guessing from the name of a column or a key whether it holds the puzzle or the answer. */
#ifndef NINEFOLD_TEXT_DETECT_COLUMN_NAMES_H
#define NINEFOLD_TEXT_DETECT_COLUMN_NAMES_H

#include "text/scan/reader_state.h"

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

/* The search for the column or key that the caller asked for, by its number or its name. */
struct column_search {
    const char *setting; /* "" matches nothing */
    int found;           /* the index of the best match so far, from 0; or NO_COLUMN */
    bool exact;          /* it differs from the setting in letter case at most */
};

/* Offers the next column, and returns whether it is now the best match. Names match as
 * nf_name_matches() says, but an exact one is preferred, so that "a_b" and "ab" can each be
 * chosen. */
bool nfi_offer_column(struct column_search *search, struct span name, int index);

#endif
