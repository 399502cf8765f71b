/* Puzzles and faults as JSON, so that no front end needs to know how they are laid out in memory.
 * docs/api.md has the keys. */
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"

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
