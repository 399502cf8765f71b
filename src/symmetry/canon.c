/* Canonical forms of classic 9x9 boards, found by the search of minlex.h. The pattern form takes
 * two searches. The first finds the smallest pattern of givens, by treating every digit as a 1. The
 * second finds the smallest digits among the transforms that give that pattern. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/parallel.h"
#include "puzzle/warning.h"
#include "search/search.h"
#include "symmetry/minlex.h"

enum { CANON_CHUNK = 256 };

const char *nf_form_name(nf_form form) {
    static const char *const names[] = {"string", "pattern"};
    return (size_t)form < LENGTH(names) ? names[form] : NULL;
}

static void release_search(void *workspace) {
    struct minlex *search = workspace;
    free(search->kept.items);
    free(search->next.items);
}

static const struct workspace_kind MINLEX = {sizeof(struct minlex), release_search};

/* Stores the board and its transpose for the search. Returns whether every cell is given. */
static bool load_board(struct minlex *search, const uint8_t *board) {
    uint8_t places[CLASSIC_CELLS]; /* the row and column of each given, as 0xRC */
    int count = 0;
    for (int row = 0; row < 9; row++) {
#pragma GCC unroll 9
        for (int column = 0; column < 9; column++) {
            places[count] = (uint8_t)(row << 4 | column);
            count += board[9 * row + column] != 0;
        }
    }
    struct oriented_board *views = memset(search->views, 0, sizeof search->views);
    uint32_t lines_with[10] = {0}, repeated = 0;
    for (int i = 0; i < count; i++) {
        int row = places[i] >> 4, column = places[i] & 15;
        uint8_t digit = board[9 * row + column];
        views[0].cells[row][column] = views[1].cells[column][row] = digit;
        views[0].givens[row] |= (uint16_t)(1 << column);
        views[1].givens[column] |= (uint16_t)(1 << row);
        uint32_t lines = 1u << row | 1u << column << 9;
        repeated |= lines_with[digit] & lines;
        lines_with[digit] |= lines;
    }
    search->repeats = repeated;
    search->kept.count = 0;
    search->kept.failed = search->next.failed = false;
    return count == CLASSIC_CELLS;
}

/* Starts the search with partial transforms that together stand for every transform: the board and
 * its transpose, with everything tied. If stacks may not be tied, their six orders are listed
 * instead. Every digit starts with the given label. */
static void start_transforms(struct minlex *search, uint8_t label) {
    struct partial_transform transform = {
        .columns = {0, 1, 2, 3, 4, 5, 6, 7, 8},
        .rows_left = ALL_ROWS,
        .ties = search->repeats ? COLUMN_TIES : COLUMN_TIES | STACK_TIES,
    };
    memset(&transform.labels[1], label, 9);
    for (int order = 0; order < (search->repeats ? 6 : 1); order++) {
        for (transform.transposed = 0; transform.transposed < 2; transform.transposed++)
            nfi_add_transform(&search->kept, &transform);
        swap_runs(&transform.columns[3], &transform.columns[order % 2 * 6], 3);
    }
}

static void search_pattern_first(struct minlex *search) {
    start_transforms(search, 1);
    nfi_fix_rows(search, SMALLEST_PATTERN, 0);
    for (size_t i = 0; i < search->kept.count; i++) {
        memset(&search->kept.items[i].labels[1], UNLABELLED, 9);
        search->kept.items[i].rows_left = ALL_ROWS;
    }
    nfi_fix_rows(search, SMALLEST_DIGITS, 0);
}

#ifndef NDEBUG
/* Whether two boards have as many blanks, and their digits occur as often but for their labels. */
static bool same_digit_counts(const uint8_t *a, const uint8_t *b) {
    int in_a[10] = {0}, in_b[10] = {0}, surplus[CLASSIC_CELLS + 1] = {0};
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        if (b[cell] > 9)
            return false;
        in_a[a[cell]]++, in_b[b[cell]]++;
    }
    for (int digit = 1; digit <= 9; digit++)
        surplus[in_a[digit]]++, surplus[in_b[digit]]--;
    for (int count = 0; count <= CLASSIC_CELLS; count++)
        if (surplus[count])
            return false;
    return true;
}
#endif

static nf_status canonize(nf_context *context, struct minlex *search, const uint8_t *board,
                          nf_form form, uint8_t *canonical) {
    bool full = load_board(search, board);
    if (full && !search->repeats) {
        nfi_start_full_grid(search->views, &search->kept);
        nfi_fix_rows(search, SMALLEST_STRING, 2);
    } else if (form == NF_FORM_PATTERN && !full) {
        search_pattern_first(search);
    } else {
        start_transforms(search, UNLABELLED);
        nfi_fix_rows(search, SMALLEST_STRING, 0);
    }
    if (search->kept.failed || search->next.failed)
        return nfi_out_of_memory(context);

    assert(search->kept.count > 0);
    struct partial_transform best = search->kept.items[0];
    for (int row = 0; row < 9; row++) {
        const uint8_t *cells = search->views[best.transposed].cells[best.rows[row]];
        for (int column = 0; column < 9; column++)
            canonical[9 * row + column] = best.labels[cells[best.columns[column]]];
    }
    assert(same_digit_counts((const uint8_t *)search->views[0].cells, canonical));
    return NF_OK;
}

