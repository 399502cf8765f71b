/* Finds the puzzle in a line, among ids, ratings, comments and sentences. The line is cut into runs
 * of characters that could be cells, and each run is judged by its length and its mix of
 * characters. */
#include "puzzle/validate.h"
#include "text/detect/detect.h"
#include "text/formats/line_form.h"
#include "text/scan/vector.h"

enum { CANDIDATE_LINE = 729 };

/* ---- Judging a run of characters ------------------------------------------------------------ */

struct character_counts {
    size_t length;
    size_t digits; /* 1 to 9, or the symbols that the caller set */
    size_t blanks, dots, zeros, lower, upper;
    size_t after_p; /* letters after P */
    char highest;   /* digit or letter */
};

static struct character_counts count_characters(const nf_reader *reader, struct span run) {
    struct character_counts counts = {.length = span_length(run)};
    for (const char *at = run.at; at < run.end; at++) {
        if (is_one_of(*at, reader->settings.symbols)) {
            counts.digits++;
        } else if (is_one_of(*at, BLANKS)) {
            counts.blanks++;
            counts.dots += *at == '.';
            counts.zeros += *at == '0';
        } else {
            counts.digits += is_digit(*at);
            counts.lower += is_lower(*at);
            counts.upper += is_upper(*at);
            counts.after_p += to_lower(*at) > 'p';
            if (to_lower(*at) > counts.highest)
                counts.highest = to_lower(*at);
        }
    }
    return counts;
}

/* Rules out a row of dashes, which is decoration, and mixed case or a whole alphabet, which is
 * words or base64. */
static bool could_be_cells(struct character_counts counts) {
    if (counts.blanks == counts.length)
        return counts.dots + counts.zeros == counts.length;
    bool lettered = counts.length > LONGEST_DIGIT_RUN ||
                    (!counts.digits && counts.highest <= 'i' && counts.blanks);
    bool has_words =
        (counts.lower > MOST_OTHER_CASE_LETTERS && counts.upper > MOST_OTHER_CASE_LETTERS) ||
        (counts.after_p > MOST_LETTERS_AFTER_P && counts.length < SHORTEST_RUN_AFTER_P);
    if (lettered && !has_words)
        return true;
    return (counts.lower + counts.upper) * CELLS_PER_STRAY_LETTER <= counts.length;
}

static enum confidence confidence_in(const nf_reader *reader, struct span run, struct span rest) {
    uint8_t cells[CLASSIC_CELLS];
    if (span_length(run) == CLASSIC_CELLS && decode_board(run.at, cells))
        return CERTAIN;
    if (span_length(run) < FEWEST_CELLS)
        return NOT_A_PUZZLE;
    struct character_counts counts = count_characters(reader, run);
    if (!could_be_cells(counts))
        return NOT_A_PUZZLE;
    if (counts.length == CANDIDATE_LINE || nfi_has_two_digits_a_cell(run))
        return CERTAIN;
    int size = nfi_size_of(counts.length);
    bool shaped = size && (nfi_has_boxes(reader, size) || nfi_find_key(rest));
    if (shaped && (size >= CLASSIC_SIZE || counts.highest <= '0' + size))
        return size > NF_MIN_SIZE ? CERTAIN : POSSIBLE;
    bool has_values = counts.digits + counts.lower + counts.upper >= FEWEST_BROKEN_VALUES ||
                      counts.zeros + FEWEST_BROKEN_VALUES > counts.length;
    bool has_blanks =
        counts.blanks * CELLS_PER_BLANK > counts.length || !(counts.lower + counts.upper);
    bool long_enough = counts.length >= SHORTEST_BROKEN || (shaped && counts.dots);
    return long_enough && has_values && has_blanks ? BROKEN : NOT_A_PUZZLE;
}

/* Whether to stop the search at this match. A broken puzzle must not be passed over for the
 * solution after it, but a long id must not be taken for a broken puzzle either. */
static bool ends_search(const nf_reader *reader, struct line_match match) {
    size_t length = span_length(match.board);
    if (length >= FEWEST_BROKEN_CELLS)
        return true;
    struct character_counts counts = count_characters(reader, match.board);
    if (match.confidence == BROKEN)
        return length >= SHORTEST_CUT_PUZZLE && counts.blanks * CELLS_PER_BLANK_IF_CUT > length;
    return match.confidence == CERTAIN || counts.dots;
}

