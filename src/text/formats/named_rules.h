/* What the name of a column or a key says about its contents. */
#ifndef NINEFOLD_TEXT_FORMATS_NAMED_RULES_H
#define NINEFOLD_TEXT_FORMATS_NAMED_RULES_H

#include "text/scan/record.h"

/* A name in lower-case letters alone, so that "Anti-Knight" and "anti_knight" are one. */
struct name {
    char letters[48];
};

/* Writes the letters of `name` into `out`, and returns them. */
struct span nfi_letters_of(struct span name, struct name *out);

/* Whether the name is a rule's, or one of the line form's keys. */
bool nfi_names_rule(struct span name);

/* Whether a value says that a rule is off: "", "false", "none". */
bool nfi_says_no(struct span value);

/* Applies a column or key that nfi_names_rule(), or refuses it. *used is false if the value shows
 * that the name meant something else, as state=solved does. */
nf_status nfi_read_named_rule(nf_reader *reader, struct span name, struct span value, bool *used);

nf_status nfi_refuse_rule(nf_reader *reader, struct span name);

#endif
