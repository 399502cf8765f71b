/* Mistypes one given in each of many published puzzles. The diagnosis must name the real slip, and
 * this prints how often it comes first. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boards.h"
#include "ninefold.h"

enum { TYPOS = 1500 };

struct slip_counts {
    int broken, named, first;
};

static void try_a_typo(nf_context *context, nf_puzzle *puzzle, struct random *random,
                       uint8_t cells[81], struct slip_counts *counts) {
    uint32_t cell;
    do
        cell = random_below(random, 81);
    while (!cells[cell]);
    uint8_t right = cells[cell];
    cells[cell] = (uint8_t)(1 + (right + random_below(random, 8)) % 9);
    const nf_diagnosis *diagnosis = NULL;
    if (nf_puzzle_set_givens(context, puzzle, cells, 81) != NF_OK ||
        nf_diagnose(context, puzzle, 2, &diagnosis) != NF_OK)
        exit(2);
    counts->broken += diagnosis->verdict != NF_UNIQUE; /* A typo can make another proper puzzle. */
    for (size_t i = 0; i < diagnosis->repair_count; i++) {
        bool is_real = diagnosis->repairs[i].cell == cell && diagnosis->repairs[i].value == right;
        counts->named += is_real;
        counts->first += is_real && i == 0;
    }
}

int main(int argc, char **argv) {
    static const char *const LISTS[] = {"easy", "typical", "17_clue", "magictour_top1465"};
    nf_context *context = nf_context_new();
    nf_puzzle *puzzle = nf_puzzle_new();
    bool passed = argc > 1;
    for (size_t list = 0; passed && list < sizeof LISTS / sizeof *LISTS; list++) {
        char path[4096];
        size_t count = 0;
        snprintf(path, sizeof path, "%s/puzzles/%s.txt", argv[1], LISTS[list]);
        uint8_t *boards = load_boards(path, &count), cells[81];
        struct random random = {list};
        struct slip_counts counts = {0};
        for (int typo = 0; count && typo < TYPOS; typo++) {
            memcpy(cells, boards + 81 * (size_t)random_below(&random, (uint32_t)count), 81);
            transform_board(&random, cells);
            try_a_typo(context, puzzle, &random, cells, &counts);
        }
        printf("%-17s %d typos broke the puzzle; the real slip was named for %d, first for %d\n",
               LISTS[list], counts.broken, counts.named, counts.first);
        passed = counts.broken > 0 && counts.named == counts.broken;
        free(boards);
    }
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return !passed;
}
