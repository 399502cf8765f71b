/* The searches of cubes against the depth-first search, and several threads against one. */
#include <string.h>

#include "search/general/backtracking.h"
#include "search/general/learning.h"

/* These come last, since the fixture has names that the headers above use for parameters. */
#include "backtracker.h"
#include "fixture.h"

/* A generated 25x25, less five more givens. It has one solution, and takes several cubes. */
static const char HARD[] =
    "C...1..5PIN...E..LM...FH....4E2.A.H573...IP......6.J..M..B.O...P..2.5A...KG"
    "GPL6.N......8....O..EC..1D.F.8K..3.6C.LM7...G..N.4...9.M.GKJ8.2..P..C.A...."
    ".M..6L5I....A...H.1...P7J5....9..FEC...3..6B.4.....G.H.8.71CM.P..ALD.I6..E."
    "..I.PA.DN.H.7......JC35..OD....G...2......9F..6........O4FDN.1.A..7.8..KC.."
    "..NL...981.5H.O..M2D3.AFPM7J....EI...N........L....B..C..J..P.K.DE.AG5...O."
    ".N.JO........9L..B.8...5...D..........24H....MP1..P...FI2C........4...BE693"
    ".1..B4.PA....8.JE5...G.....K2G.7N....D..L.CA6.....8.6.21I.....CM7....KGJB.."
    "H9.....O43DP.K5C8J......MN...DH..J...L.1.A.4.K9.2..IP.L.6.B.....G...3.57..E"
    "1.B7.5..C.I..32......D4.O";

static const struct workspace_kind TREE = {sizeof(struct tree), nfi_release_tree};

static void use_threads(uint64_t threads) {
    assert_ok(nf_set_option(context, NF_OPTION_THREADS, threads));
}

static void use_text(const char *text) {
    nf_puzzle_free(puzzle);
    puzzle = puzzle_of(text);
}

/* A random grid under these rules, with its clues, of which so many cells are kept as givens. */
static void draw_puzzle(struct random *random, int box, uint32_t rules, int givens) {
    uint8_t grid[NF_MAX_CELLS];
    uint16_t order[NF_MAX_CELLS] = {0};
    struct query query = {.limit = 1, .solution = grid};
    random_shape(random, puzzle, box, box, rules);
    assert_ok(nfi_general_search_with(context, puzzle, &query,
                                      (struct search_settings){.random = random}));
    assert_int_equal(query.count, 1);
    if (rules & NF_RULE_KILLER)
        add_random_cages(random, puzzle, grid);
    if (rules & NF_RULE_CLUES)
        add_random_thermometers(random, puzzle, grid);
    random_order(random, order, (size_t)cells_of(puzzle));
    for (int i = givens; i < cells_of(puzzle); i++)
        grid[order[i]] = 0;
    assert_ok(nf_puzzle_set_givens(context, puzzle, grid, (size_t)cells_of(puzzle)));
}

/* ---- Each search of cubes alone ------------------------------------------------------------- */

/* The caller frees its model. */
static struct tree_search search_at_root(struct search_model *model) {
    static struct query query;
    uint32_t masks[NF_MAX_CELLS];
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        int given = nf_puzzle_givens(puzzle)[cell];
        masks[cell] = given ? 1U << (given - 1) : (1U << nf_puzzle_size(puzzle)) - 1;
    }
    assert_ok(nfi_model_build(context, model, puzzle));
    struct tree_search search = {context, model, .query = &query};
    assert_ok(nfi_tree_start(&search, &TREE, masks));
    assert_int_equal(search.state, OPEN);
    return search;
}

static bool next_solution(struct cube_queue *queue, uint8_t *solution) {
    enum answer answer = ANSWER_UNKNOWN;
    assert_ok(nfi_search_cubes(context, queue, UINT64_MAX, &answer, solution));
    assert_int_not_equal(answer, ANSWER_UNKNOWN);
    return answer == ANSWER_SOLVABLE;
}

/* Nothing checks these solutions, so a clause too few shows as well as one too many. Returns the
 * number of runs. */
