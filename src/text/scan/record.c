#include "text/scan/record.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

bool nfi_skip_to(nf_reader *reader, const char *next) {
    assert(next >= reader->input.unread.at && next <= reader->input.unread.end);
    size_t passed = (size_t)(next - reader->input.unread.at),
           *valueless_bytes = &reader->detected.nesting.valueless_bytes;
    *valueless_bytes -= passed < *valueless_bytes ? passed : *valueless_bytes;
    reader->taken = next;
    return true;
}

void nfi_require_rule(nf_reader *reader, const struct rule *rule) {
    if (rule->bit == NF_RULE_CLUES)
        reader->pending.required_clues |= UINT64_C(1) << nfi_rule_index(rule);
    else
        reader->pending.deferred_rules |= rule->bit;
}

static nf_status check_required_clues(nf_reader *reader) {
    for (uint64_t rest = reader->pending.required_clues; rest; rest &= rest - 1) {
        const struct rule *rule = nfi_rules[__builtin_ctzll(rest)];
        if (!nfi_has_rule(&reader->pending.puzzle, rule))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                              "the rule '%s' is named, but the puzzle has no %s= to give its cells",
                              rule->name, rule->clue.field);
    }
    return NF_OK;
}

/* The last steps for every puzzle, whatever its format. */
static nf_status complete(nf_reader *reader) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    TRY(check_required_clues(reader));
    uint32_t rules = reader->settings.rules | reader->pending.deferred_rules;
    if (rules)
        TRY(nf_puzzle_set_rules(&reader->pending.errors, puzzle, puzzle->rules | rules));
    if (puzzle->has_state && memcmp(puzzle->state, puzzle->givens, (size_t)puzzle->cell_count) == 0)
        puzzle->has_state = false;
    if (puzzle->has_candidates) /* a filled cell may have been written with none */
        return nf_puzzle_set_candidates(&reader->pending.errors, puzzle, puzzle->candidates,
                                        (size_t)puzzle->cell_count);
    return NF_OK;
}

bool nfi_end_record(nf_reader *reader, nf_status status, const char *next) {
    status = status == NF_OK ? complete(reader) : status;
    reader->pending.made = reader->detected.has_records = true;
    reader->pending.status = status == NF_ERROR_ARGUMENT ? NF_ERROR_SYNTAX : status;
    reader->detected.title[0] = '\0';
    if (status == NF_OK && reader->detected.stage == DETECTING)
        reader->detected.size = reader->pending.puzzle.size;
    return nfi_skip_to(reader, next);
}

nf_status nfi_refuse(nf_reader *reader, nf_status status, const char *place, const char *format,
                     ...) {
    assert(status != NF_OK);
    char message[MAX_MESSAGE * 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (place)
        reader->pending.place = place;
    nfi_fail(&reader->pending.errors, status, "%s", message);
    return status;
}

bool nfi_fail_input(nf_reader *reader, nf_status status) {
    reader->pending.status = status;
    return reader->fatal = true;
}

nf_status nfi_refuse_length(nf_reader *reader) {
    return nfi_refuse(reader, NF_ERROR_LIMIT, NULL, "the record is over the limit of %d MiB",
                      NF_MAX_RECORD_BYTES >> 20);
}

nf_status nfi_refuse_depth(nf_reader *reader, const char *place) {
    return nfi_refuse(reader, NF_ERROR_LIMIT, place, "nesting is over the limit of %d levels",
                      NF_MAX_NESTING);
}

struct text_excerpt nfi_excerpt(const nf_reader *reader, struct span text) {
    struct text_excerpt excerpt;
    char *out = excerpt.text;
    text = nfi_original(reader, text);
    for (size_t shown = 0; shown < sizeof excerpt.text / 4 - 1 && text.at < text.end; shown++) {
        uint32_t character = 0;
        size_t length = nfi_decode_utf8(text.at, span_length(text), &character);
        bool control = character < ' ' || (character >= 0x7f && character < 0xa0);
        out = nfi_encode_utf8(character == '\t' ? ' ' : control ? '?' : character, out);
        text.at += length ? length : 1;
    }
    memcpy(out, text.at < text.end ? "..." : "\0\0\0", 4);
    return excerpt;
}

nf_status nfi_begin_puzzle(nf_reader *reader, int size) {
    return nf_puzzle_reset(&reader->pending.errors, &reader->pending.puzzle, size,
                           reader->settings.box_rows, reader->settings.box_columns);
}

nf_status nfi_set_boxes(nf_reader *reader, int rows, int columns) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    if ((int64_t)rows * columns != puzzle->size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "boxes of %dx%d do not fit a %dx%d grid: a box must have %d cells", rows,
                          columns, puzzle->size, puzzle->size, puzzle->size);
    if (!reader->settings.box_rows) {
        puzzle->box_rows = rows;
        puzzle->box_columns = columns;
    }
    return nfi_rules_fit(&reader->pending.errors, puzzle, puzzle->rules);
}

static bool has_field(const struct pending_record *pending, const char *name) {
    const char *at = pending->fields.text;
    for (size_t i = 0; i < pending->field_count; i++) {
        if (strcmp(at, name) == 0)
            return true;
        at += strlen(at) + 1;
        at += strlen(at) + 1;
    }
    return false;
}

void nfi_keep_field(nf_reader *reader, struct span name, struct span value) {
    enum { MAX_FIELDS = 1024 };
    struct pending_record *pending = &reader->pending;
    if (!reader->settings.keep_fields || pending->field_count == MAX_FIELDS)
        return;
    size_t start = pending->fields.length;
    nfi_put_utf8(&reader->strays, &pending->fields, nfi_original(reader, name));
    if (!pending->fields.failed && pending->field_count &&
        has_field(pending, pending->fields.text + start))
        nfi_printf(&pending->fields, "%zu", pending->field_count + 1);
    nfi_put_char(&pending->fields, '\0');
    nfi_put_utf8(&reader->strays, &pending->fields, nfi_original(reader, value));
    nfi_put_char(&pending->fields, '\0');
    pending->field_count++;
}

void nfi_note_title(nf_reader *reader, struct span text) {
    text = nfi_original(reader, text);
    if (!reader->settings.keep_fields || span_length(text) >= sizeof reader->detected.title)
        return;
    memcpy(reader->detected.title, text.at, span_length(text));
    reader->detected.title[span_length(text)] = '\0';
}

void nfi_keep_title(nf_reader *reader) {
    if (reader->detected.title[0])
        nfi_keep_field(reader, span_of("title"), span_of(reader->detected.title));
}

void nfi_note_answer(nf_reader *reader, nf_status status, const char *puzzle_place) {
    struct pending_record *pending = &reader->pending;
    pending->has_answer = status == NF_OK;
    if (status != NF_OK)
        memcpy(pending->answer_error, pending->errors.message, sizeof pending->answer_error);
    pending->place = puzzle_place;
}
