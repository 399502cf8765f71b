/* The calls that need no reader: text to a puzzle, to an answer, and to its solution. */
#include "text/detect/detect.h"
#include "text/reader.h"
#include "text/scan/vector.h"

static const struct workspace_kind READER = {sizeof(nf_reader), nfi_reader_release};

static bool parse_plain(const char *text, size_t length, nf_puzzle *puzzle) {
    uint8_t cells[CLASSIC_CELLS];
    if (length < CLASSIC_CELLS || !decode_board(text, cells) || ends_like_float(text) ||
        !consists_of((struct span){text + CLASSIC_CELLS, text + length}, " \t\r\n"))
        return false;
    nfi_puzzle_from_shape(puzzle, NULL);
    memcpy(puzzle->givens, cells, sizeof cells);
    return true;
}

static nf_status refuse_record(nf_context *context, const nf_record *record) {
    if (record->line == 1)
        return nfi_fail(context, record->status, "%s", record->error);
    return nfi_fail(context, record->status, "line %llu: %s", (unsigned long long)record->line,
                    record->error);
}

static nf_status read_only_puzzle(nf_context *context, nf_reader *reader, const char *text,
                                  size_t length, nf_puzzle *puzzle) {
    const nf_record *record;
    TRY(nf_reader_open_text(context, reader, text, length));
    TRY(nf_read(context, reader, &record));
    if (record->status != NF_OK)
        return refuse_record(context, record);
    nf_puzzle first;
    nf_puzzle_copy(&first, record->puzzle);
    nf_status status = nf_read(context, reader, &record);
    if (status != NF_OK)
        return status == NF_END ? nf_puzzle_copy(puzzle, &first) : status;
    if (record->status != NF_OK)
        return refuse_record(context, record);
    return nfi_fail(context, NF_ERROR_SYNTAX, "expected one puzzle, but line %llu has another",
                    (unsigned long long)record->line);
}

nf_status nf_parse(nf_context *context, const char *text, size_t length, nf_puzzle *puzzle) {
    REQUIRE(context, puzzle && (text || length == 0));
    if (parse_plain(text, length, puzzle))
        return NF_OK;
    if (context) {
        nf_reader *kept = nfi_workspace(context, &READER);
        return kept ? read_only_puzzle(context, kept, text, length, puzzle)
                    : nfi_out_of_memory(context);
    }
    nf_reader reader = {0};
    nf_status status = read_only_puzzle(NULL, &reader, text, length, puzzle);
    nfi_reader_release(&reader);
    return status;
}

nf_status nf_parse_answer(nf_context *context, const nf_puzzle *puzzle, const char *text,
                          size_t length, uint8_t *answer, size_t capacity) {
    REQUIRE(context, context && puzzle && answer && (text || length == 0));
    size_t count = (size_t)puzzle->cell_count;
    if (capacity < count)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the answer has %zu cells, and room for %zu",
                        count, capacity);
    memset(answer, 0, count);
    nf_reader *reader = nfi_workspace(context, &READER);
    if (!reader)
        return nfi_out_of_memory(context);
    TRY(nf_reader_open_text(context, reader, "", 0));
    struct pending_record *pending = &reader->pending;
    nf_puzzle_copy(&pending->puzzle, puzzle);
    reader->out_of_memory = pending->has_answer = false;
    nfi_read_embedded_answer(reader, length ? (struct span){text, text + length} : span_of(""));
    if (reader->out_of_memory)
        return nfi_out_of_memory(context);
    if (!pending->has_answer)
        return nfi_fail(context, NF_ERROR_SYNTAX, "%s",
                        pending->answer_is_empty ? "the answer is empty" : pending->answer_error);
    memcpy(answer, pending->answer, count);
    return NF_OK;
}

static nf_status solve_text(nf_context *context, const char *text, size_t length, char *solution,
                            size_t capacity, nf_verdict *verdict) {
    nf_puzzle puzzle;
    uint8_t cells[NF_MAX_CELLS];
    nfi_puzzle_from_shape(&puzzle, NULL);
    TRY(nf_parse(context, text, length, &puzzle));
    size_t count = (size_t)puzzle.cell_count;
    if (capacity <= count)
        return nfi_fail(context, NF_ERROR_ARGUMENT,
                        "the solution needs %zu bytes, but there is room for %zu", count + 1,
                        capacity);
    TRY(nf_solve(context, &puzzle, cells, sizeof cells, verdict));
    count = cells[0] ? count : 0;
    for (size_t cell = 0; cell < count; cell++)
        solution[cell] = puzzle.symbols[cells[cell] - 1];
    solution[count] = '\0';
    return NF_OK;
}

nf_status nf_solve_text(nf_context *context, const char *text, size_t length, char *solution,
                        size_t capacity, nf_verdict *verdict) {
    REQUIRE(context, solution && verdict);
    nf_context *own = context ? NULL : nf_context_new();
    nf_status status = context || own ? solve_text(context ? context : own, text, length, solution,
                                                   capacity, verdict)
                                      : NF_ERROR_MEMORY;
    if (status != NF_OK && capacity > 0)
        solution[0] = '\0';
    nf_context_free(own);
    return status;
}
