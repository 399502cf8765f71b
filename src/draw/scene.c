#include "draw/scene.h"

#include "base/context.h"

static bool fits(const nf_puzzle *puzzle, nf_candidate candidate) {
    return candidate.cell >= 0 && candidate.cell < puzzle->cell_count && candidate.value >= 1 &&
           candidate.value <= puzzle->size;
}

static bool all_fit(const nf_puzzle *puzzle, const nf_candidate *candidates, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!candidates || !fits(puzzle, candidates[i]))
            return false;
    return true;
}

static bool step_fits(const nf_puzzle *puzzle, const nf_step *step) {
    for (size_t i = 0; i < step->cell_count; i++)
        if (!step->cells || step->cells[i] >= puzzle->cell_count)
            return false;
    for (size_t i = 0; i < step->link_count; i++)
        if (!step->links || !fits(puzzle, step->links[i].from) || !fits(puzzle, step->links[i].to))
            return false;
    return step->size == puzzle->size && (step->houses || !step->house_count) &&
           all_fit(puzzle, step->placements, step->placement_count) &&
           all_fit(puzzle, step->eliminations, step->elimination_count) &&
           all_fit(puzzle, step->marks, step->mark_count);
}

static const uint8_t *digits_of(const nf_view *view) {
    if (view->cells)
        return view->cells;
    if (view->step && view->step->grid)
        return view->step->grid;
    return view->puzzle->has_state ? view->puzzle->state : view->puzzle->givens;
}

/* A player finds a hidden single by eye, and a grid full of pencil marks would only hide it. */
static const uint32_t *candidates_of(const nf_view *view) {
    const nf_step *step = view->step;
    if (view->candidates)
        return view->candidates;
    if (step && step->technique != NF_TECHNIQUE_HIDDEN_SINGLE &&
        step->technique != NF_TECHNIQUE_WRONG_ENTRY)
        return step->candidates;
    if (!view->puzzle->has_candidates)
        return NULL;
    return step ? step->candidates : view->puzzle->candidates;
}

static void add_house(struct scene *scene, const struct house *house) {
    for (int i = 0; i < house->count; i++) {
        struct scene_cell *cell = &scene->cells[house->cells[i]];
        if (house->kind == NF_HOUSE_DIAGONAL) {
            *(house->index ? &cell->on_rising : &cell->on_falling) = true;
        } else if (house->kind == NF_HOUSE_WINDOW) {
            cell->in_window = true;
            cell->backdrop = NF_ROLE_SHADE;
        } else if (house->kind == NF_HOUSE_CAGE && cell->cage == NO_CAGE) {
            cell->cage = (int16_t)house->index;
            cell->sum = i ? 0 : (uint16_t)house->sum;
        }
    }
}

static void shade_house(struct scene *scene, const struct constraint_graph *graph, nf_house wanted,
                        nf_role role) {
    for (int index = 0; index < graph->house_count; index++) {
        const struct house *house = &graph->houses[index];
        if (house->kind == wanted.kind && house->index == wanted.index)
            for (int i = 0; i < house->count; i++)
                scene->cells[house->cells[i]].backdrop = role;
    }
}

/* Makes sure that a candidate is shown, and returns its bit. */
static uint32_t reveal(struct scene *scene, nf_candidate candidate) {
    uint32_t bit = 1u << (candidate.value - 1);
    scene->cells[candidate.cell].candidates |= bit;
    return bit;
}

