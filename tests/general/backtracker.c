#include "backtracker.h"

#include <string.h>

bool add_to_digest(void *digest, const uint8_t *cells, size_t count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        hash = random_mix(hash + cells[i]);
        ((struct digest *)digest)->values[i] |= UINT32_C(1) << (cells[i] - 1);
    }
    ((struct digest *)digest)->count++;
    ((struct digest *)digest)->hash += hash;
    return true;
}

struct backtracker {
    const nf_puzzle *puzzle;
    long placements;
    struct digest *digest;
    uint8_t cells[NF_MAX_CELLS];
    bool differ[NF_MAX_CELLS][NF_MAX_CELLS]; /* known for the blanks only */
};

static bool allows(const struct backtracker *twin, int cell) {
    const uint32_t *candidates = nf_puzzle_candidates(twin->puzzle);
    return !candidates || candidates[cell] >> (twin->cells[cell] - 1) & 1;
}

static void fill_from(struct backtracker *twin, int cell) {
    int count = cells_of(twin->puzzle);
    for (; cell < count && twin->cells[cell]; cell++)
        if (!allows(twin, cell))
            return;
    if (cell == count) {
        add_to_digest(twin->digest, twin->cells, (size_t)count);
        return;
    }
    bool taken[NF_MAX_SIZE + 1] = {false};
    for (int other = 0; other < count; other++)
        if (twin->differ[cell][other])
            taken[twin->cells[other]] = true;
    for (int value = 1; value <= nf_puzzle_size(twin->puzzle); value++) {
        twin->cells[cell] = (uint8_t)value;
        if (!taken[value] && allows(twin, cell) && clues_hold(twin->puzzle, twin->cells) &&
            --twin->placements > 0)
            fill_from(twin, cell + 1);
    }
    twin->cells[cell] = 0;
}

bool backtrack(const nf_puzzle *puzzle, long placements, struct digest *digest) {
    static struct backtracker twin;
    twin.puzzle = puzzle;
    twin.placements = placements;
    twin.digest = digest;
    *digest = (struct digest){0};
    memcpy(twin.cells, nf_puzzle_givens(puzzle), (size_t)cells_of(puzzle));
    for (int cell = 0; cell < cells_of(puzzle); cell++)
        for (int other = 0; !twin.cells[cell] && other < cells_of(puzzle); other++)
            twin.differ[cell][other] = must_differ(puzzle, cell, other);
    if (!plain_clash(puzzle, twin.cells))
        fill_from(&twin, 0);
    return twin.placements > 0;
}
