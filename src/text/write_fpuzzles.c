#include "text/write_fpuzzles.h"

#include "base/bits.h"
#include "text/formats/fpuzzles.h"
#include "text/scan/lz_string.h"

/* ---- What the formats can hold -------------------------------------------------------------- */

const char *nfi_fpuzzles_loss(nf_format format, const nf_puzzle *puzzle) {
    bool is_link = format == NF_FORMAT_SUDOKUPAD, is_jigsaw = puzzle->rules & NF_RULE_JIGSAW;
    FOR_EACH_RULE_OF (puzzle, rule) {
        if ((*rule)->uses_boxes && puzzle->box_rows != nfi_default_box_rows(puzzle->size))
            return "a rule that goes by boxes of this shape";
        if ((*rule)->uses_boxes && is_jigsaw && is_link) /* SudokuPad would go by the regions. */
            return "a rule that goes by the boxes, in a jigsaw";
    }
    for (int cell = 0; cell < puzzle->cell_count && puzzle->has_candidates; cell++)
        if (!puzzle->candidates[cell])
            return "a cell with no candidates";
    return is_link && puzzle->has_state ? "the player's digits" : NULL;
}

/* ---- Pieces of JSON ------------------------------------------------------------------------- */

/* Writes the comma that goes before each member of an array or object but the first. */
static void put_comma(nf_buffer *out) {
    if (out->length && !is_one_of(out->text[out->length - 1], "[{:"))
        nfi_put_char(out, ',');
}

static void put_key(nf_buffer *out, const char *key) {
    put_comma(out);
    nfi_printf(out, "\"%s\":", key);
}

static void put_text(nf_buffer *out, const char *key, const char *text) {
    put_key(out, key);
    nf_buffer_append_json(out, text, strlen(text));
}

static void put_color(nf_buffer *out, const char *key, int32_t color) {
    put_key(out, key);
    nfi_printf(out, "\"#%06X\"", (unsigned)color);
}

/* This avoids printf's decimal point, which changes with the locale. */
static void put_length(nf_buffer *out, const char *key, double length) {
    int hundredths = (int)(length * 100 + 0.5);
    put_key(out, key);
    nfi_printf(out, "%d.%02d", hundredths / 100, hundredths % 100);
}

static void open_list(nf_buffer *out, const char *key) {
    put_key(out, key);
    nfi_put_char(out, '[');
}

static void open_entry(nf_buffer *out) {
    put_comma(out);
    nfi_put_char(out, '{');
}

static void put_number(nf_buffer *out, int number) {
    put_comma(out);
    nfi_printf(out, "%d", number);
}

/* ---- Cells ---------------------------------------------------------------------------------- */

static struct row_column position_of(const nf_puzzle *puzzle, int cell) {
    return (struct row_column){cell / puzzle->size + 1, cell % puzzle->size + 1};
}

static void put_position(nf_buffer *out, struct row_column at) {
    put_comma(out);
    nfi_printf(out, "\"R%dC%d\"", at.row, at.column);
}

static void put_names(nf_buffer *out, const nf_puzzle *puzzle, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++)
        put_position(out, position_of(puzzle, cells[i]));
}

static void put_cells(nf_buffer *out, const char *key, const nf_puzzle *puzzle,
                      const uint16_t *cells, int count) {
    open_list(out, key);
    put_names(out, puzzle, cells, count);
    nfi_put_char(out, ']');
}

static void put_line(nf_buffer *out, const nf_puzzle *puzzle, int first, const uint16_t *rest,
                     int count) {
    open_list(out, "lines");
    nfi_put_char(out, '[');
    put_position(out, position_of(puzzle, first));
    put_names(out, puzzle, rest, count);
    nfi_put(out, "]]");
}

static void put_marks(nf_buffer *out, const char *key, uint32_t mask) {
    open_list(out, key);
    for (; mask; mask &= mask - 1)
        put_number(out, lowest_bit(mask) + 1);
    nfi_put_char(out, ']');
}

