/* Books, judged by what is drawn on their pages, against Amazon KDP's rules. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "recording.h"

#define EMPTY_4X4 "................"
#define EMPTY_6X6 "...................................."
#define KILLER CLASSIC " cages=10:r1c3,r1c4;17:r1c6,r1c7"
#define OUTSIDE EMPTY_6X6 " sandwiches=5:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6 rules=anti-king"
#define COLOURED                                                                                   \
    EMPTY_6X6 " renbans=r1c1,r1c2 whispers=r2c1,r2c2 zippers=r3c1,r3c2,r3c3 rules=diagonal"

static nf_booklet *book;

static nf_status try_to_set(const char *name, const char *text) {
    return nf_booklet_set_text(context, book, name, text, strlen(text));
}

static void set(const char *name, const char *text) {
    assert_ok(try_to_set(name, text));
}

static void start(const char *paper) {
    nf_booklet_free(book);
    book = nf_booklet_new();
    set("book", "true");
    set("paper", paper);
}

static void add(const char *text, const char *level, int count) {
    uint8_t solution[NF_MAX_CELLS];
    nf_verdict verdict;
    parse(text);
    size_t cells = (size_t)nf_puzzle_size(puzzle) * (size_t)nf_puzzle_size(puzzle);
    assert_ok(nf_solve(context, puzzle, solution, sizeof solution, &verdict));
    for (int i = 0; i < count; i++)
        assert_ok(nf_booklet_add(context, book, puzzle, level, solution, cells));
}

static void add_16x16(void) {
    char text[257] = "";
    add(memset(text, '.', 256), NULL, 1);
}

/* Returns the warnings. */
static const char *lay_out(void) {
    nf_buffer_clear(out);
    assert_ok(nf_booklet_lay_out(context, book, out));
    return nf_buffer_text(out);
}

static void assert_refused(const char *cause) {
    assert_int_equal(nf_booklet_lay_out(context, book, NULL), NF_ERROR_ARGUMENT);
    assert_non_null(strstr(nf_error_message(context), cause));
    assert_int_equal(nf_booklet_page_count(book), 0);
}

/* Pages are numbered from 1 here, as they are printed. */
static void open_at(size_t page) {
    assert_ok(nf_booklet_draw(context, book, page - 1, record()));
}

/* The page's words, without the digits of its grids. */
static const char *words_on(size_t page) {
    static char words[8000];
    size_t used = 0;
    open_at(page);
    words[0] = '\0';
    for (size_t i = 0; i < recorded.label_count && used < sizeof words; i++)
        if (recorded.labels[i].role == NF_ROLE_CAPTION)
            used +=
                (size_t)snprintf(words + used, sizeof words - used, "%s|", recorded.labels[i].text);
    return words;
}

static void assert_grey(int32_t color) {
    int grey = color & 255;
    assert_true(color == NF_NO_COLOR || (color == 0x010101 * grey && (grey <= 229 || grey == 255)));
}

static void assert_printable(size_t page, double least_type) {
    size_t pages = nf_booklet_page_count(book);
    double gutter = pages > 700 ? 63 : pages > 500 ? 54 : pages > 300 ? 45 : pages > 150 ? 36 : 27;
    nf_point size = nf_booklet_page_size(book, 0);
    double left = page % 2 ? gutter : 18, right = size.x - (page % 2 ? 18 : gutter);
    open_at(page);
    for (size_t i = 1; i < recorded.figure_count; i++) { /* The first is the paper. */
        const nf_figure *figure = &recorded.figures[i];
        double reach = figure->width / 2 + figure->radius;
        for (const nf_point *at = figure->points; at < figure->points + figure->point_count; at++)
            assert_true(at->x - reach >= left && at->x + reach <= right && at->y - reach >= 18 &&
                        at->y + reach <= size.y - 18);
        assert_true(figure->width == 0 || figure->width > 0.749);
        assert_grey(figure->fill);
        assert_grey(figure->stroke);
    }
    for (const nf_label *at = recorded.labels; at < recorded.labels + recorded.label_count; at++) {
        double start = at->at.x - at->anchor * at->room;
        assert_true(start >= left && start + at->room <= right);
        assert_true(at->at.y - at->size >= 18 && at->at.y + 0.25 * at->size <= size.y - 18);
        assert_true(at->size > least_type - 0.001);
        assert_int_equal(at->color, 0);
    }
}

