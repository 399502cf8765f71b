#include "logic/forcing/trail.h"

#include <string.h>

/* A digit with more places than this in a house is hardly ever locked. */
enum { MOST_LOCKED_PLACES = 5 };

_Static_assert(MAX_FACTS <= UINT16_MAX, "a fact's number fits in `removed_by`");

bool nfi_start_trail(struct trail *trail, struct finder *finder) {
    const struct board *board = finder->board;
    trail->finder = finder;
    trail->clues = nfi_index_constraints(finder);
    trail->work = 0;
    trail->count = 0;
    trail->is_stuck = false;
    for (int cell = 0; cell < finder->index->cell_count; cell++) {
        trail->masks[cell] = digits_in(board, cell);
        trail->is_placed[cell] = board->values[cell];
    }
    memcpy(trail->places, board->places,
           (size_t)finder->index->house_count * sizeof *trail->places);
    memcpy(trail->digit_cells, nfi_grid_sets(finder)->digits, sizeof trail->digit_cells);
    return trail->clues;
}

static struct fact make_fact(int cell, int digit, enum truth truth, enum reason reason,
                             int source) {
    return (struct fact){(uint16_t)cell, (uint8_t)digit, (uint8_t)truth, (uint8_t)reason, source};
}

static void record(struct trail *trail, struct fact fact) {
    trail->lines[trail->count] = NO_LINE;
    trail->facts[trail->count++] = fact;
    trail->is_stuck = fact.truth == CONTRADICTION;
    trail->work++;
}

/* A single or a clue for which there is no room is only overlooked. */
static void add_single(struct trail *trail, struct fact fact) {
    if (!trail->is_placed[fact.cell] && trail->single_end < MAX_SINGLES)
        trail->singles[trail->single_end++] = fact;
}

static void wake_clues(struct trail *trail, int cell) {
    const struct constraint_index *clues = trail->clues;
    for (int use = clues->first_use[cell]; use < clues->first_use[cell + 1]; use++) {
        int number = clues->uses[use];
        if (number < MAX_WAITING_CLUES && !trail->is_waiting[number]) {
            trail->is_waiting[number] = true;
            trail->waiting[trail->waiting_count++] = number;
        }
    }
}

/* Removes a candidate, and notes the singles or the contradiction that this leaves. */
static void remove_candidate(struct trail *trail, struct fact fact) {
    const struct house_index *index = trail->finder->index;
    int cell = fact.cell, digit = fact.digit, empty_house = -1;
    if (trail->is_stuck)
        return;
    trail->removed_by[cell][digit] = (uint16_t)trail->count;
    record(trail, fact);
    set_remove(&trail->digit_cells[digit], cell);
    uint32_t mask = trail->masks[cell] &= ~bit_at(digit);
    if (mask && !several_bits(mask))
        add_single(trail, make_fact(cell, lowest_bit(mask), IS_TRUE, LAST_DIGIT, 0));
    for (int i = 0; i < index->position_count[cell]; i++) {
        struct house_position at = index->positions[cell][i];
        uint32_t left = trail->places[at.house][digit] &= ~bit_at(at.position);
        if (!left)
            empty_house = at.house;
        else if (several_bits(left))
            trail->narrowed[at.house] |= bit_at(digit);
        else
            add_single(trail, make_fact(index->cells[at.house][lowest_bit(left)], digit, IS_TRUE,
                                        LAST_PLACE, at.house));
    }
    wake_clues(trail, cell);
    if (!mask)
        record(trail, make_fact(cell, 0, CONTRADICTION, LAST_DIGIT, 0));
    else if (empty_house >= 0)
        record(trail, make_fact(0, digit, CONTRADICTION, LAST_PLACE, empty_house));
}

/* Removes a digit from the cells that see all of some others. */
static void remove_seen(struct trail *trail, const uint16_t *cells, int count, int digit,
                        enum reason reason, int source) {
    const struct house_index *index = trail->finder->index;
    for (int word = 0; word < index->word_count; word++) {
        uint64_t seen = trail->digit_cells[digit].words[word];
        for (int i = 0; i < count; i++)
            seen &= index->graph.peer_bits[cells[i]][word];
        for (; seen; seen &= seen - 1)
            remove_candidate(
                trail, make_fact(word * 64 + lowest_bit(seen), digit, IS_FALSE, reason, source));
    }
}

static void place(struct trail *trail, struct fact fact) {
    int number = trail->count;
    if (trail->is_stuck || trail->is_placed[fact.cell] ||
        !(trail->masks[fact.cell] & bit_at(fact.digit)))
        return;
    record(trail, fact);
    trail->is_placed[fact.cell] = true;
    FOR_BITS (other, trail->masks[fact.cell] & ~bit_at(fact.digit))
        remove_candidate(trail, make_fact(fact.cell, other, IS_FALSE, RIVAL, number));
    remove_seen(trail, &fact.cell, 1, fact.digit, RIVAL, number);
}

