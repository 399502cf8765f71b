/* The first layer of src/text is scanning: it turns bytes into lines, CSV fields, JSON values and
 * cells, and knows no format. This file has the reader's state, which all three layers share: its
 * settings, its input, what has been detected so far, and the record being built. All zeros is a
 * reader with default settings and no input. */
#ifndef NINEFOLD_TEXT_SCAN_READER_STATE_H
#define NINEFOLD_TEXT_SCAN_READER_STATE_H

#include "base/context.h"
#include "puzzle/puzzle.h"
#include "text/scan/input.h"

enum { MAX_NAME = 256, NO_COLUMN = -1 };

/* Only so many columns of a table are considered for the puzzle and the answer. */
enum { MAX_COLUMNS = 1024 };

/* What the caller has said about the input, so that it need not be detected. */
struct reader_settings {
    nf_format format;
    char symbols[NF_MAX_SIZE + 1]; /* "" to detect them */
    int box_rows, box_columns;     /* 0 for the usual shape */
    uint32_t rules;
    bool keep_fields;
    bool name_flags;       /* messages spell a setting as a command-line flag */
    char column[MAX_NAME]; /* "" to choose one */
    char answer_column[MAX_NAME];
    struct encoding_name encoding;
};

enum stage {
    DETECTING, /* any format may come, and other text is a title */
    IN_LIST,   /* each line is a record */
    IN_TABLE,  /* each row of a table is a record */
    IN_XML,
};

/* The columns of a CSV file or another table. */
struct table_columns {
    char delimiter;
    int columns;
    int puzzle, answer; /* from 0; NO_COLUMN if there is none */
    int width;          /* columns that a board takes: 1, or one a cell */
    bool has_rules;     /* some column holds a rule or another field of the line form */
    bool has_doubts;    /* some column may hold rules in words, or has a misspelt rule's name */
    uint64_t unknown;   /* a column_bit() for each column whose name does not say what it holds */
};

/* The columns from the 64th on share one bit. */
static inline uint64_t column_bit(int column) {
    return UINT64_C(1) << (column < 63 ? column : 63);
}

/* How far reading has gone into arrays and objects that hold many puzzles. */
struct json_nesting {
    int depth;
    char closers[NF_MAX_NESTING];
    bool keyed[NF_MAX_NESTING];
    bool is_long;     /* the end of the list was out of sight when it was entered */
    int warned_depth; /* puzzles at this depth or more get reader->list_warning; or 0 */
    /* While a refused value is being skipped: how many brackets are open, and which quote. */
    bool skipping;
    uint64_t skipped_depth;
    char skipped_quote;
    size_t valueless_bytes; /* bytes ahead in which no bracket starts a value */
};

/* What has been detected in the input so far. It is plain data, so that an attempt to read a record
 * can be undone by copying it back. */
struct detect_state {
    enum stage stage;
    bool has_records;        /* a record has been returned, good or bad */
    bool has_text;           /* something other than white space has been seen */
    bool has_prose;          /* some of it was a title or a sentence */
    bool fenced;             /* within a Markdown code fence, which ends a list when it closes */
    bool in_long_line;       /* the rest of the line has been refused */
    bool cut_short;          /* the input ended inside a JSON value or an XML document */
    int size;                /* of the last puzzle, or in a list or table of the first; or 0 */
    bool lists_9x9;          /* the list or table began with 9x9 puzzles */
    bool has_ids;            /* a list's first puzzle had text before it */
    size_t id_fields;        /* how many fields came before it, if an answer came after it; or 0 */
    bool only_answers;       /* the first object had a solution and no puzzle */
    char prefix[24];         /* how the last sentence with a puzzle in it began */
    size_t checked_rows;     /* rows ahead that are known to make whole grids */
    int open_elements;       /* in XML */
    const char *comment_end; /* what closes the block comment that is open, or NULL */
    size_t comment_bytes;    /* how much of reader->comments has been filled */
    bool in_column;          /* the last line was empty or had one cell, and began no board */
    const char *advice;      /* on a notation seen since the last record, or NULL */
    bool has_link;           /* a line was a link with no puzzle in it */
    int hidden_tables;       /* how often the search of an HTML table has run over others */
    struct table_columns table;
    struct json_nesting nesting;
    char title[MAX_NAME]; /* the last line of other text, if fields are kept */
};

/* The record being built. */
struct pending_record {
    bool made;
    nf_status status;
    nf_context errors; /* receives the record's error message */
    const char *place; /* of the puzzle or its error, in the window or in the folded text */
    nf_puzzle puzzle;
    uint32_t deferred_rules;    /* to be set once the puzzle has its boxes, regions and cages */
    uint64_t required_clues;    /* a bit for each rule that was named and so must have clues */
    unsigned keys_seen;         /* a bit for each key of the line form that has been read */
    struct span doubtful_cells; /* a cut 9x9, unless another column gives them a rule */
    nf_buffer fields;           /* names and values in turn, each ending in a NUL */
    size_t field_count;
    bool has_answer, answer_is_empty;
    uint8_t answer[NF_MAX_CELLS];
    char answer_error[MAX_MESSAGE];
    size_t answer_field; /* from 1, or 0 */
};

/* How the template has done lately. See formats/template.h. */
struct template_use {
    uint64_t streak;            /* records that it has taken since the last nf_read() */
    unsigned pause, pause_left; /* in records, before the next attempt to make one */
};

/* What a reader knows if its text was split from another's. */
struct part_state {
    const nf_reader *whole;
    uint64_t input;          /* which of the whole's inputs */
    uint64_t wrong_guesses;  /* the whole's count at the time */
    const char *guessed_end; /* where it was cut, if that was a guess */
    bool surveyed;
    struct text_position extent; /* the position of its end, if it started at line 0 */
};

struct detector;
struct record_template;

struct nf_reader {
    const struct detector *detector; /* see formats/formats.h */
    struct reader_settings settings;
    struct text_input input;
    struct detect_state detected;
    struct pending_record pending;
    const char *taken; /* where the window will start if this attempt stands */
    bool out_of_memory;
    bool fatal;       /* the pending error ends the whole input */
    char *folded;     /* folded text, each line at the offset that it has in the window */
    nf_buffer header; /* a table's names, each ending in a NUL */
    struct stray_decoder strays;
    nf_buffer scratch;
    nf_buffer tree;                 /* the nodes of a parsed value */
    nf_buffer unescaped;            /* its keys and strings that had escapes */
    nf_buffer comments;             /* the text of those that came before any record */
    char list_warning[MAX_WARNING]; /* of what stands beside the list being read */
    nf_reader *embedded;            /* reads the text inside a field or a string */
    int embedding_depth;            /* how many readers this one is within */
    bool in_link;                   /* whether its text was unpacked from a link */
    nf_context *solver;             /* for text that only solving can tell from a damaged puzzle */

    struct record_template *layout; /* or NULL */
    struct template_use template_use;
    nf_reader *sampler; /* reads ahead, to make a template */

    bool open;       /* there is an input, and it has not ended */
    uint64_t inputs; /* how many inputs the reader has been given */
    struct part_state part;
    uint64_t wrong_guesses; /* each voids the parts that were split off after it */
    nf_record record;
    const char *record_start; /* after the text that was skipped before it */
    nf_buffer field_list;     /* the record's array of nf_field */
};

#endif
