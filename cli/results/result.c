#include "results/result.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "io/console.h"
#include "pipeline/pipeline.h"
#include "results/collection.h"

static void append(struct worker *worker, const char *text, size_t length) {
    if (nf_buffer_append(worker->output.results, text, length) != NF_OK)
        check(worker, NF_ERROR_MEMORY);
}

void put(struct worker *worker, const char *text) {
    append(worker, text, strlen(text));
}

void put_translated(struct worker *worker, const char *english) {
    put(worker, nf_translate((nf_language)number_of(worker->options, OPT_LANGUAGE), english));
}

void put_format(struct worker *worker, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(worker, text);
}

void put_number(struct worker *worker, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    append(worker, digits + first, sizeof digits - first);
}

void put_rating(struct worker *worker, int tenths) {
    put_number(worker, (uint64_t)tenths / 10);
    put(worker, (char[]){'.', (char)('0' + tenths % 10), '\0'});
}

void put_cell(struct worker *worker, const nf_puzzle *puzzle, int cell) {
    int size = nf_puzzle_size(puzzle), row = cell / size + 1, column = cell % size + 1;
    put(worker, "r");
    put_number(worker, (uint64_t)row);
    put(worker, "c");
    put_number(worker, (uint64_t)column);
}

void put_cells(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells) {
    check(worker, nf_write_cells(worker->context, puzzle, cells, cell_count(puzzle),
                                 worker->output.results));
}

void put_line_form(struct worker *worker, const nf_puzzle *puzzle) {
    check(worker, nf_write_line(worker->context, puzzle, worker->output.results));
}

size_t put_outcomes(struct worker *worker, int outcome, size_t count) {
    char line[16];
    size_t length = count ? (size_t)snprintf(line, sizeof line, "%s\n", outcome_name(outcome)) : 0;
    for (size_t i = 0; i < count; i++)
        append(worker, line, length);
    stats_add(&worker->stats, outcome, count);
    return count;
}

static void put_quoted(struct worker *worker, const char *text) {
    check(worker, nf_buffer_append_json(worker->output.results, text, strlen(text)));
}

static void json_fields(struct worker *worker, const struct input_record *record) {
    put(worker, ",\"fields\":{");
    for (size_t i = 0; i < record->field_count; i++) {
        put(worker, i ? "," : "");
        put_quoted(worker, record->fields[i].name);
        put(worker, ":");
        put_quoted(worker, record->fields[i].value);
    }
    put(worker, "}");
}

void end_line(struct worker *worker, const struct input_record *record) {
    if (worker->json && given(worker->options, OPT_KEEP))
        json_fields(worker, record);
    else if (record->field_count)
        check(worker, nf_write_fields(worker->context, record->fields, record->field_count,
                                      worker->output.results));
    put(worker, worker->json ? "}\n" : "\n");
}

void end_result(struct worker *worker, const struct input_record *record) {
    const struct options *options = worker->options;
    end_line(worker, record);
    if (!worker->json && (worker->draws_grids || options->command->style == STYLE_PARAGRAPH ||
                          given(options, OPT_ALL) || given(options, OPT_ALL_STEPS) ||
                          given(options, OPT_UNTIL_DIGIT)))
        put(worker, "\n");
}

void begin_result(struct worker *worker, const struct input_record *record) {
    const nf_puzzle *puzzle = record->puzzle;
    if (!worker->json)
        return;
    put(worker, "{\"puzzle\":\"");
    put_line_form(worker, puzzle); /* it has no character that JSON must escape */
    put(worker, "\"");
    if (!has_default_symbols(puzzle))
        json_text(worker, "symbols", nf_puzzle_symbols(puzzle));
    if (record->warning)
        json_text(worker, "warning", record->warning);
    if (record->picture) {
        json_key(worker, "picture");
        put(worker, record->picture);
    }
}

void json_key(struct worker *worker, const char *key) {
    put(worker, ",\"");
    put(worker, key);
    put(worker, "\":");
}

static void begin_list(const struct result_list *list) {
    begin_result(list->worker, list->record);
    if (list->worker->json) {
        json_key(list->worker, list->json_key);
        put(list->worker, "[");
    }
}

void begin_list_item(struct result_list *list) {
    if (list->count++ == 0)
        begin_list(list);
    else if (list->worker->json)
        put(list->worker, ",");
}

void end_list(const struct result_list *list) {
    if (list->count == 0)
        begin_list(list);
    if (list->worker->json)
        put(list->worker, "]");
}

void json_text(struct worker *worker, const char *key, const char *text) {
    json_key(worker, key);
    put_quoted(worker, text);
}

