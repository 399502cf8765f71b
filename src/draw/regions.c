/* Whatever is outlined: boxes and jigsaw regions, cages, and the regions of other clues. */
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "draw/clues.h"

#define CAGE_INSET 0.1
#define CAGE_DASH 0.06
#define SUM_SIZE 0.28
#define DIGIT_WIDTH 0.64 /* of the font size, in the widest of the common sans faces */

void nfi_draw_boxes(const struct pen *pen, const nf_puzzle *puzzle, double width) {
    const struct outline_style border = {NF_ROLE_BORDER, BLACK, .width = width};
    uint16_t cells[NF_MAX_CELLS];
    int outlined = 0;
    for (int region = 0; region < puzzle->size; region++) {
        int count = 0;
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            if (outlined_region_of(puzzle, cell) == region)
                cells[count++] = (uint16_t)cell;
        nfi_outline(pen, puzzle->size, cells, count, border);
        outlined += count;
    }
    /* Where some cells are in no region, the grid needs a border of its own. */
    if (outlined < puzzle->cell_count) {
        struct pen whole = nfi_inner_pen(pen, (nf_point){0, 0}, puzzle->size);
        nfi_outline(&whole, 1, (const uint16_t[]){0}, 1,
                    (struct outline_style){NF_ROLE_BORDER, BLACK, .width = width / puzzle->size});
    }
}

/* A name for the things that belong together: a to z, then aa, ab and so on. */
struct tag {
    char text[4];
};

static struct tag tag_of(int number, char first_letter) {
    char last = (char)(first_letter + number % 26);
    if (number < 26)
        return (struct tag){{last}};
    return (struct tag){{(char)(first_letter + (number / 26 - 1) % 26), last}};
}

/* ---- Cages ---------------------------------------------------------------------------------- */

/* A cage lies further inside its cells than each earlier one that it overlaps, by turns of three.
 */
static void outline_cages(const struct pen *pen, const nf_puzzle *puzzle, double width) {
    struct clue_range cages = nfi_clues_of(puzzle, &nfi_killer);
    uint8_t depths_taken[NF_MAX_CELLS] = {0};
    for (const struct clue *cage = cages.first; cage < cages.first + cages.count; cage++) {
        const uint16_t *cells = cells_of_clue(puzzle, cage);
        unsigned taken = 0;
        for (int i = 0; i < cage->count; i++)
            taken |= depths_taken[cells[i]];
        int depth = lowest_bit(~taken) % 3;
        for (int i = 0; i < cage->count; i++)
            depths_taken[cells[i]] |= (uint8_t)(1 << depth);
        nfi_outline(pen, puzzle->size, cells, cage->count,
                    (struct outline_style){NF_ROLE_CAGE, nfi_role_color(NF_ROLE_CAGE), width,
                                           CAGE_DASH, CAGE_INSET + 0.06 * depth});
    }
}

/* A sum stands in a gap at its cage's top left corner, below any that are there already. */
static void draw_sum(const struct pen *pen, const struct scene *scene, int cell, const char *text,
                     int earlier) {
    nf_point center = center_of(scene->size, cell);
    double size = nfi_type_size(pen, SUM_SIZE);
    double left = center.x - 0.5, top = center.y - 0.5 + earlier % 3 * size;
    nfi_rectangle(pen, scene->cells[cell].backdrop, (nf_point){left + 0.04, top + 0.04},
                  (nf_point){0.06 + (double)strlen(text) * DIGIT_WIDTH * size, size + 0.01});
    nfi_label(pen, (nf_label){.role = NF_ROLE_SUM,
                              .text = text,
                              .at = {left + 0.08, top + 0.01 + size},
                              .size = SUM_SIZE});
}

