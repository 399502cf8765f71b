#include "logic/clues/clue_words.h"

#include "puzzle/clue_names.h"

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
    return nfi_add_clue_name(&finder->writer, list, rule, constraint->index);
}

void nfi_say_equation(struct finder *finder, const struct constraint *constraint,
                      const struct equation *equation) {
    nfi_show_clue(finder, constraint);
    SAY(finder, "clue.equation", "For {clue}, {equation}.", nfi_clue_slot(finder, constraint),
        phrases_slot(nfi_write_equation(finder, &(struct phrase_list){0}, equation)));
}

static void say_sandwich(struct finder *finder, const struct constraint *line) {
    int fewest = 0, most = 0;
    while (fewest * (2 * line->size - 1 - fewest) / 2 < line->value)
        fewest++;
    while ((most + 1) * (most + 4) / 2 <= line->value)
        most++;
    SAY(finder, "clue.sandwich",
        "For {clue}, the digits between the {low} and the {high} add up to {number}.",
        nfi_clue_slot(finder, line), digit_slot(0), digit_slot(line->size - 1),
        number_slot(line->value));
    if (!most)
        SAY(finder, "clue.sandwich.empty", "So those two touch.");
    else if (most == 1)
        SAY(finder, "clue.sandwich.one", "That takes just one cell.");
    else if (most == fewest)
        SAY(finder, "clue.sandwich.length", "That takes {count} cells.", count_slot(most));
    else
        SAY(finder, "clue.sandwich.lengths", "That takes from {fewest} to {most} cells.",
            count_slot(fewest), count_slot(most));
}

static void say_listed(struct finder *finder, const struct constraint *corner) {
    struct phrase_list *digits = LIST_WITH_AND;
    int values[MAX_LIST_LENGTH + 1];
    for (int i = 0, count = nfi_unpack_list(corner->value, values); i < count; i++)
        PHRASE(finder, digits, "clue.digit", "{digit}", digit_slot(values[i] - 1));
    SAY(finder, "clue.listed", "The cells round {clue} must hold {digits}.",
        nfi_clue_slot(finder, corner), phrases_slot(digits));
}

void nfi_say_clue(struct finder *finder, const struct constraint *clue) {
    const struct rule *rule = clue->rule;
    nfi_show_clue(finder, clue);
    switch (clue->kind->wording) {
    case AS_DIFFERENCE:
        SAY(finder, "clue.difference", "For {clue}, the two digits differ by {number}.",
            nfi_clue_slot(finder, clue), number_slot(clue->value));
        break;
    case AS_RATIO:
        SAY(finder, "clue.ratio", "For {clue}, one digit is {number} times the other.",
            nfi_clue_slot(finder, clue), number_slot(clue->value));
        break;
    case AS_GAP:
        SAY(finder, "clue.gap", "Along {clue}, neighbours differ by at least {number}.",
            nfi_clue_slot(finder, clue), number_slot(clue->value));
        break;
    case AS_RUN:
        SAY(finder, "clue.run",
            "The {count} digits of {clue} are consecutive, so no two are equal or more than "
            "{number} apart.",
            count_slot(clue->count), nfi_clue_slot(finder, clue), number_slot(clue->count - 1));
        break;
    case AS_SANDWICH:
        say_sandwich(finder, clue);
        break;
    case AS_LIST:
        say_listed(finder, clue);
        break;
    case AS_RISE:
    case AS_ITS_RULE:
        SAY(finder, "clue.demand", "For {clue}, {rule}.", nfi_clue_slot(finder, clue),
            name_slot(rule->clue.name ? rule->clue.rule : rule->sentence));
        break;
    }
}
