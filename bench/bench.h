/* The benchmark. A contender is one thing to time: a way of calling the library, or a peer, which
 * is another project's solver. Contenders take turns on the same boards, and their answers are
 * checked. */
#ifndef NINEFOLD_BENCH_H
#define NINEFOLD_BENCH_H

#include <ninefold.h>

enum { MAX_CONTENDERS = 40, LINE_BYTES = 82 };

/* Randomly transformed boards, as cells and as lines of text, with their originals' verdicts. */
struct board_list {
    const char *name;
    size_t count;
    uint8_t *boards, *verdicts;
    char *lines;
};

/* Room for one run's results. */
struct run_results {
    uint8_t *cells, *verdicts;
    char *lines;
    int *counts;
    nf_rating *ratings;
};

struct contender;

/* Works on a list's first `count` boards. False means that it failed, or its answers are wrong. */
typedef bool contender_fn(const struct contender *self, const struct board_list *list, size_t count,
                          struct run_results *results);

struct contender {
    char name[48];
    contender_fn *prepare; /* untimed, before runs on `count` boards; may be NULL */
    contender_fn *run;     /* timed */
    contender_fn *check;   /* untimed */
    nf_context *context;
    uint64_t setting; /* a batch size or a level */
    void *peer;       /* a peer's function, or its command */
    char input[32];   /* the file that a command reads */
};

struct contender_list {
    struct contender items[MAX_CONTENDERS];
    size_t count;
};

/* Each of these ends the program with a message if it cannot do its job. */
_Noreturn void die(const char *what, const char *why);
void *allocate(size_t count, size_t size);

void list_from_file(struct board_list *list, const char *path, size_t count);
void list_from_recipe(struct board_list *list, const char *name, size_t count);
void list_free(struct board_list *list);

struct contender *add_contender(struct contender_list *contenders, const char *name,
                                contender_fn *run, contender_fn *check);
void add_solvers(struct contender_list *contenders);
void add_other_jobs(struct contender_list *contenders);
void add_generators(struct contender_list *contenders);
void add_library_peer(struct contender_list *contenders, const char *name, const char *path);
void add_command(struct contender_list *contenders, const char *name, char *command);

/* Whether results->cells holds a right solution of each board that has one. */
contender_fn check_solutions;

#endif
