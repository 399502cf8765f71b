/* `ninefold rate` rates puzzles, and picks those that match the options. */
#include <assert.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

#include "command.h"
#include "io/console.h"
#include "results/result.h"
#include "results/verdict.h"
#include "task.h"

/* For --stats: how many puzzles had each rating, and the level of that rating. */
struct rating_histogram {
    _Atomic uint64_t counts[NF_RATING_SEARCH + 1];
    _Atomic uint8_t levels[NF_RATING_SEARCH + 1];
};

static void process_boards(struct worker *worker, struct record_batch *batch) {
    check(worker,
          nf_rate_many(worker->context, NULL, batch->boards, batch->board_count, batch->ratings));
    for (size_t i = 0; i < batch->board_count; i++)
        batch->verdicts[i] = batch->ratings[i].verdict;
}

static bool passes(const struct options *options, const nf_rating *rating) {
    if (!given(options, OPT_MIN) && !given(options, OPT_MAX) && !given(options, OPT_LEVEL) &&
        !given(options, OPT_USES))
        return true;
    return rating->verdict == NF_UNIQUE && rating->er >= number_of(options, OPT_MIN) &&
           rating->er <= number_of(options, OPT_MAX) &&
           (!given(options, OPT_LEVEL) ||
            (rating->level == number_of(options, OPT_LEVEL) && rating->er != NF_RATING_SEARCH)) &&
           (!given(options, OPT_USES) || (rating->techniques & number_of(options, OPT_USES)));
}

static const char *level_word(int er, nf_level level) {
    return er == NF_RATING_SEARCH ? "unrated" : nf_level_name(level);
}

static void put_rating_words(struct worker *worker, const nf_rating *rating) {
    put(worker, "ED=");
    put_rating(worker, rating->er);
    put(worker, "/");
    put_rating(worker, rating->ep);
    put(worker, "/");
    put_rating(worker, rating->ed);
    put(worker, " ");
    put(worker, level_word(rating->er, rating->level));
    put(worker, " ");
    put(worker, nf_technique_name(rating->technique));
}

static void put_rated(struct worker *worker, const struct input_record *record,
                      const nf_rating *rating) {
    const nf_fault *fault = clash_of(worker, record->puzzle, rating->verdict);
    begin_result(worker, record);
    draw(worker, (nf_view){record->puzzle, .marks = fault ? fault->marks : NULL});
    if (worker->json) {
        put_outcome(worker, rating->verdict, fault);
        json_rating(worker, rating);
    } else {
        if (!worker->draws_grids) {
            put_line_form(worker, record->puzzle);
            put(worker, " ");
        }
        if (rating->verdict == NF_UNIQUE)
            put_rating_words(worker, rating);
        else
            put_outcome(worker, rating->verdict, worker->draws_grids ? fault : NULL);
    }
    end_result(worker, record);
}

static void process_record(struct worker *worker, struct input_record *record) {
    nf_rating rating;
    if (record->is_board)
        rating = worker->batch->ratings[record->slot];
    else if (refused(worker, record, nf_rate(worker->context, record->puzzle, &rating)))
        return;
    stats_add(&worker->stats, rating.verdict, 1);
    if (!passes(worker->options, &rating)) {
        worker->stats.dropped++;
        return;
    }
    if (rating.verdict == NF_UNIQUE && given(worker->options, OPT_STATS)) {
        struct rating_histogram *histogram = worker->command_state;
        assert(rating.er <= NF_RATING_SEARCH);
        histogram->counts[rating.er]++;
        histogram->levels[rating.er] = rating.level;
    }
    put_rated(worker, record, &rating);
}

static void draw_histogram(struct worker *worker) {
    static const char bar[] = "########################################";
    uint64_t most = 0;
    const struct rating_histogram *histogram = worker->command_state;
    for (int er = 0; er <= NF_RATING_SEARCH; er++)
        most = histogram->counts[er] > most ? histogram->counts[er] : most;
    for (int er = 0; most && er <= NF_RATING_SEARCH; er++) {
        uint64_t count = histogram->counts[er],
                 width = (count * (sizeof bar - 1) + most - 1) / most;
        if (count)
            fprintf(stderr, "%2d.%d %-10s %9" PRIu64 " %.*s\n", er / 10, er % 10,
                    level_word(er, histogram->levels[er]), count, (int)width, bar);
    }
}

/* A technique that Sudoku Explainer lacks matches no classic 9x9, which may come as a surprise. */
static void finish(struct worker *worker) {
    bool has_later_technique =
        number_of(worker->options, OPT_USES) >> NF_TECHNIQUE_MISSING_CANDIDATE;
    if (has_later_technique && worker->stats.dropped == stats_record_count(&worker->stats))
        put_message(
            worker, NULL,
            "no puzzle matched; a classic 9x9 is rated by Sudoku Explainer's techniques alone");
    draw_histogram(worker);
}

static int run(const struct options *options) {
    struct rating_histogram histogram = {0};
    return run_task(options, &(struct record_task){process_boards, .process_record = process_record,
                                                   .finish = finish, .state = &histogram});
}

const struct command rate_command = {
    "rate",
    "rate on the Sudoku Explainer scale",
    "Prints the puzzle; the ratings of its hardest step, its hardest up to the first placement and "
    "its first; its level; and its hardest technique. A puzzle without exactly one solution gets "
    "its verdict instead. With --stats, it draws a histogram.",
    {READING_OPTIONS, OPT_LEVEL, OPT_MIN, OPT_MAX, OPT_USES},
    {{"see how hard a list is", "--stats puzzles.txt -o rated.txt"},
     {"pick the puzzles that use an X-wing and nothing above 4.0",
      "--technique x-wing --max 4.0 puzzles.txt"}},
    .run = run,
};
