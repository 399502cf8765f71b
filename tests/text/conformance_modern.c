/* Solves each published variant of modern/puzzles.jsonl and modern/links.tsv, proves that its
 * solution is the only one, and takes it through every format that is written. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boards.h"

#include "ninefold.h"

struct run {
    nf_context *context;
    nf_puzzle *puzzle, *copy;
    nf_writer *writer;
    nf_buffer *line, *text;
    int puzzles, wrong;
};

static FILE *open_data(const char *data, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/modern/%s", data, name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(2);
    }
    return file;
}

static bool check(struct run *run, bool right, const char *name, const char *what) {
    run->wrong += !right;
    if (!right)
        printf("%.60s: wrong %s; the last error was: %s\n", name, what,
               nf_error_message(run->context));
    return right;
}

/* NF_FORMAT_JSON stands for Ninefold's own JSON. */
static bool reads_back(struct run *run, nf_format format) {
    nf_context *context = run->context;
    nf_buffer_clear(run->text);
    if (format == NF_FORMAT_JSON)
        nf_puzzle_json(context, run->puzzle, run->text);
    else if (nf_writer_begin(context, run->writer, format, NULL, 0, run->text) == NF_OK)
        nf_writer_put(context, run->writer, run->puzzle, NULL, 0, run->text);
    const char *text = nf_buffer_text(run->text);
    if (nf_parse(context, text, strlen(text), run->copy) != NF_OK ||
        (nf_puzzle_warning(run->copy) && !nf_puzzle_warning(run->puzzle)))
        return false;
    nf_buffer_clear(run->text);
    nf_write_line(context, run->copy, run->text);
    return strcmp(nf_buffer_text(run->text), nf_buffer_text(run->line)) == 0;
}

static void check_puzzle(struct run *run, const char *name, const char *text, size_t length,
                         const char *expected) {
    static const nf_format FORMATS[] = {NF_FORMAT_LINE, NF_FORMAT_CSV, NF_FORMAT_JSON,
                                        NF_FORMAT_FPUZZLES, NF_FORMAT_SUDOKUPAD};
    char solution[NF_MAX_CELLS + 1] = "";
    nf_verdict verdict = NF_UNDECIDED;
    run->puzzles++;
    nf_status status = nf_parse(run->context, text, length, run->puzzle);
    if (strcmp(expected, "refuse") == 0) {
        check(run, status == NF_ERROR_UNSUPPORTED, name, "refusal");
        return;
    }
    if (!check(run, status == NF_OK, name, "reading"))
        return;
    nf_solve_text(run->context, text, length, solution, sizeof solution, &verdict);
    check(run, verdict == NF_UNIQUE && strcmp(solution, expected) == 0, name, "solution");

    nf_puzzle_set_state(run->context, run->puzzle, NULL, 0); /* which a link cannot hold */
    nf_buffer_clear(run->line);
    nf_write_line(run->context, run->puzzle, run->line);
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++)
        check(run, reads_back(run, FORMATS[i]), name, nf_format_name(FORMATS[i]));
}

/* Where the value of a key starts. */
static char *value_of(char *line, const char *key) {
    char *found = strstr(line, key);
    if (!found) {
        fprintf(stderr, "a line has no %s\n", key);
        exit(2);
    }
    found += strlen(key);
    return found + strspn(found, ": \"");
}

static void check_puzzles(struct run *run, FILE *file, char *line, int capacity) {
    while (fgets(line, capacity, file)) {
        char *name = value_of(line, "\"name\""), *solution = value_of(line, "\"solution\"");
        const char *object = value_of(line, "\"fpuzzles\"");
        name[strcspn(name, "\"")] = solution[strcspn(solution, "\"")] = '\0';
        check_puzzle(run, name, object, object_length(object), solution);
        check(run, !nf_puzzle_warning(run->puzzle), name, "warning");
    }
    fclose(file);
}

static void check_links(struct run *run, FILE *file, char *line, int capacity) {
    for (int row = 0; fgets(line, capacity, file); row++) {
        const char *expected = strtok(line, "\t"), *why = strtok(NULL, "\t");
        const char *link = strtok(NULL, "\r\n");
        if (row > 0 && link)
            check_puzzle(run, why, link, strlen(link), expected);
    }
    fclose(file);
}

int main(int count, char **arguments) {
    static char line[1 << 17];
    if (count != 2) {
        fprintf(stderr, "usage: %s DATA\n", arguments[0]);
        return 2;
    }
    struct run run = {nf_context_new(),
                      nf_puzzle_new(),
                      nf_puzzle_new(),
                      nf_writer_new(),
                      nf_buffer_new(),
                      nf_buffer_new(),
                      0,
                      0};
    check_puzzles(&run, open_data(arguments[1], "puzzles.jsonl"), line, sizeof line);
    check_links(&run, open_data(arguments[1], "links.tsv"), line, sizeof line);
    printf("modern: %d puzzles and links, %d checks wrong\n", run.puzzles, run.wrong);
    nf_buffer_free(run.line);
    nf_buffer_free(run.text);
    nf_writer_free(run.writer);
    nf_puzzle_free(run.puzzle);
    nf_puzzle_free(run.copy);
    nf_context_free(run.context);
    return run.wrong > 0 || run.puzzles == 0;
}
