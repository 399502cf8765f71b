/* What a single clue rules out. The clue's own constraint finds it, so this serves every kind of
 * clue. Cages are left to their own techniques, which explain more. */
#include "logic/clues/clue_words.h"
#include "puzzle/rules/rule.h"

/* The constraint is a copy, so that it can be prepared. */
static bool eliminate_unfit(struct finder *finder, struct constraint constraint) {
    const struct board *board = finder->board;
    uint32_t masks[NF_MAX_CELLS], needed = 0;
    for (int i = 0; i < constraint.count; i++) {
        int cell = constraint.cells[i];
        masks[i] = board->candidates[cell] | value_bit(board->values[cell]);
        if (!masks[i])
            return false;
    }
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    if (!constraint.kind->narrow(&constraint, masks, &needed))
        return false;
    for (int i = 0; i < constraint.count; i++)
        nfi_eliminate(finder, constraint.cells[i], ~masks[i]);
    return has_eliminations(finder);
}

static void explain(struct finder *finder, const struct constraint *constraint) {
    const nf_clue_kind *kind = &constraint->rule->clue;
    nfi_show_clue(finder, constraint);
    for (int i = 0; i < constraint->count; i++)
        nfi_step_cell(finder->step, constraint->cells[i]);
    SAY(finder, "clue",
        "Some possible digits do not fit the {clue} from {first} to {last}, as {rule}.",
        name_slot(kind->name), cell_slot(constraint->cells[0]),
        cell_slot(constraint->cells[constraint->count - 1]), name_slot(kind->rule));
    nfi_say_eliminations(finder);
    NUDGE(finder, "clue.nudge", "See which digits the {clue} at {first} allows.",
          name_slot(kind->name), cell_slot(constraint->cells[0]));
}

bool nfi_find_clue_elimination(struct finder *finder) {
    const struct constraint_graph *graph = &finder->index->graph;
    for (int i = 0; i < graph->constraint_count && finder_spend(finder, 1); i++) {
        const struct constraint *constraint = &graph->constraints[i];
        if (constraint->rule->bit != NF_RULE_CLUES || !eliminate_unfit(finder, *constraint))
            continue;
        if (finder->step->explain)
            explain(finder, constraint);
        if (report_step(finder))
            return true;
    }
    return false;
}
