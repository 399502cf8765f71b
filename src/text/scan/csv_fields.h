/* Splitting a row of CSV or TSV into its fields. */
#ifndef NINEFOLD_TEXT_SCAN_CSV_FIELDS_H
#define NINEFOLD_TEXT_SCAN_CSV_FIELDS_H

#include "text/scan/record.h"

struct fields {
    struct span rest;
    char delimiter; /* a space stands for any run of them */
    bool done;
    bool open; /* a quote was never closed */
};

struct field {
    struct span text; /* without its quotes */
    bool escaped;     /* it has doubled quotes in it */
};

/* The bars round a row of a Markdown table are no delimiters. */
struct fields nfi_fields_of(struct span row, char delimiter);

bool nfi_next_field(struct fields *fields, struct field *field);
int nfi_count_fields(struct fields fields);

/* The field's text, which lasts until the next use of reading->scratch. */
struct span nfi_field_text(nf_reader *reader, struct field field);

#endif
