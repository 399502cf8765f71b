/* f-puzzles JSON, read and written. */
#include "base/bits.h"
#include "base/buffer.h"
#include "expect.h"
#include "puzzle/rules/rule.h"

#define CORNER "1..............."

/* A 4x4 with these members, in which ` stands for a quote. */
static const char *fpuzzles(const char *members) {
    return changed_all(JOIN("{`size`:4,`grid`:[[{`value`:1,`given`:true},{},{},{}],"
                            "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],",
                            members, "}"),
                       "`", "\"");
}

static const struct {
    const char *members, *fields;
} KEYS[] = {
    {"`diagonal+`:true", "rules=rising-diagonal"},
    {"`diagonal-`:true,`diagonal+`:false", "rules=falling-diagonal"},
    {"`diagonal-`:true,`diagonal+`:true,`antiknight`:true,`antiking`:true",
     "rules=diagonal,anti-knight,anti-king"},
    {"`disjointgroups`:true,`nonconsecutive`:true", "rules=disjoint,non-consecutive"},
    {"`negative`:[`ratio`,`foglight`,`xv`]", "rules=all-black-dots,all-xv"},
    {"`killercage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`4`},{`cells`:[`R1C2`]},{`cells`:[]}]",
     "cages=4:r1c1,r1c2;0:r1c2"},
    {"`thermometer`:[{`lines`:[[`R1C1`,`R2C2`],[`R1C1`,`R1C2`],[`R4C4`],[]]}]",
     "thermometers=r1c1,r2c2;r1c1,r1c2"},
    {"`slowthermometer`:[{`lines`:[[`R1C1`,`R2C2`]]}]", "slow-thermometers=r1c1,r2c2"},
    {"`arrow`:[{`cells`:[`R2C2`],`lines`:[[`R2C2`,`R3C3`],[`R2C2`,`R1C2`,`R1C3`]]},{`cells`:[`R4C4`"
     "],`lines`:[]}]",
     "arrows=r2c2,r3c3;r2c2,r1c2,r1c3"},
    {"`arrow`:[{`cells`:[`R1C2`,`R1C1`],`lines`:[[`R1C2`,`R2C3`,`R2C4`,`R3C4`,`R3C3`]]}]",
     "arrows=2:r1c1,r1c2,r2c3,r2c4,r3c4,r3c3"},
    {"`doublearrow`:[{`lines`:[[`R1C1`,`R1C2`,`R2C3`]]}]", "double-arrows=r1c1,r1c2,r2c3"},
    {"`whispers`:[{`lines`:[[`R1C1`,`R1C2`]]},{`lines`:[[`R2C1`,`R2C2`]],`value`:`3`}]",
     "whispers=r1c1,r1c2;3:r2c1,r2c2"},
    {"`renban`:[{`lines`:[[`R1C1`,`R1C2`,`R2C2`,`R1C1`]]}]", "renbans=r1c1,r1c2,r2c2,r1c1"},
    {"`nabner`:[{`lines`:[[`R1C1`,`R1C2`]]}]", "nabners=r1c1,r1c2"},
    {"`regionsumline`:[{`lines`:[[`R2C2`,`R3C3`]]}]", "region-sums=r2c2,r3c3"},
    {"`zipperline`:[{`lines`:[[`R1C1`,`R1C2`,`R2C3`]]}]", "zippers=r1c1,r1c2,r2c3"},
    {"`palindrome`:[{`lines`:[[`R2C2`,`R3C3`]]}]", "palindromes=r2c2,r3c3"},
    {"`betweenline`:[{`lines`:[[`R1C1`,`R1C2`,`R1C3`]]}]", "between-lines=r1c1,r1c2,r1c3"},
    {"`lockout`:[{`lines`:[[`R1C1`,`R1C2`,`R1C3`]]}]", "lockout-lines=r1c1,r1c2,r1c3"},
    {"`entropicline`:[{`lines`:[[`R1C1`,`R1C2`]]}]", "entropic-lines=r1c1,r1c2"},
    {"`modularline`:[{`lines`:[[`R1C1`,`R1C2`]]}]", "modular-lines=r1c1,r1c2"},
    {"`difference`:[{`cells`:[`R1C1`,`R1C2`],`value`:``},{`cells`:[`R2C1`,`R2C2`],`value`:`2`}]",
     "white-dots=r1c1,r1c2;2:r2c1,r2c2"},
    {"`ratio`:[{`cells`:[`R1C1`,`R1C2`]},{`cells`:[`R2C1`,`R2C2`],`value`:3}]",
     "black-dots=r1c1,r1c2;3:r2c1,r2c2"},
    {"`xv`:[{`cells`:[`R1C1`,`R1C2`],`value`:`v`},{`cells`:[`R2C1`,`R2C2`]}]", "xv=V:r1c1,r1c2"},
    {"`odd`:[{`cell`:`R1C1`}],`even`:[{`cell`:`R1C2`}]", "odd-cells=r1c1 even-cells=r1c2"},
    {"`quadruple`:[{`cells`:[`R3C3`,`R2C2`,`R2C3`,`R3C2`],`values`:[2,2.0,4]},{`cells`:[`R1C1`,`"
     "R1C2`"
     ",`R2C1`,`R2C2`],`values`:[]}]",
     "quadruples=224:r2c2,r2c3,r3c2,r3c3"},
    {"`maximum`:[{`cell`:`R2C2`}],`minimum`:[{`cell`:`R1C1`}]",
     "maximum-cells=r2c2 minimum-cells=r1c1"},
    {"`clone`:[{`cells`:[`R1C1`,`R1C2`],`cloneCells`:[`R3C3`,`R3C4`]}]",
     "clones=r1c1,r1c2/r3c3,r3c4"},
    {"`extraregion`:[{`cells`:[`R1C1`,`R4C4`]},{`cells`:[`R3C3`,`R2C2`,`R2C3`,`R3C2`]}]",
     "rules=windoku extra-regions=r1c1,r4c4"},
    {"`columnindexer`:[{`cells`:[`R1C1`,`R2C1`]}],`rowindexer`:[{`cells`:[`R1C2`]}],`boxindexer`:[{"
     "`cells`:[`R4C4`]},{`cells`:[]}]",
     "column-indexers=r1c1;r2c1 row-indexers=r1c2 box-indexers=r4c4"},
    {"`littlekillersum`:[{`cell`:`R5C1`,`direction`:`UR`,`value`:`6`},{`cell`:`R3C5`,`direction`:`"
     "DL`,`cells`:[`R4C4`],`value`:`2`},{`cell`:`R0C0`,`direction`:`DR`}]",
     "little-killers=6:r4c2,r3c3,r2c4;2:r4c4"},
    {"`sandwichsum`:[{`cell`:`R2C5`,`value`:`0`},{`cell`:`R0C1`,`value`:``}]",
     "sandwiches=0:r2c4,r2c3,r2c2,r2c1"},
    {"`xsum`:[{`cell`:`R5C2`,`value`:`10`}]", "x-sums=10:r4c2,r3c2,r2c2,r1c2"},
    {"`skyscraper`:[{`cell`:`R1C0`,`value`:`2`}]", "skyscrapers=2:r1c1,r1c2,r1c3,r1c4"},
};

