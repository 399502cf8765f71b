/* The methods of the table of techniques, and the two ladders that order them. */
#include "logic/techniques.h"

#include <assert.h>

#include "base/bits.h"

static const struct method table[METHOD_COUNT] = {
#define METHOD(number, finder, ...) {finder, (nf_technique)(number), __VA_ARGS__},
#include "logic/technique_table.h"
};

/* For a classic 9x9, this is Sudoku Explainer's order. That part is frozen, because ratings and the
 * puzzles that a seed yields depend on it. A method that only variants need may join, if its
 * technique is numbered below 64. Each entry names a row by its technique and lowest rating. From
 * one search to the next the rating never falls, so a rating with a ceiling can stop early. */
static const enum method_id explainer[] = {
#define AT(lowest, technique) METHOD_NF_TECHNIQUE_##technique##_##lowest
    /* clang-format off */
    AT(10, HIDDEN_SINGLE), AT(10, CAGE_COMBINATION), AT(12, HIDDEN_SINGLE), AT(15, HIDDEN_SINGLE),
    AT(17, DIRECT_POINTING), AT(19, DIRECT_CLAIMING), AT(20, DIRECT_HIDDEN_PAIR), AT(20, HOUSE_SUM),
    AT(23, NAKED_SINGLE), AT(23, CAGE_COMBINATION), METHOD_44_23 /* clue elimination */,
    AT(25, DIRECT_HIDDEN_TRIPLET),
    AT(26, POINTING), AT(28, CLAIMING), AT(28, CAGE_COMBINATION),
    AT(29, POINTING), AT(29, CAGE_COMBINATION),
    AT(30, NAKED_PAIR), AT(30, HOUSE_SUM), AT(32, X_WING),
    AT(34, HIDDEN_PAIR), AT(34, CAGE_COMBINATION),
    AT(36, NAKED_TRIPLET), AT(38, SWORDFISH), AT(40, HIDDEN_TRIPLET),
    AT(42, XY_WING), AT(44, XYZ_WING),
    AT(45, UNIQUE_RECTANGLE), AT(46, UNIQUE_LOOP), AT(45, HOUSE_SUM),
    AT(50, NAKED_QUAD), AT(52, JELLYFISH), AT(54, HIDDEN_QUAD),
    AT(56, BUG), AT(60, HOUSE_SUM), AT(62, ALIGNED_PAIR),
    AT(65, X_CYCLE), AT(65, Y_CYCLE), AT(66, TURBOT_FISH), AT(66, X_CHAIN),
    AT(70, XY_CYCLE), AT(70, FORCING_CHAIN),
    AT(75, ALIGNED_TRIPLET), AT(75, NISHIO), AT(80, CELL_CHAINS), AT(80, REGION_CHAINS),
    AT(85, DYNAMIC_CONTRADICTION), AT(85, DYNAMIC_DOUBLE),
    AT(85, DYNAMIC_CELL), AT(85, DYNAMIC_REGION),
    AT(90, DYNAMIC_CELL), AT(95, DYNAMIC_CELL), AT(100, DYNAMIC_CELL), AT(105, DYNAMIC_CELL),
    AT(110, DYNAMIC_CELL),
/* clang-format on */
#undef AT
};

int nfi_ladder_methods(nf_ladder ladder, const struct method *methods[METHOD_COUNT]) {
    assert(ladder == NF_LADDER_EXPLAINER || ladder == NF_LADDER_HUMAN);
    int count = ladder == NF_LADDER_HUMAN ? METHOD_COUNT : (int)LENGTH(explainer);
    for (int i = 0; i < count; i++)
        methods[i] = &table[ladder == NF_LADDER_HUMAN ? i : (int)explainer[i]];
    return count;
}

bool nfi_method_is_wanted(const struct method *method, struct technique_filter filter) {
    for (const struct method *row = table; row < table + METHOD_COUNT; row++)
        if (row->find == method->find && passes_filter(filter, row->technique))
            return true;
    return false;
}

bool nfi_is_rated(nf_technique technique) {
    for (size_t i = 0; i < LENGTH(explainer); i++)
        if (table[explainer[i]].technique == technique)
            return true;
    return technique == NF_TECHNIQUE_SEARCH;
}
