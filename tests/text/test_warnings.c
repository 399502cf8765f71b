/* A puzzle whose rules were not all read carries a warning, and no other puzzle does. */
#include "base/bits.h"
#include "base/buffer.h"
#include "expect.h"

#define WARNS(text, board) EXPECT(text, board " ! *", .warnings = true)
#define SILENT(text, board) EXPECT(text, board, .warnings = true)

static const char *json(const char *text) {
    return changed_all(text, "`", "\"");
}

static const char *record(const char *members) {
    return json(JOIN("{`puzzle`:`" EASY "`,", members, "}\n"));
}

#define CORNER "1..............."

static const char *fpuzzles(const char *members) {
    return json(JOIN("{`size`:4,`grid`:[[{`value`:1,`given`:true},{`c`:`#A8A8A8`},{},{}],"
                     "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],",
                     members, "}\n"));
}

static void the_normal_rules_are_silent_in_any_wording(void **state) {
    static const char *const TEXTS[] = {
        "Normal sudoku rules apply.",
        "NORMAL SUDOKU RULES APPLY!!",
        "- Standard Sudoku rules\\n\\n",
        "1. Classic rules",
        "Each row, column and region indicated by thick borders has 1,2,3,4,5,6,7,8 and 9.",
        "No two cells in the same row, column or box may contain the same digit.",
        "Fill each of the 9 rows, columns and boxes with distinct digits. No digit may repeat.",
        "classic sudoku",
        "Each row, column and 3x3 sub-box has 1-9, with no repeats in any row, column or box.",
        "\\`Normal 9x9 sudoku rules apply.\\`",
        "\\u201cRegular 9\\u00d79 Sudoku\\u201d",
        "The usual rules of Sudoku apply. Good luck, have fun!",
        "Normal sudoku rules apply; there are no other constraints.",
        "Normal sudoku rules apply: place 1-9 once each in every row, column and 3x3 box.",
        "Normal sudoku rules apply (i.e. digits don't repeat in a row, column, or box).",
        "Use 1 to 9 so that none appears more than once in any row, column or 3 by 3 region.",
        "Each row must contain 1\\u20139. Each column must contain 1-9. So must each box.",
    };
    (void)state;
    for (size_t i = 0; i < LENGTH(TEXTS); i++) {
        SILENT(record(JOIN("`rules`:`", TEXTS[i], "`")), EASY);
        SILENT(record(JOIN("`metadata`:{`ruleset`:[`", TEXTS[i], "`]}")), EASY);
    }
    SILENT(fpuzzles("`ruleset`:`Put 1-4 in each row, column and 2x2 box.`"), CORNER);
    SILENT(record("`rules`:[`Normal sudoku rules apply.`,`Have fun!`]"), EASY);
    SILENT(record("`rules`:[`Each row contains 1-9.`,`Each column contains 1-9.`,"
                  "`Each box contains 1-9.`]"),
           EASY);
    SILENT("puzzle,rules\n" EASY ",Normal sudoku rules apply.\n", EASY);
}

static void any_other_rules_text_warns(void **state) {
    static const char *const TEXTS[] = {
        "Normal sudoku rules apply. Grey cells are odd.",
        "Normal sudoku rules do not apply.",
        "Normal sudoku rules apply. Digits may repeat in a box.",
        "Normal sudoku rules apply, with a twist.",
        "Normal sudoku rules apply. There are no boxes.",
        "Normal sudoku rules apply. Each 2x2 square has no repeats.",
        "Normal sudoku rules apply. Digits do not repeat in the marked region.",
        "Normal sudoku rules apply. Marked cells contain 9.",
        "Normal sudoku rules apply. Digits in the outlined regions do not repeat.",
        "Place 1-9 once in each row, column and box. Each marked region contains 1-9.",
        "Normal sudoku rules apply. r1c1 > r1c2",
        "Place the digits 1-9 once in each row and column.",
        "Place the digits 1-6 once in each row, column and box.",
        "Normal sudoku rules apply. Cells contain 1 or 9.",
        "Normal sudoku rules apply. Cells contain 9.",
        "Normal sudoku rules apply. Digits do not repeat on the diagonals.",
        "Each row, column, box and marked region contains 1-9.",
        "Digits may repeat in boxes, but not in rows or columns.",
        "Digits can repeat in regions, and do not repeat in rows or columns.",
        "Each row and column contains 1-9 with no repeats, and there are no boxes.",
        "Each row, column and box has 1-9. No digit is in the same place in two boxes.",
        "9x9 with the knight's move",
        "Es gelten die Regeln des Springers.",
        "\\u5bf9\\u89d2\\u7ebf\\u6570\\u72ec",
    };
    (void)state;
    for (size_t i = 0; i < LENGTH(TEXTS); i++) {
        WARNS(record(JOIN("`rules`:`", TEXTS[i], "`")), EASY);
        WARNS(record(JOIN("`rules`:[`", TEXTS[i], "`]")), EASY);
        WARNS(record(JOIN("`info`:{`extraRules`:`", TEXTS[i], "`}")), EASY);
        WARNS(fpuzzles(JOIN("`ruleset`:`", TEXTS[i], "`")), CORNER);
        WARNS(fpuzzles(JOIN("`metadata`:{`rules`:`", TEXTS[i], "`}")), CORNER);
        WARNS(fpuzzles(JOIN("`cage`:[{`value`:`rules: ", TEXTS[i], "`}]")), CORNER);
    }
    WARNS("puzzle,rules\n" EASY ",Grey cells are odd.\n", EASY);
    WARNS(record("`instructions`:`Digits do not repeat on the diagonals.`"), EASY);
    WARNS(record("`info`:{`rules`:{`en`:`Grey cells are odd.`}}"), EASY);
    WARNS(record("`description`:`Normal rules apply. Grey cells are odd.`"), EASY);
}

