/* Pieces of the line form that other formats use. */
#ifndef NINEFOLD_TEXT_WRITE_LINE_H
#define NINEFOLD_TEXT_WRITE_LINE_H

#include "ninefold.h"

/* Appends one character for each cell. */
void nfi_put_cells(nf_buffer *out, const uint8_t *cells, int count, const char *symbols,
                   char blank);

/* Appends one character for each candidate of each cell. */
void nfi_put_masks(nf_buffer *out, const uint32_t *masks, int size);

#endif
