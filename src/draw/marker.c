/* The shapes that mark clues: bulbs, dots, arrowheads and the like. Lengths are in cells. */
#include "draw/clues.h"

static void fill(const struct pen *pen, nf_role role, nf_figure figure, int32_t color) {
    figure.role = role;
    nfi_colored_figure(pen, figure, color);
}

static void stroke(const struct pen *pen, nf_role role, nf_figure figure, int32_t color) {
    figure.role = role;
    figure.width = OUTLINE_WIDTH;
    nfi_colored_figure(pen, figure, color);
}

/* The paper inside hides the end of a line, so that the line seems to start from the outline. */
static void outline(const struct pen *pen, nf_figure figure, int32_t color) {
    figure.role = NF_ROLE_PAPER;
    nfi_figure(pen, figure);
    stroke(pen, NF_ROLE_CLUE, figure, color);
}

/* A `depth` below 0 turns the chevron round. */
static void draw_chevron(const struct pen *pen, nf_point tip, nf_point heading, double depth,
                         double width, int32_t color) {
    double reach = 0.9 * (depth < 0 ? -depth : depth);
    const nf_point points[] = {shifted(tip, heading, -depth, -reach), tip,
                               shifted(tip, heading, -depth, reach)};
    draw_stroke(pen, points, 3, width, color);
}

void nfi_draw_pointer(const struct pen *pen, const nf_point ends[2], double width, int32_t color) {
    double length = nfi_distance(ends[0], ends[1]);
    nf_point heading = {(ends[1].x - ends[0].x) / length, (ends[1].y - ends[0].y) / length};
    draw_stroke(pen, ends, 2, width, color);
    draw_chevron(pen, ends[1], heading, 3 * width, width, color);
}

/* Draws what stands at each of a cell's sides. */
static void draw_sides(const struct pen *pen, struct mark mark) {
    static const nf_point HEADINGS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int side = 0; side < 4; side++) {
        if (mark.bare_sides >> side & 1)
            continue;
        nf_point way = HEADINGS[side];
        const nf_point bar[] = {shifted(mark.center, way, 0.42, -0.28),
                                shifted(mark.center, way, 0.42, 0.28)};
        bool out = mark.marker == CHEVRONS_OUT;
        if (out || mark.marker == CHEVRONS_IN)
            draw_chevron(pen, shifted(mark.center, way, out ? 0.44 : 0.34, 0), way,
                         out ? 0.1 : -0.1, OUTLINE_WIDTH, mark.color);
        else if (mark.marker != (side % 2 ? UPRIGHT_BARS : LEVEL_BARS))
            draw_stroke(pen, bar, 2, 0.05, mark.color);
    }
}

void nfi_draw_tint(const struct pen *pen, nf_point center, int32_t color) {
    const nf_point ends[] = {{center.x - 0.5, center.y - 0.5},
                             {center.x + 0.5, center.y - 0.5},
                             {center.x + 0.5, center.y + 0.5},
                             {center.x - 0.5, center.y + 0.5}};
    fill(pen, NF_ROLE_SHADE, (nf_figure){.points = ends, .point_count = 4, .closed = true}, color);
}

void nfi_draw_mark(const struct pen *pen, struct mark mark) {
    double half = mark.size / 2, x = mark.center.x, y = mark.center.y;
    const nf_point square[] = {
        {x - half, y - half}, {x + half, y - half}, {x + half, y + half}, {x - half, y + half}};
    const nf_point diamond[] = {{x, y - half}, {x + half, y}, {x, y + half}, {x - half, y}};
    const nf_figure circle = {.points = &mark.center, .point_count = 1, .radius = half};
    const nf_figure polygon = {
        .points = mark.marker == DIAMOND ? diamond : square, .point_count = 4, .closed = true};
    switch (mark.marker) {
    case NO_MARKER:
    case ARROWHEAD: /* This comes with its line. */
        break;
    case DISC:
    case SQUARE:
        fill(pen, NF_ROLE_CLUE, mark.marker == DISC ? circle : polygon, mark.color);
        break;
    case RING:
    case FRAME:
    case DIAMOND:
        outline(pen, mark.marker == RING ? circle : polygon, mark.color);
        break;
    case WHITE_DOT:
    case BLACK_DOT:
        fill(pen, NF_ROLE_DOT, circle, mark.marker == WHITE_DOT ? WHITE : BLACK);
        stroke(pen, NF_ROLE_BORDER, circle, BLACK);
        break;
    case GAP:
        fill(pen, NF_ROLE_PAPER, circle, WHITE);
        break;
    default:
        draw_sides(pen, mark);
    }
}

void nfi_write_on_mark(const struct pen *pen, struct mark mark, const char *text, double size) {
    bool on_dot = mark.marker == WHITE_DOT || mark.marker == BLACK_DOT;
    double drop = HALF_DIGIT_HEIGHT * nfi_type_size(pen, size);
    nf_label label = {.role = on_dot ? NF_ROLE_DOT : NF_ROLE_SUM,
                      .text = text,
                      .at = {mark.center.x, mark.center.y + drop},
                      .anchor = 0.5,
                      .size = size,
                      .bold = mark.marker == GAP};
    nfi_colored_label(pen, label, mark.marker == BLACK_DOT ? WHITE : BLACK);
}
