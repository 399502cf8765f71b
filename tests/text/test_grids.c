/* A row a line: drawn grids, sheets and saved games. */
#include <stdio.h>

#include "boards.h"
#include "expect.h"

#define RULE "------+-------+------\n"
#define FRAME "+-------+-------+-------+\n"
#define FORUM .gap = " ", .bar = " | ", .rule = RULE
#define SHEET .gap = ",", .blank = ""
#define SS .bar = "|", .rule = "-----------\n"

TEST(rows_may_be_written_in_many_styles) {
    static const char *const BOARDS[] = {EASY, GAPPY, SOLVED};
    static const struct board_style LOOKS[] = {
        {.blank = "0"},
        {.blank = "-"},
        {.blank = "x", .after = "\r"},
        {.blank = " "},
        {.blank = " ", .gap = " "},
        {.blank = "_", .bar = " ", .rule = "\n"},
        {.after = "\n\n"},
        {FORUM},
        {FORUM, .blank = "-"},
        {FORUM, .blank = " "},
        {FORUM, .before = "> "},
        {FORUM, .before = "| ", .after = " | 7\n"},
        {FORUM, .before = "@ | ", .after = " |\n"},
        {FORUM, .before = "# | ", .after = " |\n", .blank = " "},
        {FORUM, .after = "   <- 3 clues\n"},
        {SS, .blank = " ", .before = "|", .after = "|\n"},
        {.gap = " ", .bar = "  | ", .rule = "- - - - - - - - -\n", .blank = "0"},
        {.gap = " ", .before = "Row #: "},
        {.before = "#. "},
        {.gap = " ", .before = "- ", .blank = "0"},
        {.gap = " ", .before = "[#,] ", .blank = "<NA>"},
        {.gap = ", ", .before = "- [", .after = "]\n", .blank = "0"},
        {.gap = " ", .before = "<p>", .after = "</p>\n"},
        {.gap = " ", .before = "r# "},
        {.gap = ", ", .before = "[", .after = "]\n", .blank = "None"},
        {.gap = "  ", .format = "%d.0", .blank = "NaN", .before = "# "},
        {.gap = " ", .format = "%d.000000000000000000e+00", .blank = "0.000000000000000000e+00"},
        {.gap = " & ", .after = " \\\\\n", .rule = "\\hline\n"},
        {.gap = "\u00a0", .bar = " ┃ ", .rule = "━━━━━━╋━━━━━━━╋━━━━━━\n", .blank = "·"},
        {.gap = " ", .format = "\x1b[1;32m%d\x1b[0m"},
        {.gap = ",", .bar = ",,", .blank = "0", .rule = ",,,,,,,,,,\n"},
        {SHEET},
        {SHEET, .after = "\n\n"},
        {.gap = ";", .blank = "", .format = "\"%d,0\""},
        {.gap = "\t", .blank = "", .before = "row#\t", .after = "\t\tnote 1\n"},
        {.gap = " | ", .blank = " ", .before = "| ", .after = " |\n"},
        {.gap = " | ", .bar = " || ", .blank = " ", .before = "|| ", .after = " ||\n+---+---+\n"},
    };
    for (size_t i = 0; i < sizeof LOOKS / sizeof *LOOKS; i++) {
        for (size_t j = 0; j < sizeof BOARDS / sizeof *BOARDS; j++) {
            const char *grid = as_grid(BOARDS[j], LOOKS[i]);
            expect_at("look", (int)i, grid, strlen(grid), BOARDS[j], (struct read_options){0});
            grid = JOIN("Puzzle 1 of 2020\n", grid, "\nThat was 2020-01-02.\n", grid);
            expect_at("look, twice", (int)i, grid, strlen(grid), JOIN(BOARDS[j], "\n", BOARDS[j]),
                      (struct read_options){0});
        }
    }
}

