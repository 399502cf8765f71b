/* WXYZ-wing: four cells have only four digits between them. Three of the digits can each appear
 * only once among them, because their places see each other. So the fourth digit, z, must appear
 * too, and no cell that sees all its places can be z. */
#include "logic/finders/finders.h"
#include "logic/words.h"

enum { WING_CELLS = 4 };

struct wxyz_wing {
    uint16_t cells[WING_CELLS];
    uint32_t digits;
    uint32_t repeatable; /* the digits with two places that do not see each other */
    uint32_t shared;     /* the digits with more than one place */
};

static void explain(struct finder *finder, const struct wxyz_wing *wing, int z) {
    uint16_t places[WING_CELLS];
    size_t place_count = 0;
    for (int i = 0; i < WING_CELLS; i++) {
        nfi_show(finder, wing->cells[i], wing->digits);
        if (finder->board->candidates[wing->cells[i]] & bit_at(z))
            places[place_count++] = wing->cells[i];
    }
    SAY(finder, "wxyz-wing",
        "The four cells {cells} can hold only {digits|or}. Each of {others} can fill only one of "
        "them, as its places there see each other. So {places|or} must be {digit}.",
        step_cells_slot(finder), digits_slot(wing->digits), digits_slot(wing->digits & ~bit_at(z)),
        nfi_cells_slot(places, place_count), digit_slot(z));
    nfi_say_eliminations(finder);
    NUDGE(finder, "wxyz-wing.nudge", "Look for four cells that can hold only {digits|or}.",
          digits_slot(wing->digits));
}

static bool try_wing(struct finder *finder, const struct wxyz_wing *wing) {
    const struct house_index *index = finder->index;
    /* If a digit has one place, then the other three cells make a smaller pattern. */
    if (count_bits(wing->digits) < WING_CELLS ||
        (wing->shared != wing->digits && !wants_every_size(finder)))
        return false;
    bool is_naked_quad = true;
    for (int i = 0; i < WING_CELLS; i++)
        for (int j = 0; j < i; j++)
            is_naked_quad &= are_peers(&index->graph, wing->cells[i], wing->cells[j]);
    if (is_naked_quad && index->classic)
        return false;
    FOR_BITS (z, wing->repeatable ? wing->repeatable : wing->digits) {
        if (!nfi_clear_blockers(finder, wing->cells, WING_CELLS, z))
            continue;
        if (finder->step->explain)
            explain(finder, wing, z);
        if (report_step(finder))
            return true;
    }
    return false;
}

/* Tries each of some cells as the next of the wing, which has `count` so far. Those that fit are
 * all that the later ones need to be chosen from. */
static bool grow(struct finder *finder, struct wxyz_wing wing, int count, const uint16_t *cells,
                 int cell_count) {
    const uint32_t *candidates = finder->board->candidates;
    uint16_t fitting[NF_MAX_CELLS];
    int fitting_count = 0;
    if (!finder_spend(finder, (unsigned)cell_count / 16))
        return false;
    for (int i = cell_count; i-- > 0;) {
        uint32_t digits = candidates[cells[i]];
        struct wxyz_wing grown = wing;
        grown.digits |= digits;
        if (count_bits(grown.digits) > WING_CELLS)
            continue;
        for (int j = 0; j < count; j++)
            if (!are_peers(&finder->index->graph, wing.cells[j], cells[i]))
                grown.repeatable |= digits & candidates[wing.cells[j]];
        if (several_bits(grown.repeatable))
            continue;
        grown.shared |= wing.digits & digits;
        grown.cells[count] = cells[i];
        const uint16_t *later = fitting + NF_MAX_CELLS - fitting_count;
        if (count + 1 == WING_CELLS ? try_wing(finder, &grown)
                                    : fitting_count >= WING_CELLS - count - 1 &&
                                          grow(finder, grown, count + 1, later, fitting_count))
            return true;
        fitting[NF_MAX_CELLS - ++fitting_count] = cells[i];
    }
    return false;
}

bool nfi_find_wxyz_wing(struct finder *finder) {
    uint16_t cells[NF_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < finder->index->cell_count; cell++)
        if (several_bits(finder->board->candidates[cell]))
            cells[count++] = (uint16_t)cell;
    return grow(finder, (struct wxyz_wing){0}, 0, cells, count);
}
