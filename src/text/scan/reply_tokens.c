#include "text/scan/reply_tokens.h"

#include "text/scan/unicode.h"

/* Markup that is not closed within this many characters is taken for plain text. */
enum { LONGEST_MARKUP = 200 };

struct tokenizer {
    const nf_puzzle *puzzle;
    enum cell_spelling spelling;
    const char *start, *word; /* of the text, and of what is being read */
    struct span rest;
    nf_buffer *tokens;
};

static void emit(struct tokenizer *state, enum token_kind kind, int value) {
    struct reply_token token = {(uint32_t)(state->word - state->start), (uint8_t)kind,
                                (uint8_t)value};
    nf_buffer_append(state->tokens, (const char *)&token, sizeof token);
}

static void emit_number(struct tokenizer *state, int value) {
    emit(state, TOKEN_CELL, value <= state->puzzle->size ? value : 0);
}

/* The end of markup that `closer` ends on the same line, or NULL. Braces nest. */
static const char *end_of_markup(struct span text, char closer) {
    int depth = 0;
    for (const char *at = text.at; at < text.end && at - text.at < LONGEST_MARKUP && *at != '\n';
         at++) {
        depth += (*at == '{') - (*at == '}');
        if (*at == closer && depth <= 0)
            return at + 1;
    }
    return NULL;
}

static bool skip_group(struct span *text, char opener, char closer) {
    const char *end = first_of(*text) == opener ? end_of_markup(*text, closer) : NULL;
    text->at = end ? end : text->at;
    return end != NULL;
}

/* ---- Markup --------------------------------------------------------------------------------- */

static bool take_tag(struct tokenizer *state) {
    static const char *const IN_ROW[] = {"td", "th",   "b",    "strong", "i", "em",
                                         "u",  "span", "font", "cell",   NULL};
    static const char *const ROUND_ROW[] = {"tr",  "br",    "row",   "p", "li",
                                            "div", "thead", "tbody", NULL};
    struct span inside = {state->rest.at + 1, state->rest.end};
    take_char(&inside, '/');
    struct span name = take_while(&inside, is_letter);
    if (is_empty(name) || !skip_group(&state->rest, '<', '>'))
        return false;
    if (is_word(name, "td") && name.at[-1] == '<' && starts_with(state->rest, "</td"))
        emit(state, TOKEN_MAYBE_BLANK, 0);
    if (word_index(name, IN_ROW) >= 0)
        return true;
    emit(state, TOKEN_LINE_END, 0);
    if (word_index(name, ROUND_ROW) < 0) {
        emit(state, TOKEN_WORD, 0);
        emit(state, TOKEN_LINE_END, 0);
    }
    return true;
}

/* LaTeX's commands, and the escapes of a string that was never unquoted. */
static void take_backslashes(struct tokenizer *state) {
    static const char *const BLANKS[] = {"cdot", "square", "bullet", NULL};
    static const char *const WITH_SETTING[] = {"cline",   "color",  "textcolor", "cellcolor",
                                               "phantom", "hspace", "hhline",    NULL};
    struct span *rest = &state->rest;
    size_t count = span_length(take_any(rest, "\\"));
    struct span after = *rest, name = take_while(&after, is_lower);
    if (span_length(name) == 1 && is_one_of(*name.at, "nrt")) {
        if (*rest->at++ == 'n')
            emit(state, TOKEN_LINE_END, 0);
    } else if (count > 2 || (count == 2 && is_empty(name))) { /* two may be an escaped one */
        rest->at -= count % 2;                                /* the odd one starts a command */
        skip_group(rest, '[', ']');
        emit(state, TOKEN_LINE_END, 0);
    } else if (is_word(name = take_while(rest, is_letter), "begin") || is_word(name, "end")) {
        while (skip_group(rest, '{', '}')) {
        }
        emit(state, TOKEN_STOP, 0);
    } else if (word_index(name, WITH_SETTING) >= 0) {
        skip_group(rest, '{', '}');
    } else if (word_index(name, BLANKS) >= 0) {
        emit(state, TOKEN_CELL, 0);
    }
}

/* ---- Words ---------------------------------------------------------------------------------- */

static int symbol_value(const nf_puzzle *puzzle, char symbol) {
    const char *found = memchr(puzzle->symbols, symbol, (size_t)puzzle->size);
    for (int i = 0; !found && is_letter(symbol) && i < puzzle->size; i++)
        found = to_lower(puzzle->symbols[i]) == to_lower(symbol) ? &puzzle->symbols[i] : NULL;
    return found ? (int)(found - puzzle->symbols) + 1 : 0;
}

static bool is_in_word(const struct tokenizer *state, char c) {
    return is_alphanumeric(c) || c == '.' || symbol_value(state->puzzle, c);
}

/* "5", "5." or "5.0" is the value 5. Any other number, such as 5.5, fills a cell but is no value.
 */
static void read_as_number(struct tokenizer *state, struct span word) {
    enum { MOST_DIGITS = 2 };
    struct span digits = take_while(&word, is_digit);
    bool has_point = take_char(&word, '.');
    struct span fraction = take_while(&word, is_digit);
    int value = 0;
    if (!is_empty(word) || (is_empty(digits) && !has_point))
        emit(state, TOKEN_WORD, 0);
    else if (span_length(digits) <= MOST_DIGITS && is_number(digits, &value) &&
             (is_empty(fraction) || consists_of(fraction, "0")))
        emit_number(state, value + (state->spelling == AS_NUMBERS_FROM_ZERO));
    else
        emit(state, TOKEN_CELL, 0);
}

