/* The saved games of KSudoku. A <graph> gives the shape, <values> the givens, and <history> the
 * player's moves. A custom shape lists its houses as "cliques" of cells, from which the boxes,
 * regions and diagonals are told. Cells are taken in the order of the file. */
#include "base/bits.h"
#include "text/formats/formats.h"
#include "text/formats/line_form.h"
#include "text/scan/xml.h"

enum { NO_OPERATOR = 0, ADDITION = 4, BOTH_DIAGONALS = 3 };

struct ksudoku_game {
    struct span name; /* of the shape */
    bool has_graph, has_values, has_boxes;
    uint32_t rows, columns, diagonals; /* a bit for each that is a house */
    int region_count;
    int regions[NF_MAX_CELLS]; /* from 1; 0 for a cell that is in none */
};

static int number_in(const struct xml_tag *tag, const char *name, int otherwise) {
    int number;
    return is_number(nfi_attribute(tag, name), &number) ? number : otherwise;
}

static nf_status refuse_shape(nf_reader *reader, const struct ksudoku_game *game) {
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, game->name.at,
                      "KSudoku's shape '%s' is not supported; its plain, X, jigsaw and killer "
                      "games on one square grid are",
                      nfi_excerpt(reader, game->name).text);
}

/* ---- The shape ------------------------------------------------------------------------------- */

static void add_lines(struct ksudoku_game *game, int size, bool with_boxes) {
    game->rows = game->columns = all_values(size);
    game->has_boxes |= with_boxes;
}

static nf_status read_graph(nf_reader *reader, struct ksudoku_game *game,
                            const struct xml_tag *tag) {
    struct span type = nfi_attribute(tag, "type"), name = nfi_attribute(tag, "name");
    int size = number_in(tag, "order", 0);
    bool plain = is_word(type, "sudoku");
    game->name = is_empty(name) ? type : name;
    if (game->has_graph || is_word(nfi_attribute(tag, "specific-type"), "mathdoku") ||
        !(plain || (is_word(type, "custom") && number_in(tag, "sizex", 0) == size &&
                    number_in(tag, "sizey", 0) == size && number_in(tag, "sizez", 1) == 1)))
        return refuse_shape(reader, game);
    /* A prime size has no usual boxes, so it starts with boxes of one row. */
    int box_rows = size <= NF_MAX_SIZE ? nfi_default_box_rows(size) : 1;
    TRY(nf_puzzle_reset(&reader->pending.errors, &reader->pending.puzzle, size, box_rows,
                        box_rows ? size / box_rows : 0));
    game->has_graph = true;
    if (plain)
        add_lines(game, size, true);
    return NF_OK;
}

/* Reads the cells of a clique or a cage, which are numbered from 0. */
static nf_status read_cells(nf_reader *reader, struct span text, uint16_t *cells, int *count) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    *count = 0;
    for (struct span token; token = take_token(&text), !is_empty(token);) {
        int cell;
        if (!is_number(token, &cell) || cell >= puzzle->cell_count || *count == puzzle->size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, token.at,
                              "expected up to %d cells, each numbered from 0 to %d", puzzle->size,
                              puzzle->cell_count - 1);
        cells[(*count)++] = (uint16_t)cell;
    }
    return NF_OK;
}

static nf_status read_clique(nf_reader *reader, struct ksudoku_game *game, struct span text) {
    uint16_t cells[NF_MAX_SIZE];
    int size = reader->pending.puzzle.size, count;
    TRY(read_cells(reader, text, cells, &count));
    if (count != size)
        return refuse_shape(reader, game);
    uint32_t rows = 0, columns = 0, diagonals = BOTH_DIAGONALS;
    for (int i = 0; i < count; i++) {
        int row = cells[i] / size, column = cells[i] % size;
        rows |= 1U << row;
        columns |= 1U << column;
        diagonals &= (row == column ? 1U : 0U) | (row + column == size - 1 ? 2U : 0U);
    }
    if (!several_bits(rows) || !several_bits(columns) || diagonals) {
        game->rows |= several_bits(rows) ? 0 : rows;
        game->columns |= several_bits(columns) ? 0 : columns;
        game->diagonals |= diagonals;
        return NF_OK;
    }
    game->region_count++;
    for (int i = 0; i < count; i++) {
        if (game->regions[cells[i]])
            return refuse_shape(reader, game);
        game->regions[cells[i]] = game->region_count;
    }
    return NF_OK;
}

