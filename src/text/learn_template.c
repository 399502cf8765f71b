/* This file knows no format. A second reader reads the next record, the sample, in the general way,
 * and the cells that it gives are looked for in the text. Then every cell is changed, and the
 * second reader must read that text just as the template does. */
#include "text/learn_template.h"

#include <stdlib.h>

#include "text/detect/detect.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"
#include "text/scan/kernels/kernel.h"

enum {
    SAMPLE_WINDOW = (MOST_LOOKAHEAD + 2) * MAX_TEMPLATE_BYTES,
    MOST_CELL_CHARACTERS = 2 * CLASSIC_CELLS + FEWEST_CELLS,
};

/* The role of each byte of a value is VALUE plus its kind. */
enum byte_role { FIXED, DIGIT, CELL, ANSWER_CELL, VALUE };

struct record_sample {
    struct span text;
    const char *own; /* where the record itself starts, after the text that is skipped */
    uint8_t roles[MAX_TEMPLATE_BYTES];
    char blank;
};

static uint8_t *role_at(struct record_sample *sample, const char *at) {
    return &sample->roles[at - sample->text.at];
}

/* Reads the first record of `text` as `reader` would. Returns NULL unless it is a classic board
 * with nothing but givens, and leaves detection as it found it. */
static const nf_record *read_sample(const nf_reader *reader, struct span text) {
    nf_reader *sampler = reader->sampler;
    const nf_record *record = NULL;
    sampler->settings = reader->settings;
    sampler->settings.encoding.text[0] = '\0';
    nf_reader_open_text(NULL, sampler, text.at, span_length(text));
    if (sampler->input.unread.at != text.at)
        return NULL;
    sampler->input.encoding = reader->input.encoding; /* so that it refuses invalid bytes too */
    memcpy(&sampler->detected, &reader->detected, sizeof reader->detected);
    if (nf_read(NULL, sampler, &record) != NF_OK || !record->puzzle || record->answer_error ||
        !nfi_is_same_state(&sampler->detected, &reader->detected))
        return NULL;
    const nf_puzzle *puzzle = record->puzzle;
    bool plain = strcmp(puzzle->symbols, "123456789") == 0 && puzzle->box_rows == 3 &&
                 !puzzle->rules && !puzzle->clue_count && !puzzle->has_state &&
                 !puzzle->has_candidates && !puzzle->has_warning;
    return plain ? record : NULL;
}

/* ---- What may vary -------------------------------------------------------------------------- */

static struct span take_line_of(struct span *text) {
    struct span line = take_until(text, "\r\n");
    take_any(text, "\r\n");
    return line;
}

static bool mark_value(nf_reader *reader, struct record_sample *sample, struct span value,
                       enum value_kind kind) {
    struct span rest = {value.at, sample->text.end};
    bool fits = nfi_take_template_value(reader, &rest, kind) && rest.at == value.end;
    if (fits)
        memset(role_at(sample, value.at), VALUE + (int)kind, span_length(value));
    return fits;
}

/* A comment may say anything, and a title may be numbered. An exponent may not vary, since a large
 * one marks a puzzle that a spreadsheet has rounded. */
static void mark_skipped_text(nf_reader *reader, struct record_sample *sample) {
    struct span skipped = {sample->text.at, sample->own};
    if (reader->detected.nesting.depth || find_char(skipped, '{'))
        return;
    while (!is_empty(skipped)) {
        struct span line = take_line_of(&skipped), comment = line;
        if (take_word(&comment, "# ") && mark_value(reader, sample, comment, COMMENT_VALUE))
            continue;
        for (bool may_vary = has_few_digits(line); may_vary && line.at < line.end; line.at++) {
            *role_at(sample, line.at) = is_digit(*line.at) ? DIGIT : FIXED;
            may_vary = !is_digit(*line.at) || to_lower(line.at[1]) != 'e';
        }
    }
}

/* Marks the values in an object that mean nothing to the reader unless they look like a puzzle: the
 * numbers and strings under names such as "id", and any number at the top that is not a rule's. */
static void mark_values(nf_reader *reader, struct record_sample *sample,
                        const struct json_node *object, bool is_top) {
    FOR_EACH_MEMBER (member, object) {
        if (nfi_names_rule(member->key) || nfi_may_hold_rules_text(member->key))
            continue;
        if (member->kind == OBJECT)
            mark_values(reader, sample, member, false);
        if (!is_scalar(member) || member->text.at != member->place || is_empty(member->text) ||
            !(nfi_is_harmless_name(member->key) || (is_top && member->kind == WORD)))
            continue;
        if (member->kind == WORD)
            mark_value(reader, sample, member->text, NUMBER_VALUE);
        else if (is_one_of(member->place[-1], "\"'") && *member->text.end == member->place[-1])
            mark_value(reader, sample, member->text,
                       member->place[-1] == '"' ? STRING_VALUE : SINGLE_QUOTED_VALUE);
    }
}

