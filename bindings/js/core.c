/* Small stand-ins for parts of the library that core.wasm has no room for (cmake/core.cmake). */
#define VECTOR_BYTES 16

#include <string.h>

#include "search/classic.h"
#include "search/kernels/kernel.h"
#include "search/single/choose.h"
#include "search/single/propagate.h"
#include "search/single/single.h"

/* ---- There is no lane engine. The single engine gives the same results. ---------------------- */

static nf_status deduce_nothing(nf_context *context, const uint8_t *boards, size_t count,
                                uint8_t *deduced, bool *is_solved) {
    (void)context;
    memcpy(deduced, boards, count * 81);
    memset(is_solved, 0, count * sizeof *is_solved);
    return NF_OK;
}

/* No batch is worth this many lanes, so none is sent to them. */
const struct kernel nfi_portable_kernel = {propagate_grid, choose_position, NULL, deduce_nothing,
                                           1 << 24};

nf_status nfi_search_in_parts(nf_context *context, const uint8_t *cells, const uint32_t *candidates,
                              uint64_t patience, struct query *query) {
    (void)patience;
    query->count = 0;
    nfi_single_search(context, cells, candidates, false, UINT64_MAX, query);
    return NF_OK;
}

/* ---- There are no texts for the system's errors. --------------------------------------------- */

/* printf() links this in for its %m, which the library does not use. */
char *strerror(int error) { /* NOLINT(*inconsistent-declaration-parameter-name) */
    (void)error;
    return "";
}
