/* Readings of the givens are tried from the likeliest down. Those that have one solution are
 * weighed by their probabilities: the heaviest is chosen, and a cell's confidence is the share of
 * the weight that agrees with it there. A cost is a negative logarithm of a probability. */
#include "picture/choose.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "puzzle/validate.h"
#include "search/single/single.h"

enum {
    NAT = 64,                  /* the cost of being e times less likely */
    MAX_CHANGE_COST = 7 * NAT, /* Clearer evidence than this is never overruled. */
    MAX_TOTAL_COST = 14 * NAT, /* of all the changes in a reading */
    RIVAL_COST = 6 * NAT,      /* A reading that costs this much more than the best is ignored. */
    MAX_WORK = 80000,          /* in the units of nfi_spend() */
    WORK_PER_READING = 8,
};

/* A cell with less confidence is doubtful. */
static const double SURE = 0.95;

/* The odds that a player wrote one particular wrong digit, and not the right one. */
static const double MISTAKE_ODDS = 0.02;

/* Another given for a cell than its likeliest, where 0 is none. */
struct change {
    int cost;
    uint8_t cell, given;
};

struct chooser {
    nf_context *context;
    double chances[81][10];        /* of each given, from the picture alone */
    struct change changes[81 * 9]; /* the cheapest first */
    int change_count;
    uint8_t likeliest[81], givens[81];
    int tried_up_to, bound; /* This round tries the readings whose costs are between these. */
    bool gave_up;

    bool found;
    int best_cost;
    uint8_t best[81], solution[81];
    double weights[81][10]; /* of the readings with one solution, by their given in each cell */
};

/* The index of the largest of ten, leaving out the index `except`. */
static uint8_t largest(const double values[10], int except) {
    int best = except == 0;
    for (int i = best + 1; i < 10; i++)
        if (i != except && values[i] > values[best])
            best = i;
    return (uint8_t)best;
}

static double share(const double values[10], int index) {
    double total = 0;
    for (int i = 0; i < 10; i++)
        total += values[i];
    return total > 0 ? values[index] / total : 0;
}

static int compare_changes(const void *first, const void *second) {
    const struct change *a = first, *b = second;
    return a->cost != b->cost ? a->cost - b->cost : (a->cell - b->cell) * 10 + a->given - b->given;
}

static void list_changes(struct chooser *chooser, const struct cell_scores scores[81],
                         const float entry[81]) {
    for (uint8_t cell = 0; cell < 81; cell++) {
        double *chances = chooser->chances[cell];
        chances[0] = scores[cell].values[0];
        for (int value = 1; value <= 9; value++) {
            chances[value] = (double)scores[cell].values[value] * (1 - entry[cell]);
            chances[0] += (double)scores[cell].values[value] * entry[cell];
        }
        uint8_t likeliest = chooser->givens[cell] = chooser->likeliest[cell] = largest(chances, -1);
        for (uint8_t given = 0; given <= 9; given++) {
            double cost = NAT * log(chances[likeliest] / (chances[given] + 1e-30));
            if (given != likeliest && cost < MAX_CHANGE_COST)
                chooser->changes[chooser->change_count++] = (struct change){(int)cost, cell, given};
        }
    }
    qsort(chooser->changes, (size_t)chooser->change_count, sizeof(struct change), compare_changes);
}

static nf_verdict solve(nf_context *context, const uint8_t givens[81], uint8_t solution[81]) {
    if (nfi_classic_clash(givens))
        return NF_INVALID;
    struct query query = {.limit = 2, .solution = solution};
    nfi_single_search(context, givens, NULL, false, UINT64_MAX, &query);
    return query.gave_up      ? NF_UNDECIDED
           : query.count == 0 ? NF_UNSOLVABLE
           : query.count == 1 ? NF_UNIQUE
                              : NF_MULTIPLE;
}

static void weigh_reading(struct chooser *chooser, int cost) {
    uint8_t solution[81];
    if (solve(chooser->context, chooser->givens, solution) != NF_UNIQUE)
        return;
    double weight = exp(-(double)cost / NAT);
    for (int cell = 0; cell < 81; cell++)
        chooser->weights[cell][chooser->givens[cell]] += weight;
    if (chooser->found && cost >= chooser->best_cost)
        return;
    chooser->found = true;
    chooser->best_cost = cost;
    memcpy(chooser->best, chooser->givens, 81);
    memcpy(chooser->solution, solution, 81);
}

