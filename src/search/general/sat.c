#include "search/general/sat.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

enum {
    WORK_A_CONFLICT = 100,
    TRUE_LITERAL = 1, /* stands for every candidate that was placed at the root */
};

struct sat_encoding {
    nf_context *context;
    const struct search_model *model;
    struct cadical *cadical;
    uint64_t work_left; /* in the current call of the solver */
    int variable_count;
    uint32_t masks[NF_MAX_CELLS]; /* each cell's values at the root */
    int variables[MAX_CANDIDATES];
    /* For each position in the constraint being encoded, the variable of each state, or 0. */
    int states[][MAX_STATES];
};

static void add(struct sat_encoding *sat, int literal) {
    nfi_cadical_add(sat->cadical, literal);
}

static void forbid_both(struct sat_encoding *sat, int literal, int other) {
    add(sat, -literal);
    add(sat, -other);
    add(sat, 0);
}

/* The variable for the lowest of some values of a cell. */
static int variable_of(const struct sat_encoding *sat, int cell, uint32_t values) {
    return sat->variables[candidate_at(cell, lowest_bit(values))];
}

static void number_candidates(struct sat_encoding *sat, const uint32_t *root) {
    add(sat, sat->variable_count = TRUE_LITERAL);
    add(sat, 0);
    for (int cell = 0; cell < sat->model->cell_count; cell++)
        for (uint32_t rest = sat->masks[cell] = root[cell] & ~CLOSED; rest; rest &= rest - 1)
            sat->variables[candidate_at(cell, lowest_bit(rest))] =
                root[cell] & CLOSED ? TRUE_LITERAL : ++sat->variable_count;
}

static void encode_sets(struct sat_encoding *sat, const uint32_t *root) {
    for (int set = 0; set < sat->model->set_count; set++) {
        if (root[set] & CLOSED)
            continue;
        for (uint32_t rest = root[set]; rest; rest &= rest - 1)
            add(sat, sat->variables[member_of(sat->model, set, lowest_bit(rest))]);
        add(sat, 0);
    }
}

/* A cell has one value at most, and not that of a peer. */
static void encode_clashes(struct sat_encoding *sat, int cell) {
    const struct constraint_graph *graph = &sat->model->graph;
    for (uint32_t rest = sat->masks[cell]; rest; rest &= rest - 1)
        for (uint32_t other = rest & (rest - 1); other; other &= other - 1)
            forbid_both(sat, variable_of(sat, cell, rest), variable_of(sat, cell, other));
    for (int i = 0; i < graph->peer_count[cell] && graph->peers[cell][i] < cell; i++) {
        int peer = graph->peers[cell][i];
        for (uint32_t rest = sat->masks[cell] & sat->masks[peer]; rest; rest &= rest - 1)
            forbid_both(sat, variable_of(sat, cell, rest), variable_of(sat, peer, rest));
    }
}

/* ---- A constraint, as the paths through its automaton --------------------------------------- */

static int step(const struct constraint *constraint, int state, int position, uint32_t values) {
    int next = constraint->kind->step(constraint, state, position, lowest_bit(values) + 1);
    assert(next == DEAD_END || (next >= 0 && next < MAX_STATES));
    return next;
}

static void mark_reachable_states(struct sat_encoding *sat, const struct constraint *constraint) {
    memset(sat->states, 0, (size_t)(constraint->count + 1) * sizeof *sat->states);
    sat->states[0][0] = TRUE_LITERAL;
    for (int position = 0; position < constraint->count; position++) {
        for (int state = 0; state < MAX_STATES; state++) {
            uint32_t values =
                sat->states[position][state] ? sat->masks[constraint->cells[position]] : 0;
            for (; values; values &= values - 1) {
                int next = step(constraint, state, position, values);
                if (next != DEAD_END)
                    sat->states[position + 1][next] = TRUE_LITERAL;
            }
        }
    }
}

/* Returns a variable for a reachable state, or 0 if every path from it is a dead end. Its clauses
 * say which state each value of the cell leads to. */
