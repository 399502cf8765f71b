/* The fast path for plain lines, compiled for any processor. */
#include "text/scan/kernels/plain_lines.h"

const struct text_kernel nfi_text_portable = TEXT_KERNEL;
