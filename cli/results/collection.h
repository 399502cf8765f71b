/* Results that are themselves puzzles, in the format of --to. Together they form a collection,
 * which in some formats has a header and an ending. */
#ifndef NINEFOLD_CLI_RESULTS_COLLECTION_H
#define NINEFOLD_CLI_RESULTS_COLLECTION_H

#include "pipeline/worker.h"

/* The whole result for the record's puzzle and fields, and perhaps its solution; or an error, if
 * the format cannot hold it. The puzzle loses its own symbols. */
void write_puzzle(struct worker *worker, struct input_record *record, const uint8_t *solution);

/* The same in two halves. If the first returns WRITTEN_OPEN, the caller may add to the line or the
 * JSON object before the second. */
enum written { WRITTEN_ERROR, WRITTEN_OPEN, WRITTEN_WHOLE };
enum written begin_puzzle(struct worker *worker, struct input_record *record,
                          const uint8_t *solution);
void end_puzzle(struct worker *worker, const struct input_record *record, enum written written,
                int outcome);

/* Writes boards in one call if the format is the line form. Returns how many: all, or none. */
size_t write_boards(struct worker *worker, const uint8_t *boards, size_t count, int outcome);

/* Returns true if the caller must not put a line such as "error". OpenSudoku has no place for one,
 * and in CSV it is put later if the header has not been written yet. */
bool collection_handles_line(struct worker *worker, const char *word);

/* Writes the format's ending, if a collection was begun. */
void collection_end(struct worker *worker);

#endif
