/* Which family of layouts the next text belongs to. */

#include "text/detect/detect.h"

#include "text/formats/line_form.h"

enum family { LINES = 1, GRIDS = 2, TABLES = 4, VALUES = 8, XML = 16 };

static bool allows(const nf_reader *reader, enum family family) {
    static const unsigned FAMILIES[] = {
        [NF_FORMAT_AUTO] = LINES | GRIDS | TABLES | VALUES | XML,
        [NF_FORMAT_LINE] = LINES,
        [NF_FORMAT_CANDIDATES] = LINES | GRIDS,
        [NF_FORMAT_GRID] = GRIDS,
        [NF_FORMAT_CSV] = TABLES | LINES | GRIDS,
        [NF_FORMAT_LEETCODE] = VALUES,
        [NF_FORMAT_SDK] = GRIDS,
        [NF_FORMAT_SS] = GRIDS,
        [NF_FORMAT_SDM] = LINES,
        [NF_FORMAT_OPENSUDOKU] = XML,
        [NF_FORMAT_SHEET] = GRIDS,
        [NF_FORMAT_JSON] = VALUES,
        [NF_FORMAT_QQWING] = TABLES | LINES | GRIDS,
    };
    return FAMILIES[reader->settings.format] & family;
}

/* ---- Lines ---------------------------------------------------------------------------------- */

/* The last bytes wait for more, since a line ending may have three. */
static bool pass_long_line(nf_reader *reader) {
    bool last;
    struct span text = next_stretch(&reader->input, &last);
    const char *end = nfi_find_line_ending(text);
    reader->course.in_long_line = !end && !last;
    reader->input.starved = !end && !last && span_length(text) < 3;
    return reader->input.starved || nfi_skip_to(reader, end ? end : last ? text.end : text.end - 2);
}

/* "Puzzle 1:" is followed by "Puzzle 2:", which is a record whether or not it has a board. */
static void note_lead(struct course *course, struct span lead) {
    lead = trimmed(lead);
    struct span rest = lead, words = take_until(&rest, "0123456789");
    bool numbered = last_of(lead) == ':' && span_length(words) < sizeof course->lead;
    memset(course->lead, 0, sizeof course->lead);
    memcpy(course->lead, words.at, numbered ? span_length(words) : 0);
}

static bool repeats_lead(const struct course *course, struct span text) {
    size_t length = strlen(course->lead);
    text = trimmed(text);
    return length && span_length(text) > length && memcmp(text.at, course->lead, length) == 0 &&
           (is_digit(text.at[length]) || course->lead[length - 1] == ':');
}

static size_t count_lead_fields(struct span lead) {
    return is_empty(lead) ? 0 : count_char(lead, last_of(lead));
}

/* Whether the board just read stands further along its line than the list's puzzles do. */
static bool is_in_answers_place(const nf_reader *reader, struct span lead, bool has_id) {
    const struct course *course = &reader->course;
    if (!course->has_ids)
        return has_id || last_of(lead) == '\t';
    return course->id_fields && !reader->draft.has_answer &&
           count_lead_fields(lead) > course->id_fields;
}

/* A board in a sentence does not begin a list, since more prose will follow. */
static bool take_line(nf_reader *reader, const struct line *line, struct sighting sighting) {
    struct course *course = &reader->course;
    struct span lead = {line->text.at, sighting.likeness ? sighting.board.at : line->text.at};
    bool has_id = !consists_of(lead, " \t\"'`>|*-");
    const char *next = line->next;
    nf_status status = nfi_read_line(reader, line->text, sighting);
    if (status == NF_OK && course->stage == IN_LIST && course->size &&
        is_in_answers_place(reader, lead, has_id) && is_full(&reader->draft.puzzle))
        status = nfi_refuse(reader, NF_ERROR_SYNTAX, line->text.at,
                            "a solution with no puzzle before it");
    if (status == NF_OK && reader->settings.format == NF_FORMAT_QQWING)
        nfi_take_solution(reader, &next);
    nfi_settle(reader, status, next);
    if (course->stage == SEEKING && sighting.likeness) {
        course->has_ids = has_id;
        course->id_fields = reader->draft.has_answer ? count_lead_fields(lead) : 0;
        if (nfi_in_sentence(line->text, sighting.board))
            note_lead(course, lead);
        else
            course->stage = IN_LIST;
    }
    return true;
}

