/* Pictures for tests: a page drawn by the library's own printer, and a photograph of it. */
#ifndef NINEFOLD_TESTS_CAMERA_H
#define NINEFOLD_TESTS_CAMERA_H

#include <cairo.h>

#include "ninefold.h"

enum { PAGE_SIDE = 480, PHOTO_SIDE = 520 };

/* How a page is drawn. Zeros give what `ninefold print` draws. */
struct print_style {
    bool no_border;
    bool plain_entries; /* black and thin, beside bold givens */
    bool shaded_givens; /* on grey, and otherwise like the entries */
    bool grey_entries;  /* and otherwise like the givens */
};

/* A white page. Free it with free_page(). */
cairo_t *new_page(void);
void free_page(cairo_t *page);

/* Draws a puzzle in the line form, in a square. */
void print_puzzle(cairo_t *page, const char *line, nf_point corner, double side,
                  struct print_style style);

/* Zeros give a scan. */
struct camera {
    double degrees; /* clockwise */
    double tilt;    /* how much farther the page's right edge is than its middle */
    double curl;    /* how far the page's sides sag, as a share of half its height */
    double shadow;  /* the share of the light that the left half lacks */
    int noise;      /* the most by which a pixel is off */
    bool inverted;
};

struct photo {
    nf_image image; /* in RGB */
    uint8_t pixels[PHOTO_SIDE][PHOTO_SIDE][3];
};

void take_photo(cairo_t *page, struct camera camera, struct photo *photo);

/* The point of the page that a point of the photograph shows. */
nf_point point_on_page(struct camera camera, nf_point in_photo);

#endif
