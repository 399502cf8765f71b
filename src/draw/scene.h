/* What a view shows in each cell, worked out once for the terminal and for every canvas. */
#ifndef NINEFOLD_DRAW_SCENE_H
#define NINEFOLD_DRAW_SCENE_H

#include "puzzle/rules/rule.h"

enum { NO_CAGE = -1, COLOR_COUNT = 4, MAX_LETTERS = 26 };

struct scene_cell {
    uint8_t digit;
    uint8_t region;
    int16_t cage; /* the first that it is in */
    uint16_t sum; /* of its cage, if it is the cage's first cell in reading order; else 0 */
    bool given;
    bool in_window;
    bool on_falling; /* the diagonal from the top left */
    bool on_rising;
    nf_role backdrop;
    uint32_t candidates; /* those to show, which include those below */
    uint32_t on, off, placed, eliminated;
    uint32_t fin, colors[COLOR_COUNT];
    uint32_t letters; /* of the colours or the sets that it is in, from A */
};

struct scene {
    const nf_puzzle *puzzle;
    const nf_step *step;
    nf_language language;
    int size;
    bool pencilled; /* whether blanks show their candidates */
    bool bare;      /* whether diagonals, cages and other clues are left out */
    struct scene_cell cells[NF_MAX_CELLS];
};

/* Checks a view and fills the scene from it. */
nf_status nfi_build_scene(nf_context *context, const nf_view *view, struct scene *scene);

/* The parts of that which show a step. The first refuses one that is not the puzzle's, and the
 * second says whether it takes pencil marks to see why the step holds. */
nf_status nfi_check_step(nf_context *context, const nf_puzzle *puzzle, const nf_step *step);
bool nfi_needs_candidates(const struct constraint_graph *graph, const nf_step *step,
                          const uint8_t *digits);
void nfi_add_step(struct scene *scene, const struct constraint_graph *graph, const nf_view *view);

/* The clue that a checked step names. */
static inline const struct clue *clue_of_step(const struct scene *scene, size_t index) {
    nf_clue_id id = scene->step->clues[index];
    return nfi_clues_of(scene->puzzle, nfi_rule_of_kind(id.kind)).first + id.index;
}

/* Lists, as text, the rules and clues that box-drawing characters cannot show. */
void nfi_list_undrawn(const struct scene *scene, nf_buffer *out);

/* The cell at a place, or NULL off the board. */
static inline const struct scene_cell *cell_at(const struct scene *scene, int row, int column) {
    bool inside = row >= 0 && row < scene->size && column >= 0 && column < scene->size;
    return inside ? &scene->cells[row * scene->size + column] : NULL;
}

/* Whether a clue's value goes without saying, as that of a plain white dot does. */
static inline bool has_usual_value(const nf_puzzle *puzzle, const struct clue *clue) {
    const struct rule *rule = nfi_rules[clue->rule];
    bool optional = !rule->clue.has_value || rule->clue.has_default || rule == &nfi_killer;
    return optional && clue->value == nfi_default_value(rule, puzzle->size);
}

static inline bool has_value(uint32_t mask, int value) {
    return mask >> (value - 1) & 1;
}

#endif
