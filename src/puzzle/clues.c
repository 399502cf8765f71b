/* A puzzle's list of clues. What a clue means is up to its rule: see rules/rule.h. */
#include <assert.h>
#include <string.h>

#include "base/context.h"
#include "puzzle/geometry.h"
#include "puzzle/rules/rule.h"

struct clue_range nfi_clues_of(const nf_puzzle *puzzle, const struct rule *rule) {
    int index = nfi_rule_index(rule);
    const struct clue *first = puzzle->clues, *last = first + puzzle->clue_count;
    while (first < last && first->rule < index)
        first++;
    while (first < last && last[-1].rule > index)
        last--;
    return (struct clue_range){first, (int)(last - first)};
}

static nf_status check_clue(nf_context *context, const nf_puzzle *puzzle, const struct rule *rule,
                            const struct new_clue *clue) {
    const nf_clue_kind *kind = &rule->clue;
    if (rule->check_clue)
        TRY(rule->check_clue(context, puzzle, clue));
    TRY(nfi_check_geometry(context, kind, puzzle->size, clue));
    if (!kind->has_value && clue->value != 0)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d has the value %d, but takes none",
                        kind->name, clue->number, clue->value);
    if (clue->value < 0 || clue->value > UINT16_MAX)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "%s %d has the value %d, but values run from 0 to %d", kind->name,
                        clue->number, clue->value, UINT16_MAX);
    if (puzzle->clue_count == NF_MAX_CLUES ||
        clue_cell_count(puzzle) + clue->count > NF_MAX_CLUE_CELLS)
        return nfi_fail(context, NF_ERROR_LIMIT,
                        "%s %d does not fit: a puzzle holds at most %d clues, with %d cells in all",
                        kind->name, clue->number, NF_MAX_CLUES, NF_MAX_CLUE_CELLS);
    return NF_OK;
}

/* Moves the later clues up to make room at `place`. */
static void insert_clue(nf_puzzle *puzzle, int place, int rule, const struct new_clue *clue) {
    /* The cells may have been lent by this very puzzle, so they are saved before anything moves. */
    uint16_t cells[NF_MAX_CELLS], count = (uint16_t)clue->count;
    assert(clue->count <= NF_MAX_CELLS);
    memcpy(cells, clue->cells, count * sizeof *cells);

    size_t used = clue_cell_count(puzzle);
    uint16_t first = place < puzzle->clue_count ? puzzle->clues[place].first : (uint16_t)used;
    uint16_t *gap = puzzle->clue_cells + first;
    memmove(gap + count, gap, (used - first) * sizeof *gap);
    memcpy(gap, cells, count * sizeof *gap);
    for (int i = puzzle->clue_count++; i > place; i--) {
        puzzle->clues[i] = puzzle->clues[i - 1];
        puzzle->clues[i].first += count;
    }
    puzzle->clues[place] = (struct clue){(uint16_t)rule, (uint16_t)clue->value, first, count};
}

nf_status nf_puzzle_add_clue(nf_context *context, nf_puzzle *puzzle, const nf_clue_kind *kind,
                             int value, const uint16_t *cells, size_t count) {
    REQUIRE(context, puzzle && kind && cells);
    const struct rule *rule = nfi_rule_of_kind(kind);
    if (!rule)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the kind of clue is not one of the library's");
    struct clue_range same_kind = nfi_clues_of(puzzle, rule);
    struct new_clue clue = {same_kind.count + 1, value, cells, count};
    TRY(check_clue(context, puzzle, rule, &clue));
    insert_clue(puzzle, (int)(same_kind.first - puzzle->clues) + same_kind.count,
                nfi_rule_index(rule), &clue);
    puzzle->rules |= rule->bit;
    return NF_OK;
}

void nfi_drop_clues(nf_puzzle *puzzle, uint32_t rules) {
    int count = puzzle->clue_count;
    puzzle->clue_count = 0;
    for (int i = 0; i < count; i++) {
        struct clue clue = puzzle->clues[i];
        uint32_t bit = nfi_rules[clue.rule]->bit;
        if (rules & bit) {
            puzzle->rules &= ~bit;
            continue;
        }
        const uint16_t *cells = cells_of_clue(puzzle, &clue);
        clue.first = (uint16_t)clue_cell_count(puzzle);
        memmove(puzzle->clue_cells + clue.first, cells, clue.count * sizeof *cells);
        puzzle->clues[puzzle->clue_count++] = clue;
    }
}

size_t nf_puzzle_clue_count(const nf_puzzle *puzzle) {
    return puzzle ? (size_t)puzzle->clue_count : 0;
}

size_t nf_puzzle_clue(const nf_puzzle *puzzle, size_t index, const nf_clue_kind **kind, int *value,
                      const uint16_t **cells) {
    if (index >= nf_puzzle_clue_count(puzzle))
        return 0;
    const struct clue *clue = &puzzle->clues[index];
    if (kind)
        *kind = &nfi_rules[clue->rule]->clue;
    if (value)
        *value = clue->value;
    if (cells)
        *cells = cells_of_clue(puzzle, clue);
    return clue->count;
}

nf_status nf_puzzle_add_cage(nf_context *context, nf_puzzle *puzzle, int sum, const uint16_t *cells,
                             size_t count) {
    REQUIRE(context, puzzle && cells);
    return nf_puzzle_add_clue(context, puzzle, &nfi_killer.clue, sum, cells, count);
}

size_t nf_puzzle_cage_count(const nf_puzzle *puzzle) {
    return puzzle ? (size_t)nfi_clues_of(puzzle, &nfi_killer).count : 0;
}

size_t nf_puzzle_cage(const nf_puzzle *puzzle, size_t index, int *sum, const uint16_t **cells) {
    if (index >= nf_puzzle_cage_count(puzzle))
        return 0;
    size_t first = (size_t)(nfi_clues_of(puzzle, &nfi_killer).first - puzzle->clues);
    return nf_puzzle_clue(puzzle, first + index, NULL, sum, cells);
}
