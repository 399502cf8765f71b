/* Rating a puzzle: solve it on the explainer ladder, and keep the rating of the hardest step. */
#include "logic/rate.h"

#include <assert.h>

#include "base/parallel.h"
#include "logic/finders/finders.h"
#include "logic/ladder.h"
#include "puzzle/warning.h"
#include "search/search.h"

enum { BOX_SINGLE_RATING = 12, LINE_SINGLE_RATING = 15 };

static void count_steps(nf_rating *rating, nf_technique technique, int count) {
    assert(technique < NF_MAX_TECHNIQUES);
    rating->steps[technique] = (uint16_t)(rating->steps[technique] + count);
    rating->techniques |= (uint64_t)(count != 0) << technique;
}

static void record(nf_rating *rating, const struct step *step) {
    count_steps(rating, step->technique, 1);
    if (step->rating > rating->er) {
        rating->er = (uint8_t)step->rating;
        rating->technique = (uint8_t)step->technique;
    }
    if (!rating->ed)
        rating->ed = rating->er;
    if (!rating->ep && (step->placement_count || step->technique == NF_TECHNIQUE_SEARCH))
        rating->ep = rating->er;
}

/* Hidden singles lead to the same board in any order. So once they cannot raise the rating, they
 * are all placed at once, which is much faster than asking the ladder for each. This is not done
 * with cages or clues, whose plainest steps come before some hidden singles. */
static void place_easy_singles(struct ladder_state *state, nf_rating *rating) {
    const struct house_index *index = &state->index;
    if (rating->ep && rating->er >= BOX_SINGLE_RATING && !(state->needs_met & ANY_CLUE)) {
        int houses = rating->er >= LINE_SINGLE_RATING ? index->house_count : index->size;
        count_steps(rating, NF_TECHNIQUE_HIDDEN_SINGLE,
                    nfi_place_hidden_singles(&state->board, houses));
    }
}

static nf_status rate_board(nf_context *context, const nf_puzzle *shape, const uint8_t *cells,
                            const uint32_t *marks, int ceiling, nf_rating *rating) {
    struct ladder_state *state = nfi_context_ladder(context, NF_LADDER_EXPLAINER);
    if (!state)
        return nfi_out_of_memory(context);
    TRY(nfi_start_ladder(
        context, state,
        (struct ladder_start){NF_LADDER_EXPLAINER, shape, cells, marks, true, NULL}));
    uint16_t givens = (uint16_t)(state->index.cell_count - state->board.empty_count);
    *rating = (nf_rating){.verdict = NF_UNIQUE, .givens = givens};
    while (state->board.empty_count) {
        if (!nfi_find_step(state, context, ceiling)) {
            *rating = (nf_rating){.verdict = NF_UNDECIDED, .givens = givens};
            return state->finder.status;
        }
        record(rating, &state->step);
        if (rating->er > ceiling || rating->er == NF_RATING_SEARCH)
            break;
        nfi_board_apply(&state->board, &state->step);
        place_easy_singles(state, rating);
    }
    rating->level = (uint8_t)nfi_level_of(rating->er);
    return NF_OK;
}

nf_status nfi_rate_unique(nf_context *context, const nf_puzzle *shape, const uint8_t *cells,
                          int ceiling, nf_rating *rating) {
    return rate_board(context, shape, cells, NULL, ceiling, rating);
}

/* Rates a board whose verdict is known. */
static nf_status rate_with_verdict(nf_context *context, const nf_puzzle *shape,
                                   const uint8_t *cells, const uint32_t *marks, nf_verdict verdict,
                                   nf_rating *rating) {
    *rating = (nf_rating){.verdict = (uint8_t)verdict};
    if (verdict != NF_UNIQUE) {
        for (int cell = 0; cell < (shape ? shape->cell_count : CLASSIC_CELLS); cell++)
            if (cells[cell])
                rating->givens++;
        return NF_OK;
    }
    nfi_open_budget(context);
    nf_status status = rate_board(context, shape, cells, marks, NF_RATING_SEARCH, rating);
    nfi_close_budget(context);
    return status;
}

nf_status nf_rate(nf_context *context, const nf_puzzle *puzzle, nf_rating *rating) {
    REQUIRE(context, context && puzzle && rating);
    *rating = (nf_rating){.verdict = NF_UNDECIDED};
    nf_verdict verdict = NF_UNDECIDED;
    nfi_open_budget(context);
    nf_status status = nfi_search(context, puzzle, &(struct query){.limit = 2}, &verdict);
    if (status == NF_OK)
        status = nfi_heed_warning(context, puzzle, &verdict);
    if (status == NF_OK)
        status = rate_with_verdict(context, puzzle, puzzle->givens, nf_puzzle_candidates(puzzle),
                                   verdict, rating);
    nfi_close_budget(context);
    return status;
}

/* ---- In bulk -------------------------------------------------------------------------------- */

/* Solutions are counted for many boards at a time, which the vector solver needs. Boards are rated
 * a few at a time, as one hard puzzle can cost as much as a million easy ones. */
enum { COUNTED_TOGETHER = 1024, RANGES_A_THREAD = 256, LONGEST_RANGE = 64 };

struct rating_job {
    const nf_puzzle *shape;
    const uint8_t *boards;
    size_t cells; /* of one board */
    nf_rating *ratings;
};

static nf_status count_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct rating_job *bulk = job;
    uint64_t solutions[COUNTED_TOGETHER];
    uint8_t verdicts[COUNTED_TOGETHER];
    TRY(nfi_check_boards(worker, bulk->shape ? bulk->shape->size : CLASSIC_SIZE, bulk->boards,
                         first, count));
    TRY(nf_count_many(worker, bulk->shape, bulk->boards + first * bulk->cells, count, 2, solutions,
                      verdicts));
    for (size_t i = 0; i < count; i++)
        bulk->ratings[first + i].verdict = verdicts[i];
    return NF_OK;
}

static nf_status rate_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct rating_job *bulk = job;
    for (size_t i = first; i < first + count; i++) {
        nf_verdict verdict = nfi_cancelled(worker) ? NF_UNDECIDED : bulk->ratings[i].verdict;
        TRY(rate_with_verdict(worker, bulk->shape, bulk->boards + i * bulk->cells, NULL, verdict,
                              &bulk->ratings[i]));
    }
    return NF_OK;
}

nf_status nf_rate_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                       size_t count, nf_rating *ratings) {
    REQUIRE(context, context && (!count || (boards && ratings)));
    struct rating_job bulk = {shape, boards, shape ? (size_t)shape->cell_count : CLASSIC_CELLS,
                              ratings};
    TRY(nfi_parallel(context, count, is_classic(shape) ? COUNTED_TOGETHER : 1, count_range, &bulk));
    size_t range = 1 + count / context->options.threads / RANGES_A_THREAD;
    return nfi_parallel(context, count, range < LONGEST_RANGE ? range : LONGEST_RANGE, rate_range,
                        &bulk);
}
