#include "logic/clues/house_sums.h"

#include <stdlib.h>
#include <string.h>

#include "logic/clues/clue_words.h"
#include "puzzle/rules/rule.h"

enum {
    MAX_SUM_CLUES = 256, /* Any further ones are not taken away, which is still sound. */
    MOST_BOXES = 4,
};

/* The puzzle's constraints that are sums. */
struct sum_clues {
    int count;
    const struct constraint *constraints[MAX_SUM_CLUES];
    struct equation equations[MAX_SUM_CLUES];
};

static void list_sum_clues(const struct constraint_graph *graph, struct sum_clues *clues) {
    clues->count = 0;
    for (int i = 0; i < graph->constraint_count; i++) {
        const struct constraint *clue = &graph->constraints[i];
        for (int k = 0; k < nfi_count_equations(clue) && clues->count < MAX_SUM_CLUES; k++)
            if (nfi_read_equation(clue, k, &clues->equations[clues->count]))
                clues->constraints[clues->count++] = clue;
    }
}

/* An equation over the whole grid: that of an area, less those of some clues. */
struct balance {
    int total;
    int weights[NF_MAX_CELLS];
    int8_t taken[MAX_SUM_CLUES]; /* 1 if the clue was subtracted, -1 if it was added, else 0 */
};

static int area_total(const struct house_index *index, struct area area) {
    return count_bits(area.houses) * house_total(index->size);
}

static void start_balance(const struct house_index *index, const struct sum_clues *clues,
                          struct area area, struct balance *balance) {
    balance->total = area_total(index, area);
    memset(balance->weights, 0, (size_t)index->cell_count * sizeof *balance->weights);
    memset(balance->taken, 0, (size_t)clues->count);
    FOR_BITS (house, area.houses)
        for (int position = 0; position < index->size; position++)
            balance->weights[index->cells[area.first + house][position]] = 1;
}

/* 1 if the policy subtracts the clue, -1 if it adds it, and 0 if it leaves it. Only empty cells
 * matter, but a full cage is quicker to count as a whole than by its digits. */
static int sign_to_take(const struct board *board, const struct balance *balance,
                        const struct equation *clue, enum sum_policy policy) {
    int empty = 0, outside = 0, same = 0, opposite = 0, all_same = 0;
    for (int i = 0; i < clue->count; i++) {
        int weight = balance->weights[clue->cells[i]], is_empty = !board->values[clue->cells[i]];
        empty += is_empty;
        outside += is_empty & (weight == 0);
        same += is_empty & (weight == clue->weights[i]);
        opposite += is_empty & (weight == -clue->weights[i]);
        all_same += weight == clue->weights[i];
    }
    if (!empty)
        return all_same == clue->count && clue->total;
    int cancelled = same > opposite ? same : opposite;
    int needed = policy == LEAVE_CLUE ? empty : policy == TAKE_CLUE ? 1 : outside + 1;
    return cancelled < needed ? 0 : cancelled == same ? 1 : -1;
}

static void take_clues(const struct board *board, const struct sum_clues *clues,
                       enum sum_policy policy, struct balance *balance) {
    for (int i = 0; i < clues->count; i++) {
        const struct equation *clue = &clues->equations[i];
        int sign = balance->taken[i] ? 0 : sign_to_take(board, balance, clue, policy);
        if (!sign)
            continue;
        balance->taken[i] = (int8_t)sign;
        balance->total -= sign * clue->total;
        for (int k = 0; k < clue->count; k++)
            balance->weights[clue->cells[k]] -= sign * clue->weights[k];
    }
}

/* Writes the balance as an equation of empty cells. Returns false if they are none or too many. */
static bool read_balance(const struct board *board, const struct balance *balance,
                         struct house_sum *sum) {
    struct equation *equation = &sum->equation;
    equation->total = balance->total;
    equation->count = 0;
    sum->known_since = 0;
    for (int cell = 0; cell < board->index->cell_count; cell++) {
        if (!balance->weights[cell])
            continue;
        if (board->values[cell]) {
            equation->total -= balance->weights[cell] * board->values[cell];
            if (board->cell_changed[cell] > sum->known_since)
                sum->known_since = board->cell_changed[cell];
        } else if (equation->count == MAX_SUM_CELLS) {
            return false;
        } else {
            equation->cells[equation->count] = (uint16_t)cell;
            equation->weights[equation->count++] = (int16_t)balance->weights[cell];
        }
    }
    return equation->count != 0;
}

/* Negates the equation if that makes its total positive, or else its first weight. Returns the
 * factor. */
static int make_positive(struct equation *equation) {
    int factor = (equation->total ? equation->total : equation->weights[0]) < 0 ? -1 : 1;
    equation->total *= factor;
    for (int i = 0; i < equation->count; i++)
        equation->weights[i] = (int16_t)(equation->weights[i] * factor);
    return factor;
}

