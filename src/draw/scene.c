#include "draw/scene.h"

#include "base/context.h"

static const uint8_t *digits_of(const nf_view *view) {
    if (view->cells)
        return view->cells;
    if (view->step && view->step->grid)
        return view->step->grid;
    return view->puzzle->has_state ? view->puzzle->state : view->puzzle->givens;
}

static const uint32_t *candidates_of(const nf_view *view, const struct constraint_graph *graph) {
    const nf_step *step = view->step;
    if (view->candidates)
        return view->candidates;
    if (step &&
        (view->puzzle->has_candidates || nfi_needs_candidates(graph, step, digits_of(view))))
        return step->candidates;
    return view->puzzle->has_candidates ? view->puzzle->candidates : NULL;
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
    if (view->step)
        TRY(nfi_check_step(context, puzzle, view->step));
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(context, puzzle, &graph));

    const uint8_t *digits = digits_of(view);
    const uint32_t *candidates = candidates_of(view, graph);
    scene->puzzle = puzzle;
    scene->step = view->step;
    scene->language = context->options.language;
    scene->size = puzzle->size;
    scene->pencilled = scene->bare = false;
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
        nfi_add_step(scene, graph, view);
    for (int cell = 0; view->marks && cell < puzzle->cell_count; cell++)
        if (view->marks[cell])
            scene->cells[cell].backdrop = NF_ROLE_MARK;
    return NF_OK;
}
