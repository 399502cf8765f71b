/* An indexer's value says where, in one of its houses, the number of its own place is. The
 * constraint lists that house, and its value is the indexer's place, from 1. */
#include "base/bits.h"
#include "puzzle/rules/rule.h"

/* Lists the rectangle of `columns` columns and a house's area that has the indexer in it. */
static void list_house(struct constraint *house, struct constraint_room *room, int columns) {
    int size = house->size, cell = house->cells[0], rows = size / columns;
    int down = cell / size % rows, across = cell % size % columns;
    for (int i = 0; i < size; i++)
        room->cells[i] = (uint16_t)(cell + (i / columns - down) * size + i % columns - across);
    house->count = house->left = size;
    house->value = down * columns + across + 1;
}

static void list_row(const nf_puzzle *shape, struct constraint *house,
                     struct constraint_room *room) {
    list_house(house, room, shape->size);
}

static void list_column(const nf_puzzle *shape, struct constraint *house,
                        struct constraint_room *room) {
    (void)shape;
    list_house(house, room, 1);
}

static void list_box(const nf_puzzle *shape, struct constraint *house,
                     struct constraint_room *room) {
    list_house(house, room, shape->box_columns);
    house->left = shape->rules & NF_RULE_JIGSAW ? 0 : house->count;
}

static bool broken(const struct constraint *house, const uint8_t *grid) {
    int place = grid[house->cells[house->value - 1]];
    return place && grid[house->cells[place - 1]] && grid[house->cells[place - 1]] != house->value;
}

/* The indexer can only point at a cell that may hold its number. Unless `left` is 0, as for the
 * usual boxes of a jigsaw, the cells differ, so the number can only be where the indexer may point.
 */
static bool narrow(const struct constraint *house, uint32_t *masks, uint32_t *needed) {
    (void)needed;
    uint32_t number = value_bit(house->value), *places = &masks[house->value - 1];
    for (int i = 0; i < house->count; i++)
        *places &= masks[i] & number ? UINT32_MAX : ~value_bit(i + 1);
    for (int i = 0; i < house->count; i++) {
        if (*places == value_bit(i + 1))
            masks[i] &= number;
        else if (house->left && !(*places & value_bit(i + 1)))
            masks[i] &= ~number;
    }
    return true;
}

static const struct constraint_kind POINTING = {.broken = broken, .narrow = narrow};

const struct rule nfi_column_indexer = {
    .name = "column-indexer",
    .title = "column indexer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "columnindexer",
    .twin = {"Column Indexer", "red outline", 0xC77C7C, NO_MARKER},
    .clue = {.name = "column-indexer",
             .field = "column-indexers",
             .rule =
                 "a marked cell gives the column in which its row has the number of its own column",
             .geometry = NF_GEOMETRY_CELL},
    .style = {.color = 0xE06666, .tinted = true, .marker = UPRIGHT_BARS},
    .constraint = &POINTING,
    .arrange = list_row,
};

const struct rule nfi_row_indexer = {
    .name = "row-indexer",
    .title = "row indexer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "rowindexer",
    .twin = {"Row Indexer", "green outline", 0x7CC77C, NO_MARKER},
    .clue = {.name = "row-indexer",
             .field = "row-indexers",
             .rule =
                 "a marked cell gives the row in which its column has the number of its own row",
             .geometry = NF_GEOMETRY_CELL},
    .style = {.color = 0x55AA55, .tinted = true, .marker = LEVEL_BARS},
    .constraint = &POINTING,
    .arrange = list_column,
};

const struct rule nfi_box_indexer = {
    .name = "box-indexer",
    .title = "box indexer",
    .bit = NF_RULE_CLUES,
    .fpuzzles_key = "boxindexer",
    .uses_boxes = true,
    .twin = {"Box Indexer", "blue outline", 0x7C7CC7, NO_MARKER},
    .clue = {.name = "box-indexer",
             .field = "box-indexers",
             .rule =
                 "a marked cell gives the place in which its box has the number of its own place",
             .geometry = NF_GEOMETRY_CELL},
    .style = {.color = 0x5588DD, .tinted = true, .marker = ALL_BARS},
    .constraint = &POINTING,
    .arrange = list_box,
};
