/* Recognizes the header of a CSV file or another table, and works out its delimiter and which
 * columns hold the puzzle and the answer. */
#include "text/detect/column_names.h"
#include "text/detect/detect.h"
#include "text/formats/line_form.h"
#include "text/formats/named_rules.h"
#include "text/formats/unread_rules.h"

static const char DELIMITERS[] = "\t,;| ";

/* What the rows under a header have in a column, from the least like a puzzle to the most. */
enum column_content { NO_BOARD, ROUNDED_BOARD, FULL_BOARD, BOARD };

/* A line that may be a header, and what the rows below it show. */
struct header_candidate {
    struct table_columns table;
    uint8_t puzzle_ranks[MAX_COLUMNS], answer_ranks[MAX_COLUMNS];
    uint8_t contents[MAX_COLUMNS]; /* an enum column_content */
    int best_named;                /* the column with the best name for a puzzle */
    int chosen;                    /* the column that the caller asked for */
    bool named;                    /* some name is known */
    bool has_boards;               /* some row has a board */
    bool plain;                    /* each name is a word or two */
    bool unnamed_first;            /* the first column has no name, as when R writes row names */
    bool regular;                  /* the first row has as many fields, and no keys */
};

static bool has_board(const struct header_candidate *header, int column) {
    return column >= 0 && column < MAX_COLUMNS && header->contents[column];
}

/* Recognizes a table with a column for each cell by a run of 81 numbered names, or 162 with the
 * solution. */
