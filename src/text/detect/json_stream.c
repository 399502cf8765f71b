/* Turns JSON values and literals into records. A value that holds many puzzles is entered, and its
 * members are parsed one at a time, so that an array of any length is read in bounded memory. */
#include <assert.h>

#include "text/detect/column_names.h"
#include "text/detect/detect.h"
#include "text/detect/json_content.h"
#include "text/formats/line_form.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"

/* In JSON Lines a value also ends with its line, and then it is only a bad record. */
static void note_if_cut_short(nf_reader *reader, const struct json_scanner *scanner) {
    reader->detected.cut_short |=
        scanner->fault == UNCLOSED && scanner->at == reader->input.unread.end;
}

static nf_status refuse_value(nf_reader *reader, const struct json_scanner *scanner) {
    note_if_cut_short(reader, scanner);
    if (scanner->fault == TOO_LONG)
        return nfi_refuse_length(reader);
    if (scanner->fault == TOO_DEEP)
        return nfi_refuse_depth(reader, scanner->at);
    if (scanner->fault == MISMATCHED)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, scanner->at, "this bracket closes nothing");
    return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                      "a bracket or a quote is never closed; is the text cut short?");
}

/* ---- What stands beside a list of puzzles ---------------------------------------------------- */

static bool is_rules_text(nf_reader *reader, const struct json_node *member) {
    nf_puzzle_reset(NULL, &reader->pending.puzzle, CLASSIC_SIZE, 0, 0);
    return nfi_is_rules_text_member(&reader->pending.puzzle, member);
}

/* Finds a rule that stands beside a list of puzzles. It must be refused, since the puzzles are read
 * one at a time and would lose it. Rules in words give a warning instead. */
static const struct json_node *rule_in(nf_reader *reader, const struct json_node *node) {
    FOR_EACH_MEMBER (member, node)
        if (nfi_is_rule_member(member) && !nfi_means_off(member->text) &&
            !is_word(member->key, "state") && !is_rules_text(reader, member))
            return member;
    return NULL;
}

/* The warning that a member gives to puzzles of this size beside it, or NULL. */
static const char *warning_of(nf_reader *reader, const struct json_node *member, int size) {
    if (member->kind == WORD || nf_puzzle_reset(NULL, &reader->pending.puzzle, size, 0, 0) != NF_OK)
        return NULL;
    nfi_warn_of_member(reader, member);
    return nf_puzzle_warning(&reader->pending.puzzle);
}

static int size_of_first_puzzle(nf_reader *reader, const struct json_node *list) {
    FOR_EACH_MEMBER (member, list) {
        enum content content = nfi_content_of(reader, member, list->kind == ARRAY);
        if (content == MANY_PUZZLES)
            return size_of_first_puzzle(reader, member);
        if (content == ONE_PUZZLE && nfi_read_value(reader, member) == NF_OK)
            return reader->pending.puzzle.size;
    }
    return CLASSIC_SIZE;
}

/* Keeps the first warning from an object that has just been entered, for all the puzzles in it.
 * Their size takes work to find, so it is found only if the member looks like a rule of a 9x9. */
static void note_warning(nf_reader *reader, const struct json_node *object) {
    struct json_nesting *nesting = &reader->detected.nesting;
    int size = 0;
    FOR_EACH_MEMBER (member, object) {
        if (nesting->warned_depth || !warning_of(reader, member, CLASSIC_SIZE) ||
            nfi_content_of(reader, member, false))
            continue;
        size = size ? size : size_of_first_puzzle(reader, object);
        const char *warning = warning_of(reader, member, size);
        if (warning) {
            memcpy(reader->list_warning, warning, strlen(warning) + 1);
            nesting->warned_depth = nesting->depth;
        }
    }
}

/* ---- Entering a list ------------------------------------------------------------------------- */

/* Starts to skip a refused value. In a list of one record a line, that is the rest of the line. */
static void begin_skipping(struct detect_state *detected) {
    struct json_nesting *nesting = &detected->nesting;
    if (detected->stage == IN_LIST) {
        nesting->depth = nesting->warned_depth = 0;
        detected->in_long_line = true;
        return;
    }
    nesting->skipping = true;
    nesting->skipped_depth = 0;
    nesting->skipped_quote = '\0';
}

static bool enter(nf_reader *reader, const struct json_node *node, bool is_whole) {
    struct json_nesting *nesting = &reader->detected.nesting;
    const struct json_node *rule = rule_in(reader, node);
    if (rule) {
        begin_skipping(&reader->detected);
        nfi_refuse(reader, NF_ERROR_UNSUPPORTED, rule->key.at,
                   "'%s' must be given with each puzzle, not beside them",
                   nfi_excerpt(reader, rule->key).text);
        return nfi_end_record(reader, NF_ERROR_UNSUPPORTED, node->place);
    }
    struct json_scanner scanner = {.reader = reader, .at = node->place};
    assert(nesting->depth < NF_MAX_NESTING && !is_scalar(node));
    nesting->closers[nesting->depth] = nfi_closer_of(nfi_peek(&scanner));
    nesting->keyed[nesting->depth++] = node->kind == OBJECT;
    nesting->is_long = !is_whole || (nesting->is_long && nesting->depth > 1);
    if (node->kind == OBJECT)
        note_warning(reader, node);
    nfi_advance(&scanner);
    return nfi_skip_to(reader, scanner.at);
}

