/* What a layout works with: the lines ahead, what is known of the input, and the next record. */
#ifndef NINEFOLD_TEXT_SCAN_READER_STATE_H
#define NINEFOLD_TEXT_SCAN_READER_STATE_H

#include "base/context.h"
#include "puzzle/puzzle.h"
#include "text/scan/input.h"

enum { MAX_NAME = 256, NO_COLUMN = -1 };

struct settings {
    nf_format format;
    char symbols[NF_MAX_SIZE + 1]; /* "" to detect them */
    int box_rows, box_columns;     /* 0 for the usual shape */
    uint32_t rules;
    bool keep_fields;
    bool name_flags;       /* messages spell a setting as a command-line flag */
    char column[MAX_NAME]; /* "" to choose one */
    char answer_column[MAX_NAME];
};

enum stage {
    SEEKING,  /* any layout may come, and other text is a title */
    IN_LIST,  /* each line is a record */
    IN_TABLE, /* each row is */
    IN_XML,
};

struct table {
    char delimiter;
    int columns;
    int puzzle, answer; /* from 0; NO_COLUMN if there is none */
    int width;          /* columns that a board takes: 1, or one a cell */
    bool has_rules;     /* some column says more about the puzzle */
};

/* How far reading has gone into arrays and objects that hold many puzzles. */
struct nesting {
    int depth;
    char closers[NF_MAX_NESTING];
    bool keyed[NF_MAX_NESTING];
    /* While passing over a value that was refused: its open brackets, and its open quote. */
    bool passing;
    uint64_t passed_depth;
    char passed_quote;
    size_t barren; /* bytes ahead in which a bracket was found to lead nowhere */
};

/* What has been learnt of the input so far. It is plain data, so that an attempt can be undone. */
struct course {
    enum stage stage;
    bool has_records;    /* one has been given, good or bad */
    bool has_text;       /* something other than white space has been seen */
    bool has_prose;      /* some of it was a title or a sentence */
    bool fenced;         /* within a Markdown code fence, which ends a list when it closes */
    bool in_long_line;   /* the rest of the line has been refused */
    int size;            /* of the last puzzle, or in a list or table of the first; or 0 */
    bool has_ids;        /* a list's first puzzle came after something */
    size_t id_fields;    /* how many, if it also had an answer after it; or 0 */
    bool only_answers;   /* the first object had a solution and no puzzle */
    char lead[24];       /* how the last sentence with a puzzle in it began */
    size_t vouched_rows; /* rows ahead that are known to make whole grids */
    int open_elements;   /* in XML */
    struct table table;
    struct nesting nesting;
    char title[MAX_NAME]; /* the last line of other text, if fields are kept */
};

/* The record being made. */
struct draft {
    bool made;
    nf_status status;
    nf_context why;    /* only its message is used */
    const char *place; /* of the puzzle or its fault, in the window or its shadow */
    nf_puzzle puzzle;
    uint32_t promised_rules; /* to be set once the puzzle has its boxes, regions and cages */
    unsigned keys_seen;
    nf_buffer fields; /* a name and a value by turns, each ending in a NUL */
    size_t field_count;
    bool has_answer;
    uint8_t answer[NF_MAX_CELLS];
    char answer_error[MAX_MESSAGE];
    size_t answer_field; /* from 1, or 0 */
};

struct detector;

struct nf_reader {
    const struct detector *detector; /* see formats/formats.h */
    struct settings settings;
    struct input input;
    struct course course;
    struct draft draft;
    const char *taken; /* where the window will start if this attempt stands */
    bool out_of_memory;
    bool hopeless;    /* the draft's fault is the whole input's */
    char *shadow;     /* folded text, each line at the offset that it has in the window */
    nf_buffer header; /* a table's names, each ending in a NUL */
    nf_buffer scratch;
    nf_buffer tree;   /* the nodes of a parsed value */
    nf_reader *inner; /* for text within a field or a string */
    int inwardness;   /* how many readers this one is within */

    bool open;       /* there is an input, and it has not ended */
    uint64_t inputs; /* how many inputs the reader has been given */
    /* For a reader made by nf_reader_split(): whose input it last shared, and which input. */
    const nf_reader *whole;
    uint64_t whole_input;
    nf_record record;
    nf_buffer field_list; /* the record's array of nf_field */
};

#endif
