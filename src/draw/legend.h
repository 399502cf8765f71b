/* Rules in words, for below a board or the foot of a page. */
#ifndef NINEFOLD_DRAW_LEGEND_H
#define NINEFOLD_DRAW_LEGEND_H

#include "draw/text.h"
#include "draw/words.h"

#define SAMPLE_CELL 1.9 /* the usual size */

struct legend {
    uint64_t rules; /* with a bit for each index of nfi_rules */
    int size;       /* of the grids, or 0 if they differ */
    double width;   /* by the size of the font */
    const struct words *words;
    double sample_cell; /* in the same unit, of the sample beside each rule that has clues; or 0 */
    const char *font;   /* to measure by, or NULL for the widest */
};

/* The rules that a puzzle has, and those that no grid shows. */
uint64_t nfi_rule_set(const nf_puzzle *puzzle);
uint64_t nfi_invisible_rules(void);

/* Lists the rules from the pen's origin down, and returns the height that they take. The unit is
 * the size of the font. With no pen, it only measures. */
double nfi_draw_legend(const struct pen *pen, struct legend legend);

/* The rules that a grid cannot show need a note right below it, as the next board may lack them.
 * In these two, the unit is the board's side. The height is the one that the note reads best at. */
double nfi_note_height(const nf_puzzle *puzzle);
void nfi_draw_note(const struct pen *pen, const nf_puzzle *puzzle, const struct words *words,
                   double height);

#endif
