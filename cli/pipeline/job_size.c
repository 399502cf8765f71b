#include "pipeline/job_size.h"

#include <assert.h>

#define RESULT_SHARES 1.25 /* more than the 82 bytes of a solution for each record */

enum {
    GROWTH = 4,             /* a quick job may have been luck, so sizes grow by this at most */
    SMALLEST_FRACTION = 32, /* the last jobs take at least this fraction of the target time */
    LONGEST_RECORD = 16,    /* in 9x9 lines, which is how the text of a job is measured */

    /* A job's text, boards, solutions and results each take about a share of memory. A thread has
     * the first number for each, and the second is divided among the threads. */
    OWN_SHARE_BYTES = 1 << 19,
    POOLED_SHARE_BYTES = 2 << 20,
    LINE_BYTES = 82,
};

size_t memory_share(unsigned threads) {
    return OWN_SHARE_BYTES + POOLED_SHARE_BYTES / threads;
}

static size_t clamp(double value, size_t least, size_t most) {
    return value < (double)least ? least : value < (double)most ? (size_t)value : most;
}

void job_size_init(struct job_size *size, size_t largest, double target_seconds, unsigned threads) {
    assert(largest > 0 && threads > 0);
    largest = clamp((double)memory_share(threads) / LINE_BYTES, 1, largest);
    *size = (struct job_size){largest, target_seconds, threads, .usual = 1, .smallest = 1};
}

void use_largest_jobs(struct job_size *size) {
    size->usual = size->largest;
    size->smallest = size->largest / 8;
}

size_t next_job_size(const struct job_size *size, uint64_t records_left) {
    double share = (double)records_left / (2 * size->threads);
    return size->threads == 1 ? size->usual : clamp(share, size->smallest, size->usual);
}

void tune_job_size(struct job_size *size, size_t planned, uint64_t done, double seconds,
                   size_t result_bytes) {
    /* A job may have fewer records than planned because they are long, and then the plan is what
     * was timed. If it has far fewer, a slow pipe left it short, and the plan says nothing. */
    size_t timed = clamp((double)done * LONGEST_RECORD, 1, planned);
    double fitting = (double)timed * size->target_seconds / (seconds + 1e-9);
    /* A job whose results outgrow their memory must wait to be first, and so runs alone. */
    double room = RESULT_SHARES * (double)memory_share(size->threads);
    double held = (double)timed * room / (double)(result_bytes + 1);
    size_t usual = clamp(fitting < held ? fitting : held, 1,
                         clamp((double)size->usual * GROWTH, 1, size->largest));
    size->smallest = clamp(fitting / SMALLEST_FRACTION, 1, usual);
    size->usual = usual;
}
