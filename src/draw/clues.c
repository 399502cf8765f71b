/* Placing clues on the board. A clue's geometry says where it goes, and its rule's style says how
 * it looks. Cages have no style: regions.c draws them. */
#include "draw/clues.h"

#include <assert.h>
#include <string.h>

#define MARGIN 1.0
#define OUTSIDE_FONT_SIZE 0.46
#define LEAST_LABELLED_DOT 0.36
#define NESTING 0.76 /* the size of a marker, by that of the one round it */

/* A clue, with its cells as their centres. */
struct drawn_clue {
    const nf_puzzle *puzzle; /* NULL for a sample */
    const struct rule *rule;
    int value;
    bool usual;     /* whether the value goes without saying */
    bool pencilled; /* whether the board shows candidates */
    int count;
    nf_point points[NF_MAX_CELLS];
};

static nf_point middle(nf_point one, nf_point other) {
    return (nf_point){(one.x + other.x) / 2, (one.y + other.y) / 2};
}

static struct mark mark_at(const struct clue_style *style, nf_point center) {
    return (struct mark){style->marker, center, .size = style->marker_size, .color = style->color};
}

/* ---- Markers that share a cell -------------------------------------------------------------- */

/* A grey line counts all along, since a grey disc on it would pass for a bulb. */
static bool covers(const nf_puzzle *puzzle, const struct clue *clue, int cell, bool with_lines) {
    const struct rule *rule = nfi_rules[clue->rule];
    const struct clue_style *style = &rule->style;
    bool arrow = rule->clue.geometry == NF_GEOMETRY_ARROW;
    for (int i = 0; i < clue->count && (arrow || rule->clue.geometry == NF_GEOMETRY_LINE); i++)
        if (cells_of_clue(puzzle, clue)[i] == cell &&
            (arrow ? i < clue->value
                   : (i == 0 && style->marker) || (i == clue->count - 1 && style->last_marker) ||
                         (with_lines && style->color == LIGHT_GREY)))
            return true;
    return false;
}

static int cell_under(const nf_puzzle *puzzle, nf_point center) {
    return (int)center.y * puzzle->size + (int)center.x;
}

/* A marker lies within those of the rules that are drawn before its own, so that none is hidden. */
static double scale_at(const struct drawn_clue *drawn, nf_point center) {
    const nf_puzzle *puzzle = drawn->puzzle;
    bool in_cell = drawn->rule->clue.geometry == NF_GEOMETRY_CELL;
    double scale = 1;
    for (int i = 0, last = -1; puzzle && nfi_rules[puzzle->clues[i].rule] != drawn->rule; i++)
        if (puzzle->clues[i].rule != last &&
            covers(puzzle, &puzzle->clues[i], cell_under(puzzle, center), in_cell)) {
            last = puzzle->clues[i].rule;
            scale *= NESTING;
        }
    return scale;
}

static bool has_line_end(const nf_puzzle *puzzle, nf_point center) {
    for (int i = 0; puzzle && i < puzzle->clue_count; i++)
        if (covers(puzzle, &puzzle->clues[i], cell_under(puzzle, center), false))
            return true;
    return false;
}

/* A filled marker within another has a dark rim, since the two may be of one colour. */
static void draw_nested(const struct pen *pen, const struct drawn_clue *clue, struct mark mark) {
    double scale = scale_at(clue, mark.center);
    mark.size *= scale;
    if (scale < 1 && (mark.marker == DISC || mark.marker == SQUARE)) {
        struct mark rim = {mark.marker == DISC ? RING : FRAME, mark.center, .size = mark.size,
                           .color = darker(mark.color)};
        nfi_draw_mark(pen, rim);
        mark.size -= OUTLINE_WIDTH;
    }
    nfi_draw_mark(pen, mark);
}

/* ---- Lines ---------------------------------------------------------------------------------- */

static void draw_line(const struct pen *pen, const struct drawn_clue *clue, enum clue_layer layer) {
    struct clue_style style = clue->rule->style;
    if (!clue->usual && style.unusual_color)
        style.color = style.unusual_color;
    if (layer == UNDER_GRID)
        nfi_draw_line(pen, &style, clue->points, (size_t)clue->count, clue->pencilled);
    if (layer == LINE_ENDS) {
        draw_nested(pen, clue, mark_at(&style, clue->points[0]));
        style.marker = style.last_marker;
        draw_nested(pen, clue, mark_at(&style, clue->points[clue->count - 1]));
    }
    if (layer == OVER_GRID && !clue->usual) {
        struct mark tag = {FRAME, middle(clue->points[0], clue->points[1]), .size = 0.3,
                           .color = darker(style.color)};
        nfi_draw_mark(pen, tag);
        nfi_write_on_mark(pen, tag, nfi_value_text(&clue->rule->clue, clue->value).text, 0.23);
    }
}

