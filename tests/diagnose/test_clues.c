/* A diagnosis blames a wrong clue. The solver checks each repair. */
#include <string.h>

#include "damage.h"
#include "puzzle/rules/rule.h"
#include "test.h"

static const uint8_t SOLUTION[] = {1, 2, 3, 4, 5, 6, 4, 5, 6, 1, 2, 3, 2, 3, 1, 5, 6, 4,
                                   5, 6, 4, 2, 3, 1, 3, 1, 2, 6, 4, 5, 6, 4, 5, 3, 1, 2};

static nf_verdict verdict_of(nf_context *context, const nf_puzzle *puzzle) {
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict;
    assert_int_equal(nf_solve(context, puzzle, cells, sizeof cells, &verdict), NF_OK);
    return verdict;
}

/* Adds true clues along the rows and columns of an empty 6x6, until it has one solution. */
static void make_puzzle(nf_context *context, struct random *random, nf_puzzle *puzzle) {
    static const char *const KINDS[] = {"thermometer", "white-dot", "black-dot",
                                        "sandwich",    "arrow",     "xv",
                                        "odd-cell",    "renban",    "x-sum"};
    assert_int_equal(nf_puzzle_reset(context, puzzle, 6, 2, 3), NF_OK);
    while (verdict_of(context, puzzle) != NF_UNIQUE) {
        const char *name = KINDS[random_below(random, sizeof KINDS / sizeof *KINDS)];
        const nf_clue_kind *kind;
        assert_int_equal(nf_parse_clue_kind(context, name, strlen(name), &kind), NF_OK);
        int line = (int)random_below(random, 6), way = (int)random_below(random, 4), value;
        int start = kind->geometry == NF_GEOMETRY_OUTSIDE ? 0 : (int)random_below(random, 5);
        uint16_t cells[6];
        for (int i = start; i < 6; i++) {
            int place = way & 1 ? i : 5 - i;
            cells[i - start] = (uint16_t)(way & 2 ? 6 * line + place : 6 * place + line);
        }
        int count = nfi_clue_from_solution(puzzle, nfi_rule_of_kind(kind), cells, 6 - start,
                                           SOLUTION, &value);
        if (count)
            assert_int_equal(nf_puzzle_add_clue(context, puzzle, kind, value, cells, (size_t)count),
                             NF_OK);
    }
}

static void check_repairs(nf_context *judge, const nf_puzzle *puzzle,
                          const nf_clue_suspect *suspect) {
    static nf_puzzle repaired;
    bool removed[NF_MAX_CLUES] = {false};
    struct clue_range clues = nfi_clues_of(puzzle, nfi_rule_of_kind(suspect->clue.kind));
    removed[clues.first - puzzle->clues + suspect->clue.index] = true;
    for (size_t i = 0; i <= suspect->repair_count; i++) {
        nf_puzzle_copy(&repaired, puzzle);
        nfi_remove_clues(&repaired, removed);
        if (i) {
            nf_clue_edit edit = suspect->repairs[i - 1];
            assert_int_equal(nf_puzzle_add_clue(judge, &repaired, edit.kind, edit.value, edit.cells,
                                                edit.cell_count),
                             NF_OK);
        }
        assert_int_equal(verdict_of(judge, &repaired), i ? NF_UNIQUE : suspect->verdict_without);
    }
}

static void the_wrong_clue_is_named_and_repaired(void **state) {
    (void)state;
    static nf_puzzle puzzle, damaged;
    nf_context *context = nf_context_new(), *judge = nf_context_new();
    struct random random = {0};
    int broken = 0;
    for (int round = 0; round < 24; round++) {
        enum damage damage = (enum damage)(round % DAMAGE_COUNT);
        nf_clue_id id;
        const nf_diagnosis *diagnosis;
        if (damage == 0)
            make_puzzle(judge, &random, &puzzle);
        if (!damage_clue(&puzzle, damage, &random, &damaged, &id))
            continue;
        assert_int_equal(nf_diagnose(context, &damaged, 10, &diagnosis), NF_OK);
        if (diagnosis->verdict == NF_UNIQUE ||
            (diagnosis->verdict == NF_MULTIPLE && damage == MOVED))
            continue;
        struct blame blame = blame_of(diagnosis, id);
        assert_true(blame.named && (blame.repaired || damage == MOVED));
        for (size_t i = 0; i < diagnosis->clue_suspect_count; i++)
            check_repairs(judge, &damaged, &diagnosis->clue_suspects[i]);
        broken++;
    }
    assert_true(broken >= 12);
    nf_context_free(context);
    nf_context_free(judge);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_wrong_clue_is_named_and_repaired)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
