/* Records from values. One that holds many is entered, and its members are parsed one by one, so
 * that an array of any length streams. */
#include "text/detect/column_names.h"
#include "text/detect/detect.h"
#include "text/detect/json_content.h"
#include "text/formats/line_form.h"
#include "text/formats/named_rules.h"

static nf_status refuse_value(nf_reader *reader, const struct scanner *scanner) {
    if (scanner->fault == TOO_LONG)
        return nfi_refuse_length(reader);
    if (scanner->fault == TOO_DEEP)
        return nfi_refuse_depth(reader, scanner->at);
    if (scanner->fault == MISMATCHED)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, scanner->at, "this bracket closes nothing");
    return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                      "a bracket or a quote is never closed; is the text cut short?");
}

/* Rules beside a list of puzzles would be lost on the way in. */
static const struct node *rule_in(const struct node *node) {
    FOR_EACH_MEMBER (member, node)
        if (nfi_names_rule(member->key) && !nfi_says_no(member->text) &&
            !is_word(member->key, "state"))
            return member;
    return NULL;
}

/* In a list, a value ends with its line. */
static void begin_passing(struct course *course) {
    struct nesting *nesting = &course->nesting;
    if (course->stage == IN_LIST) {
        nesting->depth = 0;
        course->in_long_line = true;
        return;
    }
    nesting->passing = true;
    nesting->passed_depth = 0;
    nesting->passed_quote = '\0';
}

static bool enter(nf_reader *reader, const struct node *node) {
    struct nesting *nesting = &reader->course.nesting;
    const struct node *rule = rule_in(node);
    if (rule) {
        begin_passing(&reader->course);
        nfi_refuse(reader, NF_ERROR_UNSUPPORTED, rule->key.at,
                   "'%s' must be given with each puzzle, not beside them",
                   nfi_excerpt(reader, rule->key).text);
        return nfi_settle(reader, NF_ERROR_UNSUPPORTED, node->text.at);
    }
    struct scanner scanner = {.reader = reader, .at = node->text.at};
    nesting->closers[nesting->depth] = nfi_closer_of(nfi_peek(&scanner));
    nesting->keyed[nesting->depth++] = node->kind == OBJECT;
    nfi_advance(&scanner);
    return nfi_skip_to(reader, scanner.at);
}

/* ---- The outermost value -------------------------------------------------------------------- */

