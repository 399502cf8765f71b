#include "text/scan/json_tree.h"

#include <assert.h>

#include "text/scan/cells.h"

/* ---- Characters ----------------------------------------------------------------------------- */

static const char *limit_of(const struct json_scanner *scanner) {
    struct span window = scanner->reader->input.unread;
    return span_length(window) > NF_MAX_RECORD_BYTES ? window.at + NF_MAX_RECORD_BYTES : window.end;
}

static size_t character_length(const struct json_scanner *scanner) {
    uint32_t character;
    size_t left = (size_t)(scanner->reader->input.unread.end - scanner->at);
    size_t length = (int8_t)*scanner->at > 0 ? 1 : nfi_decode_utf8(scanner->at, left, &character);
    return length ? length : 1;
}

static char note_limit_reached(struct json_scanner *scanner) {
    struct text_input *input = &scanner->reader->input;
    if (scanner->at < input->unread.end)
        scanner->fault = TOO_LONG;
    else
        input->needs_more |= !input->ended;
    return '\0';
}

static char current_folded(struct json_scanner *scanner) {
    struct text_input *input = &scanner->reader->input;
    struct span character = {scanner->at, scanner->at + character_length(scanner)};
    input->needs_more |=
        (int8_t)*scanner->at < 0 && input->unread.end - scanner->at < 4 && !input->ended;
    if (nfi_take_line_ending(&character))
        return scanner->reader->detected.stage == IN_LIST ? '\0' : '\n';
    char folded[4];
    struct span ascii = nfi_fold(&scanner->reader->strays, character, folded);
    return (char)(is_empty(ascii) ? ' ' : *ascii.at);
}

/* The next character folded to ASCII, even a space; NUL if there is none. */
INLINE char current_char(struct json_scanner *scanner) {
    if (scanner->at >= limit_of(scanner))
        return note_limit_reached(scanner);
    return (char)((int8_t)*scanner->at >= ' ' ? *scanner->at : current_folded(scanner));
}

void nfi_advance(struct json_scanner *scanner) {
    scanner->at += character_length(scanner);
}

static bool follows(struct json_scanner *scanner, const char *text) {
    struct json_scanner ahead = *scanner;
    for (; *text && current_char(&ahead) == *text; text++)
        nfi_advance(&ahead);
    return !*text;
}

/* SudokuPad's shortened dialect writes black and white as #0 and #F, straight after a key. */
static bool is_short_color(struct json_scanner *scanner) {
    return scanner->at > scanner->reader->input.unread.at && scanner->at[-1] == ':' &&
           (follows(scanner, "#0") || follows(scanner, "#F"));
}

static __attribute__((noinline)) char skip_spaces_and_comments(struct json_scanner *scanner) {
    for (char c; (c = current_char(scanner));) {
        if (c == '/' && follows(scanner, "/*")) {
            while (current_char(scanner) && !follows(scanner, "*/"))
                nfi_advance(scanner);
            for (int i = 0; i < 2 && current_char(scanner); i++)
                nfi_advance(scanner);
        } else if ((c == '#' && !is_short_color(scanner)) || (c == '/' && follows(scanner, "//"))) {
            while ((c = current_char(scanner)) && c != '\n')
                nfi_advance(scanner);
        } else if (is_space(c) || c == '\\' || c == '>') {
            nfi_advance(scanner);
        } else {
            return c;
        }
    }
    return '\0';
}

/* Most tokens follow at once or after one space, so those cases avoid the general loop. */
char nfi_peek(struct json_scanner *scanner) {
    if (limit_of(scanner) - scanner->at > 1) {
        scanner->at += *scanner->at == ' ';
        if ((int8_t)*scanner->at > ' ' && !is_one_of(*scanner->at, "/#\\>"))
            return *scanner->at;
    }
    return skip_spaces_and_comments(scanner);
}

char nfi_closer_of(char opener) {
    return (char)(opener == '[' ? ']' : opener == '{' ? '}' : opener == '(' ? ')' : '\0');
}

/* ---- Scalars -------------------------------------------------------------------------------- */

/* Takes a string as RFC 8259 has it, in which look-alike quotes and Unicode's line separators are
 * only text. Returns false if there is no such string here, or if what follows could not follow one
 * in JSON. */
static bool take_json_string(struct json_scanner *scanner, struct span *text) {
    const struct text_input *input = &scanner->reader->input;
    struct span rest = {scanner->at, limit_of(scanner)};
    bool has_escapes = false;
    if (!take_char(&rest, '"'))
        return false;
    text->at = rest.at;
    while (rest.at < rest.end && (uint8_t)*rest.at > '"' && *rest.at != '\\')
        rest.at++;
    for (; !is_empty(rest) && *rest.at != '"'; rest.at++) {
        if (*rest.at == '\\' && span_length(rest) > 1) {
            has_escapes = true;
            rest.at++;
        }
        if ((uint8_t)*rest.at < ' ')
            return false;
    }
    text->end = rest.at;
    bool closed = take_char(&rest, '"');
    take_any(&rest, " \t");
    scanner->reader->input.needs_more |= rest.at == input->unread.end && !input->ended;
    if (!closed || !(is_empty(rest) || is_one_of(*rest.at, ",:]}\r\n")))
        return false;
    scanner->at = text->end + 1;
    scanner->escaped_bytes += has_escapes ? span_length(*text) : 0;
    return true;
}

