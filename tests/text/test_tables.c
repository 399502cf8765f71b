/* Data sets in CSV, TSV and Markdown. */
#include "expect.h"

#define BOTH EASY "\n" OTHER

TEST(the_header_names_the_puzzle) {
    EXPECT("solution,Quizzes\n" SOLVED "," EASY_ZEROS "\n" SOLVED "," OTHER "\n",
           EASY " => " SOLVED "\n" OTHER " => " SOLVED, .answers = true);
    EXPECT("puzzle,clues,grid\n1,30," EASY "\n2,32," OTHER, BOTH);
    EXPECT("a;b;c\n1;" EASY ";" SOLVED "\n", EASY " [a=1] [c=" SOLVED "]", .fields = true);
    EXPECT("Solution,\n" SOLVED ",\n", SOLVED);
    EXPECT("puzzle\n" EASY "\nN/A\n", EASY "\n3:1: *");
    EXPECT("puzzle solution\n1 " EASY " " SOLVED, EASY " => " SOLVED, .answers = true);
    EXPECT("id puzzle\n1 " EASY "\n2  " OTHER, BOTH);
    EXPECT("# solution,puzzle\n" SOLVED "," EASY, EASY);
    EXPECT("| id | puzzle |\n|---|:--|\n| 1 | " EASY " |\n| 2 | `" OTHER "` |\n",
           EASY " [id=1]\n" OTHER " [id=2]", .fields = true);
}

TEST(a_title_is_not_the_header) {
    const char *table = "id,puzzle,solution\n1," EASY "," SOLVED "\n2,N/A," SOLVED "\n";
    EXPECT(JOIN("Puzzles\n", table), EASY "\n4:3: *");
    EXPECT(JOIN("Sudoku; easy\n\n", table), EASY "\n5:3: *");
    EXPECT("# 3 puzzles, list 2\n" EASY " easy, v1", EASY " [comment=easy, v1]", .fields = true);
}

TEST(a_column_may_be_asked_for) {
    EXPECT("puzzle,next_board\n" EASY "," OTHER "\n", OTHER, .column = "Next Board");
    EXPECT("a_b,ab\n" EASY "," OTHER "\n", OTHER, .column = "AB");
    EXPECT("{\"a_b\":\"" EASY "\",\"a-b\":\"" OTHER "\"}", OTHER, .column = "a-b");
    EXPECT("{\"puzzle\":\"" EASY "\",\"nextBoard\":\"" OTHER "\"}", OTHER, .column = "next-board");
    const char *table = "id\tone\ttwo\tthree\n7\t" EASY "\t" OTHER "\t" SOLVED "\n";
    EXPECT(table, OTHER, .column = "Two");
    EXPECT(table, OTHER, .column = "3");
    EXPECT(table, EASY " => " SOLVED, .answer_column = "three", .answers = true);
    EXPECT(strchr(table, '7'), OTHER, .column = "3");
    EXPECT(EASY " " OTHER "\n" OTHER " " EASY, OTHER "\n" EASY, .column = "2");
    EXPECT(table, "! there is no column 'four'*", .column = "four");
    EXPECT(table, "! there is no column '5'*", .column = "5");
}

TEST(tables_are_read_as_spreadsheets_save_them) {
    EXPECT("\xef\xbb\xbfsep=;\r\nMy puzzles;;\r\n;;\r\n\"id\";\"puzzle\";\"note\"\r\n\"1\";\"" EASY
           "\";\"a;\"\"b\"\"\"\r\n;;\r\n2; " OTHER " ;caf\xe9\r\n",
           EASY " [id=1] [note=a;\"b\"]\n" OTHER " [id=2] [note=café]", .fields = true);
    EXPECT("Puzzle,,\nid,solution,puzzle\n1," SOLVED "," EASY "\n", EASY);
    EXPECT("note,puzzle\n\"two\nlines\"," EASY "\n\"never closed," EASY "\nx," OTHER "\n",
           "3 " EASY "\n4:1: *\n5 " OTHER, .lines = true);
}

