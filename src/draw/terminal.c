/* A board in box-drawing characters. Lines run only where boxes, regions or cages end:
 *
 *     ┏16━━━━━┯7━━┳     heavy: a box ends here, and so does a cage
 *     ┃ ·   · │ · ╏     light: only a cage ends here
 *     ┠3──┬9──┴───╂     dashed: a box ends here, but a cage runs on
 */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "draw/scene.h"

enum weight { NO_LINE, LIGHT, HEAVY, DASHED };

/* Parameters of the ANSI escape that selects a style. They suit light and dark themes. */
static const char *const PLAIN = NULL, *const FAINT = "2", *const GIVEN = "1", *const ENTRY = "36",
                         *const MARKED = "1;37;41", *const HOUSE = "33", *const ON = "30;43",
                         *const OFF = "30;46", *const PLACED = "30;42", *const ELIMINATED = "1;31",
                         *const FIN = "30;45";

/* The notation that a board used, for the key beneath it. */
enum {
    KEY_BRACKETS = 1,
    KEY_HOUSE = 2,
    KEY_PATTERN = 4,
    KEY_PLACED = 8,
    KEY_ELIMINATED = 16,
    KEY_FIN = 32,
    KEY_LETTER = 64
};

struct terminal_printer {
    const struct scene *scene;
    nf_buffer *out; /* NULL while measuring */
    bool color;
    const char *mark_style;
    bool caged;
    bool brackets; /* whether they set digits apart, in place of colour */
    bool numbered; /* whether rows and columns have their numbers beside them */
    unsigned keys;
    int written; /* columns of the terminal */
    int widths[NF_MAX_SIZE];
    bool ruled_row[NF_MAX_SIZE + 1]; /* whether any line runs above this row */
    bool ruled_column[NF_MAX_SIZE + 1];
};

static void put(struct terminal_printer *printer, const char *style, const char *text) {
    for (const char *byte = text; *byte; byte++)
        printer->written += (*byte & 0xC0) != 0x80;
    if (!printer->out)
        return;
    if (style && printer->color)
        nfi_printf(printer->out, "\033[%sm%s\033[0m", style, text);
    else
        nfi_put(printer->out, text);
}

static void repeat(struct terminal_printer *printer, const char *text, int count) {
    for (int i = 0; i < count; i++)
        put(printer, PLAIN, text);
}

/* Writes the values of a mask, if it has any, between two signs. */
static void put_values(struct terminal_printer *printer, const char *style, const char *before,
                       uint32_t mask, const char *after) {
    char values[NF_MAX_SIZE + 1] = "", text[NF_MAX_SIZE + 3];
    int count = 0;
    for (int value = 1; value <= printer->scene->size; value++)
        if (has_value(mask, value))
            values[count++] = printer->scene->puzzle->symbols[value - 1];
    snprintf(text, sizeof text, "%s%s%s", before, values, after);
    if (count)
        put(printer, style, text);
}

/* ---- What a cell holds ---------------------------------------------------------------------- */

static void put_digit(struct terminal_printer *printer, const struct scene_cell *cell) {
    uint32_t digit = 1u << (cell->digit - 1);
    const char *star = printer->color ? "" : "*";
    if (cell->backdrop == NF_ROLE_MARK) {
        put_values(printer, printer->mark_style, star, digit, star);
    } else if (printer->brackets && (cell->given || printer->scene->pencilled)) {
        put_values(printer, PLAIN, "[", digit, "]");
        printer->keys |= KEY_BRACKETS;
    } else {
        put_values(printer, cell->given ? GIVEN : ENTRY, "", digit, "");
    }
}

/* As on the forums: 12(47)-9 keeps 1 and 2, has 4 and 7 in the pattern, and loses 9. A: before
 * them names the cell's colour or set, and ^7 is a fin. */
static void put_candidates(struct terminal_printer *printer, const struct scene_cell *cell) {
    uint32_t kept = cell->candidates & ~(cell->placed | cell->eliminated | cell->fin);
    uint32_t pattern = kept & (cell->on | cell->off);
    if (cell->backdrop == NF_ROLE_MARK)
        put(printer, printer->mark_style, "*");
    for (uint32_t rest = cell->letters; rest; rest &= rest - 1)
        put(printer, GIVEN, (char[]){(char)('A' + lowest_bit(rest)), ':', '\0'});
    put_values(printer, cell->backdrop == NF_ROLE_PATTERN ? HOUSE : FAINT, "", kept & ~pattern, "");
    if (printer->color) {
        put_values(printer, ON, "", pattern & cell->on, "");
        put_values(printer, OFF, "", pattern & ~cell->on, "");
    } else {
        put_values(printer, PLAIN, "(", pattern, ")");
    }
    put_values(printer, FIN, "^", cell->fin, "");
    put_values(printer, PLACED, "+", cell->placed, "");
    put_values(printer, ELIMINATED, "-", cell->eliminated, "");
    printer->keys |= (pattern ? KEY_PATTERN : 0u) | (cell->placed ? KEY_PLACED : 0u) |
                     (cell->eliminated ? KEY_ELIMINATED : 0u) | (cell->fin ? KEY_FIN : 0u) |
                     (cell->letters ? KEY_LETTER : 0u);
}