static bool find_cell_columns(struct csv_fields names, struct table_columns *table) {
    int run = 0, index = 0;
    for (struct csv_field name; nfi_next_field(&names, &name); index++) {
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

/* A single letter or a numbered name may label a grid's column. The first name may be missing. */
static bool is_plain_name(struct span name, int column) {
    return is_empty(name)
               ? column == 0
               : span_length(name) > 1 && is_letter(*name.at) && !is_digit(last_of(name)) &&
                     count_char(name, ' ') < MOST_WORDS_IN_NAME;
}

static void examine_names(const struct reader_settings *settings, struct csv_fields names,
                          bool unnamed_first, struct header_candidate *header) {
    struct table_columns *table = &header->table;
    *header = (struct header_candidate){
        .table = {names.delimiter, unnamed_first, NO_COLUMN, NO_COLUMN, 1, false, false, 0},
        .plain = true,
        .unnamed_first = unnamed_first,
        .best_named = NO_COLUMN,
        .chosen = NO_COLUMN};
    struct column_search puzzle = {settings->column, NO_COLUMN, false};
    struct column_search answer = {settings->answer_column, NO_COLUMN, false};
    for (struct csv_field name; nfi_next_field(&names, &name); table->columns++) {
        int column = table->columns;
        if (nfi_offer_column(&puzzle, name.text, column))
            header->chosen = column;
        if (nfi_offer_column(&answer, name.text, column))
            table->answer = column;
        header->plain &= is_plain_name(name.text, column);
        if (span_length(name.text) > LONGEST_COLUMN_NAME || column >= MAX_COLUMNS)
            continue;
        struct name_ranks ranks = nfi_rank_name(name.text);
        int rank = header->puzzle_ranks[column] = (uint8_t)ranks.puzzle;
        header->answer_ranks[column] = (uint8_t)ranks.answer;
        header->named |= rank > LOOSE_RANK || header->answer_ranks[column] > LOOSE_RANK;
        if (rank > (header->best_named < 0 ? 0 : header->puzzle_ranks[header->best_named]))
            header->best_named = column;
    }
}

static enum column_content content_of(nf_reader *reader, struct span text, enum confidence least) {
    enum confidence confidence = nfi_embedded_confidence(reader, text);
    if (confidence == BROKEN && nfi_is_rounded(nfi_find_in_line(reader, text)))
        return least == BROKEN ? BOARD : ROUNDED_BOARD;
    return confidence < least ? NO_BOARD : consists_of(text, "123456789") ? FULL_BOARD : BOARD;
}

/* Notes which columns of a row have boards, and returns whether any has. A board with no name over
 * it is not this header's. */
static bool note_boards(nf_reader *reader, struct csv_fields fields, enum confidence least,
                        struct header_candidate *header) {
    bool found = false;
    struct csv_field field;
    for (int column = 0;
         column < header->table.columns && column < MAX_COLUMNS && nfi_next_field(&fields, &field);
         column++) {
        enum column_content content = content_of(reader, nfi_field_text(reader, field), least);
        if (content > header->contents[column])
            header->contents[column] = (uint8_t)content;
        found |= content != NO_BOARD;
    }
    return found;
}

/* A title such as "Puzzles" need not have the delimiter of the header below it. */
static bool has_known_name(const struct reader_settings *settings, struct span line,
                           char own_delimiter) {
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        if (*delimiter != own_delimiter && (*delimiter == ' ' || !find_char(line, *delimiter)))
            continue;
        struct header_candidate header;
        examine_names(settings, nfi_fields_of(line, *delimiter), false, &header);
        if (header.named)
            return true;
    }
    return false;
}

static bool has_digits(struct span text) {
    take_until(&text, "0123456789");
    return !is_empty(text);
}

/* Reads rows until the likeliest column has a board. Returns false if there is none, or if a better
 * header comes first. Plain names are believed for as long as the rows match them in width, so that
 * bad rows at the top are not passed over as titles. */
static bool examine_rows(nf_reader *reader, struct text_line line,
                         struct header_candidate *header) {
    char delimiter = header->table.delimiter;
    int wanted = header->chosen >= 0 ? header->chosen : header->best_named;
    int columns = header->table.columns, rows = 0;
    bool commented = starts_with(line.text, "# "); /* then other comments are not its rows */
    bool even = header->plain && delimiter != ' ';
    for (int seen = 0; seen < SAMPLE_LINES && rows < SAMPLE_ROWS && next_line(reader, &line);
         seen++) {
        struct text_line row = nfi_whole_row(reader, &line, delimiter, columns);
        bool ignorable = nfi_is_ignorable(line.text);
        if (ignorable ? commented || !nfi_fills_columns(row.raw, &header->table)
                      : row.next == line.next && consists_of(line.text, " |:-+"))
            continue;
        line = row;
        struct csv_fields fields = nfi_fields_of(line.raw, delimiter);
        bool boards = note_boards(reader, fields, header->named ? BROKEN : POSSIBLE, header);
        int count = nfi_count_fields(fields);
        even &= count == columns;
        if (rows++ == 0 || (even && !header->has_boards))
            header->regular = boards && count == columns && (even || !nfi_find_key(line.raw));
        if (!boards && !header->has_boards &&
            ((!ignorable && has_known_name(&reader->settings, line.raw, delimiter) &&
              !(even && header->named && has_digits(line.raw))) ||
             ((count != columns || columns == 1) && rows > MOST_ROWS_UNDER_TITLE)))
            return false;
        header->has_boards |= boards;
        if (has_board(header, wanted) || (wanted < 0 && boards) ||
            !(header->named || header->chosen >= 0 || (even && !boards)))
            break;
    }
    return header->has_boards || (even && rows == SAMPLE_ROWS && header->best_named >= 0 &&
                                  header->puzzle_ranks[header->best_named] > SURE_RANK);
}

/* Chooses the best-named column that has boards, since "puzzle" may be an id and "clues" a count.
 * Among equals, one with blanks wins. If only the solution's column has boards, the puzzle is
 * missing, and the solution is not taken in its place. */
static int choose_puzzle(const struct header_candidate *header) {
    int best = NO_COLUMN, best_rank = -2;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        int rank = header->answer_ranks[column] ? -1 : header->puzzle_ranks[column];
        if (has_board(header, column) && column != header->table.answer &&
            (rank > best_rank ||
             (rank == best_rank && header->contents[column] > header->contents[best]))) {
            best = column;
            best_rank = rank;
        }
    }
    bool missing = best_rank < 0 && header->best_named >= 0 &&
                   header->puzzle_ranks[header->best_named] > SURE_RANK;
    return missing ? header->best_named : best >= 0 ? best : 0;
}

static int choose_answer(const struct header_candidate *header) {
    int best = NO_COLUMN, best_rank = 0;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        int rank = header->answer_ranks[column];
        rank = has_board(header, column) ? (header->puzzle_ranks[column] ? 0 : TOP_RANK + rank)
               : rank > SURE_RANK        ? rank
                                         : 0;
        if (column != header->table.puzzle && rank > best_rank) {
            best = column;
            best_rank = rank;
        }
    }
    return best;
}

