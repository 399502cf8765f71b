/* Writes a puzzle as f-puzzles JSON, and as a link to SudokuPad that holds such JSON. */
#ifndef NINEFOLD_TEXT_WRITE_FPUZZLES_H
#define NINEFOLD_TEXT_WRITE_FPUZZLES_H

#include "base/buffer.h"

/* Names what either format would lose of the puzzle, or returns NULL. */
const char *nfi_fpuzzles_loss(nf_format format, const nf_puzzle *puzzle);

/* Of the fields, those named title, author, ruleset and solution are written. */
void nfi_put_fpuzzles(nf_buffer *out, const nf_puzzle *puzzle, const nf_field *fields,
                      size_t count);
void nfi_put_sudokupad(nf_buffer *out, const nf_puzzle *puzzle, const nf_field *fields,
                       size_t count);

#endif
