/* The search for loops under any rules.
 *
 * If a loop held only its two digits in the solution, swapping them would give a second one. That
 * needs none of its cells to be a given, but does not need the swapped digits to be candidates
 * still: they may have been removed, or the cell filled, on the way to the one solution. */
#include "logic/finders/loops.h"

#include "logic/words.h"
#include "puzzle/rules/rule.h"

struct loop_search {
    struct finder *finder;
    enum loop_kind kind;
    loop_fn *found;
    void *user;
    struct grid_set barred; /* the cells that no loop may use */
    uint32_t digits[2];     /* what the loop's even cells and its odd cells would hold */
    struct loop loop;
};

/* What a path has used so far. Each extension of the path gets its own copy. */
struct loop_path {
    uint32_t rows, columns;
    uint32_t extras;
    int roofs;
    bool is_whole; /* every cell has both candidates */
};

struct grid_set nfi_cells_of_clues(const struct house_index *index) {
    struct grid_set cells = {{0}};
    for (int i = 0; i < index->graph.constraint_count; i++) {
        const struct constraint *constraint = &index->graph.constraints[i];
        for (int j = 0; constraint->rule != &nfi_killer && j < constraint->count; j++)
            set_add(&cells, constraint->cells[j]);
    }
    return cells;
}

/* Whether a house of one of the loop's cells takes the swap. It does if it has one odd and one even
 * cell of the loop. If it is not full and has no sum, it may instead have that cell alone, so long
 * as no other could hold either digit: none in a full house with it can, as the loop has both. */
static bool house_allows_swap(const struct board *board, const struct house *house, int member,
                              const struct grid_set sides[2], uint32_t pair) {
    int counts[2] = {0, 0};
    for (const uint16_t *cell = house->cells; cell < house->cells + house->count; cell++)
        for (int side = 0; side < 2; side++)
            counts[side] += set_has(&sides[side], *cell);
    if (counts[0] + counts[1] > 1)
        return counts[0] == 1 && counts[1] == 1;
    if (house->sum || house->count == board->index->size)
        return false;
    for (const uint16_t *cell = house->cells; cell < house->cells + house->count; cell++)
        if (*cell != member && (digits_in(board, *cell) & pair) &&
            !share_full_house(board->index, member, *cell))
            return false;
    return true;
}

static bool allows_swap(const struct board *board, const struct loop *loop) {
    const struct constraint_graph *graph = &board->index->graph;
    /* Most loops fail in a box, which is quick to see: each box must come up an even number of
     * times. */
    uint32_t boxes = 0;
    for (int i = 0; i < loop->length; i++)
        boxes ^= bit_at(house_at(board->index, loop->cells[i], BOXES));
    if (boxes)
        return false;
    struct grid_set sides[2] = {{{0}}, {{0}}};
    for (int i = 0; i < loop->length; i++)
        set_add(&sides[i % 2], loop->cells[i]);
    for (const int *cell = loop->cells; cell < loop->cells + loop->length; cell++)
        for (int i = 0; i < graph->cell_house_count[*cell]; i++)
            if (!house_allows_swap(board, &graph->houses[graph->cell_houses[*cell][i]], *cell,
                                   sides, loop->pair))
                return false;
    return true;
}

/* Whether a loop may start at the cell. Each is found from the first such cell that it has. */
static bool is_start(const struct loop_search *search, int cell) {
    const struct board *board = search->finder->board;
    return search->kind == PARTLY_FILLED ? board->values[cell] != 0
                                         : board->candidates[cell] == search->loop.pair;
}

/* Whether the cell can come next on the path, which is updated if so. */
static bool admit(const struct loop_search *search, struct loop_path *path, int cell) {
    const struct board *board = search->finder->board;
    const struct loop *loop = &search->loop;
    uint32_t digits =
        search->kind == PARTLY_FILLED ? digits_in(board, cell) : board->candidates[cell];
    if (!(digits & search->digits[loop->length % 2]) || set_has(&search->barred, cell) ||
        (cell < loop->cells[0] && is_start(search, cell)))
        return false;
    path->is_whole &= (digits & loop->pair) == loop->pair;
    path->extras |= digits & ~loop->pair;
    path->roofs += (digits & ~loop->pair) != 0;
    return (path->is_whole || search->finder->givens) &&
           (path->roofs <= 2 || !several_bits(path->extras) || search->kind == ANY_RECTANGLE);
}

/* Goes on from the path's last cell: along its row from an even cell, and its column from an odd.
 */
