/* The public calls that share out an input among threads. */
#include <stdlib.h>

#include "text/detect/detect.h"
#include "text/formats/template.h"
#include "text/reader.h"

enum {
    LARGEST_PART = 1 << 26,
    /* The larger a guessed part, the more records in a row the template must first have read. */
    BYTES_PER_STREAK_RECORD = 1024,
};

/* Hands the text before `cut` to `part`, with all that the reader knows about it. */
static nf_status hand_over(nf_context *context, nf_reader *reader, nf_reader *part,
                           const char *cut) {
    nf_buffer *header = &part->header;
    nf_buffer_clear(header);
    if (reader->detected.stage == IN_TABLE)
        nf_buffer_append(header, reader->header.text, reader->header.length);
    TRY(nfi_buffer_status(context, header));
    bool same_text = part->part.whole == reader && part->part.input == reader->inputs;
    part->open = false;
    struct record_template *layout = reader->layout ? malloc(sizeof *layout) : NULL;
    nf_status status = reader->layout && !layout
                           ? nfi_out_of_memory(context)
                           : nfi_input_split(context, &reader->input, cut, &part->input, same_text);
    if (status != NF_OK) {
        free(layout);
        return status;
    }
    nfi_reader_start(part);
    part->part =
        (struct part_state){reader, reader->inputs, .wrong_guesses = reader->wrong_guesses};
    part->layout = layout ? memcpy(layout, reader->layout, sizeof *layout) : NULL;
    memcpy(&part->settings, &reader->settings, sizeof part->settings);
    memcpy(&part->detected, &reader->detected, sizeof part->detected);
    return NF_OK;
}

/* ---- Lists and tables, which can be cut at a line ------------------------------------------- */

/* The end of the line that starts `text`, if that line is a record whatever came before it. */
static const char *end_of_record(nf_reader *reader, struct span text) {
    struct text_input whole = reader->input;
    struct text_line line;
    reader->input.unread = text;
    bool alone =
        nfi_line_at(reader, text.at, &line) && line.whole && nfi_stands_alone(reader, &line);
    reader->input = whole;
    /* Any other line ending may be text inside a JSON string or a CSV field. */
    return alone && line.next[-1] == '\n' ? line.next : NULL;
}

/* Where a field opens that may still be open at the end of `text`, or NULL. In a list, the last
 * line shows that; see nfi_extend_list_row(). */
static const char *find_open_field(const nf_reader *reader, struct span text, const char *last) {
    if (reader->detected.stage == IN_TABLE)
        return nfi_find_open_quote(text, reader->detected.table.delimiter);
    text.at = last;
    const char *quote = nfi_find_open_quote(text, ',');
    return quote ? quote : nfi_find_open_quote(text, ';');
}

/* The end of a record near `bytes` into the window, or NULL. A line within a quoted field may look
 * like a whole row, so the search then goes on before that field. */
static const char *find_cut(nf_reader *reader, size_t bytes) {
    enum { TRIES = 16 };
    struct span window = reader->input.unread;
    if (bytes >= span_length(window) && reader->input.ended)
        return is_empty(window) ? NULL : window.end;
    const char *at = bytes < span_length(window) ? window.at + bytes : window.end, *cut = NULL;
    for (int tries = 0; tries < TRIES && at > window.at && !cut; tries++) {
        at--;
        while (at > window.at && at[-1] != '\n')
            at--;
        cut = end_of_record(reader, (struct span){at, window.end});
        const char *quote = cut ? find_open_field(reader, (struct span){window.at, cut}, at) : NULL;
        if (quote) {
            at = quote < at ? quote : at;
            cut = NULL;
        }
    }
    return cut;
}

nf_status nf_reader_split(nf_context *context, nf_reader *reader, nf_reader *part, size_t bytes,
                          bool *split) {
    REQUIRE(context, reader && part && split && part != reader);
    *split = false;
    if (!reads_lines(reader))
        return NF_OK;
    bytes = bytes < LARGEST_PART ? bytes : LARGEST_PART;
    TRY(nfi_fetch_if_no_line(context, reader, bytes));
    const char *cut = find_cut(reader, bytes);
    if (!cut)
        return NF_OK;
    TRY(hand_over(context, reader, part, cut));
    *split = true;
    return NF_OK;
}

/* ---- Other layouts, which are cut on a guess ------------------------------------------------ */

/* Any line may change how the rest is read, as the start of a comment does. So a cut is right only
 * if all the records before it fit the template, which the part's own thread finds out. */

