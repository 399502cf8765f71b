/* Naming a clue in a step, by what the board shows of it. */
#ifndef NINEFOLD_LOGIC_CLUES_CLUE_WORDS_H
#define NINEFOLD_LOGIC_CLUES_CLUE_WORDS_H

#include "logic/words.h"

/* Adds the constraint's clue to those that the step rests on. A rule of the whole grid has none. */
void nfi_show_clue(struct finder *finder, const struct constraint *constraint);

/* Adds a phrase such as "the cage of 12 at r1c1" to a list, and returns the list. */
struct phrase_list *nfi_name_clue(const struct finder *finder, struct phrase_list *list,
                                  const struct constraint *constraint);

/* The same name as the value of a slot. This is a macro so that the list outlives the call. */
#define nfi_clue_slot(finder, constraint)                                                          \
    phrases_slot(nfi_name_clue(finder, &(struct phrase_list){0}, constraint))

#endif
