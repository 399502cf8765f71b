/* The contenders that call this library: solving in several ways, rating, canonical forms and
 * generating. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

/* The textbook solvers take hours over some boards, so they get a budget. */
enum { TEXTBOOK_BUDGET = 20000000 };

bool check_solutions(const struct contender *self, const struct board_list *list, size_t count,
                     struct run_results *results) {
    uint8_t *correct = allocate(count, 1);
    bool right = !nf_verify_many(self->context, NULL, list->boards, results->cells, count, correct);
    for (size_t i = 0; i < count; i++)
        right &= correct[i] || (list->verdicts[i] != NF_UNIQUE && list->verdicts[i] != NF_MULTIPLE);
    free(correct);
    return right;
}

static bool check_answers(const struct contender *self, const struct board_list *list, size_t count,
                          struct run_results *results) {
    return memcmp(results->verdicts, list->verdicts, count) == 0 &&
           check_solutions(self, list, count, results);
}

static bool solve_in_batches(const struct contender *self, const struct board_list *list,
                             size_t count, struct run_results *results) {
    for (size_t first = 0, size; first < count; first += size) {
        size = count - first < self->setting ? count - first : (size_t)self->setting;
        if (nf_solve_many(self->context, NULL, list->boards + first * 81, size,
                          results->cells + first * 81, results->verdicts + first) != NF_OK)
            return false;
    }
    return true;
}

static bool solve_one_by_one(const struct contender *self, const struct board_list *list,
                             size_t count, struct run_results *results) {
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_verdict verdict = NF_UNIQUE;
    for (size_t i = 0; i < count && verdict != NF_UNDECIDED; i++) {
        verdict = NF_UNDECIDED;
        nf_puzzle_set_givens(self->context, puzzle, list->boards + i * 81, 81);
        nf_solve(self->context, puzzle, results->cells + i * 81, 81, &verdict);
        results->verdicts[i] = (uint8_t)verdict;
    }
    nf_puzzle_free(puzzle);
    return verdict != NF_UNDECIDED;
}

static nf_context *add_batches(struct contender_list *contenders, const char *name, uint64_t size) {
    struct contender *contender = add_contender(contenders, name, solve_in_batches, check_answers);
    contender->setting = size;
    return contender->context;
}

void add_solvers(struct contender_list *contenders) {
    char name[48];
    for (nf_kernel kernel = NF_KERNEL_AVX512; kernel >= NF_KERNEL_PORTABLE; kernel--) {
        snprintf(name, sizeof name, "bulk, %s", nf_kernel_name(kernel));
        if (nf_kernel_available(kernel))
            nf_set_option(add_batches(contenders, name, UINT64_MAX), NF_OPTION_KERNEL, kernel);
    }
    nf_set_option(add_batches(contenders, "bulk, 2 threads", UINT64_MAX), NF_OPTION_THREADS, 2);
    for (unsigned size = 1000; size >= 10; size /= 10) {
        snprintf(name, sizeof name, "batches of %u", size);
        add_batches(contenders, name, size);
    }
    add_contender(contenders, "one call each", solve_one_by_one, check_answers);
    for (nf_algorithm which = NF_ALGORITHM_CANDIDATES; which >= NF_ALGORITHM_BACKTRACK; which--) {
        snprintf(name, sizeof name, "textbook %s", nf_algorithm_name(which));
        nf_context *context =
            add_contender(contenders, name, solve_one_by_one, check_answers)->context;
        nf_set_option(context, NF_OPTION_ALGORITHM, which);
        nf_set_option(context, NF_OPTION_BUDGET, TEXTBOOK_BUDGET);
    }
}

static bool rate(const struct contender *self, const struct board_list *list, size_t count,
                 struct run_results *results) {
    return nf_rate_many(self->context, NULL, list->boards, count, results->ratings) == NF_OK;
}

static bool check_ratings(const struct contender *self, const struct board_list *list, size_t count,
                          struct run_results *results) {
    (void)self;
    bool right = true;
    for (size_t i = 0; i < count; i++)
        right &= results->ratings[i].verdict == list->verdicts[i] &&
                 results->ratings[i].er >= results->ratings[i].ed;
    return right;
}

static bool canon(const struct contender *self, const struct board_list *list, size_t count,
                  struct run_results *results) {
    return !nf_canon_many(self->context, NULL, list->boards, count, NF_FORM_STRING, results->cells);
}

/* A shuffled copy of each board must have the same canonical form. */
static bool check_canon(const struct contender *self, const struct board_list *list, size_t count,
                        struct run_results *results) {
    uint8_t *others = allocate(count, 81);
    bool right = !nf_shuffle_many(self->context, NULL, list->boards, count, 2, 0, 1, others) &&
                 !nf_canon_many(self->context, NULL, others, count, NF_FORM_STRING, others) &&
                 memcmp(others, results->cells, count * 81) == 0;
    free(others);
    return right;
}

void add_other_jobs(struct contender_list *contenders) {
    add_contender(contenders, "rate", rate, check_ratings);
    add_contender(contenders, "canon", canon, check_canon);
}

static bool generate(const struct contender *self, const struct board_list *list, size_t count,
                     struct run_results *results) {
    (void)list;
    nf_recipe *recipe = nf_recipe_new();
    nf_recipe_set(self->context, recipe, NF_SETTING_LEVEL, self->setting);
    if (self->setting != NF_LEVEL_NONE)
        nf_recipe_set(self->context, recipe, NF_SETTING_SYMMETRY, NF_SYMMETRY_ROTATE180);
    nf_status status = nf_generate_many(self->context, recipe, 0, 1, count, results->cells, NULL,
                                        NULL, results->verdicts);
    nf_recipe_free(recipe);
    return status == NF_OK;
}

static bool check_generated(const struct contender *self, const struct board_list *list,
                            size_t count, struct run_results *results) {
    (void)list;
    bool right = !nf_rate_many(self->context, NULL, results->cells, count, results->ratings);
    for (size_t i = 0; i < count; i++)
        right &= results->ratings[i].verdict == NF_UNIQUE &&
                 (self->setting == NF_LEVEL_NONE || results->ratings[i].level == self->setting);
    return right;
}

void add_generators(struct contender_list *contenders) {
    add_contender(contenders, "minimal", generate, check_generated);
    for (nf_level level = NF_LEVEL_EASY; nf_level_name(level); level++) {
        char name[48];
        snprintf(name, sizeof name, "%s, rotate180", nf_level_name(level));
        add_contender(contenders, name, generate, check_generated)->setting = level;
    }
}
