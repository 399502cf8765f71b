#include "generate/reach.h"

#include "base/bits.h"
#include "base/context.h"

enum { HIGHEST_CLASSIC_RATING = 99, FEWEST_SYMMETRIC_GIVENS = 18, MOST_MINIMAL_GIVENS = 33 };

/* A number of givens well below any that the generator has reached. The share of its cells that a
 * puzzle needs grows with the size. Most rules save about a row's worth of givens, and windoku's
 * many houses save more. */
static int fewest_givens(const struct checked_recipe *recipe) {
    int size = recipe->shape.size, cells = recipe->shape.cell_count;
    if (is_classic_recipe(recipe))
        return recipe->orbits.count < cells ? FEWEST_SYMMETRIC_GIVENS : 0;
    if (weighs_values(recipe->rules))
        return 0;
    int saved = size * count_bits(recipe->rules & ~(uint32_t)NF_RULE_WINDOKU) +
                (recipe->rules & NF_RULE_WINDOKU ? cells / 8 : 0);
    return cells * (size + 5) / 100 - saved;
}

/* A number of blanks below any at which the generator has reached the rating. Harder steps involve
 * more blank cells. Variant rules allow hard steps among very few, so they have no such bound. */
static int fewest_blanks(const struct checked_recipe *recipe) {
    enum { EASY_RATING = 12, PAST_EASY_BLANKS = 9 };
    static const struct {
        int rating, blanks;
    } BOUNDS[] = {{85, 22}, {80, 17}, {75, 15}, {70, 13}, {57, 11}};
    for (size_t i = 0; is_classic_recipe(recipe) && i < LENGTH(BOUNDS); i++)
        if (recipe->grade.floor >= BOUNDS[i].rating)
            return BOUNDS[i].blanks;
    bool has_boxes = recipe->shape.box_rows > 1 && recipe->shape.box_columns > 1;
    return has_boxes && !recipe->rules && recipe->grade.floor > EASY_RATING ? PAST_EASY_BLANKS : 0;
}

/* Some small grids have so few solutions, or so few cells, that hard steps are not seen in them. */
static int highest_rating(const struct checked_recipe *recipe) {
    static const struct {
        int size;
        uint32_t rules;
        int rating;
    } BOUNDS[] = {
        {4, NF_RULE_ANTI_KNIGHT, 12}, {4, NF_RULE_DIAGONAL, 23},  {4, NF_RULE_WINDOKU, 23},
        {4, NF_RULE_JIGSAW, 44},      {5, NF_RULE_ANTI_KING, 44}, {6, NF_RULE_ANTI_KNIGHT, 44},
    };
    for (size_t i = 0; i < LENGTH(BOUNDS); i++)
        if (recipe->shape.size == BOUNDS[i].size && recipe->rules == BOUNDS[i].rules)
            return BOUNDS[i].rating;
    return NF_RATING_SEARCH;
}

nf_status nfi_check_reach(nf_context *context, const struct checked_recipe *recipe) {
    if (context->options.budget > usual_search_work(recipe))
        return NF_OK;
    int floor = recipe->grade.floor;
    int fewest = fewest_givens(recipe), most = recipe->shape.cell_count - fewest_blanks(recipe);
    if (is_classic_recipe(recipe) && floor > HIGHEST_CLASSIC_RATING)
        return nfi_fail(
            context, NF_ERROR_IMPOSSIBLE,
            "a rating of %d.%d is out of the generator's reach: ask for at most about 9.2",
            TENTHS(floor));
    if (floor > highest_rating(recipe))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "at this size and under these rules, a rating of %d.%d is out of the "
                        "generator's reach: ask for at most %d.%d, or for a larger grid",
                        TENTHS(floor), TENTHS(highest_rating(recipe)));
    if (recipe->most < fewest)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "such a puzzle with %d clues is out of the generator's reach: ask for "
                        "well over %d, or leave the number open",
                        recipe->most, fewest);
    if (recipe->minimal && is_classic_recipe(recipe) && recipe->fewest > MOST_MINIMAL_GIVENS)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a minimal puzzle with %d clues is out of the generator's reach: ask for "
                        "at most about 29, or for one that need not be minimal",
                        recipe->fewest);
    if (recipe->fewest > most)
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "a rating of %d.%d with %d clues is out of the generator's reach: ask for "
                        "well under %d clues, or for an easier puzzle",
                        TENTHS(floor), recipe->fewest, most);
    return NF_OK;
}
