/* Solve orders: the digits that a walk places, for many puzzles and without words. */
#include "base/context.h"
#include "lists/each_puzzle.h"
#include "logic/walk.h"

struct order_job {
    nf_placement *orders;
    uint8_t *verdicts;
};

static nf_status order_one(nf_context *worker, const nf_puzzle *puzzle, size_t index, void *data) {
    const struct order_job *job = data;
    nf_placement *next = job->orders + index * (size_t)puzzle->cell_count;
    for (int i = 0; i < puzzle->cell_count; i++)
        next[i] = (nf_placement){.cell = -1};
    nf_walk *walk = NULL;
    TRY(nfi_start_quiet_walk(worker, puzzle, &walk));
    nf_placement placement = {0};
    const struct step *step = NULL;
    nf_status status;
    while ((status = nfi_next_quiet_step(worker, walk, &step)) == NF_OK) {
        if (step->rating > placement.rating) {
            placement.rating = (uint8_t)step->rating;
            placement.hardest = (uint8_t)step->technique;
        }
        if (step->placement_count) {
            placement.cell = (int16_t)step->placement.cell;
            placement.value = (uint8_t)step->placement.value;
            placement.technique = (uint8_t)step->technique;
            *next++ = placement;
            placement.rating = 0;
        }
    }
    job->verdicts[index] = (uint8_t)nf_walk_verdict(walk);
    return status == NF_END ? NF_OK : status;
}

nf_status nf_solve_order_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                              size_t count, nf_placement *orders, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (boards && orders && verdicts)));
    return nfi_each_puzzle(context, (struct many_puzzles){count, shape, .boards = boards},
                           order_one, &(struct order_job){orders, verdicts});
}

nf_status nf_solve_order_puzzles(nf_context *context, const nf_puzzle *const *puzzles, size_t count,
                                 nf_placement *orders, uint8_t *verdicts) {
    REQUIRE(context, context && (!count || (puzzles && orders && verdicts)));
    for (size_t i = 0; i < count; i++) {
        REQUIRE(context, puzzles[i]);
        if (puzzles[i]->size != puzzles[0]->size)
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "puzzle %zu (counting from 0): its size is not that of the first", i);
    }
    return nfi_each_puzzle(context, (struct many_puzzles){count, .handles = puzzles}, order_one,
                           &(struct order_job){orders, verdicts});
}
