/* Putting a step into words, as puzzle/sentence.h describes:
 *
 *     SAY(finder, "hidden-single", "In {house}, {digit} fits only in {cell}.",
 *         house_slot(finder, house), digit_slot(digit), cell_slot(cell));
 *
 * The step records each key with its slots' values for its JSON. */
#ifndef NINEFOLD_LOGIC_WORDS_H
#define NINEFOLD_LOGIC_WORDS_H

#include "logic/finder.h"

/* A build that only rates defines this as a trap, and the compiler then drops every sentence. */
#ifndef BEFORE_WORDS
#define BEFORE_WORDS (void)0
#endif

/* These add a sentence to the step's text or its nudge, or a phrase to a list. */
#define SAY(finder, ...)                                                                           \
    (BEFORE_WORDS, WRITE(&(finder)->writer, &(finder)->step->text, __VA_ARGS__))
#define NUDGE(finder, ...)                                                                         \
    (BEFORE_WORDS, WRITE(&(finder)->writer, &(finder)->step->nudge, __VA_ARGS__))
#define PHRASE(finder, list, ...) (BEFORE_WORDS, LIST_PHRASE(&(finder)->writer, list, __VA_ARGS__))

/* Says what the step eliminates: "Remove 7 from r1c1 and r1c2." */
void nfi_say_eliminations(struct finder *finder);

/* Writes the text and the nudge of a chain step from its links. */
void nfi_say_chains(struct finder *finder);

/* ---- The values of slots -------------------------------------------------------------------- */

struct slot nfi_technique_slot(nf_technique technique);
struct slot nfi_cell_set_slot(struct cell_set cells);
struct slot nfi_set_slot(struct grid_set cells);

/* The cells at some positions of a house. */
struct slot nfi_positions_slot(const struct finder *finder, int house, uint32_t positions);

/* Some rows or columns, as a mask that counts from the house `first`. */
struct slot nfi_lines_slot(const struct finder *finder, int first, uint32_t lines);

/* The cells that have been added to the step so far. */
static inline struct slot step_cells_slot(const struct finder *finder) {
    return nfi_cells_slot(finder->step->cells, finder->step->cell_count);
}

static inline struct slot house_slot(const struct finder *finder, int house) {
    return named_house_slot(finder->index->names[house]);
}

/* What kind of house one is: "row". */
static inline struct slot kind_slot(const struct finder *finder, int house) {
    return name_slot(nf_house_kind_name(finder->index->names[house].kind));
}

#endif
