/* A board on a canvas, from the back to the front. Lengths are in cells. */
#include <math.h>

#include "base/context.h"
#include "draw/clues.h"
#include "draw/legend.h"

struct digit_place nfi_place_of_candidate(const struct scene *scene, int cell, int value) {
    int row = cell / scene->size, column = cell % scene->size;
    bool caged = scene->puzzle->rules & NF_RULE_KILLER;
    uint32_t candidates = scene->cells[cell].candidates;
    if (!scene->pencilled && candidates == scene->cells[cell].placed &&
        !(candidates & (candidates - 1)))
        return (struct digit_place){{column + 0.5, row + 0.5}, DIGIT_SIZE};

    /* Each value has its own place, as on a keypad, clear of any cage's line and sum. */
    int across = 2;
    while (across * across < scene->size)
        across++;
    int down = (scene->size + across - 1) / across;
    int across_at = (value - 1) % across, down_at = (value - 1) / across;
    double side = caged ? 0.13 : 0.06, top = caged ? 0.32 : 0.06, bottom = caged ? 0.11 : 0.06;
    double width = (1 - 2 * side) / across, height = (1 - top - bottom) / down;
    return (struct digit_place){
        {column + side + (across_at + 0.5) * width, row + top + (down_at + 0.5) * height},
        smaller(0.3, 0.9 * smaller(width, height))};
}

static void draw_value(const struct pen *pen, const struct scene *scene, nf_role role, int value,
                       struct digit_place place, bool bold) {
    const char text[] = {scene->puzzle->symbols[value - 1], '\0'};
    double drop = HALF_DIGIT_HEIGHT * nfi_type_size(pen, place.size);
    nfi_label(pen, (nf_label){.role = role,
                              .text = text,
                              .at = {place.center.x, place.center.y + drop},
                              .anchor = 0.5,
                              .size = place.size,
                              .bold = bold});
}

static void draw_values(const struct pen *pen, const struct scene *scene, int row, int column) {
    const struct scene_cell *cell = cell_at(scene, row, column);
    if (cell->digit) {
        nf_role role = cell->given ? NF_ROLE_GIVEN : NF_ROLE_ENTRY;
        struct digit_place place = {{column + 0.5, row + 0.5}, DIGIT_SIZE};
        if (scene->bare)
            place.size = BARE_DIGIT_SIZE;
        else if (scene->puzzle->rules & NF_RULE_KILLER)
            place = (struct digit_place){{column + 0.53, row + 0.57}, 0.85 * DIGIT_SIZE};
        draw_value(pen, scene, cell->backdrop == NF_ROLE_MARK ? NF_ROLE_CLASH : role, cell->digit,
                   place, cell->given);
        return;
    }
    for (int value = 1; value <= scene->size; value++)
        if (has_value(cell->candidates, value))
            draw_value(pen, scene, NF_ROLE_CANDIDATE, value,
                       nfi_place_of_candidate(scene, row * scene->size + column, value), false);
}

static void draw_backdrops(const struct pen *pen, const struct scene *scene) {
    for (int row = 0; row < scene->size; row++)
        for (int column = 0; column < scene->size; column++) {
            nf_role backdrop = cell_at(scene, row, column)->backdrop;
            if (backdrop != NF_ROLE_PAPER)
                nfi_rectangle(pen, backdrop, (nf_point){column, row}, (nf_point){1, 1});
        }
}

static void draw_lines(const struct pen *pen, const struct scene *scene) {
    /* A large grid is printed with small cells, and its lines must not fade with them. */
    double size = scene->size, thin = 0.009 + 0.0009 * size, thick = 0.032 + 0.0048 * size;
    thin = nfi_line_width(pen, thin);
    uint32_t shown = scene->bare ? 0 : scene->puzzle->rules;
    if (shown & (NF_RULE_DIAGONAL | NF_RULE_FALLING_DIAGONAL))
        nfi_line(pen, NF_ROLE_DIAGONAL, (nf_point){0, 0}, (nf_point){size, size}, 2 * thin);
    if (shown & (NF_RULE_DIAGONAL | NF_RULE_RISING_DIAGONAL))
        nfi_line(pen, NF_ROLE_DIAGONAL, (nf_point){size, 0}, (nf_point){0, size}, 2 * thin);
    for (int i = 1; i < scene->size; i++) {
        nfi_line(pen, NF_ROLE_RULE, (nf_point){i, 0}, (nf_point){i, size}, thin);
        nfi_line(pen, NF_ROLE_RULE, (nf_point){0, i}, (nf_point){size, i}, thin);
    }
    if (shown & NF_RULE_KILLER) {
        nfi_draw_cages(pen, scene, thin);
        thick = smaller(thick, 0.075); /* to keep clear of the cages and their sums */
    }
    thick = larger(thick, 2.7 * nfi_line_width(pen, 0));
    nfi_draw_boxes(pen, scene->puzzle, scene->puzzle->rules & NF_RULE_JIGSAW ? 1.2 * thick : thick);
}

void nfi_draw_board(const struct pen *pen, const struct scene *scene) {
    nfi_draw_clues(pen, scene, UNDER_BACKDROPS, UNDER_BACKDROPS);
    draw_backdrops(pen, scene);
    nfi_draw_clues(pen, scene, UNDER_LINES, LINE_ENDS);
    draw_lines(pen, scene);
    nfi_draw_clues(pen, scene, OVER_GRID, OVER_GRID);
    nfi_draw_parts(pen, scene);
    nfi_draw_links(pen, scene);
    nfi_draw_highlights(pen, scene);
    for (int row = 0; row < scene->size; row++)
        for (int column = 0; column < scene->size; column++)
            draw_values(pen, scene, row, column);
}

void nfi_draw_in_square(const struct pen *pen, const struct scene *scene) {
    double margin = scene->bare ? 0 : nfi_clue_margin(scene->puzzle);
    double cell = 1 / (scene->size + 2 * margin);
    struct pen grid = nfi_inner_pen(pen, (nf_point){margin * cell, margin * cell}, cell);
    nfi_draw_board(&grid, scene);
}

static void ignore_figure(void *user, const nf_figure *figure) {
    (void)user, (void)figure;
}

static void note_smallest(void *smallest, const nf_label *label) {
    *(double *)smallest = smaller(*(double *)smallest, label->size);
}

nf_canvas nfi_type_gauge(double *smallest) {
    return (nf_canvas){ignore_figure, note_smallest, smallest};
}

double nfi_smallest_type(const struct scene *scene) {
    double smallest = 1;
    const nf_canvas canvas = nfi_type_gauge(&smallest);
    nfi_draw_in_square(&(struct pen){.canvas = &canvas, .scale = 1}, scene);
    return smallest;
}

nf_status nf_draw(nf_context *context, const nf_view *view, nf_point corner, double side,
                  const nf_canvas *canvas) {
    REQUIRE(context, context && view && view->puzzle && canvas && canvas->figure && canvas->label);
    if (!isfinite(corner.x) || !isfinite(corner.y) || !isfinite(side) || side <= 0)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "a board needs a finite place and a side greater than 0");
    const struct pen pen = {canvas, corner, .scale = side};
    struct scene scene;
    TRY(nfi_build_scene(context, view, &scene));
    nfi_draw_in_square(&pen, &scene);
    nfi_draw_note(&pen, view->puzzle, &(struct words){.language = scene.language}, NOTE_SHARE);
    return NF_OK;
}