static bool refuse_column(nf_reader *reader, const char *setting, const struct text_line *line) {
    return FAIL_INPUT(reader, NF_ERROR_SYNTAX, "there is no column '%s' in '%s'",
                      nfi_excerpt(reader, span_of(setting)).text,
                      nfi_excerpt(reader, line->raw).text);
}

/* Starts reading a table. `line` is its header if `has_names`, and otherwise its first row. */
static bool begin_table(nf_reader *reader, struct header_candidate *header,
                        const struct text_line *line, bool has_names) {
    const struct reader_settings *settings = &reader->settings;
    struct table_columns *table = &header->table;
    if (*settings->column && header->chosen < 0)
        return refuse_column(reader, settings->column, line);
    if (*settings->answer_column && table->answer < 0)
        return refuse_column(reader, settings->answer_column, line);
    if (table->width == 1) {
        table->puzzle = header->chosen >= 0 ? header->chosen : choose_puzzle(header);
        table->answer = table->answer >= 0 ? table->answer : choose_answer(header);
        table->answer = table->answer == table->puzzle ? NO_COLUMN : table->answer;
    }
    nf_buffer_clear(&reader->header);
    if (header->unnamed_first)
        nfi_put_char(&reader->header, '\0');
    struct csv_fields names = nfi_fields_of(line->raw, table->delimiter);
    struct csv_field field;
    table->unknown = ~UINT64_C(0);
    for (int column = header->unnamed_first; has_names && nfi_next_field(&names, &field);
         column++) {
        struct span name = trimmed(nfi_kept_text(reader, &names, field));
        nfi_put_utf8(&reader->strays, &reader->header, name);
        nfi_put_char(&reader->header, '\0');
        table->has_rules |= span_length(name) <= LONGEST_COLUMN_NAME && nfi_names_rule(name);
        table->has_doubts |= nfi_may_hold_rules_text(name) || nfi_is_misspelt_rules(name);
        if (column_bit(column) != column_bit(column + 1) &&
            (column == table->answer || nfi_is_harmless_name(name)))
            table->unknown &= ~column_bit(column);
    }
    struct text_line row = *line;
    reader->detected.lists_9x9 =
        (!has_names || next_line(reader, &row)) && nfi_leads_to_9x9(reader, row);
    reader->detected.table = *table;
    reader->detected.stage = table->columns > 1 ? IN_TABLE : IN_LIST;
    reader->detected.title[0] = '\0';
    return nfi_skip_to(reader, has_names ? line->next : line->raw.at);
}

/* Begins a table that has no header. That is needed only if a column was asked for by number, or if
 * the first row has several lines; other such tables are read as lists. */
static bool take_first_row(nf_reader *reader, const struct text_line *line) {
    struct header_candidate header;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        struct csv_fields fields = nfi_fields_of(line->raw, *delimiter);
        examine_names(&reader->settings, fields, false, &header);
        note_boards(reader, fields, BROKEN, &header);
        if (header.table.columns > 1)
            break;
    }
    return begin_table(reader, &header, line, false);
}

/* Whether numbered columns are out of order. Sorting by name puts c10 before c2, and the cells
 * would be misread in that order. */
