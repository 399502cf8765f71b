/* SudokuPad's own forms. Its JSON is mostly a picture, in which a line or a circle has no stated
 * meaning, so it is read only if it has nothing but givens, regions and killer cages. A shortened
 * dialect has bare keys of a letter or two, t and f for booleans, and nothing for an empty cell. */
#include "base/bits.h"
#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/fpuzzles.h"
#include "text/formats/literal.h"
#include "text/formats/named_rules.h"
#include "text/formats/regions.h"
#include "text/formats/unread_rules.h"
#include "text/scan/link.h"

static const struct json_node *member_of(const struct json_node *object, const char *key,
                                         const char *short_key) {
    const struct json_node *member = nfi_member(object, key);
    return member ? member : nfi_member(object, short_key);
}

static bool is_on(const struct json_node *node) {
    return nfi_is_set(node) && !(node->kind == WORD && is_word(node->text, "f"));
}

static bool is_blank_word(const struct json_node *node) {
    return node->kind == WORD && is_empty(node->text);
}

/* Other programs have "cells" too. Theirs hold numbers, or come with none of SudokuPad's further
 * members. */
bool nfi_is_sudokupad(const struct json_node *object) {
    static const char *const SIGNS[] = {"cellsize",  "regions",  "cages",    "lines", "arrows",
                                        "underlays", "overlays", "metadata", NULL};
    const struct json_node *cells = member_of(object, "cells", "ce");
    if (!cells || cells->kind != ARRAY || !cells->count || cells[1].kind != ARRAY ||
        !cells[1].count || (cells[2].kind != OBJECT && !is_blank_word(&cells[2])))
        return false;
    bool has_sign = is_word(cells->key, "ce");
    FOR_EACH_MEMBER (member, object)
        has_sign |= word_index(member->key, SIGNS) >= 0;
    return has_sign;
}

/* ---- Cells ---------------------------------------------------------------------------------- */

static nf_status read_cell(nf_reader *reader, const struct json_node *node, uint8_t *given) {
    if (node->kind != OBJECT && !is_blank_word(node))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->place, "expected a cell, such as {}");
    const struct json_node *value = member_of(node, "value", "v");
    int number = 0;
    if (value && nfi_node_code(reader, value) != EMPTY_CELL)
        TRY(nfi_read_json_number(reader, value, 1, &number));
    *given = (uint8_t)number;
    FOR_EACH_MEMBER (member, node) /* a setter's pencil marks may be the only values allowed */
        if (member != value && is_on(member))
            nfi_warn_of_rule(reader, member->key, member->text);
    return NF_OK;
}

/* The parser makes no member of the nothing after a last comma, which here is a cell. */
static int width_of(const struct json_node *row) {
    struct span inside = {row->text.at, row->text.end - 1};
    return row->kind == ARRAY ? row->count + (last_of(inside) == ',') : 0;
}

static nf_status read_cells(nf_reader *reader, const struct json_node *rows) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    FOR_EACH_MEMBER (row, rows)
        if (width_of(row) != rows->count || rows->count > NF_MAX_SIZE)
            return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, row->place,
                              "this picture is %d cells by %d; overlapping grids such as a "
                              "Samurai, and grids with a margin, are not supported",
                              rows->count, width_of(row));
    TRY(nfi_begin_puzzle(reader, rows->count));
    uint8_t *start = puzzle->givens;
    FOR_EACH_MEMBER (row, rows) {
        uint8_t *given = start;
        FOR_EACH_MEMBER (node, row)
            TRY(read_cell(reader, node, given++));
        start += puzzle->size;
    }
    return NF_OK;
}

/* Reads a list of [row, column], which count from 0. */
static nf_status read_positions(nf_reader *reader, const struct json_node *array,
                                struct clue_cells *list) {
    if (array->kind != ARRAY)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, array->place,
                          "expected a list of cells, such as [[0, 0], [0, 1]]");
    FOR_EACH_MEMBER (pair, array) {
        int row, column;
        if (pair->extent != 3 || !is_whole_number(pair[1].text, &row) ||
            !is_whole_number(pair[2].text, &column))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, pair->place,
                              "expected a cell as its row and column, such as [0, 1]");
        TRY(nfi_add_clue_cell(reader, list, row + 1, column + 1, pair->place));
    }
    return NF_OK;
}

static nf_status read_regions(nf_reader *reader, const struct json_node *regions, int *labels) {
    int label = 0;
    for (int cell = 0; cell < reader->pending.puzzle.cell_count; cell++)
        labels[cell] = NO_LABEL;
    FOR_EACH_MEMBER (region, regions) {
        struct clue_cells list = {0};
        TRY(read_positions(reader, region, &list));
        for (size_t i = 0; i < list.count; i++) {
            if (labels[list.cells[i]] != NO_LABEL)
                return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, region->place,
                                  "regions that overlap are not supported");
            labels[list.cells[i]] = label;
        }
        label++;
    }
    return NF_OK;
}

/* ---- Rules ---------------------------------------------------------------------------------- */

static nf_status refuse_drawing(nf_reader *reader, const char *place, const char *name) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, place,
                      "this SudokuPad puzzle has %s, which are only drawings and do not state "
                      "their rule; use its f-puzzles link, if it has one",
                      name);
}