/* ---- Ways to read a run --------------------------------------------------------------------- */

static nf_status read_run(nf_reader *reader, struct span run) {
    if (span_length(run) != CANDIDATE_LINE)
        return nfi_read_givens_text(reader, run);
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    TRY(nfi_read_masks(reader, run));
    nfi_givens_from_masks(&reader->pending.puzzle);
    return NF_OK;
}

static nf_status read_broken(nf_reader *reader, struct span run) {
    size_t length = span_length(run);
    int size = nfi_size_of(length), expected = reader->detected.size;
    if (nfi_has_boxes(reader, size) &&
        (size == expected || size <= LARGEST_SMALL_SIZE || size >= CLASSIC_SIZE))
        return nfi_read_givens_text(reader, run);
    if (length > BELOW_CANDIDATE_LINE && length < ABOVE_CANDIDATE_LINE)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "%zu candidates, expected %d", length,
                          CANDIDATE_LINE);
    nfi_wrong_count(reader, NULL, length);
    if (length > FEWEST_BROKEN_CELLS && length < CLASSIC_CELLS - 1 && *run.at != '0' &&
        find_char(run, '0') && consists_of(run, "0123456789"))
        nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "%s; were leading zeros lost?",
                   reader->pending.errors.message);
    return NF_ERROR_SYNTAX;
}

static nf_status refuse_rounded(nf_reader *reader, struct span number) {
    return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                      "a spreadsheet has rounded this puzzle to the number %s, and its cells are "
                      "lost; import the column as text and save it again",
                      nfi_excerpt(reader, number).text);
}

bool nfi_is_rounded(struct line_match match) {
    return match.confidence && match.read == refuse_rounded;
}

/* Matches a board that a spreadsheet has rounded to a number, such as 5.3007E+80 or 5,3007e80. */
static struct line_match match_rounded(struct span text) {
    const char *start = text.at;
    int exponent;
    if (span_length(take_while(&text, is_digit)) != 1)
        return NO_MATCH;
    if (take_char(&text, '.') || take_char(&text, ','))
        take_while(&text, is_digit);
    bool rounded = (take_word(&text, "e+") || (text.at - start > 2 && take_word(&text, "e"))) &&
                   take_number(&text, &exponent) && exponent >= LOWEST_ROUNDED_EXPONENT &&
                   exponent <= HIGHEST_ROUNDED_EXPONENT && !is_alphanumeric(first_of(text)) &&
                   first_of(text) != '.';
    return (struct line_match){rounded ? BROKEN : NOT_A_PUZZLE, {start, text.at}, refuse_rounded};
}

static nf_status refuse_spaced(nf_reader *reader, struct span text) {
    return nfi_refuse(
        reader, NF_ERROR_SYNTAX, NULL,
        "%zu cells, expected 81; where a space is a blank, none may be added or trimmed",
        span_length(text));
}

/* Spaces after the 81st cell are padding only if the board has one solution. Otherwise a space may
 * have been added before or among the cells, which shifts those after it. */
static nf_status read_padded(nf_reader *reader, struct span text) {
    TRY(read_run(reader, (struct span){text.at, text.at + CLASSIC_CELLS}));
    return nfi_has_one_solution(reader) ? NF_OK : refuse_spaced(reader, text);
}

/* Matches a whole line whose blanks are spaces or #, which elsewhere end a run. */
static struct line_match match_spaced(struct span text) {
    size_t length = span_length(text), digits = length;
    if (length == CLASSIC_CELLS && consists_of(text, "123456789#") && !consists_of(text, "#"))
        return (struct line_match){CERTAIN, text, read_run};
    if (length >= FEWEST_BROKEN_CELLS && consists_of(text, "123456789 "))
        digits -= count_char(text, ' ');
    if (!digits || digits == length)
        return NO_MATCH;
    if (length == CLASSIC_CELLS)
        return (struct line_match){POSSIBLE, text, read_run};
    if (digits < FEWEST_SPACED_GIVENS || digits > MOST_SPACED_GIVENS ||
        !find_word(trimmed(text), "  "))
        return NO_MATCH;
    uint8_t cells[CLASSIC_CELLS];
    bool padded = length > CLASSIC_CELLS && trimmed(text).end - text.at <= CLASSIC_CELLS;
    for (int cell = 0; padded && cell < CLASSIC_CELLS; cell++)
        cells[cell] = (uint8_t)(text.at[cell] == ' ' ? 0 : text.at[cell] - '0');
    if (padded && !nfi_classic_clash(cells))
        return (struct line_match){POSSIBLE, text, read_padded};
    return (struct line_match){length < SPACED_LINE_LIMIT ? BROKEN : NOT_A_PUZZLE, text,
                               refuse_spaced};
}

