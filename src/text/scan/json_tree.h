/* One grammar for JSON and for the literals of Python, NumPy, C and their like: brackets of any
 * shape, either quote, optional commas, comments. A JSON library would read none of the others,
 * and could not take a long array a member at a time. */
#ifndef NINEFOLD_TEXT_SCAN_JSON_TREE_H
#define NINEFOLD_TEXT_SCAN_JSON_TREE_H

#include "text/scan/record.h"

enum node_kind { WORD, STRING, ARRAY, OBJECT };

/* Nodes lie in reading->tree, each before its members. */
struct node {
    enum node_kind kind;
    int count;        /* of members */
    int extent;       /* nodes in it, with itself */
    struct span key;  /* in an object */
    struct span text; /* a string's is without its quotes */
};

#define FOR_EACH_MEMBER(member, whole)                                                             \
    for (const struct node *(member) = (whole) + 1; (member) < (whole) + (whole)->extent;          \
         (member) += (member)->extent)

struct scanner {
    nf_reader *reader;
    const char *at;
    /* If set, parsing stops at brackets with more than `most_prose` members that pass this test. */
    bool (*is_prose)(nf_reader *reader, const struct node *node);
    int most_prose;
    /* After a fault, the tree has as much as came before it. */
    enum { NO_FAULT, TOO_LONG, TOO_DEEP, UNCLOSED, MISMATCHED, PROSE } fault;
};

/* Passes spaces and comments, and returns the next character, folded; NUL if there is none. In a
 * list, there is none past the end of the line. */
char nfi_peek(struct scanner *scanner);
void nfi_advance(struct scanner *scanner);

/* The bracket that closes an opening one, or NUL. */
char nfi_closer_of(char opener);

/* Parses a value, after its key if `keyed`. NULL if memory ran out. */
const struct node *nfi_parse_value(struct scanner *scanner, bool keyed);

/* A word's or a string's text without escapes. It lasts until the next use of reading->scratch. */
struct span nfi_node_text(nf_reader *reader, const struct node *node);

uint8_t nfi_node_code(nf_reader *reader, const struct node *node);

static inline bool is_scalar(const struct node *node) {
    return node->kind == WORD || node->kind == STRING;
}

/* The member with a key, in lower case; or NULL. */
const struct node *nfi_member(const struct node *object, const char *key);

#endif
