/* Conjugate pairs: the only two places for a digit in a house, of which one must hold it. Also the
 * links with which a step shows such a pair, or two cells that see each other. */
#ifndef NINEFOLD_LOGIC_CONJUGATES_H
#define NINEFOLD_LOGIC_CONJUGATES_H

#include "logic/finder.h"

struct conjugate_pair {
    int house;
    uint16_t cells[2];
};

/* Lists a digit's pairs: those in rows, then columns, boxes and other houses. Two cells come once
 * for each house in which they are a pair. Returns how many there are. */
int nfi_list_conjugates(const struct board *board, int digit,
                        struct conjugate_pair pairs[MAX_FULL_HOUSES]);

/* Adds the link "if `from` is false, `to` is true", or the reverse if `to_on` is not set. The first
 * holds in a cell with two candidates or between a conjugate pair, and the second between peers. */
void nfi_show_link(struct finder *finder, nf_candidate from, nf_candidate to, bool to_on);

/* Adds the chain that shows that if the first of an even number of candidates is false, the last is
 * true. */
void nfi_show_path(struct finder *finder, const nf_candidate *path, size_t length);

#endif