/* A value is looked for only before any board that the line has. */
static bool take_value(nf_reader *reader, const struct line *line, struct sighting sighting) {
    struct span text = {line->text.at,
                        sighting.likeness >= POSSIBLE ? sighting.board.at + 1 : line->text.end};
    for (int tries = 0; tries < MOST_BRACKETS_TRIED && (take_until(&text, "[{("), !is_empty(text));
         text.at++) {
        struct span inside = trimmed((struct span){text.at + 1, line->text.end});
        if (*text.at == '(' && !is_empty(inside) && *inside.at != '(')
            continue;
        if (nfi_take_value(reader, nfi_original(reader, text).at))
            return true;
        tries++;
    }
    return false;
}

/* ---- Grids ----------------------------------------------------------------------------------- */

/* Takes a grid, and whatever a program or a person has written after it that belongs to it. */
static bool nfi_take_grid(nf_reader *reader, const struct line *first) {
    struct grid grid;
    nfi_find_grid(reader, first, &grid);
    if (grid.state == NO_GRID)
        return false;
    const char *next = grid.next;
    reader->draft.place = first->text.at;
    reader->course.vouched_rows = 0;
    nf_status status = nfi_read_grid(reader, &grid);
    nfi_keep_title(reader);
    if (status == NF_OK && !grid.vouched_rows)
        status = nfi_take_keys_below(reader, &next);
    if (status == NF_OK && grid.packed && grid.size == CLASSIC_SIZE && !grid.vouched_rows)
        status = nfi_take_simple_sudoku_game(reader, &next);
    if (status == NF_OK && reader->settings.format == NF_FORMAT_QQWING)
        nfi_take_solution(reader, &next);
    reader->course.vouched_rows = next == grid.next ? grid.vouched_rows : 0;
    return nfi_settle(reader, status, next);
}

/* ---- Choosing ------------------------------------------------------------------------------- */

static bool take_in_list(nf_reader *reader, const struct line *line) {
    if (nfi_is_filler(line->text) ||
        (find_char(line->text, '|') && consists_of(line->text, " |:-")))
        return nfi_skip_to(reader, line->next);
    struct sighting sighting = nfi_sight(reader, line->text);
    if (allows(reader, VALUES) && take_value(reader, line, sighting))
        return true;
    if (sighting.likeness < POSSIBLE && allows(reader, GRIDS) && !nfi_stands_alone(reader, line) &&
        nfi_take_grid(reader, line))
        return true;
    return take_line(reader, line, sighting);
}

static bool take_title(nf_reader *reader, const struct line *line) {
    struct span text = trimmed(line->text);
    if (nfi_starts_with_key(text) && !starts_with(text, "state"))
        return nfi_settle(reader,
                          nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                                     "'%s' must come straight after its puzzle",
                                     nfi_excerpt(reader, text).text),
                          line->next);
    struct span words = text;
    while (!is_empty(words) && !is_letter(*words.at) && *words.at != FOREIGN)
        words.at++;
    if (!is_empty(words) && !nfi_is_filler(text)) {
        reader->course.has_prose = true;
        nfi_note_title(reader, text);
    }
    return nfi_skip_to(reader, line->next);
}