/* The text lasts until the next call. */
static const char *written(const char *line, nf_format format, const nf_field *fields,
                           size_t count) {
    static char text[1 << 14];
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_writer *writer = nf_writer_new();
    nf_buffer out = {0};
    assert_ok(nf_parse(NULL, line, strlen(line), puzzle));
    assert_ok(nf_writer_begin(NULL, writer, format, NULL, 0, &out));
    nf_status status = nf_writer_put(NULL, writer, puzzle, fields, count, &out);
    assert_true(status == NF_OK || status == NF_ERROR_UNSUPPORTED);
    assert_true(out.length < sizeof text);
    memcpy(text, nf_buffer_text(&out), out.length + 1);
    nfi_buffer_release(&out);
    nf_writer_free(writer);
    nf_puzzle_free(puzzle);
    return status == NF_OK ? text : NULL;
}

static void expect_round_trip(const char *line, nf_format format) {
    nf_buffer got = {0};
    const char *text = written(line, format, NULL, 0);
    assert_non_null(text);
    transcribe(text, strlen(text), (struct read_options){.warnings = true}, AT_ONCE, &got);
    assert_string_equal(got.text, JOIN(line, "\n"));
    nfi_buffer_release(&got);
}

TEST(every_key_is_read_and_written) {
    for (size_t i = 0; i < LENGTH(KEYS); i++) {
        const char *line = JOIN(CORNER " ", KEYS[i].fields);
        EXPECT(fpuzzles(KEYS[i].members), line, .warnings = true, .step = 64);
        expect_round_trip(line, NF_FORMAT_FPUZZLES);
        expect_round_trip(line, NF_FORMAT_SUDOKUPAD);
    }
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        bool is_tested = !(*rule)->fpuzzles_key;
        for (size_t i = 0; i < LENGTH(KEYS) && !is_tested; i++)
            is_tested = strstr(KEYS[i].members, JOIN("`", (*rule)->fpuzzles_key, "`"));
        assert_true(is_tested);
    }
}

