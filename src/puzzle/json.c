/* Puzzles and faults as JSON, so that no front end needs to know how they are laid out in memory.
 * docs/api.md has the keys. */
#include "puzzle/json.h"

#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/rules/rule.h"

static void put_string(nf_buffer *out, const char *text) {
    nf_buffer_append_json(out, text, strlen(text));
}

/* Appends an array's item. Bindings read millions of cells this way, so it avoids printf. */
static void put_item(nf_buffer *out, bool is_first, unsigned number) {
    char text[sizeof ",4294967295"], *end = text + sizeof text, *start = end;
    do
        *--start = (char)('0' + number % 10);
    while (number /= 10);
    if (!is_first)
        *--start = ',';
    nf_buffer_append(out, start, (size_t)(end - start));
}

static void put_cell_list(nf_buffer *out, const uint16_t *cells, size_t count) {
    nfi_put(out, ",\"cells\":[");
    for (size_t i = 0; i < count; i++)
        put_item(out, i == 0, cells[i]);
    nfi_put_char(out, ']');
}

nf_status nf_fault_json(nf_context *context, const nf_fault *fault, nf_buffer *out) {
    static const char *const kinds[] = {
        [NF_FAULT_REPEAT] = "repeat",       [NF_FAULT_SUM] = "sum",
        [NF_FAULT_BLANK] = "blank",         [NF_FAULT_GIVEN] = "given",
        [NF_FAULT_CANDIDATE] = "candidate", [NF_FAULT_CLUE] = "clue"};
    REQUIRE(context, fault && out && fault->message);
    if ((size_t)fault->kind >= LENGTH(kinds) || !kinds[fault->kind])
        return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such kind of fault");
    nfi_printf(out, "{\"kind\":\"%s\",\"message\":", kinds[fault->kind]);
    put_string(out, fault->message);
    nfi_printf(out, ",\"value\":%d", fault->value);
    if (nf_house_kind_name(fault->house_kind))
        nfi_printf(out, ",\"house\":{\"kind\":\"%s\",\"index\":%d}",
                   nf_house_kind_name(fault->house_kind), fault->house_index);
    if (fault->kind == NF_FAULT_CLUE && fault->clue_kind)
        nfi_printf(out, ",\"clue\":{\"kind\":\"%s\",\"index\":%d}", fault->clue_kind->name,
                   fault->clue_index);
    put_cell_list(out, fault->cells, fault->cell_count);
    nfi_put_char(out, '}');
    return nfi_buffer_status(context, out);
}

/* ---- Puzzles -------------------------------------------------------------------------------- */

static void put_rules(nf_buffer *out, uint32_t rules) {
    const char *separator = "";
    nfi_put(out, ",\"rules\":[");
    for (uint32_t bit = 1; bit < NF_RULE_CLUES; bit <<= 1) {
        if (rules & bit) {
            nfi_printf(out, "%s\"%s\"", separator, nf_rule_name((nf_rule)bit));
            separator = ",";
        }
    }
    nfi_put_char(out, ']');
}

static void put_grid(nf_buffer *out, const char *key, const uint8_t *cells, int count) {
    if (!cells)
        return;
    nfi_printf(out, ",\"%s\":[", key);
    for (int cell = 0; cell < count; cell++)
        put_item(out, cell == 0, cells[cell]);
    nfi_put_char(out, ']');
}

static void put_candidates(nf_buffer *out, const uint32_t *masks, int count) {
    if (!masks)
        return;
    nfi_put(out, ",\"candidates\":[");
    for (int cell = 0; cell < count; cell++) {
        nfi_put(out, cell ? ",[" : "[");
        for (uint32_t left = masks[cell]; left; left &= left - 1)
            put_item(out, left == masks[cell], (unsigned)__builtin_ctz(left) + 1);
        nfi_put_char(out, ']');
    }
    nfi_put_char(out, ']');
}

static void put_listed_values(nf_buffer *out, int list) {
    int values[MAX_LIST_LENGTH + 1], count = nfi_unpack_list(list, values);
    nfi_put(out, ",\"values\":[");
    for (int i = 0; i < count; i++)
        put_item(out, i == 0, (unsigned)values[i]);
    nfi_put_char(out, ']');
}

void nfi_put_keys_of_clue(nf_buffer *out, const nf_clue_kind *kind, int value,
                          const uint16_t *cells, size_t count) {
    nfi_printf(out, "\"kind\":\"%s\",\"value\":%d", kind->name, value);
    if (kind->value_form == NF_VALUE_LIST)
        put_listed_values(out, value);
    put_cell_list(out, cells, count);
}

void nfi_put_clue_keys(nf_buffer *out, const nf_puzzle *puzzle, size_t index) {
    const struct clue *clue = &puzzle->clues[index];
    nfi_put_keys_of_clue(out, &nfi_rules[clue->rule]->clue, clue->value,
                         cells_of_clue(puzzle, clue), clue->count);
}

/* Cages have a list and a form of their own, which programs relied on before there were clues. */
static void put_clues(nf_buffer *out, const nf_puzzle *puzzle, bool cages) {
    bool any = false;
    for (size_t i = 0; i < nf_puzzle_clue_count(puzzle); i++) {
        const nf_clue_kind *kind;
        const uint16_t *cells;
        int value;
        size_t count = nf_puzzle_clue(puzzle, i, &kind, &value, &cells);
        if ((kind == &nfi_killer.clue) != cages)
            continue;
        nfi_put(out, any ? "," : cages ? ",\"cages\":[" : ",\"clues\":[");
        any = true;
        nfi_put_char(out, '{');
        if (cages) {
            nfi_printf(out, "\"sum\":%d", value);
            put_cell_list(out, cells, count);
        } else {
            nfi_put_clue_keys(out, puzzle, i);
        }
        nfi_put_char(out, '}');
    }
    if (any)
        nfi_put_char(out, ']');
}

nf_status nf_puzzle_json(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out) {
    REQUIRE(context, puzzle && out);
    nfi_printf(out, "{\"size\":%d,\"box\":[%d,%d]", puzzle->size, puzzle->box_rows,
               puzzle->box_columns);
    put_rules(out, puzzle->rules);
    nfi_put(out, ",\"symbols\":");
    put_string(out, nf_puzzle_symbols(puzzle));
    put_grid(out, "givens", puzzle->givens, puzzle->cell_count);
    put_grid(out, "regions", nf_puzzle_regions(puzzle), puzzle->cell_count);
    put_grid(out, "state", nf_puzzle_state(puzzle), puzzle->cell_count);
    put_candidates(out, nf_puzzle_candidates(puzzle), puzzle->cell_count);
    put_clues(out, puzzle, true);
    put_clues(out, puzzle, false);
    if (nf_puzzle_warning(puzzle)) {
        nfi_put(out, ",\"warning\":");
        put_string(out, nf_puzzle_warning(puzzle));
    }
    nfi_put_char(out, '}');
    return nfi_buffer_status(context, out);
}
