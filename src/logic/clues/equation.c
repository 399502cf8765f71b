#include "logic/clues/equation.h"

#include <stdlib.h>

#include "logic/clues/clue_words.h"
#include "puzzle/constraints/pairs.h"
#include "puzzle/constraints/sums.h"

enum {
    MOST_BOUNDS = 3,  /* in one step, as each takes a sentence */
    MOST_PIECES = 12, /* of a line, that are compared two at a time */
};

int nfi_count_equations(const struct constraint *constraint) {
    const struct constraint_kind *kind = constraint->kind;
    int pieces = constraint->piece_count < MOST_PIECES ? constraint->piece_count : MOST_PIECES;
    if (kind == &nfi_equal_pairs)
        return constraint->count / 2;
    if (kind == &nfi_equal_sums)
        return pieces * (pieces - 1) / 2;
    if (kind == &nfi_pill_sum)
        return constraint->size < 10; /* A larger value is two digits of the pill's number. */
    return kind->step == nfi_step_sum || constraint->rule == &nfi_xv;
}

/* Adds the constraint's cells from `first` to before `end`. A line may have a cell twice. */
static bool add_cells(struct equation *equation, const struct constraint *constraint, int first,
                      int end, int weight) {
    for (int i = first; i < end; i++) {
        int term = 0;
        while (term < equation->count && equation->cells[term] != constraint->cells[i])
            term++;
        if (term == MAX_TERMS)
            return false;
        if (term == equation->count) {
            equation->cells[equation->count++] = constraint->cells[i];
            equation->weights[term] = 0;
        }
        equation->weights[term] = (int16_t)(equation->weights[term] + weight);
        if (!equation->weights[term]) {
            equation->cells[term] = equation->cells[--equation->count];
            equation->weights[term] = equation->weights[equation->count];
        }
    }
    return true;
}

static bool add_piece(struct equation *equation, const struct constraint *sums, int piece,
                      int weight) {
    return add_cells(equation, sums, piece ? sums->piece_ends[piece - 1] : 0,
                     sums->piece_ends[piece], weight);
}

bool nfi_read_equation(const struct constraint *constraint, int number, struct equation *equation) {
    const struct constraint_kind *kind = constraint->kind;
    equation->total = equation->count = 0;
    if (kind == &nfi_equal_pairs)
        return add_cells(equation, constraint, 2 * number, 2 * number + 1, 1) &&
               add_cells(equation, constraint, 2 * number + 1, 2 * number + 2, -1);
    if (kind == &nfi_equal_sums) {
        int later = 1;
        while (number >= later)
            number -= later++;
        return add_piece(equation, constraint, number, 1) &&
               add_piece(equation, constraint, later, -1);
    }
    if (kind == &nfi_pill_sum) {
        for (int i = constraint->left - 1, weight = 1; i >= 0; i--, weight *= 10)
            add_cells(equation, constraint, i, i + 1, weight);
    } else {
        equation->total = constraint->value;
        if (!add_cells(equation, constraint, 0, constraint->left, 1))
            return false;
    }
    return add_cells(equation, constraint, constraint->left, constraint->count, -1);
}

void nfi_drop_filled(const struct board *board, struct equation *equation) {
    int kept = 0;
    for (int i = 0; i < equation->count; i++) {
        int value = board->values[equation->cells[i]];
        equation->total -= value * equation->weights[i];
        equation->cells[kept] = equation->cells[i];
        equation->weights[kept] = equation->weights[i];
        kept += !value;
    }
    equation->count = kept;
}

bool nfi_place_remainder(struct finder *finder, const struct equation *equation) {
    if (equation->count != 1)
        return false;
    int value = equation->total / equation->weights[0];
    if (value < 1 || value > finder->index->size ||
        !(finder->board->candidates[equation->cells[0]] & value_bit(value)))
        return false;
    step_place(finder->step, equation->cells[0], value);
    return true;
}

/* ---- Bounds --------------------------------------------------------------------------------- */

static int extreme_value(uint32_t digits, bool highest) {
    return (highest ? highest_bit(digits) : lowest_bit(digits)) + 1;
}

/* The digits that, times a positive weight, are at most or at least the limit. */
static uint32_t digits_within(int limit, int weight, bool at_most) {
    int count = weight == 1 ? limit - !at_most : (limit - !at_most) / weight;
    uint32_t low = all_values(count < 0 ? 0 : count > NF_MAX_SIZE ? NF_MAX_SIZE : count);
    return at_most ? low : ~low;
}

