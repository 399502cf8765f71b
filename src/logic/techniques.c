/* The methods of the table of techniques, and the two ladders that order them. */
#include "logic/techniques.h"

#include <assert.h>

#include "base/bits.h"

static const struct method table[METHOD_COUNT] = {
#define METHOD(number, finder, ...) {finder, (nf_technique)(number), __VA_ARGS__},
#include "logic/technique_table.h"
};

#define METHOD(number, finder, size, lowest, highest, needs, smallest)                             \
    _Static_assert((number) < NF_MAX_TECHNIQUES || (ONLY_HUMAN & (needs)),                         \
                   "a rating can count each technique that it uses");
#include "logic/technique_table.h"

/* Sudoku Explainer's ladder. It is frozen, because classic ratings and the puzzles that a seed
 * yields depend on it. Each entry names a row by its technique and lowest rating. */
static const enum method_id explainer[] = {
#define AT(lowest, technique) METHOD_NF_TECHNIQUE_##technique##_##lowest
    /* clang-format off */
    AT(10, HIDDEN_SINGLE), AT(12, HIDDEN_SINGLE), AT(15, HIDDEN_SINGLE),
    AT(17, DIRECT_POINTING), AT(20, DIRECT_HIDDEN_PAIR), AT(23, NAKED_SINGLE),
    AT(25, DIRECT_HIDDEN_TRIPLET), AT(26, POINTING), AT(28, CLAIMING),
    AT(30, NAKED_PAIR), AT(32, X_WING), AT(34, HIDDEN_PAIR),
    AT(36, NAKED_TRIPLET), AT(38, SWORDFISH), AT(40, HIDDEN_TRIPLET),
    AT(42, XY_WING), AT(44, XYZ_WING), AT(45, UNIQUE_RECTANGLE), AT(46, UNIQUE_LOOP),
    AT(50, NAKED_QUAD), AT(52, JELLYFISH), AT(54, HIDDEN_QUAD), AT(56, BUG), AT(62, ALIGNED_PAIR),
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

int nfi_suitable_methods(nf_ladder ladder, unsigned needs_met,
                         const struct method *methods[METHOD_COUNT]) {
    assert(ladder == NF_LADDER_EXPLAINER || ladder == NF_LADDER_HUMAN);
    bool frozen = ladder == NF_LADDER_EXPLAINER && (needs_met & CLASSIC);
    int count = 0;
    needs_met |= ladder == NF_LADDER_HUMAN ? ONLY_HUMAN | RATED_TO_9 | RATED_TO_16 : NOT_HUMAN;
    for (int i = 0; i < (frozen ? (int)LENGTH(explainer) : METHOD_COUNT); i++) {
        const struct method *method = &table[frozen ? (int)explainer[i] : i];
        if (!(method->needs & ~needs_met))
            methods[count++] = method;
    }
    return count;
}

bool nfi_method_is_wanted(const struct method *method, struct technique_filter filter) {
    for (const struct method *row = table; row < table + METHOD_COUNT; row++)
        if (row->find == method->find && passes_filter(filter, row->technique))
            return true;
    return false;
}

bool nfi_is_classic_only(nf_technique technique) {
    bool has_row = false;
    for (const struct method *row = table; row < table + METHOD_COUNT; row++) {
        if (row->technique == technique && !(row->needs & CLASSIC))
            return false;
        has_row |= row->technique == technique;
    }
    return has_row;
}

bool nfi_is_rated(nf_technique technique) {
    for (const struct method *row = table; row < table + METHOD_COUNT; row++)
        if (row->technique == technique && !(row->needs & ONLY_HUMAN) &&
            (technique < NF_TECHNIQUE_SEARCH || !(row->needs & CLASSIC)))
            return true;
    return technique == NF_TECHNIQUE_SEARCH;
}
