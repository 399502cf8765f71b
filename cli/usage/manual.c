/* Writes the man page, from the same tables as --help. */
#include "usage/usage.h"

/* Prints a line, escaping the characters that roff would interpret. */
static void print_escaped(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++)
        if (*text == '-' || *text == '\\')
            printf("\\%c", *text == '-' ? '-' : 'e');
        else if (*text == '\'')
            fputs("\\(aq", stdout);
        else
            putchar(*text);
    putchar('\n');
}

/* Prints the options from `first` to before `end`; with a command, only those that it has. */
static void print_entries(const struct command *command, enum option_id first, enum option_id end) {
    for (enum option_id id = first; id < end; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (command && !command_has(command, id))
            continue;
        char text[MAX_OPTION_HELP];
        puts(".TP");
        if (spec->letter)
            printf("\\fB\\-%c\\fR, ", spec->letter);
        printf("\\fB\\-\\-%s\\fR \\fI%s\\fR\n", spec->name,
               spec->placeholder ? spec->placeholder : "");
        print_escaped(describe_option(spec, text));
    }
}

static void print_section(const struct command *command) {
    printf(".SS %s\n", command->name);
    print_escaped(command->description);
    print_entries(command, OPT_NONE, OPT_FROM);
    for (size_t i = 0; i < MAX_EXAMPLES && command->examples[i].purpose; i++) {
        printf(".PP\n.EX\n# ");
        print_escaped(command->examples[i].purpose);
        printf("ninefold %s ", command->name);
        print_escaped(command->examples[i].arguments);
        puts(".EE");
    }
}

void print_manual(void) {
    printf(".TH NINEFOLD 1 \"\" \"ninefold %s\" \"User Commands\"\n.nh\n.ad l\n", nf_version());
    printf(".SH NAME\nninefold \\- %s\n", usage_summary);
    puts(".SH SYNOPSIS\n\\fBninefold\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR] [\\fIINPUT\\fR...]\n"
         ".br\n\\fBninefold \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.SH DESCRIPTION");
    print_escaped(usage_inputs);
    puts(".SH COMMANDS");
    for (const struct command *const *command = commands; *command; command++)
        print_section(*command);
    puts(".SH OPTIONS FOR READING PUZZLES");
    print_entries(NULL, OPT_FROM, OPT_BOX);
    puts(".SH OPTIONS OF EVERY COMMAND");
    print_entries(NULL, OPT_BOX, OPTION_COUNT);
    puts(
        ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set and not empty, grids are drawn without colour.\n"
        ".SH EXIT STATUS");
    print_escaped(usage_statuses);
}