bool nfi_bound_equation(const struct equation *equation, uint32_t *masks) {
    int above_least = equation->total, all_spans = 0, widest = 0;
    for (int i = 0; i < equation->count; i++) {
        uint32_t mask = masks[equation->cells[i]];
        int weight = equation->weights[i], low = lowest_bit(mask), high = highest_bit(mask);
        int span = abs(weight) * (high - low);
        above_least -= weight * ((weight < 0 ? high : low) + 1);
        all_spans += span;
        widest = span > widest ? span : widest;
    }
    int below_most = all_spans - above_least;
    if (above_least < 0 || below_most < 0)
        return false;
    if (widest <= above_least && widest <= below_most)
        return true;
    for (int i = 0; i < equation->count; i++) {
        uint32_t *mask = &masks[equation->cells[i]];
        if (!several_bits(*mask))
            continue;
        int weight = abs(equation->weights[i]);
        int rise = equation->weights[i] > 0 ? above_least : below_most, fall = all_spans - rise;
        *mask &= digits_within(weight * extreme_value(*mask, false) + rise, weight, true) &
                 digits_within(weight * extreme_value(*mask, true) - fall, weight, false);
    }
    return true;
}

/* The least or the most that some cells add up to. */
struct extreme {
    int sum;
    bool relies_on_differing;
};

/* Cells that all see each other take different digits. Going through the digits from the lowest (or
 * the highest), each is counted if the cells that could hold it or an earlier one are not used up.
 */
static int extreme_of_peers(const uint32_t *masks, int count, bool highest) {
    uint32_t left = 0, passed = 0;
    int sum = 0, taken = 0;
    for (int i = 0; i < count; i++)
        left |= masks[i];
    while (left && taken < count) {
        int value = extreme_value(left, highest), able = 0;
        passed |= value_bit(value);
        left &= ~passed;
        for (int i = 0; i < count; i++)
            able += (masks[i] & passed) != 0;
        if (able > taken) {
            taken++;
            sum += value;
        }
    }
    return sum;
}

/* The extreme of the terms on one side of the equation, but for the one at `skipped`. */
static struct extreme extreme_of_side(const struct board *board, const struct equation *equation,
                                      int side, int skipped, bool highest) {
    uint32_t counted = bit_at(skipped);
    int sum = 0, plain_sum = 0;
    for (int first = 0; first < equation->count; first++) {
        int weight = equation->weights[first] * side, count = 0;
        uint32_t masks[MAX_TERMS];
        uint16_t cells[MAX_TERMS];
        for (int i = first; i < equation->count && weight > 0; i++) {
            bool joins = !(counted & bit_at(i)) && equation->weights[i] * side == weight;
            for (int k = 0; k < count && joins; k++)
                joins = are_peers(&board->index->graph, cells[k], equation->cells[i]);
            if (!joins)
                continue;
            counted |= bit_at(i);
            cells[count] = equation->cells[i];
            masks[count] = board->candidates[cells[count]];
            plain_sum += weight * extreme_value(masks[count++], highest);
        }
        sum += count ? weight * extreme_of_peers(masks, count, highest) : 0;
    }
    return (struct extreme){sum, sum != plain_sum};
}

/* An upper or a lower bound on one term, from the terms beside it and those opposite. */
struct bound {
    struct extreme beside, opposite;
    uint32_t allowed;
};

static int side_of(const struct equation *equation, int term) {
    return equation->weights[term] > 0 ? 1 : -1;
}

static struct bound bound_of(const struct board *board, const struct equation *equation, int term,
                             bool upper) {
    int side = side_of(equation, term);
    struct bound bound = {.beside = extreme_of_side(board, equation, side, term, !upper),
                          .opposite = extreme_of_side(board, equation, -side, term, upper)};
    bound.allowed = digits_within(side * equation->total + bound.opposite.sum - bound.beside.sum,
                                  abs(equation->weights[term]), upper);
    return bound;
}

static void add_extreme(const struct finder *finder, struct phrase_list *reasons,
                        const struct equation *others, int side, struct extreme extreme,
                        bool highest) {
    struct phrase_list terms = {.separator = " "};
    if (!extreme.sum)
        return;
    nfi_add_terms(finder, &terms, others, side);
    if (highest)
        PHRASE(finder, reasons, "sum.most", "{terms} is at most {number}", phrases_slot(&terms),
               number_slot(extreme.sum));
    else
        PHRASE(finder, reasons, "sum.least", "{terms} is at least {number}", phrases_slot(&terms),
               number_slot(extreme.sum));
}

