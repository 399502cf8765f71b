/* Putting a step into sentences. */
#ifndef NINEFOLD_LOGIC_WORDS_H
#define NINEFOLD_LOGIC_WORDS_H

#include "logic/finder.h"

/* Append to the step's text and to its nudge. The format's directives, with their arguments:
 *
 *   %n  int                  24               %s  const char *
 *   %c  int cell             r4c6             %d  int digit            7
 *   %h  int house            box 5            %H  nf_house             box 5
 *   %L  int first, uint32_t  rows 1 and 4: a mask of the houses counted from `first`
 *   %D  uint32_t digits      2, 5 and 7
 *   %P  int house, uint32_t  r1c1 and r1c2: positions in the house
 *   %S  struct cell_set      r1c1 and r1c2
 *   %C                       the step's cells
 *   %X                       the step's eliminations: "Remove 7 from r1c1 and r1c2."
 *
 * A list's last two items are joined by "and", or after %| by "or". */
void nfi_say(struct finder *finder, const char *format, ...);
void nfi_nudge(struct finder *finder, const char *format, ...);

/* "two" to "nine". */
const char *nfi_number_word(int number);

/* Writes the text and the nudge of a step that has links. */
void nfi_say_chains(struct finder *finder);

#endif