/* Takes a string in any quotes. A curly quote ends only a string that began with one, or a single
 * cell. `escaped` says that the quotes have backslashes, as in JSON that is itself in a string. */
static struct span take_lenient_string(struct json_scanner *scanner, char quote, bool escaped) {
    bool straight = *scanner->at == quote;
    nfi_advance(scanner);
    struct span text = {scanner->at, scanner->at};
    for (char c; (c = current_char(scanner)) && c != '\n'; text.end = scanner->at) {
        bool closes =
            c == quote && (*scanner->at == quote || !straight || scanner->at - text.at == 1);
        nfi_advance(scanner);
        if (closes)
            return text;
        if (c != '\\' || !current_char(scanner))
            continue;
        closes = escaped && current_char(scanner) == quote;
        nfi_advance(scanner);
        if (closes)
            return text;
    }
    scanner->fault = scanner->fault ? scanner->fault : UNCLOSED;
    return text;
}

static struct span take_string(struct json_scanner *scanner, char quote) {
    bool escaped = scanner->at > scanner->reader->input.unread.at && scanner->at[-1] == '\\';
    struct span text;
    if (!escaped && take_json_string(scanner, &text))
        return text;
    text = take_lenient_string(scanner, quote, escaped);
    scanner->escaped_bytes += find_char(text, '\\') ? span_length(text) : 0;
    return text;
}

static struct span take_bare_word(struct json_scanner *scanner) {
    struct span text = {scanner->at, scanner->at};
    for (char c; (c = current_char(scanner)) && !is_space(c) && !is_one_of(c, ",;:=[]{}()\"");
         text.end = scanner->at)
        nfi_advance(scanner);
    return text;
}

static int hex_digits(struct span *text) {
    int number = 0;
    for (int i = 0; i < 4 && is_one_of(to_lower(first_of(*text)), "0123456789abcdef");
         i++, text->at++)
        number =
            number * 16 + (is_digit(*text->at) ? *text->at - '0' : to_lower(*text->at) - 'a' + 10);
    return number;
}

static char *put_escape(struct span *text, char *out) {
    char c = *text->at++;
    if (c != 'u' || span_length(*text) < 4) {
        *out = (char)(c == 'n'   ? '\n'
                      : c == 't' ? '\t'
                      : c == 'r' ? '\r'
                      : c == 'f' ? '\f'
                      : c == 'b' ? '\b'
                                 : c);
        return out + 1;
    }
    uint32_t character = (uint32_t)hex_digits(text);
    struct span rest = *text;
    uint32_t low = take_word(&rest, "\\u") ? (uint32_t)hex_digits(&rest) : 0;
    if (character >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10) { /* a surrogate pair */
        character = 0x10000 + ((character & 0x3ff) << 10 | (low & 0x3ff));
        *text = rest;
    }
    return nfi_encode_utf8(character, out);
}

/* Writes the text at *out with its escapes undone, which never makes it longer. */
static struct span unescape(struct span text, char **out) {
    if (!find_char(text, '\\'))
        return text;
    const char *start = *out;
    while (!is_empty(text)) {
        if (span_length(text) > 1 && take_char(&text, '\\'))
            *out = put_escape(&text, *out);
        else
            *(*out)++ = *text.at++;
    }
    return (struct span){start, *out};
}

uint8_t nfi_node_code(nf_reader *reader, const struct json_node *node) {
    char folded[32];
    if (span_length(node->text) == 1 && is_scalar(node) && (int8_t)*node->text.at > ' ')
        return (uint8_t)*node->text.at;
    if (!is_scalar(node) || span_length(node->text) > sizeof folded)
        return BAD_CELL;
    return nfi_cell_code(nfi_fold(&reader->strays, node->text, folded));
}

const struct json_node *nfi_member(const struct json_node *object, const char *key) {
    FOR_EACH_MEMBER (member, object)
        if (is_word(member->key, key))
            return member;
    return NULL;
}

/* ---- Trees ---------------------------------------------------------------------------------- */

static struct json_node *node_at(const struct json_scanner *scanner, size_t index) {
    assert(index * sizeof(struct json_node) <= scanner->reader->tree.length);
    return (struct json_node *)(void *)scanner->reader->tree.text + index;
}

static size_t node_count(const struct json_scanner *scanner) {
    return scanner->reader->tree.length / sizeof(struct json_node);
}

static bool add_node(struct json_scanner *scanner, enum node_kind kind, struct span text) {
    struct json_node node = {kind, 0, 1, {text.at, text.at}, text, text.at};
    bool added =
        nf_buffer_append(&scanner->reader->tree, (const char *)&node, sizeof node) == NF_OK;
    scanner->reader->out_of_memory |= !added;
    scanner->fault = added ? scanner->fault : TOO_LONG;
    return added;
}

