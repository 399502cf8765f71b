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

/* Comments are kept until a record comes, in case the only puzzle is in them. */
static void keep_comment(nf_reader *reader, struct span text) {
    struct detect_state *detected = &reader->detected;
    if (detected->has_records || detected->comment_bytes > NF_MAX_RECORD_BYTES)
        return;
    reader->comments.length = detected->comment_bytes;
    nf_buffer_append(&reader->comments, text.at, span_length(text));
    nfi_put_char(&reader->comments, '\n');
    reader->out_of_memory |= reader->comments.failed;
    detected->comment_bytes = reader->comments.length;
}

bool nfi_take_code_comment(nf_reader *reader, const struct text_line *line) {
    const char **closer = &reader->detected.comment_end;
    struct span text = line->text;
    *closer = *closer ? *closer : take_comment_start(&text);
    if (!*closer && !is_percent_comment(text))
        return false;
    if (!*closer) {
        take_any(&text, "% \t");
        keep_comment(reader, text);
        return nfi_skip_to(reader, line->next);
    }
    for (const char *end; *closer && (end = find_word(text, *closer));) {
        keep_comment(reader, (struct span){text.at, end});
        text.at = end + strlen(*closer);
        *closer = take_comment_start(&text);
    }
    if (*closer)
        keep_comment(reader, text);
    return nfi_skip_to(reader,
                       *closer || is_empty(text) ? line->next : nfi_original(reader, text).at);
}

bool nfi_take_puzzle_in_comments(nf_reader *reader) {
    size_t length = reader->detected.comment_bytes;
    if (!length || length > NF_MAX_RECORD_BYTES)
        return false;
    struct span text = {reader->comments.text, reader->comments.text + length};
    if (nfi_read_embedded(reader, text) != NF_OK)
        return false;
    reader->pending.place = reader->input.unread.at;
    return nfi_end_record(reader, NF_OK, reader->input.unread.at);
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
        {"\x89png", "a picture, which is read from its pixels"},
        {"\xff\xd8\xff", "a picture, which is read from its pixels"},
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
