/* The second layer of src/text: a file for each format, which reads text that is known to be in
 * that format. It builds on scan/, and detect/ decides which format to call.
 *
 * Each nfi_take_ function reads from the start of the input window. One that returns bool returns
 * true if it has consumed some text, by way of nfi_end_record() or nfi_skip_to(). */
#ifndef NINEFOLD_TEXT_FORMATS_FORMATS_H
#define NINEFOLD_TEXT_FORMATS_FORMATS_H

#include "text/scan/cells.h"
#include "text/scan/csv_fields.h"
#include "text/scan/json_tree.h"

/* How sure it is that some text is a puzzle. */
enum confidence {
    NOT_A_PUZZLE,
    BROKEN,   /* it was meant to be a puzzle, but something is wrong with it */
    POSSIBLE, /* it is a puzzle, unless it turns out to be one row of a larger grid */
    CERTAIN,
};

/* Where a line has its puzzle, and the function that reads it. */
struct line_match {
    enum confidence confidence;
    struct span board;
    nf_status (*read)(nf_reader *reader, struct span board);
};

#define NO_MATCH ((struct line_match){.confidence = NOT_A_PUZZLE})

struct found_grid;

/* Formats nest: a CSV field, a JSON string or a section of a file may hold a board in any other
 * format. A format hands such text back to detection through these functions, so that it need not
 * include the layer above it. detect/detect.h describes each. */
struct detector {
    enum confidence (*embedded_confidence)(nf_reader *reader, struct span text);
    nf_status (*read_embedded)(nf_reader *reader, struct span text);
    void (*read_embedded_answer)(nf_reader *reader, struct span text);
    bool (*find_answer)(nf_reader *reader, struct span text, uint8_t *cells);
    void (*find_grid)(nf_reader *reader, const struct text_line *first, struct found_grid *grid);
    bool (*stands_alone)(nf_reader *reader, const struct text_line *line);
};

static inline bool is_full(const nf_puzzle *puzzle) {
    return !memchr(puzzle->givens, 0, (size_t)puzzle->cell_count);
}

/* ---- Formats of one line --------------------------------------------------------------------- */

/* Each looks for its format's signature at the very start of the text. */
struct line_match nfi_match_solo(struct span text);   /* solo.c */
struct line_match nfi_match_link(struct span text);   /* packed_link.c */
struct line_match nfi_match_hodoku(struct span text); /* hodoku.c */
struct line_match nfi_match_iss(struct span text);    /* iss_text.c */

/* Each looks for its link anywhere in the line. */
struct line_match nfi_match_share_link(struct span line);      /* share_link.c */
struct line_match nfi_match_sudokuwiki(struct span line);      /* sudokuwiki.c */
struct line_match nfi_match_sudoku_exchange(struct span line); /* sudoku_exchange.c */
struct line_match nfi_match_iss_link(struct span line);        /* iss_text.c */

/* sudoku_exchange.c: takes givens in its short form, which SudokuPad has too, until there are
 * `most` cells or more. */
void nfi_take_short_board(struct span *text, struct raw_board *board, int most);

/* ---- Setters' tools -------------------------------------------------------------------------- */

/* fpuzzles.c */
bool nfi_is_fpuzzles(const struct json_node *object);
nf_status nfi_read_fpuzzles(nf_reader *reader, const struct json_node *object);

/* sudokupad.c: its own JSON, and the short code that follows scf in a link. */
bool nfi_is_sudokupad(const struct json_node *object);
nf_status nfi_read_sudokupad(nf_reader *reader, const struct json_node *object);
nf_status nfi_read_sudokupad_code(nf_reader *reader, struct span text);

/* iss.c: reads the constraints of Interactive Sudoku Solver. */
nf_status nfi_read_iss(nf_reader *reader, struct span text);

/* iss_text.c: takes such constraints from `first` on, if that line has nothing else. */
bool nfi_take_iss(nf_reader *reader, const struct text_line *first);

