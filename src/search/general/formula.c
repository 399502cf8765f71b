#include "search/general/formula.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

/* These two pass for literals, and are each other's negation. No stored clause has them. */
enum { ALWAYS = -2, NEVER = -1 };

struct encoder {
    struct formula *formula;
    const struct search_model *model;
    const uint32_t *sets;
    int literals[MAX_CANDIDATES];
    /* For each position in the constraint being encoded, the literal of each state. */
    int states[][MAX_STATES];
};

static uint32_t values_in(const struct encoder *encoder, int cell) {
    return encoder->sets[cell] & ~CLOSED;
}

/* The literal for the lowest of some values of a cell. */
static int literal_for(const struct encoder *encoder, int cell, uint32_t values) {
    return encoder->literals[candidate_at(cell, lowest_bit(values))];
}

static void add_clause(struct encoder *encoder, int *literals, int length) {
    int kept = 0;
    for (int i = 0; i < length; i++) {
        if (literals[i] == ALWAYS)
            return;
        if (literals[i] != NEVER)
            literals[kept++] = literals[i];
    }
    nfi_add_clause(&encoder->formula->clauses, literals, kept);
}

static void number_candidates(struct encoder *encoder) {
    struct formula *formula = encoder->formula;
    int open_cells = 0;
    for (int cell = 0; cell < formula->cell_count; cell++) {
        if (encoder->sets[cell] & CLOSED) {
            formula->filled[cell] = (uint8_t)(lowest_bit(encoder->sets[cell]) + 1);
            encoder->literals[candidate_at(cell, formula->filled[cell] - 1)] = ALWAYS;
            continue;
        }
        open_cells++;
        for (uint32_t rest = encoder->sets[cell]; rest; rest &= rest - 1) {
            int candidate = candidate_at(cell, lowest_bit(rest)),
                variable = formula->candidate_count++;
            encoder->literals[candidate] = literal_of(variable);
            formula->candidates[variable] = (uint16_t)candidate;
        }
    }
    formula->variable_count = formula->candidate_count;
    formula->is_sparse = 2 * formula->candidate_count > open_cells * encoder->model->size;
}

static void copy_open_sets(struct encoder *encoder) {
    struct formula *formula = encoder->formula;
    uint8_t place_count[MAX_OPEN] = {0};
    for (int set = 0; set < encoder->model->set_count; set++) {
        if (encoder->sets[set] & CLOSED)
            continue;
        int number = formula->set_count++, first = formula->first_member[number], index = 0;
        for (uint32_t rest = encoder->sets[set]; rest; rest &= rest - 1, index++) {
            int variable =
                variable_of(encoder->literals[member_of(encoder->model, set, lowest_bit(rest))]);
            formula->members[first + index] = (uint16_t)variable;
            int rank = place_count[variable]++;
            struct set_place place = {(uint32_t)number, UINT32_C(1) << index};
            if (rank < COMMON_PLACES)
                formula->places[variable][rank] = place;
            else
                formula->more_places[variable][rank - COMMON_PLACES] = place;
            formula->has_more_places |= rank >= COMMON_PLACES;
        }
        formula->first_member[number + 1] = first + index;
    }
}

static void list_rivals(struct encoder *encoder) {
    const struct constraint_graph *graph = &encoder->model->graph;
    struct formula *formula = encoder->formula;
    int count = 0;
    for (int variable = 0; variable < formula->candidate_count; variable++) {
        int cell = cell_of(formula->candidates[variable]);
        uint32_t bit = UINT32_C(1) << value_of(formula->candidates[variable]);
        for (uint32_t rest = values_in(encoder, cell) & ~bit; rest; rest &= rest - 1)
            formula->rivals[count++] = (uint16_t)variable_of(literal_for(encoder, cell, rest));
        for (int i = 0; i < graph->peer_count[cell]; i++)
            if (values_in(encoder, graph->peers[cell][i]) & bit)
                formula->rivals[count++] =
                    (uint16_t)variable_of(literal_for(encoder, graph->peers[cell][i], bit));
        formula->first_rival[variable + 1] = count;
    }
}

/* ---- A constraint, as the paths through its automaton --------------------------------------- */

static int step(const struct constraint *constraint, int state, int position, uint32_t values) {
    int next = constraint->kind->step(constraint, state, position, lowest_bit(values) + 1);
    assert(next == DEAD_END || (next >= 0 && next < MAX_STATES));
    return next;
}

static void mark_reachable_states(struct encoder *encoder, const struct constraint *constraint) {
    for (int position = 0; position <= constraint->count; position++)
        for (int state = 0; state < MAX_STATES; state++)
            encoder->states[position][state] = NEVER;
    encoder->states[0][0] = ALWAYS;
    for (int position = 0; position < constraint->count; position++) {
        for (int state = 0; state < MAX_STATES; state++) {
            if (encoder->states[position][state] == NEVER)
                continue;
            for (uint32_t rest = values_in(encoder, constraint->cells[position]); rest;
                 rest &= rest - 1) {
                int next = step(constraint, state, position, rest);
                if (next != DEAD_END)
                    encoder->states[position + 1][next] = ALWAYS;
            }
        }
    }
}

/* Returns a literal for a reachable state, or NEVER if every path from it is a dead end. Its
 * clauses say which state each value of the cell leads to. */