TEST(other_sizes_are_square_too) {
    EXPECT(AS_GRID(SMALL, .gap = " ", .blank = "_"), SMALL);
    EXPECT(AS_GRID(SMALL, SHEET), SMALL);
    EXPECT(AS_GRID(SIX, SHEET), SIX);
    EXPECT(AS_GRID(SIX, FORUM), SIX);
    EXPECT(AS_GRID(SIX, FORUM, .box_columns = 2), SIX " box=3x2");
    EXPECT(AS_GRID(SIX, FORUM, .blank = " ", .before = "| ", .after = " |\n"), SIX);
    EXPECT(JOIN("1\n", AS_GRID(SIXTEEN, FORUM)), SIXTEEN);
    EXPECT(AS_GRID(SIXTEEN, .bar = " ", .rule = "\n"), SIXTEEN);
    EXPECT(AS_GRID(SIXTEEN, SHEET, .format = "%d"), SIXTEEN);
    EXPECT(
        AS_GRID(SIXTEEN, .gap = ", ", .format = "%d", .blank = "0", .before = "[", .after = "]\n"),
        SIXTEEN);
    EXPECT(
        AS_GRID(SIXTEEN, FORUM, .format = "%02d", .blank = "  ", .before = "| ", .after = " |\n"),
        SIXTEEN);
}

TEST(headings_are_not_rows) {
    const char *ascending =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    EXPECT(JOIN("1 2 3 4 5 6 7 8 9\n", AS_GRID(EASY, .gap = " ")), EASY);
    EXPECT(changed_all("############", "#", "123456789\n"), "1:1: 12 rows of 9 cells*");
    EXPECT(JOIN("    1 2 3   4 5 6   7 8 9\n  " FRAME,
                AS_GRID(EASY, FORUM, .before = "# | ", .after = " |\n"),
                "  " FRAME "    1 2 3   4 5 6   7 8 9\n"),
           EASY);
    EXPECT(JOIN("0,1,2,3,4,5,6,7,8\n", AS_GRID(GAPPY, SHEET)), GAPPY);
    EXPECT(JOIN(",1,2,3,4,5,6,7,8,9\n", AS_GRID(GAPPY, SHEET, .before = "#,")), GAPPY);
    EXPECT(JOIN("A,B,C,D,E,F,G,H,I\n", AS_GRID(GAPPY, SHEET), ",,,,,,,,\n"), GAPPY);
    EXPECT(JOIN("| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n",
                AS_GRID(GAPPY, .gap = "|", .blank = " ", .before = "|", .after = "|\n")),
           GAPPY);
    EXPECT(changed(AS_GRID(EASY, .gap = "|", .blank = " ", .before = "|", .after = "|\n"), "\n",
                   "\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n"),
           EASY);
    EXPECT(JOIN("2020-01-02\n", AS_GRID(EASY)), EASY);
    EXPECT(JOIN("Puzzle 123456789\n", AS_GRID(EASY)), EASY);
    EXPECT(JOIN("Puzzle: ", AS_GRID(EASY)), EASY);
    EXPECT(JOIN(AS_GRID(ascending), "\n", AS_GRID(ascending), AS_GRID(ascending)),
           JOIN(ascending, "\n", ascending, "\n", ascending));
    EXPECT(JOIN("Grid 01\n", AS_GRID(EASY), "Grid 02\n", AS_GRID(OTHER)),
           EASY " [title=Grid 01]\n" OTHER " [title=Grid 02]", .fields = true);
}

TEST(a_bad_grid_is_one_error_and_shifts_nothing) {
    const char *easy = AS_GRID(EASY), *other = AS_GRID(OTHER),
               *banded = AS_GRID(EASY, .rule = "\n");
    EXPECT(JOIN(changed(easy, "8...6...3\n", ""), "\n", other),
           "1:1: 8 rows of 9 cells, expected 9 rows\n" OTHER);
    EXPECT(JOIN(easy, "8...6...3\n\n", other), "1:1: 10 rows of 9 cells*\n" OTHER);
    EXPECT(JOIN(changed(easy, "8...6...3\n", ""), other), "1:1: 17 rows of 9 cells*");
    EXPECT(JOIN(changed(banded, "8...6...3\n", ""), "\n", AS_GRID(OTHER, .rule = "\n")),
           "1:1: 8 rows*\n" OTHER);
    EXPECT(JOIN(changed(easy, "8...6...3", "8..6...3"), other),
           "4:1: row 4 has 8 cells, expected 9\n" OTHER);
    EXPECT(changed(easy, "53..7....", "53..7....."), "1:1: row 1 has 10 cells, expected 9");
    EXPECT(changed(easy, "8...6", "8..a6"), "4:4: r4c4 is 'a'*");
    EXPECT(changed(AS_GRID(EASY, FORUM), "9 8", "9 18"), "3:5: r3c3 is 18*");
    EXPECT(JOIN("Grid 01\n", easy, "Grid 02\n..3.2.6..\n"), EASY "\n12:1: 1 row of 9 cells*");
    EXPECT(changed(AS_GRID(EASY, SHEET), ",9,8,,,,,6,\n", ""), "1:1: 8 rows of 9 fields*");
    EXPECT(changed(AS_GRID(EASY, SHEET), "9,8", "9,eight"), "3:4: r3c3 is neither*");
    EXPECT(changed(easy, "8...6...3\n", "\n8...6...3\n"), EASY);
}

