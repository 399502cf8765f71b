/* The reader's settings, by which a caller states what would otherwise be detected. */
#include "base/names.h"
#include "text/reader.h"

nf_status nf_reader_set_format(nf_context *context, nf_reader *reader, nf_format format) {
    REQUIRE(context, reader);
    if (!nf_format_name(format))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no format %d", (int)format);
    reader->settings.format = format;
    return NF_OK;
}

nf_status nf_reader_set_symbols(nf_context *context, nf_reader *reader, const char *symbols,
                                size_t length) {
    REQUIRE(context, reader);
    char *kept = reader->settings.symbols;
    if (!symbols || length == 0) {
        kept[0] = '\0';
        return NF_OK;
    }
    if (length < NF_MIN_SIZE || length > NF_MAX_SIZE)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "%zu symbols, but a grid has from %d to %d",
                        length, NF_MIN_SIZE, NF_MAX_SIZE);
    nf_puzzle trial;
    TRY(nf_puzzle_reset(context, &trial, (int)length, 0, 0));
    TRY(nf_puzzle_set_symbols(context, &trial, symbols, length));
    memcpy(kept, trial.symbols, length + 1);
    return NF_OK;
}

nf_status nf_reader_set_box(nf_context *context, nf_reader *reader, int rows, int columns) {
    REQUIRE(context, reader);
    int64_t cells = (int64_t)rows * columns;
    if ((rows || columns) && (rows < 1 || cells < NF_MIN_SIZE || cells > NF_MAX_SIZE))
        return nfi_fail(context, NF_ERROR_ARGUMENT, "a box has from %d to %d cells, not %dx%d",
                        NF_MIN_SIZE, NF_MAX_SIZE, rows, columns);
    reader->settings.box_rows = rows;
    reader->settings.box_columns = columns;
    return NF_OK;
}

static nf_status keep_column(nf_context *context, char *kept, const char *column, size_t length) {
    struct span name = column ? (struct span){column, column + length} : span_of("");
    int number;
    if (span_length(name) >= MAX_NAME || (is_number(name, &number) && number == 0))
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "a column is a name of under %d bytes, or a number from 1", MAX_NAME);
    memcpy(kept, name.at, span_length(name));
    kept[span_length(name)] = '\0';
    return NF_OK;
}

nf_status nf_reader_set_column(nf_context *context, nf_reader *reader, const char *column,
                               size_t length) {
    REQUIRE(context, reader);
    return keep_column(context, reader->settings.column, column, length);
}

nf_status nf_reader_set_answer_column(nf_context *context, nf_reader *reader, const char *column,
                                      size_t length) {
    REQUIRE(context, reader);
    return keep_column(context, reader->settings.answer_column, column, length);
}

nf_status nf_reader_set_rules(nf_context *context, nf_reader *reader, uint32_t rules) {
    REQUIRE(context, reader);
    for (uint32_t rest = rules; rest; rest &= rest - 1)
        if (!nf_rule_name((nf_rule)(rest & -rest)))
            return nfi_fail(context, NF_ERROR_UNSUPPORTED, "unknown rule bits 0x%x",
                            (unsigned)(rest & -rest));
    reader->settings.rules = rules;
    return NF_OK;
}

nf_status nf_reader_keep_fields(nf_context *context, nf_reader *reader, bool keep) {
    REQUIRE(context, reader);
    reader->settings.keep_fields = keep;
    return NF_OK;
}

nf_status nf_reader_name_flags(nf_context *context, nf_reader *reader, bool flags) {
    REQUIRE(context, reader);
    reader->settings.name_flags = flags;
    return NF_OK;
}

nf_status nf_reader_set_encoding(nf_context *context, nf_reader *reader, const char *name,
                                 size_t length) {
    REQUIRE(context, reader);
    struct encoding_name encoding = {""};
    if (name && length) {
        struct decoder trial = {0};
        bool fits = length < sizeof encoding.text && !memchr(name, '\0', length);
        memcpy(encoding.text, name, fits ? length : 0);
        if (!fits || !nfi_decoder_open(&trial, nfi_choose_encoding(span_of(""), encoding.text)))
            return nfi_fail(
                context, NF_ERROR_UNSUPPORTED,
                "unknown encoding '%s'; try a name such as utf-8, windows-1251, gbk or shift_jis",
                nfi_show_name(name, length).text);
        nfi_decoder_close(&trial);
    }
    reader->settings.encoding = encoding;
    return NF_OK;
}
