/* One puzzle a line. */
#include "expect.h"

#define SHORT "3..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

TEST(any_one_kind_of_blank_will_do) {
    for (const char *blank = "0_*-?xX# "; *blank; blank++)
        EXPECT(changed_all(OTHER "\n" EASY, ".", (char[]){*blank, '\0'}), OTHER "\n" EASY);
    EXPECT(changed(EASY, ".", "0"), EASY);
    EXPECT(changed_all(OTHER "...", ".", " "), OTHER);
    EXPECT(changed_all(changed(OTHER "\n" EASY, "..\n", "\n"), ".", " "),
           "1:1: 79 cells, expected 81; where a space*\n" EASY);
    EXPECT(changed(EASY, ".", "x"), "1:3: r1c3 is 'x', *");
    EXPECT(changed(EASY, "7", "$"), "1:5: r1c5 is '$', *");
    EXPECT(changed(EASY, "4..8", "é..8"), "1:37: r5c1 is neither a value nor a blank");
}

TEST(text_beside_a_puzzle_becomes_fields) {
    EXPECT(EASY " ED=1.2/1.2/1.2", EASY " [rating=ED=1.2/1.2/1.2]", .fields = true);
    EXPECT(EASY " # level=3, née 2007", EASY " [comment=level=3, née 2007]", .fields = true);
    EXPECT("00015097c6c3 " EASY_ZEROS "  7.2\n", EASY " [id=00015097c6c3] [rating=7.2]",
           .fields = true);
    EXPECT("9,8," EASY ",a b,c", EASY " [id=9] [id2=8] [comment=a b] [comment4=c]", .fields = true);
    EXPECT("1000200030004000," EASY, EASY);
    EXPECT("1.0," EASY_ZEROS ".0", EASY);
    EXPECT("123456789012345678901234," EASY, EASY);
    EXPECT("https://example.org/play?x=1&s=" EASY_ZEROS "&level=2", EASY);
    EXPECT("1. " EASY "\n2. " OTHER "\n", EASY "\n" OTHER);
    EXPECT("'" EASY_ZEROS "\n=\"" EASY_ZEROS "\"\n- `" EASY "`\n**" EASY "**",
           EASY "\n" EASY "\n" EASY "\n" EASY);
}

TEST(a_second_board_is_the_answer) {
    EXPECT(EASY "," SOLVED "\n" EASY ":1:" SOLVED "\n" EASY " " SOLVED "\n" EASY "\n",
           EASY " => " SOLVED "\n" EASY " => " SOLVED "\n" EASY " => " SOLVED "\n" EASY,
           .answers = true);
    EXPECT(EASY " " SHORT, EASY " => 80 cells, expected 81", .answers = true);
}

TEST(a_solution_is_never_taken_for_a_bad_puzzle) {
    EXPECT(SHORT "," SOLVED, "1:1: 80 cells, expected 81");
    EXPECT(EASY "," SOLVED "\nNA," SOLVED "\n," SOLVED "\n",
           EASY "\n2:1: a solution with*\n3:1: *");
    EXPECT("5.3007E+80," SOLVED,
           "1:1: a spreadsheet has rounded this puzzle to the number 5.3007E+80*");
    EXPECT(EASY " " SOLVED "\nN/A " SOLVED, EASY "\n2:1: a solution with*");
    EXPECT("1," EASY "," SOLVED "\n2,," SOLVED "\n3," SOLVED "," SOLVED,
           EASY "\n2:1: a solution with*\n" SOLVED);
    EXPECT("1 " EASY " " SOLVED "\n2 N/A " SOLVED, EASY "\n2:1: a solution with*");
    EXPECT("7;4,3002e+78", "1:3: a spreadsheet has rounded*");
    EXPECT(changed(changed_all(OTHER, ".", "0"), "00", ""),
           "1:1: 79 cells, expected 81; were leading zeros lost?");
}

