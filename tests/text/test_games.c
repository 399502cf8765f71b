/* Saved games, shared positions and links, each of which is known by its signature. */
#include <stdio.h>

#include "expect.h"

#define PLAYED                                                                                     \
    EASY " state=534.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8.."  \
         "79"

#define SOLO_START(parameters)                                                                     \
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Solo\n"       \
    "PARAMS  :3:3x3\nCPARAMS :" parameters "\nDESC    :8:1e3b2e4_\n"
#define SOLO_MOVES                                                                                 \
    "MOVE    :6:R1,0,3\nMOVE    :6:P2,0,4\nMOVE    :1:M\nMOVE    :6:R0,1,2\n"                      \
    "RESTART :7:1e3b2e4\nSOLVE   :32:S1,3,4,2,2,4,3,1,4,2,1,3,3,1,2,4\n"

static const char *solo_at(const char *position) {
    return JOIN(SOLO_START("3:2x2") "NSTATES :1:7\nSTATEPOS:1:", position, "\n" SOLO_MOVES);
}

TEST(solo_replays_the_moves_that_were_not_undone) {
    EXPECT(solo_at("1"), SMALL);
    EXPECT(solo_at("4"), SMALL " state=13....3..2.....4");
    EXPECT(changed_all(solo_at("5"), "\n", "\r\n"), SMALL " state=13..2.3..2.....4");
    EXPECT(solo_at("6"), SMALL);
    EXPECT(solo_at("7"), SMALL " state=1342243142133124");
    EXPECT(JOIN(solo_at("1"), solo_at("2")), SMALL "\n" SMALL " state=13....3..2.....4");
    EXPECT(SOLO_START("6:2x2xdb") "STATEPOS:1:1\n", SMALL " rules=diagonal");
}

TEST(a_damaged_solo_save_is_refused) {
    EXPECT(solo_at("8"), "1:1: this saved game is cut short");
    EXPECT(SOLO_START("3:2x2"), "1:1: this saved game is cut short");
    EXPECT(changed(solo_at("2"), "R1,0,3", "R1,4,3"), "9:12: 'R1,4,3' is not a move in this game");
    EXPECT(changed(solo_at("2"), "R1,0,3", "R1,0"), "9:1: this line is cut short");
    EXPECT(changed(solo_at("1"), "Solo", "Keen"), "3:12: this is a saved game of Keen, and*");
}

TEST(gnome_sudoku_tells_givens_from_entries) {
    const char *game =
        "{\"difficulty_category\": \"Easy\", \"cells\": [\n"
        "{\"position\": [0, 1], \"value\": 5, \"fixed\": true, \"earmarks\": []},\n"
        "{\"position\": [0, 2], \"value\": 4, \"fixed\": false, \"earmarks\": []},\n"
        "{\"position\": [1, 0], \"value\": 0, \"fixed\": false, \"earmarks\": [1, 2]}]}";
    const char *rest =
        "..............................................................................";
    EXPECT(game, JOIN(".5.", rest, " state=.54", rest));
    EXPECT(changed(game, "[1, 0]", "[0, 1]"), "4:1: r1c2 is given twice");
    EXPECT(changed(game, "[1, 0]", "[9, 0]"), "4:1: a cell of GNOME Sudoku needs*");
}

static const char *ksudoku(const char *graph, const char *history) {
    return JOIN("<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle>\n", graph,
                "\n<values>b_____d__c_____e</values></puzzle><history>", history,
                "</history></game></ksudoku>\n");
}

static const char *custom(const char *boxes, const char *houses) {
    return ksudoku(JOIN("<graph name='Mine' order='4' type='custom' sizeX='4' sizeY='4' sizeZ='1'>"
                        "<sudokugroups at='0' withblocks='",
                        boxes, "'/>", houses, "</graph>"),
                   "");
}

#define CLIQUE(cells) "<clique size='4'>" cells " </clique>"

