#include "search/general/node.h"

#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

static inline void remove_value(struct propagator *restrict propagator, int cell, int value,
                                int cause) {
    const struct search_model *model = propagator->model;
    uint32_t *restrict sets = propagator->node.sets, bit = UINT32_C(1) << value;
    uint64_t cell_bit = UINT64_C(1) << (unsigned)cell % 64;
    propagator->node.cells_with[value * model->cell_words + (int)((unsigned)cell / 64)] &=
        ~cell_bit;
    propagator->touched[(unsigned)cell / 64] |= cell_bit;
    propagator->causes[candidate_at(cell, value)] = (uint16_t)cause;
    uint16_t *shrunk = propagator->shrunk + propagator->shrunk_count;
    int count =
        queue_if_single(propagator->singles, propagator->single_count, cell, sets[cell] &= ~bit);
    *shrunk++ = (uint16_t)cell;
    const struct membership *memberships = model->memberships[cell];
    /* Testing for the common count first lets the compiler unroll so far. */
    for (int i = 0, end = model->membership_count[cell]; i < FAMILIES || i < end; i++) {
        int set = (int)memberships[i].first_set + value;
        count = queue_if_single(propagator->singles, count, set, sets[set] &= ~memberships[i].bit);
        *shrunk++ = (uint16_t)set;
    }
    propagator->single_count = count;
    propagator->shrunk_count = (int)(shrunk - propagator->shrunk);
}

static inline void remove_values(struct propagator *propagator, int cell, uint32_t values,
                                 int cause) {
    for (; values; values &= values - 1)
        remove_value(propagator, cell, lowest_bit(values), cause);
}

/* One of `cells` holds the value, so no cell that sees them all can. With several cells, that is a
 * locked candidate. */
static inline void lock(struct propagator *propagator, const int *cells, int count, int value,
                        int cause) {
    struct cell_queue peers;
    queue_common_peers(&peers, propagator->model, propagator->node, value, cells, count);
    while (peers.occupied)
        remove_value(propagator, take_cell(&peers), value, cause);
}

/* In a larger set than this, the members seldom have a rival in common. */
enum { FEW_MEMBERS = 3 };

/* One of some candidates is true, so whatever is a rival of them all is not. Fewer than
 * FEW_MEMBERS are given by repeating one. */
static inline void remove_common_rivals(struct propagator *propagator, int first, int second,
                                        int third, int cause) {
    typedef uint64_t cell_bits
        __attribute__((vector_size(8 * PROBED_CELL_WORDS), aligned(8), may_alias));
    const struct search_model *model = propagator->model;
    const cell_bits *open = (const void *)propagator->node.cells_with,
                    *a = (const void *)(propagator->rivals + rivals_offset(model, first)),
                    *b = (const void *)(propagator->rivals + rivals_offset(model, second)),
                    *c = (const void *)(propagator->rivals + rivals_offset(model, third));
    uint32_t values = 0;
    for (int value = 0; value < model->size; value++) {
        cell_bits common = open[value] & a[value] & b[value] & c[value];
        values |= (uint32_t)((common[0] | common[1]) != 0) << value;
    }
    for (; values; values &= values - 1) {
        int value = lowest_bit(values);
        cell_bits common = open[value] & a[value] & b[value] & c[value];
        for (int word = 0; word < PROBED_CELL_WORDS; word++)
            for (uint64_t rest = common[word]; rest; rest &= rest - 1)
                remove_value(propagator, word * 64 + lowest_bit(rest), value, cause);
    }
}

