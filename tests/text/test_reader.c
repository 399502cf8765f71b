/* Line endings, limits, streaming, and the fast path against the general reader. */
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "boards.h"
#include "expect.h"

#define EXPECT_BYTES(text, length, expected, step_)                                                \
    expect_at(__FILE__, __LINE__, text, length, expected, (struct read_options){.step = (step_)})

TEST(any_line_ending_will_do) {
    static const char *const ENDINGS[] = {"\n", "\r\n", "\r", "\r\r\n", "\xc2\x85", "\u2028"};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        EXPECT(changed_all(EASY "\n" OTHER "\n" EASY "\n", "\n", ENDINGS[i]),
               EASY "\n" OTHER "\n" EASY);
        EXPECT(AS_GRID(GAPPY, .gap = "\t", .blank = "", .after = ENDINGS[i]), GAPPY);
    }
    EXPECT(EASY "\r\n" EASY "\r" EASY "\nbad\x1a", "1 " EASY "\n2 " EASY "\n3 " EASY "\n4:1: *",
           .lines = true);
}

TEST(lookalike_characters_are_folded) {
    EXPECT(changed_all(changed_all(EASY, "5", "５"), ".", "．"), EASY);
    EXPECT(changed_all(EASY, "...", "…"), EASY);
    EXPECT(changed_all("\u200e" EASY "\u00a0", "7", "٧"), EASY);
    EXPECT(changed("\xef\xbb\xbf５ " EASY, "6", "a"), "1:12: r2c1 is 'a'*");
}

TEST(what_is_no_puzzle_is_an_error) {
    EXPECT("", "! no puzzle found: the input is empty");
    EXPECT("It was 1984, or 1985.\nNobody [1] knew {why}.\n12\n34\n", "! no puzzle found");
    EXPECT("PK\x03\x04 and so on", "! this is not text but a zip archive*");
    EXPECT_BYTES("\x7f"
                 "ELF\x02\0\0\n" EASY,
                 89, "! this is not text but a binary file", 0);
    EXPECT(EASY, "! no puzzle found in the format json", .format = NF_FORMAT_JSON);
}

static void expect_around(const char *before, const char *filling, size_t count, const char *after,
                          const char *expected) {
    nf_buffer text = {0};
    nfi_put(&text, before);
    char *at = nfi_extend(&text, count * strlen(filling));
    for (size_t i = 0, length = strlen(filling); i < count * length; i++)
        at[i] = filling[i % length];
    nfi_put(&text, after);
    EXPECT_BYTES(text.text, text.length, expected, 400000);
    nfi_buffer_release(&text);
}

TEST(a_record_over_a_limit_is_refused_and_the_next_is_read) {
    const size_t limit = NF_MAX_RECORD_BYTES;
    expect_around(EASY "\n" EASY " #", "!", limit - 83, "\n" OTHER, EASY "\n" EASY "\n" OTHER);
    expect_around(EASY "\n" EASY " #", "!", limit - 82, "\n" OTHER,
                  EASY "\n2:1: the record is over the limit of 1 MiB\n" OTHER);
    expect_around("", "[", 2 * limit, "\n" OTHER,
                  "1:65: nesting is over the limit of 64 levels\n" OTHER);
    expect_around("[\"" EASY "\",{\"a\":\"", "]", limit, "\"},\"" OTHER "\"]",
                  EASY "\n1:86: the record is over*\n" OTHER);
    expect_around("<opensudoku>", "<a>", 64, "", "! nesting is over the limit*");
}

struct endless_source {
    const char *opening, *repeated;
    size_t position;
};

static ptrdiff_t read_endless(void *user, char *bytes, size_t capacity) {
    struct endless_source *source = user;
    size_t opening = strlen(source->opening), length = strlen(source->repeated);
    for (size_t i = 0; i < capacity; i++, source->position++)
        bytes[i] = (char)(source->position < opening
                              ? source->opening[source->position]
                              : source->repeated[(source->position - opening) % length]);
    return (ptrdiff_t)capacity;
}

TEST(long_collections_stream) {
    struct endless_source sources[] = {
        {"{\"puzzles\":[", "{\"puzzle\":\"" EASY "\"},", 0},
        {"<opensudoku>", "<game data='" EASY "'/>", 0},
        {"", AS_GRID(EASY), 0},
    };
    nf_reader *reader = nf_reader_new();
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        assert_ok(nf_reader_open(NULL, reader, read_endless, &sources[i]));
        for (size_t taken = 0; taken < 3 * NF_MAX_RECORD_BYTES / 2;
             taken += strlen(sources[i].repeated)) {
            const nf_record *record;
            assert_ok(nf_read(NULL, reader, &record));
            assert_ok(record->status);
            assert_in_range(sources[i].position, 0, taken + 2 * NF_MAX_RECORD_BYTES);
        }
    }
    nf_reader_free(reader);
}

static ptrdiff_t read_once(void *user, char *bytes, size_t capacity) {
    const char **text = user;
    if (!*text || capacity < strlen(*text))
        return NF_READ_FAILED;
    ptrdiff_t length = sprintf(bytes, "%s", *text);
    *text = NULL;
    return length;
}

