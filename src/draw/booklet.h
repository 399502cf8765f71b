/* The inside of a booklet. */
#ifndef NINEFOLD_DRAW_BOOKLET_H
#define NINEFOLD_DRAW_BOOKLET_H

#include "puzzle/puzzle.h"

enum { MAX_TITLE = 400, MAX_LEVEL = 100 }; /* bytes, which is more than a page has room for */

struct booklet_entry {
    size_t number;
    char level[MAX_LEVEL];
    uint8_t solution[NF_MAX_CELLS];
    nf_puzzle puzzle;
};

struct booklet_entries {
    struct booklet_entry **items;
    size_t count;
};

struct nf_booklet {
    nf_paper paper;
    int per_page;
    int largest; /* the size of the largest grid */
    char title[MAX_TITLE];
    struct booklet_entries puzzles;
    struct booklet_entries solved; /* those of `puzzles` that have a solution */
};

#endif