static int value_of(char cell) {
    return is_digit(cell) ? cell - '0' : 0;
}

/* The digits and blanks of the record itself, other than those of values and borders. */
struct cell_characters {
    const char *places[MOST_CELL_CHARACTERS];
    uint8_t values[MOST_CELL_CHARACTERS];
    size_t count;
};

static bool list_cell_characters(struct record_sample *sample, struct cell_characters *list) {
    list->count = 0;
    for (struct span text = {sample->own, sample->text.end}; !is_empty(text);) {
        struct span line = take_line_of(&text);
        if (find_char(line, '-') && nfi_is_border(line))
            continue;
        for (; line.at < line.end; line.at++) {
            if (!is_one_of(*line.at, "0123456789._") || *role_at(sample, line.at) >= VALUE)
                continue;
            if (list->count == MOST_CELL_CHARACTERS)
                return false;
            list->places[list->count] = line.at;
            list->values[list->count++] = (uint8_t)value_of(*line.at);
        }
    }
    return true;
}

static bool mark_board(struct record_sample *sample, const struct cell_characters *list,
                       const uint8_t *cells, enum byte_role role) {
    for (size_t first = 0; first + CLASSIC_CELLS <= list->count; first++) {
        if (memcmp(list->values + first, cells, CLASSIC_CELLS) != 0)
            continue;
        for (size_t cell = 0; cell < CLASSIC_CELLS; cell++) {
            const char *place = list->places[first + cell];
            *role_at(sample, place) = (uint8_t)role;
            sample->blank = (char)(cells[cell] || role != CELL ? sample->blank : *place);
        }
        return true;
    }
    return false;
}

/* The rest of the record must be too little for a further board, which would be compared with the
 * puzzle. */
static bool mark_boards(struct record_sample *sample, const nf_record *record) {
    struct cell_characters list;
    return list_cell_characters(sample, &list) &&
           list.count < (record->answer ? 2U : 1U) * CLASSIC_CELLS + FEWEST_CELLS &&
           mark_board(sample, &list, record->puzzle->givens, CELL) && sample->blank &&
           (!record->answer || mark_board(sample, &list, record->answer, ANSWER_CELL));
}

/* After a bracket or a quote that is left open, the general reader looks far ahead for its end. */
static bool is_balanced(const struct record_sample *sample, bool is_value) {
    int brackets = 0, quotes = 0, apostrophes = 0;
    for (size_t i = 0; i < span_length(sample->text); i++) {
        char c = (char)(sample->roles[i] == FIXED ? sample->text.at[i] : ' ');
        brackets += is_one_of(c, "[{(") - (is_one_of(c, "]})") && brackets > 0);
        quotes += c == '"';
        apostrophes += c == '\'' && is_value;
    }
    return brackets == 0 && quotes % 2 == 0 && apostrophes % 2 == 0;
}

/* ---- The template --------------------------------------------------------------------------- */

static bool add_cell_offset(struct template_board *board, size_t *count, size_t piece,
                            size_t offset) {
    board->piece = *count ? board->piece : piece;
    board->offsets[(*count)++] = (uint16_t)offset;
    return board->piece == piece;
}

static bool build(const struct record_sample *sample, struct record_template *layout) {
    size_t piece = 0, bytes = 0, cells = 0, answer_cells = 0;
    layout->pieces[0] = (struct template_piece){0};
    for (size_t i = 0; i < span_length(sample->text); i++) {
        int role = sample->roles[i];
        const char *at = sample->text.at + i;
        if (role >= VALUE && sample->roles[i - 1] < VALUE) {
            layout->pieces[piece].value = (enum value_kind)(role - VALUE);
            if (++piece == MAX_TEMPLATE_PIECES)
                return false;
            layout->pieces[piece] = (struct template_piece){.start = bytes};
        }
        if (role >= VALUE)
            continue;
        size_t offset = layout->pieces[piece].length++;
        if ((role == CELL && !add_cell_offset(&layout->puzzle, &cells, piece, offset)) ||
            (role == ANSWER_CELL &&
             !add_cell_offset(&layout->answer, &answer_cells, piece, offset)))
            return false;
        uint8_t low = (uint8_t)(role == FIXED ? *at : role == DIGIT ? '0' : '1');
        layout->low[bytes] = low;
        layout->range[bytes] = (uint8_t)(role == FIXED ? 0 : '9' - low);
        layout->also[bytes++] = role == CELL ? (uint8_t)sample->blank : low;
    }
    layout->piece_count = piece + 1;
    layout->has_answer = answer_cells;
    return cells == CLASSIC_CELLS;
}