static void a_warning_quotes_what_was_not_read(void **state) {
    (void)state;
    EXPECT(fpuzzles("`ruleset`:`Normal rules apply.\\n\\nGrey cells\\u001b are odd.`"),
           CORNER
           " ! 'ruleset' says more than the normal rules, and was not read: Grey cells are odd.",
           .warnings = true);
    EXPECT(record("`snakes`:[[`r1c3`, `r1c4`]]"),
           EASY " ! 'snakes' lists cells, and was not read: [[\"r1c3\", \"r1c4\"]]",
           .warnings = true);
}

static void cells_under_an_unknown_key_warn(void **state) {
    static const char *const VALUES[] = {
        "`r1c1,r1c2;r4c4`",
        "`R1C1R1C2`",
        "[`1,2`,`1,3`]",
        "{`constraints`:[{`type`:`knight`}]}",
        "[`R5C5`]",
        "[[0,0],[0,1]]",
        "[[[0, 0], [0, 1]]]",
        "[[4,4]]",
        "`(1, 2) (1, 3)`",
        "[[0,1,2],[9,18]]",
        "[`A1`,`B2`]",
        "[{`row`:1,`col`:2}]",
        "[{`x`:1,`y`:2}]",
        "{`r1c1`:`odd`}",
        "{`a`:{`b`:[{`path`:[[1,1],[1,2]]}]}}",
        "[{`cells`:[3,17],`total`:5}]",
        "[{`start`:[0,0],`end`:[0,3]}]",
        "`[{\\`coords\\`: [\\`r1c1\\`]}]`",
        "[`\\u00721c1`]",
        "{`antiknight`:true}",
        "{`antiknight`:1}",
    };
    (void)state;
    for (size_t i = 0; i < LENGTH(VALUES); i++)
        WARNS(record(JOIN("`mystery`:", VALUES[i])), EASY);
    WARNS(record("`german_whispers`:[0,1,2]"), EASY);
    WARNS(record("`anti_queen`:true"), EASY);
    WARNS(record("`isDiagonal`:true"), EASY);
    WARNS(record("`given_inequalities`:[[`r1c1`,`r1c2`]]"), EASY);
    WARNS(record("`level_lines`:[[`r1c1`,`r1c2`]]"), EASY);
    WARNS(record("`blank_dots`:[[`r1c1`,`r1c2`]]"), EASY);
    WARNS(fpuzzles("`snake`:`r1c1,r1c2`"), CORNER);
    WARNS(fpuzzles("`line`:[{`lines`:[[`R1C1`,`R1C2`]]}]"), CORNER);
    WARNS(fpuzzles("`cage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`12`}]"), CORNER);
}

static void metadata_is_not_a_rule(void **state) {
    static const char *const MEMBERS[] = {
        "`title`:`R1C1 is the key`,`author`:`R2C3`,`puzzle_id`:`r1c1`",
        "`rating`:1.5,`date`:`2024-01-02`,`times`:[[12,30],[9,5]],`shape`:[9,9],`box_size`:[3,3]",
        "`steps`:[`r1c3=4`],`moves`:[[0,2,4]],`empty_cells`:[[0,2],[0,3]]",
        "`thinking`:`r1c3 is 4`,`solve_path`:[`r1c3=4`],`next_move`:{`row`:0,`col`:2}",
        "`holes`:[[0,2],[0,3]],`note`:`Start at r1c3`,`hardest_rule`:`X-Wing`",
        "`description`:`It has diagonal symmetry.`,`diagonal_symmetry`:true,`is_killer`:false",
        "`digest`:`ab+r1c2f9/0r1c1`",
        "`rules_version`:`v2`,`grade`:`B2`,`rules`:3,`variant`:`classic`",
        "`meta`:{`source`:`r1c1.org`,`size`:{`rows`:9,`cols`:9},`box`:[3,3]}",
        "`description`:`A hard one from a newspaper.`,`visual_elements`:`[]`",
        "`sudokupad_url`:`https://sudokupad.app/demo000001`",
        "`flags`:[true,false,true,true],`weights`:[0.25,0.5,-1e-3,0.125]",
    };
    (void)state;
    for (size_t i = 0; i < LENGTH(MEMBERS); i++)
        SILENT(record(MEMBERS[i]), EASY);
    SILENT(json("{`sudokupad_url`:`https://sudokupad.app/demo000001`,`initial_board`:`" EASY "`}"),
           EASY);
    SILENT(fpuzzles("`ruleset`:`Normal rules.`,`metadata`:{`title`:`Mine`},`fogofwar`:[`R1C1`],"
                    "`cage`:[{`cells`:[`R1C1`],`value`:`msgcorrect: Yes, r1c1!`},"
                    "{`value`:`title: Mine`},{`cells`:[`R1C1`,`R1C2`],`value`:`FOW`}]"),
           CORNER);
}

