#include "generate/variants/clue_strength.h"

#include <assert.h>

#include "base/bits.h"

static int count_candidates(const uint32_t *masks, int count) {
    int candidates = 0;
    for (int i = 0; i < count; i++) {
        if (!masks[i])
            return 0;
        candidates += count_bits(masks[i]);
    }
    return candidates;
}

/* Puts a value in one cell, and adds to *removed what the constraint then removes. Returns whether
 * it can still be met. */
static bool probe(const struct constraint_graph *graph, const struct constraint *constraint,
                  int position, int value, int *removed) {
    uint32_t masks[NF_MAX_SIZE], needed = 0;
    for (int i = 0; i < constraint->count; i++) {
        bool sees = are_peers(graph, constraint->cells[position], constraint->cells[i]);
        masks[i] = all_values(graph->size) & ~(sees ? value_bit(value) : 0);
    }
    masks[position] = value_bit(value);
    int before = count_candidates(masks, constraint->count);
    int after = constraint->kind->narrow(constraint, masks, &needed)
                    ? count_candidates(masks, constraint->count)
                    : 0;
    *removed += before - after;
    return after > 0;
}

int nfi_clue_strength(const struct constraint_graph *graph, const struct rule *rule, int value,
                      const uint16_t *cells, int count) {
    if (!rule->constraint)
        return 1;
    struct constraint_room room;
    struct constraint constraint =
        nfi_constraint_of(&graph->shape, rule, value, cells, count, &room);
    assert(constraint.count <= NF_MAX_SIZE);
    if (constraint.count == 0)
        return 0;
    if (constraint.kind->prepare)
        constraint.kind->prepare(&constraint);
    int removed = 1;
    for (int position = 0; position < constraint.count; position++) {
        bool possible = false;
        for (int probed = 1; probed <= graph->size; probed++)
            possible |= probe(graph, &constraint, position, probed, &removed);
        if (!possible)
            return 0;
    }
    return removed;
}