static bool is_listed(const struct house_sums *list, const struct equation *equation) {
    size_t bytes = (size_t)equation->count * sizeof *equation->cells;
    for (int i = 0; i < list->count; i++) {
        const struct equation *known = &list->sums[i].equation;
        if (known->total == equation->total && known->count == equation->count &&
            !memcmp(known->cells, equation->cells, bytes) &&
            !memcmp(known->weights, equation->weights, bytes))
            return true;
    }
    return false;
}

static void add_sums(struct finder *finder, const struct sum_clues *clues, struct area area) {
    struct house_sums *list = &finder->house_sums;
    struct balance innies, balance;
    start_balance(finder->index, clues, area, &innies);
    take_clues(finder->board, clues, LEAVE_CLUE, &innies);
    for (enum sum_policy policy = 0; policy < SUM_POLICY_COUNT && list->count < MAX_HOUSE_SUMS;
         policy++) {
        struct house_sum *sum = &list->sums[list->count];
        balance = innies;
        if (policy != LEAVE_CLUE)
            take_clues(finder->board, clues, policy, &balance);
        bool any = false;
        for (int i = 0; i < clues->count && !any; i++)
            any = balance.taken[i];
        if (!any || !read_balance(finder->board, &balance, sum))
            continue;
        sum->area = area;
        sum->policy = policy;
        make_positive(&sum->equation);
        list->count += !is_listed(list, &sum->equation);
    }
}

/* Adds the sums of each area that grows from `boxes` by `more` boxes that touch it and are not
 * `barred`. A box that has been tried is barred from then on, so that no area comes twice. */
static void add_box_sums(struct finder *finder, const struct sum_clues *clues,
                         const uint32_t *touching, uint32_t boxes, uint32_t barred, int more) {
    if (!more) {
        add_sums(finder, clues, (struct area){BOXES, boxes});
        return;
    }
    uint32_t next = boxes ? 0 : all_values(finder->index->size);
    FOR_BITS (box, boxes)
        next |= touching[box];
    FOR_BITS (box, next & ~boxes & ~barred) {
        add_box_sums(finder, clues, touching, boxes | bit_at(box), barred, more - 1);
        barred |= bit_at(box);
    }
}

static void find_touching_boxes(const struct house_index *index, uint32_t *touching) {
    for (int cell = 0; cell < index->cell_count; cell++) {
        int box = house_at(index, cell, BOXES), size = index->size;
        int left = house_at(index, cell % size ? cell - 1 : cell, BOXES);
        int above = house_at(index, cell >= size ? cell - size : cell, BOXES);
        touching[box] |= bit_at(left) | bit_at(above);
        touching[left] |= bit_at(box);
        touching[above] |= bit_at(box);
    }
}

const struct house_sums *nfi_house_sums(struct finder *finder) {
    struct house_sums *list = &finder->house_sums;
    const struct house_index *index = finder->index;
    if (list->empty_count == finder->board->empty_count)
        return list;
    struct sum_clues clues;
    uint32_t touching[NF_MAX_SIZE] = {0};
    list->empty_count = finder->board->empty_count;
    list->count = 0;
    list_sum_clues(&index->graph, &clues);
    if (!clues.count)
        return list;
    find_touching_boxes(index, touching);
    for (int house = 0; house < index->house_count; house++)
        add_sums(finder, &clues, (struct area){house, 1});
    for (int count = 2; count <= index->size; count++) {
        for (int group = COLUMNS; group <= ROWS; group++)
            for (int line = 0; line + count <= index->size; line++)
                add_sums(finder, &clues,
                         (struct area){group * index->size, all_values(count) << line});
        if (count <= MOST_BOXES)
            add_box_sums(finder, &clues, touching, 0, 0, count);
    }
    finder_spend(finder, (unsigned)index->cell_count);
    return list;
}

/* ---- Words ---------------------------------------------------------------------------------- */

/* The list is for boxes, which may be regions and have no numbers. */
static struct slot area_slot(const struct finder *finder, struct area area,
                             struct phrase_list *boxes) {
    if (area.houses == 1)
        return house_slot(finder, area.first);
    if (area.first != BOXES) {
        struct slot lines = nfi_lines_slot(finder, area.first, area.houses);
        lines.type = lines.count > 2 ? RANGE_SLOT : HOUSE_SLOT;
        return lines;
    }
    FOR_BITS (box, area.houses)
        PHRASE(finder, boxes, "house-sum.box", "{house}", house_slot(finder, box));
    return phrases_slot(boxes);
}

/* The numbers that make the total of a house sum, apart from those of single clues. */
enum { AREA, CAGES_TAKEN, DIGITS_COUNTED, DIGITS_TAKEN, FIRST_CLUE };

static bool is_subtracted_cage(const struct sum_clues *clues, const struct balance *balance,
                               int i) {
    return balance->taken[i] > 0 && clues->constraints[i]->rule == &nfi_killer;
}

