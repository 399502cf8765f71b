/* Reads the key=value fields of Ninefold's own line form. Tables and JSON have the same fields as
 * columns and keys. */
#ifndef NINEFOLD_TEXT_FORMATS_LINE_FORM_H
#define NINEFOLD_TEXT_FORMATS_LINE_FORM_H

#include "text/scan/record.h"

/* Where the first key starts, known or not; NULL if none comes before a comment. */
const char *nfi_find_key(struct span text);

/* Whether a name is box, rules, regions, state or candidates. */
bool nfi_is_plain_key(struct span name);

/* Applies a field to the record's puzzle. */
nf_status nfi_read_key(nf_reader *reader, struct span name, struct span value);

/* Takes the key=value that `text` starts with, and applies it. */
nf_status nfi_take_key(nf_reader *reader, struct span *text);

/* Applies every key=value in the text. */
nf_status nfi_read_keys(nf_reader *reader, struct span text);

/* Whether the text starts with one of the line form's own keys. */
bool nfi_starts_with_key(struct span text);

/* Sets jigsaw regions from a label for each cell. Cells with equal labels share a region. */
nf_status nfi_label_regions(nf_reader *reader, const int *labels);

/* The label of a cell that is in no region. */
enum { NO_LABEL = INT32_MIN };

/* The same, but the label `none` means no region, unless it makes a whole region like the rest. */
nf_status nfi_label_loose_regions(nf_reader *reader, int *labels, int none);

#endif
