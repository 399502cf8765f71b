/* `ninefold print` gathers puzzles into a booklet, and writes it as PDF, SVG or PNG. */
#include <errno.h>
#include <string.h>

#include "command.h"
#include "io/console.h"
#include "paper/paper.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"
#include "usage/usage.h"

struct print_state {
    nf_booklet *booklet;
    size_t puzzle_count;
};

static bool is_pdf(const struct options *options) {
    return paper_format_of(text_of(options, OPT_OUTPUT)) == PAPER_PDF;
}

/* ---- Settings ------------------------------------------------------------------------------- */

/* Each of these has the name of the booklet's setting that it sets. */
#define BOOKLET_OPTIONS                                                                            \
    OPT_BOOK, OPT_PAPER, OPT_PER_PAGE, OPT_TITLE, OPT_SOLUTIONS, OPT_SOLUTIONS_PER_PAGE,           \
        OPT_LARGE_PRINT, OPT_SUBTITLE, OPT_AUTHOR, OPT_COPYRIGHT, OPT_FOOTER, OPT_FONT,            \
        OPT_FIRST_NUMBER, OPT_PRINTED_LANGUAGE, OPT_WORDS, OPT_LEVEL_NAMES

static void read_words(const char *path, nf_buffer *text) {
    enum { LONGEST_WORDS = 1 << 20 };
    char bytes[4096];
    int file = os_open_to_read(path);
    ptrdiff_t got = -1;
    while (file >= 0 && (got = os_read(file, bytes, sizeof bytes)) > 0)
        if (nf_buffer_append(text, bytes, (size_t)got) != NF_OK ||
            nf_buffer_length(text) > LONGEST_WORDS)
            die("%s: too long for a list of words", path);
    if (got < 0)
        die("%s: %s", path, strerror(errno));
    os_close(file);
}

static void set(nf_context *context, nf_booklet *booklet, const char *name, const char *text,
                size_t length) {
    if (nf_booklet_set_text(context, booklet, name, text, length) == NF_OK)
        return;
    const char *message = nf_error_message(context);
    if (strncmp(message, name, strlen(name)) == 0)
        usage_error(&print_command, "--%s", message);
    usage_error(&print_command, "--%s: %s", name, message);
}

static nf_booklet *booklet_of(const struct options *options) {
    static const enum option_id ids[] = {BOOKLET_OPTIONS};
    nf_booklet *booklet = must(nf_booklet_new());
    nf_context *context = must(nf_context_new());
    nf_buffer *words = must(nf_buffer_new());
    bool picture = !is_pdf(options) && !given(options, OPT_BOOK);
    set(context, booklet, "per-page", "auto", strlen("auto"));
    if (picture)
        set(context, booklet, "paper", "fit", strlen("fit"));
    if (given(options, OPT_NO_SOLUTIONS) || (picture && !given(options, OPT_SOLUTIONS_PER_PAGE)))
        set(context, booklet, "solutions", "false", strlen("false"));
    for (const enum option_id *id = ids; id < ids + sizeof ids / sizeof *ids; id++) {
        const struct option_spec *spec = &option_specs[*id];
        const char *text = spec->kind == VALUE_NONE ? "true" : text_of(options, *id);
        if (given(options, *id) && *id == OPT_WORDS) {
            read_words(text, words);
            set(context, booklet, spec->name, nf_buffer_text(words), nf_buffer_length(words));
        } else if (given(options, *id)) {
            set(context, booklet, spec->name, text, strlen(text));
        }
    }
    nf_buffer_free(words);
    nf_context_free(context);
    return booklet;
}

/* ---- Printing ------------------------------------------------------------------------------- */

static void process_record(struct worker *worker, struct input_record *record) {
    struct print_state *state = worker->command_state;
    const nf_puzzle *puzzle = record->puzzle;
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record, solve_record(worker, record, cells, &verdict)))
        return;
    use_time_left(worker);
    nf_level level = NF_LEVEL_NONE;
    nf_verdict rated = NF_UNIQUE;
    if (verdict == NF_UNIQUE && nf_find_level(worker->context, puzzle, &level, &rated) != NF_OK)
        rated = NF_UNDECIDED;
    if (rated != NF_UNIQUE && number_of(worker->options, OPT_TIMEOUT))
        verdict = NF_UNDECIDED; /* the time ran out before the level was known */
    wait_for_earlier_jobs(&worker->output);
    check(worker, nf_booklet_add(worker->context, state->booklet, puzzle, nf_level_name(level),
                                 verdict == NF_UNIQUE ? cells : NULL, cell_count(puzzle)));
    state->puzzle_count++;
    if (worker->json) {
        begin_result(worker, record);
        put_solution(worker, puzzle, cells, verdict);
        end_result(worker, record);
        return;
    }
    stats_add(&worker->stats, (int)verdict, 1);
    if (verdict != NF_UNIQUE)
        warn_of_verdict(worker, record, verdict, "is printed without a level or a solution");
}

static void write_booklet(struct worker *worker) {
    const struct options *options = worker->options;
    const struct print_state *state = worker->command_state;
    if (!state->puzzle_count && stats_exit_status(&worker->stats) == STATUS_ERROR)
        return;
    if (worker->stats.failed_inputs)
        die("nothing is printed, since an input could not be read");
    nf_buffer *warnings = must(nf_buffer_new());
    if (nf_booklet_lay_out(worker->context, state->booklet, warnings) != NF_OK)
        die("%s", nf_error_message(worker->context));
    for (const char *line = nf_buffer_text(warnings); *line; line += strcspn(line, "\n") + 1)
        complain("warning: %.*s", (int)strcspn(line, "\n"), line);
    nf_buffer_free(warnings);
    paper_write(worker->context, state->booklet, text_of(options, OPT_OUTPUT),
                given(options, OPT_BOOK));
}

static int run(const struct options *options) {
    struct paper_error error;
    if (!given(options, OPT_OUTPUT))
        usage_error(options->command, "print needs -o FILE, ending in .pdf, .svg or .png");
    if (!paper_available(paper_format_of(text_of(options, OPT_OUTPUT)), &error))
        die("%s", error.message);
    struct print_state state = {.booklet = booklet_of(options)};
    int status =
        run_task(options, &(struct record_task){solve_boards, .process_record = process_record,
                                                .finish = write_booklet, .state = &state,
                                                .needs_indices = true, .owns_output = true});
    nf_booklet_free(state.booklet);
    return status;
}

const struct command print_command = {
    "print",
    "put puzzles on paper: PDF, SVG or PNG",
    "Writes the file of -o, in the format of its ending. A PDF is a booklet, with a number and a "
    "level on each puzzle and the solutions at the back. With --book it is a book's interior, in "
    "black ink, with margins that Amazon KDP accepts. An SVG or a PNG holds one page, and later "
    "pages go beside it: out.png, out-2.png.",
    {READING_OPTIONS, BOOKLET_OPTIONS, OPT_NO_SOLUTIONS},
    {{"make a booklet", "puzzles.txt --title 'Sunday Sudoku' --per-page 6 -o sunday.pdf"},
     {"make a book", "puzzles.txt --book --paper 6x9 --title 'Sunday Sudoku' -o book.pdf"},
     {"make a picture", "puzzle.txt -o puzzle.png"}},
    .style = STYLE_SILENT,
    .run = run,
};