/* The pieces of a cage would pass for cages of their own, so they share a letter. */
static void draw_sums(const struct pen *pen, const struct scene *scene) {
    struct clue_range cages = nfi_clues_of(scene->puzzle, &nfi_killer);
    uint16_t sums_in[NF_MAX_CELLS] = {0};
    int lettered = 0;
    for (const struct clue *cage = cages.first; cage < cages.first + cages.count; cage++) {
        struct pieces pieces = nfi_outline(NULL, scene->size, cells_of_clue(scene->puzzle, cage),
                                           cage->count, (struct outline_style){0});
        struct tag tag = pieces.count > 1 ? tag_of(lettered++, 'a') : (struct tag){""};
        for (int i = 0; i < pieces.count; i++) {
            char text[16];
            int cell = pieces.first_cells[i];
            /* With a precision of 0, the number 0 is written as nothing. */
            if (snprintf(text, sizeof text, "%.0d%s", i ? 0 : cage->value, tag.text) > 0)
                draw_sum(pen, scene, cell, text, sums_in[cell]++);
        }
    }
}

void nfi_draw_cages(const struct pen *pen, const struct scene *scene, double width) {
    outline_cages(pen, scene->puzzle, width);
    draw_sums(pen, scene);
}

void nfi_draw_sample_cage(const struct pen *pen) {
    const double size = 0.38;
    nfi_outline(pen, 2, (const uint16_t[]){0, 1}, 2,
                (struct outline_style){NF_ROLE_CAGE, nfi_role_color(NF_ROLE_CAGE), 0.025,
                                       1.5 * CAGE_DASH, CAGE_INSET});
    nfi_label(pen, (nf_label){NF_ROLE_SUM, "12", {0.18, 0.12 + size}, .size = size});
}

/* ---- Shaded regions ------------------------------------------------------------------------- */

struct outline_style nfi_region_outline(const struct rule *rule) {
    const struct clue_style *style = &rule->style;
    return (struct outline_style){NF_ROLE_CLUE, style->color, style->line_width,
                                  style->texture == DASHES ? 0.14 : 0, 0.07};
}

static void write_in_corner(const struct pen *pen, nf_point center, const char *text) {
    nfi_label(pen, (nf_label){.role = NF_ROLE_SUM,
                              .text = text,
                              .at = {center.x + 0.39, center.y + 0.38},
                              .anchor = 1,
                              .size = 0.19});
}

/* Whether each cell of the second half lies at the same offset from its twin in the first. */
static bool is_shifted_copy(int size, const uint16_t *cells, int half) {
    for (int i = 1; i < half; i++)
        if (cells[half + i] - cells[i] != cells[half] - cells[0] ||
            cells[half + i] % size - cells[i] % size != cells[half] % size - cells[0] % size)
            return false;
    return true;
}

/* Shapes that belong together share a letter. Where two halves are not simply shifted, each pair of
 * cells also has a number. */
void nfi_draw_shaded_region(const struct pen *pen, const nf_puzzle *puzzle,
                            const struct clue *clue) {
    const struct rule *rule = nfi_rules[clue->rule];
    const uint16_t *cells = cells_of_clue(puzzle, clue);
    struct tag tag = tag_of((int)(clue - nfi_clues_of(puzzle, rule).first), 'a');
    bool halves = rule->clue.geometry == NF_GEOMETRY_HALVES;
    int count = halves ? clue->count / 2 : clue->count;
    bool numbered = halves && !is_shifted_copy(puzzle->size, cells, count);
    for (const uint16_t *part = cells; part < cells + clue->count; part += count) {
        struct pieces pieces =
            nfi_outline(pen, puzzle->size, part, count, nfi_region_outline(rule));
        for (int i = 0; !numbered && (halves || pieces.count > 1) && i < pieces.count; i++)
            write_in_corner(pen, center_of(puzzle->size, pieces.first_cells[i]), tag.text);
        for (int i = 0; numbered && i < count; i++) {
            char text[16];
            snprintf(text, sizeof text, "%s%d", tag.text, i + 1);
            write_in_corner(pen, center_of(puzzle->size, part[i]), text);
        }
    }
}
