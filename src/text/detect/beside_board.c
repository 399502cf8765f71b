/* Reads a line whose puzzle has been found, and sorts the text beside the board into fields of the
 * line form, an answer, an id, a rating and comments. */
#include "text/detect/detect.h"
#include "text/formats/line_form.h"
#include "text/formats/unread_rules.h"
#include "text/scan/formulas.h"

static bool is_decimal(struct span text) {
    return is_digit(first_of(text)) && consists_of(text, "0123456789.");
}

/* Keeps each piece between delimiters as a field. Quotes round it are dropped, but after a tab an
 * apostrophe is the text's own, or the one that nf_write_fields() puts before a formula. */
static void keep_pieces(nf_reader *reader, struct span text, char delimiter, bool before) {
    const char bounds[] = {'\t', delimiter, '\0'};
    while (reader->settings.keep_fields && !is_empty(text)) {
        struct span gap = take_any(&text, " \t\"`|");
        bool verbatim = !before && last_of(gap) == '\t' && first_of(text) == '\'';
        if (!verbatim)
            take_any(&text, " \t\"'`|");
        bool comment = take_char(&text, '#');
        struct span piece = trimmed(take_until(&text, comment || verbatim ? "\t" : bounds));
        text.at += !is_empty(text) && *text.at != '\t';
        while (!verbatim && is_one_of(last_of(piece), before ? "\"'`|:= " : "\"`| "))
            piece.end--;
        bool rating = starts_with(piece, "ed=") || is_decimal(piece);
        if (verbatim ? !consists_of(piece, "'") : !consists_of(piece, ".,;:!?)]-*>"))
            nfi_keep_field(reader,
                           span_of(before   ? "id"
                                   : rating ? "rating"
                                            : "comment"),
                           without_apostrophe(piece));
    }
}

/* A board is not another puzzle if it is an attempt at an answer, however wrong or unfinished, or
 * if it has only ones and blanks, as a mask of the givens does. */
static bool is_another_puzzle(const nf_puzzle *puzzle, const uint8_t *cells) {
    if (!memchr(cells, 0, (size_t)puzzle->cell_count))
        return false;
    int givens = 0, kept = 0, filled = 0;
    bool is_mask = true;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        givens += puzzle->givens[cell] != 0;
        kept += cells[cell] && cells[cell] == puzzle->givens[cell];
        filled += cells[cell] && !puzzle->givens[cell];
        is_mask &= cells[cell] <= 1;
    }
    return !is_mask && kept * 100 < givens * ANSWER_GIVENS_PERCENT &&
           filled * 100 <= (puzzle->cell_count - givens) * ANSWER_BLANKS_PERCENT;
}

static nf_status refuse_further_puzzle(nf_reader *reader, const char *place) {
    return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, place,
                      "this line has more than one puzzle; give each its own line, or choose one "
                      "with %s",
                      setting_name(reader, "--column", "the column setting"));
}

nf_status nfi_check_board_beside(nf_reader *reader, const uint8_t *cells, const char *place) {
    return is_another_puzzle(&reader->pending.puzzle, cells) ? refuse_further_puzzle(reader, place)
                                                             : NF_OK;
}

/* A board of another size cannot be the answer. It is told from an id by its dots. After a tab it
 * may be a field that Ninefold kept, and after a # it is a comment. */
static nf_status check_other_sizes(nf_reader *reader, struct span text) {
    if (span_length(text) < FEWEST_CELLS || !find_char(text, '.'))
        return NF_OK;
    text = take_until(&text, "\t#");
    while (take_any(&text, " ,;:|"), !is_empty(text)) {
        struct span word = take_until(&text, " ,;:|");
        size_t cells = span_length(word), size = NF_MIN_SIZE;
        while (size * size < cells && size < CLASSIC_SIZE)
            size++;
        if (cells == size * size && cells != (size_t)reader->pending.puzzle.cell_count &&
            consists_of(word, ".123456789") && count_char(word, '.') >= size &&
            !consists_of(word, "."))
            return refuse_further_puzzle(reader, word.at);
    }
    return NF_OK;
}

/* Ninefold writes kept fields after tabs, and one may be any board. Such a line must read back, but
 * a user may have typed it too, so a board that is not kept again gives a warning. */
static nf_status check_board(nf_reader *reader, const uint8_t *cells, const char *place,
                             bool as_written) {
    if (!as_written || place[-1] != '\t')
        return nfi_check_board_beside(reader, cells, place);
    if (!reader->settings.keep_fields && is_another_puzzle(&reader->pending.puzzle, cells))
        nfi_warn(reader, span_of("the board after a tab was taken for a note; if it is another "
                                 "puzzle, give it its own line"));
    return NF_OK;
}

