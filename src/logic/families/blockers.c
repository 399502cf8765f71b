/* Pointing under variant rules: a cell that sees all of a digit's places in a house would block
 * them all, though it may see each by a different rule. */
#include "logic/families/families.h"
#include "logic/words.h"

bool nfi_clear_blockers(struct hunt *hunt, const uint16_t *cells, int count, int digit) {
    const struct constraint_graph *graph = &hunt->atlas->graph;
    int words = (graph->cell_count + 63) / 64;
    for (int word = 0; word < words; word++) {
        uint64_t seeing = UINT64_MAX;
        for (int i = 0; i < count; i++)
            if (hunt->board->candidates[cells[i]] & bit_at(digit))
                seeing &= graph->peer_bits[cells[i]][word];
        for (; seeing; seeing &= seeing - 1)
            nfi_eliminate(hunt, word * 64 + lowest_bit(seeing), bit_at(digit));
    }
    return has_eliminations(hunt);
}

static void explain(struct hunt *hunt, int house, int digit) {
    uint32_t places = hunt->board->places[house][digit];
    show_base(hunt, house);
    nfi_show_at(hunt, house, places, bit_at(digit));
    nfi_say(hunt,
            "In %h, %d must go in %|P, so it cannot go in a cell that would block them all. %X",
            house, digit, house, places);
    nfi_nudge(hunt, "Look in %h for a digit whose possible cells one other cell could all block.",
              house);
}

bool nfi_find_blocker(struct hunt *hunt) {
    const struct board *board = hunt->board;
    uint32_t changed = digits_changed_since(board, hunt->since);
    for (int house = 0; house < hunt->atlas->house_count; house++) {
        if (board->house_changed[house] <= hunt->since)
            continue;
        FOR_BITS (digit, changed & board->missing[house]) {
            if (!nfi_clear_blockers(hunt, hunt->atlas->cells[house], hunt->atlas->size, digit))
                continue;
            if (hunt->step->explain)
                explain(hunt, house, digit);
            return true;
        }
    }
    return false;
}
