/* Finding the first broken rule, and putting it into words. */
#ifndef NINEFOLD_PUZZLE_FAULT_H
#define NINEFOLD_PUZZLE_FAULT_H

#include "puzzle/sentence.h"

/* A fault, and the memory that it points to. */
struct fault_report {
    nf_fault fault;
    int shows_at; /* the cell at which a reader would notice it */
    uint16_t cells[NF_MAX_CELLS];
    uint8_t marks[NF_MAX_CELLS];
    struct writer writer;
    nf_buffer message;
};

/* The first fault of `answer`, or if that is NULL of the puzzle's givens; NULL if none. */
const nf_fault *nfi_find_fault(struct fault_report *report, struct writer writer,
                               const nf_puzzle *puzzle, const uint8_t *answer);

#endif
