/* A damaged line or sheet is refused, and is not read as some other puzzle. */
#include <stdio.h>

#include "expect.h"

#define CUT_16 "..3.2....1......"
#define CUT_36 "..3.2.6.....3.5..1..1..64.....1.2..."
#define CUT_64 "53..7....6..1.5.....8....6.8...6...34..8.3..17...2...6.6....28.."

TEST(a_cut_line_is_not_a_smaller_board) {
    static const char *const CUTS[] = {CUT_16, CUT_36, CUT_64, "5300700006001950"};
    for (size_t i = 0; i < sizeof CUTS / sizeof *CUTS; i++) {
        const char *cut = CUTS[i];
        EXPECT(JOIN(EASY "\n", cut, "\n" OTHER "\n", cut), EASY "\n2:1: *\n" OTHER "\n4:1: *");
        EXPECT(JOIN(cut, "\n" EASY "\n", cut), "1:1: *\n" EASY "\n3:1: *");
        EXPECT(JOIN("id,puzzle\n1,", cut, "\n2," EASY "\n3,", cut), "2:3: *\n" EASY "\n4:3: *");
    }
    EXPECT(EASY "\n" CUT_16, EASY "\n2:1: 16 cells among 9x9 puzzles*");
    EXPECT(EASY "\n53..7....6..195.", EASY "\n2:1: 16 cells, expected 81");
}

TEST(sizes_may_be_mixed) {
    const char *mixed = EASY "\n" SMALL "\n" SIX "\n" SIXTEEN "\n" OTHER;
    EXPECT(mixed, mixed);
    EXPECT(SMALL "\n" EASY, SMALL "\n" EASY);
    EXPECT(EASY "\n" CUT_16 " box=2x2", EASY "\n" CUT_16);
    EXPECT(CUT_16 "\n" SMALL, CUT_16 "\n" SMALL);
    EXPECT("puzzle,rules,box\n" EASY ",,\n" CUT_16 ",diagonal,\n" CUT_16 ",,2x2\n" CUT_16
           ",,\n" SMALL ",,\n",
           EASY "\n" CUT_16 " rules=diagonal\n" CUT_16
                "\n5:1: 16 cells among 9x9 puzzles*\n" SMALL);
}

TEST(a_number_that_lost_two_zeros_is_not_a_board) {
    const char *number = JOIN(changed_all(OTHER, ".", "0") + 2, ".0\n");
    EXPECT(JOIN(number, EASY "\n", number), "1:1: 79 digits and '.0'*\n" EASY "\n3:1: 79 digits*");
    EXPECT(JOIN("id,puzzle\n1," EASY "\n2,", number), EASY "\n3:3: 79 digits*");
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_int_equal(nf_parse(NULL, number, 81, puzzle), NF_ERROR_SYNTAX);
    nf_puzzle_free(puzzle);
}

TEST(a_further_puzzle_on_a_line_is_refused) {
    for (const char *gap = " ,;:"; *gap; gap++) {
        const char *lines = EASY "@" SOLVED "\n" EASY "@" OTHER "\n" EASY "@" SOLVED "@" OTHER
                                 "\n" EASY "@note@" GAPPY "@" SOLVED "\n" OTHER "@" SOLVED "\n";
        lines = changed_all(lines, "@", (char[]){*gap, '\0'});
        EXPECT(lines,
               EASY "\n2:83: this line has more than one puzzle*\n3:165: *\n4:88: *\n" OTHER);
        EXPECT(lines, EASY " => " SOLVED "\n2:*\n3:*\n4:*\n" OTHER " => " SOLVED, .answers = true);
    }
    EXPECT(JOIN(AS_GRID(EASY, .gap = ",", .after = ","), AS_GRID(OTHER, .gap = ",", .after = ",")),
           "1:163: this line has more than one puzzle*");
    EXPECT("1.....3..2.....4 " EASY, "1:18: this line has more than one puzzle*");
    EXPECT(EASY ",1.....3..2.....4", "1:83: this line has more than one puzzle*");
    const char *unfinished = changed(SOLVED, "46", "..");
    EXPECT(JOIN(EASY " ", unfinished), JOIN(EASY " => ", unfinished), .answers = true);
    EXPECT(EASY " # like " OTHER, EASY);
}

