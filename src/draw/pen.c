#include "draw/pen.h"

#include <assert.h>

static const struct {
    const char *name;
    int32_t color;
} ROLES[] = {
    [NF_ROLE_PAPER] = {"paper", 0xFFFFFF},
    [NF_ROLE_SHADE] = {"shade", 0xE2E2E2},
    [NF_ROLE_HOUSE] = {"house", 0xDFECFA},
    [NF_ROLE_COVER] = {"cover", 0xF1EAF8},
    [NF_ROLE_PATTERN] = {"pattern", 0xFFF3C2},
    [NF_ROLE_MARK] = {"mark", 0xFBD5D2},
    [NF_ROLE_RULE] = {"rule", 0x777777},
    [NF_ROLE_BORDER] = {"border", 0x000000},
    [NF_ROLE_DIAGONAL] = {"diagonal", 0xB4B4B4},
    [NF_ROLE_CAGE] = {"cage", 0x222222},
    [NF_ROLE_SUM] = {"sum", 0x000000},
    [NF_ROLE_GIVEN] = {"given", 0x000000},
    [NF_ROLE_ENTRY] = {"entry", 0x2A5699},
    [NF_ROLE_CLASH] = {"clash", 0xB3261E},
    [NF_ROLE_CANDIDATE] = {"candidate", 0x333333},
    [NF_ROLE_ON] = {"on", 0xFFC94D},
    [NF_ROLE_OFF] = {"off", 0xA5CFF7},
    [NF_ROLE_PLACEMENT] = {"placement", 0x94DDA0},
    [NF_ROLE_ELIMINATION] = {"elimination", 0xF9B1AA},
    [NF_ROLE_STRIKE] = {"strike", 0xB3261E},
    [NF_ROLE_LINK] = {"link", 0x7A3EB1},
    [NF_ROLE_CAPTION] = {"caption", 0x000000},
    [NF_ROLE_CLUE] = {"clue", 0x000000}, /* Each kind of clue brings its own colour. */
    [NF_ROLE_DOT] = {"dot", 0x000000},
    [NF_ROLE_FIN] = {"fin", 0xD9B8F5},
    [NF_ROLE_GROUP] = {"group", 0xCDBDE0},
    [NF_ROLE_COLOR_A] = {"color-a", 0xFFB52E},
    [NF_ROLE_COLOR_B] = {"color-b", 0x7DB9F2},
    [NF_ROLE_COLOR_C] = {"color-c", 0xCDA2F2},
    [NF_ROLE_COLOR_D] = {"color-d", 0x6FD3C4},
};

const char *nf_role_name(nf_role role) {
    return (size_t)role < sizeof ROLES / sizeof *ROLES ? ROLES[role].name : NULL;
}

static nf_point place(const struct pen *pen, nf_point point) {
    return (nf_point){pen->origin.x + pen->scale * point.x, pen->origin.y + pen->scale * point.y};
}

struct pen nfi_inner_pen(const struct pen *pen, nf_point corner, double unit) {
    return (struct pen){pen->canvas, place(pen, corner), pen->scale * unit, pen->style};
}

double nfi_type_size(const struct pen *pen, double size) {
    return larger(size, smaller(MOST_ENLARGEMENT * size, pen->style.least_type / pen->scale));
}

double nfi_line_width(const struct pen *pen, double width) {
    return larger(width, pen->style.least_line / pen->scale);
}

/* A press makes a grey from dots, which fray a thin line or a digit, so those become solid. A tint
 * under 10% would not print at all. */
static int32_t ink_of(const struct pen *pen, nf_role role, int32_t color) {
    enum { LIGHTEST_TINT = 0xE5 };
    if (!pen->style.black_ink || color == WHITE)
        return color;
    if (role == NF_ROLE_RULE || role == NF_ROLE_CAGE || role == NF_ROLE_ENTRY ||
        role == NF_ROLE_CLASH || role == NF_ROLE_CANDIDATE)
        return BLACK;
    int32_t grey = (30 * (color >> 16) + 59 * (color >> 8 & 255) + 11 * (color & 255)) / 100;
    return 0x010101 * (grey < LIGHTEST_TINT ? grey : LIGHTEST_TINT);
}

int32_t nfi_role_color(nf_role role) {
    return ROLES[role].color;
}

void nfi_colored_figure(const struct pen *pen, nf_figure figure, int32_t color) {
    assert(figure.point_count <= MAX_POINTS);
    nf_point points[MAX_POINTS];
    for (size_t i = 0; i < figure.point_count; i++)
        points[i] = place(pen, figure.points[i]);
    figure.points = points;
    figure.width = figure.width > 0 ? nfi_line_width(pen, figure.width) : 0;
    color = ink_of(pen, figure.role, color);
    figure.stroke = figure.width > 0 ? color : NF_NO_COLOR;
    figure.fill = figure.width > 0 ? NF_NO_COLOR : color;
    figure.radius *= pen->scale;
    figure.width *= pen->scale;
    figure.dash *= pen->scale;
    pen->canvas->figure(pen->canvas->user, &figure);
}

void nfi_figure(const struct pen *pen, nf_figure figure) {
    nfi_colored_figure(pen, figure, ROLES[figure.role].color);
}

void nfi_colored_label(const struct pen *pen, nf_label label, int32_t color) {
    label.at = place(pen, label.at);
    label.size = nfi_type_size(pen, label.size) * pen->scale;
    label.room *= pen->scale;
    label.color = ink_of(pen, label.role, color);
    label.font = pen->style.font;
    pen->canvas->label(pen->canvas->user, &label);
}

void nfi_label(const struct pen *pen, nf_label label) {
    nfi_colored_label(pen, label, ROLES[label.role].color);
}

void nfi_line(const struct pen *pen, nf_role role, nf_point from, nf_point to, double width) {
    const nf_point ends[] = {from, to};
    nfi_figure(pen, (nf_figure){.role = role, .points = ends, .point_count = 2, .width = width});
}

void nfi_rectangle(const struct pen *pen, nf_role role, nf_point corner, nf_point size) {
    double right = corner.x + size.x, bottom = corner.y + size.y;
    const nf_point corners[] = {corner, {right, corner.y}, {right, bottom}, {corner.x, bottom}};
    nfi_figure(pen, (nf_figure){.role = role, .points = corners, .point_count = 4, .closed = true});
}

/* The square root is found by Newton's method, so that users of the library need not link libm. */
double nfi_distance(nf_point from, nf_point to) {
    double square = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y), root = 1;
    for (int round = 0; round < 12; round++)
        root = (root + square / root) / 2;
    return root;
}
