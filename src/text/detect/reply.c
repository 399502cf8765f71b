/* Finds the answer in free text, such as a language model's reply. docs/datasets.md has the rules.
 *
 * A grid is either exactly as many cells as the puzzle has, with no word among them, or as many
 * rows in succession, each of which may have a label and a remark. Every grid that is found is
 * offered, and the last of the best sort is kept. */
#include <stdlib.h>

#include "text/detect/detect.h"
#include "text/scan/reply_tokens.h"

/* From worst to best. A listing has digits in some other order, as a check of the columns does. */
enum grid_sort { NOT_FOUND, LISTING, RESTATED_PUZZLE, PARTLY_FILLED, FILLED };

/* The more words there are round its rows, the less sure it is that a grid was meant. */
enum grid_setting { BARE, LABELLED, AMID_PROSE };

struct found_answer {
    enum grid_sort sort;
    int givens_kept;
    uint32_t start, end; /* the places of its first and last words */
    uint8_t cells[NF_MAX_CELLS];
};

struct reply_search {
    const nf_puzzle *puzzle;
    struct found_answer best;
};

struct token_range {
    const struct reply_token *at, *end;
};

/* ---- Choosing among grids ------------------------------------------------------------------- */

/* Whether the grid's rows are the columns, or the boxes, of one that is like `model`. */
static bool lists_houses(const nf_puzzle *puzzle, const uint8_t *cells, const uint8_t *model) {
    int size = puzzle->size, known = 0, as_rows = 0, as_columns = 0, as_boxes = 0;
    int rows = puzzle->box_rows, columns = puzzle->box_columns;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int row = cell / size, column = cell % size, value = model[cell];
        int box = row / rows * rows + column / columns;
        known += value != 0;
        as_rows += value && cells[cell] == value;
        as_columns += value && cells[column * size + row] == value;
        as_boxes += value && cells[box * size + row % rows * columns + column % columns] == value;
    }
    int as_houses = as_columns > as_boxes ? as_columns : as_boxes;
    return as_houses > as_rows && as_houses * 100 >= known * LIKE_PUZZLE_PERCENT;
}

static enum grid_sort sort_of(const nf_puzzle *puzzle, const struct found_answer *grid,
                              enum grid_setting setting) {
    const uint8_t *cells = grid->cells;
    size_t size = (size_t)puzzle->size, count = size * size;
    int givens = 0, added = 0;
    for (size_t cell = 0; cell < count; cell++) {
        givens += puzzle->givens[cell] != 0;
        added += cells[cell] && !puzzle->givens[cell];
    }
    bool keeps_givens = grid->givens_kept * 100 >= givens * LIKE_PUZZLE_PERCENT;
    if (setting == AMID_PROSE && !(givens && keeps_givens))
        return NOT_FOUND;
    bool rows_are_equal = memcmp(cells, cells + size, count - size) == 0;
    if ((setting == LABELLED && (rows_are_equal || !keeps_givens)) ||
        lists_houses(puzzle, cells, puzzle->givens))
        return LISTING;
    return !memchr(cells, 0, count) ? FILLED : added ? PARTLY_FILLED : RESTATED_PUZZLE;
}

static bool is_better(const nf_puzzle *puzzle, const struct found_answer *grid,
                      const struct found_answer *best) {
    if (grid->sort != best->sort)
        return grid->sort > best->sort;
    /* Grids that overlap are readings of the same text, and the givens tell which was meant. */
    bool overlaps = grid->start <= best->end && best->start <= grid->end;
    if (overlaps && grid->givens_kept != best->givens_kept)
        return grid->givens_kept > best->givens_kept;
    /* With no givens, only the grid before it shows that one is a listing. */
    const struct found_answer *later = grid->end > best->end ? grid : best;
    const struct found_answer *earlier = later == grid ? best : grid;
    bool is_listing = !grid->givens_kept && !best->givens_kept &&
                      lists_houses(puzzle, later->cells, earlier->cells);
    return grid == (is_listing ? earlier : later);
}

static void offer(struct reply_search *search, const uint8_t *cells, uint32_t start, uint32_t end,
                  enum grid_setting setting) {
    const nf_puzzle *puzzle = search->puzzle;
    struct found_answer grid = {.start = start, .end = end};
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        grid.cells[cell] = cells[cell];
        grid.givens_kept += cells[cell] && cells[cell] == puzzle->givens[cell];
    }
    grid.sort = sort_of(puzzle, &grid, setting);
    if (is_better(puzzle, &grid, &search->best))
        search->best = grid;
}

/* ---- Runs of cells -------------------------------------------------------------------------- */

