/* The header of a data set: its delimiter, and which columns have the puzzle and the answer. */
#include "text/detect/column_names.h"
#include "text/detect/detect.h"
#include "text/formats/line_form.h"
#include "text/formats/named_rules.h"

/* Only so many columns are considered for the puzzle, since a set of them is a 64-bit mask. */
enum { MAX_COLUMNS = 64 };

static const char DELIMITERS[] = "\t,;| ";

/* A line that may be a header, and what the rows below it show. */
struct survey {
    struct table table;
    int puzzle_ranks[MAX_COLUMNS], answer_ranks[MAX_COLUMNS];
    int favourite;      /* the column with the best name for a puzzle */
    int chosen;         /* the one asked for */
    bool named;         /* some name is known */
    uint64_t boards;    /* the columns in which a row has had one */
    bool unnamed_first; /* as R writes its row names */
    bool regular;       /* the first row has as many fields, and no keys */
};

static bool has_board(const struct survey *survey, int column) {
    return column >= 0 && column < MAX_COLUMNS && survey->boards >> column & 1;
}

/* A column for each cell shows as a run of numbered names, or two with the solution. */
static bool find_cell_columns(struct fields names, struct table *table) {
    int run = 0, index = 0;
    for (struct field name; nfi_next_field(&names, &name); index++) {
        struct span text = trimmed(name.text);
        bool numbered = is_digit(last_of(text)) && !find_char(text, ':') &&
                        span_length(text) <= LONGEST_CELL_NAME;
        if (!numbered && run >= CLASSIC_CELLS)
            break;
        run = numbered ? run + 1 : 0;
    }
    if (run != CLASSIC_CELLS && run != 2 * CLASSIC_CELLS)
        return false;
    table->width = CLASSIC_CELLS;
    table->puzzle = index - run;
    table->answer = run > CLASSIC_CELLS ? index - CLASSIC_CELLS : NO_COLUMN;
    return true;
}

static void survey_names(const struct settings *settings, struct fields names, bool unnamed_first,
                         struct survey *survey) {
    struct table *table = &survey->table;
    *survey =
        (struct survey){.table = {names.delimiter, unnamed_first, NO_COLUMN, NO_COLUMN, 1, false},
                        .unnamed_first = unnamed_first,
                        .favourite = NO_COLUMN,
                        .chosen = NO_COLUMN};
    for (struct field name; nfi_next_field(&names, &name); table->columns++) {
        int column = table->columns;
        if (*settings->column && survey->chosen < 0 &&
            nfi_is_chosen(settings->column, name.text, column))
            survey->chosen = column;
        if (*settings->answer_column && table->answer < 0 &&
            nfi_is_chosen(settings->answer_column, name.text, column))
            table->answer = column;
        if (column >= MAX_COLUMNS || span_length(name.text) > LONGEST_COLUMN_NAME)
            continue;
        table->has_rules |= nfi_names_rule(name.text);
        struct ranks ranks = nfi_rank_name(name.text);
        int rank = survey->puzzle_ranks[column] = ranks.puzzle;
        survey->answer_ranks[column] = ranks.answer;
        survey->named |= rank > LOOSE_RANK || survey->answer_ranks[column] > LOOSE_RANK;
        if (rank > (survey->favourite < 0 ? 0 : survey->puzzle_ranks[survey->favourite]))
            survey->favourite = column;
    }
}

static uint64_t board_columns(nf_reader *reader, struct fields fields, enum likeness least) {
    uint64_t boards = 0;
    struct field field;
    for (int column = 0; column < MAX_COLUMNS && nfi_next_field(&fields, &field); column++)
        if (nfi_inner_likeness(reader, nfi_field_text(reader, field)) >= least)
            boards |= UINT64_C(1) << column;
    return boards;
}

/* A title such as "Puzzles" need not have the delimiter of the header below it. */
static bool has_known_name(const struct settings *settings, struct span line, char own_delimiter) {
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (*delimiter != own_delimiter && (*delimiter == ' ' || !find_char(line, *delimiter)))
            continue;
        struct survey survey;
        survey_names(settings, nfi_fields_of(line, *delimiter), false, &survey);
        if (survey.named)
            return true;
    }
    return false;
}

