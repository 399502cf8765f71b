#include "puzzle/fault.h"

#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

#define DESCRIBE(report, ...) PUT_WORDS(&(report)->writer, &(report)->message, __VA_ARGS__)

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
    report->fault =
        (nf_fault){.cell_count = (size_t)count, .cells = report->cells, .marks = report->marks};
    nf_buffer_clear(&report->message);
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
        DESCRIBE(report, "a cell is blank");
    } else if (given && given != value) {
        report->fault.kind = NF_FAULT_GIVEN;
        DESCRIBE(report, "the given {given} was changed to {digit}", digit_slot(given - 1),
                 digit_slot(value - 1));
    } else {
        report->fault.kind = NF_FAULT_CANDIDATE;
        DESCRIBE(report, "{digit} is not a candidate", digit_slot(value - 1));
    }
}

static void describe_repeat(struct fault_report *report, const struct house *house, int value) {
    struct slot kind = name_slot(nf_house_kind_name(house->kind)), digit = digit_slot(value - 1);
    report->fault.kind = NF_FAULT_REPEAT;
    report->fault.house_kind = house->kind;
    report->fault.house_index = house->index;
    report->fault.value = value;
    if (house->kind == NF_HOUSE_KNIGHT || house->kind == NF_HOUSE_KING)
        DESCRIBE(report, "{digit} twice a {piece}'s move apart", digit, kind);
    else
        DESCRIBE(report, "{digit} twice in {kind} {number}", digit, kind,
                 number_slot(house->index + 1));
}

static void check_house(struct fault_report *report, const struct house *house,
                        const uint8_t *cells) {
    uint32_t seen = 0;
    uint16_t first_places[NF_MAX_SIZE + 1] = {0};
    for (int i = 0; i < house->count; i++) {
        uint16_t cell = house->cells[i];
        int value = cells[cell];
        if (!(seen & value_bit(value)))
            first_places[value] = cell;
        else if (comes_first(report, (uint16_t[]){first_places[value], cell}, 2, cell))
            describe_repeat(report, house, value);
        seen |= value_bit(value);
    }
}

static void quote_rule(struct fault_report *report, const struct constraint *constraint) {
    const struct rule *rule = constraint->rule;
    report->fault.kind = NF_FAULT_CLUE;
    if (!rule->clue.name) {
        DESCRIBE(report, "the rule that {rule} is broken", name_slot(rule->sentence));
        return;
    }
    report->fault.clue_kind = &rule->clue;
    report->fault.clue_index = constraint->index;
    DESCRIBE(report, "{clue} {number} breaks the rule that {rule}", name_slot(rule->clue.name),
             number_slot(constraint->index + 1), name_slot(rule->clue.rule));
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
        constraint->kind->describe(constraint, cells, &report->fault, &report->writer,
                                   &report->message);
    else
        quote_rule(report, constraint);
}

static void list_cells(struct fault_report *report, int size) {
    for (size_t i = 0; i < report->fault.cell_count; i++)
        nfi_printf(&report->message, "%sr%dc%d",
                   i ? " " : nf_translate(report->writer.language, ": "),
                   report->cells[i] / size + 1, report->cells[i] % size + 1);
}

const nf_fault *nfi_find_fault(struct fault_report *report, struct writer writer,
                               const nf_puzzle *puzzle, const uint8_t *answer) {
    const struct constraint_graph *graph = writer.graph;
    report->writer = writer;
    const uint8_t *cells = answer ? answer : puzzle->givens;
    report->shows_at = graph->cell_count;
    memset(report->marks, 0, (size_t)graph->cell_count);
    for (int cell = 0; answer && cell < graph->cell_count; cell++)
        check_answer_cell(report, puzzle, (uint16_t)cell, answer[cell]);
    for (int i = 0; i < graph->house_count; i++)
        check_house(report, &graph->houses[i], cells);
    for (int i = 0; i < graph->constraint_count; i++)
        check_constraint(report, &graph->constraints[i], cells);
    if (report->shows_at == graph->cell_count)
        return NULL;
    list_cells(report, graph->size);
    report->fault.message = nf_buffer_text(&report->message);
    return &report->fault;
}
