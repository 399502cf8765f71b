/* An alternating inference chain as links to draw, and in words:
 *
 *     Either r1c1 is 3 or r2c8 is 3, as this chain shows.
 *     If r1c1 is not 3, then it is 5. Then r1c8 is not 5, so ...
 *
 * A chain of almost locked sets names the sets by letters instead, and says which digits join them.
 */
#include "logic/inference/chain.h"
#include "logic/statement_words.h"

/* ---- Links ---------------------------------------------------------------------------------- */

static nf_candidate first_candidate(const struct node *node) {
    return (nf_candidate){node->cells[0], node->digit + 1};
}

/* Adds a link whose reason is filled in already. */
static void show_link(const struct inference_graph *graph, nf_link link, int from, int to) {
    const struct node *node = &graph->nodes[to];
    link.from = first_candidate(&graph->nodes[from]);
    link.to = first_candidate(node);
    nfi_step_link(graph->finder->step, link);
    for (int i = 0; i < node->cell_count; i++)
        nfi_show(graph->finder, node->cells[i], bit_at(node->digit));
}

/* Adds a node to the step's parts if it is a group, and counts it. */
static void show_group(const struct inference_graph *graph, const struct node *node, int *count) {
    for (int i = 0; node->cell_count > 1 && i < node->cell_count; i++)
        nfi_step_part(graph->finder->step, NF_PART_GROUP, *count, node->cells[i], node->digit + 1);
    *count += node->cell_count > 1;
}

static void show_weak_link(const struct inference_graph *graph, int chain, int from, int to) {
    const struct constraint *clue = nfi_clue_between(graph, from, to);
    const struct node *a = &graph->nodes[from], *b = &graph->nodes[to];
    nf_link link = {.chain = chain, .from_on = true};
    if (clue) {
        link.via = nfi_constraint_technique(clue);
    } else if (a->digit == b->digit) {
        link.house = shared_house_name(graph->finder->index, a->cells[0], b->cells[0]);
    }
    show_link(graph, link, from, to);
}

static void show_strong_link(const struct inference_graph *graph, int chain,
                             struct inference inference) {
    struct finder *finder = graph->finder;
    const struct strong_link *strong = &graph->links[inference.link];
    nf_link link = {.chain = chain, .to_on = true};
    if (!strong->digits)
        link.house = finder->index->names[strong->house];
    show_link(graph, link, inference.off, inference.on);
}

static void show_set(const struct inference_graph *graph, const struct strong_link *set,
                     int number) {
    FOR_SET (cell, nfi_link_cells(graph, set)) {
        nfi_step_cell(graph->finder->step, cell);
        FOR_BITS (digit, graph->finder->board->candidates[cell])
            nfi_step_part(graph->finder->step, NF_PART_SET, number, cell, digit + 1);
    }
}

/* One set may be several petals of a death blossom. */
static bool is_first_use(const struct chain *chain, int index) {
    for (int i = 0; i < index; i++)
        if (chain->inferences[i].link == chain->inferences[index].link)
            return false;
    return true;
}

static void show_chain(const struct inference_graph *graph, enum chain_form form,
                       const struct chain *chain, bool is_loop) {
    for (int i = 0, set_count = 0, group_count = 0; i < chain->length; i++) {
        struct inference here = chain->inferences[i];
        if (chain->stem != NONE) {
            int start = graph->candidates[chain->stem][graph->nodes[here.off].digit];
            show_link(graph, (nf_link){.chain = i, .from_on = true, .to_on = true}, start, start);
            show_weak_link(graph, i, start, here.off);
        } else if (i) {
            show_weak_link(graph, 0, chain->inferences[i - 1].on, here.off);
        } else {
            show_link(graph, (nf_link){0}, here.off, here.off);
        }
        show_strong_link(graph, chain->stem != NONE ? i : 0, here);
        if ((names_sets(form) || graph->links[here.link].kind == SET) && is_first_use(chain, i))
            show_set(graph, &graph->links[here.link], set_count++);
        show_group(graph, &graph->nodes[here.off], &group_count);
        show_group(graph, &graph->nodes[here.on], &group_count);
    }
    if (is_loop)
        show_weak_link(graph, 0, last_node(chain), first_node(chain));
}

