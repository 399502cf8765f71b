/* What qqwing prints after a puzzle: its solution, statistics and instructions. */
#include "base/bits.h"
#include "text/formats/formats.h"
#include "text/formats/grid.h"

/* No line of statistics or instructions is longer than this. */
enum { LONGEST_NOTE = 150 };

bool nfi_is_qqwing_note(struct span text) {
    static const char *const COUNTS[] = {"number of ", "difficulty: ", "time: ", "round: "};
    static const char *const REMARKS[] = {
        "the solution to the puzzle is unique.",
        "puzzle is not possible.",
        "puzzle has no solution.",
        "no solve instructions - puzzle is not possible to solve.",
        "history was not recorded.",
        NULL,
    };
    if (span_length(text) > LONGEST_NOTE || !find_char(text, ' '))
        return false;
    if (!is_empty(take_while(&text, is_digit)))
        return starts_with(text, ". round: ") ||
               (take_word(&text, " puzzle") && find_word(text, " seconds."));
    for (size_t i = 0; i < LENGTH(COUNTS); i++)
        if (starts_with(text, COUNTS[i]))
            return span_length(text) < CLASSIC_CELLS && find_char(text, ':');
    return word_index(text, REMARKS) >= 0 ||
           (starts_with(text, "there are ") && find_word(text, " solutions to the puzzle."));
}

void nfi_take_qqwing_solution(nf_reader *reader, const char **next) {
    struct pending_record *pending = &reader->pending;
    size_t cells = (size_t)pending->puzzle.cell_count;
    struct found_grid grid = {.state = NO_GRID};
    struct text_line line = {.next = *next};
    const char *place = pending->place;
    if (!memchr(pending->puzzle.givens, 0, cells) || !next_line(reader, &line))
        return;
    struct span text = trimmed(line.text);
    bool one_line =
        span_length(text) == cells && nfi_read_cells_text(reader, text, pending->answer) == NF_OK;
    pending->place = place;
    if ((one_line || nfi_find_next_cells(reader, *next, &grid, pending->answer)) &&
        !memchr(pending->answer, 0, cells)) {
        pending->has_answer = true;
        *next = one_line ? line.next : grid.next;
    }
}
