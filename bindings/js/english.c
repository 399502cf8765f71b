/* This stands in for src/base/language.c in the small modules, which have no room for a catalogue.
 */
#include "base/context.h"
#include "base/language.h"

const char *nf_language_name(nf_language language) {
    return language == NF_LANGUAGE_ENGLISH ? "en" : NULL;
}

const char *nf_translate(nf_language language, const char *english) {
    (void)language;
    return english;
}

bool nfi_language_has_spaces(nf_language language) {
    (void)language;
    return true;
}

nf_status nf_parse_language(nf_context *context, const char *text, size_t length,
                            nf_language *language) {
    *language = NF_LANGUAGE_ENGLISH;
    if (nf_name_matches(text, length, "en"))
        return NF_OK;
    return nfi_fail(context, NF_ERROR_UNSUPPORTED, "the small engine has only the language en");
}
