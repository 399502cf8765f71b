/* The pieces of a record's result, as text or as JSON. Each is appended to the worker's output. */
#ifndef NINEFOLD_CLI_RESULTS_RESULT_H
#define NINEFOLD_CLI_RESULTS_RESULT_H

#include "pipeline/worker.h"

enum { MOST_DRAWN = 10 }; /* an input with more puzzles than this is not drawn */

void put(struct worker *worker, const char *text);

/* Puts one of the catalogue's texts, in the language of --lang. */
void put_translated(struct worker *worker, const char *english);

void put_format(struct worker *worker, const char *format, ...) FORMAT_STRING_AT(2);
void put_number(struct worker *worker, uint64_t number);
void put_rating(struct worker *worker, int tenths);
void put_cell(struct worker *worker, const nf_puzzle *puzzle, int cell); /* r1c7 */
void put_cells(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells);
void put_line_form(struct worker *worker, const nf_puzzle *puzzle);

/* Puts the outcome's name on a line for each of `count` records, and counts them. It returns
 * `count`. */
size_t put_outcomes(struct worker *worker, int outcome, size_t count);

/* Starts the JSON object for a record; plain text needs no start. */
void begin_result(struct worker *worker, const struct input_record *record);

/* Ends a line, or a JSON object, after the record's kept fields. */
void end_line(struct worker *worker, const struct input_record *record);

/* The same, and then the empty line that ends a result of several lines or a drawing. */
void end_result(struct worker *worker, const struct input_record *record);

/* A result that is a list, whose items come from a callback of the library. Nothing is put before
 * the first item, since until then the library may still refuse the puzzle. */
struct result_list {
    struct worker *worker;
    const struct input_record *record;
    const char *json_key;
    uint64_t count;
};

/* Call the first before each item, and the second after them all. */
void begin_list_item(struct result_list *list);
void end_list(const struct result_list *list);

/* Each adds a key to the object. */
void json_key(struct worker *worker, const char *key);
void json_text(struct worker *worker, const char *key, const char *text);
void json_number(struct worker *worker, const char *key, uint64_t number);
void json_flag(struct worker *worker, const char *key, bool flag);
void json_rating(struct worker *worker, const nf_rating *rating);

/* A quoted string of cells, or null. */
void put_json_cells(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells);

/* Cells as a string, which lasts until the worker's scratch text is next used. */
const char *cells_as_text(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells);

/* Whether the options and the output allow grids to be drawn, if there are few enough puzzles. */
bool may_draw(const struct worker *worker);

/* Draws a board, if this job's results are drawn. */
void draw(struct worker *worker, nf_view view);

/* Likewise, the puzzle as it was read from a picture, with its doubtful cells marked. */
void draw_doubts(struct worker *worker, const struct input_record *record);

/* A line for standard error, in the order of the input. It names the place of `record`, unless that
 * is NULL. */
void put_message(struct worker *worker, const struct input_record *record, const char *message);

/* Counts the record's warning, and puts it on standard error unless many have been shown. */
void put_warning(struct worker *worker, const struct input_record *record);

/* The whole result for a record that cannot be read, or that the command cannot take. */
void put_error_result(struct worker *worker, const struct input_record *record, const char *cause);

/* If a call refused the record, puts the library's reason as its result, and returns true. */
bool refused(struct worker *worker, const struct input_record *record, nf_status status);

#endif