static void assert_all_printable(double least_type) {
    assert_int_equal(nf_booklet_page_count(book) % 2, 0);
    for (size_t page = 1; page <= nf_booklet_page_count(book); page++)
        assert_printable(page, least_type);
}

TEST(every_page_of_any_size_is_one_that_a_printer_takes) {
    const char *const papers[] = {"4.5x7", "a5", "6x9", "8.5x11", "9x7", "36x36"};
    for (size_t i = 0; i < sizeof papers / sizeof *papers; i++) {
        start(papers[i]);
        set("title", "A Rather Long Title for a Book of Puzzles, Which Runs to Several Lines");
        set("footer", i % 2 ? "Printed for the members of the Thursday Evening Puzzle Club" : "");
        set("per-page", i % 3 ? "auto" : "6");
        set("solutions-per-page", i % 3 ? "auto" : "20");
        add(CLASSIC, "easy", 3);
        add(KILLER, "hard", 2);
        add(OUTSIDE, "hard", 2);
        add(COLOURED, NULL, 1);
        add_16x16();
        lay_out();
        assert_all_printable(7);
    }
}

TEST(the_gutter_widens_with_the_count_of_pages) {
    start("4x6");
    set("per-page", "1");
    set("solutions", "false");
    size_t pages = 4;
    const size_t wanted[] = {150, 152, 300, 302, 502, 702, 830};
    double margins[7];
    for (int i = 0; i < 7; pages = wanted[i++]) {
        add(EMPTY_4X4, "easy", (int)(wanted[i] - pages));
        assert_int_equal(strstr(lay_out(), "Amazon KDP") != NULL, wanted[i] > 828);
        assert_int_equal(nf_booklet_page_count(book), wanted[i]);
        assert_printable(6, 7);
        assert_printable(7, 7);
        margins[i] = recorded.figures[1].points[0].x;
    }
    assert_true(margins[1] == margins[0] + 9 && margins[2] == margins[1]);
    assert_true(margins[3] == margins[2] + 9 && margins[6] == margins[0] + 36);
}

TEST(puzzles_are_sorted_into_chapters_and_point_to_their_solutions) {
    start("6x9");
    set("title", "Mix");
    set("first-number", "11");
    for (int i = 0; i < 4; i++) {
        add(CLASSIC, "hard", 1);
        add(KILLER, "medium", 1);
        add(CLASSIC, "Easy", 1);
    }
    add(EMPTY_6X6, "easy", 1);
    assert_ok(nf_booklet_add(context, book, puzzle, NULL, NULL, 0));
    lay_out();
    assert_string_equal(words_on(1), "Mix|");
    assert_string_equal(words_on(3),
                        "Contents|3|How to play|4|Classic · Easy|5|No. 11–14|Classic · Hard|7|"
                        "No. 15–18|Killer · Medium|9|No. 19–22|Classic 6×6 · Easy|13|No. 23|"
                        "Classic 6×6|14|No. 24|Solutions|15|");
    assert_non_null(strstr(words_on(4), "|Killer: "));
    assert_null(strstr(words_on(4), "exactly one solution"));
    assert_string_equal(words_on(8), "Mix|Classic · Hard|No. 17|Solution on page 16|No. 18|"
                                     "Solution on page 16|8|");
    assert_string_equal(words_on(14), "Classic 6×6|No. 24|14|");
    assert_string_equal(words_on(16),
                        "Mix|Solutions|No. 17|No. 18|No. 19|No. 20|No. 21|No. 22|16|");
    assert_string_equal(words_on(17), "Mix|Solutions|No. 23|17|");
    assert_string_equal(words_on(18), "");
    assert_int_equal(nf_booklet_page_count(book), 18);
}

TEST(many_chapters_run_the_contents_on) {
    start("5x8");
    for (int i = 0; i < 40; i++) {
        char level[16];
        snprintf(level, sizeof level, "week %d", i + 1);
        add(EMPTY_4X4, level, 1);
    }
    lay_out();
    assert_all_printable(7);
    assert_non_null(strstr(words_on(3), "|How to play|6|Classic 4×4 · Week 1|7|"));
    assert_non_null(strstr(words_on(5), "Week 40|46|No. 40|Solutions|47|"));
}

