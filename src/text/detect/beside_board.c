/* Reading a line once its puzzle is found: the keys, the answer and the remarks beside it. */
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
    struct draft *draft = &reader->draft;
    struct span after = text;
    struct span answer = draft->has_answer || draft->answer_error[0]
                             ? (struct span){text.at, text.at}
                             : nfi_take_board_beside(reader, &after);
    if (!is_empty(answer)) {
        keep_pieces(reader, (struct span){text.at, answer.at}, delimiter, false);
        const char *place = draft->place;
        nfi_note_answer(reader, nfi_read_cells_text(reader, answer, draft->answer), place);
        nfi_keep_field(reader, span_of("solution"), answer);
        draft->answer_field = draft->field_count;
    }
    keep_pieces(reader, after, delimiter, false);
}

static nf_status read_trailer(nf_reader *reader, struct span text, char delimiter) {
    for (const char *key; (key = nfi_find_key(text));) {
        read_remarks(reader, (struct span){text.at, key}, delimiter);
        text.at = key;
        TRY(nfi_take_key(reader, &text));
    }
    if (!is_empty(text))
        read_remarks(reader, text, delimiter);
    return NF_OK;
}

/* Before a puzzle, only the line form's own keys are keys: puzzle= and ?s= are not. */
static nf_status read_lead(nf_reader *reader, struct span text, char delimiter) {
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

nf_status nfi_read_line(nf_reader *reader, struct span text, struct sighting sighting) {
    if (!sighting.likeness)
        return nfi_refuse_unlike(reader, text);
    struct span lead = {text.at, sighting.board.at}, trailer = {sighting.board.end, text.end};
    char delimiter = (char)(is_one_of(first_of(trailer), ",;:|") ? first_of(trailer)
                            : is_one_of(last_of(lead), ",;|")    ? last_of(lead)
                                                                 : '\t');
    reader->draft.place = sighting.board.at;
    TRY(sighting.read(reader, sighting.board));
    if (!is_empty(lead))
        TRY(read_lead(reader, lead, delimiter));
    return read_trailer(reader, trailer, delimiter);
}
