/* A quick test that lets most fields of a table skip the search for a list of cells. */
#ifndef NINEFOLD_TEXT_SCAN_CELL_SIGNS_H
#define NINEFOLD_TEXT_SCAN_CELL_SIGNS_H

#include "text/scan/reader_state.h"
#include "text/scan/vector.h"

/* Whether a number follows an opening bracket, as in [0, 1], or two numbers stand close with a
 * letter between them, as in r1c2, A1,B2 and "row": 0, "column": 1. */
static inline bool has_signs_of_cells(struct span text) {
    enum { LONGEST_GAP = 20 };
    for (bool first = true;; first = false) {
        struct span gap = {text.at, find_by_range(text, '0', '9', true)}, before = gap;
        if (gap.end == text.end)
            return false;
        while (is_one_of(last_of(before), " \t\r\n\"'"))
            before.end--;
        if (is_one_of(last_of(before), "[(") || (!first && span_length(gap) <= LONGEST_GAP &&
                                                 find_by_range(gap, 'A', 'z', true) < gap.end))
            return true;
        text.at = gap.end;
        text.at = find_by_range(text, '.', '9', false);
    }
}

INLINE bool could_list_cells(const struct table_columns *table, int column, struct span text) {
    return span_length(text) >= sizeof "[0]" - 1 && table->unknown & column_bit(column) &&
           has_signs_of_cells(text);
}

#endif