static nf_status read_cage(nf_reader *reader, const struct ksudoku_game *game,
                           const struct xml_tag *tag, struct span text) {
    uint16_t cells[NF_MAX_SIZE];
    int count, operation = number_in(tag, "operator", NO_OPERATOR);
    TRY(read_cells(reader, text, cells, &count));
    if (operation != ADDITION && operation != NO_OPERATOR)
        return refuse_shape(reader, game);
    return nf_puzzle_add_cage(&reader->pending.errors, &reader->pending.puzzle,
                              number_in(tag, "value", -1), cells, (size_t)count);
}

static bool regions_are_boxes(const struct ksudoku_game *game, int size, int rows) {
    int columns = size / rows;
    for (int cell = 0; cell < size * size; cell++) {
        int corner = cell / size / rows * rows * size + cell % size / columns * columns;
        if (game->regions[cell] != game->regions[corner])
            return false;
    }
    return true;
}

static nf_status finish_shape(nf_reader *reader, const struct ksudoku_game *game) {
    int size = reader->pending.puzzle.size;
    if ((game->rows & game->columns) != all_values(size) ||
        game->region_count != (game->has_boxes ? 0 : size) ||
        (game->diagonals && game->diagonals != BOTH_DIAGONALS))
        return refuse_shape(reader, game);
    reader->pending.deferred_rules |= game->diagonals ? NF_RULE_DIAGONAL : 0;
    if (game->has_boxes)
        return NF_OK;
    for (int rows = 2; rows < size; rows++)
        if (size % rows == 0 && regions_are_boxes(game, size, rows))
            return nfi_set_boxes(reader, rows, size / rows);
    return nfi_label_regions(reader, game->regions);
}

/* ---- The digits ------------------------------------------------------------------------------ */

/* A blank is _, and the values count up from b. */
static nf_status read_values(nf_reader *reader, struct span text, uint8_t *cells) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    text = trimmed(text);
    if (span_length(text) != (size_t)puzzle->cell_count)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at, "%zu cells, expected %d",
                          span_length(text), puzzle->cell_count);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int value = text.at[cell] == '_' ? 0 : text.at[cell] - 'a';
        if (value < 0 || value > puzzle->size)
            return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at + cell,
                              "r%dc%d is neither a value nor a blank", cell / puzzle->size + 1,
                              cell % puzzle->size + 1);
        cells[cell] = (uint8_t)value;
    }
    return NF_OK;
}

/* An event sets a cell to a value or to pencil marks. A puzzle that the player typed in has its
 * givens here. */
static nf_status read_event(nf_reader *reader, const struct xml_tag *tag) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int cell = number_in(tag, "index", NF_MAX_CELLS), value = number_in(tag, "value", 0);
    if (cell >= puzzle->cell_count || value > puzzle->size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, tag->name.at, "this move does not fit the grid");
    nfi_start_state(puzzle);
    if (is_word(nfi_attribute(tag, "given"), "true"))
        puzzle->givens[cell] = (uint8_t)value;
    puzzle->state[cell] = puzzle->givens[cell] ? puzzle->givens[cell] : (uint8_t)value;
    return NF_OK;
}

/* ---- The document ---------------------------------------------------------------------------- */

static nf_status read_element(nf_reader *reader, struct ksudoku_game *game,
                              const struct xml_tag *tag, struct span content) {
    struct pending_record *pending = &reader->pending;
    if (is_word(tag->name, "graph"))
        return read_graph(reader, game, tag);
    if (!game->has_graph)
        return NF_OK;
    if (is_word(tag->name, "roxdokugroups"))
        return refuse_shape(reader, game);
    if (is_word(tag->name, "clique"))
        return read_clique(reader, game, content);
    if (is_word(tag->name, "cage"))
        return read_cage(reader, game, tag, content);
    if (is_word(tag->name, "simple-event") && game->has_values)
        return read_event(reader, tag);
    if (is_word(tag->name, "values") && !game->has_values) {
        game->has_values = true;
        return read_values(reader, content, pending->puzzle.givens);
    }
    const char *place = pending->place;
    if (is_word(tag->name, "sudokugroups"))
        add_lines(game, pending->puzzle.size, number_in(tag, "withblocks", 1) == 1);
    else if (is_word(tag->name, "solution") && !is_empty(trimmed(content)))
        nfi_note_answer(reader, read_values(reader, content, pending->answer), place);
    return NF_OK;
}

nf_status nfi_read_ksudoku(nf_reader *reader, struct span text) {
    struct ksudoku_game game = {0};
    for (struct xml_tag tag; nfi_take_tag(&text, &tag);)
        if (!tag.closing)
            TRY(read_element(reader, &game, &tag, take_until(&text, "<")));
    if (!game.has_values)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "a KSudoku game needs a <graph> and then <values>");
    return finish_shape(reader, &game);
}