/* The shaft leaves from the nearest cell of the bulb, which is a ring drawn out into a pill. */
static void draw_arrow(const struct pen *pen, struct drawn_clue *clue, enum clue_layer layer) {
    const struct clue_style *style = &clue->rule->style;
    int bulb = clue->value;
    assert(bulb >= 1);
    const nf_point ends[] = {clue->points[0], clue->points[bulb - 1]};
    if (layer == LINE_ENDS && bulb == 1) {
        draw_nested(pen, clue, mark_at(style, ends[0]));
    } else if (layer == LINE_ENDS) {
        double scale = 1;
        for (int i = 0; i < bulb; i++)
            scale = smaller(scale, scale_at(clue, clue->points[i]));
        draw_stroke(pen, ends, 2, scale * style->marker_size + OUTLINE_WIDTH, style->color);
        draw_hollow(pen, ends, 2, scale * style->marker_size - OUTLINE_WIDTH);
    } else if (layer == UNDER_GRID && clue->count > bulb) {
        nf_point *shaft = clue->points + bulb - 1;
        for (int i = 0; i < bulb; i++)
            if (nfi_distance(clue->points[i], shaft[1]) > 0.5 && /* The shaft may cross its pill. */
                nfi_distance(clue->points[i], shaft[1]) < nfi_distance(shaft[0], shaft[1]))
                shaft[0] = clue->points[i];
        /* An arrow runs on past the centre, so that the digit does not hide its head. But it stops
         * short of a marker, which would hide it too. */
        nf_point *tip = clue->points + clue->count - 1, from = tip[-1];
        double ahead = has_line_end(clue->puzzle, *tip) ? -0.42 : 0.25;
        double share = 1 + ahead / nfi_distance(from, *tip);
        *tip = (nf_point){from.x + share * (tip->x - from.x), from.y + share * (tip->y - from.y)};
        nfi_draw_line(pen, style, shaft, (size_t)(clue->count - bulb) + 1, clue->pencilled);
    }
}

/* ---- Marks on an edge or a corner ----------------------------------------------------------- */

/* A list is written two values to a line, in the puzzle's symbols. */
static void write_list(const struct pen *pen, struct mark mark, int list, const char *symbols) {
    int values[MAX_LIST_LENGTH + 1], count = nfi_unpack_list(list, values);
    mark.center.y -= count > 2 ? 0.105 : 0;
    for (int i = 0; i < count; i += 2, mark.center.y += 0.21) {
        char text[4] = {symbols[values[i] - 1]};
        if (i + 1 < count)
            text[1] = ' ', text[2] = symbols[values[i + 1] - 1];
        nfi_write_on_mark(pen, mark, text, 0.23);
    }
}

static void draw_between_cells(const struct pen *pen, const struct drawn_clue *clue,
                               const char *symbols) {
    const nf_clue_kind *kind = &clue->rule->clue;
    struct mark mark =
        mark_at(&clue->rule->style, middle(clue->points[0], clue->points[clue->count - 1]));
    if (!clue->usual && mark.size < LEAST_LABELLED_DOT)
        mark.size = LEAST_LABELLED_DOT;
    nfi_draw_mark(pen, mark);
    if (kind->value_form == NF_VALUE_LIST)
        write_list(pen, mark, clue->value, symbols);
    else if (!clue->usual)
        nfi_write_on_mark(pen, mark, nfi_value_text(kind, clue->value).text,
                          mark.marker == GAP ? 0.36 : 0.24);
}

/* ---- Clues outside the grid ----------------------------------------------------------------- */

double nfi_clue_margin(const nf_puzzle *puzzle) {
    FOR_EACH_RULE_OF (puzzle, rule) {
        if (stands_outside((*rule)->clue.geometry))
            return MARGIN;
    }
    return 0;
}

/* A cell of the margin, and the step from it to a clue's first cell. */
struct viewpoint {
    nf_point center, step;
};

