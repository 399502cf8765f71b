/* What a step adds to a board: discs behind its candidates, and arrows along its chains. */
#include "draw/pen.h"

#define DISC_RADIUS 0.58 /* of the font size */
#define LINE_WIDTH 0.025

enum { ARC_POINTS = 13 };

static void draw_disc(const struct pen *pen, nf_role role, struct digit_place place) {
    double radius = DISC_RADIUS * place.size, reach = 0.75 * radius;
    nf_point center = place.center;
    nfi_figure(pen,
               (nf_figure){.role = role, .points = &center, .point_count = 1, .radius = radius});
    if (role == NF_ROLE_ELIMINATION)
        nfi_line(pen, NF_ROLE_STRIKE, (nf_point){center.x - reach, center.y + reach},
                 (nf_point){center.x + reach, center.y - reach}, LINE_WIDTH);
}

void nfi_draw_highlights(const struct pen *pen, const struct scene *scene) {
    for (int index = 0; index < scene->size * scene->size; index++) {
        const struct scene_cell *cell = &scene->cells[index];
        for (int value = 1; !cell->digit && value <= scene->size; value++) {
            if (has_value(cell->placed, value))
                draw_disc(pen, NF_ROLE_PLACEMENT, nfi_place_of_candidate(scene, index, value));
            else if (has_value(cell->eliminated, value))
                draw_disc(pen, NF_ROLE_ELIMINATION, nfi_place_of_candidate(scene, index, value));
            else if (has_value(cell->on, value))
                draw_disc(pen, NF_ROLE_ON, nfi_place_of_candidate(scene, index, value));
            else if (has_value(cell->off, value))
                draw_disc(pen, NF_ROLE_OFF, nfi_place_of_candidate(scene, index, value));
        }
    }
}

static nf_point blend(nf_point from, nf_point to, double share) {
    return (nf_point){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static nf_point toward(nf_point from, nf_point to, double length) {
    return blend(from, to, length / nfi_distance(from, to));
}

/* The point to the left of a line's middle, by a share of its length. */
static nf_point beside(nf_point from, nf_point to, double share) {
    nf_point middle = blend(from, to, 0.5);
    return (nf_point){middle.x + share * (to.y - from.y), middle.y - share * (to.x - from.x)};
}

/* An arrow bows, to keep clear of the candidates in line with its ends. */
static void draw_arrow(const struct pen *pen, struct digit_place from, struct digit_place to,
                       bool dashed) {
    double length = nfi_distance(from.center, to.center), radius = DISC_RADIUS * to.size;
    if (length < 3 * radius)
        return; /* Their discs nearly touch, so there is no room for an arrow. */
    double head = smaller(0.15, 0.5 * (length - 2 * radius));
    nf_point bow = beside(from.center, to.center, smaller(0.2, 0.55 / length));
    nf_point start = toward(from.center, bow, radius), tip = toward(to.center, bow, radius);
    nf_point end = toward(to.center, bow, radius + head), arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        double share = i / (ARC_POINTS - 1.0);
        arc[i] = blend(blend(start, bow, share), blend(bow, end, share), share);
    }
    nfi_figure(pen, (nf_figure){.role = NF_ROLE_LINK,
                                .points = arc,
                                .point_count = ARC_POINTS,
                                .width = LINE_WIDTH,
                                .dash = dashed ? 0.07 : 0});
    nf_point tail = blend(tip, end, 2);
    const nf_point barbs[] = {tip, beside(tip, tail, 0.2), beside(tip, tail, -0.2)};
    nfi_figure(
        pen, (nf_figure){.role = NF_ROLE_LINK, .points = barbs, .point_count = 3, .closed = true});
}

void nfi_draw_links(const struct pen *pen, const struct scene *scene) {
    for (size_t i = 0; scene->step && i < scene->step->link_count; i++) {
        const nf_link *link = &scene->step->links[i];
        draw_arrow(pen, nfi_place_of_candidate(scene, link->from.cell, link->from.value),
                   nfi_place_of_candidate(scene, link->to.cell, link->to.value), !link->to_on);
    }
}
