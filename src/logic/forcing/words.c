/* A forcing chain as links to draw, and in words:
 *
 *     Suppose that r1c1 is 3. Then r2c5 is 3 (the last place for it in box 2). Then ...
 *     But then no digit fits in r7c7.
 */
#include "logic/clues/clue_words.h"
#include "logic/forcing/proof.h"
#include "logic/statement_words.h"
#include "puzzle/rules/rule.h"

static const struct constraint *clue_of(const struct trail *trail, struct fact fact) {
    return &trail->finder->index->graph.constraints[fact.source];
}

/* ---- Links ---------------------------------------------------------------------------------- */

static nf_candidate candidate_of(struct fact fact) {
    return (nf_candidate){fact.cell, fact.digit + 1};
}

/* A link to a fact, with its reason. */
static nf_link link_to(const struct trail *trail, struct fact fact) {
    nf_link link = {.to = candidate_of(fact), .to_on = fact.truth == IS_TRUE};
    if (fact.reason == LAST_PLACE)
        link.house = trail->finder->index->names[fact.source];
    else if (fact.reason == LOCKED)
        link.via = NF_TECHNIQUE_POINTING;
    else if (fact.reason == BY_CLUE || fact.reason == NEEDED)
        link.via = nfi_constraint_technique(clue_of(trail, fact));
    else if (fact.reason == REFUTED)
        link.via = NF_TECHNIQUE_DYNAMIC_CONTRADICTION;
    return link;
}

static void show_link(struct finder *finder, nf_link link, struct fact from) {
    link.from = candidate_of(from);
    link.from_on = from.truth == IS_TRUE;
    if (link.from_on && !link.to_on && !link.via && link.from.cell != link.to.cell)
        link.house = shared_house_name(finder->index, link.from.cell, link.to.cell);
    nfi_step_link(finder->step, link);
}

/* Only the outer chain is drawn, since an inner one says the opposite of some of it. A line with no
 * premises in that chain is linked to the assumption. */
static void show_proof(const struct forcing_proof *proof, const struct trail *trail) {
    struct finder *finder = trail->finder;
    for (int i = 0; i + 1 < proof->length; i++) {
        const struct forced_line *line = &proof->lines[proof->order[i]];
        if (line->is_inner)
            continue;
        nf_link link = link_to(trail, line->fact);
        for (int at = line->first_premise; at < line->premise_end; at++)
            show_link(finder, link, proof->lines[proof->premises[at]].fact);
        if (line->first_premise == line->premise_end)
            show_link(finder, link, fact_at(proof, 0));
        nfi_show(finder, line->fact.cell, bit_at(line->fact.digit));
    }
    struct fact end = fact_at(proof, proof->length - 1);
    if (end.reason == LAST_PLACE)
        show_cover(finder, end.source);
}

/* ---- Words ---------------------------------------------------------------------------------- */

static void say_contradiction(const struct trail *trail, struct fact fact) {
    struct finder *finder = trail->finder;
    if (fact.reason == LAST_DIGIT) {
        SAY(finder, "forcing.no-digit", "But then no digit fits in {cell}.", cell_slot(fact.cell));
    } else if (fact.reason == LAST_PLACE) {
        SAY(finder, "forcing.no-place", "But then {digit} has no place in {house}.",
            digit_slot(fact.digit), house_slot(finder, fact.source));
    } else if (!clue_of(trail, fact)->rule->clue.name) {
        SAY(finder, "forcing.broken-rule", "But then nothing that is left in {cells} fits {rule}.",
            nfi_cells_slot(clue_of(trail, fact)->cells, (size_t)clue_of(trail, fact)->count),
            nfi_clue_slot(finder, clue_of(trail, fact)));
    } else {
        nfi_show_clue(finder, clue_of(trail, fact));
        SAY(finder, "forcing.broken-clue", "But then nothing that is left fits {clue}.",
            nfi_clue_slot(finder, clue_of(trail, fact)));
    }
}

/* Adds a claim, and the reason of the fact that it starts with. */
static void add_result(const struct trail *trail, struct phrase_list *list, struct claim claim,
                       struct fact fact) {
    struct finder *finder = trail->finder;
    if (fact.reason == LAST_DIGIT) {
        PHRASE(finder, list, "chain.last-digit", "{statement} (the last digit left there)",
               claim_slot(finder, claim));
    } else if (fact.reason == LAST_PLACE) {
        nfi_add_last_place(finder, list, claim, finder->index->names[fact.source]);
    } else if (fact.reason == LOCKED) {
        PHRASE(finder, list, "chain.locked",
               "{statement} (which would leave it no place in {house})", claim_slot(finder, claim),
               house_slot(finder, fact.source));
    } else if (fact.reason == NEEDED) {
        nfi_show_clue(finder, clue_of(trail, fact));
        PHRASE(finder, list, "chain.needed", "{statement} (as {clue} needs that digit)",
               claim_slot(finder, claim), nfi_clue_slot(finder, clue_of(trail, fact)));
    } else {
        nfi_add_claim_by_clue(finder, list, claim, clue_of(trail, fact));
    }
}

/* Says the line at a place in the order, with those that continue it. */
static void say_line(const struct forcing_proof *proof, const struct trail *trail, int place) {
    struct finder *finder = trail->finder;
    struct fact fact = fact_at(proof, place);
    uint16_t cells[MAX_STEP_CELLS] = {fact.cell};
    struct claim claim = {cells, 1, bit_at(fact.digit), fact.truth == IS_TRUE};
    for (int i = place + 1; i < proof->length && claim.cell_count < LENGTH(cells); i++) {
        if (!is_spelled_out(proof, i))
            continue;
        if (!continues_claim(proof, i))
            break;
        claim.digits |= bit_at(fact_at(proof, i).digit);
        if (fact_at(proof, i).cell != fact.cell)
            cells[claim.cell_count++] = fact_at(proof, i).cell;
    }

    if (fact.truth == CONTRADICTION) {
        say_contradiction(trail, fact);
    } else if (fact.reason == ASSUMED && !place) {
        SAY(finder, "forcing.suppose", "Suppose that {statement}.", claim_slot(finder, claim));
    } else if (fact.reason == ASSUMED) {
        end_line(finder);
        SAY(finder, "forcing.suppose-also", "Suppose for a moment that {statement} as well.",
            claim_slot(finder, claim));
    } else if (fact.reason == REFUTED) {
        end_line(finder);
        SAY(finder, "forcing.refuted", "So, going back, {statement}.", claim_slot(finder, claim));
    } else {
        struct phrase_list results = {.separator = ""};
        add_result(trail, &results, claim, fact);
        SAY(finder, "chain.then", "Then {results}.", phrases_slot(&results));
    }
}

void nfi_explain_forcing(const struct forcing_proof *proof, const struct trail *trail) {
    struct finder *finder = trail->finder;
    show_proof(proof, trail);
    for (int i = 0; i < proof->length; i++)
        if (is_spelled_out(proof, i) && !continues_claim(proof, i))
            say_line(proof, trail, i);
    end_line(finder);
    nfi_say_eliminations(finder);
    NUDGE(finder, "chain.nudge", "Try the digits that fit in {cell}, and follow what each forces.",
          cell_slot(fact_at(proof, 0).cell));
}
