/* Clues in JSON. f-puzzles lays a clue out according to its geometry, and so does this file. */
#include <stdlib.h>

#include "text/formats/clues.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"
#include "text/scan/cells.h"

/* ---- Cells ----------------------------------------------------------------------------------- */

static nf_status read_cell(nf_reader *reader, const struct json_node *node, bool indexed,
                           struct clue_cells *list) {
    struct span text = trimmed(node->text);
    int index, size = reader->pending.puzzle.size;
    if (!is_scalar(node) || (!indexed && is_number(text, &index)))
        return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, node->place,
                          "the cell '%s' could count from 0 or from 1; write cells by name, such "
                          "as \"r1c2\" for the second in the top row",
                          nfi_excerpt(reader, text).text);
    if (indexed && take_number(&text, &index)) {
        take_word(&text, ".0"); /* as a data frame writes a whole number */
        TRY(nfi_add_clue_cell(reader, list, index / size + 1, index % size + 1, node->place));
    } else {
        TRY(nfi_take_clue_cell(reader, &text, list));
    }
    if (!is_empty(text))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->place,
                          "expected one cell, such as r1c2, found '%s'",
                          nfi_excerpt(reader, node->text).text);
    return NF_OK;
}

static nf_status read_cell_array(nf_reader *reader, const struct json_node *array, bool indexed,
                                 struct clue_cells *list) {
    if (array->kind != ARRAY)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, array->place,
                          "expected a list of cells, such as [\"R1C1\", \"R1C2\"]");
    FOR_EACH_MEMBER (cell, array)
        TRY(read_cell(reader, cell, indexed, list));
    return NF_OK;
}

nf_status nfi_read_json_cells(nf_reader *reader, const struct json_node *object, bool indexed,
                              struct clue_cells *list) {
    const struct json_node *cells = nfi_member(object, "cells");
    if (!cells)
        return nfi_refuse(
            reader, NF_ERROR_SYNTAX, object->place,
            "expected a clue with its cells, such as {\"cells\": [\"R1C1\", \"R1C2\"]}");
    return read_cell_array(reader, cells, indexed, list);
}

nf_status nfi_add_cells_across(nf_reader *reader, struct clue_cells *list, int row, int column,
                               int down, int across, const char *place) {
    int size = reader->pending.puzzle.size;
    row += down;
    column += across;
    do {
        TRY(nfi_add_clue_cell(reader, list, row, column, place));
        row += down;
        column += across;
    } while (row >= 1 && row <= size && column >= 1 && column <= size);
    return NF_OK;
}

/* A clue outside the grid stands in row or column 0 or size + 1. Its cells run from there straight
 * across, or along a "direction" such as "DL" for down and left. */
static nf_status read_cells_across(nf_reader *reader, const struct json_node *cell,
                                   const struct json_node *direction, struct clue_cells *list) {
    static const char *const DIRECTIONS[] = {"ul", "ur", "dl", "dr", NULL};
    struct span name = trimmed(cell->text);
    int row, column, last = reader->pending.puzzle.size + 1;
    if (!nfi_take_cell_name(&name, &row, &column) || !is_empty(name) || row > last ||
        column > last || (row % last && column % last))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, cell->place,
                          "expected a place in row or column 0 or %d, such as R0C2, found '%s'",
                          last, nfi_excerpt(reader, cell->text).text);
    int down = (row == 0) - (row == last), across = (column == 0) - (column == last);
    if (direction) {
        int index = word_index(direction->text, DIRECTIONS);
        if (index < 0)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, direction->place,
                              "expected the direction UL, UR, DL or DR");
        down = index / 2 ? 1 : -1;
        across = index % 2 ? 1 : -1;
    }
    if (row + down < 1 || row + down >= last || column + across < 1 || column + across >= last)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, cell->place,
                          "from r%dc%d it points off the board", row, column);
    return nfi_add_cells_across(reader, list, row, column, down, across, cell->place);
}

