/* A file in one layout is read by a template. Whatever is in the file, that must give just what the
 * general reader gives. */
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/random.h"
#include "expect.h"

enum { CELLS = 81, RECORDS = 40 };

/* In a layout, @ is the next cell of the puzzle and & of its solution. ^ is the record's number, %
 * a rating, $ a word and ~ an id in hexadecimal. */
#define THRICE(text, gap) text gap text gap text
#define NINE(text, gap) THRICE(THRICE(text, gap), gap)
#define BANDS(row, rule) THRICE(THRICE(row, ""), rule)
#define ROW "@@@@@@@@@"
#define LINE NINE(ROW, "")
#define ANSWER NINE("&&&&&&&&&", "")
#define BARRED THRICE("@ @ @", " | ")
#define FRAME "+-------+-------+-------+\n"
#define ARRAY(cell, gap, row_gap) "[" NINE("[" NINE(cell, gap) "]", row_gap) "]"

static const struct layout {
    const char *blanks, *record, *start, *end;
} LAYOUTS[] = {
    {".0_", NINE(ROW "\n", "") "\n", "", ""},
    {".0", NINE(ROW "\n", ""), "", ""},
    {".0", NINE(NINE("@", " ") "\r\n", ""), "", ""},
    {".0_", NINE(NINE("@", " ") "\r\n", "") "\r\n", "", ""},
    {".0", NINE(NINE("@", ",") "\n", "") "\n", "", ""},
    {".0", "Sheet ^\n" NINE(NINE("@", "\t") "\n", ""), "", ""},
    {".0_", "Grid ^\n" NINE(ROW "\n", ""), "", ""},
    {".0", "^\n" NINE(NINE("@", " ") "\n", "") "\n", "", ""},
    {".0", "# $ ^\n" NINE(ROW "\n", "") "\n", "", ""},
    {".0", BANDS(THRICE("@@@", " ") "\n", "\n") "\n\n", "", ""},
    {".0_", BANDS(BARRED "\n", "------+-------+------\n") "\n", "", ""},
    {".0", BANDS(BARRED "\n", "------+-------+------\n"), "", ""},
    {".0", "Puzzle ^:\n" FRAME BANDS("| " BARRED " |\n", FRAME) FRAME, "", ""},
    {".", BANDS(THRICE("@@@", "|") "\n", "-----------\n") "\n", "", ""},
    {".0", BANDS(THRICE("@ @ @", " │ ") "\n", "──────┼───────┼──────\n") "\n", "", ""},
    {".0", "```\n" NINE(ROW "\n", "") "```\n", "", ""},
    {".0", ARRAY("\"@\"", ",", ",") "\n", "", ""},
    {".", ARRAY("'@'", ", ", ", ") "\r\n", "", ""},
    {"0", ARRAY("@", ", ", ", ") "\n", "", ""},
    {"0", "[" NINE(NINE("@", ","), ",") "]\n", "", ""},
    {".", "board = " ARRAY("\"@\"", ",", "\n,") "\n\n", "", ""},
    {"0", ARRAY("@", " ", "\n ") "\n", "", ""},
    {"0", ARRAY("@", ",", ",") ",", "[", "]"},
    {".0", "[" NINE("\"" ROW "\"", ", ") "]\n", "", ""},
    {".0", "{\"puzzle\": \"" LINE "\"}\n", "", ""},
    {".0", "{\"id\":^,\"puzzle\":\"" LINE "\",\"solution\":\"" ANSWER "\",\"rating\":%}\n", "", ""},
    {".0", "{\"solution\": \"" ANSWER "\", \"id\": \"~\", \"clues\": ^, \"q\": \"" LINE "\"}\n", "",
     ""},
    {"0", "{'board': " ARRAY("@", ", ", ", ") ", 'meta': {'level': '$', 'seed': ^}}\n", "", ""},
    {".", "{\"source\": \"$\", \"puzzle\": \"" NINE(ROW, "\\n") "\", \"diagonal\": 0}\n", "", ""},
    {".0", "  {\n    \"id\": ^,\n    \"puzzle\": \"" LINE "\"\n  },\n", "{\"puzzles\": [\n",
     "]}\n"},
    {".0", "# $ ^ rated %\n" LINE "\n", "", ""},
    {".0", LINE " " ANSWER "\n\n", "", ""},
    {"0", NINE(NINE("@", ","), ",") "\n", "", ""},
};

