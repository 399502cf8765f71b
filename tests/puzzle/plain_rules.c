#include "plain_rules.h"

#include <stdlib.h>
#include <string.h>

#include "test.h"

int cells_of(const nf_puzzle *puzzle) {
    return nf_puzzle_size(puzzle) * nf_puzzle_size(puzzle);
}

int box_of(const nf_puzzle *puzzle, int cell) {
    int size = nf_puzzle_size(puzzle);
    if (nf_puzzle_regions(puzzle))
        return nf_puzzle_regions(puzzle)[cell];
    int across = size / nf_puzzle_box_columns(puzzle);
    return cell / size / nf_puzzle_box_rows(puzzle) * across +
           cell % size / nf_puzzle_box_columns(puzzle);
}

static bool share_window(const nf_puzzle *puzzle, int line, int other) {
    int stride = nf_puzzle_box_rows(puzzle) + 1;
    return line % stride && other % stride && line / stride == other / stride;
}

static bool share_cage(const nf_puzzle *puzzle, int cell, int other) {
    for (size_t cage = 0; cage < nf_puzzle_cage_count(puzzle); cage++) {
        const uint16_t *cells = NULL;
        int inside = 0;
        for (size_t i = nf_puzzle_cage(puzzle, cage, NULL, &cells); i-- > 0;)
            inside += cells[i] == cell || cells[i] == other;
        if (inside == 2)
            return true;
    }
    return false;
}

bool must_differ(const nf_puzzle *puzzle, int cell, int other) {
    int size = nf_puzzle_size(puzzle), r1 = cell / size, c1 = cell % size, r2 = other / size,
        c2 = other % size;
    int steps = abs(r1 - r2) * abs(c1 - c2);
    uint32_t rules = nf_puzzle_rules(puzzle);
    bool falling = r1 == c1 && r2 == c2, rising = r1 + c1 == size - 1 && r2 + c2 == size - 1;
    bool same_place = (r1 - r2) % nf_puzzle_box_rows(puzzle) == 0 &&
                      (c1 - c2) % nf_puzzle_box_columns(puzzle) == 0;
    bool same_box =
        box_of(puzzle, cell) == box_of(puzzle, other) && box_of(puzzle, cell) != NF_NO_REGION;
    return cell != other &&
           (steps == 0 || same_box ||
            (rules & (NF_RULE_DIAGONAL | NF_RULE_FALLING_DIAGONAL) && falling) ||
            (rules & (NF_RULE_DIAGONAL | NF_RULE_RISING_DIAGONAL) && rising) ||
            (rules & NF_RULE_DISJOINT && same_place) ||
            (rules & NF_RULE_WINDOKU && share_window(puzzle, r1, r2) &&
             share_window(puzzle, c1, c2)) ||
            (rules & NF_RULE_ANTI_KNIGHT && steps == 2) ||
            (rules & NF_RULE_ANTI_KING && steps == 1) || share_cage(puzzle, cell, other));
}

static bool sums_hold(const nf_puzzle *puzzle, const uint8_t *cells) {
    for (size_t cage = 0; cage < nf_puzzle_cage_count(puzzle); cage++) {
        const uint16_t *members = NULL;
        int sum = 0, total = 0, blanks = 0;
        for (size_t i = nf_puzzle_cage(puzzle, cage, &sum, &members); i-- > 0;) {
            total += cells[members[i]];
            blanks += !cells[members[i]];
        }
        if (sum && (total > sum || (total < sum && !blanks)))
            return false;
    }
    return true;
}

const nf_clue_kind *kind_named(const char *name) {
    const nf_clue_kind *kind = NULL;
    assert_ok(nf_parse_clue_kind(NULL, name, strlen(name), &kind));
    return kind;
}

static bool thermometers_rise(const nf_puzzle *puzzle, const uint8_t *cells) {
    for (size_t clue = 0; clue < nf_puzzle_clue_count(puzzle); clue++) {
        const nf_clue_kind *kind = NULL;
        const uint16_t *line = NULL;
        size_t count = nf_puzzle_clue(puzzle, clue, &kind, NULL, &line);
        for (size_t i = 0; i < count && strcmp(kind->name, "thermometer") == 0; i++)
            for (size_t j = 0; j < i; j++)
                if (cells[line[i]] && cells[line[j]] >= cells[line[i]])
                    return false;
    }
    return true;
}

