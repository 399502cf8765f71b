/* Making, copying and comparing puzzles, and setting what is in their cells. */
#include "puzzle/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"

int nfi_default_box_rows(int size) {
    int rows = 1;
    for (int tried = 2; tried * tried <= size; tried++)
        if (size % tried == 0)
            rows = tried;
    return rows;
}

static void make_empty(nf_puzzle *puzzle, int size, int box_rows) {
    puzzle->size = size;
    puzzle->cell_count = size * size;
    puzzle->box_rows = box_rows;
    puzzle->box_columns = size / box_rows;
    puzzle->rules = 0;
    puzzle->has_state = puzzle->has_candidates = puzzle->has_warning = false;
    puzzle->has_loose_cells = false;
    puzzle->clue_count = 0;
    memcpy(puzzle->symbols, DEFAULT_SYMBOLS, sizeof puzzle->symbols);
    puzzle->symbols[size] = '\0';
    memset(puzzle->givens, 0, (size_t)puzzle->cell_count);
}

void nfi_puzzle_from_shape(nf_puzzle *puzzle, const nf_puzzle *shape) {
    if (!shape) {
        make_empty(puzzle, CLASSIC_SIZE, 3);
        return;
    }
    nf_puzzle_copy(puzzle, shape);
    puzzle->has_state = puzzle->has_candidates = puzzle->has_warning = false;
    memset(puzzle->givens, 0, (size_t)puzzle->cell_count);
}

nf_puzzle *nf_puzzle_new(void) {
    nf_puzzle *puzzle = malloc(sizeof *puzzle);
    if (puzzle)
        nfi_puzzle_from_shape(puzzle, NULL);
    return puzzle;
}

void nf_puzzle_free(nf_puzzle *puzzle) {
    free(puzzle);
}

/* Only the parts in use are copied, since a classic 9x9 fills a hundredth of the struct. */
nf_status nf_puzzle_copy(nf_puzzle *to, const nf_puzzle *from) {
    REQUIRE(NULL, to && from);
    if (to == from)
        return NF_OK;
    size_t cells = (size_t)from->cell_count;
    memcpy(to, from, offsetof(nf_puzzle, givens) + cells);
    if (from->has_state)
        memcpy(to->state, from->state, cells);
    if (from->has_candidates)
        memcpy(to->candidates, from->candidates, cells * sizeof *to->candidates);
    if (from->has_warning)
        memcpy(to->warning, from->warning, strlen(from->warning) + 1);
    if (from->rules & NF_RULE_JIGSAW)
        memcpy(to->regions, from->regions, cells);
    memcpy(to->clues, from->clues, (size_t)from->clue_count * sizeof *to->clues);
    memcpy(to->clue_cells, from->clue_cells, clue_cell_count(from) * sizeof *to->clue_cells);
    return NF_OK;
}

bool nf_puzzle_same_shape(const nf_puzzle *puzzle, const nf_puzzle *other) {
    if (!puzzle || !other)
        return is_classic(puzzle) && is_classic(other);
    if (puzzle->size != other->size || puzzle->box_rows != other->box_rows ||
        puzzle->rules != other->rules || puzzle->clue_count != other->clue_count)
        return false;
    size_t region_bytes = puzzle->rules & NF_RULE_JIGSAW ? (size_t)puzzle->cell_count : 0,
           clue_bytes = (size_t)puzzle->clue_count * sizeof *puzzle->clues,
           cell_bytes = clue_cell_count(puzzle) * sizeof *puzzle->clue_cells;
    return memcmp(puzzle->regions, other->regions, region_bytes) == 0 &&
           memcmp(puzzle->clues, other->clues, clue_bytes) == 0 &&
           memcmp(puzzle->clue_cells, other->clue_cells, cell_bytes) == 0;
}

nf_status nf_puzzle_reset(nf_context *context, nf_puzzle *puzzle, int size, int box_rows,
                          int box_columns) {
    REQUIRE(context, puzzle);
    if (size < NF_MIN_SIZE || size > NF_MAX_SIZE)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED, "the size must be from %d to %d, not %d",
                        NF_MIN_SIZE, NF_MAX_SIZE, size);
    if (box_rows == 0 && box_columns == 0)
        box_rows = nfi_default_box_rows(size);
    else if (box_rows < 1 || (int64_t)box_rows * box_columns != size)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "boxes of %dx%d do not fit a %dx%d grid: a box must have %d cells",
                        box_rows, box_columns, size, size, size);
    make_empty(puzzle, size, box_rows);
    return NF_OK;
}

