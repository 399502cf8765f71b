/* How far the human ladder explains variant puzzles: the share that needs no digit revealed, the
 * share that needs no forcing chain either, and how long a hint takes on the way. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ninefold.h"

enum {
    GENERATED = 200,
    TIMED_ONE_IN = 7,  /* of the steps */
    TIMED_UNDER = 90,  /* Hints are timed in the puzzles whose steps all rate less than this. */
    MAX_TIMES = 20000, /* for one list */
};

/* A list is read from `file`, or else generated: minimal 9x9 puzzles under `rules`. */
static const struct list {
    const char *name, *file;
    uint32_t rules;
    int target; /* the percentage that must need no digit revealed */
} LISTS[] = {
    {"modern", "modern/puzzles.jsonl", 0, 80},
    {"diagonal", NULL, NF_RULE_DIAGONAL, 98},
    {"windoku", NULL, NF_RULE_WINDOKU, 98},
    {"anti-knight", NULL, NF_RULE_ANTI_KNIGHT, 98},
    {"jigsaw", NULL, NF_RULE_JIGSAW, 98},
    {"killer", NULL, NF_RULE_KILLER, 98},
    {"jigsaw.tsv", "variants/jigsaw.tsv", 0, 98},
    {"killer.tsv", "variants/killer.tsv", 0, 98},
    {"killer_hard.tsv", "variants/killer_hard.tsv", 0, 0},
    {"16x16_top44.tsv", "variants/16x16_top44.tsv", 0, 0},
};

struct run {
    nf_context *context;
    nf_walk *walk;
    nf_puzzle *puzzle, *position;
    int puzzles, no_reveal, no_forcing, wrong;
    size_t time_count;
    double times[MAX_TIMES];
};

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool is_forcing_chain(const nf_step *step) {
    const char *name = nf_technique_name(step->technique);
    return strstr(name, "forcing") || strstr(name, "dynamic") || strstr(name, "nishio") ||
           strstr(name, "-chains");
}

/* Times a whole hint for a player who has the digits and the pencil marks that the step has. */
static void time_hint(struct run *run, const nf_step *step) {
    size_t cells = (size_t)step->size * (size_t)step->size;
    uint32_t marks[NF_MAX_CELLS];
    nf_verdict verdict;
    for (size_t cell = 0; cell < cells; cell++)
        marks[cell] = step->grid[cell] ? 1U << (step->grid[cell] - 1) : step->candidates[cell];
    nf_puzzle_copy(run->position, run->puzzle);
    nf_puzzle_set_state(run->context, run->position, step->grid, cells);
    nf_puzzle_set_candidates(run->context, run->position, marks, cells);
    double start = milliseconds();
    run->wrong += nf_hint(run->context, run->position, &step, &verdict) != NF_OK;
    if (run->time_count < MAX_TIMES)
        run->times[run->time_count++] = milliseconds() - start;
}