/* One slip of the hand may change a cell, or be an error, but never moves the other cells. */
static void expect_no_shift(const char *text) {
    nf_puzzle *puzzle = nf_puzzle_new();
    uint8_t cells[81];
    board_from_text(EASY, cells);
    int differences = 0;
    if (nf_parse(NULL, text, strlen(text), puzzle) == NF_OK)
        for (int cell = 0; cell < 81; cell++)
            differences +=
                nf_puzzle_size(puzzle) != 9 || nf_puzzle_givens(puzzle)[cell] != cells[cell];
    nf_puzzle_free(puzzle);
    if (differences > 1)
        fail_msg("misread:\n%s", text);
}

TEST(no_single_mistake_shifts_a_board) {
    static const struct board_style LOOKS[] = {
        {.blank = "0"},
        {SS},
        {FORUM},
        {SHEET},
        {.gap = ",", .blank = "0", .before = "row#,"},
        {FORUM, .blank = " ", .before = "| ", .after = " |\n"},
        {.gap = " | ", .blank = " ", .before = "| ", .after = " |\n+---+\n"},
    };
    for (size_t i = 0; i < sizeof LOOKS / sizeof *LOOKS; i++) {
        char text[1024], slipped[2048];
        snprintf(text, sizeof text, "%s", as_grid(EASY, LOOKS[i]));
        for (int at = 0; text[at]; at++) {
            int line = (int)strcspn(text + at, "\n") + 1;
            int reach = at == 0 || text[at - 1] == '\n' ? line : 1;
            const int skips[] = {1, -1, reach, -reach}; /* lost or typed twice */
            for (size_t j = 0; j < 4; j++) {
                int kept = skips[j] < 0 ? at - skips[j] : at;
                snprintf(slipped, sizeof slipped, "%.*s%s", kept, text, text + kept + skips[j]);
                expect_no_shift(slipped);
            }
        }
    }
}

TEST(a_sheet_may_have_margins) {
    EXPECT(JOIN("My sudoku,,,,,,,,,,\n,,,,,,,,,,\n",
                AS_GRID(EASY, SHEET, .before = ",", .after = ",\n"), ",,,,,,,,,,\n"),
           EASY);
    EXPECT(JOIN("Sudoku,12,,,,,,,\n", AS_GRID(EASY, SHEET), "clues,30,,,,,,,\n"), EASY);
    EXPECT(JOIN("Title,,,,,,,,\n", AS_GRID(GAPPY, SHEET)), GAPPY);
    EXPECT(JOIN(",,,,,,,,\n", AS_GRID(GAPPY, SHEET), ",,,,,,,,\n"),
           "1:1: the grid's edges cannot be told*");
    EXPECT(JOIN(AS_GRID(EASY, SHEET), ",,,,,,,,\n", AS_GRID(OTHER, SHEET), ",,,,,,,,\n"),
           EASY "\n" OTHER);
    EXPECT(JOIN(AS_GRID(GAPPY, SHEET), AS_GRID(OTHER, SHEET)), GAPPY "\n" OTHER);
    const char *ragged = AS_GRID(EASY, SHEET);
    while (strstr(ragged, ",\n"))
        ragged = changed_all(ragged, ",\n", "\n");
    EXPECT(ragged, EASY);
    EXPECT(changed(AS_GRID(EASY, SHEET), "6,,,1", "6,,1"),
           "2:1: this row has 8 fields, but the one above has 9; *");
}

