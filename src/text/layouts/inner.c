/* A field or a string may hold a puzzle in any layout, so a reader of its own is run over it. */
#include "text/layouts/layouts.h"
#include "text/reader.h"

enum { MAX_INWARDNESS = 3 }; /* a link in a string, and a string in its JSON */

static bool is_simple(struct span text) {
    for (; text.at < text.end; text.at++)
        if (((int8_t)*text.at < ' ' && *text.at != '\t') || *text.at == '[' || *text.at == '{')
            return false;
    return true;
}

/* Lends the only record of the text, or says in `why` that there is not just one. */
static nf_status read_within(struct reading *reading, struct span text, const char *symbols,
                             nf_context *why, const nf_record **record) {
    if (reading->inwardness == MAX_INWARDNESS)
        return nfi_fail(why, NF_ERROR_LIMIT, "text within text goes too deep");
    if (!reading->inner)
        reading->inner = nf_reader_new();
    reading->out_of_memory |= !reading->inner;
    if (!reading->inner)
        return NF_ERROR_MEMORY;
    struct reading *inner = &reading->inner->reading;
    inner->inwardness = reading->inwardness + 1;
    inner->settings.name_flags = reading->settings.name_flags;
    inner->settings.box_rows = reading->settings.box_rows;
    inner->settings.box_columns = reading->settings.box_columns;
    memcpy(inner->settings.symbols, symbols, sizeof inner->settings.symbols);
    TRY(nf_reader_open_text(why, reading->inner, text.at, span_length(text)));
    nf_status status = nf_read(why, reading->inner, record);
    reading->out_of_memory |= status == NF_ERROR_MEMORY;
    return status;
}

enum likeness nfi_inner_likeness(struct reading *reading, struct span text) {
    if (span_length(text) < (size_t)NF_MIN_SIZE * NF_MIN_SIZE && !find_char(text, '+'))
        return UNLIKE;
    if (is_simple(text))
        return nfi_sight(reading, text).likeness;
    const nf_record *record = NULL;
    if (read_within(reading, text, reading->settings.symbols, NULL, &record) != NF_OK || !record)
        return UNLIKE;
    return record->status == NF_OK ? CERTAIN : BROKEN;
}

static nf_status read_puzzle_within(struct reading *reading, struct span text) {
    struct draft *draft = &reading->draft;
    const nf_record *record = NULL;
    TRY(read_within(reading, text, reading->settings.symbols, &draft->why, &record));
    if (!record || record->status != NF_OK)
        return record ? nfi_refuse(reading, record->status, NULL, "%s", record->error)
                      : NF_ERROR_SYNTAX;
    nf_puzzle_copy(&draft->puzzle, record->puzzle);
    if (record->answer)
        memcpy(draft->answer, record->answer, (size_t)draft->puzzle.cell_count);
    draft->has_answer = record->answer;
    nf_status status;
    while ((status = nf_read(NULL, reading->inner, &record)) == NF_OK)
        if (record->status == NF_OK || reading->inner->reading.course.stage != IN_LIST)
            return nfi_refuse(reading, NF_ERROR_AMBIGUOUS, NULL,
                              "this field holds more than one puzzle; choose another with %s",
                              setting_name(reading, "--column", "the column setting"));
    reading->out_of_memory |= status == NF_ERROR_MEMORY;
    return NF_OK;
}

nf_status nfi_read_inner(struct reading *reading, struct span text) {
    if (is_simple(text))
        return nfi_read_line(reading, text, nfi_sight(reading, text));
    return read_puzzle_within(reading, text);
}

static nf_status read_answer(struct reading *reading, struct span text) {
    struct draft *draft = &reading->draft;
    if (is_simple(text) && !find_char(text, ' ') && !find_char(text, ',') && !find_char(text, '+'))
        return nfi_read_cells_text(reading, text, draft->answer);
    const nf_record *record = NULL;
    nf_status status = read_within(reading, text, draft->puzzle.symbols, NULL, &record);
    if (status != NF_OK || !record)
        return nfi_refuse(reading, NF_ERROR_SYNTAX, NULL, "expected a board, found '%s'",
                          nfi_excerpt(reading, text).text);
    if (record->status != NF_OK)
        return nfi_refuse(reading, record->status, NULL, "%s", record->error);
    if (record->puzzle->size != draft->puzzle.size)
        return nfi_refuse(reading, NF_ERROR_SYNTAX, NULL, "%d cells, expected %d",
                          record->puzzle->cell_count, draft->puzzle.cell_count);
    memcpy(draft->answer, record->puzzle->givens, (size_t)draft->puzzle.cell_count);
    return NF_OK;
}

void nfi_read_inner_answer(struct reading *reading, struct span text) {
    const char *place = reading->draft.place;
    text = trimmed(text);
    reading->draft.answer_error[0] = '\0';
    if (!is_empty(text))
        nfi_note_answer(reading, read_answer(reading, text), place);
}
