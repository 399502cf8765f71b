/* Valid CSV means what RFC 4180 says, and kept text comes back as it went. */
#include "base/bits.h"
#include "base/buffer.h"
#include "boards.h"
#include "expect.h"

/* Text that a lenient reader might take for something else. */
static const char *const PIECES[] = {"#",
                                     "# 2 ",
                                     "//",
                                     "```",
                                     "Number of Givens: 3",
                                     "\"",
                                     "\"\"",
                                     ",",
                                     ";",
                                     "\t",
                                     "\n",
                                     "\r\n",
                                     "\n\n",
                                     "\f",
                                     "\xc2\x85",
                                     "\xe2\x80\xa8",
                                     "\xe2\x80\xa9",
                                     "word",
                                     "é",
                                     " ",
                                     "7",
                                     "'",
                                     "=",
                                     "+",
                                     "-",
                                     "@",
                                     "\n" OTHER ",x,y\n",
                                     "\nx," OTHER ",y\n",
                                     "\nx;y;" OTHER "\n"};

static const char *random_text(struct random *random, nf_buffer *text) {
    nf_buffer_clear(text);
    for (uint32_t count = random_below(random, 4); count > 0; count--)
        nfi_put(text, PIECES[random_below(random, LENGTH(PIECES))]);
    return nf_buffer_text(text);
}

static void put_field(nf_buffer *file, const char *text, char delimiter, bool always_quote) {
    bool quoted = always_quote || strpbrk(text, "\"\r\n") || strchr(text, delimiter);
    nfi_put(file, quoted ? "\"" : "");
    for (; *text; text++)
        nfi_printf(file, *text == '"' ? "\"%c" : "%c", *text);
    nfi_put(file, quoted ? "\"" : "");
}

TEST(no_row_of_valid_csv_vanishes_splits_or_merges) {
    static const char *const NAMES[] = {"title", "note", "remark"};
    nf_buffer file = {0}, kept = {0}, plain = {0}, text = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct random random = random_stream(seed, 0);
        char delimiter = ",;\t"[seed % 3];
        const char *ending = seed % 2 ? "\n" : "\r\n";
        uint32_t puzzle_column = random_below(&random, 3);
        nf_buffer_clear(&file);
        nf_buffer_clear(&kept);
        nf_buffer_clear(&plain);
        for (uint32_t column = 0; column < 3; column++)
            nfi_printf(&file, "%s%s", column == puzzle_column ? "puzzle" : NAMES[column],
                       column < 2 ? (char[]){delimiter, '\0'} : ending);
        for (int row = 0; row < 12; row++) {
            nfi_put(&plain, row ? "\n" EASY : EASY);
            nfi_put(&kept, row ? "\n" EASY : EASY);
            for (uint32_t column = 0; column < 3; column++) {
                const char *value = column == puzzle_column ? EASY : random_text(&random, &text);
                value = *value == '\'' ? "it's" : value; /* that is tested below */
                put_field(&file, value, delimiter, random_below(&random, 5) == 0);
                nfi_put(&file, column < 2 ? (char[]){delimiter, '\0'} : ending);
                if (column != puzzle_column)
                    nfi_printf(&kept, " [%s=%s]", NAMES[column], value);
            }
        }
        EXPECT(file.text, plain.text, .step = 50 + seed);
        EXPECT(file.text, kept.text, .fields = true, .step = 50 + seed);
    }
    nfi_buffer_release(&file);
    nfi_buffer_release(&kept);
    nfi_buffer_release(&plain);
    nfi_buffer_release(&text);
}

TEST(leniency_is_for_what_is_not_a_row) {
    EXPECT("title,puzzle\n# easy ones\n#2," EASY "\n,\n#3,N/A\n", EASY "\n5:4: expected a puzzle*");
    EXPECT("id,puzzle\xe2\x80\xa8"
           "1," EASY "\xe2\x80\xa8"
           "2," OTHER "\xe2\x80\xa8",
           EASY "\n" OTHER);
    EXPECT("puzzle,note\n" EASY ",\"open\n" OTHER ",\"shut\"\n", EASY "\n" OTHER);
    EXPECT("\"my\nid\",solution,puzzle\n1," SOLVED "," EASY "\n",
           EASY " [my\nid=1] [solution=" SOLVED "]", .fields = true);
    EXPECT("# puzzles, by me\n#1, " EASY "\n" OTHER, OTHER);
    EXPECT("puzzle\n" EASY "\n#N/A\n#VALUE!\n# note\n", EASY "\n3:1: *\n4:1: *");
}

