/* The table of options. Each is declared once, and parsing, --help, the man page and the shell
 * completions are all made from that. */
#ifndef NINEFOLD_CLI_USAGE_OPTIONS_H
#define NINEFOLD_CLI_USAGE_OPTIONS_H

#include "ninefold.h"

/* In the order of --help. A name that means two things in two commands has two entries. */
enum option_id {
    OPT_NONE, /* ends a list of options */
    OPT_ANY,
    OPT_ALL,
    OPT_ALL_LIMIT,
    OPT_LIMIT,
    OPT_CHECKER,
    OPT_SEARCHER,
    OPT_MOVE_LIMIT,
    OPT_WATCH,
    OPT_NUDGE,
    OPT_ALL_STEPS,
    OPT_STEP_TECHNIQUE,
    OPT_UNTIL_DIGIT,
    OPT_FROM_GAME,
    OPT_LADDER,
    OPT_LANGUAGE,
    OPT_NUMBER,
    OPT_COPIES,
    OPT_SEED,
    OPT_ORDER_SEED,
    OPT_START,
    OPT_LEVEL,
    OPT_LEVELS,
    OPT_MIN,
    OPT_MAX,
    OPT_USES,
    OPT_TECHNIQUE,
    OPT_CLUES,
    OPT_SYMMETRY,
    OPT_SIZE,
    OPT_RECIPE_RULES,
    OPT_FULL,
    OPT_MINIMAL,
    OPT_DISTINCT,
    OPT_SOLUTION,
    OPT_CHECK,
    OPT_REMOVE,
    OPT_TRUE,
    OPT_FORM,
    OPT_BY,
    OPT_UNIQUE,
    OPT_EXCLUDE,
    OPT_ORIGINAL,
    OPT_ANSWER,
    OPT_TO,
    OPT_BOOK,
    OPT_PAPER,
    OPT_PER_PAGE,
    OPT_TITLE,
    OPT_SOLUTIONS,
    OPT_NO_SOLUTIONS,
    OPT_SOLUTIONS_PER_PAGE,
    OPT_LARGE_PRINT,
    OPT_SUBTITLE,
    OPT_AUTHOR,
    OPT_COPYRIGHT,
    OPT_FOOTER,
    OPT_FONT,
    OPT_FIRST_NUMBER,
    OPT_PRINTED_LANGUAGE,
    OPT_LEVEL_NAMES,
    OPT_WORDS,
    /* Those of every command that reads puzzles. */
    OPT_FROM,
    OPT_ENCODING,
    OPT_COLUMN,
    OPT_KEEP,
    OPT_SYMBOLS,
    OPT_KEYS_ONLY,
    OPT_RULES,
    /* Those of every command. */
    OPT_BOX,
    OPT_JSON,
    OPT_OUTPUT,
    OPT_THREADS,
    OPT_KERNEL,
    OPT_BUDGET,
    OPT_TIMEOUT,
    OPT_SHARD,
    OPT_STATS,
    OPT_HELP,
    OPTION_COUNT
};

/* Options in any order. What an initialiser leaves out is OPT_NONE. */
typedef enum option_id option_list[OPTION_COUNT];

/* In a command's list, this stands for all the options for reading puzzles. */
#define READING_OPTIONS OPT_FROM

static inline bool is_listed(const option_list list, enum option_id id) {
    while (*list && *list != id)
        list++;
    return *list != OPT_NONE;
}

enum value_kind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_NUMBER,     /* from `least` to `most` */
    VALUE_SEED,       /* a number, or text that stands for one */
    VALUE_RATING,     /* 7.2, kept in tenths */
    VALUE_SECONDS,    /* 0.5, kept in microseconds */
    VALUE_CLUE_RANGE, /* A-B, A-, -B or A */
    VALUE_SHARD,      /* K/N */
    VALUE_BOX,        /* RxC */
    VALUE_CHOICE,     /* one of `choice`, kept as its number */
    VALUE_FORMAT,
    VALUE_LANGUAGE,
    VALUE_RULES,
    VALUE_SETTING,        /* text for the recipe's setting of the same name */
    VALUE_TECHNIQUES,     /* those of ratings, kept as a set */
    VALUE_TECHNIQUE_LIST, /* any, kept as how many there are */
};

enum { MAX_CHOICES = 128 };

struct option_spec {
    const char *name;
    char letter;
    enum value_kind kind;
    const char *placeholder;
    const char *help;
    const char *(*choice)(int number); /* the name of each number below MAX_CHOICES, or NULL */
    uint64_t least, most;
    uint64_t otherwise; /* the value if the option is not given */
    /* Set this on every option added after 1.0. Others may be abbreviated, and a new one must not
     * make an abbreviation that worked ambiguous. */
    bool needs_full_name;
};

extern const struct option_spec option_specs[OPTION_COUNT];

enum { MAX_CHOICE_LIST = 2048 };

/* Writes an option's choices between separators, and returns `list`. */
const char *list_choices(const struct option_spec *spec, const char *separator,
                         char list[MAX_CHOICE_LIST]);

struct option_value {
    const char *text; /* as typed; NULL if the option was not given */
    uint64_t number;
    uint64_t second; /* of a pair such as K/N, whose first is `number` */
};

/* A command line that has been parsed. */
struct options {
    const struct command *command;
    struct option_value values[OPTION_COUNT];
    const char **inputs;
    size_t input_count;
    const char **excluded; /* --exclude may be repeated */
    size_t excluded_count;
};

static inline bool given(const struct options *options, enum option_id id) {
    return options->values[id].text != NULL;
}

static inline uint64_t number_of(const struct options *options, enum option_id id) {
    return options->values[id].number;
}

static inline const char *text_of(const struct options *options, enum option_id id) {
    return options->values[id].text;
}

#endif
