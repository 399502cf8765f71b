#include "generate/checked_recipe.h"

#include "base/context.h"
#include "generate/reach.h"
#include "generate/variants/variants.h"

static nf_status read_shape(nf_context *context, const nf_recipe *recipe,
                            struct checked_recipe *checked) {
    int size = setting_of(recipe, NF_SETTING_SIZE);
    int rows = setting_of(recipe, NF_SETTING_BOX_ROWS);
    int columns = setting_of(recipe, NF_SETTING_BOX_COLUMNS);
    if (size == 0)
        size = rows && columns ? rows * columns : CLASSIC_SIZE;
    TRY(nf_puzzle_reset(context, &checked->shape, size, rows, columns));
    checked->rules = (uint32_t)setting_of(recipe, NF_SETTING_RULES);
    return is_classic_recipe(checked) ? NF_OK
                                      : nfi_variant_check(context, &checked->shape, checked->rules);
}

/* A lower bound on the number of givens of a puzzle with one solution. */
static int fewest_possible(const struct checked_recipe *checked) {
    const nf_puzzle *shape = &checked->shape;
    if (checked->rules & NF_RULE_KILLER)
        return 0;
    if (is_classic_recipe(checked))
        return 17; /* McGuire, Tugemann and Civario, 2012 */
    if (is_plain(shape, checked->rules, 2, 3) || is_plain(shape, checked->rules, 3, 2))
        return 8;
    if (is_plain(shape, checked->rules, 2, 2))
        return 4;
    return shape->size - 1; /* if two values were never given, they could be exchanged */
}

static nf_status read_given_range(nf_context *context, const nf_recipe *recipe,
                                  struct checked_recipe *checked) {
    int size = checked->shape.size, cells = checked->shape.cell_count;
    int fewest = setting_of(recipe, NF_SETTING_MIN_CLUES);
    int most = setting_of(recipe, NF_SETTING_MAX_CLUES);
    if (most && fewest > most)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE, "at least %d clues is more than at most %d",
                        fewest, most);
    if (fewest > cells)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE, "a %dx%d grid has no room for %d clues", size,
                        size, fewest);
    if (most && most < fewest_possible(checked))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a %dx%d puzzle with one solution has at least %d clues, not %d", size,
                        size, fewest_possible(checked), most);
    checked->fewest = fewest;
    checked->most = most && most < cells ? most : cells;
    checked->highest_aim = fewest && most ? checked->most : fewest;

    nf_symmetry symmetry = (nf_symmetry)setting_of(recipe, NF_SETTING_SYMMETRY);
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
    checked->fewest = checked->highest_aim = checked->most;
    return NF_OK;
}

/* A lower bound on the number of blanks of a puzzle that rates at least the floor.
 *
 * Filling the last blank of a house rates 1.0, and up to three blanks need nothing harder. A puzzle
 * that rates over 2.3 reaches a point with no single, so each missing value is missing twice or
 * more. Were there only two such values, they could be exchanged, unless a cage's sum forbade it.
 */
static int fewest_possible_blanks(const struct checked_recipe *checked) {
    int floor = checked->grade.floor;
    if (floor > 23 && !(checked->rules & NF_RULE_KILLER))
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

nf_status nfi_check_recipe(nf_context *context, const nf_recipe *recipe,
                           struct checked_recipe *checked) {
    checked->seed = recipe->settings[NF_SETTING_SEED];
    TRY(read_shape(context, recipe, checked));
    TRY(read_given_range(context, recipe, checked));
    TRY(nfi_read_grade(context, recipe, &checked->shape, checked->rules, &checked->grade));
    if (setting_of(recipe, NF_SETTING_FULL))
        TRY(ask_for_solved_grids(context, checked));
    TRY(check_givens_against_grade(context, checked));
    return nfi_check_reach(context, checked);
}

nf_status nf_recipe_check(nf_context *context, const nf_recipe *recipe) {
    REQUIRE(context, context && recipe);
    struct checked_recipe checked;
    return nfi_check_recipe(context, recipe, &checked);
}
