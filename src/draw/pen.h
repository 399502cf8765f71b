/* Drawing in a board's own units, with the colour that each role has on paper. */
#ifndef NINEFOLD_DRAW_PEN_H
#define NINEFOLD_DRAW_PEN_H

#include "draw/scene.h"

/* The longest outline: each of a house's cells adds at most four corners. */
enum { MAX_POINTS = 4 * NF_MAX_SIZE };

/* The share of a board's side that the note beneath it may take. */
#define NOTE_SHARE (1.0 / 12)

/* From a digit's middle to its baseline, as a share of the font size. */
#define HALF_DIGIT_HEIGHT 0.36

struct pen {
    const nf_canvas *canvas;
    nf_point origin;
    double scale; /* points a unit */
};

/* These scale a figure or a label and give it its colour. A figure with a width is stroked,
 * and one without is filled. */
void nfi_figure(const struct pen *pen, nf_figure figure);
void nfi_label(const struct pen *pen, nf_label label);

/* The same, in a colour other than the role's own. */
void nfi_colored_figure(const struct pen *pen, nf_figure figure, int32_t color);

void nfi_line(const struct pen *pen, nf_role role, nf_point from, nf_point to, double width);
void nfi_rectangle(const struct pen *pen, nf_role role, nf_point corner, nf_point size);

/* The parts of a board, with a cell as the unit. */
void nfi_draw_board(const struct pen *pen, const struct scene *scene);
void nfi_draw_regions(const struct pen *pen, const struct scene *scene, double width);
void nfi_draw_cages(const struct pen *pen, const struct scene *scene, double width);
void nfi_draw_highlights(const struct pen *pen, const struct scene *scene);
void nfi_draw_links(const struct pen *pen, const struct scene *scene);

/* Lines and shading lie under the grid's lines, and marks on an edge or a corner cover them. */
enum clue_layer { UNDER_GRID, OVER_GRID };

void nfi_draw_clues(const struct pen *pen, const nf_puzzle *puzzle, enum clue_layer layer);
void nfi_draw_clue(const struct pen *pen, const nf_puzzle *puzzle, const struct clue *clue,
                   const struct rule *rule);

/* Where a candidate stands, and the size of its font. */
struct digit_place {
    nf_point center;
    double size;
};

struct digit_place nfi_place_of_candidate(const struct scene *scene, int cell, int value);

static inline double smaller(double one, double other) {
    return one < other ? one : other;
}

#endif