/* ---- Saved games ----------------------------------------------------------------------------- */

/* solo.c: reads the two halves of a game ID. */
nf_status nfi_read_solo_game(nf_reader *reader, struct span parameters, struct span text);

/* solo_save.c: takes a .sav file, if `first` is its first line. */
bool nfi_take_solo_save(nf_reader *reader, const struct text_line *first);

/* gnome_sudoku.c */
bool nfi_is_gnome_sudoku(const struct json_node *object);
nf_status nfi_read_gnome_sudoku(nf_reader *reader, const struct json_node *object);

/* ksudoku.c: reads what is inside a <ksudoku> element. */
nf_status nfi_read_ksudoku(nf_reader *reader, struct span text);

/* opensudoku.c: reads the attributes of a <game> tag. */
nf_status nfi_read_opensudoku_game(nf_reader *reader, struct span tag);

/* ---- What programs save with a grid ---------------------------------------------------------- */

/* sadman.c: takes a [Puzzle] section and the sections that follow it. */
bool nfi_take_sadman_game(nf_reader *reader, const struct text_line *first);

/* simple_sudoku.c: applies the game in progress that follows a grid, and moves *next past it. */
nf_status nfi_take_simple_sudoku_game(nf_reader *reader, const char **next);

/* qqwing.c: takes the full board at *next, if there is one, as the record's answer. */
void nfi_take_qqwing_solution(nf_reader *reader, const char **next);

/* Whether a line is one of qqwing's statistics or instructions. */
bool nfi_is_qqwing_note(struct span text);

/* ---- csv.c ----------------------------------------------------------------------------------- */

/* Takes a whole row of a table whose columns are already known. */
bool nfi_take_csv_row(nf_reader *reader, const struct text_line *row);

/* Whether a row has a field for each column, and something in one. It is then a record, even if it
 * starts like a comment. */
bool nfi_fills_columns(struct span row, const struct table_columns *table);

/* Whether a name is one slip away from that of a column of rules. */
bool nfi_is_misspelt_rules(struct span name);

/* ---- csv_rows.c ------------------------------------------------------------------------------ */

/* The row that starts with the line `first`, whose `raw` has more lines if a field runs on.
 * `columns` is how many fields it should have, or 0 for a header. */
struct text_line nfi_whole_row(nf_reader *reader, const struct text_line *first, char delimiter,
                               int columns);

/* CSV with no header is read as a list. If a quoted field runs on from this line, lengthens the
 * line to the whole row and returns true. */
bool nfi_extend_list_row(nf_reader *reader, struct text_line *row);

/* If text that starts with a row may end inside a quoted field, returns where that field opens. */
const char *nfi_find_open_quote(struct span rows, char delimiter);

/* Whether a line has all of the table's columns, closed quotes and a puzzle. */
bool nfi_is_whole_row(nf_reader *reader, const struct text_line *line);

/* ---- json.c and puzzle_json.c ---------------------------------------------------------------- */

/* Applies or keeps each member of `node` but `puzzle`. `status` is that of reading the puzzle, and
 * the result is that of the whole record. `puzzle` and `answer` may be NULL. */
nf_status nfi_read_other_members(nf_reader *reader, const struct json_node *node,
                                 const struct json_node *puzzle, const struct json_node *answer,
                                 nf_status status);

/* Does the same for one member. */
nf_status nfi_read_other_member(nf_reader *reader, const struct json_node *member);

/* Keeps a member as one of the record's fields. */
void nfi_keep_member(nf_reader *reader, const struct json_node *member);

/* Whether an object has the keys that nf_puzzle_json() always writes. */
bool nfi_is_puzzle_json(const struct json_node *object);

/* Reads such an object. `answer` is a member that someone added to hold an answer, or NULL. */
nf_status nfi_read_puzzle_json(nf_reader *reader, const struct json_node *object,
                               const struct json_node *answer);

#endif
