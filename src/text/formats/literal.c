#include "text/formats/literal.h"

#include "base/bits.h"
#include "text/formats/formats.h"

int nfi_gather_row(nf_reader *reader, const struct json_node *row, struct raw_board *board) {
    int before = board->count;
    char folded[128];
    if (row->kind == ARRAY) {
        FOR_EACH_MEMBER (cell, row)
            add_cell(board, nfi_node_code(reader, cell), cell->place);
    } else if (is_scalar(row) && span_length(row->text) <= sizeof folded) {
        struct span text = nfi_fold(&reader->strays, row->text, folded);
        bool spaced = span_length(text) > CLASSIC_SIZE &&
                      (find_char(text, ' ') || find_char(text, ',') || find_char(text, '|'));
        for (; text.at < text.end; text.at++)
            if (!spaced || !is_one_of(*text.at, " ,|"))
                add_cell(board, (uint8_t)((int8_t)*text.at >= ' ' ? *text.at : BAD_CELL),
                         row->place);
    }
    return board->count - before;
}

enum array_shape nfi_array_shape(nf_reader *reader, const struct json_node *array) {
    const struct json_node *first = array + 1;
    if (array->count == 0 || nfi_node_code(reader, first) != BAD_CELL)
        return FLAT;
    return !is_scalar(first)                        ? ROW_ARRAYS
           : span_length(first->text) < NF_MIN_SIZE ? FLAT
                                                    : ROW_STRINGS;
}

void nfi_gather_array(nf_reader *reader, const struct json_node *array, struct raw_board *board) {
    board->count = 0;
    if (nfi_array_shape(reader, array) == FLAT) {
        nfi_gather_row(reader, array, board);
        return;
    }
    FOR_EACH_MEMBER (row, array)
        if (board->count <= NF_MAX_CELLS)
            nfi_gather_row(reader, row, board);
}

nf_status nfi_gather_square(nf_reader *reader, const struct json_node *node,
                            struct raw_board *board) {
    if (nfi_array_shape(reader, node) == FLAT) {
        nfi_gather_array(reader, node, board);
        return NF_OK;
    }
    int index = 0, size = node->count, uneven = 0;
    const struct json_node *odd = NULL;
    int odd_width = 0, odd_index = 0;
    board->count = 0;
    FOR_EACH_MEMBER (row, node) {
        int width = nfi_gather_row(reader, row, board);
        index++;
        if (width != size && uneven++ == 0) {
            odd = row;
            odd_width = width;
            odd_index = index;
        }
    }
    if (uneven * 2 > size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->place,
                          "%d rows of %d cells, expected %d rows", size, odd_width, odd_width);
    if (odd)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, odd->place, "row %d has %d cells, expected %d",
                          odd_index, odd_width, size);
    return NF_OK;
}

nf_status nfi_read_literal_cells(nf_reader *reader, const struct json_node *array, uint8_t *cells) {
    struct raw_board board;
    TRY(nfi_gather_square(reader, array, &board));
    return nfi_read_cells(reader, &board, cells);
}

/* Writes a value as text in which to look for a grid. Strings are not escaped again. */
static void write_plainly(const struct json_node *node, nf_buffer *out) {
    nfi_put(out, is_scalar(node) ? node->kind == STRING ? "\"" : "" : "[");
    if (is_scalar(node))
        nf_buffer_append(out, node->text.at, span_length(node->text));
    FOR_EACH_MEMBER (member, node) {
        if (node->kind == OBJECT)
            nfi_put(out, "\nkey: ");
        write_plainly(member, out);
        nfi_put(out, ", ");
    }
    nfi_put(out, is_scalar(node) ? node->kind == STRING ? "\"" : "" : "]");
}

/* An array that is no proper grid may still hold one, as may an object, such as a chat's message.
 */
static void read_nested_answer(nf_reader *reader, const struct json_node *node) {
    struct pending_record *pending = &reader->pending;
    const char *place = pending->place;
    if (node->kind == ARRAY && nfi_read_literal_cells(reader, node, pending->answer) == NF_OK) {
        nfi_note_answer(reader, NF_OK, place);
        return;
    }
    if (node->kind == OBJECT)
        nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "the answer holds no grid");
    nf_buffer text = {0};
    write_plainly(node, &text);
    reader->out_of_memory |= text.failed;
    bool found = !text.failed &&
                 reader->detector->find_answer(
                     reader, (struct span){text.text, text.text + text.length}, pending->answer);
    nfi_note_answer(reader, found ? NF_OK : NF_ERROR_SYNTAX, place);
    nfi_buffer_release(&text);
}

void nfi_read_literal_answer(nf_reader *reader, const struct json_node *node) {
    if (!is_scalar(node) && node->count)
        read_nested_answer(reader, node);
    else
        reader->detector->read_embedded_answer(
            reader, !is_scalar(node) || nfi_node_code(reader, node) == EMPTY_CELL ? span_of("")
                                                                                  : node->text);
}

nf_status nfi_read_json_number(nf_reader *reader, const struct json_node *node, int lowest,
                               int *value) {
    int size = reader->pending.puzzle.size, number = nfi_number_in(nfi_node_code(reader, node));
    if (number < lowest || number > size)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, node->place, "'%s' does not fit a %dx%d grid",
                          nfi_excerpt(reader, node->text).text, size, size);
    *value = number;
    return NF_OK;
}

nf_status nfi_read_json_candidates(nf_reader *reader, const struct json_node *array,
                                   uint32_t *mask) {
    if (is_scalar(array))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, array->place,
                          "expected a list of candidates, such as [1, 2]");
    *mask = 0;
    FOR_EACH_MEMBER (node, array) {
        int value = 0;
        TRY(nfi_read_json_number(reader, node, 1, &value));
        *mask |= value_bit(value);
    }
    return NF_OK;
}
