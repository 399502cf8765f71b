/* Links to f-puzzles and SudokuPad. A long one holds JSON, packed with LZ-string, or SudokuPad's
 * short code. Any other only names a puzzle on a server. */
#include "text/formats/formats.h"
#include "text/scan/lz_string.h"

/* ---- The parts of a link -------------------------------------------------------------------- */

/* What may stand round a link in prose, Markdown, HTML or a table. */
#define BOUNDS " \t\"'`<>()[]|,;"

enum site { NO_SITE, FPUZZLES, SUDOKUPAD, SUDOKU_MAKER };

static enum site take_host(struct span *text) {
    static const struct {
        const char *domain;
        enum site site;
    } SITES[] = {
        {"f-puzzles.com/", FPUZZLES},
        {"sudokupad.app/", SUDOKUPAD},
        {"crackingthecryptic.com/", SUDOKUPAD},
        {"cracking-the-cryptic.web.app/", SUDOKUPAD},
        {"sudokupad.svencodes.com/", SUDOKUPAD},
        {"sudokumaker.app/", SUDOKU_MAKER},
    };
    static const char *const PREFIXES[] = {"https://", "http://", "www.",  "app.",
                                           "beta.",    "alpha.",  "test.", NULL};
    struct span rest = *text;
    if (!is_letter(first_of(rest)))
        return NO_SITE;
    for (size_t i = 0; PREFIXES[i]; i++)
        take_word(&rest, PREFIXES[i]);
    for (size_t i = 0; i < sizeof SITES / sizeof *SITES; i++)
        if (take_word(&rest, SITES[i].domain)) {
            *text = rest;
            return SITES[i].site;
        }
    return NO_SITE;
}

/* Takes the name of the format, and returns whether packed data follows. Packed JSON starts with N4
 * for its opening brace. With no other sign, it must go on with I for a quote. */
static bool take_packed_prefix(struct span *text, bool in_link) {
    enum { SHORTEST_DATA = 20 };
    static const char *const NAMES[] = {"fpuzzles", "fpuz", "scl", "ctc", NULL};
    bool named = false;
    for (size_t i = 0; NAMES[i] && !named; i++)
        named = take_word(text, NAMES[i]);
    if (span_length(*text) < SHORTEST_DATA ||
        memcmp(text->at, "N4I", named || in_link ? 2 : 3) != 0)
        return false;
    struct span start = {text->at, text->at + SHORTEST_DATA};
    take_until(&start, ".\t\"'`<>()[]|,;:_*?");
    return is_empty(start);
}

/* A short ID may start with scf by chance, but a code needs 14 characters for 81 cells. */
static bool is_short_code(struct span text) {
    enum { SHORTEST_CODE = 14 };
    return take_word(&text, "scf") &&
           span_length(take_while(&text, is_alphanumeric)) >= SHORTEST_CODE;
}

struct link_parts {
    enum { NO_LINK, PACKED, SHORT_CODE, SHORT_ID, OTHER_SCHEMA } form;
    struct span data; /* to the end of the text, or of a short ID */
};

/* The puzzle may be in any part of the path, or in any parameter. */
static struct link_parts parts_of(struct span text) {
    enum { LONGEST_PATH = 256 }; /* before the puzzle; it keeps a line of many links quick */
    enum site site = take_host(&text);
    struct span data = text;
    if (!site) {
        bool is_packed = take_packed_prefix(&data, false);
        return (struct link_parts){is_packed ? PACKED : NO_LINK, data};
    }
    data.end = span_length(data) > LONGEST_PATH ? data.at + LONGEST_PATH : data.end;
    struct span path = take_until(&data, BOUNDS);
    const char *path_end = path.end;
    if (is_empty(path) || site == SUDOKU_MAKER)
        return (struct link_parts){is_empty(path) ? NO_LINK : OTHER_SCHEMA, text};
    for (; !is_empty(path); take_until(&path, "/="), take_any(&path, "/=")) {
        data = (struct span){path.at, text.end};
        if (site == SUDOKUPAD && is_short_code(data))
            return (struct link_parts){SHORT_CODE, {data.at + strlen("scf"), data.end}};
        if (take_packed_prefix(&data, true))
            return (struct link_parts){PACKED, data};
    }
    if (take_word(&text, "?load=")) /* Its start is damaged. */
        return (struct link_parts){PACKED, text};
    return (struct link_parts){SHORT_ID, {text.at, path_end}};
}

/* ---- Reading -------------------------------------------------------------------------------- */

/* Links within a link are not unpacked, since each level would multiply the work. */
static nf_status read_packed_link(nf_reader *reader, struct span link) {
    if (reader->in_link)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "this link holds another link");
    struct span rest = parts_of(link).data, data = nfi_take_packed(&rest);
    nf_buffer json = {0};
    nf_status status = nfi_unpack(data, &json);
    reader->out_of_memory |= status == NF_ERROR_MEMORY;
    reader->in_link = true;
    if (status == NF_OK)
        status = reader->detector->read_embedded(reader,
                                                 (struct span){json.text, json.text + json.length});
    else if (status == NF_ERROR_LIMIT)
        nfi_refuse_length(reader);
    else
        nfi_refuse(reader, status, NULL,
                   status == NF_ERROR_UNSUPPORTED
                       ? "this system cannot decode UTF-16, which the link holds"
                       : "the link is cut short or damaged; copy the whole of it again");
    reader->in_link = false;
    nfi_buffer_release(&json);
    reader->pending.place = data.at;
    return status;
}

static nf_status read_short_code(nf_reader *reader, struct span link) {
    struct span rest = parts_of(link).data;
    return nfi_read_sudokupad_code(reader, take_until(&rest, "?&#"));
}

static nf_status refuse_short_id(nf_reader *reader, struct span link) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, link.at,
                      "this link has only a short ID, which needs its server, and links are never "
                      "opened; export a long link, with ?load= or fpuzzles in it");
}

static nf_status refuse_sudoku_maker(nf_reader *reader, struct span link) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, link.at,
                      "Sudoku Maker's links are not supported; use an f-puzzles link or JSON");
}

struct line_match nfi_match_link(struct span text) {
    struct link_parts parts = parts_of(text);
    if (parts.form == NO_LINK)
        return NO_MATCH;
    if (parts.form == PACKED)
        nfi_take_packed(&parts.data);
    if (parts.form != PACKED || is_one_of(first_of(parts.data), "?&")) /* Settings may follow. */
        take_until(&parts.data, BOUNDS);
    struct span link = {text.at, parts.data.at};
    if (parts.form == SHORT_ID)
        return (struct line_match){BROKEN, link, refuse_short_id};
    return (struct line_match){CERTAIN, link,
                               parts.form == PACKED       ? read_packed_link
                               : parts.form == SHORT_CODE ? read_short_code
                                                          : refuse_sudoku_maker};
}
