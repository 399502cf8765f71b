/* Both 9x9 engines, compiled for AVX-512. */
#define VECTOR_BYTES 64

#include "search/kernels/kernel.h"
#include "search/lanes/deduce.h"
#include "search/lanes/schedule.h"
#include "search/single/choose.h"
#include "search/single/propagate.h"

const struct kernel nfi_avx512_kernel = {propagate_grid, choose_position, run_batch, deduce_cells,
                                         LANES};
