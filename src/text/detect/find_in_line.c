/* Finding the puzzle in a line, among ids, ratings, comments and sentences, by its length. */
#include "puzzle/validate.h"
#include "text/detect/detect.h"
#include "text/formats/line_form.h"
#include "text/scan/vector.h"

enum { CANDIDATE_LINE = 729 };

/* ---- Judging a run of characters ------------------------------------------------------------ */

struct tally {
    size_t length;
    size_t digits; /* from 1, or the reader's symbols */
    size_t blanks, dots, zeros, lower, upper;
    size_t late;  /* letters after P */
    char highest; /* digit or letter */
};

static struct tally tally_of(const nf_reader *reader, struct span run) {
    struct tally tally = {.length = span_length(run)};
    for (const char *at = run.at; at < run.end; at++) {
        if (is_one_of(*at, reader->settings.symbols)) {
            tally.digits++;
        } else if (is_one_of(*at, BLANKS)) {
            tally.blanks++;
            tally.dots += *at == '.';
            tally.zeros += *at == '0';
        } else {
            tally.digits += is_digit(*at);
            tally.lower += is_lower(*at);
            tally.upper += is_upper(*at);
            tally.late += to_lower(*at) > 'p';
            if (to_lower(*at) > tally.highest)
                tally.highest = to_lower(*at);
        }
    }
    return tally;
}

/* A row of dashes is decoration, and mixed case or a whole alphabet is words or base64. */
static bool could_be_cells(struct tally tally) {
    if (tally.blanks == tally.length)
        return tally.dots + tally.zeros == tally.length;
    bool lettered =
        tally.length > LONGEST_DIGIT_RUN || (!tally.digits && tally.highest <= 'i' && tally.blanks);
    bool worded =
        (tally.lower > MOST_OTHER_CASE_LETTERS && tally.upper > MOST_OTHER_CASE_LETTERS) ||
        (tally.late > MOST_LETTERS_AFTER_P && tally.length < SHORTEST_RUN_AFTER_P);
    if (lettered && !worded)
        return true;
    return (tally.lower + tally.upper) * CELLS_PER_STRAY_LETTER <= tally.length;
}

static enum likeness likeness_of(const nf_reader *reader, struct span run, struct span rest) {
    uint8_t cells[CLASSIC_CELLS];
    if (span_length(run) == CLASSIC_CELLS && decode_board(run.at, cells))
        return CERTAIN;
    if (span_length(run) < FEWEST_CELLS)
        return UNLIKE;
    struct tally tally = tally_of(reader, run);
    if (!could_be_cells(tally))
        return UNLIKE;
    if (tally.length == CANDIDATE_LINE || nfi_has_two_digits_a_cell(run))
        return CERTAIN;
    int size = nfi_size_of(tally.length);
    bool shaped = size && (nfi_has_boxes(reader, size) || nfi_find_key(rest));
    if (shaped && (size >= CLASSIC_SIZE || tally.highest <= '0' + size))
        return size > NF_MIN_SIZE ? CERTAIN : POSSIBLE;
    bool has_values = tally.digits + tally.lower + tally.upper >= FEWEST_BROKEN_VALUES ||
                      tally.zeros + FEWEST_BROKEN_VALUES > tally.length;
    bool has_blanks = tally.blanks * CELLS_PER_BLANK > tally.length || !(tally.lower + tally.upper);
    bool long_enough = tally.length >= SHORTEST_BROKEN || (shaped && tally.dots);
    return long_enough && has_values && has_blanks ? BROKEN : UNLIKE;
}

/* A broken puzzle must not be passed over for the solution after it, nor a long id be taken for
 * a broken puzzle. */
static bool settles_search(const nf_reader *reader, struct sighting sighting) {
    size_t length = span_length(sighting.board);
    if (length >= FEWEST_BROKEN_CELLS)
        return true;
    struct tally tally = tally_of(reader, sighting.board);
    if (sighting.likeness == BROKEN)
        return length >= SHORTEST_CUT_PUZZLE && tally.blanks * CELLS_PER_BLANK_IF_CUT > length;
    return sighting.likeness == CERTAIN || tally.dots;
}

/* ---- Ways to read a run --------------------------------------------------------------------- */

static nf_status read_run(nf_reader *reader, struct span run) {
    if (span_length(run) != CANDIDATE_LINE)
        return nfi_read_givens_text(reader, run);
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    TRY(nfi_read_masks(reader, run));
    nfi_givens_from_masks(&reader->draft.puzzle);
    return NF_OK;
}

static nf_status read_broken(nf_reader *reader, struct span run) {
    size_t length = span_length(run);
    int size = nfi_size_of(length), expected = reader->course.size;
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
                   reader->draft.why.message);
    return NF_ERROR_SYNTAX;
}