TEST(a_whole_record_does_not_wait_for_more) {
    const char *texts[] = {EASY "\n", "puzzle,solution\n" EASY "," SOLVED "\n",
                           "{\"puzzle\":\"" EASY "\"}\n", JOIN(AS_GRID(EASY), "\n")};
    nf_reader *reader = nf_reader_new();
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const nf_record *record;
        assert_ok(nf_reader_open(NULL, reader, read_once, &texts[i]));
        assert_ok(nf_read(NULL, reader, &record));
        assert_ok(record->status);
        assert_int_equal(nf_read(NULL, reader, &record), NF_ERROR_IO);
        assert_int_equal(nf_read(NULL, reader, &record), NF_END);
    }
    nf_reader_free(reader);
}

TEST(plain_lines_take_the_fast_path) {
    static const char *const FILES[][2] = {
        {"", EASY "\n"},
        {"", EASY_ZEROS "\r\n"},
        {"", EASY " ED=1.2/1.2/1.2\t#1\n"},
        {"", EASY " SE=1.2\n"},
        {"", "00015097c6c3 " EASY_ZEROS "  7.2\n"},
        {"", EASY "," SOLVED "\n"},
        {"id,solution,puzzle\n", "\"a,b\"," SOLVED ",\"" EASY "\"\r\n"},
    };
    nf_reader *reader = nf_reader_new(), *part = nf_reader_new();
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        const char *text = JOIN(FILES[i][0], changed_all("#####", "#", FILES[i][1]));
        const nf_record *record;
        uint8_t boards[9 * 81];
        size_t count;
        bool split;
        assert_ok(nf_reader_open_text(NULL, reader, text, strlen(text)));
        assert_ok(nf_read(NULL, reader, &record));
        assert_ok(nf_reader_split(NULL, reader, part, 3 * strlen(FILES[i][1]), &split));
        assert_true(split);
        assert_int_equal(nf_reader_offset(reader), strlen(text) - strlen(FILES[i][1]));
        assert_ok(nf_read_many(NULL, part, boards, NULL, 9, &count, NULL));
        assert_int_equal(count, 3);
        assert_memory_equal(boards + 2 * 81, nf_puzzle_givens(record->puzzle), 81);
    }
    nf_reader_free(part);
    nf_reader_free(reader);
}

TEST(the_fast_path_lets_no_bad_byte_through) {
    nf_buffer slow = {0}, fast = {0};
    struct random random = random_stream(3, 0);
    for (int round = 0; round < 6000; round++) {
        char list[] = EASY "," SOLVED "\n" EASY "," SOLVED "\n" EASY "," SOLVED "\n";
        list[164 + round % 164] = (char)random_below(&random, round % 3 ? 64 : 256);
        char text[16 + sizeof list] = "puzzle,solution\n";
        memcpy(text + 16, list, sizeof list);
        size_t skipped = round / 164 % 2 ? 16 : 0;
        struct read_options options = {.answers = round / 328 % 2, .lines = true};
        transcribe(text + skipped, sizeof text - 1 - skipped, options, AT_ONCE, &slow);
        transcribe(text + skipped, sizeof text - 1 - skipped, options,
                   round % 5 < 2 ? IN_BULK : IN_PARTS, &fast);
        assert_string_equal(slow.text, fast.text);
    }
    nfi_buffer_release(&slow);
    nfi_buffer_release(&fast);
}

TEST(one_call_parses_or_solves) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    char solution[82];
    nf_verdict verdict;
    const char *grid = AS_GRID(EASY, .gap = " ");
    assert_ok(nf_solve_text(NULL, grid, strlen(grid), solution, sizeof solution, &verdict));
    assert_string_equal(solution, SOLVED);
    assert_int_equal(verdict, NF_UNIQUE);
    assert_ok(
        nf_solve_text(context, changed(EASY, ".", "5"), 81, solution, sizeof solution, &verdict));
    assert_string_equal(solution, "");
    assert_int_equal(verdict, NF_INVALID);
    assert_int_equal(nf_solve_text(context, EASY, 81, solution, 81, &verdict), NF_ERROR_ARGUMENT);
    assert_ok(nf_parse(NULL, SIX, 36, puzzle));
    assert_int_equal(nf_parse(context, EASY, 80, puzzle), NF_ERROR_SYNTAX);
    assert_string_equal(nf_error_message(context), "80 cells, expected 81");
    assert_int_equal(nf_parse(context, EASY "\n" EASY, 163, puzzle), NF_ERROR_SYNTAX);
    assert_int_equal(nf_puzzle_size(puzzle), 6);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_ending_will_do),
        cmocka_unit_test(lookalike_characters_are_folded),
        cmocka_unit_test(what_is_no_puzzle_is_an_error),
        cmocka_unit_test(a_record_over_a_limit_is_refused_and_the_next_is_read),
        cmocka_unit_test(long_collections_stream),
        cmocka_unit_test(a_whole_record_does_not_wait_for_more),
        cmocka_unit_test(plain_lines_take_the_fast_path),
        cmocka_unit_test(the_fast_path_lets_no_bad_byte_through),
        cmocka_unit_test(one_call_parses_or_solves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