TEST(a_bad_clue_is_named_with_its_place) {
    static const char *const CASES[][2] = {
        {"`renban`:[{`lines`:[[`R1C1`,`R1C2`]]},{`lines`:[[`R4C4`,`R4C5`]]}]",
         "1:155: renban 2: r4c5 is off the 4x4 board"},
        {"`arrow`:[{`cells`:[`R1C1`],`lines`:[[`R2C2`,`R3C3`]]}]",
         "1:134: arrow 1: the line must start in the bulb"},
        {"`arrow`:[{`cells`:[`R1C1`,`R2C2`],`lines`:[[`R2C2`,`R3C3`]]}]",
         "1:141: arrow 1 needs a bulb*"},
        {"`xv`:[{`cells`:[`R1C1`,`R1C2`],`value`:`XV`}]",
         "1:138: xv 1: the value must be X or V, not 'XV'"},
        {"`ratio`:[{`cells`:[`R1C1`,`R1C2`],`value`:`0`}]",
         "1:141: black-dot 1: the value cannot be 0*"},
        {"`difference`:[{`cells`:[`R1C1`,`R2C2`]}]",
         "1:112: white-dot 1 needs two cells that share a side"},
        {"`sandwichsum`:[{`cell`:`R2C2`,`value`:`3`}]",
         "1:122: sandwich 1: expected a place in row or column 0 or 5*"},
        {"`sandwichsum`:[{`cell`:`R0C2`,`value`:`-1`}]",
         "1:137: sandwich 1: the value must be a number, not '-1'"},
        {"`littlekillersum`:[{`cell`:`R0C2`,`direction`:`D`,`value`:`3`}]",
         "1:145: little-killer 1: expected the direction*"},
        {"`littlekillersum`:[{`cell`:`R0C2`,`direction`:`DL`,`cells`:[`R1C3`],`value`:`3`}]",
         "1:157: little-killer 1: the cells are not those*"},
        {"`quadruple`:[{`cells`:[`R1C1`,`R1C2`,`R2C1`,`R2C2`],`values`:[1,5]}]",
         "1:162: quadruple 1: expected up to 4 values from 1 to 4*"},
        {"`clone`:[{`cells`:[`R1C1`,`R1C2`],`cloneCells`:[]}]", "1:107: clone 1: expected*"},
        {"`littlekillersum`:[{`cell`:`R0C2`,`direction`:`UL`,`value`:`3`}]",
         "1:126: little-killer 1: from r0c2 it points off the board"},
        {"`negative`:[`snake`]", "1:111: the negative rule 'snake' is not supported"},
        {"`negative`:[`xv`],`xv`:[{`cells`:[`R1C1`,`R1C2`]}]", "1:122: an xv has no letter*"},
        {"`antiking`:[{`cell`:`R1C1`}]", "1:109: the rule 'antiking' is for the whole grid*"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++)
        EXPECT(fpuzzles(CASES[i][0]), CASES[i][1], .step = 64);
}

TEST(an_unknown_key_in_a_clue_warns) {
    EXPECT(fpuzzles("`xv`:[{`cells`:[`R1C1`,`R1C2`],`letter`:`V`}]"),
           CORNER " ! 'letter' may be a rule*", .warnings = true);
    EXPECT(fpuzzles("`odd`:[{`cell`:`R1C1`,`baseC`:`#CCCCCC`,`id`:4}]"), CORNER " odd-cells=r1c1",
           .warnings = true);
}

#define RENBAN "`renban`:[{`lines`:[[`R1C1`,`R1C2`]]}],"
#define DRAWN(cell, tag) "`ruleset`:`Normal rules.`,`line`:[{`lines`:[[`R1C1`,`" cell "`]]" tag "}]"

TEST(a_drawing_is_skipped_only_as_the_twin_of_a_key) {
    const char *read = CORNER " renbans=r1c1,r1c2";
    EXPECT(fpuzzles(RENBAN DRAWN("R1C2", ",`fromConstraint`:`Renban`")), read, .warnings = true);
    EXPECT(fpuzzles(RENBAN DRAWN("R1C2", ",`isNewConstraint`:true")), read, .warnings = true);
    EXPECT(fpuzzles(RENBAN DRAWN("R2C2", ",`isNewConstraint`:true")), "1:164: the rule drawn*");
    EXPECT(fpuzzles(RENBAN DRAWN("R1C2", ",`fromConstraint`:`Nabner`")), "1:164: the rule drawn*");
    EXPECT(fpuzzles(RENBAN DRAWN("R1C2", "")), "1:164: the rule drawn*");
    EXPECT(fpuzzles("`renban`:[]," DRAWN("R1C2", ",`fromConstraint`:`Renban`")),
           "1:137: the rule drawn*");
}

static const char *with_regions(const char *labels, const char *more) {
    return JOIN("{\"size\":4,\"grid\":[",
                AS_GRID(labels, .before = "[", .after = "],", .gap = ",",
                        .blank = "{\"region\":null}", .format = "{\"region\":%d}"),
                "]", more, "}");
}

TEST(regions_may_be_boxes_or_missing) {
    EXPECT(with_regions("2211221144334433", ""), "................ regions=2211221144334433");
    EXPECT(with_regions("1111222233334444", ""), "................ regions=1111222233334444");
    EXPECT(with_regions("1111222233334444", ",\"disjointgroups\":true"),
           "................ rules=disjoint regions=1111222233334444");
    EXPECT(with_regions("11..11..........", ""), "................ regions=11..11..........");
    EXPECT(written(CORNER " regions=1122112233443344 extra-regions=r2c2,r2c3,r3c2,r3c3",
                   NF_FORMAT_FPUZZLES, NULL, 0),
           CORNER " rules=windoku", .warnings = true);
    expect_round_trip(SIX " box=3x2", NF_FORMAT_SUDOKUPAD);
    expect_round_trip(CORNER " regions=1112122233443344", NF_FORMAT_SUDOKUPAD);
    expect_round_trip(CORNER " regions=11..11..........", NF_FORMAT_SUDOKUPAD);
    expect_round_trip(SIXTEEN " quadruples=1AG:r15c15,r15c16,r16c15,r16c16", NF_FORMAT_SUDOKUPAD);
}

TEST(overlapping_grids_are_refused) {
    nf_buffer text = {0};
    nfi_put(&text, "{\"size\":6,\"grid\":[");
    for (int cell = 0; cell < 36; cell++) { /* two 4x4s that share a box */
        int box = cell / 12 * 3 + cell % 6 / 2;
        nfi_put(&text, cell == 0 ? "[" : cell % 6 ? "," : "],[");
        nfi_printf(&text, box == 2 || box == 6 ? "{\"region\":null}" : "{\"region\":%d}", box);
    }
    nfi_put(&text, "]]}");
    EXPECT(text.text, "1:1: this 6x6 picture has regions of 4 cells; overlapping grids*");
    nfi_buffer_release(&text);
}

TEST(regions_of_unequal_areas_are_one_grid) {
    /* The five-cell regions and the rest cover 25 cells, as a 5x5 with a margin would. */
    expect_round_trip(".................................... "
                      "regions=11122211.22.33344433.44.55.66.5.....",
                      NF_FORMAT_FPUZZLES);
}

TEST(what_would_be_lost_is_refused) {
    expect_round_trip(CORNER " state=12..............", NF_FORMAT_FPUZZLES);
    assert_null(written(CORNER " state=12..............", NF_FORMAT_SUDOKUPAD, NULL, 0));
    expect_round_trip(CORNER " rules=disjoint regions=1112122233443344", NF_FORMAT_FPUZZLES);
    assert_null(
        written(CORNER " rules=disjoint regions=1112122233443344", NF_FORMAT_SUDOKUPAD, NULL, 0));
    assert_null(written(SIX " box=3x2 box-indexers=r1c1", NF_FORMAT_FPUZZLES, NULL, 0));
    const char *marks =
        CORNER " candidates=1....2.412341234123412341234123412341234123412341234123412341234";
    expect_round_trip(marks, NF_FORMAT_SUDOKUPAD);
    assert_null(written(changed(marks, ".2.4", "...."), NF_FORMAT_FPUZZLES, NULL, 0));
}

TEST(newer_clues_are_drawn_and_told_in_words) {
    const char *text = written(CORNER " whispers=3:r1c1,r1c2 x-sums=1:r1c1,r1c2,r1c3,r1c4",
                               NF_FORMAT_FPUZZLES, NULL, 0);
    assert_non_null(strstr(text, "apply.\\nWhispers (green line): "));
    assert_non_null(strstr(
        text, "\"line\":[{\"fromConstraint\":\"German Whispers\",\"lines\":[[\"R1C1\",\"R1C2\"]]"));
    assert_non_null(strstr(text, "\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"3\""));
    assert_non_null(strstr(text, "\"X Sum\",\"cells\":[\"R1C0\"],\"value\":\"1\""));
    EXPECT(changed(text, "apply.", "apply. Grey cells are odd."),
           CORNER " whispers=3:r1c1,r1c2 x-sums=1:r1c1,r1c2,r1c3,r1c4 ! 'ruleset' says more*",
           .warnings = true, .step = 256);
    text = written(CORNER " rules=anti-king", NF_FORMAT_FPUZZLES, NULL, 0);
    EXPECT(changed(text, ":true}\n", ":false}\n"), CORNER " ! 'ruleset' says more*",
           .warnings = true);
}

TEST(a_warning_a_title_and_a_solution_are_written) {
    static const nf_field FIELDS[] = {{"title", "\"\xf0\x9f\x98\x80\""},
                                      {"solution", "1342243142133124"}};
    EXPECT(written(fpuzzles("`ruleset`:`Grey cells are odd.`"), NF_FORMAT_SUDOKUPAD, NULL, 0),
           CORNER
           " ! 'ruleset' says more than the normal rules, and was not read: Grey cells are odd.",
           .warnings = true, .step = 256);
    EXPECT(written(SMALL, NF_FORMAT_SUDOKUPAD, FIELDS, 2), SMALL " => 1342243142133124",
           .answers = true);
    assert_non_null(strstr(written(SMALL, NF_FORMAT_FPUZZLES, FIELDS, 2),
                           "\"title\":\"\\\"\xf0\x9f\x98\x80\\\"\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read_and_written),
        cmocka_unit_test(a_bad_clue_is_named_with_its_place),
        cmocka_unit_test(an_unknown_key_in_a_clue_warns),
        cmocka_unit_test(a_drawing_is_skipped_only_as_the_twin_of_a_key),
        cmocka_unit_test(regions_may_be_boxes_or_missing),
        cmocka_unit_test(overlapping_grids_are_refused),
        cmocka_unit_test(regions_of_unequal_areas_are_one_grid),
        cmocka_unit_test(what_would_be_lost_is_refused),
        cmocka_unit_test(newer_clues_are_drawn_and_told_in_words),
        cmocka_unit_test(a_warning_a_title_and_a_solution_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