/* The start of a record soon after `bytes` into the window, or NULL. */
static const char *guess_cut(nf_reader *reader, size_t bytes) {
    struct span window = reader->input.unread;
    uint8_t board[CLASSIC_CELLS];
    for (size_t at = bytes ? bytes : 1; at < span_length(window) && at < bytes + MAX_TEMPLATE_BYTES;
         at++)
        if (nfi_fit_template(reader, reader->layout, (struct span){window.at + at, window.end},
                             board, NULL))
            return window.at + at;
    return NULL;
}

nf_status nf_reader_split_ahead(nf_context *context, nf_reader *reader, nf_reader *part,
                                size_t bytes, bool *split) {
    REQUIRE(context, reader && part && split && part != reader);
    *split = false;
    const struct text_input *input = &reader->input;
    /* Grids with no break between them have no mark at which to cut. */
    if (!reader->open || !input->text.at || input->read || reader->part.whole ||
        reader->detected.checked_rows || !nfi_template_applies(reader) ||
        reader->template_use.streak <= bytes / BYTES_PER_STREAK_RECORD)
        return NF_OK;
    const char *cut = guess_cut(reader, bytes < LARGEST_PART ? bytes : LARGEST_PART);
    if (!cut)
        return NF_OK;
    TRY(hand_over(context, reader, part, cut));
    part->part.guessed_end = cut;
    part->open = false; /* until it is confirmed */
    *split = true;
    return NF_OK;
}

/* Ends the part after the records that fit the template, and returns how many they are. */
static uint64_t check_guess(nf_reader *part) {
    struct span text = {part->input.unread.at, part->input.text.end};
    size_t count = nfi_take_by_template(part, part->layout, &text, part->part.guessed_end, NULL,
                                        NULL, SIZE_MAX);
    part->input.unread.end = text.at;
    part->layout->lookahead = 0;
    return count;
}

/* Reads the part to its end, and then puts it back as it was. Fields change no record's extent, and
 * boards come faster without them. */
static nf_status count_records(nf_context *context, nf_reader *part, uint64_t *records) {
    enum { BOARDS = 64 };
    uint8_t boards[BOARDS * CLASSIC_CELLS];
    struct text_input input = part->input;
    struct detect_state detected = part->detected;
    bool keeps_fields = part->settings.keep_fields;
    part->settings.keep_fields = false;
    part->input.counted = input.unread.at; /* no line number is wanted */
    nf_status status = NF_OK;
    for (*records = 0; status == NF_OK;) {
        const nf_record *record = NULL;
        size_t count = 0;
        status = nf_read_many(context, part, boards, NULL, BOARDS, &count, NULL);
        if (status == NF_OK && !count)
            status = nf_read(context, part, &record);
        *records += record ? 1 : count;
    }
    part->input = input;
    part->detected = detected;
    part->settings.keep_fields = keeps_fields;
    part->open = true;
    return status == NF_ERROR_MEMORY ? status : NF_OK; /* any other error will be met again */
}

nf_status nf_reader_survey(nf_context *context, nf_reader *part, uint64_t *records) {
    REQUIRE(context, part && part->part.whole && !part->part.surveyed);
    uint64_t fitting = part->part.guessed_end ? check_guess(part) : 0;
    if (records && part->part.guessed_end)
        *records = fitting;
    else if (records)
        TRY(count_records(context, part, records));
    part->part.extent =
        nfi_position_after(context, (struct text_position){0, 1}, part->input.unread);
    part->part.surveyed = true;
    return NF_OK;
}

/* The lines of a stream are counted as it is split. In text in memory each part has counted its
 * own, and here they are added up. */
static void pass_on_position(nf_context *context, struct text_input *whole, nf_reader *part) {
    struct text_input *input = &part->input;
    if (whole->read || whole->counted > input->unread.at || !whole->text.at)
        return;
    input->counted = whole->counted;
    input->position = whole->position;
    struct text_position start = nfi_input_position(context, input), extent = part->part.extent;
    whole->counted = input->unread.end;
    whole->position = (struct text_position){
        start.line + extent.line, extent.line ? extent.column : start.column + extent.column - 1};
}

nf_status nf_reader_confirm(nf_context *context, nf_reader *reader, nf_reader *part, bool *stands) {
    REQUIRE(context, reader && part && stands && part->part.surveyed &&
                         part->part.whole == reader && part->part.input == reader->inputs);
    part->open = *stands = part->part.wrong_guesses == reader->wrong_guesses;
    if (!*stands)
        return NF_OK;
    pass_on_position(context, &reader->input, part);
    if (part->part.guessed_end && part->part.guessed_end != part->input.unread.end) {
        reader->input.unread.at = part->input.unread.end;
        reader->template_use.streak = 0;
        reader->wrong_guesses++;
    }
    return NF_OK;
}
