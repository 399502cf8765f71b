#include "expect.h"

#include "base/buffer.h"

static bool matches(const char *actual, const char *expected) {
    while (*expected == '*' || (*expected && *expected == *actual))
        actual += *expected++ == '*' ? strcspn(actual, "\n") : 1;
    return !*expected && strcmp(actual, "\n") == 0;
}

void expect_at(const char *file, int line, const char *text, size_t length, const char *expected,
               struct read_options options) {
    nf_buffer out = {0};
    bool right = true;
    for (enum way way = AT_ONCE; way < WAY_COUNT && right; way++) {
        transcribe(text, length, options, way, &out);
        right = matches(nf_buffer_text(&out), expected);
        if (!right)
            print_error("%s:%d: in way %d, got\n%.800s", file, line, (int)way,
                        nf_buffer_text(&out));
    }
    nfi_buffer_release(&out);
    if (!right)
        _fail(file, line);
}

static nf_buffer *next_text(void) {
    static nf_buffer texts[64];
    static size_t used;
    nf_buffer *text = &texts[used++ % 64];
    nf_buffer_clear(text);
    return text;
}

static const char *or_else(const char *text, const char *otherwise) {
    return text ? text : otherwise;
}

static void put_cell(nf_buffer *out, char symbol, struct board_style style) {
    if (symbol == '.')
        nfi_put(out, or_else(style.blank, "."));
    else if (style.format)
        nfi_printf(out, style.format, symbol <= '9' ? symbol - '0' : symbol - 'A' + 10);
    else
        nfi_put_char(out, symbol);
}

const char *as_grid(const char *board, struct board_style style) {
    nf_buffer *out = next_text();
    int size = 4;
    while ((size_t)size * (size_t)size < strlen(board))
        size++;
    int columns = style.box_columns ? style.box_columns : size == 4 ? 2 : size == 16 ? 4 : 3;
    for (int row = 0; row < size; row++) {
        if (row && row % (size / columns) == 0)
            nfi_put(out, or_else(style.rule, ""));
        for (const char *at = or_else(style.before, ""); *at; at++)
            nfi_printf(out, *at == '#' ? "%d" : "%c",
                       *at == '#'   ? row + 1
                       : *at == '@' ? 'A' + row
                                    : *at);
        for (int column = 0; column < size; column++) {
            if (column)
                nfi_put(out, or_else(column % columns || !style.bar ? style.gap : style.bar, ""));
            put_cell(out, board[row * size + column], style);
        }
        nfi_put(out, or_else(style.after, "\n"));
    }
    return nf_buffer_text(out);
}

const char *joined(const char *const *pieces) {
    nf_buffer *out = next_text();
    for (; *pieces; pieces++)
        nfi_put(out, *pieces);
    return nf_buffer_text(out);
}

static const char *replace(const char *text, const char *old, const char *replacement, bool all) {
    nf_buffer *out = next_text();
    const char *found = strstr(text, old);
    assert_non_null(found);
    for (; found; found = all ? strstr(text, old) : NULL) {
        nf_buffer_append(out, text, (size_t)(found - text));
        nfi_put(out, replacement);
        text = found + strlen(old);
    }
    nfi_put(out, text);
    return nf_buffer_text(out);
}

const char *changed(const char *text, const char *old, const char *replacement) {
    return replace(text, old, replacement, false);
}

const char *changed_all(const char *text, const char *old, const char *replacement) {
    return replace(text, old, replacement, true);
}