/* Takes the rest of a value's last line, or only as far as another value there. */
static const char *take_remainder(nf_reader *reader, const char *at, struct span *text) {
    struct span rest = {at, reader->input.unread.end};
    struct line line;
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

/* A bare value on one line begins JSON Lines, unless it is an array in the midst of prose. */
static bool take_record(nf_reader *reader, const struct node *node, struct span text,
                        bool starts_line) {
    bool begins_list =
        starts_line && is_one_line(text) && (node->kind == OBJECT || !reader->course.has_prose);
    nf_status status = nfi_read_value(reader, node);
    struct span remainder;
    const char *next = take_remainder(reader, text.end, &remainder);
    if (status == NF_OK && nfi_starts_with_key(trimmed(remainder)))
        status = nfi_read_keys(reader, remainder);
    nfi_settle(reader, status, next);
    if (begins_list && is_empty(trimmed(remainder)) && next > text.end &&
        is_one_of(next[-1], "\r\n"))
        reader->course.stage = IN_LIST;
    return true;
}

/* An object is passed whole. Other brackets are left to other layouts, and a long search that led
 * nowhere is not made again from each line within it. */
static bool take_other(nf_reader *reader, const struct scanner *scanner, const struct node *node,
                       bool starts_line) {
    size_t searched = (size_t)(scanner->at - reader->input.unread.at);
    struct span remainder;
    if (reader->course.stage != SEEKING)
        return false;
    if (scanner->fault && searched > LONG_SEARCH)
        reader->course.nesting.barren = searched;
    return !scanner->fault && starts_line && node->kind == OBJECT && node->count &&
           nfi_skip_to(reader, take_remainder(reader, scanner->at, &remainder));
}

static bool could_be_row_of_sixteen(nf_reader *reader, const struct node *node) {
    return node->kind == ARRAY && node->count == 16 && nfi_node_code(reader, node + 1) != BAD_CELL;
}

/* Words that are neither cells nor boards. */
static bool is_prose(nf_reader *reader, const struct node *node) {
    return node->kind == WORD && is_empty(node->key) && span_length(node->text) < FEWEST_CELLS &&
           nfi_node_code(reader, node) == BAD_CELL;
}

bool nfi_take_value(nf_reader *reader, const char *opener) {
    struct course *course = &reader->course;
    struct scanner scanner = {
        .reader = reader, .at = opener, .is_prose = is_prose, .most_prose = MOST_WORDS_IN_VALUE};
    if (course->nesting.barren && course->stage == SEEKING)
        return false;
    const struct node *node = nfi_parse_value(&scanner, false);
    if (!node || reader->input.starved)
        return true;
    bool starts_line = consists_of((struct span){reader->input.unread.at, opener}, " \t");
    if (starts_line && could_be_row_of_sixteen(reader, node))
        return false;
    enum content content = NO_PUZZLE;
    if (!is_scalar(node) && scanner.fault != PROSE)
        content = nfi_content_of(reader, node, course->stage == IN_LIST);
    if (content == MANY_PUZZLES)
        return enter(reader, node);
    bool over_limit = scanner.fault == TOO_DEEP || (scanner.fault == TOO_LONG && starts_line);
    if (content == NO_PUZZLE && !over_limit)
        return take_other(reader, &scanner, node, starts_line);
    reader->draft.place = opener;
    if (!scanner.fault)
        return take_record(reader, node, (struct span){opener, scanner.at}, starts_line);
    course->in_long_line = true;
    return nfi_settle(reader, refuse_value(reader, &scanner), scanner.at);
}

/* ---- Members -------------------------------------------------------------------------------- */

/* Goes through a value that could not be parsed, as far as the bracket that closes it. */
static bool pass_value(nf_reader *reader) {
    struct nesting *nesting = &reader->course.nesting;
    bool last;
    struct span text = next_stretch(&reader->input, &last);
    for (; nesting->passing && span_length(text) > !last; text.at++) {
        char c = *text.at;

        if (nesting->passed_quote && c == '\\' && span_length(text) > 1)
            text.at++;
        else if (nesting->passed_quote)
            nesting->passed_quote =
                (char)(c == nesting->passed_quote || c == '\n' ? '\0' : nesting->passed_quote);
        else if (c == '"' || c == '\'')
            nesting->passed_quote = c;
        else if (nfi_closer_of(c))
            nesting->passed_depth++;
        else if (is_one_of(c, "]})") && nesting->passed_depth)
            nesting->passing = --nesting->passed_depth > 0;
        else if (c == ',' && !nesting->passed_depth)
            nesting->passing = false;
    }
    if (nesting->passing && last)
        *nesting = (struct nesting){0}; /* its refusal has been given */
    reader->input.starved = nesting->passing && text.at == reader->input.unread.at;
    return nfi_skip_to(reader, text.at);
}

static bool leave(nf_reader *reader, struct scanner *scanner, char c) {
    struct nesting *nesting = &reader->course.nesting;
    if (scanner->fault == TOO_LONG)
        return nfi_skip_to(reader, scanner->at);
    if (c != nesting->closers[--nesting->depth]) {
        scanner->fault = c ? MISMATCHED : UNCLOSED;
        reader->draft.place = scanner->at;
        if (c)
            nfi_advance(scanner);
        else
            nesting->depth = 0;
        return nfi_settle(reader, refuse_value(reader, scanner), scanner->at);
    }
    nfi_advance(scanner);
    struct span remainder;
    return nfi_skip_to(reader, nesting->depth ? scanner->at
                                              : take_remainder(reader, scanner->at, &remainder));
}

/* In an object that holds puzzles, a member without one is a remark; in an array it is a record. */
bool nfi_take_member(nf_reader *reader) {
    struct nesting *nesting = &reader->course.nesting;
    if (nesting->passing)
        return pass_value(reader);
    struct scanner scanner = {.reader = reader, .at = reader->input.unread.at};
    char c;
    while (is_one_of(c = nfi_peek(&scanner), ",;:="))
        nfi_advance(&scanner);
    if (!c || is_one_of(c, "]})"))
        return leave(reader, &scanner, c);
    const char *start = scanner.at;
    bool keyed = nesting->keyed[nesting->depth - 1];
    const struct node *node = nfi_parse_value(&scanner, keyed);
    if (!node || reader->input.starved)
        return true;
    const char *column = reader->settings.column;
    bool chosen = *column && nfi_is_chosen(column, node->key, -1);
    bool remark = keyed && !chosen && nfi_rank_name(node->key).answer;
    enum content content = remark ? NO_PUZZLE : nfi_content_of(reader, node, !keyed);
    if (content == MANY_PUZZLES && nesting->depth < NF_MAX_NESTING)
        return enter(reader, node);
    remark = keyed && !content &&
             !(is_digit(first_of(node->key)) && reader->course.has_records && is_scalar(node));
    reader->draft.place = node->text.at;
    if (scanner.fault) {
        begin_passing(&reader->course);
        if (remark && scanner.fault == TOO_LONG)
            return nfi_skip_to(reader, start);
        return nfi_settle(reader, refuse_value(reader, &scanner), start);
    }
    if (remark)
        return nfi_skip_to(reader, scanner.at);
    if (keyed)
        nfi_keep_field(reader, span_of("id"), node->key);
    return nfi_settle(reader, nfi_read_value(reader, node), scanner.at);
}