static int compare_cells(const void *one, const void *other) {
    return *(const uint16_t *)one - *(const uint16_t *)other;
}

void nfi_sort_cells(uint16_t *cells, size_t count) {
    qsort(cells, count, sizeof *cells, compare_cells);
}

/* ---- Values ---------------------------------------------------------------------------------- */

nf_status nfi_add_listed_value(nf_reader *reader, struct span text, int *list) {
    int value, size = reader->pending.puzzle.size, values[MAX_LIST_LENGTH + 1];
    if (!is_whole_number(text, &value) || value < 1 || value > size ||
        nfi_unpack_list(*list, values) == MAX_LIST_LENGTH)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                          "expected up to %d values from 1 to %d, found '%s'", MAX_LIST_LENGTH,
                          size, nfi_excerpt(reader, text).text);
    *list = *list * LIST_BASE + value;
    return NF_OK;
}

static bool is_stated(nf_reader *reader, const struct json_node *node) {
    return node && (is_scalar(node)
                        ? nfi_node_code(reader, node) != EMPTY_CELL || starts_with(node->text, "-1")
                        : node->count > 0);
}

nf_status nfi_read_json_value(nf_reader *reader, const nf_clue_kind *kind,
                              const struct json_node *node, int *value) {
    static const char *const NUMERALS[] = {"v", "x", NULL};
    *value = 0;
    if (!is_stated(reader, node) || (kind == &nfi_killer.clue && !nfi_is_set(node)))
        return NF_OK;
    if (kind->value_form == NF_VALUE_LIST && node->kind == ARRAY) {
        FOR_EACH_MEMBER (item, node)
            TRY(nfi_add_listed_value(reader, item->text, value));
        return NF_OK;
    }
    struct span text = trimmed(node->text);
    bool is_numeral = kind->value_form == NF_VALUE_NUMERAL;
    if (is_numeral && word_index(text, NUMERALS) >= 0)
        *value = 5 + 5 * word_index(text, NUMERALS);
    else if (!is_whole_number(text, value) &&
             (*value = nfi_number_in(nfi_node_code(reader, node))) < 0)
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, node->place,
                          "the value must be %s, not '%s'", is_numeral ? "X or V" : "a number",
                          nfi_excerpt(reader, text).text);
    return NF_OK;
}

/* ---- Clues ----------------------------------------------------------------------------------- */

/* An arrow's line starts in its bulb, which is the entry's "cells". Makes the line the whole bulb
 * and then the shaft, and sets *bulb to the bulb's length. */
static nf_status join_bulb(nf_reader *reader, const struct json_node *object,
                           const struct json_node *line, struct clue_cells *list, int *bulb) {
    struct clue_cells whole = {0};
    bool starts_in_bulb = false;
    *bulb = 1;
    if (!nfi_member(object, "cells"))
        return NF_OK;
    TRY(nfi_read_json_cells(reader, object, false, &whole));
    nfi_sort_cells(whole.cells, whole.count);
    for (size_t i = 0; i < whole.count; i++)
        starts_in_bulb |= whole.cells[i] == list->cells[0];
    if (!starts_in_bulb)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, line->place, "the line must start in the bulb");
    *bulb = (int)whole.count;
    for (const struct json_node *cell = line + 2; cell < line + line->extent; cell++)
        TRY(read_cell(reader, cell, false, &whole));
    *list = whole;
    return NF_OK;
}

/* Each list in "lines" is a clue of its own. f-puzzles saves a stray click as a line of one cell,
 * which asks nothing. */
static nf_status read_lines(nf_reader *reader, const nf_clue_kind *kind, int value,
                            const struct json_node *object) {
    const struct json_node *lines = nfi_member(object, "lines");
    if (lines->kind != ARRAY)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, lines->place,
                          "expected a list of lines, such as [[\"R1C1\", \"R1C2\"]]");
    if (kind->geometry == NF_GEOMETRY_ARROW && value)
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, object->place,
                          "a number in the bulb is not supported");
    FOR_EACH_MEMBER (line, lines) {
        struct clue_cells list = {0};
        TRY(read_cell_array(reader, line, false, &list));
        if (list.count < 2)
            continue;
        if (kind->geometry == NF_GEOMETRY_ARROW)
            TRY(join_bulb(reader, object, line, &list, &value));
        TRY(nfi_add_clue(reader, kind, value, &list, line->place));
    }
    return NF_OK;
}