static void put_contents(struct terminal_printer *printer, const struct scene_cell *cell) {
    if (cell->digit) {
        put_digit(printer, cell);
    } else if (cell->candidates) {
        put_candidates(printer, cell);
    } else if (cell->backdrop == NF_ROLE_MARK) {
        put(printer, printer->mark_style, printer->color ? "·" : "*·*");
    } else if (cell->backdrop == NF_ROLE_HOUSE || cell->backdrop == NF_ROLE_PATTERN) {
        put(printer, HOUSE, "○");
        printer->keys |= KEY_HOUSE;
    } else {
        put(printer, FAINT, "·");
    }
}

static int measure(const struct terminal_printer *printer, const struct scene_cell *cell) {
    struct terminal_printer trial = *printer;
    trial.out = NULL;
    put_contents(&trial, cell);
    return trial.written - printer->written;
}

/* What stands on each side of a cell's contents, to show its diagonal or its window. */
static const char *flank(const struct scene_cell *cell) {
    if (cell->on_falling)
        return cell->on_rising ? "╳" : "╲";
    if (cell->on_rising)
        return "╱";
    return cell->in_window ? "░" : NULL;
}

static void put_cell(struct terminal_printer *printer, const struct scene_cell *cell, int width) {
    const char *side = flank(cell), *padding = cell->in_window ? "░" : " ";
    int spare = width - measure(printer, cell) - (side ? 2 : 0);
    repeat(printer, padding, spare / 2);
    if (side)
        put(printer, PLAIN, side);
    put_contents(printer, cell);
    if (side)
        put(printer, PLAIN, side);
    repeat(printer, padding, spare - spare / 2);
}

/* ---- Lines ---------------------------------------------------------------------------------- */

static enum weight between(const struct terminal_printer *printer, const struct scene_cell *one,
                           const struct scene_cell *other) {
    if (!one && !other)
        return NO_LINE;
    if (!one || !other)
        return printer->caged ? HEAVY : LIGHT;
    if (one->region == other->region)
        return one->cage == other->cage ? NO_LINE : LIGHT;
    if (!printer->caged)
        return LIGHT;
    return one->cage == other->cage && one->cage != NO_CAGE ? DASHED : HEAVY;
}

static enum weight above(const struct terminal_printer *printer, int row, int column) {
    const struct scene *scene = printer->scene;
    return between(printer, cell_at(scene, row - 1, column), cell_at(scene, row, column));
}

static enum weight left_of(const struct terminal_printer *printer, int row, int column) {
    const struct scene *scene = printer->scene;
    return between(printer, cell_at(scene, row, column - 1), cell_at(scene, row, column));
}

/* The character at a cell's top left corner. */
static const char *junction(const struct terminal_printer *printer, int row, int column) {
    /* By the weights of the four arms, up, right, down and left, as a number in base 3. */
    static const char *const JUNCTIONS[81] = {
        " ", "╴", "╸", "╷", "┐", "┑", "╻", "┒", "┓", "╶", "─", "╾", "┌", "┬", "┭", "┎", "┰",
        "┱", "╺", "╼", "━", "┍", "┮", "┯", "┏", "┲", "┳", "╵", "┘", "┙", "│", "┤", "┥", "╽",
        "┧", "┪", "└", "┴", "┵", "├", "┼", "┽", "┟", "╁", "╅", "┕", "┶", "┷", "┝", "┾", "┿",
        "┢", "╆", "╈", "╹", "┚", "┛", "╿", "┦", "┩", "┃", "┨", "┫", "┖", "┸", "┹", "┞", "╀",
        "╃", "┠", "╂", "╉", "┗", "┺", "┻", "┡", "╄", "╇", "┣", "╊", "╋"};
    const enum weight arms[] = {left_of(printer, row - 1, column), above(printer, row, column),
                                left_of(printer, row, column), above(printer, row, column - 1)};
    unsigned index = 0;
    for (int arm = 0; arm < 4; arm++)
        index = 3 * index + (arms[arm] == DASHED ? HEAVY : arms[arm]);
    return JUNCTIONS[index];
}

/* ---- The board ------------------------------------------------------------------------------ */

static void put_rule(struct terminal_printer *printer, int row) {
    static const char *const ACROSS[] = {" ", "─", "━", "╍"};
    int size = printer->scene->size;
    repeat(printer, " ", printer->numbered ? 3 : 0);
    for (int column = 0; column < size; column++) {
        const struct scene_cell *cell = cell_at(printer->scene, row, column);
        char sum[12] = "";
        if (cell && cell->sum)
            snprintf(sum, sizeof sum, "%d", cell->sum);
        if (printer->ruled_column[column])
            put(printer, PLAIN, junction(printer, row, column));
        put(printer, PLAIN, sum);
        repeat(printer, ACROSS[above(printer, row, column)],
               printer->widths[column] - (int)strlen(sum));
    }
    put(printer, PLAIN, junction(printer, row, size));
    put(printer, PLAIN, "\n");
}

