#include "picture/grid.h"

#include <stdlib.h>

#include "picture/seeds.h"

/* Bounds the time that the seeds of one level and shade may take. */
enum { LOOKS_PER_SEARCH = 1500 };

/* Other seeds in a grid of this merit need not be tried. */
#define CLEAR_MERIT 0.93f
#define POOR_MERIT 0.62f

struct finder {
    struct pyramid pyramid;
    struct seeds seeds;
    struct lattice lattice;
    struct grids *found;
};

static struct frame whole_frame(const struct grid *grid) {
    const struct point(*at)[10] = grid->crossings;
    return (struct frame){
        between(between(at[0][0], at[9][9], 0.5f), between(at[0][9], at[9][0], 0.5f), 0.5f),
        {between(minus(at[0][9], at[0][0]), minus(at[9][9], at[9][0]), 0.5f),
         between(minus(at[9][0], at[0][0]), minus(at[9][9], at[0][9]), 0.5f)}};
}

static float size_of(const struct grid *grid) {
    struct frame frame = whole_frame(grid);
    return cell_size(&frame);
}

static bool contains(const struct grid *grid, struct point at) {
    struct frame frame = whole_frame(grid);
    struct point place = in_cells(&frame, at);
    return fabsf(place.x) < 0.55f && fabsf(place.y) < 0.55f;
}

/* Whether some of `b` lies well inside `a`, so that they cannot both be right. */
static bool overlaps(const struct grid *a, const struct grid *b) {
    for (int corner = 0; corner < 4; corner++)
        if (contains(a, b->crossings[2 + corner / 2 * 5][2 + corner % 2 * 5]))
            return true;
    return false;
}

/* Lines of text can pass for a poor grid, and must not crowd out a small one that is clear. */
static int class_of(const struct grid *grid) {
    return 2 * (grid->merit < POOR_MERIT) + grid->is_cut_off;
}

static bool comes_before(const struct grid *a, const struct grid *b) {
    return class_of(a) != class_of(b) ? class_of(a) < class_of(b) : size_of(a) > size_of(b);
}

/* Of grids that overlap, only the clearest is kept. */
static void add_grid(struct grids *found, const struct grid *grid) {
    struct grids kept = {.count = 0};
    for (int i = 0; i < found->count; i++) {
        const struct grid *old = &found->grids[i];
        if (!overlaps(old, grid) && !overlaps(grid, old))
            kept.grids[kept.count++] = *old;
        else if (old->merit >= grid->merit)
            return;
    }
    int place = kept.count;
    for (; place > 0 && comes_before(grid, &kept.grids[place - 1]); place--)
        if (place < MAX_GRIDS)
            kept.grids[place] = kept.grids[place - 1];
    if (place < MAX_GRIDS)
        kept.grids[place] = *grid;
    kept.count += kept.count < MAX_GRIDS;
    *found = kept;
}

static bool is_clear(const struct grid *grid) {
    return grid->merit > CLEAR_MERIT && !grid->is_cut_off;
}

/* A seed is needless if it lies in a clear grid, or could only grow into a smaller one. */
static bool is_needless(const struct grids *found, const struct frame *seed) {
    for (const struct grid *grid = found->grids; grid < found->grids + found->count; grid++)
        if (is_clear(grid) && (contains(grid, seed->origin) ||
                               (!grid->goes_on && 11 * cell_size(seed) < size_of(grid))))
            return true;
    return false;
}

/* Whether a seed would only grow into the same lattice again. */
static bool is_cell_of(const struct lattice *lattice, const struct frame *seed) {
    float size = cell_size(seed), ratio = size / cell_size(&lattice->seed);
    if (ratio < 0.8f || ratio > 1.25f)
        return false;
    for (int i = 0; i < lattice->count; i++)
        if (norm(minus(lattice->nodes[i].at, seed->origin)) < 0.2f * size)
            return true;
    return false;
}

static int try_seed(struct finder *finder, const struct frame *seed) {
    int looks = nfi_grow_lattice(&finder->pyramid, seed, &finder->lattice);
    struct grid grid;
    if (nfi_fit_grid(&finder->pyramid, &finder->lattice, &grid))
        add_grid(finder->found, &grid);
    return looks;
}

static nf_status try_seeds(nf_context *context, struct finder *finder) {
    struct seeds *seeds = &finder->seeds;
    int looks = 0;
    for (int i = 0; i < seeds->count && looks < LOOKS_PER_SEARCH; i++) {
        struct frame seed = seeds->frames[i];
        if (is_needless(finder->found, &seed))
            continue;
        looks += try_seed(finder, &seed);
        int kept = i + 1;
        for (int later = i + 1; later < seeds->count; later++)
            if (!is_cell_of(&finder->lattice, &seeds->frames[later]))
                seeds->frames[kept++] = seeds->frames[later];
        seeds->count = kept;
        /* Where only the heavy lines gave crossings, the seed is a box. */
        if (finder->lattice.count >= 4 && finder->lattice.count < FEWEST_NODES) {
            seed.steps[0] = scaled(seed.steps[0], 1.0f / 3);
            seed.steps[1] = scaled(seed.steps[1], 1.0f / 3);
            if (cell_size(&seed) > 9 * finder->pyramid.levels[0].scale)
                looks += try_seed(finder, &seed);
        }
        TRY(nfi_heed_cancel(context));
    }
    return NF_OK;
}

/* The finer levels, which cost the most, are for small or faint grids. */
static bool is_settled(const nf_image *image, const struct grids *found) {
    const struct grid *best = found->grids;
    return found->count && is_clear(best) &&
           2 * size_of(best) > lesser((float)image->width, (float)image->height);
}

static nf_status search(nf_context *context, const nf_image *image, struct finder *finder) {
    TRY(nfi_build_pyramid(context, image, &finder->pyramid));
    for (int level = finder->pyramid.count - 1; level >= 0 && !is_settled(image, finder->found);
         level--)
        for (int light = 0; light < 2; light++) {
            TRY(nfi_find_seeds(context, &finder->pyramid.levels[level], light, &finder->seeds));
            TRY(try_seeds(context, finder));
        }
    return NF_OK;
}

nf_status nfi_find_grids(nf_context *context, const nf_image *image, struct grids *found) {
    struct finder *finder = calloc(1, sizeof *finder);
    if (!finder)
        return nfi_out_of_memory(context);
    finder->found = found;
    found->count = 0;
    nf_status status = search(context, image, finder);
    nfi_release_pyramid(&finder->pyramid);
    free(finder);
    return status;
}