TEST(the_rules_fill_their_lines_in_times_and_leave_room_in_another_font) {
    start("a5");
    set("book", "false");
    add(CLASSIC, "easy", 1);
    lay_out();
    assert_non_null(strstr(words_on(1), "box holds each digit from 1 to 9 once.|"));
    set("book", "true");
    set("paper", "6x9");
    lay_out();
    assert_non_null(strstr(words_on(4), "box holds each digit from 1 to 9|once.|"));
    set("font", "DejaVu Serif");
    lay_out();
    assert_non_null(strstr(words_on(4), "|digit from 1 to 9 once.|"));
}

TEST(the_title_page_and_its_back_keep_their_lines) {
    start("6x9");
    set("author", "Ann Lee\nBo Wu");
    set("copyright", "All rights reserved.\r\n\r\nISBN 1\n");
    set("footer", "One\nline");
    add(CLASSIC, "easy", 1);
    lay_out();
    assert_string_equal(words_on(1), "Sudoku|Ann Lee|Bo Wu|");
    assert_string_equal(words_on(2), "All rights reserved.|ISBN 1|");
    assert_true(recorded.labels[1].at.y - recorded.labels[0].at.y > 2 * recorded.labels[0].size);
    assert_non_null(strstr(words_on(3), "|One line|"));
}

TEST(large_print_is_16_points_or_says_where_it_is_not) {
    start("8.5x11");
    set("large-print", "true");
    add(CLASSIC, "easy", 2);
    add(KILLER, "easy", 1);
    assert_null(strstr(lay_out(), "large print"));
    assert_all_printable(16);
    set("paper", "6x9");
    assert_non_null(strstr(lay_out(), "large print is 16 pt, but clues on page "));
    add_16x16();
    assert_refused("too small for 'Classic 16×16'");
}

TEST(what_cannot_be_printed_is_refused) {
    char title[700] = "";
    start("2x3");
    add(CLASSIC, "easy", 1);
    assert_refused("the paper is too small");
    set("paper", "fit");
    assert_refused("needs a size of paper");
    set("paper", "6x9");
    set("title", memset(title, 'W', 300));
    lay_out();
    assert_printable(1, 7);
    set("title", memset(title, 'W', 699));
    assert_refused("the title is too long");
    set("title", "R\xE4tsel");
    assert_refused("not UTF-8");
    set("book", "false");
    set("author", "A. Setter");
    assert_refused("only a book has an author");
}

TEST(paper_is_read_as_people_write_it) {
    const char *const same[] = {"6x9",           "6 X 9 in",      "6\"×9\"",
                                "152.4x228.6mm", "15,24cm x 9in", "152.4x228.6"};
    start("a4");
    add(CLASSIC, "easy", 1);
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        set("paper", same[i]);
        lay_out();
        assert_float_equal(nf_booklet_page_size(book, 0).x, 432, 1e-3);
        assert_float_equal(nf_booklet_page_size(book, 0).y, 648, 1e-3);
    }
    const char *const bad[] = {"",      "6",   "6x",   "x9",    "6x9x3", "-6x9",
                               "6x9ft", "1x9", "6x37", "6x9mm", "a9"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_int_equal(try_to_set("paper", bad[i]), NF_ERROR_ARGUMENT);
    assert_int_equal(nf_booklet_page_count(book), 8);
}

/* The keys come from the warnings, as a publisher would find them. */
TEST(every_printed_word_can_be_set) {
    for (int is_book = 0; is_book < 2; is_book++) {
        start("letter");
        set("book", is_book ? "true" : "false");
        set("words", "\xEF\xBB\xBF# none yet\r\n\r\n");
        add(CLASSIC, "easy", 1);
        add(KILLER, "expert", 1);
        add(OUTSIDE, "hard", 1);
        add(COLOURED, NULL, 1);
        for (const char *at = lay_out(); (at = strstr(at, "not translated: ")); at++) {
            const char *key = at + strlen("not translated: "), *slot = key + strcspn(key, "{\n");
            char line[200];
            snprintf(line, sizeof line, "%.*s = Ж%.*s", (int)strcspn(key, " "), key,
                     *slot == '{' ? (int)strcspn(slot, "}") + 1 : 0, slot);
            set("words", line);
        }
        assert_null(strstr(lay_out(), "not translated"));
        for (size_t page = 1; page <= nf_booklet_page_count(book); page++)
            assert_null(strpbrk(words_on(page), "aeiouyAEIOUY"));
    }
}

