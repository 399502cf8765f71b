/* What a layout works with: the lines ahead, what is known of the input, and the next record. */
#ifndef NINEFOLD_TEXT_READING_H
#define NINEFOLD_TEXT_READING_H

#include "base/context.h"
#include "puzzle/puzzle.h"
#include "text/input.h"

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

struct reading {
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
};

/* ---- Lines ---------------------------------------------------------------------------------- */

struct line {
    struct span text; /* folded to ASCII, without its ending */
    struct span raw;  /* as it came */
    const char *next; /* where the following line starts */
    bool whole;       /* false if it runs past the limit of a record */
};

bool nfi_take_line_ending(struct span *text);
const char *nfi_find_line_ending(struct span text);

/* The line that starts at `at` in the window. False at the end of what may be seen. */
bool nfi_line_at(struct reading *reading, const char *at, struct line *line);

static inline bool next_line(struct reading *reading, struct line *line) {
    return nfi_line_at(reading, line->next, line) && line->whole;
}

/* The text in the window that some folded text came from; other text is left as it is. */
struct span nfi_original(const struct reading *reading, struct span text);

/* ---- Records -------------------------------------------------------------------------------- */

/* Takes the text before `next` as no record, or as one. Both return true, for a layout to pass on.
 * The record's status is from the functions below, or from the puzzle's with &draft.why. */
bool nfi_skip_to(struct reading *reading, const char *next);
bool nfi_settle(struct reading *reading, nf_status status, const char *next);

/* Says what is wrong with the record, and where if `place` is not NULL. Returns `status`. */
nf_status nfi_refuse(struct reading *reading, nf_status status, const char *place,
                     const char *format, ...) PRINTF_LIKE(4, 5);

/* Ends the reading, with a fault that is the whole input's. Returns true. */
#define GIVE_UP(reading, code, ...)                                                                \
    nfi_give_up(reading, nfi_refuse(reading, code, NULL, __VA_ARGS__))
bool nfi_give_up(struct reading *reading, nf_status status);

/* How a message names a setting: as the command's flag if the caller asked for that. */
static inline const char *setting_name(const struct reading *reading, const char *flag,
                                       const char *words) {
    return reading->settings.name_flags ? flag : words;
}

nf_status nfi_refuse_length(struct reading *reading);
nf_status nfi_refuse_depth(struct reading *reading, const char *place);

/* A little of the user's text, fit to be put in a message. */
struct excerpt {
    char text[4 * 24 + 4];
};
struct excerpt nfi_excerpt(const struct reading *reading, struct span text);

/* Empties the draft's puzzle, and gives it a size and the boxes that were asked for. */
nf_status nfi_begin_puzzle(struct reading *reading, int size);

/* Gives it other boxes, unless some were asked for. */
nf_status nfi_shape_boxes(struct reading *reading, int rows, int columns);

/* Adds a field if they are kept, numbering a name that repeats. */
void nfi_keep_field(struct reading *reading, struct span name, struct span value);

/* Keeps some text as the title of the next record that has none of its own. */
void nfi_note_title(struct reading *reading, struct span text);
void nfi_keep_title(struct reading *reading);

/* Makes the outcome of reading draft.answer part of a record that is good so far. */
void nfi_note_answer(struct reading *reading, nf_status status, const char *puzzle_place);

#endif
