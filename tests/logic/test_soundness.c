/* No step places a wrong digit or removes a true one, under any rules. */
#include <string.h>

#include "base/bits.h"
#include "logic/rate.h"
#include "logic/techniques.h"
#include "samples.h"
#include "test.h"

enum {
    BUDGET = 3000,    /* for a walk, which would otherwise spend long on forcing chains */
    MOST_SEEDS = 120, /* of one kind */
};

/* Between them, these grids have a step of each technique that samples show too seldom to count on.
 * The first has most of the named patterns and chains; then come the sets, a grave, a unique loop,
 * a swordfish and a jellyfish. */
static const char *const RARE_STEPS[] = {
    "...2.97....76..8.5.1...7...14.5.8.7.3.89..1525.93..6487.1...536.3.1.5487.547..291",
    "54.......73..825..821.5.3..61524.8.74875.1...392867145268.1.753.736254...54378.6.",
    "479...6358624539..1359..482984...2..7532891466217...98.17.......46...8..298...7.4",
    "6493..257582976413713...986438597162195...374267..3598956734821824...739371829645",
    "35792..81..931527.12.78.9355..197362963842157271563.9..95471.23.3.25971.712638549",
    "54.3.6719...91564.961.7.35..5389126.6...5718381.63.59.27.56..31186743925..51...76",
    "8472561..23179864.65943187.7.514.368.64.732511.36.5794476...5..3985.74.6512364987",
};

TEST(every_step_is_sound) {
    struct sampler sampler;
    open_sampler(&sampler);
    sampler.budget = BUDGET;
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (int seed = 0; seed < kind->few && seed < MOST_SEEDS; seed++) {
            make_sample(&sampler, kind, (uint64_t)seed);
            const char *flaw = check_sample(&sampler);
            if (flaw)
                fail_msg("%s, seed %d: %s", kind->name, seed, flaw);
        }
    static const nf_technique common[] = {
        NF_TECHNIQUE_HIDDEN_SINGLE,    NF_TECHNIQUE_POINTING,         NF_TECHNIQUE_XY_WING,
        NF_TECHNIQUE_UNIQUE_RECTANGLE, NF_TECHNIQUE_CAGE_COMBINATION, NF_TECHNIQUE_HOUSE_SUM};
    for (size_t i = 0; i < LENGTH(common); i++)
        assert_true(sampler.steps[common[i]]);
    close_sampler(&sampler);
}

/* A walk never tries a technique while an easier one has a step, but a list does. */
TEST(every_listed_step_is_sound) {
    struct sampler sampler;
    open_sampler(&sampler);
    for (size_t i = 0; i < LENGTH(RARE_STEPS); i++) {
        nf_verdict verdict;
        assert_ok(nf_parse(sampler.context, RARE_STEPS[i], strlen(RARE_STEPS[i]), sampler.puzzle));
        assert_ok(
            nf_solve(sampler.context, sampler.puzzle, sampler.solution, NF_MAX_CELLS, &verdict));
        assert_null(check_lists(&sampler, 7));
    }
    sampler.budget = BUDGET;
    for (const struct kind *kind = kinds; kind->name; kind++)
        for (int seed = 0; seed <= kind->few / 30 && seed <= MOST_SEEDS / 30; seed++) {
            make_sample(&sampler, kind, (uint64_t)seed);
            const char *flaw = check_lists(&sampler, kind->size > 9 ? 40 : 7);
            if (flaw)
                fail_msg("%s, seed %d: %s", kind->name, seed, flaw);
        }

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
    for (uint64_t seed = 0; seed < 200; seed += 2) {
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
