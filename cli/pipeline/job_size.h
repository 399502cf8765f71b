/* Chooses how many records go into a job. A puzzle may take a microsecond or a minute, so the size
 * starts at 1 and is tuned, from the jobs so far, to make a job take a set time and little memory.
 * Any thread may call these. */
#ifndef NINEFOLD_CLI_PIPELINE_JOB_SIZE_H
#define NINEFOLD_CLI_PIPELINE_JOB_SIZE_H

#include <stddef.h>
#include <stdint.h>

struct job_size {
    size_t largest;
    double target_seconds;
    unsigned threads;

    _Atomic size_t usual;
    _Atomic size_t smallest; /* a smaller job would be mostly overhead */
};

/* About how many bytes each of a job's large arrays should take, with so many threads. */
size_t memory_share(unsigned threads);

void job_size_init(struct job_size *size, size_t largest, double target_seconds, unsigned threads);

/* Goes straight to the largest size, for records that are known to be quick. */
void use_largest_jobs(struct job_size *size);

/* The usual size, or less when few records are left, so that the threads finish together. */
size_t next_job_size(const struct job_size *size, uint64_t records_left);

/* Learns from a job that was meant to have `planned` records, and did `done` in `seconds`, with
 * `result_bytes` of text. */
void tune_job_size(struct job_size *size, size_t planned, uint64_t done, double seconds,
                   size_t result_bytes);

#endif
