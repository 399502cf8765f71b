/* Building the next record: its puzzle, answer and fields, or the error that stands for it. */
#ifndef NINEFOLD_TEXT_SCAN_RECORD_H
#define NINEFOLD_TEXT_SCAN_RECORD_H

#include "puzzle/rules/rule.h"
#include "text/scan/lines.h"

/* Both consume the text before `next`: the first as no record, and the second as the pending
 * record. Both return true, for an nfi_take_ function to pass on. `status` comes from nfi_refuse(),
 * or from a call on the puzzle that had &pending.errors as its context. */
bool nfi_skip_to(nf_reader *reader, const char *next);
bool nfi_end_record(nf_reader *reader, nf_status status, const char *next);

/* Says what is wrong with the record, and where if `place` is not NULL. Returns `status`. */
nf_status nfi_refuse(nf_reader *reader, nf_status status, const char *place, const char *format,
                     ...) PRINTF_LIKE(4, 5);

/* Ends the reading with an error about the whole input. Returns true. */
#define FAIL_INPUT(reader, code, ...)                                                              \
    nfi_fail_input(reader, nfi_refuse(reader, code, NULL, __VA_ARGS__))
bool nfi_fail_input(nf_reader *reader, nf_status status);

/* How a message names a setting: as the command's flag if the caller asked for that. */
static inline const char *setting_name(const nf_reader *reader, const char *flag,
                                       const char *words) {
    return reader->settings.name_flags ? flag : words;
}

nf_status nfi_refuse_length(nf_reader *reader);
nf_status nfi_refuse_depth(nf_reader *reader, const char *place);

/* The start of some of the user's text, made safe to quote in a message. */
struct text_excerpt {
    char text[4 * 24 + 4];
};
struct text_excerpt nfi_excerpt(const nf_reader *reader, struct span text);

/* Empties the record's puzzle, and gives it a size and the boxes that the caller asked for. */
nf_status nfi_begin_puzzle(nf_reader *reader, int size);

/* Gives the puzzle the boxes that the text states, unless the caller asked for others. */
nf_status nfi_set_boxes(nf_reader *reader, int rows, int columns);

/* Notes that the text names a rule. It is checked at the end of the record, since its regions or
 * clues may be yet to come. */
void nfi_require_rule(nf_reader *reader, const struct rule *rule);

/* Adds a field to the record if fields are being kept. A name that repeats gets a number. */
void nfi_keep_field(nf_reader *reader, struct span name, struct span value);

/* The first remembers a line of text, and the second keeps it as the record's "title" field. */
void nfi_note_title(nf_reader *reader, struct span text);
void nfi_keep_title(nf_reader *reader);

/* Records whether pending.answer was read. A bad answer does not spoil its record, so the record's
 * place is put back to that of its puzzle. */
void nfi_note_answer(nf_reader *reader, nf_status status, const char *puzzle_place);

#endif