TEST(a_wrong_answer_or_a_mask_is_not_a_further_puzzle) {
    char wrong[] = SOLVED, entries[] = SOLVED, mask[] = SOLVED;
    for (int cell = 0; cell < 81; cell++) {
        wrong[cell] = (char)(cell % 20 ? '1' + (SOLVED[cell] - '0') % 9 : '.');
        entries[cell] = (char)(EASY[cell] == '.' ? SOLVED[cell] : '.');
        mask[cell] = (char)(EASY[cell] == '.' ? '0' : '1');
    }
    EXPECT(JOIN(EASY ",", wrong), JOIN(EASY " => ", wrong), .answers = true);
    EXPECT(JOIN(EASY ",", entries), JOIN(EASY " => ", entries), .answers = true);
    EXPECT(JOIN(EASY ",", mask), EASY);
}

TEST(a_board_that_was_kept_as_a_field_reads_back) {
    EXPECT(EASY "\t" OTHER, EASY " [solution=" OTHER "]", .fields = true, .warnings = true);
    EXPECT(EASY "\n" SOLVED "\t7\t" EASY "\n" EASY "\t" SOLVED "\t" OTHER "\n" EASY "\n",
           EASY "\n" SOLVED " ! the board after a tab*\n" EASY " ! the board after a tab*\n" EASY,
           .warnings = true);
    EXPECT(EASY_ZEROS "\t" OTHER, "1:83: this line has more than one puzzle*");
}

TEST(an_extra_space_shifts_nothing) {
    char line[83] = "";
    const char *spaced = changed_all(OTHER, ".", " ");
    for (size_t at = 0; at < 79; at++) {
        snprintf(line, sizeof line, "%.*s %s", (int)at, spaced, spaced + at);
        EXPECT(line, "1:1: 82 cells, expected 81*");
    }
}

TEST(a_doubled_row_in_a_sheet_is_refused) {
    for (const char *const *blank = (const char *const[]){"", "0", ".", NULL}; *blank; blank++) {
        for (int row = 1; row < 8; row++) {
            const char *sheet = AS_GRID(GAPPY, .gap = ",", .blank = *blank), *start = sheet;
            for (int i = 0; i < row; i++)
                start = strchr(start, '\n') + 1;
            char doubled[256];
            snprintf(doubled, sizeof doubled, "%.*s%s", (int)(strchr(start, '\n') + 1 - sheet),
                     sheet, start);
            nf_puzzle *puzzle = nf_puzzle_new();
            if (nf_parse(NULL, doubled, strlen(doubled), puzzle) == NF_OK)
                fail_msg("read:\n%s", doubled);
            nf_puzzle_free(puzzle);
        }
    }
}

TEST(a_sheet_may_have_plus_signs_for_blanks) {
    EXPECT(AS_GRID(GAPPY, .gap = ",", .blank = "+"), GAPPY);
    EXPECT(AS_GRID(SIXTEEN, .gap = ";", .blank = "+"), SIXTEEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_line_is_not_a_smaller_board),
        cmocka_unit_test(sizes_may_be_mixed),
        cmocka_unit_test(a_number_that_lost_two_zeros_is_not_a_board),
        cmocka_unit_test(a_further_puzzle_on_a_line_is_refused),
        cmocka_unit_test(a_wrong_answer_or_a_mask_is_not_a_further_puzzle),
        cmocka_unit_test(a_board_that_was_kept_as_a_field_reads_back),
        cmocka_unit_test(an_extra_space_shifts_nothing),
        cmocka_unit_test(a_doubled_row_in_a_sheet_is_refused),
        cmocka_unit_test(a_sheet_may_have_plus_signs_for_blanks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
