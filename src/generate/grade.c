#include "generate/grade.h"

#include <assert.h>

#include "base/bits.h"
#include "base/context.h"
#include "logic/rate.h"
#include "logic/techniques.h"

enum { EASIEST_STEP = 10, HARDEST_4X4 = 12, EASIEST_REMOVAL = 25, HARDEST_WITHOUT_FORCING = 83 };
enum { HARDEST_WITHOUT_NESTING = 94 };

/* The kind of puzzle that a recipe makes. */
struct puzzle_kind {
    const nf_puzzle *shape;
    uint32_t rules;
};

/* The last step of a puzzle that the ladder cannot finish, which is never a classic 9x9. */
static const struct method search_needed = {
    .technique = NF_TECHNIQUE_SEARCH,
    .lowest = NF_RATING_SEARCH,
    .highest = NF_RATING_SEARCH,
};

static bool is_classic_kind(struct puzzle_kind kind) {
    return is_plain(kind.shape, kind.rules, 3, 3);
}

/* Whether a method can be the hardest that a puzzle of this size and rules needs. */
static bool applies(const struct method *method, struct puzzle_kind kind) {
    if (kind.shape->size < method->smallest)
        return false;
    /* A test rates every plain 4x4, and none is harder. */
    return !is_plain(kind.shape, kind.rules, 2, 2) || method->highest <= HARDEST_4X4;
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
static struct grade ratings_of(struct technique_set techniques, nf_ladder ladder,
                               struct grade range, struct puzzle_kind kind) {
    const struct method *methods[METHOD_COUNT + 1];
    unsigned needs_met = (is_classic_kind(kind) ? CLASSIC : NOT_CLASSIC) | ONE_SOLUTION |
                         NOTHING_EASIER | needs_met_by(kind.shape->size, kind.rules);
    int count = nfi_suitable_methods(ladder, needs_met, methods);
    if (ladder == NF_LADDER_EXPLAINER && !is_classic_kind(kind))
        methods[count++] = &search_needed;
    struct grade found = {.floor = NF_RATING_SEARCH, .ceiling = 0};
    for (int i = 0; i < count; i++) {
        const struct method *method = methods[i];
        if (has_technique(techniques, method->technique) && applies(method, kind) &&
            method->lowest <= range.ceiling && method->highest >= range.floor) {
            found.floor = method->lowest < found.floor ? method->lowest : found.floor;
            found.ceiling = method->highest > found.ceiling ? method->highest : found.ceiling;
        }
    }
    return found;
}

static const char *name_of(struct technique_set set) {
    if (count_bits(set.words[0]) + count_bits(set.words[1]) > 1)
        return "one of those techniques";
    int number = set.words[0] ? lowest_bit(set.words[0]) : 64 + lowest_bit(set.words[1]);
    return nf_technique_name((nf_technique)number);
}

static const struct grade any_rating = {.ceiling = NF_RATING_SEARCH};

/* Refuses techniques that such a puzzle never needs on the ladder, or only above the ceiling. */
static nf_status check_techniques(nf_context *context, struct technique_set wanted,
                                  nf_ladder ladder, int ceiling, struct puzzle_kind kind) {
    struct grade anywhere = ratings_of(wanted, ladder, any_rating, kind);
    nf_ladder other = ladder == NF_LADDER_HUMAN ? NF_LADDER_EXPLAINER : NF_LADDER_HUMAN;
    if (is_empty(anywhere) && !is_empty(ratings_of(wanted, other, any_rating, kind)))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "for this size and rules, %s is needed only on the %s ladder: ask for that "
                        "ladder",
                        name_of(wanted), nf_ladder_name(other));
    if (is_empty(anywhere))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE, "no puzzle of this size and rules needs %s",
                        name_of(wanted));
    if (anywhere.floor > ceiling)
        return nfi_fail(
            context, NF_ERROR_IMPOSSIBLE,
            "a puzzle that needs %s rates at least %d.%d, and at most %d.%d was asked for",
            name_of(wanted), TENTHS(anywhere.floor), TENTHS(ceiling));
    return NF_OK;
}