static void add_step(struct scene *scene, const struct constraint_graph *graph,
                     const nf_step *step) {
    struct scene_cell *cells = scene->cells;
    for (size_t i = step->house_count; i-- > 0;)
        shade_house(scene, graph, step->houses[i],
                    i < step->base_count ? NF_ROLE_HOUSE : NF_ROLE_COVER);
    for (size_t i = 0; i < step->cell_count; i++)
        cells[step->cells[i]].backdrop = NF_ROLE_PATTERN;
    for (size_t i = 0; i < step->link_count; i++) {
        const nf_link *link = &step->links[i];
        struct scene_cell *cell = &cells[link->to.cell];
        *(link->to_on ? &cell->on : &cell->off) |= reveal(scene, link->to);
    }
    for (size_t i = 0; i < step->mark_count; i++) {
        struct scene_cell *cell = &cells[step->marks[i].cell];
        cell->on |= reveal(scene, step->marks[i]) & ~cell->off;
    }
    for (size_t i = 0; i < step->placement_count; i++)
        cells[step->placements[i].cell].placed |= reveal(scene, step->placements[i]);
    for (size_t i = 0; i < step->elimination_count; i++) {
        struct scene_cell *cell = &cells[step->eliminations[i].cell];
        cell->eliminated |= reveal(scene, step->eliminations[i]);
        if (cell->digit)
            cell->backdrop = NF_ROLE_MARK;
    }
}

/* A killer or a large grid has so many candidates that they would bury the step. */
static bool is_crowded(const nf_view *view) {
    const nf_puzzle *puzzle = view->puzzle;
    return !view->candidates && !puzzle->has_candidates &&
           (puzzle->size > CLASSIC_SIZE || (puzzle->rules & NF_RULE_KILLER));
}

static void keep_only_the_steps_candidates(struct scene *scene) {
    for (int index = 0; index < scene->size * scene->size; index++) {
        struct scene_cell *cell = &scene->cells[index];
        bool shaded = cell->backdrop != NF_ROLE_PAPER && cell->backdrop != NF_ROLE_SHADE;
        if (!shaded && !(cell->on | cell->off | cell->placed | cell->eliminated))
            cell->candidates = 0;
    }
}

/* A setter may limit the values of a few cells. The others are then drawn blank, not full. */
static void hide_unlimited_cells(struct scene *scene) {
    int blanks = 0, unlimited = 0, count = scene->size * scene->size;
    uint32_t all = (1u << scene->size) - 1;
    for (int cell = 0; cell < count; cell++) {
        blanks += !scene->cells[cell].digit;
        unlimited += scene->cells[cell].candidates == all;
    }
    if (2 * unlimited <= blanks)
        return;
    for (int cell = 0; cell < count; cell++)
        if (scene->cells[cell].candidates == all)
            scene->cells[cell].candidates = 0;
    scene->pencilled = unlimited < blanks;
}

nf_status nfi_build_scene(nf_context *context, const nf_view *view, struct scene *scene) {
    const nf_puzzle *puzzle = view->puzzle;
    if (view->step && !step_fits(puzzle, view->step))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the step is not one of this puzzle's");
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(context, puzzle, &graph));

    const uint8_t *digits = digits_of(view);
    const uint32_t *candidates = candidates_of(view);
    scene->puzzle = puzzle;
    scene->step = view->step;
    scene->size = puzzle->size;
    scene->pencilled = false;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (digits[cell] > puzzle->size)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "r%dc%d holds %d, but values go up to %d",
                            cell / puzzle->size + 1, cell % puzzle->size + 1, digits[cell],
                            puzzle->size);
        struct scene_cell *at = &scene->cells[cell];
        *at = (struct scene_cell){.cage = NO_CAGE, .backdrop = NF_ROLE_PAPER};
        at->region = (uint8_t)outlined_region_of(puzzle, cell);
        at->digit = digits[cell] ? digits[cell] : puzzle->givens[cell];
        at->given = at->digit && at->digit == puzzle->givens[cell];
        if (candidates && !at->digit)
            at->candidates = candidates[cell] & ((1u << puzzle->size) - 1);
        scene->pencilled |= at->candidates != 0;
    }
    if (!view->step && !view->candidates)
        hide_unlimited_cells(scene);
    for (int house = 0; house < graph->house_count; house++)
        add_house(scene, &graph->houses[house]);
    if (view->step)
        add_step(scene, graph, view->step);
    if (view->step && is_crowded(view))
        keep_only_the_steps_candidates(scene);
    for (int cell = 0; view->marks && cell < puzzle->cell_count; cell++)
        if (view->marks[cell])
            scene->cells[cell].backdrop = NF_ROLE_MARK;
    return NF_OK;
}
