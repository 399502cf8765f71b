/* NF_ALGORITHM_FEWEST and NF_ALGORITHM_PROPAGATE, move for move against a twin that follows the
 * definition in docs/backtracking.md and keeps no sets. */
#include <stdlib.h>
#include <string.h>

#include "searching.h"

enum { MOST_MOVES = 300 };

struct twin {
    const nf_puzzle *puzzle;
    int size;
    bool propagates;
    uint8_t cells[NF_MAX_CELLS];
    nf_move moves[MOST_MOVES];
    uint64_t checks[MOST_MOVES], checks_so_far;
    int count, compared;
    nf_context *context;
};

static int house_of(const struct twin *twin, nf_house_kind kind, int cell) {
    int row = cell / twin->size, column = cell % twin->size;
    int height = nf_puzzle_box_rows(twin->puzzle), width = nf_puzzle_box_columns(twin->puzzle);
    int box = row / height * (twin->size / width) + column / width;
    return kind == NF_HOUSE_ROW ? row : kind == NF_HOUSE_COLUMN ? column : box;
}

static bool is_candidate(const struct twin *twin, int cell, int value) {
    const uint32_t *marks = nf_puzzle_candidates(twin->puzzle);
    if (twin->cells[cell] || (marks && !(marks[cell] >> (value - 1) & 1)))
        return false;
    for (int other = 0; other < twin->size * twin->size; other++)
        for (nf_house_kind kind = NF_HOUSE_ROW; twin->cells[other] == value && kind <= NF_HOUSE_BOX;
             kind++)
            if (house_of(twin, kind, other) == house_of(twin, kind, cell))
                return false;
    return true;
}

static bool find_blank(const struct twin *twin, int candidates, nf_move *move) {
    for (move->cell = 0; move->cell < twin->size * twin->size; move->cell++) {
        int count = 0;
        for (int value = 1; value <= twin->size; value++)
            count += is_candidate(twin, move->cell, value);
        if (!twin->cells[move->cell] && count == candidates)
            return true;
    }
    return false;
}

/* A value that is in the house already counts as having many places. */
static int count_places(const struct twin *twin, nf_move *move) {
    int places = 0;
    move->cell = -1;
    for (int cell = 0; cell < twin->size * twin->size; cell++) {
        if (house_of(twin, move->house_kind, cell) != move->house_index)
            continue;
        if (twin->cells[cell] == move->value)
            return twin->size;
        if (is_candidate(twin, cell, move->value))
            places++, move->cell = cell;
    }
    return places;
}

static bool find_value(const struct twin *twin, int places, nf_move *move) {
    for (move->house_kind = NF_HOUSE_ROW; move->house_kind <= NF_HOUSE_BOX; move->house_kind++)
        for (move->house_index = 0; move->house_index < twin->size; move->house_index++)
            for (move->value = 1; move->value <= twin->size; move->value++)
                if (count_places(twin, move) == places)
                    return true;
    return false;
}

static nf_move next_move(struct twin *twin, int blanks) {
    nf_move move = {.kind = NF_MOVE_DEAD_END, .reason = NF_REASON_NO_CANDIDATE};
    twin->checks_so_far += 3 * (uint64_t)blanks;
    if (find_blank(twin, 0, &move))
        return move;
    move = (nf_move){.kind = NF_MOVE_PLACE, .reason = NF_REASON_NAKED_SINGLE};
    if (find_blank(twin, 1, &move))
        return move;
    if (twin->propagates) {
        twin->checks_so_far += 3 * (uint64_t)blanks;
        move = (nf_move){.kind = NF_MOVE_DEAD_END, .reason = NF_REASON_NO_PLACE};
        if (find_value(twin, 0, &move))
            return move;
        move = (nf_move){.kind = NF_MOVE_PLACE, .reason = NF_REASON_HIDDEN_SINGLE};
        if (find_value(twin, 1, &move))
            return move;
    }
    move = (nf_move){.kind = NF_MOVE_PLACE, .reason = NF_REASON_GUESS};
    for (int candidates = 2; !find_blank(twin, candidates, &move);)
        candidates++;
    return move;
}

