/* Finishing a long count on every thread. What a search has left is split into parts, whose counts
 * add up. */
#ifndef NINEFOLD_SEARCH_GENERAL_SHARED_COUNT_H
#define NINEFOLD_SEARCH_GENERAL_SHARED_COUNT_H

#include "search/general/tree.h"

/* Takes a search that has paused as SHAREABLE, and completes its query. */
nf_status nfi_share_count(struct tree_search *search);

#endif
