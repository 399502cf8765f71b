/* Finds a board that is a list of its givens, with a row, a column and a value on each line. Only
 * bare numbers are read. Inside a program's notation their order is not known, so they are refused
 * before they can be taken for the rows of a grid. */
#include "puzzle/validate.h"
#include "text/detect/detect.h"

enum { ROW, COLUMN, VALUE, PARTS };

#define SEPARATORS " \t,;\""

struct triple_list {
    int count;
    uint8_t triples[NF_MAX_CELLS][PARTS];
    const char *places[NF_MAX_CELLS];
    const char *damaged; /* the first line that is no triple, or NULL */
    const char *next;
};

static bool take_triple(struct span *text, uint8_t *triple) {
    for (int part = 0, number; part < PARTS; part++) {
        take_any(text, SEPARATORS);
        const char *start = text->at;
        if (!take_number(text, &number) || number > NF_MAX_SIZE ||
            text->at - start > 1 + (number > 9))
            return false;
        triple[part] = (uint8_t)number;
    }
    return true;
}

static bool is_triple(struct span text, uint8_t *triple) {
    if (!take_triple(&text, triple))
        return false;
    take_any(&text, SEPARATORS);
    return is_empty(text) || is_one_of(*text.at, "#%");
}

/* Three zeros are a usual mark for the end of a list. */
static bool is_end_mark(const uint8_t *triple) {
    return !triple[ROW] && !triple[COLUMN] && !triple[VALUE];
}

/* A lone short number is a count or an end mark, such as -1. */
static bool is_damaged_triple(struct span text) {
    text = trimmed(text);
    return is_digit(first_of(text)) && span_length(text) > 2;
}

/* A row of a grid has more than three numbers, or longer ones, and is ruled out at once. */
static bool starts_like_triple(struct span text) {
    uint8_t triple[PARTS];
    return is_triple(text, triple) ||
           (is_damaged_triple(text) && span_length(trimmed(text)) < CLASSIC_SIZE);
}

/* An empty line ends the list, unless the cells go on in reading order after it. */
static void gather(nf_reader *reader, struct text_line line, struct triple_list *list) {
    uint8_t triple[PARTS], last[PARTS] = {0};
    const char *damaged = NULL;
    bool after_break = false;
    int gap = 0;
    list->count = 0;
    list->damaged = NULL;
    do {
        if (!is_triple(line.text, triple)) {
            bool ignorable = nfi_is_ignorable(line.text);
            if (!ignorable && (damaged || !is_damaged_triple(line.text)))
                break;
            damaged = ignorable ? damaged : line.text.at;
            after_break |= ignorable;
            gap++;
            continue;
        }
        if (list->count && (is_end_mark(triple) || (after_break && memcmp(triple, last, 2) < 0))) {
            list->next = is_end_mark(triple) ? line.next : list->next;
            break;
        }
        list->damaged = list->damaged ? list->damaged : damaged;
        memcpy(list->triples[list->count], triple, PARTS);
        memcpy(last, triple, PARTS);
        list->places[list->count++] = line.text.at;
        list->next = line.next;
        damaged = NULL;
        after_break = false;
        gap = 0;
    } while (list->count < NF_MAX_CELLS && gap <= MAX_GAP_LINES && next_line(reader, &line));
    /* The last line of the list may have been cut short. */
    if (!list->damaged && damaged && !after_break)
        list->damaged = damaged;
}

/* Rows and columns count from 0 if one of them is 0, and from 1 if one is the last. */
static nf_status read_triples(nf_reader *reader, const struct triple_list *list) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int size = nfi_size_in_settings(&reader->settings);
    size = size ? size : CLASSIC_SIZE;
    if (list->damaged)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, list->damaged,
                          "expected a row, a column and a value");
    bool from_zero = false, from_one = false, seen[NF_MAX_CELLS] = {false};
    for (int i = 0; i < list->count; i++) {
        const uint8_t *triple = list->triples[i];
        from_zero |= !triple[ROW] || !triple[COLUMN];
        from_one |= triple[ROW] == size || triple[COLUMN] == size;
        if (triple[ROW] > size || triple[COLUMN] > size || triple[VALUE] > size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, list->places[i],
                              "this row, column and value do not fit a %dx%d grid; %s gives "
                              "another size",
                              size, size, setting_name(reader, "--box", "the box setting"));
    }
    if (from_zero == from_one)
        return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, NULL,
                          "these rows and columns may count from 0 or from 1; write the puzzle as "
                          "a grid");
    TRY(nfi_begin_puzzle(reader, size));
    for (int i = 0; i < list->count; i++) {
        int row = list->triples[i][ROW] - from_one, column = list->triples[i][COLUMN] - from_one;
        if (seen[row * size + column])
            return nfi_refuse(reader, NF_ERROR_SYNTAX, list->places[i], "r%dc%d is given twice",
                              row + 1, column + 1);
        seen[row * size + column] = true;
        puzzle->givens[row * size + column] = list->triples[i][VALUE];
    }
    /* In a list that is not of every cell, a value of 0 may stand for 1. */
    for (int i = 0; from_zero && list->count < size * size && i < list->count; i++)
        if (!list->triples[i][VALUE])
            return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, list->places[i],
                              "0 may be a blank or a value here; count the values from 1");
    return NF_OK;
}

