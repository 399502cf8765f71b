/* Boards to build test files from, and the assertion that a file reads as it should. */
#ifndef NINEFOLD_TESTS_EXPECT_H
#define NINEFOLD_TESTS_EXPECT_H

#include <string.h>

#include "test.h"
#include "transcript.h"

#define EASY "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define EASY_ZEROS                                                                                 \
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define OTHER "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
/* Its first and last rows and two more between them are empty. */
#define GAPPY "..........9..1..3...6.2.7.....3.4...21.....98...........25.64...8.....1.........."
#define SMALL "1.....3..2.....4"
#define SIX "..2.4..15...536..1.4............326."
#define SIXTEEN                                                                                    \
    "..1....3.....F.9.A..1.2.G.376.8...4..6.9.5....G..7.5C.8....D.A......5....3..7....9..B.71"     \
    ".2...5.A4.7G..A.6....1...5...3.2..4G..F.5..6.D..4..C.B.1.3........F.9.C.8.G.3..6.1..2..."     \
    "...7.F4...A....8B...A....8.1.G.C..2..G..5..B..1..8..2..B..69.3....6...3..4..8.E."

/* Every way of reading must give `expected`, in which * stands for the rest of a line. */
#define EXPECT(text, expected, ...)                                                                \
    expect_at(__FILE__, __LINE__, text, strlen(text), expected,                                    \
              (struct read_options){.unused = 0, __VA_ARGS__})

void expect_at(const char *file, int line, const char *text, size_t length, const char *expected,
               struct read_options options);

/* How to lay a board out. In `before`, # stands for the row's number and @ for its letter. */
struct board_style {
    const char *before, *after; /* each row; `after` defaults to a newline */
    const char *gap, *bar;      /* between cells, and between boxes if that differs */
    const char *rule;           /* between bands */
    const char *blank;          /* defaults to a dot */
    const char *format;         /* of a value as a number; without it, its symbol is written */
    int box_columns;
    char unused; /* lets a macro leave every other member out */
};

/* These return text that lasts for the next few dozen calls. */
#define AS_GRID(board, ...) as_grid(board, (struct board_style){.unused = 0, __VA_ARGS__})
const char *as_grid(const char *board, struct board_style style);

#define JOIN(...) joined((const char *const[]){__VA_ARGS__, NULL})
const char *joined(const char *const *pieces);

/* The text with the first `old` in it replaced, or with every one. */
const char *changed(const char *text, const char *old, const char *replacement);
const char *changed_all(const char *text, const char *old, const char *replacement);

#endif
