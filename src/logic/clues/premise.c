#include "logic/clues/premise.h"

#include "logic/clues/clue_words.h"
#include "puzzle/rules/rule.h"

enum { STRETCH = 4 }; /* the cells of a longer clue that a person tries together */

struct premise_scan {
    struct finder *finder;
    int most_cells;
    premise_fn *use;
    void *user;
};

/* Adds those of the cells that are empty and new. It counts them all, even past the room it has. */
static void add_cells(const struct finder *finder, struct premise *premise, const uint16_t *cells,
                      int count) {
    for (int i = 0; i < count; i++) {
        bool is_new = !finder->board->values[cells[i]];
        premise->changed |= finder->board->cell_changed[cells[i]] > finder->since;
        for (int k = 0; k < premise->count && k < MAX_PREMISE_CELLS && is_new; k++)
            is_new = premise->cells[k] != cells[i];
        if (is_new && premise->count < MAX_PREMISE_CELLS)
            premise->cells[premise->count] = cells[i];
        premise->count += is_new;
    }
}

static bool offer(const struct premise_scan *scan, const struct premise *premise) {
    return premise->count && premise->count <= scan->most_cells && !was_cut_short(scan->finder) &&
           scan->use(scan->finder, premise, scan->user);
}

static bool take_equation(const struct finder *finder, struct premise *premise, int number) {
    struct equation *equation = &premise->equation;
    premise->equation_number = number;
    premise->is_sum = nfi_read_equation(premise->constraint, number, equation);
    if (premise->is_sum) {
        add_cells(finder, premise, equation->cells, equation->count);
        nfi_drop_filled(finder->board, equation);
    }
    return premise->is_sum;
}

static bool offer_cages(const struct premise_scan *scan) {
    const struct constraint_graph *graph = &scan->finder->index->graph;
    const struct constraint *sum = graph->constraints;
    for (int i = graph->full_house_count; i < graph->house_count; i++) {
        const struct house *house = &graph->houses[i];
        if (house->kind != NF_HOUSE_CAGE && house->kind != NF_HOUSE_EXTRA_REGION)
            continue;
        struct premise premise = {.kind = CAGE_PREMISE, .house = house};
        if (house->sum) {
            while (sum->rule != &nfi_killer || sum->index != house->index)
                sum++;
            premise.constraint = sum;
            take_equation(scan->finder, &premise, 0);
        } else {
            add_cells(scan->finder, &premise, house->cells, house->count);
        }
        if (offer(scan, &premise))
            return true;
    }
    return false;
}

static bool offer_stretch(const struct premise_scan *scan, const struct constraint *clue, int first,
                          int count) {
    struct premise premise = {.kind = CLUE_PREMISE, .constraint = clue};
    add_cells(scan->finder, &premise, clue->cells + first, count);
    for (int i = 0; i < clue->count && count < clue->count; i++)
        premise.changed |= scan->finder->board->cell_changed[clue->cells[i]] > scan->finder->since;
    return offer(scan, &premise);
}

static int count_empty(const struct board *board, const struct constraint *clue) {
    int count = 0;
    for (int i = 0; i < clue->count; i++)
        count += !board->values[clue->cells[i]];
    return count;
}

/* Offers the parts of a clue, which are its equations or else the stretches of a long line, and
 * then the whole of it, unless its one equation was just that. */
static bool offer_clue(const struct premise_scan *scan, const struct constraint *clue) {
    int equations = nfi_count_equations(clue);
    bool has_whole = false;
    for (int i = 0; i < equations; i++) {
        struct premise premise = {.kind = CLUE_PREMISE, .constraint = clue};
        if (take_equation(scan->finder, &premise, i) && offer(scan, &premise))
            return true;
        has_whole = equations == 1 && premise.is_sum &&
                    premise.count == count_empty(scan->finder->board, clue);
    }
    if (!equations && clue->count > STRETCH + 1 && clue->rule->clue.geometry == NF_GEOMETRY_LINE)
        for (int first = 0; first + STRETCH <= clue->count; first++)
            if (offer_stretch(scan, clue, first, STRETCH))
                return true;
    return !has_whole && offer_stretch(scan, clue, 0, clue->count);
}

static bool offer_clues(const struct premise_scan *scan) {
    const struct constraint_graph *graph = &scan->finder->index->graph;
    for (int i = 0; i < graph->constraint_count; i++)
        if (graph->constraints[i].rule != &nfi_killer && offer_clue(scan, &graph->constraints[i]))
            return true;
    return false;
}

static bool offer_sums(const struct premise_scan *scan) {
    const struct house_sums *list = nfi_house_sums(scan->finder);
    for (const struct house_sum *sum = list->sums; sum < list->sums + list->count; sum++) {
        if (sum->equation.count > scan->most_cells)
            continue;
        struct premise premise = {.kind = SUM_PREMISE,
                                  .house_sum = sum,
                                  .is_sum = true,
                                  .equation = sum->equation,
                                  .changed = sum->known_since > scan->finder->since};
        add_cells(scan->finder, &premise, sum->equation.cells, sum->equation.count);
        if (offer(scan, &premise))
            return true;
    }
    return false;
}

bool nfi_for_premises(struct finder *finder, unsigned kinds, int most_cells, premise_fn *use,
                      void *user) {
    assert(most_cells <= MAX_PREMISE_CELLS);
    const struct premise_scan scan = {finder, most_cells, use, user};
    return (kinds & CAGE_PREMISE && offer_cages(&scan)) ||
           (kinds & CLUE_PREMISE && offer_clues(&scan)) ||
           (kinds & SUM_PREMISE && offer_sums(&scan));
}

static nf_house name_of(const struct house *house) {
    return (nf_house){house->kind, house->index};
}

void nfi_say_premise(struct finder *finder, const struct premise *premise) {
    const struct house *house = premise->house;
    struct equation whole;
    for (int i = 0; i < premise->count; i++)
        nfi_show(finder, premise->cells[i], 0);
    if (house)
        nfi_step_base(finder->step, name_of(house));
    if (house && house->kind == NF_HOUSE_CAGE)
        nfi_step_clue(finder->step, (nf_clue_id){&nfi_killer.clue, house->index});

    if (premise->house_sum) {
        nfi_say_house_sum(finder, premise->house_sum);
    } else if (premise->is_sum) {
        nfi_read_equation(premise->constraint, premise->equation_number, &whole);
        nfi_say_equation(finder, premise->constraint, &whole);
        if (whole.count - premise->count + (whole.total != 0) > 1 && premise->count > 1)
            SAY(finder, "sum.rest", "That leaves {equation}.",
                phrases_slot(
                    nfi_write_equation(finder, &(struct phrase_list){0}, &premise->equation)));
    } else if (house) {
        SAY(finder, "cage.differ", "The digits of {cage} all differ.",
            named_house_slot(name_of(house)));
    } else {
        nfi_say_clue(finder, premise->constraint);
    }
}

void nfi_nudge_premise(struct finder *finder, const struct premise *premise) {
    if (premise->house_sum)
        nfi_nudge_house_sum(finder, premise->house_sum);
    else
        NUDGE(finder, "clue.nudge", "See which digits {clue} allows.",
              premise->house ? named_house_slot(name_of(premise->house))
                             : nfi_clue_slot(finder, premise->constraint));
}
