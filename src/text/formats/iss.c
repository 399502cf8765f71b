/* The constraints of Interactive Sudoku Solver (ISS), each written as .Name~argument~argument.
 * Those that mean just what one of Ninefold's rules does are read, and any other is refused. */
#include <stdlib.h>

#include "base/bits.h"
#include "text/formats/clues.h"
#include "text/formats/formats.h"
#include "text/formats/fpuzzles.h"
#include "text/formats/regions.h"

struct iss_reader {
    nf_reader *reader;
    nf_puzzle *puzzle;
    struct span text;                 /* what is left */
    struct span name;                 /* of the constraint being read */
    const struct iss_constraint *row; /* and its row of the table */

    int regions[NF_MAX_CELLS];
    bool has_regions, no_boxes, anti_consecutive;
};

struct iss_constraint {
    const char *name; /* in lower case */
    nf_status (*read)(struct iss_reader *iss);
    const char *key; /* the rule's, in f-puzzles */
    int value;
};

/* ---- Arguments ------------------------------------------------------------------------------ */

/* Takes the text up to the next tilde or dot, and any white space and comments round it. */
static struct span take_piece(struct span *text) {
    skip_spaces(text);
    struct span piece = trimmed(take_until(text, "~.#"));
    while (take_char(text, '#')) {
        take_until(text, "\r\n");
        skip_spaces(text);
    }
    return piece;
}

static bool take_argument(struct iss_reader *iss, struct span *argument) {
    *argument = (struct span){iss->text.at, iss->text.at};
    if (!take_char(&iss->text, '~'))
        return false;
    *argument = take_piece(&iss->text);
    return true;
}

static nf_status refuse_argument(struct iss_reader *iss, struct span found, const char *expected) {
    nf_reader *reader = iss->reader;
    return nfi_refuse(reader, NF_ERROR_SYNTAX, found.at, "'.%s' needs %s, not '%s'",
                      nfi_excerpt(reader, iss->name).text, expected,
                      nfi_excerpt(reader, found).text);
}

/* `detail` says which form of it, or is "". */
static nf_status refuse_constraint(struct iss_reader *iss, const char *detail) {
    return nfi_refuse(iss->reader, NF_ERROR_UNSUPPORTED, iss->name.at,
                      "the ISS constraint '%s' is not supported%s",
                      nfi_excerpt(iss->reader, iss->name).text, detail);
}

static nf_status take_value(struct iss_reader *iss, int *value) {
    struct span argument;
    take_argument(iss, &argument);
    return is_number(argument, value) ? NF_OK : refuse_argument(iss, argument, "a number");
}

/* Rows and columns above 9 are letters. */
static int line_number(char c) {
    return is_digit(c) ? c - '0' : to_lower(c) - 'a' + 10;
}

static nf_status add_cell_named(struct iss_reader *iss, struct span name, struct clue_cells *list) {
    if (span_length(name) != 4 || to_lower(name.at[0]) != 'r' || to_lower(name.at[2]) != 'c' ||
        !is_alphanumeric(name.at[1]) || !is_alphanumeric(name.at[3]))
        return refuse_argument(iss, name, "a cell, such as R1C2");
    int row = line_number(name.at[1]), column = line_number(name.at[3]), size = iss->puzzle->size;
    if (row < 1 || row > size || column < 1 || column > size)
        return nfi_refuse(iss->reader, NF_ERROR_SYNTAX, name.at,
                          "'.%s' has %.4s, which is off the %dx%d board",
                          nfi_excerpt(iss->reader, iss->name).text, name.at, size, size);
    return nfi_add_clue_cell(iss->reader, list, row, column, name.at);
}

static nf_status take_cell(struct iss_reader *iss, struct clue_cells *list) {
    struct span argument;
    take_argument(iss, &argument);
    return add_cell_named(iss, argument, list);
}

static nf_status take_cells(struct iss_reader *iss, struct clue_cells *list) {
    do
        TRY(take_cell(iss, list));
    while (first_of(iss->text) == '~');
    return NF_OK;
}

static nf_status add_clue_of(struct iss_reader *iss, const char *key, int value,
                             const struct clue_cells *list) {
    return nfi_add_clue(iss->reader, nfi_clue_kind_named(span_of(key)), value, list, iss->name.at);
}