static int encode_moves(struct sat_encoding *sat, const struct constraint *constraint, int position,
                        int state) {
    int cell = constraint->cells[position], targets[NF_MAX_SIZE] = {0};
    bool leads_on = position == 0;
    for (uint32_t rest = sat->masks[cell]; rest; rest &= rest - 1) {
        int next = step(constraint, state, position, rest);
        targets[lowest_bit(rest)] = next == DEAD_END ? 0 : sat->states[position + 1][next];
        leads_on |= targets[lowest_bit(rest)] != 0;
    }
    if (!leads_on)
        return 0;
    int variable = position == 0 ? TRUE_LITERAL : ++sat->variable_count;
    for (uint32_t rest = sat->masks[cell]; rest; rest &= rest - 1) {
        add(sat, -variable);
        add(sat, -variable_of(sat, cell, rest));
        if (targets[lowest_bit(rest)])
            add(sat, targets[lowest_bit(rest)]);
        add(sat, 0);
    }
    /* This clause is redundant, but it makes a state false as soon as no value leads on from it. */
    add(sat, -variable);
    for (uint32_t rest = sat->masks[cell]; rest; rest &= rest - 1)
        if (targets[lowest_bit(rest)])
            add(sat, variable_of(sat, cell, rest));
    add(sat, 0);
    return variable;
}

static void encode_constraint(struct sat_encoding *sat, const struct constraint *constraint) {
    mark_reachable_states(sat, constraint);
    for (int position = constraint->count - 1; position >= 0; position--)
        for (int state = 0; state < MAX_STATES; state++)
            if (sat->states[position][state])
                sat->states[position][state] = encode_moves(sat, constraint, position, state);
}

/* ---- Solving -------------------------------------------------------------------------------- */

static bool spend(void *user, int conflicts) {
    struct sat_encoding *sat = user;
    uint64_t work = 1 + (uint64_t)conflicts * WORK_A_CONFLICT;
    sat->work_left -= work < sat->work_left ? work : sat->work_left;
    return nfi_spend(sat->context, work) && !nfi_cancelled(sat->context) && sat->work_left;
}

struct sat_encoding *nfi_sat_new(nf_context *context, const struct search_model *model,
                                 const uint32_t *root) {
    int longest = 0;
    for (int i = 0; i < model->graph.constraint_count; i++)
        if (model->graph.constraints[i].count > longest)
            longest = model->graph.constraints[i].count;
    struct sat_encoding *sat = malloc(sizeof *sat + (size_t)(longest + 1) * sizeof *sat->states);
    if (!sat)
        return NULL;
    sat->context = context;
    sat->model = model;
    sat->cadical = nfi_cadical_new(spend, sat);
    if (!sat->cadical) {
        free(sat);
        return NULL;
    }
    number_candidates(sat, root);
    encode_sets(sat, root);
    /* A large grid has a million clauses, so this polls. If it stops early, the clauses so far are
     * still true, and the search is about to end anyway. */
    for (int cell = 0; cell < model->cell_count && !nfi_poll(context); cell++)
        encode_clashes(sat, cell);
    for (int i = 0; i < model->graph.constraint_count && !nfi_poll(context); i++)
        if (model->graph.constraints[i].kind->step)
            encode_constraint(sat, &model->graph.constraints[i]);
    return sat;
}

void nfi_sat_free(struct sat_encoding *sat) {
    if (sat)
        nfi_cadical_free(sat->cadical);
    free(sat);
}

void nfi_sat_exclude(struct sat_encoding *sat, const uint8_t *solution) {
    for (int cell = 0; cell < sat->model->cell_count; cell++)
        if (!(sat->masks[cell] & value_bit(solution[cell])))
            return;
    for (int cell = 0; cell < sat->model->cell_count; cell++)
        add(sat, -variable_of(sat, cell, value_bit(solution[cell])));
    add(sat, 0);
}

enum answer nfi_sat_solve(struct sat_encoding *sat, const uint32_t *sets, uint64_t work,
                          uint8_t *solution) {
    int cell_count = sat->model->cell_count;
    for (int cell = 0; cell < cell_count; cell++) {
        uint32_t gone = sat->masks[cell] & ~sets[cell];
        if (gone && sets[cell] & CLOSED)
            nfi_cadical_assume(sat->cadical, variable_of(sat, cell, sets[cell]));
        else
            for (; gone; gone &= gone - 1)
                nfi_cadical_assume(sat->cadical, -variable_of(sat, cell, gone));
    }
    sat->work_left = work;
    enum answer answer = nfi_cadical_solve(sat->cadical);
    for (int cell = 0; answer == ANSWER_SOLVABLE && cell < cell_count; cell++)
        for (uint32_t rest = sat->masks[cell]; rest; rest &= rest - 1)
            if (nfi_cadical_is_true(sat->cadical, variable_of(sat, cell, rest)))
                solution[cell] = (uint8_t)(lowest_bit(rest) + 1);
    return answer;
}