struct canon_job {
    const uint8_t *boards;
    nf_form form;
    uint8_t *canonical;
};

static nf_status canonize_range(nf_context *worker, size_t first, size_t count, void *data) {
    const struct canon_job *job = data;
    TRY(nfi_heed_cancel(worker));
    struct minlex *search = nfi_workspace(worker, &MINLEX);
    if (!search)
        return nfi_out_of_memory(worker);
    for (size_t at = first * CLASSIC_CELLS; count--; at += CLASSIC_CELLS)
        TRY(canonize(worker, search, job->boards + at, job->form, job->canonical + at));
    return NF_OK;
}

static nf_status check_request(nf_context *context, const nf_puzzle *shape, nf_form form) {
    if (!nf_form_name(form))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no canonical form %d", (int)form);
    if (shape && shape->rules)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "only a classic 9x9 has a canonical form, not a puzzle with the %s rule",
                        nfi_first_variant_name(shape));
    if (!is_classic(shape))
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "only a classic 9x9 has a canonical form, not a grid of another shape");
    return NF_OK;
}

nf_status nf_canon_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                        size_t count, nf_form form, uint8_t *canonical) {
    REQUIRE(context, context && (!count || (boards && canonical)));
    TRY(check_request(context, shape, form));
    TRY(nfi_check_shape(context, shape));
    TRY(nfi_check_boards(context, CLASSIC_SIZE, boards, 0, count));
    struct canon_job job = {boards, form, canonical};
    return nfi_parallel(context, count, CANON_CHUNK, canonize_range, &job);
}

static nf_status check_puzzle(nf_context *context, const nf_puzzle *puzzle, nf_form form) {
    if (puzzle->has_candidates)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "a puzzle with candidates has no canonical form");
    TRY(check_request(context, puzzle, form));
    return nfi_require_unique_if_doubtful(context, puzzle);
}

nf_status nf_canon(nf_context *context, nf_puzzle *puzzle, nf_form form) {
    REQUIRE(context, context && puzzle);
    TRY(check_puzzle(context, puzzle, form));
    TRY(nf_canon_many(context, NULL, puzzle->givens, 1, form, puzzle->givens));
    puzzle->has_state = false;
    return NF_OK;
}

/* ---- The forms of solutions ----------------------------------------------------------------- */

static nf_status require_unique(nf_context *context, uint8_t verdict) {
    if (verdict == NF_UNIQUE)
        return NF_OK;
    if (verdict != NF_UNDECIDED)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "the puzzle has %s, so it cannot be compared by its solution",
                        verdict == NF_MULTIPLE ? "several solutions" : "no solution");
    TRY(nfi_heed_cancel(context));
    return nfi_fail(context, NF_ERROR_LIMIT,
                    "the budget or the timeout ran out before the puzzle was solved");
}

static nf_status canonize_solutions(nf_context *context, const uint8_t *boards, size_t count,
                                    uint8_t *canonical, uint8_t *verdicts) {
    bool any = context->options.any;
    context->options.any = false;
    nf_status status = nf_solve_many(context, NULL, boards, count, canonical, verdicts);
    context->options.any = any;
    TRY(status);
    for (size_t i = 0; i < count; i++)
        if (verdicts[i] != NF_UNIQUE)
            memset(canonical + i * CLASSIC_CELLS, 0, CLASSIC_CELLS);
    return nf_canon_many(context, NULL, canonical, count, NF_FORM_STRING, canonical);
}

nf_status nf_canon_solutions(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                             size_t count, uint8_t *canonical, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (boards && canonical)));
    TRY(check_request(context, shape, NF_FORM_STRING));
    TRY(nfi_check_shape(context, shape));
    if (verdicts || !count)
        return canonize_solutions(context, boards, count, canonical, verdicts);
    if (!(verdicts = malloc(count)))
        return nfi_out_of_memory(context);
    nf_status status = canonize_solutions(context, boards, count, canonical, verdicts);
    for (size_t i = 0; i < count && status == NF_OK; i++)
        if ((status = require_unique(context, verdicts[i])) != NF_OK)
            nfi_fail(context, status, "board %zu (counting from 0): %s", i,
                     nf_error_message(context));
    free(verdicts);
    return status;
}

nf_status nf_canon_solution(nf_context *context, nf_puzzle *puzzle) {
    REQUIRE(context, context && puzzle);
    uint8_t form[CLASSIC_CELLS], verdict = NF_UNDECIDED;
    TRY(check_puzzle(context, puzzle, NF_FORM_STRING));
    TRY(canonize_solutions(context, puzzle->givens, 1, form, &verdict));
    TRY(require_unique(context, verdict));
    memcpy(puzzle->givens, form, sizeof form);
    puzzle->has_state = false;
    return NF_OK;
}