static inline void place(struct propagator *propagator, int candidate, int cause) {
    const struct search_model *model = propagator->model;
    int cell = cell_of(candidate), value = value_of(candidate);
    uint32_t *sets = propagator->node.sets, others = sets[cell] & ~(UINT32_C(1) << value);
    sets[cell] |= CLOSED;
    for (int i = 0; i < model->membership_count[cell]; i++)
        sets[model->memberships[cell][i].first_set + (unsigned)value] |= CLOSED;
    propagator->node.cells_with[value * model->cell_words + cell / 64] &=
        ~(UINT64_C(1) << cell % 64);
    remove_values(propagator, cell, others, cause);
    if (propagator->rivals)
        remove_common_rivals(propagator, candidate, candidate, candidate, cause);
    else
        lock(propagator, &cell, 1, value, cause);
}

/* Whether a candidate is still possible, in a cell that is not yet filled. */
#define IS_OPEN(propagator, candidate)                                                             \
    (((propagator)->node.sets[cell_of(candidate)] & (CLOSED | 1U << value_of(candidate))) ==       \
     1U << value_of(candidate))

void nfi_node_place(struct propagator *propagator, int candidate) {
    assert(IS_OPEN(propagator, candidate));
    place(propagator, candidate, GUESSED);
}

void nfi_node_remove(struct propagator *propagator, int candidate) {
    assert(IS_OPEN(propagator, candidate));
    remove_value(propagator, cell_of(candidate), value_of(candidate), GUESSED);
}

/* Places naked and hidden singles, and returns false if a set has no candidate left. */
static bool place_singles(struct propagator *propagator) {
    for (int next = 0; next < propagator->single_count; next++) {
        int set = propagator->singles[next];
        uint32_t left = propagator->node.sets[set];
        if (left & CLOSED)
            continue;
        if (!left) {
            propagator->conflict = set;
            return false;
        }
        place(propagator, member_of(propagator->model, set, lowest_bit(left)), set);
    }
    propagator->single_count = 0;
    return true;
}

static inline bool is_pair(uint32_t left) {
    uint32_t rest = left & (left - 1);
    return (rest != 0) & !(rest & (rest - 1));
}

static inline bool has_few(uint32_t left) {
    for (int i = 0; i < FEW_MEMBERS; i++)
        left &= left - 1;
    return !left;
}

static inline bool may_lock(const struct search_model *model, int set, uint32_t left) {
    return !(left & ~model->lock_partners[model->origins[set].list][lowest_bit(left)]);
}

static void lock_places(struct propagator *propagator, int set) {
    const struct search_model *model = propagator->model;
    int cells[NF_MAX_SIZE], count = 0;
    for (uint32_t places = propagator->node.sets[set]; places; places &= places - 1)
        cells[count++] = cell_of(member_of(model, set, lowest_bit(places)));
    lock(propagator, cells, count, model->origins[set].offset, set);
}

/* Two cells of a house with the same two values leave none of them to its other cells. */
static void find_naked_pair(struct propagator *propagator, int cell, uint32_t values) {
    const struct search_model *model = propagator->model;
    const uint32_t *sets = propagator->node.sets;
    int low = lowest_bit(values), high = highest_bit(values);
    for (int i = 0; i < model->membership_count[cell]; i++) {
        struct membership membership = model->memberships[cell][i];
        const uint32_t *places = &sets[membership.first_set];
        const uint16_t *members = model->members[model->origins[membership.first_set].list];
        for (uint32_t both = places[low] & places[high] & ~membership.bit; both; both &= both - 1) {
            if (sets[cell_of(members[lowest_bit(both)])] != values)
                continue;
            for (uint32_t rest = (places[low] | places[high]) & ~membership.bit & ~(both & -both);
                 rest; rest &= rest - 1) {
                int other = cell_of(members[lowest_bit(rest)]);
                remove_values(propagator, other, sets[other] & values, cell);
            }
            break;
        }
    }
}