#define PICK(random, list) (list)[random_below(random, sizeof(list) / sizeof *(list))]

/* Now and then a board has the values at which detection looks. */
static void make_board(struct random *random, bool may_be_odd, char *board) {
    for (int cell = 0; cell < CELLS; cell++)
        board[cell] = (char)(random_below(random, 5) < 2 ? '1' + random_below(random, 9) : '0');
    int kind = may_be_odd ? (int)random_below(random, 60) : -1;
    int first = (int)random_below(random, 2), row = (int)random_below(random, 3) * 4;
    for (int cell = 0; cell < CELLS; cell++) {
        if ((kind == 0 && cell < 9) || (kind == 1 && cell / 9 == row) || kind == 2)
            board[cell] = (char)('0' + first + cell % 9);
        else if (kind == 3 && cell % 9 == 0)
            board[cell] = (char)('0' + first + cell / 9);
        else if (kind == 4 || (kind > 4 && kind < 9 && cell / 9 == row))
            board[cell] = '0';
        else if (kind == 9 || (kind == 10 && cell / 9 == row))
            board[cell] = SOLVED[cell];
        else if (kind == 11) /* whole rows and empty ones */
            board[cell] = (char)(cell / 9 % 2 == first ? SOLVED[cell] : '0');
        else if (kind == 12) /* triples */
            board[cell] = (char)(cell % 3 == 0   ? '0' + first + cell / 27
                                 : cell % 3 == 1 ? '0' + first + cell / 3 % 9
                                                 : SOLVED[cell / 3]);
    }
}

static void put_record(struct random *random, const char *layout, char blank, bool may_be_odd,
                       int number, nf_buffer *text) {
    static const char *const WORDS[] = {"easy", "very hard", "puzzles2_17_clue", "Level 3"};
    static const char *const ODD_WORDS[] = {
        "",  "r1c1,r1c2",         "killer",        SMALL, EASY, "a\\\"b",
        "é", "1 2 3 4 5 6 7 8 9", "row col value", "[1]", "a+b"};
    char board[CELLS];
    make_board(random, may_be_odd, board);
    for (int cell = 0, answer = 0; *layout; layout++) {
        if (*layout == '@' && ++cell)
            nfi_put_char(text, (char)(board[cell - 1] == '0' ? blank : board[cell - 1]));
        else if (*layout == '&')
            nfi_put_char(text, (char)('1' + (SOLVED[answer++] + number) % 9));
        else if (*layout == '^')
            nfi_printf(text, "%02d", number);
        else if (*layout == '%')
            nfi_printf(text, "%.1f", random_below(random, 130) / 10.0 - 1);
        else if (*layout == '~')
            nfi_printf(text, "%08x-abc-%08x", (unsigned)random_next(random), (unsigned)number);
        else if (*layout == '$')
            nfi_put(text, may_be_odd && !random_below(random, 20) ? PICK(random, ODD_WORDS)
                                                                  : PICK(random, WORDS));
        else
            nfi_put_char(text, *layout);
    }
}

