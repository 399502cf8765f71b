/* Naming a clue by what the board shows of it, since clues have no numbers on paper. */
#ifndef NINEFOLD_PUZZLE_CLUE_NAMES_H
#define NINEFOLD_PUZZLE_CLUE_NAMES_H

#include "puzzle/rules/rule.h"

/* Adds a phrase such as "the thermometer from r1c1 to r1c4" to a list, and returns the list. The
 * index counts among the clues of the rule, in the writer's graph. */
struct phrase_list *nfi_add_clue_name(const struct writer *writer, struct phrase_list *list,
                                      const struct rule *rule, int index);

/* The same name as the value of a slot. This is a macro so that the list outlives the call. */
#define clue_name_slot(writer, rule, index)                                                        \
    phrases_slot(nfi_add_clue_name(writer, &(struct phrase_list){0}, rule, index))

/* What a kind of clue is called in a sentence: "white dot". */
static inline struct slot clue_kind_slot(const nf_clue_kind *kind) {
    return (struct slot){WORDS_SLOT, .name = kind->name};
}

#endif
