#include "pipeline/stats.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "io/console.h"

const char *outcome_name(int outcome) {
    static const char *const names[] = {"valid", "correct", "wrong", "plain", "error"};
    return outcome < OUTCOME_VALID ? nf_verdict_name((nf_verdict)outcome)
                                   : names[outcome - OUTCOME_VALID];
}

void stats_add(struct run_stats *stats, int outcome, uint64_t count) {
    assert(outcome >= 0 && outcome < OUTCOME_COUNT);
    stats->outcomes[outcome] += count;
    if (count && (outcome == NF_UNDECIDED || outcome == NF_UNSOLVABLE || outcome == NF_INVALID ||
                  outcome == OUTCOME_WRONG))
        stats->unanswered = true;
}

void stats_read_counters(struct run_stats *stats, const nf_context *context) {
    for (int i = 0; i < COUNTER_COUNT; i++)
        stats->counters[i] = nf_get_counter(context, (nf_counter)i);
    stats->counts_guesses = nf_get_option(context, NF_OPTION_ALGORITHM) >= NF_ALGORITHM_FEWEST;
}

void stats_merge(struct run_stats *total, const struct run_stats *part) {
    for (int i = 0; i < OUTCOME_COUNT; i++)
        total->outcomes[i] += part->outcomes[i];
    for (int i = 0; i < COUNTER_COUNT; i++)
        total->counters[i] += part->counters[i];
    total->dropped += part->dropped;
    total->warnings += part->warnings;
    total->failed_inputs += part->failed_inputs;
    total->unanswered |= part->unanswered;
}

uint64_t stats_record_count(const struct run_stats *stats) {
    uint64_t records = 0;
    for (int i = 0; i < OUTCOME_COUNT; i++)
        records += stats->outcomes[i];
    return records;
}

int stats_exit_status(const struct run_stats *stats) {
    if (stats->failed_inputs || stats->outcomes[OUTCOME_ERROR])
        return STATUS_ERROR;
    return stats->unanswered ? STATUS_UNANSWERED : STATUS_OK;
}

static void report_if_any(const char *name, uint64_t count) {
    if (count)
        fprintf(stderr, "%s: %" PRIu64 "\n", name, count);
}

void stats_report(const struct run_stats *stats, double seconds, unsigned threads,
                  nf_kernel kernel) {
    static const char *const counters[] = {"work", "placements", "undos", "checks"};
    uint64_t records = stats_record_count(stats);
    fprintf(stderr, "puzzles: %" PRIu64 "\n", records);
    for (int i = 0; i < OUTCOME_COUNT; i++)
        report_if_any(outcome_name(i), i == OUTCOME_PLAIN ? 0 : stats->outcomes[i]);
    report_if_any("dropped", stats->dropped);
    report_if_any("warnings", stats->warnings);
    for (int i = 0; i <= NF_COUNTER_CHECKS; i++)
        report_if_any(counters[i], stats->counters[i]);
    if (stats->counts_guesses)
        fprintf(stderr, "guesses: %" PRIu64 "\n", stats->counters[NF_COUNTER_GUESSES]);
    fprintf(stderr, "seconds: %.6f\nper second: %.0f\nthreads: %u\nkernel: %s\n", seconds,
            (double)records / seconds, threads, nf_kernel_name(kernel));
}
