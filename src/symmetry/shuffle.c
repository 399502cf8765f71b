/* Shuffling a puzzle into a random equivalent. A seed must give the same result in every version,
 * so the order of the random draws may not change. */
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/parallel.h"
#include "base/random.h"
#include "puzzle/warning.h"
#include "search/search.h"

enum { SHUFFLE_CHUNK = 4096 };

/* Keeps these draws apart from those that generate puzzle `index` of the same seed. */
static const uint64_t SHUFFLE_SALT = UINT64_C(0x73687566666c65);

/* The cell at row r and column c comes from cell rows[r] + columns[c]. */
struct shuffle_transform {
    int size;
    uint16_t rows[NF_MAX_SIZE];
    uint16_t columns[NF_MAX_SIZE];
    uint8_t values[NF_MAX_SIZE + 1];
};

/* Draws an order of the bands (or stacks), which have `width` lines each, and of the lines within
 * each. Stores the offset of each line's first cell; neighbouring lines are `step` cells apart. */
static void draw_lines(struct random *random, int size, int width, int step, uint16_t *lines) {
    uint16_t groups[NF_MAX_SIZE];
    random_order(random, groups, (size_t)(size / width));
    for (int group = 0; group < size / width; group++, lines += width) {
        random_order(random, lines, (size_t)width);
        for (int i = 0; i < width; i++)
            lines[i] = (uint16_t)((groups[group] * width + lines[i]) * step);
    }
}

static struct shuffle_transform draw_transform(const nf_puzzle *shape, uint64_t seed,
                                               uint64_t index) {
    struct random random = random_stream(seed ^ SHUFFLE_SALT, index);
    int size = shape->size;
    struct shuffle_transform transform = {.size = size};
    bool transposed = shape->box_rows == shape->box_columns && random_below(&random, 2);
    draw_lines(&random, size, shape->box_rows, transposed ? 1 : size, transform.rows);
    draw_lines(&random, size, shape->box_columns, transposed ? size : 1, transform.columns);
    uint16_t values[NF_MAX_SIZE];
    random_order(&random, values, (size_t)size);
    for (int value = 0; value < size; value++)
        transform.values[value + 1] = (uint8_t)(values[value] + 1);
    return transform;
}

static void transform_cells(const struct shuffle_transform *transform, const uint8_t *from,
                            uint8_t *to) {
    int size = transform->size;
    uint8_t old[NF_MAX_CELLS];
    memcpy(old, from, (size_t)size * (size_t)size);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            *to++ = transform->values[old[transform->rows[row] + transform->columns[column]]];
}

static void transform_candidates(const struct shuffle_transform *transform, uint32_t *masks) {
    int size = transform->size;
    uint32_t old[NF_MAX_CELLS];
    memcpy(old, masks, (size_t)(size * size) * sizeof *old);
    for (int cell = 0; cell < size * size; cell++) {
        masks[cell] = 0;
        uint32_t left = old[transform->rows[cell / size] + transform->columns[cell % size]];
        for (; left; left &= left - 1)
            masks[cell] |= value_bit(transform->values[lowest_bit(left) + 1]);
    }
}

static nf_status check_rules(nf_context *context, const nf_puzzle *puzzle) {
    if (!puzzle->rules)
        return NF_OK;
    return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                    "a puzzle with the %s rule cannot be shuffled: moving lines would break it",
                    nfi_first_variant_name(puzzle));
}

nf_status nf_shuffle(nf_context *context, nf_puzzle *puzzle, uint64_t seed, uint64_t index,
                     uint8_t *solution, size_t count) {
    REQUIRE(context, context && puzzle);
    TRY(check_rules(context, puzzle));
    TRY(nfi_require_unique_if_doubtful(context, puzzle));
    struct shuffle_transform transform = draw_transform(puzzle, seed, index);
    if (solution) {
        if (count != (size_t)puzzle->cell_count)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "the solution has %zu cells, not %d", count,
                            puzzle->cell_count);
        TRY(nfi_check_boards(context, puzzle->size, solution, 0, 1));
        transform_cells(&transform, solution, solution);
    }
    transform_cells(&transform, puzzle->givens, puzzle->givens);
    if (puzzle->has_state)
        transform_cells(&transform, puzzle->state, puzzle->state);
    if (puzzle->has_candidates)
        transform_candidates(&transform, puzzle->candidates);
    return NF_OK;
}

struct shuffle_job {
    nf_puzzle shape;
    const uint8_t *boards;
    uint64_t seed, first, stride;
    uint8_t *shuffled;
};

static nf_status shuffle_range(nf_context *worker, size_t first, size_t count, void *data) {
    const struct shuffle_job *job = data;
    TRY(nfi_heed_cancel(worker));
    for (size_t i = first; i < first + count; i++) {
        struct shuffle_transform transform =
            draw_transform(&job->shape, job->seed, job->first + i * job->stride);
        size_t at = i * (size_t)job->shape.cell_count;
        transform_cells(&transform, job->boards + at, job->shuffled + at);
    }
    return NF_OK;
}

nf_status nf_shuffle_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                          size_t count, uint64_t seed, uint64_t first, uint64_t stride,
                          uint8_t *shuffled) {
    REQUIRE(context, context && (!count || (boards && shuffled)));
    struct shuffle_job job = {
        .boards = boards, .seed = seed, .first = first, .stride = stride, .shuffled = shuffled};
    nfi_puzzle_from_shape(&job.shape, shape);
    TRY(check_rules(context, &job.shape));
    TRY(nfi_check_shape(context, shape));
    TRY(nfi_check_boards(context, job.shape.size, boards, 0, count));
    return nfi_parallel(context, count, SHUFFLE_CHUNK, shuffle_range, &job);
}
