/* `ninefold candidates` writes each position with its pencil marks. */
#include <string.h>

#include "command.h"
#include "results/collection.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

/* Gives each filled cell its own digit as its one candidate. */
static void mark_filled_cells(const nf_puzzle *puzzle, uint32_t *masks) {
    const uint8_t *givens = nf_puzzle_givens(puzzle), *state = nf_puzzle_state(puzzle);
    for (size_t cell = 0; cell < cell_count(puzzle); cell++) {
        int value = givens[cell] || !state ? givens[cell] : state[cell];
        if (value)
            masks[cell] = UINT32_C(1) << (value - 1);
    }
}

/* A bare line of candidates has no other way to show a given than as a cell with one candidate. */
static void make_singles_givens(struct worker *worker, nf_puzzle *puzzle, const uint32_t *masks) {
    uint8_t givens[NF_MAX_CELLS];
    for (size_t cell = 0; cell < cell_count(puzzle); cell++)
        givens[cell] =
            (uint8_t)(masks[cell] & (masks[cell] - 1) ? 0 : __builtin_ffs((int)masks[cell]));
    check(worker, nf_puzzle_set_state(worker->context, puzzle, NULL, 0));
    check(worker, nf_puzzle_set_givens(worker->context, puzzle, givens, cell_count(puzzle)));
}

static void json_candidates(struct worker *worker, const nf_puzzle *puzzle, const uint32_t *masks) {
    json_key(worker, "candidates");
    for (size_t cell = 0; cell < cell_count(puzzle); cell++) {
        put(worker, cell ? ",[" : "[[");
        for (uint32_t rest = masks[cell]; rest; rest &= rest - 1)
            put_format(worker, "%s%d", rest == masks[cell] ? "" : ",", __builtin_ffs((int)rest));
        put(worker, "]");
    }
    put(worker, "]");
}

/* Writes the puzzle with these candidates. JSON lists `shown` beside it. */
static void write_marked(struct worker *worker, struct input_record *record, const uint32_t *shown,
                         int outcome) {
    nf_puzzle *puzzle = record->puzzle;
    uint32_t masks[NF_MAX_CELLS];
    memcpy(masks, shown, cell_count(puzzle) * sizeof *masks);
    mark_filled_cells(puzzle, masks);
    if (number_of(worker->options, OPT_TO) == NF_FORMAT_CANDIDATES)
        make_singles_givens(worker, puzzle, masks);
    check(worker, nf_puzzle_set_candidates(worker->context, puzzle, masks, cell_count(puzzle)));
    enum written written = begin_puzzle(worker, record, NULL);
    if (written == WRITTEN_OPEN && worker->json) {
        json_candidates(worker, puzzle, shown);
        if (outcome != OUTCOME_PLAIN)
            put_outcome(worker, outcome, NULL);
    }
    end_puzzle(worker, record, written, outcome);
    /* The next board of the batch is loaded into the same handle. */
    check(worker, nf_puzzle_set_candidates(worker->context, puzzle, NULL, 0));
}

static void process_record(struct worker *worker, struct input_record *record) {
    uint32_t masks[NF_MAX_CELLS];
    if (!refused(worker, record,
                 nf_candidates(worker->context, record->puzzle, masks, NF_MAX_CELLS)))
        write_marked(worker, record, masks, OUTCOME_PLAIN);
}

/* A puzzle that has no solution, or whose search was cut short, gets its verdict and no marks. */
static void write_verdict_alone(struct worker *worker, const struct input_record *record,
                                nf_verdict verdict) {
    stats_add(&worker->stats, (int)verdict, 1);
    if (!worker->json && collection_handles_line(worker, nf_verdict_name(verdict)))
        return;
    const nf_fault *fault = clash_of(worker, record->puzzle, verdict);
    begin_result(worker, record);
    draw(worker, (nf_view){record->puzzle, .marks = fault ? fault->marks : NULL});
    if (worker->json)
        put(worker, ",\"candidates\":null");
    put_outcome(worker, (int)verdict, fault);
    end_result(worker, record);
}

static void find_true_candidates(struct worker *worker, struct input_record *record) {
    nf_puzzle *puzzle = record->puzzle;
    uint32_t masks[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record,
                nf_true_candidates(worker->context, puzzle, masks, NF_MAX_CELLS, &verdict)))
        return;
    if (verdict != NF_UNIQUE && verdict != NF_MULTIPLE) {
        write_verdict_alone(worker, record, verdict);
        return;
    }
    /* The marks take no account of the player's digits, which may be wrong. */
    check(worker, nf_puzzle_set_state(worker->context, puzzle, NULL, 0));
    if (number_of(worker->options, OPT_TO) == NF_FORMAT_CANDIDATES && nf_puzzle_rules(puzzle) &&
        cell_count(puzzle) == BOARD_CELLS) {
        put_message(worker, record,
                    "the candidates obey the variant rules, but this format leaves the rules out");
        check(worker, nf_puzzle_set_rules(worker->context, puzzle, 0));
    }
    write_marked(worker, record, masks, (int)verdict);
}

static int run(const struct options *options) {
    return run_task(options, &(struct record_task){.process_record = given(options, OPT_TRUE)
                                                                         ? find_true_candidates
                                                                         : process_record});
}

const struct command candidates_command = {
    "candidates",
    "write a position's pencil marks",
    "Prints the puzzle or the game with pencil marks: for each empty cell, the digits that no cell "
    "in sight of it holds. Marks that the input has already removed stay removed. Every command "
    "reads the result. With --true, the marks are the values that occur in some solution.",
    {READING_OPTIONS, OPT_TO, OPT_TRUE},
    {{"see the pencil marks of a saved game", "game.ss"},
     {"see what the clues of a draft leave open", "--true draft.json"},
     {"write them as 729 characters, for other programs", "--to candidates puzzle.txt"}},
    .run = run,
};