TEST(every_row_is_a_record) {
    EXPECT("id,puzzle,solution\n1," EASY "," SOLVED "\n" EASY "," SOLVED,
           EASY "\n3:83: a field is missing*");
    EXPECT("puzzle,solution\nN/A," SOLVED "\n," SOLVED "\n5.3007E+80,5.3E+80\n" EASY
           ",none\ntotal\n" OTHER "\n",
           "2:1: expected a puzzle, found 'N/A'\n3:1: expected a puzzle, found nothing\n"
           "4:1: a spreadsheet has rounded*\n" EASY " => 4 cells, expected 81\n6:1: *\n" OTHER,
           .answers = true);
    EXPECT("puzzle,solution\n", "! no puzzle found");
    EXPECT("puzzle,id\n1,2," EASY "\n3,4\n", EASY "\n3:1: *");
}

TEST(a_field_may_hold_any_format) {
    EXPECT(JOIN("id,puzzle,solution\n1,\"", AS_GRID(EASY, .gap = " "), "\",\"",
                AS_GRID(SOLVED, .gap = " "), "\"\n2,\"[",
                AS_GRID(OTHER, .before = "[", .after = "],", .gap = ",", .format = "\"\"%d\"\"",
                        .blank = "0"),
                "]\",\n"),
           EASY " => " SOLVED "\n" OTHER, .answers = true);
}

TEST(a_table_may_have_a_column_for_each_cell) {
    const char *header =
        JOIN("id,", changed_all("#########", "#", "c1,c2,c3,c4,c5,c6,c7,c8,c9,"), "level\n");
    const char *row = JOIN("7,", AS_GRID(GAPPY, .gap = ",", .after = ",", .blank = ""), "3\n");
    EXPECT(JOIN(header, row), GAPPY " [id=7] [level=3]", .fields = true);
    EXPECT(JOIN("c9,c8,c7,c6,c5,c4,c3,c2,c1\n", AS_GRID(EASY, .gap = ",")),
           "! the numbered columns*");
}

TEST(rules_in_a_table_are_honoured_or_refused) {
    EXPECT("puzzle,rules,state\n" EASY ",diagonal,new\n" EASY ",,\n" EASY ",thermo,\n",
           EASY " rules=diagonal\n" EASY "\n4:83: unknown rule 'thermo'*");
    EXPECT("puzzle,inequalities\n" EASY ",r1c1\n", "2:1: the rule 'inequalities' is not supported");
    EXPECT("puzzle,ratio,minimum,column,region\n" EASY ",0.5,17,A,north\n", EASY);
    EXPECT("puzzle,skyscraper,Odd cells,quadruples\n" EASY ",1,14,2.0\n", EASY, .warnings = true);
    EXPECT("{\"puzzle\":\"" EASY "\",\"skyscraper\":true,\"uses\":{\"skyscraper\":1}}", EASY,
           .warnings = true);
    EXPECT(EASY " Ratio=1/2 Minimum=yes Skyscraper=yes Odd=r1c3", EASY " odd-cells=r1c3");
    EXPECT("puzzle,clones\n" EASY ",r1c3/r5c5\n" EASY ",3\n", EASY " clones=r1c3/r5c5\n" EASY);
    EXPECT("puzzle,skyscrapers\n" EASY ",2 1 3\n", "2:83: expected a skyscraper*");
    EXPECT("puzzle,id\n\"" EASY " rules=diagonal,windoku\",1\n" EASY " rules=diagonal,windoku,2\n",
           EASY " rules=diagonal,windoku\n3:1: more fields than the header has*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_header_names_the_puzzle),
        cmocka_unit_test(a_title_is_not_the_header),
        cmocka_unit_test(a_column_may_be_asked_for),
        cmocka_unit_test(tables_are_read_as_spreadsheets_save_them),
        cmocka_unit_test(every_row_is_a_record),
        cmocka_unit_test(a_field_may_hold_any_format),
        cmocka_unit_test(a_table_may_have_a_column_for_each_cell),
        cmocka_unit_test(rules_in_a_table_are_honoured_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
