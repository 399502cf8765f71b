#include "logic/words.h"

#include <string.h>

/* In the middle of a sentence a title starts with a small letter, unless that letter is part of a
 * name, as in "X-wing" and "Sue de Coq". */
struct slot nfi_technique_slot(nf_technique technique) {
    const char *title = nf_technique_title(technique);
    bool is_name = title[1] < 'a' || technique == NF_TECHNIQUE_NISHIO || strstr(title, " de ");
    return (struct slot){is_name ? NAME_SLOT : TITLE_SLOT, .name = nf_technique_name(technique),
                         .title = title};
}

struct slot nfi_cell_set_slot(struct cell_set cells) {
    struct slot slot = {CELL_SLOT, .is_list = true};
    FOR_CELLS (cell, cells)
        slot.items[slot.count++] = (uint16_t)cell;
    return slot;
}

struct slot nfi_set_slot(struct grid_set cells) {
    struct slot slot = {CELL_SLOT, .is_list = true};
    FOR_SET (cell, cells)
        if (slot.count < (int)LENGTH(slot.items))
            slot.items[slot.count++] = (uint16_t)cell;
    return slot;
}

struct slot nfi_positions_slot(const struct finder *finder, int house, uint32_t positions) {
    struct slot slot = nfi_bits_slot(CELL_SLOT, positions);
    for (int i = 0; i < slot.count; i++)
        slot.items[i] = finder->index->cells[house][slot.items[i]];
    return slot;
}

struct slot nfi_lines_slot(const struct finder *finder, int first, uint32_t lines) {
    nf_house name = finder->index->names[first];
    struct slot slot = nfi_bits_slot(HOUSE_SLOT, lines << name.index);
    slot.kind = name.kind;
    return slot;
}

/* Cells that lose the same digits are named together. */
void nfi_say_eliminations(struct finder *finder) {
    const struct step *step = finder->step;
    int cell_count = finder->index->cell_count;
    uint32_t lost[NF_MAX_CELLS] = {0};
    for (size_t i = 0; i < step->elimination_count; i++)
        lost[step->eliminations[i].cell] |= value_bit(step->eliminations[i].value);

    struct phrase_list removals = {.separator = "; "};
    for (int first = 0; first < cell_count; first++) {
        uint32_t digits = lost[first];
        uint16_t cells[MAX_STEP_CELLS];
        size_t count = 0;
        if (!digits)
            continue;
        for (int cell = first; cell < cell_count && count < LENGTH(cells); cell++)
            if (lost[cell] == digits) {
                cells[count++] = (uint16_t)cell;
                lost[cell] = 0;
            }
        PHRASE(finder, &removals, "removal", "{digits} from {cells}", digits_slot(digits),
               nfi_cells_slot(cells, count));
    }
    SAY(finder, "remove", "Remove {removals}.", phrases_slot(&removals));
}
