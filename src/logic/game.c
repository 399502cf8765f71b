#include "logic/game.h"

#include <string.h>

#include "logic/words.h"
#include "puzzle/clue_names.h"
#include "search/search.h"

/* ---- The solution to compare with ------------------------------------------------------------ */

/* Replaces the game's solution if `trial` has one. */
static nf_status solve(nf_context *context, const nf_puzzle *trial, uint64_t limit,
                       struct game *game, nf_verdict *verdict) {
    uint8_t solution[NF_MAX_CELLS];
    struct query query = {.limit = limit, .solution = solution};
    TRY(nfi_search(context, trial, &query, verdict));
    if (query.count)
        memcpy(game->solution, solution, (size_t)trial->cell_count);
    return NF_OK;
}

/* What the player says that a cell may hold. */
static uint32_t allowed_by_player(const struct game *game, int cell) {
    int value = game->givens[cell] ? game->givens[cell] : game->values[cell];
    return value ? value_bit(value) : game->marks[cell];
}

/* Adds what the player has in the filled cells, or in the others, to `trial`, one cell at a time. A
 * cell is left out if it would leave `trial` with no solution. */
static nf_status add_player_cells(nf_context *context, nf_puzzle *trial, bool filled,
                                  struct game *game, nf_verdict *verdict) {
    for (int cell = 0; cell < trial->cell_count && *verdict != NF_UNDECIDED; cell++) {
        if ((game->values[cell] != 0) != filled)
            continue;
        trial->candidates[cell] = allowed_by_player(game, cell);
        if (trial->candidates[cell] & value_bit(game->solution[cell]))
            continue;
        TRY(solve(context, trial, 1, game, verdict));
        if (*verdict != NF_SOLVED)
            trial->candidates[cell] = all_values(trial->size);
    }
    return NF_OK;
}

/* With several solutions, this finds one that agrees with as much of the game as it can, so that
 * only what no solution allows is called wrong. */
static nf_status follow_player(nf_context *context, nf_puzzle *trial, struct game *game,
                               nf_verdict *verdict) {
    for (int cell = 0; cell < trial->cell_count; cell++)
        trial->candidates[cell] = allowed_by_player(game, cell);
    TRY(solve(context, trial, 1, game, verdict));
    if (*verdict != NF_SOLVED) {
        for (int cell = 0; cell < trial->cell_count; cell++)
            trial->candidates[cell] = all_values(trial->size);
        TRY(add_player_cells(context, trial, true, game, verdict));
        TRY(add_player_cells(context, trial, false, game, verdict));
    }
    if (*verdict != NF_UNDECIDED)
        *verdict = NF_MULTIPLE;
    return NF_OK;
}

/* Solves the givens. If they have several solutions, the pencil marks may settle which is meant. */
static nf_status choose_solution(nf_context *context, const nf_puzzle *puzzle, struct game *game,
                                 nf_verdict *verdict) {
    nf_puzzle trial;
    nf_puzzle_copy(&trial, puzzle);
    trial.has_candidates = false;
    TRY(solve(context, &trial, 2, game, verdict));
    game->needs_marks = *verdict == NF_MULTIPLE;
    if (!game->needs_marks)
        return NF_OK;
    trial.has_candidates = true;
    if (puzzle->has_candidates) {
        memcpy(trial.candidates, game->marks, sizeof trial.candidates);
        TRY(solve(context, &trial, 2, game, verdict));
        if (*verdict == NF_UNIQUE || *verdict == NF_UNDECIDED)
            return NF_OK;
    }
    return follow_player(context, &trial, game, verdict);
}

nf_status nfi_read_game(nf_context *context, const nf_puzzle *puzzle, struct game *game,
                        nf_verdict *verdict) {
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint8_t given = puzzle->givens[cell];
        uint32_t marks = puzzle->has_candidates && !given ? puzzle->candidates[cell] : 0;
        game->values[cell] = puzzle->has_state && puzzle->state[cell] ? puzzle->state[cell] : given;
        game->marks[cell] = marks ? marks : all_values(puzzle->size);
    }
    memcpy(game->entered, game->values, (size_t)puzzle->cell_count);
    game->givens = puzzle->givens;
    TRY(choose_solution(context, puzzle, game, verdict));
    game->several = *verdict == NF_MULTIPLE;
    return NF_OK;
}