TEST(ksudoku_has_moves_and_shapes) {
    EXPECT(ksudoku("<graph order='4' type='sudoku'/>",
                   "<simple-event index='1' value='3'/><simple-event index='2' value='4'/>"
                   "<complex-event><simple-event index='2' markers='0101'/></complex-event>"),
           SMALL " state=13....3..2.....4");
    EXPECT(custom("1", CLIQUE("0 5 10 15") CLIQUE("3 6 9 12")), SMALL " rules=diagonal");
    EXPECT(custom("1", "<cage operator='4' value='7' size='2'> 1 2 </cage>"),
           SMALL " cages=7:r1c2,r1c3");
    EXPECT(
        custom("0", CLIQUE("0 1 4 5") CLIQUE("8 9 12 13") CLIQUE("2 3 6 7") CLIQUE("10 11 14 15")),
        SMALL);
    EXPECT(
        custom("0", CLIQUE("0 1 2 4") CLIQUE("3 5 6 7") CLIQUE("8 9 12 13") CLIQUE("10 11 14 15")),
        SMALL " regions=1112122233443344");
}

TEST(ksudoku_refuses_other_shapes_by_name) {
    const char *refusal = "3:14: KSudoku's shape 'Mine' is not supported*";
    EXPECT(custom("0", ""), refusal);
    EXPECT(custom("1", CLIQUE("0 5 10 15")), refusal);
    EXPECT(custom("1", CLIQUE("5 6 9 10")), refusal);
    EXPECT(custom("1", "<cage operator='3' value='12' size='2'> 1 2 </cage>"), refusal);
    EXPECT(changed(custom("1", ""), "sizeX='4'", "sizeX='10'"), refusal);
    EXPECT(ksudoku("<graph order='4' type='roxdoku'/>", ""), "3:24: KSudoku's shape 'roxdoku'*");
    EXPECT("<ksudoku><game>", "1:1: the XML is cut short");
}

/* A game of EASY with a 4 entered. `notes` stands between each value and whether it is editable. */
static const char *opensudoku(char version, const char *notes) {
    static char text[2048];
    int length = snprintf(text, sizeof text, "<opensudoku><game data='version: %c&#10;", version);
    for (int cell = 0; cell < 81; cell++)
        length += snprintf(text + length, sizeof text - (size_t)length, "%c|%s|%d|",
                           cell == 2 ? '4' : EASY_ZEROS[cell], notes, EASY[cell] == '.');
    return JOIN(text, "'/></opensudoku>");
}

TEST(opensudoku_notes_are_passed_over_in_every_version) {
    EXPECT(opensudoku('1', "1,2,"), PLAYED);
    EXPECT(opensudoku('2', "3|"), PLAYED);
    EXPECT(opensudoku('3', "3"), PLAYED);
    EXPECT(opensudoku('4', "3|0"), PLAYED);
    EXPECT(opensudoku('5', "3|0|1"), PLAYED);
    EXPECT(opensudoku('6', "3|0|1|1"), "1:25: this game is of version 6*");
}

#define BASE_36                                                                                    \
    "05030d000700000000060000010905000000000908000000000600080000000600000003040000080003"         \
    "000001070000000200000006000600000000020800000000040109000005000000000800000709"
#define BASE_32                                                                                    \
    "11090gvu41vuvuvuvu21vuvu03g111vuvuvuvug181vuvuvuvu21vu81vuvuvu21vuvuvu090hvuvu81vu09"         \
    "vuvu0341vuvuvu05vuvuvu21vu21vuvuvuvu0581vuvuvuvu0h03g1vuvu11vuvuvuvu81vuvu41g1"
#define WIKI "https://www.sudokuwiki.org/"

