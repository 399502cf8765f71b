#include "logic/statement_words.h"

#include "logic/clues/clue_words.h"

struct phrase_list *nfi_add_claim(const struct finder *finder, struct phrase_list *list,
                                  struct claim claim, bool cell_just_named) {
    struct slot cells = nfi_cells_slot(claim.cells, claim.cell_count);
    struct slot digits = digits_slot(claim.digits);
    if (cell_just_named && claim.on)
        PHRASE(finder, list, "chain.it-is", "it is {digits}", digits);
    else if (cell_just_named)
        PHRASE(finder, list, "chain.it-is-not", "it is not {digits|or}", digits);
    else if (claim.on && claim.cell_count > 1)
        PHRASE(finder, list, "chain.one-is", "one of {cells} is {digits}", cells, digits);
    else if (claim.on)
        PHRASE(finder, list, "chain.is", "{cells} is {digits}", cells, digits);
    else if (claim.cell_count > 1)
        PHRASE(finder, list, "chain.are-not", "{cells} are not {digits}", cells, digits);
    else
        PHRASE(finder, list, "chain.is-not", "{cells} is not {digits|or}", cells, digits);
    return list;
}

struct phrase_list *nfi_add_last_place(const struct finder *finder, struct phrase_list *list,
                                       struct claim claim, nf_house house) {
    if (claim.cell_count > 1)
        PHRASE(finder, list, "chain.last-places", "{statement} (the last places for it in {house})",
               claim_slot(finder, claim), named_house_slot(house));
    else
        PHRASE(finder, list, "chain.last-place", "{statement} (the last place for it in {house})",
               claim_slot(finder, claim), named_house_slot(house));
    return list;
}

struct phrase_list *nfi_add_claim_by_clue(struct finder *finder, struct phrase_list *list,
                                          struct claim claim, const struct constraint *constraint) {
    nfi_show_clue(finder, constraint);
    PHRASE(finder, list, "chain.by-clue", "{statement} (by {clue})", claim_slot(finder, claim),
           nfi_clue_slot(finder, constraint));
    return list;
}
