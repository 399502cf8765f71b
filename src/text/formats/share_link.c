/* The links that Ninefold's web page shares. Their fragment has the line form in p=, and may have a
 * warning, the puzzle's own symbols and the player's pencil marks. web/src/game/link.ts writes
 * them. */
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/scan/link.h"

/* The player's marks may be wrong, so they are kept as text and do not restrict the solution. */
static nf_status read_parameter(nf_reader *reader, struct span name, struct span value) {
    struct pending_record *pending = &reader->pending;
    if (is_word(name, "warning"))
        return nf_puzzle_set_warning(&pending->errors, &pending->puzzle, value.at,
                                     span_length(value));
    if (is_word(name, "symbols"))
        return nf_puzzle_set_symbols(&pending->errors, &pending->puzzle, value.at,
                                     span_length(value));
    if (is_word(name, "notes") || is_word(name, "candidates"))
        nfi_keep_field(reader, span_of("notes"), value);
    else if (!is_empty(name) && nfi_starts_with_key((struct span){name.at, name.end + 1}))
        return nfi_read_key(reader, name, value);
    return NF_OK;
}

static nf_status read_fragment(nf_reader *reader, struct span text, nf_buffer *decoded) {
    struct span name, value;
    nfi_take_parameter(&text, &name, &value);
    value = nfi_decode_value(value, decoded);
    if (find_word(value, "#p="))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "this link holds another link");
    TRY(reader->detector->read_embedded(reader, value));
    while (nfi_take_parameter(&text, &name, &value))
        if (!is_empty(value))
            TRY(read_parameter(reader, name, nfi_decode_value(value, decoded)));
    return NF_OK;
}

/* The parameters of a link that has #p= in it, from that one on. */
static struct span fragment_of(struct span link) {
    const char *start = find_word(link, "#p=");
    return (struct span){start ? start + 1 : link.end, link.end};
}

static nf_status read_share_link(nf_reader *reader, struct span link) {
    nf_buffer decoded = {0};
    nf_status status = read_fragment(reader, fragment_of(link), &decoded);
    reader->out_of_memory |= decoded.failed;
    nfi_buffer_release(&decoded);
    reader->pending.place = link.at;
    return status;
}

/* Other sites have a page number in p=, which is too short for a board. */
struct line_match nfi_match_share_link(struct span line) {
    struct span link = nfi_find_link(line, "#p=");
    struct span rest = fragment_of(link), name, value;
    if (!nfi_take_parameter(&rest, &name, &value) ||
        span_length(value) < (size_t)NF_MIN_SIZE * NF_MIN_SIZE)
        return NO_MATCH;
    return (struct line_match){CERTAIN, link, read_share_link};
}
