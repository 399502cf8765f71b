/* The <game> elements of OpenSudoku's XML, each of which is a puzzle or a saved game. */
#include "text/formats/formats.h"
#include "text/scan/xml.h"

/* A cell has its value, the player's notes, and whether it may be edited. Version 4 added a second
 * kind of note before the last, and version 5 a colour. */
enum { FEWEST_FIELDS = 3, LAST_VERSION = 5 };

static struct span take_field(struct span *data, bool doubled_bars) {
    struct span field = trimmed(take_until(data, "|"));
    if (take_char(data, '|') && doubled_bars)
        take_char(data, '|');
    return field;
}

/* Each field ends in a bar. Version 2 wrote two after a cell's notes, if it had any. */
static nf_status read_saved_game(nf_reader *reader, struct span data) {
    nf_puzzle *puzzle = &reader->pending.puzzle;
    TRY(nfi_begin_puzzle(reader, CLASSIC_SIZE));
    int version = 0, fields = FEWEST_FIELDS;
    is_number(take_token(&data), &version);
    size_t count = count_char(data, '|');
    bool plain = count == (size_t)FEWEST_FIELDS * CLASSIC_CELLS;
    if (!plain && version > LAST_VERSION)
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                          "this game is of version %d, and only those up to %d can be read",
                          version, LAST_VERSION);
    if (!plain && version > FEWEST_FIELDS)
        fields = version;
    bool doubled_bars = !plain && version == 2;
    count = 0;
    for (struct span rest = data; find_char(rest, '|'); count++)
        take_field(&rest, doubled_bars);
    if (count != (size_t)fields * CLASSIC_CELLS)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                          "%zu fields, expected %d for each of 81 cells", count, fields);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        struct span first = take_field(&data, doubled_bars), last = first;
        for (int i = 1; i < fields; i++)
            last = take_field(&data, doubled_bars);
        int value, editable;
        if (!is_number(first, &value) || value > CLASSIC_SIZE || !is_number(last, &editable))
            return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                              "r%dc%d is neither a value nor a blank", cell / CLASSIC_SIZE + 1,
                              cell % CLASSIC_SIZE + 1);
        puzzle->state[cell] = (uint8_t)value;
        puzzle->givens[cell] = (uint8_t)(editable ? 0 : value);
    }
    puzzle->has_state = true;
    return NF_OK;
}

static nf_status read_data(nf_reader *reader, struct span data) {
    reader->pending.place = data.at;
    data = nfi_xml_text(reader, data);
    if (find_char(data, '&'))
        return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                          "entities that a file defines are not expanded");
    if (take_word(&data, "version:"))
        return read_saved_game(reader, data);
    return reader->detector->read_embedded(reader, data);
}

nf_status nfi_read_opensudoku_game(nf_reader *reader, struct span tag) {
    struct span name, value, data = {NULL, NULL};
    nfi_keep_title(reader);
    while (nfi_take_attribute(&tag, &name, &value)) {
        if (is_word(name, "data"))
            data = value;
        else
            nfi_keep_field(reader, name, nfi_xml_text(reader, value));
    }
    return data.at ? read_data(reader, data)
                   : nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "this game has no data attribute");
}
