/* A command, such as `solve`: its help, its options and the function that runs it. Each is defined
 * in its own file under commands/, and listed in main.c. */
#ifndef NINEFOLD_CLI_COMMAND_H
#define NINEFOLD_CLI_COMMAND_H

#include "usage/options.h"

enum { MAX_EXAMPLES = 4 };

struct usage_example {
    const char *purpose;
    const char *arguments; /* what follows the command's name */
};

/* What a command prints for each record. */
enum result_style {
    STYLE_LINE,      /* a line, or on a terminal perhaps a drawing */
    STYLE_PARAGRAPH, /* several lines, and an empty one after them */
    STYLE_UNDRAWN,   /* the same on a terminal as in a pipe */
    STYLE_SILENT,    /* nothing, not even for an error */
};

struct command {
    const char *name;
    const char *summary;
    const char *description;
    option_list options; /* beside those that every command has */
    struct usage_example examples[MAX_EXAMPLES];
    enum result_style style;
    int (*run)(const struct options *options); /* returns the exit status */
};

/* Ends in NULL. */
extern const struct command *const commands[];

extern const struct command validate_command, solve_command, count_command, trace_command,
    convert_command, rate_command, hint_command, explain_command, generate_command,
    minimize_command, shuffle_command, canon_command, verify_command, print_command,
    candidates_command;

static inline bool command_has(const struct command *command, enum option_id id) {
    return id >= OPT_BOX || is_listed(command->options, id < OPT_FROM ? id : READING_OPTIONS);
}

static inline bool command_reads(const struct command *command) {
    return command_has(command, OPT_FROM);
}

#endif
