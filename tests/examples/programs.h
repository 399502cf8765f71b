/* The copies of examples/textbook that CMakeLists.txt makes. */
#ifndef NINEFOLD_TESTS_PROGRAMS_H
#define NINEFOLD_TESTS_PROGRAMS_H

#include <stdbool.h>
#include <stdint.h>

typedef bool validator(char **board, int boardSize, int *boardColSize);
typedef void solver(char **board, int boardSize, int *boardColSize);

validator valid_scan, valid_sets;
solver solve_backtrack, solve_candidates, solve_fewest;

extern uint64_t placements;

#endif
