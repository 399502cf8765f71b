/* Innies and outies. Some houses add up to a known total; take away the cages within them, and
 * what is left is a sum of a few cells. */
#include <string.h>

#include "base/bits.h"
#include "puzzle/constraints/sums.h"

/* Longer sums, or those of more lines, cost more time than they save. */
enum { MOST_CELLS = 5, MOST_DISTINCT_CELLS = 6, MOST_LINES = 3 };

static const struct constraint_kind SUM = {.narrow = nfi_narrow_sum, .step = nfi_step_sum};
static const struct constraint_kind DISTINCT_SUM = {
    .prepare = nfi_prepare_combinations, .narrow = nfi_narrow_distinct_sum, .step = nfi_step_sum};

/* The cells, each times its sign, add up to the total. */
struct equation {
    int total;
    int8_t signs[NF_MAX_CELLS];
};

/* What to do with a cage that lies partly inside: leave its innies, trade them for its outies, or
 * do whichever leaves fewer cells. */
enum policy { INNIES, OUTIES, FEWEST, POLICY_COUNT };

static bool all_differ(const struct constraint_graph *graph, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (!are_peers(graph, cells[i], cells[j]))
                return false;
    return true;
}

static bool is_known(const struct constraint_graph *graph, const struct constraint *sum) {
    for (int i = 0; i < graph->constraint_count; i++) {
        const struct constraint *known = &graph->constraints[i];
        if (known->value == sum->value && known->kind->step == nfi_step_sum &&
            known->count == sum->count && known->left == sum->left &&
            memcmp(known->cells, sum->cells, (size_t)sum->count * sizeof *sum->cells) == 0)
            return true;
    }
    return false;
}

static void add_equation(struct constraint_graph *graph, const struct equation *equation) {
    /* Most equations are too long, and counting is far quicker than listing their cells. */
    int length = 0, doubled = 0; /* Cages that overlap can take a cell away twice. */
    for (int cell = 0; cell < graph->cell_count; cell++) {
        length += equation->signs[cell] != 0;
        doubled |= equation->signs[cell] < -1;
    }
    if (length > MOST_DISTINCT_CELLS || doubled)
        return;
    uint16_t terms[MOST_DISTINCT_CELLS + 1] = {0}, cells[MOST_DISTINCT_CELLS + 1] = {0};
    for (int cell = 0, count = 0; count < length; cell++) {
        terms[count] = (uint16_t)cell;
        count += equation->signs[cell] != 0;
    }
    int sign = equation->total < 0 ? -1 : 1;
    struct constraint sum = {.value = equation->total * sign, .cells = cells};
    for (int side = 0; side < 2; side++, sign = -sign) {
        sum.left = sum.count;
        for (int i = 0; i < length; i++)
            if (equation->signs[terms[i]] == sign)
                cells[sum.count++] = terms[i];
    }
    /* If the cages leave no cell but some of the total, the puzzle has no solution. The search is
     * told so by the demand that one cell be 0. */
    if (sum.count == 0 && sum.value != 0)
        sum = (struct constraint){.count = 1, .left = 1, .value = 0, .cells = cells};
    if (sum.count == 0)
        return;
    bool distinct = sum.left == sum.count && all_differ(graph, cells, sum.count);
    sum.kind = distinct ? &DISTINCT_SUM : &SUM;
    if ((distinct || sum.count <= MOST_CELLS) && !is_known(graph, &sum))
        nfi_add_constraint(graph, sum);
}

static void subtract_cages(const nf_puzzle *shape, struct equation *equation, enum policy policy) {
    struct clue_range cages = nfi_clues_of(shape, &nfi_killer);
    for (const struct clue *cage = cages.first; cage < cages.first + cages.count; cage++) {
        const uint16_t *cells = cells_of_clue(shape, cage);
        int inside = 0;
        for (int i = 0; i < cage->count; i++)
            inside += equation->signs[cells[i]];
        int enough = policy == INNIES ? cage->count : policy == OUTIES ? 1 : cage->count / 2 + 1;
        if (!cage->value || inside < enough)
            continue;
        equation->total -= cage->value;
        for (int i = 0; i < cage->count; i++)
            equation->signs[cells[i]]--;
    }
}

/* Adds the sums that some houses yield. Bit i of `houses` stands for first[i]; none overlap. */
static void add_sums_of(struct constraint_graph *graph, const struct house *first,
                        uint32_t houses) {
    for (int policy = 0; policy < POLICY_COUNT; policy++) {
        struct equation equation = {.total = count_bits(houses) * house_total(graph->size)};
        for (uint32_t rest = houses; rest; rest &= rest - 1)
            for (int i = 0; i < graph->size; i++)
                equation.signs[first[lowest_bit(rest)].cells[i]] = 1;
        subtract_cages(&graph->shape, &equation, (enum policy)policy);
        add_equation(graph, &equation);
    }
}

/* Finds, for each box or region, the others with which it shares a cage. */
static void find_links(const nf_puzzle *shape, uint32_t *links) {
    struct clue_range cages = nfi_clues_of(shape, &nfi_killer);
    for (const struct clue *cage = cages.first; cage < cages.first + cages.count; cage++) {
        uint32_t boxes = 0;
        for (int i = 0; i < cage->count; i++)
            boxes |= UINT32_C(1) << region_of(shape, cells_of_clue(shape, cage)[i]);
        for (uint32_t rest = boxes; rest; rest &= rest - 1)
            links[lowest_bit(rest)] |= boxes;
    }
}

/* Adds the sums of every two boxes that a cage joins. */
static void add_sums_of_boxes(struct constraint_graph *graph) {
    uint32_t links[NF_MAX_SIZE] = {0};
    find_links(&graph->shape, links);
    for (int box = 0; box < graph->size; box++)
        for (uint32_t rest = links[box] & all_values(box); rest; rest &= rest - 1)
            add_sums_of(graph, &graph->houses[2 * graph->size],
                        UINT32_C(1) << box | (rest & -rest));
}

void nfi_add_implied_sums(struct constraint_graph *graph) {
    int size = graph->size;
    for (int i = 0; i < graph->house_count; i++)
        if (graph->houses[i].count == size && graph->houses[i].kind != NF_HOUSE_CAGE)
            add_sums_of(graph, &graph->houses[i], 1);
    for (int count = 2; count <= size; count++) {
        for (int first = 0; first + count <= size && (first == 0 || count <= MOST_LINES); first++) {
            add_sums_of(graph, &graph->houses[first], all_values(count));
            add_sums_of(graph, &graph->houses[size + first], all_values(count));
        }
    }
    add_sums_of_boxes(graph);
}
