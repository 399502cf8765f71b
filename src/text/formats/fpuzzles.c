/* The JSON of f-puzzles. A key that is not known to be harmless may be a rule, so it is refused
 * unless Ninefold has that rule. Rules told in words, and drawings, give a warning. */
#include "base/bits.h"
#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/formats/literal.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"

bool nfi_is_fpuzzles(const struct json_node *object) {
    const struct json_node *grid = nfi_member(object, "grid");
    return grid && grid->kind == ARRAY && grid->count && grid[1].kind == ARRAY && grid[1].count &&
           grid[2].kind == OBJECT;
}

/* ---- Cells ---------------------------------------------------------------------------------- */

/* A player's pencil marks and colours do not restrict the solution, but given pencil marks do. With
 * `flagged`, a value is a given only if the cell says so. */
static nf_status read_cell(nf_reader *reader, const struct json_node *node, int cell, bool flagged,
                           int *region) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    const struct json_node *value = nfi_member(node, "value"),
                           *marks = nfi_member(node, "givenpencilmarks");
    const struct json_node *own_region = nfi_member(node, "region"),
                           *parity = nfi_member(node, "parity");
    int number = 0;
    if (node->kind != OBJECT)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->place, "expected a cell, such as {}");
    if (nfi_is_set(value))
        TRY(nfi_read_json_number(reader, value, 1, &number));
    puzzle->state[cell] = (uint8_t)number;
    puzzle->givens[cell] =
        (uint8_t)(!flagged || nfi_is_set(nfi_member(node, "given")) ? number : 0);
    puzzle->candidates[cell] = puzzle->givens[cell] ? value_bit(number) : all_values(puzzle->size);
    if (nfi_is_set(marks)) {
        puzzle->has_candidates = true;
        TRY(nfi_read_json_candidates(reader, marks, &puzzle->candidates[cell]));
    }
    if (nfi_is_set(parity))
        nfi_warn_of_rule(reader, parity->key, parity->text);
    if (own_region && is_word(own_region->text, "null"))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, own_region->place,
                          "a cell that is in no region is not supported");
    return own_region ? nfi_read_json_number(reader, own_region, 0, region) : NF_OK;
}

static bool flags_givens(const struct json_node *grid) {
    for (int i = 0; i < grid->extent; i++)
        if (find_word(grid[i].key, "given"))
            return true;
    return false;
}

static nf_status read_grid(nf_reader *reader, const struct json_node *grid, bool flagged) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    TRY(nfi_begin_puzzle(reader, grid->count));
    int regions[NF_MAX_CELLS] = {0}, cell = 0;
    bool irregular = false;
    FOR_EACH_MEMBER (row, grid) {
        if (row->count != puzzle->size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, row->place,
                              "row %d has %d cells, expected %d", cell / puzzle->size + 1,
                              row->count, puzzle->size);
        FOR_EACH_MEMBER (node, row) {
            regions[cell] = region_of(puzzle, cell);
            TRY(read_cell(reader, node, cell, flagged, &regions[cell]));
            irregular |= regions[cell] != region_of(puzzle, cell);
            cell++;
        }
    }
    puzzle->has_state = true;
    return irregular ? nfi_label_regions(reader, regions) : NF_OK;
}

/* ---- Rules ---------------------------------------------------------------------------------- */

/* Which of windoku's windows the cells fill, or -1. */
static int window_of(const nf_puzzle *puzzle, const uint16_t *cells, size_t count) {
    int side = puzzle->box_rows, window = -1;
    uint32_t filled = 0;
    if (side != puzzle->box_columns || count != (size_t)puzzle->size)
        return -1;
    for (size_t i = 0; i < count; i++) {
        int row = cells[i] / puzzle->size, column = cells[i] % puzzle->size;
        int here = row / (side + 1) * (side - 1) + column / (side + 1);
        if (row % (side + 1) == 0 || column % (side + 1) == 0 || (i && here != window))
            return -1;
        window = here;
        filled |= 1U << ((row % (side + 1) - 1) * side + column % (side + 1) - 1);
    }
    return filled == all_values(puzzle->size) ? window : -1;
}

static nf_status read_extra_regions(nf_reader *reader, const struct json_node *list) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    uint32_t windows = 0;
    FOR_EACH_MEMBER (region, list) {
        struct clue_cells cells = {0};
        TRY(nfi_read_json_cells(reader, region, false, &cells));
        int window = window_of(puzzle, cells.cells, cells.count);
        if (window < 0)
            return nfi_refuse_rule(reader, list->key);
        windows |= 1U << window;
    }
    if (windows != all_values((puzzle->box_rows - 1) * (puzzle->box_rows - 1)))
        return nfi_refuse_rule(reader, list->key);
    reader->pending.deferred_rules |= NF_RULE_WINDOKU;
    return NF_OK;
}

