#include "search/general/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

bool nfi_solver_init(struct solver *solver, const struct formula *formula) {
    size_t variables = (size_t)formula->variable_count + 1;
    solver->formula = formula;
    solver->watches = calloc(2 * variables, sizeof *solver->watches);
    solver->values = calloc(2 * variables, sizeof *solver->values);
    solver->assignments = calloc(variables, sizeof *solver->assignments);
    solver->trail = calloc(variables, sizeof *solver->trail);
    size_t levels = (size_t)formula->cell_count + 1;
    solver->sets = malloc((levels * (size_t)formula->set_count + 1) * sizeof *solver->sets);
    for (int set = 0; solver->sets && set < formula->set_count; set++)
        solver->sets[set] = all_values(formula->first_member[set + 1] - formula->first_member[set]);
    return solver->watches && solver->values && solver->assignments && solver->trail &&
           solver->sets;
}

void nfi_solver_release(struct solver *solver) {
    for (int i = 0; solver->watches && i < 2 * solver->formula->variable_count; i++)
        free(solver->watches[i].each);
    nfi_solver_backtrack(solver, 0);
    free(solver->sets);
    free(solver->watches);
    free(solver->values);
    free(solver->assignments);
    free(solver->trail);
    free(solver->clauses.words);
}

/* ---- Sets ----------------------------------------------------------------------------------- */

static inline void record(struct solver *solver, int literal, struct reason reason) {
    assert(solver->values[literal] == 0);
    solver->assignments[variable_of(literal)] = (struct assignment){solver->level, reason};
    solver->trail[solver->trail_length++] = literal;
    solver->values[literal] = 1;
    solver->values[negation(literal)] = -1;
}

static inline int leave_set(struct solver *solver, struct set_place place, int single_count) {
    return queue_if_single(solver->singles, single_count, (int)place.set,
                           solver->sets[place.set] &= ~place.bit);
}

static inline void remove_candidate(struct solver *restrict solver, int variable,
                                    struct reason reason) {
    const struct formula *formula = solver->formula;
    int count = solver->single_count;
    for (int i = 0; i < COMMON_PLACES; i++)
        count = leave_set(solver, formula->places[variable][i], count);
    if (formula->has_more_places)
        for (const struct set_place *place = formula->more_places[variable]; place->bit; place++)
            count = leave_set(solver, *place, count);
    solver->single_count = count;
    record(solver, negation(literal_of(variable)), reason);
}

/* Its rivals go at once, so no two are ever true. Which of them are still open is hard to predict,
 * so those are picked out without a branch. */
static void place_candidate(struct solver *restrict solver, int variable, struct reason reason) {
    const struct formula *formula = solver->formula;
    record(solver, literal_of(variable), reason);
    for (int i = 0; i < COMMON_PLACES; i++)
        solver->sets[formula->places[variable][i].set] |= CLOSED;
    if (formula->has_more_places)
        for (const struct set_place *place = formula->more_places[variable]; place->bit; place++)
            solver->sets[place->set] |= CLOSED;
    int open[NF_MAX_CELLS + NF_MAX_SIZE], count = 0;
    for (int i = formula->first_rival[variable]; i < formula->first_rival[variable + 1]; i++) {
        open[count] = formula->rivals[i];
        count += !solver->values[literal_of(formula->rivals[i])];
    }
    for (int i = 0; i < count; i++)
        remove_candidate(solver, open[i],
                         (struct reason){BY_RIVAL, (unsigned)variable & MOST_WHICH});
}

static void assign(struct solver *solver, int literal, struct reason reason) {
    if (variable_of(literal) >= solver->formula->candidate_count)
        record(solver, literal, reason);
    else if (is_negative(literal))
        remove_candidate(solver, variable_of(literal), reason);
    else
        place_candidate(solver, variable_of(literal), reason);
}

/* Places the last member of a set, and returns false if it has none. */
static inline bool place_single(struct solver *solver, uint16_t set) {
    const struct formula *formula = solver->formula;
    uint32_t left = solver->sets[set];
    if (!left)
        solver->conflict = (struct reason){BY_SET, set};
    else if (!(left & CLOSED))
        place_candidate(solver, formula->members[formula->first_member[set] + lowest_bit(left)],
                        (struct reason){BY_SET, set});
    return left;
}

/* ---- Clauses -------------------------------------------------------------------------------- */

static inline void add_watch(struct solver *solver, int literal, struct watch watch) {
    struct watch_list *list = &solver->watches[literal];
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 8;
        struct watch *each = realloc(list->each, (size_t)capacity * sizeof *each);
        if (!each) {
            solver->clauses.failed = true;
            return;
        }
        list->each = each;
        list->capacity = capacity;
    }
    list->each[list->count++] = watch;
}

static void watch_clause(struct solver *solver, int offset) {
    const int *literals = clause_at(&solver->clauses, offset)->literals;
    add_watch(solver, literals[0], (struct watch){literals[1], offset});
    add_watch(solver, literals[1], (struct watch){literals[0], offset});
}

