/* The search that naked sets, hidden sets and fish share: choose n masks from an array so that
 * their union has exactly a given number of bits. For a naked pair, for example, it chooses two
 * cells whose candidates are two digits in all. */
#ifndef NINEFOLD_LOGIC_SUBSETS_H
#define NINEFOLD_LOGIC_SUBSETS_H

#include <assert.h>

#include "logic/cell_set.h"
#include "logic/vec4.h"

enum { MAX_SUBSET = 6 };

/* The subsets of `count` items (at least one) whose masks together cover exactly `width` bits. */
struct subset_query {
    const uint32_t *masks; /* a padded array */
    int length;
    int count, width;
};

struct subsets {
    uint32_t chosen;  /* the subset just found, as a mask of items */
    uint32_t covered; /* the union of their masks */

    int depth;
    struct subset_choice {
        uint32_t fitting, untried, chosen, covered;
    } at, stack[MAX_SUBSET];
};

/* Those of `items` whose masks can be added to `covered` without making it wider than the query
 * allows. */
SPECIALISED uint32_t fitting_items(struct subset_query query, uint32_t items, uint32_t covered) {
    vec4 fitting = {0}, bits = FIRST_ITEMS;
    for (int i = 0; i < query.length; i += VEC4_LENGTH, bits <<= VEC4_LENGTH) {
        vec4 excess = load_vec4(query.masks + i) | covered;
        for (int bit = 0; bit < query.width; bit++)
            excess = without_lowest(excess);
        fitting |= where_empty(excess) & bits;
    }
    return items & merge_vec4(fitting);
}

/* What is left of `bits` without the lowest `count` of them. */
SPECIALISED uint32_t above_lowest(uint32_t bits, int count) {
    for (int i = 0; i < count; i++)
        bits &= bits - 1;
    return bits;
}

/* Starts a search among `items`. The bits of `seed` count as covered already. */
SPECIALISED void start_subsets(struct subsets *subsets, struct subset_query query, uint32_t items,
                               uint32_t seed) {
    assert(query.count >= 1 && query.count <= MAX_SUBSET);
    uint32_t fitting = fitting_items(query, items, seed);
    subsets->depth = 0;
    subsets->at = (struct subset_choice){fitting, above_lowest(fitting, query.count - 1), 0, seed};
}

/* Finds the next subset, or returns false. Subsets come in the order of `chosen` as a number: the
 * highest item is picked first, and each later one from those below it. */
SPECIALISED bool next_subset(struct subsets *subsets, struct subset_query query) {
    struct subset_choice *at = &subsets->at;
    while (at->untried || subsets->depth) {
        if (!at->untried) {
            *at = subsets->stack[--subsets->depth];
            continue;
        }
        uint32_t item = at->untried & -at->untried;
        uint32_t chosen = subsets->chosen = at->chosen | item;
        uint32_t covered = subsets->covered = at->covered | query.masks[lowest_bit(item)];
        int wanted = query.count - subsets->depth - 1;
        at->untried ^= item;
        if (wanted == 0) {
            if (above_lowest(covered, query.width - 1))
                return true;
            continue;
        }
        uint32_t fitting = fitting_items(query, at->fitting & (item - 1), covered);
        uint32_t untried = above_lowest(fitting, wanted - 1);
        if (untried) {
            subsets->stack[subsets->depth++] = *at;
            *at = (struct subset_choice){fitting, untried, chosen, covered};
        }
    }
    return false;
}

/* Calls find(finder, size of the grid, size of the set), with constants for the usual cases. */
#define FOR_SET_SIZE(find, finder)                                                                 \
    ((finder)->index->size != CLASSIC_SIZE ? find(finder, (finder)->index->size, (finder)->size)   \
     : (finder)->size == 2                 ? find(finder, CLASSIC_SIZE, 2)                         \
     : (finder)->size == 3                 ? find(finder, CLASSIC_SIZE, 3)                         \
                                           : find(finder, CLASSIC_SIZE, 4))

#endif
