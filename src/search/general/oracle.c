#include "search/general/oracle.h"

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

struct oracle {
    nf_context *context;
    const struct model *model;
    struct cadical *cadical;
    uint64_t work_left; /* for the question in hand */
    int variable_count;
    uint32_t masks[NF_MAX_CELLS]; /* each cell's values at the root */
    int variables[MAX_CANDIDATES];
    /* For each position in the constraint being encoded, the variable of each state, or 0. */
    int states[][MAX_STATES];
};

static void add(struct oracle *oracle, int literal) {
    nfi_cadical_add(oracle->cadical, literal);
}

static void forbid_both(struct oracle *oracle, int literal, int other) {
    add(oracle, -literal);
    add(oracle, -other);
    add(oracle, 0);
}

/* The variable for the lowest of some values of a cell. */
static int variable_of(const struct oracle *oracle, int cell, uint32_t values) {
    return oracle->variables[candidate_at(cell, lowest_bit(values))];
}

static void number_candidates(struct oracle *oracle, const uint32_t *root) {
    add(oracle, oracle->variable_count = TRUE_LITERAL);
    add(oracle, 0);
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        for (uint32_t rest = oracle->masks[cell] = root[cell] & ~CLOSED; rest; rest &= rest - 1)
            oracle->variables[candidate_at(cell, lowest_bit(rest))] =
                root[cell] & CLOSED ? TRUE_LITERAL : ++oracle->variable_count;
}

static void state_sets(struct oracle *oracle, const uint32_t *root) {
    for (int set = 0; set < oracle->model->set_count; set++) {
        if (root[set] & CLOSED)
            continue;
        for (uint32_t rest = root[set]; rest; rest &= rest - 1)
            add(oracle, oracle->variables[member_of(oracle->model, set, lowest_bit(rest))]);
        add(oracle, 0);
    }
}

/* A cell has one value at most, and not that of a peer. */
static void state_clashes(struct oracle *oracle, int cell) {
    const struct constraint_graph *graph = &oracle->model->graph;
    for (uint32_t rest = oracle->masks[cell]; rest; rest &= rest - 1)
        for (uint32_t other = rest & (rest - 1); other; other &= other - 1)
            forbid_both(oracle, variable_of(oracle, cell, rest), variable_of(oracle, cell, other));
    for (int i = 0; i < graph->peer_count[cell] && graph->peers[cell][i] < cell; i++) {
        int peer = graph->peers[cell][i];
        for (uint32_t rest = oracle->masks[cell] & oracle->masks[peer]; rest; rest &= rest - 1)
            forbid_both(oracle, variable_of(oracle, cell, rest), variable_of(oracle, peer, rest));
    }
}

/* ---- A constraint, as the paths through its automaton --------------------------------------- */

static int step(const struct constraint *constraint, int state, int position, uint32_t values) {
    int next = constraint->kind->step(constraint, state, position, lowest_bit(values) + 1);
    assert(next == DEAD_END || (next >= 0 && next < MAX_STATES));
    return next;
}

static void mark_reachable_states(struct oracle *oracle, const struct constraint *constraint) {
    memset(oracle->states, 0, (size_t)(constraint->count + 1) * sizeof *oracle->states);
    oracle->states[0][0] = TRUE_LITERAL;
    for (int position = 0; position < constraint->count; position++) {
        for (int state = 0; state < MAX_STATES; state++) {
            uint32_t values =
                oracle->states[position][state] ? oracle->masks[constraint->cells[position]] : 0;
            for (; values; values &= values - 1) {
                int next = step(constraint, state, position, values);
                if (next != DEAD_END)
                    oracle->states[position + 1][next] = TRUE_LITERAL;
            }
        }
    }
}

