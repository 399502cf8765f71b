/* Both 9x9 engines, compiled for 128-bit vectors: SSE2, NEON or WebAssembly SIMD. */
#define VECTOR_BYTES 16

#include "search/kernels/kernel.h"
#include "search/lanes/deduce.h"
#include "search/lanes/schedule.h"
#include "search/single/choose.h"
#include "search/single/propagate.h"

const struct kernel nfi_portable_kernel = {propagate_grid, choose_position, run_batch, deduce_cells,
                                           LANES};