static nf_status check_further_boards(nf_reader *reader, struct span text, bool as_written) {
    const char *place = reader->pending.place;
    uint8_t cells[NF_MAX_CELLS];
    for (struct span board; board = nfi_take_board_beside(reader, &text), !is_empty(board);)
        if (nfi_read_cells_text(reader, board, cells) == NF_OK)
            TRY(check_board(reader, cells, board.at, as_written));
    reader->pending.place = place;
    return NF_OK;
}

/* Reads text that has no keys in it. */
static nf_status read_remarks(nf_reader *reader, struct span text, char delimiter,
                              bool as_written) {
    struct pending_record *pending = &reader->pending;
    TRY(check_other_sizes(reader, text));
    struct span after = text;
    struct span answer = nfi_take_board_beside(reader, &after);
    if (is_empty(answer) || pending->has_answer || pending->answer_error[0]) {
        keep_pieces(reader, text, delimiter, false);
        return is_empty(answer) ? NF_OK : check_further_boards(reader, text, as_written);
    }
    keep_pieces(reader, (struct span){text.at, answer.at}, delimiter, false);
    const char *place = pending->place;
    nfi_note_answer(reader, nfi_read_cells_text(reader, answer, pending->answer), place);
    size_t cells = (size_t)pending->puzzle.cell_count;
    bool restates =
        pending->has_answer && memcmp(pending->answer, pending->puzzle.givens, cells) == 0;
    if (restates && !is_empty(after)) /* as a reply does before it answers */
        nfi_find_answer(reader, text, pending->answer);
    nfi_keep_field(reader, span_of("solution"), answer);
    pending->answer_field = pending->field_count;
    keep_pieces(reader, after, delimiter, false);
    if (pending->has_answer)
        TRY(check_board(reader, pending->answer, answer.at, as_written));
    return is_empty(after) ? NF_OK : check_further_boards(reader, after, as_written);
}

/* `as_written` says that the line starts as Ninefold writes one: with a board that has no zeros. */
static nf_status read_suffix(nf_reader *reader, struct span text, char delimiter, bool as_written) {
    for (const char *key; (key = nfi_find_key(text));) {
        TRY(read_remarks(reader, (struct span){text.at, key}, delimiter, as_written));
        text.at = key;
        TRY(nfi_take_key(reader, &text));
    }
    return is_empty(text) ? NF_OK : read_remarks(reader, text, delimiter, as_written);
}

/* Whether the text after a board is a tab or a comma, and then one field with no keys. */
static bool is_one_field(struct span text) {
    if (take_char(&text, ',')) {
        bool is_quoted =
            first_of(text) == '"' && last_of(text) == '"' && count_char(text, '"') == 2;
        return (is_quoted || !find_char(text, ',')) && !nfi_find_key(text);
    }
    return take_char(&text, '\t') && !find_char(text, '\t') && !starts_with(text, "# ") &&
           !nfi_find_key(text);
}

/* A line's only other field may be a model's reply. Its last grid is then the answer, as it is in a
 * data set's column. */
static void read_as_reply(nf_reader *reader, struct span suffix) {
    struct pending_record *pending = &reader->pending;
    if (!is_one_field(suffix))
        return;
    suffix.at++;
    if (pending->has_answer) /* a comment after the answer is no part of it */
        suffix = take_until(&suffix, "#");
    if (span_length(suffix) > (size_t)pending->puzzle.cell_count &&
        nfi_find_answer(reader, suffix, pending->answer)) {
        pending->has_answer = true;
        pending->answer_error[0] = '\0';
    }
    pending->answer_is_empty = !pending->answer_error[0];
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
    nf_status status = match.read(reader, match.board);
    if (reader->detected.lists_9x9 && span_length(match.board) < CLASSIC_CELLS &&
        is_empty(trimmed(suffix)) && !nfi_find_key(prefix) &&
        nfi_could_start_9x9(reader, match.board))
        status = nfi_check_for_cut(reader, match.board, status);
    TRY(status);
    if (!is_empty(prefix))
        TRY(read_prefix(reader, prefix, delimiter));
    if (is_empty(suffix))
        return NF_OK;
    TRY(read_suffix(reader, suffix, delimiter, is_empty(prefix) && !find_char(match.board, '0')));
    read_as_reply(reader, suffix);
    return NF_OK;
}
