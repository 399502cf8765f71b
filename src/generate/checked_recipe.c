#include "generate/checked_recipe.h"

#include "base/context.h"
#include "generate/reach.h"
#include "generate/variants/variants.h"
#include "puzzle/rules/rule.h"

static uint64_t kind_bit(const struct rule *rule) {
    size_t index = 0;
    while (nf_clue_kind_at(index) != &rule->clue)
        index++;
    return UINT64_C(1) << index;
}

/* Cages that cover the grid would leave other clues nothing to do. So among those, cages are laid
 * as one more kind. */
static void read_kinds(const nf_recipe *recipe, struct checked_recipe *checked) {
    checked->kinds = recipe->settings[NF_SETTING_CLUE_KINDS];
    checked->excused = 0;
    if (!checked->kinds)
        return;
    if (checked->rules & NF_RULE_KILLER)
        checked->kinds |= kind_bit(&nfi_killer);
    checked->rules |=
        NF_RULE_CLUES | (checked->kinds & kind_bit(&nfi_killer) ? NF_RULE_KILLER : 0U);
    for (uint32_t rest = checked->rules & NEGATIVE_RULES; rest; rest &= rest - 1)
        if (checked->kinds & kind_bit(mark_of(rest & -rest)))
            checked->excused |= rest & -rest;
    /* All the white dots of a random grid nearly fix it, and would leave other kinds nothing to do.
     * Nor do they have a symmetry. In those cases, the grid is made to have only a few. */
    uint64_t dots = kind_bit(&nfi_white_dot) | kind_bit(&nfi_black_dot);
    if (checked->excused == NF_RULE_NON_CONSECUTIVE && checked->shape.size == CLASSIC_SIZE &&
        (checked->kinds & ~dots || checked->symmetry))
        checked->excused = 0;
}

static nf_status read_shape(nf_context *context, const nf_recipe *recipe,
                            struct checked_recipe *checked) {
    int size = setting_of(recipe, NF_SETTING_SIZE);
    int rows = setting_of(recipe, NF_SETTING_BOX_ROWS);
    int columns = setting_of(recipe, NF_SETTING_BOX_COLUMNS);
    if (size == 0)
        size = rows && columns ? rows * columns : CLASSIC_SIZE;
    TRY(nf_puzzle_reset(context, &checked->shape, size, rows, columns));
    checked->rules = (uint32_t)setting_of(recipe, NF_SETTING_RULES);
    checked->symmetry = (nf_symmetry)setting_of(recipe, NF_SETTING_SYMMETRY);
    read_kinds(recipe, checked);
    if (checked->excused && checked->symmetry)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "under %s every mark is shown wherever it falls, so the marks cannot have "
                        "a symmetry: leave out one or the other",
                        nf_rule_name((nf_rule)(checked->excused & -checked->excused)));
    return is_classic_recipe(checked)
               ? NF_OK
               : nfi_variant_check(context, &checked->shape, checked->rules & ~checked->excused);
}

/* Whether every solution stays one when its values are reversed, so that 1 becomes the highest. */
static bool allows_reversal(const struct checked_recipe *checked) {
    for (uint64_t rest = checked->kinds; rest; rest &= rest - 1)
        if (!first_kind(rest)->making.reversible)
            return false;
    return !(checked->rules & (NF_RULE_KILLER | NF_RULE_ALL_BLACK_DOTS | NF_RULE_ALL_XV));
}

/* Into how many classes the rules sort the values, at most. Within one, any two can be exchanged.
 */
static int value_classes(const struct checked_recipe *checked) {
    int size = checked->shape.size;
    int classes = weighs_values(checked->rules & ~(uint32_t)NF_RULE_CLUES) ? size : 1;
    for (uint64_t rest = checked->kinds; rest; rest &= rest - 1) {
        int modulus = first_kind(rest)->making.modulus;
        if (!modulus)
            return size;
        classes *= classes % modulus ? modulus : 1;
    }
    return classes < size ? classes : size;
}

/* A lower bound on the number of givens of a puzzle with one solution. */
static int fewest_possible(const struct checked_recipe *checked) {
    const nf_puzzle *shape = &checked->shape;
    if (is_classic_recipe(checked))
        return 17; /* McGuire, Tugemann and Civario, 2012 */
    if (is_plain(shape, checked->rules, 2, 3) || is_plain(shape, checked->rules, 3, 2))
        return 8;
    if (is_plain(shape, checked->rules, 2, 2))
        return 4;
    return shape->size - value_classes(checked); /* only one value of a class can go ungiven */
}

