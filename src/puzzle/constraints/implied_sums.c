/* Innies and outies. Some houses add up to a known total; take away the cages within them, and
 * what is left is a sum of a few cells. The same works the other way round: take away the houses
 * that some lines or diagonals mostly cover. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "puzzle/constraints/sums.h"

/* Longer sums, or those of more lines, cost more time than they save. */
enum { MOST_CELLS = 5, MOST_DISTINCT_CELLS = 6, MOST_LINE_CELLS = 8, MOST_LINES = 3 };

/* Little killers are long themselves, so what they leave may be long too. An automaton must still
 * have a state for each total. */
enum { MOST_LONG_CELLS = MAX_STATES / NF_MAX_SIZE };

extern const struct rule nfi_little_killer;

static const struct constraint_kind SUM = {
    .narrow = nfi_narrow_sum, .step = nfi_step_sum, .is_sum = true};
static const struct constraint_kind DISTINCT_SUM = {
    .prepare = nfi_prepare_combinations, .narrow = nfi_narrow_distinct_sum, .step = nfi_step_sum};

/* The cells, each times its sign, add up to the total. */
struct equation {
    int total;
    int16_t signs[NF_MAX_CELLS];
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

static void add_cells(struct equation *equation, const uint16_t *cells, int count, int sign) {
    for (int i = 0; i < count; i++)
        equation->signs[cells[i]] = (int16_t)(equation->signs[cells[i]] + sign);
}

static int length_of(const struct constraint_graph *graph, const struct equation *equation) {
    int length = 0;
    for (int cell = 0; cell < graph->cell_count; cell++)
        length += abs(equation->signs[cell]);
    return length;
}

/* Adds an equation that has at most `most_cells`, or a few more that all differ. */
static void add_equation(struct constraint_graph *graph, const struct equation *equation,
                         int most_cells) {
    /* Most equations are too long, and counting is far quicker than listing their cells. */
    int length = length_of(graph, equation);
    if (length > most_cells && length > MOST_DISTINCT_CELLS)
        return;
    uint16_t terms[MOST_LONG_CELLS + 1] = {0}, cells[MOST_LONG_CELLS + 1] = {0};
    int term_count = 0;
    for (int cell = 0, listed = 0; listed < length; cell++) {
        terms[term_count] = (uint16_t)cell;
        term_count += equation->signs[cell] != 0;
        listed += abs(equation->signs[cell]);
    }
    int sign = equation->total < 0 ? -1 : 1;
    struct constraint sum = {.value = equation->total * sign, .cells = cells};
    for (int side = 0; side < 2; side++, sign = -sign) {
        sum.left = sum.count;
        for (int i = 0; i < term_count; i++)
            for (int times = equation->signs[terms[i]] * sign; times > 0; times--)
                cells[sum.count++] = terms[i];
    }
    /* If the cages leave no cell but some of the total, the puzzle has no solution. The search is
     * told so by the demand that one cell be 0. */
    if (sum.count == 0 && sum.value != 0)
        sum = (struct constraint){.count = 1, .left = 1, .value = 0, .cells = cells};
    if (sum.count == 0)
        return;
    /* In a puzzle with no solution, more cells than there are values may have to differ. */
    bool distinct =
        sum.left == sum.count && sum.count <= graph->size && all_differ(graph, cells, sum.count);
    sum.kind = distinct ? &DISTINCT_SUM : &SUM;
    if ((distinct || sum.count <= most_cells) && !is_known(graph, &sum))
        nfi_add_constraint(graph, sum);
}

/* ---- Cages ---------------------------------------------------------------------------------- */

/* Whether a policy takes away a cage that has so many of its cells inside the houses. */
static bool takes(int policy, const struct clue *cage, int inside) {
    int enough = policy == INNIES ? cage->count : policy == OUTIES ? 1 : cage->count / 2 + 1;
    return (cage->value != 0) & (inside >= enough);
}

/* Adds the sums that some houses yield. Bit i of `houses` stands for first[i]; none overlap. */
static void add_sums_of(struct constraint_graph *graph, const struct house *first,
                        uint32_t houses) {
    struct equation whole = {.total = count_bits(houses) * house_total(graph->size)};
    for (uint32_t rest = houses; rest; rest &= rest - 1)
        add_cells(&whole, first[lowest_bit(rest)].cells, graph->size, 1);
    struct clue_range cages = nfi_clues_of(&graph->shape, &nfi_killer);
    int insides[NF_MAX_CLUES], lengths[POLICY_COUNT] = {0};
    for (int i = 0; i < cages.count; i++) {
        const struct clue *cage = &cages.first[i];
        int inside = 0;
        for (int j = 0; j < cage->count; j++)
            inside += whole.signs[cells_of_clue(&graph->shape, cage)[j]];
        insides[i] = inside;
        for (int policy = 0; policy < POLICY_COUNT; policy++)
            lengths[policy] += takes(policy, cage, inside) * (cage->count - 2 * inside);
    }
    /* Most equations would be too long. The lengths are exact unless cages overlap. */
    for (int policy = 0; policy < POLICY_COUNT; policy++) {
        if (count_bits(houses) * graph->size + lengths[policy] > MOST_DISTINCT_CELLS)
            continue;
        struct equation equation = whole;
        for (int i = 0; i < cages.count; i++) {
            const struct clue *cage = &cages.first[i];
            if (!takes(policy, cage, insides[i]))
                continue;
            equation.total -= cage->value;
            add_cells(&equation, cells_of_clue(&graph->shape, cage), cage->count, -1);
        }
        add_equation(graph, &equation, MOST_CELLS);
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

static void add_sums_of_cages(struct constraint_graph *graph) {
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

/* ---- Lines and diagonals -------------------------------------------------------------------- */

/* Adds or takes away houses and cages, the best first, for as long as that shortens the equation.
 * Returns whether it did. */
static bool shorten(const struct constraint_graph *graph, struct equation *equation) {
    for (bool changed = false;; changed = true) {
        const struct house *best = NULL;
        int best_gain = 0, best_sign = 0;
        for (const struct house *house = graph->houses; house < graph->houses + graph->house_count;
             house++) {
            if (!house->sum && house->count < graph->size)
                continue;
            int added = 0, taken = 0;
            for (int i = 0; i < house->count; i++) {
                added += equation->signs[house->cells[i]] > 0;
                taken += equation->signs[house->cells[i]] < 0;
            }
            int gain = 2 * (added > taken ? added : taken) - house->count;
            if (gain > best_gain) {
                best = house;
                best_gain = gain;
                best_sign = added > taken ? -1 : 1;
            }
        }
        if (!best)
            return changed;
        add_cells(equation, best->cells, best->count, best_sign);
        equation->total += best_sign * (best->sum ? best->sum : house_total(graph->size));
    }
}

/* Shortens each two neighbouring pieces of a line of equal sums. */
static void add_sums_of_line(struct constraint_graph *graph, struct constraint line) {
    for (int piece = 1, first = 0; piece < line.piece_count; first = line.piece_ends[piece++ - 1]) {
        int middle = line.piece_ends[piece - 1];
        struct equation equation = {0};
        add_cells(&equation, line.cells + first, middle - first, 1);
        add_cells(&equation, line.cells + middle, line.piece_ends[piece] - middle, -1);
        if (shorten(graph, &equation))
            add_equation(graph, &equation, MOST_LINE_CELLS);
    }
}

/* Diagonals are numbered across the grid, from 0 to 2 * size - 2. */
static int diagonal_of(int size, int cell, bool rises) {
    return cell / size + (rises ? cell % size : size - 1 - cell % size);
}

/* Sets totals[d] for each diagonal of one direction whose sum is known. */
static void find_diagonal_totals(const struct constraint_graph *graph, bool rises, int *totals) {
    int size = graph->size;
    struct clue_range clues = nfi_clues_of(&graph->shape, &nfi_little_killer);
    for (const struct clue *clue = clues.first; clue < clues.first + clues.count; clue++) {
        const uint16_t *cells = cells_of_clue(&graph->shape, clue);
        if (clue->count > 1 &&
            diagonal_of(size, cells[0], rises) == diagonal_of(size, cells[1], rises))
            totals[diagonal_of(size, cells[0], rises)] = clue->value;
    }
    if (graph->shape.rules &
        (NF_RULE_DIAGONAL | (rises ? NF_RULE_RISING_DIAGONAL : NF_RULE_FALLING_DIAGONAL)))
        totals[size - 1] = house_total(size);
}

/* Shortens each run of neighbouring diagonals whose sums are known. What the runs leave is often in
 * the same few boxes, so all of it together makes one more sum. */
static void add_sums_of_diagonals(struct constraint_graph *graph) {
    int size = graph->size;
    struct equation all = {0};
    for (int rises = 0; rises < 2; rises++) {
        int totals[2 * NF_MAX_SIZE] = {0};
        find_diagonal_totals(graph, rises, totals);
        for (int first = 0, end = 0; first < 2 * size - 1; first = ++end) {
            if (!totals[first])
                continue;
            struct equation run = {0};
            while (totals[end])
                run.total += totals[end++];
            for (int cell = 0; cell < graph->cell_count; cell++)
                run.signs[cell] = (int16_t)(diagonal_of(size, cell, rises) >= first &&
                                            diagonal_of(size, cell, rises) < end);
            if (!shorten(graph, &run))
                continue;
            add_equation(graph, &run, MOST_LONG_CELLS);
            all.total += run.total;
            for (int cell = 0; cell < graph->cell_count; cell++)
                all.signs[cell] = (int16_t)(all.signs[cell] + run.signs[cell]);
        }
    }
    add_equation(graph, &all, MOST_LONG_CELLS);
}

void nfi_add_implied_sums(struct constraint_graph *graph) {
    for (int i = 0, stated = graph->constraint_count; i < stated; i++)
        add_sums_of_line(graph, graph->constraints[i]);
    if (nfi_has_rule(&graph->shape, &nfi_little_killer))
        add_sums_of_diagonals(graph);
    if (graph->cage_count)
        add_sums_of_cages(graph);
}

/* Dealing the cells out, one from each group in turn, makes the grouping prefer other houses. */
void nfi_add_regrouped_sum(struct constraint_graph *graph, struct constraint sum) {
    if (sum.kind != &nfi_fixed_sum || sum.group_count < 2)
        return;
    uint16_t dealt[NF_MAX_SIZE], cells[NF_MAX_SIZE], ends[NF_MAX_SIZE];
    for (int turn = 0, count = 0; count < sum.count; turn++)
        for (int group = 0, first = 0; group < sum.group_count; first = sum.group_ends[group++])
            if (first + turn < sum.group_ends[group])
                dealt[count++] = sum.cells[first + turn];
    struct constraint other = {
        .kind = &SUM, .value = sum.value, .count = sum.count, .left = sum.count, .cells = dealt};
    nfi_group_sum(graph, &other, cells, ends);
    if (other.group_count > sum.group_count ||
        !memcmp(cells, sum.cells, (size_t)ends[0] * sizeof *cells))
        return;
    other.group_count = 0;
    nfi_add_constraint(graph, other);
}
