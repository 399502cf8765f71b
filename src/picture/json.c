/* Writing a picture's reading as JSON. docs/pictures.md has the keys. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/context.h"

const char *nf_content_name(nf_content content) {
    static const char *const NAMES[] = {"blank", "marks", "given", "entry"};
    return (unsigned)content <= NF_CONTENT_ENTRY ? NAMES[content] : NULL;
}

/* The decimal point of printf() would follow the caller's locale. */
static void put_decimal(nf_buffer *out, const char *before, float value) {
    long long thousandths = llround((double)value * 1000);
    nfi_printf(out, "%s%s%lld.%03lld", before, thousandths < 0 ? "-" : "",
               llabs(thousandths / 1000), llabs(thousandths % 1000));
}

static void put_cell(nf_buffer *out, const nf_cell_reading *cell) {
    nfi_printf(out, "{\"content\":\"%s\",\"value\":%d,\"other\":%d", nf_content_name(cell->content),
               cell->value, cell->other);
    put_decimal(out, ",\"confidence\":", cell->confidence);
    nfi_printf(out, ",\"doubtful\":%s,\"repaired\":%s}", cell->doubtful ? "true" : "false",
               cell->repaired ? "true" : "false");
}

nf_status nf_picture_json(nf_context *context, const nf_picture *picture, nf_buffer *out) {
    REQUIRE(context, picture && picture->cells && out);
    nfi_put(out, "{\"corners\":[");
    for (int i = 0; i < 4; i++) {
        put_decimal(out, i ? ",[" : "[", picture->corners[i][0]);
        put_decimal(out, ",", picture->corners[i][1]);
        nfi_put_char(out, ']');
    }
    nfi_printf(out, "],\"verdict\":\"%s\",\"warning\":", nf_verdict_name(picture->verdict));
    if (picture->warning)
        nf_buffer_append_json(out, picture->warning, strlen(picture->warning));
    else
        nfi_put(out, "null");
    nfi_put(out, ",\"cells\":[");
    for (int cell = 0; cell < 81; cell++) {
        nfi_put(out, cell ? "," : "");
        put_cell(out, &picture->cells[cell]);
    }
    nfi_put(out, "]}");
    return nfi_buffer_status(context, out);
}
