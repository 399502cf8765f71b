/* Building the next record: its puzzle, answer and fields, or the error that stands for it. */
#ifndef NINEFOLD_TEXT_SCAN_RECORD_H
#define NINEFOLD_TEXT_SCAN_RECORD_H

#include "text/scan/lines.h"

/* Takes the text before `next` as no record, or as one. Both return true, for a layout to pass on.
 * The record's status is from the functions below, or from the puzzle's with &draft.why. */
bool nfi_skip_to(nf_reader *reader, const char *next);
bool nfi_settle(nf_reader *reader, nf_status status, const char *next);

/* Says what is wrong with the record, and where if `place` is not NULL. Returns `status`. */
nf_status nfi_refuse(nf_reader *reader, nf_status status, const char *place, const char *format,
                     ...) __attribute__((format(printf, 4, 5)));

/* Ends the reading, with a fault that is the whole input's. Returns true. */
#define GIVE_UP(reader, code, ...) nfi_give_up(reader, nfi_refuse(reader, code, NULL, __VA_ARGS__))
bool nfi_give_up(nf_reader *reader, nf_status status);

/* How a message names a setting: as the command's flag if the caller asked for that. */
static inline const char *setting_name(const nf_reader *reader, const char *flag,
                                       const char *words) {
    return reader->settings.name_flags ? flag : words;
}

nf_status nfi_refuse_length(nf_reader *reader);
nf_status nfi_refuse_depth(nf_reader *reader, const char *place);

/* A little of the user's text, fit to be put in a message. */
struct excerpt {
    char text[4 * 24 + 4];
};
struct excerpt nfi_excerpt(const nf_reader *reader, struct span text);

/* Empties the draft's puzzle, and gives it a size and the boxes that were asked for. */
nf_status nfi_begin_puzzle(nf_reader *reader, int size);

/* Gives it other boxes, unless some were asked for. */
nf_status nfi_shape_boxes(nf_reader *reader, int rows, int columns);

/* Adds a field if they are kept, numbering a name that repeats. */
void nfi_keep_field(nf_reader *reader, struct span name, struct span value);

/* Keeps some text as the title of the next record that has none of its own. */
void nfi_note_title(nf_reader *reader, struct span text);
void nfi_keep_title(nf_reader *reader);

/* Makes the outcome of reading draft.answer part of a record that is good so far. */
void nfi_note_answer(nf_reader *reader, nf_status status, const char *puzzle_place);

#endif
