#include "puzzle/fault.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

const char *nf_house_kind_name(nf_house_kind kind) {
    static const char *const NAMES[] = {NULL,     "row",      "column",         "box",
                                        "region", "diagonal", "window",         "cage",
                                        "knight", "king",     "disjoint group", "extra region"};
    return (size_t)kind < LENGTH(NAMES) ? NAMES[kind] : NULL;
}

/* Marks a fault's cells, and returns whether it shows before any fault found so far. If so, it
 * becomes the one to report, and the caller goes on to describe it. */
static bool comes_first(struct fault_report *report, const uint16_t *cells, int count,
                        int shows_at) {
    for (int i = 0; i < count; i++)
        report->marks[cells[i]] = 1;
    if (shows_at >= report->shows_at)
        return false;
    report->shows_at = shows_at;
    memcpy(report->cells, cells, (size_t)count * sizeof *cells);
    report->fault = (nf_fault){.cell_count = (size_t)count,
                               .cells = report->cells,
                               .marks = report->marks,
                               .message = report->message};
    return true;
}

static void check_answer_cell(struct fault_report *report, const nf_puzzle *puzzle, uint16_t cell,
                              int value) {
    int given = puzzle->givens[cell];
    bool allowed = !puzzle->has_candidates || puzzle->candidates[cell] & value_bit(value);
    if ((value && (!given || given == value) && allowed) || !comes_first(report, &cell, 1, cell))
        return;
    report->fault.value = value;
    if (!value) {
        report->fault.kind = NF_FAULT_BLANK;
        snprintf(report->message, MAX_FAULT_WORDS, "a cell is blank");
    } else if (given && given != value) {
        report->fault.kind = NF_FAULT_GIVEN;
        snprintf(report->message, MAX_FAULT_WORDS, "the given %c was changed to %c",
                 puzzle->symbols[given - 1], puzzle->symbols[value - 1]);
    } else {
        report->fault.kind = NF_FAULT_CANDIDATE;
        snprintf(report->message, MAX_FAULT_WORDS, "%c is not a candidate",
                 puzzle->symbols[value - 1]);
    }
}

static void describe_repeat(struct fault_report *report, const struct house *house, int value,
                            char symbol) {
    const char *kind = nf_house_kind_name(house->kind);
    report->fault.kind = NF_FAULT_REPEAT;
    report->fault.house_kind = house->kind;
    report->fault.house_index = house->index;
    report->fault.value = value;
    if (house->kind == NF_HOUSE_KNIGHT || house->kind == NF_HOUSE_KING)
        snprintf(report->message, MAX_FAULT_WORDS, "%c twice a %s's move apart", symbol, kind);
    else
        snprintf(report->message, MAX_FAULT_WORDS, "%c twice in %s %d", symbol, kind,
                 house->index + 1);
}

static void check_house(struct fault_report *report, const struct house *house,
                        const uint8_t *cells, const char *symbols) {
    uint32_t seen = 0;
    uint16_t first_places[NF_MAX_SIZE + 1] = {0};
    for (int i = 0; i < house->count; i++) {
        uint16_t cell = house->cells[i];
        int value = cells[cell];
        if (!(seen & value_bit(value)))
            first_places[value] = cell;
        else if (comes_first(report, (uint16_t[]){first_places[value], cell}, 2, cell))
            describe_repeat(report, house, value, symbols[value - 1]);
        seen |= value_bit(value);
    }
}

static void quote_rule(struct fault_report *report, const struct constraint *constraint) {
    const struct rule *rule = constraint->rule;
    report->fault.kind = NF_FAULT_CLUE;
    if (!rule->clue.name) {
        snprintf(report->message, MAX_FAULT_WORDS, "the rule that %s is broken", rule->sentence);
        return;
    }
    report->fault.clue_kind = &rule->clue;
    report->fault.clue_index = constraint->index;
    snprintf(report->message, MAX_FAULT_WORDS, "%s %d breaks the rule that %s", rule->clue.name,
             constraint->index + 1, rule->clue.rule);
}

static void check_constraint(struct fault_report *report, const struct constraint *constraint,
                             const uint8_t *cells) {
    if (!constraint->kind->broken(constraint, cells))
        return;
    int last_filled = 0;
    for (int i = 0; i < constraint->count; i++)
        if (cells[constraint->cells[i]] && constraint->cells[i] > last_filled)
            last_filled = constraint->cells[i];
    if (!comes_first(report, constraint->cells, constraint->count, last_filled))
        return;
    if (constraint->kind->describe)
        constraint->kind->describe(constraint, cells, &report->fault, report->message,
                                   MAX_FAULT_WORDS);
    else
        quote_rule(report, constraint);
}

static void list_cells(struct fault_report *report, int size) {
    size_t length = strlen(report->message);
    for (size_t i = 0; i < report->fault.cell_count; i++)
        length += (size_t)snprintf(report->message + length, sizeof report->message - length,
                                   "%s r%dc%d", i ? "" : ":", report->cells[i] / size + 1,
                                   report->cells[i] % size + 1);
}

const nf_fault *nfi_find_fault(struct fault_report *report, const struct constraint_graph *graph,
                               const nf_puzzle *puzzle, const uint8_t *answer) {
    const uint8_t *cells = answer ? answer : puzzle->givens;
    report->shows_at = graph->cell_count;
    memset(report->marks, 0, (size_t)graph->cell_count);
    for (int cell = 0; answer && cell < graph->cell_count; cell++)
        check_answer_cell(report, puzzle, (uint16_t)cell, answer[cell]);
    for (int i = 0; i < graph->house_count; i++)
        check_house(report, &graph->houses[i], cells, puzzle->symbols);
    for (int i = 0; i < graph->constraint_count; i++)
        check_constraint(report, &graph->constraints[i], cells);
    if (report->shows_at == graph->cell_count)
        return NULL;
    list_cells(report, graph->size);
    return &report->fault;
}
