/* What the readers and the writer of f-puzzles JSON share, with each other and with the readers of
 * SudokuPad and ISS. */
#ifndef NINEFOLD_TEXT_FORMATS_FPUZZLES_H
#define NINEFOLD_TEXT_FORMATS_FPUZZLES_H

#include "text/scan/json_tree.h"

/* ---- fpuzzles.c ------------------------------------------------------------------------------ */

/* Applies or refuses a name in the list "negative", such as "xv". */
nf_status nfi_read_negative_rule(nf_reader *reader, struct span name);

/* A cell of one of windoku's windows, which f-puzzles writes as extra regions. */
int nfi_window_cell(const nf_puzzle *puzzle, int window, int place);

/* A line of the rules text that Ninefold writes: the rule, and how SudokuPad shows its clues. */
struct ruleset_line {
    char text[sizeof(struct rule_statement) + 64];
};

struct ruleset_line nfi_ruleset_line(const struct rule *rule, int size);

/* This line tells boxes of an unusual shape from a jigsaw, since both are written as regions. It is
 * in lower case for matching, and is written with a capital. */
#define BOXES_LINE "boxes: as outlined."

/* This starts the line that passes on a puzzle's warning. */
#define WARNING_LINE "Warning from Ninefold: "

/* ---- fpuzzles_drawings.c --------------------------------------------------------------------- */

/* Whether a key is that of a drawing, which is never a rule. */
bool nfi_is_drawing_key(struct span key);

/* Reads the notes among the drawings of an f-puzzles object, and skips the twins of its clues. Any
 * other drawing may stand for a rule, and brings a warning, or an error if there is a rules text.
 */
nf_status nfi_read_drawings(nf_reader *reader, const struct json_node *object);

/* SudokuPad keeps notes in cages, as in "title: Mine" or "rules: ...", and marks fog with them.
 * Returns whether a cage is one of those, and so draws nothing. Either member may be NULL. */
bool nfi_read_note_in_cage(nf_reader *reader, const struct json_node *value,
                           const struct json_node *cells);

#endif
