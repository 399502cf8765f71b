#include "logic/chains/units.h"

static void add_member(struct unit_tables *tables, int candidate, int kind, int unit,
                       int position) {
    tables->sites[candidate].units[kind] = (uint16_t)unit;
    tables->sites[candidate].bits[kind] = (uint16_t)bit_at(position);
    tables->members[unit][position] = (uint16_t)candidate;
}

void nfi_build_unit_tables(struct unit_tables *tables, const struct house_index *index) {
    static const enum house_group groups[UNIT_KINDS] = {
        [BOX_UNIT] = BOXES, [ROW_UNIT] = ROWS, [COLUMN_UNIT] = COLUMNS};
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
        int cell = cell_of(candidate), digit = digit_of(candidate);
        add_member(tables, candidate, CELL_UNIT, cell, digit);
        uint64_t rivals = ALL_DIGITS & ~bit_at(digit);
        for (int kind = BOX_UNIT; kind < UNIT_KINDS; kind++) {
            struct house_position place = index->positions[cell][groups[kind]];
            add_member(tables, candidate, kind, unit_of(place.house, digit), place.position);
            uint32_t listed =
                kind == BOX_UNIT ? bit_at(place.position) : UINT32_C(7) << place.position / 3 * 3;
            rivals |= (uint64_t)(ALL_DIGITS & ~listed) << 16 * kind;
        }
        tables->sites[candidate].rivals = rivals;
    }
}

void nfi_load_grid(struct unit_grid *grid, const struct unit_tables *tables,
                   const uint32_t *candidates) {
    *grid = (struct unit_grid){{0}};
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        FOR_BITS (digit, candidates[cell])
            add_to_grid(grid, &tables->sites[cell * CLASSIC_SIZE + digit]);
}

int nfi_list_set(const struct candidate_set *set, uint16_t list[CANDIDATES]) {
    int count = 0;
    for (int word = 0; word < CANDIDATE_WORDS; word++)
        for (uint64_t bits = set->words[word]; bits; bits &= bits - 1)
            list[count++] = (uint16_t)(word * 64 + lowest_bit(bits));
    return count;
}

/* The candidates of seven cells fit in a word. Taking them together makes fewer and longer loops,
 * which the processor predicts better. */
int nfi_list_grid(const struct unit_grid *grid, uint16_t list[CANDIDATES]) {
    int count = 0;
    for (int first = 0; first < CLASSIC_CELLS; first += 7) {
        uint64_t bits = 0;
        for (int i = 0; i < 7 && first + i < CLASSIC_CELLS; i++)
            bits |= (uint64_t)grid->units[first + i] << i * CLASSIC_SIZE;
        for (; bits; bits &= bits - 1)
            list[count++] = (uint16_t)(first * CLASSIC_SIZE + lowest_bit(bits));
    }
    return count;
}

struct cell_set nfi_cells_with(const struct unit_grid *grid, int digit) {
    uint64_t rows[CLASSIC_SIZE], low = 0;
    for (int row = 0; row < CLASSIC_SIZE; row++)
        rows[row] = grid->units[unit_of(ROWS * CLASSIC_SIZE + row, digit)];
    for (int row = 0; row < 8; row++)
        low |= rows[row] << row * CLASSIC_SIZE;
    return (struct cell_set){low, rows[7] >> 1 | rows[8] << 8};
}

int nfi_shared_unit(const struct unit_tables *tables, int a, int b) {
    for (int kind = 0; kind < UNIT_KINDS; kind++)
        if (tables->sites[a].units[kind] == tables->sites[b].units[kind])
            return tables->sites[a].units[kind];
    return -1;
}
