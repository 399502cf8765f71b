/* Backtracking at the blank with the fewest candidates. That alone places every naked single before
 * any guess. NF_ALGORITHM_PROPAGATE is the same search, but looks for a hidden single too. */
#include "search/textbook/sets.h"

struct fewest_search {
    struct textbook_state *state;
    bool hidden_singles;
    struct house_sets sets;
    uint32_t candidates[NF_MAX_CELLS]; /* as of the last look at the board; 0 for a filled cell */
};

/* What to do next: try each of `values` in the move's cell. With none, the move is a dead end. */
struct choice {
    nf_move move;
    uint32_t values;
};

/* The first blank, in reading order, of those with the fewest candidates. There must be a blank. */
static struct choice choose_blank(struct fewest_search *search) {
    const struct textbook_state *state = search->state;
    int best = 0, fewest = NF_MAX_SIZE + 1;
    for (int cell = 0; cell < state->puzzle->cell_count; cell++) {
        search->candidates[cell] = 0;
        if (state->cells[cell])
            continue;
        search->candidates[cell] = look_up_candidates(state, &search->sets, cell);
        if (count_bits(search->candidates[cell]) < fewest) {
            fewest = count_bits(search->candidates[cell]);
            best = cell;
        }
    }
    nf_move_reason reason = fewest == 0   ? NF_REASON_NO_CANDIDATE
                            : fewest == 1 ? NF_REASON_NAKED_SINGLE
                                          : NF_REASON_GUESS;
    return (struct choice){{.cell = best, .reason = reason}, search->candidates[best]};
}

/* The choice for a value that has one place in a house, or none. */
static struct choice choose_place(const struct fewest_search *search, int kind, int house,
                                  int value) {
    nf_move move = {.cell = -1,
                    .value = value,
                    .reason = NF_REASON_NO_PLACE,
                    .house_kind = (nf_house_kind)(NF_HOUSE_ROW + kind),
                    .house_index = house};
    for (int cell = 0; cell < search->state->puzzle->cell_count; cell++) {
        if (search->sets.houses[cell][kind] == house &&
            search->candidates[cell] & value_bit(value)) {
            move.cell = cell;
            move.reason = NF_REASON_HIDDEN_SINGLE;
            return (struct choice){move, value_bit(value)};
        }
    }
    return (struct choice){move, 0};
}

/* The first value that has no place in a house; or else the first that has just one; or else the
 * guess. Rows come before columns and boxes, and within a house small values come first. */
static struct choice look_in_houses(const struct fewest_search *search, struct choice guess) {
    const struct textbook_state *state = search->state;
    uint32_t once[HOUSE_KINDS][NF_MAX_SIZE] = {{0}}, twice[HOUSE_KINDS][NF_MAX_SIZE] = {{0}};
    for (int cell = 0; cell < state->puzzle->cell_count; cell++) {
        for (int kind = 0; kind < HOUSE_KINDS && !state->cells[cell]; kind++) {
            int house = search->sets.houses[cell][kind];
            twice[kind][house] |= once[kind][house] & search->candidates[cell];
            once[kind][house] |= search->candidates[cell];
            state->context->counters[NF_COUNTER_CHECKS]++;
        }
    }
    struct choice best = guess;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        for (int house = 0; house < state->puzzle->size; house++) {
            uint32_t placeless = search->sets.lacks[kind][house] & ~once[kind][house];
            uint32_t singles = once[kind][house] & ~twice[kind][house];
            if (placeless)
                return choose_place(search, kind, house, lowest_bit(placeless) + 1);
            if (singles && best.move.reason == NF_REASON_GUESS)
                best = choose_place(search, kind, house, lowest_bit(singles) + 1);
        }
    }
    return best;
}

/* Tries every way to fill the blanks, of which there are `blanks`. Returns false if the search must
 * stop. */
static bool fill(struct fewest_search *search, int blanks) {
    struct textbook_state *state = search->state;
    if (blanks == 0)
        return query_accept(state->query, state->cells, state->puzzle->cell_count);
    struct choice choice = choose_blank(search);
    if (search->hidden_singles && choice.move.reason == NF_REASON_GUESS)
        choice = look_in_houses(search, choice);
    nf_move move = choice.move;
    if (!choice.values)
        return nfi_textbook_dead_end(state, move);
    for (uint32_t left = choice.values; left; left &= left - 1) {
        move.value = lowest_bit(left) + 1;
        toggle(&search->sets, move.cell, move.value);
        if (!nfi_textbook_place(state, move) || !fill(search, blanks - 1) ||
            !nfi_textbook_undo(state, move.cell))
            return false;
        toggle(&search->sets, move.cell, move.value);
    }
    return true;
}

void nfi_solve_by_fewest(struct textbook_state *state, bool hidden_singles) {
    struct fewest_search search = {.state = state, .hidden_singles = hidden_singles};
    start_sets(&search.sets, state->puzzle);
    int blanks = 0;
    for (int cell = 0; cell < state->puzzle->cell_count; cell++)
        blanks += state->cells[cell] == 0;
    fill(&search, blanks);
}