static void put_row(struct terminal_printer *printer, int row) {
    static const char *const DOWN[] = {" ", "│", "┃", "╏"};
    char number[16];
    snprintf(number, sizeof number, "%2d ", row + 1);
    if (printer->numbered)
        put(printer, FAINT, number);
    for (int column = 0; column <= printer->scene->size; column++) {
        const struct scene_cell *cell = cell_at(printer->scene, row, column);
        if (printer->ruled_column[column])
            put(printer, PLAIN, DOWN[left_of(printer, row, column)]);
        if (cell)
            put_cell(printer, cell, printer->widths[column]);
    }
    put(printer, PLAIN, "\n");
}

static void put_column_numbers(struct terminal_printer *printer) {
    int gap = 3;
    for (int column = 0; column < printer->scene->size; column++) {
        char number[12];
        int spare = printer->widths[column] - snprintf(number, sizeof number, "%d", column + 1);
        repeat(printer, " ", gap + printer->ruled_column[column] + spare / 2);
        put(printer, FAINT, number);
        gap = spare - spare / 2;
    }
    put(printer, PLAIN, "\n");
}

static void put_key(struct terminal_printer *printer) {
    const struct {
        const char *style, *sign, *meaning;
    } keys[] = {
        {PLAIN, "[ ]", printer->scene->pencilled ? TRANSLATABLE("filled") : TRANSLATABLE("given")},
        {HOUSE, "○", TRANSLATABLE("look here")},
        {ON, printer->color ? "  " : "( )", TRANSLATABLE("pattern")},
        {PLACED, "+", TRANSLATABLE("goes in")},
        {ELIMINATED, "-", TRANSLATABLE("is ruled out")},
        {FIN, "^", TRANSLATABLE("fin")},
        {GIVEN, "A:", TRANSLATABLE("color or set")}};
    for (size_t key = 0; key < LENGTH(keys); key++) {
        if (!(printer->keys >> key & 1))
            continue;
        put(printer, PLAIN, "   ");
        put(printer, keys[key].style, keys[key].sign);
        put(printer, PLAIN, " ");
        put(printer, PLAIN, nf_translate(printer->scene->language, keys[key].meaning));
    }
    if (printer->keys)
        put(printer, PLAIN, "\n");
}

/* Decides which lines run, and how digits are set apart. */
static void plan_lines(struct terminal_printer *printer) {
    const struct scene *scene = printer->scene;
    bool irregular = scene->puzzle->rules & (NF_RULE_JIGSAW | NF_RULE_KILLER);
    printer->caged = scene->puzzle->rules & NF_RULE_KILLER;
    for (int i = 0; i <= scene->size; i++) {
        printer->ruled_row[i] = irregular || above(printer, i, 0);
        printer->ruled_column[i] = irregular || left_of(printer, 0, i);
    }
    bool mixed = scene->pencilled;
    for (int cell = 0; cell < scene->size * scene->size; cell++)
        mixed |= scene->cells[cell].digit && !scene->cells[cell].given && !scene->step;
    printer->brackets = mixed && !printer->color;
}

/* Columns of candidates are as wide as each needs; columns of digits are all alike. */
static void plan_widths(struct terminal_printer *printer) {
    const struct scene *scene = printer->scene;
    int widest = 0;
    for (int column = 0; column < scene->size; column++) {
        int width = 3;
        for (int row = 0; row < scene->size; row++) {
            const struct scene_cell *cell = cell_at(scene, row, column);
            int need = measure(printer, cell) + (flank(cell) ? 2 : 0) + scene->pencilled;
            width = need > width ? need : width;
        }
        printer->widths[column] = width;
        widest = width > widest ? width : widest;
    }
    for (int column = 0; !scene->pencilled && column < scene->size; column++)
        printer->widths[column] = widest | 1;
}

nf_status nf_draw_terminal(nf_context *context, const nf_view *view, uint32_t flags,
                           nf_buffer *out) {
    REQUIRE(context, context && view && view->puzzle && out);
    if (flags & ~(uint32_t)(NF_TERMINAL_COLOR | NF_TERMINAL_GOOD_MARKS))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "unknown terminal flags %#x", (unsigned)flags);
    struct scene scene;
    TRY(nfi_build_scene(context, view, &scene));
    struct terminal_printer printer = {.scene = &scene,
                                       .out = out,
                                       .color = flags & NF_TERMINAL_COLOR,
                                       .mark_style =
                                           flags & NF_TERMINAL_GOOD_MARKS ? PLACED : MARKED,
                                       .numbered = view->step || view->marks};
    plan_lines(&printer);
    plan_widths(&printer);
    if (printer.numbered)
        put_column_numbers(&printer);
    for (int row = 0; row <= scene.size; row++) {
        if (printer.ruled_row[row])
            put_rule(&printer, row);
        if (row < scene.size)
            put_row(&printer, row);
    }
    nfi_list_undrawn(&scene, out);
    if (view->step)
        put_key(&printer);
    return nfi_buffer_status(context, out);
}
