#include "logic/families/tally.h"

bool nfi_tally_cage(const struct board *board, int cage, struct tally *tally) {
    const struct house *house = cage_at(board->atlas, cage);
    tally->sum = house->sum;
    tally->count = 0;
    for (int i = 0; i < house->count; i++) {
        uint16_t cell = house->cells[i];
        tally->sum -= board->values[cell];
        if (!board->values[cell])
            tally->cells[tally->count++] = cell;
    }
    return house->sum && tally->count;
}

bool nfi_place_remainder(struct hunt *hunt, const struct tally *tally) {
    if (tally->count != 1 || tally->sum < 1 || tally->sum > hunt->atlas->size ||
        !(hunt->board->candidates[tally->cells[0]] & value_bit(tally->sum)))
        return false;
    step_place(hunt->step, tally->cells[0], tally->sum);
    return true;
}

struct arrangement {
    struct hunt *hunt;
    const struct tally *tally;
    uint32_t allowed[MAX_ARRANGED];
    uint32_t possible[MAX_ARRANGED]; /* the digits of the ways found so far */
    int digits[MAX_ARRANGED];
};

/* Whether the cells from `index` on can make `sum`. */
static bool complete(struct arrangement *way, int index, int sum) {
    const struct tally *tally = way->tally;
    int least = 0, most = 0;
    for (int i = index; i < tally->count; i++) {
        least += lowest_bit(way->allowed[i]) + 1;
        most += highest_bit(way->allowed[i]) + 1;
    }
    if (sum < least || sum > most || !hunt_spend(way->hunt, index == 2))
        return false;
    if (index == tally->count || index == MAX_ARRANGED)
        return true;

    uint32_t digits = way->allowed[index];
    for (int i = 0; i < index; i++)
        if (are_peers(&way->hunt->atlas->graph, tally->cells[i], tally->cells[index]))
            digits &= ~bit_at(way->digits[i]);
    FOR_BITS (digit, digits) {
        way->digits[index] = digit;
        if (complete(way, index + 1, sum - digit - 1)) {
            way->possible[index] |= bit_at(digit);
            return true;
        }
    }
    return false;
}

bool nfi_arrange(struct hunt *hunt, const struct tally *tally) {
    struct arrangement way = {.hunt = hunt, .tally = tally};
    for (int i = 0; i < tally->count; i++)
        way.allowed[i] = hunt->board->candidates[tally->cells[i]];
    for (int i = 0; i < tally->count; i++) {
        uint32_t digits = way.allowed[i];
        FOR_BITS (digit, digits) {
            way.allowed[i] = bit_at(digit);
            if (!(way.possible[i] & bit_at(digit)))
                complete(&way, 0, tally->sum);
        }
        way.allowed[i] = digits;
    }
    for (int i = 0; i < tally->count && !hunt->gave_up; i++)
        nfi_eliminate(hunt, tally->cells[i], ~way.possible[i]);
    return has_eliminations(hunt);
}

void nfi_show_tally(struct hunt *hunt, const struct tally *tally) {
    for (int i = 0; i < tally->count; i++)
        nfi_show(hunt, tally->cells[i], 0);
}
