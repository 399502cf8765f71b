/* A field or a string may hold a puzzle in any layout, so a reader of its own is run over it. */
#include "text/detect/detect.h"

enum { MAX_INWARDNESS = 3 }; /* a link in a string, and a string in its JSON */

static bool is_simple(struct span text) {
    for (; text.at < text.end; text.at++)
        if (((int8_t)*text.at < ' ' && *text.at != '\t') || *text.at == '[' || *text.at == '{')
            return false;
    return true;
}

/* Lends the only record of the text, or says in `why` that there is not just one. */
static nf_status read_within(nf_reader *reader, struct span text, const char *symbols,
                             nf_context *why, const nf_record **record) {
    if (reader->inwardness == MAX_INWARDNESS)
        return nfi_fail(why, NF_ERROR_LIMIT, "text within text goes too deep");
    if (!reader->inner)
        reader->inner = nf_reader_new();
    reader->out_of_memory |= !reader->inner;
    if (!reader->inner)
        return NF_ERROR_MEMORY;
    nf_reader *inner = reader->inner;
    inner->inwardness = reader->inwardness + 1;
    inner->settings.name_flags = reader->settings.name_flags;
    inner->settings.box_rows = reader->settings.box_rows;
    inner->settings.box_columns = reader->settings.box_columns;
    memcpy(inner->settings.symbols, symbols, sizeof inner->settings.symbols);
    TRY(nf_reader_open_text(why, reader->inner, text.at, span_length(text)));
    nf_status status = nf_read(why, reader->inner, record);
    reader->out_of_memory |= status == NF_ERROR_MEMORY;
    return status;
}

enum likeness nfi_inner_likeness(nf_reader *reader, struct span text) {
    if (span_length(text) < FEWEST_CELLS && !find_char(text, '+'))
        return UNLIKE;
    if (is_simple(text))
        return nfi_sight(reader, text).likeness;
    const nf_record *record = NULL;
    if (read_within(reader, text, reader->settings.symbols, NULL, &record) != NF_OK || !record)
        return UNLIKE;
    return record->status == NF_OK ? CERTAIN : BROKEN;
}

static nf_status read_puzzle_within(nf_reader *reader, struct span text) {
    struct draft *draft = &reader->draft;
    const nf_record *record = NULL;
    TRY(read_within(reader, text, reader->settings.symbols, &draft->why, &record));
    if (!record || record->status != NF_OK)
        return record ? nfi_refuse(reader, record->status, NULL, "%s", record->error)
                      : NF_ERROR_SYNTAX;
    nf_puzzle_copy(&draft->puzzle, record->puzzle);
    if (record->answer)
        memcpy(draft->answer, record->answer, (size_t)draft->puzzle.cell_count);
    draft->has_answer = record->answer;
    nf_status status;
    while ((status = nf_read(NULL, reader->inner, &record)) == NF_OK)
        if (record->status == NF_OK || reader->inner->course.stage != IN_LIST)
            return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, NULL,
                              "this field holds more than one puzzle; choose another with %s",
                              setting_name(reader, "--column", "the column setting"));
    reader->out_of_memory |= status == NF_ERROR_MEMORY;
    return NF_OK;
}

nf_status nfi_read_inner(nf_reader *reader, struct span text) {
    if (is_simple(text))
        return nfi_read_line(reader, text, nfi_sight(reader, text));
    return read_puzzle_within(reader, text);
}

static nf_status read_answer(nf_reader *reader, struct span text) {
    struct draft *draft = &reader->draft;
    if (is_simple(text) && !find_char(text, ' ') && !find_char(text, ',') && !find_char(text, '+'))
        return nfi_read_cells_text(reader, text, draft->answer);
    const nf_record *record = NULL;
    nf_status status = read_within(reader, text, draft->puzzle.symbols, NULL, &record);
    if (status != NF_OK || !record)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "expected a board, found '%s'",
                          nfi_excerpt(reader, text).text);
    if (record->status != NF_OK)
        return nfi_refuse(reader, record->status, NULL, "%s", record->error);
    if (record->puzzle->size != draft->puzzle.size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "%d cells, expected %d",
                          record->puzzle->cell_count, draft->puzzle.cell_count);
    memcpy(draft->answer, record->puzzle->givens, (size_t)draft->puzzle.cell_count);
    return NF_OK;
}

void nfi_read_inner_answer(nf_reader *reader, struct span text) {
    const char *place = reader->draft.place;
    text = trimmed(text);
    reader->draft.answer_error[0] = '\0';
    if (!is_empty(text))
        nfi_note_answer(reader, read_answer(reader, text), place);
}
