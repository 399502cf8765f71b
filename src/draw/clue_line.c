/* A clue that is a line: a band of colour, with a texture or an arrowhead. */
#include "draw/clues.h"

#define THREAD 0.028 /* the width of a texture's strokes */

/* A texture keeps this far from a cell's centre, to leave the digit clear. */
#define CLEARANCE 0.24

/* One step of a line, from a cell's centre to the next. */
struct stretch {
    nf_point from, heading;
    double length;
};

static struct stretch stretch_between(nf_point from, nf_point to) {
    double length = nfi_distance(from, to);
    return (struct stretch){from, {(to.x - from.x) / length, (to.y - from.y) / length}, length};
}

/* The point at a share of the way along the textured part, and so far to one side. */
static nf_point along(struct stretch stretch, double share, double aside) {
    return shifted(stretch.from, stretch.heading,
                   CLEARANCE + share * (stretch.length - 2 * CLEARANCE), aside);
}

static void draw_thread(const struct pen *pen, nf_point from, nf_point to, int32_t color) {
    draw_stroke(pen, (const nf_point[]){from, to}, 2, THREAD, color);
}

static void draw_texture(const struct pen *pen, const struct clue_style *style,
                         struct stretch stretch, int32_t color) {
    double reach = 0.36 * style->line_width;
    if (style->texture == ZIGZAG) {
        nf_point points[7];
        for (int i = 0; i < 7; i++)
            points[i] = along(stretch, i / 6.0, i % 2 ? reach : -reach);
        draw_stroke(pen, points, 7, THREAD, color);
    }
    for (int i = 0; i < 3; i++) {
        double share = (2 * i + 1) / 6.0;
        if (style->texture == DOTS)
            nfi_draw_mark(pen, (struct mark){DISC, along(stretch, share, 0), .size = 1.2 * reach,
                                             .color = color});
        else if (style->texture == RUNGS)
            draw_thread(pen, along(stretch, share, -1.3 * reach),
                        along(stretch, share, 1.3 * reach), color);
        else if (style->texture == DASHES && i != 1)
            draw_thread(pen, along(stretch, share - 0.16, 0), along(stretch, share + 0.16, 0),
                        color);
        else if (style->texture == CROSSES && i != 1)
            for (int way = -1; way <= 1; way += 2)
                draw_thread(pen, along(stretch, share - 0.1, way * reach),
                            along(stretch, share + 0.1, -way * reach), color);
    }
}

static void draw_band(const struct pen *pen, const struct clue_style *style, const nf_point *points,
                      size_t count, bool pencilled) {
    double width = style->line_width;
    int32_t ink =
        pencilled ? style->color - darker(darker(darker(style->color))) : darker(style->color);
    if (style->texture == EDGES)
        draw_stroke(pen, points, count, width + 1.5 * THREAD, darker(style->color));
    draw_stroke(pen, points, count, width, style->color);
    if (style->texture == HOLLOW)
        draw_hollow(pen, points, count, width - 2.5 * THREAD);
    if (style->texture == STRIPE)
        draw_stroke(pen, points, count, THREAD, ink);
    for (size_t i = 1; i < count; i++)
        draw_texture(pen, style, stretch_between(points[i - 1], points[i]), ink);
}

void nfi_draw_line(const struct pen *pen, const struct clue_style *style, const nf_point *points,
                   size_t count, bool pencilled) {
    if (style->last_marker != ARROWHEAD) {
        draw_band(pen, style, points, count, pencilled);
        return;
    }
    if (count > 2)
        draw_band(pen, style, points, count - 1, pencilled);
    nfi_draw_pointer(pen, points + count - 2, style->line_width, style->color);
}
