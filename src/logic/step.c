#include "logic/step.h"

#include <stdlib.h>

#include "base/bits.h"

void nfi_step_cover(struct step *step, nf_house house) {
    if (step->house_count < MAX_STEP_HOUSES)
        step->houses[step->house_count++] = house;
}

void nfi_step_base(struct step *step, nf_house house) {
    nfi_step_cover(step, house);
    step->base_count = step->house_count;
}

void nfi_step_clue(struct step *step, nf_clue_id clue) {
    for (size_t i = 0; i < step->clue_count; i++)
        if (step->clues[i].kind == clue.kind && step->clues[i].index == clue.index)
            return;
    if (step->clue_count < MAX_STEP_CLUES)
        step->clues[step->clue_count++] = clue;
}

void nfi_step_cell(struct step *step, int cell) {
    for (size_t i = 0; i < step->cell_count; i++)
        if (step->cells[i] == cell)
            return;
    if (step->cell_count < MAX_STEP_CELLS)
        step->cells[step->cell_count++] = (uint16_t)cell;
}

void nfi_step_mark(struct step *step, int cell, int value) {
    for (size_t i = 0; i < step->mark_count; i++)
        if (step->marks[i].cell == cell && step->marks[i].value == value)
            return;
    if (step->mark_count < MAX_MARKS)
        step->marks[step->mark_count++] = (nf_candidate){cell, value};
}

const char *nf_part_kind_name(nf_part_kind kind) {
    static const char *const names[] = {NULL, "fin", "color", "set", "group"};
    return (size_t)kind < LENGTH(names) ? names[kind] : NULL;
}

void nfi_step_part(struct step *step, nf_part_kind kind, int number, int cell, int value) {
    nfi_step_mark(step, cell, value);
    if (step->part_count < MAX_PARTS)
        step->parts[step->part_count++] = (nf_part){kind, number, {cell, value}};
}

void nfi_step_link(struct step *step, nf_link link) {
    if (step->link_count == step->link_capacity) {
        size_t capacity = step->link_capacity ? 2 * step->link_capacity : 64;
        nf_link *links = realloc(step->links, capacity * sizeof *links);
        if (!links) {
            step->failed = true;
            return;
        }
        step->links = links;
        step->link_capacity = capacity;
    }
    step->links[step->link_count++] = link;
}

void nfi_step_clear_words(struct step *step) {
    nf_buffer_clear(&step->text.text);
    nf_buffer_clear(&step->text.json);
    nf_buffer_clear(&step->nudge.text);
    nf_buffer_clear(&step->nudge.json);
}

void nfi_step_release(struct step *step) {
    nfi_release_wording(&step->text);
    nfi_release_wording(&step->nudge);
    free(step->links);
    step->links = NULL;
    step->link_count = step->link_capacity = 0;
}
