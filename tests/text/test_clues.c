/* Clues in every format that can hold them. None may ever be dropped without an error. */
#include "base/buffer.h"
#include "expect.h"

#define LINES "r1c1,r1c2,r2c3;r4c1,r3c1"
#define THERMO SMALL " thermometers=" LINES

/* JSON is easier to read in C with ' for its quotes. */
static const char *json(const char *text) {
    return changed_all(text, "'", "\"");
}

static const char *record(const char *members) {
    return json(JOIN("{'puzzle':'" SMALL "',", members, "}"));
}

static const char *fpuzzles(const char *members) {
    return json(JOIN("{'size':4,'grid':[",
                     AS_GRID(SMALL, .before = "[", .after = "],", .gap = ",", .blank = "{}",
                             .format = "{'value':%d,'given':true}"),
                     "],", members, "}"));
}

TEST(the_line_form_takes_clues_as_people_type_them) {
    EXPECT(THERMO, THERMO);
    EXPECT(SMALL " thermometer=R1C1, R1C2, R2C3;  R4C1,R3C1; # two", THERMO);
    EXPECT(SMALL " Thermometers=r1c1,r1c2,r2c3 THERMOMETER=r4c1,r3c1", THERMO);
    EXPECT(JOIN(AS_GRID(SMALL), "Thermometers=" LINES "\n"), THERMO);
    EXPECT("thermometers=" LINES " " SMALL, THERMO);
    EXPECT(THERMO " Killer_Cage=3:r1c1,r1c2 Rules=Diagonal",
           SMALL " rules=diagonal cages=3:r1c1,r1c2 thermometers=" LINES);
    EXPECT(SMALL " Cages=12 Rules=mine", SMALL);
    EXPECT(EASY "\n" EASY " THERMOMETERS=r1c3,r1c4\n" EASY " ED=1.2\n",
           EASY "\n" EASY " thermometers=r1c3,r1c4\n" EASY);
}

TEST(capitals_hide_no_rule_and_spoil_no_remark) {
    EXPECT(THERMO " Rules=Diagonal,Thermometer", SMALL " rules=diagonal thermometers=" LINES);
    EXPECT(SMALL " Rules=Thermometer", "1:1: the rule 'thermometer' is named, but*");
    EXPECT(SMALL " Rules=Diagonal,Snake", "1:24: unknown rule 'Snake'*");
    EXPECT(EASY "\n" EASY " XV=X:r1c3,r1c4\n" EASY "\n", EASY "\n" EASY " xv=X:r1c3,r1c4\n" EASY);
    EXPECT(SMALL " Cages=none Thermometers=N/A Cages=12.5 Box=2xl", SMALL);
}

TEST(a_bad_clue_says_where_and_why) {
    EXPECT(THERMO ";r4c4", "1:56: thermometer 3 needs two cells or more");
    EXPECT(THERMO ",r1c1", "1:46: thermometer 2 jumps from r3c1 to r1c1*");
    EXPECT(THERMO ",r3c5", "1:56: r3c5 is off the 4x4 board");
    EXPECT(SMALL " thermometers=r1c1-r1c2", "1:35: expected ',' or ';' in thermometers=");
    EXPECT(SMALL " thermometers=3:r1c1,r1c2", "1:31: expected a cell, such as r1c2");
    EXPECT(THERMO " r4c3,r4c4", "1:55: expected ',' or ';' in thermometers=*");
    EXPECT(THERMO "|r4c3,r4c4", "1:55: expected ',' or ';' in thermometers=*");
    EXPECT(SMALL " Thermo=" LINES, "1:18: unknown field 'Thermo='; did you mean thermometers=?");
}

TEST(a_rule_that_is_named_must_have_its_clues) {
    EXPECT(SMALL " rules=thermometer thermometers=" LINES, THERMO);
    EXPECT(SMALL " rules=thermometer", "1:1: the rule 'thermometer' is named, but*");
    EXPECT("puzzle,thermometer\n" SMALL ",yes\n", "2:1: the rule 'thermometer' is named, but*");
}

TEST(a_column_may_hold_clues) {
    EXPECT("puzzle,Thermometers\n" SMALL ",\"" LINES "\"\n" SMALL ",\n", THERMO "\n" SMALL);
    EXPECT("Thermometer\tpuzzle\nr1c1, r1c2, r2c3 ; r4c1, r3c1\t" SMALL "\n", THERMO);
    EXPECT("puzzle;thermometers\n" SMALL ";" LINES "\n", "2:18: more fields than the header has*");
    EXPECT("puzzle,cages\n" SMALL ",3:r1c1,r1c2\n", "2:18: more fields than the header has*");
    EXPECT("puzzle,rules\n" SMALL ",diagonal,windoku\n", "2:18: more fields than the header has*");
}

TEST(a_json_key_may_hold_clues) {
    EXPECT(record("'thermometers':'" LINES "'"), THERMO);
    EXPECT(record("'thermometers':['r1c1,r1c2,r2c3','r4c1,r3c1']"), THERMO);
    EXPECT(record("'Thermometer':[['r1c1','r1c2','r2c3'],{'cells':['r4c1','r3c1']}]"), THERMO);
    EXPECT(record("'clues':[{'kind':'thermometer','value':0,'cells':[0,1,6]},{'kind':'thermometer',"
                  "'cells':[12.0,8]}]"),
           THERMO);
    EXPECT(record("'clues':4"), SMALL);
    EXPECT(record("'clues':[{'kind':'snake','cells':[0,1]}]"),
           "1:48: the rule 'snake' is not supported");
    EXPECT(record("'thermometers':[[1,2]]"),
           "1:47: thermometer 1: the cell '1' could count from 0 or from 1;*");
    EXPECT(record("'thermometers':[['r1c1,r1c2','r1c3']]"),
           "1:48: thermometer 1: expected one cell*");
    EXPECT(json("{'clues':[{'kind':'thermometer','cells':[0,1]}],'puzzles':['" SMALL "']}"),
           "1:3: 'clues' must be given with each puzzle*");
}