TEST(positions_keep_the_players_digits_apart) {
    EXPECT("S9B" BASE_36, PLAYED);
    EXPECT("See " WIKI "sudoku.htm?bd=S9B" BASE_36 ".", PLAYED);
    EXPECT(WIKI "sudoku.htm?bd=" BASE_32, PLAYED);
    EXPECT(WIKI "sudoku.htm?bd=" EASY, EASY);
    EXPECT("Try " WIKI "sudoku.htm?bd=" EASY ".", EASY);
    EXPECT("Seen " WIKI "SudokuX.htm?bd=" EASY_ZEROS "?", EASY " rules=diagonal");
    EXPECT(JOIN("https://sudokuexchange.com/play/?s=", changed_all(EASY, ".", "x")), EASY);
    EXPECT(WIKI "SudokuX.htm?bd=" EASY_ZEROS, EASY " rules=diagonal");
    EXPECT(WIKI "jigsaw.htm?shape=1&bd=" EASY_ZEROS, "1:1: SudokuWiki's jigsaw links cannot*");
    EXPECT(changed("S9B" BASE_36, "0d00", "0d"), "1:4: this SudokuWiki position has 160*");
    EXPECT(changed("S9B" BASE_36, "0d00", "0d1g"),
           PLAYED " candidates=....5......3......123456789.2...6...*");
    EXPECT(changed(EASY, "53.", "53+4"), PLAYED);
    EXPECT("https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79&d=1", EASY);
    EXPECT("https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS7",
           "1:36: this Sudoku Exchange link has 80*");
}

#define PAGE "https://example.org/ninefold/#p="

TEST(a_share_link_is_read_whole) {
    EXPECT(PAGE SMALL "+rules=diagonal+cages=7:r1c2,r1c3;3:r2c1,r2c4+state=13....3..2.....4&v=1",
           SMALL " rules=diagonal cages=7:r1c2,r1c3;3:r2c1,r2c4 state=13....3..2.....4");
    EXPECT("Try [this](" PAGE SMALL "%20cages%3D7%3Ar1c2%2Cr1c3&amp;v=1).",
           SMALL " cages=7:r1c2,r1c3");
    EXPECT(PAGE EASY "&v=1\n" PAGE EASY "+rules=windoku&v=1\n", EASY "\n" EASY " rules=windoku");
    EXPECT("Hi, try this\n" PAGE SMALL "+cages=7:r1c2,r1c3&v=1", SMALL " cages=7:r1c2,r1c3");
    EXPECT("Try " PAGE EASY ".", EASY);
    EXPECT("#p=" SMALL "+rules=diagonal&v=1", SMALL " rules=diagonal");
    EXPECT(PAGE SMALL "&candidates=-c-a&v=1", SMALL " [notes=-c-a]", .fields = true);
    EXPECT(PAGE SMALL "+snakes=r1c1,r1c2&v=1", "1:1: unknown field 'snakes='*");
    EXPECT("https://example.org/sudoku/easy#p=2", "! no puzzle found: this link has none in it*");
}

TEST(a_share_link_carries_its_symbols) {
    const char *link = PAGE SMALL "&symbols=WXYZ&v=1";
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_int_equal(nf_parse(NULL, link, strlen(link), puzzle), NF_OK);
    assert_string_equal(nf_puzzle_symbols(puzzle), "WXYZ");
    nf_puzzle_free(puzzle);
    EXPECT(link, SMALL);
    EXPECT(PAGE SMALL "&symbols=XYZ&v=1", "1:1: 3 symbols, but a 4x4 grid needs 4");
}

TEST(a_share_link_carries_its_warning) {
    const char *link = PAGE SMALL "&warning=A+knight%27s+move&v=1";
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_int_equal(nf_parse(NULL, link, strlen(link), puzzle), NF_OK);
    assert_string_equal(nf_puzzle_warning(puzzle), "A knight's move");
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solo_replays_the_moves_that_were_not_undone),
        cmocka_unit_test(a_damaged_solo_save_is_refused),
        cmocka_unit_test(gnome_sudoku_tells_givens_from_entries),
        cmocka_unit_test(ksudoku_has_moves_and_shapes),
        cmocka_unit_test(ksudoku_refuses_other_shapes_by_name),
        cmocka_unit_test(opensudoku_notes_are_passed_over_in_every_version),
        cmocka_unit_test(positions_keep_the_players_digits_apart),
        cmocka_unit_test(a_share_link_is_read_whole),
        cmocka_unit_test(a_share_link_carries_its_symbols),
        cmocka_unit_test(a_share_link_carries_its_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
