/* No step places a wrong digit or removes a true one, under any rules. */
#include <string.h>

#include "logic/rate.h"
#include "logic/techniques.h"
#include "samples.h"
#include "test.h"

enum { BUDGET = 8000 }; /* for a walk, which would otherwise spend long on forcing chains */

TEST(every_step_is_sound) {
    struct sampler sampler;
    open_sampler(&sampler);
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (int seed = 0; seed < kind->few; seed++) {
            make_sample(&sampler, kind, (uint64_t)seed);
            sampler.budget = kind == kinds ? 0 : BUDGET;
            const char *flaw = check_sample(&sampler);
            if (flaw)
                fail_msg("%s, seed %d: %s", kind->name, seed, flaw);
        }
    for (int technique = NF_TECHNIQUE_HIDDEN_SINGLE; technique <= NF_TECHNIQUE_UNIQUE_LOOP;
         technique++)
        assert_true(sampler.steps[technique]);
    assert_true(sampler.steps[NF_TECHNIQUE_CAGE_COMBINATION]);
    assert_true(sampler.steps[NF_TECHNIQUE_HOUSE_SUM]);
    close_sampler(&sampler);
}

/* A walk never tries a technique while an easier one has a step, but a list does. */
TEST(every_listed_step_is_sound) {
    struct sampler sampler;
    open_sampler(&sampler);
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (int seed = 0; seed <= kind->few / 20; seed++) {
            make_sample(&sampler, kind, (uint64_t)seed);
            sampler.budget = kind == kinds ? 0 : BUDGET;
            const char *flaw = check_lists(&sampler, kind->size > 9 ? 40 : 7);
            if (flaw)
                fail_msg("%s, seed %d: %s", kind->name, seed, flaw);
        }
    /* A grave is too rare to count on, as other patterns usually end the puzzle first. */
    static const char grave[] =
        "6493..257582976413713...986438597162195...374267..3598956734821824...739371829645";
    nf_verdict verdict;
    assert_ok(nf_parse(sampler.context, grave, strlen(grave), sampler.puzzle));
    assert_ok(nf_solve(sampler.context, sampler.puzzle, sampler.solution, NF_MAX_CELLS, &verdict));
    assert_null(check_lists(&sampler, 7));

    const struct method *methods[METHOD_COUNT];
    int count = nfi_suitable_methods(NF_LADDER_HUMAN, ~(unsigned)NOT_HUMAN, methods);
    for (int i = 0; i < count; i++)
        if (!sampler.steps[methods[i]->technique] &&
            methods[i]->technique !=
                NF_TECHNIQUE_AVOIDABLE_RECTANGLE) /* test_patterns has those. */
            fail_msg("no list had %s", nf_technique_name(methods[i]->technique));
    close_sampler(&sampler);
}

TEST(a_ceiling_changes_no_rating_under_it) {
    static const int ceilings[] = {10, 12, 15, 23, 44, 45, 46, 57, 66, 69, 72, 84};
    struct sampler sampler;
    open_sampler(&sampler);
    for (uint64_t seed = 0; seed < 400; seed += 2) {
        nf_rating full, capped;
        make_sample(&sampler, kinds, seed);
        assert_ok(nf_rate(sampler.context, sampler.puzzle, &full));
        for (size_t i = 0; i < sizeof ceilings / sizeof *ceilings; i++) {
            assert_ok(nfi_rate_unique(sampler.context, NULL, nf_puzzle_givens(sampler.puzzle),
                                      ceilings[i], &capped));
            if (full.er <= ceilings[i])
                assert_memory_equal(&capped, &full, sizeof full);
            else
                assert_true(capped.er > ceilings[i]);
        }
    }
    close_sampler(&sampler);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_sound),
        cmocka_unit_test(every_listed_step_is_sound),
        cmocka_unit_test(a_ceiling_changes_no_rating_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
