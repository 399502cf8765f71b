/* The members of a JSON record other than its puzzle: each is a rule to apply or a field to
 * keep. */
#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/formats/literal.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"

void nfi_keep_member(nf_reader *reader, const struct json_node *member) {
    if (!reader->settings.keep_fields)
        return;
    bool null = member->kind == WORD && is_word(member->text, "null");
    nfi_keep_field(reader, is_empty(member->key) ? span_of("comment") : member->key,
                   null ? span_of("") : member->text);
}

static nf_status read_regions(nf_reader *reader, const struct json_node *node) {
    struct raw_board board;
    int labels[NF_MAX_CELLS] = {0};
    TRY(nfi_gather_square(reader, node, &board));
    if (board.count != reader->pending.puzzle.cell_count)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->place,
                          "the regions have %d cells, expected %d", board.count,
                          reader->pending.puzzle.cell_count);
    for (int cell = 0; cell < board.count; cell++)
        labels[cell] = board.codes[cell];
    return nfi_label_loose_regions(reader, labels, EMPTY_CELL);
}

static nf_status read_rule(nf_reader *reader, const struct json_node *member, bool *used) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    if (is_scalar(member))
        return nfi_read_named_rule(reader, member->key, member->text, used);
    *used = member->count > 0 && !is_word(member->key, "candidates");
    if (!*used)
        return NF_OK;
    const nf_clue_kind *kind = nfi_clue_kind_named(member->key);
    if (kind)
        return nfi_read_json_clues(reader, kind, member, false);
    if (nfi_is_mixed_clue_list(member))
        return nfi_read_mixed_clue_list(reader, member);
    if (is_word(member->key, "regions"))
        return read_regions(reader, member);
    if (is_word(member->key, "state")) {
        const char *place = reader->pending.place;
        *used = puzzle->has_state = nfi_read_literal_cells(reader, member, puzzle->state) == NF_OK;
        reader->pending.place = place;
        return NF_OK;
    }
    int rows, columns;
    if (is_word(member->key, "box") && member->extent == 3 && is_number(member[1].text, &rows) &&
        is_number(member[2].text, &columns))
        return nfi_set_boxes(reader, rows, columns);
    if (nfi_is_rules_text_member(puzzle, member)) {
        nfi_warn_of_member(reader, member);
        *used = false;
        return NF_OK;
    }
    FOR_EACH_MEMBER (item, member) {
        if (!is_scalar(item) || member->kind == OBJECT)
            return nfi_refuse_rule(reader, member->key);
        TRY(nfi_read_named_rule(reader, member->key, item->text, &(bool){false}));
    }
    return NF_OK;
}

nf_status nfi_read_other_member(nf_reader *reader, const struct json_node *member) {
    bool used = false, is_rule = nfi_is_rule_member(member);
    nf_status status =
        is_rule ? read_rule(reader, member, &used)
                : nfi_check_for_clues_as_text(reader, member->key,
                                              member->kind == STRING ? member->text : span_of(""));
    if (status != NF_OK)
        place_in_input(reader, member);
    if (!is_rule)
        nfi_warn_of_member(reader, member);
    if (!used)
        nfi_keep_member(reader, member);
    return status;
}

nf_status nfi_read_other_members(nf_reader *reader, const struct json_node *node,
                                 const struct json_node *puzzle, const struct json_node *answer,
                                 nf_status status) {
    FOR_EACH_MEMBER (member, node) {
        if (member != puzzle && status == NF_OK && (member != answer || nfi_is_rule_member(member)))
            status = nfi_read_other_member(reader, member);
        else if (member != puzzle)
            nfi_keep_member(reader, member);
        if (member == answer)
            reader->pending.answer_field = reader->pending.field_count;
    }
    return status;
}