/* The "cells" only restate the diagonal, so they must agree with the place and the direction. */
static nf_status read_outside(nf_reader *reader, const struct json_node *object,
                              struct clue_cells *list) {
    const struct json_node *cells = nfi_member(object, "cells");
    struct clue_cells stated = {0};
    TRY(read_cells_across(reader, nfi_member(object, "cell"), nfi_member(object, "direction"),
                          list));
    if (!nfi_is_set(cells))
        return NF_OK;
    TRY(read_cell_array(reader, cells, false, &stated));
    struct clue_cells sorted = *list;
    nfi_sort_cells(stated.cells, stated.count);
    nfi_sort_cells(sorted.cells, sorted.count);
    if (stated.count != list->count ||
        memcmp(stated.cells, sorted.cells, list->count * sizeof *list->cells) != 0)
        return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, cells->place,
                          "the cells are not those that the clue points at");
    return NF_OK;
}

static nf_status read_halves(nf_reader *reader, const struct json_node *object, bool indexed,
                             struct clue_cells *list) {
    const struct json_node *second = nfi_member(object, "clonecells");
    TRY(nfi_read_json_cells(reader, object, indexed, list));
    size_t half = list->count;
    if (second)
        TRY(read_cell_array(reader, second, indexed, list));
    if (second ? list->count == 2 * half : indexed)
        return NF_OK;
    return nfi_refuse(reader, NF_ERROR_SYNTAX, object->place,
                      "expected \"cells\" and \"cloneCells\" of the same length");
}

static nf_status read_cells_of(nf_reader *reader, const nf_clue_kind *kind,
                               const struct json_node *object, bool indexed,
                               struct clue_cells *list) {
    const struct json_node *cell = nfi_member(object, "cell");
    if (cell && stands_outside(kind->geometry))
        return read_outside(reader, object, list);
    if (cell && kind->geometry == NF_GEOMETRY_CELL)
        return read_cell(reader, cell, indexed, list);
    if (kind->geometry == NF_GEOMETRY_HALVES)
        return read_halves(reader, object, indexed, list);
    TRY(nfi_read_json_cells(reader, object, indexed, list));
    if (kind->geometry == NF_GEOMETRY_CORNER) /* a puzzle wants these in reading order */
        nfi_sort_cells(list->cells, list->count);
    return NF_OK;
}

static const struct json_node *value_of(const struct json_node *object, bool indexed) {
    const struct json_node *values = nfi_member(object, "values"),
                           *value = nfi_member(object, "value");
    return values && !(indexed && value) ? values : value ? value : nfi_member(object, "sum");
}

/* A member that is neither read nor a matter of looks may change what the clue means. */
static void warn_of_other_members(nf_reader *reader, const struct json_node *object) {
    static const char *const KNOWN[] = {
        "kind",  "cell",   "cells", "clonecells", "lines", "direction", "value",  "values", "sum",
        "color", "colour", "basec", "outlinec",   "fontc", "width",     "height", "style",  NULL};
    FOR_EACH_MEMBER (member, object)
        if (word_index(member->key, KNOWN) < 0 && nfi_is_set(member) &&
            !nfi_is_harmless_name(member->key))
            nfi_warn_of_rule(reader, member->key, member->text);
}

/* An entry with no cells asks nothing. Nor does one without a value that it needs, though a cage's
 * values still differ. */
