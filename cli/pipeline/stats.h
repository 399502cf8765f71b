/* Counts of what became of the records, from which come the exit status and --stats. Each worker
 * keeps its own, and they are added up at the end. */
#ifndef NINEFOLD_CLI_PIPELINE_STATS_H
#define NINEFOLD_CLI_PIPELINE_STATS_H

#include "ninefold.h"

/* Each record has one outcome, which is an nf_verdict or one of these. */
enum outcome {
    OUTCOME_VALID = NF_INVALID + 1,
    OUTCOME_CORRECT,
    OUTCOME_WRONG,
    OUTCOME_PLAIN, /* the command gives no verdict */
    OUTCOME_ERROR,
    OUTCOME_COUNT
};

enum { COUNTER_COUNT = NF_COUNTER_GUESSES + 1 };

struct run_stats {
    uint64_t outcomes[OUTCOME_COUNT];
    uint64_t dropped;  /* records that a filter left out */
    uint64_t warnings; /* records that have one */
    uint64_t failed_inputs;
    uint64_t counters[COUNTER_COUNT];
    bool counts_guesses; /* the algorithm does, so they are reported even if there are none */
    bool unanswered;     /* the exit status is at least 1 */
};

const char *outcome_name(int outcome);

void stats_add(struct run_stats *stats, int outcome, uint64_t count);
void stats_read_counters(struct run_stats *stats, const nf_context *context);
void stats_merge(struct run_stats *total, const struct run_stats *part);
uint64_t stats_record_count(const struct run_stats *stats);
int stats_exit_status(const struct run_stats *stats);

/* Writes --stats to standard error. */
void stats_report(const struct run_stats *stats, double seconds, unsigned threads,
                  nf_kernel kernel);

#endif