/* SudokuPad draws no given pencil marks, so they are also written as the player's. */
static void put_cell(nf_buffer *out, const nf_puzzle *puzzle, int cell) {
    int given = puzzle->givens[cell], value = puzzle->has_state ? puzzle->state[cell] : given;
    int rows = nfi_default_box_rows(puzzle->size), region = outlined_region_of(puzzle, cell);
    uint32_t usual = given ? value_bit(given) : all_values(puzzle->size);
    open_entry(out);
    if (value)
        nfi_printf(out, given ? "\"value\":%d,\"given\":true" : "\"value\":%d", value);
    if (puzzle->rules & NF_RULE_JIGSAW || puzzle->box_rows != rows) {
        put_key(out, "region");
        nfi_printf(out, region == NF_NO_REGION ? "null" : "%d", region);
    }
    bool is_limited = puzzle->has_candidates && puzzle->candidates[cell] != usual;
    if (is_limited || (puzzle->has_candidates && cell == 0)) /* One list shows that it has them. */
        put_marks(out, "givenPencilMarks", puzzle->candidates[cell]);
    if (is_limited)
        put_marks(out, "centerPencilMarks", puzzle->candidates[cell]);
    nfi_put_char(out, '}');
}

static void put_grid(nf_buffer *out, const nf_puzzle *puzzle) {
    open_list(out, "grid");
    for (int row = 0; row < puzzle->size; row++) {
        nfi_put(out, row ? ",[" : "[");
        for (int column = 0; column < puzzle->size; column++)
            put_cell(out, puzzle, row * puzzle->size + column);
        nfi_put_char(out, ']');
    }
    nfi_put_char(out, ']');
}

/* ---- Clues ---------------------------------------------------------------------------------- */

static struct row_column margin_of(const nf_puzzle *puzzle, const struct clue *clue) {
    return nfi_margin_of(puzzle->size, cells_of_clue(puzzle, clue), clue->count);
}

/* The cell of an arrow's bulb from which its shaft leaves: the nearest. */
static int start_of_shaft(const nf_puzzle *puzzle, const uint16_t *cells, int bulb) {
    struct row_column shaft = position_of(puzzle, cells[bulb]);
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < bulb; i++) {
        struct row_column at = position_of(puzzle, cells[i]);
        int down = at.row - shaft.row, across = at.column - shaft.column;
        if (down * down + across * across < least && cells[i] != cells[bulb]) {
            least = down * down + across * across;
            best = i;
        }
    }
    return cells[best];
}

static void put_geometry(nf_buffer *out, const nf_puzzle *puzzle, const struct clue *clue) {
    const struct rule *rule = nfi_rules[clue->rule];
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    nf_geometry geometry = rule->clue.geometry;
    int count = clue->count, bulb = clue->value;
    if (geometry == NF_GEOMETRY_LINE) {
        put_line(out, puzzle, cells[0], cells + 1, count - 1);
    } else if (geometry == NF_GEOMETRY_ARROW) {
        put_line(out, puzzle, start_of_shaft(puzzle, cells, bulb), cells + bulb, count - bulb);
        put_cells(out, "cells", puzzle, cells, bulb);
    } else if (geometry == NF_GEOMETRY_HALVES) {
        put_cells(out, "cells", puzzle, cells, count / 2);
        put_cells(out, "cloneCells", puzzle, cells + count / 2, count / 2);
    } else if (stands_outside(geometry)) {
        put_key(out, "cell");
        put_position(out, margin_of(puzzle, clue));
    } else if (geometry == NF_GEOMETRY_CELL && !rule->twin.tag) { /* Newer kinds have "cells". */
        put_key(out, "cell");
        put_names(out, puzzle, cells, 1);
    } else {
        put_cells(out, "cells", puzzle, cells, count);
    }
    if (geometry == NF_GEOMETRY_DIAGONAL) {
        struct row_column from = margin_of(puzzle, clue), to = position_of(puzzle, cells[0]);
        put_cells(out, "cells", puzzle, cells, count);
        put_text(out, "direction",
                 (char[]){to.row > from.row ? 'D' : 'U', to.column > from.column ? 'R' : 'L', 0});
    }
}

