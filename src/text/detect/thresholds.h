/* The numbers that detection guesses with, each with its reason. Changing one changes which files
 * are read, so run the tests and the formats conformance check afterwards. */
#ifndef NINEFOLD_TEXT_DETECT_THRESHOLDS_H
#define NINEFOLD_TEXT_DETECT_THRESHOLDS_H

#include "ninefold.h"

/* ---- A board on one line --------------------------------------------------------------------- */

/* The smallest board has this many cells, so shorter text is never a puzzle. */
enum { FEWEST_CELLS = NF_MIN_SIZE * NF_MIN_SIZE };

/* About three quarters of a 9x9. So many cells were meant to be a board even if they make none,
 * since ids and hashes are seldom this long. */
enum { FEWEST_BROKEN_CELLS = 60 };

/* A shorter run of the wrong length is more likely an id, a date or a phone number than a broken
 * board. */
enum { SHORTEST_BROKEN = 20 };

/* A broken run needs a few values, or it is a row of dots that decorates a title. */
enum { FEWEST_BROKEN_VALUES = 4 };

/* A broken run that has letters must be more than one eighth blanks, or it may be a hash. */
enum { CELLS_PER_BLANK = 8 };

/* Three rows of a 9x9, more than a third of them blank, are a puzzle that was cut short. The search
 * stops there, so that the solution after it is not taken in its place. */
enum { SHORTEST_CUT_PUZZLE = 27, CELLS_PER_BLANK_IF_CUT = 3 };

/* A run this long is taken wherever it stands in its line. A shorter one may be a number in a
 * sentence, and needs other evidence. */
enum { SHORTEST_CONSPICUOUS_RUN = 50 };

/* Only boards larger than 9x9 need letters. A run up to this long is a 9x9 with a few extra cells,
 * in which one character in eight may be a mistyped letter. */
enum { LONGEST_DIGIT_RUN = 90, CELLS_PER_STRAY_LETTER = 8 };

/* Boards keep to one letter case, so more than this many letters in each case mean words or
 * base64. */
enum { MOST_OTHER_CASE_LETTERS = 2 };

/* Letters after P are values only in boards larger than 16x16, which have 289 cells or more. In a
 * shorter run, more than a few of them mean words. */
enum { MOST_LETTERS_AFTER_P = 4, SHORTEST_RUN_AFTER_P = 280 };

/* A run between these lengths is a line of 729 candidates with a few lost or added. */
enum { BELOW_CANDIDATE_LINE = 700, ABOVE_CANDIDATE_LINE = 760 };

/* A spreadsheet turns 81 digits into a number such as 5.3E+80. Leading zeros lower the exponent,
 * but ordinary data seldom has one as high as the lower limit. */
enum { LOWEST_ROUNDED_EXPONENT = 30, HIGHEST_ROUNDED_EXPONENT = 80 };

/* Where a space is a blank, a line of the wrong length is a broken puzzle only if it has a likely
 * number of givens and is not much longer than a board. No 9x9 with one solution has fewer than
 * 17. */
enum { FEWEST_SPACED_GIVENS = 17, MOST_SPACED_GIVENS = 60, SPACED_LINE_LIMIT = 100 };

/* Punctuation is trimmed only from a run about as long as a 9x9. In a shorter one, a last dot is
 * more likely a blank. */
enum { LONGEST_UNTRIMMED_RUN = 73 };

/* In a reply, digits that may or may not be meant as the puzzle's grid are taken for it if they
 * keep this share of the givens. */
enum { LIKE_PUZZLE_PERCENT = 75 };

/* A run beside the puzzle is its answer if it has more than this share of the cells, so that an
 * answer with a few missing is reported and not kept as a comment. */
enum { ANSWER_LENGTH_PERCENT = 75 };

/* Where a record must be and none is found, the error counts cells if the text starts with a run
 * that is longer than a short id and under a quarter letters. Otherwise it quotes the text. */
enum { LONGEST_SHORT_ID = 12, CELLS_PER_COUNTED_LETTER = 4 };

/* The search of a line gives up after this many long runs or opening brackets, which keeps its time
 * linear. */