/* Looks down until the likeliest column has a board. False if a better header is there. */
static bool survey_rows(nf_reader *reader, struct line line, struct survey *survey) {
    char delimiter = survey->table.delimiter;
    int wanted = survey->chosen >= 0 ? survey->chosen : survey->favourite;
    for (int rows = 0, seen = 0;
         seen < SAMPLE_LINES && rows < SAMPLE_ROWS && next_line(reader, &line); seen++) {
        if (nfi_is_filler(line.text) || consists_of(line.text, " |:-+"))
            continue;
        line = nfi_whole_row(reader, &line, delimiter);
        struct fields fields = nfi_fields_of(line.raw, delimiter);
        uint64_t boards = board_columns(reader, fields, survey->named ? BROKEN : POSSIBLE);
        int count = nfi_count_fields(fields), columns = survey->table.columns;
        if (columns < MAX_COLUMNS) /* a board with no name over it is not this header's */
            boards &= (UINT64_C(1) << columns) - 1;
        if (rows++ == 0)
            survey->regular = boards && count == columns && !nfi_find_key(line.raw);
        if (!boards && !survey->boards &&
            (has_known_name(&reader->settings, line.raw, delimiter) ||
             ((count != columns || columns == 1) && rows > MOST_ROWS_UNDER_TITLE)))
            return false;
        survey->boards |= boards;
        if (has_board(survey, wanted) || (wanted < 0 && boards) ||
            !(survey->named || survey->chosen >= 0))
            break;
    }
    return survey->boards != 0;
}

/* A name counts only where there are boards, since "puzzle" may be an id and "clues" a count. But
 * a solution is never taken for a puzzle that is missing. */
static int choose_puzzle(const struct survey *survey) {
    int best = NO_COLUMN, best_rank = -2;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        int rank = survey->answer_ranks[column] ? -1 : survey->puzzle_ranks[column];
        if (has_board(survey, column) && column != survey->table.answer && rank > best_rank) {
            best = column;
            best_rank = rank;
        }
    }
    bool missing = best_rank < 0 && survey->favourite >= 0 &&
                   survey->puzzle_ranks[survey->favourite] > SURE_RANK;
    return missing ? survey->favourite : best >= 0 ? best : 0;
}

static int choose_answer(const struct survey *survey) {
    int best = NO_COLUMN, best_rank = 0;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        int rank = survey->answer_ranks[column];
        rank = has_board(survey, column) ? (survey->puzzle_ranks[column] ? 0 : TOP_RANK + rank)
               : rank > SURE_RANK        ? rank
                                         : 0;
        if (column != survey->table.puzzle && rank > best_rank) {
            best = column;
            best_rank = rank;
        }
    }
    return best;
}

static bool refuse_column(nf_reader *reader, const char *setting, const struct line *line) {
    return GIVE_UP(reader, NF_ERROR_SYNTAX, "there is no column '%s' in '%s'",
                   nfi_excerpt(reader, span_of(setting)).text, nfi_excerpt(reader, line->raw).text);
}

/* The names are those of `line`, unless it is already a row. */
static bool begin_table(nf_reader *reader, struct survey *survey, const struct line *line,
                        bool has_names) {
    const struct settings *settings = &reader->settings;
    struct table *table = &survey->table;
    if (*settings->column && survey->chosen < 0)
        return refuse_column(reader, settings->column, line);
    if (*settings->answer_column && table->answer < 0)
        return refuse_column(reader, settings->answer_column, line);
    if (table->width == 1) {
        table->puzzle = survey->chosen >= 0 ? survey->chosen : choose_puzzle(survey);
        table->answer = table->answer >= 0 ? table->answer : choose_answer(survey);
        table->answer = table->answer == table->puzzle ? NO_COLUMN : table->answer;
    }
    nf_buffer_clear(&reader->header);
    if (survey->unnamed_first)
        nfi_put_char(&reader->header, '\0');
    struct fields names = nfi_fields_of(line->raw, table->delimiter);
    for (struct field name; has_names && nfi_next_field(&names, &name);) {
        nfi_put_utf8(&reader->header, trimmed(nfi_field_text(reader, name)));
        nfi_put_char(&reader->header, '\0');
    }
    reader->course.table = *table;
    reader->course.stage = table->columns > 1 ? IN_TABLE : IN_LIST;
    reader->course.title[0] = '\0';
    return nfi_skip_to(reader, has_names ? line->next : line->raw.at);
}

/* With a column asked for by number, the first line with a board is a table's first row. */
static bool take_first_row(nf_reader *reader, const struct line *line) {
    struct survey survey;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        struct fields fields = nfi_fields_of(line->raw, *delimiter);
        survey_names(&reader->settings, fields, false, &survey);
        survey.boards = board_columns(reader, fields, BROKEN);
        survey.table.has_rules = false;
        if (survey.table.columns > 1)
            break;
    }
    return begin_table(reader, &survey, line, false);
}

