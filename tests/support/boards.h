/* Classic 9x9 boards for tests and benchmarks, made without the library's engines. */
#ifndef NINEFOLD_TESTS_BOARDS_H
#define NINEFOLD_TESTS_BOARDS_H

#include <stdbool.h>

#include "base/random.h"

/* Between 81 characters ('.' blank) and 81 values. */
void board_from_text(const char *text, uint8_t cells[81]);
void board_to_text(const uint8_t cells[81], char text[82]);

/* Whether `value` at `cell` repeats no other cell of its row, column and box. */
bool board_allows(const uint8_t cells[81], int cell, int value);

void random_solved_grid(struct random *random, uint8_t cells[81]);

/* Some of a solved grid's cells: solvable, and perhaps in several ways. */
void random_solvable_board(struct random *random, int givens, uint8_t cells[81]);

/* Givens that do not clash, and often have no solution. */
void random_clash_free_board(struct random *random, int givens, uint8_t cells[81]);

/* Relabels the digits, and shuffles the bands, stacks and lines. */
void transform_board(struct random *random, uint8_t cells[81]);

/* The first 81 characters of each line that has as many, as boards to be freed; or NULL. */
uint8_t *load_boards(const char *path, size_t *count);

/* The length of the JSON object that a text starts with. No string in it may hold a brace. */
size_t object_length(const char *object);

#endif