enum { MOST_RUNS_TRIED = 64, MOST_BRACKETS_TRIED = 8 };

/* Delimited cells come one at a time, or in groups of up to three rows of a 9x9. */
enum { LONGEST_CELL_GROUP = 27 };

/* Delimited cells of the wrong count are a broken board only if under one in eight is not a value.
 * Otherwise they are other data. */
enum { CELLS_PER_BAD_CELL = 8 };

/* After a Markdown code fence there is room only for the name of a language. */
enum { FENCE_LABEL_LIMIT = 16 };

/* A broken run of 16 or 36 cells is reported as a 4x4 or a 6x6. One of 64 is more likely a 9x9 that
 * was cut short than an 8x8. */
enum { LARGEST_SMALL_SIZE = 6 };

/* A list is one of 9x9 puzzles if one of its first lines has one. The first may be cut short, and a
 * comment or a second damaged line may follow. */
enum { LINES_SEARCHED_FOR_9X9 = 4 };

/* A board beside a puzzle is an answer if it keeps this share of the givens, or fills more than
 * this share of the blanks. Another puzzle seldom does either. */
enum { ANSWER_GIVENS_PERCENT = 50, ANSWER_BLANKS_PERCENT = 75 };

/* ---- A row of a grid ------------------------------------------------------------------------- */

/* No row of 25 cells is longer than this many characters, even with labels and a note. */
enum { LONGEST_ROW = 1024 };

/* A row of a 4x4 that has lost one cell is the shortest that can start a grid. */
enum { FEWEST_ROW_CELLS = 3 };

/* A line with between half and one and a half times the grid's width is a row with a mistake. Any
 * other ends the grid. */
enum { SHORTEST_ROW_PERCENT = 50, LONGEST_ROW_PERCENT = 150 };

/* A row may have this many values that are too high and still count as mistyped. With more it is
 * other data, such as years. */
enum { MOST_HIGH_VALUES = 2, MOST_HIGH_VALUES_IF_SMALL = 1 };

/* A row may have one letter that is no value of its size, or two if it has more cells than this.
 * With more it is a word. */
enum { LONGEST_ROW_WITH_ONE_STRAY = 12 };

/* A token of cells may have one odd character, if it is at least this long. A shorter one is a word
 * or a label. */
enum { SHORTEST_TOKEN_WITH_TYPO = 3 };

/* A solver's step may tag a cell's pencil marks with a letter or two. More letters make a word. */
enum { MOST_LETTERS_IN_MARKS = 2 };

/* This many words may come before the first cell, as in "Here is the first row". */
enum { MOST_WORDS_BEFORE_ROW = 5 };

/* Up to this many numbers between a wide gap and a word begin a note, as in "30 givens", and are
 * not cells. */
enum { MOST_NUMBERS_IN_NOTE = 2 };

/* The widest box, in characters, where a space is a blank: five cells side by side, or five cells
 * of four characters each. */
enum { WIDEST_PACKED_BOX = 5, WIDEST_SPACED_BOX = 20 };

/* Sixteen rows of sixteen with no more than this many values above 4 are a list of 4x4 boards with
 * mistakes, and not a 16x16. */
enum { MOST_HIGH_VALUES_IN_4X4_LIST = 2 };

/* ---- A whole grid ---------------------------------------------------------------------------- */

/* Up to this many borders and empty lines may lie between two rows, as in a double-spaced
 * drawing. */
enum { MAX_GAP_LINES = 6 };

/* The grid under a heading starts within this many lines, which leaves room for a border and an
 * empty line. */
enum { MOST_LINES_UNDER_HEADING = 3 };

/* A faulty grid is reported only if it has this many good rows; fewer are more likely to be
 * something else. Rows of nine are rare enough in other text that two will do. */
enum { FEWEST_GOOD_ROWS = 3, FEWEST_GOOD_ROWS_OF_NINE = 2 };

/* What each good row adds to the score of a reading. A whole grid counts double and no more,
 * because a small whole grid may be an accident inside a larger faulty one. */
enum { WHOLE_GRID_ROW_SCORE = 4, FAULTY_GRID_ROW_SCORE = 2 };

