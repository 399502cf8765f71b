/* The main loop of detection: it tries each family of formats on the next text, in a fixed
 * order. */

#include "text/detect/detect.h"

#include "text/detect/grid_rows.h"
#include "text/formats/line_form.h"

enum family { LINES = 1, GRIDS = 2, TABLES = 4, VALUES = 8, XML = 16 };

static bool allows(const nf_reader *reader, enum family family) {
    static const unsigned FAMILIES[] = {
        [NF_FORMAT_AUTO] = LINES | GRIDS | TABLES | VALUES | XML,
        [NF_FORMAT_LINE] = LINES,
        [NF_FORMAT_CANDIDATES] = LINES | GRIDS,
        [NF_FORMAT_GRID] = GRIDS,
        [NF_FORMAT_CSV] = TABLES | LINES | GRIDS,
        [NF_FORMAT_LEETCODE] = VALUES,
        [NF_FORMAT_SDK] = GRIDS,
        [NF_FORMAT_SS] = GRIDS,
        [NF_FORMAT_SDM] = LINES,
        [NF_FORMAT_OPENSUDOKU] = XML,
        [NF_FORMAT_SHEET] = GRIDS,
        [NF_FORMAT_JSON] = VALUES,
        [NF_FORMAT_QQWING] = TABLES | LINES | GRIDS,
        [NF_FORMAT_FPUZZLES] = VALUES | LINES,
        [NF_FORMAT_SUDOKUPAD] = VALUES | LINES,
    };
    return FAMILIES[reader->settings.format] & family;
}

/* ---- Lines ---------------------------------------------------------------------------------- */

/* Skips the rest of a line that was too long. The last two bytes of the window are kept back, since
 * a line ending may have three. */
static bool skip_long_line(nf_reader *reader) {
    bool last;
    struct span text = next_chunk(&reader->input, &last);
    const char *end = nfi_find_line_ending(text);
    reader->detected.in_long_line = !end && !last;
    reader->input.needs_more = !end && !last && span_length(text) < 3;
    return reader->input.needs_more || nfi_skip_to(reader, end    ? end
                                                           : last ? text.end
                                                                  : text.end - 2);
}

/* Remembers the words before a board, such as "Puzzle 1:". A later line that starts the same way is
 * a record even if its board is missing. */
static void note_prefix(struct detect_state *detected, struct span prefix) {
    prefix = trimmed(prefix);
    struct span rest = prefix, words = take_until(&rest, "0123456789");
    bool numbered = last_of(prefix) == ':' && span_length(words) < sizeof detected->prefix;
    memset(detected->prefix, 0, sizeof detected->prefix);
    memcpy(detected->prefix, words.at, numbered ? span_length(words) : 0);
}

static bool repeats_prefix(const struct detect_state *detected, struct span text) {
    size_t length = strlen(detected->prefix);
    text = trimmed(text);
    return length && span_length(text) > length && memcmp(text.at, detected->prefix, length) == 0 &&
           (is_digit(text.at[length]) || detected->prefix[length - 1] == ':');
}

static size_t count_prefix_fields(struct span prefix) {
    return is_empty(prefix) ? 0 : count_char(prefix, last_of(prefix));
}

/* Whether the board just read stands further along its line than the list's puzzles do, where an
 * answer would be. */
static bool is_in_answers_place(const nf_reader *reader, struct span prefix, bool has_id) {
    const struct detect_state *detected = &reader->detected;
    if (!detected->has_ids)
        return has_id || last_of(prefix) == '\t';
    return detected->id_fields && !reader->pending.has_answer &&
           count_prefix_fields(prefix) > detected->id_fields;
}

/* A board in a sentence does not begin a list, since more prose will follow. */
static bool take_line(nf_reader *reader, const struct text_line *line, struct line_match match) {
    struct detect_state *detected = &reader->detected;
    struct span prefix = {line->text.at, match.confidence ? match.board.at : line->text.at};
    bool has_id = !consists_of(prefix, " \t\"'`>|*-");
    const char *next = line->next;
    if (detected->stage == DETECTING)
        detected->lists_9x9 = nfi_starts_9x9_list(reader, line, match);
    nf_status status = nfi_read_line(reader, line->text, match);
    if (status == NF_OK && detected->stage == IN_LIST && detected->size &&
        is_in_answers_place(reader, prefix, has_id) && is_full(&reader->pending.puzzle))
        status = nfi_refuse(reader, NF_ERROR_SYNTAX, line->text.at,
                            "a solution with no puzzle before it");
    if (status == NF_OK && reader->settings.format == NF_FORMAT_QQWING)
        nfi_take_qqwing_solution(reader, &next);
    nfi_end_record(reader, status, next);
    if (detected->stage == DETECTING && match.confidence) {
        detected->has_ids = has_id;
        detected->id_fields = reader->pending.has_answer ? count_prefix_fields(prefix) : 0;
        if (nfi_in_sentence(line->text, match.board))
            note_prefix(detected, prefix);
        else
            detected->stage = IN_LIST;
    }
    return true;
}

