#include "puzzle/constraints/totals.h"

#include "base/bits.h"

/* With more totals than this to choose from, a group's combinations seldom rule anything out. */
enum { FEW_TOTALS = 3 };

static uint32_t at_least_lowest(uint32_t mask) {
    return mask | -mask;
}

static uint32_t at_most_highest(uint32_t mask) {
    return (UINT32_C(2) << highest_bit(mask)) - 1;
}

/* For the least total, each cell takes the first free value from its own lowest on. */
static bool find_extremes(struct open_group *group) {
    uint32_t low_free = group->offered, high_free = group->offered;
    struct bounds bounds = {group->open_count, group->open_count};
    for (int i = 0; i < group->count; i++) {
        uint32_t mask = group->masks[i];
        if (!several_bits(mask))
            continue;
        uint32_t up = low_free & at_least_lowest(mask), down = high_free & at_most_highest(mask);
        if (!up || !down)
            return false;
        low_free ^= up & -up;
        high_free ^= UINT32_C(1) << highest_bit(down);
        bounds.least += lowest_bit(up);
        bounds.most += highest_bit(down);
    }
    group->lowest = group->offered ^ low_free;
    group->highest = group->offered ^ high_free;
    group->bounds = bounds;
    return true;
}

bool nfi_read_piece(struct piece_reader *reader, int end, struct piece *piece) {
    const struct constraint *sum = reader->sum;
    struct open_group *group = piece->groups = reader->room;
    struct bounds bounds = {0, 0};
    for (int first = reader->cell, stop; first < end; first = stop, reader->group++) {
        stop = sum->group_count ? sum->group_ends[reader->group] : first + 1;
        uint32_t offered = 0;
        int open_count = 0, filled = 0;
        for (int i = first; i < stop; i++) {
            bool open = several_bits(reader->masks[i]);
            open_count += open;
            offered |= reader->masks[i] & -(uint32_t)open;
            filled += (lowest_bit(reader->masks[i]) + 1) & (open - 1);
        }
        bounds.least += filled;
        bounds.most += filled;
        if (!open_count)
            continue;
        group->masks = reader->masks + first;
        group->needed = reader->needed + (sum->group_count ? reader->group : 0);
        group->count = stop - first;
        group->open_count = open_count;
        group->offered = offered;
        if (open_count == 1)
            group->bounds = (struct bounds){lowest_bit(offered) + 1, highest_bit(offered) + 1};
        else if (!find_extremes(group))
            return false;
        bounds.least += group->bounds.least;
        bounds.most += group->bounds.most;
        group++;
    }
    piece->bounds = bounds;
    piece->group_count = (int)(group - piece->groups);
    reader->cell = end;
    reader->room = group;
    return true;
}

/* ---- One group ------------------------------------------------------------------------------ */

static uint32_t *next_open(uint32_t *mask) {
    while (!several_bits(*mask))
        mask++;
    return mask;
}

/* With three open cells or more, every total within the bounds is taken to be possible. */
static uint64_t totals_of_group(const struct open_group *group) {
    int span = group->bounds.most - group->bounds.least;
    if (group->open_count == 1)
        return group->offered >> (group->bounds.least - 1);
    if (group->open_count > 2)
        return span < EXACT_SPAN ? (UINT64_C(2) << span) - 1 : UINT64_MAX;
    uint32_t *one = next_open(group->masks), other = *next_open(one + 1);
    uint64_t totals = 0;
    for (uint32_t rest = *one; rest; rest &= rest - 1)
        totals |= (uint64_t)(other & ~(rest & -rest)) << lowest_bit(rest);
    return totals >> (group->bounds.least - 2);
}

static bool keep_pairs(const struct open_group *group, uint64_t wanted) {
    uint32_t *one = next_open(group->masks), *other = next_open(one + 1);
    uint32_t ones = 0, others = 0, always = UINT32_MAX;
    wanted <<= group->bounds.least - 2;
    for (uint32_t rest = *one; rest; rest &= rest - 1) {
        uint32_t bit = rest & -rest,
                 partners = (uint32_t)(wanted >> lowest_bit(rest)) & *other & ~bit;
        ones |= partners ? bit : 0;
        others |= partners;
        always &= !partners ? UINT32_MAX : several_bits(partners) ? bit : bit | partners;
    }
    *one = ones;
    *other = others;
    *group->needed |= always & group->offered;
    return ones != 0;
}

