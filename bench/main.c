/* Times contenders side by side. docs/performance.md describes the method. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"

static const char USAGE[] =
    "usage: ninefold_bench [OPTIONS] [LIST...]\n"
    "  -p NAME=FILE.so   a peer with peer_solve() or peer_solve_many()\n"
    "  -p NAME=COMMAND   a peer that reads puzzles and prints solutions, a line each\n"
    "  -n COUNT          the most puzzles in one run (1000000)\n"
    "  -s SECONDS        how long a run should take at most (0.25)\n"
    "  -r ROUNDS         how many runs each contender gets (5)\n"
    "  -k TEXT           only contenders whose names have this text; may be repeated";

struct bench_options {
    size_t max_boards;
    double seconds;
    long rounds;
    const char *filters[MAX_CONTENDERS];
    size_t filter_count;
};

void die(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(2);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory)
        die("ninefold_bench", "out of memory");
    return memory;
}

struct contender *add_contender(struct contender_list *contenders, const char *name,
                                contender_fn *run, contender_fn *check) {
    if (contenders->count == MAX_CONTENDERS)
        die(name, "is one contender too many");
    struct contender *contender = &contenders->items[contenders->count++];
    *contender = (struct contender){.run = run, .check = check, .context = nf_context_new()};
    snprintf(contender->name, sizeof contender->name, "%s", name);
    return contender;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Returns the seconds that a run took, or a negative number if the contender gave up. */
static double time_run(const struct contender *self, const struct board_list *list, size_t count,
                       struct run_results *results) {
    double start = now();
    return self->run(self, list, count, results) ? now() - start : -1;
}

/* Warms a contender up on ever more boards, and returns how many it does in the time of one run, or
 * 0 if it gave up. A wrong answer ends the program. */
static size_t warm_up(const struct contender *self, const struct board_list *list,
                      const struct bench_options *options, struct run_results *results) {
    for (size_t count = 1;; count = count * 2 < list->count ? count * 2 : list->count) {
        memset(results->cells, 0, count * 81);
        memset(results->lines, 0, count * LINE_BYTES);
        if (self->prepare && !self->prepare(self, list, count, results))
            die(self->name, "its input cannot be written");
        double seconds = time_run(self, list, count, results);
        if (seconds < 0)
            return 0;
        if (seconds < options->seconds / 2 && count < list->count)
            continue;
        if (!self->check(self, list, count, results))
            die(self->name, "gave a wrong answer");
        return count;
    }
}

static bool is_selected(const struct bench_options *options, const char *name) {
    for (size_t i = 0; i < options->filter_count; i++)
        if (strstr(name, options->filters[i]))
            return true;
    return options->filter_count == 0;
}

/* Prints each contender's least time, and its ratio to the first one's. */
static void compare_times(const char *title, const struct contender_list *contenders,
                          const struct board_list *list, const struct bench_options *options,
                          struct run_results *results) {
    size_t counts[MAX_CONTENDERS] = {0};
    double least[MAX_CONTENDERS] = {0}, first = 0;
    const struct contender *items = contenders->items;
    for (size_t c = 0; c < contenders->count; c++)
        if (is_selected(options, items[c].name))
            counts[c] = warm_up(&items[c], list, options, results);
    for (long round = 0; round < options->rounds; round++) {
        for (size_t c = 0; c < contenders->count; c++) {
            double seconds = counts[c] ? time_run(&items[c], list, counts[c], results) : 0;
            if (round == 0 || seconds < least[c])
                least[c] = seconds;
        }
    }
    for (size_t c = 0, shown = 0; c < contenders->count; c++) {
        if (!is_selected(options, items[c].name))
            continue;
        if (shown++ == 0)
            printf("\n%-28s %14s %10s %9s\n", title, "ns a puzzle", "ratio", "puzzles");
        if (!counts[c]) {
            printf("  %-26s %14s\n", items[c].name, "gave up");
            continue;
        }
        double each = least[c] * 1e9 / (double)counts[c];
        first = first > 0 ? first : each;
        printf("  %-26s %14.1f %10.2f %9zu\n", items[c].name, each, each / first, counts[c]);
    }
    fflush(stdout);
}

static void add_peer(struct contender_list *contenders, char *argument) {
    char *value = strchr(argument, '=');
    if (!value)
        die(argument, "is not NAME=FILE.so or NAME=COMMAND");
    *value++ = '\0';
    if (strlen(value) > 3 && strcmp(value + strlen(value) - 3, ".so") == 0)
        add_library_peer(contenders, argument, value);
    else
        add_command(contenders, argument, value);
}

static struct bench_options read_options(int argc, char **argv, struct contender_list *contenders) {
    struct bench_options options = {.max_boards = 1000000, .seconds = 0.25, .rounds = 5};
    for (int option; (option = getopt(argc, argv, "p:n:s:r:k:")) != -1;) {
        if (option == 'p')
            add_peer(contenders, optarg);
        else if (option == 'n')
            options.max_boards = strtoul(optarg, NULL, 10);
        else if (option == 's')
            options.seconds = strtod(optarg, NULL);
        else if (option == 'r')
            options.rounds = strtol(optarg, NULL, 10);
        else if (option == 'k' && options.filter_count < MAX_CONTENDERS)
            options.filters[options.filter_count++] = optarg;
        else
            die("bad option", USAGE);
    }
    if (options.max_boards < 1 || options.rounds < 1)
        die("a count must be at least 1", USAGE);
    return options;
}

static struct contender_list on_lists, generators;

static void remove_inputs(void) {
    for (size_t c = 0; c < on_lists.count; c++)
        if (on_lists.items[c].prepare)
            remove(on_lists.items[c].input);
}

int main(int argc, char **argv) {
    static const char *const recipes[] = {"easy", "minimal", "diabolical"};
    static struct run_results results;
    atexit(remove_inputs);
    add_solvers(&on_lists);
    struct bench_options options = read_options(argc, argv, &on_lists);
    add_other_jobs(&on_lists);
    add_generators(&generators);
    results = (struct run_results){
        allocate(options.max_boards, 81), allocate(options.max_boards, 1),
        allocate(options.max_boards + 1, LINE_BYTES), allocate(options.max_boards, sizeof(int)),
        allocate(options.max_boards, sizeof(nf_rating))};
    for (int i = 0; i < (optind < argc ? argc - optind : 3); i++) {
        struct board_list list;
        if (optind < argc)
            list_from_file(&list, argv[optind + i], options.max_boards);
        else
            list_from_recipe(&list, recipes[i], options.max_boards);
        compare_times(list.name, &on_lists, &list, &options, &results);
        list_free(&list);
    }
    compare_times("generating", &generators, &(struct board_list){.count = options.max_boards},
                  &options, &results);
    return 0;
}
