/* Parses a command line into struct options, and refuses bad usage. */
#include <ctype.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "io/argument.h"
#include "io/console.h"
#include "usage/usage.h"

enum {
    OPERAND = 1,      /* what getopt_long() returns for an argument that is no option */
    FIRST_CODE = 256, /* for a long option, it returns this plus the option's id */
};

static const enum option_id conflicts[][2] = {
    {OPT_ANY, OPT_ALL},
    {OPT_ALL_STEPS, OPT_UNTIL_DIGIT},
    {OPT_STEP_TECHNIQUE, OPT_UNTIL_DIGIT},
    {OPT_CHECK, OPT_TO},
    {OPT_WATCH, OPT_JSON},
    {OPT_WATCH, OPT_OUTPUT},
    {OPT_SOLUTIONS, OPT_NO_SOLUTIONS},
    {OPT_SOLUTIONS_PER_PAGE, OPT_NO_SOLUTIONS},
};

void usage_error(const struct command *command, const char *format, ...) {
    char message[MAX_OPTION_HELP];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    complain("%s", message);
    fprintf(stderr, "Try 'ninefold %s%s--help'.\n", command ? command->name : "",
            command ? " " : "");
    fflush(stderr);
    prepare_quiet_exit();
    _Exit(STATUS_ERROR);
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

static bool read_shard(const struct option_spec *spec, struct option_value *value) {
    const char *text = value->text;
    return scan_number(&text, spec->least, spec->most, &value->number) && *text++ == '/' &&
           scan_number(&text, value->number, spec->most, &value->second) && !*text;
}

/* Unlike a recipe, a filter of `rate` may have a bound just past the scale's end, such as 20.9. */
static bool read_rating(struct option_value *value) {
    const char *text = value->text;
    if (!scan_number(&text, 0, NF_RATING_SEARCH / 10, &value->number))
        return false;
    value->number *= 10;
    if (*text == '.' && isdigit((unsigned char)*++text))
        value->number += (uint64_t)(*text++ - '0');
    return text[strspn(text, "0")] == '\0';
}

/* The least time is a microsecond, since 0 means no limit. */
static bool read_seconds(struct option_value *value) {
    enum { MOST_SECONDS = 1000000000 };
    const char *text = value->text;
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (end == text || *end || *text == '-' || text[strspn(text, "0123456789.eE+-")] ||
        seconds > MOST_SECONDS)
        return false;
    value->number = seconds > 0 && seconds < 1e-6 ? 1 : (uint64_t)(seconds * 1e6);
    return true;
}

/* Has the library read a value as it would for the recipe's setting of the option's name, and takes
 * the numbers from the settings `first` and `second`. */
static bool read_as_setting(nf_context *context, const struct option_spec *spec, nf_setting first,
                            nf_setting second, struct option_value *value) {
    nf_recipe *recipe = must(nf_recipe_new());
    bool read =
        nf_recipe_set_text(context, recipe, spec->name, value->text, strlen(value->text)) == NF_OK;
    value->number = nf_recipe_get(recipe, first);
    value->second = nf_recipe_get(recipe, second);
    nf_recipe_free(recipe);
    return read;
}

/* A choice that is a number must be typed exactly, or else "-4" would pass for "4". */
static bool is_choice(const char *text, const char *choice) {
    return choice && isdigit((unsigned char)*choice) ? strcmp(text, choice) == 0
                                                     : nf_name_matches(text, strlen(text), choice);
}

static bool read_choice(const struct option_spec *spec, struct option_value *value) {
    for (int number = 0; number < MAX_CHOICES; number++)
        if (is_choice(value->text, spec->choice(number))) {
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
    if (spec->kind == VALUE_TECHNIQUE_LIST) {
        size_t count = 0;
        nf_status status = nf_parse_technique_list(context, value->text, length, NULL, 0, &count);
        value->number = count;
        return status == NF_OK;
    }
    if (spec->kind == VALUE_LANGUAGE) {
        nf_language language = NF_LANGUAGE_ENGLISH;
        bool known = nf_parse_language(context, value->text, length, &language) == NF_OK;
        value->number = language;
        return known;
    }
    uint32_t rules = 0;
    nf_format format = NF_FORMAT_AUTO;
    nf_status status = spec->kind == VALUE_RULES
                           ? nf_parse_rules(context, value->text, length, &rules)
                           : nf_parse_format(context, value->text, length, &format);
    value->number = spec->kind == VALUE_RULES ? rules : format;
    return status == NF_OK;
}

/* Returns NULL for a good value. Otherwise it returns what the value should have been, or "" if the
 * context says what is wrong. */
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
    case VALUE_SEED:
        return read_as_setting(context, spec, NF_SETTING_SEED, NF_SETTING_SEED, value)
                   ? NULL
                   : "a whole number from 0 to 18446744073709551615, or text such as a date";
    case VALUE_RATING:
        return read_rating(value) ? NULL : "a rating with at most one decimal, such as 4.5";
    case VALUE_SECONDS:
        return read_seconds(value) ? NULL : "a number of seconds, such as 10 or 0.5";
    case VALUE_CLUE_RANGE:
        return read_as_setting(context, spec, NF_SETTING_MIN_CLUES, NF_SETTING_MAX_CLUES, value) &&
                       (!value->second || value->number <= value->second)
                   ? NULL
                   : "a number or a rising range, such as 24-28";
    case VALUE_SHARD:
        return read_shard(spec, value) ? NULL : "K/N with K from 1 to N, such as 2/8";
    case VALUE_BOX:
        return read_as_setting(context, spec, NF_SETTING_BOX_ROWS, NF_SETTING_BOX_COLUMNS, value)
                   ? NULL
                   : "rows and columns, such as 2x3";
    case VALUE_CHOICE:
        return read_choice(spec, value) ? NULL : list_choices(spec, " or ", list);
    case VALUE_FORMAT:
        return read_words(context, spec, value) && spec->choice((int)value->number)
                   ? NULL
                   : list_choices(spec, " or ", list);
    case VALUE_SETTING:
        return read_as_setting(context, spec, NF_SETTING_RULES, NF_SETTING_CLUE_KINDS, value) ? NULL
                                                                                              : "";
    case VALUE_LANGUAGE:
    case VALUE_RULES:
    case VALUE_TECHNIQUES:
    case VALUE_TECHNIQUE_LIST:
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

static bool names_in_full(const char *argument, const char *name) {
    size_t length = strlen(name);
    return strncmp(argument, "--", 2) == 0 && strncmp(argument + 2, name, length) == 0 &&
           (argument[2 + length] == '\0' || argument[2 + length] == '=');
}

/* Fills in getopt_long()'s tables with the options that `argument` may mean. */
static void describe_to_getopt(const struct command *command, const char *argument,
                               struct option *longs, char *shorts) {
    *shorts++ = '-'; /* operands come in their order, whatever the environment says */
    *shorts++ = ':'; /* getopt_long() prints no messages of its own */
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (!command_has(command, id))
            continue;
        if (!spec->needs_full_name || names_in_full(argument, spec->name))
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

    while (optind < argc) {
        if (is_dashed_puzzle(argv[optind])) {
            append_input(&options->inputs, &options->input_count, argv[optind++]);
            continue;
        }
        struct option longs[OPTION_COUNT + 1] = {{0}};
        char shorts[2 * OPTION_COUNT + 3] = "";
        describe_to_getopt(command, argv[optind], longs, shorts);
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
