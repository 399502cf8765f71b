#include "logic/finders/sum_group.h"

bool nfi_cage_group(const struct board *board, int cage, struct sum_group *group) {
    const struct house *house = cage_at(board->index, cage);
    group->sum = house->sum;
    group->count = 0;
    for (int i = 0; i < house->count; i++) {
        uint16_t cell = house->cells[i];
        group->sum -= board->values[cell];
        if (!board->values[cell])
            group->cells[group->count++] = cell;
    }
    return house->sum && group->count;
}

bool nfi_place_remainder(struct finder *finder, const struct sum_group *group) {
    if (group->count != 1 || group->sum < 1 || group->sum > finder->index->size ||
        !(finder->board->candidates[group->cells[0]] & value_bit(group->sum)))
        return false;
    step_place(finder->step, group->cells[0], group->sum);
    return true;
}

struct arrangement {
    struct finder *finder;
    const struct sum_group *group;
    uint32_t allowed[MAX_ARRANGED];
    uint32_t possible[MAX_ARRANGED]; /* the digits of the ways found so far */
    int digits[MAX_ARRANGED];
};

/* Whether the cells from `index` on can make `sum`. */
static bool complete(struct arrangement *way, int index, int sum) {
    const struct sum_group *group = way->group;
    int least = 0, most = 0;
    for (int i = index; i < group->count; i++) {
        least += lowest_bit(way->allowed[i]) + 1;
        most += highest_bit(way->allowed[i]) + 1;
    }
    if (sum < least || sum > most || !finder_spend(way->finder, index == 2))
        return false;
    if (index == group->count || index == MAX_ARRANGED)
        return true;

    uint32_t digits = way->allowed[index];
    for (int i = 0; i < index; i++)
        if (are_peers(&way->finder->index->graph, group->cells[i], group->cells[index]))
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

bool nfi_arrange(struct finder *finder, const struct sum_group *group) {
    assert(group->count <= MAX_ARRANGED);
    struct arrangement way = {.finder = finder, .group = group};
    for (int i = 0; i < group->count; i++)
        way.allowed[i] = finder->board->candidates[group->cells[i]];
    for (int i = 0; i < group->count; i++) {
        uint32_t digits = way.allowed[i];
        FOR_BITS (digit, digits) {
            way.allowed[i] = bit_at(digit);
            if (!(way.possible[i] & bit_at(digit)))
                complete(&way, 0, group->sum);
        }
        way.allowed[i] = digits;
    }
    for (int i = 0; i < group->count && !finder->gave_up; i++)
        nfi_eliminate(finder, group->cells[i], ~way.possible[i]);
    return has_eliminations(finder);
}

void nfi_show_group(struct finder *finder, const struct sum_group *group) {
    for (int i = 0; i < group->count; i++)
        nfi_show(finder, group->cells[i], 0);
}
