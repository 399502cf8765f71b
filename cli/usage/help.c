/* The text of --help, for the program and for each command. */
#include <string.h>

#include "usage/usage.h"

enum { WIDTH = 79, HELP_COLUMN = 24 };

const char usage_summary[] = "validate, solve, explain, rate and generate Sudoku";

const char usage_inputs[] =
    "An INPUT is a file, - for standard input, or a puzzle typed as the argument; with none, "
    "standard input is read. The format is detected, as are gzip, zstd and pictures. Piped output "
    "has a line for each puzzle, in input order; on a terminal, a few puzzles are drawn as grids.";

const char usage_statuses[] =
    "The exit status is 0 if every puzzle got its answer; 1 if one was invalid, unsolvable or "
    "undecided, or an answer was wrong; 2 after bad usage, unreadable input or a failed write.";

const char *describe_option(const struct option_spec *spec, char text[MAX_OPTION_HELP]) {
    char list[MAX_CHOICE_LIST];
    if (!spec->choice || spec->kind == VALUE_TECHNIQUES) /* too many to list */
        return spec->help;
    snprintf(text, MAX_OPTION_HELP, "%s: %s", spec->help, list_choices(spec, ", ", list));
    return text;
}

/* Prints words from the column where the cursor is, and goes back to it on each new line. */
static void print_wrapped(FILE *file, int indent, const char *text) {
    for (int column = indent; *text; text += *text == ' ') {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > WIDTH)
            column = fprintf(file, "\n%*s", indent, "") - 1;
        column += fprintf(file, "%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    fputc('\n', file);
}

static void print_paragraph(FILE *file, const char *text) {
    fputc('\n', file);
    print_wrapped(file, 0, text);
}

/* Prints those of the command's options that lie from `first` to before `end`. */
static void print_options(const char *heading, const struct command *command, enum option_id first,
                          enum option_id end) {
    printf("\n%s:\n", heading);
    for (enum option_id id = first; id < end; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (!command_has(command, id))
            continue;
        char text[MAX_OPTION_HELP];
        int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("      ");
        column += printf("--%s", spec->name);
        if (spec->placeholder)
            column += printf(" %s", spec->placeholder);
        if (column >= HELP_COLUMN)
            column = printf("\n") - 1;
        printf("%*s", HELP_COLUMN - column, "");
        print_wrapped(stdout, HELP_COLUMN, describe_option(spec, text));
    }
}

void print_overview(FILE *file) {
    fprintf(file, "ninefold: %s\n\nUsage: ninefold COMMAND [OPTIONS] [INPUT...]\n\nCommands:\n",
            usage_summary);
    for (const struct command *const *command = commands; *command; command++)
        fprintf(file, "  %-12s%s\n", (*command)->name, (*command)->summary);
    print_paragraph(file, usage_inputs);
    print_paragraph(file, usage_statuses);
    fputs("\nExamples:\n"
          "  ninefold solve puzzles.txt\n"
          "  ninefold generate --level hard | ninefold explain\n"
          "  ninefold solve --help      a command's options and examples\n"
          "  ninefold --version         the version, kernels and optional features\n"
          "  ninefold help bash         completions for bash, zsh or fish; or the man page\n",
          file);
}

void print_help(const struct command *command) {
    printf("Usage: ninefold %s [OPTIONS]%s\n", command->name,
           command_reads(command) ? " [INPUT...]" : "");
    print_paragraph(stdout, command->description);
    if (command_reads(command))
        print_paragraph(stdout, "An INPUT is a file, - for standard input, or a puzzle itself.");
    print_options("Options", command, OPT_NONE, OPT_FROM);
    print_options("Common options", command, OPT_FROM, OPTION_COUNT);
    puts("\nExamples:");
    for (size_t i = 0; i < MAX_EXAMPLES && command->examples[i].purpose; i++)
        printf("  # %s\n  ninefold %s %s\n", command->examples[i].purpose, command->name,
               command->examples[i].arguments);
}
