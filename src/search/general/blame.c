#include "search/general/blame.h"

#include "base/bits.h"

enum {
    FIRST_DOSE = 1 << 8,
    LARGEST_DOSE = 1 << 20, /* past it, every weight is scaled down */
    SCALING = 10,
    FADING = 7,       /* a conflict counts 1 / 2^FADING more than the one before */
    MOST_BLAMED = 32, /* causes further from a conflict say little about it */
};

void nfi_blame_reset(struct blame *blame, const struct model *model) {
    blame->dose = FIRST_DOSE;
    for (int set = 0; set < model->set_count; set++)
        blame->weights[set] = FIRST_DOSE;
    /* Until conflicts tell better, suspect the cells of short constraints. */
    for (int i = 0; i < model->graph.constraint_count; i++) {
        const struct constraint *constraint = &model->graph.constraints[i];
        for (int j = 0; j < constraint->count; j++)
            blame->weights[constraint->cells[j]] +=
                (uint32_t)(16 * FIRST_DOSE / (constraint->count * constraint->count));
    }
}

/* The causes of a conflict, nearest first. */
struct trace {
    int count;
    uint16_t causes[MOST_BLAMED * NF_MAX_SIZE + NF_MAX_CELLS + 2];
};

static inline void visit(struct blame *blame, struct trace *trace, int cause) {
    trace->causes[trace->count] = (uint16_t)cause;
    trace->count += blame->visited[cause] != blame->conflicts;
    blame->visited[cause] = blame->conflicts;
}

static void fade(struct blame *blame, int set_count) {
    blame->dose += blame->dose >> FADING;
    if (blame->dose <= LARGEST_DOSE)
        return;
    blame->dose >>= SCALING;
    for (int set = 0; set < set_count; set++)
        blame->weights[set] = (blame->weights[set] >> SCALING) + 1;
}

void nfi_blame_conflict(struct blame *blame, const struct propagator *propagator,
                        const uint32_t *before) {
    const struct model *model = propagator->model;
    struct trace trace;
    trace.count = 0;
    blame->visited[GUESSED] = ++blame->conflicts;
    visit(blame, &trace, propagator->conflict);
    for (int next = 0; next < trace.count && next < MOST_BLAMED; next++) {
        int cause = trace.causes[next]; /* NOLINT(*Assign): visit() counts only what it wrote */
        if (cause >= MAX_SETS) {
            const struct constraint *constraint = &model->graph.constraints[cause - MAX_SETS];
            for (int i = 0; i < constraint->count; i++)
                visit(blame, &trace, constraint->cells[i]);
            continue;
        }
        blame->weights[cause] += blame->dose;
        for (uint32_t gone = before[cause] & ~propagator->node.sets[cause]; gone; gone &= gone - 1)
            visit(blame, &trace, propagator->causes[member_of(model, cause, lowest_bit(gone))]);
    }
    fade(blame, model->set_count);
}