static void drop_nodes(struct json_scanner *scanner, size_t first, size_t count) {
    size_t after = node_count(scanner) - first - count;
    memmove(node_at(scanner, first), node_at(scanner, first + count),
            after * sizeof(struct json_node));
    scanner->reader->tree.length -= count * sizeof(struct json_node);
}

static bool parse_member(struct json_scanner *scanner, int depth, bool keyed);

static void parse_members(struct json_scanner *scanner, size_t index, int depth, char closer) {
    int prose = 0;
    for (bool expects_value = true; !scanner->fault;) {
        char c = nfi_peek(scanner);
        if (!c || is_one_of(c, "]})")) {
            scanner->fault = scanner->fault ? scanner->fault
                             : !c           ? UNCLOSED
                             : c != closer  ? MISMATCHED
                                            : NO_FAULT;
            return;
        }
        size_t member = node_count(scanner);
        if (is_one_of(c, ",;:=")) {
            if (c == ',' && expects_value &&
                add_node(scanner, WORD, (struct span){scanner->at, scanner->at}))
                node_at(scanner, index)->count++;
            nfi_advance(scanner);
            expects_value = true;
            continue;
        }
        expects_value = false;
        if (!parse_member(scanner, depth, true))
            return;
        const struct json_node *added = node_at(scanner, member);
        if (!is_empty(added->key) &&
            closer == ')') { /* a keyword argument, such as NumPy's dtype=int8 */
            drop_nodes(scanner, member, (size_t)added->extent);
            continue;
        }
        if (!is_empty(added->key) && closer == '}')
            node_at(scanner, index)->kind = OBJECT;
        node_at(scanner, index)->count++;
        if (scanner->is_prose && scanner->is_prose(scanner->reader, added) &&
            ++prose > scanner->most_prose)
            scanner->fault = PROSE;
    }
}

/* Parentheses round a single value, as in array([...]) and int64(5), are dropped from the tree. */
static bool parse_brackets(struct json_scanner *scanner, int depth, char closer) {
    size_t index = node_count(scanner);
    if (!add_node(scanner, ARRAY, (struct span){scanner->at, scanner->at}))
        return false;
    assert(depth <= NF_MAX_NESTING);
    if (depth == NF_MAX_NESTING) {
        scanner->fault = TOO_DEEP;
        return true;
    }
    nfi_advance(scanner);
    parse_members(scanner, index, depth + 1, closer);
    if (!scanner->fault)
        nfi_advance(scanner);
    struct json_node *node = node_at(scanner, index);
    node->extent = (int)(node_count(scanner) - index);
    node->text.end = scanner->at;
    if (closer == '}' && node->count == 0)
        node->kind = OBJECT;
    if (closer == ')' && node->count == 1)
        drop_nodes(scanner, index, 1);
    return true;
}

/* A name before a bracket, as in listOf(...), vec![...] and new int[]{...}, is passed over. */
static bool parse_member(struct json_scanner *scanner, int depth, bool keyed) {
    char c = nfi_peek(scanner);
    if (nfi_closer_of(c))
        return parse_brackets(scanner, depth, nfi_closer_of(c));
    bool quoted = c == '"' || c == '\'';
    struct span text = quoted ? take_string(scanner, c) : take_bare_word(scanner);
    if (!quoted && is_word(text, "new") && nfi_peek(scanner))
        text = take_bare_word(scanner);
    while (!quoted && is_letter(first_of(text)) && follows(scanner, "[]")) {
        nfi_advance(scanner);
        nfi_advance(scanner);
    }
    if (!quoted && is_letter(first_of(text)) && nfi_closer_of(nfi_peek(scanner)))
        return parse_brackets(scanner, depth, nfi_closer_of(nfi_peek(scanner)));
    size_t index = node_count(scanner);
    if (!keyed || scanner->fault || !is_one_of(nfi_peek(scanner), ":="))
        return add_node(scanner, quoted ? STRING : WORD, text);
    nfi_advance(scanner);
    if (!parse_member(scanner, depth, false))
        return false;
    node_at(scanner, index)->key = text;
    scanner->escaped_bytes += !quoted && find_char(text, '\\') ? span_length(text) : 0;
    return true;
}

/* This waits until the tree is whole, so that the buffer is sized once and never moves. */
static void unescape_tree(struct json_scanner *scanner) {
    nf_reader *reader = scanner->reader;
    nf_buffer_clear(&reader->unescaped);
    char *out = nfi_extend(&reader->unescaped, scanner->escaped_bytes);
    reader->out_of_memory |= !out;
    for (size_t i = 0; out && i < node_count(scanner); i++) {
        struct json_node *node = node_at(scanner, i);
        node->key = unescape(node->key, &out);
        node->text = node->kind == STRING ? unescape(node->text, &out) : node->text;
    }
}

const struct json_node *nfi_parse_value(struct json_scanner *scanner, bool keyed) {
    nf_buffer_clear(&scanner->reader->tree);
    bool parsed = parse_member(scanner, scanner->reader->detected.nesting.depth, keyed);
    if (parsed && scanner->escaped_bytes)
        unescape_tree(scanner);
    return parsed && !scanner->reader->out_of_memory ? node_at(scanner, 0) : NULL;
}