/* Several 9x9 grids that overlap make a square of at least 12x12 with no value above 9. It has the
 * givens of two puzzles or more, and repeats them in its rows more often than slips would. */
enum { SMALLEST_OVERLAP = 12, FEWEST_OVERLAP_GIVENS = 34, FEWEST_OVERLAP_REPEATS = 3 };

/* HTML tables are no longer looked for after this many searches that ran over the start of others,
 * which keeps the time linear. */
enum { MOST_HIDDEN_TABLES = 8 };

/* ---- A cell on each line --------------------------------------------------------------------- */

/* No 9x9 with one solution has fewer givens, so a shorter list of triples or of values is other
 * data. */
enum { FEWEST_LISTED_GIVENS = 17 };

/* ---- A spreadsheet --------------------------------------------------------------------------- */

/* How much of a sheet is looked at: enough for a 25x25 grid with margins, labels and notes. */
enum { MAX_SHEET_ROWS = 64, MAX_SHEET_COLUMNS = 40, LONGEST_SHEET_LINE = 4096 };

/* A row of the smallest grid has three delimiters, so the first kind that occurs so often is
 * taken. */
enum { ENOUGH_DELIMITERS = 3 };

/* A sheet of nine columns up to this many is tried first as a 9x9 with margins. The next common
 * size is 12x12. */
enum { WIDEST_9X9_SHEET = 11 };

/* A place for the grid may hold one cell that is not a value, which is then reported as a
 * mistake. */
enum { MOST_BAD_SHEET_CELLS = 1 };

/* How places for the grid are ranked. Each score outweighs those after it together: having no bad
 * cell, then labels for the rows or the columns, then no empty line inside. */
enum { NO_BAD_CELL_SCORE = 8, LABELS_SCORE = 2, UNBROKEN_SCORE = 1 };

/* A sheet with no place for a grid is reported only if it has FEWEST_GOOD_ROWS and this many
 * values, in rows that have at most a label and a note in words. */
enum { FEWEST_SHEET_VALUES = 6, MOST_WORDS_IN_SHEET_ROW = 2 };

/* ---- The header of a table ------------------------------------------------------------------- */

/* How many rows under a possible header are searched for a board, and how many lines may be passed
 * to find them. A few bad rows must not hide a table, and each title must cost little. */
enum { SAMPLE_ROWS = 16, SAMPLE_LINES = 64 };

/* If this many rows have no board and do not match the line above in width, that line was a
 * title. */
enum { MOST_ROWS_UNDER_TITLE = 2 };

/* Longer text is a sentence and not the name of a column, or of a column for one cell. */
enum { LONGEST_COLUMN_NAME = 40, LONGEST_CELL_NAME = 23 };

/* A name with more words is no sign of a header, since a title may have commas in it too. */
enum { MOST_WORDS_IN_NAME = 2 };

/* Longer digits at the start of a row are data and not its row number. */
enum { LONGEST_ROW_NUMBER = 9 };

/* A known word counts inside a longer name only if it has this many letters, since "sol" and "y"
 * are part of many words. */
enum { SHORTEST_WORD_IN_NAME = 4 };

/* ---- JSON and literals ----------------------------------------------------------------------- */

/* An array is a board if more than this share of its members could be cells. The rest are reported
 * as mistakes. */
enum { ARRAY_CELLS_PERCENT = 75 };

/* A flat array of the wrong length is judged as a 9x9 if it is shorter than a 10x10. */
enum { FLAT_9X9_LIMIT = 100 };

/* Rows make a board, if a faulty one, from this many cells: a 4x4 that has lost a row or a
 * column. */
enum { FEWEST_CELLS_IN_ROWS = 12 };

/* An array of up to this many strings and numbers, inside another array, is one row of a data set.
 * A longer one is a list of puzzles. */
enum { MOST_FIELDS = 12 };

/* After a bracket that led nowhere for this many bytes, no bracket within those bytes is tried
 * again, which keeps the time linear. */
enum { LONG_SEARCH = 4096 };

/* Brackets with more than this many bare words in them are part of a sentence, and parsing
 * stops. */
enum { MOST_WORDS_IN_VALUE = 2 };

#endif
