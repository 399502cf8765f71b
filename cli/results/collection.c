#include "results/collection.h"

#include <assert.h>

#include "io/console.h"
#include "pipeline/pipeline.h"
#include "results/result.h"

static struct collection_state *state_of(const struct worker *worker) {
    return &worker->pipeline->collection;
}

static nf_format format_of(const struct worker *worker) {
    return (nf_format)number_of(worker->options, OPT_TO);
}

/* Whether the output is the plain line form, which nf_write_many() can write. */
static bool writes_lines(const struct worker *worker) {
    return !worker->json && !worker->draws_grids && format_of(worker) == NF_FORMAT_LINE;
}

/* The header is written with the first puzzle, whose fields name a data set's columns. So this
 * waits for the earlier jobs to say whether they had one. If they had none, this job may write
 * it. */
static bool has_header(struct worker *worker) {
    if (!state_of(worker)->writer)
        wait_for_earlier_jobs(&worker->output);
    return state_of(worker)->writer != NULL;
}

static void put_header(struct worker *worker, const nf_field *fields, size_t count) {
    struct collection_state *state = state_of(worker);
    assert(!state->writer);
    nf_writer *writer = must(nf_writer_new());
    nf_buffer *header = worker->json ? worker->scratch_text : worker->output.results;
    check(worker,
          nf_writer_begin(worker->context, writer, format_of(worker), fields, count, header));
    for (; state->delayed_lines > 0; state->delayed_lines--) {
        put_format(worker, "%s\n", state->delayed_word);
        write_if_large(&worker->output);
    }
    state->writer = writer;
}

static nf_status put_formatted(struct worker *worker, const nf_puzzle *puzzle,
                               const struct input_record *record, nf_buffer *out) {
    if (!has_header(worker))
        put_header(worker, record->fields, record->field_count);
    if (worker->json)
        nf_buffer_clear(out);
    return nf_writer_put(worker->context, state_of(worker)->writer, puzzle, record->fields,
                         record->field_count, out);
}

static bool write_row(struct worker *worker, struct input_record *record, const uint8_t *solution) {
    struct input_record row = *record;
    nf_field room[1]; /* for the solution of a generated puzzle, which has no fields */
    row.fields = row.fields ? row.fields : room + 1;
    if (solution) {
        *--row.fields = (nf_field){"solution", cells_as_text(worker, row.puzzle, solution)};
        row.field_count++;
    }
    return !refused(worker, record,
                    put_formatted(worker, row.puzzle, &row, worker->output.results));
}

/* In a format with no place for a solution, it follows as a grid of its own. */
static bool write_grids(struct worker *worker, struct input_record *record,
                        const uint8_t *solution) {
    nf_puzzle *solved = worker->scratch_puzzle;
    if (refused(worker, record,
                put_formatted(worker, record->puzzle, record, worker->output.results)))
        return false;
    if (solution) {
        if (solved != record->puzzle)
            check(worker, nf_puzzle_copy(solved, record->puzzle));
        check(worker, nf_puzzle_set_givens(worker->context, solved, solution, cell_count(solved)));
        check(worker, put_formatted(worker, solved, record, worker->output.results));
    }
    return true;
}

static bool begin_object(struct worker *worker, struct input_record *record,
                         const uint8_t *solution) {
    bool formatted = format_of(worker) != NF_FORMAT_LINE;
    if (formatted && refused(worker, record,
                             put_formatted(worker, record->puzzle, record, worker->scratch_text)))
        return false;
    begin_result(worker, record);
    if (formatted)
        json_text(worker, "text", nf_buffer_text(worker->scratch_text));
    if (solution) {
        json_key(worker, "solution");
        put_json_cells(worker, record->puzzle, solution);
    }
    return true;
}

static void begin_line(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *solution) {
    draw(worker, (nf_view){puzzle, .cells = solution});
    put_line_form(worker, puzzle);
    if (solution) {
        put(worker, " ");
        put_cells(worker, puzzle, solution);
    }
}

enum written begin_puzzle(struct worker *worker, struct input_record *record,
                          const uint8_t *solution) {
    check(worker, nf_puzzle_set_symbols(worker->context, record->puzzle, NULL, 0));
    if (worker->json)
        return begin_object(worker, record, solution) ? WRITTEN_OPEN : WRITTEN_ERROR;
    if (format_of(worker) == NF_FORMAT_LINE) {
        begin_line(worker, record->puzzle, solution);
        return WRITTEN_OPEN;
    }
    nf_format format = format_of(worker);
    if (format == NF_FORMAT_CSV || format == NF_FORMAT_FPUZZLES || format == NF_FORMAT_SUDOKUPAD)
        return write_row(worker, record, solution) ? WRITTEN_WHOLE : WRITTEN_ERROR;
    return write_grids(worker, record, solution) ? WRITTEN_WHOLE : WRITTEN_ERROR;
}

void end_puzzle(struct worker *worker, const struct input_record *record, enum written written,
                int outcome) {
    if (written == WRITTEN_OPEN)
        end_result(worker, record);
    if (written != WRITTEN_ERROR)
        stats_add(&worker->stats, outcome, 1);
}

void write_puzzle(struct worker *worker, struct input_record *record, const uint8_t *solution) {
    end_puzzle(worker, record, begin_puzzle(worker, record, solution), OUTCOME_PLAIN);
}

size_t write_boards(struct worker *worker, const uint8_t *boards, size_t count, int outcome) {
    if (!writes_lines(worker))
        return 0;
    check(worker, nf_write_many(worker->context, NULL, boards, count, worker->output.results));
    stats_add(&worker->stats, outcome, count);
    return count;
}

bool collection_handles_line(struct worker *worker, const char *word) {
    if (format_of(worker) != NF_FORMAT_CSV || has_header(worker))
        return format_of(worker) == NF_FORMAT_OPENSUDOKU;
    state_of(worker)->delayed_lines++;
    state_of(worker)->delayed_word = word;
    return true;
}

void collection_end(struct worker *worker) {
    struct collection_state *state = state_of(worker);
    bool needs_root = format_of(worker) == NF_FORMAT_OPENSUDOKU && !worker->stats.failed_inputs;
    if (!state->writer && (state->delayed_lines || needs_root))
        put_header(worker, NULL, 0);
    if (state->writer && !worker->json)
        check(worker, nf_writer_end(worker->context, state->writer, worker->output.results));
    nf_writer_free(state->writer);
}
