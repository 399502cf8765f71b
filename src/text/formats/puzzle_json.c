/* The JSON that nf_puzzle_json() writes. Its boards are flat arrays of values, whatever the
 * symbols, and its cells are indexes from 0. */
#include "base/bits.h"
#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/formats/literal.h"

bool nfi_is_puzzle_json(const struct json_node *object) {
    static const char *const FIRST_KEYS[] = {"size", "box", "rules", "symbols", "givens"};
    for (size_t i = 0; i < LENGTH(FIRST_KEYS); i++)
        if (!nfi_member(object, FIRST_KEYS[i]))
            return false;
    const struct json_node *givens = nfi_member(object, "givens"),
                           *symbols = nfi_member(object, "symbols");
    FOR_EACH_MEMBER (value, givens)
        if (value->kind != WORD || !is_digit(first_of(value->text)))
            return false;
    return givens->kind == ARRAY && nfi_size_of((size_t)givens->count) && symbols->kind == STRING &&
           !is_empty(symbols->text);
}

static nf_status check_length(nf_reader *reader, const struct json_node *array) {
    int cells = reader->pending.puzzle.cell_count;
    if (array->count != cells)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, array->place, "%d cells, expected %d",
                          array->count, cells);
    return NF_OK;
}

static nf_status read_values(nf_reader *reader, const struct json_node *array, uint8_t *cells) {
    TRY(check_length(reader, array));
    FOR_EACH_MEMBER (node, array) {
        int value = 0;
        TRY(nfi_read_json_number(reader, node, 0, &value));
        *cells++ = (uint8_t)value;
    }
    return NF_OK;
}

static nf_status read_candidates(nf_reader *reader, const struct json_node *array) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    uint32_t *mask = puzzle->candidates;
    TRY(check_length(reader, array));
    FOR_EACH_MEMBER (values, array)
        TRY(nfi_read_json_candidates(reader, values, mask++));
    puzzle->has_candidates = true;
    return NF_OK;
}

static nf_status read_regions(nf_reader *reader, const struct json_node *array) {
    int labels[NF_MAX_CELLS] = {0}, *label = labels;
    FOR_EACH_MEMBER (node, array)
        if (!is_number(node->text, label++))
            return nfi_read_other_member(reader, array);
    return nfi_label_loose_regions(reader, labels, NF_NO_REGION);
}

static nf_status read_member(nf_reader *reader, const struct json_node *member) {
    struct pending_record *pending = &reader->pending;
    const nf_clue_kind *kind = nfi_clue_kind_named(member->key);
    if (is_word(member->key, "size") || is_word(member->key, "givens"))
        return NF_OK;
    if (is_word(member->key, "symbols")) {
        struct span symbols =
            *reader->settings.symbols ? span_of(reader->settings.symbols) : member->text;
        return nf_puzzle_set_symbols(&pending->errors, &pending->puzzle, symbols.at,
                                     span_length(symbols));
    }
    if (is_word(member->key, "warning") && member->kind == STRING) {
        struct span warning = member->text;
        return nf_puzzle_set_warning(&pending->errors, &pending->puzzle, warning.at,
                                     span_length(warning));
    }
    bool list = member->kind == ARRAY && member->count;
    if (list && is_word(member->key, "state")) {
        pending->puzzle.has_state = true;
        return read_values(reader, member, pending->puzzle.state);
    }
    if (list && is_word(member->key, "candidates"))
        return read_candidates(reader, member);
    if (list && is_word(member->key, "regions") && member->count == pending->puzzle.cell_count)
        return read_regions(reader, member);
    if (list && kind)
        return nfi_read_json_clues(reader, kind, member, true);
    return nfi_read_other_member(reader, member);
}

nf_status nfi_read_puzzle_json(nf_reader *reader, const struct json_node *object,
                               const struct json_node *answer) {
    const struct json_node *givens = nfi_member(object, "givens");
    reader->pending.place = object->place;
    TRY(nfi_begin_puzzle(reader, nfi_size_of((size_t)givens->count)));
    TRY(read_values(reader, givens, reader->pending.puzzle.givens));
    FOR_EACH_MEMBER (member, object) {
        TRY(read_member(reader, member));
        if (member == answer)
            reader->pending.answer_field = reader->pending.field_count;
    }
    if (answer)
        nfi_read_literal_answer(reader, answer);
    return NF_OK;
}
