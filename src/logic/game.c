#include "logic/game.h"

#include <string.h>

#include "logic/words.h"
#include "puzzle/rules/rule.h"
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
    if (*verdict != NF_MULTIPLE)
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

/* Whether `grid` breaks a constraint, or leaves no way to meet it. The constraint is a copy, so
 * that it can be prepared. */
static bool cannot_be_met(struct constraint constraint, const uint8_t *grid) {
    uint32_t masks[NF_MAX_CELLS], needed = 0;
    for (int i = 0; i < constraint.count; i++) {
        int value = grid[constraint.cells[i]];
        masks[i] = value ? value_bit(value) : all_values(constraint.size);
    }
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    bool possible = !constraint.kind->broken(&constraint, grid) &&
                    constraint.kind->narrow(&constraint, masks, &needed);
    for (int i = 0; possible && i < constraint.count; i++)
        possible = masks[i] != 0;
    return !possible;
}

/* A constraint on `cell` that cannot be met in `grid`, or NULL. */
static const struct constraint *find_unmet(const struct constraint_graph *graph,
                                           const uint8_t *grid, int cell) {
    for (int i = 0; i < graph->constraint_count; i++) {
        const struct constraint *constraint = &graph->constraints[i];
        for (int member = 0; member < constraint->count; member++)
            if (constraint->cells[member] == cell && cannot_be_met(*constraint, grid))
                return constraint;
    }
    return NULL;
}

static void explain_repeat(struct finder *finder, const struct house *house, int digit, int other) {
    nf_house name = {house->kind, house->index};
    nfi_step_cell(finder->step, other);
    if (house->kind == NF_HOUSE_KNIGHT || house->kind == NF_HOUSE_KING) {
        nfi_say(finder, "it is a %s's move from the %d in %c.",
                house->kind == NF_HOUSE_KING ? "king" : "knight", digit, other);
    } else {
        nfi_step_base(finder->step, name);
        nfi_say(finder, "%H already has %d, in %c.", name, digit, other);
    }
}

static void explain_unmet(struct finder *finder, const struct constraint *constraint) {
    const struct rule *rule = constraint->rule;
    for (int i = 0; i < constraint->count; i++)
        nfi_step_cell(finder->step, constraint->cells[i]);
    if (rule->clue.name)
        nfi_say(finder, "it does not fit the %s at %c, as %s.", rule->clue.name,
                constraint->cells[0], rule->clue.rule);
    else
        nfi_say(finder, "it does not fit the rule that %s.", rule->sentence);
}

/* A clash is given as the reason only if the other digits in it are right. */
static void explain_why_wrong(struct finder *finder, const struct game *game, int cell) {
    const struct constraint_graph *graph = &finder->index->graph;
    uint8_t trusted[NF_MAX_CELLS]; /* the right digits, and this one */
    for (int i = 0; i < graph->cell_count; i++)
        trusted[i] = i == cell || game->values[i] == game->solution[i] ? game->values[i] : 0;
    int other = 0;
    const struct house *house = find_repeat(graph, trusted, cell, &other);
    const struct constraint *constraint = find_unmet(graph, trusted, cell);
    if (house)
        explain_repeat(finder, house, game->values[cell] - 1, other);
    else if (constraint)
        explain_unmet(finder, constraint);
    else if (game->several)
        nfi_say(finder, "no solution has it along with your other digits.");
    else if (find_repeat(graph, game->values, cell, &other) ||
             find_unmet(graph, game->values, cell))
        nfi_say(finder, "the solution has another digit.");
    else
        nfi_say(finder, "it breaks no rule yet, but the solution has another digit.");
}

static void explain_wrong_entry(struct finder *finder, const struct game *game, int cell) {
    nfi_step_cell(finder->step, cell);
    nfi_say(finder, "The %d in %c is wrong: ", game->values[cell] - 1, cell);
    if (game->givens[cell]) {
        nfi_say(finder, "the puzzle gives %d there. Put it back.", game->givens[cell] - 1);
    } else {
        explain_why_wrong(finder, game, cell);
        nfi_say(finder, " Erase it.");
    }
    nfi_nudge(finder, "One of your digits in %h is wrong.", house_at(finder->index, cell, BOXES));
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
        nfi_say(finder,
                "Your pencil marks in %c leave out %d, which cannot be ruled out. Put it back.",
                cell, value - 1);
        nfi_nudge(finder, "A cell in %h has too few pencil marks.",
                  house_at(finder->index, cell, BOXES));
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
