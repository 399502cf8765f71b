/* Recognizes lines that are never a record: empty rows, comments, code fences and binary data. */
#include "base/bits.h"
#include "text/detect/detect.h"

bool nfi_is_fence(struct span text) {
    text = trimmed(text);
    return span_length(take_any(&text, "`~")) == 3 && span_length(text) < FENCE_LABEL_LIMIT;
}

bool nfi_is_empty_row(struct span text) {
    return consists_of(text, " \t,;\"\x1a");
}

/* A spreadsheet saves these in place of a cell's value, so the row has lost its puzzle. */
static bool is_spreadsheet_error(struct span text) {
    static const char *const ERRORS[] = {"#n/a",   "#value!", "#ref!",   "#num!",
                                         "#name?", "#null!",  "#div/0!", NULL};
    return word_index(take_until(&text, ",;\t"), ERRORS) >= 0;
}

bool nfi_is_ignorable(struct span text) {
    text = trimmed(text);
    if (starts_with(text, "#p=") && nfi_match_share_link(text).confidence)
        return false;
    if (first_of(text) == '#' && is_spreadsheet_error(text))
        return false;
    if (first_of(text) == '#') /* a comment, unless it is a board with # for its blanks */
        return span_length(text) != CLASSIC_CELLS || !consists_of(text, "123456789#") ||
               consists_of(text, "#");
    return nfi_is_fence(text) || starts_with(text, "//") || nfi_is_empty_row(text) ||
           nfi_is_qqwing_note(text);
}

/* Takes the start of a block comment, and returns what will end it, or NULL. */
static const char *take_comment_start(struct span *text) {
    struct span rest = *text;
    skip_spaces(&rest);
    const char *end = take_word(&rest, "/*") ? "*/" : take_word(&rest, "<!--") ? "-->" : NULL;
    *text = end ? rest : *text;
    return end;
}

/* Prolog and MATLAB start a comment with %. So may a title or the name of a column, and words with
 * no bracket after them are left to be read as those. */
static bool is_percent_comment(struct span text) {
    skip_spaces(&text);
    if (!take_char(&text, '%'))
        return false;
    take_any(&text, "% \t");
    return !is_letter(first_of(text)) || find_char(text, '[');
}

bool nfi_take_code_comment(nf_reader *reader, const struct text_line *line) {
    const char **closer = &reader->detected.comment_end;
    struct span text = line->text;
    *closer = *closer ? *closer : take_comment_start(&text);
    if (!*closer && !is_percent_comment(text))
        return false;
    reader->detected.has_comments = true;
    text.at = *closer ? text.at : text.end;
    for (const char *end; *closer && (end = find_word(text, *closer));) {
        text.at = end + strlen(*closer);
        *closer = take_comment_start(&text);
    }
    return nfi_skip_to(reader,
                       *closer || is_empty(text) ? line->next : nfi_original(reader, text).at);
}

/* The spaces tell a comment from a pattern of file names. */
void nfi_note_open_comment(nf_reader *reader, struct span text) {
    text.at = find_word(text, " /* ");
    if (text.at && !find_word(text, "*/"))
        reader->detected.comment_end = "*/";
}

const char *nfi_binary_kind(struct span text, bool first) {
    static const struct {
        const char *start, *kind;
    } KINDS[] = {
        {"pk\x03\x04", "a zip archive or a workbook; unpack it, or save the sheet as CSV"},
        {"\xd0\xcf\x11\xe0", "an Office file; save the sheet as CSV"},
        {"%pdf-", "a PDF file; copy the puzzle out as text"},
        {"\x89png", "a picture; type the puzzle as text"},
        {"\xff\xd8\xff", "a picture; type the puzzle as text"},
        {"par1", "a Parquet file; save it as CSV or JSON Lines"},
        {"\x93numpy", "a NumPy file; load it in Python"},
        {"\x1f\x8b", "gzip data; decompress it first"},
        {"\x28\xb5\x2f\xfd", "zstd data; decompress it first"},
    };
    for (size_t i = 0; first && i < LENGTH(KINDS); i++)
        if (starts_with(text, KINDS[i].start))
            return KINDS[i].kind;
    return find_char(text, '\0') ? "a binary file" : NULL;
}
