/* `ninefold print` gathers puzzles into a booklet, and writes it as PDF, SVG or PNG. */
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

static bool wants_solutions(const struct options *options) {
    return given(options, OPT_SOLUTIONS) || (is_pdf(options) && !given(options, OPT_NO_SOLUTIONS));
}

/* Only the level is printed, so on a classic 9x9, which always has a rating, the walk stops as soon
 * as it reaches the highest level. Rating the remaining steps could take minutes. Returns false if
 * the walk was cut short. An unrated puzzle has no level. */
static bool find_level(struct worker *worker, const nf_puzzle *puzzle, nf_level *level) {
    nf_walk *walk = walk_of(worker);
    nf_verdict verdict = NF_UNDECIDED;
    const nf_step *step = NULL;
    int hardest = 0, enough = NF_RATING_SEARCH, lowest = 0, highest = 0;
    if (nf_puzzle_same_shape(puzzle, NULL))
        nf_level_range(NF_LEVEL_DIABOLICAL, &enough, &highest);
    nf_status status = nf_walk_start(worker->context, walk, puzzle, NF_FROM_GIVENS, &verdict);
    while (status == NF_OK && hardest < enough &&
           (status = nf_walk_next(worker->context, walk, &step)) == NF_OK)
        hardest = step->rating > hardest ? step->rating : hardest;
    if ((status != NF_OK && status != NF_END) || nf_walk_verdict(walk) != NF_UNIQUE)
        return false;
    for (nf_level each = NF_LEVEL_DIABOLICAL; each && hardest < NF_RATING_SEARCH; each--)
        if (nf_level_range(each, &lowest, &highest) == NF_OK && hardest <= highest)
            *level = each;
    return true;
}

static void process_record(struct worker *worker, struct input_record *record) {
    struct print_state *state = worker->command_state;
    const nf_puzzle *puzzle = record->puzzle;
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    if (refused(worker, record, solve_record(worker, record, cells, &verdict)))
        return;
    use_time_left(worker);
    nf_level level = NF_LEVEL_NONE;
    if (verdict == NF_UNIQUE && !find_level(worker, puzzle, &level) &&
        number_of(worker->options, OPT_TIMEOUT))
        verdict = NF_UNDECIDED; /* the time ran out before the level was known */
    bool solved = verdict == NF_UNIQUE && wants_solutions(worker->options);
    wait_for_earlier_jobs(&worker->output);
    check(worker, nf_booklet_add(worker->context, state->booklet, puzzle, nf_level_name(level),
                                 solved ? cells : NULL, cell_count(puzzle)));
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
    nf_booklet *booklet = state->booklet;
    size_t puzzle_count = state->puzzle_count;
    if (!puzzle_count && stats_exit_status(&worker->stats) == STATUS_ERROR)
        return;
    if (worker->stats.failed_inputs)
        die("nothing is printed, since an input could not be read");
    const char *title = given(options, OPT_TITLE) ? text_of(options, OPT_TITLE) : "";
    nf_paper paper = is_pdf(options) ? NF_PAPER_A4 : NF_PAPER_FIT;
    int per_page = puzzle_count > 2 ? 4 : puzzle_count == 2 ? 2 : 1;
    if (given(options, OPT_PAPER))
        paper = (nf_paper)number_of(options, OPT_PAPER);
    if (given(options, OPT_PER_PAGE))
        per_page = (int)number_of(options, OPT_PER_PAGE);
    check(worker, nf_booklet_set_layout(worker->context, booklet, paper, per_page));
    if (given(options, OPT_TITLE))
        check(worker, nf_booklet_set_title(worker->context, booklet, title, strlen(title)));
    paper_write(worker->context, booklet, text_of(options, OPT_OUTPUT));
}

static int run(const struct options *options) {
    struct paper_error error;
    if (!given(options, OPT_OUTPUT))
        usage_error(options->command, "print needs -o FILE, ending in .pdf, .svg or .png");
    if (!paper_available(paper_format_of(text_of(options, OPT_OUTPUT)), &error))
        die("%s", error.message);
    struct print_state state = {.booklet = must(nf_booklet_new())};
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
    "level on each puzzle and the solutions at the back. An SVG or a PNG holds one page, and later "
    "pages go beside it: out.png, out-2.png.",
    {READING_OPTIONS, OPT_PAPER, OPT_PER_PAGE, OPT_TITLE, OPT_SOLUTIONS, OPT_NO_SOLUTIONS},
    {{"make a booklet", "puzzles.txt --title 'Sunday Sudoku' --per-page 6 -o sunday.pdf"},
     {"make a picture", "puzzle.txt -o puzzle.png"}},
    .style = STYLE_SILENT,
    .run = run,
};
