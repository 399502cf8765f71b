/* Valid JSON means the same however it is spelled, and a model's solution is not a puzzle. */
#include "base/bits.h"
#include "base/buffer.h"
#include "base/random.h"
#include "expect.h"
#include "text/scan/unicode.h"

/* ---- Spellings ------------------------------------------------------------------------------- */

struct speller {
    struct random random;
    unsigned escape_percent;
    const char *spaces; /* that may stand between tokens */
    nf_buffer out;
};

static unsigned pick(struct speller *speller, size_t count) {
    return random_below(&speller->random, (uint32_t)count);
}

static void spell_character(struct speller *speller, uint32_t character) {
    static const char SHORT[] = "\"\\/\b\f\n\r\t", LETTERS[] = "\"\\/bfnrt";
    const char *found = character < 0x80 ? strchr(SHORT, (int)character) : NULL;
    char bytes[4];
    if (character >= ' ' && character != '"' && character != '\\' &&
        pick(speller, 100) >= speller->escape_percent)
        nf_buffer_append(&speller->out, bytes, (size_t)(nfi_encode_utf8(character, bytes) - bytes));
    else if (found && pick(speller, 2))
        nfi_printf(&speller->out, "\\%c", LETTERS[found - SHORT]);
    else if (character > 0xffff)
        nfi_printf(&speller->out, "\\u%04x\\u%04X", 0xd7c0 + (character >> 10),
                   0xdc00 + (character & 0x3ff));
    else
        nfi_printf(&speller->out, pick(speller, 2) ? "\\u%04x" : "\\u%04X", character);
}

/* Writes a template, whose strings are between backquotes and have no escapes. */
static void spell(struct speller *speller, const char *text) {
    for (bool in_string = false; *text;) {
        uint32_t character = 0;
        text += nfi_decode_utf8(text, strlen(text), &character);
        bool is_mark = !in_string && strchr("[]{},:", (int)character);
        if (character == '`') {
            in_string = !in_string;
            nfi_put_char(&speller->out, '"');
        } else if (in_string) {
            spell_character(speller, character);
        } else {
            for (int side = 0; side < 2; side++) {
                while (is_mark && !pick(speller, 4))
                    nfi_put_char(&speller->out,
                                 speller->spaces[pick(speller, strlen(speller->spaces))]);
                if (side == 0)
                    nfi_put_char(&speller->out, (char)character);
            }
        }
    }
}

/* Text that means something to a lenient reader when it is not in a string. */
static const char *random_title(struct speller *speller) {
    static const char *const PIECES[] = {
        "\xe2\x80\xa8",
        "\xe2\x80\xa9",
        "\xc2\x85",
        "\u201c",
        "\u201d",
        "\u2019",
        "\uff02",
        "\uff3c",
        "\u00bb",
        "\ufeff",
        "\u2026",
        "\U0001f600",
        "\"",
        "\\",
        "'",
        "#",
        "//",
        "/*",
        "*/",
        "]",
        "}",
        "{",
        "[",
        ",",
        ":",
        "\t",
        "\f",
        "\x1b[0m",
        "\x7f",
        " ",
        "6",
        "x",
    };
    const char *pieces[6] = {NULL};
    for (unsigned count = 1 + pick(speller, 5); count--;)
        pieces[count] = PIECES[pick(speller, LENGTH(PIECES))];
    return JOIN(joined(pieces), "t");
}

static const struct {
    const char *members, *line;
} RECORDS[] = {
    {"`puzzle`:`" EASY "`", EASY},
    {"`board`:[`1...`,`..3.`,`.2..`,`...4`],`anti-king`:true", SMALL " rules=anti-king"},
    {"`grid`:[[`1`,``,null,0],[0,0,3.0,0],[`.`,`2`,`.`,`.`],[0,0,0,4]]", SMALL},
    {"`puzzle`:`1...\n..3.\n.2..\n...4`,`rules`:[`diagonal`]", SMALL " rules=diagonal"},
    {"`puzzle`:`" SMALL "`,`cages`:[{`sum`:`5`,`cells`:[`r1c2`,`r2c2`]}]",
     SMALL " cages=5:r1c2,r2c2"},
    {"`size`:4,`grid`:[[{`value`:1,`given`:true},{},{},{}],[{},{},{},{}],[{},{},{},{}],"
     "[{},{},{},{}]],`diagonal+`:true,`diagonal-`:true",
     "1............... rules=diagonal"},
};

