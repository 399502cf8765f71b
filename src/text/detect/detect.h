/* The third layer of src/text: deciding which format the next text is in. A program's own file is
 * known by its signature. What people type has to be guessed, and thresholds.h has every number
 * that the guesses use. */
#ifndef NINEFOLD_TEXT_DETECT_DETECT_H
#define NINEFOLD_TEXT_DETECT_DETECT_H

#include "text/detect/thresholds.h"
#include "text/formats/formats.h"
#include "text/formats/grid.h"

/* ---- detect.c -------------------------------------------------------------------------------- */

extern const struct detector nfi_detector;

/* Takes the next record, or some text that is not one. Returns false at the end of the input, or if
 * more input is needed first. */
bool nfi_take_next(nf_reader *reader);

/* Whether a line of a list or a table is a whole record, whatever came before it. */
bool nfi_stands_alone(nf_reader *reader, const struct text_line *line);

/* ---- ignorable.c ----------------------------------------------------------------------------- */

/* Whether a line is an empty row, a comment, a code fence or one of qqwing's notes. */
bool nfi_is_ignorable(struct span text);
bool nfi_is_empty_row(struct span text);
bool nfi_is_fence(struct span text);

/* Names the kind of binary file that a line comes from, with advice; NULL if the line is text.
 * `first` says that the line starts the file. */
const char *nfi_binary_kind(struct span text, bool first);

/* ---- find_in_line.c, delimited.c and beside_board.c ------------------------------------------ */

/* Finds the puzzle in a line of folded text. */
struct line_match nfi_find_in_line(nf_reader *reader, struct span text);

/* Finds a board that has delimiters between its cells or its rows. */
struct line_match nfi_find_delimited(struct span text);

/* Whether words lead up to the board, so that a dot after it may be a full stop. */
bool nfi_in_sentence(struct span line, struct span run);

/* Takes the next run of cells, before any comment, that is about as long as the record's puzzle. */
struct span nfi_take_board_beside(nf_reader *reader, struct span *text);

/* Says what is wrong with text in which no puzzle was found. */
nf_status nfi_refuse_non_puzzle(nf_reader *reader, struct span text);

/* Reads the puzzle that was found and what stands beside it, or says why there is none. */
nf_status nfi_read_line(nf_reader *reader, struct span text, struct line_match match);

/* ---- embedded.c ------------------------------------------------------------------------------ */

/* These take the text of a field or a string, not yet folded, which may be in any format. They say
 * whether it is a puzzle, read it as the record's puzzle, and read it as the record's answer. */
enum confidence nfi_embedded_confidence(nf_reader *reader, struct span text);
nf_status nfi_read_embedded(nf_reader *reader, struct span text);
void nfi_read_embedded_answer(nf_reader *reader, struct span text);

/* ---- find_grid.c and spreadsheet.c ----------------------------------------------------------- */

/* Each looks for a grid that starts on the line `first`, and consumes nothing. */
void nfi_find_grid(nf_reader *reader, const struct text_line *first, struct found_grid *grid);
void nfi_find_sheet(nf_reader *reader, const struct text_line *first, struct found_grid *grid);

/* Marks the grid as faulty, with the message that its record will get. */
void nfi_fault_grid(struct found_grid *grid, const char *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* ---- csv_header.c ---------------------------------------------------------------------------- */

/* Begins a table, if the line is its header or, when a column was chosen, its first row. */
bool nfi_take_csv_header(nf_reader *reader, const struct text_line *first, struct line_match match);

/* ---- json_stream.c --------------------------------------------------------------------------- */

/* Takes the JSON value or the literal that starts with the bracket at `opener`. */
bool nfi_take_value(nf_reader *reader, const char *opener);

/* Takes the next member of the collection that an earlier call entered. */
bool nfi_take_member(nf_reader *reader);

#endif
