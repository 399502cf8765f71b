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

static void assert_puzzle(const nf_puzzle *puzzle, const char *json) {
    nf_buffer *out = nf_buffer_new();
    assert_ok(nf_puzzle_json(NULL, puzzle, out));
    assert_string_equal(nf_buffer_text(out), json);
    nf_buffer_free(out);
}

#define GIVENS "[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4]"

TEST(a_puzzle_has_keys_only_for_its_own_parts) {
    static const uint8_t regions[] = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3};
    static const uint32_t masks[] = {1, 6, 15, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 8};
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_parse(NULL, "1..............4", 16, puzzle));
    assert_puzzle(puzzle,
                  "{\"size\":4,\"box\":[2,2],\"rules\":[],\"symbols\":\"1234\",\"givens\":" GIVENS
                  "}");

    const nf_clue_kind *kind;
    assert_ok(nf_parse_clue_kind(NULL, "thermometer", 11, &kind));
    assert_ok(nf_puzzle_add_clue(NULL, puzzle, kind, 0, (const uint16_t[]){2, 1, 4}, 3));
    assert_ok(nf_puzzle_add_cage(NULL, puzzle, 5, (const uint16_t[]){8, 9}, 2));
    assert_ok(nf_puzzle_add_cage(NULL, puzzle, 0, (const uint16_t[]){10, 11}, 2));
    assert_ok(nf_puzzle_set_regions(NULL, puzzle, regions, 16));
    assert_ok(nf_puzzle_set_state(NULL, puzzle, nf_puzzle_givens(puzzle), 16));
    assert_ok(nf_puzzle_set_candidates(NULL, puzzle, masks, 16));
    assert_ok(nf_puzzle_set_symbols(NULL, puzzle, "ABCD", 4));
    assert_puzzle(
        puzzle,
        "{\"size\":4,\"box\":[2,2],\"rules\":[\"jigsaw\",\"killer\"],\"symbols\":\"ABCD\","
        "\"givens\":" GIVENS ",\"regions\":[0,0,0,1,0,1,1,1,2,2,2,3,2,3,3,3],\"state\":" GIVENS
        ",\"candidates\":[[1],[2,3],[1,2,3,4],[2],[2],[2],[2],[2],[2],[2],[2],[2],[2],[2],[2],[4]],"
        "\"cages\":[{\"sum\":5,\"cells\":[8,9]},{\"sum\":0,\"cells\":[10,11]}],"
        "\"clues\":[{\"kind\":\"thermometer\",\"value\":0,\"cells\":[2,1,4]}]}");
    nf_puzzle_free(puzzle);
}

TEST(a_broken_clue_gives_its_kind_and_number) {
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_buffer *out = nf_buffer_new();
    const nf_clue_kind *kind;
    const nf_fault *fault;
    assert_ok(nf_parse(NULL, "32..............", 16, puzzle));
    assert_ok(nf_parse_clue_kind(NULL, "thermometer", 11, &kind));
    assert_ok(nf_puzzle_add_clue(NULL, puzzle, kind, 0, (const uint16_t[]){8, 9}, 2));
    assert_ok(nf_puzzle_add_clue(NULL, puzzle, kind, 0, (const uint16_t[]){0, 1}, 2));
    assert_ok(nf_validate(context, puzzle, &fault));
    assert_ok(nf_fault_json(context, fault, out));
    assert_ptr_equal(strstr(nf_buffer_text(out), "{\"kind\":\"clue\","), nf_buffer_text(out));
    assert_non_null(strstr(nf_buffer_text(out),
                           ",\"clue\":{\"kind\":\"thermometer\",\"index\":1},\"cells\":[0,1]}"));
    nf_buffer_free(out);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
}

TEST(rules_and_geometries_describe_themselves) {
    assert_string_equal(nf_geometry_name(NF_GEOMETRY_OUTSIDE), "outside");
    assert_null(nf_geometry_name(NF_GEOMETRY_HALVES + 1));
    assert_null(nf_rule_sentence(NF_RULE_CLUES));
    nf_puzzle *puzzle = nf_puzzle_new();
    for (uint32_t bit = 1; bit < NF_RULE_CLUES; bit <<= 1) {
        assert_int_equal(!nf_rule_name(bit), !nf_rule_sentence(bit));
        if (nf_rule_name(bit))
            assert_int_equal(nf_rule_has_data(bit),
                             nf_puzzle_set_rules(NULL, puzzle, bit) != NF_OK);
    }
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_as_json),
        cmocka_unit_test(a_puzzle_has_keys_only_for_its_own_parts),
        cmocka_unit_test(a_broken_clue_gives_its_kind_and_number),
        cmocka_unit_test(rules_and_geometries_describe_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
