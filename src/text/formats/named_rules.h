/* Columns and keys that name a rule, such as "diagonal" or "cages". Each is applied or refused, and
 * never ignored. */
#ifndef NINEFOLD_TEXT_FORMATS_NAMED_RULES_H
#define NINEFOLD_TEXT_FORMATS_NAMED_RULES_H

#include "text/scan/json_tree.h"

/* A name reduced to its letters in lower case, so that "Anti-Knight" and "anti_knight" are
 * equal. */
struct name_letters {
    char letters[48];
};

/* Writes the letters of `name` into `out`, and returns them. */
struct span nfi_letters_of(struct span name, struct name_letters *out);

/* Whether the name is a rule's, or one of the line form's keys. */
bool nfi_names_rule(struct span name);
bool nfi_is_rule_member(const struct json_node *member);

/* Whether a field that has a clue's name only describes the puzzle, as Ratio=1/2 or a count of
 * skyscrapers does. */
bool nfi_is_statistic(struct span name, struct span value);

/* Whether a value says that a rule is off: "", "false", "none". */
bool nfi_means_off(struct span value);

/* Whether a node is there, and is neither empty nor a word that means off. */
bool nfi_is_set(const struct json_node *node);

/* Whether a column that could list rules by name, such as "rules", has sentences or a count. */
bool nfi_tells_rules_in_words(const nf_puzzle *puzzle, struct span name, struct span value);

/* Does the same for a member, which may be a string or an array of them. */
bool nfi_is_rules_text_member(const nf_puzzle *puzzle, const struct json_node *member);

/* Applies or refuses a column or key for which nfi_names_rule() is true. Sets *used to false if the
 * value shows that the name meant something else, as in state=solved. Rules that are
 * told in words are not used either, and give a warning. */
nf_status nfi_read_named_rule(nf_reader *reader, struct span name, struct span value, bool *used);

nf_status nfi_refuse_rule(nf_reader *reader, struct span name);

#endif