/* ---- Chains of nodes ------------------------------------------------------------------------ */

static struct claim claim_of(const struct inference_graph *graph, int number, bool on) {
    const struct node *node = &graph->nodes[number];
    return (struct claim){node->cells, (size_t)node->cell_count, bit_at(node->digit), on};
}

/* Says that a node is false, because its rival is true. */
static struct phrase_list *add_weak_result(const struct inference_graph *graph,
                                           struct phrase_list *list, int rival, int node) {
    const struct constraint *clue = nfi_clue_between(graph, rival, node);
    if (clue)
        return nfi_add_claim_by_clue(graph->finder, list, claim_of(graph, node, false), clue);
    return nfi_add_claim(graph->finder, list, claim_of(graph, node, false), false);
}

static void add_strong_result(const struct inference_graph *graph, struct phrase_list *list,
                              struct inference inference) {
    const struct finder *finder = graph->finder;
    const struct strong_link *link = &graph->links[inference.link];
    struct claim claim = claim_of(graph, inference.on, true);
    if (link->kind == BIVALUE)
        nfi_add_claim(finder, list, claim, true);
    else if (link->kind == SET)
        PHRASE(finder, list, "chain.in-set",
               "{statement} (as {cells} hold all but one of {digits})", claim_slot(finder, claim),
               nfi_set_slot(nfi_link_cells(graph, link)), digits_slot(link->digits));
    else
        nfi_add_last_place(finder, list, claim, finder->index->names[link->house]);
}

static void say_links(const struct inference_graph *graph, const struct chain *chain) {
    struct finder *finder = graph->finder;
    for (int i = 0; i < chain->length; i++) {
        struct inference here = chain->inferences[i];
        struct phrase_list results = {.separator = ", so "};
        if (i)
            add_weak_result(graph, &results, chain->inferences[i - 1].on, here.off);
        add_strong_result(graph, &results, here);
        if (i)
            SAY(finder, "chain.then", "Then {results}.", phrases_slot(&results));
        else
            SAY(finder, "chain.if", "If {assumption}, then {results}.",
                claim_slot(finder, claim_of(graph, here.off, false)), phrases_slot(&results));
    }
    end_line(finder);
}

/* Where one of two nodes rules out a removed candidate by a clue, the reader is told which. */
static void say_clues_at_ends(const struct inference_graph *graph, const int ends[2],
                              const struct removals *removals) {
    struct finder *finder = graph->finder;
    for (int side = 0; side < (ends[0] == ends[1] ? 1 : 2); side++) {
        struct phrase_list results = *LIST_OF_CLAUSES;
        for (int i = 0; i < removals->count;) {
            const struct constraint *clue = nfi_clue_between(graph, ends[side], removals->nodes[i]);
            struct claim claim = claim_of(graph, removals->nodes[i], false);
            while (++i < removals->count &&
                   graph->nodes[removals->nodes[i]].cells[0] == claim.cells[0] &&
                   nfi_clue_between(graph, ends[side], removals->nodes[i]) == clue)
                claim.digits |= bit_at(graph->nodes[removals->nodes[i]].digit);
            if (clue)
                nfi_add_claim_by_clue(finder, &results, claim, clue);
        }
        if (results.items.text.length || wording_failed(&results.items))
            SAY(finder, "chain.if", "If {assumption}, then {results}.",
                claim_slot(finder, claim_of(graph, ends[side], true)), phrases_slot(&results));
    }
}

/* Says which digits a set in a loop is sure to hold, if it has any but the two that link it. */
static void say_locked_digits(const struct inference_graph *graph, struct inference inference) {
    const struct strong_link *set = &graph->links[inference.link];
    if (set->kind == SET)
        SAY(graph->finder, "loop.locked",
            "The cells {cells} lack one of {linking}, so they hold {digits}.",
            nfi_set_slot(nfi_link_cells(graph, set)),
            digits_slot(bit_at(graph->nodes[inference.off].digit) |
                        bit_at(graph->nodes[inference.on].digit)),
            digits_slot(set->digits & ~bit_at(graph->nodes[inference.off].digit) &
                        ~bit_at(graph->nodes[inference.on].digit)));
}

