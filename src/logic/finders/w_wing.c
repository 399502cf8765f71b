/* W-wing: two cells, the wings, have the same two candidates x and y. Some house has only two
 * places for x, and each of those sees one wing. One of the places holds x, so the wings cannot
 * both be x. At least one is therefore y, and no cell that sees both can be y.
 *
 * This needs only peers and full houses, so it holds at any size and under any rules. */
#include "logic/finders/conjugates.h"
#include "logic/finders/finders.h"
#include "logic/words.h"

struct w_wing {
    uint16_t wings[2];
    int x, y;
    int house;
    uint16_t places[2]; /* of x in the house; each sees the wing with its index */
};

/* Looks for a house that links the wings by x, and fills in `house` and `places`. */
static bool find_link(const struct finder *finder, struct w_wing *wing) {
    const struct house_index *index = finder->index;
    for (int house = 0; house < index->house_count; house++) {
        uint32_t positions = finder->board->places[house][wing->x];
        if (count_bits(positions) != 2)
            continue;
        uint16_t ends[2] = {index->cells[house][lowest_bit(positions)],
                            index->cells[house][highest_bit(positions)]};
        for (int i = 0; i < 2; i++) {
            uint16_t first = ends[i], second = ends[1 - i];
            if (first != wing->wings[1] && are_peers(&index->graph, first, wing->wings[0]) &&
                second != wing->wings[0] && are_peers(&index->graph, second, wing->wings[1])) {
                wing->house = house;
                wing->places[0] = first;
                wing->places[1] = second;
                return true;
            }
        }
    }
    return false;
}

/* Adds the chain that shows that if the first wing is not y, then the second is. */
static void show_links(struct finder *finder, const struct w_wing *wing) {
    int x = wing->x + 1, y = wing->y + 1;
    const nf_candidate path[] = {{wing->wings[0], y},  {wing->wings[0], x}, {wing->places[0], x},
                                 {wing->places[1], x}, {wing->wings[1], x}, {wing->wings[1], y}};
    nfi_show_path(finder, path, LENGTH(path));
}

static void explain(struct finder *finder, const struct w_wing *wing) {
    uint32_t pair = bit_at(wing->x) | bit_at(wing->y);
    show_base(finder, wing->house);
    for (int i = 0; i < 2; i++)
        nfi_show(finder, wing->wings[i], pair);
    for (int i = 0; i < 2; i++)
        nfi_show(finder, wing->places[i], bit_at(wing->x));
    show_links(finder, wing);
    SAY(finder, "w-wing.wings", "The cells {wings} can each hold only {digits|or}.",
        nfi_cells_slot(wing->wings, 2), digits_slot(pair));
    SAY(finder, "w-wing.link",
        "In {house}, {digit} must go in {places|or}, which would rule it out of {wings|or}.",
        house_slot(finder, wing->house), digit_slot(wing->x), nfi_cells_slot(wing->places, 2),
        nfi_cells_slot(wing->wings, 2));
    SAY(finder, "w-wing.result",
        "So at least one of the two is {digit}, which cannot go in a cell that would block them "
        "both.",
        digit_slot(wing->y));
    nfi_say_eliminations(finder);
    NUDGE(finder, "w-wing.nudge",
          "Look for two cells that can each hold only {digits|or}, and a digit with two places in "
          "{house}.",
          digits_slot(pair), house_slot(finder, wing->house));
}

/* Tries each of the wings' two digits as x. */
static bool try_wings(struct finder *finder, uint16_t first, uint16_t second) {
    if (share_full_house(finder->index, first, second))
        return false; /* They are a naked pair. */
    uint32_t pair = finder->board->candidates[first];
    FOR_BITS (x, pair) {
        struct w_wing wing = {.wings = {first, second}, .x = x, .y = lowest_bit(pair & ~bit_at(x))};
        if (!find_link(finder, &wing) || !nfi_clear_blockers(finder, wing.wings, 2, wing.y))
            continue;
        if (finder->step->explain)
            explain(finder, &wing);
        if (report_step(finder))
            return true;
    }
    return false;
}

bool nfi_find_w_wing(struct finder *finder) {
    const uint32_t *candidates = finder->board->candidates;
    int cell_count = finder->index->cell_count;
    for (int first = 0; first < cell_count; first++) {
        if (count_bits(candidates[first]) != 2 || !finder_spend(finder, 1))
            continue;
        for (int second = first + 1; second < cell_count; second++)
            if (candidates[second] == candidates[first] &&
                try_wings(finder, (uint16_t)first, (uint16_t)second))
                return true;
    }
    return false;
}
