/* Damages one clue of each modern puzzle, in each of several ways, and counts how often the
 * diagnosis names it. A damaged puzzle that still has exactly one solution cannot be detected. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "boards.h"
#include "damage.h"

struct totals {
    int broken, named, first, repaired, unchecked, missed_unsolvable;
    double seconds, slowest;
};

static void count(nf_context *context, const nf_puzzle *puzzle, enum damage damage,
                  struct random *random, struct totals *totals) {
    static nf_puzzle damaged;
    nf_clue_id id;
    const nf_diagnosis *diagnosis;
    if (!damage_clue(puzzle, damage, random, &damaged, &id))
        return;
    clock_t start = clock();
    if (nf_diagnose(context, &damaged, 1000, &diagnosis) != NF_OK)
        exit(1);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (diagnosis->verdict == NF_UNIQUE)
        return;
    struct blame blame = blame_of(diagnosis, id);
    totals->broken++;
    totals->named += blame.named;
    totals->first += blame.first;
    totals->repaired += blame.repaired;
    totals->unchecked += blame.unchecked;
    totals->missed_unsolvable +=
        !blame.named && !blame.unchecked && diagnosis->verdict != NF_MULTIPLE;
    totals->seconds += seconds;
    totals->slowest = seconds > totals->slowest ? seconds : totals->slowest;
}

/* The arguments are the data folder and, to take only every Nth puzzle, N. */
int main(int argc, char **argv) {
    static const char *const NAMES[] = {"value", "reversed", "kind", "moved"};
    char path[4096], *line = NULL;
    size_t capacity = 0;
    snprintf(path, sizeof path, "%s/modern/puzzles.jsonl", argc > 1 ? argv[1] : ".");
    FILE *file = fopen(path, "r");
    if (!file)
        return perror(path), 1;
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    struct random random = {0};
    struct totals totals[DAMAGE_COUNT] = {{0}};
    long stride = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
    for (long number = 0; getline(&line, &capacity, file) > 0; number++) {
        if (stride > 1 && number % stride)
            continue;
        const char *key = strstr(line, "\"fpuzzles\""), *object = key ? strchr(key, '{') : "";
        if (nf_parse(context, object, object_length(object), puzzle) != NF_OK)
            exit(1);
        for (int damage = 0; damage < DAMAGE_COUNT; damage++)
            count(context, puzzle, (enum damage)damage, &random, &totals[damage]);
    }
    int broken = 0, named = 0;
    for (int i = 0; i < DAMAGE_COUNT; i++) {
        const struct totals *one = &totals[i];
        printf("%-8s %3d broken: %3d named, %3d first, %3d with a repair, %d not ruled out, %d "
               "missed though unsolvable; mean %.2f s, slowest %.1f s\n",
               NAMES[i], one->broken, one->named, one->first, one->repaired, one->unchecked,
               one->missed_unsolvable, one->seconds / one->broken, one->slowest);
        broken += one->broken;
        named += one->named;
    }
    free(line);
    fclose(file);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return named < 0.9 * broken;
}
