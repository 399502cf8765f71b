#include "base/language.h"

#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"

struct translation {
    const char *english, *text;
};

/* The build turns each .po file into the rows of such a table. */
static const struct translation chinese[] = {
#include "zh.inc"
};

enum { MAX_NAMES = 8 };

static const struct language {
    const char *names[MAX_NAMES]; /* its own, and then others that people type */
    bool has_spaces;
    const struct translation *catalogue;
    size_t length;
} languages[] = {
    [NF_LANGUAGE_ENGLISH] = {{"en", "english", "c", "posix"}, true, NULL, 0},
    [NF_LANGUAGE_CHINESE] = {{"zh", "zh-cn", "zh-sg", "zh-hans", "chinese", "中文", "简体中文"},
                             false,
                             chinese,
                             LENGTH(chinese)},
};

const char *nf_language_name(nf_language language) {
    return (size_t)language < LENGTH(languages) ? languages[language].names[0] : NULL;
}

bool nfi_language_has_spaces(nf_language language) {
    return languages[language].has_spaces;
}

/* A catalogue is short, and a step has few sentences, so it needs no index. */
const char *nf_translate(nf_language language, const char *english) {
    if (!english || !nf_language_name(language))
        return english;
    for (size_t i = 0; i < languages[language].length; i++) {
        const struct translation *entry = &languages[language].catalogue[i];
        if (entry->english[0] == english[0] && strcmp(entry->english, english) == 0)
            return entry->text[0] ? entry->text : english;
    }
    return english;
}

static bool find_language(const char *text, size_t length, nf_language *language) {
    for (size_t number = 0; number < LENGTH(languages); number++)
        for (int i = 0; i < MAX_NAMES; i++)
            if (nf_name_matches(text, length, languages[number].names[i])) {
                *language = (nf_language)number;
                return true;
            }
    return false;
}

/* Whether a name ends in a country, as en-GB and zh-Hans-CN do, that makes no difference. After a
 * bare zh it does: zh-TW asks for the traditional script. */
static bool has_spare_country(const char *text, size_t length) {
    return length > 3 && (text[length - 3] == '-' || text[length - 3] == '_') &&
           !nf_name_matches(text, length - 3, "zh");
}

nf_status nf_parse_language(nf_context *context, const char *text, size_t length,
                            nf_language *language) {
    REQUIRE(context, text && language);
    size_t end = 0; /* A locale's name may go on with an encoding or a modifier. */
    while (end < length && text[end] != '.' && text[end] != '@')
        end++;
    if (find_language(text, has_spare_country(text, end) ? end - 3 : end, language))
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "unknown language '%s'; the languages are en (English) and zh (Simplified "
                    "Chinese)",
                    nfi_show_name(text, length).text);
}