static bool are_out_of_order(struct csv_fields names) {
    struct span last_stem = span_of("");
    int run = 0, last = 0;
    bool fell = false;
    for (struct csv_field name; nfi_next_field(&names, &name);) {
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

static bool has_cell_columns(nf_reader *reader, const struct text_line *first,
                             struct header_candidate *header) {
    struct text_line below = *first;
    char delimiter = header->table.delimiter;
    return header->table.columns >= CLASSIC_CELLS && next_line(reader, &below) &&
           nfi_count_fields(nfi_fields_of(below.raw, delimiter)) >= CLASSIC_CELLS &&
           find_cell_columns(nfi_fields_of(first->raw, delimiter), &header->table);
}

/* Whether the row below has one field more, and starts with its own number. */
static bool lacks_first_name(nf_reader *reader, struct text_line line,
                             const struct table_columns *table) {
    if (table->columns == 1 || !next_line(reader, &line))
        return false;
    line = nfi_whole_row(reader, &line, table->delimiter, table->columns);
    struct csv_fields fields = nfi_fields_of(line.raw, table->delimiter);
    struct csv_field first;
    int count = nfi_count_fields(fields), number;
    return count == table->columns + 1 && last_of(trimmed(line.raw)) != table->delimiter &&
           nfi_next_field(&fields, &first) && span_length(first.text) <= LONGEST_ROW_NUMBER &&
           is_number(first.text, &number) && number <= 1;
}

/* Names with only spaces between them must be plain words, since a sentence may have "puzzle" in it
 * too. */
static bool has_plain_names(struct span text) {
    for (; text.at < text.end; text.at++)
        if (!is_alphanumeric(*text.at) && !is_one_of(*text.at, " _\"|"))
            return false;
    return true;
}

/* Tells a real comment, such as "# 3 puzzles, list 2", from the header that NumPy writes after a
 * #. */
static bool is_real_comment(struct span text, char delimiter) {
    if (!take_char(&text, '#'))
        return false;
    struct csv_fields names = nfi_fields_of(text, delimiter);
    for (struct csv_field name; nfi_next_field(&names, &name);)
        if (find_char(trimmed(name.text), ' ') && nfi_rank_name(name.text).puzzle > LOOSE_RANK)
            return true;
    return false;
}

static bool is_header(nf_reader *reader, const struct text_line *line,
                      struct header_candidate *header) {
    int number;
    bool spaced = header->table.delimiter == ' ', lone = header->table.columns == 1;
    bool known = header->named ||
                 (header->chosen >= 0 && !is_number(span_of(reader->settings.column), &number));
    if (spaced ? !known || !has_plain_names(line->text) : lone)
        return false;
    if (is_real_comment(line->text, header->table.delimiter) ||
        !examine_rows(reader, *line, header))
        return false;
    bool uncertain = spaced || first_of(line->text) == '#';
    return lone || (uncertain ? known && header->regular : known || header->regular);
}

/* Whether a line above a puzzle, though not a header, has the remains of one that named a column of
 * rules. Read as a list, the rows would lose those rules. */
static bool is_damaged_header(nf_reader *reader, struct text_line line) {
    struct span text = line.text;
    if (find_char(trimmed(text), ' ') || first_of(text) == '#' || !nfi_rank_name(text).puzzle ||
        !(find_word(text, "rules") || find_word(text, "variant") || find_word(text, "regions") ||
          find_word(text, "cages")) ||
        !next_line(reader, &line))
        return false;
    struct line_match match = nfi_find_in_line(reader, line.text);
    return match.confidence && !nfi_find_key(line.text) &&
           count_char(line.text, ',') + count_char(line.text, ';') + count_char(line.text, '\t');
}

bool nfi_take_csv_header(nf_reader *reader, const struct text_line *first,
                         struct line_match match) {
    const struct reader_settings *settings = &reader->settings;
    if (match.confidence >= POSSIBLE)
        return (*settings->column || *settings->answer_column) && take_first_row(reader, first);
    struct header_candidate header, best;
    struct text_line best_row = *first;
    best.table.columns = 0;
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
        struct text_line row = nfi_whole_row(reader, first, *delimiter, 0);
        if (*delimiter == ' ' ? best.table.columns : !find_char(row.raw, *delimiter))
            continue;
        struct csv_fields names = nfi_fields_of(row.raw, *delimiter);
        examine_names(settings, names, false, &header);
        if (row.next != first->next && header.table.columns > 1 &&
            note_boards(reader, names, POSSIBLE, &header))
            return take_first_row(reader, &row);
        if (header.named && lacks_first_name(reader, row, &header.table))
            examine_names(settings, names, true, &header);
        if (!header.named && are_out_of_order(names))
            return FAIL_INPUT(
                reader, NF_ERROR_AMBIGUOUS,
                "the numbered columns '%s' are out of order; sort them, or delete the heading",
                nfi_excerpt(reader, first->raw).text);
        if (has_cell_columns(reader, &row, &header))
            return begin_table(reader, &header, &row, true);
        if (!match.confidence && header.table.columns > best.table.columns &&
            is_header(reader, &row, &header)) {
            best = header;
            best_row = row;
        }
    }
    if (best.table.columns < 2 && !match.confidence && is_damaged_header(reader, *first))
        return FAIL_INPUT(reader, NF_ERROR_AMBIGUOUS,
                          "the header '%s' does not fit its rows, whose rules would be lost",
                          nfi_excerpt(reader, first->raw).text);
    return best.table.columns && begin_table(reader, &best, &best_row, true);
}