/* Whether a line is a heading of three names, and if so whether they start with the row and the
 * column. */
static bool is_heading(struct span text, bool *in_order) {
    static const char *const ROWS[] = {"row", "r", "i", "y", NULL};
    static const char *const COLUMNS[] = {"column", "col", "c", "j", "x", NULL};
    struct span names[PARTS];
    for (int part = 0; part < PARTS; part++) {
        take_any(&text, SEPARATORS "#");
        names[part] = take_while(&text, is_letter);
        if (is_empty(names[part]))
            return false;
    }
    bool has_row = false;
    for (int part = 0; part < PARTS; part++)
        has_row |= word_index(names[part], ROWS) >= 0;
    *in_order = word_index(names[ROW], ROWS) >= 0 && word_index(names[COLUMN], COLUMNS) >= 0;
    return has_row && consists_of(text, SEPARATORS);
}

static nf_status refuse_notation(nf_reader *reader) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                      "this looks like a program's list of rows, columns and values; write each "
                      "given on a line as three bare numbers in that order, such as 1 3 4");
}

/* Whether a line starts with a fact or a call, such as given(1,3,4). */
static bool is_fact(struct span text) {
    uint8_t triple[PARTS];
    skip_spaces(&text);
    return is_letter(first_of(text)) && (take_until(&text, "( \t"), take_char(&text, '(')) &&
           take_triple(&text, triple) && take_char(&text, ')');
}

static bool take_facts(nf_reader *reader, struct text_line line) {
    const char *next = line.next;
    int count = 1, gap = 0;
    while (gap <= MAX_GAP_LINES && next_line(reader, &line)) {
        bool fact = is_fact(line.text);
        if (!fact && !nfi_is_ignorable(line.text))
            break;
        count += fact;
        gap = fact ? 0 : gap + 1;
        next = fact ? line.next : next;
    }
    return count >= FEWEST_GOOD_ROWS && nfi_end_record(reader, refuse_notation(reader), next);
}

bool nfi_take_triples(nf_reader *reader, const struct text_line *first) {
    if (find_char(first->text, '(') && is_fact(first->text))
        return take_facts(reader, *first);
    struct text_line line = *first;
    struct triple_list list;
    bool in_order = true, headed = is_heading(line.text, &in_order);
    if (headed ? !next_line(reader, &line) : !starts_like_triple(line.text))
        return false;
    gather(reader, line, &list);
    if (list.count < FEWEST_LISTED_GIVENS)
        return false;
    reader->pending.place = first->text.at;
    return nfi_end_record(
        reader, headed && !in_order ? refuse_notation(reader) : read_triples(reader, &list),
        list.next);
}

/* As a board the numbers break the rules, and as triples they make a puzzle that keeps them. */
static bool are_triples(const uint8_t *numbers, int base) {
    uint8_t cells[CLASSIC_CELLS] = {0};
    for (const uint8_t *triple = numbers; triple < numbers + CLASSIC_CELLS; triple += PARTS) {
        int row = triple[ROW] - base, column = triple[COLUMN] - base;
        if (row < 0 || row >= CLASSIC_SIZE || column < 0 || column >= CLASSIC_SIZE ||
            !triple[VALUE] || cells[row * CLASSIC_SIZE + column])
            return false;
        cells[row * CLASSIC_SIZE + column] = triple[VALUE];
    }
    return !nfi_classic_clash(cells) && nfi_classic_clash(numbers);
}

void nfi_refuse_flat_triples(nf_reader *reader) {
    const struct pending_record *pending = &reader->pending;
    if (pending->made && pending->status == NF_OK && pending->puzzle.size == CLASSIC_SIZE &&
        (are_triples(pending->puzzle.givens, 1) || are_triples(pending->puzzle.givens, 0)))
        reader->pending.status = refuse_notation(reader);
}
