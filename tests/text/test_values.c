/* JSON, the literals of programs, f-puzzles and XML. */
#include "expect.h"

#define BOTH EASY "\n" OTHER
#define QUOTED(text) "\"" text "\""

static const char *nested(const char *board) {
    return changed(
        JOIN("[",
             AS_GRID(board, .before = "[", .after = "],", .gap = ",", .format = "%d", .blank = "0"),
             "]"),
        ",]", "]");
}

TEST(programs_write_boards_in_many_ways) {
    const char *strings =
        JOIN("[", AS_GRID(EASY, .before = "[\"", .after = "\"],\n", .gap = "\",\""), "]");
    EXPECT(strings, EASY);
    EXPECT(changed_all(strings, "\"", "\\\""), EASY);
    EXPECT(JOIN("Please solve:\n", nested(EASY), "\nThanks\n"), EASY);
    EXPECT(
        JOIN("Example 1:\nInput: board = \n", changed_all(strings, "\"", "'"), "\nOutput: true\n"),
        EASY);
    EXPECT(changed_all(changed_all(strings, "[\"", "[“"), "\"", "”"), EASY);
    EXPECT(JOIN("この盤面 ", changed_all(changed_all(nested(EASY), "5", "５"), ",", "，"),
                " を解いて"),
           EASY);
    EXPECT(JOIN("int a[9][9] = { // rows [1-9]\n",
                AS_GRID(EASY, .before = "{", .after = "}, /* 1 */\n", .gap = ", ", .blank = "-1"),
                "};\n"),
           EASY);
    EXPECT(JOIN("array([",
                AS_GRID(EASY, .before = "[", .after = "]\n", .gap = " ", .format = "%d.",
                        .blank = "nan"),
                "], dtype=float32)"),
           EASY);
    EXPECT(JOIN("[",
                AS_GRID(EASY, .before = "(", .after = "),", .gap = ", ", .format = "np.int64(%d)",
                        .blank = "None"),
                "]"),
           EASY);
    EXPECT(JOIN("vec![", AS_GRID(EASY, .before = "vec![", .after = "],", .gap = ",", .blank = "0"),
                "]"),
           EASY);
    EXPECT(JOIN("A = [", AS_GRID(EASY, .after = ";\n", .gap = " ", .blank = "0"), "];"), EASY);
    EXPECT(JOIN("[", AS_GRID(EASY, .before = "\"", .after = "\", "), "]"), EASY);
    EXPECT(JOIN("[", AS_GRID(SIXTEEN, .before = "\"", .after = "\", "), "]"), SIXTEEN);
    EXPECT(JOIN(nested(SMALL), nested(SIXTEEN), " rules=diagonal"),
           SMALL "\n" SIXTEEN " rules=diagonal");
    EXPECT(JOIN("As [1] says (see [the\nnotes), it's\n", nested(EASY)), EASY);
}

TEST(a_bad_literal_says_where) {
    EXPECT(changed(nested(EASY), "[8,0,", "[8,"), "1:62: row 4 has 8 cells, expected 9");
    EXPECT(changed(nested(EASY), "[8,0,0,0,6,0,0,0,3],", ""),
           "1:1: 8 rows of 9 cells, expected 9 rows");
    EXPECT(changed(nested(EASY), "5,3", "5,30"), "1:5: r1c2 is 30*");
    EXPECT(changed(nested(EASY), "]]", "]"), "1:1: a bracket or a quote is never closed*");
    EXPECT("[" QUOTED(EASY) ",\n" QUOTED(OTHER) ",\n\"53..", BOTH "\n3:2: a bracket or a quote*");
    EXPECT("[" QUOTED(EASY) ",\n" QUOTED(OTHER), BOTH "\n2:84: a bracket or a quote*");
}