/* Changes, adds or drops a character or a line somewhere in the record that starts at `start`. */
static void damage(struct random *random, nf_buffer *text, size_t start) {
    static const char *const PIECES[] = {"",
                                         "",
                                         "",
                                         "1",
                                         "0",
                                         ".",
                                         "_",
                                         "x",
                                         " ",
                                         "\n",
                                         "\r",
                                         ",",
                                         "\"",
                                         "'",
                                         "[",
                                         "]",
                                         "{",
                                         "}",
                                         "#",
                                         "|",
                                         "-",
                                         "\\",
                                         "/*\n",
                                         "*/\n",
                                         "```\n",
                                         "\n\n",
                                         "53..7....\n",
                                         "123456789\n",
                                         "I024\n",
                                         "rules=diagonal\n",
                                         EASY "\n",
                                         "puzzle,solution\n",
                                         "[Puzzle]\n",
                                         "^",
                                         "$",
                                         "%",
                                         "A ",
                                         "puzzle^: ",
                                         "\"antiknight\":1,"};
    size_t at = start + random_below(random, (uint32_t)(text->length - start + 1)), end = at;
    bool by_line = random_below(random, 2);
    while (by_line && at > start && text->text[at - 1] != '\n')
        end = --at;
    if (random_below(random, 2))
        while (end < text->length && text->text[end++] != '\n' && by_line) {
        }
    char *rest = strdup(text->text + end);
    text->length = at;
    nfi_put(text, PICK(random, PIECES));
    nfi_put(text, rest);
    free(rest);
}

static void make_file(struct random *random, const struct layout *layout, char blank, bool is_rough,
                      nf_buffer *text) {
    int first = is_rough ? (int)random_below(random, 1300) : 100;
    nf_buffer record = {0};
    nfi_put(&record, layout->record);
    while (is_rough && random_below(random, 2)) /* a flaw that every record has */
        damage(random, &record, 0);
    nf_buffer_clear(text);
    nfi_put(text, layout->start);
    for (int i = 0; i < RECORDS; i++) {
        size_t start = text->length;
        put_record(random, record.text, blank, is_rough, first + i, text);
        if (is_rough && !random_below(random, RECORDS / 2))
            damage(random, text, start);
    }
    nfi_put(text, layout->end);
    nfi_buffer_release(&record);
}

/* Returns the fewest records that any way of reading text in memory took in bulk. */
static size_t expect_agreement(const nf_buffer *text, struct read_options options) {
    nf_buffer *general = nf_buffer_new(), *fast = nf_buffer_new();
    size_t fewest = SIZE_MAX;
    transcribe(nf_buffer_text(text), text->length, options, AT_ONCE, general);
    for (enum way way = IN_BULK; way < WAY_COUNT; way++) {
        size_t in_bulk = transcribe(nf_buffer_text(text), text->length, options, way, fast);
        fewest = way != PIPED_PARTS && in_bulk < fewest ? in_bulk : fewest;
        if (strcmp(general->text, fast->text) != 0)
            fprintf(stderr, "way %d reads\n%s\nas\n%s\nand not\n%s", way, text->text, fast->text,
                    general->text);
        assert_true(strcmp(general->text, fast->text) == 0);
    }
    nf_buffer_free(general);
    nf_buffer_free(fast);
    return fewest;
}

TEST(common_layouts_are_read_in_bulk) {
    nf_buffer *text = nf_buffer_new();
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
        for (const char *blank = LAYOUTS[i].blanks; *blank; blank++) {
            struct random random = random_stream(1, i);
            make_file(&random, &LAYOUTS[i], *blank, false, text);
            struct read_options options = {
                .lines = true, .answers = strchr(LAYOUTS[i].record, '&'), .step = 1 << 20};
            size_t in_bulk = expect_agreement(text, options);
            if (in_bulk < RECORDS * 3 / 4)
                fail_msg("only %zu records came in bulk from\n%.600s", in_bulk, text->text);
        }
    }
    nf_buffer_free(text);
}

