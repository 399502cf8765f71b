#include "generate/variants/clue_shapes.h"

#include <stdlib.h>

enum { DIRECTIONS = 8, NO_CELL = -1 };

/* Clockwise from the right, so that the odd ones are diagonal. */
static const int DOWN[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int ACROSS[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};

static int cell_beside(int size, int cell, int direction) {
    int row = cell / size + DOWN[direction], column = cell % size + ACROSS[direction];
    return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : NO_CELL;
}

static bool is_line(const struct rule *rule) {
    return rule->clue.geometry == NF_GEOMETRY_LINE || rule->clue.geometry == NF_GEOMETRY_ARROW;
}

/* ---- Spots ---------------------------------------------------------------------------------- */

static int spot_of(int size, int cell) {
    return (2 * (cell / size) + 2) * SPOTS_ACROSS + 2 * (cell % size) + 2;
}

static int spot_between(int size, int cell, int other) {
    return (spot_of(size, cell) + spot_of(size, other)) / 2;
}

/* The spot in the margin from which a line runs in through these two cells. */
static int spot_before(int size, int first, int second) {
    return 2 * spot_of(size, first) - spot_of(size, second);
}

/* Lists the spots of a clue and its images, and returns how many there are. */
static int list_spots(int size, const struct clue_shape *shape, int *spots) {
    const struct rule *rule = shape->rule;
    int count = 0, last = shape->length - 1;
    for (int image = 0; image < shape->count; image++) {
        const uint16_t *cells = shape->cells[image];
        if (stands_outside(rule->clue.geometry)) {
            spots[count++] = spot_before(size, cells[0], cells[1]);
            if (rule->making.either_end)
                spots[count++] = spot_before(size, cells[last], cells[last - 1]);
        } else if (rule->clue.geometry == NF_GEOMETRY_EDGE ||
                   rule->clue.geometry == NF_GEOMETRY_CORNER) {
            spots[count++] = spot_between(size, cells[0], cells[last]);
        } else {
            for (int i = 0; i <= last; i++)
                spots[count++] = spot_of(size, cells[i]);
            for (int i = 0; i < last && is_line(rule); i++)
                spots[count++] = spot_between(size, cells[i], cells[i + 1]);
            for (int side = 0; side < DIRECTIONS && rule->making.affects_neighbours; side += 2)
                spots[count++] = spot_of(size, cells[0]) + DOWN[side] * SPOTS_ACROSS + ACROSS[side];
        }
    }
    return count;
}

enum { MOST_SPOTS = LONGEST_ORBIT * 2 * NF_MAX_SIZE };

/* The spots are taken for a moment, so that a shape that meets itself is noticed too. */
bool nfi_is_free(struct drawing *drawing, const struct clue_shape *shape) {
    int spots[MOST_SPOTS], count = list_spots(drawing->size, shape, spots), taken = 0;
    while (taken < count && !drawing->taken[spots[taken]])
        drawing->taken[spots[taken++]] = true;
    for (int i = 0; i < taken; i++)
        drawing->taken[spots[i]] = false;
    return taken == count;
}

void nfi_draw_shape(struct drawing *drawing, const struct clue_shape *shape) {
    int spots[MOST_SPOTS];
    for (int i = list_spots(drawing->size, shape, spots); i-- > 0;)
        drawing->taken[spots[i]] = true;
}

/* ---- The geometries ------------------------------------------------------------------------- */

static bool may_take(const struct drawing *drawing, const struct clue_shape *shape, int cell) {
    for (int i = 0; i < shape->length; i++)
        if (shape->cells[0][i] == cell)
            return false;
    return cell != NO_CELL && !drawing->taken[spot_of(drawing->size, cell)];
}

/* Setters' lines tend to run straight and along the grid, and seldom turn sharply. */
static uint32_t liking_for(int heading, int direction) {
    static const uint32_t BY_TURN[][2] = {{8, 5}, {3, 2}, {4, 1}, {0, 0}, {0, 0}};
    int turn = abs(heading - direction);
    return BY_TURN[turn <= DIRECTIONS / 2 ? turn : DIRECTIONS - turn][direction % 2];
}

static void grow_line(const struct drawing *drawing, struct random *random, int length,
                      struct clue_shape *shape) {
    int size = drawing->size, heading = 2 * (int)random_below(random, DIRECTIONS / 2);
    while (shape->length < length) {
        int last = shape->cells[0][shape->length - 1];
        uint32_t up_to[DIRECTIONS], total = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            uint32_t liking = liking_for(heading, direction);
            int next = liking ? cell_beside(size, last, direction) : NO_CELL;
            if (may_take(drawing, shape, next) && !drawing->taken[spot_between(size, last, next)])
                total += liking;
            up_to[direction] = total;
        }
        if (total == 0)
            return;
        uint32_t drawn = random_below(random, total);
        for (heading = 0; up_to[heading] <= drawn;)
            heading++;
        shape->cells[0][shape->length++] = (uint16_t)cell_beside(size, last, heading);
    }
}