static void say_loop(const struct inference_graph *graph, const struct chain *chain) {
    struct finder *finder = graph->finder;
    SAY(finder, "loop.closes",
        "Then {result}, which closes a loop. It could start anywhere, so each pair on it that "
        "cannot both be true has one that is.",
        phrases_slot(
            add_weak_result(graph, &(struct phrase_list){0}, last_node(chain), first_node(chain))));
    for (int i = 0; i < chain->length; i++) {
        const int ends[] = {chain->inferences[i].on,
                            chain->inferences[(i + 1) % chain->length].off};
        struct removals removals = {0};
        nfi_add_common_rivals(graph, ends, 2, &removals);
        say_locked_digits(graph, chain->inferences[i]);
        if (!removals.count)
            continue;
        SAY(finder, "loop.either", "Either {first} or {second}.",
            claim_slot(finder, claim_of(graph, ends[0], true)),
            claim_slot(finder, claim_of(graph, ends[1], true)));
        say_clues_at_ends(graph, ends, &removals);
    }
}

static void say_chain(const struct inference_graph *graph, const struct chain *chain,
                      const struct removals *removals) {
    struct finder *finder = graph->finder;
    const int ends[] = {first_node(chain), last_node(chain)};
    struct claim first = claim_of(graph, ends[0], true), last = claim_of(graph, ends[1], true);
    if (ends[0] == ends[1])
        SAY(finder, "aic.same-ends", "Both ends of this chain say that {statement}.",
            claim_slot(finder, first));
    else
        SAY(finder, "aic.either", "Either {first} or {last}, as this chain shows.",
            claim_slot(finder, first), claim_slot(finder, last));
    end_line(finder);
    say_links(graph, chain);
    if (finder->step->placement_count)
        return;
    if (removals->by_loop) {
        say_loop(graph, chain);
        return;
    }
    say_clues_at_ends(graph, ends, removals);
    SAY(finder, "aic.result", "One end is true, so whatever both ends rule out must go.");
}

/* ---- Chains of sets ------------------------------------------------------------------------- */

/* Sets are lettered in the order in which they first appear. */
static struct slot letter_slot(const struct chain *chain, int index) {
    static const char letters[MAX_CHAIN_LENGTH][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                                      "I", "J", "K", "L", "M", "N", "O", "P",
                                                      "Q", "R", "S", "T", "U", "V", "W", "X"};
    int number = 0;
    for (int i = 0; chain->inferences[i].link != chain->inferences[index].link; i++)
        number += is_first_use(chain, i);
    return name_slot(letters[number]);
}

static void say_sets(const struct inference_graph *graph, const struct chain *chain) {
    for (int i = 0; i < chain->length; i++) {
        const struct strong_link *set = &graph->links[chain->inferences[i].link];
        if (!is_first_use(chain, i))
            continue;
        if (set->kind == BIVALUE)
            SAY(graph->finder, "als.cell",
                "Set {set} is the one cell {cell}, which is {digits|or}.", letter_slot(chain, i),
                cell_slot(graph->nodes[chain->inferences[i].on].cells[0]),
                digits_slot(set->digits));
        else
            SAY(graph->finder, "als.set", "Set {set} ({cells}) holds all but one of {digits}.",
                letter_slot(chain, i), nfi_set_slot(nfi_link_cells(graph, set)),
                digits_slot(set->digits));
    }
    end_line(graph->finder);
}

static void say_blossom(const struct inference_graph *graph, const struct chain *chain) {
    struct finder *finder = graph->finder;
    struct slot z = digit_slot(graph->nodes[last_node(chain)].digit);
    SAY(finder, "cell-is-one-of", "The cell {cell} is {digits|or}.", cell_slot(chain->stem),
        digits_slot(finder->board->candidates[chain->stem]));
    for (int i = 0; i < chain->length; i++)
        SAY(finder, "blossom.petal",
            "If it is {digit}, it rules {digit} out of all of {set}, so {set} holds {other}.",
            digit_slot(graph->nodes[chain->inferences[i].off].digit), letter_slot(chain, i), z);
    SAY(finder, "blossom.result",
        "So one of the sets holds {digit}, which cannot go in a cell that sees all its places in "
        "them.",
        z);
}