/* ---- Mistakes ------------------------------------------------------------------------------- */

/* A house in which the digit at `cell` is in `grid` a second time, at *other; or NULL. */
static const struct house *find_repeat(const struct constraint_graph *graph, const uint8_t *grid,
                                       int cell, int *other) {
    for (int i = 0; i < graph->cell_house_count[cell]; i++) {
        const struct house *house = &graph->houses[graph->cell_houses[cell][i]];
        for (int member = 0; member < house->count; member++) {
            *other = house->cells[member];
            if (*other != cell && grid[*other] == grid[cell])
                return house;
        }
    }
    return NULL;
}

/* Whether `grid` breaks a constraint, or leaves no way to meet it. */
static bool cannot_be_met(const struct constraint *constraint, const uint8_t *grid) {
    uint32_t masks[NF_MAX_CELLS], needed = 0;
    for (int i = 0; i < constraint->count; i++) {
        int value = grid[constraint->cells[i]];
        masks[i] = value ? value_bit(value) : all_values(constraint->size);
    }
    bool possible = !constraint->kind->broken(constraint, grid) &&
                    constraint->kind->narrow(constraint, masks, &needed);
    for (int i = 0; possible && i < constraint->count; i++)
        possible = masks[i] != 0;
    return !possible;
}

/* A constraint on `cell` that cannot be met in `grid`, or NULL. */
static const struct constraint *find_unmet(const struct constraint_graph *graph,
                                           const uint8_t *grid, int cell) {
    for (int i = 0; i < graph->constraint_count; i++) {
        const struct constraint *constraint = &graph->constraints[i];
        for (int member = 0; member < constraint->count; member++)
            if (constraint->cells[member] == cell && cannot_be_met(constraint, grid))
                return constraint;
    }
    return NULL;
}

static void explain_repeat(struct finder *finder, const struct house *house, int cell, int digit,
                           int other) {
    nf_house name = {house->kind, house->index};
    nfi_step_cell(finder->step, other);
    if (house->kind == NF_HOUSE_KNIGHT || house->kind == NF_HOUSE_KING) {
        SAY(finder, "wrong.move",
            "The {digit} in {cell} is wrong: it is a {piece}'s move from the {digit} in {other}.",
            digit_slot(digit), cell_slot(cell), name_slot(nf_house_kind_name(house->kind)),
            cell_slot(other));
    } else {
        nfi_step_base(finder->step, name);
        SAY(finder, "wrong.repeat",
            "The {digit} in {cell} is wrong: {house} already has {digit}, in {other}.",
            digit_slot(digit), cell_slot(cell), named_house_slot(name), cell_slot(other));
    }
}

static void explain_unmet(struct finder *finder, const struct constraint *constraint, int cell,
                          int digit) {
    const struct rule *rule = constraint->rule;
    for (int i = 0; i < constraint->count; i++)
        nfi_step_cell(finder->step, constraint->cells[i]);
    if (rule->clue.name)
        SAY(finder, "wrong.clue",
            "The {digit} in {cell} is wrong: it does not fit {clue}, as {rule}.", digit_slot(digit),
            cell_slot(cell), clue_name_slot(&finder->writer, rule, constraint->index),
            name_slot(rule->clue.rule));
    else
        SAY(finder, "wrong.rule",
            "The {digit} in {cell} is wrong: it does not fit the rule that {rule}.",
            digit_slot(digit), cell_slot(cell), name_slot(rule->sentence));
}

/* Other wrong digits count, even those that an earlier step erased, since a list of mistakes is
 * read with them all on the board. So do pencil marks that are part of the puzzle. */
static bool breaks_a_rule(const struct constraint_graph *graph, const struct game *game, int cell) {
    int other = 0;
    return find_repeat(graph, game->entered, cell, &other) ||
           find_unmet(graph, game->entered, cell) ||
           (game->needs_marks && !(game->marks[cell] & value_bit(game->values[cell])));
}

