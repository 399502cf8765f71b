/* Any bytes give the same records however they arrive, and whichever way they are read. */
#include "fuzz.h"

/* The length chooses the settings, so that the input is an ordinary file. */
static struct read_options settings_for(size_t size) {
    struct read_options options = {.lines = size & 1, .answers = size & 2, .step = 1 + size / 4};
    switch (size / 4 % 16) {
    case 1:
    case 2:
        options.fields = true;
        break;
    case 3:
        options.format = (nf_format)(size / 64 % (NF_FORMAT_SUDOKUPAD + 1));
        break;
    case 4:
        options.column = size & 64 ? "2" : "puzzle";
        options.answer_column = size & 128 ? "3" : NULL;
        break;
    case 5:
        options.symbols = size & 64 ? "ABCDEFGHI" : "0123456789ABCDEF";
        break;
    case 6:
        options.box_rows = 3;
        options.box_columns = size & 64 ? 3 : 2;
        options.rules = size & 128 ? NF_RULE_WINDOKU : 0;
        break;
    case 7:
        options.encoding = size & 64 ? "utf-8" : "shift_jis";
        break;
    default:
        break;
    }
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const WAYS[WAY_COUNT] = {"",      "a stream",          "bulk",
                                                "parts", "a stream in parts", "parts ahead"};
    nf_buffer expected = {0}, got = {0};
    struct read_options options = settings_for(size);
    enum way way = (enum way)(IN_CHUNKS + size % 7 % (WAY_COUNT - 1));
    transcribe((const char *)data, size, options, AT_ONCE, &expected);
    transcribe((const char *)data, size, options, way, &got);
    require_same(&expected, &got, WAYS[way]);
    nfi_buffer_release(&expected);
    nfi_buffer_release(&got);
    return 0;
}
