/* Finds the constraints of Interactive Sudoku Solver (ISS): in a line, in a link, or on several
 * lines. iss.c reads them. */
#include "text/formats/formats.h"
#include "text/scan/link.h"

/* Whether the text starts as in .~R1C1_5, .Thermo~ or .AntiKnight. A board of letters has neither a
 * tilde nor mixed case. */
static bool starts_constraints(struct span text) {
    enum { SHORTEST_NAME_ALONE = 6 };
    if (is_empty(take_any(&text, ".")) || is_lower(first_of(text)))
        return false;
    struct span rest = text, name = take_while(&rest, is_letter);
    if (span_length(name) >= SHORTEST_NAME_ALONE && is_lower(name.at[1]) &&
        (is_empty(rest) || is_one_of(*rest.at, ". \t\",;")))
        return true;
    while (take_char(&rest, '.'))
        take_while(&rest, is_letter);
    return (take_char(&rest, '~') || take_word(&rest, "%7e")) &&
           (!is_empty(name) || starts_with(rest, "r"));
}

/* A space ends them unless another constraint or argument follows it. */
struct line_match nfi_match_iss(struct span text) {
    struct span found = {text.at, text.at};
    if (!starts_constraints(text))
        return NO_MATCH;
    do {
        found.end = take_until(&text, " \t\"'`,;|").end;
        take_any(&text, " ");
    } while (first_of(text) == '~' ||
             (first_of(text) == '.' && (starts_constraints(text) || starts_with(text, ".end"))));
    return (struct line_match){CERTAIN, found, nfi_read_iss};
}

static nf_status read_link(nf_reader *reader, struct span link) {
    nf_buffer decoded = {0};
    struct span value = nfi_query_value(link, "q");
    nf_status status = nfi_read_iss(reader, nfi_decode_value(value, &decoded));
    reader->out_of_memory |= decoded.failed;
    nfi_buffer_release(&decoded);
    reader->pending.place = value.at;
    return status;
}

struct line_match nfi_match_iss_link(struct span line) {
    if (!find_char(line, '?')) /* This is quicker than the search below. */
        return NO_MATCH;
    struct span link = nfi_find_link(line, "q=.");
    if (!starts_constraints(nfi_query_value(link, "q")))
        return NO_MATCH;
    link.end = take_until(&(struct span){link.at, line.end}, " \t\"`<>[]|,;").end;
    link.end -= last_of(link) == ')' && count_char(link, ')') > count_char(link, '(');
    return (struct line_match){CERTAIN, link, read_link};
}

static bool is_only_constraints(struct span text) {
    struct line_match match = nfi_match_iss(text);
    return match.confidence && match.board.end == text.end;
}

/* ISS ignores white space, so a line may break anywhere. After an empty line or a comment, a new
 * constraint must start. */
static bool goes_on(struct span text, bool after_gap) {
    if (first_of(text) == '~' || starts_constraints(text))
        return true;
    return !after_gap && !is_one_of(first_of(text), "`{[") && !find_word(text, "://") &&
           (find_char(text, '~') || !find_char(text, ' '));
}

/* A caller who asks for lines gets a puzzle from each. */
bool nfi_take_iss(nf_reader *reader, const struct text_line *first) {
    if (!is_only_constraints(trimmed(first->text)) || reader->settings.format == NF_FORMAT_LINE)
        return false;
    struct text_line last = *first, line = *first;
    for (bool after_gap = false; reader->detected.stage != IN_LIST && next_line(reader, &line);) {
        bool is_gap = is_empty(trimmed(line.text)) || first_of(trimmed(line.text)) == '#';
        if (!is_gap && !goes_on(trimmed(line.text), after_gap))
            break;
        last = is_gap ? last : line;
        after_gap = is_gap;
    }
    struct span text = {first->raw.at, last.raw.end};
    reader->pending.place = first->text.at;
    nf_status status = line.whole ? nfi_read_iss(reader, text) : nfi_refuse_length(reader);
    if (status == NF_OK && reader->detected.stage == IN_LIST && !find_char(text, '_'))
        status =
            nfi_refuse(reader, NF_ERROR_AMBIGUOUS, first->text.at,
                       "these ISS constraints have no givens, and may belong to the puzzle "
                       "above; write its givens as .~R1C1_5, or give them a file of their own");
    nfi_keep_title(reader);
    return nfi_end_record(reader, status, last.next);
}