/* A clash is given as the reason only if the other digits in it are right. */
static void explain_why_wrong(struct finder *finder, const struct game *game, int cell) {
    const struct constraint_graph *graph = &finder->index->graph;
    uint8_t trusted[NF_MAX_CELLS] = {0}; /* the right digits, and this one */
    for (int i = 0; i < graph->cell_count; i++)
        trusted[i] = i == cell || game->values[i] == game->solution[i] ? game->values[i] : 0;
    int other = 0, digit = game->values[cell] - 1;
    const struct house *house = find_repeat(graph, trusted, cell, &other);
    const struct constraint *constraint = find_unmet(graph, trusted, cell);
    if (house)
        explain_repeat(finder, house, cell, digit, other);
    else if (constraint)
        explain_unmet(finder, constraint, cell, digit);
    else if (game->several)
        SAY(finder, "wrong.no-solution",
            "The {digit} in {cell} is wrong: no solution has it along with your other digits.",
            digit_slot(digit), cell_slot(cell));
    else if (breaks_a_rule(graph, game, cell))
        SAY(finder, "wrong.solution",
            "The {digit} in {cell} is wrong: the solution has another digit.", digit_slot(digit),
            cell_slot(cell));
    else
        SAY(finder, "wrong.no-clash",
            "The {digit} in {cell} is wrong: it breaks no rule yet, but the solution has another "
            "digit.",
            digit_slot(digit), cell_slot(cell));
}

static void explain_wrong_entry(struct finder *finder, const struct game *game, int cell) {
    nfi_step_cell(finder->step, cell);
    if (game->givens[cell]) {
        SAY(finder, "wrong.given",
            "The {digit} in {cell} is wrong: the puzzle gives {given} there. Put it back.",
            digit_slot(game->values[cell] - 1), cell_slot(cell),
            digit_slot(game->givens[cell] - 1));
    } else {
        explain_why_wrong(finder, game, cell);
        SAY(finder, "wrong.erase", "Erase it.");
    }
    NUDGE(finder, "wrong.nudge", "One of your digits in {house} is wrong.",
          house_slot(finder, house_at(finder->index, cell, BOXES)));
}

static bool correct_entry(struct finder *finder, struct game *game) {
    for (int cell = 0; cell < finder->index->cell_count; cell++) {
        if (!game->values[cell] || game->values[cell] == game->solution[cell])
            continue;
        finder->step->technique = NF_TECHNIQUE_WRONG_ENTRY;
        step_eliminate(finder->step, cell, game->values[cell]);
        explain_wrong_entry(finder, game, cell);
        game->values[cell] = game->givens[cell];
        if (!(game->marks[cell] & value_bit(game->solution[cell])))
            game->marks[cell] = all_values(finder->index->size);
        return true;
    }
    return false;
}

static bool correct_marks(struct finder *finder, struct game *game) {
    for (int cell = 0; cell < finder->index->cell_count; cell++) {
        int value = game->solution[cell];
        if (game->values[cell] || (game->marks[cell] & value_bit(value)))
            continue;
        finder->step->technique = NF_TECHNIQUE_MISSING_CANDIDATE;
        nfi_step_cell(finder->step, cell);
        nfi_step_mark(finder->step, cell, value);
        SAY(finder, "missing-candidate",
            "Your pencil marks in {cell} leave out {digit}, which cannot be ruled out. Put it "
            "back.",
            cell_slot(cell), digit_slot(value - 1));
        NUDGE(finder, "missing-candidate.nudge", "A cell in {house} has too few pencil marks.",
              house_slot(finder, house_at(finder->index, cell, BOXES)));
        game->marks[cell] |= value_bit(value);
        return true;
    }
    return false;
}

bool nfi_correct_mistake(struct finder *finder, struct game *game) {
    step_clear(finder->step);
    finder->step->rating = 0;
    return correct_entry(finder, game) || correct_marks(finder, game);
}
