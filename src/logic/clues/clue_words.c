#include "logic/clues/clue_words.h"

#include "puzzle/rules/rule.h"

void nfi_show_clue(struct finder *finder, const struct constraint *constraint) {
    const nf_clue_kind *kind = &constraint->rule->clue;
    if (kind->name)
        nfi_step_clue(finder->step, (nf_clue_id){kind, constraint->index});
}

struct phrase_list *nfi_name_clue(const struct finder *finder, struct phrase_list *list,
                                  const struct constraint *constraint) {
    const struct rule *rule = constraint->rule;
    if (!rule->clue.name) {
        PHRASE(finder, list, "clue.rule", "the {rule} rule", name_slot(rule->name));
        return list;
    }
    const nf_puzzle *shape = &finder->index->graph.shape;
    const struct clue *clue = &nfi_clues_of(shape, rule).first[constraint->index];
    const uint16_t *cells = cells_of_clue(shape, clue);
    struct slot kind = name_slot(rule->clue.name), first = cell_slot(cells[0]),
                last = cell_slot(cells[clue->count - 1]);
    if (rule == &nfi_killer)
        PHRASE(finder, list, "clue.cage", "{cage}",
               named_house_slot((nf_house){NF_HOUSE_CAGE, constraint->index}));
    else if (rule->clue.geometry == NF_GEOMETRY_EDGE)
        PHRASE(finder, list, "clue.edge", "the {clue} between {first} and {last}", kind, first,
               last);
    else if (rule->clue.geometry == NF_GEOMETRY_LINE)
        PHRASE(finder, list, "clue.line", "the {clue} from {first} to {last}", kind, first, last);
    else
        PHRASE(finder, list, "clue.at", "the {clue} at {first}", kind, first);
    return list;
}