/* ---- Finding the puzzle --------------------------------------------------------------------- */

static struct span take_run(const nf_reader *reader, struct span *text) {
    while (!is_empty(*text) && !nfi_is_cell_character(reader, *text->at))
        text->at++;
    const char *start = text->at;
    while (!is_empty(*text) && nfi_is_cell_character(reader, *text->at))
        text->at++;
    return (struct span){start, text->at};
}

bool nfi_in_sentence(struct span line, struct span run) {
    struct span prefix = {line.at, run.at}, words = trimmed(prefix);
    if (is_one_of(last_of(words), ",;") || last_of(prefix) == '\t')
        return false;
    bool spaced = find_char(words, ' ') || last_of(words) == ':';
    for (; words.at < words.end; words.at++)
        if (*words.at == NON_ASCII || (spaced && is_letter(*words.at)))
            return true;
    return false;
}

/* Trims what may be stuck to a board: a full stop, Markdown's asterisks, or the ".0" that a data
 * frame adds. */
static struct span without_punctuation(struct span line, struct span run) {
    size_t length = span_length(run);
    if (length <= LONGEST_UNTRIMMED_RUN || length == CANDIDATE_LINE)
        return run;
    struct span rest = run;
    if (span_length(take_while(&rest, is_digit)) == CLASSIC_CELLS && is_word(rest, ".0"))
        return (struct span){run.at, rest.at};
    rest = run;
    size_t stars = span_length(take_any(&rest, "*"));
    if (stars && stars <= 2 && !nfi_size_of(length) && count_char(run, '*') == 2 * stars) {
        rest.end = find_char(rest, '*');
        return rest;
    }
    bool stopped =
        is_one_of(last_of(run), ".?") && first_of((struct span){run.end, line.end}) <= ' ';
    bool lone_dot = count_char(run, last_of(run)) == 1 && find_char(run, '0');
    struct span prefix = {line.at, run.at};
    bool after_word = !is_empty(take_while(&prefix, is_letter)) && is_word(prefix, " ");
    if (stopped && (nfi_size_of(length - 1) || lone_dot) &&
        (after_word || nfi_in_sentence(line, run)))
        run.end--;
    return run;
}

/* Widens a run to its whole word, so that a stray character in a board is reported as such and not
 * as a short board. */
static struct span whole_word(struct span line, struct span run) {
    static const char BOUNDS[] = " \t,;:|\"'`=()[]<>";
    while (run.at > line.at && !is_one_of(run.at[-1], BOUNDS))
        run.at--;
    line.at = run.end;
    return (struct span){run.at, take_until(&line, BOUNDS).end};
}

/* A link with a short ID in a sentence only says where a puzzle is from. */
static struct line_match match_link(struct span line, struct span from) {
    struct line_match link = nfi_match_link(from);
    return link.confidence == BROKEN && nfi_in_sentence(line, from) ? NO_MATCH : link;
}

static struct line_match match_run(nf_reader *reader, struct span line, struct span run) {
    struct span from = {run.at, line.end};
    struct line_match other = nfi_match_solo(from);
    other = other.confidence ? other : match_link(line, from);
    other = other.confidence ? other : nfi_match_iss(from);
    other = other.confidence ? other : match_rounded(from);
    if (other.confidence)
        return other;
    struct span found = run;
    run = without_punctuation(line, run);
    enum confidence confidence = confidence_in(reader, run, (struct span){run.end, line.end});
    if (confidence == NOT_A_PUZZLE || confidence == POSSIBLE ||
        (confidence == CERTAIN && span_length(run) >= CLASSIC_CELLS))
        return (struct line_match){confidence, run, read_run};
    struct span word = whole_word(line, run);
    if (span_length(word) == CLASSIC_CELLS && span_length(found) < CLASSIC_CELLS)
        return (struct line_match){BROKEN, word, read_broken};
    return (struct line_match){confidence, run, confidence == BROKEN ? read_broken : read_run};
}

