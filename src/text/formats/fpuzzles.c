/* The JSON of f-puzzles. A key that is not known to be harmless may be a rule, so it is refused
 * unless Ninefold has that rule. Rules told in words, and drawings, give a warning. */
#include "text/formats/fpuzzles.h"

#include <stdio.h>

#include "base/bits.h"
#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/literal.h"
#include "text/formats/named_rules.h"
#include "text/formats/regions.h"
#include "text/formats/unread_rules.h"

bool nfi_is_fpuzzles(const struct json_node *object) {
    const struct json_node *grid = nfi_member(object, "grid");
    return grid && grid->kind == ARRAY && grid->count && grid[1].kind == ARRAY && grid[1].count &&
           grid[2].kind == OBJECT;
}

/* ---- Cells ---------------------------------------------------------------------------------- */

/* A player's pencil marks and colours do not restrict the solution, but given pencil marks do. With
 * `flagged`, a value is a given only if the cell says so. */
static nf_status read_cell(nf_reader *reader, const struct json_node *node, int cell,
                           bool flagged) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    const struct json_node *value = nfi_member(node, "value"),
                           *marks = nfi_member(node, "givenpencilmarks");
    const struct json_node *parity = nfi_member(node, "parity");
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
    return NF_OK;
}

/* A cell that states no region stays in its usual box. */
static nf_status read_region(nf_reader *reader, const struct json_node *node, int cell,
                             int *label) {
    const struct json_node *region = nfi_member(node, "region");
    if (!region || is_word(region->text, "null")) {
        *label = region ? NO_LABEL : usual_box_of(&reader->pending.puzzle, cell);
        return NF_OK;
    }
    if (is_number(region->text, label) ||
        (*label = nfi_number_in(nfi_node_code(reader, region))) >= 0)
        return NF_OK;
    return nfi_refuse(reader, NF_ERROR_SYNTAX, region->place,
                      "a region is a number or null, not '%s'",
                      nfi_excerpt(reader, region->text).text);
}

static bool flags_givens(const struct json_node *grid) {
    for (int i = 0; i < grid->extent; i++)
        if (find_word(grid[i].key, "given"))
            return true;
    return false;
}

static nf_status read_grid(nf_reader *reader, const struct json_node *grid, bool flagged,
                           int *labels) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    TRY(nfi_begin_puzzle(reader, grid->count));
    int cell = 0;
    FOR_EACH_MEMBER (row, grid) {
        if (row->count != puzzle->size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, row->place,
                              "row %d has %d cells, expected %d", cell / puzzle->size + 1,
                              row->count, puzzle->size);
        FOR_EACH_MEMBER (node, row) {
            TRY(read_cell(reader, node, cell, flagged));
            TRY(read_region(reader, node, cell, &labels[cell]));
            cell++;
        }
    }
    puzzle->has_state = true;
    return nfi_check_one_grid(reader, labels);
}

/* ---- Rules ---------------------------------------------------------------------------------- */

int nfi_window_cell(const nf_puzzle *puzzle, int window, int place) {
    int side = puzzle->box_rows;
    int row = 1 + window / (side - 1) * (side + 1) + place / side;
    return row * puzzle->size + 1 + window % (side - 1) * (side + 1) + place % side;
}

/* The bit of the window that an extra region fills, or 0. */
static uint32_t window_bit(nf_reader *reader, const struct json_node *region) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    struct clue_cells list = {0};
    if (nfi_read_json_cells(reader, region, false, &list) != NF_OK ||
        list.count != (size_t)puzzle->size)
        return 0;
    nfi_sort_cells(list.cells, list.count);
    for (int window = 0; window < (puzzle->box_rows - 1) * (puzzle->box_rows - 1); window++) {
        int place = 0;
        while (place < puzzle->size && list.cells[place] == nfi_window_cell(puzzle, window, place))
            place++;
        if (place == puzzle->size)
            return 1U << window;
    }
    return 0;
}