static uint64_t assert_learning_finds(struct digest right) {
    static struct search_model model;
    static struct cube_queue queue;
    struct tree_search search = search_at_root(&model);
    struct formula *formula = nfi_formula_new(context, &model, search.tree->propagator.node.sets);
    assert_true(formula && nfi_start_learning(&queue, formula));
    struct digest found = {0};
    for (uint8_t solution[NF_MAX_CELLS]; next_solution(&queue, solution);) {
        add_to_digest(&found, solution, (size_t)cells_of(puzzle));
        assert_true(found.count <= right.count && nfi_formula_exclude(formula, solution));
    }
    assert_memory_equal(&found, &right, sizeof right);
    nfi_formula_free(formula);
    nfi_model_free(&model);
    model = (struct search_model){0};
    return queue.runs_made;
}

static bool digest_a_few(void *digest, const uint8_t *cells, size_t count) {
    return add_to_digest(digest, cells, count) && ((struct digest *)digest)->count < 40;
}

/* False if there are many solutions. A search with a limit on conflicts never turns to cubes. */
static bool digest_depth_first(struct digest *digest) {
    *digest = (struct digest){0};
    struct query query = {.limit = UINT64_MAX, .found = digest_a_few, .user = digest};
    assert_ok(nfi_general_search_with(context, puzzle, &query,
                                      (struct search_settings){.most_conflicts = UINT64_MAX}));
    return digest->count < 40;
}

TEST(clause_learning_finds_every_solution_under_every_kind_of_rule) {
    static const int KINDS[][3] = {{3, NF_RULE_KILLER, 6},       {3, NF_RULE_CLUES, 22},
                                   {3, NF_RULE_DIAGONAL, 25},    {3, NF_RULE_WINDOKU, 22},
                                   {3, NF_RULE_ANTI_KNIGHT, 17}, {3, NF_RULE_ANTI_KING, 26},
                                   {4, NF_RULE_DIAGONAL, 125}};
    struct random random = {1};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        for (int compared = 0; compared < 5;) {
            struct digest right;
            draw_puzzle(&random, KINDS[i][0], (uint32_t)KINDS[i][1], KINDS[i][2]);
            if (digest_depth_first(&right)) {
                assert_learning_finds(right);
                compared++;
            }
        }
    }
}

TEST(splitting_cubes_loses_no_solution) {
    static struct search_model model;
    static struct cube_queue queue;
    struct digest right, found = {0};
    use_text(HARD);
    assert_true(digest_depth_first(&right));
    assert_int_equal(right.count, 1);
    assert_true(assert_learning_finds(right) > 5);

    uint8_t solution[NF_MAX_CELLS], second[NF_MAX_CELLS];
    struct tree_search search = search_at_root(&model);
    assert_true(nfi_start_backtracking(&queue, &search) && next_solution(&queue, solution));
    add_to_digest(&found, solution, NF_MAX_CELLS);
    assert_memory_equal(&found, &right, sizeof right);
    search.counted = solution;
    assert_false(next_solution(&queue, second));
    assert_true(queue.runs_made > 5);
    nfi_model_free(&model);
}

/* The depth-first search is stuck on this grid. Without target phases it takes six million units.
 */
TEST(clause_learning_fills_a_large_grid_under_many_rules) {
    nf_verdict verdict = NF_UNDECIDED;
    random_shape(NULL, puzzle, 5, 5,
                 NF_RULE_DIAGONAL | NF_RULE_WINDOKU | NF_RULE_ANTI_KNIGHT | NF_RULE_ANTI_KING);
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 2000000));
    assert_ok(nf_solve(context, puzzle, NULL, 0, &verdict));
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    assert_int_equal(verdict, NF_MULTIPLE);
}

/* The budget ends exactly as a round begins, so the round's runs are all refused. */
TEST(a_round_ends_at_the_last_unit_of_a_budget) {
    static struct search_model model;
    static struct cube_queue queue;
    uint8_t solution[NF_MAX_CELLS];
    enum answer answer = ANSWER_SOLVABLE;
    use_text(HARD);
    struct tree_search search = search_at_root(&model);
    assert_true(nfi_start_backtracking(&queue, &search));
    context->work_limit = nf_get_counter(context, NF_COUNTER_WORK);
    assert_ok(nfi_search_cubes(context, &queue, UINT64_MAX, &answer, solution));
    context->work_limit = UINT64_MAX;
    assert_int_equal(answer, ANSWER_UNKNOWN);
    assert_int_equal(queue.count, 1);
    nfi_free_cubes(&queue);
    nfi_model_free(&model);
}

/* ---- Threads -------------------------------------------------------------------------------- */

struct outcome {
    uint64_t count, work;
    uint8_t solution[NF_MAX_CELLS];
};

