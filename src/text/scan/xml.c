#include "text/scan/xml.h"

static bool take_through(struct span *text, const char *ending) {
    const char *found = find_word(*text, ending);
    text->at = found ? found + strlen(ending) : text->end;
    return found;
}

/* A document type may hold further declarations between square brackets. */
bool nfi_take_markup(struct span *text) {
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

bool nfi_take_attribute(struct span *tag, struct span *name, struct span *value) {
    skip_spaces(tag);
    *name = trimmed(take_until(tag, "=>"));
    if (!take_char(tag, '='))
        return false;
    skip_spaces(tag);
    char quote = first_of(*tag);
    if (!take_char(tag, '"') && !take_char(tag, '\''))
        return false;
    *value = quote == '"' ? take_until(tag, "\"") : take_until(tag, "'");
    return take_char(tag, quote);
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

struct span nfi_xml_text(nf_reader *reader, struct span text) {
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

bool nfi_take_tag(struct span *text, struct xml_tag *tag) {
    tag->before = take_until(text, "<");
    struct span inside = *text;
    if (is_empty(*text) || !nfi_take_markup(text))
        return false;
    inside = (struct span){inside.at + 1, text->at};
    tag->closing = take_char(&inside, '/');
    tag->name = take_until(&inside, " \t\r\n/>");
    tag->attributes = inside;
    return true;
}

struct span nfi_attribute(const struct xml_tag *tag, const char *name) {
    struct span rest = tag->attributes;
    for (struct span key, value; nfi_take_attribute(&rest, &key, &value);) {
        struct span word = take_token(&key);
        while (!is_empty(key)) /* HTML has attributes with no value, such as readonly. */
            word = take_token(&key);
        if (is_word(word, name))
            return value;
    }
    return (struct span){rest.end, rest.end};
}
