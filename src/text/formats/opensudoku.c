/* OpenSudoku's XML. Only the tags are followed, one at a time, and only the attributes of <game>
 * are read: so no entity that a file defines is ever expanded. */
#include "text/formats/formats.h"

bool nfi_starts_xml(struct span text) {
    skip_spaces(&text);
    return starts_with(text, "<?xml") || starts_with(text, "<opensudoku") ||
           starts_with(text, "<!doctype opensudoku") || starts_with(text, "<game ") ||
           (starts_with(text, "<!doctype") && find_char(text, '['));
}

/* ---- Markup --------------------------------------------------------------------------------- */

static bool take_through(struct span *text, const char *ending) {
    const char *found = find_word(*text, ending);
    text->at = found ? found + strlen(ending) : text->end;
    return found;
}

/* Takes a tag, a comment or a declaration. A document type may hold further declarations between
 * square brackets. */
static bool take_markup(struct span *text) {
    if (take_word(text, "<!--"))
        return take_through(text, "-->");
    if (take_word(text, "<![cdata["))
        return take_through(text, "]]>");
    if (take_word(text, "<?"))
        return take_through(text, "?>");
    text->at++;
    for (int brackets = 0; take_until(text, "\"'[]<>-"), !is_empty(*text);) {
        const char c[] = {*text->at++, '\0'};
        if (is_one_of(*c, "<>") && brackets <= 0) {
            text->at -= *c == '<'; /* a tag left open must not hide the next */
            return true;
        }
        brackets += (*c == '[') - (*c == ']');
        if (*c == '-' && text->at[-2] == '!' && take_char(text, '-'))
            take_through(text, "-->");
        else if (*c == '"' || *c == '\'')
            take_through(text, c);
    }
    return false;
}

static bool take_attribute(struct span *tag, struct span *name, struct span *value) {
    skip_spaces(tag);
    *name = trimmed(take_until(tag, "=>"));
    if (!take_char(tag, '='))
        return false;
    skip_spaces(tag);
    const char quote[] = {first_of(*tag), '\0'};
    if (!take_char(tag, '"') && !take_char(tag, '\''))
        return false;
    *value = take_until(tag, quote);
    return take_char(tag, *quote);
}

static bool take_reference(struct span *text, uint32_t *character) {
    static const char *const NAMES[] = {"lt", "gt", "amp", "quot", "apos", NULL};
    struct span rest = {text->at + 1, span_length(*text) > 12 ? text->at + 12 : text->end};
    struct span name = take_until(&rest, ";");
    int index = word_index(name, NAMES);
    *character = index >= 0 ? (uint32_t) "<>&\"'"[index] : 0;
    if (take_char(&name, '#')) {
        uint32_t base = take_word(&name, "x") ? 16 : 10;
        for (; is_alphanumeric(first_of(name)); name.at++)
            *character =
                *character * base +
                (uint32_t)(is_digit(*name.at) ? *name.at - '0' : to_lower(*name.at) - 'a' + 10);
    }
    text->at = *character && take_char(&rest, ';') ? rest.at : text->at;
    return text->at == rest.at;
}

/* The text with XML's own references replaced. It lasts until the next use of the scratch. */
static struct span plain_text(nf_reader *reader, struct span text) {
    if (!find_char(text, '&'))
        return text;
    nf_buffer_clear(&reader->scratch);
    char *start = nfi_extend(&reader->scratch, span_length(text)), *out = start;
    reader->out_of_memory |= !start;
    for (uint32_t character; start && !is_empty(text);) {
        if (*text.at == '&' && take_reference(&text, &character))
            out = nfi_encode_utf8(character, out);
        else
            *out++ = *text.at++;
    }
    return start ? (struct span){start, out} : text;
}

/* ---- The declared encoding ------------------------------------------------------------------- */

/* Notes the encoding of a declaration, unless text is read that way already. */
static void read_declaration(nf_reader *reader, struct span tag) {
    static const char *const USUAL[] = {"us-ascii", "iso-8859-1", NULL};
    struct encoding_name *encoding = &reader->detected.xml_encoding;
    for (struct span name, value; take_attribute(&tag, &name, &value);) {
        if (is_word(name, "encoding") && span_length(value) < sizeof encoding->text &&
            !starts_with(value, "utf") && word_index(value, USUAL) < 0) {
            memcpy(encoding->text, value.at, span_length(value));
            encoding->text[span_length(value)] = '\0';
        }
    }
}

static bool is_utf8(struct span text) {
    uint32_t character;
    for (size_t length = 1; length && !is_empty(text); text.at += length)
        length = nfi_decode_utf8(text.at, span_length(text), &character);
    return is_empty(text);
}

