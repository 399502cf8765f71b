/* What the one-call functions need of reader.c beyond the public calls. */
#ifndef NINEFOLD_TEXT_READER_H
#define NINEFOLD_TEXT_READER_H

#include "text/scan/record.h"

/* Frees what a reader points to, for a reader that is part of something else. */
void nfi_reader_release(void *memory);

#endif