static nf_status add_clue(struct iss_reader *iss, int value, const struct clue_cells *list) {
    return add_clue_of(iss, iss->row->key, value, list);
}

/* ---- The grid ------------------------------------------------------------------------------- */

/* The size must be known first, wherever it stands. */
static nf_status begin_puzzle(struct iss_reader *iss) {
    int size = 0;
    for (struct iss_reader ahead = *iss; take_until(&ahead.text, ".#"), !is_empty(ahead.text);) {
        take_char(&ahead.text, '.');
        if (!is_word(ahead.name = take_piece(&ahead.text), "shape"))
            continue;
        struct span shape, values;
        int rows, columns, highest;
        take_argument(&ahead, &shape);
        struct span rest = shape;
        if (!take_number(&rest, &rows) || !take_char(&rest, 'x') || !is_number(rest, &columns) ||
            !rows || (size && size != rows))
            return refuse_argument(&ahead, shape, "one size for the whole puzzle, such as 6x6");
        if (rows != columns)
            return refuse_constraint(&ahead, " for a grid that is not square");
        if (take_argument(&ahead, &values) &&
            (take_word(&values, "1-"), !is_number(values, &highest) || highest != rows))
            return refuse_constraint(&ahead, " with other values than 1 to the size");
        if (first_of(ahead.text) == '~')
            return refuse_constraint(&ahead, " with another type of grid");
        size = rows;
    }
    TRY(nfi_begin_puzzle(iss->reader, size ? size : CLASSIC_SIZE));
    for (int cell = 0; cell < iss->puzzle->cell_count; cell++)
        iss->puzzle->candidates[cell] = all_values(iss->puzzle->size);
    return NF_OK;
}

static nf_status skip_arguments(struct iss_reader *iss) {
    while (take_argument(iss, &(struct span){0}))
        continue;
    return NF_OK;
}

/* Each argument is a cell and the values that it may have: R1C1_5 or R1C2_2_4. */
static nf_status read_givens(struct iss_reader *iss) {
    for (struct span argument; take_argument(iss, &argument);) {
        struct clue_cells list = {0};
        struct span rest = argument;
        uint32_t allowed = 0;
        TRY(add_cell_named(iss, take_until(&rest, "_"), &list));
        do {
            int value;
            if (!take_char(&rest, '_') || !take_number(&rest, &value) || value < 1 ||
                value > iss->puzzle->size)
                return refuse_argument(iss, argument, "a cell and its value, such as R1C2_4");
            allowed |= value_bit(value);
        } while (!is_empty(rest));
        if (!(iss->puzzle->candidates[list.cells[0]] &= allowed))
            return nfi_refuse(
                iss->reader, NF_ERROR_AMBIGUOUS, argument.at,
                "'%s' contradicts an earlier given; if each line is a puzzle, say so with %s",
                nfi_excerpt(iss->reader, argument).text,
                setting_name(iss->reader, "--from line", "the format 'line'"));
    }
    return NF_OK;
}

static void settle_givens(nf_puzzle *puzzle) {
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint32_t mask = puzzle->candidates[cell];
        if (several_bits(mask))
            puzzle->has_candidates |= mask != all_values(puzzle->size);
        else
            puzzle->givens[cell] = (uint8_t)(__builtin_ctz(mask) + 1);
    }
}

/* A layout has a character for each cell. Those of a group with the wrong size are in no region. */
static nf_status read_jigsaw(struct iss_reader *iss) {
    struct span layout;
    int areas[UINT8_MAX + 1] = {0}, count = 0, odd_groups = 0;
    take_argument(iss, &layout);
    if (first_of(iss->text) == '~') /* an older form has the size first */
        take_argument(iss, &layout);
    for (const char *at = layout.at; at < layout.end; at++)
        if (!is_space(*at) && count++ < NF_MAX_CELLS)
            areas[iss->regions[count - 1] = (uint8_t)*at]++;
    for (size_t i = 0; i < LENGTH(areas); i++)
        odd_groups += areas[i] && areas[i] != iss->puzzle->size;
    if (count != iss->puzzle->cell_count || odd_groups > 1)
        return refuse_argument(iss, layout, "a character for each cell, in regions of one size");
    if (iss->has_regions)
        return refuse_constraint(iss, " twice in one puzzle");
    for (int cell = 0; cell < count; cell++)
        if (areas[iss->regions[cell]] != iss->puzzle->size)
            iss->regions[cell] = NO_LABEL;
    iss->has_regions = true;
    return NF_OK;
}