/* Whether a clue has a number to show. Outside the grid, 0 is one. */
static bool shows_value(const nf_puzzle *puzzle, const struct clue *clue) {
    const struct rule *rule = nfi_rules[clue->rule];
    return rule->clue.geometry == NF_GEOMETRY_OUTSIDE ||
           (rule->clue.geometry != NF_GEOMETRY_ARROW &&
            clue->value != nfi_default_value(rule, puzzle->size));
}

static void put_clue(nf_buffer *out, const nf_puzzle *puzzle, const struct clue *clue) {
    const nf_clue_kind *kind = &nfi_rules[clue->rule]->clue;
    open_entry(out);
    put_geometry(out, puzzle, clue);
    if (kind->value_form == NF_VALUE_LIST) {
        int values[MAX_LIST_LENGTH + 1], count = nfi_unpack_list(clue->value, values);
        open_list(out, "values");
        for (int i = 0; i < count; i++)
            put_number(out, values[i]);
        nfi_put_char(out, ']');
    } else if (shows_value(puzzle, clue)) {
        put_text(out, "value", nfi_value_text(kind, clue->value).text);
    }
    nfi_put_char(out, '}');
}

static void put_windows(nf_buffer *out, const nf_puzzle *puzzle) {
    for (int window = 0; window < (puzzle->box_rows - 1) * (puzzle->box_rows - 1); window++) {
        open_entry(out);
        open_list(out, "cells");
        for (int place = 0; place < puzzle->size; place++)
            put_position(out, position_of(puzzle, nfi_window_cell(puzzle, window, place)));
        nfi_put(out, "]}");
    }
}

static void put_rule(nf_buffer *out, const nf_puzzle *puzzle, const struct rule *rule) {
    uint32_t halves = NF_RULE_FALLING_DIAGONAL | NF_RULE_RISING_DIAGONAL;
    bool implied = rule->bit & halves ? puzzle->rules & NF_RULE_DIAGONAL
                                      : puzzle->rules & NF_RULE_WINDOKU &&
                                            strcmp(rule->fpuzzles_key, "extraregion") == 0;
    if (!implied && !nfi_has_rule(puzzle, rule))
        return;
    put_key(out, rule->fpuzzles_key);
    nfi_put(out, rule->clue.name ? "[" : "true");
    if (!rule->clue.name)
        return;
    if (implied)
        put_windows(out, puzzle);
    struct clue_range clues = nfi_clues_of(puzzle, rule);
    for (int i = 0; i < clues.count; i++)
        put_clue(out, puzzle, clues.first + i);
    nfi_put_char(out, ']');
}

static void put_rules(nf_buffer *out, const nf_puzzle *puzzle) {
    bool has_negative = false;
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if ((*rule)->fpuzzles_key)
            put_rule(out, puzzle, *rule);
    FOR_EACH_RULE_OF (puzzle, rule) {
        if (!(*rule)->negated_key)
            continue;
        if (!has_negative)
            open_list(out, "negative");
        has_negative = true;
        put_comma(out);
        nfi_printf(out, "\"%s\"", (*rule)->negated_key);
    }
    nfi_put(out, has_negative ? "]" : "");
}

/* ---- Twins ---------------------------------------------------------------------------------- */

enum drawing { LINES, CIRCLES, RECTANGLES, TEXTS, CAGES, DRAWING_COUNT };

struct twins {
    const nf_puzzle *puzzle;
    nf_buffer lists[DRAWING_COUNT]; /* the entries of each key */
};