static struct viewpoint viewpoint_of(const nf_puzzle *puzzle, const struct clue *clue) {
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    nf_point first = center_of(puzzle->size, cells[0]);
    struct row_column margin = nfi_margin_of(puzzle->size, cells, clue->count);
    nf_point center = {margin.column - 0.5, margin.row - 0.5};
    return (struct viewpoint){center, {first.x - center.x, first.y - center.y}};
}

static void draw_outside(const struct pen *pen, const struct drawn_clue *clue,
                         struct viewpoint from, double scale) {
    struct pen inner = nfi_inner_pen(pen, from.center, scale);
    struct mark mark = mark_at(&clue->rule->style, (nf_point){0, 0});
    nfi_draw_mark(&inner, mark);
    struct value_text value = nfi_value_text(&clue->rule->clue, clue->value);
    nfi_write_on_mark(&inner, mark, value.text,
                      strlen(value.text) > 2 ? 0.75 * OUTSIDE_FONT_SIZE : OUTSIDE_FONT_SIZE);
    if (clue->rule->clue.geometry != NF_GEOMETRY_DIAGONAL)
        return;
    const nf_point shaft[] = {shifted(mark.center, from.step, 0.25, 0),
                              shifted(mark.center, from.step, 0.44, 0)};
    nfi_draw_pointer(&inner, shaft, 0.035, mark.color);
}

/* Clues that share a cell of the margin are drawn smaller: a diagonal one in the corner that it
 * points to, and the others side by side at the back. */
static void place_outside(const struct pen *pen, const nf_puzzle *puzzle, const struct clue *clue,
                          const struct drawn_clue *drawn) {
    struct viewpoint from = viewpoint_of(puzzle, clue);
    int sharing = 0, alike = 0, before = 0;
    for (const struct clue *other = puzzle->clues; other < puzzle->clues + puzzle->clue_count;
         other++) {
        if (!stands_outside(nfi_rules[other->rule]->clue.geometry))
            continue;
        struct viewpoint its = viewpoint_of(puzzle, other);
        if (nfi_distance(its.center, from.center) > 0.5)
            continue;
        bool same_way = nfi_distance(its.step, from.step) < 0.5;
        sharing++, alike += same_way, before += same_way && other < clue;
    }
    double scale = sharing == 1 ? 1 : smaller(0.6, 1.3 / alike);
    bool diagonal = drawn->rule->clue.geometry == NF_GEOMETRY_DIAGONAL;
    if (sharing > 1)
        from.center = shifted(from.center, from.step, diagonal ? 0.22 : -0.22,
                              0.8 * scale * (before - (alike - 1) / 2.0));
    draw_outside(pen, drawn, from, scale);
}

/* ---- Any clue ------------------------------------------------------------------------------- */

/* The sides of a cell at which its neighbour has a clue of the same rule, as in struct mark. */
static unsigned sides_shared(const struct drawn_clue *clue, nf_point center) {
    struct clue_range alike =
        clue->puzzle ? nfi_clues_of(clue->puzzle, clue->rule) : (struct clue_range){0};
    unsigned sides = 0;
    for (int i = 0; i < alike.count; i++) {
        nf_point other =
            center_of(clue->puzzle->size, *cells_of_clue(clue->puzzle, alike.first + i));
        if (nfi_distance(center, other) < 1.1)
            sides |= other.x > center.x   ? 1
                     : other.y > center.y ? 2
                     : other.x < center.x ? 4
                     : other.y < center.y ? 8
                                          : 0;
    }
    return sides;
}

/* A filled marker lies under the lines, unless it would be lost there. */
static void draw_in_cells(const struct pen *pen, const struct drawn_clue *clue,
                          enum clue_layer layer) {
    const struct clue_style *style = &clue->rule->style;
    for (int i = 0; i < clue->count; i++) {
        if (layer == UNDER_BACKDROPS && style->tinted)
            nfi_draw_tint(pen, clue->points[i], paler(style->color));
        if (!style->marker || (layer != UNDER_LINES && layer != LINE_ENDS))
            continue;
        struct mark mark = mark_at(style, clue->points[i]);
        if (mark.marker == CHEVRONS_OUT || mark.marker == CHEVRONS_IN)
            mark.bare_sides = sides_shared(clue, mark.center);
        bool on_top = style->tinted || scale_at(clue, mark.center) < 1;
        if (layer == (on_top ? LINE_ENDS : UNDER_LINES))
            draw_nested(pen, clue, mark);
    }
}