static void say_bound(struct finder *finder, const struct equation *equation, int term,
                      const struct bound *bound, bool upper) {
    struct phrase_list reasons = {.separator = "clauses| and "};
    struct equation others = *equation;
    others.weights[term] = 0;
    add_extreme(finder, &reasons, &others, side_of(equation, term), bound->beside, !upper);
    add_extreme(finder, &reasons, &others, -side_of(equation, term), bound->opposite, upper);
    if (upper)
        SAY(finder, "sum.upper-bound", "As {reasons}, {cell} is at most {digit}.",
            phrases_slot(&reasons), cell_slot(equation->cells[term]),
            digit_slot(highest_bit(bound->allowed)));
    else
        SAY(finder, "sum.lower-bound", "As {reasons}, {cell} is at least {digit}.",
            phrases_slot(&reasons), cell_slot(equation->cells[term]),
            digit_slot(lowest_bit(bound->allowed)));
}

/* Goes through the bounds of one step, to eliminate or to explain. */
static void use_bounds(struct finder *finder, const struct equation *equation, bool explain) {
    bool relies_on_differing = false;
    for (int i = 0, used = 0; i < 2 * equation->count && used < MOST_BOUNDS; i++) {
        int term = i / 2, cell = equation->cells[term];
        bool upper = i % 2;
        struct bound bound = bound_of(finder->board, equation, term, upper);
        uint32_t digits = finder->board->candidates[cell];
        if (!(digits & ~bound.allowed) || !(digits & bound.allowed))
            continue;
        used++;
        relies_on_differing |=
            bound.beside.relies_on_differing || bound.opposite.relies_on_differing;
        if (explain)
            say_bound(finder, equation, term, &bound, upper);
        else
            nfi_eliminate(finder, cell, ~bound.allowed);
    }
    if (explain && relies_on_differing)
        SAY(finder, "sum.differ", "That is because cells that see each other must differ.");
}

bool nfi_eliminate_by_bounds(struct finder *finder, const struct equation *equation) {
    if (equation->count > 1)
        use_bounds(finder, equation, false);
    return has_eliminations(finder);
}

void nfi_say_sum_result(struct finder *finder, const struct equation *equation) {
    nf_candidate placed = finder->step->placement;
    if (has_eliminations(finder)) {
        use_bounds(finder, equation, true);
        nfi_say_eliminations(finder);
    } else {
        SAY(finder, "sum.last-cell", "Therefore {cell} is {digit}.", cell_slot(placed.cell),
            digit_slot(placed.value - 1));
    }
}

/* ---- Writing -------------------------------------------------------------------------------- */

/* Adds a cell or a number, taken `weight` times. */
static void add_term(const struct finder *finder, struct phrase_list *terms, int weight,
                     struct slot item) {
    struct phrase_list term = {0};
    if (abs(weight) > 1 && item.type == CELL_SLOT)
        PHRASE(finder, &term, "term.multiple", "{number} x {cell}", number_slot(abs(weight)), item);
    else if (abs(weight) > 1)
        PHRASE(finder, &term, "term.product", "{number} x {value}", number_slot(abs(weight)), item);
    else if (item.type == CELL_SLOT)
        PHRASE(finder, &term, "term.cell", "{cell}", item);
    else
        PHRASE(finder, &term, "term.number", "{number}", item);
    if (weight < 0)
        PHRASE(finder, terms, "term.minus", "- {term}", phrases_slot(&term));
    else if (terms->items.text.length)
        PHRASE(finder, terms, "term.plus", "+ {term}", phrases_slot(&term));
    else
        PHRASE(finder, terms, "term.first", "{term}", phrases_slot(&term));
}

void nfi_add_number(const struct finder *finder, struct phrase_list *terms, int number) {
    add_term(finder, terms, number < 0 ? -1 : 1, number_slot(abs(number)));
}

void nfi_add_cell_term(const struct finder *finder, struct phrase_list *terms, int cell,
                       int weight) {
    int value = finder->board->values[cell];
    add_term(finder, terms, weight, value ? number_slot(value) : cell_slot(cell));
}

void nfi_add_terms(const struct finder *finder, struct phrase_list *terms,
                   const struct equation *equation, int side) {
    for (int sign = 1; sign >= -1; sign -= 2)
        for (int i = 0; i < equation->count && sign != -side; i++)
            if (equation->weights[i] * sign > 0)
                nfi_add_cell_term(finder, terms, equation->cells[i],
                                  equation->weights[i] * (side ? side : 1));
}

struct phrase_list *nfi_write_equation(const struct finder *finder, struct phrase_list *list,
                                       const struct equation *equation) {
    struct phrase_list sides[2] = {{.separator = " "}, {.separator = " "}};
    for (int i = 0; i < 2; i++) {
        int side = i ? -1 : 1, number = -side * equation->total;
        nfi_add_terms(finder, &sides[i], equation, side);
        if (number > 0 || !sides[i].items.text.length)
            nfi_add_number(finder, &sides[i], number);
    }
    PHRASE(finder, list, "sum.equation", "{left} = {right}", phrases_slot(&sides[0]),
           phrases_slot(&sides[1]));
    return list;
}
