/* HoDoKu's test positions, in techniques/positions.tsv: the named technique makes the listed
 * removals, and none of its steps goes against the solution.
 *
 *     conformance_techniques DATA [TECHNIQUE...]
 *
 * With techniques named, only their positions are checked. */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "ninefold.h"

enum { LONGEST_LINE = 4096, MOST_TECHNIQUES = 256, PERCENT_NEEDED = 98 };
enum column { TECHNIQUE, CODE, PUZZLE, REMOVES, SOLUTION, COLUMN_COUNT };

struct score {
    char name[64];
    int positions, made, unsound;
};

/* What the steps of one position have done between them. */
struct outcome {
    const char *solution;
    uint32_t removed[81];
    bool unsound;
};

static bool add_step(void *user, const nf_step *step) {
    struct outcome *outcome = user;
    for (size_t i = 0; i < step->elimination_count; i++) {
        nf_candidate gone = step->eliminations[i];
        outcome->removed[gone.cell] |= value_bit(gone.value);
        outcome->unsound |= outcome->solution[gone.cell] - '0' == gone.value;
    }
    for (size_t i = 0; i < step->placement_count; i++) {
        nf_candidate placed = step->placements[i];
        outcome->removed[placed.cell] |= ~value_bit(placed.value);
        outcome->unsound |= outcome->solution[placed.cell] - '0' != placed.value;
    }
    return true;
}

/* Returns false if the technique is unknown or the position cannot be read. */
static bool list_steps(nf_context *context, nf_walk *walk, nf_puzzle *puzzle, char **columns,
                       struct outcome *outcome) {
    /* The list allows a plain chain where it has a grouped one. */
    const char *names =
        strcmp(columns[TECHNIQUE], "grouped-aic") == 0 ? "aic,grouped-aic" : columns[TECHNIQUE];
    nf_technique techniques[2];
    nf_verdict verdict;
    size_t count;
    return nf_parse_technique_list(context, names, strlen(names), techniques, 2, &count) == NF_OK &&
           count <= 2 &&
           nf_parse(context, columns[PUZZLE], strlen(columns[PUZZLE]), puzzle) == NF_OK &&
           nf_walk_start(context, walk, puzzle, NF_FROM_GAME, &verdict) == NF_OK &&
           nf_walk_list(context, walk, techniques, count, add_step, outcome) == NF_OK;
}

/* Whether every removal of a list such as "r4c5-7 r4c6-7" was made. */
static bool makes_all(const struct outcome *outcome, const char *list) {
    const size_t width = strlen("r4c5-7 ");
    for (size_t at = 0; at < strlen(list); at += width) {
        int cell = (list[at + 1] - '1') * 9 + (list[at + 3] - '1');
        if (!(outcome->removed[cell] & value_bit(list[at + 5] - '0')))
            return false;
    }
    return true;
}

static bool split(char *line, char **columns) {
    for (int i = 0; i < COLUMN_COUNT; i++)
        if (!(columns[i] = strtok(i ? NULL : line, "\t\r\n")))
            return false;
    return true;
}

static bool is_wanted(const char *technique, char **names) {
    for (char **name = names; *name; name++)
        if (strcmp(*name, technique) == 0)
            return true;
    return !*names;
}

static struct score *score_of(struct score *scores, const char *technique) {
    while (*scores->name && strcmp(scores->name, technique) != 0)
        scores++;
    snprintf(scores->name, sizeof scores->name, "%s", technique);
    return scores;
}

static bool report(const struct score *scores) {
    struct score all = {"techniques", 0, 0, 0};
    for (const struct score *score = scores; *score->name; score++) {
        printf("%4d of %3d %s\n", score->made, score->positions, score->name);
        all.positions += score->positions;
        all.made += score->made;
        all.unsound += score->unsound;
    }
    printf("%s: the removals were made in %d of %d positions; %d had an unsound step\n", all.name,
           all.made, all.positions, all.unsound);
    return all.positions && !all.unsound && all.made * 100 >= all.positions * PERCENT_NEEDED;
}

int main(int argc, char **argv) {
    static struct score scores[MOST_TECHNIQUES];
    char line[LONGEST_LINE], *columns[COLUMN_COUNT];
    snprintf(line, sizeof line, "%s/techniques/positions.tsv", argc > 1 ? argv[1] : ".");
    FILE *file = argc > 1 ? fopen(line, "r") : NULL;
    if (!file) {
        printf("techniques: cannot read %s\n", line);
        return 1;
    }
    nf_context *context = nf_context_new();
    nf_walk *walk = nf_walk_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_set_option(context, NF_OPTION_LADDER, NF_LADDER_HUMAN);
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if (number == 1 || !split(line, columns) || !is_wanted(columns[TECHNIQUE], argv + 2))
            continue;
        struct outcome outcome = {.solution = columns[SOLUTION]};
        bool listed = list_steps(context, walk, puzzle, columns, &outcome);
        bool made = listed && makes_all(&outcome, columns[REMOVES]);
        struct score *score = score_of(scores, columns[TECHNIQUE]);
        score->positions++;
        score->made += made;
        score->unsound += outcome.unsound;
        if (!made || outcome.unsound)
            printf("line %d, %s %s: %s %s\n", number, columns[TECHNIQUE], columns[CODE],
                   outcome.unsound ? "an unsound step, looking for" : "missed some of",
                   listed ? columns[REMOVES] : nf_error_message(context));
    }
    fclose(file);
    nf_puzzle_free(puzzle);
    nf_walk_free(walk);
    nf_context_free(context);
    return !report(scores);
}