/* Takes a row of CSV with no header, if it has a line break in quotes. */
static bool take_row_of_lines(nf_reader *reader, struct text_line row) {
    if (!allows(reader, TABLES) || !nfi_extend_list_row(reader, &row))
        return false;
    struct line_match match = nfi_find_in_line(reader, row.text);
    return match.confidence &&
           ((reader->detected.stage == DETECTING && nfi_take_csv_header(reader, &row, match)) ||
            take_line(reader, &row, match));
}

/* Tries a JSON value or a literal at each opening bracket that comes before the line's board. */
static bool take_value(nf_reader *reader, const struct text_line *line, struct line_match match) {
    struct span text = {line->text.at,
                        match.confidence >= POSSIBLE ? match.board.at + 1 : line->text.end};
    for (int tries = 0; tries < MOST_BRACKETS_TRIED && (take_until(&text, "[{("), !is_empty(text));
         text.at++) {
        struct span inside = trimmed((struct span){text.at + 1, line->text.end});
        if (*text.at == '(' && !is_empty(inside) && *inside.at != '(')
            continue;
        if (nfi_take_value(reader, nfi_original(reader, text).at)) {
            nfi_refuse_flat_triples(reader);
            return true;
        }
        tries++;
    }
    return false;
}

/* ---- Grids ----------------------------------------------------------------------------------- */

/* Takes a grid, and whatever a program or a person has written after it that belongs to it. */
static bool take_grid(nf_reader *reader, const struct text_line *first) {
    struct found_grid grid;
    nfi_find_grid(reader, first, &grid);
    if (grid.state == NO_GRID)
        return false;
    const char *next = grid.next;
    reader->pending.place = first->text.at;
    reader->detected.checked_rows = 0;
    nf_status status = nfi_read_grid(reader, &grid);
    nfi_keep_title(reader);
    if (status == NF_OK && !grid.checked_rows)
        status = nfi_take_keys_below(reader, &next);
    if (status == NF_OK && grid.packed && grid.size == CLASSIC_SIZE && !grid.checked_rows)
        status = nfi_take_simple_sudoku_game(reader, &next);
    if (status == NF_OK && reader->settings.format == NF_FORMAT_QQWING)
        nfi_take_qqwing_solution(reader, &next);
    reader->detected.checked_rows = next == grid.next ? grid.checked_rows : 0;
    return nfi_end_record(reader, status, next);
}

/* Whether a line that looks like a comment is the first row of a grid whose blank is #. A grid that
 * has been commented out has other blanks, or has # in its first column alone. A few short lines
 * are more likely to be a banner. */
static bool starts_hash_grid(nf_reader *reader, const struct text_line *first) {
    struct found_grid grid;
    if (!consists_of(first->text, HASH_ROW_CHARACTERS))
        return false;
    nfi_find_grid(reader, first, &grid);
    if (grid.state == NO_GRID || grid.size < CLASSIC_SIZE || grid.good_rows * 2 < grid.size ||
        (grid.state == FAULTY_GRID && nfi_is_border(first->text)))
        return false;
    bool has_inner_hash = false;
    for (int cell = 0; cell < grid.board.count; cell++) {
        uint8_t code = grid.board.codes[cell];
        if (code != '#' && nfi_is_blank(code))
            return false;
        has_inner_hash |= code == '#' && cell % grid.size > 0;
    }
    return has_inner_hash;
}

/* ---- Choosing ------------------------------------------------------------------------------- */

static bool take_in_list(nf_reader *reader, const struct text_line *line) {
    if (nfi_is_ignorable(line->text) ||
        (find_char(line->text, '|') && consists_of(line->text, " |:-")))
        return nfi_skip_to(reader, line->next);
    if (take_row_of_lines(reader, *line) || nfi_take_iss(reader, line))
        return true;
    struct line_match match = nfi_find_in_line(reader, line->text);
    if (allows(reader, VALUES) && take_value(reader, line, match))
        return true;
    if (match.confidence < POSSIBLE && allows(reader, GRIDS) && !nfi_stands_alone(reader, line) &&
        take_grid(reader, line))
        return true;
    return take_line(reader, line, match);
}

