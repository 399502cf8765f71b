/* A file that exists is always read, and so is text that parses without any option. Only for an
 * argument that is neither do we guess, from how it looks. */
#include "io/argument.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "io/console.h"
#include "ninefold.h"
#include "platform/platform.h"

#define CELLS "0123456789.*_-"
#define SEPARATORS "/|,; \t"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

enum {
    FEWEST_CELLS = 10,  /* of a 4x4 whose symbols may be lower-case letters */
    LONG_RUN = 32,      /* of cells and separators; more than a date and a time have */
    LONGEST_NAME = 80,  /* that people are likely to type */
    LONGEST_PATH = 255, /* likewise, with its folders */
};

static size_t count_of(const char *text, const char *characters) {
    size_t count = 0;
    for (; *text; text++)
        count += strchr(characters, *text) != NULL;
    return count;
}

static bool has_long_run(const char *text) {
    for (; *text; text++)
        if (strspn(text, CELLS SEPARATORS) >= LONG_RUN)
            return true;
    return false;
}

/* Such as .txt or .gz. */
static bool has_file_ending(const char *text) {
    const char *ending = strrchr(text, '.');
    return ending && islower((unsigned char)ending[1]) && strlen(ending) <= sizeof ".opensudoku" &&
           !ending[1 + strspn(ending + 1, LOWER_CASE "0123456789")];
}

/* Such as sudokupad.app/abc, which is a link without its scheme. */
static bool starts_with_host(const char *text) {
    size_t length = strspn(text, LOWER_CASE ".-");
    const char *dot = memchr(text, '.', length);
    return islower((unsigned char)*text) && text[length] == '/' && dot && text + length - dot > 2;
}

static bool looks_like_puzzle(const char *text) {
    if (!*text || strchr(text, '\n') || strstr(text, "://") || strncmp(text, "www.", 4) == 0)
        return true;
    if (has_file_ending(text)) /* it may be that of a field after the cells */
        return strpbrk(text, "=,;\t ") && has_long_run(text);
    size_t length = strlen(text), cells = count_of(text, CELLS);
    return strchr("{[<#", *text) || strpbrk(text, "?\"\t") || starts_with_host(text) ||
           length > LONGEST_PATH || has_long_run(text) ||
           (cells > FEWEST_CELLS && 2 * cells > length && !strpbrk(text, LOWER_CASE));
}

static bool looks_like_path(const char *text) {
    return has_file_ending(text) || strpbrk(text, OS_PATH_SEPARATORS) ||
           strlen(text) - count_of(text, LOWER_CASE) < FEWEST_CELLS;
}

bool parses_as_puzzle(const char *text) {
    nf_puzzle *puzzle = must(nf_puzzle_new());
    bool parsed = nf_parse(NULL, text, strlen(text), puzzle) == NF_OK;
    nf_puzzle_free(puzzle);
    return parsed;
}

bool is_typed_puzzle(const char *argument) {
    struct os_file_info info;
    if (strcmp(argument, "-") == 0 || os_link_info(argument, &info))
        return false;
    return errno == ENAMETOOLONG || looks_like_puzzle(argument) || !looks_like_path(argument) ||
           parses_as_puzzle(argument);
}

bool could_be_file_name(const char *argument) {
    return strlen(argument) <= LONGEST_NAME && !looks_like_puzzle(argument);
}