static nf_status read_object(nf_reader *reader, const nf_clue_kind *kind,
                             const struct json_node *object, bool indexed) {
    const struct json_node *number = value_of(object, indexed);
    bool has_lines = kind->geometry == NF_GEOMETRY_LINE || kind->geometry == NF_GEOMETRY_ARROW;
    bool stated = is_stated(reader, number);
    struct clue_cells list = {0};
    int value;
    TRY(nfi_read_json_value(reader, kind, number, &value));
    warn_of_other_members(reader, object);
    if (kind->has_default && stated && !value && !indexed)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, number->place,
                          "the value cannot be 0; leave it out for the usual one");
    if (has_lines && nfi_member(object, "lines"))
        return read_lines(reader, kind, value, object);
    TRY(read_cells_of(reader, kind, object, indexed, &list));
    bool needs_value =
        kind->has_value && !kind->has_default && kind->geometry != NF_GEOMETRY_REGION;
    if (!stated && !indexed && (needs_value || !list.count))
        return NF_OK;
    if (kind->geometry != NF_GEOMETRY_CELL || indexed)
        return nfi_add_clue(reader, kind, value, &list, object->place);
    for (size_t i = 0; i < list.count; i++) /* One entry may mark many cells. */
        TRY(nfi_add_clue(reader, kind, value, &(struct clue_cells){1, {list.cells[i]}},
                         object->place));
    return NF_OK;
}

static nf_status read_clue(nf_reader *reader, const nf_clue_kind *kind,
                           const struct json_node *node, bool indexed) {
    if (node->kind == STRING)
        return nfi_read_clues(reader, kind, trimmed(node->text));
    if (node->kind != ARRAY || (kind->has_value && !kind->has_default))
        return read_object(reader, kind, node, indexed);
    struct clue_cells list = {0};
    TRY(read_cell_array(reader, node, indexed, &list));
    return nfi_add_clue(reader, kind, 0, &list, node->place);
}

nf_status nfi_name_clue_in_error(nf_reader *reader, const nf_clue_kind *kind, nf_status status) {
    const char *message = reader->pending.errors.message;
    if (status == NF_OK || starts_with(span_of(message), kind->name))
        return status;
    int number = nfi_clues_of(&reader->pending.puzzle, nfi_rule_of_kind(kind)).count + 1;
    return nfi_refuse(reader, status, NULL, "%s %d: %s", kind->name, number, message);
}

nf_status nfi_read_json_clues(nf_reader *reader, const nf_clue_kind *kind,
                              const struct json_node *array, bool indexed) {
    if (is_scalar(array) || nfi_member(array, "lines") || nfi_member(array, "cells") ||
        nfi_member(array, "cell"))
        return nfi_name_clue_in_error(reader, kind,
                                      read_clue(reader, kind, array, indexed)); /* just one */
    FOR_EACH_MEMBER (node, array)
        TRY(nfi_name_clue_in_error(reader, kind, read_clue(reader, kind, node, indexed)));
    return NF_OK;
}

bool nfi_is_mixed_clue_list(const struct json_node *member) {
    if (is_scalar(member) || !is_word(member->key, "clues"))
        return false;
    FOR_EACH_MEMBER (clue, member)
        if (nfi_member(clue, "kind") || is_word(clue->key, "kind"))
            return true;
    return false;
}

nf_status nfi_read_mixed_clue_list(nf_reader *reader, const struct json_node *array) {
    FOR_EACH_MEMBER (clue, array) {
        const struct json_node *name = nfi_member(clue, "kind");
        if (!name)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, clue->place,
                              "expected a list of clues, each with a \"kind\"");
        const nf_clue_kind *kind = nfi_clue_kind_named(name->text);
        if (!kind)
            return nfi_refuse_rule(reader, name->text);
        TRY(nfi_name_clue_in_error(reader, kind, read_object(reader, kind, clue, true)));
    }
    return NF_OK;
}

nf_status nfi_check_for_clues_as_text(nf_reader *reader, struct span name, struct span value) {
    if (is_word(name, "clues") && starts_with(trimmed(value), "[{") && find_word(value, "kind"))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, value.at,
                          "these clues are JSON within text; give each kind a field of its own, "
                          "with cells such as r1c1,r1c2");
    return NF_OK;
}
