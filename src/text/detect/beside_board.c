/* Reads a line whose puzzle has been found, and sorts the text beside the board into fields of the
 * line form, an answer, an id, a rating and comments. */
#include "text/detect/detect.h"
#include "text/formats/line_form.h"

static bool is_decimal(struct span text) {
    return is_digit(first_of(text)) && consists_of(text, "0123456789.");
}

/* Keeps each piece between delimiters as a field. */
static void keep_pieces(nf_reader *reader, struct span text, char delimiter, bool before) {
    const char bounds[] = {'\t', delimiter, '\0'};
    while (reader->settings.keep_fields && (take_any(&text, " \t\"'`|"), !is_empty(text))) {
        bool comment = take_char(&text, '#');
        struct span piece = trimmed(take_until(&text, comment ? "\t" : bounds));
        text.at += !is_empty(text);
        while (is_one_of(last_of(piece), before ? "\"'`|:= " : "\"`| "))
            piece.end--;
        bool rating = starts_with(piece, "ed=") || is_decimal(piece);
        if (!consists_of(piece, ".,;:!?)]-*>"))
            nfi_keep_field(reader, span_of(before ? "id" : rating ? "rating" : "comment"), piece);
    }
}

/* Reads text that has no keys in it. */
static void read_remarks(nf_reader *reader, struct span text, char delimiter) {
    struct pending_record *pending = &reader->pending;
    struct span after = text;
    struct span answer = pending->has_answer || pending->answer_error[0]
                             ? (struct span){text.at, text.at}
                             : nfi_take_board_beside(reader, &after);
    if (!is_empty(answer)) {
        keep_pieces(reader, (struct span){text.at, answer.at}, delimiter, false);
        const char *place = pending->place;
        nfi_note_answer(reader, nfi_read_cells_text(reader, answer, pending->answer), place);
        nfi_keep_field(reader, span_of("solution"), answer);
        pending->answer_field = pending->field_count;
    }
    keep_pieces(reader, after, delimiter, false);
}

static nf_status read_suffix(nf_reader *reader, struct span text, char delimiter) {
    for (const char *key; (key = nfi_find_key(text));) {
        read_remarks(reader, (struct span){text.at, key}, delimiter);
        text.at = key;
        TRY(nfi_take_key(reader, &text));
    }
    if (!is_empty(text))
        read_remarks(reader, text, delimiter);
    return NF_OK;
}

/* Before the board, only the line form's own keys count, so that puzzle= and a link's ?s= are not
 * refused as unknown. */
static nf_status read_prefix(nf_reader *reader, struct span text, char delimiter) {
    struct span rest = text;
    bool keyed = false;
    while ((rest.at = nfi_find_key(rest))) {
        struct span key = rest, word = take_token(&rest);
        if (nfi_starts_with_key(key) && word.end < text.end) {
            TRY(nfi_take_key(reader, &key));
            keyed = true;
        }
    }
    if (!keyed)
        keep_pieces(reader, text, delimiter, true);
    return NF_OK;
}

nf_status nfi_read_line(nf_reader *reader, struct span text, struct line_match match) {
    if (!match.confidence)
        return nfi_refuse_non_puzzle(reader, text);
    struct span prefix = {text.at, match.board.at}, suffix = {match.board.end, text.end};
    char delimiter = (char)(is_one_of(first_of(suffix), ",;:|") ? first_of(suffix)
                            : is_one_of(last_of(prefix), ",;|") ? last_of(prefix)
                                                                : '\t');
    reader->pending.place = match.board.at;
    TRY(match.read(reader, match.board));
    if (!is_empty(prefix))
        TRY(read_prefix(reader, prefix, delimiter));
    return read_suffix(reader, suffix, delimiter);
}
