/* An error message may quote a user's text, and must still be one line of valid UTF-8. */
#include <string.h>

#include "base/context.h"
#include "test.h"

TEST(control_characters_become_spaces) {
    nf_context *context = nf_context_new();
    nfi_fail(context, NF_ERROR_SYNTAX, "%s", "one\ntwo\033[2J");
    assert_string_equal(nf_error_message(context), "one two [2J");
    nf_context_free(context);
}

TEST(a_long_message_is_cut_between_characters) {
    static const char die[] = "\U0001F3B2";
    enum { BYTES = sizeof die - 1 };
    char text[3 * MAX_MESSAGE + 1] = "";
    for (size_t i = 0; i + 1 < sizeof text; i++)
        text[i] = die[i % BYTES];
    nf_context *context = nf_context_new();
    for (int spaces = 0; spaces < BYTES; spaces++) {
        size_t whole = (size_t)(MAX_MESSAGE - 1 - spaces) / BYTES * BYTES;
        nfi_fail(context, NF_ERROR_SYNTAX, "%*s%s", spaces, "", text);
        assert_int_equal(strlen(nf_error_message(context) + spaces), whole);
        assert_memory_equal(nf_error_message(context) + spaces, text, whole);
    }
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_characters_become_spaces),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