void json_number(struct worker *worker, const char *key, uint64_t number) {
    json_key(worker, key);
    put_number(worker, number);
}

void json_flag(struct worker *worker, const char *key, bool flag) {
    json_key(worker, key);
    put(worker, flag ? "true" : "false");
}

void json_rating(struct worker *worker, const nf_rating *rating) {
    json_key(worker, "rating");
    check(worker, nf_rating_json(worker->context, rating, worker->output.results));
}

void put_json_cells(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells) {
    if (!cells) {
        put(worker, "null");
    } else if (has_default_symbols(puzzle)) {
        put(worker, "\"");
        put_cells(worker, puzzle, cells);
        put(worker, "\"");
    } else {
        put_quoted(worker, cells_as_text(worker, puzzle, cells));
    }
}

const char *cells_as_text(struct worker *worker, const nf_puzzle *puzzle, const uint8_t *cells) {
    nf_buffer_clear(worker->scratch_text);
    check(worker,
          nf_write_cells(worker->context, puzzle, cells, cell_count(puzzle), worker->scratch_text));
    return nf_buffer_text(worker->scratch_text);
}

bool may_draw(const struct worker *worker) {
    const struct options *options = worker->options;
    return worker->pipeline->output.terminal && !worker->json && !given(options, OPT_TO) &&
           !given(options, OPT_ALL) && options->command->style != STYLE_UNDRAWN;
}

void draw(struct worker *worker, nf_view view) {
    if (!worker->draws_grids)
        return;
    check(worker, nf_draw_terminal(worker->context, &view,
                                   worker->pipeline->output.color ? NF_TERMINAL_COLOR : 0,
                                   worker->output.results));
}

void draw_doubts(struct worker *worker, const struct input_record *record) {
    if (!worker->draws_grids)
        return;
    put(worker, "Check the marked cells against the picture:\n");
    draw(worker, (nf_view){record->puzzle, .marks = record->doubtful});
    put(worker, "\n");
}

void put_message(struct worker *worker, const struct input_record *record, const char *message) {
    char numbers[48] = "";
    if (record && record->line)
        snprintf(numbers, sizeof numbers, ":%" PRIu64 ":%" PRIu64, record->line, record->column);
    const char *name = record && record->input_name ? record->input_name : "ninefold";
    add_message(worker, "%s%s: %s", name, numbers, message);
}

void put_warning(struct worker *worker, const struct input_record *record) {
    enum { MOST_SHOWN = 100 };
    atomic_uint *shown = &worker->pipeline->warnings_shown;
    worker->stats.warnings++;
    if (*shown <= MOST_SHOWN)
        wait_for_earlier_jobs(&worker->output); /* so that the earliest are the ones shown */
    if (*shown > MOST_SHOWN)
        return;
    char text[LONGEST_MESSAGE];
    snprintf(text, sizeof text, "warning: %s", record->warning);
    if (++*shown <= MOST_SHOWN)
        put_message(worker, record, text);
    else
        put_message(worker, NULL,
                    "more puzzles have warnings; --json shows them all, and --stats counts them");
}

void put_error_result(struct worker *worker, const struct input_record *record, const char *cause) {
    put_message(worker, record, cause);
    stats_add(&worker->stats, OUTCOME_ERROR, 1);
    if (worker->json) {
        put(worker, "{\"error\":");
        put_quoted(worker, cause);
        json_text(worker, "file", record->input_name ? record->input_name : "");
        json_number(worker, "line", record->line);
        json_number(worker, "column", record->column);
        if (record->warning)
            json_text(worker, "warning", record->warning);
    } else if (worker->options->command->style == STYLE_SILENT ||
               collection_handles_line(worker, "error")) {
        return;
    } else {
        put(worker, "error");
    }
    struct input_record shown = *record;
    if (!worker->json && number_of(worker->options, OPT_TO) == NF_FORMAT_CSV)
        shown.field_count = 0; /* fields follow tabs, which do not separate columns in CSV */
    end_result(worker, &shown);
}

bool refused(struct worker *worker, const struct input_record *record, nf_status status) {
    if (status == NF_OK)
        return false;
    if (status == NF_ERROR_MEMORY)
        check(worker, status);
    /* The library quotes the warning if that is why it refuses. */
    const char *reason = nf_error_message(worker->context);
    bool for_warning = record->warning && strstr(reason, record->warning);
    char cause[LONGEST_MESSAGE];
    snprintf(cause, sizeof cause, "%s%s", reason,
             for_warning ? " (--keys-only goes by the rules that were read)" : "");
    put_error_result(worker, record, cause);
    return true;
}
