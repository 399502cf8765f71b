/* Any puzzle that can be read is written, in each format that takes it, so as to read back. */
#include "fuzz.h"

/* f-puzzles cannot tell regions in the shape of boxes from boxes, or extra regions from windoku's
 * windows. Then only the cells are compared. */
static bool may_be_restated(const nf_puzzle *puzzle, nf_format format, const nf_buffer *line) {
    return (format == NF_FORMAT_FPUZZLES || format == NF_FORMAT_SUDOKUPAD) &&
           (nf_puzzle_regions(puzzle) || strstr(line->text, "extra-regions="));
}

static void write_and_read(const nf_record *record, nf_format format, const nf_buffer *line) {
    nf_writer *writer = nf_writer_new();
    nf_buffer file = {0}, got = {0};
    nf_writer_begin(NULL, writer, format, NULL, 0, &file);
    if (nf_writer_put(NULL, writer, record->puzzle, NULL, 0, &file) == NF_OK) {
        nf_writer_end(NULL, writer, &file);
        transcribe(file.text, file.length, (struct read_options){.format = NF_FORMAT_AUTO}, AT_ONCE,
                   &got);
        if (may_be_restated(record->puzzle, format, line) &&
            strncmp(got.text, line->text, strcspn(line->text, " ")) == 0)
            line = &got;
        require_same(line, &got, nf_format_name(format));
    }
    nfi_buffer_release(&file);
    nfi_buffer_release(&got);
    nf_writer_free(writer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    nf_reader *reader = nf_reader_new();
    const nf_record *record;
    nf_buffer line = {0};
    nf_reader_open_text(NULL, reader, (const char *)data, size);
    if (nf_read(NULL, reader, &record) == NF_OK && record->puzzle) {
        nf_write_line(NULL, record->puzzle, &line);
        nfi_put_char(&line, '\n');
        for (nf_format format = NF_FORMAT_LINE; nf_format_name(format); format++)
            if (nf_format_writable(format))
                write_and_read(record, format, &line);
    }
    nfi_buffer_release(&line);
    nf_reader_free(reader);
    return 0;
}