bool clues_hold(const nf_puzzle *puzzle, const uint8_t *cells) {
    return sums_hold(puzzle, cells) && thermometers_rise(puzzle, cells);
}

bool plain_clash(const nf_puzzle *puzzle, const uint8_t *cells) {
    for (int cell = 0; cell < cells_of(puzzle); cell++)
        for (int other = 0; cells[cell] && other < cell; other++)
            if (cells[cell] == cells[other] && must_differ(puzzle, cell, other))
                return true;
    return !clues_hold(puzzle, cells);
}

void random_shape(struct random *random, nf_puzzle *puzzle, int box_rows, int box_columns,
                  uint32_t rules) {
    int size = box_rows * box_columns;
    uint32_t unfit = box_rows == box_columns ? 0 : NF_RULE_WINDOKU;
    assert_ok(nf_puzzle_reset(NULL, puzzle, size, box_rows, box_columns));
    assert_ok(nf_puzzle_set_rules(
        NULL, puzzle, rules & ~(unfit | NF_RULE_JIGSAW | NF_RULE_KILLER | NF_RULE_CLUES)));
    if (!(rules & NF_RULE_JIGSAW))
        return;
    uint8_t regions[NF_MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++)
        regions[cell] = (uint8_t)box_of(puzzle, cell);
    for (int swaps = 0; swaps < 3; swaps++) {
        uint8_t *a = &regions[random_below(random, (uint32_t)(size * size))];
        uint8_t *b = &regions[random_below(random, (uint32_t)(size * size))], held = *a;
        *a = *b;
        *b = held;
    }
    assert_ok(nf_puzzle_set_regions(NULL, puzzle, regions, (size_t)cells_of(puzzle)));
}

void add_random_cages(struct random *random, nf_puzzle *puzzle, const uint8_t *grid) {
    uint32_t size = (uint32_t)nf_puzzle_size(puzzle);
    bool caged[NF_MAX_CELLS] = {false};
    for (uint32_t first = 0; first < size * size; first++) {
        if (caged[first] || random_below(random, 12) == 0)
            continue;
        uint16_t cells[NF_MAX_SIZE];
        size_t count = 0;
        int sum = 0;
        uint32_t values = 0,
                 steps = 1 + random_below(random, random_below(random, 8) ? 4 : 2 * size);
        for (uint32_t cell = first; steps-- > 0 && cell < size * size;
             cell += random_below(random, 2) ? 1 : size) {
            if (caged[cell] || values >> grid[cell] & 1)
                continue;
            caged[cell] = true;
            values |= UINT32_C(1) << grid[cell];
            sum += grid[cell];
            cells[count++] = (uint16_t)cell;
        }
        assert_ok(
            nf_puzzle_add_cage(NULL, puzzle, random_below(random, 12) ? sum : 0, cells, count));
    }
}

void add_random_thermometers(struct random *random, nf_puzzle *puzzle, const uint8_t *grid) {
    int size = nf_puzzle_size(puzzle);
    for (int tries = 0; tries < 2 * size; tries++) {
        uint16_t line[NF_MAX_SIZE] = {(uint16_t)random_below(random, (uint32_t)(size * size))};
        size_t count = 1;
        for (int steps = 0; steps < 8; steps++) {
            int last = line[count - 1], row = last / size + (int)random_below(random, 3) - 1,
                column = last % size + (int)random_below(random, 3) - 1;
            if (row >= 0 && row < size && column >= 0 && column < size &&
                grid[row * size + column] > grid[last])
                line[count++] = (uint16_t)(row * size + column);
        }
        if (count > 1)
            assert_ok(nf_puzzle_add_clue(NULL, puzzle, kind_named("thermometer"), 0, line, count));
    }
}

nf_puzzle *puzzle_of(const char *text) {
    nf_puzzle *puzzle = nf_puzzle_new();
    assert_ok(nf_parse(NULL, text, strlen(text), puzzle));
    return puzzle;
}
