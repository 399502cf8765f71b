/* A step while a finder fills it in. walk.c lends it to callers as an nf_step. */
#ifndef NINEFOLD_LOGIC_STEP_H
#define NINEFOLD_LOGIC_STEP_H

#include "puzzle/sentence.h"

enum {
    /* A clue as long as a house can rule out nearly every candidate of its cells. A step that finds
     * more than this keeps the first, and leaves the rest to the next step. */
    MAX_ELIMINATIONS = NF_MAX_SIZE * NF_MAX_SIZE,
    MAX_STEP_HOUSES = 64,
    MAX_STEP_CLUES = 128,
    MAX_STEP_CELLS = MAX_SLOT_ITEMS,
    MAX_MARKS = 1024,
    MAX_PARTS = 256,
};

/* A finder starts with a clear step, and either places one digit or eliminates some candidates. It
 * adds the reasons (houses, cells, marks and links) and the words only if `explain` is set, which
 * it is not while rating. */
struct step {
    bool explain;
    bool failed; /* memory for links ran out */
    nf_technique technique;
    int rating; /* in tenths */
    int type;
    int nesting;
    struct wording text, nudge;

    size_t placement_count, elimination_count;
    size_t house_count, base_count, clue_count, cell_count, mark_count;
    size_t part_count, link_count, link_capacity;
    nf_link *links;
    nf_candidate placement;
    nf_candidate eliminations[MAX_ELIMINATIONS];
    nf_house houses[MAX_STEP_HOUSES];
    nf_clue_id clues[MAX_STEP_CLUES];
    uint16_t cells[MAX_STEP_CELLS];
    nf_candidate marks[MAX_MARKS];
    nf_part parts[MAX_PARTS];
};

/* In the functions below, values count from 1. */

static inline void step_clear(struct step *step) {
    step->type = step->nesting = 0;
    step->placement_count = step->elimination_count = 0;
    step->house_count = step->base_count = step->cell_count = step->mark_count = 0;
    step->clue_count = step->part_count = step->link_count = 0;
    step->failed = false;
}

static inline bool step_has_result(const struct step *step) {
    return step->placement_count || step->elimination_count;
}

static inline void step_place(struct step *step, int cell, int value) {
    step->placement = (nf_candidate){cell, value};
    step->placement_count = 1;
}

static inline void step_eliminate(struct step *step, int cell, int value) {
    if (step->elimination_count < MAX_ELIMINATIONS)
        step->eliminations[step->elimination_count++] = (nf_candidate){cell, value};
}

/* Base houses, where the pattern lies, are added before those that it acts on. */
void nfi_step_base(struct step *step, nf_house house);
void nfi_step_cover(struct step *step, nf_house house);

/* A clue, a cell or a mark that the step has already is not added again. */
void nfi_step_clue(struct step *step, nf_clue_id clue);
void nfi_step_cell(struct step *step, int cell);
void nfi_step_mark(struct step *step, int cell, int value);

/* Adds a mark, and says which part of the pattern it belongs to. */
void nfi_step_part(struct step *step, nf_part_kind kind, int number, int cell, int value);

void nfi_step_link(struct step *step, nf_link link);

/* Empties the text and the nudge, which step_clear() leaves alone because a rating has none. */
void nfi_step_clear_words(struct step *step);

/* Frees the links and the words. */
void nfi_step_release(struct step *step);

#endif