static struct reason by_clause(int offset) {
    return (struct reason){BY_CLAUSE, (unsigned)offset & MOST_WHICH};
}

/* Each clause that watches a literal that has become false must watch another. If it has none, its
 * other watched literal must be true. Returns false on a conflict. */
static inline bool visit_watches(struct solver *restrict solver, int falsified) {
    const int8_t *values = solver->values;
    struct watch_list *list = &solver->watches[falsified];
    struct watch *next = list->each, *kept = next, *end = next + list->count;
    bool open = true;
    solver->effort += (uint64_t)list->count;
    while (next < end) {
        struct watch watch = *kept++ = *next++;
        if (values[watch.blocker] > 0 || !open)
            continue;
        struct clause *clause = clause_at(&solver->clauses, watch.clause);
        int *literals = clause->literals, other = literals[0] ^ literals[1] ^ falsified;
        if (values[other] > 0) {
            kept[-1].blocker = other;
            continue;
        }
        int i = 2, length = clause->length;
        while (i < length && values[literals[i]] < 0)
            i++;
        if (i < length && values[literals[i]] > 0) {
            kept[-1].blocker = literals[i];
            continue;
        }
        literals[0] = other;
        literals[1] = falsified;
        if (i < length) {
            literals[1] = literals[i];
            literals[i] = falsified;
            add_watch(solver, literals[1], (struct watch){other, watch.clause});
            kept--;
        } else if (values[other] == 0) {
            assign(solver, other, by_clause(watch.clause));
        } else {
            solver->conflict = by_clause(watch.clause);
            open = false;
        }
    }
    list->count = (int)(kept - list->each);
    return open;
}

/* Clauses go before sets, although they are slower. They are short cuts to a conflict, so what is
 * learned from it is better. */
bool nfi_solver_propagate(struct solver *solver) {
    bool open = true;
    for (int next = 0; open;) {
        if (solver->propagated < solver->trail_length) {
            int falsified = negation(solver->trail[solver->propagated++]);
            open = !solver->watches[falsified].count || visit_watches(solver, falsified);
        } else if (next < solver->single_count) {
            open = place_single(solver, solver->singles[next++]);
        } else {
            break;
        }
    }
    solver->single_count = 0;
    return open;
}

/* Copies the literals that are still open, unless one is true. Far fewer candidates are placed than
 * removed, so negative literals become false less often. They go first, to be the ones watched. */
static bool load_clause(struct solver *solver, const struct clause *clause) {
    int open = 0, last = 0, offset = solver->clauses.length;
    for (int i = 0; i < clause->length; i++) {
        if (solver->values[clause->literals[i]] > 0)
            return true;
        if (solver->values[clause->literals[i]] == 0) {
            open++;
            last = clause->literals[i];
        }
    }
    if (open == 1)
        assign(solver, last, (struct reason){BY_GUESS, 0});
    if (open < 2)
        return open == 1 && nfi_solver_propagate(solver);
    struct clause *copy = nfi_new_clause(&solver->clauses, open);
    if (!copy)
        return true;
    copy->is_learned = clause->is_learned;
    copy->idle_runs = clause->idle_runs;
    for (int i = 0, first = 0; i < clause->length; i++)
        if (solver->values[clause->literals[i]] == 0)
            copy->literals[is_negative(clause->literals[i]) ? first++ : --open] =
                clause->literals[i];
    watch_clause(solver, offset);
    return true;
}

bool nfi_solver_load(struct solver *solver, const struct clause_list *clauses) {
    assert(solver->level == 0);
    solver->effort += (uint64_t)clauses->length / 4;
    for (int offset = 0; offset < clauses->length; offset = clause_after(clauses, offset))
        if (!load_clause(solver, clause_at(clauses, offset)))
            return false;
    return true;
}

void nfi_solver_learn(struct solver *solver, const int *literals, int length) {
    int offset = solver->clauses.length;
    struct clause *clause = length > 1 ? nfi_add_clause(&solver->clauses, literals, length) : NULL;
    if (clause) {
        clause->is_learned = true;
        watch_clause(solver, offset);
    }
    assign(solver, literals[0], clause ? by_clause(offset) : (struct reason){BY_GUESS, 0});
}

/* ---- Levels --------------------------------------------------------------------------------- */

void nfi_solver_guess(struct solver *solver, int literal) {
    int set_count = solver->formula->set_count;
    solver->sets =
        memcpy(solver->sets + set_count, solver->sets, (size_t)set_count * sizeof *solver->sets);
    solver->level_starts[solver->level++] = solver->trail_length;
    assign(solver, literal, (struct reason){BY_GUESS, 0});
}

void nfi_solver_backtrack(struct solver *restrict solver, int level) {
    if (level >= solver->level)
        return;
    int start = solver->level_starts[level];
    for (int i = start; i < solver->trail_length; i++)
        memset(&solver->values[literal_of(variable_of(solver->trail[i]))], 0, 2);
    solver->effort += (uint64_t)(solver->trail_length - start);
    solver->trail_length = solver->propagated = start;
    solver->sets -= (solver->level - level) * solver->formula->set_count;
    solver->level = level;
}