static nf_status read_no_boxes(struct iss_reader *iss) {
    iss->no_boxes = true;
    return NF_OK;
}

/* ---- Rules of the whole grid ---------------------------------------------------------------- */

static nf_status require(struct iss_reader *iss, const char *key) {
    nfi_require_rule(iss->reader, nfi_rule_named(span_of(key)));
    return NF_OK;
}

static nf_status read_switch(struct iss_reader *iss) {
    return require(iss, iss->row->key);
}

static nf_status read_anti_consecutive(struct iss_reader *iss) {
    iss->anti_consecutive = true;
    return read_switch(iss);
}

static nf_status read_strict(struct iss_reader *iss) {
    if (iss->row->value)
        require(iss, "nonconsecutive");
    return nfi_read_negative_rule(iss->reader, span_of(iss->row->key));
}

static nf_status read_diagonal(struct iss_reader *iss) {
    struct span slope;
    take_argument(iss, &slope);
    if (!is_word(slope, "1") && !is_word(slope, "-1"))
        return refuse_argument(iss, slope, "1 or -1");
    return require(iss, *slope.at == '-' ? "diagonal-" : "diagonal+");
}

/* ---- Clues ---------------------------------------------------------------------------------- */

/* On a renban or a nabner line, ISS makes a cell that comes again differ from itself. */
static nf_status check_repeats(struct iss_reader *iss, const struct clue_cells *list) {
    uint16_t distinct[NF_MAX_CELLS];
    bool all_differ = strcmp(iss->row->key, "renban") == 0 || strcmp(iss->row->key, "nabner") == 0;
    if (all_differ &&
        nfi_distinct_cells(list->cells, (int)list->count, distinct) < (int)list->count)
        return refuse_constraint(iss, " with a cell that is listed twice");
    return NF_OK;
}

/* A loop ends in the word LOOP. A line that ends on its first cell is no loop in ISS, which counts
 * that cell twice. */
static nf_status read_cells(struct iss_reader *iss, int value) {
    struct clue_cells list = {0};
    struct span argument;
    int size = iss->puzzle->size;
    TRY(take_cell(iss, &list));
    while (take_argument(iss, &argument) && !is_word(argument, "loop"))
        TRY(add_cell_named(iss, argument, &list));
    if (is_loop(list.cells, (int)list.count) && !is_word(iss->name, "whisper"))
        return refuse_constraint(iss, " with its first cell again at the end");
    TRY(check_repeats(iss, &list));
    if (is_word(argument, "loop"))
        TRY(nfi_add_clue_cell(iss->reader, &list, list.cells[0] / size + 1,
                              list.cells[0] % size + 1, argument.at));
    return add_clue(iss, value, &list);
}

static nf_status read_plain(struct iss_reader *iss) {
    return read_cells(iss, iss->row->value);
}

static nf_status read_valued(struct iss_reader *iss) {
    int value = iss->row->value; /* if it has one, the number may be left out */
    if (!value || !starts_with(iss->text, "~r"))
        TRY(take_value(iss, &value));
    return read_cells(iss, value);
}

/* These have a number in ISS that the rule fixes here. */
static nf_status read_fixed(struct iss_reader *iss, int expected, const char *detail) {
    int value;
    TRY(take_value(iss, &value));
    return value == expected ? read_plain(iss) : refuse_constraint(iss, detail);
}

static nf_status read_modular(struct iss_reader *iss) {
    return read_fixed(iss, 3, " with a modulus other than 3");
}

static nf_status read_lockout(struct iss_reader *iss) {
    return read_fixed(iss, iss->puzzle->size / 2, " with a difference other than half the size");
}

static nf_status read_pill_arrow(struct iss_reader *iss) {
    struct clue_cells list = {0};
    int length;
    TRY(take_value(iss, &length));
    TRY(take_cells(iss, &list));
    if (length < 2 || length > 3 || (size_t)length >= list.count)
        return refuse_constraint(iss, " without a pill of 2 or 3 cells and a shaft");
    nfi_sort_cells(list.cells, (size_t)length);
    return add_clue(iss, length, &list);
}

