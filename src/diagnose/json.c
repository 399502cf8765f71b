/* Writing a diagnosis as JSON. docs/rating.md has the keys. */
#include <inttypes.h>

#include "base/buffer.h"
#include "base/context.h"
#include "puzzle/puzzle.h"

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
    nfi_put_char(out, '}');
    return nfi_buffer_status(context, out);
}