/* Takes the tokens before the next one whose kind is in the mask, and that one. */
static struct token_range take_before(struct token_range *tokens, unsigned kinds) {
    struct token_range taken = {tokens->at, tokens->at};
    while (taken.end < tokens->end && !(kinds >> taken.end->kind & 1))
        taken.end++;
    tokens->at = taken.end + (taken.end < tokens->end);
    return taken;
}

enum { ENDS_RUN = 1 << TOKEN_STOP | 1 << TOKEN_WORD, ENDS_LINE = 1 << TOKEN_LINE_END };

struct cell_run {
    int count;        /* it may be more than `cells` holds */
    int certain;      /* how many of them are a TOKEN_CELL */
    int groups, rows; /* how many lists or lines they are in, and how many of those are rows */
    uint32_t start, end;
    uint8_t cells[NF_MAX_CELLS];
};

static void gather(struct token_range tokens, bool with_maybes, int size, struct cell_run *run) {
    run->count = run->certain = run->groups = run->rows = 0;
    while (tokens.at < tokens.end) {
        struct token_range group = take_before(&tokens, 1 << TOKEN_BRACKET | ENDS_LINE);
        int before = run->count;
        for (const struct reply_token *token = group.at; token < group.end; token++) {
            if (token->kind != TOKEN_CELL && !with_maybes)
                continue;
            if (run->count < NF_MAX_CELLS)
                run->cells[run->count] = token->value;
            run->start = run->count++ ? run->start : token->place;
            run->end = token->place;
            run->certain += token->kind == TOKEN_CELL;
        }
        run->groups += run->count > before;
        run->rows += run->count - before == size;
    }
}

/* Offers each run that has all the cells, unless it is plainly in rows and those are uneven. */
static void find_whole_runs(struct reply_search *search, struct token_range tokens, unsigned ends) {
    int size = search->puzzle->size;
    while (tokens.at < tokens.end) {
        struct token_range range = take_before(&tokens, ends);
        if (range.end - range.at < search->puzzle->cell_count)
            continue;
        struct cell_run run = {0};
        gather(range, false, size, &run);
        if (run.count && run.count < size * size)
            gather(range, true, size, &run);
        bool ragged = run.groups == size && run.rows < size && run.rows * 2 >= size;
        if (run.count == size * size && !ragged)
            offer(search, run.cells, run.start, run.end, BARE);
    }
}

/* ---- Rows ----------------------------------------------------------------------------------- */

struct reply_row {
    int number; /* that stands before its cells, or -1 */
    bool has_label, has_blank;
    bool has_words, follows_prose; /* on its own line; on one since the row before */
    uint32_t start, end;
    uint8_t cells[NF_MAX_SIZE];
};

/* The latest of the rows that have come in succession. A grid must start and end at a break, such
 * as an empty line or a change of style, so that one with a row too many is not cut to fit. */
struct row_window {
    int count;       /* of all the rows so far */
    uint32_t breaks; /* bit i: there was a break when `count` modulo the size was i */
    struct reply_row rows[NF_MAX_SIZE]; /* row n is at n modulo the size */
};

static void add_break(struct reply_search *search, struct row_window *window) {
    int size = search->puzzle->size, oldest = window->count % size;
    if (window->count >= size && window->breaks >> oldest & 1) {
        uint8_t cells[NF_MAX_CELLS] = {0};
        bool amid_prose = false, labelled = true;
        for (int i = 0, at = 0; i < size; i++, at += size) {
            const struct reply_row *row = &window->rows[(oldest + i) % size];
            memcpy(cells + at, row->cells, (size_t)size);
            amid_prose |= i && row->follows_prose;
            labelled &= row->has_words;
        }
        offer(search, cells, window->rows[oldest].start,
              window->rows[(window->count - 1) % size].end,
              amid_prose ? AMID_PROSE
              : labelled ? LABELLED
                         : BARE);
    }
    window->breaks |= UINT32_C(1) << oldest;
}

static void end_rows(struct reply_search *search, struct row_window *window) {
    add_break(search, window);
    window->count = 0;
    window->breaks = 1;
}

/* Such a row may be a table's header. */
static bool counts_up(const uint8_t *cells, int size) {
    for (int i = 1; i < size; i++)
        if (cells[i] != cells[0] + i)
            return false;
    return true;
}

static void add_row(struct reply_search *search, struct row_window *window,
                    const struct reply_row *row) {
    int size = search->puzzle->size;
    const struct reply_row *last = &window->rows[(window->count + size - 1) % size];
    if (window->count &&
        (last->has_label != row->has_label || last->has_blank != row->has_blank ||
         (row->number >= 0 && row->number != last->number + 1) || counts_up(last->cells, size)))
        add_break(search, window);
    window->rows[window->count++ % size] = *row;
}