/* Two values with the same two places in a house leave no room there for others. */
static void find_hidden_pair(struct propagator *propagator, int set, uint32_t places) {
    const struct search_model *model = propagator->model;
    const uint32_t *sets = propagator->node.sets;
    int value = model->origins[set].offset,
        first = cell_of(member_of(model, set, lowest_bit(places))),
        second = cell_of(member_of(model, set, highest_bit(places)));
    uint32_t bit = UINT32_C(1) << value;
    for (uint32_t both = sets[first] & sets[second] & ~bit; both; both &= both - 1) {
        if (sets[set - value + lowest_bit(both)] == places) {
            remove_values(propagator, first, sets[first] & ~bit & ~(both & -both), set);
            remove_values(propagator, second, sets[second] & ~bit & ~(both & -both), set);
            return;
        }
    }
}

/* Empties the queue of shrunk sets into a list of those that may yield a locked candidate or a
 * pair, each once. Few do, and unpredictably, so they are picked out without a branch. */
static int filter_shrunk(struct propagator *propagator, uint16_t *list) {
    const uint32_t *sets = propagator->node.sets;
    bool has_rivals = propagator->rivals != NULL;
    int open_count = 0, count = 0;
    for (int i = 0; i < propagator->shrunk_count; i++) {
        int set = list[open_count] = propagator->shrunk[i];
        bool open = !(sets[set] & CLOSED);
        open_count += open & !propagator->listed[set];
        propagator->listed[set] = open;
    }
    propagator->shrunk_count = 0;
    for (int i = 0; i < open_count; i++) {
        int set = list[count] = list[i]; /* NOLINT(*Assign): only what was written is counted */
        bool paired = is_pair(sets[set]), locked = may_lock(propagator->model, set, sets[set]);
        propagator->listed[set] = false;
        count += paired | locked | (has_rivals && has_few(sets[set]));
    }
    return count;
}

/* Looks for locked candidates and pairs among the sets that have lost a candidate. */
static void examine_shrunk(struct propagator *propagator) {
    const struct search_model *model = propagator->model;
    const uint32_t *sets = propagator->node.sets;
    uint16_t list[MAX_SETS + 1];
    int count = filter_shrunk(propagator, list);
    for (int i = 0; i < count; i++) {
        int set = list[i];
        uint32_t left = sets[set];
        if (!several_bits(left))
            continue;
        if (is_pair(left)) {
            propagator->node.pairs[set / 64] |= UINT64_C(1) << set % 64;
            if (set < model->cell_count)
                find_naked_pair(propagator, set, left);
            else
                find_hidden_pair(propagator, set, left);
        }
        if (propagator->rivals && has_few(left))
            remove_common_rivals(propagator, member_of(model, set, lowest_bit(left)),
                                 member_of(model, set, lowest_bit(left & (left - 1))),
                                 member_of(model, set, highest_bit(left)), set);
        else if (may_lock(model, set, left))
            lock_places(propagator, set);
    }
}

/* Gives up to 64 cells their narrowed candidates, and returns false if one has none left. Few cells
 * change, so those are found first, without a branch. */
static inline bool apply_masks(struct propagator *propagator, const uint16_t *cells,
                               const uint32_t *masks, int count, int cause) {
    const uint32_t *sets = propagator->node.sets;
    uint64_t changed = 0;
    for (int i = 0; i < count; i++)
        changed |= (uint64_t)(masks[i] != (sets[cells[i]] & ~CLOSED)) << i;
    for (; changed; changed &= changed - 1) {
        int i = lowest_bit(changed);
        if (!(masks[i] & sets[cells[i]])) /* A cell that is listed twice may have lost more. */
            return false;
        remove_values(propagator, cells[i], sets[cells[i]] & ~masks[i], cause);
    }
    return true;
}

/* Some cell of a constraint, from `first` to before `end`, holds each of the `needed` values. */
static inline void lock_needed(struct propagator *propagator, const struct constraint *constraint,
                               int first, int end, uint32_t needed, int cause) {
    for (; needed; needed &= needed - 1) {
        int value = lowest_bit(needed), cells[NF_MAX_CELLS], count = 0;
        for (int i = first; i < end; i++) {
            cells[count] = constraint->cells[i];
            count += (int)(propagator->node.sets[cells[count]] >> value & 1);
        }
        lock(propagator, cells, count, value, cause);
    }
}