TEST(collections_are_many_records) {
    EXPECT("[" QUOTED(EASY) ", null, " QUOTED(OTHER) "]",
           EASY "\n1:87: expected a puzzle, found 'null'\n" OTHER);
    EXPECT("puzzles = [\n  '" EASY "',  # easy\n  '" OTHER "',\n]\nsolve(puzzles)", BOTH);
    EXPECT(JOIN("[", nested(EASY), ",", nested(OTHER), "]"), BOTH);
    EXPECT("[" QUOTED(SMALL) "," QUOTED(SMALL) "]", SMALL "\n" SMALL);
    EXPECT("[[1," QUOTED(EASY) "," QUOTED(SOLVED) "],[2," QUOTED(OTHER) ",null]]",
           EASY " => " SOLVED "\n" OTHER, .answers = true);
    EXPECT("{\"count\": 2, \"data\": {\"puzzles\": [{\"grid\": " QUOTED(
               EASY) "}, {\"id\": 1}, {\"grid\": " QUOTED(OTHER) "}]}}",
           EASY "\n1:130: *\n" OTHER);
    EXPECT("{\"easy\": " QUOTED(EASY) ", \"hard\": " QUOTED(OTHER) "}",
           EASY " [id=easy]\n" OTHER " [id=hard]", .fields = true);
    EXPECT("{\"puzzle\":{\"0\":" QUOTED(EASY) ",\"1\":" QUOTED(
               OTHER) "},\"solution\":{\"0\":" QUOTED(SOLVED) "}}",
           BOTH);
}

TEST(each_line_of_json_lines_is_a_record) {
    const char *solution = "{\"solution\": " QUOTED(SOLVED) "}\n";
    EXPECT(JOIN(solution, solution), SOLVED "\n" SOLVED);
    EXPECT(JOIN("{\"puzzle\": " QUOTED(EASY) "}\n", solution), EASY "\n2:1: expected a puzzle*");
    EXPECT("{\"solution\": " QUOTED(SOLVED) ", \"puzzle\": " QUOTED(
               EASY) "}\n{\"puzzle\": \"53..\nN/A\n"
                     "{\"puzzle\": null, \"solution\": " QUOTED(
                         SOLVED) "}\n{\"id\": 4}\n{\"puzzle\": " QUOTED(OTHER) "}\n",
           EASY " => " SOLVED "\n2:1: *\n3:1: *\n4:12: *\n5:1: *\n" OTHER, .answers = true);
    EXPECT("{\"id\": 7, \"name\": \"caf\\u00e9 \\\"\\ud83d\\ude00\\\"\", \"tags\": [1], "
           "\"board\": " QUOTED(EASY) "}",
           EASY " [id=7] [name=café \"😀\"] [tags=[1]]", .fields = true);
    EXPECT("{\"a\": " QUOTED(EASY) ", \"b\": " QUOTED(OTHER) "}", OTHER, .column = "b");
    EXPECT("{\"a\": " QUOTED(EASY) "}", "1:1: there is no key 'b' here*", .column = "b");
    EXPECT(JOIN("{\"question\": \"Solve this:\\n",
                AS_GRID(EASY, .gap = " ", .after = "\\n", .blank = "_"),
                "Use 1-9.\", \"answer\": ", nested(SOLVED), "}"),
           EASY " => " SOLVED, .answers = true);
}

TEST(rules_in_an_object_are_honoured_or_refused) {
    EXPECT("{\"puzzle\": " QUOTED(
               EASY) ", \"rules\": [\"diagonal\"], \"anti_knight\": true, \"arrows\": []}",
           EASY " rules=diagonal,anti-knight");
    EXPECT("{\"puzzle\": " QUOTED(
               SMALL) ", \"cages\": [{\"sum\": 3, \"cells\": [\"r1c1\", \"r1c2\"]}]}",
           SMALL " cages=3:r1c1,r1c2");
    EXPECT("{\"puzzle\": " QUOTED(SMALL) ", \"thermos\": [[0, 1]]}",
           "1:33: the rule 'thermos' is not supported in this form; write thermometers=*");
    EXPECT("{\"rules\": \"diagonal\", \"puzzles\": [" QUOTED(EASY) "]}",
           "1:3: 'rules' must be given with each puzzle*");
}

static const char *fpuzzles(const char *more) {
    return JOIN("{\"size\":4,\"grid\":[",
                AS_GRID(SMALL, .before = "[", .after = "],", .gap = ",", .blank = "{}",
                        .format = "{\"value\":%d,\"given\":true}"),
                "]", more, "}");
}

