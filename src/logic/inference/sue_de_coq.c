/* Sue de Coq: some cells where two houses cross, the core, have at least two more digits than
 * cells. Some other cells of each house, the wings, share none of the core's digits with each
 * other. So each digit is confined to one house, and can appear once; a digit that is in both wings
 * but not in the core counts as two. If that makes only as many digits as cells, every one is
 * needed. */
#include "logic/inference/subsets.h"
#include "logic/words.h"

enum { MOST_CORE_CELLS = 3, MOST_WING_CELLS = 5, MOST_WING_CELLS_IN_LARGE_GRID = 3 };

struct sue_de_coq {
    int houses[2];
    uint32_t core[2]; /* as positions in each house */
    uint32_t core_digits;
    const struct subset *wings[2];
};

/* The digits that the pattern needs in one of its houses. */
static uint32_t digits_needed(const struct sue_de_coq *pattern, int side) {
    return pattern->wings[side]->digits |
           (pattern->core_digits & ~pattern->wings[1 - side]->digits);
}

static void explain(struct finder *finder, const struct sue_de_coq *pattern) {
    for (int side = 0; side < 2; side++) {
        show_base(finder, pattern->houses[side]);
        nfi_show_at(finder, pattern->houses[side],
                    pattern->core[side] | pattern->wings[side]->positions, UINT32_MAX);
    }
    SAY(finder, "sue-de-coq.core",
        "The cells {cells}, where {first} crosses {second}, can hold only {digits|or}.",
        nfi_positions_slot(finder, pattern->houses[0], pattern->core[0]),
        house_slot(finder, pattern->houses[0]), house_slot(finder, pattern->houses[1]),
        digits_slot(pattern->core_digits));
    for (int side = 0; side < 2; side++)
        SAY(finder, "sue-de-coq.wing", "In {house}, {cells} can hold only {digits|or}.",
            house_slot(finder, pattern->houses[side]),
            nfi_positions_slot(finder, pattern->houses[side], pattern->wings[side]->positions),
            digits_slot(pattern->wings[side]->digits));
    SAY(finder, "sue-de-coq.result",
        "No digit repeats in a house, so there are only just enough to fill these {count} cells: "
        "they hold the {first_digits} of {first}, and the {second_digits} of {second}.",
        count_slot((int)finder->step->cell_count), digits_slot(digits_needed(pattern, 0)),
        house_slot(finder, pattern->houses[0]), digits_slot(digits_needed(pattern, 1)),
        house_slot(finder, pattern->houses[1]));
    nfi_say_eliminations(finder);
    NUDGE(finder, "sue-de-coq.nudge",
          "Look where {first} crosses {second}, for cells whose digits are shared out between the "
          "two.",
          house_slot(finder, pattern->houses[0]), house_slot(finder, pattern->houses[1]));
}

static bool try_pattern(struct finder *finder, const struct sue_de_coq *pattern) {
    const struct house_index *index = finder->index;
    for (int side = 0; side < 2; side++) {
        int house = pattern->houses[side];
        FOR_BITS (position, finder->board->empty[house] & ~pattern->core[side] &
                                ~pattern->wings[side]->positions) {
            /* A cell that is in both houses must not lose a digit twice. */
            int cell = index->cells[house][position];
            bool is_done = side && set_has(&index->house_cells[pattern->houses[0]], cell);
            nfi_eliminate(finder, cell,
                          digits_needed(pattern, side) &
                              ~(is_done ? digits_needed(pattern, 0) : 0));
        }
    }
    if (!has_eliminations(finder))
        return false;
    if (finder->step->explain)
        explain(finder, pattern);
    return report_step(finder);
}

/* How many of the core's digits a wing must take, as it has too few others to fill its cells. */
static int digits_taken(const struct subset *wing, uint32_t core_digits) {
    return wing->count - count_bits(wing->digits & ~core_digits);
}

static bool try_core(struct finder *finder, struct sue_de_coq *pattern,
                     const struct subset_list *lists) {
    int spare = count_bits(pattern->core_digits) - count_bits(pattern->core[0]), counts[2] = {0};
    const struct subset *wings[2][MAX_SUBSETS];
    for (int side = 0; side < 2; side++)
        for (const struct subset *wing = lists[side].items;
             wing < lists[side].items + lists[side].count; wing++)
            if (!(wing->positions & pattern->core[side]) &&
                digits_taken(wing, pattern->core_digits) > 0)
                wings[side][counts[side]++] = wing;
    if (!finder_spend(finder, 1 + (unsigned)(counts[0] * counts[1]) / 64))
        return false;
    for (int i = 0; i < counts[0]; i++)
        for (int j = 0; j < counts[1]; j++) {
            const struct subset *first = pattern->wings[0] = wings[0][i];
            const struct subset *second = pattern->wings[1] = wings[1][j];
            if (!(first->digits & second->digits & pattern->core_digits) &&
                digits_taken(first, pattern->core_digits) +
                        digits_taken(second, pattern->core_digits) ==
                    spare &&
                try_pattern(finder, pattern))
                return true;
        }
    return false;
}

/* Lists the wings of a house, unless the list has them already. */
static void list_wings(struct finder *finder, int house, int *listed, struct subset_list *list) {
    int size = finder->index->size;
    if (*listed != house)
        nfi_list_subsets(finder, finder->index->cells[house], size,
                         size > CLASSIC_SIZE ? MOST_WING_CELLS_IN_LARGE_GRID : MOST_WING_CELLS,
                         MOST_CORE_CELLS - 1, list);
    *listed = house;
}

bool nfi_find_sue_de_coq(struct finder *finder) {
    const struct house_index *index = finder->index;
    const struct board *board = finder->board;
    struct subset_list lists[2];
    int listed[2] = {-1, -1};
    for (int i = 0; i < index->intersection_count && !was_cut_short(finder); i++) {
        const struct intersection *crossing = &index->intersections[i];
        int base = crossing->base, cover = crossing->cover;
        if (base > cover || (board->house_changed[base] <= finder->since &&
                             board->house_changed[cover] <= finder->since))
            continue;
        /* Only the first few shared cells are tried, where regions share very many. */
        uint32_t shared = crossing->in_base & board->empty[base];
        while (count_bits(shared) > CLASSIC_SIZE)
            shared &= ~bit_at(highest_bit(shared));
        for (uint32_t core = shared; core; core = (core - 1) & shared) {
            struct sue_de_coq pattern = {.houses = {base, cover}, .core = {core}};
            if (!several_bits(core) || count_bits(core) > MOST_CORE_CELLS)
                continue;
            FOR_BITS (position, core)
                pattern.core_digits |= board->candidates[index->cells[base][position]];
            if (count_bits(pattern.core_digits) < count_bits(core) + 2)
                continue;
            FOR_BITS (position, crossing->in_cover)
                FOR_BITS (in_base, core)
                    if (index->cells[cover][position] == index->cells[base][in_base])
                        pattern.core[1] |= bit_at(position);
            for (int side = 0; side < 2; side++)
                list_wings(finder, pattern.houses[side], &listed[side], &lists[side]);
            if (try_core(finder, &pattern, lists))
                return true;
        }
    }
    return false;
}
