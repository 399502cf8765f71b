/* The W-wing: against a slow twin under every rule, in words, and kept out of ratings. */
#include <string.h>

#include "base/bits.h"
#include "puzzle/constraint_graph.h"
#include "samples.h"
#include "test.h"

static struct sampler kit;
static nf_technique w_wing;

static bool in_house(const struct house *house, int cell) {
    for (int i = 0; i < house->count; i++)
        if (house->cells[i] == cell)
            return true;
    return false;
}

/* Whether the cells share no full house, and some full house has just two places for the digit, of
 * which one sees each cell. */
static bool are_linked(const struct constraint_graph *graph, const uint32_t *candidates, int a,
                       int b, uint32_t digit) {
    bool linked = false;
    for (int i = 0; i < graph->full_house_count; i++) {
        const struct house *house = &graph->houses[i];
        int places[NF_MAX_SIZE], count = 0;
        if (in_house(house, a) && in_house(house, b))
            return false;
        for (int j = 0; j < house->count; j++)
            if (candidates[house->cells[j]] & digit)
                places[count++] = house->cells[j];
        if (count == 2 && !in_house(house, a) && !in_house(house, b))
            linked |= (are_peers(graph, places[0], a) && are_peers(graph, places[1], b)) ||
                      (are_peers(graph, places[0], b) && are_peers(graph, places[1], a));
    }
    return linked;
}

/* Every candidate that some W-wing removes, straight from the definition. */
static void twin_removals(const struct constraint_graph *graph, const uint32_t *candidates,
                          uint32_t *removed) {
    for (int a = 0; a < graph->cell_count; a++)
        for (int b = 0; b < a; b++) {
            if (count_bits(candidates[a]) != 2 || candidates[a] != candidates[b])
                continue;
            for (uint32_t y = 1; y <= candidates[a]; y <<= 1)
                if ((candidates[a] & y) && are_linked(graph, candidates, a, b, candidates[a] ^ y))
                    for (int cell = 0; cell < graph->cell_count; cell++)
                        if (are_peers(graph, cell, a) && are_peers(graph, cell, b))
                            removed[cell] |= candidates[cell] & y;
        }
}

static bool add_removals(void *removed, const nf_step *step) {
    assert_int_equal(step->technique, w_wing);
    for (size_t i = 0; i < step->elimination_count; i++) {
        nf_candidate gone = step->eliminations[i];
        assert_int_not_equal(kit.solution[gone.cell], gone.value);
        ((uint32_t *)removed)[gone.cell] |= value_bit(gone.value);
    }
    return true;
}

/* Compares the finder with its twin before each step of a walk. Returns how many had one. */
static int compare_along_walk(void) {
    static struct constraint_graph graph;
    static const uint32_t nothing[NF_MAX_CELLS];
    nf_verdict verdict;
    int found = 0;
    assert_ok(nfi_build_graph(kit.context, &graph, kit.puzzle));
    assert_ok(nf_walk_start(kit.context, kit.walk, kit.puzzle, NF_FROM_GIVENS, &verdict));
    for (;;) {
        uint32_t listed[NF_MAX_CELLS] = {0}, expected[NF_MAX_CELLS] = {0};
        const nf_step *step;
        assert_ok(nf_walk_list(kit.context, kit.walk, &w_wing, 1, add_removals, listed));
        if (nf_walk_next(kit.context, kit.walk, &step) != NF_OK)
            break;
        twin_removals(&graph, step->candidates, expected);
        assert_memory_equal(listed, expected, sizeof listed);
        found += memcmp(listed, nothing, sizeof listed) != 0;
    }
    nfi_free_graph(&graph);
    memset(&graph, 0, sizeof graph);
    return found;
}

TEST(it_removes_what_its_twin_does_under_every_rule) {
    for (const struct kind *kind = kinds; kind->name; kind++) {
        int found = 0, seeds = kind->size > 12 ? 1 : kind->size > 9 ? 2 : 8;
        /* A 9x9 takes further seeds until it has shown a W-wing. */
        for (int seed = 0; seed < seeds || (!found && kind->size == 9 && seed < 100); seed++) {
            make_sample(&kit, kind, (uint64_t)seed);
            found += compare_along_walk();
        }
        if (!found && kind->size == 9)
            fail_msg("no W-wing came up in %s", kind->name);
    }
}

TEST(it_is_worded_and_linked_as_the_pattern) {
    static const char puzzle[] =
        "483256179752...8366198374251486753929653127482379846513.4.6..875.6..89138.1..3.64";
    const nf_step *step;
    nf_verdict verdict;
    assert_ok(nf_parse(kit.context, puzzle, strlen(puzzle), kit.puzzle));
    assert_ok(nf_hint(kit.context, kit.puzzle, &step, &verdict));
    assert_int_equal(step->technique, w_wing);
    assert_string_equal(
        step->text,
        "The cells r7c2 and r9c5 can each hold only 2 or 9. In box 9, 2 must go in r7c7 or r9c7, "
        "which would rule it out of r7c2 or r9c5. So at least one of the two is 9, which cannot go "
        "in a cell that would block them both. Remove 9 from r7c6 and r9c2.");
    assert_int_equal(step->cell_count, 4);
    assert_int_equal(step->base_count, 1);
    assert_int_equal(step->link_count, 6);
    for (size_t i = 1; i < step->link_count; i++) {
        const nf_link *link = &step->links[i];
        assert_memory_equal(&link->from, &link[-1].to, sizeof link->from);
        assert_true(link->from_on == link[-1].to_on && link->to_on != link->from_on);
        assert_int_equal(link->house.kind == NF_HOUSE_NONE, link->from.cell == link->to.cell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_removes_what_its_twin_does_under_every_rule),
        cmocka_unit_test(it_is_worded_and_linked_as_the_pattern),
    };
    size_t count;
    open_sampler(&kit);
    nf_set_option(kit.context, NF_OPTION_LADDER, NF_LADDER_HUMAN);
    nf_parse_technique_list(kit.context, "w-wing", 6, &w_wing, 1, &count);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    close_sampler(&kit);
    return failed;
}
