#include "search/general/relabel.h"

#include <string.h>

#include "base/bits.h"
#include "base/context.h"

/* The values that a house lacks, if there are several and every cell has all of them or none. */
static uint32_t alike_values(const struct search_model *model, const uint32_t *sets, int house) {
    uint32_t lacking = 0;
    for (int value = 0; value < model->size; value++)
        lacking |= (uint32_t) !(sets[house_set(model, house, value)] & CLOSED) << value;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (sets[cell] & lacking && ~sets[cell] & lacking)
            return 0;
    return lacking;
}

uint32_t nfi_fix_alike_values(struct propagator *propagator) {
    const struct search_model *model = propagator->model;
    const uint32_t *sets = propagator->node.sets;
    for (int i = 0; i < model->graph.constraint_count; i++)
        if (model->graph.constraints[i].rule) /* A sum, say, tells values apart. */
            return 0;
    for (int house = 0; house < model->house_count; house++) {
        uint32_t alike = alike_values(model, sets, house);
        if (!alike)
            continue;
        uint32_t places = sets[house_set(model, house, lowest_bit(alike))];
        for (uint32_t rest = alike; rest; rest &= rest - 1, places &= places - 1)
            nfi_node_place(propagator,
                           model->members[house][lowest_bit(places)] + lowest_bit(rest));
        return alike;
    }
    return 0;
}

struct relabelling {
    nf_context *context;
    struct query *query;
    const uint8_t *solution;
    int cell_count;
    uint8_t labels[NF_MAX_SIZE + 1];
};

/* Gives each of `values` one of the `unused` labels, in every way. */
static bool relabel(struct relabelling *job, uint32_t values, uint32_t unused) {
    if (!values) {
        uint8_t cells[NF_MAX_CELLS];
        for (int cell = 0; cell < job->cell_count; cell++)
            cells[cell] = job->labels[job->solution[cell]];
        if (!query_accept(job->query, cells, job->cell_count))
            return false;
        job->query->gave_up = !nfi_spend(job->context, 1);
        return !job->query->gave_up;
    }
    for (uint32_t rest = unused; rest; rest &= rest - 1) {
        job->labels[lowest_bit(values) + 1] = (uint8_t)(lowest_bit(rest) + 1);
        if (!relabel(job, values & (values - 1), unused & ~(rest & -rest)))
            return false;
    }
    return true;
}

uint64_t nfi_order_count(uint32_t alike) {
    uint64_t orders = 1;
    for (uint64_t factor = 2; factor <= (uint64_t)count_bits(alike); factor++)
        orders = orders > UINT64_MAX / factor ? UINT64_MAX : orders * factor;
    return orders;
}

/* If the caller does not want each solution, the orders need only be counted. */
static bool count_orders(struct query *query, uint64_t orders) {
    uint64_t room = query->limit - query->count;
    query->count += orders - 1 < room ? orders - 1 : room;
    /* A count that has overflowed must not pass for exact. */
    query->gave_up = query->count == UINT64_MAX;
    return query->count < query->limit;
}

bool nfi_accept_relabelled(nf_context *context, struct query *query, const uint8_t *solution,
                           int cell_count, uint32_t alike) {
    if (!query->found)
        return query_accept(query, solution, cell_count) &&
               count_orders(query, nfi_order_count(alike));
    if (!alike)
        return query_accept(query, solution, cell_count);
    struct relabelling job = {context, query, solution, cell_count, {0}};
    for (int value = 1; value <= NF_MAX_SIZE; value++)
        job.labels[value] = (uint8_t)value;
    return relabel(&job, alike, alike);
}
