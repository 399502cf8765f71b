/* From a command line to struct options. */
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/console.h"
#include "io/input.h"
#include "usage/usage.h"

enum {
    OPERAND = 1,      /* what getopt_long() returns for an argument that is no option */
    FIRST_CODE = 256, /* and, plus its id, for a long option */
};

static const enum option_id conflicts[][2] = {
    {OPT_ANY, OPT_ALL},
    {OPT_CHECK, OPT_TO},
    {OPT_SOLUTIONS, OPT_NO_SOLUTIONS},
};

void usage_error(const struct command *command, const char *format, ...) {
    char message[MAX_OPTION_HELP];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    die("%s\nTry 'ninefold %s%s--help'.", message, command ? command->name : "",
        command ? " " : "");
}

/* Reads digits, and moves past them. */
static bool scan_number(const char **text, uint64_t least, uint64_t most, uint64_t *number) {
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, **text - '0', number))
            return false;
    return *text > start && *number >= least && *number <= most;
}

static bool skip(const char **text, const char *characters) {
    bool found = **text && strchr(characters, **text);
    *text += found;
    return found;
}

static bool read_pair(const struct option_spec *spec, const char *between,
                      struct option_value *value) {
    const char *text = value->text;
    return scan_number(&text, spec->least, spec->most, &value->number) && skip(&text, between) &&
           scan_number(&text, spec->least, spec->most, &value->second) && !*text;
}

/* An open end is 0. */
static bool read_range(const struct option_spec *spec, struct option_value *value) {
    const char *text = value->text;
    value->number = value->second = 0;
    if (skip(&text, "-"))
        return scan_number(&text, 1, spec->most, &value->second) && !*text;
    if (!scan_number(&text, 0, spec->most, &value->number))
        return false;
    if (!*text)
        return (value->second = value->number) > 0;
    return strcmp(text, "-") == 0 ||
           (read_pair(spec, "-", value) && value->second && value->number <= value->second);
}

static bool read_rating(struct option_value *value) {
    const char *text = value->text;
    if (!scan_number(&text, 0, NF_RATING_SEARCH / 10, &value->number))
        return false;
    value->number *= 10;
    if (skip(&text, ".") && *text >= '0' && *text <= '9')
        value->number += (uint64_t)(*text++ - '0');
    return text[strspn(text, "0")] == '\0';
}

static bool read_choice(const struct option_spec *spec, struct option_value *value) {
    for (int number = 0; number < MAX_CHOICES; number++)
        if (spec->choice(number) && strcasecmp(spec->choice(number), value->text) == 0) {
            value->number = (uint64_t)number;
            return true;
        }
    return false;
}

/* Reads a value whose words the library knows. If it fails, the context says why. */
static bool read_words(nf_context *context, const struct option_spec *spec,
                       struct option_value *value) {
    size_t length = strlen(value->text);
    if (spec->kind == VALUE_TECHNIQUES)
        return nf_parse_techniques(context, value->text, length, &value->number) == NF_OK;
    uint32_t rules = 0;
    nf_format format = NF_FORMAT_AUTO;
    nf_status status = spec->kind == VALUE_RULES
                           ? nf_parse_rules(context, value->text, length, &rules)
                           : nf_parse_format(context, value->text, length, &format);
    value->number = spec->kind == VALUE_RULES ? rules : format;
    return status == NF_OK;
}

/* Returns NULL, or what the value should have been. */
static const char *read_value(nf_context *context, const struct option_spec *spec,
                              struct option_value *value, char list[MAX_CHOICE_LIST]) {
    const char *text = value->text;
    switch (spec->kind) {
    case VALUE_NONE:
    case VALUE_TEXT:
        return NULL;
    case VALUE_FILE:
        return *text ? NULL : "a file's name";
    case VALUE_NUMBER:
        snprintf(list, MAX_CHOICE_LIST, "a whole number from %ju to %ju", (uintmax_t)spec->least,
                 (uintmax_t)spec->most);
        return scan_number(&text, spec->least, spec->most, &value->number) && !*text ? NULL : list;
    case VALUE_RATING:
        return read_rating(value) ? NULL : "a rating with at most one decimal, such as 4.5";
    case VALUE_RANGE:
        return read_range(spec, value) ? NULL : "a number or a rising range, such as 24-28";
    case VALUE_SHARD:
        return read_pair(spec, "/", value) && value->number <= value->second
                   ? NULL
                   : "K/N with K from 1 to N, such as 2/8";
    case VALUE_BOX:
        return read_pair(spec, "xX", value) ? NULL : "rows and columns, such as 2x3";
    case VALUE_CHOICE:
        return read_choice(spec, value) ? NULL : list_choices(spec, " or ", list);
    case VALUE_FORMAT:
        return read_words(context, spec, value) && spec->choice((int)value->number)
                   ? NULL
                   : list_choices(spec, " or ", list);
    case VALUE_RULES:
    case VALUE_TECHNIQUES:
        return read_words(context, spec, value) ? NULL : "";
    }
    return NULL;
}