static void a_rule_with_a_name_is_still_refused(void **state) {
    (void)state;
    EXPECT(record("`kropki`:[[`r1c1`,`r1c2`]]"), "1:*");
    EXPECT(record("`rules`:`german whispers`"), "1:*");
    EXPECT(record("`rules`:`diagonal, anti knight`"), EASY " rules=diagonal,anti-knight");
    EXPECT(fpuzzles("`snake`:[{`cells`:[`R1C1`]}]"), "1:*");
    EXPECT(fpuzzles("`ruleset`:`Normal rules.`,`line`:[{`lines`:[[`R1C1`,`R1C2`]]}]"), "1:*");
}

static void what_stands_beside_a_list_warns_each_of_its_puzzles(void **state) {
    (void)state;
    EXPECT(json("[{`puzzles`:[`" EASY "`,`" OTHER "`],`rules`:`Grey cells are odd.`},"
                "{`rules`:`Normal rules apply.`,`puzzles`:[`" EASY "`]}]"),
           EASY " ! *\n" OTHER " ! *\n" EASY, .warnings = true);
    WARNS(json("{`game`:{`puzzle`:`" EASY "`},`snakes`:[`r1c1`]}"), EASY);
    SILENT(json("{`rules`:`Normal 4x4 sudoku rules apply.`,`puzzles`:[{`puzzle`:`" SMALL "`}]}"),
           SMALL);
}

static void a_rule_after_a_very_long_list_is_an_error(void **state) {
    nf_buffer text = {0}, out = {0};
    (void)state;
    nfi_put(&text, "{\"puzzles\":[\n");
    while (text.length <= NF_MAX_RECORD_BYTES)
        nfi_printf(&text, "%1000s\"" SMALL "\",\n", "");
    nfi_put(&text, json("`" SMALL "`],`title`:`r1c1`,`snakes`:[`r1c1`]}"));
    transcribe(text.text, text.length, (struct read_options){0}, AT_ONCE, &out);
    assert_non_null(strstr(out.text, "'snakes' may be a rule of the long list before it"));
    assert_null(strstr(out.text, "title"));
    nfi_buffer_release(&text);
    nfi_buffer_release(&out);
}

static void the_warning_reads_back_from_json(void **state) {
    nf_reader *reader = nf_reader_new();
    const char *text = record("`snakes`:[`r1c1`]");
    const nf_record *read = NULL;
    nf_buffer out = {0};
    (void)state;
    assert_int_equal(nf_reader_open_text(NULL, reader, text, strlen(text)), NF_OK);
    assert_int_equal(nf_read(NULL, reader, &read), NF_OK);
    assert_int_equal(nf_puzzle_json(NULL, read->puzzle, &out), NF_OK);
    const char *expected = JOIN(EASY " ! ", nf_puzzle_warning(read->puzzle));
    EXPECT(nf_buffer_text(&out), expected, .warnings = true);
    EXPECT(JOIN("{\"puzzle\":\"" EASY "\",", strstr(nf_buffer_text(&out), "\"warning\"")), expected,
           .warnings = true);
    nfi_buffer_release(&out);
    nf_reader_free(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_normal_rules_are_silent_in_any_wording),
        cmocka_unit_test(any_other_rules_text_warns),
        cmocka_unit_test(a_warning_quotes_what_was_not_read),
        cmocka_unit_test(cells_under_an_unknown_key_warn),
        cmocka_unit_test(metadata_is_not_a_rule),
        cmocka_unit_test(a_rule_with_a_name_is_still_refused),
        cmocka_unit_test(what_stands_beside_a_list_warns_each_of_its_puzzles),
        cmocka_unit_test(a_rule_after_a_very_long_list_is_an_error),
        cmocka_unit_test(the_warning_reads_back_from_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
