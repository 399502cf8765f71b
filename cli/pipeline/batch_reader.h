/* The pipeline's read step: reads a list of inputs, one after another, into batches.
 *
 * Only one thread may use a batch reader at a time, so it does as little as it can. Where the
 * format allows, it only cuts off a part of the text, which the worker then parses on its own.
 *
 * A part does not know its first line or the index of its first record, and one that was cut on a
 * guess may be wrong. Where any of that matters, each worker first surveys its part, and the parts
 * are then confirmed one by one in their order, which takes next to no time. */
#ifndef NINEFOLD_CLI_PIPELINE_BATCH_READER_H
#define NINEFOLD_CLI_PIPELINE_BATCH_READER_H

#include <stdatomic.h>

#include "pipeline/worker.h"

struct batch_reader {
    /* Set these before batch_reader_open(), and leave the rest zero. */
    const char *const *inputs;
    size_t input_count;
    uint64_t shard, shards; /* it takes the records whose index modulo `shards` is `shard` */
    bool needs_indices;
    bool needs_lines; /* of every board */
    bool is_shared;   /* other threads are there to parse its parts */
    bool with_answers;

    size_t next_input;
    struct input_file input;
    uint64_t next_index;
    uint64_t finished_bytes; /* of the inputs before this one */
    uint64_t total_bytes;    /* 0 if it is unknown */

    /* The lock guards the whole reader, against workers that confirm their parts. */
    os_mutex lock;
    os_condition confirmed;
    uint64_t parts_to_confirm, parts_confirmed;
    atomic_bool has_lone_records; /* parts have had records for nf_read(), which counts lines */
};

/* Ends the program if the options for reading do not make sense. */
void batch_reader_open(struct batch_reader *reader, const struct options *options);
void batch_reader_close(struct batch_reader *reader);
bool batch_reader_ended(const struct batch_reader *reader);

/* If the reader is shared, hold its lock during the calls below, other than parse_batch_part(). */

/* Empties the worker's batch and gives it about `count` records, either parsed or as a part of the
 * text. It waits only while nothing at all has come. Returns false if there was nothing more. */
bool read_batch(struct batch_reader *reader, struct worker *worker, size_t count);

/* Parses records until the batch has `count`, or until it would have to wait for more. */
void fill_batch(struct batch_reader *reader, struct worker *worker, size_t count);

/* Empties the batch and parses more of its part of the text. Any number of workers may do this at
 * once. Returns false if there is no more. */
bool parse_batch_part(struct batch_reader *whole, struct worker *worker);

/* About how many records are left; UINT64_MAX if that is unknown. */
uint64_t batch_reader_records_left(const struct batch_reader *reader);

/* How much of the inputs has been read, from 0 to 1; 0 if that is unknown. */
double batch_reader_fraction(const struct batch_reader *reader);

#endif
