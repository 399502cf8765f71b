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

/* Finds a position or a link that a program has shared, by its signature. */
struct line_match nfi_match_shared(struct span line);

/* Whether a line of a list or a table is a whole record, whatever came before it. */
bool nfi_stands_alone(nf_reader *reader, const struct text_line *line);

/* ---- ignorable.c ----------------------------------------------------------------------------- */

/* Whether a line is an empty row, a comment, a code fence or one of qqwing's notes. */
bool nfi_is_ignorable(struct span text);
bool nfi_is_empty_row(struct span text);
bool nfi_is_fence(struct span text);

/* Skips a line of a comment in source code or markup, or the part of it that is in one. */
bool nfi_take_code_comment(nf_reader *reader, const struct text_line *line);

/* At the end of an input that had no record, takes its comments if they hold just one puzzle. */
bool nfi_take_puzzle_in_comments(nf_reader *reader);

/* Notes a block comment that begins after other text, and is still open at the end of the line. */
void nfi_note_open_comment(nf_reader *reader, struct span text);

/* Names the kind of binary file that a line comes from, with advice; NULL if the line is text.
 * `first` says that the line starts the file. */
const char *nfi_binary_kind(struct span text, bool first);

/* ---- find_in_line.c, delimited.c and beside_board.c ------------------------------------------ */

/* Finds the puzzle in a line of folded text. */
struct line_match nfi_find_in_line(nf_reader *reader, struct span text);

/* Finds a board that has delimiters between its cells or its rows. */
struct line_match nfi_find_delimited(struct span text);

/* Whether what was found is a board that a spreadsheet has rounded to a number. */
bool nfi_is_rounded(struct line_match match);

/* Whether words lead up to the board, so that a dot after it may be a full stop. */
bool nfi_in_sentence(struct span line, struct span run);

/* Takes the next run of cells, before any comment, that is about as long as the record's puzzle. */
struct span nfi_take_board_beside(nf_reader *reader, struct span *text);

/* Says what is wrong with text in which no puzzle was found. */
nf_status nfi_refuse_non_puzzle(nf_reader *reader, struct span text);

/* Refuses the record if the board just read beside its puzzle is another puzzle. */
nf_status nfi_check_board_beside(nf_reader *reader, const uint8_t *cells, const char *place);

/* Reads the puzzle that was found and what stands beside it, or says why there is none. */
nf_status nfi_read_line(nf_reader *reader, struct span text, struct line_match match);

/* ---- cut_lines.c ----------------------------------------------------------------------------- */

/* Whether the record's puzzle has exactly one solution, which a damaged one seldom has. */
bool nfi_has_one_solution(nf_reader *reader);

/* Whether this line, or one of the next few, has a 9x9. */
bool nfi_leads_to_9x9(nf_reader *reader, struct text_line line);

/* Whether a list that begins with this line is one of 9x9 puzzles. */
bool nfi_starts_9x9_list(nf_reader *reader, const struct text_line *line, struct line_match match);

/* Whether a line of digits, too short to be taken for a puzzle, is the start of one above others.
 */
bool nfi_is_cut_first_line(nf_reader *reader, const struct text_line *line);

/* Whether text has the length of a smaller board, and would also be a legal start of a 9x9. */
bool nfi_could_start_9x9(const nf_reader *reader, struct span text);

/* Refuses such text among 9x9 puzzles unless it is a proper puzzle of its own size. `status` is
 * that of reading it as one. */
nf_status nfi_check_for_cut(nf_reader *reader, struct span cells, nf_status status);

/* In a table with columns of rules, that check waits for this call, after the whole row is read. */
void nfi_check_row_for_cut(nf_reader *reader);

/* ---- embedded.c ------------------------------------------------------------------------------ */

/* These take the text of a field or a string, not yet folded, which may be in any format. They say
 * whether it is a puzzle, read it as the record's puzzle, and read it as the record's answer. */
enum confidence nfi_embedded_confidence(nf_reader *reader, struct span text);
nf_status nfi_read_embedded(nf_reader *reader, struct span text);
void nfi_read_embedded_answer(nf_reader *reader, struct span text);

/* ---- reply.c -------------------------------------------------------------------------------- */

/* Looks in free text, not yet folded, for the answer to the record's puzzle. */
bool nfi_find_answer(nf_reader *reader, struct span text, uint8_t *cells);

/* ---- find_grid.c and spreadsheet.c ----------------------------------------------------------- */

/* Each looks for a grid that starts on the line `first`, and consumes nothing. */
void nfi_find_grid(nf_reader *reader, const struct text_line *first, struct found_grid *grid);
void nfi_find_sheet(nf_reader *reader, const struct text_line *first, struct found_grid *grid);

/* Marks the grid as faulty, with the message that its record will get. */
void nfi_fault_grid(struct found_grid *grid, const char *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* ---- html_table.c, triples.c and column.c ---------------------------------------------------- */

/* Each takes a board that starts on the line `first`: an HTML table, a list with a row, a column
 * and a value on each line, or a list with one cell on each line. */
bool nfi_take_html_table(nf_reader *reader, const struct text_line *first);
bool nfi_take_triples(nf_reader *reader, const struct text_line *first);
bool nfi_take_column(nf_reader *reader, const struct text_line *first);

/* Refuses the record just made if its 81 numbers are really 27 triples. */
void nfi_refuse_flat_triples(nf_reader *reader);

/* ---- unreadable.c ---------------------------------------------------------------------------- */

/* Notes whether a line is in a notation that is not read, so that an error can say what to do. */
void nfi_note_notation(nf_reader *reader, struct span text);

/* Adds that advice to the record just made if it is bad, and refuses it if it is a good one that is
 * really several overlapping grids. */
void nfi_review_record(nf_reader *reader);

/* At the end of an input that had no record, fails it with the advice, if there is any. */
bool nfi_fail_with_advice(nf_reader *reader);

/* ---- xml_stream.c ---------------------------------------------------------------------------- */

bool nfi_starts_xml(struct span text);

/* Takes the next tag, or the text before it. */
bool nfi_take_xml(nf_reader *reader);

/* ---- csv_header.c ---------------------------------------------------------------------------- */

/* Begins a table, if the line is its header or, when a column was chosen, its first row. */
bool nfi_take_csv_header(nf_reader *reader, const struct text_line *first, struct line_match match);

/* ---- json_stream.c --------------------------------------------------------------------------- */

/* Takes the JSON value or the literal that starts with the bracket at `opener`. */
bool nfi_take_value(nf_reader *reader, const char *opener);

/* Takes the next member of the collection that an earlier call entered. */
bool nfi_take_member(nf_reader *reader);

#endif
