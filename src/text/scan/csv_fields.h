/* Splitting a row of CSV or TSV into its fields. */
#ifndef NINEFOLD_TEXT_SCAN_CSV_FIELDS_H
#define NINEFOLD_TEXT_SCAN_CSV_FIELDS_H

#include "text/scan/record.h"

struct csv_fields {
    struct span rest;
    char delimiter; /* a space stands for any run of them */
    bool done;
    bool starts_quoted; /* the first field is in quotes */
    bool open;          /* a quote was never closed */
};

struct csv_field {
    struct span text; /* without its quotes */
    bool quoted;
    bool escaped; /* it has doubled quotes in it */
};

/* Starts on a row. The bars at both ends of a Markdown table's row are not delimiters. */
struct csv_fields nfi_fields_of(struct span row, char delimiter);

bool nfi_next_field(struct csv_fields *fields, struct csv_field *field);
int nfi_count_fields(struct csv_fields fields);

/* The field's text with doubled quotes undone. It lasts until the next use of reader->scratch. */
struct span nfi_field_text(nf_reader *reader, struct csv_field field);

/* The same for text that is kept. Ninefold marks a row in which it has put an apostrophe before a
 * formula by quoting that field and the first. In any other, an apostrophe is part of the text. */
struct span nfi_kept_text(nf_reader *reader, const struct csv_fields *row, struct csv_field field);

#endif
