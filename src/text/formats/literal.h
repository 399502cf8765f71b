/* A board as an array, in JSON or in a program's source: a list of cells, or a list of rows. */
#ifndef NINEFOLD_TEXT_FORMATS_LITERAL_H
#define NINEFOLD_TEXT_FORMATS_LITERAL_H

#include "text/scan/cells.h"
#include "text/scan/json_tree.h"

/* How an array writes a board. */
enum array_shape {
    FLAT,        /* [5, 3, 0, ...] */
    ROW_STRINGS, /* ["53..7....", ...] */
    ROW_ARRAYS,  /* [[5, 3, 0, ...], ...] */
};

enum array_shape nfi_array_shape(nf_reader *reader, const struct json_node *array);

/* Adds the cells of a row, which is an array or a string, and returns how many it has. */
int nfi_gather_row(nf_reader *reader, const struct json_node *row, struct raw_board *board);

/* Both collect all the cells of an array. The second refuses rows that do not make a square. */
void nfi_gather_array(nf_reader *reader, const struct json_node *array, struct raw_board *board);
nf_status nfi_gather_square(nf_reader *reader, const struct json_node *node,
                            struct raw_board *board);

/* Reads an array as a further board of the record's puzzle. */
nf_status nfi_read_literal_cells(nf_reader *reader, const struct json_node *array, uint8_t *cells);

/* Reads an array or a string as the record's answer. */
void nfi_read_literal_answer(nf_reader *reader, const struct json_node *node);

/* Reads a number from `lowest` to the size of the record's puzzle. */
nf_status nfi_read_json_number(nf_reader *reader, const struct json_node *node, int lowest,
                               int *value);

/* Reads one cell's candidates from an array of values. */
nf_status nfi_read_json_candidates(nf_reader *reader, const struct json_node *array,
                                   uint32_t *mask);

#endif
