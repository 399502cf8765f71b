/* Locked candidates: all of a digit's places in one house (the base) lie in another (the cover), so
 * the rest of the cover cannot have it. This is called pointing if the base is a box, and claiming
 * if not. */
#include "logic/finders/finders.h"
#include "logic/words.h"

/* Reports the steps that follow from a locked digit. Returns true if the finder should stop. */
typedef bool use_fn(struct finder *finder, const struct intersection *intersection, int digit);

/* The digits that are locked into an intersection, and that the rest of its cover still has. */
SPECIALISED uint32_t locked_digits(const struct board *board, int size,
                                   const struct intersection *intersection) {
    const uint32_t *base = board->places[intersection->base],
                   *cover = board->places[intersection->cover];
    vec4 locked = {0}, bits = FIRST_ITEMS;
    for (int i = 0; i < size; i += VEC4_LENGTH, bits <<= VEC4_LENGTH)
        locked |= where_empty(load_vec4(base + i) & ~intersection->in_base) &
                  ~where_empty(load_vec4(cover + i) & ~intersection->in_cover) & bits;
    return merge_vec4(locked) & board->missing[intersection->base];
}

/* Looks at the bases that have changed after the time `since`. */
SPECIALISED bool scan_at_size(struct finder *finder, int size, bool from_boxes, uint32_t since,
                              use_fn *use) {
    const struct house_index *index = finder->index;
    const struct board *board = finder->board;
    int first = from_boxes ? 0 : index->box_intersection_count;
    int end = from_boxes ? index->box_intersection_count : index->intersection_count;
    for (int i = first; i < end; i++) {
        const struct intersection *intersection = &index->intersections[i];
        if (since && board->house_changed[intersection->base] <= since)
            continue;
        FOR_BITS (digit, locked_digits(board, size, intersection))
            if (!is_hidden_single(board, intersection->base, digit) &&
                use(finder, intersection, digit))
                return true;
    }
    return false;
}

SPECIALISED bool scan(struct finder *finder, bool from_boxes, uint32_t since, use_fn *use) {
    int size = finder->index->size;
    return size == CLASSIC_SIZE ? scan_at_size(finder, CLASSIC_SIZE, from_boxes, since, use)
                                : scan_at_size(finder, size, from_boxes, since, use);
}

static void explain_lock(struct finder *finder, const struct intersection *intersection,
                         int digit) {
    int base = intersection->base, cover = intersection->cover;
    uint32_t places = finder->board->places[base][digit];
    show_base(finder, base);
    show_cover(finder, cover);
    nfi_show_at(finder, base, places, bit_at(digit));
    SAY(finder, "locked",
        "In {base}, {digit} must go in {cells|or}, so it cannot go anywhere else in {cover}.",
        house_slot(finder, base), digit_slot(digit), nfi_positions_slot(finder, base, places),
        house_slot(finder, cover));
    NUDGE(finder, "locked.nudge",
          "Look in {base} for a digit whose possible cells all lie in one {kind}.",
          house_slot(finder, base), kind_slot(finder, cover));
}

static bool clear_cover(struct finder *finder, const struct intersection *intersection, int digit) {
    nfi_eliminate_at(finder, intersection->cover, ~intersection->in_cover, bit_at(digit));
    if (finder->step->explain) {
        explain_lock(finder, intersection, digit);
        nfi_say_eliminations(finder);
    }
    return report_step(finder);
}

/* The direct form: a house that is parallel to the base had several places for the digit, and is
 * left with one, outside the cover. */
static bool place_single_left(struct finder *finder, const struct intersection *intersection,
                              int digit) {
    const struct house_index *index = finder->index;
    for (int i = intersection->first_parallel; i != NO_INTERSECTION;
         i = index->intersections[i].next_parallel) {
        const struct intersection *other = &index->intersections[i];
        int house = other->base;
        uint32_t places = finder->board->places[house][digit], left = places & ~other->in_base;
        if ((!left | several_bits(left)) || left == places)
            continue;
        int cell = first_cell(finder->board, house, left);
        step_place(finder->step, cell, digit + 1);
        if (finder->step->explain) {
            explain_lock(finder, intersection, digit);
            show_cover(finder, house);
            SAY(finder, "direct-locked", "In {house}, that leaves only {cell} for {digit}.",
                house_slot(finder, house), cell_slot(cell), digit_slot(digit));
            NUDGE(finder, "direct-locked.nudge", "Then look for that digit in {house}.",
                  house_slot(finder, house));
        }
        if (report_step(finder))
            return true;
    }
    return false;
}

bool nfi_find_pointing(struct finder *finder) {
    return scan(finder, true, finder->since, clear_cover);
}

bool nfi_find_claiming(struct finder *finder) {
    return scan(finder, false, finder->since, clear_cover);
}

/* The direct forms look at every base, as a change in a parallel house can bring one about. */
bool nfi_find_direct_pointing(struct finder *finder) {
    return scan(finder, true, 0, place_single_left);
}

bool nfi_find_direct_claiming(struct finder *finder) {
    return scan(finder, false, 0, place_single_left);
}
