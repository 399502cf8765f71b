/* Gives a sample rules that are drawn from the list of descriptors, so that a new rule is covered
 * without a change here. */
#include "base/bits.h"
#include "puzzle/rules/rule.h"
#include "samples.h"

int count_rules(void) {
    int count = 0;
    while (nfi_rules[count])
        count++;
    return count;
}

static int below(struct random *random, int limit) {
    return (int)random_below(random, (uint32_t)limit);
}

/* Walks from a cell for as long as it stays on the grid. It turns at random unless `straight`. */
static int walk(struct random *random, int size, int cell, int down, int across, bool straight,
                int most, uint16_t *cells) {
    int count = 0;
    for (int row = cell / size, column = cell % size;
         count < most && row >= 0 && row < size && column >= 0 && column < size;
         row += down, column += across) {
        cells[count++] = (uint16_t)(row * size + column);
        if (!straight && below(random, 2)) {
            down = below(random, 3) - 1;
            across = below(random, 3) - 1;
        }
    }
    return count;
}

/* Proposes cells for a clue. The puzzle refuses those that fall short of the geometry. */
static int draw_cells(struct random *random, int size, nf_geometry geometry, uint16_t *cells) {
    int cell = below(random, size * size), down = below(random, 3) - 1,
        across = below(random, 3) - 1, length = 2 + below(random, size - 1);
    switch (geometry) {
    case NF_GEOMETRY_CELL:
    case NF_GEOMETRY_EDGE:
        return walk(random, size, cell, down, across, true, 1 + (geometry == NF_GEOMETRY_EDGE),
                    cells);
    case NF_GEOMETRY_CORNER:
        for (int i = 0; i < 4; i++)
            cells[i] = (uint16_t)((cell + i / 2 * size + i % 2) % (size * size));
        return 4;
    case NF_GEOMETRY_OUTSIDE:
    case NF_GEOMETRY_DIAGONAL:
        length = walk(random, size, cell, -down, -across, true, size, cells);
        cell -= (length - 1) * (down * size + across);
        return walk(random, size, cell, down, across, true, size, cells);
    case NF_GEOMETRY_HALVES:
        length = walk(random, size, cell, down, across, true, 2, cells);
        return length + walk(random, size, below(random, size * size), down, across, true, 2,
                             cells + length);
    default:
        return walk(random, size, cell, down, across, false, length, cells);
    }
}

static void add_clues(struct sampler *sampler, struct random *random, const struct rule *rule,
                      int wanted) {
    nf_puzzle *puzzle = sampler->puzzle;
    for (int tries = 0; tries < 300 * wanted && nfi_clues_of(puzzle, rule).count < wanted;
         tries++) {
        uint16_t cells[NF_MAX_SIZE];
        int value = 0, count = draw_cells(random, puzzle->size, rule->clue.geometry, cells);
        count = nfi_clue_from_solution(puzzle, rule, cells, count, sampler->solution, &value);
        if (count && rule == &nfi_killer && !below(random, 6))
            value = 0;
        /* Few short clues are kept, or they would crowd out the long ones that are seldom true. */
        bool is_short = count == 2 && rule->clue.geometry != NF_GEOMETRY_EDGE;
        if (count && (!is_short || !below(random, 8)))
            nf_puzzle_add_clue(sampler->context, puzzle, &rule->clue, value, cells, (size_t)count);
    }
}

/* A negative rule holds of any solution once each edge that would break it has its mark. */
static void add_negative_rule(struct sampler *sampler, uint32_t rule) {
    nf_puzzle *puzzle = sampler->puzzle;
    for (int edge = 0; edge < 2 * puzzle->cell_count; edge++) {
        uint16_t cells[2] = {(uint16_t)(edge / 2),
                             (uint16_t)(edge / 2 + (edge % 2 ? 1 : puzzle->size))};
        int one = sampler->solution[cells[0]],
            other = sampler->solution[cells[1] % puzzle->cell_count];
        if (rule == NF_RULE_NON_CONSECUTIVE && (one == other + 1 || other == one + 1))
            nf_puzzle_add_clue(sampler->context, puzzle, &nfi_white_dot.clue, 1, cells, 2);
        if (rule == NF_RULE_ALL_BLACK_DOTS && (one == 2 * other || other == 2 * one))
            nf_puzzle_add_clue(sampler->context, puzzle, &nfi_black_dot.clue, 2, cells, 2);
        if (rule == NF_RULE_ALL_XV && (one + other == 5 || one + other == 10))
            nf_puzzle_add_clue(sampler->context, puzzle, &nfi_xv.clue, one + other, cells, 2);
    }
    nf_puzzle_set_rules(sampler->context, puzzle, puzzle->rules | rule);
}

uint32_t rule_to_fill_under(int number) {
    const struct rule *rule = nfi_rules[number];
    return rule->clue.name ? 0 : rule->bit & ~(uint32_t)NEGATIVE_RULES;
}

void add_rule(struct sampler *sampler, struct random *random, int number, int share) {
    const struct rule *rule = nfi_rules[number];
    int size = sampler->puzzle->size;
    bool changes_ratios = rule == &nfi_black_dot && sampler->puzzle->rules & NF_RULE_ALL_BLACK_DOTS;
    if (rule->clue.name && !changes_ratios)
        add_clues(sampler, random, rule, 1 + (size + below(random, size)) / share);
    else if (rule->bit & NEGATIVE_RULES && !nfi_has_rule(sampler->puzzle, &nfi_black_dot))
        add_negative_rule(sampler, rule->bit);
}
