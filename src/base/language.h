/* Translating the library's English. Each language but English has a catalogue in translations/,
 * and tools/translations.py keeps those in step with the source. */
#ifndef NINEFOLD_BASE_LANGUAGE_H
#define NINEFOLD_BASE_LANGUAGE_H

#include "ninefold.h"

/* Marks a text for the catalogues, where it is written in one place and translated in another. */
#define TRANSLATABLE(english) english

/* Whether a space stands between two sentences. */
bool nfi_language_has_spaces(nf_language language);

#endif