TEST(clues_as_json_within_text_are_refused) {
    EXPECT("rules,givens,clues\n[]," SMALL
           ",\"[{'kind': 'thermometer', 'cells': [0, 1]}]\"\n[]," SMALL ",4\n",
           "2:22: these clues are JSON within text*\n" SMALL);
    EXPECT(record("'clues':'[{\\'kind\\':\\'thermometer\\',\\'cells\\':[0,1]}]'"),
           "1:39: these clues are JSON within text*");
    EXPECT(record("'clues':'the kind that help'"), SMALL);
}

TEST(each_fpuzzles_line_is_a_clue) {
    EXPECT(
        fpuzzles("'thermometer':[{'lines':[['R1C1','R1C2','R2C3']]},{'lines':[['R4C1','R3C1']]}]"),
        THERMO);
    EXPECT(fpuzzles("'thermometer':[{'lines':[['R1C1','R1C2','R2C3'],['R2C2'],['R4C1','R3C1']]}]"),
           THERMO);
    EXPECT(fpuzzles("'cage':[{'cells':['R1C1'],'value':'3'}]"), SMALL);
    EXPECT(fpuzzles("'thermometer':[{'lines':['R1C1','R1C2']}]"),
           "1:191: thermometer 1: expected a list of cells*");
    EXPECT(fpuzzles("'fastthermometer':[{'lines':[['R1C1','R1C2']]}]"),
           "1:166: the rule 'fastthermometer' is not supported");
}

TEST(the_json_of_a_puzzle_reads_back) {
    const char *lines[] = {
        THERMO,
        SMALL " rules=diagonal regions=1112122233443344 cages=3:r1c1,r1c2 thermometers=" LINES
              " state=13....3..2.....4",
        SMALL " candidates=1....23..23..23..2.4...4..3.12....34.2..1...1.3...3.1.3.12.....4",
        SIX " box=3x2",
        "12345.................... box=1x5",
        changed_all(SIXTEEN, "G", "."),
    };
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer out = {0};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        nf_buffer_clear(&out);
        assert_ok(nf_parse(NULL, lines[i], strlen(lines[i]), puzzle));
        assert_ok(nf_puzzle_set_symbols(NULL, puzzle, "9876543210ZYXWVU",
                                        (size_t)nf_puzzle_size(puzzle)));
        assert_ok(nf_puzzle_json(NULL, puzzle, &out));
        EXPECT(out.text, lines[i]);
    }
    nfi_buffer_release(&out);
    nf_puzzle_free(puzzle);
}

#define OWN_JSON                                                                                   \
    "{'size':4,'box':[2,2],'rules':[],'symbols':'1234','givens':[1,0,0,0,0,0,3,0,0,2,0,0,0,0,0,4]"

TEST(json_that_is_nearly_our_own_still_reads) {
    EXPECT(json(changed_all(OWN_JSON "}", "0", "null")), SMALL);
    EXPECT(json(changed(OWN_JSON "}", "'1234'", "''")), SMALL);
    EXPECT(json(OWN_JSON ",'state':[],'candidates':[]}"), SMALL);

    const char *text = json(OWN_JSON ",'answer':'1342243142133124'}");
    nf_reader *reader = nf_reader_new();
    const nf_record *read;
    assert_ok(nf_reader_keep_fields(NULL, reader, true));
    assert_ok(nf_reader_open_text(NULL, reader, text, strlen(text)));
    assert_ok(nf_read(NULL, reader, &read));
    assert_non_null(read->answer);
    assert_string_equal(read->answer_field->name, "answer");
    nf_reader_free(reader);
}

TEST(every_format_keeps_clues_or_refuses_them_by_name) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_writer *writer = nf_writer_new();
    nf_buffer out = {0};
    const char *line = EASY " thermometers=" LINES;
    assert_ok(nf_parse(NULL, line, strlen(line), puzzle));
    for (nf_format format = NF_FORMAT_LINE; nf_format_writable(format); format++) {
        nf_buffer_clear(&out);
        assert_ok(nf_writer_begin(context, writer, format, NULL, 0, &out));
        if (nf_writer_put(context, writer, puzzle, NULL, 0, &out) == NF_OK)
            EXPECT(out.text, line);
        else
            assert_non_null(strstr(nf_error_message(context), "cannot hold thermometers"));
    }
    nfi_buffer_release(&out);
    nf_writer_free(writer);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_form_takes_clues_as_people_type_them),
        cmocka_unit_test(capitals_hide_no_rule_and_spoil_no_remark),
        cmocka_unit_test(a_bad_clue_says_where_and_why),
        cmocka_unit_test(a_rule_that_is_named_must_have_its_clues),
        cmocka_unit_test(a_column_may_hold_clues),
        cmocka_unit_test(a_json_key_may_hold_clues),
        cmocka_unit_test(clues_as_json_within_text_are_refused),
        cmocka_unit_test(each_fpuzzles_line_is_a_clue),
        cmocka_unit_test(the_json_of_a_puzzle_reads_back),
        cmocka_unit_test(json_that_is_nearly_our_own_still_reads),
        cmocka_unit_test(every_format_keeps_clues_or_refuses_them_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