int nf_puzzle_size(const nf_puzzle *puzzle) {
    return puzzle ? puzzle->size : 0;
}

int nf_puzzle_box_rows(const nf_puzzle *puzzle) {
    return puzzle ? puzzle->box_rows : 0;
}

int nf_puzzle_box_columns(const nf_puzzle *puzzle) {
    return puzzle ? puzzle->box_columns : 0;
}

nf_status nfi_check_count(nf_context *context, const nf_puzzle *puzzle, size_t count,
                          const char *what) {
    if (count == (size_t)puzzle->cell_count)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT, "%s: %zu cells, but a %dx%d grid has %d", what,
                    count, puzzle->size, puzzle->size, puzzle->cell_count);
}

/* The index of the first value over `size`, or `count`. The loops that find the largest value have
 * no exit, so that they compile to vector code. A long array is taken in runs of several vectors,
 * which do not wait for each other. */
static size_t first_too_large(const uint8_t *cells, size_t count, int size) {
    enum { RUN = 64 };
    uint8_t largest = 0, in_runs[RUN] = {0};
    size_t done = 0;
    for (; count - done >= 4 * RUN; done += RUN)
        for (size_t i = 0; i < RUN; i++)
            in_runs[i] = cells[done + i] > in_runs[i] ? cells[done + i] : in_runs[i];
    for (size_t i = 0; done && i < RUN; i++)
        largest = in_runs[i] > largest ? in_runs[i] : largest;
    for (size_t i = done; i < count; i++)
        largest = cells[i] > largest ? cells[i] : largest;
    size_t first = largest > size ? 0 : count;
    while (first < count && cells[first] <= size)
        first++;
    return first;
}

nf_status nfi_check_cells(nf_context *context, const nf_puzzle *puzzle, const uint8_t *cells,
                          size_t count, const char *what) {
    TRY(nfi_check_count(context, puzzle, count, what));
    int size = puzzle->size, cell = (int)first_too_large(cells, count, size);
    if (cell == puzzle->cell_count)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_ARGUMENT, "%s: r%dc%d is %d, but values run from 0 to %d",
                    what, cell / size + 1, cell % size + 1, cells[cell], size);
}

nf_status nfi_check_boards(nf_context *context, int size, const uint8_t *boards, size_t first,
                           size_t count) {
    size_t area = (size_t)size * (size_t)size;
    const uint8_t *cells = boards + first * area;
    size_t place = first_too_large(cells, count * area, size);
    if (place == count * area)
        return NF_OK;
    int cell = (int)(place % area);
    return nfi_fail(context, NF_ERROR_ARGUMENT,
                    "board %zu (counting from 0): r%dc%d is %d, but values run from 0 to %d",
                    first + place / area, cell / size + 1, cell % size + 1, cells[place], size);
}

nf_status nf_puzzle_set_givens(nf_context *context, nf_puzzle *puzzle, const uint8_t *cells,
                               size_t count) {
    REQUIRE(context, puzzle);
    if (!cells) {
        memset(puzzle->givens, 0, (size_t)puzzle->cell_count);
        return NF_OK;
    }
    TRY(nfi_check_cells(context, puzzle, cells, count, "givens"));
    memmove(puzzle->givens, cells, count);
    return NF_OK;
}

const uint8_t *nf_puzzle_givens(const nf_puzzle *puzzle) {
    return puzzle ? puzzle->givens : NULL;
}

nf_status nf_puzzle_set_state(nf_context *context, nf_puzzle *puzzle, const uint8_t *cells,
                              size_t count) {
    REQUIRE(context, puzzle);
    if (cells) {
        TRY(nfi_check_cells(context, puzzle, cells, count, "state"));
        memmove(puzzle->state, cells, count);
    }
    puzzle->has_state = cells != NULL;
    return NF_OK;
}