/* Draws a clue that lies within the grid. */
static void draw_clue(const struct pen *pen, struct drawn_clue *clue, const char *symbols,
                      enum clue_layer layer) {
    nf_geometry geometry = clue->rule->clue.geometry;
    if (geometry == NF_GEOMETRY_LINE)
        draw_line(pen, clue, layer);
    else if (geometry == NF_GEOMETRY_ARROW)
        draw_arrow(pen, clue, layer);
    else if (geometry != NF_GEOMETRY_EDGE && geometry != NF_GEOMETRY_CORNER)
        draw_in_cells(pen, clue, layer);
    else if (layer == OVER_GRID)
        draw_between_cells(pen, clue, symbols);
}

static void draw_layer(const struct pen *pen, const struct scene *scene, const struct clue *clue,
                       enum clue_layer layer) {
    const nf_puzzle *puzzle = scene->puzzle;
    const struct rule *rule = nfi_rules[clue->rule];
    struct drawn_clue drawn = {puzzle,
                               rule,
                               clue->value,
                               .usual = has_usual_value(puzzle, clue),
                               .pencilled = scene->pencilled,
                               .count = clue->count};
    assert(clue->count <= NF_MAX_CELLS);
    for (int i = 0; i < clue->count; i++)
        drawn.points[i] = center_of(puzzle->size, cells_of_clue(puzzle, clue)[i]);
    if (!stands_outside(rule->clue.geometry))
        draw_clue(pen, &drawn, puzzle->symbols, layer);
    else if (layer == OVER_GRID)
        place_outside(pen, puzzle, clue, &drawn);
    bool region =
        rule->clue.geometry == NF_GEOMETRY_REGION || rule->clue.geometry == NF_GEOMETRY_HALVES;
    if (region && rule->style.line_width > 0 && layer == OVER_GRID)
        nfi_draw_shaded_region(pen, puzzle, clue);
}

void nfi_draw_clues(const struct pen *pen, const struct scene *scene, enum clue_layer first,
                    enum clue_layer last) {
    for (enum clue_layer layer = first; layer <= last && !scene->bare; layer++)
        for (int i = 0; i < scene->puzzle->clue_count; i++)
            draw_layer(pen, scene, &scene->puzzle->clues[i], layer);
}

/* A line runs across the sample, and anything else stands in its middle. */
void nfi_draw_sample(const struct pen *pen, const struct rule *rule) {
    nf_geometry geometry = rule->clue.geometry;
    nf_point center = {SAMPLE_WIDTH / 2.0, 0.5};
    bool line = geometry == NF_GEOMETRY_LINE || geometry == NF_GEOMETRY_ARROW;
    /* A mark between cells is so small that it is enlarged. */
    double zoom = geometry == NF_GEOMETRY_EDGE ? 1.5 : geometry == NF_GEOMETRY_CORNER ? 1.2 : 0.8;
    struct pen inner = nfi_inner_pen(pen, center, zoom);
    for (enum clue_layer layer = UNDER_BACKDROPS; layer <= OVER_GRID; layer++) {
        struct drawn_clue clue = {.rule = rule,
                                  .value = rule->style.sample_value,
                                  .usual = !rule->clue.has_value || rule->clue.has_default,
                                  .count = line ? SAMPLE_WIDTH : 1};
        for (int i = 0; line && i < SAMPLE_WIDTH; i++)
            clue.points[i].x = i - 1;
        if (!stands_outside(rule->clue.geometry))
            draw_clue(&inner, &clue, DEFAULT_SYMBOLS, layer);
        else if (layer == OVER_GRID)
            draw_outside(&inner, &clue, (struct viewpoint){{0, 0}, {1, 1}}, 1);
    }
    if (rule == &nfi_killer) {
        inner = nfi_inner_pen(pen, (nf_point){center.x - 1, 0}, 1);
        nfi_draw_sample_cage(&inner);
    } else if (geometry == NF_GEOMETRY_REGION || geometry == NF_GEOMETRY_HALVES) {
        inner = nfi_inner_pen(&inner, (nf_point){-0.5, -0.5}, 1);
        nfi_outline(&inner, 1, (const uint16_t[]){0}, 1, nfi_region_outline(rule));
    }
}
