/* What the techniques of this folder reason from: a cage, another clue, or a house sum. */
#ifndef NINEFOLD_LOGIC_CLUES_PREMISE_H
#define NINEFOLD_LOGIC_CLUES_PREMISE_H

#include "logic/finder.h"

enum { MAX_PREMISE_CELLS = NF_MAX_SIZE };

enum premise_kind { CAGE_PREMISE = 1, CLUE_PREMISE = 2, SUM_PREMISE = 4 };

struct premise {
    enum premise_kind kind;
    const struct house *house;           /* a cage, or another clue whose cells only differ */
    const struct constraint *constraint; /* of the cage or the clue, if it has one */
    const struct house_sum *house_sum;

    /* A premise that is a sum has it here, over its empty cells. A clue may have several, and each
     * is a premise of its own. */
    bool is_sum;
    int equation_number;
    struct equation equation;

    /* The empty cells to fill: all of them, or a stretch of a long clue. */
    int count;
    uint16_t cells[MAX_PREMISE_CELLS];
    bool changed; /* since the method last found nothing */
};

/* Returns true to stop. */
typedef bool premise_fn(struct finder *finder, const struct premise *premise, void *user);

/* Calls `use` for each premise of these kinds that has from one to `most_cells` empty cells, and
 * returns whether it asked to stop. */
bool nfi_for_premises(struct finder *finder, unsigned kinds, int most_cells, premise_fn *use,
                      void *user);

/* Shows the premise and its cells, and says what it asks. */
void nfi_say_premise(struct finder *finder, const struct premise *premise);

/* Adds a nudge that points to the premise. */
void nfi_nudge_premise(struct finder *finder, const struct premise *premise);

#endif
