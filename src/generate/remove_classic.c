/* Removing givens from many classic 9x9 boards at once.
 *
 * A given is needed if the board has a solution with another digit in its cell. Often no search is
 * required: if the blanked cell is a naked or hidden single, the given is not needed. So each board
 * goes on removing givens until it meets one that is no single. Then the lane engine tests that
 * given for all the boards together, and they go on again. */
#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "generate/remove_givens.h"
#include "search/classic.h"

/* To find singles quickly, a word holds three sets of nine bits: one about rows, one about columns
 * and one about boxes.
 *
 *     bit  26......18 17.......9  8.......0
 *            BOXES      COLUMNS     ROWS */
enum { ROWS = 0, COLUMNS = 9, BOXES = 18, ALL_NINE = 0777 };
static const uint32_t IN_ROWS = ALL_NINE << ROWS, IN_COLUMNS = ALL_NINE << COLUMNS,
                      IN_BOXES = ALL_NINE << BOXES;

struct cell_geometry {
    uint8_t row, column, box;
    uint8_t band_start, stack_start; /* the first row and column of its box */
    uint32_t houses;                 /* its row, its column and its box, one bit in each set */
    uint32_t places;                 /* its place within each of those three houses */
};

/* One board's progress. The givens of an orbit are removed one by one, and if one turns out to be
 * needed, all of them are put back. */
struct removal_progress {
    struct given_removal *removal;
    int rank;   /* the present orbit's index in the removal's order */
    int member; /* the next cell of that orbit */
    int removed_count;
    uint8_t removed[LONGEST_ORBIT];

    uint32_t blanks[9];         /* [i]: the blank places of row i, of column i and of box i */
    uint32_t missing_digits[9]; /* [i]: the digits that are not given in those three houses */
    uint32_t houses_missing[9]; /* [digit]: the rows, columns and boxes where it is not given */
};

struct classic_removals {
    struct cell_geometry geometry[CLASSIC_CELLS];
    struct removal_progress progress[LARGEST_BATCH];
    /* The boards that wait for a test, and for each the board to search and the answer. */
    struct removal_progress *waiting[LARGEST_BATCH];
    uint8_t test_boards[LARGEST_BATCH][CLASSIC_CELLS];
    uint8_t solvable[LARGEST_BATCH];
};

static const struct workspace_kind CLASSIC_REMOVALS = {sizeof(struct classic_removals), NULL};

static uint32_t house_bits(int row, int column, int box) {
    return 1U << (ROWS + row) | 1U << (COLUMNS + column) | 1U << (BOXES + box);
}

static void fill_geometry(struct cell_geometry geometry[CLASSIC_CELLS]) {
    for (uint8_t row = 0; row < 9; row++) {
        for (uint8_t column = 0; column < 9; column++) {
            uint8_t top = row - row % 3, left = column - column % 3, box = top + left / 3;
            *geometry++ = (struct cell_geometry){row,
                                                 column,
                                                 box,
                                                 top,
                                                 left,
                                                 house_bits(row, column, box),
                                                 house_bits(column, row, row % 3 * 3 + column % 3)};
        }
    }
}

/* Flips bits in the sets of a cell's row, column and box, which are in up to three different
 * words. */
static inline void toggle_in(uint32_t words[9], const struct cell_geometry *at, uint32_t bits) {
    words[at->row] ^= bits & IN_ROWS;
    words[at->column] ^= bits & IN_COLUMNS;
    words[at->box] ^= bits & IN_BOXES;
}

/* Gathers the sets of a cell's row, column and box into one word. */
static inline uint32_t read_from(const uint32_t words[9], const struct cell_geometry *at) {
    return (words[at->row] & IN_ROWS) | (words[at->column] & IN_COLUMNS) |
           (words[at->box] & IN_BOXES);
}

/* Records that a given has been removed, or put back. */
static inline void toggle(struct removal_progress *progress, const struct cell_geometry *at,
                          int value) {
    toggle_in(progress->blanks, at, at->places);
    toggle_in(progress->missing_digits, at, house_bits(0, 0, 0) << (value - 1));
    progress->houses_missing[value - 1] ^= at->houses;
}

/* Repeats each of the low three bits three times: 0b101 becomes 0b111000111. */
static inline uint32_t widen(uint32_t bits) {
    static const uint16_t wide[8] = {0, 0007, 0070, 0077, 0700, 0707, 0770, 0777};
    return wide[bits & 7];
}

/* Whether the givens force `value` into this blank cell. They do if it is the cell's only
 * candidate, or if the value has no other place in the cell's row, its column or its box. `in_row`,
 * `in_column` and `in_box` are the places in those houses that no given of that value rules out. */
