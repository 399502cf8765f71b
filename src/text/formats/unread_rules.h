/* Signs that a puzzle has a rule that was not read: rules told in words, or cells listed under a
 * name that Ninefold does not know. Such a puzzle is still read, and carries a warning. */
#ifndef NINEFOLD_TEXT_FORMATS_UNREAD_RULES_H
#define NINEFOLD_TEXT_FORMATS_UNREAD_RULES_H

#include "text/scan/json_tree.h"

/* ---- unread_rules.c -------------------------------------------------------------------------- */

/* Whether a key or column is known to hold no rule, whatever its value: a title, an id, a date. */
bool nfi_is_harmless_name(struct span name);

/* Whether words alone, with no cells, may bring a warning under this name. */
bool nfi_may_hold_rules_text(struct span name);

/* Each warns if a column or member that was not applied may hold a rule. Call them once the
 * record's puzzle has been read. */
void nfi_warn_of_field(nf_reader *reader, struct span name, struct span value);
void nfi_warn_of_member(nf_reader *reader, const struct json_node *member);

/* Gives the record's puzzle this warning, unless it has one. */
void nfi_warn(nf_reader *reader, struct span text);

/* Warns that `name`, which holds `value`, may be a rule. */
void nfi_warn_of_rule(nf_reader *reader, struct span name, struct span value);

/* ---- rules_text.c ---------------------------------------------------------------------------- */

/* The text from its first sentence that says more than the normal rules of this puzzle's grid. It
 * is empty if there is no such sentence. */
struct span nfi_beyond_normal_rules(const nf_puzzle *puzzle, struct span text);

/* Whether text is written in sentences, and is not a list of names. */
bool nfi_is_sentences(struct span text);

/* ---- cell_lists.c ---------------------------------------------------------------------------- */

/* Whether text names cells in one of the usual ways: r1c2, [[0, 1], [0, 2]] or A1,B2. With
 * `expected`, a single list of numbers is enough. */
bool nfi_lists_cells(const nf_puzzle *puzzle, struct span text, bool expected);

/* Whether an object is a cell's place, such as {"row": 0, "col": 1}. */
bool nfi_is_cell_object(const struct json_node *object);

#endif
