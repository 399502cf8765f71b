#include "generate/variants/fill.h"

#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "generate/checked_recipe.h"
#include "puzzle/validate.h"
#include "search/general/general.h"

enum {
    FIRST_RUN = 100,
    PATTERN_TRIES = 40,
    MOST_SHIFTS = 20000,
    PATTERN_REFILLS = 40,
    REFILL_CONFLICTS = 500
};

/* Both ways of filling leave the first row in order, so the values are then permuted at random, if
 * the rules allow that. */
static void relabel(nf_puzzle *puzzle, struct random *random) {
    if (weighs_values(puzzle->rules))
        return;
    uint16_t labels[NF_MAX_SIZE];
    random_order(random, labels, (size_t)puzzle->size);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        puzzle->givens[cell] = (uint8_t)(labels[puzzle->givens[cell] - 1] + 1);
}

nf_status nfi_fill_by_search(nf_context *context, nf_puzzle *puzzle, uint64_t most_conflicts,
                             struct random *random, enum filling *filling) {
    uint8_t grid[NF_MAX_CELLS];
    struct query query = {.limit = 1, .solution = grid};
    struct search_settings settings = {
        .most_conflicts = most_conflicts, .patience = FIRST_RUN, .random = random};
    TRY(nfi_general_search_with(context, puzzle, &query, settings));
    *filling = query.count ? FILLED : query.gave_up ? NOT_FILLED : UNFILLABLE;
    if (*filling == FILLED) {
        memcpy(puzzle->givens, grid, (size_t)puzzle->cell_count);
        relabel(puzzle, random);
    }
    return NF_OK;
}

nf_status nfi_fill_again(nf_context *context, nf_puzzle *puzzle, uint32_t values,
                         struct random *random) {
    uint8_t grid[NF_MAX_CELLS];
    memcpy(grid, puzzle->givens, (size_t)puzzle->cell_count);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (values & value_bit(grid[cell]))
            puzzle->givens[cell] = 0;
    enum filling filling = NOT_FILLED;
    TRY(nfi_fill_by_search(context, puzzle, REFILL_CONFLICTS, random, &filling));
    if (filling != FILLED)
        memcpy(puzzle->givens, grid, (size_t)puzzle->cell_count);
    return NF_OK;
}

/* Each row is the values in order, shifted. A value counts as two digits, the lower to the base
 * `period`, and a shift adds to each without carry. */
struct shift_pattern {
    nf_context *context;
    const struct constraint_graph *graph;
    struct random *random;
    int period;
    int shifts_left;
    uint8_t grid[NF_MAX_CELLS];
};

static bool shift_fits(struct shift_pattern *pattern, int row, int shift) {
    const struct constraint_graph *graph = pattern->graph;
    int size = graph->size, period = pattern->period;
    for (int column = 0; column < size; column++) {
        int cell = row * size + column;
        int value =
            1 + (column + shift) % period + (column / period + shift / period) * period % size;
        pattern->grid[cell] = (uint8_t)value;
        for (int i = 0; i < graph->peer_count[cell] && graph->peers[cell][i] < row * size; i++)
            if (pattern->grid[graph->peers[cell][i]] == value)
                return false;
    }
    return true;
}

static bool shift_rows_from(struct shift_pattern *pattern, int row) {
    int size = pattern->graph->size;
    if (row == size)
        return true;
    uint16_t shifts[NF_MAX_SIZE];
    random_order(pattern->random, shifts, (size_t)size);
    for (int i = 0; i < size && pattern->shifts_left-- > 0 && nfi_spend(pattern->context, 1); i++)
        if (shift_fits(pattern, row, shifts[i]) && shift_rows_from(pattern, row + 1))
            return true;
    return false;
}

nf_status nfi_fill_by_pattern(nf_context *context, nf_puzzle *puzzle, struct random *random,
                              enum filling *filling) {
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(context, puzzle, &graph));
    struct shift_pattern pattern = {.context = context, .graph = graph, .random = random};
    *filling = NOT_FILLED;
    for (int i = 0; i < PATTERN_TRIES * puzzle->size && *filling != FILLED; i++) {
        pattern.period = 1 + i % puzzle->size;
        pattern.shifts_left = MOST_SHIFTS;
        if (puzzle->size % pattern.period == 0 && shift_rows_from(&pattern, 0) &&
            !nfi_graph_clash(graph, pattern.grid))
            *filling = FILLED;
    }
    if (*filling != FILLED)
        return NF_OK;
    memcpy(puzzle->givens, pattern.grid, (size_t)puzzle->cell_count);
    relabel(puzzle, random);
    for (int i = 0; i < PATTERN_REFILLS; i++)
        TRY(nfi_fill_again(context, puzzle, (uint32_t)random_next(random), random));
    return NF_OK;
}
