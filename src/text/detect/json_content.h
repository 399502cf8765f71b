/* Decides what a parsed value holds: a board, a record with a board in it, or a collection of
 * those. */
#ifndef NINEFOLD_TEXT_DETECT_JSON_CONTENT_H
#define NINEFOLD_TEXT_DETECT_JSON_CONTENT_H

#include "text/scan/json_tree.h"

enum content {
    NO_PUZZLE,
    ONE_PUZZLE,
    MANY_PUZZLES,
};

/* `in_array` says that the value is a member of an array, where a short array may be one row of a
 * data set. */
enum content nfi_content_of(nf_reader *reader, const struct json_node *node, bool in_array);

/* Reads the one puzzle that the value has, or says why it has none. */
nf_status nfi_read_value(nf_reader *reader, const struct json_node *node);

#endif
