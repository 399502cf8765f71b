/* Which techniques a puzzle gives practice in. */
#ifndef NINEFOLD_LOGIC_PRACTICE_H
#define NINEFOLD_LOGIC_PRACTICE_H

#include "logic/techniques.h"

struct practice {
    struct technique_set techniques;
    bool allows_harder; /* one of them need only be among the steps, and not the hardest */
};

enum practice_result {
    UNPROMISING,
    NEEDS_MORE, /* than the techniques, so that more givens may help */
    NEEDS_TECHNIQUE,
};

/* Solves a board with one solution on the human ladder, on which a step is the harder the later its
 * row comes. It counts its work but opens no budget; if that runs out, the result is UNPROMISING.
 */
nf_status nfi_check_practice(nf_context *context, const nf_puzzle *shape, const uint8_t *cells,
                             const struct practice *practice, enum practice_result *result);

#endif