static nf_status read_given_range(nf_context *context, const nf_recipe *recipe,
                                  struct checked_recipe *checked) {
    int size = checked->shape.size, cells = checked->shape.cell_count;
    int fewest = setting_of(recipe, NF_SETTING_MIN_CLUES);
    int most = setting_of(recipe, NF_SETTING_MAX_CLUES);
    bool no_givens = setting_of(recipe, NF_SETTING_NO_GIVENS), has_most = most || no_givens;
    most = no_givens ? 0 : most;
    if (has_most && fewest > most)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE, "at least %d clues is more than at most %d",
                        fewest, most);
    if (fewest > cells)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE, "a %dx%d grid has no room for %d clues", size,
                        size, fewest);
    if (no_givens && fewest_possible(checked) == 0 && allows_reversal(checked))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "these rules need at least one given: without it, reversing the values of "
                        "a solution makes another");
    if (has_most && most < fewest_possible(checked) && checked->kinds)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "these rules need at least %d givens, not %d: with fewer, two values of a "
                        "solution can be exchanged",
                        fewest_possible(checked), most);
    if (has_most && most < fewest_possible(checked))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a %dx%d puzzle with one solution has at least %d clues, not %d", size,
                        size, fewest_possible(checked), most);
    checked->fewest = fewest;
    checked->most = has_most && most < cells ? most : cells;
    checked->highest_aim = fewest && most ? checked->most : fewest;

    nf_symmetry symmetry = checked->symmetry;
    nfi_find_orbits(&checked->orbits, size, symmetry);
    if (nfi_orbits_add_up(&checked->orbits, fewest, checked->most))
        return NF_OK;
    if (fewest == checked->most)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "no %dx%d pattern with the symmetry %s has %d clues", size, size,
                        nf_symmetry_name(symmetry), fewest);
    return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                    "no %dx%d pattern with the symmetry %s has from %d to %d clues", size, size,
                    nf_symmetry_name(symmetry), fewest, checked->most);
}

static nf_status ask_for_solved_grids(nf_context *context, struct checked_recipe *checked) {
    if (checked->most < checked->shape.cell_count || checked->grade.floor > 0)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a solved grid has every cell given, and nothing to rate");
    if (checked->kinds)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a solved grid has every cell given, and so needs no lines or marks");
    if (checked->minimal)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a solved grid has every cell given, and so is never minimal");
    checked->fewest = checked->highest_aim = checked->most;
    return NF_OK;
}

/* A lower bound on the number of blanks of a puzzle that rates at least the floor.
 *
 * Filling the last blank of a house rates 1.0, and up to three blanks need nothing harder. A puzzle
 * that rates over 2.3 reaches a point with no single, so each missing value is missing twice or
 * more. Were there only two such values, they could be exchanged, unless a clue forbade it.
 */
static int fewest_possible_blanks(const struct checked_recipe *checked) {
    int floor = checked->grade.floor;
    if (floor > 23 && !weighs_values(checked->rules))
        return 6;
    return floor > 10 ? 4 : floor > 0;
}

/* Refuses a number of givens that contradicts the rating. The last blank of a house follows from
 * the house's sum, and in each band or stack one such sum follows from the others. A puzzle with
 * more blanks than independent sums needs a harder step, which rates at least 1.2. */
static nf_status check_givens_against_grade(nf_context *context,
                                            const struct checked_recipe *checked) {
    const nf_puzzle *shape = &checked->shape;
    int most = shape->cell_count - fewest_possible_blanks(checked);
    int fewest = shape->cell_count - (3 * shape->size - shape->box_rows - shape->box_columns);
    if (checked->fewest > most)
        return nfi_fail(
            context, NF_ERROR_IMPOSSIBLE,
            "a puzzle with %d clues is too easy to rate %d.%d: ask for far fewer clues, "
            "or for an easier puzzle",
            checked->fewest, TENTHS(checked->grade.floor));
    if (checked->grade.ceiling < 12 && !checked->rules && checked->most < fewest)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a puzzle with %d clues rates at least 1.2: ask for well over %d clues",
                        checked->most, fewest);
    return NF_OK;
}

nf_status nfi_check_recipe_at(nf_context *context, const nf_recipe *recipe, nf_level level,
                              struct checked_recipe *checked) {
    nf_recipe at_level = *recipe;
    TRY(nf_recipe_set(context, &at_level, NF_SETTING_LEVEL, level));
    checked->minimal = setting_of(recipe, NF_SETTING_MINIMAL);
    checked->seed = recipe->settings[NF_SETTING_SEED];
    TRY(read_shape(context, recipe, checked));
    TRY(read_given_range(context, recipe, checked));
    TRY(nfi_read_grade(context, &at_level, &checked->shape, checked->rules, &checked->grade));
    if (setting_of(recipe, NF_SETTING_FULL))
        TRY(ask_for_solved_grids(context, checked));
    TRY(check_givens_against_grade(context, checked));
    return nfi_check_reach(context, checked);
}

nf_status nfi_check_recipe(nf_context *context, const nf_recipe *recipe,
                           struct checked_recipe *checked) {
    nf_level level = (nf_level)setting_of(recipe, NF_SETTING_LEVEL);
    int turn = 0;
    do
        TRY(nfi_check_recipe_at(
            context, recipe, recipe->mix.count ? recipe->mix.turns[turn].level : level, checked));
    while (++turn < recipe->mix.count);
    return NF_OK;
}

nf_status nf_recipe_check(nf_context *context, const nf_recipe *recipe) {
    REQUIRE(context, context && recipe);
    struct checked_recipe checked;
    return nfi_check_recipe(context, recipe, &checked);
}