/* Sorting by name puts c10 before c2, and the cells would be read in that order. */
static bool are_out_of_order(struct fields names) {
    struct span last_stem = span_of("");
    int run = 0, last = 0;
    bool fell = false;
    for (struct field name; nfi_next_field(&names, &name);) {
        struct span digits = trimmed(name.text), stem = take_until(&digits, "0123456789");
        int number;
        if (is_empty(stem) || !is_number(digits, &number))
            continue;
        bool same = span_length(stem) == span_length(last_stem) &&
                    memcmp(stem.at, last_stem.at, span_length(stem)) == 0;
        run = same ? run + 1 : 1;
        fell = same && (fell || (number < last && number > 1) || number == last - 1);
        last_stem = stem;
        last = number;
        if (fell && run >= CLASSIC_SIZE)
            return true;
    }
    return false;
}

static bool has_cell_columns(nf_reader *reader, const struct line *first, struct survey *survey) {
    struct line below = *first;
    char delimiter = survey->table.delimiter;
    return survey->table.columns >= CLASSIC_CELLS && next_line(reader, &below) &&
           nfi_count_fields(nfi_fields_of(below.raw, delimiter)) >= CLASSIC_CELLS &&
           find_cell_columns(nfi_fields_of(first->raw, delimiter), &survey->table);
}

/* Whether the row below has one field more, and starts with its own number. */
static bool lacks_first_name(nf_reader *reader, struct line line, const struct table *table) {
    if (table->columns == 1 || !next_line(reader, &line))
        return false;
    struct fields fields = nfi_fields_of(line.raw, table->delimiter);
    struct field first;
    int count = nfi_count_fields(fields), number;
    return count == table->columns + 1 && last_of(trimmed(line.raw)) != table->delimiter &&
           nfi_next_field(&fields, &first) && span_length(first.text) <= LONGEST_ROW_NUMBER &&
           is_number(first.text, &number) && number <= 1;
}

/* Names between spaces, or one alone, are plain words: a sentence has "puzzle" in it too. */
static bool has_plain_names(struct span text) {
    for (; text.at < text.end; text.at++)
        if (!is_alphanumeric(*text.at) && !is_one_of(*text.at, " _\"|"))
            return false;
    return true;
}

/* NumPy writes its header as a comment, but "# 3 puzzles, list 2" is none. */
static bool is_worded_comment(struct span text, char delimiter) {
    if (!take_char(&text, '#'))
        return false;
    struct fields names = nfi_fields_of(text, delimiter);
    for (struct field name; nfi_next_field(&names, &name);)
        if (find_char(trimmed(name.text), ' ') && nfi_rank_name(name.text).puzzle > LOOSE_RANK)
            return true;
    return false;
}

static bool is_header(nf_reader *reader, const struct line *line, struct survey *survey) {
    int number;
    bool spaced = survey->table.delimiter == ' ', lone = survey->table.columns == 1;
    bool known = survey->named ||
                 (survey->chosen >= 0 && !is_number(span_of(reader->settings.column), &number));
    if (spaced ? !known || !has_plain_names(line->text) : lone)
        return false;
    if (is_worded_comment(line->text, survey->table.delimiter) ||
        !survey_rows(reader, *line, survey))
        return false;
    bool doubtful = spaced || first_of(line->text) == '#';
    return lone || (doubtful ? known && survey->regular : known || survey->regular);
}

bool nfi_take_header(nf_reader *reader, const struct line *first, struct sighting sighting) {
    const struct settings *settings = &reader->settings;
    if (sighting.likeness >= POSSIBLE)
        return (*settings->column || *settings->answer_column) && take_first_row(reader, first);
    struct survey survey, best = {.table.columns = 0};
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (*delimiter == ' ' ? best.table.columns : !find_char(first->raw, *delimiter))
            continue;
        struct fields names = nfi_fields_of(first->raw, *delimiter);
        survey_names(settings, names, false, &survey);
        if (survey.named && lacks_first_name(reader, *first, &survey.table))
            survey_names(settings, names, true, &survey);
        if (!survey.named && are_out_of_order(names))
            return GIVE_UP(
                reader, NF_ERROR_AMBIGUOUS,
                "the numbered columns '%s' are out of order; sort them, or delete the heading",
                nfi_excerpt(reader, first->raw).text);
        if (has_cell_columns(reader, first, &survey))
            return begin_table(reader, &survey, first, true);
        if (!sighting.likeness && survey.table.columns > best.table.columns &&
            is_header(reader, first, &survey))
            best = survey;
    }
    return best.table.columns && begin_table(reader, &best, first, true);
}
