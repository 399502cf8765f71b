/* Completion scripts for bash, zsh and fish. */
#include <string.h>

#include "usage/usage.h"

typedef void option_printer(const struct command *command, const struct option_spec *spec);

static void each_option(const struct command *command, option_printer *print) {
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (command_has(command, id))
            print(command, &option_specs[id]);
}

/* Prints a description without the characters that would end it in some shell. */
static void print_quotable(const char *text) {
    for (; *text; text++)
        if (!strchr("'[]\\", *text))
            putchar(*text);
}

#define HELP_SUMMARY "describe a command, or print the man page or completions"

/* What may follow `help`, between spaces. */
static void print_topics(void) {
    for (const struct command *const *command = commands; *command; command++)
        printf("%s ", (*command)->name);
    printf("man bash zsh fish");
}

static void bash_values(const struct command *command, const struct option_spec *spec) {
    char list[MAX_CHOICE_LIST];
    if (spec->kind == VALUE_NONE)
        return;
    printf("    %s:--%s", command->name, spec->name);
    if (spec->letter)
        printf(" | %s:-%c", command->name, spec->letter);
    if (spec->kind == VALUE_FILE)
        puts(") return ;;");
    else
        printf(") words='%s' ;;\n", list_choices(spec, " ", list));
}

static void bash_name(const struct command *command, const struct option_spec *spec) {
    (void)command;
    printf(" --%s", spec->name);
}

static void print_bash(void) {
    puts("_ninefold() {\n"
         "  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words\n"
         "  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "  [[ $word == = ]] && word=\n"
         "  case ${COMP_WORDS[1]}:$previous in");
    for (const struct command *const *command = commands; *command; command++) {
        each_option(*command, bash_values);
        printf("    %s:*) [[ $word == -* ]] || return; words='", (*command)->name);
        each_option(*command, bash_name);
        puts("' ;;");
    }
    printf("    help:help) words='");
    print_topics();
    puts("' ;;\n    help:*) return ;;");
    printf("    *) words='--help --version help");
    for (const struct command *const *command = commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("' ;;\n  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
         "complete -o default -F _ninefold ninefold");
}

static void zsh_spelling(const struct option_spec *spec, bool short_one) {
    char list[MAX_CHOICE_LIST];
    bool valued = spec->kind != VALUE_NONE;
    if (short_one)
        printf(" \\\n      '-%c%s[", spec->letter, valued ? "+" : "");
    else
        printf(" \\\n      '--%s%s[", spec->name, valued ? "=" : "");
    print_quotable(spec->help);
    if (spec->choice)
        printf("]:%s:(%s)'", spec->placeholder, list_choices(spec, " ", list));
    else if (valued)
        printf("]:%s:%s'", spec->placeholder, spec->kind == VALUE_FILE ? "_files" : " ");
    else
        printf("]'");
}

static void zsh_option(const struct command *command, const struct option_spec *spec) {
    (void)command;
    zsh_spelling(spec, false);
    if (spec->letter)
        zsh_spelling(spec, true);
}

static void print_zsh(void) {
    puts("#compdef ninefold\n\nif (( CURRENT == 2 )); then\n  local -a names=(");
    for (const struct command *const *command = commands; *command; command++) {
        printf("    '%s:", (*command)->name);
        print_quotable((*command)->summary);
        puts("'");
    }
    puts("    'help:" HELP_SUMMARY "'");
    puts("  )\n  _describe command names\n  return\nfi\n\n"
         "shift words\n(( CURRENT-- ))\ncase $words[1] in");
    for (const struct command *const *command = commands; *command; command++) {
        printf("  %s)\n    _arguments", (*command)->name);
        each_option(*command, zsh_option);
        puts(command_reads(*command) ? " \\\n      '*:INPUT:_files' ;;" : " ;;");
    }
    printf("  help)\n    _arguments '1:TOPIC:(");
    print_topics();
    puts(")' ;;\nesac");
}

static void fish_option(const struct command *command, const struct option_spec *spec) {
    char list[MAX_CHOICE_LIST];
    printf("complete -c ninefold -n '__fish_seen_subcommand_from %s' -l %s", command->name,
           spec->name);
    if (spec->letter)
        printf(" -s %c", spec->letter);
    if (spec->kind != VALUE_NONE)
        printf(spec->kind == VALUE_FILE ? " -r" : " -x");
    if (spec->choice)
        printf(" -a '%s'", list_choices(spec, " ", list));
    printf(" -d '");
    print_quotable(spec->help);
    puts("'");
}

static void print_fish(void) {
    for (const struct command *const *command = commands; *command; command++) {
        printf("complete -c ninefold -n __fish_use_subcommand -f -a %s -d '", (*command)->name);
        print_quotable((*command)->summary);
        puts("'");
        each_option(*command, fish_option);
    }
    puts("complete -c ninefold -n __fish_use_subcommand -f -a help -d '" HELP_SUMMARY "'");
    printf("complete -c ninefold -n '__fish_seen_subcommand_from help' -f -a '");
    print_topics();
    puts("'");
}

bool print_completions(const char *shell) {
    if (strcmp(shell, "bash") == 0)
        print_bash();
    else if (strcmp(shell, "zsh") == 0)
        print_zsh();
    else if (strcmp(shell, "fish") == 0)
        print_fish();
    else
        return false;
    return true;
}