static nf_buffer *open_twin(struct twins *twins, enum drawing drawing, const struct rule *rule) {
    nf_buffer *out = &twins->lists[drawing];
    open_entry(out);
    put_text(out, "fromConstraint", rule->twin.tag);
    return out;
}

static void put_marker(struct twins *twins, const struct rule *rule, struct row_column at) {
    enum marker marker = rule->twin.marker;
    if (marker == NO_MARKER)
        return;
    nf_buffer *out =
        open_twin(twins, marker == DISC || marker == RING ? CIRCLES : RECTANGLES, rule);
    open_list(out, "cells");
    put_position(out, at);
    nfi_put_char(out, ']');
    put_color(out, "baseC", marker == DISC ? rule->twin.color : 0xFFFFFF);
    put_color(out, "outlineC", rule->twin.color);
    put_color(out, "fontC", 0);
    put_length(out, "width", marker == DIAMOND ? 0.6 : 0.8);
    put_length(out, "height", marker == DIAMOND ? 0.6 : 0.8);
    nfi_put(out, marker == DIAMOND ? ",\"angle\":45}" : "}");
}

/* The number stands in the margin, or between the first two cells of a line. */
static void put_value_twin(struct twins *twins, const struct clue *clue) {
    const struct rule *rule = nfi_rules[clue->rule];
    nf_buffer *out = open_twin(twins, TEXTS, rule);
    bool is_outside = rule->clue.geometry == NF_GEOMETRY_OUTSIDE;
    open_list(out, "cells");
    if (is_outside)
        put_position(out, margin_of(twins->puzzle, clue));
    else
        put_names(out, twins->puzzle, cells_of_clue(twins->puzzle, clue), 2);
    nfi_put_char(out, ']');
    put_text(out, "value", nfi_value_text(&rule->clue, clue->value).text);
    put_color(out, "fontC", 0);
    put_length(out, "size", is_outside ? 0.8 : 0.5);
    nfi_put_char(out, '}');
}

static void put_cage_twin(struct twins *twins, const struct rule *rule, const uint16_t *cells,
                          int count, int number) {
    nf_buffer *out = open_twin(twins, CAGES, rule);
    put_cells(out, "cells", twins->puzzle, cells, count);
    put_color(out, "outlineC", rule->twin.color);
    put_color(out, "fontC", 0);
    if (number) /* A bare number would pass for a sum. */
        nfi_printf(out, ",\"value\":\"#%d\"", number);
    nfi_put_char(out, '}');
}

static void put_twin(struct twins *twins, const struct clue *clue, int number) {
    const nf_puzzle *puzzle = twins->puzzle;
    const struct rule *rule = nfi_rules[clue->rule];
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    int count = clue->count;
    if (rule->clue.geometry == NF_GEOMETRY_LINE) {
        nf_buffer *out = open_twin(twins, LINES, rule);
        put_line(out, puzzle, cells[0], cells + 1, count - 1);
        put_color(out, "outlineC", rule->twin.color);
        put_length(out, "width", 0.35); /* The unit is half a cell. */
        nfi_put_char(out, '}');
        put_marker(twins, rule, position_of(puzzle, cells[0]));
        if (rule->twin.marker != DISC)
            put_marker(twins, rule, position_of(puzzle, cells[count - 1]));
    } else if (rule->clue.geometry == NF_GEOMETRY_OUTSIDE) {
        put_marker(twins, rule, margin_of(puzzle, clue));
    } else if (rule->clue.geometry == NF_GEOMETRY_HALVES) {
        put_cage_twin(twins, rule, cells, count / 2, number);
        put_cage_twin(twins, rule, cells + count / 2, count / 2, number);
    } else {
        put_cage_twin(twins, rule, cells, count, 0);
    }
    if (shows_value(puzzle, clue))
        put_value_twin(twins, clue);
}

