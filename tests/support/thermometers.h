/* Adding a thermometer to a puzzle, for the tests of parts that must honour or refuse clues. */
#ifndef NINEFOLD_TESTS_THERMOMETERS_H
#define NINEFOLD_TESTS_THERMOMETERS_H

#include "test.h"

static inline void add_thermometer(nf_puzzle *puzzle, const uint16_t *cells, size_t count) {
    const nf_clue_kind *kind = NULL;
    assert_ok(nf_parse_clue_kind(NULL, "thermometer", sizeof "thermometer" - 1, &kind));
    assert_ok(nf_puzzle_add_clue(NULL, puzzle, kind, 0, cells, count));
}

#endif
