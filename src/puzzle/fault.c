#include "puzzle/fault.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "puzzle/rules/rule.h"

const char *nf_house_kind_name(nf_house_kind kind) {
    static const char *const NAMES[] = {NULL,       "row",    "column", "box",    "region",
                                        "diagonal", "window", "cage",   "knight", "king"};
    return (size_t)kind < LENGTH(NAMES) ? NAMES[kind] : NULL;
}

/* Marks a fault's cells. If it shows before any found so far, it takes the finding over, and
 * the caller goes on to describe it. */
static bool comes_first(struct finding *finding, const uint16_t *cells, int count, int shows_at) {
    for (int i = 0; i < count; i++)
        finding->marks[cells[i]] = 1;
    if (shows_at >= finding->shows_at)
        return false;
    finding->shows_at = shows_at;
    memcpy(finding->cells, cells, (size_t)count * sizeof *cells);
    finding->fault = (nf_fault){.cell_count = (size_t)count,
                                .cells = finding->cells,
                                .marks = finding->marks,
                                .message = finding->message};
    return true;
}

static void check_answer_cell(struct finding *finding, const nf_puzzle *puzzle, uint16_t cell,
                              int value) {
    int given = puzzle->givens[cell];
    bool allowed = !puzzle->has_candidates || puzzle->candidates[cell] & value_bit(value);
    if ((value && (!given || given == value) && allowed) || !comes_first(finding, &cell, 1, cell))
        return;
    finding->fault.value = value;
    if (!value) {
        finding->fault.kind = NF_FAULT_BLANK;
        snprintf(finding->message, MAX_FAULT_WORDS, "a cell is blank");
    } else if (given && given != value) {
        finding->fault.kind = NF_FAULT_GIVEN;
        snprintf(finding->message, MAX_FAULT_WORDS, "the given %c was changed to %c",
                 puzzle->symbols[given - 1], puzzle->symbols[value - 1]);
    } else {
        finding->fault.kind = NF_FAULT_CANDIDATE;
        snprintf(finding->message, MAX_FAULT_WORDS, "%c is not a candidate",
                 puzzle->symbols[value - 1]);
    }
}

static void describe_repeat(struct finding *finding, const struct house *house, int value,
                            char symbol) {
    const char *kind = nf_house_kind_name(house->kind);
    finding->fault.kind = NF_FAULT_REPEAT;
    finding->fault.house_kind = house->kind;
    finding->fault.house_index = house->index;
    finding->fault.value = value;
    if (house->kind > NF_HOUSE_CAGE)
        snprintf(finding->message, MAX_FAULT_WORDS, "%c twice a %s's move apart", symbol, kind);
    else
        snprintf(finding->message, MAX_FAULT_WORDS, "%c twice in %s %d", symbol, kind,
                 house->index + 1);
}

static void check_house(struct finding *finding, const struct house *house, const uint8_t *cells,
                        const char *symbols) {
    uint32_t seen = 0;
    uint16_t first_places[NF_MAX_SIZE + 1] = {0};
    for (int i = 0; i < house->count; i++) {
        uint16_t cell = house->cells[i];
        int value = cells[cell];
        if (!(seen & value_bit(value)))
            first_places[value] = cell;
        else if (comes_first(finding, (uint16_t[]){first_places[value], cell}, 2, cell))
            describe_repeat(finding, house, value, symbols[value - 1]);
        seen |= value_bit(value);
    }
}

static void check_constraint(struct finding *finding, const struct constraint *constraint,
                             const uint8_t *cells) {
    if (!constraint->kind->broken(constraint, cells))
        return;
    int last_filled = 0;
    for (int i = 0; i < constraint->count; i++)
        if (cells[constraint->cells[i]] && constraint->cells[i] > last_filled)
            last_filled = constraint->cells[i];
    if (comes_first(finding, constraint->cells, constraint->count, last_filled))
        constraint->kind->describe(constraint, cells, &finding->fault, finding->message,
                                   MAX_FAULT_WORDS);
}

static void list_cells(struct finding *finding, int size) {
    size_t length = strlen(finding->message);
    for (size_t i = 0; i < finding->fault.cell_count; i++)
        length += (size_t)snprintf(finding->message + length, sizeof finding->message - length,
                                   "%s r%dc%d", i ? "" : ":", finding->cells[i] / size + 1,
                                   finding->cells[i] % size + 1);
}

const nf_fault *nfi_find_fault(struct finding *finding, const struct constraint_graph *graph,
                               const nf_puzzle *puzzle, const uint8_t *answer) {
    const uint8_t *cells = answer ? answer : puzzle->givens;
    finding->shows_at = graph->cell_count;
    memset(finding->marks, 0, (size_t)graph->cell_count);
    for (int cell = 0; answer && cell < graph->cell_count; cell++)
        check_answer_cell(finding, puzzle, (uint16_t)cell, answer[cell]);
    for (int i = 0; i < graph->house_count; i++)
        check_house(finding, &graph->houses[i], cells, puzzle->symbols);
    for (int i = 0; i < graph->constraint_count; i++)
        check_constraint(finding, &graph->constraints[i], cells);
    if (finding->shows_at == graph->cell_count)
        return NULL;
    list_cells(finding, graph->size);
    return &finding->fault;
}
