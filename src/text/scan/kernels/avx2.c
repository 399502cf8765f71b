/* The fast path for plain lines, compiled with AVX2. */
#include "text/scan/kernels/plain_lines.h"

const struct text_kernel nfi_text_avx2 = TEXT_KERNEL;
