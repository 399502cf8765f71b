/* Telling the user what the fonts could not do. A font system never fails by itself: it takes
 * another font for one that is missing, and draws a box for a character that it lacks. */
#ifndef NINEFOLD_CLI_PAPER_FONTS_H
#define NINEFOLD_CLI_PAPER_FONTS_H

#include "ninefold.h"

/* Where the characters of a label were found. */
enum coverage { IN_ITS_FONT, IN_ANOTHER_FONT, IN_NO_FONT };

void note_label(const nf_label *label, enum coverage coverage);

/* Warns of what was noted. If `strict`, a character in no font ends the program instead. */
void report_fonts(bool strict);

#endif
