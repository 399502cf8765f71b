/* Drawing clues. Lengths are in cells. */
#ifndef NINEFOLD_DRAW_CLUES_H
#define NINEFOLD_DRAW_CLUES_H

#include "draw/pen.h"

/* From the back: tints, which a step's shading covers; marks in cells; lines; the marks on their
 * ends, which hide where lines begin; and whatever stands on the grid's own lines or outside it. */
enum clue_layer { UNDER_BACKDROPS, UNDER_LINES, UNDER_GRID, LINE_ENDS, OVER_GRID };

void nfi_draw_clues(const struct pen *pen, const struct scene *scene, enum clue_layer first,
                    enum clue_layer last);
void nfi_draw_boxes(const struct pen *pen, const nf_puzzle *puzzle, double width);
void nfi_draw_cages(const struct pen *pen, const struct scene *scene, double width);
void nfi_draw_sample_cage(const struct pen *pen); /* of two cells side by side */

/* The room that outside clues take on each side of the grid. */
double nfi_clue_margin(const nf_puzzle *puzzle);

/* Draws a made-up clue of a rule, in a space one cell high and so many wide. */
enum { SAMPLE_WIDTH = 3 };
void nfi_draw_sample(const struct pen *pen, const struct rule *rule);

/* ---- The parts of a clue -------------------------------------------------------------------- */

#define OUTLINE_WIDTH 0.035

/* A marker in its place. */
struct mark {
    enum marker marker;
    nf_point center;
    double size;
    int32_t color;
    unsigned bare_sides; /* those with no chevron: a bit for each, clockwise from the right */
};

void nfi_draw_mark(const struct pen *pen, struct mark mark);
void nfi_write_on_mark(const struct pen *pen, struct mark mark, const char *text, double size);

void nfi_draw_tint(const struct pen *pen, nf_point center, int32_t color);

/* Draws a straight arrow between two points. */
void nfi_draw_pointer(const struct pen *pen, const nf_point ends[2], double width, int32_t color);

struct outline_style nfi_region_outline(const struct rule *rule);
void nfi_draw_shaded_region(const struct pen *pen, const nf_puzzle *puzzle,
                            const struct clue *clue);

/* Draws a line and any arrowhead. It takes two points or more. Under candidates, its texture is
 * faint, since a dark one would seem to strike them out. */
void nfi_draw_line(const struct pen *pen, const struct clue_style *style, const nf_point *points,
                   size_t count, bool pencilled);

/* A stroke with round ends and corners. */
static inline void draw_stroke(const struct pen *pen, const nf_point *points, size_t count,
                               double width, int32_t color) {
    nf_figure figure = {NF_ROLE_CLUE, points, count, .width = width, .rounded = true};
    nfi_colored_figure(pen, figure, color);
}

/* The same in the colour of the paper, to hollow out a wider stroke. */
static inline void draw_hollow(const struct pen *pen, const nf_point *points, size_t count,
                               double width) {
    nfi_figure(pen, (nf_figure){NF_ROLE_PAPER, points, count, .width = width, .rounded = true});
}

static inline nf_point center_of(int size, int cell) {
    int row = cell / size, column = cell % size;
    return (nf_point){column + 0.5, row + 0.5};
}

/* The point so far ahead along a heading of length 1, and so far to one side of it. */
static inline nf_point shifted(nf_point from, nf_point heading, double ahead, double aside) {
    return (nf_point){from.x + ahead * heading.x - aside * heading.y,
                      from.y + ahead * heading.y + aside * heading.x};
}

/* These halve the distance of each channel from black, and quarter that from white. */
static inline int32_t darker(int32_t color) {
    return color >> 1 & 0x7F7F7F;
}

static inline int32_t paler(int32_t color) {
    return WHITE - ((WHITE - color) >> 2 & 0x3F3F3F);
}

#endif
