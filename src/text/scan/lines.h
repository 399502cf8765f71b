/* Splitting the input window into lines. */
#ifndef NINEFOLD_TEXT_SCAN_LINES_H
#define NINEFOLD_TEXT_SCAN_LINES_H

#include "text/scan/reader_state.h"

struct text_line {
    struct span text; /* folded to ASCII, without its ending */
    struct span raw;  /* as it came */
    const char *next; /* where the following line starts */
    bool whole;       /* false if it runs past the limit of a record */
};

bool nfi_take_line_ending(struct span *text);
const char *nfi_find_line_ending(struct span text);

/* Gets the line that starts at `at` in the window. Returns false at the end of the input, past the
 * limit of a record, or if more input is needed, which it notes. */
bool nfi_line_at(nf_reader *reader, const char *at, struct text_line *line);

/* Moves on to the following line, if it is there and within the limit of a record. */
static inline bool next_line(nf_reader *reader, struct text_line *line) {
    return nfi_line_at(reader, line->next, line) && line->whole;
}

/* Maps folded text back to the text in the window that it came from. Other text is returned as it
 * is. */
struct span nfi_original(const nf_reader *reader, struct span text);

/* Whether a line has only dashes, corners and the like, as the borders of a drawn grid do. */
bool nfi_is_border(struct span text);

#endif