/* The mark is on every edge between two of the cells. "Greater than" is a thermometer of two cells,
 * whose bulb is the one that is listed later. */
static nf_status read_edges(struct iss_reader *iss) {
    struct clue_cells list = {0}, pair = {.count = 2};
    int size = iss->puzzle->size, before = iss->puzzle->clue_count;
    bool reversed = is_word(iss->name, "greaterthan");
    TRY(take_cells(iss, &list));
    list.count = (size_t)nfi_distinct_cells(list.cells, (int)list.count, list.cells);
    for (size_t i = 0; i < list.count; i++)
        for (size_t j = i + 1; j < list.count; j++) {
            int one = pair.cells[reversed] = list.cells[i];
            int other = pair.cells[!reversed] = list.cells[j];
            if (abs(one / size - other / size) + abs(one % size - other % size) == 1)
                TRY(add_clue(iss, iss->row->value, &pair));
        }
    return iss->puzzle->clue_count > before ? NF_OK
                                            : refuse_constraint(iss, " without cells side by side");
}

/* Sets of one cell each are equal cells. Larger sets may hold their values in any order. */
static nf_status read_same_values(struct iss_reader *iss) {
    struct clue_cells list = {0}, pair = {.count = 2};
    int sets;
    TRY(take_value(iss, &sets));
    TRY(take_cells(iss, &list));
    if ((size_t)sets != list.count)
        return refuse_constraint(iss, " with sets of several cells");
    for (size_t i = 1; i < list.count; i++) {
        memcpy(pair.cells, list.cells + i - 1, 2 * sizeof *pair.cells);
        TRY(add_clue(iss, 0, &pair));
    }
    return NF_OK;
}

static nf_status read_quad(struct iss_reader *iss) {
    struct clue_cells list = {0};
    int size = iss->puzzle->size, listed = 0;
    TRY(take_cell(iss, &list));
    int row = list.cells[0] / size + 1, column = list.cells[0] % size + 1;
    for (int i = 1; i < 4; i++)
        TRY(nfi_add_clue_cell(iss->reader, &list, row + i / 2, column + i % 2, iss->name.at));
    for (struct span value; take_argument(iss, &value);)
        TRY(nfi_add_listed_value(iss->reader, value, &listed));
    return listed ? add_clue(iss, listed, &list) : NF_OK;
}

static nf_status read_indexing(struct iss_reader *iss) {
    struct span kind;
    take_argument(iss, &kind);
    if (!is_word(kind, "r") && !is_word(kind, "c"))
        return refuse_argument(iss, kind, "R or C");
    do {
        struct clue_cells list = {0};
        TRY(take_cell(iss, &list));
        TRY(add_clue_of(iss, is_word(kind, "r") ? "rowindexer" : "columnindexer", 0, &list));
    } while (first_of(iss->text) == '~');
    return NF_OK;
}

/* ---- Clues outside the grid ----------------------------------------------------------------- */

/* The cell says which side the clue is on, and each side has one direction: anticlockwise from the
 * left, they are down and right, up and right, up and left, and down and left. */
static nf_status read_little_killer(struct iss_reader *iss) {
    struct clue_cells end = {0}, list = {0};
    int sum, size = iss->puzzle->size;
    TRY(take_value(iss, &sum));
    TRY(take_cell(iss, &end));
    int row = end.cells[0] / size + 1, column = end.cells[0] % size + 1;
    if ((row > 1 && row < size && column > 1 && column < size) ||
        (row == size && (column == 1 || column == size)))
        return refuse_constraint(iss, " from this cell, where no diagonal starts");
    int down = row == 1 || column == 1 ? 1 : -1, across = column == 1 || row == size ? 1 : -1;
    TRY(nfi_add_cells_across(iss->reader, &list, row - down, column - across, down, across,
                             iss->name.at));
    return add_clue(iss, sum, &list);
}