static void extend(struct loop_search *search, struct loop_path path) {
    struct loop *loop = &search->loop;
    int size = search->finder->index->size, last = loop->cells[loop->length - 1];
    int longest = search->kind == FEW_EXTRAS ? MAX_LOOP : RECTANGLE;
    bool along_row = loop->length % 2 == 1;
    uint32_t home = bit_at(loop->cells[0] % size), lines = ~(along_row ? path.columns : path.rows);
    if (along_row && loop->length > 1)
        lines = loop->length + 1 < longest ? lines | home : home;
    if (!finder_spend(search->finder, loop->length % 4 == 0))
        return;
    FOR_BITS (line, lines & all_values(size)) {
        int cell = along_row ? last - last % size + line : line * size + last % size;
        struct loop_path longer = path;
        if (!admit(search, &longer, cell))
            continue;
        *(along_row ? &longer.columns : &longer.rows) |= bit_at(line);
        loop->cells[loop->length++] = cell;
        /* A whole loop comes up with its digits either way round, and one of those is enough. */
        if (!along_row || bit_at(line) != home)
            extend(search, longer);
        else if ((!longer.is_whole || search->digits[0] < search->digits[1]) &&
                 allows_swap(search->finder->board, loop))
            search->found(search->user, loop);
        loop->length--;
    }
}

/* Looks for the loops in which `start` would hold `digit`. */
static void start_from(struct loop_search *search, int start, int digit, int other) {
    int size = search->finder->index->size;
    search->digits[0] = bit_at(digit);
    search->digits[1] = bit_at(other);
    search->loop.pair = bit_at(digit) | bit_at(other);
    search->loop.length = 1;
    search->loop.cells[0] = start;
    extend(search, (struct loop_path){.rows = bit_at(start / size),
                                      .columns = bit_at(start % size),
                                      .is_whole = search->kind != PARTLY_FILLED});
}

void nfi_each_loop(struct finder *finder, enum loop_kind kind, loop_fn *found, void *user) {
    const struct board *board = finder->board;
    struct loop_search search = {finder, kind, found, user,
                                 .barred = nfi_cells_of_clues(finder->index)};
    if (kind != PARTLY_FILLED) {
        FOR_SET (start, set_without(nfi_grid_sets(finder)->bivalue, search.barred)) {
            int low = lowest_bit(board->candidates[start]),
                high = highest_bit(board->candidates[start]);
            start_from(&search, start, low, high);
            start_from(&search, start, high, low);
        }
        return;
    }
    for (int cell = 0; cell < finder->index->cell_count; cell++)
        if (!finder->givens || finder->givens[cell])
            set_add(&search.barred, cell);
    for (int start = 0; start < finder->index->cell_count; start++)
        if (board->values[start] && !set_has(&search.barred, start))
            FOR_BITS (other, all_values(finder->index->size) & ~value_bit(board->values[start]))
                start_from(&search, start, board->values[start] - 1, other);
}

/* ---- What the uses of loops share ----------------------------------------------------------- */

bool nfi_is_confined(const struct board *board, const struct loop *loop, int cell,
                     enum house_group line, int digit) {
    int house = house_at(board->index, cell, line);
    uint32_t places = board->places[house][digit], in_loop = 0;
    for (int i = 0; i < loop->length; i++) {
        struct house_position at = board->index->positions[loop->cells[i]][line];
        in_loop |= at.house == house ? bit_at(at.position) : 0;
    }
    return places && !(places & ~in_loop);
}

void nfi_explain_swap(struct finder *finder, const struct loop *loop) {
    bool is_whole = true, has_filled = false;
    for (const int *cell = loop->cells; cell < loop->cells + loop->length; cell++) {
        nfi_show(finder, *cell, loop->pair);
        is_whole &= (finder->board->candidates[*cell] & loop->pair) == loop->pair;
        has_filled |= finder->board->values[*cell] != 0;
    }
    SAY(finder, "loop",
        "If {cells} held only {digits}, the two digits could be swapped, and the puzzle would have "
        "two solutions.",
        step_cells_slot(finder), digits_slot(loop->pair));
    if (has_filled)
        SAY(finder, "loop.filled", "Some of them are filled already, but none is a given.");
    else if (!is_whole)
        SAY(finder, "loop.incomplete",
            "Some of those candidates are gone already, but no given ruled them out.");
    if (finder->index->graph.shape.rules & ~(uint32_t)NF_RULE_JIGSAW)
        SAY(finder, "loop.other-rules", "The swap would break none of this puzzle's extra rules.");
}