static bool take_in_table(nf_reader *reader, const struct text_line *line) {
    const struct table_columns *table = &reader->detected.table;
    struct text_line row = nfi_whole_row(reader, line, table->delimiter, table->columns);
    if (nfi_is_ignorable(line->text) && !nfi_fills_columns(row.raw, table))
        return nfi_skip_to(reader, line->next);
    bool took = nfi_take_csv_row(reader, &row);
    nfi_check_row_for_cut(reader);
    return took;
}

static bool take_title(nf_reader *reader, const struct text_line *line) {
    struct span text = trimmed(line->text);
    if (nfi_starts_with_key(text) && !starts_with(text, "state"))
        return nfi_end_record(reader,
                              nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                                         "'%s' must come straight after its puzzle",
                                         nfi_excerpt(reader, text).text),
                              line->next);
    struct span words = text;
    while (!is_empty(words) && !is_letter(*words.at) && *words.at != NON_ASCII)
        words.at++;
    if (!is_empty(words) && !nfi_is_ignorable(text)) {
        reader->detected.has_prose = true;
        nfi_note_title(reader, text);
        nfi_note_open_comment(reader, text);
    }
    return nfi_skip_to(reader, line->next);
}

/* A share link has commas of its own, which must not make the line above it a table's header. */
static bool is_above_share_link(nf_reader *reader, struct text_line line) {
    if (reader->detected.has_records || !next_line(reader, &line) || !find_char(line.text, '#'))
        return false;
    struct span text = trimmed(line.text);
    struct line_match match = nfi_match_share_link(text);
    const char *version = match.confidence ? find_word(match.board, "&v=") : NULL;
    return version && match.board.at == text.at &&
           consists_of((struct span){version + strlen("&v="), text.end}, "0123456789");
}

/* Whether a line is digits, dots and spaces, and too short to number the cells of a table. It then
 * has no name that would make it a header, unless the caller gave one. */
static bool is_nameless(const nf_reader *reader, struct span text) {
    return span_length(text) < CLASSIC_CELLS && consists_of(text, "0123456789. ") &&
           !*reader->settings.column && !*reader->settings.answer_column;
}

/* Tries each family when no list or table has begun. A puzzle on one line is tried last, since the
 * line could also be part of a value, a table or a grid. */
static bool detect_format(nf_reader *reader, const struct text_line *line) {
    bool ignorable = nfi_is_ignorable(line->text),
         comment = ignorable && !nfi_is_empty_row(line->text);
    if (allows(reader, XML) && nfi_starts_xml(line->text) && find_char(line->raw, '<'))
        return nfi_take_xml(reader);
    if (allows(reader, LINES) && (nfi_take_solo_save(reader, line) || nfi_take_iss(reader, line)))
        return true;
    if (allows(reader, GRIDS) &&
        ((!ignorable && nfi_take_html_table(reader, line)) || nfi_take_triples(reader, line)))
        return true;
    nfi_note_notation(reader, line->text);
    struct line_match match = ignorable ? NO_MATCH : nfi_find_in_line(reader, line->text);
    if (!ignorable && allows(reader, VALUES) && take_value(reader, line, match))
        return true;
    if (!ignorable && take_row_of_lines(reader, *line))
        return true;
    if (allows(reader, TABLES) && (!ignorable || first_of(line->text) == '#') &&
        !reader->detected.checked_rows && !is_nameless(reader, line->text) &&
        (match.confidence || !is_above_share_link(reader, *line)) &&
        nfi_take_csv_header(reader, line, match))
        return true;
    if (match.confidence != CERTAIN && !nfi_is_rounded(match) && allows(reader, GRIDS) &&
        (!comment || starts_hash_grid(reader, line)) &&
        (nfi_take_sadman_game(reader, line) || take_grid(reader, line)))
        return true;
    if (allows(reader, LINES) &&
        (match.confidence || repeats_prefix(&reader->detected, line->text) ||
         nfi_is_cut_first_line(reader, line)))
        return take_line(reader, line, match);
    return take_title(reader, line);
}