TEST(titles_are_skipped_until_a_list_begins) {
    EXPECT("My 17 best, 2020-01-02\n=========\n2\n\n" EASY "\n# 1\n\n,,\nN/A\n" SHORT "\n" EASY
           "9\n12345\n" OTHER,
           "5 " EASY "\n9:1: expected a puzzle, found 'N/A'\n10:1: 80 cells, expected 81\n"
           "11:1: 82 cells, expected 81\n12:1: 5 cells, expected 81\n13 " OTHER,
           .lines = true);
    EXPECT(SHORT "\n" EASY, "1:1: 80 cells, expected 81\n" EASY);
    EXPECT("Mine:\n```text\n" EASY "\nN/A\n```\nThanks\n```\n" OTHER "\n```",
           EASY "\n4:1: *\n" OTHER);
    EXPECT(JOIN(changed_all("#########", "#", "---------"), "\n" EASY), EASY);
    EXPECT(JOIN(EASY "\n", AS_GRID(OTHER, .gap = " "), EASY), EASY "\n" OTHER "\n" EASY);
}

TEST(a_board_may_be_in_a_sentence) {
    EXPECT("Hello,\nplease solve " EASY ".\nThanks, 3 times over!\n", EASY);
    EXPECT("Löse bitte „" GAPPY "“ bis 12.03.", GAPPY);
    EXPECT("请解这道数独" EASY_ZEROS "。谢谢", EASY);
    EXPECT("Solve " EASY ".", EASY);
    EXPECT("Can you do " GAPPY "? It is hard.", GAPPY);
    EXPECT(changed("Try this one " EASY_ZEROS ".", "53", "5"), "1:14: 80 cells, expected 81*");
    EXPECT("Puzzle #1: " EASY "\nPuzzle #2: lost\nPuzzle #3: " OTHER "\nEnjoy",
           EASY "\n2:1: *\n" OTHER);
}

TEST(cells_and_rows_may_be_delimited) {
    EXPECT(AS_GRID(EASY, .gap = ",", .after = ",", .blank = "0"), EASY);
    EXPECT(JOIN("first,", AS_GRID(EASY, .gap = ",", .after = ",", .blank = ""), "easy"), EASY);
    EXPECT(AS_GRID(EASY, .gap = " ", .after = " "), EASY);
    EXPECT(AS_GRID(EASY, .after = "/"), EASY);
    EXPECT(AS_GRID(EASY, .after = "\\n"), EASY);
    EXPECT(AS_GRID(EASY, .gap = " ", .bar = " |", .after = " ", .rule = "---+---+--- "), EASY);
    EXPECT(AS_GRID(EASY, .bar = "|", .after = "|"), EASY);
    EXPECT(JOIN("Solve ", AS_GRID(EASY, .after = " ", .blank = "0"), "please"), EASY);
    EXPECT(AS_GRID(SIXTEEN, .gap = " ", .after = " ", .format = "%d", .blank = "0"), SIXTEEN);
    EXPECT(AS_GRID(SMALL, .gap = ",", .after = ",", .blank = "0"), SMALL);
    EXPECT(JOIN("7 ", AS_GRID(EASY, .gap = " ", .after = " ")), "1:1: 82 cells, expected 81");
}

TEST(the_alphabet_is_detected_or_asked_for) {
    char hex[257] = "", letters[257] = "", full[257] = "";
    for (int i = 0; i < 256; i++) {
        int value = SIXTEEN[i] <= '9' ? SIXTEEN[i] - '1' : SIXTEEN[i] - 'A' + 9;
        hex[i] = (char)(SIXTEEN[i] == '.' ? '.' : "0123456789abcdef"[value]);
        letters[i] = (char)(SIXTEEN[i] == '.' ? '-' : 'A' + value);
        full[i] = "0123456789ABCDEF"[(i / 16 * 4 + i / 64 + i) % 16];
    }
    EXPECT(hex, SIXTEEN);
    EXPECT(letters, SIXTEEN);
    EXPECT(changed_all(SIXTEEN, ".", "0"), SIXTEEN);
    EXPECT(AS_GRID(SIXTEEN, .after = "", .format = "%02d", .blank = "00"), SIXTEEN);
    EXPECT(full, "1:1: 0 may be a blank or a value here; say which with the symbols 1234*");
    EXPECT(full, "1:1: 0 may be a blank or a value here; say which with --symbols 1234*",
           .flags = true);
    EXPECT(full, "123456789ABCDEFG5678*", .symbols = "0123456789ABCDEF");
    EXPECT("12345....................", "12345.................... box=1x5", .symbols = "12345");
    EXPECT("W.....R..O.....D", SMALL, .symbols = "WORD");
    EXPECT(EASY, "1:1: 4 symbols, but a 9x9 grid needs 9", .symbols = "WORD");
}

