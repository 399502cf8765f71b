/* The table of techniques, as the rest of the library reads it.
 *
 * A technique is what a step is called. A method is one way to find a technique's steps, and most
 * techniques have just one. A ladder is a list of methods, in the order in which they are tried. */
#ifndef NINEFOLD_LOGIC_TECHNIQUES_H
#define NINEFOLD_LOGIC_TECHNIQUES_H

#include "ninefold.h"

/* What a method needs before it is tried. */
enum need {
    ANY_PUZZLE = 0,
    CLASSIC = 1,     /* a 9x9 with the classic rules and no others */
    NOT_CLASSIC = 2, /* any other size or rules */
    CAGES = 4,
    ONE_SOLUTION = 8,
    /* The method is so slow that a list of all steps tries it only if no earlier one has any. */
    NOTHING_EASIER = 16,
    CLUES = 32,      /* other than cages; or a rule such as non-consecutive, which acts as many */
    LEFTOVERS = 64,  /* regions or windows, which do not line up with the rows as boxes do */
    NOT_HUMAN = 128, /* any ladder but the human one */
    ANY_CLUE = 256,  /* cages or other clues */
    /* The human ladder. A refinement that other techniques can stand in for is left out of ratings,
     * since an nf_rating has room to count only so many. */
    ONLY_HUMAN = 512,
    /* A grid of at most this size, or the human ladder. The method would make a rating too slow. */
    RATED_TO_9 = 1024,
    RATED_TO_16 = 2048,
};

/* The needs that a puzzle's size and rules meet. */
static inline unsigned needs_met_by(int size, uint32_t rules) {
    uint32_t clues =
        NF_RULE_CLUES | NF_RULE_NON_CONSECUTIVE | NF_RULE_ALL_BLACK_DOTS | NF_RULE_ALL_XV;
    return (size <= 9 ? RATED_TO_9 : 0U) | (size <= 16 ? RATED_TO_16 : 0U) |
           (rules & NF_RULE_KILLER ? CAGES | ANY_CLUE : 0U) |
           (rules & clues ? CLUES | ANY_CLUE : 0U) |
           (rules & (NF_RULE_JIGSAW | NF_RULE_WINDOKU) ? LEFTOVERS : 0U);
}

struct finder;

/* Looks for steps, and hands each to report_step(); see finder.h. Returns true as soon as that
 * does, and false if the steps run out first. */
typedef bool finder_fn(struct finder *finder);

/* The table declares the finders, so that a new one needs no header. */
#define METHOD(number, finder, ...) finder_fn finder;
#include "logic/technique_table.h"

/* A method is identified by its technique and its lowest rating. */
enum method_id {
#define METHOD(number, finder, size, lowest, ...) METHOD_##number##_##lowest,
#include "logic/technique_table.h"
    METHOD_COUNT
};

/* A row of the table, which explains the fields. */
struct method {
    finder_fn *find;
    nf_technique technique;
    int size;
    int lowest, highest;
    unsigned needs;
    int smallest;
};

static inline bool shares_search(const struct method *one, const struct method *other) {
    return one->find == other->find && one->size == other->size;
}

/* Lists a ladder's methods whose needs are met, and returns how many there are. The human ladder is
 * the whole table. The explainer ladder is Sudoku Explainer's for a classic 9x9; for any other
 * puzzle it is every row that a rating may use, to be tried in order of rating. */
int nfi_suitable_methods(nf_ladder ladder, unsigned needs_met,
                         const struct method *methods[METHOD_COUNT]);

/* A set that can hold any technique. Its first word is the set of the public interface. */
struct technique_set {
    uint64_t words[2];
};

static inline bool has_technique(struct technique_set set, nf_technique technique) {
    return set.words[technique / 64] >> technique % 64 & 1;
}

static inline void add_technique(struct technique_set *set, nf_technique technique) {
    set->words[technique / 64] |= UINT64_C(1) << technique % 64;
}

static inline bool any_technique(struct technique_set set) {
    return set.words[0] || set.words[1];
}

/* The techniques that a caller asks for. An empty filter lets every technique through. */
struct technique_filter {
    const nf_technique *techniques;
    size_t count;
};

static inline bool passes_filter(struct technique_filter filter, nf_technique technique) {
    for (size_t i = 0; i < filter.count; i++)
        if (filter.techniques[i] == technique)
            return true;
    return filter.count == 0;
}

/* Whether the method's finder can report a technique that passes the filter. */
bool nfi_method_is_wanted(const struct method *method, struct technique_filter filter);

/* Whether the technique is looked for in a classic 9x9 and in no other puzzle. */
bool nfi_is_classic_only(nf_technique technique);

/* Whether the ratings of any kind of puzzle use the technique. */
bool nfi_is_rated(nf_technique technique);

/* Reads names as nf_parse_technique_list() does. */
nf_status nfi_parse_technique_set(nf_context *context, const char *text, size_t length,
                                  struct technique_set *set);

/* Fails if a mask has a bit that no name of a technique sets. */
nf_status nfi_check_technique_mask(nf_context *context, uint64_t techniques);

#endif