/* Adds a clue for a row or column such as R2, seen from its start or from its end. */
static nf_status add_outside(struct iss_reader *iss, struct span name, int value, bool from_end) {
    struct clue_cells list = {0};
    struct span rest = name;
    bool is_row = take_word(&rest, "r");
    int number, edge = from_end ? iss->puzzle->size + 1 : 0, step = from_end ? -1 : 1;
    if ((!is_row && !take_word(&rest, "c")) || !is_number(rest, &number))
        return refuse_argument(iss, name, "a row or column, such as R2");
    TRY(is_row ? nfi_add_cells_across(iss->reader, &list, number, edge, 0, step, name.at)
               : nfi_add_cells_across(iss->reader, &list, edge, number, step, 0, name.at));
    return add_clue(iss, value, &list);
}

static nf_status read_sandwich(struct iss_reader *iss) {
    struct span line;
    int sum;
    TRY(take_value(iss, &sum));
    take_argument(iss, &line);
    return add_outside(iss, line, sum, false);
}

static nf_status read_both_ends(struct iss_reader *iss) {
    struct span line, clue;
    take_argument(iss, &line);
    for (int end = 0, value; end < 2 && take_argument(iss, &clue); end++)
        if (!is_empty(clue))
            TRY(is_number(clue, &value) ? add_outside(iss, line, value, end)
                                        : refuse_argument(iss, clue, "a number"));
    return NF_OK;
}

/* ---- Tables of pairs ------------------------------------------------------------------------ */

static bool never_falls(int one, int next) {
    return one <= next;
}

static bool are_apart(int one, int other) {
    return abs(one - other) > 1;
}

/* A table has a bit for each pair of values, six to a character, and drops its last zeros. The
 * older name Binary swaps the last two characters of the alphabet. */
static bool is_table_of(struct iss_reader *iss, struct span table, bool (*allows)(int, int)) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    int size = iss->puzzle->size, pairs = size * size;
    for (int first = 0; first < pairs; first += 6) {
        int bits = 0;
        for (int pair = first; pair < first + 6 && pair < pairs; pair++)
            bits |= allows(pair / size + 1, pair % size + 1) << (pair - first);
        bits ^= bits >= 62 && starts_with(iss->name, "binary");
        if (!take_char(&table, DIGITS[bits]) && (bits || !is_empty(table)))
            return false;
    }
    return is_empty(table);
}

/* ISS has no name for slow thermometers or nabner lines, and writes them as a table of the pairs of
 * values that are allowed. An empty argument or a label starts another line. */
static nf_status read_pairs(struct iss_reader *iss) {
    struct clue_cells list = {0};
    struct span argument;
    take_argument(iss, &argument);
    if (!is_table_of(iss, argument, iss->row->value ? are_apart : never_falls))
        return refuse_constraint(iss, ", since it holds a rule that its user defined");
    for (bool more = true; more;) {
        more = take_argument(iss, &argument);
        if (!is_empty(argument) && *argument.at != '_') {
            TRY(add_cell_named(iss, argument, &list));
        } else if (list.count) {
            TRY(check_repeats(iss, &list));
            TRY(add_clue(iss, 0, &list));
            list.count = 0;
        }
    }
    return NF_OK;
}

/* ---- The whole text ------------------------------------------------------------------------- */

static const struct iss_constraint CONSTRAINTS[] = {
    {"", read_givens, NULL, 0},
    {"given", read_givens, NULL, 0},
    {"shape", skip_arguments, NULL, 0},
    {"searchpriority", skip_arguments, NULL, 0},
    {"jigsaw", read_jigsaw, NULL, 0},
    {"noboxes", read_no_boxes, NULL, 0},
    {"diagonal", read_diagonal, NULL, 0},
    {"antiknight", read_switch, "antiknight", 0},
    {"antiking", read_switch, "antiking", 0},
    {"windoku", read_switch, "windoku", 0},
    {"disjointsets", read_switch, "disjointgroups", 0},
    {"anticonsecutive", read_anti_consecutive, "nonconsecutive", 0},
    {"strictkropki", read_strict, "ratio", 1},
    {"strictxv", read_strict, "xv", 0},
    {"cage", read_valued, "killercage", 0},
    {"alldifferent", read_plain, "extraregion", 0},
    {"thermo", read_plain, "thermometer", 0},
    {"arrow", read_plain, "arrow", 1},
    {"pillarrow", read_pill_arrow, "arrow", 0},
    {"doublearrow", read_plain, "doublearrow", 0},
    {"whisper", read_valued, "whispers", 5},
    {"renban", read_plain, "renban", 0},
    {"regionsumline", read_plain, "regionsumline", 0},
    {"palindrome", read_plain, "palindrome", 0},
    {"between", read_plain, "betweenline", 0},
    {"lockout", read_lockout, "lockout", 0},
    {"entropic", read_plain, "entropicline", 0},
    {"modular", read_modular, "modularline", 0},
    {"zipper", read_plain, "zipperline", 0},
    {"pair", read_pairs, "slowthermometer", 0},
    {"binary", read_pairs, "slowthermometer", 0},
    {"pairx", read_pairs, "nabner", 1},
    {"binaryx", read_pairs, "nabner", 1},
    {"whitedot", read_edges, "difference", 1},
    {"blackdot", read_edges, "ratio", 2},
    {"x", read_edges, "xv", 10},
    {"v", read_edges, "xv", 5},
    {"greaterthan", read_edges, "thermometer", 0},
    {"samevalues", read_same_values, "clone", 0},
    {"quad", read_quad, "quadruple", 0},
    {"indexing", read_indexing, NULL, 0},
    {"littlekiller", read_little_killer, "littlekillersum", 0},
    {"sandwich", read_sandwich, "sandwichsum", 0},
    {"xsum", read_both_ends, "xsum", 0},
    {"skyscraper", read_both_ends, "skyscraper", 0},
};