TEST(grids_with_borders_may_follow_one_another_with_no_break) {
    const char *easy = AS_GRID(EASY, FORUM), *other = AS_GRID(OTHER, FORUM);
    EXPECT(JOIN(easy, other, easy), EASY "\n" OTHER "\n" EASY);
    EXPECT(JOIN(changed(easy, ". 6 . | . . . | 2 8 .\n", ""), other),
           "1:1: 11 rows*\n15:1: 6 rows*");
}

TEST(rules_after_a_grid_are_kept) {
    EXPECT(JOIN(AS_GRID(EASY), "rules=diagonal\n", AS_GRID(OTHER)), EASY " rules=diagonal\n" OTHER);
    EXPECT(JOIN("rules=diagonal\n", AS_GRID(EASY)),
           "1:1: 'rules=diagonal' must come straight after*\n" EASY);
}

/* EASY, with every digit left in each blank but the first, which has 1 and 4. */
static const char *marks(const char *before) {
    return changed(AS_GRID(EASY, FORUM, .blank = "123456789", .before = before), "123456789", "14");
}

static const char *candidates(void) {
    const char *masks = "";
    for (const char *cell = EASY; *cell; cell++) {
        char mask[] = ".........";
        if (*cell != '.')
            mask[*cell - '1'] = *cell;
        masks = JOIN(masks, *cell == '.' ? "123456789" : mask);
    }
    return changed(masks, "......123456789", "......1..4.....");
}

TEST(pencil_marks_are_kept) {
    const char *masks = candidates(), *expected = JOIN(EASY " candidates=", masks);
    EXPECT(masks, expected);
    EXPECT(changed_all(masks, ".", "0"), expected);
    EXPECT(JOIN(".------.-----.\n", marks("| "), "'------'-----'\n"), expected);
    EXPECT(changed(marks("@ "), " 14 ", " *1-4a "), expected);
    EXPECT(changed(marks(""), "5 3", "u5 3"),
           JOIN(changed(EASY, "5", "."), " state=" EASY " candidates=", masks));
    EXPECT(changed(masks, "....5", "...5."),
           "1:4: read as candidates, r1c1 should have 4 or a dot here");
}

TEST(saved_games_keep_the_players_digits_apart) {
    const char *masks = candidates(), *played = changed(EASY, ".", "4"),
               *kept = JOIN(EASY " state=", played);
    EXPECT(JOIN(AS_GRID(EASY, SS), "\n\nI024\n"), kept);
    EXPECT(JOIN(AS_GRID(EASY, SS), "E02001\n"),
           EASY " candidates=....5......3.......2.4......2...6*");
    EXPECT(JOIN(AS_GRID(EASY, SS), "I994\n", AS_GRID(OTHER, SS)),
           "12:1: this move does not fit*\n" OTHER);
    EXPECT(JOIN(AS_GRID(EASY, SS), "\n", AS_GRID(EASY, SS), "\n", marks("")),
           JOIN(EASY " candidates=", masks));
    EXPECT(JOIN(AS_GRID(EASY, SS), "\n", AS_GRID(SOLVED, SS)), EASY "\n" SOLVED);
    EXPECT(JOIN("[Puzzle]\n", AS_GRID(EASY), "[State]\n", AS_GRID(played), "[Colours]\n",
                AS_GRID(OTHER), "[Puzzle]\n", AS_GRID(GAPPY)),
           JOIN(kept, "\n" GAPPY));
    EXPECT(JOIN(":0000:x:", changed(EASY, ".", "+4"), ":::"), kept);
    EXPECT(":0000:x:" EASY ":113::", EASY " candidates=....5......3.......2.4......2...6*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_may_be_written_in_many_styles),
        cmocka_unit_test(other_sizes_are_square_too),
        cmocka_unit_test(headings_are_not_rows),
        cmocka_unit_test(a_bad_grid_is_one_error_and_shifts_nothing),
        cmocka_unit_test(no_single_mistake_shifts_a_board),
        cmocka_unit_test(a_sheet_may_have_margins),
        cmocka_unit_test(grids_with_borders_may_follow_one_another_with_no_break),
        cmocka_unit_test(rules_after_a_grid_are_kept),
        cmocka_unit_test(pencil_marks_are_kept),
        cmocka_unit_test(saved_games_keep_the_players_digits_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
