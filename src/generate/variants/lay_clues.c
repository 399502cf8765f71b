/* A clue that happens to be true of a random grid is seldom long, and seldom has a true image. So
 * this works as a setter does: it draws a clue first, and then looks for a grid that obeys it along
 * with the others. Only when that fails does it settle for what is true of the grid in hand. */
#include "generate/variants/lay_clues.h"

#include <string.h>

#include "generate/remove_givens.h"
#include "generate/variants/clue_shapes.h"
#include "generate/variants/clue_strength.h"
#include "search/general/general.h"

enum {
    SHAPES_TRIED = 300, /* for one proposal */
    USUAL_CHOICES = 3,
    SEARCHES = 4, /* for a clue of one length */
    SEARCH_CONFLICTS = 60,
    FIRST_DOT_CONFLICTS = 20000,
    LARGEST_SEARCHED = 12, /* A larger grid is slow to fill, and has room for enough true clues. */
    SHORTEST_LINE = 3,
};

struct clue_layout {
    nf_context *context;
    nf_puzzle *puzzle;
    uint8_t *solution;
    struct random *random;
    const struct constraint_graph *graph; /* of the puzzle before it had clues */
    uint64_t most_conflicts;              /* of the search for a grid that obeys a new clue */
    struct drawing drawing;
};

/* A clue and its images, which the puzzle may get. */
struct proposal {
    struct clue_shape shape;
    int values[LONGEST_ORBIT];
    int strength; /* that of the weakest, or 0 if there is no proposal */
};

/* Reads the values of the clues off the solution, and returns whether all are true of it. */
static bool read_values(const struct clue_layout *layout, struct proposal *proposal) {
    const struct clue_shape *shape = &proposal->shape;
    for (int i = 0; i < shape->count; i++)
        if (nfi_clue_from_solution(layout->puzzle, shape->rule, shape->cells[i], shape->length,
                                   layout->solution, &proposal->values[i]) < shape->length)
            return false;
    return true;
}

/* Gives the clues values that they could have: the usual one, or that of a renamed solution. */
static bool invent_values(const struct clue_layout *layout, struct proposal *proposal) {
    enum { RENAMINGS = 20 };
    const struct clue_shape *shape = &proposal->shape;
    int size = layout->puzzle->size, image = 0;
    for (int i = 0; i < RENAMINGS * shape->count && image < shape->count; i++) {
        const uint16_t *cells = shape->cells[image];
        uint16_t names[NF_MAX_SIZE];
        uint8_t renamed[NF_MAX_CELLS];
        random_order(layout->random, names, (size_t)size);
        for (int j = 0; j < shape->length; j++)
            renamed[cells[j]] = (uint8_t)(names[layout->solution[cells[j]] - 1] + 1);
        proposal->values[image] = nfi_default_value(shape->rule, size);
        image += !shape->rule->from_solution ||
                 nfi_clue_from_solution(layout->puzzle, shape->rule, cells, shape->length, renamed,
                                        &proposal->values[image]) == shape->length;
    }
    return image == shape->count;
}

static void measure(const struct clue_layout *layout, struct proposal *proposal) {
    const struct clue_shape *shape = &proposal->shape;
    for (int i = 0; i < shape->count && (i == 0 || proposal->strength > 0); i++) {
        int strength = nfi_clue_strength(layout->graph, shape->rule, proposal->values[i],
                                         shape->cells[i], shape->length);
        if (i == 0 || strength < proposal->strength)
            proposal->strength = strength;
    }
}

/* The strongest of a few random clues, which are true of the solution if that is asked. */
static struct proposal propose(struct clue_layout *layout, const struct rule *rule, int length,
                               bool must_hold) {
    struct proposal best = {.strength = 0};
    int choices = rule->making.choices ? rule->making.choices : USUAL_CHOICES;
    for (int try = 0, compared = 0;
         try < SHAPES_TRIED && compared < choices && nfi_spend(layout->context, 1); try++) {
        struct proposal next = {.shape = {.rule = rule}};
        if (nfi_random_shape(&layout->drawing, layout->random, length, &next.shape) &&
            (must_hold ? read_values : invent_values)(layout, &next))
            measure(layout, &next);
        compared += next.strength > 0;
        if (next.strength > best.strength)
            best = next;
    }
    return best;
}

/* Adds the clues if the solution obeys them, or if another is quickly found that does. */
static nf_status try_proposal(struct clue_layout *layout, const struct proposal *proposal,
                              bool holds, bool *added) {
    const struct clue_shape *shape = &proposal->shape;
    nf_puzzle with;
    nf_puzzle_copy(&with, layout->puzzle);
    for (int i = 0; i < shape->count; i++)
        if (nf_puzzle_add_clue(NULL, &with, &shape->rule->clue, proposal->values[i],
                               shape->cells[i], (size_t)shape->length) != NF_OK)
            return NF_OK;
    uint8_t found[NF_MAX_CELLS];
    struct query query = {.limit = 1, .solution = found};
    struct search_settings settings = {.most_conflicts = layout->most_conflicts,
                                       .preferred = layout->solution,
                                       .random = layout->random};
    if (!holds && nfi_spend(layout->context, 2 * (uint64_t)with.cell_count))
        TRY(nfi_general_search_with(layout->context, &with, &query, settings));
    if (query.count)
        memcpy(layout->solution, found, (size_t)with.cell_count);
    if ((*added = holds || query.count)) {
        nf_puzzle_copy(layout->puzzle, &with);
        nfi_draw_shape(&layout->drawing, shape);
    }
    return NF_OK;
}

