#include "logic/board.h"

#include <assert.h>
#include <string.h>

/* The bounds of the loops below. Most boards are 9x9s with three houses through each cell, and for
 * those the compiler is given constants. */
struct loop_bounds {
    int size;
    bool three_houses;
};

static const struct loop_bounds plain = {CLASSIC_SIZE, true};

static bool is_plain(const struct house_index *index) {
    return index->size == CLASSIC_SIZE && index->house_count == 3 * CLASSIC_SIZE;
}

SPECIALISED int count_positions(const struct house_index *index, int cell,
                                struct loop_bounds bounds) {
    return bounds.three_houses ? 3 : index->position_count[cell];
}

/* ---- Loading -------------------------------------------------------------------------------- */

static uint32_t values_of_peers(const struct board *board, int cell) {
    const struct constraint_graph *graph = &board->index->graph;
    uint32_t seen = 0;
    for (int i = 0; i < graph->peer_count[cell]; i++)
        seen |= value_bit(board->values[graph->peers[cell][i]]);
    return seen;
}

SPECIALISED void load_values(struct board *board, int house, int size) {
    uint32_t placed = 0, empty = 0;
    for (int position = 0; position < size; position++) {
        int value = board->values[board->index->cells[house][position]];
        placed |= value_bit(value);
        empty |= (uint32_t)(value == 0) << position;
    }
    board->missing[house] = all_values(size) & ~placed;
    board->empty[house] = empty;
    board->house_changed[house] = board->now;
}

SPECIALISED void load_candidates(struct board *board, int cell, uint32_t digits,
                                 struct loop_bounds bounds) {
    const struct house_index *index = board->index;
    bool empty = !board->values[cell];
    if (index->has_other_peers && empty)
        digits &= ~values_of_peers(board, cell);
    for (int i = 0; i < count_positions(index, cell, bounds); i++)
        digits &= board->missing[index->positions[cell][i].house];
    board->candidates[cell] = digits & -(uint32_t)empty;
    board->cell_changed[cell] = board->now;
    board->empty_count += empty;
}

/* Works out where each digit can go in a house, from the candidates of its cells. */
SPECIALISED void load_places(struct board *board, int house, int size) {
    const uint16_t *cells = board->index->cells[house];
    vec4 scarce = {0}, bits = FIRST_ITEMS;
    for (int i = 0; i < size; i += VEC4_LENGTH, bits <<= VEC4_LENGTH) {
        vec4 places = {0};
        for (int position = 0; position < size; position++)
            places |= ~where_empty(bits & board->candidates[cells[position]]) & bit_at(position);
        store_vec4(board->places[house] + i, places);
        scarce |= where_empty(without_lowest(places)) & bits;
    }
    board->scarce[house] = merge_vec4(scarce);
}

SPECIALISED void load(struct board *board, const uint32_t *marks, struct loop_bounds bounds) {
    int house_count = board->index->house_count;
    for (int house = 0; house < house_count; house++)
        load_values(board, house, bounds.size);
    for (int cell = 0; cell < bounds.size * bounds.size; cell++)
        load_candidates(board, cell, marks ? marks[cell] : UINT32_MAX, bounds);
    for (int house = 0; house < house_count; house++)
        load_places(board, house, bounds.size);
    for (int digit = 0; digit < bounds.size; digit++)
        board->digit_changed[digit] = board->now;
}

void nfi_board_load(struct board *board, const struct house_index *index, const uint8_t *values,
                    const uint32_t *marks) {
    board->index = index;
    board->now = 1;
    board->empty_count = 0;
    memcpy(board->values, values, (size_t)index->cell_count);
    if (is_plain(index))
        load(board, marks, plain);
    else
        load(board, marks, (struct loop_bounds){index->size, false});
}

/* ---- Changing ------------------------------------------------------------------------------- */

SPECIALISED void remove_candidate(struct board *board, const struct house_index *index,
                                  uint32_t now, int cell, int digit, struct loop_bounds bounds) {
    uint32_t bit = bit_at(digit);
    board->candidates[cell] &= ~bit;
    board->cell_changed[cell] = board->digit_changed[digit] = now;
    for (int i = 0; i < count_positions(index, cell, bounds); i++) {
        struct house_position at = index->positions[cell][i];
        uint32_t left = board->places[at.house][digit] &= ~bit_at(at.position);
        board->scarce[at.house] |= several_bits(left) ? 0 : bit;
        board->house_changed[at.house] = now;
    }
}

SPECIALISED void place(struct board *board, int cell, int digit, struct loop_bounds bounds) {
    const struct house_index *index = board->index;
    uint32_t now = ++board->now;
    board->values[cell] = (uint8_t)(digit + 1);
    board->empty_count--;
    FOR_BITS (other, board->candidates[cell])
        remove_candidate(board, index, now, cell, other, bounds);
    for (int i = 0; i < count_positions(index, cell, bounds); i++) {
        struct house_position at = index->positions[cell][i];
        board->empty[at.house] &= ~bit_at(at.position);
        board->missing[at.house] &= ~bit_at(digit);
        FOR_BITS (position, board->places[at.house][digit])
            remove_candidate(board, index, now, index->cells[at.house][position], digit, bounds);
    }
}

static void eliminate(struct board *board, int cell, int digit) {
    if (board->candidates[cell] & bit_at(digit))
        remove_candidate(board, board->index, board->now, cell, digit,
                         (struct loop_bounds){0, false});
}

void nfi_board_place(struct board *board, int cell, int digit) {
    assert(!board->values[cell] && (board->candidates[cell] & bit_at(digit)));
    const struct house_index *index = board->index;
    if (is_plain(index))
        place(board, cell, digit, plain);
    else
        place(board, cell, digit, (struct loop_bounds){index->size, false});
    if (index->has_other_peers)
        for (int i = 0; i < index->graph.peer_count[cell]; i++)
            eliminate(board, index->graph.peers[cell][i], digit);
}

void nfi_board_apply(struct board *board, const struct step *step) {
    board->now++;
    if (step->placement_count)
        nfi_board_place(board, step->placement.cell, step->placement.value - 1);
    for (size_t i = 0; i < step->elimination_count; i++)
        eliminate(board, step->eliminations[i].cell, step->eliminations[i].value - 1);
}
