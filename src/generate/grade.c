#include "generate/grade.h"

#include <assert.h>

#include "base/bits.h"
#include "base/context.h"
#include "logic/rate.h"
#include "logic/techniques.h"

enum { HARDEST_4X4 = 12 };

/* The rating of a puzzle that the ladder cannot finish, which is never a classic 9x9. */
static const struct method search_needed = {
    .technique = NF_TECHNIQUE_SEARCH,
    .lowest = NF_RATING_SEARCH,
    .highest = NF_RATING_SEARCH,
    .needs = NOT_CLASSIC,
};

/* Whether a method can be the hardest that a puzzle of this size and rules needs. */
static bool applies(const struct method *method, const nf_puzzle *shape, uint32_t rules) {
    if (shape->size < method->smallest)
        return false;
    /* A test rates every plain 4x4, and none is harder. */
    return !is_plain(shape, rules, 2, 2) || method->highest <= HARDEST_4X4;
}

static bool is_empty(struct grade range) {
    return range.floor > range.ceiling;
}

static void narrow(struct grade *grade, int floor, int ceiling) {
    grade->floor = floor > grade->floor ? floor : grade->floor;
    grade->ceiling = ceiling < grade->ceiling ? ceiling : grade->ceiling;
}

static nf_status read_ratings(nf_context *context, const nf_recipe *recipe, struct grade *grade) {
    int floor = setting_of(recipe, NF_SETTING_MIN_RATING);
    int ceiling = setting_of(recipe, NF_SETTING_MAX_RATING);
    *grade = (struct grade){.floor = floor, .ceiling = ceiling ? ceiling : NF_RATING_SEARCH};
    if (is_empty(*grade))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "the lowest rating, %d.%d, is above the highest, %d.%d", TENTHS(floor),
                        TENTHS(ceiling));
    nf_level level = (nf_level)setting_of(recipe, NF_SETTING_LEVEL);
    if (nf_level_range(level, &floor, &ceiling) != NF_OK)
        return NF_OK;
    narrow(grade, floor, ceiling);
    if (is_empty(*grade))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "%s puzzles rate from %d.%d to %d.%d, outside the ratings asked for",
                        nf_level_name(level), TENTHS(floor), TENTHS(ceiling));
    return NF_OK;
}

/* The lowest and highest ratings, within `range`, that some of the techniques have on such a
 * puzzle. If there are none, the floor is above the ceiling. */
static struct grade ratings_of(uint64_t techniques, struct grade range, const nf_puzzle *shape,
                               uint32_t rules) {
    const struct method *methods[METHOD_COUNT + 1];
    unsigned needs_met = (is_plain(shape, rules, 3, 3) ? CLASSIC : NOT_CLASSIC) | ONE_SOLUTION |
                         NOTHING_EASIER | needs_met_by(rules);
    int count = nfi_suitable_methods(NF_LADDER_EXPLAINER, needs_met, methods);
    if (needs_met & NOT_CLASSIC)
        methods[count++] = &search_needed;
    struct grade found = {.floor = NF_RATING_SEARCH, .ceiling = 0};
    for (int i = 0; i < count; i++) {
        const struct method *method = methods[i];
        assert(method->technique < NF_MAX_TECHNIQUES);
        if (techniques >> method->technique & 1 && applies(method, shape, rules) &&
            method->lowest <= range.ceiling && method->highest >= range.floor) {
            found.floor = method->lowest < found.floor ? method->lowest : found.floor;
            found.ceiling = method->highest > found.ceiling ? method->highest : found.ceiling;
        }
    }
    return found;
}

nf_status nfi_read_grade(nf_context *context, const nf_recipe *recipe, const nf_puzzle *shape,
                         uint32_t rules, struct grade *grade) {
    TRY(read_ratings(context, recipe, grade));
    if (is_empty(ratings_of(UINT64_MAX, *grade, shape, rules)))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "no puzzle of this size and rules rates from %d.%d to %d.%d",
                        TENTHS(grade->floor), TENTHS(grade->ceiling));
    uint64_t wanted = recipe->settings[NF_SETTING_TECHNIQUES];
    if (!wanted)
        return NF_OK;
    const char *name = several_bits(wanted) ? "one of those techniques"
                                            : nf_technique_name((nf_technique)lowest_bit(wanted));
    struct grade anywhere =
        ratings_of(wanted, (struct grade){.ceiling = NF_RATING_SEARCH}, shape, rules);
    struct grade within = ratings_of(wanted, *grade, shape, rules);
    if (is_empty(anywhere))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE, "no puzzle of this size and rules needs %s",
                        name);
    if (anywhere.floor > grade->ceiling)
        return nfi_fail(
            context, NF_ERROR_IMPOSSIBLE,
            "a puzzle that needs %s rates at least %d.%d, and at most %d.%d was asked for", name,
            TENTHS(anywhere.floor), TENTHS(grade->ceiling));
    if (is_empty(within)) {
        grade->used = wanted;
    } else {
        grade->hardest = wanted;
        narrow(grade, within.floor, within.ceiling);
    }
    return NF_OK;
}

nf_status nfi_fit(nf_context *context, const struct grade *grade, const nf_puzzle *shape,
                  const uint8_t *cells, enum fit *fit) {
    /* With only a floor to reach, the costly steps above it need not be found. */
    bool floor_only = grade->ceiling == NF_RATING_SEARCH && !grade->hardest && !grade->used;
    *fit = FIT;
    if (asks_nothing(grade))
        return NF_OK;
    nf_rating rating;
    TRY(nfi_rate_unique(context, shape, cells, floor_only ? grade->floor - 1 : grade->ceiling,
                        &rating));
    if (rating.verdict != NF_UNIQUE || rating.er < grade->floor)
        *fit = TOO_EASY;
    else if (rating.er > grade->ceiling ||
             (grade->hardest && !(grade->hardest >> rating.technique & 1)) ||
             (grade->used && !(grade->used & rating.techniques)))
        *fit = UNFIT;
    return NF_OK;
}