static void say_set_chain(const struct inference_graph *graph, const struct chain *chain,
                          bool is_loop) {
    struct finder *finder = graph->finder;
    int last = chain->length - 1;
    for (int i = 0; i < last + is_loop; i++)
        SAY(finder, "als.link",
            "{first} and {second} cannot both hold {digit}, as its places in them see each other.",
            letter_slot(chain, i < last ? i : 0), letter_slot(chain, i < last ? i + 1 : last),
            digit_slot(graph->nodes[chain->inferences[i].on].digit));
    if (is_loop) {
        SAY(finder, "als.loop",
            "Each set can lack only one digit, so each of those digits is in one of its two sets.");
        for (int i = 0; i <= last; i++)
            say_locked_digits(graph, chain->inferences[i]);
        return;
    }
    struct slot z = digit_slot(graph->nodes[last_node(chain)].digit);
    struct phrase_list results = {.separator = ", so "};
    for (int i = 0; i <= last; i++)
        PHRASE(finder, &results, "als.holds", "{set} holds {digit}", letter_slot(chain, i),
               digit_slot(graph->nodes[chain->inferences[i].on].digit));
    SAY(finder, "als.if", "If {set} lacks {digit}, then {results}.", letter_slot(chain, 0), z,
        phrases_slot(&results));
    SAY(finder, "als.result",
        "So either {first} or {last} holds {digit}, which cannot go in a cell that sees all its "
        "places in both.",
        letter_slot(chain, 0), letter_slot(chain, last), z);
}

/* ---- The whole step ------------------------------------------------------------------------- */

static void nudge(const struct inference_graph *graph, enum chain_form form,
                  const struct chain *chain) {
    struct finder *finder = graph->finder;
    const struct node *start = &graph->nodes[first_node(chain)];
    if (form == X_CHAIN)
        NUDGE(finder, "x-chain.nudge",
              "Look at {digit} alone, and follow the houses in which it has only two places.",
              digit_slot(start->digit));
    else if (form == XY_CHAIN)
        NUDGE(finder, "xy-chain.nudge",
              "Start at {cell}, and follow cells that have only two possible digits.",
              cell_slot(start->cells[0]));
    else if (form == BLOSSOM)
        NUDGE(finder, "blossom.nudge",
              "See how each digit of {cell} would lock a set of cells with one digit to spare.",
              cell_slot(chain->stem));
    else if (form == AIC || form == GROUPED_AIC)
        NUDGE(finder, "aic.nudge", "Look for a chain of either-or choices that starts at {cells}.",
              nfi_cells_slot(start->cells, (size_t)start->cell_count));
    else
        NUDGE(finder, "als.nudge",
              "There is just one digit to spare in {cells}. Look for other such sets that share "
              "digits with that one.",
              nfi_set_slot(nfi_link_cells(graph, &graph->links[chain->inferences[0].link])));
}

void nfi_explain_chain(const struct inference_graph *graph, enum chain_form form,
                       const struct chain *chain, const struct removals *removals) {
    struct finder *finder = graph->finder;
    const struct step *step = finder->step;
    show_chain(graph, form, chain, removals->by_loop);
    if (names_sets(form))
        say_sets(graph, chain);
    if (form == BLOSSOM)
        say_blossom(graph, chain);
    else if (names_sets(form))
        say_set_chain(graph, chain, removals->by_loop);
    else
        say_chain(graph, chain, removals);
    if (step->placement_count)
        SAY(finder, "chain.place", "So {cell} must be {digit}.", cell_slot(step->placement.cell),
            digit_slot(step->placement.value - 1));
    else
        nfi_say_eliminations(finder);
    nudge(graph, form, chain);
}
