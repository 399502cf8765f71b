/* `trace --watch`: a search that runs in place on the terminal, at a pace that keys control. */
#ifndef NINEFOLD_CLI_ANIMATION_ANIMATION_H
#define NINEFOLD_CLI_ANIMATION_ANIMATION_H

#include "pipeline/worker.h"

/* Animates a record's search, and then appends its counts and its result. If the user quits, it
 * writes them and ends the program. There must be only one worker. */
void animate_record(struct worker *worker, struct input_record *record);

#endif