/* A line over the limit of a record may still be an array, or XML, that holds many records. */
static bool take_long_line(nf_reader *reader, const struct text_line *line) {
    if (reader->detected.stage != IN_TABLE && allows(reader, VALUES) &&
        take_value(reader, line, NO_MATCH))
        return true;
    if (reader->detected.stage == DETECTING && allows(reader, XML) && nfi_starts_xml(line->raw))
        return nfi_take_xml(reader);
    reader->detected.in_long_line = true;
    return nfi_end_record(reader, nfi_refuse_length(reader), line->raw.end);
}

static bool take_end(nf_reader *reader) {
    struct detect_state *detected = &reader->detected;
    if (reader->input.needs_more)
        return false;
    if (!detected->comment_end)
        return !detected->has_records &&
               (nfi_take_puzzle_in_comments(reader) || nfi_fail_with_advice(reader));
    nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "a comment is never closed with %s",
               detected->comment_end);
    detected->comment_end = NULL;
    return nfi_end_record(reader, NF_ERROR_SYNTAX, reader->input.unread.at);
}

static bool take_next(nf_reader *reader) {
    struct detect_state *detected = &reader->detected;
    struct span window = reader->input.unread;
    if (detected->in_long_line)
        return skip_long_line(reader);
    if (detected->nesting.depth || detected->nesting.skipping)
        return nfi_take_member(reader);
    if (detected->stage == IN_XML)
        return nfi_take_xml(reader);
    /* Values may follow one another on one endless line, so they are tried before the line's end is
     * looked for. */
    if (detected->has_text && detected->stage != IN_TABLE && is_one_of(first_of(window), "[{") &&
        !detected->comment_end && allows(reader, VALUES) && nfi_take_value(reader, window.at)) {
        nfi_refuse_flat_triples(reader);
        return true;
    }
    struct text_line line;
    if (!nfi_line_at(reader, window.at, &line))
        return take_end(reader);
    if (detected->stage == DETECTING && !detected->comment_end && allows(reader, GRIDS) &&
        nfi_take_column(reader, &line))
        return true;
    if (is_empty(line.raw) && detected->stage != IN_TABLE)
        return nfi_skip_to(reader, line.next);
    bool uncertain =
        !detected->has_records && detected->stage == DETECTING && !nfi_is_ignorable(line.text);
    const char *binary = uncertain ? nfi_binary_kind(line.raw, !detected->has_text) : NULL;
    if (binary)
        return FAIL_INPUT(reader, NF_ERROR_SYNTAX, "this is not text but %s", binary);
    detected->has_text |= !is_empty(trimmed(line.text));
    if (!line.whole)
        return take_long_line(reader, &line);
    if (detected->stage == DETECTING && nfi_take_code_comment(reader, &line))
        return true;
    if (nfi_is_fence(line.text) && (detected->fenced || detected->stage == DETECTING)) {
        detected->fenced = !detected->fenced;
        detected->stage = DETECTING;
        return nfi_skip_to(reader, line.next);
    }
    if (detected->stage == IN_TABLE)
        return take_in_table(reader, &line);
    return detected->stage == IN_LIST ? take_in_list(reader, &line) : detect_format(reader, &line);
}

bool nfi_take_next(nf_reader *reader) {
    bool took = take_next(reader);
    if (reader->pending.made)
        nfi_review_record(reader);
    return took;
}

struct line_match nfi_match_shared(struct span line) {
    if (span_length(line) < FEWEST_CELLS)
        return NO_MATCH;
    struct line_match match = nfi_match_hodoku(trimmed(line));
    match = match.confidence ? match : nfi_match_sudokuwiki(line);
    if (match.confidence || !find_char(line, '='))
        return match;
    match = nfi_match_share_link(line);
    match = match.confidence ? match : nfi_match_iss_link(line);
    return match.confidence ? match : nfi_match_sudoku_exchange(line);
}

bool nfi_stands_alone(nf_reader *reader, const struct text_line *line) {
    if (reader->detected.stage == IN_TABLE)
        return nfi_is_whole_row(reader, line);
    struct span text = trimmed(line->text);
    bool value = (first_of(text) == '{' && find_char(text, ':')) ||
                 (starts_with(text, "[[") && find_word(text, "]]"));
    struct line_match match = value ? NO_MATCH : nfi_find_in_line(reader, line->text);
    return value || match.confidence >= POSSIBLE || nfi_is_rounded(match);
}

const struct detector nfi_detector = {
    .embedded_confidence = nfi_embedded_confidence,
    .read_embedded = nfi_read_embedded,
    .read_embedded_answer = nfi_read_embedded_answer,
    .find_answer = nfi_find_answer,
    .find_grid = nfi_find_grid,
    .stands_alone = nfi_stands_alone,
};