TEST(fpuzzles_rules_are_honoured_or_refused_by_name) {
    EXPECT(fpuzzles(",\"title\":\"T\",\"antiking\":false,\"arrow\":[]"), SMALL " [title=T]",
           .fields = true);
    EXPECT(fpuzzles(",\"diagonal+\":true,\"diagonal-\":true,\"antiknight\":true"),
           SMALL " rules=diagonal,anti-knight");
    EXPECT(fpuzzles(",\"killercage\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"4\"},{\"cells\":["
                    "\"R2C2\"]}]"),
           SMALL " cages=4:r1c1,r1c2;0:r2c2");
    EXPECT(fpuzzles(",\"extraregion\":[{\"cells\":[\"R2C2\",\"R2C3\",\"R3C2\",\"R3C3\"]}]"),
           SMALL " rules=windoku");
    EXPECT(changed(fpuzzles(""), "{}", "{\"value\":3}"), SMALL " state=13....3..2.....4");
    EXPECT(changed(fpuzzles(""), "{},{},{}],[{},{}", "{},{\"region\":0},{}],[{},{\"region\":1}"),
           SMALL " regions=1112122233443344");
    EXPECT(changed(fpuzzles(""), "{}", "{\"region\":1}"),
           "1:1: the region at r1c1 has the wrong size*");
    EXPECT(fpuzzles(",\"diagonal+\":true"), SMALL " rules=rising-diagonal");
    EXPECT(fpuzzles(",\"arrow\":[{\"lines\":[]}]"), SMALL);
    EXPECT(fpuzzles(",\"brandnew\":true"), "1:166: the rule 'brandnew' is not supported");
    EXPECT(fpuzzles(",\"killercage\":[{\"cells\":[\"R5C1\"]}]"),
           "1:190: cage 1: r5c1 is off the 4x4 board");
}

#define GAME(board) "<game data=\"" board "\"/>"

TEST(opensudoku_is_read_tag_by_tag) {
    EXPECT("<?xml version='1.0'?>\n<!-- " GAME(
               GAPPY) " -->\n<opensudoku><name><![CDATA[<a>]]></name>\n"
                      "<game note='a &amp; b > c' data='" EASY_ZEROS "'></game>" GAME("123")
                          GAME(OTHER) "</opensudoku>",
           EASY " [note=a & b > c]\n4:*\n" OTHER, .fields = true);
    const char *saved = JOIN("<opensudoku version=\"2\"><folder><game data=\"version: 3&#10;",
                             AS_GRID(EASY, .after = "", .format = "%d|0|0|", .blank = "0|5|1|"),
                             "\"/></folder></opensudoku>");
    EXPECT(saved, EASY);
    EXPECT(changed(saved, "0|5|1|", "4|0|1|"), JOIN(EASY " state=", changed(EASY, ".", "4")));
    EXPECT("<opensudoku>" GAME(EASY) "<game da", EASY "\n1:109: the XML is cut short");
    EXPECT("<?xml version='1.0'?><!DOCTYPE opensudoku [<!ENTITY a '" EASY
           "'>]><opensudoku>" GAME("&a;") "</opensudoku>",
           "1:165: entities that a file defines are not expanded");
    EXPECT("<!DOCTYPE x [<!ENTITY a '" EASY "'>]><opensudoku>" GAME("&a;") "</opensudoku>",
           "1:135: entities that a file defines are not expanded");
    EXPECT("<?xml version='1.0'?><svg/>", "! this XML is <svg>*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_write_boards_in_many_ways),
        cmocka_unit_test(a_bad_literal_says_where),
        cmocka_unit_test(collections_are_many_records),
        cmocka_unit_test(each_line_of_json_lines_is_a_record),
        cmocka_unit_test(rules_in_an_object_are_honoured_or_refused),
        cmocka_unit_test(fpuzzles_rules_are_honoured_or_refused_by_name),
        cmocka_unit_test(opensudoku_is_read_tag_by_tag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
