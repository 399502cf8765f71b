/* Writing a diagnosis as JSON. docs/rating.md has the keys. */
#include <inttypes.h>

#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/json.h"
#include "puzzle/rules/rule.h"

static void put_cells(nf_buffer *out, const char *key, const uint16_t *cells, size_t count) {
    nfi_printf(out, ",\"%s\":[", key);
    for (size_t i = 0; i < count; i++)
        nfi_printf(out, "%s%d", i ? "," : "", cells[i]);
    nfi_put_char(out, ']');
}

static void put_edits(nf_buffer *out, const char *key, const nf_edit *edits, size_t count) {
    nfi_printf(out, ",\"%s\":[", key);
    for (size_t i = 0; i < count; i++)
        nfi_printf(out, "%s{\"cell\":%d,\"value\":%d,\"verdict\":\"%s\"}", i ? "," : "",
                   edits[i].cell, edits[i].value, nf_verdict_name(edits[i].verdict));
    nfi_put_char(out, ']');
}

static void put_solutions(nf_buffer *out, const nf_diagnosis *diagnosis) {
    const nf_puzzle *puzzle = diagnosis->puzzle;
    nfi_put(out, ",\"solutions\":[");
    for (int i = 0; i < 2 && diagnosis->solutions[i]; i++) {
        char text[NF_MAX_CELLS];
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            text[cell] = puzzle->symbols[diagnosis->solutions[i][cell] - 1];
        nfi_put(out, i ? "," : "");
        nf_buffer_append_json(out, text, (size_t)puzzle->cell_count);
    }
    nfi_put_char(out, ']');
}

static void put_cages(nf_buffer *out, const nf_diagnosis *diagnosis) {
    nfi_put(out, ",\"cage_repairs\":[");
    for (size_t i = 0; i < diagnosis->cage_repair_count; i++) {
        nf_cage_edit edit = diagnosis->cage_repairs[i];
        nfi_printf(out, "%s{\"cage\":%d,\"sum\":%d,\"verdict\":\"%s\"}", i ? "," : "", edit.cage,
                   edit.sum, nf_verdict_name(edit.verdict));
    }
    nfi_printf(out, "],\"cage_total\":%d,\"grid_total\":%d", diagnosis->cage_total,
               diagnosis->grid_total);
}

static void put_clue_repairs(nf_buffer *out, const nf_clue_suspect *suspect) {
    nfi_put(out, ",\"repairs\":[");
    for (size_t i = 0; i < suspect->repair_count; i++) {
        const nf_clue_edit *edit = &suspect->repairs[i];
        nfi_printf(out, "%s{\"change\":\"%s\",", i ? "," : "", nf_clue_change_name(edit->change));
        nfi_put_keys_of_clue(out, edit->kind, edit->value, edit->cells, edit->cell_count);
        nfi_put_char(out, '}');
    }
    nfi_put_char(out, ']');
}

/* A clue's name is the library's own text, which needs no escapes. */
static nf_status put_clues(nf_context *context, nf_buffer *out, const nf_diagnosis *diagnosis) {
    const nf_puzzle *puzzle = diagnosis->puzzle;
    nfi_put(out, ",\"clue_suspects\":[");
    for (size_t i = 0; i < diagnosis->clue_suspect_count; i++) {
        const nf_clue_suspect *suspect = &diagnosis->clue_suspects[i];
        nf_clue_id id = suspect->clue;
        const struct clue *clue = nfi_clues_of(puzzle, nfi_rule_of_kind(id.kind)).first + id.index;
        nfi_printf(out, "%s{\"kind\":\"%s\",\"index\":%d,\"name\":\"", i ? "," : "", id.kind->name,
                   id.index);
        TRY(nf_write_clue_name(context, puzzle, (size_t)(clue - puzzle->clues), out));
        nfi_printf(out, "\",\"without\":\"%s\"", nf_verdict_name(suspect->verdict_without));
        put_cells(out, "cells", cells_of_clue(puzzle, clue), clue->count);
        put_clue_repairs(out, suspect);
        nfi_put_char(out, '}');
    }
    nfi_put_char(out, ']');
    return NF_OK;
}

nf_status nf_diagnosis_json(nf_context *context, const nf_diagnosis *diagnosis, nf_buffer *out) {
    REQUIRE(context, diagnosis && out);
    nfi_printf(out, "{\"verdict\":\"%s\",\"complete\":%s,\"count\":%" PRIu64 ",\"more\":%s",
               nf_verdict_name(diagnosis->verdict), diagnosis->complete ? "true" : "false",
               diagnosis->solution_count, diagnosis->more_solutions ? "true" : "false");
    put_cells(out, "cells", diagnosis->cells, diagnosis->cell_count);
    put_edits(out, "repairs", diagnosis->repairs, diagnosis->repair_count);
    put_solutions(out, diagnosis);
    put_edits(out, "additions", diagnosis->additions, diagnosis->addition_count);
    put_cells(out, "suspects", diagnosis->suspects, diagnosis->suspect_count);
    put_cells(out, "unchecked", diagnosis->unchecked, diagnosis->unchecked_count);
    put_cages(out, diagnosis);
    if (diagnosis->clue_suspect_count)
        TRY(put_clues(context, out, diagnosis));
    nfi_put_char(out, '}');
    return nfi_buffer_status(context, out);
}
