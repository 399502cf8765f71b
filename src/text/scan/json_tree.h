/* Parses JSON, and the literals of Python, NumPy, C and similar languages, into a tree. One lenient
 * grammar covers them all: brackets of any shape, either quote, optional commas, and comments. A
 * JSON library would read none of the others, and could not take a long array one member at a
 * time. No leniency changes the meaning of valid JSON, which is that of RFC 8259. */
#ifndef NINEFOLD_TEXT_SCAN_JSON_TREE_H
#define NINEFOLD_TEXT_SCAN_JSON_TREE_H

#include "text/scan/record.h"

enum node_kind { WORD, STRING, ARRAY, OBJECT };

/* Nodes are stored in one array, reader->tree, where each is followed by its members. */
struct json_node {
    enum node_kind kind;
    int count;         /* of members */
    int extent;        /* how many nodes it takes up, itself included */
    struct span key;   /* in an object */
    struct span text;  /* for a string, without its quotes, and with its escapes undone */
    const char *place; /* where the text starts in the input */
};

#define FOR_EACH_MEMBER(member, whole)                                                             \
    for (const struct json_node *(member) = (whole) + 1; (member) < (whole) + (whole)->extent;     \
         (member) += (member)->extent)

struct json_scanner {
    nf_reader *reader;
    const char *at;
    /* If set, parsing stops at brackets with more than `most_prose` members that pass this test. */
    bool (*is_prose)(nf_reader *reader, const struct json_node *node);
    int most_prose;
    size_t escaped_bytes; /* the length of all the strings so far that have escapes */
    /* After a fault, the tree holds whatever was parsed before it. */
    enum { NO_FAULT, TOO_LONG, TOO_DEEP, UNCLOSED, MISMATCHED, PROSE } fault;
};

/* Skips spaces and comments, and returns the next character folded to ASCII, or NUL if there is
 * none. In a list of one record a line, a value cannot go past the end of its line. */
char nfi_peek(struct json_scanner *scanner);
void nfi_advance(struct json_scanner *scanner);

/* The bracket that closes an opening one, or NUL. */
char nfi_closer_of(char opener);

/* Parses a value, after its key if `keyed`. NULL if memory ran out. */
const struct json_node *nfi_parse_value(struct json_scanner *scanner, bool keyed);

/* The node as the code of a cell; see cells.h. */
uint8_t nfi_node_code(nf_reader *reader, const struct json_node *node);

static inline bool is_scalar(const struct json_node *node) {
    return node->kind == WORD || node->kind == STRING;
}

/* Whether text is a number, which may end in .0 as a data frame writes it. */
static inline bool is_whole_number(struct span text, int *number) {
    return take_number(&text, number) && (take_word(&text, ".0"), is_empty(text));
}

/* Call this after reading a node's text. Text that had escapes is a copy, and a place in it is no
 * place in the input, so the record's place becomes the start of the string. */
static inline void place_in_input(nf_reader *reader, const struct json_node *node) {
    if (node->text.at != node->place)
        reader->pending.place = node->place;
}

/* The member whose key is `key` in any letter case, or NULL. `key` must be in lower case. */
const struct json_node *nfi_member(const struct json_node *object, const char *key);

#endif
