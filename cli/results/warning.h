/* Puzzles with a warning, which may have a rule that was not read. See nf_puzzle_warning(). */
#ifndef NINEFOLD_CLI_RESULTS_WARNING_H
#define NINEFOLD_CLI_RESULTS_WARNING_H

#include "pipeline/worker.h"

/* Counts the record's warning, and puts it on standard error unless many have been shown. */
void put_warning(struct worker *worker, const struct input_record *record);

/* Whether the record may be answered only if it has exactly one solution. Of several, the first
 * found would probably break the rule that was not read. */
bool must_be_unique(const struct worker *worker, const struct input_record *record);

/* For a command that prints as it searches, and so must ask beforehand. If the record must be
 * unique and is not, this puts an error as its result, and returns true. */
bool refused_for_warning(struct worker *worker, const struct input_record *record);

#endif
