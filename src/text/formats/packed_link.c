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

/* Moves to where the puzzle is: in a parameter, or else in the path. */
static void take_route(struct span *text) {
    static const char *const PARAMETERS[] = {"?load=", "&load=", "?puzzleid=", "&puzzleid=", NULL};
    struct span rest = *text, link = take_until(&rest, BOUNDS);
    for (size_t i = 0; PARAMETERS[i]; i++) {
        const char *found = find_word(link, PARAMETERS[i]);
        if (found) {
            text->at = found + strlen(PARAMETERS[i]);
            return;
        }
    }
    take_word(text, "sudoku/");
}

/* Takes the name of the format, and returns whether packed data follows. Packed JSON starts with N4
 * for its opening brace, and then I if a quote comes next. */
static bool take_packed_prefix(struct span *text) {
    enum { SHORTEST_DATA = 20 };
    static const char *const NAMES[] = {"fpuzzles", "fpuz", "scl", "ctc", NULL};
    bool named = false;
    for (size_t i = 0; NAMES[i] && !named; i++)
        named = take_word(text, NAMES[i]);
    if (span_length(*text) < SHORTEST_DATA || memcmp(text->at, "N4I", named ? 2 : 3) != 0)
        return false;
    struct span start = {text->at, text->at + SHORTEST_DATA};
    take_until(&start, ".\t\"'`<>()[]|,;:_*?");
    return is_empty(start);
}

/* ---- Reading -------------------------------------------------------------------------------- */

static nf_status read_packed_link(nf_reader *reader, struct span link) {
    if (take_host(&link))
        take_route(&link);
    take_packed_prefix(&link);
    struct span data = nfi_take_packed(&link);
    nf_buffer json = {0};
    nf_status status = nfi_unpack(data, &json);
    reader->out_of_memory |= status == NF_ERROR_MEMORY;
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
    nfi_buffer_release(&json);
    reader->pending.place = data.at;
    return status;
}

static nf_status read_short_code(nf_reader *reader, struct span link) {
    take_host(&link);
    take_route(&link);
    take_word(&link, "scf");
    return nfi_read_sudokupad_code(reader, take_until(&link, "?&#"));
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

/* A short ID may start with scf by chance, but a code needs 14 characters for 81 cells. */
static bool is_short_code(struct span text) {
    enum { SHORTEST_CODE = 14 };
    return take_word(&text, "scf") &&
           span_length(take_while(&text, is_alphanumeric)) >= SHORTEST_CODE;
}

struct line_match nfi_match_link(struct span text) {
    const char *start = text.at;
    enum site site = take_host(&text);
    if (site)
        take_route(&text);
    struct span data = text;
    if (site != SUDOKU_MAKER && take_packed_prefix(&data)) {
        nfi_take_packed(&data);
        if (is_one_of(first_of(data), "?&")) /* the page's settings */
            take_until(&data, BOUNDS);
        return (struct line_match){CERTAIN, {start, data.at}, read_packed_link};
    }
    struct span rest = take_until(&text, BOUNDS), link = {start, rest.end};
    if (!site || is_empty(rest))
        return NO_MATCH;
    if (site == SUDOKU_MAKER)
        return (struct line_match){CERTAIN, link, refuse_sudoku_maker};
    if (site == SUDOKUPAD && is_short_code(rest))
        return (struct line_match){CERTAIN, link, read_short_code};
    return (struct line_match){BROKEN, link, refuse_short_id};
}
