/* A sum of different values is one of a few combinations, and each is tried against the cells. */
#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "puzzle/constraints/sums.h"
#include "puzzle/constraints/totals.h"

enum {
    LANES = 4,
    MOST_PREPARED = 12,
    MOST_COMBINATIONS = 32, /* With more, trying each seldom prunes more than the bare sum. */
};

/* Four combinations are tried at once. Each lane holds one as a mask of values. */
typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

struct combination_list {
    int totals[NF_MAX_SIZE + 1]; /* of the lowest so many values on offer */
    int leeway;                  /* how far a combination may fall short of the sum */
    int steps_left;
    int count;
    uint32_t combinations[MOST_COMBINATIONS + LANES];
};

/* Adds `count` of the lowest `below` values to `chosen`, in each way that makes `sum`. */
static bool extend(struct combination_list *list, uint32_t chosen, int below, int count, int sum) {
    if (count <= 0) {
        list->combinations[list->count] = chosen;
        list->count += sum >= 0 && sum <= list->leeway;
        return list->count <= MOST_COMBINATIONS;
    }
    const int *totals = list->totals;
    for (int end = below; end >= count && totals[end] - totals[end - count] >= sum - list->leeway;
         end--) {
        int value = totals[end] - totals[end - 1];
        if (sum - value >= totals[count - 1] &&
            (--list->steps_left == 0 ||
             !extend(list, chosen | value_bit(value), end - 1, count - 1, sum - value)))
            return false;
    }
    return true;
}

/* Lists the sum's combinations that have all of `placed`, and else only values on offer; then pads
 * them with zeros. False if they are too many. */
static bool list_combinations(struct combination_list *list, const struct constraint *sum,
                              uint32_t placed, uint32_t offered) {
    int offers = 0, rest = sum->value;
    list->totals[0] = list->count = 0;
    list->steps_left = 8 * MOST_COMBINATIONS;
    for (offered &= ~placed; offered; offered &= offered - 1, offers++)
        list->totals[offers + 1] = list->totals[offers] + lowest_bit(offered) + 1;
    for (uint32_t values = placed; values; values &= values - 1)
        rest -= lowest_bit(values) + 1;
    if (!extend(list, placed, offers, sum->count - count_bits(placed), rest))
        return false;
    memset(list->combinations + list->count, 0, sizeof(lanes));
    return true;
}

/* MOST_PREPARED allows for all the combinations of any cage of a 9x9. */
void nfi_prepare_combinations(struct constraint *sum) {
    struct combination_list list;
    list.leeway = 0;
    if (list_combinations(&list, sum, 0, all_values(sum->size)) && list.count <= MOST_PREPARED) {
        sum->prepared_count = list.count;
        memcpy(sum->prepared, list.combinations, (size_t)list.count * sizeof *sum->prepared);
    }
}

/* Tries four combinations against the cells' candidates, using naked and hidden singles. Each that
 * fits adds to `kept` the values that it allows in each cell. Returns, for each that fits, the
 * values that it does not use. */
static lanes try_combinations(lanes sets, const uint32_t *masks, int count, lanes *kept) {
    lanes once = {0}, twice = {0}, alone = {0}, unfit = {0};
    for (int i = 0; i < count; i++) {
        lanes share = sets & masks[i], single = (lanes)((share & (share - 1)) == 0);
        unfit |= single & (lanes)((share & ~alone) == 0);
        alone |= single & share;
        twice |= once & share;
        once |= share;
    }
    lanes fit = ~unfit & (lanes)(once == sets);
    for (int i = 0; i < count; i++) {
        lanes share = sets & fit & masks[i], hidden = share & ~twice;
        lanes single = (lanes)((share & (share - 1)) == 0);
        kept[i] |= hidden | ((lanes)(hidden == 0) & share & (single | ~alone));
    }
    return ~sets & fit;
}

static uint32_t union_of(lanes sets) {
    return sets[0] | sets[1] | sets[2] | sets[3];
}

/* `sets` is padded with zeros to a whole number of lanes. */
static bool keep_sets(const uint32_t *sets, int set_count, uint32_t *masks, int count,
                      uint32_t *needed) {
    assert(count > 0);
    lanes kept[NF_MAX_SIZE], left_out = {0};
    uint32_t placed = 0, offered = 0;
    for (int i = 0; i < count; i++) {
        kept[i] = (lanes){0};
        placed |= several_bits(masks[i]) ? 0 : masks[i];
        offered |= masks[i];
    }
    for (int first = 0; first < set_count; first += LANES) {
        lanes some;
        memcpy(&some, sets + first, sizeof some);
        left_out |= try_combinations(some, masks, count, kept);
    }
    for (int i = 0; i < count; i++)
        masks[i] = union_of(kept[i]);
    *needed |= ~union_of(left_out) & offered & ~placed;
    return masks[0] != 0;
}

bool nfi_narrow_to_sets(const struct constraint *constraint, uint32_t *masks, uint32_t *needed) {
    return keep_sets(constraint->prepared, constraint->prepared_count, masks, constraint->count,
                     needed);
}

bool nfi_narrow_distinct_sum(const struct constraint *sum, uint32_t *masks, uint32_t *needed) {
    assert(sum->count > 0);
    if (sum->prepared_count)
        return nfi_narrow_to_sets(sum, masks, needed);
    uint32_t placed = 0, offered = 0;
    for (int i = 0; i < sum->count; i++) {
        placed |= several_bits(masks[i]) ? 0 : masks[i];
        offered |= masks[i];
    }
    struct combination_list list;
    list.leeway = 0;
    if (!list_combinations(&list, sum, placed, offered))
        return nfi_narrow_sum(sum, masks, needed);
    return keep_sets(list.combinations, list.count, masks, sum->count, needed);
}

bool nfi_keep_combinations(const struct open_group *group, struct bounds wanted) {
    uint32_t masks[NF_MAX_SIZE], *places[NF_MAX_SIZE];
    struct constraint sum;
    sum.value = wanted.most;
    sum.count = 0;
    for (int i = 0; i < group->count; i++) {
        places[sum.count] = &group->masks[i];
        masks[sum.count] = group->masks[i];
        sum.count += several_bits(group->masks[i]);
    }
    struct combination_list list;
    list.leeway = wanted.most - wanted.least;
    if (!list_combinations(&list, &sum, 0, group->offered))
        return true;
    if (!keep_sets(list.combinations, list.count, masks, sum.count, group->needed))
        return false;
    for (int i = 0; i < sum.count; i++)
        if (!(*places[i] = masks[i]))
            return false;
    return true;
}

static bool narrow_side(uint32_t *masks, int count, int sum) {
    uint32_t needed = 0;
    struct constraint side = {.value = sum, .count = count, .left = count};
    return count ? sum > 0 && nfi_narrow_distinct_sum(&side, masks, &needed) : sum == 0;
}

void nfi_keep_split(const uint32_t *masks, int count, int inside, int sum, uint32_t offered,
                    uint32_t *kept) {
    uint32_t left[NF_MAX_SIZE] = {0};
    int total = 0;
    for (uint32_t rest = offered; rest; rest &= rest - 1)
        total += lowest_bit(rest) + 1;
    for (int i = 0; i < count; i++)
        if (!(left[i] = masks[i] & offered))
            return;
    if (!narrow_side(left, inside, sum) || !narrow_side(left + inside, count - inside, total - sum))
        return;
    for (int i = 0; i < count; i++)
        kept[i] |= left[i];
}
