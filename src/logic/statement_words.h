/* The phrases that chains are made of, such as "r1c1 is 3". Each function adds one to a list, and
 * returns the list. */
#ifndef NINEFOLD_LOGIC_STATEMENT_WORDS_H
#define NINEFOLD_LOGIC_STATEMENT_WORDS_H

#include "logic/words.h"

/* That one of some cells is one of some digits, if `on`; or else that none of them is. */
struct claim {
    const uint16_t *cells;
    size_t cell_count;
    uint32_t digits;
    bool on;
};

/* A claim about the cell that was just named calls it "it". */
struct phrase_list *nfi_add_claim(const struct finder *finder, struct phrase_list *list,
                                  struct claim claim, bool cell_just_named);

/* The same as the value of a slot. This is a macro so that the list outlives the call. */
#define claim_slot(finder, claim)                                                                  \
    phrases_slot(nfi_add_claim(finder, &(struct phrase_list){0}, claim, false))

/* A claim, and in brackets the house in which it is the last place for its digit, or the constraint
 * that it follows from. */
struct phrase_list *nfi_add_last_place(const struct finder *finder, struct phrase_list *list,
                                       struct claim claim, nf_house house);
struct phrase_list *nfi_add_claim_by_clue(struct finder *finder, struct phrase_list *list,
                                          struct claim claim, const struct constraint *constraint);

static inline void end_line(struct finder *finder) {
    nfi_put_char(&finder->step->text.text, '\n');
}

#endif