TEST(csv_with_no_header_may_have_line_breaks_in_quotes) {
    static const char *const ROWS[] = {"@,\"a\nb\"\n", "\"a\n\nb\",@\n",
                                       "7;@;\"a\r\n\"\"b\"\"\"\r\n", "\"é\nb\",@,\"c\nd\"\n"};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const char *easy = changed(ROWS[i], "@", EASY), *other = changed(ROWS[i], "@", OTHER);
        for (size_t step = 20; step < 300; step += 40)
            EXPECT(JOIN(easy, other, easy, other), EASY "\n" OTHER "\n" EASY "\n" OTHER,
                   .step = step);
    }
    EXPECT(EASY ",a\n" OTHER ",\"é\nc\"\n", EASY " [comment=a]\n" OTHER " [comment=é\nc]",
           .fields = true);
    EXPECT("\"a\nb\"," EASY "\n\"c\nd\"," OTHER "\n", EASY "\n" OTHER, .column = "2");
    EXPECT("\"a\nb\"\t" EASY "\n\"c\nd\"\t" OTHER "\n", EASY "\n" OTHER);
    EXPECT(JOIN("a,\"", AS_GRID(EASY, .gap = ""), "\"\nb,\"", AS_GRID(OTHER, .gap = ""), "\"\n"),
           EASY "\n" OTHER);
    EXPECT(EASY ",\"open\n" OTHER ",shut\"\n", EASY "\n" OTHER);
}

TEST(bad_rows_at_the_top_are_records) {
    const char *rows = changed_all("##############################", "#", "3.00E+79,easy,300\n");
    const char *errors = changed_all("#############################*", "#", "*\n");
    EXPECT(JOIN("string,difficulty,score\n", rows), errors);
    EXPECT(rows, errors);
    EXPECT(changed_all(rows, ",easy,300", ""), errors);
    EXPECT(JOIN("puzzle,level,score\n", changed_all(rows, "3.00E+79", "N/A")), errors);
    EXPECT("string,level\nN/A,easy\n" EASY ",hard\n", "2:1: *\n" EASY);
    EXPECT("Puzzle String,Level Name\nN/A,easy\n" EASY ",hard\n", "2:1: *\n" EASY);
    EXPECT("ways,string\n6.7E+41," EASY "\n", EASY);
}

TEST(a_damaged_header_misleads_nobody) {
    EXPECT("solutin,puzle\n" SOLVED "," EASY "\n", EASY);
    EXPECT("id,solutionpuzzle\n7," SOLVED "," EASY "\n", "2:*");
    EXPECT("puzzle,rles\n" EASY ",diagonal\n", "2:83: 'diagonal' is a rule*");
    EXPECT("puzzle,idrules\n" EASY ",7,diagonal\n", "2:85: 'diagonal' is a rule*");
    EXPECT("puzzlerules\n" EASY ",diagonal\n", "! the header 'puzzlerules' does not fit*");
    EXPECT("\"id,puzzle,rules\n1," EASY ",diagonal\n", "! the header*");
    EXPECT("puzzle,symmetry\n" EASY ",diagonal\n", EASY);
}

TEST(columns_past_the_64th_count) {
    const char *filler = changed_all("##########", "#", "x,x,x,x,x,x,x,");
    EXPECT(JOIN("puzzle,", filler, "rules\n" EASY ",", filler, "diagonal\n"),
           EASY " rules=diagonal");
    EXPECT(JOIN(filler, "solution,puzzle\n", filler, SOLVED "," EASY "\n"), EASY);
}

TEST(a_column_that_may_be_a_rule_warns_in_any_row) {
    static const char *const TABLES[] = {
        "puzzle,snake\n" EASY ",\n" EASY ",12\n" EASY ",r1c1 r1c2\n" EASY ",\n",
        "puzzle,marks\n" EASY ",\n" EASY ",none\n" EASY ",\"[[0,1],[0,2]]\"\n" EASY ",\n",
        "puzzle,ruleset\n" EASY ",\n" EASY ",\n" EASY ",Dots join cells that differ by one.\n"};
    nf_reader *reader = nf_reader_new();
    for (size_t i = 0; i < LENGTH(TABLES); i++) {
        const nf_record *record;
        uint8_t boards[4 * 81];
        size_t count;
        assert_ok(nf_reader_open_text(NULL, reader, TABLES[i], strlen(TABLES[i])));
        for (size_t row = 0; row < 3; row += count + 1) {
            assert_ok(nf_read_many(NULL, reader, boards, NULL, 4, &count, NULL));
            assert_true(row + count < 3);
            assert_ok(nf_read(NULL, reader, &record));
            assert_int_equal(nf_puzzle_warning(record->puzzle) != NULL, row + count == 2);
        }
    }
    nf_reader_free(reader);
}

static const char *written(nf_format format, const char *name, const char *value) {
    nf_field field = {name, value};
    nf_writer *writer = nf_writer_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer file = {0};
    assert_ok(nf_parse(NULL, EASY, 81, puzzle));
    assert_ok(nf_writer_begin(NULL, writer, format, &field, 1, &file));
    assert_ok(nf_writer_put(NULL, writer, puzzle, &field, 1, &file));
    const char *text = JOIN(file.text);
    nfi_buffer_release(&file);
    nf_puzzle_free(puzzle);
    nf_writer_free(writer);
    return text;
}