/* Gives every cell and every digit of a title another value. */
static void change_sample(const struct record_sample *sample, char *text) {
    for (size_t i = 0, changed = 0; i < span_length(sample->text); i++) {
        int role = sample->roles[i];
        if (role == FIXED || role >= VALUE)
            continue;
        int old = value_of(text[i]), step = 1 + (int)(changed++ * 5 % 8);
        int value = role == ANSWER_CELL ? 1 + (old - 1 + step) % 9
                    : role == DIGIT     ? (old + step) % 10
                    : old               ? 0
                                        : step;
        text[i] = (char)(value || role != CELL ? '0' + value : sample->blank);
    }
}

/* Whether the template and the general reader agree on the first record of `text`, which it takes.
 */
static bool agrees(nf_reader *reader, const struct record_template *layout, struct span *text) {
    const nf_record *record = read_sample(reader, *text);
    uint8_t board[CLASSIC_CELLS], answer[CLASSIC_CELLS];
    return record &&
           nfi_take_by_template(reader, layout, text, text->end, board,
                                layout->has_answer ? answer : NULL, 1) &&
           text->at == reader->sampler->input.unread.at &&
           memcmp(board, record->puzzle->givens, CLASSIC_CELLS) == 0 &&
           layout->has_answer == (record->answer != NULL) &&
           (!record->answer || memcmp(answer, record->answer, CLASSIC_CELLS) == 0) &&
           record->line == 1 + layout->lines_before_puzzle;
}

/* Tries the template on the sample and the record after it, and then on a changed copy of the
 * sample. */
static bool passes_trial(nf_reader *reader, const struct record_sample *sample,
                         const struct record_template *layout, struct span window) {
    struct span text = window;
    if (!nfi_take_by_template(reader, layout, &text, text.end, NULL, NULL, 1) ||
        !agrees(reader, layout, &text))
        return false;
    nf_buffer *copy = &reader->scratch;
    nf_buffer_clear(copy);
    if (nf_buffer_append(copy, window.at, span_length(window)) != NF_OK)
        return false;
    change_sample(sample, copy->text);
    return agrees(reader, layout, &(struct span){copy->text, copy->text + copy->length});
}

static bool make_template(nf_reader *reader, struct record_template *layout) {
    struct span window = reader->input.unread;
    window.end = span_length(window) > SAMPLE_WINDOW ? window.at + SAMPLE_WINDOW : window.end;
    const nf_record *record = read_sample(reader, window);
    const nf_reader *sampler = reader->sampler;
    if (!record || sampler->input.unread.at - window.at > MAX_TEMPLATE_BYTES)
        return false;
    struct record_sample sample = {.text = {window.at, sampler->input.unread.at},
                                   .own = sampler->record_start};
    const struct detect_state *state = &reader->detected;
    bool is_value = state->nesting.depth || is_one_of(*sample.own, "[{");
    const struct json_node *root = (const void *)sampler->tree.text;
    mark_skipped_text(reader, &sample);
    if (is_value && sampler->tree.length && root->kind == OBJECT)
        mark_values(reader, &sample, root, true);
    if (!is_balanced(&sample, is_value) || !mark_boards(&sample, record) || !build(&sample, layout))
        return false;
    memcpy(&layout->state, state, sizeof *state);
    memcpy(&layout->settings, &reader->settings, sizeof reader->settings);
    layout->lines = text_kernel(NULL)->count_lines(sample.text);
    layout->lines_before_puzzle = record->line - 1;
    /* In a list, a value ends with its line. */
    bool is_closed = is_value && sampler->tree.length && state->stage == IN_LIST &&
                     !state->nesting.depth && last_of(sample.text) == '\n';
    layout->lookahead = is_closed ? 0 : MOST_LOOKAHEAD;
    return passes_trial(reader, &sample, layout, window);
}

bool nfi_learn_template(nf_reader *reader) {
    if (!reader->sampler)
        reader->sampler = nf_reader_new();
    struct record_template *layout = reader->sampler ? malloc(sizeof *layout) : NULL;
    bool made = layout && make_template(reader, layout);
    free(made ? reader->layout : layout);
    if (made)
        reader->layout = layout;
    return made;
}