/* Gives a reachable state a variable if a path leads on from it, and says where each value goes. */
static int state_moves(struct oracle *oracle, const struct constraint *constraint, int position,
                       int state) {
    int cell = constraint->cells[position], targets[NF_MAX_SIZE] = {0};
    bool leads_on = position == 0;
    for (uint32_t rest = oracle->masks[cell]; rest; rest &= rest - 1) {
        int next = step(constraint, state, position, rest);
        targets[lowest_bit(rest)] = next == DEAD_END ? 0 : oracle->states[position + 1][next];
        leads_on |= targets[lowest_bit(rest)] != 0;
    }
    if (!leads_on)
        return 0;
    int variable = position == 0 ? TRUE_LITERAL : ++oracle->variable_count;
    for (uint32_t rest = oracle->masks[cell]; rest; rest &= rest - 1) {
        add(oracle, -variable);
        add(oracle, -variable_of(oracle, cell, rest));
        if (targets[lowest_bit(rest)])
            add(oracle, targets[lowest_bit(rest)]);
        add(oracle, 0);
    }
    /* Not needed, but it lets a state fall as soon as its last way on does. */
    add(oracle, -variable);
    for (uint32_t rest = oracle->masks[cell]; rest; rest &= rest - 1)
        if (targets[lowest_bit(rest)])
            add(oracle, variable_of(oracle, cell, rest));
    add(oracle, 0);
    return variable;
}

static void state_constraint(struct oracle *oracle, const struct constraint *constraint) {
    mark_reachable_states(oracle, constraint);
    for (int position = constraint->count - 1; position >= 0; position--)
        for (int state = 0; state < MAX_STATES; state++)
            if (oracle->states[position][state])
                oracle->states[position][state] = state_moves(oracle, constraint, position, state);
}

/* ---- Questions ------------------------------------------------------------------------------ */

static bool spend(void *user, int conflicts) {
    struct oracle *oracle = user;
    uint64_t work = 1 + (uint64_t)conflicts * WORK_A_CONFLICT;
    oracle->work_left -= work < oracle->work_left ? work : oracle->work_left;
    return nfi_spend(oracle->context, work) && !nfi_cancelled(oracle->context) && oracle->work_left;
}

struct oracle *nfi_oracle_new(nf_context *context, const struct model *model,
                              const uint32_t *root) {
    int longest = 0;
    for (int i = 0; i < model->graph.constraint_count; i++)
        if (model->graph.constraints[i].count > longest)
            longest = model->graph.constraints[i].count;
    struct oracle *oracle = malloc(sizeof *oracle + (size_t)(longest + 1) * sizeof *oracle->states);
    if (!oracle)
        return NULL;
    oracle->context = context;
    oracle->model = model;
    oracle->cadical = nfi_cadical_new(spend, oracle);
    if (!oracle->cadical) {
        free(oracle);
        return NULL;
    }
    number_candidates(oracle, root);
    state_sets(oracle, root);
    for (int cell = 0; cell < model->cell_count; cell++)
        state_clashes(oracle, cell);
    for (int i = 0; i < model->graph.constraint_count; i++)
        if (model->graph.constraints[i].kind->step)
            state_constraint(oracle, &model->graph.constraints[i]);
    return oracle;
}

void nfi_oracle_free(struct oracle *oracle) {
    if (oracle)
        nfi_cadical_free(oracle->cadical);
    free(oracle);
}

void nfi_oracle_exclude(struct oracle *oracle, const uint8_t *solution) {
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        if (!(oracle->masks[cell] & value_bit(solution[cell])))
            return;
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        add(oracle, -variable_of(oracle, cell, value_bit(solution[cell])));
    add(oracle, 0);
}

enum answer nfi_oracle_ask(struct oracle *oracle, const uint32_t *sets, uint64_t work,
                           uint8_t *solution) {
    int cell_count = oracle->model->cell_count;
    for (int cell = 0; cell < cell_count; cell++) {
        uint32_t gone = oracle->masks[cell] & ~sets[cell];
        if (gone && sets[cell] & CLOSED)
            nfi_cadical_assume(oracle->cadical, variable_of(oracle, cell, sets[cell]));
        else
            for (; gone; gone &= gone - 1)
                nfi_cadical_assume(oracle->cadical, -variable_of(oracle, cell, gone));
    }
    oracle->work_left = work;
    enum answer answer = nfi_cadical_solve(oracle->cadical);
    for (int cell = 0; answer == ANSWER_SOLVABLE && cell < cell_count; cell++)
        for (uint32_t rest = oracle->masks[cell]; rest; rest &= rest - 1)
            if (nfi_cadical_is_true(oracle->cadical, variable_of(oracle, cell, rest)))
                solution[cell] = (uint8_t)(lowest_bit(rest) + 1);
    return answer;
}
