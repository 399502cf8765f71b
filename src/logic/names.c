/* The names of techniques and levels. */
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "logic/rate.h"

enum { LONGEST_QUOTE = 40 };

/* Each technique's name, title and groups. */
static const struct {
    const char *name, *title, *groups[2];
} technique_names[] = {
#define NAMED(technique, name, title, ...) [NF_TECHNIQUE_##technique] = {name, title, {__VA_ARGS__}}
    NAMED(NONE, "none", "None", NULL),
    NAMED(HIDDEN_SINGLE, "hidden-single", "Hidden single", "singles"),
    NAMED(DIRECT_POINTING, "direct-pointing", "Direct pointing", "locked-candidates"),
    NAMED(DIRECT_CLAIMING, "direct-claiming", "Direct claiming", "locked-candidates"),
    NAMED(DIRECT_HIDDEN_PAIR, "direct-hidden-pair", "Direct hidden pair", "subsets"),
    NAMED(NAKED_SINGLE, "naked-single", "Naked single", "singles"),
    NAMED(DIRECT_HIDDEN_TRIPLET, "direct-hidden-triplet", "Direct hidden triplet", "subsets"),
    NAMED(POINTING, "pointing", "Pointing", "locked-candidates"),
    NAMED(CLAIMING, "claiming", "Claiming", "locked-candidates"),
    NAMED(NAKED_PAIR, "naked-pair", "Naked pair", "subsets"),
    NAMED(X_WING, "x-wing", "X-wing", "fish"),
    NAMED(HIDDEN_PAIR, "hidden-pair", "Hidden pair", "subsets"),
    NAMED(NAKED_TRIPLET, "naked-triplet", "Naked triplet", "subsets"),
    NAMED(SWORDFISH, "swordfish", "Swordfish", "fish"),
    NAMED(HIDDEN_TRIPLET, "hidden-triplet", "Hidden triplet", "subsets"),
    NAMED(XY_WING, "xy-wing", "XY-wing", "wings"),
    NAMED(XYZ_WING, "xyz-wing", "XYZ-wing", "wings"),
    NAMED(UNIQUE_RECTANGLE, "unique-rectangle", "Unique rectangle", "uniqueness"),
    NAMED(UNIQUE_LOOP, "unique-loop", "Unique loop", "uniqueness"),
    NAMED(NAKED_QUAD, "naked-vec4", "Naked vec4", "subsets"),
    NAMED(JELLYFISH, "jellyfish", "Jellyfish", "fish"),
    NAMED(HIDDEN_QUAD, "hidden-vec4", "Hidden vec4", "subsets"),
    NAMED(BUG, "bug", "Bivalue universal grave", "uniqueness"),
    NAMED(ALIGNED_PAIR, "aligned-pair", "Aligned pair exclusion", "aligned"),
    NAMED(X_CYCLE, "x-cycle", "X-cycle", "chains"),
    NAMED(Y_CYCLE, "y-cycle", "Y-cycle", "chains"),
    NAMED(TURBOT_FISH, "turbot-fish", "Turbot fish", "chains"),
    NAMED(X_CHAIN, "x-chain", "X-chain", "chains"),
    NAMED(XY_CYCLE, "xy-cycle", "XY-cycle", "chains"),
    NAMED(FORCING_CHAIN, "forcing-chain", "Forcing chain", "chains"),
    NAMED(ALIGNED_TRIPLET, "aligned-triplet", "Aligned triplet exclusion", "aligned"),
    NAMED(NISHIO, "nishio", "Nishio", "chains"),
    NAMED(CELL_CHAINS, "cell-chains", "Cell forcing chains", "chains"),
    NAMED(REGION_CHAINS, "region-chains", "Region forcing chains", "chains"),
    NAMED(DYNAMIC_CONTRADICTION, "dynamic-contradiction", "Dynamic contradiction chains", "chains",
          "dynamic"),
    NAMED(DYNAMIC_DOUBLE, "dynamic-double", "Dynamic double chains", "chains", "dynamic"),
    NAMED(DYNAMIC_CELL, "dynamic-cell", "Dynamic cell chains", "chains", "dynamic"),
    NAMED(DYNAMIC_REGION, "dynamic-region", "Dynamic region chains", "chains", "dynamic"),
    NAMED(CAGE_COMBINATION, "cage-combination", "Cage combination", "cages"),
    NAMED(HOUSE_SUM, "house-sum", "House sum", "cages"),
    NAMED(SEARCH, "search", "Search needed", NULL),
    NAMED(WRONG_ENTRY, "wrong-entry", "Wrong entry", NULL),
    NAMED(MISSING_CANDIDATE, "missing-candidate", "Missing candidate", NULL),
#undef NAMED
};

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

const char *nf_technique_name(nf_technique technique) {
    return (size_t)technique < LENGTH(technique_names) ? technique_names[technique].name : NULL;
}

const char *nf_technique_title(nf_technique technique) {
    return (size_t)technique < LENGTH(technique_names) ? technique_names[technique].title : NULL;
}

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

/* Capitals match, and a space or an underscore matches a hyphen: "X Wing" is "x-wing". */
static bool spells(const char *text, size_t length, const char *name) {
    if (!name || strlen(name) != length)
        return false;
    for (size_t i = 0; i < length; i++) {
        int letter = text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i];
        if ((letter == ' ' || letter == '_' ? '-' : letter) != name[i])
            return false;
    }
    return true;
}

static int quoted_length(size_t length) {
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

nf_status nf_parse_level(nf_context *context, const char *text, size_t length, nf_level *level) {
    REQUIRE(context, text && level);
    for (size_t i = 0; i < LENGTH(levels); i++)
        if (spells(text, length, levels[i].name)) {
            *level = (nf_level)i;
            return NF_OK;
        }
    return nfi_fail(
        context, NF_ERROR_ARGUMENT,
        "unknown level '%.*s'; the levels are easy, medium, hard, expert and diabolical",
        quoted_length(length), text);
}

static uint64_t techniques_called(const char *text, size_t length) {
    uint64_t set = 0;
    for (size_t i = NF_TECHNIQUE_HIDDEN_SINGLE; i <= NF_TECHNIQUE_SEARCH; i++)
        if (spells(text, length, technique_names[i].name) ||
            spells(text, length, technique_names[i].groups[0]) ||
            spells(text, length, technique_names[i].groups[1]))
            set |= UINT64_C(1) << i;
    return set;
}

nf_status nf_parse_techniques(nf_context *context, const char *text, size_t length,
                              uint64_t *techniques) {
    REQUIRE(context, text && techniques);
    uint64_t set = 0;
    for (size_t start = 0, end; start <= length; start = end + 1) {
        while (start < length && text[start] == ' ')
            start++;
        for (end = start; end < length && text[end] != ',';)
            end++;
        size_t last = end;
        while (last > start && text[last - 1] == ' ')
            last--;
        uint64_t named = techniques_called(text + start, last - start);
        if (!named)
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "unknown technique '%.*s'; name one such as naked-pair or x-wing, or a "
                            "group: singles, locked-candidates, subsets, fish, wings, uniqueness, "
                            "aligned, chains, dynamic or cages",
                            quoted_length(last - start), text + start);
        set |= named;
    }
    *techniques = set;
    return NF_OK;
}
