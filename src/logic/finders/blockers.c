/* Pointing under variant rules. If a cell sees every place for a digit in a house, the digit cannot
 * go in that cell, as it would block them all. The cell may see each place by a different rule. */
#include "logic/finders/finders.h"
#include "logic/words.h"

bool nfi_clear_blockers(struct finder *finder, const uint16_t *cells, int count, int digit) {
    const struct constraint_graph *graph = &finder->index->graph;
    int words = (graph->cell_count + 63) / 64;
    for (int word = 0; word < words; word++) {
        uint64_t seeing = UINT64_MAX;
        for (int i = 0; i < count; i++)
            if (finder->board->candidates[cells[i]] & bit_at(digit))
                seeing &= graph->peer_bits[cells[i]][word];
        for (; seeing; seeing &= seeing - 1)
            nfi_eliminate(finder, word * 64 + lowest_bit(seeing), bit_at(digit));
    }
    return has_eliminations(finder);
}

void nfi_say_one_of(struct finder *finder, struct slot cells, int digit) {
    if (finder->index->graph.shape.rules)
        SAY(finder, "one-of",
            "So {cells|or} must be {digit}, which rules it out of any cell that sees each of them.",
            cells, digit_slot(digit));
    else
        SAY(finder, "extra-digit",
            "So {cells|or} must be {digit}, which rules it out of any cell that shares a row, "
            "column or box with each.",
            cells, digit_slot(digit));
}

static void explain(struct finder *finder, int house, int digit) {
    uint32_t places = finder->board->places[house][digit];
    show_base(finder, house);
    nfi_show_at(finder, house, places, bit_at(digit));
    SAY(finder, "blocker",
        "In {house}, {digit} must go in {cells|or}, so it cannot go in a cell that would block "
        "them all.",
        house_slot(finder, house), digit_slot(digit), nfi_positions_slot(finder, house, places));
    nfi_say_eliminations(finder);
    NUDGE(finder, "blocker.nudge",
          "Look in {house} for a digit whose possible cells one other cell could all block.",
          house_slot(finder, house));
}

bool nfi_find_blocker(struct finder *finder) {
    const struct board *board = finder->board;
    uint32_t changed = digits_changed_since(board, finder->since);
    for (int house = 0; house < finder->index->house_count; house++) {
        if (board->house_changed[house] <= finder->since)
            continue;
        FOR_BITS (digit, changed & ~board->scarce[house]) {
            if (!nfi_clear_blockers(finder, finder->index->cells[house], finder->index->size,
                                    digit))
                continue;
            if (finder->step->explain)
                explain(finder, house, digit);
            if (report_step(finder))
                return true;
        }
    }
    return false;
}
