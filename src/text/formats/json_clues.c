/* Clues in JSON. f-puzzles lays a clue out according to its geometry, and so does this file. */
#include <stdlib.h>

#include "text/formats/clues.h"
#include "text/formats/named_rules.h"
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

/* A clue outside the grid stands in row or column 0 or size + 1. Its cells run from there straight
 * across, or along a "direction" such as "DL" for down and left. */
static nf_status read_cells_across(nf_reader *reader, const struct json_node *cell,
                                   const struct json_node *direction, struct clue_cells *list) {
    struct span name = cell->text;
    int row, column, size = reader->pending.puzzle.size;
    if (!nfi_take_cell_name(&name, &row, &column))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, cell->place, "expected a cell, such as r0c2");
    int down = (row == 0) - (row > size), across = (column == 0) - (column > size);
    if (direction) {
        down = !!find_word(direction->text, "d") - !!find_word(direction->text, "u");
        across = !!find_word(direction->text, "r") - !!find_word(direction->text, "l");
    }
    for (int i = 0; i < size; i++) {
        row += down;
        column += across;
        if (i > 0 && (row < 1 || row > size || column < 1 || column > size))
            break;
        TRY(nfi_add_clue_cell(reader, list, row, column, cell->place));
    }
    return NF_OK;
}

static int compare_cells(const void *one, const void *other) {
    return *(const uint16_t *)one - *(const uint16_t *)other;
}

/* ---- Clues ----------------------------------------------------------------------------------- */

static nf_status read_value(nf_reader *reader, const nf_clue_kind *kind,
                            const struct json_node *node, int *value) {
    *value = 0;
    if (nfi_is_set(node) && !is_number(trimmed(node->text), value) &&
        (*value = nfi_number_in(nfi_node_code(reader, node))) < 0)
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, node->place,
                          "a %s's value must be a number, not '%s'", kind->name,
                          nfi_excerpt(reader, node->text).text);
    return NF_OK;
}

/* Each list in "lines" is a clue of its own. f-puzzles saves a stray click as a line of one cell,
 * which asks nothing. */
static nf_status read_lines(nf_reader *reader, const nf_clue_kind *kind, int value,
                            const struct json_node *lines, const struct clue_cells *bulb) {
    if (lines->kind != ARRAY)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, lines->place,
                          "expected a list of lines, such as [[\"R1C1\", \"R1C2\"]]");
    FOR_EACH_MEMBER (line, lines) {
        struct clue_cells list = {0};
        TRY(read_cell_array(reader, line, false, &list));
        if (list.count < 2)
            continue;
        if (bulb->count > 1 && list.count + bulb->count <= NF_MAX_CELLS) {
            memmove(list.cells + bulb->count, list.cells + 1, --list.count * sizeof *list.cells);
            memcpy(list.cells, bulb->cells, bulb->count * sizeof *list.cells);
            list.count += bulb->count;
        }
        TRY(nfi_add_clue(reader, kind, bulb->count ? (int)bulb->count : value, &list, line->place));
    }
    return NF_OK;
}

static nf_status read_object(nf_reader *reader, const nf_clue_kind *kind,
                             const struct json_node *object, bool indexed) {
    const struct json_node *lines = nfi_member(object, "lines"), *cell = nfi_member(object, "cell");
    const struct json_node *number = nfi_member(object, "value");
    number = number ? number : nfi_member(object, "sum");
    int value;
    TRY(read_value(reader, kind, number, &value));
    struct clue_cells list = {0};
    if (kind->geometry == NF_GEOMETRY_ARROW && lines && nfi_member(object, "cells"))
        TRY(nfi_read_json_cells(reader, object, indexed, &list));
    if ((kind->geometry == NF_GEOMETRY_LINE || kind->geometry == NF_GEOMETRY_ARROW) && lines)
        return read_lines(reader, kind, value, lines, &list);
    if ((kind->geometry == NF_GEOMETRY_OUTSIDE || kind->geometry == NF_GEOMETRY_DIAGONAL) && cell) {
        /* Here 0 is a real value, and a clue that has none asks nothing. */
        if (kind->has_value && (!number || nfi_node_code(reader, number) == EMPTY_CELL))
            return NF_OK;
        TRY(read_cells_across(reader, cell, nfi_member(object, "direction"), &list));
    } else if (kind->geometry == NF_GEOMETRY_CELL && cell) {
        TRY(read_cell(reader, cell, indexed, &list));
    } else {
        TRY(nfi_read_json_cells(reader, object, indexed, &list));
    }
    if (kind->geometry == NF_GEOMETRY_HALVES && nfi_member(object, "clonecells"))
        TRY(read_cell_array(reader, nfi_member(object, "clonecells"), indexed, &list));
    if (kind->geometry == NF_GEOMETRY_CORNER) /* a puzzle wants these in reading order */
        qsort(list.cells, list.count, sizeof *list.cells, compare_cells);
    return nfi_add_clue(reader, kind, value, &list, object->place);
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

nf_status nfi_read_json_clues(nf_reader *reader, const nf_clue_kind *kind,
                              const struct json_node *array, bool indexed) {
    if (is_scalar(array) || nfi_member(array, "lines") || nfi_member(array, "cells"))
        return read_clue(reader, kind, array, indexed); /* one clue, with no list round it */
    FOR_EACH_MEMBER (node, array)
        TRY(read_clue(reader, kind, node, indexed));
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
        TRY(read_object(reader, kind, clue, true));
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