static void append_argument(const char ***list, size_t *count, const char *argument) {
    if ((*count & (*count - 1)) == 0) /* the capacity doubles at each power of two */
        *list = must(realloc(*list, (*count ? 2 * *count : 1) * sizeof **list));
    (*list)[(*count)++] = argument;
}

/* Appends an input, or the files that it matches where the shell leaves wildcards to the program. A
 * puzzle with * or ? for its blanks is never a pattern. */
static void append_input(const char ***list, size_t *count, const char *argument) {
    char **matches = os_expand_wildcards(argument);
    if (!matches || parses_as_puzzle(argument))
        append_argument(list, count, argument);
    else
        for (; *matches; matches++)
            append_argument(list, count, *matches);
}

static void set_option(struct options *options, enum option_id id, const char *text) {
    const struct option_spec *spec = &option_specs[id];
    nf_context *context = must(nf_context_new());
    char list[MAX_CHOICE_LIST];
    options->values[id].text = text ? text : "";
    const char *expected = read_value(context, spec, &options->values[id], list);
    if (expected && *expected)
        usage_error(options->command, "--%s takes %s, not '%.60s'", spec->name, expected, text);
    if (expected)
        usage_error(options->command, "--%s: %s", spec->name, nf_error_message(context));
    if (id == OPT_EXCLUDE)
        append_input(&options->excluded, &options->excluded_count, text);
    nf_context_free(context);
}

/* The command's option that getopt_long() means by `code`, or OPTION_COUNT. */
static enum option_id option_of(const struct command *command, int code) {
    enum option_id id = 0;
    while (id < OPTION_COUNT &&
           !(code && command_has(command, id) &&
             (code == option_specs[id].letter || code == FIRST_CODE + (int)id)))
        id++;
    return id;
}

_Noreturn static void refuse_option(const struct command *command, const char *typed) {
    enum option_id id = option_of(command, optopt);
    if (id < OPTION_COUNT)
        usage_error(command, "--%s %s", option_specs[id].name,
                    option_specs[id].kind == VALUE_NONE ? "takes no value" : "needs a value");
    if (optopt)
        usage_error(command, "%s has no option -%c", command->name, optopt);
    usage_error(command, "%s has no option %.60s", command->name, typed);
}

/* A puzzle may have dashes for blanks, and so begin as an option does. */
static bool is_dashed_puzzle(const char *argument) {
    size_t length = strlen(argument);
    return length >= NF_MIN_SIZE * NF_MIN_SIZE &&
           strspn(argument, "-+|. \r\n0123456789ABCDEFGHIJKLMNOPQRSTUVWXY") == length;
}

static void describe_to_getopt(const struct command *command, struct option *longs, char *shorts) {
    *shorts++ = '-'; /* operands come in their order, whatever the environment says */
    *shorts++ = ':'; /* and the messages are ours */
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (!command_has(command, id))
            continue;
        *longs++ =
            (struct option){spec->name, spec->kind != VALUE_NONE, NULL, FIRST_CODE + (int)id};
        if (spec->letter)
            *shorts++ = spec->letter;
        if (spec->letter && spec->kind != VALUE_NONE)
            *shorts++ = ':';
    }
}

static void check_together(const struct options *options) {
    const struct command *command = options->command;
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if (given(options, conflicts[i][0]) && given(options, conflicts[i][1]))
            usage_error(command, "--%s and --%s cannot go together",
                        option_specs[conflicts[i][0]].name, option_specs[conflicts[i][1]].name);
    if (given(options, OPT_ALL_LIMIT) && !given(options, OPT_ALL))
        usage_error(command, "--limit needs --all");
    if (number_of(options, OPT_MIN) > number_of(options, OPT_MAX))
        usage_error(command, "--min is above --max");
    if (options->input_count && !command_reads(command))
        usage_error(command, "%s reads no input, but was given '%.60s'", command->name,
                    options->inputs[0]);
}

void parse_options(const struct command *command, int argc, char **argv, struct options *options) {
    *options = (struct options){.command = command};
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        options->values[id].number = options->values[id].second = option_specs[id].otherwise;

    struct option longs[OPTION_COUNT + 1] = {{0}};
    char shorts[2 * OPTION_COUNT + 3] = "";
    describe_to_getopt(command, longs, shorts);
    while (optind < argc) {
        if (is_dashed_puzzle(argv[optind])) {
            append_input(&options->inputs, &options->input_count, argv[optind++]);
            continue;
        }
        int code = getopt_long(argc, argv, shorts, longs, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            append_input(&options->inputs, &options->input_count, optarg);
        else if (option_of(command, code) < OPTION_COUNT)
            set_option(options, option_of(command, code), optarg);
        else
            refuse_option(command, argv[optind - 1]);
    }
    while (optind < argc)
        append_input(&options->inputs, &options->input_count, argv[optind++]);
    check_together(options);
    if (!options->input_count && command_reads(command))
        append_input(&options->inputs, &options->input_count, "-");
}

void release_options(struct options *options) {
    free(options->inputs);
    free(options->excluded);
}
