/* Whatever is written reads back the same, and what cannot be is refused. */
#include "base/buffer.h"
#include "boards.h"
#include "expect.h"

static nf_status write_twice(const nf_puzzle *puzzle, nf_format format, const nf_field *fields,
                             size_t count, nf_buffer *out) {
    nf_writer *writer = nf_writer_new();
    nf_buffer_clear(out);
    assert_ok(nf_writer_begin(NULL, writer, format, fields, count, out));
    nf_status status = nf_writer_put(NULL, writer, puzzle, fields, count, out);
    assert_int_equal(nf_writer_put(NULL, writer, puzzle, fields, count, out), status);
    assert_ok(nf_writer_end(NULL, writer, out));
    nf_writer_free(writer);
    return status;
}

/* Returns the formats that hold the puzzle, as a mask. */
static unsigned round_trips(const nf_puzzle *puzzle) {
    nf_buffer line = {0}, file = {0};
    unsigned held = 0;
    assert_ok(nf_write_line(NULL, puzzle, &line));
    for (nf_format format = NF_FORMAT_LINE; nf_format_writable(format); format++) {
        nf_status status = write_twice(puzzle, format, NULL, 0, &file);
        held |= (unsigned)(status == NF_OK) << format;
        const char *twice = JOIN(line.text, "\n", line.text);
        if (status == NF_OK) {
            expect_at(nf_format_name(format), nf_puzzle_size(puzzle), file.text, file.length, twice,
                      (struct read_options){.step = 512});
            EXPECT(file.text, twice, .format = format, .step = 512);
        }
        assert_true(status == NF_OK || status == NF_ERROR_UNSUPPORTED);
    }
    nfi_buffer_release(&line);
    nfi_buffer_release(&file);
    return held;
}

enum {
    FULL_FORMATS = 1 << NF_FORMAT_LINE | 1 << NF_FORMAT_CSV,
    ANY_SIZE = FULL_FORMATS | 1 << NF_FORMAT_GRID | 1 << NF_FORMAT_LEETCODE | 1 << NF_FORMAT_SHEET,
    ALL_FORMATS = (2 << NF_FORMAT_SHEET) - 2,
};

TEST(boards_of_every_size_and_density_read_back) {
    static const int SIZES[] = {4, 6, 8, 9, 9, 9, 9, 10, 12, 15, 16, 20, 25};
    static const unsigned PERCENTS[] = {0, 2, 40, 100};
    nf_puzzle *puzzle = nf_puzzle_new();
    struct random random = random_stream(1, 0);
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES * 4; i++) {
        int size = SIZES[i / 4], shift = (int)random_below(&random, 2);
        uint8_t cells[NF_MAX_CELLS];
        assert_ok(nf_puzzle_reset(NULL, puzzle, size, 0, 0));
        int rows = nf_puzzle_box_rows(puzzle), columns = size / rows;
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size,
                value = (row % rows * columns + row / rows + cell + shift) % size + 1;
            cells[cell] = (uint8_t)(random_below(&random, 100) < PERCENTS[i % 4] ? value : 0);
        }
        assert_ok(nf_puzzle_set_givens(NULL, puzzle, cells, (size_t)(size * size)));
        assert_int_equal(round_trips(puzzle), size == 9 ? ALL_FORMATS : ANY_SIZE);
    }
    nf_puzzle_free(puzzle);
}

static unsigned formats_for(const char *text) {
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_parse(NULL, text, strlen(text), puzzle));
    unsigned held = round_trips(puzzle);
    nf_puzzle_free(puzzle);
    return held;
}

TEST(a_lone_blank_in_a_large_grid_is_not_written_as_a_value) {
    assert_int_equal(formats_for(changed(changed_all("##########", "#", "2222222222"), "2", ".")),
                     ANY_SIZE);
}

TEST(a_format_refuses_what_it_would_lose) {
    assert_int_equal(formats_for(EASY " rules=diagonal,windoku"), FULL_FORMATS);
    assert_int_equal(formats_for(EASY " state=" SOLVED), FULL_FORMATS);
    assert_int_equal(formats_for(SMALL " cages=3:r1c1,r1c2;4:r4c4"), FULL_FORMATS);
    assert_int_equal(formats_for("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_"), FULL_FORMATS);
    assert_int_equal(formats_for("12345.................... box=1x5"), FULL_FORMATS);
    assert_int_equal(formats_for(SIX " box=3x2"), FULL_FORMATS | 1 << NF_FORMAT_GRID);
    assert_int_equal(formats_for(AS_GRID(EASY, .gap = " ", .blank = "1246")),
                     FULL_FORMATS | 1 << NF_FORMAT_CANDIDATES);
}

TEST(fields_stay_text) {
    const nf_field fields[] = {{"a,\"b\"", "x,\"y\"\nz"}, {"note", "level=3"}};
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer file = {0};
    assert_ok(nf_parse(NULL, EASY, 81, puzzle));
    assert_ok(write_twice(puzzle, NF_FORMAT_CSV, fields, 2, &file));
    EXPECT(file.text, changed_all("#\n#", "#", EASY " [a,\"b\"=x,\"y\"\nz] [note=level=3]"),
           .fields = true);
    assert_ok(write_twice(puzzle, NF_FORMAT_LINE, fields, 2, &file));
    assert_string_equal(file.text, changed_all("##", "#", EASY "\tx,\"y\" z\t# level=3\n"));
    EXPECT(file.text, EASY "\n" EASY);
    nfi_buffer_release(&file);
    nf_puzzle_free(puzzle);
}

TEST(many_boards_are_written_or_none) {
    uint8_t boards[2 * 81];
    nf_buffer out = {0};
    board_from_text(EASY, boards);
    board_from_text(SOLVED, boards + 81);
    assert_ok(nf_write_many(NULL, NULL, boards, 2, &out));
    for (size_t cell = 0; cell < sizeof boards; cell++) {
        boards[cell] += 10;
        assert_int_equal(nf_write_many(NULL, NULL, boards, 2, &out), NF_ERROR_ARGUMENT);
        boards[cell] -= 10;
    }
    assert_string_equal(out.text, EASY "\n" SOLVED "\n");
    nfi_buffer_release(&out);
}

TEST(formats_have_names) {
    nf_format spaced;
    assert_ok(nf_parse_format(NULL, "Open Sudoku", 11, &spaced));
    assert_int_equal(spaced, NF_FORMAT_OPENSUDOKU);
    nf_format format;
    for (nf_format each = NF_FORMAT_AUTO; nf_format_name(each); each++) {
        assert_ok(
            nf_parse_format(NULL, nf_format_name(each), strlen(nf_format_name(each)), &format));
        assert_int_equal(format, each);
    }
    assert_ok(nf_parse_format(NULL, "tsv", 3, &format));
    assert_int_equal(format, NF_FORMAT_CSV);
    assert_int_equal(nf_parse_format(NULL, "lines", 5, &format), NF_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_of_every_size_and_density_read_back),
        cmocka_unit_test(a_lone_blank_in_a_large_grid_is_not_written_as_a_value),
        cmocka_unit_test(a_format_refuses_what_it_would_lose),
        cmocka_unit_test(fields_stay_text),
        cmocka_unit_test(many_boards_are_written_or_none),
        cmocka_unit_test(formats_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
