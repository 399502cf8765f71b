/* The inside of a recipe: its settings as they were given. */
#ifndef NINEFOLD_GENERATE_RECIPE_H
#define NINEFOLD_GENERATE_RECIPE_H

#include "logic/techniques.h"
#include "puzzle/puzzle.h"

enum { SETTING_COUNT = NF_SETTING_MINIMAL + 1, MOST_TURNS = 16 };

/* Levels that the indices take in turn, over and over. */
struct level_mix {
    int count;       /* of turns; 0 if there is at most one level */
    uint64_t period; /* the sum of their lengths */
    struct level_turn {
        nf_level level;
        uint64_t length; /* how many indices in a row have it */
    } turns[MOST_TURNS];
};

struct nf_recipe {
    uint64_t settings[SETTING_COUNT];
    uint64_t later_techniques; /* those from 64 up, which the setting's mask cannot hold */
    struct level_mix mix;
};

static inline nf_level level_at(const struct level_mix *mix, uint64_t index) {
    const struct level_turn *turn = mix->turns;
    for (index %= mix->period; index >= turn->length; turn++)
        index -= turn->length;
    return turn->level;
}

/* For the settings that nf_recipe_set() keeps small: all but the seed and the two sets. */
static inline int setting_of(const nf_recipe *recipe, nf_setting setting) {
    return (int)recipe->settings[setting];
}

static inline struct technique_set techniques_of(const nf_recipe *recipe) {
    return (struct technique_set){
        {recipe->settings[NF_SETTING_TECHNIQUES], recipe->later_techniques}};
}

/* Whether a recipe's shape and rules are classic Sudoku with boxes of these sides. */
static inline bool is_plain(const nf_puzzle *shape, uint32_t rules, int rows, int columns) {
    return !rules && shape->box_rows == rows && shape->box_columns == columns;
}

/* Reads a list of names into a mask of nf_rule and a set of kinds of clue. */
nf_status nfi_parse_recipe_rules(nf_context *context, const char *text, size_t length,
                                 uint64_t *rules, uint64_t *kinds);

/* Refuses, by name, a kind of clue that the generator cannot make. */
nf_status nfi_check_kinds(nf_context *context, uint64_t kinds);

#endif
