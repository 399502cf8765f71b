/* Ratings and steps as JSON. docs/techniques.md lists the keys. */
#include <string.h>

#include "base/buffer.h"
#include "base/context.h"
#include "logic/cell_set.h"

static void put_tenths(nf_buffer *out, const char *key, int tenths) {
    nfi_printf(out, "\"%s\":%d.%d,", key, tenths / 10, tenths % 10);
}

static void put_string(nf_buffer *out, const char *key, const char *text) {
    nfi_printf(out, ",\"%s\":", key);
    nf_buffer_append_json(out, text, strlen(text));
}

nf_status nf_rating_json(nf_context *context, const nf_rating *rating, nf_buffer *out) {
    REQUIRE(context, rating && out);
    if (rating->verdict != NF_UNIQUE) {
        nfi_put(out, "null");
        return nfi_buffer_status(context, out);
    }
    const char *level = nf_level_name(rating->level);
    const char *technique = nf_technique_name(rating->technique);
    if (!level || !technique)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the rating has no known level or technique");
    nfi_put_char(out, '{');
    put_tenths(out, "er", rating->er);
    put_tenths(out, "ep", rating->ep);
    put_tenths(out, "ed", rating->ed);
    nfi_printf(out, "\"level\":\"%s\",\"technique\":\"%s\",\"givens\":%d,\"techniques\":{", level,
               technique, rating->givens);
    const char *comma = "";
    for (nf_technique i = 0; i < NF_MAX_TECHNIQUES; i++)
        if (rating->steps[i] && nf_technique_name(i)) {
            nfi_printf(out, "%s\"%s\":%d", comma, nf_technique_name(i), rating->steps[i]);
            comma = ",";
        }
    nfi_put(out, "}}");
    return nfi_buffer_status(context, out);
}

static void put_candidates(nf_buffer *out, const char *key, const nf_candidate *list,
                           size_t count) {
    nfi_printf(out, ",\"%s\":[", key);
    for (size_t i = 0; i < count; i++)
        nfi_printf(out, "%s{\"cell\":%d,\"value\":%d}", i ? "," : "", list[i].cell, list[i].value);
    nfi_put_char(out, ']');
}

/* Leaves the object open. */
static void open_house(nf_buffer *out, nf_house house) {
    nfi_printf(out, "{\"kind\":\"%s\",\"index\":%d", nf_house_kind_name(house.kind), house.index);
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void put_statement(nf_buffer *out, const char *key, nf_candidate candidate, bool on) {
    nfi_printf(out, ",\"%s\":{\"cell\":%d,\"value\":%d,\"on\":%s}", key, candidate.cell,
               candidate.value, truth(on));
}

static void put_link(nf_buffer *out, const nf_link *link) {
    nfi_printf(out, "{\"chain\":%d", link->chain);
    put_statement(out, "from", link->from, link->from_on);
    put_statement(out, "to", link->to, link->to_on);
    if (link->house.kind) {
        nfi_put(out, ",\"house\":");
        open_house(out, link->house);
        nfi_put_char(out, '}');
    }
    if (link->via)
        put_string(out, "via", nf_technique_name(link->via));
    nfi_put_char(out, '}');
}

static void put_parts(nf_buffer *out, const nf_step *step) {
    for (size_t i = 0; i < step->part_count; i++) {
        const nf_part *part = &step->parts[i];
        nfi_printf(out, "%s{\"kind\":\"%s\",\"number\":%d,\"cell\":%d,\"value\":%d}",
                   i ? "," : ",\"parts\":[", nf_part_kind_name(part->kind), part->number,
                   part->candidate.cell, part->candidate.value);
    }
    nfi_put(out, step->part_count ? "]" : "");
}

static void put_reasons(nf_buffer *out, const nf_step *step) {
    nfi_put(out, ",\"houses\":[");
    for (size_t i = 0; i < step->house_count; i++) {
        nfi_put(out, i ? "," : "");
        open_house(out, step->houses[i]);
        nfi_printf(out, ",\"base\":%s}", truth(i < step->base_count));
    }
    nfi_put(out, "],\"cells\":[");
    for (size_t i = 0; i < step->cell_count; i++)
        nfi_printf(out, "%s%d", i ? "," : "", step->cells[i]);
    nfi_put_char(out, ']');
    put_candidates(out, "marks", step->marks, step->mark_count);
    put_parts(out, step);
    nfi_put(out, ",\"links\":[");
    for (size_t i = 0; i < step->link_count; i++) {
        nfi_put(out, i ? "," : "");
        put_link(out, &step->links[i]);
    }
    nfi_put_char(out, ']');
    if (!step->clue_count)
        return;
    for (size_t i = 0; i < step->clue_count; i++)
        nfi_printf(out, "%s{\"kind\":\"%s\",\"index\":%d}", i ? "," : ",\"clues\":[",
                   step->clues[i].kind->name, step->clues[i].index);
    nfi_put_char(out, ']');
}

static void put_grid(nf_buffer *out, const nf_step *step) {
    int cell_count = step->size * step->size;
    nfi_put(out, ",\"grid\":[");
    for (int cell = 0; cell < cell_count; cell++)
        nfi_printf(out, "%s%d", cell ? "," : "", step->grid[cell]);
    nfi_put(out, "],\"candidates\":[");
    for (int cell = 0; cell < cell_count; cell++) {
        const char *comma = "";
        nfi_put(out, cell ? ",[" : "[");
        FOR_BITS (digit, step->candidates[cell]) {
            nfi_printf(out, "%s%d", comma, digit + 1);
            comma = ",";
        }
        nfi_put_char(out, ']');
    }
    nfi_put_char(out, ']');
}

nf_status nf_step_json(nf_context *context, const nf_step *step, nf_detail detail, nf_buffer *out) {
    REQUIRE(context, step && out);
    if ((unsigned)detail > NF_DETAIL_KEYS)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "no detail has the number %d", (int)detail);
    nfi_printf(out, "{\"technique\":\"%s\",", nf_technique_name(step->technique));
    put_tenths(out, "rating", step->rating);
    nfi_printf(out, "\"title\":\"%s\"",
               nf_translate(language_of(context), nf_technique_title(step->technique)));
    put_string(out, "nudge", step->nudge);
    if (detail >= NF_DETAIL_STEP) {
        nfi_printf(out, ",\"type\":%d,\"nesting\":%d", step->type, step->nesting);
        put_string(out, "text", step->text);
        put_candidates(out, "placements", step->placements, step->placement_count);
        put_candidates(out, "eliminations", step->eliminations, step->elimination_count);
        put_reasons(out, step);
    }
    if (detail == NF_DETAIL_GRID)
        put_grid(out, step);
    if (detail == NF_DETAIL_KEYS)
        nfi_printf(out, ",\"text_keys\":[%s],\"nudge_keys\":[%s]", step->text_keys,
                   step->nudge_keys);
    nfi_put_char(out, '}');
    return nfi_buffer_status(context, out);
}