/* SudokuPad keeps notes in cages, as in "title: Mine" or "rules: ...", and marks fog with them.
 * Returns whether the cage is one of those, and so draws nothing. */
static bool read_note_in_cage(nf_reader *reader, const struct json_node *cage) {
    static const char *const FOG[] = {"fow", "foglight", NULL};
    const struct json_node *value = nfi_member(cage, "value"), *cells = nfi_member(cage, "cells");
    struct span text = value ? trimmed(value->text) : span_of("");
    struct span name = take_while(&text, is_alphanumeric);
    if (is_empty(text) && word_index(name, FOG) >= 0)
        return true;
    skip_spaces(&text);
    if (!is_letter(first_of(name)) || !take_char(&text, ':'))
        return false;
    if (nfi_names_rule(name) && !is_word(name, "rules") && !nfi_means_off(text))
        nfi_warn_of_rule(reader, name, text);
    nfi_warn_of_field(reader, name, text);
    return !cells || cells->count <= 1 || nfi_is_harmless_name(name) || is_word(name, "rules");
}

/* Reads the notes among a member's cages, and returns whether it has nothing else. */
static bool read_notes(nf_reader *reader, const struct json_node *member) {
    bool only_notes = member->kind == ARRAY;
    FOR_EACH_MEMBER (cage, member)
        only_notes &= read_note_in_cage(reader, cage);
    return only_notes;
}

/* `drawn` is set to a member that draws something, if there is no rules text to refuse it for. */
static nf_status read_member(nf_reader *reader, const struct json_node *object,
                             const struct json_node *member, const struct json_node **drawn) {
    static const char *const IGNORED[] = {
        "size", "grid", "disabledlogic", "truecandidatesoptions", "highlightconflicts", NULL};
    static const char *const DRAWINGS[] = {"line", "text", "circle", "rectangle", "cage", NULL};
    struct pending_record *pending = &reader->pending;
    struct span key = member->key;
    if (!nfi_is_set(member) || word_index(key, IGNORED) >= 0)
        return NF_OK;

    /* Descriptors go first, so that a new rule can take over any key below. A drawing counts only
     * if it is the rule's own key: in f-puzzles, "cage" is a drawing and not a killer's cage. */
    const struct rule *rule = nfi_rule_named(key);
    bool drawing = word_index(key, DRAWINGS) >= 0;
    if (is_word(key, "extraregion") && read_extra_regions(reader, member) == NF_OK)
        return NF_OK;
    if (rule && rule->fpuzzles_key && (!drawing || is_word(key, rule->fpuzzles_key))) {
        if (rule->clue.name)
            return nfi_read_json_clues(reader, &rule->clue, member, false);
        nfi_require_rule(reader, rule);
        return NF_OK;
    }
    if (is_word(key, "solution")) {
        nfi_read_literal_answer(reader, member);
        return NF_OK;
    }
    if (is_word(key, "cage") && read_notes(reader, member))
        return NF_OK;
    if (drawing && nfi_is_set(nfi_member(object, "ruleset")))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, key.at,
                          "the rule drawn with '%s' is told only in words, and is not supported",
                          nfi_excerpt(reader, key).text);
    if (drawing) {
        *drawn = member;
        return NF_OK;
    }
    bool describes = is_word(key, "metadata") || is_word(key, "ruleset") ||
                     nfi_is_harmless_name(key) ||
                     nfi_is_rules_text_member(&pending->puzzle, member);
    if (!describes && (!is_scalar(member) || is_word(member->text, "true") || nfi_names_rule(key)))
        return nfi_refuse_rule(reader, key);
    nfi_warn_of_member(reader, member);
    nfi_keep_member(reader, member);
    return NF_OK;
}

nf_status nfi_read_fpuzzles(nf_reader *reader, const struct json_node *object) {
    const struct json_node *grid = nfi_member(object, "grid"), *size = nfi_member(object, "size");

    reader->pending.place = object->place;
    if (nfi_is_set(size) && nfi_number_in(nfi_node_code(reader, size)) != grid->count)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, size->place,
                          "the size is %s, but the grid has %d rows",
                          nfi_excerpt(reader, size->text).text, grid->count);
    /* Other programs write cells as objects too, but with no "size" and no "given". All of their
     * values are givens. */
    TRY(read_grid(reader, grid, size || flags_givens(grid)));
    const struct json_node *drawn = NULL;
    FOR_EACH_MEMBER (member, object)
        TRY(read_member(reader, object, member, &drawn));
    if (drawn) /* This comes last, since any words make the better warning. */
        nfi_warn_of_rule(reader, drawn->key, drawn->text);
    return NF_OK;
}
