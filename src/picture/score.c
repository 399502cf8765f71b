#include "picture/score.h"

#include <math.h>

#include "base/bits.h"
#include "picture/ink.h"

struct scorer {
    struct network *network;
    const struct straight_grid *grid;
    struct cell_tone tones[81];
};

/* The network's outputs, as probabilities. */
struct guess {
    double classes[CLASS_COUNT];
    double handwritten;
    double height; /* as a share of the cell's */
};

/* Averages the logits of several views. */
static struct guess guess_from(const int32_t sums[OUTPUT_COUNT], int views) {
    double one = views * NETWORK_ONE, total = 0;
    struct guess guess = {.handwritten = 1 / (1 + exp(-sums[OUTPUT_HANDWRITTEN] / one)),
                          .height = exp(sums[OUTPUT_HEIGHT] / one / 2) / 2};
    for (int i = 0; i < CLASS_COUNT; i++)
        total += guess.classes[i] = exp(sums[i] / one);
    for (int i = 0; i < CLASS_COUNT; i++)
        guess.classes[i] /= total;
    return guess;
}

static void add_view(struct scorer *scorer, int cell, struct view view,
                     int32_t sums[OUTPUT_COUNT]) {
    struct ink ink;
    int32_t outputs[OUTPUT_COUNT];
    nfi_crop_ink(scorer->grid, scorer->tones, cell, view, &ink);
    nfi_run_network(scorer->network, &ink, outputs);
    for (int i = 0; i < OUTPUT_COUNT; i++)
        sums[i] += outputs[i];
}

static double chance_of_digit(const struct guess *guess) {
    double sum = 0;
    for (int digit = 1; digit <= 9; digit++)
        sum += guess->classes[digit];
    return sum;
}

static int strongest_cell(const struct cell_tone tones[81], const bool taken[81]) {
    int best = -1;
    for (int cell = 0; cell < 81; cell++)
        if (!taken[cell] && (best < 0 || tones[cell].contrast * tones[best].typical >
                                             tones[best].contrast * tones[cell].typical))
            best = cell;
    return best;
}

/* The cells with the strongest ink vote for the turns at which they look like upright digits, until
 * one turn is far ahead. One cell is not enough: an 8 or a 6 is a digit both ways up. */
static int find_turns(struct scorer *scorer) {
    enum { MAX_VOTERS = 24, CLEAR_LEAD = 16 };
    double votes[4] = {0};
    bool taken[81] = {false};
    int best = 0;
    for (int voters = 0, rivals = 3; rivals && voters < MAX_VOTERS; voters++) {
        int cell = strongest_cell(scorer->tones, taken);
        taken[cell] = true;
        for (int turns = 0; turns < 4; turns++) {
            int32_t sums[OUTPUT_COUNT] = {0};
            add_view(scorer, cell, (struct view){.turns = turns}, sums);
            struct guess guess = guess_from(sums, 1);
            votes[turns] += log(chance_of_digit(&guess) + 0.02);
        }
        rivals = 0;
        for (int turns = 0; turns < 4; turns++)
            best = votes[turns] > votes[best] ? turns : best;
        for (int turns = 0; turns < 4; turns++)
            rivals += turns != best && votes[turns] > votes[best] - CLEAR_LEAD;
    }
    return best;
}

static bool is_clear(const struct guess *guess) {
    double most = guess->classes[OUTPUT_BLANK] + guess->classes[OUTPUT_MARKS];
    for (int digit = 1; digit <= 9; digit++)
        most = fmax(most, guess->classes[digit]);
    return most > 0.999 * (1 - guess->classes[OUTPUT_TURNED]);
}

/* A cell that is not clear at once is looked at again in crops that are moved a little. */
static struct guess guess_cell(struct scorer *scorer, int cell, int turns) {
    static const int MOVES[][2] = {{0, 0}, {2, 1}, {-2, -1}, {1, -2}, {-1, 2}};
    int32_t sums[OUTPUT_COUNT] = {0};
    for (int views = 1;; views++) {
        const int *move = MOVES[views - 1];
        add_view(scorer, cell, (struct view){turns, move[0], move[1]}, sums);
        struct guess guess = guess_from(sums, views);
        if (views == LENGTH(MOVES) || is_clear(&guess))
            return guess;
    }
}

