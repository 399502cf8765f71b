/* Spreading one call's work over threads. */
#ifndef NINEFOLD_BASE_PARALLEL_H
#define NINEFOLD_BASE_PARALLEL_H

#include "ninefold.h"

/* Works on items [first, first + count). `worker` has the caller's options and one thread. */
typedef nf_status range_fn(nf_context *worker, size_t first, size_t count, void *job);

/* Runs `work` over `count` items in ranges of at most `chunk`, on the context's threads.
 * After a failure no further range is started, and the error of the earliest failed range is
 * returned. After a cancel every range still runs, so that it can mark its items undecided. */
nf_status nfi_parallel(nf_context *context, size_t count, size_t chunk, range_fn *work, void *job);

/* Each thread counts its own work, so a puzzle with a limit on that gets only one. */
unsigned nfi_threads_for_one_puzzle(const nf_context *context);

/* nfi_parallel(), where the items are parts of one puzzle and share its budget. */
nf_status nfi_parallel_on_one_puzzle(nf_context *context, size_t count, size_t chunk,
                                     range_fn *work, void *job);

#endif
