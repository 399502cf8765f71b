/* Sizes of paper: by name, or as a width and a height. */
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"
#include "booklet/booklet.h"

#define MM (INCH / 25.4)
#define LEAST_SIDE (2 * INCH)
#define MOST_SIDE (36 * INCH)

static const struct {
    const char *name;
    nf_point size;
} PAPERS[] = {
    [NF_PAPER_A4] = {"a4", {595.276, 841.89}},
    [NF_PAPER_LETTER] = {"letter", {8.5 * INCH, 11 * INCH}},
    [NF_PAPER_FIT] = {"fit", {8.5 * INCH, 11 * INCH}}, /* Each page then finds its own size. */
    {"a3", {297 * MM, 420 * MM}},
    {"a5", {148 * MM, 210 * MM}},
    {"a6", {105 * MM, 148 * MM}},
    {"b5", {176 * MM, 250 * MM}},
    {"legal", {8.5 * INCH, 14 * INCH}},
};

const char *nf_paper_name(nf_paper paper) {
    return (size_t)paper <= NF_PAPER_FIT ? PAPERS[paper].name : NULL;
}

nf_point nfi_paper_size(const nf_booklet *booklet) {
    if (booklet->paper.x > 0)
        return booklet->paper;
    return booklet->is_book ? (nf_point){6 * INCH, 9 * INCH} : PAPERS[NF_PAPER_A4].size;
}

/* Moves past spaces and then a word in either case, if that comes next. */
static bool take(const char **at, const char *word) {
    *at += strspn(*at, " ");
    for (size_t i = 0; word[i]; i++)
        if ((*at)[i] != word[i] && (word[i] < 'a' || (*at)[i] != word[i] - 'a' + 'A'))
            return false;
    *at += strlen(word);
    return true;
}

struct length {
    double number, unit; /* each is 0 if there is none */
};

/* This avoids strtod(), whose decimal mark depends on the calling program's locale. */
static struct length take_length(const char **at) {
    struct length length = {0, 0};
    double divisor = 1;
    bool fraction = false;
    for (*at += strspn(*at, " ");; ++*at) {
        if (**at >= '0' && **at <= '9') {
            length.number = 10 * length.number + (**at - '0');
            divisor *= fraction ? 10 : 1;
        } else if (!fraction && (**at == '.' || **at == ',')) {
            fraction = true;
        } else {
            break;
        }
    }
    length.number /= divisor;
    if (take(at, "inches") || take(at, "inch") || take(at, "in") || take(at, "\""))
        length.unit = INCH;
    else
        length.unit = take(at, "mm") ? MM : take(at, "cm") ? 10 * MM : 0;
    return length;
}

/* Numbers with no unit are inches, or millimetres if they are too large to be inches. */
static bool read_size(const char *at, nf_point *size) {
    struct length width = take_length(&at);
    if (!take(&at, "x") && !take(&at, "×"))
        return false;
    struct length height = take_length(&at);
    if (height.unit == 0)
        height.unit = width.unit > 0 ? width.unit : width.number * INCH > MOST_SIDE ? MM : INCH;
    *size = (nf_point){width.number * (width.unit > 0 ? width.unit : height.unit),
                       height.number * height.unit};
    return take(&at, "") && !*at && size->x > 0 && size->y > 0;
}

nf_status nfi_set_paper(nf_context *context, nf_booklet *booklet, const char *text, size_t length) {
    size_t named = 0;
    while (named < LENGTH(PAPERS) && !nf_name_matches(text, length, PAPERS[named].name))
        named++;
    char line[64];
    nf_point size;
    nfi_copy_line(line, sizeof line, text, length);
    if (named < LENGTH(PAPERS))
        size = PAPERS[named].size;
    else if (length >= sizeof line || !read_size(line, &size))
        return nfi_fail(
            context, NF_ERROR_ARGUMENT,
            "unknown paper '%s'; give a3, a4, a5, a6, b5, letter, legal, fit, or a size "
            "such as 6x9 or 148x210mm",
            nfi_show_name(text, length).text);
    if (smaller(size.x, size.y) < LEAST_SIDE || larger(size.x, size.y) > MOST_SIDE)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "each side of the paper must be from 2 to 36 inches (51 to 914 mm), which "
                        "'%s' is not",
                        line);
    booklet->paper = size;
    booklet->fit = named == NF_PAPER_FIT;
    return NF_OK;
}