/* If a cell leaves its place in the least total, the others can at best give up the top of the run
 * of values that it is in. So it can pass that value by no more than the total can pass its least.
 * The same holds downwards. */
static bool keep_near_extremes(const struct open_group *group, int rise, int fall) {
    for (int i = 0; i < group->count; i++) {
        uint32_t mask = group->masks[i];
        if (!several_bits(mask))
            continue;
        uint32_t free_above = group->offered & ~group->lowest & at_least_lowest(mask),
                 free_below = group->offered & ~group->highest & at_most_highest(mask);
        int top = highest_bit(group->lowest & ((free_above & -free_above) - 1)) + rise,
            bottom =
                lowest_bit(group->highest & ~(free_below ? at_most_highest(free_below) : 0)) - fall;
        mask &= top < NF_MAX_SIZE ? all_values(top + 1) : UINT32_MAX;
        mask &= bottom > 0 ? ~all_values(bottom) : UINT32_MAX;
        if (!(group->masks[i] = mask))
            return false;
    }
    return true;
}

/* The group's total may be at most `rise` above its least, and `fall` below its most. */
static bool keep_slack(const struct open_group *group, int rise, int fall) {
    struct bounds own = group->bounds,
                  wanted = overlap(own, (struct bounds){own.most - fall, own.least + rise});
    if (wanted.least == own.least && wanted.most == own.most)
        return true;
    if (group->open_count == 1) {
        uint32_t *mask = next_open(group->masks);
        return (*mask &= all_values(wanted.most) & ~all_values(wanted.least - 1)) != 0;
    }
    if (wanted.most - wanted.least < FEW_TOTALS && !nfi_keep_combinations(group, wanted))
        return false;
    return keep_near_extremes(group, rise, fall);
}

static bool keep_group_totals(const struct open_group *group, uint64_t wanted) {
    if (wanted == group->totals)
        return true;
    if (group->open_count == 1) {
        *next_open(group->masks) = (uint32_t)wanted << (group->bounds.least - 1);
        return true;
    }
    if (group->open_count == 2)
        return keep_pairs(group, wanted);
    return keep_slack(group, highest_bit(wanted),
                      group->bounds.most - group->bounds.least - lowest_bit(wanted));
}

/* ---- A piece -------------------------------------------------------------------------------- */

uint64_t nfi_totals_of(struct piece *piece) {
    uint64_t totals = 1;
    for (struct open_group *group = piece->groups; group < piece->groups + piece->group_count;
         group++) {
        group->before = totals;
        totals = group->totals = totals_of_group(group);
        if (group->before == 1)
            continue;
        totals = 0;
        for (uint64_t rest = group->totals; rest; rest &= rest - 1)
            totals |= group->before << lowest_bit(rest);
    }
    return totals;
}

bool nfi_keep_totals(const struct piece *piece, uint64_t wanted) {
    for (int i = piece->group_count - 1; i > 0; i--) {
        const struct open_group *group = &piece->groups[i];
        uint64_t earlier = 0, own = 0;
        for (uint64_t rest = group->totals; rest; rest &= rest - 1) {
            uint64_t ways = wanted >> lowest_bit(rest) & group->before;
            earlier |= ways;
            own |= rest & -rest & -(uint64_t)(ways != 0);
        }
        if (!keep_group_totals(group, own))
            return false;
        wanted = earlier;
    }
    return !piece->group_count || keep_group_totals(piece->groups, wanted);
}

bool nfi_keep_bounds(const struct piece *piece, struct bounds wanted) {
    for (int i = 0; i < piece->group_count; i++)
        if (!keep_slack(&piece->groups[i], wanted.most - piece->bounds.least,
                        piece->bounds.most - wanted.least))
            return false;
    return true;
}
