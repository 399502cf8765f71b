/* A 9x9 line that was cut to 16, 36 or 64 cells has the length of a smaller board. This tells the
 * two apart. It looks only at the line and at how the list began, so that a thread which reads a
 * later part of the list decides the same. */
#include "puzzle/validate.h"
#include "text/detect/detect.h"

bool nfi_has_one_solution(nf_reader *reader) {
    if (!reader->solver)
        reader->solver = nf_context_new();
    nf_puzzle puzzle;
    nf_verdict verdict = NF_UNDECIDED;
    nf_puzzle_copy(&puzzle, &reader->pending.puzzle);
    nf_puzzle_set_rules(NULL, &puzzle, puzzle.rules | reader->settings.rules);
    reader->out_of_memory |=
        !reader->solver || nf_solve(reader->solver, &puzzle, NULL, 0, &verdict) == NF_ERROR_MEMORY;
    return verdict == NF_UNIQUE;
}

bool nfi_leads_to_9x9(nf_reader *reader, struct text_line line) {
    for (int lines = 1;; lines++) {
        struct line_match match = nfi_find_in_line(reader, line.text);
        if (match.confidence >= POSSIBLE && span_length(match.board) == CLASSIC_CELLS)
            return true;
        if (lines == LINES_SEARCHED_FOR_9X9 || !next_line(reader, &line))
            return false;
    }
}

bool nfi_could_start_9x9(const nf_reader *reader, struct span text) {
    size_t length = span_length(text);
    int size = length < CLASSIC_CELLS ? nfi_size_of(length) : 0;
    if (!size || nfi_size_in_settings(&reader->settings) || !nfi_has_boxes(reader, size) ||
        !consists_of(text, "123456789" BLANKS))
        return false;
    uint8_t cells[CLASSIC_CELLS] = {0};
    for (size_t cell = 0; cell < length; cell++)
        cells[cell] = (uint8_t)(is_digit(text.at[cell]) ? text.at[cell] - '0' : 0);
    return !nfi_classic_clash(cells);
}

/* The lines below are looked at only if this one is in doubt, since in a pipe they may not have
 * been written yet. */
bool nfi_starts_9x9_list(nf_reader *reader, const struct text_line *line, struct line_match match) {
    size_t length = span_length(match.board);
    if (reader->detected.size == CLASSIC_SIZE)
        return true;
    if (!nfi_could_start_9x9(reader, match.board))
        return length >= FEWEST_BROKEN_CELLS && length <= LONGEST_DIGIT_RUN &&
               (length == CLASSIC_CELLS || !nfi_size_of(length));
    bool proper = match.read(reader, match.board) == NF_OK && nfi_has_one_solution(reader);
    return !proper && nfi_leads_to_9x9(reader, *line);
}

bool nfi_is_cut_first_line(nf_reader *reader, const struct text_line *line) {
    return nfi_could_start_9x9(reader, line->text) && find_char(line->text, '0') &&
           nfi_leads_to_9x9(reader, *line);
}

static nf_status refuse_if_cut(nf_reader *reader, struct span cells, nf_status status) {
    if (status == NF_OK && nfi_has_one_solution(reader))
        return NF_OK;
    size_t count = span_length(cells);
    int size = nfi_size_of(count), rows = nfi_default_box_rows(size);
    if (status != NF_OK)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, cells.at, "%zu cells, expected 81", count);
    return nfi_refuse(reader, NF_ERROR_AMBIGUOUS, cells.at,
                      "%zu cells among 9x9 puzzles, and as a %dx%d they do not have one solution; "
                      "if the line was not cut short, write box=%dx%d after it",
                      count, size, size, rows, size / rows);
}

nf_status nfi_check_for_cut(nf_reader *reader, struct span cells, nf_status status) {
    if (status != NF_OK || reader->detected.stage != IN_TABLE || !reader->detected.table.has_rules)
        return refuse_if_cut(reader, cells, status);
    reader->pending.doubtful_cells = cells;
    return NF_OK;
}

void nfi_check_row_for_cut(nf_reader *reader) {
    struct pending_record *pending = &reader->pending;
    if (pending->doubtful_cells.at && pending->status == NF_OK && !pending->keys_seen &&
        pending->puzzle.rules == reader->settings.rules)
        pending->status = refuse_if_cut(reader, pending->doubtful_cells, NF_OK);
}
