/* The names of the formats. */
#include <stdio.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"

static const char *const NAMES[] = {
    "auto", "line",       "candidates", "grid", "csv",    "leetcode", "sdk",       "ss",
    "sdm",  "opensudoku", "sheet",      "json", "qqwing", "fpuzzles", "sudokupad", NULL,
};

static const struct {
    const char *name;
    nf_format format;
} ALIASES[] = {
    {"tsv", NF_FORMAT_CSV},           {"jsonl", NF_FORMAT_JSON},
    {"iss", NF_FORMAT_AUTO},          {"xml", NF_FORMAT_OPENSUDOKU},
    {"sdx", NF_FORMAT_CANDIDATES},    {"sukaku", NF_FORMAT_CANDIDATES},
    {"hodoku", NF_FORMAT_CANDIDATES}, {"solo", NF_FORMAT_LINE},
};

const char *nf_format_name(nf_format format) {
    return (size_t)format < LENGTH(NAMES) ? NAMES[format] : NULL;
}

bool nf_format_writable(nf_format format) {
    return (format >= NF_FORMAT_LINE && format <= NF_FORMAT_SHEET) ||
           format == NF_FORMAT_FPUZZLES || format == NF_FORMAT_SUDOKUPAD;
}

static nf_status refuse_format(nf_context *context, const char *text, size_t length) {
    char known[MAX_MESSAGE / 2] = "";
    for (size_t i = 0, used = 0; NAMES[i] && used < sizeof known; i++)
        used += (size_t)snprintf(known + used, sizeof known - used, i ? ", %s" : "%s", NAMES[i]);
    return nfi_fail(context, NF_ERROR_ARGUMENT, "unknown format '%s'; the formats are %s",
                    nfi_show_name(text, length).text, known);
}

nf_status nf_parse_format(nf_context *context, const char *text, size_t length, nf_format *format) {
    REQUIRE(context, format && (text || length == 0));
    int found = -1;
    for (int i = 0; NAMES[i]; i++)
        if (nf_name_matches(text, length, NAMES[i]))
            found = i;
    for (size_t i = 0; i < LENGTH(ALIASES); i++)
        if (nf_name_matches(text, length, ALIASES[i].name))
            found = (int)ALIASES[i].format;
    if (found < 0)
        return refuse_format(context, text, length);
    *format = (nf_format)found;
    return NF_OK;
}