static nf_status read_constraint(struct iss_reader *iss) {
    struct span argument;
    iss->name = take_piece(&iss->text);
    for (iss->row = CONSTRAINTS; !is_word(iss->name, iss->row->name);)
        if (++iss->row == CONSTRAINTS + LENGTH(CONSTRAINTS))
            return refuse_constraint(iss, "");
    TRY(iss->row->read(iss));
    return take_argument(iss, &argument) ? refuse_argument(iss, argument, "no more arguments")
                                         : NF_OK;
}

/* A dot excuses its cells from the non-consecutive rule here, but not in ISS. So whispers of 2 keep
 * them apart. */
static nf_status keep_dots_apart(struct iss_reader *iss, const struct rule *dot) {
    for (int i = 0; i < nfi_clues_of(iss->puzzle, dot).count; i++) {
        const uint16_t *cells =
            cells_of_clue(iss->puzzle, nfi_clues_of(iss->puzzle, dot).first + i);
        TRY(add_clue_of(iss, "whispers", 2, &(struct clue_cells){2, {cells[0], cells[1]}}));
    }
    return NF_OK;
}

/* Regions stand beside the boxes, unless there are none, as at a prime size. */
static nf_status settle_regions(struct iss_reader *iss) {
    int cell_count = iss->puzzle->cell_count;
    for (int cell = 0; cell < cell_count && !iss->has_regions; cell++)
        iss->regions[cell] = NO_LABEL;
    bool is_prime = iss->puzzle->box_rows == 1;
    bool has_sums = nfi_has_rule(iss->puzzle, nfi_rule_named(span_of("regionsumline")));
    /* Boxes of one row say the same as no regions, unless a line is to be cut at their borders. */
    if (is_prime && !iss->has_regions && !has_sums)
        return NF_OK;
    if (iss->no_boxes || is_prime)
        return nfi_apply_regions(iss->reader, iss->regions);
    for (int label = 0; label <= UINT8_MAX && iss->has_regions; label++) {
        struct clue_cells list = {0};
        for (int cell = 0; cell < cell_count; cell++)
            if (iss->regions[cell] == label)
                list.cells[list.count++] = (uint16_t)cell;
        if (list.count)
            TRY(add_clue_of(iss, "extraregion", 0, &list));
    }
    return NF_OK;
}

nf_status nfi_read_iss(nf_reader *reader, struct span text) {
    struct iss_reader iss = {.reader = reader, .puzzle = &reader->pending.puzzle, .text = text};
    TRY(begin_puzzle(&iss));
    take_piece(&iss.text);
    while (take_char(&iss.text, '.'))
        TRY(read_constraint(&iss));
    if (!is_empty(iss.text))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, iss.text.at,
                          "expected an ISS constraint, which starts with a dot");
    if (iss.anti_consecutive) {
        TRY(keep_dots_apart(&iss, &nfi_white_dot));
        TRY(keep_dots_apart(&iss, &nfi_black_dot));
    }
    settle_givens(iss.puzzle);
    return settle_regions(&iss);
}