/* Tries the present givens, and then each set of changes from `first` on that is within bounds. */
static void try_changes(struct chooser *chooser, int first, int cost) {
    bool is_new = cost > chooser->tried_up_to;
    if (is_new)
        weigh_reading(chooser, cost);
    chooser->gave_up = !nfi_spend(chooser->context, is_new ? WORK_PER_READING : 1);
    for (int i = first; i < chooser->change_count && !chooser->gave_up; i++) {
        struct change change = chooser->changes[i];
        if (cost + change.cost > chooser->bound)
            break;
        if (chooser->givens[change.cell] != chooser->likeliest[change.cell])
            continue;
        chooser->givens[change.cell] = change.given;
        try_changes(chooser, i + 1, cost + change.cost);
        chooser->givens[change.cell] = chooser->likeliest[change.cell];
    }
}

static void search_readings(struct chooser *chooser) {
    uint64_t old_limit = nfi_limit_work(chooser->context, MAX_WORK);
    chooser->tried_up_to = -1;
    while (!chooser->gave_up &&
           chooser->bound <= (chooser->found ? chooser->best_cost + RIVAL_COST : MAX_TOTAL_COST)) {
        try_changes(chooser, 0, 0);
        chooser->tried_up_to = chooser->bound;
        chooser->bound += NAT;
    }
    chooser->context->work_limit = old_limit;
}

/* Reads a cell that has no given. A player's digit is most often the solution's, which settles a
 * close call, but is too weak to hide a mistake that is plainly written. */
static nf_cell_reading read_open_cell(const struct cell_scores *scores, float entry, int solution) {
    double weights[10] = {scores->values[0]};
    for (int value = 1; value <= 9; value++) {
        bool mistaken = solution && value != solution;
        weights[value] = (double)scores->values[value] * entry * (mistaken ? MISTAKE_ODDS : 1);
    }
    uint8_t value = largest(weights, -1);
    return (nf_cell_reading){
        .content = value                  ? NF_CONTENT_ENTRY
                   : scores->marks > 0.5f ? NF_CONTENT_MARKS
                                          : NF_CONTENT_BLANK,
        .confidence = (float)share(weights, value),
        .value = value,
        /* Handwriting that the solution does not bear out is as likely misread as mistaken. */
        .doubtful = value && value != solution && scores->handwritten > 0.5f,
    };
}

static nf_cell_reading read_cell(const struct chooser *chooser, const struct cell_scores *scores,
                                 float entry, int cell) {
    uint8_t given = chooser->best[cell];
    nf_cell_reading reading = {.content = NF_CONTENT_GIVEN, .confidence = 1, .value = given};
    if (!given)
        reading = read_open_cell(scores, entry, chooser->solution[cell]);

    /* Unless every rival was weighed, the solver vouches for nothing. */
    bool weighed = chooser->found && !chooser->gave_up;
    const double *weights = weighed ? chooser->weights[cell] : chooser->chances[cell];
    reading.confidence *= (float)share(weights, given);

    double seen[10];
    for (int value = 0; value <= 9; value++)
        seen[value] = scores->values[value];
    reading.other = largest(seen, reading.value);
    reading.repaired = reading.value != largest(seen, -1);
    reading.doubtful |=
        reading.repaired || given != chooser->likeliest[cell] || reading.confidence < SURE;
    return reading;
}

/* A wide scrawl can look like two small digits, and among many written digits that is likelier. */
static void doubt_rare_marks(const struct cell_scores scores[81], nf_cell_reading cells[81]) {
    int marks = 0, written = 0;
    for (int cell = 0; cell < 81; cell++) {
        marks += cells[cell].content == NF_CONTENT_MARKS;
        written += cells[cell].value && scores[cell].handwritten > 0.5f;
    }
    for (int cell = 0; cell < 81; cell++)
        if (cells[cell].content == NF_CONTENT_MARKS && 8 * marks <= written) {
            cells[cell].doubtful = true;
            cells[cell].confidence /= 2;
        }
}

nf_status nfi_choose_reading(nf_context *context, const struct cell_scores scores[81],
                             const float entry[81], nf_cell_reading cells[81],
                             nf_verdict *verdict) {
    struct chooser chooser = {.context = context};
    list_changes(&chooser, scores, entry);
    memcpy(chooser.best, chooser.likeliest, 81);

    nfi_open_budget(context);
    *verdict = solve(context, chooser.likeliest, NULL);
    search_readings(&chooser);
    nfi_close_budget(context);

    if (chooser.found)
        *verdict = NF_UNIQUE;
    for (int cell = 0; cell < 81; cell++)
        cells[cell] = read_cell(&chooser, &scores[cell], entry[cell], cell);
    doubt_rare_marks(scores, cells);
    return nfi_heed_cancel(context);
}