/* Applies what a constraint finds: the values left to each cell, and those that some cell must
 * hold. Returns false on a conflict. */
static bool narrow_constraint(struct propagator *propagator, int number) {
    const struct constraint *constraint = &propagator->model->graph.constraints[number];
    const uint32_t *sets = propagator->node.sets;
    uint32_t masks[NF_MAX_CELLS], needed[NF_MAX_CELLS];
    int group_count = constraint->group_count;
    needed[0] = 0;
    for (int i = 1; i < group_count; i++)
        needed[i] = 0;
    int cause = propagator->conflict = MAX_SETS + number;
    for (int i = 0; i < constraint->count; i++)
        masks[i] = sets[constraint->cells[i]] & ~CLOSED;
    propagator->effort++;
    if (!constraint->kind->narrow(constraint, masks, needed))
        return false;
    for (int first = 0, rest = constraint->count; rest > 0; first += 64, rest -= 64)
        if (!apply_masks(propagator, constraint->cells + first, masks + first,
                         rest < 64 ? rest : 64, cause))
            return false;
    if (!group_count)
        lock_needed(propagator, constraint, 0, constraint->count, needed[0], cause);
    for (int i = 0, first = 0; i < group_count; first = constraint->group_ends[i++])
        lock_needed(propagator, constraint, first, constraint->group_ends[i], needed[i], cause);
    return true;
}

/* Narrows, once each, the constraints on cells that have changed. */
static bool narrow_constraints(struct propagator *propagator) {
    const struct search_model *model = propagator->model;
    uint64_t touched[CELL_WORDS];
    memcpy(touched, propagator->touched, sizeof touched);
    memset(propagator->touched, 0, sizeof touched);
    for (int first = 0; first < model->graph.constraint_count; first += 64) {
        uint64_t due = 0;
        for (int word = 0; word < model->cell_words; word++)
            for (uint64_t rest = touched[word]; rest; rest &= rest - 1)
                due |= model->constraints_on[first / 64][word * 64 + lowest_bit(rest)];
        for (; due; due &= due - 1)
            if (!narrow_constraint(propagator, first + lowest_bit(due)) ||
                !place_singles(propagator))
                return false;
    }
    return true;
}

static void clear_queues(struct propagator *propagator) {
    propagator->single_count = propagator->shrunk_count = 0;
    memset(propagator->touched, 0, sizeof propagator->touched);
}

bool nfi_node_propagate(struct propagator *propagator) {
    while (place_singles(propagator) && narrow_constraints(propagator)) {
        if (!propagator->shrunk_count)
            return true;
        examine_shrunk(propagator);
    }
    clear_queues(propagator);
    return false;
}

void nfi_node_load(struct propagator *propagator, const uint32_t *masks) {
    const struct search_model *model = propagator->model;
    struct search_node node = propagator->node;
    clear_queues(propagator);
    memset(node.cells_with, 0, node_words(model) * sizeof *node.cells_with);
    for (int cell = 0; cell < model->cell_count; cell++) {
        uint64_t cell_bit = UINT64_C(1) << cell % 64;
        node.sets[cell] = masks[cell];
        propagator->touched[cell / 64] |= cell_bit;
        for (uint32_t rest = masks[cell]; rest; rest &= rest - 1) {
            int value = lowest_bit(rest);
            node.cells_with[value * model->cell_words + cell / 64] |= cell_bit;
            for (int i = 0; i < model->membership_count[cell]; i++)
                node.sets[model->memberships[cell][i].first_set + (unsigned)value] |=
                    model->memberships[cell][i].bit;
        }
    }
    for (int set = 0; set < model->set_count; set++) {
        propagator->single_count =
            queue_if_single(propagator->singles, propagator->single_count, set, node.sets[set]);
        propagator->shrunk[propagator->shrunk_count++] = (uint16_t)set;
    }
}
