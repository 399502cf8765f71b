/* What a step adds to a board: discs behind its candidates, outlines round its sets and clues, and
 * arrows along its chains. */
#include "base/bits.h"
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
    if (role == NF_ROLE_FIN) /* The ring tells it apart in black and white. */
        nfi_figure(pen, (nf_figure){.role = NF_ROLE_LINK,
                                    .points = &center,
                                    .point_count = 1,
                                    .radius = radius,
                                    .width = LINE_WIDTH});
}

static nf_role role_of_letter(int letter) {
    return (nf_role)(NF_ROLE_COLOR_A + letter % COLOR_COUNT);
}

/* A cell's letters stand in the last places that its candidates leave free. */
static void draw_tags(const struct pen *pen, const struct scene *scene, int index) {
    uint32_t spare = all_values(scene->size) & ~scene->cells[index].candidates;
    for (uint32_t rest = scene->cells[index].letters; rest && spare; rest &= rest - 1) {
        struct digit_place place = nfi_place_of_candidate(scene, index, highest_bit(spare) + 1);
        spare &= all_values(highest_bit(spare));
        const char text[] = {(char)('A' + lowest_bit(rest)), '\0'};
        double side = 1.05 * place.size;
        nfi_rectangle(pen, role_of_letter(lowest_bit(rest)),
                      (nf_point){place.center.x - side / 2, place.center.y - side / 2},
                      (nf_point){side, side});
        nfi_label(
            pen, (nf_label){.role = NF_ROLE_CANDIDATE,
                            .text = text,
                            .at = {place.center.x, place.center.y + HALF_DIGIT_HEIGHT * place.size},
                            .anchor = 0.5,
                            .size = place.size,
                            .bold = true});
    }
}

static void draw_outline(const struct pen *pen, const struct scene *scene, const uint16_t *cells,
                         int count, nf_role role, double width, double inset) {
    nfi_outline(pen, scene->size, cells, count,
                (struct outline_style){role, nfi_role_color(role), width, 0, inset});
}

/* Draws the set or the group whose candidates start at `first`, and returns the next part. */
static const nf_part *draw_part(const struct pen *pen, const struct scene *scene,
                                const nf_part *first) {
    const nf_part *part = first, *end = scene->step->parts + scene->step->part_count;
    uint16_t cells[NF_MAX_CELLS];
    nf_point points[NF_MAX_CELLS];
    int count = 0;
    for (; part < end && part->kind == first->kind && part->number == first->number &&
           count < NF_MAX_CELLS;
         part++) {
        points[count] =
            nfi_place_of_candidate(scene, part->candidate.cell, part->candidate.value).center;
        cells[count++] = (uint16_t)part->candidate.cell;
    }
    if (first->kind == NF_PART_SET)
        draw_outline(pen, scene, cells, count, role_of_letter(first->number), 0.06,
                     0.05 + 0.03 * (first->number % 2));
    if (first->kind == NF_PART_GROUP)
        nfi_figure(pen, (nf_figure){.role = NF_ROLE_GROUP,
                                    .points = points,
                                    .point_count = (size_t)count,
                                    .width = 0.16,
                                    .rounded = true});
    return part;
}

void nfi_draw_parts(const struct pen *pen, const struct scene *scene) {
    const nf_step *step = scene->step;
    for (size_t i = 0; step && i < step->clue_count; i++) {
        const struct clue *clue = clue_of_step(scene, i);
        draw_outline(pen, scene, cells_of_clue(scene->puzzle, clue), clue->count, NF_ROLE_LINK,
                     0.03, 0.035);
    }
    for (size_t i = 0; step && i < step->part_count;)
        i = (size_t)(draw_part(pen, scene, &step->parts[i]) - step->parts);
}

/* The disc behind a candidate, or NF_ROLE_CANDIDATE if it has none. */
static nf_role role_of_candidate(const struct scene_cell *cell, int value) {
    if (has_value(cell->placed | cell->eliminated, value))
        return has_value(cell->placed, value) ? NF_ROLE_PLACEMENT : NF_ROLE_ELIMINATION;
    for (int color = 0; color < COLOR_COUNT; color++)
        if (has_value(cell->colors[color], value))
            return role_of_letter(color);
    return has_value(cell->fin, value)   ? NF_ROLE_FIN
           : has_value(cell->on, value)  ? NF_ROLE_ON
           : has_value(cell->off, value) ? NF_ROLE_OFF
                                         : NF_ROLE_CANDIDATE;
}

void nfi_draw_highlights(const struct pen *pen, const struct scene *scene) {
    for (int index = 0; index < scene->size * scene->size; index++) {
        const struct scene_cell *cell = &scene->cells[index];
        for (int value = 1; !cell->digit && value <= scene->size; value++)
            if (role_of_candidate(cell, value) != NF_ROLE_CANDIDATE)
                draw_disc(pen, role_of_candidate(cell, value),
                          nfi_place_of_candidate(scene, index, value));
        draw_tags(pen, scene, index);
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