static void grow_region(const struct drawing *drawing, struct random *random, int length,
                        struct clue_shape *shape) {
    for (int try = 0; try < 4 * length && shape->length < length; try++) {
        int from = shape->cells[0][random_below(random, (uint32_t)shape->length)];
        int next = cell_beside(drawing->size, from, 2 * (int)random_below(random, DIRECTIONS / 2));
        if (may_take(drawing, shape, next))
            shape->cells[0][shape->length++] = (uint16_t)next;
    }
}

/* Adds the cell in some direction from the shape's last. Returns false at the edge of the grid. */
static bool step(int size, int direction, struct clue_shape *shape) {
    int next = cell_beside(size, shape->cells[0][shape->length - 1], direction);
    if (next != NO_CELL)
        shape->cells[0][shape->length++] = (uint16_t)next;
    return next != NO_CELL;
}

/* Makes the shape the whole line through its cell, in some direction. */
static void cross_the_grid(int size, int direction, struct clue_shape *shape) {
    int back = (direction + DIRECTIONS / 2) % DIRECTIONS;
    while (cell_beside(size, shape->cells[0][0], back) != NO_CELL)
        shape->cells[0][0] = (uint16_t)cell_beside(size, shape->cells[0][0], back);
    while (step(size, direction, shape)) {
    }
}

bool nfi_has_shapes(const struct rule *rule) {
    nf_geometry geometry = rule->clue.geometry;
    return rule->making.longest > 0 || geometry == NF_GEOMETRY_CELL ||
           geometry == NF_GEOMETRY_EDGE || geometry == NF_GEOMETRY_CORNER ||
           geometry == NF_GEOMETRY_OUTSIDE;
}

/* Grows a shape from its first cell, and returns whether it came to be whole. */
static bool grow(const struct drawing *drawing, struct random *random, int length,
                 struct clue_shape *shape) {
    enum { RIGHT = 0, BELOW = 2, LEFT = 4 };
    int size = drawing->size;
    int straight = 2 * (int)random_below(random, shape->rule->making.either_end ? 2 : 4);
    switch (shape->rule->clue.geometry) {
    case NF_GEOMETRY_CELL:
        return true;
    case NF_GEOMETRY_EDGE:
        return step(size, straight, shape);
    case NF_GEOMETRY_CORNER:
        return step(size, RIGHT, shape) && step(size, BELOW, shape) && step(size, LEFT, shape);
    case NF_GEOMETRY_OUTSIDE:
        cross_the_grid(size, straight, shape);
        return true;
    case NF_GEOMETRY_DIAGONAL:
        cross_the_grid(size, straight + 1, shape);
        return shape->length == length;
    default:
        if (!drawing->taken[spot_of(size, shape->cells[0][0])])
            (is_line(shape->rule) ? grow_line : grow_region)(drawing, random, length, shape);
        return shape->length == length;
    }
}

/* ---- Images --------------------------------------------------------------------------------- */

static void sort_cells(uint16_t *cells, int count) {
    for (int i = 1; i < count; i++) {
        uint16_t moved = cells[i];
        int place = i;
        for (; place > 0 && cells[place - 1] > moved; place--)
            cells[place] = cells[place - 1];
        cells[place] = moved;
    }
}

/* Adds images until one is the shape itself, perhaps from its other end. */
static void add_images(const struct drawing *drawing, struct clue_shape *shape) {
    const struct rule *rule = shape->rule;
    for (int image = 0;; image++) {
        uint16_t *cells = shape->cells[image];
        for (int i = 0; image > 0 && i < shape->length; i++)
            cells[i] = (uint16_t)nfi_image_of(shape->cells[image - 1][i], drawing->size,
                                              drawing->symmetry);
        if (!is_line(rule) && !stands_outside(rule->clue.geometry))
            sort_cells(cells, shape->length);
        if (image > 0 && nfi_is_same_place(rule, shape->cells[0], cells, shape->length))
            return;
        if ((shape->count = image + 1) == LONGEST_ORBIT)
            return;
    }
}

bool nfi_random_shape(struct drawing *drawing, struct random *random, int length,
                      struct clue_shape *shape) {
    shape->length = 1;
    shape->cells[0][0] = (uint16_t)random_below(random, (uint32_t)(drawing->size * drawing->size));
    if (!grow(drawing, random, length, shape))
        return false;
    add_images(drawing, shape);
    return nfi_is_free(drawing, shape);
}
