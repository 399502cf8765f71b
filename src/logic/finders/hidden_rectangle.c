/* Hidden rectangle: one corner of a rectangle has only the two digits, and in the row and the
 * column of the opposite corner, one of them fits only in the rectangle. If that corner took the
 * other digit, the rectangle would fill up with the two, and they could be swapped. */
#include "logic/finders/finders.h"
#include "logic/finders/loops.h"
#include "logic/words.h"

static void explain(struct finder *finder, const struct loop *loop, int floor, int digit) {
    int opposite = loop->cells[floor ^ 2], other = lowest_bit(loop->pair & ~bit_at(digit));
    int row = house_at(finder->index, opposite, ROWS);
    int column = house_at(finder->index, opposite, COLUMNS);
    const uint16_t sides[] = {(uint16_t)loop->cells[floor ^ 1], (uint16_t)loop->cells[floor ^ 3]};
    nfi_explain_swap(finder, loop);
    show_base(finder, row);
    show_base(finder, column);
    SAY(finder, "hidden-rectangle",
        "In {row} and {column}, {digit} fits only in the rectangle. If {cell} were {other_digit}, "
        "then {sides} would be {digit} and {corner} would be {other_digit}, which is just that "
        "pattern.",
        house_slot(finder, row), house_slot(finder, column), digit_slot(digit), cell_slot(opposite),
        digit_slot(other), nfi_cells_slot(sides, 2), cell_slot(loop->cells[floor]));
    nfi_say_eliminations(finder);
    NUDGE(finder, "hidden-rectangle.nudge",
          "Look for a rectangle of cells that could all be {digits|or}, and count the places for "
          "{digit} along its sides.",
          digits_slot(loop->pair), digit_slot(digit));
}

static void try_rectangle(void *user, const struct loop *loop) {
    struct finder *finder = user;
    const struct board *board = finder->board;
    for (int floor = 0; floor < RECTANGLE; floor++) {
        int opposite = loop->cells[floor ^ 2];
        if (board->candidates[loop->cells[floor]] != loop->pair)
            continue;
        FOR_BITS (digit, loop->pair) {
            if (has_eliminations(finder) || finder->has_enough)
                return;
            if (!nfi_is_confined(board, loop, opposite, ROWS, digit) ||
                !nfi_is_confined(board, loop, opposite, COLUMNS, digit))
                continue;
            nfi_eliminate(finder, opposite, loop->pair & ~bit_at(digit));
            if (has_eliminations(finder) && finder->step->explain)
                explain(finder, loop, floor, digit);
            if (has_eliminations(finder))
                report_step(finder);
        }
    }
}

/* The search cannot be stopped, so the step that ends it stays in place until it is over. */
bool nfi_find_hidden_rectangle(struct finder *finder) {
    nfi_each_loop(finder, ANY_RECTANGLE, try_rectangle, finder);
    return has_eliminations(finder) || finder->has_enough;
}
