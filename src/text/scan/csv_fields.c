#include "text/scan/csv_fields.h"

#include "text/scan/formulas.h"

struct csv_fields nfi_fields_of(struct span row, char delimiter) {
    if (delimiter == '|' || delimiter == ' ')
        row = trimmed(row);
    if (delimiter == '|' && take_char(&row, '|') && last_of(row) == '|')
        row.end--;
    return (struct csv_fields){
        .rest = row, .delimiter = delimiter, .starts_quoted = first_of(row) == '"'};
}

/* Takes the rest of a quoted field and its closing quote. Returns false if there is none. */
static bool take_quoted(struct span *text, struct csv_field *field) {
    field->text.at = text->at;
    for (const char *quote; (quote = find_char(*text, '"'));) {
        text->at = quote + 1;
        field->text.end = quote;
        if (!take_char(text, '"'))
            return true;
        field->escaped = true;
    }
    field->text.end = text->at = text->end;
    return false;
}

bool nfi_next_field(struct csv_fields *fields, struct csv_field *field) {
    if (fields->done)
        return false;
    struct span *rest = &fields->rest, ahead = *rest;
    take_any(&ahead, " ");
    *field = (struct csv_field){.text = fields->delimiter == ' ' ? ahead : *rest};
    *rest = ahead;
    field->quoted = take_char(rest, '"');
    if (field->quoted)
        fields->open = !take_quoted(rest, field);
    const char *delimiter = find_char(*rest, fields->delimiter);
    struct span after = {rest->at, delimiter ? delimiter : rest->end};
    if (!field->quoted || !is_empty(trimmed(after)))
        field->text.end = after.end;
    fields->done = !delimiter;
    rest->at = delimiter ? delimiter + 1 : rest->end;
    return true;
}

int nfi_count_fields(struct csv_fields fields) {
    int count = 0;
    for (struct csv_field field; nfi_next_field(&fields, &field);)
        count++;
    return count;
}

struct span nfi_field_text(nf_reader *reader, struct csv_field field) {
    if (!field.escaped)
        return field.text;
    nf_buffer_clear(&reader->scratch);
    char *text = nfi_extend(&reader->scratch, span_length(field.text)), *out = text;
    reader->out_of_memory |= !text;
    for (struct span rest = field.text; text && !is_empty(rest);)
        if ((*out++ = *rest.at++) == '"')
            take_char(&rest, '"');
    return text ? (struct span){text, out} : field.text;
}

struct span nfi_kept_text(nf_reader *reader, const struct csv_fields *row, struct csv_field field) {
    struct span text = nfi_field_text(reader, field);
    return row->starts_quoted && field.quoted ? without_apostrophe(text) : text;
}