/* A row is its cells, perhaps after its number, or after the same row of the puzzle. */
static bool read_row(struct token_range range, int size, int last_number, struct reply_row *row) {
    if (range.end - range.at < size)
        return false;
    struct cell_run run = {0};
    for (int extra = 0; extra <= size; extra += extra ? size - 1 : 1)
        for (int with_maybes = 0; with_maybes < 2; with_maybes++) {
            gather(range, with_maybes, size, &run);
            if (run.count != size + extra || !run.certain ||
                (extra == 1 && run.cells[0] > 1 && run.cells[0] != last_number + 1))
                continue;
            *row = (struct reply_row){extra == 1 ? run.cells[0] : -1, .start = run.start,
                                      .end = run.end};
            memcpy(row->cells, run.cells + extra, (size_t)size);
            row->has_blank = memchr(row->cells, 0, (size_t)size) != NULL;
            return true;
        }
    return false;
}

static bool has_kind(struct token_range tokens, enum token_kind kind) {
    const struct reply_token *end = tokens.end;
    return take_before(&tokens, 1U << kind).end < end;
}

/* Adds the rows of a line. Unless it has a whole grid of them, only the first full one counts, or
 * else the last: the others are a draft of it or a check. Returns false if it has none. */
static bool add_rows_of(struct reply_search *search, struct row_window *window,
                        struct token_range line, bool follows_prose) {
    int size = search->puzzle->size, count = 0;
    int number = window->count ? window->rows[(window->count - 1) % size].number : -1;
    bool has_words = has_kind(line, TOKEN_WORD);
    struct reply_row row, chosen = {0};
    struct row_window in_line = {.breaks = 1};
    for (struct token_range rest = line; rest.at < rest.end;) {
        struct token_range range = take_before(&rest, ENDS_RUN);
        if (!read_row(range, size, number, &row))
            continue;
        row.has_label = range.at > line.at;
        row.has_words = has_words;
        number = row.number;
        chosen = !count++ || chosen.has_blank ? row : chosen;
        add_row(search, &in_line, &row);
    }
    end_rows(search, &in_line);
    if (count == 0 || count >= size)
        return false;
    chosen.follows_prose = follows_prose;
    add_row(search, window, &chosen);
    return true;
}

static void find_rows(struct reply_search *search, struct token_range tokens) {
    struct row_window window = {.breaks = 1};
    bool follows_prose = false;
    for (int rules = 0; tokens.at < tokens.end;) {
        struct token_range line = take_before(&tokens, ENDS_LINE);
        if (add_rows_of(search, &window, line, follows_prose)) {
            follows_prose = false;
            rules = 0;
        } else if (has_kind(line, TOKEN_WORD)) {
            follows_prose = true;
            add_break(search, &window);
        } else if (has_kind(line, TOKEN_CELL)) {
            end_rows(search, &window);
        } else if (++rules > 1 || line.at == line.end) { /* one rule may lie inside a grid */
            add_break(search, &window);
        }
    }
    end_rows(search, &window);
}

/* ---- The whole reply ------------------------------------------------------------------------ */

bool nfi_find_answer(nf_reader *reader, struct span text, uint8_t *cells) {
    if (span_length(text) > NF_MAX_RECORD_BYTES)
        text.at = text.end - NF_MAX_RECORD_BYTES;
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    struct reply_search search = {.puzzle = puzzle};
    nf_buffer list = {0};
    char *folded = malloc(span_length(text) + 1);
    text = folded ? nfi_fold(&reader->strays, text, folded) : span_of("");
    enum cell_spelling last = puzzle->symbols[0] == '0' ? AS_NUMBERS_FROM_ZERO : AS_NUMBERS;
    for (enum cell_spelling spelling = AS_SYMBOLS; spelling <= last; spelling++) {
        list.length = 0;
        nfi_tokenize_reply(puzzle, text, spelling, &list);
        if (list.failed)
            break;
        struct token_range tokens = {(const void *)list.text,
                                     (const void *)(list.text + list.length)};
        find_whole_runs(&search, tokens, ENDS_RUN | ENDS_LINE);
        find_whole_runs(&search, tokens, ENDS_RUN);
        find_rows(&search, tokens);
    }
    reader->out_of_memory |= !folded || list.failed;
    free(folded);
    nfi_buffer_release(&list);
    if (search.best.sort != NOT_FOUND)
        memcpy(cells, search.best.cells, (size_t)puzzle->cell_count);
    return search.best.sort != NOT_FOUND;
}
