/* How a kind of clue looks. Its geometry says where it goes, and src/draw does the drawing. Colours
 * follow the setters' habits, and no two kinds differ by colour alone, so that they can be told
 * apart in black and white. Lengths are in cells. */
#ifndef NINEFOLD_PUZZLE_RULES_STYLE_H
#define NINEFOLD_PUZZLE_RULES_STYLE_H

#include <stdbool.h>
#include <stdint.h>

/* The grey of thermometers and shaded cells, and that of thin lines such as arrows. */
enum { LIGHT_GREY = 0xCCCCCC, DARK_GREY = 0x888888 };

enum marker {
    NO_MARKER,
    DISC, /* These two are filled with the clue's colour. */
    SQUARE,
    RING, /* These three are outlined in it. */
    FRAME,
    DIAMOND,
    ARROWHEAD, /* It points the way that the line runs. */
    WHITE_DOT, /* These two keep their colours on any background. */
    BLACK_DOT,
    GAP,          /* It only clears the grid's line from behind the text. */
    CHEVRONS_OUT, /* A chevron stands at each side of the cell. */
    CHEVRONS_IN,
    UPRIGHT_BARS, /* Bars run along two sides of the cell, or all four. */
    LEVEL_BARS,
    ALL_BARS,
};

/* What is drawn on a line, in a darker shade of its colour. */
enum texture { NO_TEXTURE, HOLLOW, EDGES, STRIPE, DASHES, DOTS, ZIGZAG, RUNGS, CROSSES };

struct clue_style {
    int32_t color;
    int32_t unusual_color; /* if it differs for a line whose value is not the usual one */
    bool tinted;           /* whether its cells are filled with a paler shade of the colour */
    double line_width;     /* of a line through its cells, or round a region */
    enum texture texture;
    enum marker marker;      /* on a line's first cell, or on the edge, corner, cell or margin */
    enum marker last_marker; /* on a line's last cell */
    double marker_size;
    int sample_value; /* of the clue that a legend shows, if it needs one */
};

#endif