static void ask_for_rated_techniques(struct grade *grade, struct technique_set wanted,
                                     struct puzzle_kind kind) {
    struct grade within = ratings_of(wanted, NF_LADDER_EXPLAINER, *grade, kind);
    if (is_empty(within)) {
        grade->used = wanted.words[0];
    } else {
        grade->hardest = wanted.words[0];
        narrow(grade, within.floor, within.ceiling);
    }
}

/* The ladders differ, so the techniques say little about the rating. Both ladders start with the
 * same singles, though, and the floor that follows lets easy puzzles be turned away quickly. */
static void ask_for_practice(struct grade *grade, struct technique_set wanted,
                             struct puzzle_kind kind) {
    struct grade anywhere = ratings_of(wanted, NF_LADDER_HUMAN, any_rating, kind);
    grade->practice = (struct practice){wanted, .allows_harder = grade->floor > anywhere.ceiling};
    narrow(grade, anywhere.floor >= EASIEST_REMOVAL ? EASIEST_REMOVAL : EASIEST_STEP,
           NF_RATING_SEARCH);
}

nf_status nfi_read_grade(nf_context *context, const nf_recipe *recipe, const nf_puzzle *shape,
                         uint32_t rules, struct grade *grade) {
    struct puzzle_kind kind = {shape, rules};
    struct technique_set all = {{UINT64_MAX, UINT64_MAX}}, wanted = techniques_of(recipe);
    bool human = setting_of(recipe, NF_SETTING_LADDER) == NF_LADDER_HUMAN;
    TRY(read_ratings(context, recipe, grade));

    if (!is_classic_kind(kind) && setting_of(recipe, NF_SETTING_LEVEL) == NF_LEVEL_DIABOLICAL) {
        /* An unrated puzzle has no level. Forcing chains are slow to find and hard to follow, so
         * they are left out too, unless the rest of the recipe may call for them. Cages that cover
         * the grid seldom rate between expert and those chains, so they may need the simpler. */
        bool is_killer = (rules & (NF_RULE_KILLER | NF_RULE_CLUES)) == NF_RULE_KILLER;
        int usual = is_killer ? HARDEST_WITHOUT_NESTING : HARDEST_WITHOUT_FORCING;
        bool only_level = !any_technique(wanted) && !setting_of(recipe, NF_SETTING_MIN_RATING);
        narrow(grade, 0, only_level ? usual : NF_RATING_SEARCH - 1);
    }
    if (is_empty(ratings_of(all, NF_LADDER_EXPLAINER, *grade, kind)))
        return nfi_fail(context, NF_ERROR_IMPOSSIBLE,
                        "no puzzle of this size and rules rates from %d.%d to %d.%d",
                        TENTHS(grade->floor), TENTHS(grade->ceiling));
    if (!any_technique(wanted))
        return NF_OK;
    TRY(check_techniques(context, wanted, human ? NF_LADDER_HUMAN : NF_LADDER_EXPLAINER,
                         grade->ceiling, kind));
    (human ? ask_for_practice : ask_for_rated_techniques)(grade, wanted, kind);
    return NF_OK;
}

static nf_status fit_rating(nf_context *context, const struct grade *grade, const nf_puzzle *shape,
                            const uint8_t *cells, enum fit *fit) {
    /* With only a floor to reach, the costly steps above it need not be found. */
    bool floor_only = grade->ceiling == NF_RATING_SEARCH && !grade->hardest && !grade->used;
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

nf_status nfi_fit(nf_context *context, const struct grade *grade, const nf_puzzle *shape,
                  const uint8_t *cells, enum fit *fit) {
    *fit = FIT;
    if (asks_nothing(grade))
        return NF_OK;
    TRY(fit_rating(context, grade, shape, cells, fit));
    if (*fit != FIT || !any_technique(grade->practice.techniques))
        return NF_OK;
    enum practice_result result = UNPROMISING;
    TRY(nfi_check_practice(context, shape, cells, &grade->practice, &result));
    *fit = result == UNPROMISING ? TOO_EASY : result == NEEDS_MORE ? UNFIT : FIT;
    return NF_OK;
}