/* Those that are windows make a windoku, if they are all there. */
static nf_status read_extra_regions(nf_reader *reader, const nf_clue_kind *kind,
                                    const struct json_node *list) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    const char *place = reader->pending.place;
    int side = puzzle->box_rows;
    uint32_t windows = 0;
    FOR_EACH_MEMBER (region, list)
        windows |= side == puzzle->box_columns ? window_bit(reader, region) : 0;
    reader->pending.place = place;
    if (!windows || windows != all_values((side - 1) * (side - 1)))
        return nfi_read_json_clues(reader, kind, list, false);
    reader->pending.deferred_rules |= NF_RULE_WINDOKU;
    FOR_EACH_MEMBER (region, list)
        if (!window_bit(reader, region))
            TRY(nfi_read_json_clues(reader, kind, region, false));
    return NF_OK;
}

nf_status nfi_read_negative_rule(nf_reader *reader, struct span name) {
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if ((*rule)->negated_key && is_word(name, (*rule)->negated_key)) {
            nfi_require_rule(reader, *rule);
            return NF_OK;
        }
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, name.at,
                      "the negative rule '%s' is not supported", nfi_excerpt(reader, name).text);
}

static nf_status read_negative_rules(nf_reader *reader, const struct json_node *list) {
    if (list->kind != ARRAY)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, list->place,
                          "expected a list of negative rules, such as [\"xv\"]");
    FOR_EACH_MEMBER (name, list)
        if (!is_word(name->text, "foglight"))
            TRY(nfi_read_negative_rule(reader, trimmed(name->text)));
    return NF_OK;
}

/* Programs differ on whether a mark with no letter excuses its cells from the negative rule. */
static nf_status check_letters(nf_reader *reader, const struct json_node *marks) {
    if (marks && reader->pending.deferred_rules & NF_RULE_ALL_XV)
        FOR_EACH_MEMBER (mark, marks)
            if (mark->kind == OBJECT && !nfi_is_set(nfi_member(mark, "value")))
                return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, mark->place,
                                  "an xv has no letter, though all X and V are given; add its "
                                  "letter or remove it");
    return NF_OK;
}

static nf_status read_rule(nf_reader *reader, const struct rule *rule,
                           const struct json_node *member) {
    if (is_word(member->key, "extraregion"))
        return read_extra_regions(reader, &rule->clue, member);
    if (rule->clue.name)
        return nfi_read_json_clues(reader, &rule->clue, member, false);
    if (!is_scalar(member)) /* Some editors list the cells to which alone the rule applies. */
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, member->place,
                          "the rule '%s' is for the whole grid, and must be true or false",
                          rule->fpuzzles_key);
    nfi_require_rule(reader, rule);
    return NF_OK;
}

/* The `ruleset` is judged later, once the rules are known. */
static nf_status read_member(nf_reader *reader, const struct json_node *member,
                             const struct json_node *ruleset) {
    static const char *const IGNORED[] = {
        "size", "grid", "disabledlogic", "truecandidatesoptions", "highlightconflicts", NULL};
    struct span key = member->key;
    if (!nfi_is_set(member) || word_index(key, IGNORED) >= 0 || nfi_is_drawing_key(key))
        return NF_OK;
    const struct rule *rule = nfi_rule_named(key);
    if (rule && rule->fpuzzles_key)
        return read_rule(reader, rule, member);
    if (is_word(key, "negative"))
        return read_negative_rules(reader, member);
    if (is_word(key, "solution")) {
        nfi_read_literal_answer(reader, member);
        return NF_OK;
    }
    bool describes = is_word(key, "metadata") || is_word(key, "ruleset") ||
                     nfi_is_harmless_name(key) ||
                     nfi_is_rules_text_member(&reader->pending.puzzle, member);
    if (!describes && (!is_scalar(member) || is_word(member->text, "true") || nfi_names_rule(key)))
        return nfi_refuse_rule(reader, key);
    if (member != ruleset)
        nfi_warn_of_member(reader, member);
    nfi_keep_member(reader, member);
    return NF_OK;
}