static void apply_clue(struct trail *trail, int number) {
    const struct constraint *constraint = &trail->finder->index->graph.constraints[number];
    const uint16_t *cells = constraint->cells;
    uint32_t masks[NF_MAX_CELLS], needed, placed = 0;
    for (int i = 0; i < constraint->count; i++)
        masks[i] = trail->masks[cells[i]];
    trail->work += 2 * (unsigned)constraint->count;
    if (!nfi_narrow_masks(constraint, masks, &needed)) {
        record(trail, make_fact(0, 0, CONTRADICTION, BY_CLUE, number));
        return;
    }
    for (int i = 0; i < constraint->count; i++) {
        FOR_BITS (digit, trail->masks[cells[i]] & ~masks[i])
            remove_candidate(trail, make_fact(cells[i], digit, IS_FALSE, BY_CLUE, number));
        placed |= several_bits(masks[i]) ? 0 : masks[i];
    }
    FOR_BITS (digit, needed & ~placed) {
        uint16_t places[NF_MAX_CELLS];
        int count = 0;
        for (int i = 0; i < constraint->count; i++)
            if (masks[i] & bit_at(digit))
                places[count++] = cells[i];
        if (count == 1)
            place(trail, make_fact(places[0], digit, IS_TRUE, NEEDED, number));
        else if (count)
            remove_seen(trail, places, count, digit, NEEDED, number);
    }
}

/* Applies the clues that are waiting. Those that this wakes wait for the next call. */
static void apply_clues(struct trail *trail) {
    int count = trail->waiting_count, numbers[MAX_WAITING_CLUES];
    memcpy(numbers, trail->waiting, (size_t)count * sizeof *numbers);
    trail->waiting_count = 0;
    for (int i = 0; i < count; i++) {
        trail->is_waiting[numbers[i]] = false;
        if (!trail->is_stuck)
            apply_clue(trail, numbers[i]);
    }
}

static void apply_locked_candidates(struct trail *trail) {
    const struct house_index *index = trail->finder->index;
    for (int house = 0; house < index->house_count; house++) {
        uint32_t digits = trail->narrowed[house];
        trail->narrowed[house] = 0;
        FOR_BITS (digit, digits) {
            uint16_t cells[NF_MAX_SIZE];
            int count = 0;
            uint32_t places = trail->places[house][digit];
            if (!several_bits(places))
                continue;
            trail->work++;
            if (count_bits(places) > MOST_LOCKED_PLACES)
                continue;
            FOR_BITS (position, places)
                cells[count++] = index->cells[house][position];
            remove_seen(trail, cells, count, digit, LOCKED, house);
        }
    }
}

/* The facts are found in rounds, so that the first contradiction is a near one. Locked candidates
 * are harder to follow, and are used only when the rest has run out. */
bool nfi_propagate(struct trail *trail, struct fact fact) {
    uint64_t work = trail->work;
    trail->first_single = trail->single_end = 0;
    memset(trail->narrowed, 0, sizeof trail->narrowed);
    (fact.truth == IS_TRUE ? place : remove_candidate)(trail, fact);
    for (int count = 0; count < trail->count && !trail->is_stuck;) {
        count = trail->count;
        for (int end = trail->single_end; trail->first_single < end;)
            place(trail, trail->singles[trail->first_single++]);
        apply_clues(trail);
        if (count == trail->count)
            apply_locked_candidates(trail);
    }
    while (trail->waiting_count)
        trail->is_waiting[trail->waiting[--trail->waiting_count]] = false;
    finder_spend(trail->finder, 1 + (trail->work - work) / 16);
    return !trail->is_stuck;
}

void nfi_backtrack(struct trail *trail, int count) {
    const struct house_index *index = trail->finder->index;
    trail->is_stuck = false;
    while (trail->count > count) {
        struct fact fact = trail->facts[--trail->count];
        if (fact.truth == IS_TRUE)
            trail->is_placed[fact.cell] = false;
        if (fact.truth != IS_FALSE)
            continue;
        trail->masks[fact.cell] |= bit_at(fact.digit);
        set_add(&trail->digit_cells[fact.digit], fact.cell);
        for (int i = 0; i < index->position_count[fact.cell]; i++) {
            struct house_position at = index->positions[fact.cell][i];
            trail->places[at.house][fact.digit] |= bit_at(at.position);
        }
    }
}
