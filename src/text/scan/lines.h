/* Splitting the input window into lines. */
#ifndef NINEFOLD_TEXT_SCAN_LINES_H
#define NINEFOLD_TEXT_SCAN_LINES_H

#include "text/scan/reader_state.h"

struct line {
    struct span text; /* folded to ASCII, without its ending */
    struct span raw;  /* as it came */
    const char *next; /* where the following line starts */
    bool whole;       /* false if it runs past the limit of a record */
};

bool nfi_take_line_ending(struct span *text);
const char *nfi_find_line_ending(struct span text);

/* The line that starts at `at` in the window. False at the end of what may be seen. */
bool nfi_line_at(nf_reader *reader, const char *at, struct line *line);

static inline bool next_line(nf_reader *reader, struct line *line) {
    return nfi_line_at(reader, line->next, line) && line->whole;
}

/* The text in the window that some folded text came from; other text is left as it is. */
struct span nfi_original(const nf_reader *reader, struct span text);

/* Whether a line has only dashes, corners and the like, as the borders of a drawn grid do. */
bool nfi_is_rule(struct span text);

#endif