/* ---- The rules text ------------------------------------------------------------------------- */

struct ruleset_line nfi_ruleset_line(const struct rule *rule, int size) {
    struct rule_statement statement = nfi_state_rule(rule, size, NF_LANGUAGE_ENGLISH);
    struct ruleset_line line;
    const char *look = rule->twin.look;
    int name_length = (int)strcspn(statement.text, ":");
    snprintf(line.text, sizeof line.text, "%.*s%s%s%s%s", name_length, statement.text,
             look ? " (" : "", look ? look : "", look ? ")" : "", statement.text + name_length);
    return line;
}

/* A jigsaw may have read back as boxes, and extra regions as a windoku. */
static bool states_a_rule_of(const nf_puzzle *puzzle, struct span line) {
    const struct rule *windows =
        puzzle->rules & NF_RULE_WINDOKU ? nfi_rule_named(span_of("extraregion")) : NULL;
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        if (!nfi_has_rule(puzzle, *rule) && (*rule)->bit != NF_RULE_JIGSAW && *rule != windows)
            continue;
        struct ruleset_line own = nfi_ruleset_line(*rule, puzzle->size);
        if (strlen(own.text) == span_length(line) &&
            memcmp(own.text, line.at, span_length(line)) == 0)
            return true;
    }
    return false;
}

/* The lines that Ninefold writes for the rules that were read say nothing more than the keys do. */
static nf_status read_ruleset(nf_reader *reader, const struct json_node *ruleset) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    if (ruleset->kind != STRING) {
        nfi_warn_of_member(reader, ruleset);
        return NF_OK;
    }
    TRY(nf_puzzle_set_rules(&reader->pending.errors, puzzle,
                            puzzle->rules | reader->pending.deferred_rules));
    nf_buffer others = {0};
    for (struct span rest = ruleset->text; !is_empty(rest); take_char(&rest, '\n')) {
        struct span line = take_until(&rest, "\n");
        size_t length = strlen(WARNING_LINE);
        if (span_length(line) > length && memcmp(line.at, WARNING_LINE, length) == 0)
            nfi_warn(reader, (struct span){line.at + length, line.end});
        if (is_word(trimmed(line), BOXES_LINE) ||
            (find_word(line, ": ") && states_a_rule_of(puzzle, trimmed(line))))
            continue;
        nf_buffer_append(&others, line.at, span_length(line));
        nfi_put_char(&others, '\n');
    }
    const char *text = nf_buffer_text(&others);
    nfi_warn_of_field(reader, ruleset->key, trimmed((struct span){text, text + others.length}));
    reader->out_of_memory |= others.failed;
    nfi_buffer_release(&others);
    return NF_OK;
}

/* Any numbering but that of the usual boxes makes a jigsaw, unless Ninefold wrote it for boxes of
 * another shape. */
static nf_status apply_regions(nf_reader *reader, const int *labels,
                               const struct json_node *ruleset) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    if (ruleset && find_word(ruleset->text, BOXES_LINE))
        return nfi_apply_regions(reader, labels);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (labels[cell] != usual_box_of(puzzle, cell))
            return nfi_label_regions(reader, labels);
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
    int labels[NF_MAX_CELLS] = {0};
    TRY(read_grid(reader, grid, size || flags_givens(grid), labels));
    const struct json_node *ruleset = nfi_member(object, "ruleset");
    FOR_EACH_MEMBER (member, object)
        TRY(read_member(reader, member, ruleset));
    TRY(check_letters(reader, nfi_member(object, "xv")));
    TRY(apply_regions(reader, labels, ruleset));
    if (nfi_is_set(ruleset))
        TRY(read_ruleset(reader, ruleset));
    return nfi_read_drawings(reader, object); /* This is last, since words make a better warning. */
}
