/* A puzzle's list of clues. What a clue means is up to its rule: see rules/rule.h. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "puzzle/geometry.h"
#include "puzzle/rules/rule.h"

/* The first clue whose rule is at `index` in the list of rules, or later. */
static const struct clue *first_clue_from(const nf_puzzle *puzzle, int index) {
    const struct clue *first = puzzle->clues;
    for (int count = puzzle->clue_count; count > 0;) {
        int half = count / 2;
        bool earlier = first[half].rule < index;
        first += earlier ? half + 1 : 0;
        count = earlier ? count - half - 1 : half;
    }
    return first;
}

struct clue_range nfi_clues_of(const nf_puzzle *puzzle, const struct rule *rule) {
    int index = nfi_rule_index(rule);
    const struct clue *first = first_clue_from(puzzle, index);
    return (struct clue_range){first, (int)(first_clue_from(puzzle, index + 1) - first)};
}

int nfi_unpack_list(int list, int values[MAX_LIST_LENGTH + 1]) {
    int count = 0;
    for (int rest = list; rest > 0; rest /= LIST_BASE)
        count++;
    for (int i = count; i-- > 0; list /= LIST_BASE)
        values[i] = list % LIST_BASE;
    return count;
}

struct constraint nfi_constraint_of(const nf_puzzle *shape, const struct rule *rule, int value,
                                    const uint16_t *cells, int count,
                                    struct constraint_room *room) {
    memcpy(room->cells, cells, (size_t)count * sizeof *cells);
    struct constraint constraint = {.kind = rule->constraint,
                                    .rule = rule,
                                    .size = shape->size,
                                    .value = value,
                                    .count = count,
                                    .left = count,
                                    .cells = room->cells,
                                    .piece_ends = room->piece_ends};
    if (rule->arrange)
        rule->arrange(shape, &constraint, room);
    return constraint;
}

int nfi_default_value(const struct rule *rule, int size) {
    return rule->default_value ? rule->default_value(size) : 0;
}

struct value_text nfi_value_text(const nf_clue_kind *kind, int value) {
    struct value_text written = {""};
    int values[MAX_LIST_LENGTH + 1];
    if (kind->value_form == NF_VALUE_NUMERAL)
        written.text[0] = value == 10 ? 'X' : 'V';
    else if (kind->value_form == NF_VALUE_NUMBER)
        snprintf(written.text, sizeof written.text, "%d", value);
    else
        for (int i = nfi_unpack_list(value, values); i-- > 0;)
            written.text[i] = DEFAULT_SYMBOLS[values[i] - 1];
    return written;
}

nf_status nfi_check_value(nf_context *context, const struct new_clue *clue, const char *what,
                          int least, int most) {
    if (clue->value >= least && clue->value <= most)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "%s %d has the %s %d, but in this grid that runs from %d to %d", clue->name,
                    clue->number, what, clue->value, least, most);
}

nf_status nfi_check_length(nf_context *context, const struct new_clue *clue, int most) {
    uint16_t cells[NF_MAX_CELLS];
    int count = nfi_distinct_cells(clue->cells, (int)clue->count, cells);
    if (count <= most)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "%s %d has %d cells, but in this grid it can have at most %d", clue->name,
                    clue->number, count, most);
}

static nf_status check_clue(nf_context *context, const nf_puzzle *puzzle, const struct rule *rule,
                            const struct new_clue *clue) {
    const nf_clue_kind *kind = &rule->clue;
    if (!kind->has_value && clue->value != 0)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%s %d has the value %d, but takes none",
                        kind->name, clue->number, clue->value);
    if (rule->check_numbers)
        TRY(rule->check_numbers(context, puzzle->size, clue));
    TRY(nfi_check_geometry(context, kind, puzzle->size, clue));
    if (rule->check_cells)
        TRY(rule->check_cells(context, puzzle->size, clue));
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
    puzzle->clues[place] = (struct clue){rule, clue->value, first, count};
}

nf_status nf_puzzle_add_clue(nf_context *context, nf_puzzle *puzzle, const nf_clue_kind *kind,
                             int value, const uint16_t *cells, size_t count) {
    REQUIRE(context, puzzle && kind && cells);
    const struct rule *rule = nfi_rule_of_kind(kind);
    if (!rule)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the kind of clue is not one of the library's");
    struct clue_range same_kind = nfi_clues_of(puzzle, rule);
    struct new_clue clue = {same_kind.count + 1,
                            value ? value : nfi_default_value(rule, puzzle->size), cells, count,
                            kind->name};
    uint16_t whole[NF_MAX_SIZE];
    size_t whole_count = nfi_complete_cells(kind->geometry, puzzle->size, cells, count, whole);
    if (whole_count)
        clue.cells = whole, clue.count = whole_count;
    TRY(check_clue(context, puzzle, rule, &clue));
    insert_clue(puzzle, (int)(same_kind.first - puzzle->clues) + same_kind.count,
                nfi_rule_index(rule), &clue);
    puzzle->rules |= rule->bit;
    return NF_OK;
}

/* Whether the first `count` cells make a clue that is true of the grid. */
static bool is_true_clue(const nf_puzzle *shape, const struct rule *rule, const uint16_t *cells,
                         int count, const uint8_t *grid, int value) {
    struct new_clue clue = {1, value, cells, (size_t)count, rule->clue.name};
    if (check_clue(NULL, shape, rule, &clue) != NF_OK)
        return false;
    if (!rule->constraint)
        return true;
    struct constraint_room room;
    struct constraint constraint = nfi_constraint_of(shape, rule, value, cells, count, &room);
    return !constraint.count || !constraint.kind->broken(&constraint, grid);
}

int nfi_clue_from_solution(const nf_puzzle *shape, const struct rule *rule, const uint16_t *cells,
                           int count, const uint8_t *grid, int *value) {
    *value = nfi_default_value(rule, shape->size);
    uint8_t values[NF_MAX_CELLS];
    for (int i = 0; i < count; i++)
        values[i] = grid[cells[i]];
    if (rule->from_solution)
        count = rule->from_solution(values, count, shape->size, value);
    while (count > 0 && !is_true_clue(shape, rule, cells, count, grid, *value))
        count--;
    return count;
}

void nfi_remove_clues(nf_puzzle *puzzle, const bool *flags) {
    int count = puzzle->clue_count;
    puzzle->clue_count = 0;
    for (int i = 0; i < count; i++)
        puzzle->rules &= ~nfi_rules[puzzle->clues[i].rule]->bit;
    for (int i = 0; i < count; i++) {
        struct clue clue = puzzle->clues[i];
        if (flags[i])
            continue;
        const uint16_t *cells = cells_of_clue(puzzle, &clue);
        clue.first = (uint16_t)clue_cell_count(puzzle);
        memmove(puzzle->clue_cells + clue.first, cells, clue.count * sizeof *cells);
        puzzle->clues[puzzle->clue_count++] = clue;
        puzzle->rules |= nfi_rules[clue.rule]->bit;
    }
}

void nfi_drop_clues(nf_puzzle *puzzle, uint32_t rules) {
    bool flags[NF_MAX_CLUES];
    for (int i = 0; i < puzzle->clue_count; i++)
        flags[i] = rules & nfi_rules[puzzle->clues[i].rule]->bit;
    nfi_remove_clues(puzzle, flags);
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