static void put_drawings(nf_buffer *out, const nf_puzzle *puzzle) {
    static const char *const KEYS[] = {"line", "circle", "rectangle", "text", "cage"};
    struct twins twins = {.puzzle = puzzle};
    FOR_EACH_RULE_OF (puzzle, rule) {
        struct clue_range clues = nfi_clues_of(puzzle, *rule);
        for (int i = 0; i < clues.count && (*rule)->twin.tag; i++)
            put_twin(&twins, clues.first + i, i + 1);
    }
    for (int i = 0; i < DRAWING_COUNT; i++) {
        if (twins.lists[i].length) {
            put_key(out, KEYS[i]);
            nfi_printf(out, "[%s]", twins.lists[i].text);
        }
        out->failed |= twins.lists[i].failed;
        nfi_buffer_release(&twins.lists[i]);
    }
}

/* ---- The whole puzzle ----------------------------------------------------------------------- */

static const char *field_named(const char *name, const nf_field *fields, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (fields[i].name && fields[i].value && *fields[i].value &&
            is_word(span_of(fields[i].name), name))
            return fields[i].value;
    return NULL;
}

/* A puzzle that may have a rule which was not read says so, after its setter's words if those were
 * kept. */
static void put_ruleset(nf_buffer *out, const nf_puzzle *puzzle, const char *kept) {
    nf_buffer text = {0};
    kept = puzzle->has_warning ? kept : NULL;
    nfi_put(&text, kept ? kept : "Normal sudoku rules apply.");
    if (!kept && !(puzzle->rules & NF_RULE_JIGSAW) &&
        puzzle->box_rows != nfi_default_box_rows(puzzle->size))
        nfi_printf(&text, "\nB%s", &BOXES_LINE[1]);
    FOR_EACH_RULE_OF (puzzle, rule)
        if (!kept)
            nfi_printf(&text, "\n%s", nfi_ruleset_line(*rule, puzzle->size).text);
    if (puzzle->has_warning && !(kept && strstr(kept, WARNING_LINE)))
        nfi_printf(&text, "\n" WARNING_LINE "%s", puzzle->warning);
    put_text(out, "ruleset", nf_buffer_text(&text));
    out->failed |= text.failed;
    nfi_buffer_release(&text);
}

static void put_solution(nf_buffer *out, const nf_puzzle *puzzle, const char *text) {
    char symbols[NF_MAX_SIZE + 1] = "";
    memcpy(symbols, DEFAULT_SYMBOLS, (size_t)puzzle->size);
    if (!text || strspn(text, symbols) != (size_t)puzzle->cell_count || text[puzzle->cell_count])
        return;
    open_list(out, "solution");
    for (; *text; text++)
        put_number(out, (int)(strchr(symbols, *text) - symbols) + 1);
    nfi_put_char(out, ']');
}

void nfi_put_fpuzzles(nf_buffer *out, const nf_puzzle *puzzle, const nf_field *fields,
                      size_t count) {
    static const char *const WORDS[] = {"title", "author"};
    nfi_printf(out, "{\"size\":%d", puzzle->size);
    for (size_t i = 0; i < LENGTH(WORDS); i++)
        if (field_named(WORDS[i], fields, count))
            put_text(out, WORDS[i], field_named(WORDS[i], fields, count));
    put_ruleset(out, puzzle, field_named("ruleset", fields, count));
    put_grid(out, puzzle);
    put_rules(out, puzzle);
    put_drawings(out, puzzle);
    put_solution(out, puzzle, field_named("solution", fields, count));
    nfi_put_char(out, '}');
}

void nfi_put_sudokupad(nf_buffer *out, const nf_puzzle *puzzle, const nf_field *fields,
                       size_t count) {
    nf_buffer json = {0};
    nfi_put_fpuzzles(&json, puzzle, fields, count);
    out->failed |= json.failed;
    nfi_put(out, "https://sudokupad.app/fpuzzles");
    if (!json.failed)
        nfi_pack((struct span){json.text, json.text + json.length}, out);
    nfi_buffer_release(&json);
}
