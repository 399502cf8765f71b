/* Naming a clue in a step, by what the board shows of it, and saying what it asks. */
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

/* An empty list of phrases that is read as "a, b and c", or as "a, b or c". */
#define LIST_WITH_AND (&(struct phrase_list){.separator = ", ", .last_separator = " and "})
#define LIST_WITH_OR (&(struct phrase_list){.separator = ", ", .last_separator = " or "})

/* Adds a cell that counts `weight` times to a list of terms, or its value if it is filled. */
void nfi_add_cell_term(const struct finder *finder, struct phrase_list *terms, int cell,
                       int weight);

/* Shows a clue, and says what it asks. */
void nfi_say_clue(struct finder *finder, const struct constraint *clue);

/* Shows a clue, and gives one of its equations, with the values of the filled cells. */
void nfi_say_equation(struct finder *finder, const struct constraint *constraint,
                      const struct equation *equation);

#endif