/* Boards and markup are ASCII, so only kept attributes need the declared encoding. Text that is
 * UTF-8 has been decoded already, by the reader or by its caller. */
static void keep_attribute(nf_reader *reader, struct span name, struct span value) {
    struct decoder decoder = {0};
    nf_buffer decoded = {0};
    if (reader->settings.keep_fields && !is_utf8(value) &&
        nfi_decoder_open(&decoder, reader->detected.xml_encoding.text)) {
        nfi_decode(&decoder, value.at, span_length(value), true, &decoded);
        nfi_decoder_close(&decoder);
        reader->out_of_memory |= decoded.failed;
        value = span_of(nf_buffer_text(&decoded));
    }
    nfi_keep_field(reader, name, plain_text(reader, value));
    nfi_buffer_release(&decoded);
}

/* ---- Games ---------------------------------------------------------------------------------- */

/* A saved game has three fields for each cell, each followed by a bar: its value, the player's
 * notes, and whether it may be edited. */
static nf_status read_saved_game(nf_reader *reader, struct span data) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    take_token(&data);
    size_t count = count_char(data, '|');
    if (count != (size_t)3 * CLASSIC_CELLS)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "%zu fields, expected three for each of 81 cells", count);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        struct span parts[3];
        for (int i = 0; i < 3; i++) {
            parts[i] = trimmed(take_until(&data, "|"));
            take_char(&data, '|');
        }
        int value, editable;
        if (!is_number(parts[0], &value) || value > CLASSIC_SIZE || !is_number(parts[2], &editable))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                              "r%dc%d is neither a value nor a blank", cell / CLASSIC_SIZE + 1,
                              cell % CLASSIC_SIZE + 1);
        puzzle->state[cell] = (uint8_t)value;
        puzzle->givens[cell] = (uint8_t)(editable ? 0 : value);
    }
    puzzle->has_state = true;
    return NF_OK;
}

static nf_status read_data(nf_reader *reader, struct span data) {
    reader->pending.place = data.at;
    data = plain_text(reader, data);
    if (find_char(data, '&'))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                          "entities that a file defines are not expanded");
    if (take_word(&data, "version:"))
        return read_saved_game(reader, data);
    return reader->detector->read_embedded(reader, data);
}

static nf_status read_game(nf_reader *reader, struct span tag) {
    struct span name, value, data = {NULL, NULL};
    nfi_keep_title(reader);
    while (take_attribute(&tag, &name, &value)) {
        if (is_word(name, "data"))
            data = value;
        else
            keep_attribute(reader, name, value);
    }
    return data.at ? read_data(reader, data)
                   : nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "this game has no data attribute");
}

static bool take_tag(nf_reader *reader, struct span tag) {
    struct detect_state *detected = &reader->detected;
    const char *next = tag.end;
    reader->pending.place = tag.at++;
    if (starts_with(tag, "?xml "))
        read_declaration(reader, (struct span){tag.at + strlen("?xml"), tag.end});
    if (is_empty(tag) || is_one_of(*tag.at, "!? "))
        return nfi_skip_to(reader, next);
    bool closing = take_char(&tag, '/'), empty = next[-2] == '/';
    struct span name = take_until(&tag, " \t\r\n/>");
    if (!closing && !detected->open_elements && !is_word(name, "opensudoku") &&
        !is_word(name, "game"))
        return FAIL_INPUT(reader, NF_ERROR_UNSUPPORTED,
                          "this XML is <%s>, and only <opensudoku> can be read",
                          nfi_excerpt(reader, name).text);
    detected->open_elements += closing ? -(detected->open_elements > 0) : !empty;
    if (detected->open_elements > NF_MAX_NESTING)
        return nfi_fail_input(reader, nfi_refuse_depth(reader, NULL));

    if (closing || !is_word(name, "game"))
        return nfi_skip_to(reader, next);
    return nfi_end_record(reader, read_game(reader, tag), next);
}

bool nfi_take_xml(nf_reader *reader) {
    struct text_input *input = &reader->input;
    struct span text = input->unread;
    reader->detected.stage = IN_XML;
    bool limited = span_length(text) > NF_MAX_RECORD_BYTES;
    text.end = limited ? text.at + NF_MAX_RECORD_BYTES : text.end;
    const char *start = find_char(text, '<');
    if (!is_empty(text) && start != text.at)
        return nfi_skip_to(reader, start ? start : text.end);
    if (start && take_markup(&text))
        return take_tag(reader, (struct span){start, text.at});
    if (limited)
        return nfi_fail_input(reader, nfi_refuse_length(reader));
    input->needs_more = !input->ended;
    if (!start && !reader->detected.open_elements)
        return false;
    reader->detected.open_elements = 0;
    return nfi_end_record(reader, nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "the XML is cut short"),
                          input->unread.end);
}
