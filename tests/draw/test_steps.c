/* A step's picture shows what its words rely on. */
#include <string.h>

#include "draw/scene.h"
#include "recording.h"

static struct scene scene;
static const struct constraint_graph *graph;

/* Where a picture shows no pencil marks, a reader goes by the digits. */
static bool seems_possible(int cell, int value) {
    if (scene.cells[cell].digit || scene.cells[cell].candidates)
        return has_value(scene.cells[cell].candidates, value);
    for (int i = 0; i < graph->peer_count[cell]; i++)
        if (scene.cells[graph->peers[cell][i]].digit == value)
            return false;
    return true;
}

/* The picture may offer the value no place in the house that the step's own candidates lack. */
static void check_places(const nf_step *step, nf_house name, int value) {
    for (const struct house *house = graph->houses; house < graph->houses + graph->house_count;
         house++)
        for (int i = 0; house->kind == name.kind && house->index == name.index && i < house->count;
             i++)
            assert_int_equal(seems_possible(house->cells[i], value),
                             has_value(step->candidates[house->cells[i]], value));
}

/* Counts the hidden singles that are drawn without pencil marks, and with them. */
static void check_walk(int singles[2]) {
    nf_walk *walk = nf_walk_new();
    nf_verdict verdict;
    const nf_step *step;
    assert_ok(nf_walk_start(context, walk, puzzle, NF_FROM_GAME, &verdict));
    while (nf_walk_next(context, walk, &step) == NF_OK) {
        assert_ok(nfi_build_scene(context, &(nf_view){puzzle, .step = step}, &scene));
        assert_ok(nfi_borrow_graph(context, puzzle, &graph));
        if (step->technique == NF_TECHNIQUE_HIDDEN_SINGLE) {
            check_places(step, step->houses[0], step->placements[0].value);
            singles[scene.pencilled]++;
            continue;
        }
        for (size_t i = 0; i < step->link_count; i++)
            if (step->links[i].to_on)
                check_places(step, step->links[i].house, step->links[i].to.value);
        for (size_t i = 0; i < step->base_count && step->mark_count; i++)
            check_places(step, step->houses[i], step->marks[0].value);
        for (size_t i = 0; i < step->cell_count; i++)
            assert_int_equal(scene.cells[step->cells[i]].candidates,
                             step->candidates[step->cells[i]]);
    }
    nf_walk_free(walk);
}

TEST(candidates_are_drawn_where_the_digits_do_not_tell) {
    static const char *const RULES[] = {"classic", "killer", "diagonal"};
    int singles[2] = {0};
    parse("6.....874.8.2.........8.5...6..184..8.1...2.7..956..1...6.2.........3.4.517.....2");
    check_walk(singles);
    assert_true(singles[0] > singles[1] && singles[1] > 0);
    nf_recipe *recipe = nf_recipe_new();
    nf_verdict verdict;
    for (uint64_t seed = 0; seed < 9; seed++) {
        const char *rules = RULES[seed % 3];
        assert_ok(nf_recipe_set_text(context, recipe, "rules", rules, strlen(rules)));
        assert_ok(nf_generate(context, recipe, seed, puzzle, NULL, 0, NULL, &verdict));
        check_walk(singles);
    }
    nf_recipe_free(recipe);
}

TEST(parts_are_told_apart) {
    uint32_t candidates[16] = {3, 3, 7, 15, 15};
    const nf_part parts[] = {{NF_PART_FIN, 0, {0, 1}},
                             {NF_PART_COLOR, 1, {1, 2}},
                             {NF_PART_SET, 2, {2, 3}},
                             {NF_PART_GROUP, 0, {3, 4}},
                             {NF_PART_GROUP, 0, {4, 4}}};
    nf_step step = {NF_TECHNIQUE_X_WING, .size = 4, .candidates = candidates, .part_count = 5,
                    .parts = parts};
    parse("................");
    nf_view view = {puzzle, .step = &step};
    assert_ok(nf_draw_terminal(context, &view, 0, out));
    assert_ok(nf_draw_svg(context, &view, out));
    static const char *const WANTED[] = {"2^1",
                                         "B:12",
                                         "C:123",
                                         "^ fin",
                                         "<circle class=\"fin\"",
                                         "<circle class=\"color-b\"",
                                         "<path class=\"color-c\"",
                                         ">C</text>",
                                         "<path class=\"group\""};
    for (size_t i = 0; i < sizeof WANTED / sizeof *WANTED; i++)
        assert_non_null(strstr(nf_buffer_text(out), WANTED[i]));
    step.parts = &(nf_part){NF_PART_FIN, 0, {16, 1}};
    step.part_count = 1;
    assert_int_equal(nf_draw_svg(context, &view, out), NF_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(candidates_are_drawn_where_the_digits_do_not_tell),
        cmocka_unit_test(parts_are_told_apart),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
