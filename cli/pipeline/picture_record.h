/* An input that is a picture holds one record. */
#ifndef NINEFOLD_CLI_PIPELINE_PICTURE_RECORD_H
#define NINEFOLD_CLI_PIPELINE_PICTURE_RECORD_H

#include "pipeline/worker.h"

/* Adds the puzzle in the picture to the worker's batch, or a bad record that says why not. */
void add_picture_record(struct worker *worker, const struct input_file *input);

#endif
