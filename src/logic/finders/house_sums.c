/* The "rule of 45": every full house has the same sum. Take away the cages inside some houses, and
 * the cells left over (innies) have a known sum; so have the cells of cages that stick out
 * (outies). */
#include <string.h>

#include "logic/finders/finders.h"
#include "logic/finders/sum_group.h"
#include "logic/words.h"

/* Houses `first` to `first + count - 1`: one house, or lines side by side. */
struct house_range {
    int first, count;
    int total;
    bool inside[NF_MAX_CELLS];
    struct sum_group innies, outies;
    bool has_outies; /* whether the sum of the outies is known, as every innie is in a cage */
};

/* Counts every cell, but stores only as many as the group has room for. */
static void add_cell(struct sum_group *group, int cell) {
    if (group->count < (int)LENGTH(group->cells))
        group->cells[group->count] = (uint16_t)cell;
    group->count++;
}

static void add_cage(struct house_range *range, const struct sum_group *cage) {
    int inside = 0;
    for (int i = 0; i < cage->count; i++)
        inside += range->inside[cage->cells[i]];
    if (inside == cage->count) {
        range->innies.sum -= cage->sum;
        return;
    }
    range->outies.sum += cage->sum;
    for (int i = 0; i < cage->count; i++)
        add_cell(range->inside[cage->cells[i]] ? &range->innies : &range->outies, cage->cells[i]);
}

/* Finds the innies and outies of the range, and their sums. */
static void measure(const struct board *board, struct house_range *range) {
    const struct house_index *index = board->index;
    bool counted[NF_MAX_CELLS] = {false};
    range->total = range->count * house_total(index->size);
    range->innies = (struct sum_group){.sum = range->total};
    range->outies = (struct sum_group){.sum = 0};
    range->has_outies = true;
    for (int cell = 0; cell < index->cell_count; cell++) {
        int cage = index->cage_of[cell];
        struct sum_group group;
        if (!range->inside[cell])
            continue;
        if (board->values[cell]) {
            range->innies.sum -= board->values[cell];
        } else if (cage == NO_CAGE || !cage_at(index, cage)->sum) {
            add_cell(&range->innies, cell);
            range->has_outies = false;
        } else if (!counted[cage] && nfi_cage_group(board, cage, &group)) {
            counted[cage] = true;
            add_cage(range, &group);
        }
    }
    range->outies.sum -= range->innies.sum;
}

static struct slot range_slot(const struct finder *finder, const struct house_range *range) {
    if (range->count == 1)
        return house_slot(finder, range->first);
    struct slot lines = nfi_lines_slot(finder, range->first, all_values(range->count));
    lines.type = range->count > 2 ? RANGE_SLOT : HOUSE_SLOT;
    return lines;
}

static void explain(struct finder *finder, const struct house_range *range,
                    const struct sum_group *group) {
    for (int i = 0; i < range->count; i++)
        show_base(finder, range->first + i);
    nfi_show_group(finder, group);
    SAY(finder, "house-sum", "The digits of {houses} add up to {total}.", range_slot(finder, range),
        number_slot(range->total));
    if (group == &range->innies)
        SAY(finder, "house-sum.innies",
            "Take away the digits and the cages inside, and {sum} is left for {cells}.",
            number_slot(group->sum), step_cells_slot(finder));
    else
        SAY(finder, "house-sum.outies",
            "The digits there and the cages that reach in come to {sum} more, which belongs "
            "outside, in {cells}.",
            number_slot(group->sum), step_cells_slot(finder));
    if (has_eliminations(finder)) {
        SAY(finder, "house-sum.arrangement",
            "Try each way to make that: some possible digits are never used.");
        nfi_say_eliminations(finder);
    }
    NUDGE(finder, "house-sum.nudge", "Add up the cages of {houses}, and compare with {total}.",
          range_slot(finder, range), number_slot(range->total));
}

static bool use_group(struct finder *finder, const struct house_range *range,
                      const struct sum_group *group) {
    if (group->count == 0 || group->count > finder->size ||
        !(group->count == 1 ? nfi_place_remainder(finder, group) : nfi_arrange(finder, group)))
        return false;
    if (finder->step->explain)
        explain(finder, range, group);
    return report_step(finder);
}

static bool try_range(struct finder *finder, int first, int count) {
    const struct house_index *index = finder->index;
    struct house_range range;
    range.first = first;
    range.count = count;
    memset(range.inside, 0, (size_t)index->cell_count);
    for (int house = first; house < first + count; house++)
        for (int position = 0; position < index->size; position++)
            range.inside[index->cells[house][position]] = true;
    measure(finder->board, &range);
    return finder_spend(finder, 1) &&
           (use_group(finder, &range, &range.innies) ||
            (range.has_outies && use_group(finder, &range, &range.outies)));
}

bool nfi_find_house_sum(struct finder *finder) {
    int size = finder->index->size;
    for (int house = 0; house < finder->index->house_count; house++)
        if (try_range(finder, house, 1))
            return true;
    for (int count = 2; count < size && !finder->gave_up; count++)
        for (int group = COLUMNS; group <= ROWS; group++)
            for (int line = 0; line + count <= size; line++)
                if (try_range(finder, group * size + line, count))
                    return true;
    return false;
}