static void record(struct twin *twin, nf_move move, int depth) {
    move.depth = depth;
    if (twin->count < MOST_MOVES)
        twin->checks[twin->count] = twin->checks_so_far, twin->moves[twin->count++] = move;
}

/* Returns true when the board is solved, or there are enough moves. */
static bool search(struct twin *twin, int depth) {
    int blanks = 0;
    for (int cell = 0; cell < twin->size * twin->size; cell++)
        blanks += !twin->cells[cell];
    if (!blanks || twin->count == MOST_MOVES)
        return true;
    nf_move move = next_move(twin, blanks);
    if (move.kind == NF_MOVE_DEAD_END) {
        record(twin, move, depth);
        return false;
    }
    int only = move.value;
    for (move.value = 1; move.value <= twin->size; move.value++) {
        if (only ? move.value != only : !is_candidate(twin, move.cell, move.value))
            continue;
        twin->cells[move.cell] = (uint8_t)move.value;
        record(twin, move, depth);
        if (search(twin, depth + 1))
            return true;
        twin->cells[move.cell] = 0;
        record(twin, (nf_move){.kind = NF_MOVE_UNDO, .cell = move.cell, .value = move.value},
               depth);
    }
    return false;
}

static int reasons_seen[NF_REASON_NO_PLACE + 1];

static bool compare_move(void *user, const nf_move *move) {
    struct twin *twin = user;
    assert_true(twin->compared < twin->count);
    assert_memory_equal(move, &twin->moves[twin->compared], sizeof *move);
    assert_int_equal(nf_get_counter(twin->context, NF_COUNTER_CHECKS),
                     twin->checks[twin->compared++]);
    reasons_seen[move->reason]++;
    return true;
}

static void compare(const nf_puzzle *puzzle) {
    for (nf_algorithm which = NF_ALGORITHM_FEWEST; which <= NF_ALGORITHM_PROPAGATE; which++) {
        struct twin twin = {.puzzle = puzzle,
                            .size = nf_puzzle_size(puzzle),
                            .propagates = which == NF_ALGORITHM_PROPAGATE,
                            .context = context_with(NF_OPTION_ALGORITHM, which)};
        memcpy(twin.cells, nf_puzzle_givens(puzzle), (size_t)twin.size * (size_t)twin.size);
        search(&twin, 0);
        nf_verdict verdict;
        assert_ok(nf_trace_at_most(twin.context, puzzle, MOST_MOVES, compare_move, &twin, NULL, 0,
                                   &verdict));
        assert_int_equal(twin.compared, twin.count);
        nf_context_free(twin.context);
    }
}

/* Part of a patterned grid, with perhaps a wrong given that clashes with nothing, and perhaps with
 * pencil marks. */
static void make_puzzle(struct random *random, nf_puzzle *puzzle, int height, int width, int kind) {
    int size = height * width, count = size * size;
    uint32_t marks[NF_MAX_CELLS];
    struct twin twin = {.puzzle = puzzle, .size = size};
    assert_ok(nf_puzzle_reset(NULL, puzzle, size, height, width));
    for (int cell = 0; cell < count; cell++) {
        int row = cell / size, value = (row % height * width + row / height + cell) % size + 1;
        if (random_below(random, 100) < (size > 9 ? 50u : 30u))
            twin.cells[cell] = (uint8_t)value;
        marks[cell] = random_below(random, 1u << size) | 1u << (value - 1);
        marks[cell] |= random_below(random, 1u << size);
    }
    for (int tries = kind & 1 ? size : 0; tries > 0; tries--) {
        int cell = (int)random_below(random, (uint32_t)count), value = 1 + tries % size;
        if (is_candidate(&twin, cell, value))
            twin.cells[cell] = (uint8_t)value, marks[cell] |= 1u << (value - 1);
    }
    assert_ok(nf_puzzle_set_givens(NULL, puzzle, twin.cells, (size_t)count));
    if (kind & 2)
        assert_ok(nf_puzzle_set_candidates(NULL, puzzle, marks, (size_t)count));
}

