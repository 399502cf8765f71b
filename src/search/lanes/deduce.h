/* Using the lanes for propagation alone. In a batch that is too small to keep them busy with
 * guesses, this is still the quickest way to do the part that every board needs. */
#ifndef NINEFOLD_SEARCH_LANES_DEDUCE_H
#define NINEFOLD_SEARCH_LANES_DEDUCE_H

#include <assert.h>

#include "base/context.h"
#include "search/lanes/sweep.h"
#include "search/lanes/transpose.h"

struct deducer {
    struct box_slices boxes[9];
    struct transpose_buffer packed;
};

static const struct workspace_kind DEDUCER = {sizeof(struct deducer), NULL};

/* The kernel's deduce_fn; batch.h has the contract. */
static nf_status deduce_cells(nf_context *context, const uint8_t *boards, size_t count,
                              uint8_t *deduced, bool *is_solved) {
    enum { FEW_LANES = LANES / 32 }; /* the single engine finishes these sooner than more sweeps */
    assert(count <= LANES);
    struct deducer *deducer = nfi_workspace(context, &DEDUCER);
    if (!deducer)
        return nfi_out_of_memory(context);
    struct box_slices *boxes = deducer->boxes;
    struct findings found = {0};
    for (unsigned lane = 0; lane < count; lane++) {
        pack_board(&deducer->packed, lane, boards + lane * 81, false);
        add_lane(&found.alive, lane);
    }
    memset(boxes, 0xff, sizeof deducer->boxes); /* every digit may go anywhere */
    for (int entry = 0; entry < 81; entry++)
        boxes[entry / 9].digits[entry % 9].placed = splat(0);
    load_boards(boxes, &deducer->packed, found.alive);
    do {
        found = sweep(boxes, NULL, found.alive, true, NULL);
        found = sweep(boxes, NULL, found.alive, false, NULL);
    } while (count_lanes(found.alive & found.unfinished) > FEW_LANES);

    vector alive = found.alive & with_whole_lines(boxes), solved = alive & ~with_open_cells(boxes);
    unload_solutions(&deducer->packed, boxes);
    memcpy(deduced, boards, count * 81);
    memset(is_solved, false, count * sizeof *is_solved);
    FOR_EACH_LANE (lane, alive)
        unpack_board(&deducer->packed, lane, deduced + lane * 81);
    FOR_EACH_LANE (lane, solved)
        is_solved[lane] = true;
    return NF_OK;
}

#endif
