/* Reads a puzzle that is embedded in a field or a string. It may be in any format, so unless it is
 * one plain line, a second reader is run over it. */
#include "text/detect/detect.h"

enum { MAX_EMBEDDING_DEPTH = 3 }; /* enough for a string in the JSON of a link in a string */

/* The loop has no early exit, so that the compiler can use vector instructions. */
static bool is_plain_line(struct span text) {
    uint8_t special = 0;
    for (const char *at = text.at; at < text.end; at++)
        special |= (uint8_t)(((int8_t)*at < ' ' && *at != '\t') || *at == '[' || *at == '{');
    return !special;
}

/* Starts the second reader on the text, and lends its first record. */
static nf_status read_first_record(nf_reader *reader, struct span text, const char *symbols,
                                   nf_context *errors, const nf_record **record) {
    if (reader->embedding_depth == MAX_EMBEDDING_DEPTH)
        return nfi_fail(errors, NF_ERROR_LIMIT, "text within text goes too deep");
    if (!reader->embedded)
        reader->embedded = nf_reader_new();
    reader->out_of_memory |= !reader->embedded;
    if (!reader->embedded)
        return NF_ERROR_MEMORY;
    nf_reader *embedded = reader->embedded;
    embedded->embedding_depth = reader->embedding_depth + 1;
    embedded->in_link = reader->in_link;
    embedded->settings.name_flags = reader->settings.name_flags;
    embedded->settings.box_rows = reader->settings.box_rows;
    embedded->settings.box_columns = reader->settings.box_columns;
    memcpy(embedded->settings.symbols, symbols, sizeof embedded->settings.symbols);
    TRY(nf_reader_open_text(errors, reader->embedded, text.at, span_length(text)));
    nf_status status = nf_read(errors, reader->embedded, record);
    reader->out_of_memory |= status == NF_ERROR_MEMORY;
    return status;
}

enum confidence nfi_embedded_confidence(nf_reader *reader, struct span text) {
    if (span_length(text) < FEWEST_CELLS && !find_char(text, '+'))
        return NOT_A_PUZZLE;
    if (is_plain_line(text))
        return nfi_find_in_line(reader, text).confidence;
    const nf_record *record = NULL;
    if (read_first_record(reader, text, reader->settings.symbols, NULL, &record) != NF_OK ||
        !record)
        return NOT_A_PUZZLE;
    return record->status == NF_OK ? CERTAIN : BROKEN;
}

static nf_status read_with_second_reader(nf_reader *reader, struct span text) {
    struct pending_record *pending = &reader->pending;
    const nf_record *record = NULL;
    TRY(read_first_record(reader, text, reader->settings.symbols, &pending->errors, &record));
    if (!record || record->status != NF_OK)
        return record ? nfi_refuse(reader, record->status, NULL, "%s", record->error)
                      : NF_ERROR_SYNTAX;
    nf_puzzle_copy(&pending->puzzle, record->puzzle);
    if (record->answer)
        memcpy(pending->answer, record->answer, (size_t)pending->puzzle.cell_count);
    pending->has_answer = record->answer;
    nf_status status;
    while ((status = nf_read(NULL, reader->embedded, &record)) == NF_OK)
        if (record->status == NF_OK || reader->embedded->detected.stage != IN_LIST)
            return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, NULL,
                              "this field holds more than one puzzle; choose another with %s",
                              setting_name(reader, "--column", "the column setting"));
    reader->out_of_memory |= status == NF_ERROR_MEMORY;
    return NF_OK;
}

nf_status nfi_read_embedded(nf_reader *reader, struct span text) {
    if (is_plain_line(text))
        return nfi_read_line(reader, text, nfi_find_in_line(reader, text));
    return read_with_second_reader(reader, text);
}

/* What is no grid in a reply may still be one in another format, such as a link. Those readers also
 * say best what is wrong with it. */
static nf_status read_answer(nf_reader *reader, struct span text) {
    struct pending_record *pending = &reader->pending;
    bool is_bare = span_length(text) == (size_t)pending->puzzle.cell_count;
    if ((is_bare && nfi_read_cells_text(reader, text, pending->answer) == NF_OK) ||
        nfi_find_answer(reader, text, pending->answer))
        return NF_OK;
    if (is_plain_line(text) && !find_char(text, ' ') && !find_char(text, ',') &&
        !find_char(text, '+'))
        return nfi_read_cells_text(reader, text, pending->answer);
    const nf_record *record = NULL;
    nf_status status = read_first_record(reader, text, pending->puzzle.symbols, NULL, &record);
    if (status != NF_OK || !record)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "expected a board, found '%s'",
                          nfi_excerpt(reader, text).text);
    if (record->status != NF_OK)
        return nfi_refuse(reader, record->status, NULL, "%s", record->error);
    if (record->puzzle->size != pending->puzzle.size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "%d cells, expected %d",
                          record->puzzle->cell_count, pending->puzzle.cell_count);
    const uint8_t *state = nf_puzzle_state(record->puzzle);
    memcpy(pending->answer, state ? state : record->puzzle->givens,
           (size_t)pending->puzzle.cell_count);
    return NF_OK;
}

void nfi_read_embedded_answer(nf_reader *reader, struct span text) {
    const char *place = reader->pending.place;
    text = trimmed(text);
    reader->pending.answer_error[0] = '\0';
    reader->pending.answer_is_empty = is_empty(text);
    if (!is_empty(text))
        nfi_note_answer(reader, read_answer(reader, text), place);
}