TEST(chinese_leaves_no_english) {
    start("6x9");
    set("lang", "zh");
    add(KILLER, "diabolical", 1);
    add(OUTSIDE, "hard", 1);
    add(COLOURED, "medium", 1);
    lay_out();
    assert_all_printable(7);
    for (size_t page = 1; page <= nf_booklet_page_count(book); page++)
        assert_null(strpbrk(words_on(page), "aeiouy"));
}

TEST(bad_words_name_their_cause_and_change_nothing) {
    const char *const cases[][3] = {
        {"words", "contents = Inhalt\nconents = Inhalt", "line 2 of the words: no printed word"},
        {"words", "contents: Inhalt", "expected key = text"},
        {"words", "contents =", "from 1 to 600 bytes"},
        {"words", "see = Seite {seite}", "needs {page}"},
        {"words", "contents = {page}", "a slot too many"},
        {"words", "solutions = L\xF6sungen", "not UTF-8"},
        {"level-names", "a,b,c,d,e,f", "at most five names"},
        {"level-names", "a,tough=b", "unknown level"},
        {"font", "Georgia, serif", "one family"},
        {"first-number", "99999999999", "whole number"},
        {"lang", "de", "for another, set the words"},
        {"colour", "red", "no setting 'colour'"}};
    start("6x9");
    add(CLASSIC, "easy", 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(try_to_set(cases[i][0], cases[i][1]), NF_ERROR_ARGUMENT);
        assert_non_null(strstr(nf_error_message(context), cases[i][2]));
    }
    lay_out();
    assert_string_equal(words_on(3), "Contents|3|How to play|4|Easy|5|No. 1|Solutions|7|");
}

TEST(a_shared_solution_is_found_up_to_symmetry_even_if_it_is_not_printed) {
    char turned[82] = "";
    for (int cell = 0; cell < 81; cell++)
        turned[cell] = CLASSIC[cell % 9 * 9 + cell / 9];
    start("a4");
    set("book", "false");
    set("solutions", "false");
    add(CLASSIC, "easy", 1);
    add("1..4.4.....34.2.", "easy", 1);
    add("2..4.4.....34.1.", "easy", 1);
    assert_string_equal(lay_out(), "");
    add(turned, "hard", 1);
    assert_string_equal(lay_out(), "puzzles 1 and 4 share a solution\n");
    add("1..4.4.....34.2.", "easy", 9);
    assert_non_null(strstr(lay_out(), "2 and 8 share a solution\nin all, 10 puzzles share"));
}

TEST(a_booklets_solutions_are_black_and_can_be_read) {
    start("a4");
    set("book", "false");
    add(KILLER, "easy", 1);
    lay_out();
    open_at(2);
    for (const nf_label *at = recorded.labels; at < recorded.labels + recorded.label_count; at++)
        assert_true(at->color == 0 && at->size >= (at->role == NF_ROLE_CAPTION ? 7 : 11));
    assert_int_equal(count_labels("17"), 0);
    set("solutions-per-page", "1");
    lay_out();
    open_at(2);
    assert_int_equal(count_labels("17"), 1);
}

static int free_book(void **state) {
    nf_booklet_free(book);
    return tear_down(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_of_any_size_is_one_that_a_printer_takes),
        cmocka_unit_test(the_gutter_widens_with_the_count_of_pages),
        cmocka_unit_test(puzzles_are_sorted_into_chapters_and_point_to_their_solutions),
        cmocka_unit_test(many_chapters_run_the_contents_on),
        cmocka_unit_test(the_rules_fill_their_lines_in_times_and_leave_room_in_another_font),
        cmocka_unit_test(the_title_page_and_its_back_keep_their_lines),
        cmocka_unit_test(large_print_is_16_points_or_says_where_it_is_not),
        cmocka_unit_test(what_cannot_be_printed_is_refused),
        cmocka_unit_test(paper_is_read_as_people_write_it),
        cmocka_unit_test(every_printed_word_can_be_set),
        cmocka_unit_test(chinese_leaves_no_english),
        cmocka_unit_test(bad_words_name_their_cause_and_change_nothing),
        cmocka_unit_test(a_shared_solution_is_found_up_to_symmetry_even_if_it_is_not_printed),
        cmocka_unit_test(a_booklets_solutions_are_black_and_can_be_read),
    };
    return cmocka_run_group_tests(tests, set_up, free_book);
}
