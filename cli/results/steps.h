/* A step of a solution, as `hint` and `explain` show it. */
#ifndef NINEFOLD_CLI_RESULTS_STEPS_H
#define NINEFOLD_CLI_RESULTS_STEPS_H

#include "pipeline/worker.h"

/* Its title and its sentences, with later lines indented and no final newline; or its JSON. */
void put_step(struct worker *worker, const nf_step *step, nf_detail detail);

#endif
