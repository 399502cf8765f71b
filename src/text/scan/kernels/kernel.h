/* The fast path for long lists of classic boards. Its few loops are compiled once for each width of
 * vector. */
#ifndef NINEFOLD_TEXT_SCAN_KERNELS_KERNEL_H
#define NINEFOLD_TEXT_SCAN_KERNELS_KERNEL_H

#include "text/scan/reader_state.h"

struct text_kernel {
    /* Takes whole lines of classic boards in digits and dots, and returns how many. It takes only
     * lines that the general reader would read the same way, and stops at any other. */
    size_t (*take_plain)(const struct detect_state *detected, struct span *text, uint8_t *boards,
                         uint8_t *answers, size_t capacity);

    /* Writes a line for each classic board, and returns whether every value was in range. */
    bool (*format_boards)(char *text, const uint8_t *boards, size_t count);

    uint64_t (*count_lines)(struct span text);
};

extern const struct text_kernel nfi_text_portable, nfi_text_avx2;

/* Three vectors of 32 bytes cover a board, and wider ones would gain nothing. */
static inline const struct text_kernel *text_kernel(const nf_context *context) {
#ifdef __x86_64__
    if (context && context->options.kernel >= NF_KERNEL_AVX2)
        return &nfi_text_avx2;
#endif
    (void)context;
    return &nfi_text_portable;
}

#endif
