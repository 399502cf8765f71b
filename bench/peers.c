/* The contenders that run other solvers: functions in shared libraries, and whole commands. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"

/* A library has one of these two. Each looks for two solutions and writes the first. */
typedef size_t peer_solve(const char *puzzle, size_t limit, char *solution);
typedef void peer_solve_many(const char *lines, char *solutions, int *counts, size_t count);

static bool call_for_each(const struct contender *self, const struct board_list *list, size_t count,
                          struct run_results *results) {
    for (size_t i = 0; i < count; i++)
        results->counts[i] = (int)((peer_solve *)self->peer)(list->lines + i * LINE_BYTES, 2,
                                                             results->lines + i * LINE_BYTES);
    return true;
}

static bool call_once(const struct contender *self, const struct board_list *list, size_t count,
                      struct run_results *results) {
    ((peer_solve_many *)self->peer)(list->lines, results->lines, results->counts, count);
    return true;
}

static bool solves(const struct contender *self, const uint8_t *board, const char *answer) {
    uint8_t cells[81], correct;
    for (int cell = 0; cell < 81; cell++)
        cells[cell] = (uint8_t)(answer[cell] - '0');
    return nf_verify_many(self->context, NULL, board, cells, 1, &correct) == NF_OK && correct;
}

/* Some peers write no solution when they count to two. */
static bool check_counts(const struct contender *self, const struct board_list *list, size_t count,
                         struct run_results *results) {
    for (size_t i = 0; i < count; i++) {
        int right = list->verdicts[i] == NF_MULTIPLE ? 2 : list->verdicts[i] == NF_UNIQUE;
        const char *answer = results->lines + i * LINE_BYTES;
        if (results->counts[i] != right ||
            (right == 1 && answer[0] && !solves(self, list->boards + i * 81, answer)))
            return false;
    }
    return true;
}

void add_library_peer(struct contender_list *contenders, const char *name, const char *path) {
    void *library = dlopen(path, RTLD_NOW);
    if (!library)
        die(name, dlerror());
    void *many = dlsym(library, "peer_solve_many"), *one = dlsym(library, "peer_solve");
    if (!many && !one)
        die(path, "has neither peer_solve nor peer_solve_many");
    add_contender(contenders, name, many ? call_once : call_for_each, check_counts)->peer =
        many ? many : one;
}

static bool write_input(const struct contender *self, const struct board_list *list, size_t count,
                        struct run_results *results) {
    (void)results;
    FILE *file = fopen(self->input, "wb");
    bool written = file && fwrite(list->lines, LINE_BYTES, count, file) == count;
    return file && fclose(file) == 0 && written;
}

static FILE *start_command(const struct contender *self, const char *redirection) {
    char line[4096];
    snprintf(line, sizeof line, "exec %s <%s %s", (char *)self->peer, self->input, redirection);
    return popen(line, "r");
}

static bool run_command(const struct contender *self, const struct board_list *list, size_t count,
                        struct run_results *results) {
    (void)list, (void)count, (void)results;
    FILE *output = start_command(self, ">/dev/null");
    return output && pclose(output) != -1;
}

/* Runs the command again, untimed. Each line that starts with 81 digits answers the next solvable
 * board. */
static bool check_command(const struct contender *self, const struct board_list *list, size_t count,
                          struct run_results *results) {
    (void)results;
    FILE *output = start_command(self, "");
    bool right = output != NULL;
    for (size_t i = 0; i < count && right; i++) {
        char line[256] = "";
        if (list->verdicts[i] != NF_UNIQUE && list->verdicts[i] != NF_MULTIPLE)
            continue;
        while (right && strspn(line, "123456789") != 81)
            right = fgets(line, sizeof line, output) != NULL;
        right = right && solves(self, list->boards + i * 81, line);
    }
    if (output)
        pclose(output);
    return right;
}

void add_command(struct contender_list *contenders, const char *name, char *command) {
    struct contender *contender = add_contender(contenders, name, run_command, check_command);
    contender->prepare = write_input;
    contender->peer = command;
    snprintf(contender->input, sizeof contender->input, "/tmp/ninefold-bench-XXXXXX");
    int file = mkstemp(contender->input);
    if (file < 0)
        die(contender->input, "cannot be made");
    close(file);
}
