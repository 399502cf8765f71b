#include "generate/variants/variants.h"

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "generate/checked_recipe.h"
#include "generate/variants/fill.h"
#include "generate/variants/shapes.h"
#include "search/general/general.h"

enum {
    LARGEST_CHECKED = 12, /* Above this size, every mix of rules is taken to have a grid. */
    CHECK_CONFLICTS = 2000,
    FILL_CONFLICTS = 20000,
    ARRANGEMENT_CONFLICTS = 100, /* for each arrangement of regions that is tried */
    REFILLS = 4,
    MOST_ARRANGEMENTS = 300,
    QUICK_CONFLICTS = 50,      /* for proving that a given is not needed */
    NEGATIVE_CONFLICTS = 1000, /* the same under a negative rule, whose last givens are slow */
};

/* As regions, the rows ask nothing more of a grid. */
static void make_rows_regions(nf_puzzle *puzzle) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        puzzle->regions[cell] = (uint8_t)(cell / puzzle->size);
    puzzle->rules |= NF_RULE_JIGSAW;
}

static nf_status refuse(nf_context *context, const nf_puzzle *shape, uint32_t rules) {
    nf_buffer names = {0};
    for (uint32_t rest = rules & ~(uint32_t)RULES_WITH_DATA; rest; rest &= rest - 1)
        nfi_printf(&names, "%s%s",
                   !names.length        ? ""
                   : several_bits(rest) ? ", "
                                        : " and ",
                   nf_rule_name((nf_rule)(rest & -rest)));
    if (rules & NF_RULE_JIGSAW)
        nfi_put(&names, ", whatever its regions");
    else
        nfi_printf(&names, " with %dx%d boxes", shape->box_rows, shape->box_columns);
    nf_status status = nfi_buffer_status(context, &names);
    if (status == NF_OK)
        status = nfi_fail(context, NF_ERROR_IMPOSSIBLE, "no %dx%d grid can be %s", shape->size,
                          shape->size, nf_buffer_text(&names));
    nfi_buffer_release(&names);
    return status;
}

nf_status nfi_variant_check(nf_context *context, const nf_puzzle *shape, uint32_t rules) {
    TRY(nfi_rules_fit(context, shape, rules));
    nf_puzzle empty;
    nfi_puzzle_from_shape(&empty, shape);
    empty.rules = rules & ~(uint32_t)RULES_WITH_DATA;
    if (!empty.rules || shape->size > LARGEST_CHECKED)
        return NF_OK;
    if (rules & NF_RULE_JIGSAW)
        make_rows_regions(&empty);
    struct query query = {.limit = 1};
    TRY(nfi_general_search_with(context, &empty, &query,
                                (struct search_settings){.most_conflicts = CHECK_CONFLICTS}));
    return query.count || query.gave_up ? NF_OK : refuse(context, shape, rules);
}

static nf_status fill(nf_context *context, nf_puzzle *puzzle, struct random *random,
                      enum filling *filling) {
    TRY(nfi_fill_by_search(context, puzzle, FILL_CONFLICTS, random, filling));
    return *filling == NOT_FILLED ? nfi_fill_by_pattern(context, puzzle, random, filling) : NF_OK;
}

/* Regions can change only so much while one grid stays a solution. Filling them afresh lets them
 * change further. */
static nf_status make_regions_irregular(nf_context *context, nf_puzzle *puzzle,
                                        struct random *random) {
    nfi_shuffle_regions(context, puzzle, random);
    for (int i = 0; i < REFILLS; i++) {
        TRY(nfi_fill_again(context, puzzle, all_values(puzzle->size), random));
        nfi_shuffle_regions(context, puzzle, random);
    }
    return NF_OK;
}

/* Regions like boxes are the easiest to fill. If other rules forbid those, irregular ones are
 * tried. The last resort is the rows as regions, which can be filled if any regions can. */
static nf_status fill_jigsaw(nf_context *context, nf_puzzle *puzzle, struct random *random,
                             enum filling *filling) {
    nfi_plain_regions(puzzle);
    TRY(fill(context, puzzle, random, filling));
    for (int i = 0; i < MOST_ARRANGEMENTS && *filling != FILLED &&
                    puzzle->size <= LARGEST_CHECKED && nfi_spend(context, 0);
         i++) {
        nfi_shuffle_regions(context, puzzle, random);
        TRY(nfi_fill_by_search(context, puzzle, ARRANGEMENT_CONFLICTS, random, filling));
    }
    if (*filling != FILLED) {
        make_rows_regions(puzzle);
        TRY(fill(context, puzzle, random, filling));
    }
    return *filling == FILLED ? make_regions_irregular(context, puzzle, random) : NF_OK;
}

nf_status nfi_variant_grid(nf_context *context, nf_puzzle *puzzle, uint32_t rules,
                           struct random *random, bool *made) {
    enum filling filling = NOT_FILLED;
    *made = false;
    TRY(nf_puzzle_set_rules(context, puzzle, rules & ~(uint32_t)RULES_WITH_DATA));
    TRY((rules & NF_RULE_JIGSAW ? fill_jigsaw : fill)(context, puzzle, random, &filling));
    *made = filling == FILLED;
    return NF_OK;
}

/* Another solution must differ at a removed given. Each in turn is made the first that does. */
nf_status nfi_variant_spare(nf_context *context, const nf_puzzle *puzzle, const uint8_t *solution,
                            const uint16_t *removed, size_t count, enum proof proof, bool *spare) {
    nf_puzzle other;
    nf_puzzle_copy(&other, puzzle);
    for (int cell = 0; !puzzle->has_candidates && cell < puzzle->cell_count; cell++)
        other.candidates[cell] = all_values(puzzle->size);
    other.has_candidates = true;
    struct search_settings settings = {.preferred = solution};
    if (proof == PROOF_QUICK && puzzle->size > CLASSIC_SIZE)
        settings.most_conflicts = QUICK_CONFLICTS;
    else if (proof == PROOF_QUICK && puzzle->rules & NEGATIVE_RULES)
        settings.most_conflicts = NEGATIVE_CONFLICTS;
    *spare = false;
    for (size_t i = 0; i < count; i++) {
        uint32_t bit = value_bit(solution[removed[i]]);
        struct query query = {.limit = 1};
        other.candidates[removed[i]] &= ~bit;
        TRY(nfi_general_search_with(context, &other, &query, settings));
        if (query.count || query.gave_up)
            return NF_OK;
        other.candidates[removed[i]] = bit;
    }
    *spare = true;
    return NF_OK;
}
