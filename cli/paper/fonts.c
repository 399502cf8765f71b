#include "fonts.h"

#include <stdio.h>
#include <string.h>

#include "io/console.h"
#include "platform/loading.h"

enum { LONGEST_TEXT = 2048 };

/* The font that was asked for, and the first text of each coverage. */
static char chosen_font[LONGEST_TEXT], first_texts[IN_NO_FONT + 1][LONGEST_TEXT];

void note_label(const nf_label *label, enum coverage coverage) {
    if (label->font && !chosen_font[0])
        snprintf(chosen_font, LONGEST_TEXT, "%s", label->font);
    if (!first_texts[coverage][0])
        snprintf(first_texts[coverage], LONGEST_TEXT, "%s", label->text);
}

/* Fontconfig comes with cairo. These are declared here, so that building needs no more headers. */
#define FUNCTIONS(X)                                                                               \
    X(void *, FcPatternCreate, void)                                                               \
    X(void, FcPatternDestroy, void *)                                                              \
    X(int, FcPatternAddString, void *, const char *, const char *)                                 \
    X(int, FcPatternGetString, const void *, const char *, int, const char **)                     \
    X(int, FcConfigSubstitute, void *, void *, int)                                                \
    X(void *, FcFontMatch, void *, void *, int *)

static void warn_if_replaced(const char *family) {
    struct {
        FUNCTIONS(AS_TYPED_FIELD)
    } loaded;
    void *library = os_load_library("fontconfig", 1);
    if (!(library FUNCTIONS(AND_FIND_TYPED)))
        return;

    int result;
    void *pattern = must(loaded.FcPatternCreate());
    loaded.FcPatternAddString(pattern, "family", family);
    loaded.FcConfigSubstitute(NULL, pattern, 0);
    void *match = loaded.FcFontMatch(NULL, pattern, &result);
    loaded.FcPatternDestroy(pattern);
    if (!match)
        return;
    const char *name = "another";
    bool same = false;
    for (int i = 0; !same && loaded.FcPatternGetString(match, "family", i, &name) == 0; i++)
        same = nf_name_matches(family, strlen(family), name);
    if (!same)
        complain("warning: no font is named '%s', so %s is used", family, name);
    loaded.FcPatternDestroy(match);
}

void report_fonts(bool strict) {
    if (chosen_font[0])
        warn_if_replaced(chosen_font);
    if (chosen_font[0] && first_texts[IN_ANOTHER_FONT][0])
        complain("warning: %s lacks characters of '%s', so they are set in another font",
                 chosen_font, first_texts[IN_ANOTHER_FONT]);
    if (first_texts[IN_NO_FONT][0])
        (strict ? die : complain)(
            "%sno font was found for some characters of '%s', which would print as boxes; install "
            "one for that script, and libpangocairo-1.0-0",
            strict ? "" : "warning: ", first_texts[IN_NO_FONT]);
}