/* ---- The outermost value -------------------------------------------------------------------- */

/* Takes the rest of a value's last line, up to the next value if there is one. Returns where
 * reading goes on. */
static const char *take_remainder(nf_reader *reader, const char *at, struct span *text) {
    struct span rest = {at, reader->input.unread.end};
    struct text_line line;
    *text = (struct span){at, at};
    rest.end = span_length(rest) > NF_MAX_RECORD_BYTES ? at + NF_MAX_RECORD_BYTES : rest.end;
    take_until(&rest, "[{\r\n");
    bool bracket_first =
        is_one_of(first_of(rest), "[{") && !nfi_find_line_ending((struct span){at, rest.at});
    if (!bracket_first && nfi_line_at(reader, at, &line) && line.whole) {
        *text = line.text;
        return line.next;
    }
    return rest.at;
}

static bool is_one_line(struct span text) {
    return !find_char(text, '\n') && !find_char(text, '\r');
}

/* Reads a value as a record. If it has a line to itself it begins JSON Lines, unless it is an array
 * in the middle of prose. */
static bool take_record(nf_reader *reader, const struct json_node *node, struct span text,
                        bool starts_line) {
    bool begins_list =
        starts_line && is_one_line(text) && (node->kind == OBJECT || !reader->detected.has_prose);
    nf_status status = nfi_read_value(reader, node);
    struct span remainder;
    const char *next = take_remainder(reader, text.end, &remainder);
    if (status == NF_OK && nfi_starts_with_key(trimmed(remainder)))
        status = nfi_read_keys(reader, remainder);
    nfi_end_record(reader, status, next);
    if (begins_list && is_empty(trimmed(remainder)) && next > text.end &&
        is_one_of(next[-1], "\r\n"))
        reader->detected.stage = IN_LIST;
    return true;
}

/* Deals with a value that holds no puzzle. An object is skipped whole, and other brackets are left
 * for other formats to try. */
static bool take_non_puzzle(nf_reader *reader, const struct json_scanner *scanner,
                            const struct json_node *node, bool starts_line) {
    size_t searched = (size_t)(scanner->at - reader->input.unread.at);
    struct span remainder;
    if (starts_line && *node->place == '{') /* it may have been cut before its puzzle */
        note_if_cut_short(reader, scanner);
    if (reader->detected.stage != DETECTING)
        return false;
    if (scanner->fault && searched > LONG_SEARCH)
        reader->detected.nesting.valueless_bytes = searched;
    return !scanner->fault && starts_line && node->kind == OBJECT && node->count &&
           nfi_skip_to(reader, take_remainder(reader, scanner->at, &remainder));
}

static bool could_be_row_of_sixteen(nf_reader *reader, const struct json_node *node) {
    return node->kind == ARRAY && node->count == 16 && nfi_node_code(reader, node + 1) != BAD_CELL;
}

static bool is_json_literal(struct span word) {
    return is_word(word, "true") || is_word(word, "false") ||
           ((take_char(&word, '-'), is_digit(first_of(word))) &&
            consists_of(word, "0123456789.eE+-"));
}

/* Whether a member is a bare word that is not a cell, a board or valid in JSON. */
static bool is_prose(nf_reader *reader, const struct json_node *node) {
    return node->kind == WORD && is_empty(node->key) && span_length(node->text) < FEWEST_CELLS &&
           nfi_node_code(reader, node) == BAD_CELL && !is_json_literal(node->text);
}

bool nfi_take_value(nf_reader *reader, const char *opener) {
    struct detect_state *detected = &reader->detected;
    struct json_scanner scanner = {
        .reader = reader, .at = opener, .is_prose = is_prose, .most_prose = MOST_WORDS_IN_VALUE};
    if (detected->nesting.valueless_bytes && detected->stage == DETECTING)
        return false;
    const struct json_node *node = nfi_parse_value(&scanner, false);
    if (!node || reader->input.needs_more)
        return true;
    bool starts_line = consists_of((struct span){reader->input.unread.at, opener}, " \t");
    if (starts_line && could_be_row_of_sixteen(reader, node))
        return false;
    enum content content = NO_PUZZLE;
    if (!is_scalar(node) && scanner.fault != PROSE)
        content = nfi_content_of(reader, node, detected->stage == IN_LIST);
    if (content == MANY_PUZZLES)
        return enter(reader, node, !scanner.fault);
    bool over_limit = scanner.fault == TOO_DEEP || (scanner.fault == TOO_LONG && starts_line);
    /* In JSON Lines an object is one record, even if a string in it has a line separator. */
    bool is_record = detected->stage == IN_LIST && starts_line && !scanner.fault &&
                     node->kind == OBJECT && nfi_find_line_ending(node->text);
    if (content == NO_PUZZLE && !over_limit && !is_record)
        return take_non_puzzle(reader, &scanner, node, starts_line);
    reader->pending.place = opener;
    if (!scanner.fault)
        return take_record(reader, node, (struct span){opener, scanner.at}, starts_line);
    detected->in_long_line = true;
    return nfi_end_record(reader, refuse_value(reader, &scanner), scanner.at);
}

