/* Recipes written as one literal, for tests. */
#ifndef NINEFOLD_TESTS_RECIPES_H
#define NINEFOLD_TESTS_RECIPES_H

#include "test.h"

#define TECHNIQUE(name) (UINT64_C(1) << NF_TECHNIQUE_##name)

/* A recipe's settings, in the order of nf_setting. */
struct settings {
    uint64_t seed, size, box_rows, box_columns, rules, symmetry, fewest, most, level, floor,
        ceiling, techniques, full, minimal;
};

static inline nf_recipe *recipe_for(struct settings settings) {
    const uint64_t values[] = {settings.seed,        settings.size,    settings.box_rows,
                               settings.box_columns, settings.rules,   settings.symmetry,
                               settings.fewest,      settings.most,    settings.level,
                               settings.floor,       settings.ceiling, settings.techniques,
                               settings.full};
    nf_recipe *recipe = nf_recipe_new();
    for (int setting = NF_SETTING_SEED; setting <= NF_SETTING_FULL; setting++)
        assert_ok(nf_recipe_set(NULL, recipe, (nf_setting)setting, values[setting - 1]));
    assert_ok(nf_recipe_set(NULL, recipe, NF_SETTING_MINIMAL, settings.minimal));
    return recipe;
}

static inline int count_givens(const uint8_t *cells, int count) {
    int givens = 0;
    for (int cell = 0; cell < count; cell++)
        givens += cells[cell] != 0;
    return givens;
}

/* The cell that a symmetry takes `cell` to. */
static inline int image(int cell, int size, uint64_t symmetry) {
    int r = cell / size, c = cell % size, far_r = size - 1 - r, far_c = size - 1 - c;
    const int images[][2] = {{r, c}, {far_r, far_c}, {c, far_r}, {r, far_c}, {far_r, c}, {c, r}};
    return images[symmetry][0] * size + images[symmetry][1];
}

#endif
