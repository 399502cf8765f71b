#include "search/general/conflict_weights.h"

#include "base/bits.h"

enum {
    FIRST_INCREMENT = 1 << 8,
    LARGEST_INCREMENT = 1 << 20, /* Past this, every weight is shifted down by SCALING bits. */
    SCALING = 10,
    DECAY = 7,        /* A conflict counts 1 / 2^DECAY more than the one before. */
    MOST_CAUSES = 32, /* Causes further from a conflict say little about it. */
    /* Probed rivals and clues each stand for several steps, so then fewer causes are near. */
    MOST_CAUSES_WITH_PROBING = 12,
};

void nfi_reset_weights(struct conflict_weights *weights, const struct search_model *model) {
    weights->increment = FIRST_INCREMENT;
    for (int set = 0; set < model->set_count; set++)
        weights->of_set[set] = FIRST_INCREMENT;
    /* The cells of short constraints start heavier, since they are the likeliest to fail. */
    for (int i = 0; i < model->graph.constraint_count; i++) {
        const struct constraint *constraint = &model->graph.constraints[i];
        for (int j = 0; j < constraint->count; j++)
            weights->of_set[constraint->cells[j]] +=
                (uint32_t)(16 * FIRST_INCREMENT / (constraint->count * constraint->count));
    }
}

/* The causes of a conflict, nearest first. */
struct cause_list {
    int count;
    uint16_t causes[MOST_CAUSES * NF_MAX_SIZE + NF_MAX_CELLS + 2];
};

static inline void visit(struct conflict_weights *weights, struct cause_list *list, int cause) {
    list->causes[list->count] = (uint16_t)cause;
    list->count += weights->visited[cause] != weights->conflicts;
    weights->visited[cause] = weights->conflicts;
}

static void decay(struct conflict_weights *weights, int set_count) {
    weights->increment += weights->increment >> DECAY;
    if (weights->increment <= LARGEST_INCREMENT)
        return;
    weights->increment >>= SCALING;
    for (int set = 0; set < set_count; set++)
        weights->of_set[set] = (weights->of_set[set] >> SCALING) + 1;
}

void nfi_weigh_conflict(struct conflict_weights *weights, const struct propagator *propagator,
                        const uint32_t *before) {
    const struct search_model *model = propagator->model;
    struct cause_list list;
    list.count = 0;
    int most_causes = model->suits_probing ? MOST_CAUSES_WITH_PROBING : MOST_CAUSES;
    weights->visited[GUESSED] = ++weights->conflicts;
    visit(weights, &list, propagator->conflict);
    for (int next = 0; next < list.count && next < most_causes; next++) {
        int cause = list.causes[next]; /* NOLINT(*Assign): visit() counts only what it wrote */
        if (cause >= MAX_SETS) {
            const struct constraint *constraint = &model->graph.constraints[cause - MAX_SETS];
            for (int i = 0; i < constraint->count; i++)
                visit(weights, &list, constraint->cells[i]);
            continue;
        }
        weights->of_set[cause] += weights->increment;
        for (uint32_t gone = before[cause] & ~propagator->node.sets[cause]; gone; gone &= gone - 1)
            visit(weights, &list, propagator->causes[member_of(model, cause, lowest_bit(gone))]);
    }
    decay(weights, model->set_count);
}
