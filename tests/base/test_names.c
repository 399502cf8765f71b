/* Matching names, splitting lists of them, and quoting them in errors. */
#include <string.h>

#include "base/names.h"
#include "test.h"

static bool matches(const char *text, const char *name) {
    return nf_name_matches(text, strlen(text), name);
}

TEST(case_and_separators_do_not_count) {
    assert_true(matches("X Wing", "x-wing"));
    assert_true(matches("xwing", "x-wing"));
    assert_true(matches(" ANTI_king-", "anti-king"));
    assert_true(matches("anti-king", "Anti King"));
}

TEST(every_other_character_counts) {
    assert_false(matches("xy-wing", "x-wing"));
    assert_false(matches("x-win", "x-wing"));
    assert_false(matches("x-wings", "x-wing"));
    assert_false(matches("x.wing", "x-wing"));
    assert_false(matches("rotate90", "rotate180"));
    assert_false(matches("[", "{")); /* these differ as the cases of a letter do */
    assert_false(matches("\xff", ""));
    assert_false(matches("", "x-wing"));
    assert_false(matches("--", "x-wing"));
}

TEST(the_length_ends_the_text_and_null_matches_nothing) {
    assert_true(nf_name_matches("hard,easy", 4, "hard"));
    assert_false(nf_name_matches("hard\0", 5, "hard"));
    assert_false(nf_name_matches("", 0, NULL));
    assert_false(nf_name_matches(NULL, 0, "hard"));
}

TEST(a_list_yields_each_name_trimmed_and_empty_ones_too) {
    const char *text = " x wing ,,fish,", *expected[] = {"x wing", "", "fish", ""}, *name = NULL;
    struct name_list list = {text, text + strlen(text)};
    size_t length = 0;
    for (size_t i = 0; i < 4; i++) {
        assert_true(nfi_next_name(&list, &name, &length));
        assert_string_equal(nfi_show_name(name, length).text, expected[i]);
    }
    assert_false(nfi_next_name(&list, &name, &length));
}

TEST(a_quoted_name_is_short_and_printable) {
    assert_string_equal(nfi_show_name("a\x1b[m\n\xff", 6).text, "a?[m??");
    char many[100];
    memset(many, 'x', sizeof many);
    assert_int_equal(strlen(nfi_show_name(many, sizeof many).text), 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_and_separators_do_not_count),
        cmocka_unit_test(every_other_character_counts),
        cmocka_unit_test(the_length_ends_the_text_and_null_matches_nothing),
        cmocka_unit_test(a_list_yields_each_name_trimmed_and_empty_ones_too),
        cmocka_unit_test(a_quoted_name_is_short_and_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
