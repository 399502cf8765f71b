#include "lists/each_puzzle.h"

#include <string.h>

#include "base/context.h"
#include "base/parallel.h"
#include "puzzle/warning.h"

/* Ranges are short, since one hard puzzle can cost as much as thousands of easy ones. */
enum { RANGES_A_THREAD = 256, LONGEST_RANGE = 64 };

struct each_call {
    struct many_puzzles puzzles;
    puzzle_fn *work;
    void *job;
};

static nf_status run_range(nf_context *worker, size_t first, size_t count, void *data) {
    const struct each_call *call = data;
    const struct many_puzzles *many = &call->puzzles;
    nf_puzzle board;
    nfi_puzzle_from_shape(&board, many->shape);
    TRY(nfi_heed_cancel(worker));
    if (!many->handles)
        TRY(nfi_check_boards(worker, board.size, many->boards, first, count));
    for (size_t i = first, cells = (size_t)board.cell_count; i < first + count; i++) {
        if (!many->handles)
            memcpy(board.givens, many->boards + i * cells, cells);
        nf_status status =
            call->work(worker, many->handles ? many->handles[i] : &board, i, call->job);
        if (status != NF_OK)
            return nfi_fail(worker, status, "puzzle %zu (counting from 0): %s", i,
                            nf_error_message(worker));
    }
    return NF_OK;
}

nf_status nfi_each_puzzle(nf_context *context, struct many_puzzles puzzles, puzzle_fn *work,
                          void *job) {
    TRY(nfi_check_shape(context, puzzles.shape));
    size_t range = 1 + puzzles.count / context->options.threads / RANGES_A_THREAD;
    return nfi_parallel(context, puzzles.count, range < LONGEST_RANGE ? range : LONGEST_RANGE,
                        run_range, &(struct each_call){puzzles, work, job});
}