TEST(the_line_form_has_keys) {
    EXPECT(SIX " box=3x2 rules=anti-king,diagonal easy", SIX " box=3x2 rules=diagonal,anti-king");
    EXPECT(SIX, SIX " box=3x2 rules=diagonal", .box_rows = 3, .box_columns = 2,
           .rules = NF_RULE_DIAGONAL);
    EXPECT(EASY " rules=diagonal, windoku", EASY " rules=diagonal,windoku");
    EXPECT("rules=diagonal " EASY, EASY " rules=diagonal");
    EXPECT(SMALL " rules=killer cages=3:R1C1,r1c2;0:r4c4 regions=aaabacbbccdbcddd",
           SMALL " regions=1112132233423444 cages=3:r1c1,r1c2;0:r4c4");
    EXPECT(EASY "\n" EASY " thermo=r1c1,r1c2\n" EASY "\tsnake=1",
           EASY "\n2:83: unknown field 'thermo='*\n3:83: *");
    EXPECT(EASY " rules=snake", "1:89: unknown rule 'snake'*");
    EXPECT(EASY " rules=killer", "1:1: killer needs cages*");
    EXPECT(SMALL " cages=3:r1c1,r1c5", "1:31: r1c5 is off the 4x4 board");
    EXPECT(SMALL " cages=3:r1c1,r1c2;4:r1c2", SMALL " cages=3:r1c1,r1c2;4:r1c2");
    EXPECT(SMALL " regions=1111122233334444", "1:26: the region at r1c1 has the wrong size*");
    EXPECT(SIX " rules=windoku", "1:1: windoku*");
    EXPECT(SIX " box=2x2", "1:42: boxes of 2x2 do not fit*");
}

TEST(sixteen_short_lines_are_a_list_unless_they_have_high_values) {
    const char *list = changed_all("################", "#", SMALL "\n");
    EXPECT(JOIN(list, SMALL), JOIN(list, SMALL));
    EXPECT(AS_GRID(SIXTEEN), SIXTEEN);
    EXPECT(changed(list, "3", "5"),
           changed(changed_all("!###############", "#", "\n" SMALL), "!", "1:7: r2c3 is 5*"));
    EXPECT(list, changed_all("################", "#", SMALL), .format = NF_FORMAT_GRID);
}

TEST(solo_ids_have_their_rules) {
    EXPECT("2x3:b2a4b1_5c5_3_6b1a4l3_2_6a", SIX);
    EXPECT("3x2x:b2a4b1_5c5_3_6b1a4l3_2_6a", SIX " box=3x2 rules=diagonal");
    EXPECT("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_",
           "..4.212...........433.1.. regions=1111231322333424444255555");
    EXPECT("2x2k:p,__a_____acaaa_a_,6_6_3c7_7a8d3a",
           "................ "
           "cages=6:r1c1,r2c1,r3c1;6:r1c2,r2c2;3:r1c3,r1c4;7:r2c3,r3c3;7:r2c4,r3c4;8:r3c2,r4c1,"
           "r4c2;3:r4c3,r4c4");
    EXPECT("3x3#12345", "1:1: a Solo random seed holds no grid*");
    EXPECT("2x2:1e3b2d4", "1:5: 15 cells, expected 16");
    EXPECT("2x2k:p,__a_,p", "1:8: these regions or cages do not fit*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_kind_of_blank_will_do),
        cmocka_unit_test(text_beside_a_puzzle_becomes_fields),
        cmocka_unit_test(a_second_board_is_the_answer),
        cmocka_unit_test(a_solution_is_never_taken_for_a_bad_puzzle),
        cmocka_unit_test(titles_are_skipped_until_a_list_begins),
        cmocka_unit_test(a_board_may_be_in_a_sentence),
        cmocka_unit_test(cells_and_rows_may_be_delimited),
        cmocka_unit_test(the_alphabet_is_detected_or_asked_for),
        cmocka_unit_test(the_line_form_has_keys),
        cmocka_unit_test(sixteen_short_lines_are_a_list_unless_they_have_high_values),
        cmocka_unit_test(solo_ids_have_their_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
