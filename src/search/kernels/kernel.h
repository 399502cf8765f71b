/* A kernel is the vector code of both 9x9 engines, compiled for one instruction set. A context's
 * options say which kernel to use; by default it is the widest that the processor has. */
#ifndef NINEFOLD_SEARCH_KERNELS_KERNEL_H
#define NINEFOLD_SEARCH_KERNELS_KERNEL_H

#include "base/context.h"
#include "search/lanes/batch.h"
#include "search/single/grid.h"

struct kernel {
    propagate_fn *propagate;
    choose_fn *choose;
    batch_fn *run_batch;
    deduce_fn *deduce;
    size_t lanes;
};

extern const struct kernel nfi_portable_kernel, nfi_avx2_kernel, nfi_avx512_kernel;

static inline const struct kernel *kernel_of(const nf_context *context) {
#ifdef __x86_64__
    if (context->options.kernel == NF_KERNEL_AVX512)
        return &nfi_avx512_kernel;
    if (context->options.kernel == NF_KERNEL_AVX2)
        return &nfi_avx2_kernel;
#endif
    (void)context;
    return &nfi_portable_kernel;
}

#endif
