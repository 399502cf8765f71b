/* Reading the command line, and describing it. */
#ifndef NINEFOLD_CLI_USAGE_USAGE_H
#define NINEFOLD_CLI_USAGE_USAGE_H

#include <stdio.h>

#include "command.h"
#include "platform/platform.h"

/* argv[0] is the command's name. Bad usage ends the program. */
void parse_options(const struct command *command, int argc, char **argv, struct options *options);
void release_options(struct options *options);

/* Says what is wrong and where help is, and ends the program. `command` may be NULL. */
_Noreturn void usage_error(const struct command *command, const char *format, ...)
    FORMAT_STRING_AT(2);

/* What --help and the man page both say. */
extern const char usage_summary[], usage_inputs[], usage_statuses[];

/* An option's help, with its choices. */
enum { MAX_OPTION_HELP = 2 * MAX_CHOICE_LIST };
const char *describe_option(const struct option_spec *spec, char text[MAX_OPTION_HELP]);

void print_overview(FILE *file);
void print_help(const struct command *command);
void print_manual(void);

/* False if there is no such shell. */
bool print_completions(const char *shell);

#endif
