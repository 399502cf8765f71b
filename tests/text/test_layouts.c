/* Boards that are not a plain row on each line, and text that only looks like a board. */
#include <stdio.h>

#include "expect.h"

#define TABLE(board, ...)                                                                          \
    JOIN("<table>\n",                                                                              \
         AS_GRID(board, .before = "<tr><td>", .gap = "</td><td>", .after = "</td></tr>\n",         \
                 __VA_ARGS__),                                                                     \
         "</table>\n")

TEST(a_hash_may_be_the_blank) {
    EXPECT(AS_GRID(OTHER, .blank = "#", .gap = " "), OTHER);
    EXPECT(AS_GRID(OTHER, .blank = "#"), OTHER);
    EXPECT(AS_GRID(GAPPY, .blank = "#", .gap = " "), GAPPY);
    EXPECT(JOIN(changed_all(AS_GRID(EASY_ZEROS, .before = "~", .gap = " "), "~", "# "),
                AS_GRID(EASY, .gap = " ")),
           EASY);
}

TEST(a_banner_of_hashes_is_no_grid) {
    EXPECT("####\n# 12 #\n# 34 #\n####\n" EASY, EASY);
    EXPECT("#########\n### 123 ###\n#########\n" EASY, EASY);
}

TEST(cells_may_be_four_columns_apart) {
    EXPECT(
        AS_GRID(SIXTEEN, .before = "| ", .gap = "   ", .bar = " | ", .after = " |\n", .blank = " "),
        SIXTEEN);
}

TEST(an_html_table_is_a_grid) {
    const char *table = TABLE(EASY, .blank = "");
    EXPECT(table, EASY);
    EXPECT(JOIN("<html><body>", changed_all(table, "\n", ""), TABLE(OTHER, .blank = "&nbsp;")),
           EASY "\n" OTHER);
    EXPECT(changed_all(changed_all(table, "<tr>", "<TR><th>1</th>\n"), "</td>", "\n"), EASY);
    EXPECT(changed(table, "<td>5<", "<td><input readonly value=\"5\"><"), EASY);
    EXPECT(changed(table, "<td>3</td>", ""), "2:6: row 1 has 8 cells, but the table has 9 rows");
    EXPECT(changed(table, "</table>", ""), "1:1: this table is never closed");
    EXPECT("<table><tr><td>" EASY "</td></tr></table>", EASY);
}

static const char *column(const char *board, const char *blank) {
    return AS_GRID(board, .gap = "\n", .blank = blank);
}

TEST(a_column_has_a_cell_on_each_line) {
    EXPECT(column(OTHER, " "), OTHER);
    EXPECT(column(OTHER, ""), OTHER);
    EXPECT(JOIN("Puzzle\n\n", column(OTHER, "0"), "\n", column(EASY, ".")), OTHER "\n" EASY);
    EXPECT(JOIN(column(EASY, ""), "\n\n"), EASY);
    EXPECT(JOIN("\n", column(OTHER, "")), "1:1: 82 lines of one cell, expected 81; write 0*");
    EXPECT(column(EASY, "0") + 2, "1:1: 80 lines of one cell, expected 81");
}

static const char *triples(const char *board, int base, const char *before, const char *after) {
    char text[2048] = "";
    for (int cell = 0, length = 0; cell < 81; cell++)
        if (board[cell] != '.')
            length += snprintf(text + length, sizeof text - (size_t)length, "%s%d, %d, %c%s",
                               before, cell / 9 + base, cell % 9 + base, board[cell], after);
    return JOIN(text);
}

TEST(triples_are_row_column_and_value) {
    const char *list = triples(EASY, 1, "", "\n");
    EXPECT(JOIN("30\n", list, "0 0 0\n", triples(OTHER, 0, "", "\n"), "-1\n"), EASY "\n" OTHER);
    EXPECT(JOIN("row,col,value\n", list), EASY);
    EXPECT(changed(list, "6, 1, 7", "\n6, 1, 7"), EASY);
    EXPECT(JOIN("x,y,value\n", list), "1:1: this looks like a program's list*");
    EXPECT(changed(list, "1, 2, 3", "1, 2"), "2:1: expected a row, a column and a value");
    EXPECT(changed(list, "1, 1, 5", "1, 1"), "1:1: expected a row, a column and a value");
    EXPECT(changed(list, "1, 2, 3", "1, 1, 3"), "2:1: r1c1 is given twice");
}

TEST(triples_in_a_program_are_not_a_board) {
    EXPECT(triples(EASY, 1, "given(", ").\n"), "1:1: this looks like a program's list*");
    const char *of_27 = changed(EASY, "53..7", ".....");
    EXPECT(JOIN("[", triples(of_27, 1, "", ";\n"), "]"), "1:1: this looks like a program's list*");
}

TEST(a_board_in_a_comment_is_skipped) {
    EXPECT("/* old:\n" OTHER "\n*/ " EASY, EASY);
    EXPECT("int a; /* old:\n" OTHER " */\n<!-- " OTHER " -->\n% " OTHER "\n" EASY, EASY);
    EXPECT("/* " OTHER " */\n% " EASY, "! no puzzle found: text in comments is skipped");
    EXPECT("/* old:\n" OTHER "\n", "3:1: a comment is never closed*");
}

TEST(a_board_in_a_comment_is_read_if_there_is_no_other) {
    EXPECT("/* " OTHER " */", OTHER);
    EXPECT("<!-- " SMALL " rules=diagonal -->\n", SMALL " rules=diagonal");
    EXPECT(JOIN("/*\n", AS_GRID(EASY, .before = " * ", .gap = " "), " */\nint main;\n"), EASY);
    EXPECT(AS_GRID(EASY, .before = "% ", .gap = " "), EASY);
}

TEST(overlapping_grids_are_not_one_large_grid) {
    char cells[21 * 21 + 1] = "";
    memset(cells, '.', sizeof cells - 1);
    for (int cell = 0; cell < 81; cell++)
        cells[cell / 9 * 21 + cell % 9] = cells[cell / 9 * 21 + cell % 9 + 12] = EASY[cell];
    EXPECT(cells, "1:1: this 21x21 has no value above 9*");
}

TEST(another_notation_is_named) {
    EXPECT("\\begin{tabular}{|c|}\n", "! no puzzle found: this looks like LaTeX*");
    EXPECT("[Just 8, Nothing, Nothing]\n", "! no puzzle found: this looks like a Haskell list*");
    EXPECT("<?xml version='1.0'?><Sudoku/>", "! this XML is <Sudoku>, and only*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_may_be_the_blank),
        cmocka_unit_test(a_banner_of_hashes_is_no_grid),
        cmocka_unit_test(cells_may_be_four_columns_apart),
        cmocka_unit_test(an_html_table_is_a_grid),
        cmocka_unit_test(a_column_has_a_cell_on_each_line),
        cmocka_unit_test(triples_are_row_column_and_value),
        cmocka_unit_test(triples_in_a_program_are_not_a_board),
        cmocka_unit_test(a_board_in_a_comment_is_skipped),
        cmocka_unit_test(a_board_in_a_comment_is_read_if_there_is_no_other),
        cmocka_unit_test(overlapping_grids_are_not_one_large_grid),
        cmocka_unit_test(another_notation_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
