/* Singles: a digit with one place in a house, or a cell with one candidate. */
#include "logic/finders/finders.h"
#include "logic/words.h"

/* Places a digit that has one place in the house, and returns its cell. */
static int place_hidden_single(struct finder *finder, int house, int digit) {
    int cell = first_cell(finder->board, house, finder->board->places[house][digit]);
    step_place(finder->step, cell, digit + 1);
    if (finder->step->explain) {
        show_base(finder, house);
        nfi_show(finder, cell, bit_at(digit));
    }
    return cell;
}

bool nfi_find_last_cell(struct finder *finder) {
    const struct board *board = finder->board;
    for (int house = 0, end = finder->index->house_count; house < end; house++) {
        if (several_bits(board->empty[house]) | !board->empty[house])
            continue;
        int cell = place_hidden_single(finder, house, lowest_bit(board->missing[house]));
        if (finder->step->explain) {
            SAY(finder, "last-cell",
                "In {house}, only {cell} is empty, and the missing digit is {digit}.",
                house_slot(finder, house), cell_slot(cell),
                digit_slot(lowest_bit(board->missing[house])));
            NUDGE(finder, "last-cell.nudge", "Look at {house}: it is nearly full.",
                  house_slot(finder, house));
        }
        if (report_step(finder))
            return true;
    }
    return false;
}

/* Looks in the houses from `first` up to `end`. */
SPECIALISED bool find_hidden_single(struct finder *finder, int first, int end) {
    const struct board *board = finder->board;
    for (int house = first; house < end; house++)
        FOR_BITS (digit, hidden_singles(board, house)) {
            int cell = place_hidden_single(finder, house, digit);
            if (finder->step->explain) {
                SAY(finder, "hidden-single", "In {house}, {digit} fits only in {cell}.",
                    house_slot(finder, house), digit_slot(digit), cell_slot(cell));
                NUDGE(finder, "hidden-single.nudge",
                      "Look in {house} for a digit that fits in only one cell.",
                      house_slot(finder, house));
            }
            if (report_step(finder))
                return true;
        }
    return false;
}

bool nfi_find_single_in_box(struct finder *finder) {
    return find_hidden_single(finder, 0, finder->index->size);
}

/* Diagonals and windows count as lines. */
bool nfi_find_single_in_line(struct finder *finder) {
    return find_hidden_single(finder, finder->index->size, finder->index->house_count);
}

static void explain_naked_single(struct finder *finder, int cell, int digit) {
    const struct house_index *index = finder->index;
    uint32_t unseen = all_values(index->size);
    for (int group = BOXES; group <= ROWS; group++) {
        unseen &= finder->board->missing[index->positions[cell][group].house];
        show_cover(finder, index->positions[cell][group].house);
    }
    nfi_show(finder, cell, bit_at(digit));
    if (several_bits(unseen))
        SAY(finder, "naked-single.ruled-out",
            "In {cell}, only {digit} is left: every other digit has been ruled out.",
            cell_slot(cell), digit_slot(digit));
    else if (!is_block(index, house_at(index, cell, BOXES)))
        SAY(finder, "naked-single.no-box",
            "In {cell}, only {digit} fits: every other digit is already in its row or column.",
            cell_slot(cell), digit_slot(digit));
    else
        SAY(finder, "naked-single",
            "In {cell}, only {digit} fits: every other digit is already in its row, column or "
            "{box}.",
            cell_slot(cell), digit_slot(digit), kind_slot(finder, 0));
    NUDGE(finder, "naked-single.nudge", "Look in {house} for a cell where only one digit fits.",
          house_slot(finder, house_at(index, cell, BOXES)));
}

bool nfi_find_naked_single(struct finder *finder) {
    const uint32_t *candidates = finder->board->candidates;
    for (int cell = 0, end = finder->index->cell_count; cell < end; cell++) {
        uint32_t digits = candidates[cell];
        if (several_bits(digits) | !digits)
            continue;
        step_place(finder->step, cell, lowest_bit(digits) + 1);
        if (finder->step->explain)
            explain_naked_single(finder, cell, lowest_bit(digits));
        if (report_step(finder))
            return true;
    }
    return false;
}

int nfi_place_hidden_singles(struct board *board, int house_count) {
    int start = board->empty_count, before;
    do {
        before = board->empty_count;
        for (int house = 0; house < house_count; house++)
            for (uint32_t digits; (digits = hidden_singles(board, house));) {
                int digit = lowest_bit(digits);
                nfi_board_place(board, first_cell(board, house, board->places[house][digit]),
                                digit);
            }
    } while (board->empty_count && board->empty_count < before);
    return start - board->empty_count;
}
