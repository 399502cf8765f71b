/* The levels of difficulty: their names, and the ratings that each covers. */
#include "base/bits.h"
#include "base/context.h"
#include "base/names.h"
#include "logic/rate.h"

static const struct {
    const char *name;
    int lowest, highest;
} levels[] = {
    [NF_LEVEL_EASY] = {"easy", 0, 12},
    [NF_LEVEL_MEDIUM] = {"medium", 15, 23},
    [NF_LEVEL_HARD] = {"hard", 25, 44},
    [NF_LEVEL_EXPERT] = {"expert", 45, 69},
    [NF_LEVEL_DIABOLICAL] = {"diabolical", 70, NF_RATING_SEARCH},
};

const char *nf_level_name(nf_level level) {
    return (size_t)level < LENGTH(levels) ? levels[level].name : NULL;
}

nf_status nf_level_range(nf_level level, int *lowest, int *highest) {
    if (!nf_level_name(level) || !lowest || !highest)
        return NF_ERROR_ARGUMENT;
    *lowest = levels[level].lowest;
    *highest = levels[level].highest;
    return NF_OK;
}

nf_level nfi_level_of(int rating) {
    nf_level level = NF_LEVEL_EASY;
    while (level < NF_LEVEL_DIABOLICAL && rating > levels[level].highest)
        level++;
    return level;
}

nf_status nf_parse_level(nf_context *context, const char *text, size_t length, nf_level *level) {
    REQUIRE(context, text && level);
    for (size_t i = 0; i < LENGTH(levels); i++)
        if (nf_name_matches(text, length, levels[i].name)) {
            *level = (nf_level)i;
            return NF_OK;
        }
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "unknown level '%s'; the levels are easy, medium, hard, expert and diabolical",
                    nfi_show_name(text, length).text);
}
