/* A recipe's settings by number. Each is checked alone here, and against the others when the
 * recipe is used. */
#include "generate/recipe.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/context.h"
#include "generate/orbits.h"
#include "logic/techniques.h"

nf_recipe *nf_recipe_new(void) {
    return calloc(1, sizeof(nf_recipe));
}

void nf_recipe_free(nf_recipe *recipe) {
    free(recipe);
}

static nf_status at_most(nf_context *context, const char *what, uint64_t value, int most) {
    if (value > (uint64_t)most)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%s can be at most %d, not %" PRIu64, what,
                        most, value);
    return NF_OK;
}

static nf_status known(nf_context *context, const char *what, bool is_known) {
    return is_known ? NF_OK : nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such %s", what);
}

/* NF_RULE_CLUES is not among the rules of a recipe, since it does not say which clues to make. */
static bool are_rules(uint64_t mask) {
    for (uint32_t bit = 1; bit < NF_RULE_CLUES; bit <<= 1)
        if (nf_rule_name((nf_rule)bit))
            mask &= ~(uint64_t)bit;
    return mask == 0;
}

/* Refuses a value that is wrong whatever the other settings are. */
static nf_status check_setting(nf_context *context, nf_setting setting, uint64_t value) {
    switch (setting) {
    case NF_SETTING_SEED:
        return NF_OK;
    case NF_SETTING_SIZE:
        return at_most(context, "the size", value, NF_MAX_SIZE);
    case NF_SETTING_BOX_ROWS:
    case NF_SETTING_BOX_COLUMNS:
        return at_most(context, "a side of a box", value, NF_MAX_SIZE);
    case NF_SETTING_RULES:
        return known(context, "rule", are_rules(value));
    case NF_SETTING_SYMMETRY:
        return nfi_check_symmetry(context, value);
    case NF_SETTING_MIN_CLUES:
    case NF_SETTING_MAX_CLUES:
        return at_most(context, "the number of clues", value, NF_MAX_CELLS);
    case NF_SETTING_LEVEL:
        return known(context, "level", value <= NF_LEVEL_DIABOLICAL);
    case NF_SETTING_MIN_RATING:
    case NF_SETTING_MAX_RATING:
        if (value > NF_RATING_SEARCH)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "the rating scale ends at %d.0",
                            NF_RATING_SEARCH / 10);
        return NF_OK;
    case NF_SETTING_TECHNIQUES:
        return nfi_check_technique_mask(context, value);
    case NF_SETTING_FULL:
        return at_most(context, "the setting for solved grids", value, 1);
    case NF_SETTING_LADDER:
        return known(context, "ladder", value <= NF_LADDER_HUMAN);
    case NF_SETTING_CLUE_KINDS:
        return nfi_check_kinds(context, value);
    case NF_SETTING_NO_GIVENS:
        return at_most(context, "the setting for no givens", value, 1);
    case NF_SETTING_MINIMAL:
        return at_most(context, "the setting for minimal puzzles", value, 1);
    }
    return known(context, "setting", false);
}

nf_status nf_recipe_set(nf_context *context, nf_recipe *recipe, nf_setting setting,
                        uint64_t value) {
    REQUIRE(context, recipe);
    TRY(check_setting(context, setting, value));
    recipe->settings[setting] = value;
    if (setting == NF_SETTING_TECHNIQUES)
        recipe->later_techniques = 0;
    if (setting == NF_SETTING_LEVEL)
        recipe->mix.count = 0;
    return NF_OK;
}

uint64_t nf_recipe_get(const nf_recipe *recipe, nf_setting setting) {
    return recipe && (size_t)setting < SETTING_COUNT ? recipe->settings[setting] : 0;
}