static int encode_moves(struct encoder *encoder, const struct constraint *constraint, int position,
                        int state) {
    int cell = constraint->cells[position], targets[NF_MAX_SIZE] = {0};
    int leading_on[NF_MAX_SIZE + 1], count = 0;
    for (uint32_t rest = values_in(encoder, cell); rest; rest &= rest - 1) {
        int next = step(constraint, state, position, rest);
        int target = next == DEAD_END ? NEVER : encoder->states[position + 1][next];
        targets[lowest_bit(rest)] = target;
        if (target != NEVER)
            leading_on[count++] = literal_for(encoder, cell, rest);
    }
    if (count == 0 && position > 0)
        return NEVER;
    int here = position == 0 ? ALWAYS : literal_of(encoder->formula->variable_count++);
    for (uint32_t rest = values_in(encoder, cell); rest; rest &= rest - 1)
        add_clause(encoder,
                   (int[]){negation(here), negation(literal_for(encoder, cell, rest)),
                           targets[lowest_bit(rest)]},
                   3);
    /* This clause is redundant, but it makes a state false as soon as no value leads on from it. */
    leading_on[count++] = negation(here);
    add_clause(encoder, leading_on, count);
    return here;
}

static void encode_constraint(struct encoder *encoder, const struct constraint *constraint) {
    mark_reachable_states(encoder, constraint);
    for (int position = constraint->count - 1; position >= 0; position--)
        for (int state = 0; state < MAX_STATES; state++)
            if (encoder->states[position][state] != NEVER)
                encoder->states[position][state] =
                    encode_moves(encoder, constraint, position, state);
}

/* Each candidate needs one of its partners in the next cell, and in the one before. */
static void encode_pairs(struct encoder *encoder, const struct constraint *line) {
    for (int side = 0; side < 2 * (line->count - 1); side++) {
        int cell = line->cells[side / 2 + side % 2], other = line->cells[side / 2 + 1 - side % 2];
        for (uint32_t rest = values_in(encoder, cell); rest; rest &= rest - 1) {
            uint32_t partners = line->kind->partners(line, lowest_bit(rest) + 1);
            int literals[NF_MAX_SIZE + 1] = {negation(literal_for(encoder, cell, rest))}, count = 1;
            for (uint32_t values = values_in(encoder, other); values; values &= values - 1) {
                int literal = literal_for(encoder, other, values);
                if (partners & values & -values)
                    literals[count++] = literal;
                else if (side % 2 && lowest_bit(values) != lowest_bit(rest))
                    add_clause(encoder, (int[]){literals[0], negation(literal)}, 2);
            }
            add_clause(encoder, literals, count);
        }
    }
}

/* ---- The whole formula ---------------------------------------------------------------------- */

static void encode(nf_context *context, struct encoder *encoder) {
    const struct constraint_graph *graph = &encoder->model->graph;
    number_candidates(encoder);
    copy_open_sets(encoder);
    list_rivals(encoder);
    /* The sums of a large grid can take a million clauses, so this polls. */
    for (int i = 0; i < graph->constraint_count && !nfi_poll(context); i++)
        if (graph->constraints[i].kind->partners)
            encode_pairs(encoder, &graph->constraints[i]);
        else if (graph->constraints[i].kind->step)
            encode_constraint(encoder, &graph->constraints[i]);
}

struct formula *nfi_formula_new(nf_context *context, const struct search_model *model,
                                const uint32_t *sets) {
    int longest = 0;
    for (int i = 0; i < model->graph.constraint_count; i++)
        if (model->graph.constraints[i].count > longest)
            longest = model->graph.constraints[i].count;
    size_t most_rivals = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        most_rivals +=
            (size_t)(count_bits(sets[cell]) * (model->size + model->graph.peer_count[cell]));
    struct formula *formula = calloc(1, sizeof *formula + most_rivals * sizeof *formula->rivals);
    struct encoder *encoder =
        malloc(sizeof *encoder + (size_t)(longest + 1) * sizeof *encoder->states);
    if (formula && encoder) {
        formula->cell_count = model->cell_count;
        encoder->formula = formula;
        encoder->model = model;
        encoder->sets = sets;
        encode(context, encoder);
    }
    bool encoded = formula && encoder && !formula->clauses.failed;
    free(encoder);
    if (encoded)
        return formula;
    nfi_formula_free(formula);
    return NULL;
}

void nfi_formula_free(struct formula *formula) {
    if (formula)
        free(formula->clauses.words);
    free(formula);
}

bool nfi_formula_exclude(struct formula *formula, const uint8_t *solution) {
    int literals[NF_MAX_CELLS], count = 0, agreeing = 0;
    for (int cell = 0; cell < formula->cell_count; cell++)
        agreeing += formula->filled[cell] == solution[cell];
    for (int variable = 0; variable < formula->candidate_count; variable++) {
        int candidate = formula->candidates[variable];
        if (solution[cell_of(candidate)] == value_of(candidate) + 1)
            literals[count++] = negation(literal_of(variable));
    }
    /* The solution may lie outside the formula's node anyway. */
    return agreeing + count < formula->cell_count ||
           nfi_add_clause(&formula->clauses, literals, count);
}