static struct outcome search_on(uint64_t threads, uint64_t limit, uint64_t patience) {
    struct outcome outcome = {.work = nf_get_counter(context, NF_COUNTER_WORK)};
    struct query query = {.limit = limit, .solution = outcome.solution};
    use_threads(threads);
    assert_ok(nfi_general_search_with(context, puzzle, &query,
                                      (struct search_settings){.patience = patience}));
    use_threads(1);
    assert_false(query.gave_up);
    outcome.count = query.count;
    outcome.work = nf_get_counter(context, NF_COUNTER_WORK) - outcome.work;
    return outcome;
}

/* Without its first givens the puzzle has very many solutions, and yet none is easy to find. */
TEST(threads_change_neither_the_solution_nor_the_work) {
    char text[sizeof HARD];
    memcpy(text, HARD, sizeof text);
    for (size_t blanks = 0; blanks <= 16; blanks += 8) {
        memset(text, '.', blanks);
        use_text(text);
        struct outcome alone = search_on(1, 1, 1), shared = search_on(4, 1, 1);
        assert_int_equal(alone.count, 1);
        assert_int_equal(shared.work, alone.work);
        assert_memory_equal(shared.solution, alone.solution, NF_MAX_CELLS);
    }
}

/* With a patience of 1 a count is shared out at its second solution. */
TEST(a_shared_count_is_that_of_one_thread) {
    static const int KINDS[][2] = {
        {NF_RULE_DIAGONAL, 10}, {NF_RULE_KILLER, 0}, {NF_RULE_CLUES, 10}};
    struct random random = {2};
    int exact = 0, cut = 0;
    for (int i = 0; i < 60; i++) {
        draw_puzzle(&random, 3, (uint32_t)KINDS[i % 3][0], KINDS[i % 3][1] + i / 2);
        struct outcome alone = search_on(1, 300, 1), shared = search_on(3, 300, 1);
        assert_int_equal(shared.count, alone.count);
        assert_memory_equal(shared.solution, alone.solution, NF_MAX_CELLS);
        exact += alone.count > 2 && alone.count < 300;
        cut += alone.count == 300;
    }
    assert_true(exact >= 5 && cut >= 5);
}

TEST(a_shared_count_includes_relabellings) {
    random_shape(NULL, puzzle, 2, 3, 0);
    assert_int_equal(search_on(3, UINT64_MAX, 0).count, 28200960);
    assert_int_equal(search_on(3, 28200959, 0).count, 28200959);
    assert_int_equal(search_on(3, 28200961, 0).count, 28200960);
}

static bool cancel_at_fifth_poll(void *polls) {
    return ++*(int *)polls >= 5;
}

TEST(threads_keep_to_a_cancel_and_a_budget) {
    for (int i = 0; i < 4; i++) {
        uint64_t count = 0, start = nf_get_counter(context, NF_COUNTER_WORK);
        nf_verdict verdict = NF_UNIQUE;
        int polls = 0;
        if (i % 2)
            use_text(HARD);
        else
            random_shape(NULL, puzzle, 3, 3, NF_RULE_DIAGONAL);
        use_threads(3);
        nf_set_poll(context, i < 2 ? cancel_at_fifth_poll : NULL, &polls);
        assert_ok(nf_set_option(context, NF_OPTION_BUDGET, i < 2 ? 0 : 100000));
        assert_ok(nf_count(context, puzzle, 0, &count, &verdict));
        assert_int_equal(verdict, NF_UNDECIDED);
        if (i >= 2)
            assert_in_range(nf_get_counter(context, NF_COUNTER_WORK) - start, 100000, 101000);
        nf_resume(context);
    }
    assert_ok(nf_set_option(context, NF_OPTION_BUDGET, 0));
    use_threads(1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clause_learning_finds_every_solution_under_every_kind_of_rule),
        cmocka_unit_test(splitting_cubes_loses_no_solution),
        cmocka_unit_test(clause_learning_fills_a_large_grid_under_many_rules),
        cmocka_unit_test(a_round_ends_at_the_last_unit_of_a_budget),
        cmocka_unit_test(threads_change_neither_the_solution_nor_the_work),
        cmocka_unit_test(a_shared_count_is_that_of_one_thread),
        cmocka_unit_test(a_shared_count_includes_relabellings),
        cmocka_unit_test(threads_keep_to_a_cancel_and_a_budget),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