/* The digit that the cell clearly holds, or 0. */
static int clear_digit(const struct guess *guess) {
    for (int digit = 1; digit <= 9; digit++)
        if (guess->classes[digit] > 0.6)
            return digit;
    return 0;
}

/* The best likeness of a cell's digit to the same digit in print elsewhere; 0 if there is none. */
static double likeness_to_print(const struct scorer *scorer, const struct guess guesses[81],
                                int cell, int turns) {
    struct ink own, printed;
    nfi_crop_ink(scorer->grid, scorer->tones, cell, (struct view){.turns = turns}, &own);
    double best = 0;
    for (int other = 0; other < 81; other++)
        if (other != cell && guesses[other].handwritten < 0.5 &&
            clear_digit(&guesses[other]) == clear_digit(&guesses[cell])) {
            nfi_crop_ink(scorer->grid, scorer->tones, other, (struct view){.turns = turns},
                         &printed);
            best = fmax(best, nfi_likeness(&own, &printed));
        }
    return best;
}

/* Print repeats a digit's shape exactly, and the neatest hand does not. But a fold also changes a
 * shape, so a poor likeness counts only in a grid that has other handwriting. */
static void compare_with_print(const struct scorer *scorer, struct guess guesses[81], int turns) {
    int written = 0;
    for (int cell = 0; cell < 81; cell++)
        written += clear_digit(&guesses[cell]) && guesses[cell].handwritten > 0.99;
    for (int cell = 0; cell < 81; cell++) {
        double chance = guesses[cell].handwritten;
        if (!clear_digit(&guesses[cell]) || chance < 0.001 || chance > 0.999)
            continue;
        double likeness = likeness_to_print(scorer, guesses, cell, turns);
        if (likeness == 0)
            continue;
        double odds = exp(fmin(50 * (0.91 - likeness), written >= 2 ? 4 : 0));
        guesses[cell].handwritten = chance * odds / (chance * odds + 1 - chance);
    }
}

/* The mean height of the printed digits. */
static double usual_height(const struct guess guesses[81]) {
    double sum = 0, count = 1e-9;
    for (int cell = 0; cell < 81; cell++) {
        double weight = chance_of_digit(&guesses[cell]) * (1 - guesses[cell].handwritten);
        sum += weight * guesses[cell].height;
        count += weight;
    }
    return sum / count;
}

/* A lone pencil mark in the centre differs from a digit only in being smaller than the others.
 * Handwriting varies in size, so it is judged less sharply. */
static struct cell_scores scores_of(const struct guess *guess, double usual) {
    double size = guess->height / fmax(usual, 0.2);
    double odds = guess->handwritten > 0.5 ? 20 * (size - 0.55) : 30 * (size - 0.66);
    double full_size = 1 / (1 + exp(-odds));
    double digit = chance_of_digit(guess), blank = guess->classes[OUTPUT_BLANK];
    double marks = guess->classes[OUTPUT_MARKS] + digit * (1 - full_size);
    double total = digit + blank + guess->classes[OUTPUT_MARKS];
    struct cell_scores scores = {.values = {(float)((blank + marks) / total)},
                                 .marks = (float)(marks / (blank + marks)),
                                 .handwritten = (float)guess->handwritten};
    for (int value = 1; value <= 9; value++)
        scores.values[value] = (float)(guess->classes[value] * full_size / total);
    return scores;
}

nf_status nfi_score_cells(nf_context *context, const struct straight_grid *grid,
                          struct cell_scores scores[81], int *turns) {
    struct scorer scorer = {.network = nfi_network(context), .grid = grid};
    if (!scorer.network)
        return nfi_out_of_memory(context);
    nfi_measure_tones(grid, scorer.tones);
    *turns = find_turns(&scorer);

    struct guess guesses[81];
    for (int cell = 0; cell < 81; cell++)
        guesses[cell] = guess_cell(&scorer, cell, *turns);
    compare_with_print(&scorer, guesses, *turns);
    double usual = usual_height(guesses);
    for (int cell = 0; cell < 81; cell++)
        scores[turned_index(cell, 9, *turns)] = scores_of(&guesses[cell], usual);
    return nfi_heed_cancel(context);
}