TEST(kept_text_is_never_a_formula) {
    static const char *const FORMULAS[] = {"=1+1", "+1", "-1+2", "@SUM(A1)", "'=1", "''-x", "-"};
    for (size_t i = 0; i < LENGTH(FORMULAS); i++) {
        const char *text = FORMULAS[i], *csv = written(NF_FORMAT_CSV, text, text);
        assert_string_equal(csv,
                            JOIN("\"puzzle\",\"'", text, "\"\n\"" EASY "\",\"'", text, "\"\n"));
        EXPECT(csv, JOIN(EASY " [", text, "=", text, "]"), .fields = true);
        const char *line = written(NF_FORMAT_LINE, "comment", text);
        assert_string_equal(line, JOIN(EASY "\t'", text, "\n"));
        EXPECT(line, JOIN(EASY " [comment=", text, "]"), .fields = true);
    }
    assert_string_equal(written(NF_FORMAT_CSV, "n", "-1.5e-3"), "puzzle,n\n" EASY ",-1.5e-3\n");
    assert_string_equal(written(NF_FORMAT_LINE, "n", "\"=1\""), EASY "\t'\"=1\"\n");
    EXPECT(written(NF_FORMAT_LINE, "n", "'tis"), EASY " [comment='tis]", .fields = true);
    /* Version 1.0.0 wrote these apostrophes as part of the text. */
    EXPECT("puzzle,'=a,b\n" EASY ",'=1,\"'=F(1,2)\"\n", EASY " ['=a='=1] [b='=F(1,2)]",
           .fields = true);
}

TEST(any_kept_text_reads_back_from_csv) {
    nf_buffer text = {0};
    struct random random = random_stream(7, 0);
    for (int i = 0; i < 1000; i++) {
        const char *value = random_text(&random, &text);
        EXPECT(written(NF_FORMAT_CSV, "note", value), JOIN(EASY " [note=", value, "]"),
               .fields = true, .step = 64);
    }
    nfi_buffer_release(&text);
}

TEST(control_characters_are_not_written_in_lines_or_messages) {
    assert_string_equal(written(NF_FORMAT_LINE, "n", "a\x1b[2Jb\x7f\xc2\x9b\x9bé\xe2\x80\xa8z"),
                        EASY "\ta [2Jb   é z\n");
    nf_buffer json = {0};
    assert_ok(nf_buffer_append_json(&json, "\x7f\xc2\x9b", 3));
    assert_string_equal(json.text, "\"\\u007f\\u009b\"");
    nfi_buffer_release(&json);
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    const char *text = "{\"puzzle\":\"" EASY "\",\"rules\":\"a\\u001b[2J\\u009b\\u007f\"}";
    assert_int_not_equal(nf_parse(context, text, strlen(text), puzzle), NF_OK);
    assert_null(strpbrk(nf_error_message(context), "\x1b\x9b\x7f"));
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(a_field_with_no_column_is_refused) {
    const nf_field fields[] = {{"id", "1"}, {"empty", ""}, {"note", "late"}};
    nf_writer *writer = nf_writer_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer file = {0};
    assert_ok(nf_parse(NULL, EASY, 81, puzzle));
    assert_ok(nf_writer_begin(NULL, writer, NF_FORMAT_CSV, fields, 1, &file));
    assert_int_equal(nf_writer_put(NULL, writer, puzzle, fields, 3, &file), NF_ERROR_UNSUPPORTED);
    assert_ok(nf_writer_put(NULL, writer, puzzle, fields, 2, &file));
    assert_string_equal(file.text, "puzzle,id\n" EASY ",1\n");
    EXPECT("puzzle,id,note\n" EASY ",1\n", EASY " [id=1] [note=]", .fields = true);
    nfi_buffer_release(&file);
    nf_puzzle_free(puzzle);
    nf_writer_free(writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_row_of_valid_csv_vanishes_splits_or_merges),
        cmocka_unit_test(leniency_is_for_what_is_not_a_row),
        cmocka_unit_test(csv_with_no_header_may_have_line_breaks_in_quotes),
        cmocka_unit_test(bad_rows_at_the_top_are_records),
        cmocka_unit_test(a_damaged_header_misleads_nobody),
        cmocka_unit_test(columns_past_the_64th_count),
        cmocka_unit_test(a_column_that_may_be_a_rule_warns_in_any_row),
        cmocka_unit_test(kept_text_is_never_a_formula),
        cmocka_unit_test(any_kept_text_reads_back_from_csv),
        cmocka_unit_test(control_characters_are_not_written_in_lines_or_messages),
        cmocka_unit_test(a_field_with_no_column_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
