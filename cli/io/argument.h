/* Tells whether an INPUT of the command line is a file's name or a puzzle that was typed. */
#ifndef NINEFOLD_CLI_IO_ARGUMENT_H
#define NINEFOLD_CLI_IO_ARGUMENT_H

#include <stdbool.h>

bool parses_as_puzzle(const char *text);

/* Whether an argument is meant as a puzzle, even a faulty one, and not as a file's name. */
bool is_typed_puzzle(const char *argument);

/* Whether an argument that is taken as a puzzle might as well be a mistyped name. */
bool could_be_file_name(const char *argument);

#endif