TEST(odd_and_damaged_records_are_read_as_they_are_alone) {
    enum { FILES = 1000 };
    nf_buffer *text = nf_buffer_new();
    for (size_t i = 0; i < FILES; i++) {
        struct random random = random_stream(2, i);
        const struct layout *layout = &LAYOUTS[i % (sizeof LAYOUTS / sizeof *LAYOUTS)];
        char blank = layout->blanks[random_below(&random, (uint32_t)strlen(layout->blanks))];
        make_file(&random, layout, blank, true, text);
        expect_agreement(text, (struct read_options){.lines = true,
                                                     .warnings = true,
                                                     .answers = !random_below(&random, 3),
                                                     .step = 300 + random_below(&random, 2000)});
    }
    nf_buffer_free(text);
}

static void make_clean_file(const char *record, nf_buffer *text) {
    struct random random = random_stream(3, 0);
    make_file(&random, &(struct layout){".", record, "", ""}, '.', false, text);
}

TEST(bytes_that_the_named_encoding_lacks_are_refused_in_every_record) {
    static const char *const FAULTY[] = {
        "R\xe4tsel ^\n" NINE(ROW "\n", "") "\n",
        "{\"level\": \"tr\xe8s dur\", \"puzzle\": \"" LINE "\"}\n",
        "# R\xe4tsel ^\n" LINE "\n",
    };
    nf_buffer *text = nf_buffer_new();
    for (size_t i = 0; i < sizeof FAULTY / sizeof *FAULTY; i++) {
        make_clean_file(FAULTY[i], text);
        expect_agreement(
            text, (struct read_options){.encoding = "utf-8", .lines = true, .step = 1 << 20});
    }
    nf_buffer_free(text);
}

TEST(a_comment_that_may_be_a_row_is_left_to_detection) {
    nf_buffer *text = nf_buffer_new();
    make_clean_file("# Level ^\n" NINE(ROW "\n", ""), text);
    memcpy(strstr(text->text, "Level 120"), "5 ..3....", strlen("Level 120"));
    expect_agreement(text, (struct read_options){.lines = true, .step = 1 << 20});
    nf_buffer_free(text);
}

TEST(a_rounded_puzzle_is_not_taken_for_a_title) {
    nf_buffer *text = nf_buffer_new();
    make_clean_file("5.3E+90\n" NINE(NINE("@", "\t") "\n", "") "\n", text);
    memcpy(strstr(text->text + text->length / 2, "E+90"), "E+80", strlen("E+80"));
    expect_agreement(text, (struct read_options){.lines = true, .step = 1 << 20});
    nf_buffer_free(text);
}

TEST(a_template_does_not_outlast_a_change_of_settings) {
    nf_buffer *text = nf_buffer_new();
    nf_reader *reader = nf_reader_new();
    const nf_record *record = NULL;
    uint8_t board[CELLS];
    size_t count = 0;
    make_clean_file("{\"puzzle\": \"" LINE "\"}\n", text);
    assert_int_equal(nf_reader_open_text(NULL, reader, text->text, text->length), NF_OK);
    assert_int_equal(nf_read(NULL, reader, &record), NF_OK);
    assert_int_equal(nf_read_many(NULL, reader, board, NULL, 1, &count, NULL), NF_OK);
    assert_int_equal(count, 1);
    assert_int_equal(nf_reader_set_column(NULL, reader, "other", strlen("other")), NF_OK);
    assert_int_equal(nf_read_many(NULL, reader, board, NULL, 1, &count, NULL), NF_OK);
    assert_int_equal(count, 0);
    nf_reader_free(reader);
    nf_buffer_free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_layouts_are_read_in_bulk),
        cmocka_unit_test(odd_and_damaged_records_are_read_as_they_are_alone),
        cmocka_unit_test(bytes_that_the_named_encoding_lacks_are_refused_in_every_record),
        cmocka_unit_test(a_comment_that_may_be_a_row_is_left_to_detection),
        cmocka_unit_test(a_rounded_puzzle_is_not_taken_for_a_title),
        cmocka_unit_test(a_template_does_not_outlast_a_change_of_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