const uint8_t *nf_puzzle_state(const nf_puzzle *puzzle) {
    return puzzle && puzzle->has_state ? puzzle->state : NULL;
}

nf_status nf_puzzle_set_candidates(nf_context *context, nf_puzzle *puzzle, const uint32_t *masks,
                                   size_t count) {
    REQUIRE(context, puzzle);
    if (masks) {
        TRY(nfi_check_count(context, puzzle, count, "candidates"));
        int size = puzzle->size;
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            if (masks[cell] > all_values(size))
                return nfi_fail(context, NF_ERROR_ARGUMENT,
                                "candidates: r%dc%d has %d, but values run from 1 to %d",
                                cell / size + 1, cell % size + 1, highest_bit(masks[cell]) + 1,
                                size);
        for (int cell = 0; cell < puzzle->cell_count; cell++) {
            bool filled = puzzle->givens[cell] || (puzzle->has_state && puzzle->state[cell]);
            puzzle->candidates[cell] = filled && !masks[cell] ? all_values(size) : masks[cell];
        }
    }
    puzzle->has_candidates = masks != NULL;
    return NF_OK;
}

const uint32_t *nf_puzzle_candidates(const nf_puzzle *puzzle) {
    return puzzle && puzzle->has_candidates ? puzzle->candidates : NULL;
}

nf_status nf_puzzle_set_symbols(nf_context *context, nf_puzzle *puzzle, const char *symbols,
                                size_t count) {
    REQUIRE(context, puzzle);
    if (!symbols) {
        symbols = DEFAULT_SYMBOLS;
        count = (size_t)puzzle->size;
    }
    if (count != (size_t)puzzle->size)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%zu symbols, but a %dx%d grid needs %d", count,
                        puzzle->size, puzzle->size, puzzle->size);
    for (size_t i = 0; i < count; i++) {
        if (symbols[i] <= ' ' || symbols[i] > '~' || symbols[i] == '.')
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "symbol %zu must be a visible ASCII character other than '.'", i + 1);
        if (memchr(symbols, symbols[i], i))
            return nfi_fail(context, NF_ERROR_ARGUMENT, "the symbol '%c' stands for two values",
                            symbols[i]);
    }
    memmove(puzzle->symbols, symbols, count);
    return NF_OK;
}

const char *nf_puzzle_symbols(const nf_puzzle *puzzle) {
    return puzzle ? puzzle->symbols : "";
}

nf_status nf_puzzle_set_warning(nf_context *context, nf_puzzle *puzzle, const char *text,
                                size_t length) {
    REQUIRE(context, puzzle && (text || !length));
    char line[MAX_WARNING]; /* The text may be the puzzle's own warning. */
    nfi_copy_line(line, sizeof line, text, length);
    memcpy(puzzle->warning, line, strlen(line) + 1);
    puzzle->has_warning = length > 0;
    return NF_OK;
}

const char *nf_puzzle_warning(const nf_puzzle *puzzle) {
    return puzzle && puzzle->has_warning ? puzzle->warning : NULL;
}

nf_status nf_puzzle_set_rules(nf_context *context, nf_puzzle *puzzle, uint32_t rules) {
    REQUIRE(context, puzzle);
    TRY(nfi_rules_fit(context, puzzle, rules));
    uint32_t added = rules & ~puzzle->rules;
    if (added & NF_RULE_JIGSAW)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "jigsaw needs regions, and the puzzle has none");
    if (added & NF_RULE_KILLER)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "killer needs cages, and the puzzle has none");
    if (added & NF_RULE_CLUES)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "NF_RULE_CLUES comes with clues, and the puzzle has none");
    nfi_drop_clues(puzzle, ~rules);
    uint32_t halves = NF_RULE_FALLING_DIAGONAL | NF_RULE_RISING_DIAGONAL;
    if (rules & NF_RULE_DIAGONAL || (rules & halves) == halves)
        rules = (rules & ~halves) | NF_RULE_DIAGONAL;
    puzzle->rules = rules;
    return NF_OK;
}

uint32_t nf_puzzle_rules(const nf_puzzle *puzzle) {
    return puzzle ? puzzle->rules : 0;
}