static nf_status add_clue_of_length(struct clue_layout *layout, const struct rule *rule, int length,
                                    bool *added) {
    int searches = layout->puzzle->size <= LARGEST_SEARCHED ? SEARCHES : 0;
    for (int try = 0; try <= searches && !*added; try++) {
        struct proposal proposal = propose(layout, rule, length, try == searches);
        if (proposal.strength > 0)
            TRY(try_proposal(layout, &proposal, try == searches, added));
    }
    return NF_OK;
}

/* A rule's lengths are meant for a 9x9 or larger. */
static int length_for(int size, int length) {
    int scaled = size < CLASSIC_SIZE ? (length * (size + 3) + 6) / (CLASSIC_SIZE + 3) : length;
    return scaled < SHORTEST_LINE && length >= SHORTEST_LINE ? SHORTEST_LINE : scaled;
}

/* Aims at a random length, and then at ever shorter ones. */
static nf_status add_clue(struct clue_layout *layout, const struct rule *rule, bool *added) {
    int shortest = length_for(layout->puzzle->size, rule->making.shortest);
    int longest = length_for(layout->puzzle->size, rule->making.longest);
    int aim = longest - (int)random_below(layout->random, (uint32_t)(longest - shortest) / 2 + 2);
    *added = false;
    for (int length = aim < shortest ? shortest : aim; length >= shortest && !*added; length--)
        TRY(add_clue_of_length(layout, rule, length, added));
    return NF_OK;
}

/* Puts a kind of mark on every side where it is true. Of 1 and 2, a white dot is enough. */
static nf_status mark_everywhere(struct clue_layout *layout, const struct rule *mark) {
    int size = layout->puzzle->size;
    for (int side = 0; side < 2 * size * size; side++) {
        int cell = side / 2, other = cell + (side % 2 ? size : 1);
        struct proposal one = {.shape = {mark, 2, 1, {{(uint16_t)cell, (uint16_t)other}}}};
        if ((side % 2 ? other >= size * size : other % size == 0) || !read_values(layout, &one) ||
            (mark == &nfi_black_dot && !nfi_is_free(&layout->drawing, &one.shape)))
            continue;
        nfi_draw_shape(&layout->drawing, &one.shape);
        TRY(nf_puzzle_add_clue(layout->context, layout->puzzle, &mark->clue, one.values[0],
                               one.shape.cells[0], 2));
    }
    return NF_OK;
}

static bool is_marked_everywhere(const struct checked_recipe *recipe, const struct rule *rule) {
    for (uint32_t rest = recipe->excused; rest; rest &= rest - 1)
        if (mark_of(rest & -rest) == rule)
            return true;
    return false;
}

/* The kinds take turns, until none can be added. */
nf_status nfi_lay_clues(nf_context *context, const struct checked_recipe *recipe, nf_puzzle *puzzle,
                        uint8_t *solution, struct random *random) {
    struct clue_layout layout = {context, puzzle, solution, random,
                                 .drawing = {.size = puzzle->size, .symmetry = recipe->symmetry}};
    TRY(nfi_borrow_graph(context, puzzle, &layout.graph));
    for (uint32_t rest = recipe->excused; rest; rest &= rest - 1)
        TRY(mark_everywhere(&layout, mark_of(rest & -rest)));
    puzzle->rules |= recipe->excused;
    /* No white dot is true of a non-consecutive grid, and another grid is slow to find. */
    layout.most_conflicts = FIRST_DOT_CONFLICTS;
    for (uint64_t rest = recipe->kinds; rest; rest &= rest - 1)
        if (first_kind(rest) == &nfi_white_dot &&
            recipe->rules & ~recipe->excused & NF_RULE_NON_CONSECUTIVE)
            TRY(add_clue(&layout, &nfi_white_dot, &(bool){false}));
    layout.most_conflicts = SEARCH_CONFLICTS;
    uint16_t order[MAX_RULES];
    random_order(random, order, MAX_RULES);
    for (uint64_t open = recipe->kinds; open && not_interrupted(context);) {
        for (int i = 0; i < MAX_RULES; i++) {
            uint64_t kind = open & UINT64_C(1) << order[i];
            bool added = false;
            if (kind && !is_marked_everywhere(recipe, first_kind(kind)))
                TRY(add_clue(&layout, first_kind(kind), &added));
            if (!added)
                open &= ~kind;
        }
    }
    return NF_OK;
}