/* Stops at the first digit that has to be revealed. */
static void explain(struct run *run) {
    uint8_t solution[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    const nf_step *step;
    size_t times_before = run->time_count;
    bool forced = false;
    int hardest = 0;
    nf_solve(run->context, run->puzzle, solution, sizeof solution, &verdict);
    nf_walk_start(run->context, run->walk, run->puzzle, NF_FROM_GIVENS, &verdict);
    for (int i = run->puzzles;
         hardest < NF_RATING_SEARCH && nf_walk_next(run->context, run->walk, &step) == NF_OK; i++) {
        hardest = step->rating > hardest ? step->rating : hardest;
        forced |= is_forcing_chain(step);
        for (size_t k = 0; k < step->elimination_count; k++)
            run->wrong += solution[step->eliminations[k].cell] == step->eliminations[k].value;
        if (step->placement_count)
            run->wrong += solution[step->placements->cell] != step->placements->value;
        if (i % TIMED_ONE_IN == 0 && hardest < TIMED_UNDER)
            time_hint(run, step);
    }
    bool explained = hardest < NF_RATING_SEARCH && nf_walk_verdict(run->walk) == NF_UNIQUE;
    if (!explained || hardest >= TIMED_UNDER)
        run->time_count = times_before;
    run->puzzles++;
    run->no_reveal += explained;
    run->no_forcing += explained && !forced;
}

static void explain_generated(struct run *run, uint32_t rules) {
    nf_recipe *recipe = nf_recipe_new();
    nf_recipe_set(run->context, recipe, NF_SETTING_SEED, 1);
    nf_recipe_set(run->context, recipe, NF_SETTING_RULES, rules);
    for (uint64_t i = 0; i < GENERATED; i++) {
        nf_verdict verdict = NF_UNDECIDED;
        nf_generate(run->context, recipe, i, run->puzzle, NULL, 0, NULL, &verdict);
        run->wrong += verdict != NF_UNIQUE;
        explain(run);
    }
    nf_recipe_free(recipe);
}

/* The puzzle in a line of JSON is the object under "fpuzzles". In a table, it is the first cell. */
static size_t find_puzzle(const char **line) {
    const char *key = strstr(*line, "\"fpuzzles\"");
    if (!key)
        return strcspn(*line, "\t");
    size_t length = 0;
    *line = strchr(key, '{');
    for (int depth = 0; *line && (*line)[length] && (depth || !length); length++)
        depth += ((*line)[length] == '{') - ((*line)[length] == '}');
    return length;
}

static void explain_file(struct run *run, const char *data, const char *name) {
    static char line[1 << 17];
    snprintf(line, sizeof line, "%s/%s", data, name);
    FILE *file = fopen(line, "rb");
    if (!file) {
        perror(line);
        return;
    }
    while (fgets(line, sizeof line, file)) {
        const char *text = line;
        size_t length = find_puzzle(&text);
        if (nf_parse(run->context, text, length, run->puzzle) == NF_OK)
            explain(run);
        else
            run->wrong += strncmp(line, "puzzle\t", strlen("puzzle\t")) != 0;
    }
    fclose(file);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool check_list(struct run *run, const char *data, const struct list *list) {
    run->puzzles = run->no_reveal = run->no_forcing = run->wrong = 0;
    run->time_count = 0;
    if (list->file)
        explain_file(run, data, list->file);
    else
        explain_generated(run, list->rules);
    printf("%-16s %3d puzzles: %3d with no reveal, %3d with no forcing chain either, %d errors",
           list->name, run->puzzles, run->no_reveal, run->no_forcing, run->wrong);
    qsort(run->times, run->time_count, sizeof *run->times, compare_times);
    if (run->time_count)
        printf("; ms for a hint: median %.2f, 99%% under %.2f", run->times[run->time_count / 2],
               run->times[run->time_count * 99 / 100]);
    printf("\n");
    fflush(stdout);
    return run->puzzles && !run->wrong && run->no_reveal * 100 >= list->target * run->puzzles;
}

/* Takes the data folder, and perhaps the names of some lists. */
int main(int argc, char **argv) {
    static struct run run;
    int passed = 0, failed = 0;
    if (argc < 2)
        return 2;
    run.context = nf_context_new();
    run.walk = nf_walk_new();
    run.puzzle = nf_puzzle_new();
    run.position = nf_puzzle_new();
    nf_set_option(run.context, NF_OPTION_LADDER, NF_LADDER_HUMAN);
    for (const struct list *list = LISTS; list < LISTS + sizeof LISTS / sizeof *LISTS; list++) {
        bool wanted = argc == 2;
        for (int i = 2; i < argc; i++)
            wanted |= strcmp(argv[i], list->name) == 0;
        if (wanted)
            ++*(check_list(&run, argv[1], list) ? &passed : &failed);
    }
    nf_puzzle_free(run.position);
    nf_puzzle_free(run.puzzle);
    nf_walk_free(run.walk);
    nf_context_free(run.context);
    return failed || !passed;
}
