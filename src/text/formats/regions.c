#include "text/formats/regions.h"

/* Such a picture has cells in no region, and N or more regions that each have N cells. */
nf_status nfi_check_one_grid(nf_reader *reader, const int *labels) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    int areas[NF_MAX_CELLS] = {0}, largest = 0, covered = 0, count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (labels[cell] == NO_LABEL || labels[cell] >= NF_MAX_CELLS)
            continue;
        covered++;
        count += !areas[labels[cell]];
        largest += ++areas[labels[cell]] > largest;
    }
    if (largest < NF_MIN_SIZE || largest >= puzzle->size || covered == puzzle->cell_count ||
        count < largest || covered != count * largest)
        return NF_OK;
    return nfi_refuse(reader, NF_ERROR_UNSUPPORTED, NULL,
                      "this %dx%d picture has regions of %d cells; overlapping grids such as a "
                      "Samurai, and grids with a margin, are not supported",
                      puzzle->size, puzzle->size, largest);
}

/* Whether the labels mark out boxes with so many rows. */
static bool are_boxes(int size, const int *labels, int rows) {
    int columns = size / rows, firsts[NF_MAX_SIZE], count = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int first = cell - cell / size % rows * size - cell % size % columns;
        if (labels[cell] == NO_LABEL || labels[cell] != labels[first])
            return false;
        for (int i = 0; i < count && cell == first; i++)
            if (firsts[i] == labels[cell])
                return false;
        if (cell == first)
            firsts[count++] = labels[cell];
    }
    return true;
}

static bool has_rule_of_boxes(const nf_reader *reader) {
    const struct pending_record *pending = &reader->pending;
    uint32_t bits = (pending->deferred_rules | reader->settings.rules) & ~(uint32_t)NF_RULE_CLUES;
    for (const struct rule *const *rule = nfi_rules; *rule; rule++)
        if ((*rule)->uses_boxes && (bits & (*rule)->bit || nfi_has_rule(&pending->puzzle, *rule)))
            return true;
    return bits & NF_RULE_WINDOKU;
}

/* These tools have no other way to write boxes of an unusual shape. But a rule that goes by the
 * boxes means the usual ones, so then the regions stay regions. */
nf_status nfi_apply_regions(nf_reader *reader, const int *labels) {
    const nf_puzzle *puzzle = &reader->pending.puzzle;
    int size = puzzle->size;
    if (are_boxes(size, labels, puzzle->box_rows))
        return NF_OK;
    for (int rows = 1; rows < size && !reader->settings.box_rows; rows++)
        if (size % rows == 0 && are_boxes(size, labels, rows) && !has_rule_of_boxes(reader))
            return nfi_set_boxes(reader, rows, size / rows);
    return nfi_label_regions(reader, labels);
}
