/* Matching names, the library's version, and the names of its basic enumerators. */
#include "base/names.h"

#include <string.h>

#include "base/bits.h"

static bool separates_words(char character) {
    return character == ' ' || character == '-' || character == '_';
}

/* The next character that counts in a name, in lower case, or -1 at the end. */
static int next_letter(const char **at, const char *end) {
    while (*at < end && separates_words(**at))
        ++*at;
    if (*at == end)
        return -1;
    int letter = (unsigned char)*(*at)++;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool nf_name_matches(const char *text, size_t length, const char *name) {
    if (!text || !name)
        return false;
    const char *text_end = text + length, *name_end = name + strlen(name);
    for (;;) {
        int letter = next_letter(&text, text_end);
        if (letter != next_letter(&name, name_end))
            return false;
        if (letter < 0)
            return true;
    }
}

bool nfi_next_name(struct name_list *list, const char **name, size_t *length) {
    if (!list->at)
        return false;
    const char *comma = memchr(list->at, ',', (size_t)(list->end - list->at));
    const char *start = list->at, *end = comma ? comma : list->end;
    list->at = comma ? comma + 1 : NULL;
    while (start < end && *start == ' ')
        start++;
    while (start < end && end[-1] == ' ')
        end--;
    *name = start;
    *length = (size_t)(end - start);
    return true;
}

struct shown_name nfi_show_name(const char *text, size_t length) {
    struct shown_name shown = {""};
    for (size_t i = 0; i < length && i < sizeof shown.text - 1; i++)
        shown.text[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    return shown;
}

const char *nf_version(void) {
    return NF_VERSION;
}

const char *nf_features(void) {
    return "";
}

const char *nf_status_name(nf_status status) {
    switch (status) {
    case NF_OK:
        return "no error";
    case NF_END:
        return "no more";
    case NF_ERROR_ARGUMENT:
        return "bad argument";
    case NF_ERROR_MEMORY:
        return "out of memory";
    case NF_ERROR_IO:
        return "read or write failed";
    case NF_ERROR_SYNTAX:
        return "not a puzzle";
    case NF_ERROR_AMBIGUOUS:
        return "ambiguous text";
    case NF_ERROR_LIMIT:
        return "over a limit";
    case NF_ERROR_UNSUPPORTED:
        return "not supported";
    case NF_ERROR_IMPOSSIBLE:
        return "impossible request";
    case NF_ERROR_CANCELLED:
        return "cancelled";
    }
    return "unknown status";
}

const char *nf_kernel_name(nf_kernel kernel) {
    static const char *const names[] = {"auto", "portable", "avx2", "avx512"};
    return (size_t)kernel < LENGTH(names) ? names[kernel] : NULL;
}

const char *nf_algorithm_name(nf_algorithm algorithm) {
    static const char *const names[] = {"auto",       "scan",   "sets",     "backtrack",
                                        "candidates", "fewest", "propagate"};
    return (size_t)algorithm < LENGTH(names) ? names[algorithm] : NULL;
}

const char *nf_ladder_name(nf_ladder ladder) {
    static const char *const names[] = {"auto", "explainer", "human"};
    return (size_t)ladder < LENGTH(names) ? names[ladder] : NULL;
}

const char *nf_verdict_name(nf_verdict verdict) {
    static const char *const names[] = {"undecided", "unique",     "multiple",
                                        "solved",    "unsolvable", "invalid"};
    return (size_t)verdict < LENGTH(names) ? names[verdict] : NULL;
}