static nf_status read_cage(nf_reader *reader, const struct json_node *cage) {
    const struct json_node *cells = member_of(cage, "cells", "ce"), *sum = nfi_member(cage, "sum");
    const struct json_node *value = member_of(cage, "value", "v");
    const struct json_node *unique = nfi_member(cage, "unique");
    if (nfi_read_note_in_cage(reader, value, cells) || !nfi_is_set(cells))
        return NF_OK;
    sum = sum ? sum : value;
    if (!is_on(unique) && !nfi_is_set(sum) && is_on(nfi_member(cage, "hidden")))
        return NF_OK;
    if (unique ? !is_on(unique) : sum == value)
        return refuse_drawing(reader, cage->place, "outlines that are not killer cages");
    struct clue_cells list = {0};
    int total;
    const nf_clue_kind *kind = &nfi_killer.clue;
    TRY(nfi_name_clue_in_error(reader, kind, nfi_read_json_value(reader, kind, sum, &total)));
    TRY(nfi_name_clue_in_error(reader, kind, read_positions(reader, cells, &list)));
    return nfi_add_clue(reader, kind, total, &list, cage->place);
}

/* SudokuPad takes its rules of the whole grid from f-puzzles, and puts "anti" before the name of a
 * negative one. */
static nf_status read_global(nf_reader *reader, struct span name) {
    const struct rule *rule = nfi_rule_named(name);
    if (!rule && take_word(&name, "anti"))
        return nfi_read_negative_rule(reader, name);
    if (!rule || rule->clue.name)
        return nfi_refuse_rule(reader, name);
    nfi_require_rule(reader, rule);
    return NF_OK;
}

static nf_status read_metadata(nf_reader *reader, const struct json_node *member) {
    const struct rule *rule = nfi_rule_named(member->key);
    if (rule && !rule->clue.name && member->kind == WORD)
        return is_on(member) ? read_global(reader, member->key) : NF_OK;
    if (is_word(member->key, "norowcol") && is_on(member))
        return nfi_refuse_rule(reader, member->key);
    if (is_word(member->key, "solution"))
        nfi_read_literal_answer(reader, member);
    if (starts_with(member->key, "bgimage") || starts_with(member->key, "fgimage"))
        nfi_warn_of_rule(reader, member->key, member->text);
    nfi_warn_of_member(reader, member);
    nfi_keep_member(reader, member);
    return NF_OK;
}

static nf_status read_member(nf_reader *reader, const struct json_node *member) {
    static const char *const IGNORED[] = {"cells",  "ce", "regions",  "re", "cellsize", "cs",
                                          "videos", "vd", "duration", "d",  "settings", NULL};
    static const char *const DRAWINGS[][2] = {
        {"lines", "l"}, {"arrows", "a"}, {"overlays", "o"}, {"underlays", "u"}};
    struct span key = member->key;
    if (!is_on(member) || word_index(key, IGNORED) >= 0)
        return NF_OK;
    for (size_t i = 0; i < LENGTH(DRAWINGS); i++)
        if (is_word(key, DRAWINGS[i][0]) || is_word(key, DRAWINGS[i][1]))
            return refuse_drawing(reader, key.at, DRAWINGS[i][0]);
    if (is_word(key, "cages") || is_word(key, "ca")) {
        FOR_EACH_MEMBER (cage, member)
            TRY(read_cage(reader, cage));
    } else if (is_word(key, "global") && !is_scalar(member)) {
        FOR_EACH_MEMBER (name, member)
            TRY(read_global(reader, trimmed(name->text)));
    } else if (is_word(key, "metadata") && !is_scalar(member)) {
        FOR_EACH_MEMBER (item, member)
            TRY(read_metadata(reader, item));
    } else if (is_word(key, "solution") || (nfi_rule_named(key) && member->kind == WORD)) {
        return read_metadata(reader, member);
    } else {
        return nfi_read_other_member(reader, member);
    }
    return NF_OK;
}

nf_status nfi_read_sudokupad(nf_reader *reader, const struct json_node *object) {
    const struct json_node *regions = member_of(object, "regions", "re");
    int labels[NF_MAX_CELLS];
    reader->pending.place = object->place;
    TRY(read_cells(reader, member_of(object, "cells", "ce")));
    if (nfi_is_set(regions)) {
        TRY(read_regions(reader, regions, labels));
        TRY(nfi_check_one_grid(reader, labels));
    }
    FOR_EACH_MEMBER (member, object)
        TRY(read_member(reader, member));
    if (nfi_is_set(regions))
        return nfi_apply_regions(reader, labels);
    nfi_warn(reader,
             span_of("this SudokuPad puzzle lists no regions; the usual boxes were assumed"));
    return NF_OK;
}

/* ---- The short code ------------------------------------------------------------------------- */

/* Skips a title or an author. It ends at an asterisk, unless that is doubled. */
static void skip_words(struct span *text) {
    while (!is_empty(*text))
        if (nfi_take_decoded(text) == '*' && !take_char(text, '*') && !take_word(text, "%2a"))
            return;
}

/* The givens come first, and then a letter for each rule, perhaps after an asterisk. */
nf_status nfi_read_sudokupad_code(nf_reader *reader, struct span text) {
    struct raw_board board;
    const char *start = text.at;
    nfi_take_short_board(&text, &board, CLASSIC_CELLS);
    if (board.count < CLASSIC_CELLS && first_of(text) != '*')
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start,
                          "this SudokuPad code has %d cells, expected 81; is it cut short?",
                          board.count);
    while (board.count < CLASSIC_CELLS)
        add_cell(&board, '0', start);
    board.count = CLASSIC_CELLS; /* the last character may have blanks to spare */
    TRY(nfi_read_givens(reader, &board));
    while (!is_empty(text)) {
        const char *place = text.at;
        char letter = nfi_take_decoded(&text);
        if (letter == 't' || letter == 'a')
            skip_words(&text);
        else if (letter == 'x' || letter == 'w')
            reader->pending.deferred_rules |= letter == 'x' ? NF_RULE_DIAGONAL : NF_RULE_WINDOKU;
        else if (letter != '*' && (letter != '.' || !is_empty(text)))
            return nfi_refuse_rule(reader, (struct span){place, text.at});
    }
    return NF_OK;
}