TEST(every_move_is_the_twins_at_every_size) {
    const int shapes[][3] = {{2, 2, 40}, {1, 5, 20}, {2, 3, 40}, {3, 2, 20},
                             {3, 3, 24}, {3, 4, 4},  {4, 4, 2}};
    struct random random = {14};
    nf_puzzle *puzzle = nf_puzzle_new();
    uint8_t *hard = equivalent_boards(INKALA, 10);
    for (int i = 0; i < 10; i++) {
        assert_ok(nf_puzzle_set_givens(NULL, puzzle, hard + 81 * i, 81));
        compare(puzzle);
    }
    free(hard);
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++) {
        for (int i = 0; i < shapes[shape][2]; i++) {
            make_puzzle(&random, puzzle, shapes[shape][0], shapes[shape][1], i);
            compare(puzzle);
        }
    }
    for (int reason = 0; reason <= NF_REASON_NO_PLACE; reason++)
        assert_true(reasons_seen[reason] > 10);
    nf_puzzle_free(puzzle);
}

TEST(the_counts_never_change) {
    const struct {
        nf_algorithm algorithm;
        const char *text;
        uint64_t any, placements, undos, checks, guesses;
    } cases[] = {
        {NF_ALGORITHM_FEWEST, WIKIPEDIA, 1, 51, 0, 3978, 0},
        {NF_ALGORITHM_FEWEST, INKALA, 1, 10101, 10041, 1083060, 1850},
        {NF_ALGORITHM_FEWEST, INKALA, 0, 18935, 18935, 1987935, 3598},
        {NF_ALGORITHM_PROPAGATE, WIKIPEDIA, 1, 51, 0, 3978, 0},
        {NF_ALGORITHM_PROPAGATE, INKALA, 1, 1574, 1514, 220317, 172},
        {NF_ALGORITHM_PROPAGATE, INKALA, 0, 2980, 2980, 411360, 320},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint8_t board[81];
        board_from_text(cases[i].text, board);
        nf_context *context = context_with(NF_OPTION_ALGORITHM, cases[i].algorithm);
        assert_ok(nf_set_option(context, NF_OPTION_ANY, cases[i].any));
        assert_int_equal(solve_board(context, board, NULL), cases[i].any ? NF_SOLVED : NF_UNIQUE);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_PLACEMENTS), cases[i].placements);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_UNDOS), cases[i].undos);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_CHECKS), cases[i].checks);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_GUESSES), cases[i].guesses);
        nf_context_free(context);
    }
}

TEST(they_count_every_grid_of_four_rows_and_fill_the_largest) {
    nf_puzzle *puzzle = nf_puzzle_new();
    for (nf_algorithm which = NF_ALGORITHM_FEWEST; which <= NF_ALGORITHM_PROPAGATE; which++) {
        nf_context *context = context_with(NF_OPTION_ALGORITHM, which);
        uint64_t count = 0;
        uint8_t cells[NF_MAX_CELLS];
        nf_verdict verdict;
        assert_ok(nf_puzzle_reset(context, puzzle, 4, 0, 0));
        assert_ok(nf_count(context, puzzle, 0, &count, &verdict));
        assert_int_equal(count, 288);
        assert_ok(nf_puzzle_reset(context, puzzle, 25, 0, 0));
        for (int cell = 0; cell < 625; cell++)
            cells[cell] =
                cell % 3 ? (uint8_t)((cell / 25 % 5 * 5 + cell / 125 + cell) % 25 + 1) : 0;
        assert_ok(nf_puzzle_set_givens(context, puzzle, cells, 625));
        assert_ok(nf_set_option(context, NF_OPTION_ANY, 1));
        assert_ok(nf_solve(context, puzzle, cells, 625, &verdict));
        assert_int_equal(verdict, NF_SOLVED);
        nf_context_free(context);
    }
    nf_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_the_twins_at_every_size),
        cmocka_unit_test(the_counts_never_change),
        cmocka_unit_test(they_count_every_grid_of_four_rows_and_fill_the_largest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
