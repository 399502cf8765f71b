/* The exact JSON of puzzles and faults, which bindings and users' scripts depend on. */
#include <string.h>

#include "test.h"

/* Checks the fault in a puzzle's givens or, if there is one, in its answer. */
static void assert_fault(const char *line, const uint8_t *answer, const char *json) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer *out = nf_buffer_new();
    const nf_fault *fault = NULL;
    assert_ok(nf_parse(context, line, strlen(line), puzzle));
    assert_ok(answer ? nf_verify(context, puzzle, answer, 16, &fault)
                     : nf_validate(context, puzzle, &fault));
    assert_ok(nf_fault_json(context, fault, out));
    assert_string_equal(nf_buffer_text(out), json);
    nf_buffer_free(out);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(faults_as_json) {
    assert_fault("............3..3", NULL,
                 "{\"kind\":\"repeat\",\"message\":\"3 twice in row 4: r4c1 r4c4\",\"value\":3,"
                 "\"house\":{\"kind\":\"row\",\"index\":3},\"cells\":[12,15]}");
    assert_fault(
        "1...............", (const uint8_t[16]){1},
        "{\"kind\":\"blank\",\"message\":\"a cell is blank: r1c2\",\"value\":0,\"cells\":[1]}");
    assert_int_equal(nf_fault_json(NULL, NULL, NULL), NF_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_as_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
