/* The game IDs of Solo, from Simon Tatham's collection: 3x3xk:GIVENS,CAGES,SUMS. */
#include "text/formats/formats.h"
#include "text/formats/line_form.h"

struct solo_parameters {
    int rows, columns; /* of a box */
    bool diagonal, jigsaw, killer;
};

/* Letters for symmetry and difficulty may follow the shape. */
static bool take_parameters(struct span *text, struct solo_parameters *out) {
    *out = (struct solo_parameters){0};
    if (!take_number(text, &out->rows) || out->rows > NF_MAX_SIZE)
        return false;
    struct span ahead = *text;
    bool shaped = take_char(&ahead, 'x') && take_number(&ahead, &out->columns);
    *text = shaped ? ahead : *text;
    struct span flags = take_any(text, "xjkrmadtbieu248");
    out->diagonal = find_char(flags, 'x');
    out->jigsaw = find_char(flags, 'j');
    out->killer = find_char(flags, 'k');
    if (!shaped)
        out->columns = out->jigsaw ? 1 : out->rows;
    return (shaped || out->diagonal || out->jigsaw || out->killer) && out->columns <= NF_MAX_SIZE;
}

static bool is_id_character(char c) {
    return is_lower(c) || is_digit(c) || c == '_' || c == ',';
}

/* Takes a number for each cell. A letter stands for a run of zeros: a for one, b for two. */
static nf_status take_numbers(nf_reader *reader, struct span *text, int *numbers) {
    const char *start = text->at;
    int count = 0, cells = reader->pending.puzzle.cell_count;
    memset(numbers, 0, NF_MAX_CELLS * sizeof *numbers);
    while (!is_empty(*text) && *text->at != ',' && count < HUGE_NUMBER) {
        int number;
        if (take_number(text, &number))
            numbers[count++ % NF_MAX_CELLS] = number;
        else if (!take_char(text, '_'))
            count += *text->at++ - 'a' + 1;
    }
    take_char(text, ',');
    if (count != cells)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start, "%d cells, expected %d", count, cells);
    return NF_OK;
}

static int root_of(const int *parents, int cell) {
    while (parents[cell] != cell)
        cell = parents[cell];
    return cell;
}

/* Joins the blocks on the two sides of a border. Borders are numbered along the rows, then down the
 * columns. */
static void open_border(int *parents, int size, int border) {
    int line = border / (size - 1) % size, step = border % (size - 1);
    bool across = border < size * (size - 1);
    int cell = across ? line * size + step : step * size + line;
    int one = root_of(parents, cell), other = root_of(parents, cell + (across ? 1 : size));
    parents[one > other ? one : other] = one > other ? other : one;
}

/* Takes a division of the grid into blocks, and labels each cell with the first cell of its block.
 * Each letter counts the open borders before the next wall, and one extra wall ends the list. */
static nf_status take_blocks(nf_reader *reader, struct span *text, int *labels) {
    const char *start = text->at;
    int size = reader->pending.puzzle.size, borders = 2 * size * (size - 1), border = 0;
    for (int cell = 0; cell < NF_MAX_CELLS; cell++)
        labels[cell] = cell;
    for (; (is_lower(first_of(*text)) || first_of(*text) == '_') && border <= borders; text->at++) {
        int open = *text->at == '_' ? 0 : *text->at == 'z' ? 25 : *text->at - 'a' + 1;
        for (; open > 0; open--, border++)
            if (border < borders)
                open_border(labels, size, border);
        border += *text->at != 'z';
    }
    if (border != borders + 1 || !(is_empty(*text) || take_char(text, ',')))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, start,
                          "these regions or cages do not fit a %dx%d grid", size, size);
    for (int cell = 0; cell < size * size; cell++)
        labels[cell] = root_of(labels, cell);
    return NF_OK;
}

static nf_status take_cages(nf_reader *reader, struct span *text) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int labels[NF_MAX_CELLS], sums[NF_MAX_CELLS];
    TRY(take_blocks(reader, text, labels));
    TRY(take_numbers(reader, text, sums));
    for (int first = 0; first < puzzle->cell_count; first++) {
        uint16_t cells[NF_MAX_CELLS];
        size_t count = 0;
        int sum = 0;
        for (int cell = first; labels[first] == first && cell < puzzle->cell_count; cell++) {
            if (labels[cell] != first)
                continue;
            if (sum && sums[cell])
                return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "a cage has two sums");
            cells[count++] = (uint16_t)cell;
            sum += sums[cell];
        }
        if (count)
            TRY(nf_puzzle_add_cage(&reader->pending.errors, puzzle, sum, cells, count));
    }
    return NF_OK;
}

static nf_status take_givens(nf_reader *reader, struct span *text) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    int givens[NF_MAX_CELLS], size = puzzle->size;
    TRY(take_numbers(reader, text, givens));
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (givens[cell] > size)
            return nfi_wrong_value(reader, NULL, cell, givens[cell]);
        puzzle->givens[cell] = (uint8_t)givens[cell];
    }
    return NF_OK;
}

nf_status nfi_read_solo_game(nf_reader *reader, struct span parameters, struct span text) {
    struct solo_parameters shape;
    if (!take_parameters(&parameters, &shape) || !is_empty(parameters))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, parameters.at,
                          "these are not the parameters of a Solo game up to 25x25");
    struct span rest = text;
    take_while(&rest, is_id_character);
    if (!is_empty(rest))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, rest.at, "a Solo game has no such character");
    TRY(nfi_begin_puzzle(reader, shape.rows * shape.columns));
    TRY(take_givens(reader, &text));
    if (shape.jigsaw) {
        int labels[NF_MAX_CELLS];
        TRY(take_blocks(reader, &text, labels));
        TRY(nfi_label_regions(reader, labels));
    } else {
        TRY(nfi_set_boxes(reader, shape.rows, shape.columns));
    }
    if (shape.killer)
        TRY(take_cages(reader, &text));
    reader->pending.deferred_rules |= shape.diagonal ? NF_RULE_DIAGONAL : 0;
    if (!is_empty(text))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, text.at,
                          "the game ID goes on, but has no j or k to say what with");
    return NF_OK;
}

static nf_status read_solo(nf_reader *reader, struct span text) {
    struct span parameters = take_until(&text, ":#");
    if (!take_char(&text, ':'))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                          "a Solo random seed holds no grid; copy the game ID, which has a colon");
    return nfi_read_solo_game(reader, parameters, text);
}

struct line_match nfi_match_solo(struct span text) {
    const char *start = text.at;
    struct solo_parameters shape;
    if (!take_parameters(&text, &shape) || shape.rows * shape.columns > 36)
        return NO_MATCH;
    if (take_char(&text, '#') && !is_empty(take_while(&text, is_alphanumeric)))
        return (struct line_match){BROKEN, {start, text.at}, read_solo};
    struct span game = take_char(&text, ':') ? take_while(&text, is_id_character) : span_of("");
    if (consists_of(game, "0123456789,") ||
        (first_of(text) == '.' && span_length(text) > 2 && text.at[1] != ' '))
        return NO_MATCH;
    return (struct line_match){CERTAIN, {start, game.end - (last_of(game) == ',')}, read_solo};
}
