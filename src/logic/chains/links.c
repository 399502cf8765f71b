/* Turning a proof into the links, cells and marks of a step. */
#include "logic/chains/search.h"

static nf_candidate public_candidate(int candidate) {
    return (nf_candidate){cell_of(candidate), digit_of(candidate) + 1};
}

static nf_house public_house(const struct chain_search *search, int unit) {
    return unit < CLASSIC_CELLS ? (nf_house){NF_HOUSE_NONE, 0}
                                : search->finder->index->names[house_of(unit)];
}

/* Lists the candidates whose statements a line follows from, and records in `link` how it
 * follows. */
static int list_parents(const struct chain_search *search, const struct proof_line *line,
                        nf_link *link, uint16_t parents[CANDIDATES]) {
    int candidate = line->statement.candidate, source = (int)line->source, count = 0;
    switch (line->reason) {
    case ASSUMED:
        link->from_on = line->statement.on;
        parents[count++] = (uint16_t)candidate;
        return count;
    case RIVAL_ON:
        link->from_on = true;
        link->house = public_house(search, nfi_shared_unit(search->tables, candidate, source));
        parents[count++] = (uint16_t)source;
        return count;
    case LAST_IN_UNIT:
        link->house = public_house(search, source);
        FOR_BITS (position, search->grid.units[source])
            if (search->tables->members[source][position] != candidate)
                parents[count++] = search->tables->members[source][position];
        return count;
    default:
        link->via = search->deductions[source].technique;
        return nfi_list_set(&search->deductions[source].premises, parents);
    }
}

void nfi_show_proof(const struct chain_search *search, const struct chain_finding *finding) {
    struct step *step = search->finder->step;
    if (tries_unit(finding->technique) && finding->detail >= CLASSIC_CELLS)
        nfi_step_base(step, public_house(search, finding->detail));
    for (int i = 0; i < search->proof.line_count; i++) {
        const struct proof_line *line = &search->proof.lines[i];
        nf_link link = {.chain = line->branch,
                        .to = public_candidate(line->statement.candidate),
                        .to_on = line->statement.on};
        uint16_t parents[CANDIDATES];
        int count = list_parents(search, line, &link, parents);
        for (int j = 0; j < count; j++) {
            link.from = public_candidate(parents[j]);
            nfi_step_link(step, link);
        }
        nfi_step_cell(step, link.to.cell);
        nfi_step_mark(step, link.to.cell, link.to.value);
    }
}