/* A short run counts only if it comes first, is a field to itself or has dots in it. */
static bool stands_out(const nf_reader *reader, struct span line, struct line_match match) {
    struct span prefix = {line.at, match.board.at};
    if (span_length(match.board) >= SHORTEST_CONSPICUOUS_RUN || consists_of(prefix, " \t\"'`>|"))
        return true;
    if (match.confidence == BROKEN)
        return ends_search(reader, match);
    return is_one_of(last_of(prefix), ",;\t\"") ||
           (find_char(match.board, '.') && !consists_of(match.board, "."));
}

static bool starts_with_plain_board(const nf_reader *reader, struct span text) {
    uint8_t cells[CLASSIC_CELLS];
    return span_length(text) >= CLASSIC_CELLS && decode_board(text.at, cells) &&
           (span_length(text) == CLASSIC_CELLS ||
            !nfi_is_cell_character(reader, text.at[CLASSIC_CELLS]));
}

struct line_match nfi_find_in_line(nf_reader *reader, struct span text) {
    if (starts_with_plain_board(reader, text))
        return (struct line_match){CERTAIN, {text.at, text.at + CLASSIC_CELLS}, read_run};
    struct line_match best = match_spaced(text);
    best = best.confidence ? best : nfi_match_shared(text);
    if (best.confidence)
        return best;
    size_t looked = 0;
    bool may_have_keys = find_char(text, '=');
    for (struct span rest = text, run; run = take_run(reader, &rest), !is_empty(run);) {
        if (may_have_keys && nfi_starts_with_key((struct span){run.at, text.end}) &&
            !starts_with(run, "state") && !starts_with(run, "candidates")) {
            take_until(&rest, " \t");
            continue;
        }
        struct line_match seen = match_run(reader, text, run);
        if (seen.confidence && seen.read != read_run && seen.read != read_broken)
            return seen;
        if (!seen.confidence || !stands_out(reader, text, seen)) {
            if (span_length(run) >= SHORTEST_BROKEN && ++looked > MOST_RUNS_TRIED)
                break;
            continue;
        }
        bool is_final = ends_search(reader, seen);
        if (is_final || !best.confidence)
            best = seen;
        if (is_final || ++looked > MOST_RUNS_TRIED)
            break;
    }
    if (best.confidence >= POSSIBLE && span_length(best.board) > NF_MAX_SIZE)
        return best;
    struct line_match delimited = nfi_find_delimited(text);
    bool wider =
        delimited.confidence >= POSSIBLE && span_length(delimited.board) > span_length(best.board);
    return !best.confidence || (wider && best.confidence == BROKEN) ? delimited : best;
}

struct span nfi_take_board_beside(nf_reader *reader, struct span *text) {
    size_t cells = (size_t)reader->pending.puzzle.cell_count;
    struct span rest = *text, run;
    if (span_length(rest) * 100 <= cells * ANSWER_LENGTH_PERCENT)
        return (struct span){text->end, text->end};
    rest = take_until(&rest, "#");
    while (run = take_run(reader, &rest), !is_empty(run)) {
        if (span_length(run) * 100 > cells * ANSWER_LENGTH_PERCENT &&
            could_be_cells(count_characters(reader, run))) {
            text->at = run.end;
            break;
        }
    }
    return run;
}

nf_status nfi_refuse_non_puzzle(nf_reader *reader, struct span text) {
    struct span rest = text = trimmed(text), run = take_run(reader, &rest);
    struct character_counts counts = count_characters(reader, run);
    if (is_empty(text))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "expected a puzzle, found nothing");
    if (run.at == text.at && (is_empty(rest) || counts.length > LONGEST_SHORT_ID) &&
        counts.length > 1 &&
        (counts.lower + counts.upper) * CELLS_PER_COUNTED_LETTER < counts.length)
        return read_broken(reader, run);
    return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at, "expected a puzzle, found '%s'",
                      nfi_excerpt(reader, text).text);
}