static void emit_symbols(struct tokenizer *state, struct span word) {
    /* A word as long as the grid stands alone, and dots beyond its cells belong to the sentence. */
    size_t cells = (size_t)state->puzzle->cell_count;
    bool alone = span_length(word) >= cells;
    while (span_length(word) > cells && last_of(word) == '.')
        word.end--;
    while (span_length(word) > cells && first_of(word) == '.')
        word.at++;
    if (alone)
        emit(state, TOKEN_STOP, 0);
    for (const char *at = word.at; at < word.end; at++) {
        bool may_be_full_stop = *at == '.' && at + 1 == word.end && at > word.at && at[-1] != '.';
        emit(state, may_be_full_stop ? TOKEN_MAYBE_BLANK : TOKEN_CELL,
             symbol_value(state->puzzle, *at));
    }
    if (alone)
        emit(state, TOKEN_STOP, 0);
}

/* A word with other letters in it has no cells, unless a whole grid is joined to those. */
static void read_as_symbols(struct tokenizer *state, struct span word) {
    struct span piece = {word.at, word.at};
    for (; piece.end <= word.end; piece.end++) {
        bool is_last = piece.end == word.end;
        if (!is_last && (!is_letter(*piece.end) || symbol_value(state->puzzle, *piece.end)))
            continue;
        if (span_length(piece) == span_length(word) ||
            span_length(piece) >= (size_t)state->puzzle->cell_count)
            emit_symbols(state, piece);
        else if (is_last || piece.at == word.at)
            emit(state, TOKEN_WORD, 0);
        if (is_last)
            break;
        piece.at = piece.end + 1;
    }
}

static struct span take_whole_word(struct tokenizer *state) {
    const char *start = state->rest.at;
    while (!is_empty(state->rest) && is_in_word(state, *state->rest.at))
        state->rest.at++;
    return (struct span){start, state->rest.at};
}

static void read_word(struct tokenizer *state) {
    static const char *const NOTHING[] = {"null", "none", "nan", "inf", "infinity", NULL};
    struct span word = take_whole_word(state);
    if (word_index(word, NOTHING) >= 0) {
        emit(state, TOKEN_CELL, 0);
    } else if (is_word(word, "x") && !symbol_value(state->puzzle, 'x')) {
        emit(state, TOKEN_MAYBE_BLANK, 0);
    } else if (is_word(word, "regions") && take_char(&state->rest, '=')) {
        take_whole_word(state); /* in the line form, a jigsaw's map looks like a grid */
        emit(state, TOKEN_WORD, 0);
    } else {
        (state->spelling == AS_SYMBOLS ? read_as_symbols : read_as_number)(state, word);
    }
}

/* ---- Signs ---------------------------------------------------------------------------------- */

/* Whether a dash that follows `before` makes a negative number, such as the label -100. */
static bool is_minus(char before, struct span after) {
    enum { MOST_DIGITS = 3 };
    size_t digits = span_length(take_while(&after, is_digit));
    return is_one_of(before, " \t\n,[(") && digits && digits <= MOST_DIGITS &&
           first_of(after) != '-';
}

/* Whether a bracket opens a remark such as "(81 digits)". */
static bool is_remark(struct span after) {
    return !is_empty(take_while(&after, is_digit)) && take_char(&after, ' ') &&
           is_lower(first_of(after));
}

static void read_sign(struct tokenizer *state) {
    struct span *rest = &state->rest;
    char before = (char)(rest->at > state->start ? rest->at[-1] : '\n'), sign = *rest->at++;
    struct span after = *rest;
    take_any(&after, " ");
    bool encloses_nothing =
        is_one_of(sign, "|&\"'") && first_of(after) == sign && (sign != '|' || after.at > rest->at);
    if (sign == '\n' || (sign == '\r' && first_of(*rest) != '\n')) {
        emit(state, TOKEN_LINE_END, 0);
    } else if (sign == '-' && is_minus(before, *rest)) {
        take_whole_word(state);
        emit(state, TOKEN_CELL, 0);
    } else if (sign == '&' && starts_with(*rest, "nbsp;")) {
        take_word(rest, "nbsp;");
    } else if (sign == '*' && first_of(*rest) == '*') {
        take_any(rest, "*");
    } else if (encloses_nothing || is_one_of(sign, "_?*-")) {
        emit(state, TOKEN_MAYBE_BLANK, 0);
    } else if (sign == ']') {
        emit(state, TOKEN_BRACKET, 0);
    } else if (is_one_of(sign, "=>#") || (sign == ':' && before != ' ') ||
               (sign == '(' && is_remark(*rest))) {
        emit(state, TOKEN_STOP, 0);
    } else if (sign == NON_ASCII) {
        emit(state, TOKEN_WORD, 0);
    }
}

void nfi_tokenize_reply(const nf_puzzle *puzzle, struct span text, enum cell_spelling spelling,
                        nf_buffer *tokens) {
    struct tokenizer state = {puzzle, spelling, text.at, text.at, text, tokens};
    while (take_any(&state.rest, " \t"), !is_empty(state.rest)) {
        state.word = state.rest.at;
        if (is_in_word(&state, *state.word))
            read_word(&state);
        else if (*state.word == '\\')
            take_backslashes(&state);
        else if (*state.word != '<' || !take_tag(&state))
            read_sign(&state);
    }
    emit(&state, TOKEN_LINE_END, 0);
}
