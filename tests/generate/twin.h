/* The definition in docs/generating.md, followed word for word and with no short cuts. */
#ifndef NINEFOLD_TESTS_TWIN_H
#define NINEFOLD_TESTS_TWIN_H

#include "recipes.h"

/* For a classic 9x9. The settings must give a floor and a ceiling in place of a level. */
void twin_generate(struct settings settings, uint64_t index, uint8_t puzzle[81],
                   uint8_t solution[81]);

#endif
