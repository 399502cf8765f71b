/* The small changes by which a clue may differ from the one that was meant. */
#ifndef NINEFOLD_DIAGNOSE_CLUE_CHANGES_H
#define NINEFOLD_DIAGNOSE_CLUE_CHANGES_H

#include "puzzle/puzzle.h"

/* Receives a changed clue, which may be malformed, and returns true to be given the next. */
typedef bool clue_edit_fn(void *user, const nf_clue_edit *edit);

/* Offers every change of one sort to a clue. Returns false if the receiver stopped it. */
bool nfi_offer_changes(const nf_puzzle *puzzle, const struct clue *clue, nf_clue_change change,
                       clue_edit_fn *receive, void *user);

/* Offers a clue of one cell, or of one edge, at every place on the board. */
void nfi_offer_places(const nf_puzzle *puzzle, const struct clue *clue, clue_edit_fn *receive,
                      void *user);

#endif
