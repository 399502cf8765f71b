/* Reads clues, such as cages, from the line form and from JSON. Nothing here knows a kind of clue
 * by name: each is read by what its descriptor says, so a new kind needs no change here. */
#ifndef NINEFOLD_TEXT_FORMATS_CLUES_H
#define NINEFOLD_TEXT_FORMATS_CLUES_H

#include "puzzle/rules/rule.h"
#include "text/scan/json_tree.h"

/* ---- clues.c --------------------------------------------------------------------------------- */

/* The rule that has this name, f-puzzles key, kind of clue or field; or NULL. */
const struct rule *nfi_rule_named(struct span name);

/* The kind of clue that has this name, field or f-puzzles key; or NULL. */
const nf_clue_kind *nfi_clue_kind_named(struct span name);

/* The kind of clue whose field the name is short for; or NULL. Such a name is never read as that
 * kind, but an error can suggest the full one. */
const nf_clue_kind *nfi_clue_kind_abbreviated(struct span name);

/* The cells of the clue being read. All zeros is an empty list. */
struct clue_cells {
    size_t count;
    uint16_t cells[NF_MAX_CELLS];
};

/* Adds the cell in a row and column, counted from 1, or refuses it at `place`. */
nf_status nfi_add_clue_cell(nf_reader *reader, struct clue_cells *list, int row, int column,
                            const char *place);

/* Takes a cell's name, such as r1c2, which may be off the board. Returns false if there is none. */
bool nfi_take_cell_name(struct span *text, int *row, int *column);

/* Takes a cell's name and adds that cell. */
nf_status nfi_take_clue_cell(nf_reader *reader, struct span *text, struct clue_cells *list);

/* Adds a clue to the record's puzzle, or refuses it at `place`. */
nf_status nfi_add_clue(nf_reader *reader, const nf_clue_kind *kind, int value,
                       const struct clue_cells *list, const char *place);

/* Reads clues in the line form: "r1c1,r1c2;r5c5,r6c6", or with values, "15:r1c1,r1c2;7:r1c3". */
nf_status nfi_read_clues(nf_reader *reader, const nf_clue_kind *kind, struct span text);

/* Whether the first word of the text is written like clues in the line form. */
bool nfi_looks_like_clues(struct span text);

/* ---- json_clues.c ---------------------------------------------------------------------------- */

/* Reads the "cells" of an object. With `indexed`, a cell may be its index from 0, and not only a
 * name. */
nf_status nfi_read_json_cells(nf_reader *reader, const struct json_node *object, bool indexed,
                              struct clue_cells *list);

/* Adds the cells from a place outside the board to its far edge, by a step that is not nothing. */
nf_status nfi_add_cells_across(nf_reader *reader, struct clue_cells *list, int row, int column,
                               int down, int across, const char *place);

/* Puts cells in reading order. */
void nfi_sort_cells(uint16_t *cells, size_t count);

/* Adds a number to the end of an NF_VALUE_LIST. */
nf_status nfi_add_listed_value(nf_reader *reader, struct span text, int *list);

/* Reads a clue's value, which is 0 if `node` is NULL or empty. */
nf_status nfi_read_json_value(nf_reader *reader, const nf_clue_kind *kind,
                              const struct json_node *node, int *value);

/* If reading the next clue of this kind has failed, makes its error start with the clue's name.
 * Returns `status`. */
nf_status nfi_name_clue_in_error(nf_reader *reader, const nf_clue_kind *kind, nf_status status);

/* Reads an array of clues of one kind. Each is an object as f-puzzles writes them, an array of
 * cells, or a string in the line form. */
nf_status nfi_read_json_clues(nf_reader *reader, const nf_clue_kind *kind,
                              const struct json_node *array, bool indexed);

/* Whether a member is the list that nf_puzzle_json() writes, in which each clue names its kind.
 * Other programs use the key "clues" for the givens or their number. */
bool nfi_is_mixed_clue_list(const struct json_node *member);
nf_status nfi_read_mixed_clue_list(nf_reader *reader, const struct json_node *array);

/* Refuses a field that holds such a list as text, as when JSON has been saved as a table. Any other
 * field gives NF_OK. */
nf_status nfi_check_for_clues_as_text(nf_reader *reader, struct span name, struct span value);

#endif