static nf_status refuse_rounded(nf_reader *reader, struct span number) {
    return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                      "a spreadsheet has rounded this puzzle to the number %s, and its cells are "
                      "lost; import the column as text and save it again",
                      nfi_excerpt(reader, number).text);
}

/* 5.3007E+80, or 5,3007e80. */
static struct sighting sight_rounded(struct span text) {
    const char *start = text.at;
    int exponent;
    if (span_length(take_while(&text, is_digit)) != 1)
        return NO_SIGHTING;
    if (take_char(&text, '.') || take_char(&text, ','))
        take_while(&text, is_digit);
    bool rounded = (take_word(&text, "e+") || (text.at - start > 2 && take_word(&text, "e"))) &&
                   take_number(&text, &exponent) && exponent >= LOWEST_ROUNDED_EXPONENT &&
                   exponent <= HIGHEST_ROUNDED_EXPONENT && !is_alphanumeric(first_of(text)) &&
                   first_of(text) != '.';
    return (struct sighting){rounded ? BROKEN : UNLIKE, {start, text.at}, refuse_rounded};
}

static nf_status refuse_spaced(nf_reader *reader, struct span text) {
    return nfi_refuse(
        reader, NF_ERROR_SYNTAX, NULL,
        "%zu cells, expected 81; where a space is a blank, none may be added or trimmed",
        span_length(text));
}

/* Blanks that elsewhere end a run. Spaces past the end are padding, unless the board then clashes
 * and so was perhaps indented. */
static struct sighting sight_spaced(struct span text) {
    size_t length = span_length(text), digits = length;
    if (length == CLASSIC_CELLS && consists_of(text, "123456789#") && !consists_of(text, "#"))
        return (struct sighting){CERTAIN, text, read_run};
    if (length >= FEWEST_BROKEN_CELLS && consists_of(text, "123456789 "))
        digits -= count_char(text, ' ');
    if (!digits || digits == length)
        return NO_SIGHTING;
    if (length == CLASSIC_CELLS)
        return (struct sighting){POSSIBLE, text, read_run};
    if (digits < FEWEST_SPACED_GIVENS || digits > MOST_SPACED_GIVENS ||
        !find_word(trimmed(text), "  "))
        return NO_SIGHTING;
    uint8_t cells[CLASSIC_CELLS];
    bool padded = length > CLASSIC_CELLS && trimmed(text).end - text.at <= CLASSIC_CELLS;
    for (int cell = 0; padded && cell < CLASSIC_CELLS; cell++)
        cells[cell] = (uint8_t)(text.at[cell] == ' ' ? 0 : text.at[cell] - '0');
    if (padded && !nfi_classic_clash(cells))
        return (struct sighting){POSSIBLE, {text.at, text.at + CLASSIC_CELLS}, read_run};
    return (struct sighting){length < SPACED_LINE_LIMIT ? BROKEN : UNLIKE, text, refuse_spaced};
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
    struct span lead = {line.at, run.at}, words = trimmed(lead);
    if (is_one_of(last_of(words), ",;") || last_of(lead) == '\t')
        return false;
    bool spaced = find_char(words, ' ') || last_of(words) == ':';
    for (; words.at < words.end; words.at++)
        if (*words.at == FOREIGN || (spaced && is_letter(*words.at)))
            return true;
    return false;
}

/* Leaves out what a sentence, Markdown or a data frame has put against a board. */
static struct span without_punctuation(struct span line, struct span run) {
    size_t length = span_length(run);
    if (length <= LONGEST_UNTRIMMED_RUN || length == CANDIDATE_LINE)
        return run;
    struct span inner = run;
    if (span_length(take_while(&inner, is_digit)) == CLASSIC_CELLS && is_word(inner, ".0"))
        return (struct span){run.at, inner.at};
    inner = run;
    size_t stars = span_length(take_any(&inner, "*"));
    if (stars && stars <= 2 && !nfi_size_of(length) && count_char(run, '*') == 2 * stars) {
        inner.end = find_char(inner, '*');
        return inner;
    }
    bool stopped =
        is_one_of(last_of(run), ".?") && first_of((struct span){run.end, line.end}) <= ' ';
    bool lone_dot = count_char(run, last_of(run)) == 1 && find_char(run, '0');
    struct span lead = {line.at, run.at};
    bool after_word = !is_empty(take_while(&lead, is_letter)) && is_word(lead, " ");
    if (stopped && (nfi_size_of(length - 1) || lone_dot) &&
        (after_word || nfi_in_sentence(line, run)))
        run.end--;
    return run;
}

/* A stray character cuts a run short; the message should be about the whole word. */
static struct span whole_word(struct span line, struct span run) {
    static const char BOUNDS[] = " \t,;:|\"'`=()[]<>";
    while (run.at > line.at && !is_one_of(run.at[-1], BOUNDS))
        run.at--;
    line.at = run.end;
    return (struct span){run.at, take_until(&line, BOUNDS).end};
}