/* The order matters: a line that is a puzzle by itself comes after whatever it could be part of. */
static bool seek(nf_reader *reader, const struct line *line) {
    bool filler = nfi_is_filler(line->text), comment = filler && !nfi_is_empty_row(line->text);
    if (allows(reader, XML) && nfi_starts_xml(line->text) && find_char(line->raw, '<'))
        return nfi_take_xml(reader);
    struct sighting sighting = filler ? NO_SIGHTING : nfi_sight(reader, line->text);
    if (!filler && allows(reader, VALUES) && take_value(reader, line, sighting))
        return true;
    if (allows(reader, TABLES) && (!filler || first_of(line->text) == '#') &&
        !reader->course.vouched_rows && nfi_take_header(reader, line, sighting))
        return true;
    if (sighting.likeness != CERTAIN && !comment && allows(reader, GRIDS) &&
        (nfi_take_sections(reader, line) || nfi_take_grid(reader, line)))
        return true;
    if (allows(reader, LINES) && (sighting.likeness || repeats_lead(&reader->course, line->text)))
        return take_line(reader, line, sighting);
    return take_title(reader, line);
}

/* A long line may still be an array or XML of many records. */
static bool take_long_line(nf_reader *reader, const struct line *line) {
    if (reader->course.stage != IN_TABLE && allows(reader, VALUES) &&
        take_value(reader, line, NO_SIGHTING))
        return true;
    if (reader->course.stage == SEEKING && allows(reader, XML) && nfi_starts_xml(line->raw))
        return nfi_take_xml(reader);
    reader->course.in_long_line = true;
    return nfi_settle(reader, nfi_refuse_length(reader), line->raw.end);
}

bool nfi_take_next(nf_reader *reader) {
    struct course *course = &reader->course;
    struct span window = reader->input.unread;
    if (course->in_long_line)
        return pass_long_line(reader);
    if (course->nesting.depth || course->nesting.passing)
        return nfi_take_member(reader);
    if (course->stage == IN_XML)
        return nfi_take_xml(reader);
    /* Values may follow one another on an endless line, whose end is then not looked for. */
    if (course->has_text && course->stage != IN_TABLE && is_one_of(first_of(window), "[{") &&
        allows(reader, VALUES) && nfi_take_value(reader, window.at))
        return true;
    struct line line;
    if (!nfi_line_at(reader, window.at, &line))
        return false;
    if (is_empty(line.raw))
        return nfi_skip_to(reader, line.next);
    bool doubtful = !course->has_records && course->stage == SEEKING && !nfi_is_filler(line.text);
    const char *binary = doubtful ? nfi_binary_kind(line.raw, !course->has_text) : NULL;
    if (binary)
        return GIVE_UP(reader, NF_ERROR_SYNTAX, "this is not text but %s", binary);
    course->has_text |= !is_empty(trimmed(line.text));
    if (!line.whole)
        return take_long_line(reader, &line);
    if (nfi_is_fence(line.text) && (course->fenced || course->stage == SEEKING)) {
        course->fenced = !course->fenced;
        course->stage = SEEKING;
        return nfi_skip_to(reader, line.next);
    }
    if (course->stage == IN_TABLE)
        return nfi_is_filler(line.text) ? nfi_skip_to(reader, line.next)
                                        : nfi_take_row(reader, &line);
    return course->stage == IN_LIST ? take_in_list(reader, &line) : seek(reader, &line);
}

bool nfi_stands_alone(nf_reader *reader, const struct line *line) {
    if (reader->course.stage == IN_TABLE)
        return nfi_is_whole_row(reader, line);
    struct span text = trimmed(line->text);
    bool value = (first_of(text) == '{' && find_char(text, ':')) ||
                 (starts_with(text, "[[") && find_word(text, "]]"));
    return value || nfi_sight(reader, line->text).likeness >= POSSIBLE;
}

const struct detector nfi_detector = {
    .embedded_confidence = nfi_inner_likeness,
    .read_embedded = nfi_read_inner,
    .read_embedded_answer = nfi_read_inner_answer,
    .find_grid = nfi_find_grid,
    .stands_alone = nfi_stands_alone,
};
