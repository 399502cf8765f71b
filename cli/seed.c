#include "seed.h"

#include <inttypes.h>

#include "io/console.h"
#include "platform/platform.h"

enum { SEED_BITS = 48 }; /* a JavaScript number holds these exactly */

uint64_t choose_seed(const struct options *options) {
    if (given(options, OPT_SEED))
        return number_of(options, OPT_SEED);
    uint64_t seed = os_random() & ((UINT64_C(1) << SEED_BITS) - 1);
    complain("seed %" PRIu64, seed);
    return seed;
}
