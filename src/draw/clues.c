/* Drawing clues. A clue's geometry says where it goes, and its rule's style says how it looks.
 * Cages have no style: they are houses, and outline.c draws them. Lengths are in cells. */
#include <stdio.h>

#include "draw/pen.h"

#define RING_WIDTH 0.03
#define TEXT_SHARE 0.65 /* of a marker's size, for the text on it */

static nf_point center_of(int size, int cell) {
    int row = cell / size, column = cell % size;
    return (nf_point){column + 0.5, row + 0.5};
}

static void draw_marker(const struct pen *pen, enum marker marker, nf_point center, double size,
                        int32_t color) {
    double half = size / 2, left = center.x - half, top = center.y - half;
    const nf_point corners[] = {
        {left, top}, {left + size, top}, {left + size, top + size}, {left, top + size}};
    nf_figure figure = {.role = NF_ROLE_CLUE, .points = &center, .point_count = 1, .radius = half};
    if (marker == SQUARE)
        figure =
            (nf_figure){.role = NF_ROLE_CLUE, .points = corners, .point_count = 4, .closed = true};
    if (marker == RING) {
        nf_figure inside = figure;
        inside.role = NF_ROLE_PAPER;
        nfi_figure(pen, inside);
        figure.width = RING_WIDTH;
    }
    if (marker != NO_MARKER)
        nfi_colored_figure(pen, figure, color);
}

/* A canvas has only flush ends and sharp corners, so a disc on each cell rounds the line. */
static void draw_line(const struct pen *pen, const struct clue_style *style, int size,
                      const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++) {
        const nf_point ends[] = {center_of(size, cells[i]), center_of(size, cells[i ? i - 1 : 0])};
        nf_figure segment = {
            .role = NF_ROLE_CLUE, .points = ends, .point_count = 2, .width = style->line_width};
        if (i > 0)
            nfi_colored_figure(pen, segment, style->color);
        draw_marker(pen, DISC, ends[0], style->line_width, style->color);
    }
    draw_marker(pen, style->last_marker, center_of(size, cells[count - 1]), style->marker_size,
                style->color);
}

/* Where a clue's marker and text go. */
static nf_point anchor_of(nf_geometry geometry, int size, const uint16_t *cells, int count) {
    nf_point first = center_of(size, cells[0]), last = center_of(size, cells[count - 1]);
    if (geometry == NF_GEOMETRY_EDGE || geometry == NF_GEOMETRY_CORNER)
        return (nf_point){(first.x + last.x) / 2, (first.y + last.y) / 2};
    if (geometry != NF_GEOMETRY_OUTSIDE)
        return first;
    /* A board has no margin, so an outside clue stands just inside its edge. */
    nf_point next = count > 1 ? center_of(size, cells[1]) : first;
    return (nf_point){first.x - 0.36 * (next.x - first.x), first.y - 0.36 * (next.y - first.y)};
}

void nfi_draw_clue(const struct pen *pen, const nf_puzzle *puzzle, const struct clue *clue,
                   const struct rule *rule) {
    const struct clue_style *style = &rule->style;
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    nf_geometry geometry = rule->clue.geometry;
    if (geometry == NF_GEOMETRY_LINE)
        draw_line(pen, style, puzzle->size, cells, clue->count);
    for (int i = 1; geometry == NF_GEOMETRY_REGION && i < clue->count; i++)
        draw_marker(pen, style->marker, center_of(puzzle->size, cells[i]), style->marker_size,
                    style->color);
    nf_point anchor = anchor_of(geometry, puzzle->size, cells, clue->count);
    draw_marker(pen, style->marker, anchor, style->marker_size, style->color);

    char number[8];
    snprintf(number, sizeof number, "%d", clue->value);
    double font_size = smaller(0.3, TEXT_SHARE * style->marker_size);
    nf_label label = {.role = NF_ROLE_SUM,
                      .text = rule->clue.has_value ? number : style->text,
                      .at = {anchor.x, anchor.y + HALF_DIGIT_HEIGHT * font_size},
                      .anchor = 0.5,
                      .size = font_size};
    if (label.text && font_size > 0)
        nfi_label(pen, label);
}

static enum clue_layer layer_of(nf_geometry geometry) {
    bool on_grid_line = geometry == NF_GEOMETRY_EDGE || geometry == NF_GEOMETRY_CORNER ||
                        geometry == NF_GEOMETRY_OUTSIDE;
    return on_grid_line ? OVER_GRID : UNDER_GRID;
}

void nfi_draw_clues(const struct pen *pen, const nf_puzzle *puzzle, enum clue_layer layer) {
    for (int i = 0; i < puzzle->clue_count; i++) {
        const struct rule *rule = nfi_rules[puzzle->clues[i].rule];
        if (layer_of(rule->clue.geometry) == layer)
            nfi_draw_clue(pen, puzzle, &puzzle->clues[i], rule);
    }
}
