#include "logic/finder.h"

#include <string.h>

static bool is_candidate(const struct board *board, nf_candidate candidate) {
    return board->candidates[candidate.cell] & value_bit(candidate.value);
}

bool nfi_step_is_valid(const struct finder *finder) {
    const struct step *step = finder->step;
    if (step->placement_count)
        return !step->elimination_count && is_candidate(finder->board, step->placement);
    for (size_t i = 0; i < step->elimination_count; i++)
        if (!is_candidate(finder->board, step->eliminations[i]))
            return false;
    return step->elimination_count != 0;
}

bool nfi_pass_on_step(struct finder *finder) {
    struct step *step = finder->step;
    if (!finder->has_enough && !was_cut_short(finder))
        finder->has_enough = !finder->on_step(finder->user);
    step_clear(step);
    nfi_step_clear_words(step);
    step->technique = finder->method->technique;
    step->rating = finder->method->lowest;
    return finder->has_enough || was_cut_short(finder);
}

const struct classic_sets *nfi_classic_sets(struct finder *finder) {
    assert(finder->index->classic);
    struct classic_sets *sets = &finder->sets;
    const struct board *board = finder->board;
    if (sets->time == board->now)
        return sets;

    /* Each digit's set is its places in the nine rows, laid end to end. The eighth row spans both
     * words. */
    const uint32_t(*rows)[PADDED_SIZE] = &board->places[ROWS * CLASSIC_SIZE];
    /* These gather the cells that have at least one, two, three and four candidates. */
    struct cell_set one = {0, 0}, two = one, three = one, four = one;
    for (int digit = 0; digit < CLASSIC_SIZE; digit++) {
        struct cell_set *cells = &sets->digits[digit];
        if (board->digit_changed[digit] > sets->time) {
            *cells = (struct cell_set){0, rows[7][digit] >> 1 | rows[8][digit] << 8};
            for (int row = 0; row < 8; row++)
                cells->low |= (uint64_t)rows[row][digit] << (row * CLASSIC_SIZE);
        }
        four = cells_in_either(four, cells_in_both(three, *cells));
        three = cells_in_either(three, cells_in_both(two, *cells));
        two = cells_in_either(two, cells_in_both(one, *cells));
        one = cells_in_either(one, *cells);
    }
    sets->empty = one;
    sets->bivalue = cells_without(two, three);
    sets->trivalue = cells_without(three, four);
    sets->time = board->now;
    return sets;
}

const struct grid_sets *nfi_grid_sets(struct finder *finder) {
    struct grid_sets *sets = &finder->grid_sets;
    const struct board *board = finder->board;
    if (sets->time == board->now)
        return sets;
    sets->empty = sets->bivalue = sets->trivalue = (struct grid_set){{0}};
    memset(sets->digits, 0, (size_t)finder->index->size * sizeof *sets->digits);
    for (int cell = 0; cell < finder->index->cell_count; cell++) {
        int count = 0;
        FOR_BITS (digit, board->candidates[cell]) {
            set_add(&sets->digits[digit], cell);
            count++;
        }
        if (count)
            set_add(&sets->empty, cell);
        if (count == 2 || count == 3)
            set_add(count == 2 ? &sets->bivalue : &sets->trivalue, cell);
    }
    sets->time = board->now;
    return sets;
}

int nfi_list_peers(const struct house_index *index, int cell, struct cell_set among,
                   int peers[CLASSIC_PEERS]) {
    static const enum house_group order[] = {BOXES, ROWS, COLUMNS};
    int count = 0;
    among = cells_in_both(among, index->peer_sets[cell]);
    for (size_t i = 0; i < LENGTH(order); i++) {
        struct cell_set house = index->house_sets[house_at(index, cell, order[i])];
        FOR_CELLS (peer, cells_in_both(among, house))
            peers[count++] = peer;
        among = cells_without(among, house);
    }
    return count;
}

struct grid_set nfi_cells_at(const struct house_index *index, int house, uint32_t positions) {
    struct grid_set cells = {{0}};
    FOR_BITS (position, positions)
        set_add(&cells, index->cells[house][position]);
    return cells;
}

void nfi_eliminate(struct finder *finder, int cell, uint32_t digits) {
    FOR_BITS (digit, finder->board->candidates[cell] & digits)
        step_eliminate(finder->step, cell, digit + 1);
}

void nfi_eliminate_at(struct finder *finder, int house, uint32_t positions, uint32_t digits) {
    FOR_BITS (position, positions & finder->board->empty[house])
        nfi_eliminate(finder, finder->index->cells[house][position], digits);
}

void nfi_eliminate_set(struct finder *finder, struct grid_set cells, uint32_t digits) {
    FOR_SET (cell, cells)
        nfi_eliminate(finder, cell, digits);
}

void nfi_show(struct finder *finder, int cell, uint32_t digits) {
    nfi_step_cell(finder->step, cell);
    FOR_BITS (digit, finder->board->candidates[cell] & digits)
        nfi_step_mark(finder->step, cell, digit + 1);
}

void nfi_show_at(struct finder *finder, int house, uint32_t positions, uint32_t digits) {
    FOR_BITS (position, positions)
        nfi_show(finder, finder->index->cells[house][position], digits);
}

void nfi_show_set(struct finder *finder, struct grid_set cells, uint32_t digits) {
    FOR_SET (cell, cells)
        nfi_show(finder, cell, digits);
}