/* Returns the sum of the cages. */
static int say_cages(struct finder *finder, const struct sum_clues *clues,
                     const struct balance *balance) {
    struct phrase_list terms = {.separator = " "};
    uint16_t corners[MAX_STEP_CELLS];
    size_t count = 0;
    int total = 0, only = 0;
    for (int i = 0; i < clues->count; i++)
        if (is_subtracted_cage(clues, balance, i)) {
            only = i;
            total += clues->equations[i].total;
            nfi_add_number(finder, &terms, clues->equations[i].total);
            if (count < LENGTH(corners))
                corners[count++] = clues->equations[i].cells[0];
        }
    if (count > 1)
        SAY(finder, "house-sum.cages", "The cages at {cells} make {terms} = {total}.",
            nfi_cells_slot(corners, count), phrases_slot(&terms), number_slot(total));
    else
        nfi_release_wording(&terms.items);
    if (count == 1)
        SAY(finder, "house-sum.cage", "The cage at {cell} makes {total}.",
            cell_slot(clues->equations[only].cells[0]), number_slot(total));
    return total;
}

/* Returns the sum of the placed digits whose weights have this sign. */
static int say_digits(struct finder *finder, const struct balance *balance, int sign) {
    struct phrase_list terms = {.separator = " "}, sum = {0};
    int total = 0, count = 0;
    for (int cell = 0; cell < finder->index->cell_count; cell++) {
        int term = sign * balance->weights[cell] * finder->board->values[cell];
        if (term > 0) {
            nfi_add_cell_term(finder, &terms, cell, sign * balance->weights[cell]);
            total += term;
            count += sign * balance->weights[cell];
        }
    }
    if (!count)
        return 0;
    if (count == 1)
        sum = terms;
    else
        PHRASE(finder, &sum, "house-sum.addition", "{terms} = {total}", phrases_slot(&terms),
               number_slot(total));
    if (sign > 0)
        SAY(finder, "house-sum.digits", "Other placed digits make {sum}.", phrases_slot(&sum));
    else
        SAY(finder, "house-sum.outer-digits", "Placed digits that stick out make {sum}.",
            phrases_slot(&sum));
    return total;
}

void nfi_say_house_sum(struct finder *finder, const struct house_sum *sum) {
    struct sum_clues clues;
    struct balance balance;
    list_sum_clues(&finder->index->graph, &clues);
    start_balance(finder->index, &clues, sum->area, &balance);
    take_clues(finder->board, &clues, LEAVE_CLUE, &balance);
    if (sum->policy != LEAVE_CLUE)
        take_clues(finder->board, &clues, sum->policy, &balance);

    int numbers[FIRST_CLUE + MAX_SUM_CLUES] = {[AREA] = area_total(finder->index, sum->area)};
    FOR_BITS (house, sum->area.houses)
        show_base(finder, sum->area.first + house);
    SAY(finder, "house-sum", "The digits of {houses} add up to {total}.",
        area_slot(finder, sum->area, LIST_WITH_AND), number_slot(numbers[AREA]));
    numbers[CAGES_TAKEN] = -say_cages(finder, &clues, &balance);
    for (int i = 0; i < clues.count; i++) {
        if (balance.taken[i])
            nfi_show_clue(finder, clues.constraints[i]);
        if (balance.taken[i] && !is_subtracted_cage(&clues, &balance, i)) {
            nfi_say_equation(finder, clues.constraints[i], &clues.equations[i]);
            numbers[FIRST_CLUE + i] = -balance.taken[i] * clues.equations[i].total;
        }
    }
    numbers[DIGITS_COUNTED] = -say_digits(finder, &balance, 1);
    numbers[DIGITS_TAKEN] = say_digits(finder, &balance, -1);

    struct house_sum as_found = *sum;
    struct phrase_list cells = {.separator = " "}, terms = {.separator = " "};
    read_balance(finder->board, &balance, &as_found);
    int factor = make_positive(&as_found.equation), count = 0;
    for (int sign = 1; sign >= -1; sign -= 2)
        for (int i = 0; i < FIRST_CLUE + clues.count; i++)
            if (numbers[i] * factor * sign > 0) {
                nfi_add_number(finder, &terms, numbers[i] * factor);
                count++;
            }
    nfi_add_terms(finder, &cells, &sum->equation, 0);
    if (count > 1)
        SAY(finder, "house-sum.result", "So {cells} = {terms} = {total}.", phrases_slot(&cells),
            phrases_slot(&terms), number_slot(sum->equation.total));
    else
        SAY(finder, "house-sum.whole", "So {cells} = {total}.", phrases_slot(&cells),
            phrases_slot(&terms));
}

void nfi_nudge_house_sum(struct finder *finder, const struct house_sum *sum) {
    NUDGE(finder, "house-sum.nudge", "Add up what you know of {houses}, and compare with {total}.",
          area_slot(finder, sum->area, LIST_WITH_AND),
          number_slot(area_total(finder->index, sum->area)));
}
