#include "logic/board.h"

#include <string.h>

/* The sizes of the loops below. Most boards are plain 9x9s, for which the compiler is given
 * constants. */
struct extent {
    int size;
    bool three_seats;
};

static const struct extent plain = {CLASSIC_SIZE, true};

static bool is_plain(const struct atlas *atlas) {
    return atlas->size == CLASSIC_SIZE && atlas->house_count == 3 * CLASSIC_SIZE;
}

SPECIALISED int seats_of(const struct atlas *atlas, int cell, struct extent extent) {
    return extent.three_seats ? 3 : atlas->seat_count[cell];
}

/* ---- Loading -------------------------------------------------------------------------------- */

static uint32_t values_of_peers(const struct board *board, int cell) {
    const struct constraint_graph *graph = &board->atlas->graph;
    uint32_t seen = 0;
    for (int i = 0; i < graph->peer_count[cell]; i++)
        seen |= value_bit(board->values[graph->peers[cell][i]]);
    return seen;
}

SPECIALISED void load_values(struct board *board, int house, int size) {
    uint32_t placed = 0, empty = 0;
    for (int position = 0; position < size; position++) {
        int value = board->values[board->atlas->cells[house][position]];
        placed |= value_bit(value);
        empty |= (uint32_t)(value == 0) << position;
    }
    board->missing[house] = all_values(size) & ~placed;
    board->empty[house] = empty;
    board->house_changed[house] = board->now;
}

SPECIALISED void load_candidates(struct board *board, int cell, uint32_t digits,
                                 struct extent extent) {
    const struct atlas *atlas = board->atlas;
    bool empty = !board->values[cell];
    if (atlas->has_other_peers && empty)
        digits &= ~values_of_peers(board, cell);
    for (int i = 0; i < seats_of(atlas, cell, extent); i++)
        digits &= board->missing[atlas->seats[cell][i].house];
    board->candidates[cell] = digits & -(uint32_t)empty;
    board->cell_changed[cell] = board->now;
    board->empty_count += empty;
}

/* Turns the digits of each position into the positions of each digit. */
SPECIALISED void load_places(struct board *board, int house, int size) {
    const uint16_t *cells = board->atlas->cells[house];
    quad scarce = {0}, bits = FIRST_ITEMS;
    for (int i = 0; i < size; i += QUAD, bits <<= QUAD) {
        quad places = {0};
        for (int position = 0; position < size; position++)
            places |= ~where_empty(bits & board->candidates[cells[position]]) & bit_at(position);
        store_quad(board->places[house] + i, places);
        scarce |= where_empty(without_lowest(places)) & bits;
    }
    board->scarce[house] = merge_quad(scarce);
}

SPECIALISED void load(struct board *board, const uint32_t *marks, struct extent extent) {
    int house_count = board->atlas->house_count;
    for (int house = 0; house < house_count; house++)
        load_values(board, house, extent.size);
    for (int cell = 0; cell < extent.size * extent.size; cell++)
        load_candidates(board, cell, marks ? marks[cell] : UINT32_MAX, extent);
    for (int house = 0; house < house_count; house++)
        load_places(board, house, extent.size);
    for (int digit = 0; digit < extent.size; digit++)
        board->digit_changed[digit] = board->now;
}

void nfi_board_load(struct board *board, const struct atlas *atlas, const uint8_t *values,
                    const uint32_t *marks) {
    board->atlas = atlas;
    board->now = 1;
    board->empty_count = 0;
    memcpy(board->values, values, (size_t)atlas->cell_count);
    if (is_plain(atlas))
        load(board, marks, plain);
    else
        load(board, marks, (struct extent){atlas->size, false});
}

/* ---- Changing ------------------------------------------------------------------------------- */

SPECIALISED void strike(struct board *board, const struct atlas *atlas, uint32_t now, int cell,
                        int digit, struct extent extent) {
    uint32_t bit = bit_at(digit);
    board->candidates[cell] &= ~bit;
    board->cell_changed[cell] = board->digit_changed[digit] = now;
    for (int i = 0; i < seats_of(atlas, cell, extent); i++) {
        struct seat seat = atlas->seats[cell][i];
        uint32_t left = board->places[seat.house][digit] &= ~bit_at(seat.position);
        board->scarce[seat.house] |= several_bits(left) ? 0 : bit;
        board->house_changed[seat.house] = now;
    }
}

SPECIALISED void place(struct board *board, int cell, int digit, struct extent extent) {
    const struct atlas *atlas = board->atlas;
    uint32_t now = ++board->now;
    board->values[cell] = (uint8_t)(digit + 1);
    board->empty_count--;
    FOR_BITS (other, board->candidates[cell])
        strike(board, atlas, now, cell, other, extent);
    for (int i = 0; i < seats_of(atlas, cell, extent); i++) {
        struct seat seat = atlas->seats[cell][i];
        board->empty[seat.house] &= ~bit_at(seat.position);
        board->missing[seat.house] &= ~bit_at(digit);
        FOR_BITS (position, board->places[seat.house][digit])
            strike(board, atlas, now, atlas->cells[seat.house][position], digit, extent);
    }
}

static void eliminate(struct board *board, int cell, int digit) {
    if (board->candidates[cell] & bit_at(digit))
        strike(board, board->atlas, board->now, cell, digit, (struct extent){0, false});
}

void nfi_board_place(struct board *board, int cell, int digit) {
    const struct atlas *atlas = board->atlas;
    if (is_plain(atlas))
        place(board, cell, digit, plain);
    else
        place(board, cell, digit, (struct extent){atlas->size, false});
    if (atlas->has_other_peers)
        for (int i = 0; i < atlas->graph.peer_count[cell]; i++)
            eliminate(board, atlas->graph.peers[cell][i], digit);
}

void nfi_board_apply(struct board *board, const struct step *step) {
    board->now++;
    if (step->placement_count)
        nfi_board_place(board, step->placement.cell, step->placement.value - 1);
    for (size_t i = 0; i < step->elimination_count; i++)
        eliminate(board, step->eliminations[i].cell, step->eliminations[i].value - 1);
}
