/* Drawing in a board's own units, with the colour that each role has on paper. */
#ifndef NINEFOLD_DRAW_PEN_H
#define NINEFOLD_DRAW_PEN_H

#include "draw/scene.h"

/* An outline turns at most twice where the grid's lines meet, and no clue's line is longer. */
enum { MAX_POINTS = 2 * (NF_MAX_SIZE + 1) * (NF_MAX_SIZE + 1) };

enum { BLACK = 0x000000, WHITE = 0xFFFFFF };

/* The share of a board's side that the note beneath it may take. */
#define NOTE_SHARE (1.0 / 12)

/* From a digit's middle to its baseline, as a share of the font size. */
#define HALF_DIGIT_HEIGHT 0.36

/* Small type is enlarged by at most this, since more would crowd what stands beside it. */
#define MOST_ENLARGEMENT 1.25

/* What a publication asks of all that is drawn in it. Lengths are in points, and zeros ask nothing.
 */
struct print_style {
    const char *font;
    bool black_ink; /* colours become greys */
    double least_type, least_line;
};

struct pen {
    const nf_canvas *canvas;
    nf_point origin;
    double scale; /* points a unit */
    struct print_style style;
};

/* The size at which the pen really sets small type, and the width at which it draws a thin line. */
double nfi_type_size(const struct pen *pen, double size);
double nfi_line_width(const struct pen *pen, double width);

/* A pen that has its origin at `corner`, and whose unit is `unit` of this one's. */
struct pen nfi_inner_pen(const struct pen *pen, nf_point corner, double unit);

/* These scale a figure or a label and give it its colour. A figure with a width is stroked,
 * and one without is filled. */
void nfi_figure(const struct pen *pen, nf_figure figure);
void nfi_label(const struct pen *pen, nf_label label);

/* The same, in a colour other than the role's own. */
void nfi_colored_figure(const struct pen *pen, nf_figure figure, int32_t color);
void nfi_colored_label(const struct pen *pen, nf_label label, int32_t color);
int32_t nfi_role_color(nf_role role);

void nfi_line(const struct pen *pen, nf_role role, nf_point from, nf_point to, double width);
void nfi_rectangle(const struct pen *pen, nf_role role, nf_point corner, nf_point size);

struct outline_style {
    nf_role role;
    int32_t color;
    double width, dash;
    double inset; /* from the grid's lines */
};

/* The groups of adjoining cells in a set, each by its first cell in reading order. */
struct pieces {
    int count;
    uint16_t first_cells[NF_MAX_CELLS];
};

/* Outlines some cells of a grid of this size. With no pen, it only finds their pieces. */
struct pieces nfi_outline(const struct pen *pen, int size, const uint16_t *cells, int count,
                          struct outline_style style);

/* The size of a digit in cells: in a puzzle, and in a solution that is drawn without clues. */
#define DIGIT_SIZE 0.64
#define BARE_DIGIT_SIZE 0.72

/* Draws a board and its outside clues in a square of one unit. */
void nfi_draw_in_square(const struct pen *pen, const struct scene *scene);

/* A canvas that draws nothing, and lowers *smallest to the size of each label. */
nf_canvas nfi_type_gauge(double *smallest);

/* The size of a board's smallest type, by the side of its square. */
double nfi_smallest_type(const struct scene *scene);

/* The parts of a board, with a cell as the unit. */
void nfi_draw_board(const struct pen *pen, const struct scene *scene);
void nfi_draw_highlights(const struct pen *pen, const struct scene *scene);
void nfi_draw_parts(const struct pen *pen, const struct scene *scene);
void nfi_draw_links(const struct pen *pen, const struct scene *scene);

/* Where a candidate stands, and the size of its font. */
struct digit_place {
    nf_point center;
    double size;
};

struct digit_place nfi_place_of_candidate(const struct scene *scene, int cell, int value);

double nfi_distance(nf_point from, nf_point to);

static inline double smaller(double one, double other) {
    return one < other ? one : other;
}

static inline double larger(double one, double other) {
    return one > other ? one : other;
}

#endif