/* ---- Members -------------------------------------------------------------------------------- */

/* Skips a value that could not be parsed, up to the bracket that closes it. */
static bool skip_value(nf_reader *reader) {
    struct json_nesting *nesting = &reader->detected.nesting;
    bool last;
    struct span text = next_chunk(&reader->input, &last);
    for (; nesting->skipping && span_length(text) > !last; text.at++) {
        char c = *text.at;

        if (nesting->skipped_quote && c == '\\' && span_length(text) > 1)
            text.at++;
        else if (nesting->skipped_quote)
            nesting->skipped_quote =
                (char)(c == nesting->skipped_quote || c == '\n' ? '\0' : nesting->skipped_quote);
        else if (c == '"' || c == '\'')
            nesting->skipped_quote = c;
        else if (nfi_closer_of(c))
            nesting->skipped_depth++;
        else if (is_one_of(c, "]})") && nesting->skipped_depth)
            nesting->skipping = --nesting->skipped_depth > 0;
        else if (c == ',' && !nesting->skipped_depth)
            nesting->skipping = false;
    }
    if (nesting->skipping && last) {
        reader->detected.cut_short |= nesting->skipped_depth || nesting->skipped_quote;
        *nesting = (struct json_nesting){0}; /* its error has already been reported */
    }
    reader->input.needs_more = nesting->skipping && text.at == reader->input.unread.at;
    return nfi_skip_to(reader, text.at);
}

static bool leave(nf_reader *reader, struct json_scanner *scanner, char c) {
    struct json_nesting *nesting = &reader->detected.nesting;
    if (scanner->fault == TOO_LONG)
        return nfi_skip_to(reader, scanner->at);
    assert(nesting->depth > 0);
    if (nesting->warned_depth == nesting->depth || !c)
        nesting->warned_depth = 0;
    if (c != nesting->closers[--nesting->depth]) {
        scanner->fault = c ? MISMATCHED : UNCLOSED;
        reader->pending.place = scanner->at;
        if (c)
            nfi_advance(scanner);
        else
            nesting->depth = 0;
        return nfi_end_record(reader, refuse_value(reader, scanner), scanner->at);
    }
    nfi_advance(scanner);
    struct span remainder;
    return nfi_skip_to(reader, nesting->depth ? scanner->at
                                              : take_remainder(reader, scanner->at, &remainder));
}

/* A member with no puzzle is skipped if it is in an object, where it may be a title or a count. In
 * an array it is a bad record. */
bool nfi_take_member(nf_reader *reader) {
    struct json_nesting *nesting = &reader->detected.nesting;
    if (nesting->skipping)
        return skip_value(reader);
    struct json_scanner scanner = {.reader = reader, .at = reader->input.unread.at};
    char c;
    while (is_one_of(c = nfi_peek(&scanner), ",;:="))
        nfi_advance(&scanner);
    if (!c || is_one_of(c, "]})"))
        return leave(reader, &scanner, c);
    const char *start = scanner.at;
    bool keyed = nesting->keyed[nesting->depth - 1];
    const struct json_node *node = nfi_parse_value(&scanner, keyed);
    if (!node || reader->input.needs_more)
        return true;
    struct column_search search = {reader->settings.column, NO_COLUMN, false};
    bool chosen = nfi_offer_column(&search, node->key, NO_COLUMN);
    bool remark = keyed && !chosen && nfi_rank_name(node->key).answer;
    enum content content = remark ? NO_PUZZLE : nfi_content_of(reader, node, !keyed);
    if (content == MANY_PUZZLES && nesting->depth < NF_MAX_NESTING)
        return enter(reader, node, !scanner.fault);
    remark = keyed && !content &&
             !(is_digit(first_of(node->key)) && reader->detected.has_records && is_scalar(node));
    reader->pending.place = node->place;
    if (scanner.fault) {
        begin_skipping(&reader->detected);
        if (remark && scanner.fault == TOO_LONG)
            return nfi_skip_to(reader, start);
        return nfi_end_record(reader, refuse_value(reader, &scanner), start);
    }
    if (remark && nesting->is_long && !nesting->warned_depth &&
        warning_of(reader, node, reader->detected.size))
        return nfi_end_record(
            reader,
            nfi_refuse(reader, NF_ERROR_UNSUPPORTED, start,
                       "'%s' may be a rule of the long list before it, which was read without it",
                       nfi_excerpt(reader, node->key).text),
            scanner.at);
    if (remark)
        return nfi_skip_to(reader, scanner.at);
    if (keyed)
        nfi_keep_field(reader, span_of("id"), node->key);
    nf_status status = nfi_read_value(reader, node);
    if (status == NF_OK && nesting->warned_depth)
        nfi_warn(reader, span_of(reader->list_warning));
    return nfi_end_record(reader, status, scanner.at);
}