static struct sighting sight_run(nf_reader *reader, struct span line, struct span run) {
    struct span from = {run.at, line.end};
    struct sighting other = nfi_sight_solo(from);
    other = other.likeness ? other : nfi_sight_link(from);
    other = other.likeness ? other : sight_rounded(from);
    if (other.likeness)
        return other;
    struct span found = run;
    run = without_punctuation(line, run);
    enum likeness likeness = likeness_of(reader, run, (struct span){run.end, line.end});
    if (likeness == UNLIKE || likeness == POSSIBLE ||
        (likeness == CERTAIN && span_length(run) >= CLASSIC_CELLS))
        return (struct sighting){likeness, run, read_run};
    struct span word = whole_word(line, run);
    if (span_length(word) == CLASSIC_CELLS && span_length(found) < CLASSIC_CELLS)
        return (struct sighting){BROKEN, word, read_broken};
    return (struct sighting){likeness, run, likeness == BROKEN ? read_broken : read_run};
}

/* A short run counts only if it comes first, is a field to itself or has dots in it. */
static bool stands_out(const nf_reader *reader, struct span line, struct sighting sighting) {
    struct span lead = {line.at, sighting.board.at};
    if (span_length(sighting.board) >= SHORTEST_CONSPICUOUS_RUN || consists_of(lead, " \t\"'`>|"))
        return true;
    if (sighting.likeness == BROKEN)
        return settles_search(reader, sighting);
    return is_one_of(last_of(lead), ",;\t\"") ||
           (find_char(sighting.board, '.') && !consists_of(sighting.board, "."));
}

static bool starts_with_plain_board(const nf_reader *reader, struct span text) {
    uint8_t cells[CLASSIC_CELLS];
    return span_length(text) >= CLASSIC_CELLS && decode_board(text.at, cells) &&
           (span_length(text) == CLASSIC_CELLS ||
            !nfi_is_cell_character(reader, text.at[CLASSIC_CELLS]));
}

struct sighting nfi_sight(nf_reader *reader, struct span text) {
    if (starts_with_plain_board(reader, text))
        return (struct sighting){CERTAIN, {text.at, text.at + CLASSIC_CELLS}, read_run};
    struct sighting best = sight_spaced(text);
    best = best.likeness ? best : nfi_sight_hodoku(trimmed(text));
    if (best.likeness)
        return best;
    size_t looked = 0;
    for (struct span rest = text, run; run = take_run(reader, &rest), !is_empty(run);) {
        if (nfi_starts_with_key((struct span){run.at, text.end}) && !starts_with(run, "state") &&
            !starts_with(run, "candidates")) {
            take_until(&rest, " \t");
            continue;
        }
        struct sighting seen = sight_run(reader, text, run);
        if (seen.likeness && seen.read != read_run && seen.read != read_broken)
            return seen;
        if (!seen.likeness || !stands_out(reader, text, seen)) {
            if (span_length(run) >= SHORTEST_BROKEN && ++looked > MOST_RUNS_TRIED)
                break;
            continue;
        }
        bool settled = settles_search(reader, seen);
        if (settled || !best.likeness)
            best = seen;
        if (settled || ++looked > MOST_RUNS_TRIED)
            break;
    }
    if (best.likeness >= POSSIBLE && span_length(best.board) > NF_MAX_SIZE)
        return best;
    struct sighting spread = nfi_sight_spread(text);
    bool wider = spread.likeness >= POSSIBLE && span_length(spread.board) > span_length(best.board);
    return !best.likeness || (wider && best.likeness == BROKEN) ? spread : best;
}

struct span nfi_take_board_beside(nf_reader *reader, struct span *text) {
    size_t cells = (size_t)reader->draft.puzzle.cell_count;
    struct span rest = *text, run;
    rest = take_until(&rest, "#");
    while (run = take_run(reader, &rest), !is_empty(run)) {
        if (span_length(run) * 100 > cells * ANSWER_LENGTH_PERCENT &&
            could_be_cells(tally_of(reader, run))) {
            text->at = run.end;
            break;
        }
    }
    return run;
}

nf_status nfi_refuse_unlike(nf_reader *reader, struct span text) {
    struct span rest = text = trimmed(text), run = take_run(reader, &rest);
    struct tally tally = tally_of(reader, run);
    if (is_empty(text))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "expected a puzzle, found nothing");
    if (run.at == text.at && (is_empty(rest) || tally.length > LONGEST_SHORT_ID) &&
        tally.length > 1 && (tally.lower + tally.upper) * CELLS_PER_COUNTED_LETTER < tally.length)
        return read_broken(reader, run);
    return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at, "expected a puzzle, found '%s'",
                      nfi_excerpt(reader, text).text);
}
