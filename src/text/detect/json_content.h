/* What a parsed value is: a board, a record with a board in it, or a collection of them. */
#ifndef NINEFOLD_TEXT_DETECT_JSON_CONTENT_H
#define NINEFOLD_TEXT_DETECT_JSON_CONTENT_H

#include "text/scan/json_tree.h"

enum content {
    NO_PUZZLE,
    ONE_PUZZLE,
    MANY_PUZZLES,
};

/* `in_array` lets a short array be a row of a data set. */
enum content nfi_content_of(nf_reader *reader, const struct node *node, bool in_array);

/* Reads the one puzzle that the value has, or says why it has none. */
nf_status nfi_read_value(nf_reader *reader, const struct node *node);

#endif