static inline bool is_single(const struct removal_progress *progress,
                             const struct cell_geometry *at, int value) {
    uint32_t houses_missing = progress->houses_missing[value - 1],
             missing_digits = read_from(progress->missing_digits, at);
    uint32_t rows = houses_missing >> ROWS & ALL_NINE,
             columns = houses_missing >> COLUMNS & ALL_NINE, boxes = houses_missing >> BOXES;
    uint32_t in_row = columns & widen(boxes >> at->band_start);
    uint32_t in_column = rows & (boxes >> (at->box - at->band_start) & 0111) * 7;
    uint32_t in_box = widen(rows >> at->band_start) & (columns >> at->stack_start & 7) * 0111;
    uint32_t other_places = (in_row << ROWS | in_column << COLUMNS | in_box << BOXES) &
                            read_from(progress->blanks, at) & ~at->places;
    uint32_t digits = missing_digits >> ROWS & missing_digits >> COLUMNS & missing_digits >> BOXES;
    return !several_bits(digits) | !(other_places & IN_ROWS) | !(other_places & IN_COLUMNS) |
           !(other_places & IN_BOXES);
}

static void start(struct removal_progress *progress, const struct cell_geometry *geometry,
                  struct given_removal *removal) {
    *progress = (struct removal_progress){.removal = removal};
    for (int cell = 0; removal->givens < CLASSIC_CELLS && cell < CLASSIC_CELLS; cell++)
        if (!removal->cells[cell])
            toggle(progress, &geometry[cell], removal->solution[cell]);
}

static void finish_orbit(struct removal_progress *progress) {
    progress->removal->givens -= progress->removed_count;
    progress->rank++;
    progress->member = progress->removed_count = 0;
}

/* Puts back the givens that were removed from the present orbit, and moves on to the next. */
static void restore_orbit(struct removal_progress *progress, const struct cell_geometry *geometry) {
    while (progress->removed_count > 0) {
        unsigned cell = progress->removed[--progress->removed_count];
        progress->removal->cells[cell] = progress->removal->solution[cell];
        toggle(progress, &geometry[cell], progress->removal->solution[cell]);
    }
    finish_orbit(progress);
}

/* Removes givens until one needs a search. Then it writes the board to search, in which that
 * given's value is excluded from its cell, and returns true. Returns false if the board is done. */
static bool advance(struct removal_progress *progress, const struct cell_geometry *geometry,
                    const struct orbits *orbits, uint8_t *test_board) {
    struct given_removal *removal = progress->removal;
    for (; progress->rank < removal->order_count && removal->givens > removal->target;
         finish_orbit(progress)) {
        const struct orbit *orbit = &orbits->each[removal->order[progress->rank]];
        while (progress->member < orbit->count) {
            unsigned cell = orbit->cells[progress->member++];
            int value = removal->cells[cell];
            if (!value)
                continue;
            removal->cells[cell] = 0;
            progress->removed[progress->removed_count++] = (uint8_t)cell;
            toggle(progress, &geometry[cell], value);
            if (is_single(progress, &geometry[cell], value))
                continue;
            memcpy(test_board, removal->cells, CLASSIC_CELLS);
            test_board[cell] = (uint8_t)(EXCLUDED + value);
            return true;
        }
    }
    return false;
}

/* A batch does not fit in the cache, so this fetches the data of the boards that come next. */
static inline void prefetch(const struct removal_progress *soon,
                            const struct removal_progress *later) {
    __builtin_prefetch(later->removal);
    __builtin_prefetch(soon->removal->order + soon->rank);
    __builtin_prefetch(soon->removal->cells);
    __builtin_prefetch(soon->removal->cells + CLASSIC_CELLS - 1);
}

nf_status nfi_remove_givens_classic(nf_context *context, const struct orbits *orbits,
                                    struct given_removal *const *removals, size_t count) {
    assert(count <= LARGEST_BATCH);
    struct classic_removals *state = nfi_workspace(context, &CLASSIC_REMOVALS);
    if (!state)
        return nfi_out_of_memory(context);
    if (!state->geometry[0].houses)
        fill_geometry(state->geometry);
    for (size_t i = 0; i < count; i++)
        start(state->waiting[i] = &state->progress[i], state->geometry, removals[i]);
    while (count > 0) {
        size_t still_waiting = 0;
        for (size_t i = 0; i < count; i++) {
            if (i + 4 < count)
                prefetch(state->waiting[i + 2], state->waiting[i + 4]);
            if (advance(state->waiting[i], state->geometry, orbits,
                        state->test_boards[still_waiting]))
                state->waiting[still_waiting++] = state->waiting[i];
        }
        count = still_waiting;
        nf_status status =
            nfi_classic_solvable(context, state->test_boards[0], count, state->solvable);
        bool answered = status == NF_OK && nfi_spend(context, count) && not_interrupted(context);
        for (size_t i = 0; i < count; i++)
            if (!answered || state->solvable[i])
                restore_orbit(state->waiting[i], state->geometry);
        if (!answered)
            return status;
    }
    return NF_OK;
}