static void every_spelling_reads_the_same(void **state) {
    enum { FILES = 300, RECORDS_IN_FILE = 4 };
    static const unsigned PERCENTS[] = {0, 0, 10, 100};
    struct speller speller = {.random = random_stream(8259, 0)};
    nf_buffer expected = {0}, actual = {0};
    (void)state;
    for (int file = 0; file < FILES; file++) {
        bool is_array = pick(&speller, 2);
        speller.escape_percent = PERCENTS[pick(&speller, LENGTH(PERCENTS))];
        speller.spaces = is_array ? " \t\r\n" : " \t";
        nf_buffer_clear(&speller.out);
        nf_buffer_clear(&expected);
        spell(&speller, is_array ? "{`puzzles`:[" : "");
        for (int i = 0; i < RECORDS_IN_FILE; i++) {
            unsigned which = pick(&speller, LENGTH(RECORDS));
            const char *title = random_title(&speller), *members = RECORDS[which].members;
            spell(&speller, pick(&speller, 2) ? JOIN("{`title`:`", title, "`,", members, "}")
                                              : JOIN("{", members, ",`title`:`", title, "`}"));
            spell(&speller, !is_array ? "\n" : i + 1 < RECORDS_IN_FILE ? "," : "]}");
            nfi_printf(&expected, "%s [title=%s]\n", RECORDS[which].line, title);
        }
        struct read_options options = {.fields = true, .step = 1 + pick(&speller, 200)};
        for (enum way way = AT_ONCE; way < WAY_COUNT; way++) {
            transcribe(speller.out.text, speller.out.length, options, way, &actual);
            assert_string_equal(nf_buffer_text(&actual), expected.text);
        }
    }
    nfi_buffer_release(&speller.out);
    nfi_buffer_release(&expected);
    nfi_buffer_release(&actual);
}

static const char *json(const char *text) {
    return changed_all(text, "`", "\"");
}

static void odd_strings_spoil_nothing_else(void **state) {
    (void)state;
    EXPECT(json("{`puzzle`:`" SMALL "`,`a`:`\\ud83d\\u0041`}"), SMALL " [a=\ufffdA]",
           .fields = true);
    EXPECT(json("{`puzzle`:`" SMALL "`}\n{`title`:`x\xe2\x80\xa8y`}\n{`puzzle`:`" SMALL "`}\n"),
           SMALL "\n2:*\n" SMALL);
    EXPECT(json("[\n{`puzzle`:\n`\\u0031.....3..2.....4`}]"), "3 " SMALL, .lines = true);
}

/* ---- Conversations --------------------------------------------------------------------------- */

#define SYSTEM "{`role`:`system`,`content`:`You solve puzzles.`}"
#define ASKS(text) "{`role`:`user`,`content`:`" text "`}"
#define REPLIES(text) "{`role`:`assistant`,`content`:`" text "`}"

static void the_users_board_is_the_puzzle_and_the_reply_its_answer(void **state) {
    static const char *const CHATS[] = {
        "{`messages`:[" SYSTEM "," ASKS("Solve this: " EASY) "," REPLIES(SOLVED) "]}\n",
        "[" ASKS(EASY) "," REPLIES("The solution is " SOLVED) "]\n",
        "{`conversations`:[{`from`:`human`,`value`:`" EASY "`},{`from`:`gpt`,`value`:`" SOLVED
        "`}]}\n",
        "{`prompt`:[{`role`:`user`,`content`:[{`type`:`text`,`text`:`" EASY
        "`}]}],`answer`:`" SOLVED "`}\n",
        "{`user`:`" EASY "`,`assistant`:`Done. " SOLVED "`}\n",
    };
    (void)state;
    for (size_t i = 0; i < LENGTH(CHATS); i++)
        EXPECT(json(JOIN(CHATS[i], CHATS[i])), EASY " => " SOLVED "\n" EASY " => " SOLVED,
               .answers = true, .warnings = true);
}

static void a_reply_never_stands_in_for_a_puzzle(void **state) {
    (void)state;
    EXPECT(json("{`messages`:[" ASKS("Solve the picture.") "," REPLIES(SOLVED) "]}"),
           "1:92: the model's reply is a solution, and no puzzle was found before it");
    EXPECT(json(ASKS(EASY) "\n" REPLIES(SOLVED) "\n"), EASY "\n2:*");
    EXPECT(json("{`prompt`:`Solve the puzzle in the picture.`,`completion`:`" SOLVED "`}"), "1:*");
    EXPECT(json("[" ASKS(EASY) "," REPLIES(SOLVED) "," ASKS(OTHER) "]"), "1:*");
    EXPECT(json("[" ASKS("Make me a puzzle.") "," REPLIES(EASY) "]"), EASY);
}

static void records_that_name_their_maker_are_no_conversation(void **state) {
    (void)state;
    EXPECT(json("[{`from`:`ai`,`puzzle`:`" EASY "`},{`from`:`human`,`puzzle`:`" OTHER "`}]"),
           EASY "\n" OTHER);
    EXPECT(json("[{`from`:`human`,`value`:`" SMALL "`,`rules`:`diagonal`}]"),
           SMALL " rules=diagonal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_reads_the_same),
        cmocka_unit_test(odd_strings_spoil_nothing_else),
        cmocka_unit_test(the_users_board_is_the_puzzle_and_the_reply_its_answer),
        cmocka_unit_test(a_reply_never_stands_in_for_a_puzzle),
        cmocka_unit_test(records_that_name_their_maker_are_no_conversation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
