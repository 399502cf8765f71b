/* The chain families of the ladder, for classic 9x9. Each finds its family's best step. */
#ifndef NINEFOLD_LOGIC_CHAINS_CHAINS_H
#define NINEFOLD_LOGIC_CHAINS_CHAINS_H

#include "logic/finder.h"

/* The finder's size. From DYNAMIC_PLUS, a chain may pause to use other techniques. */
enum chain_family {
    SIMPLE_CHAINS, /* cycles and forcing chains */
    NISHIO_CHAINS,
    MULTIPLE_CHAINS, /* cell and region chains */
    DYNAMIC_CHAINS,
    DYNAMIC_PLUS,    /* pointing, claiming, pairs and X-wings */
    NESTED_SIMPLE,   /* those, and simple chains */
    NESTED_MULTIPLE, /* those, and multiple chains */
    NESTED_DYNAMIC,  /* the patterns, and dynamic chains */
    NESTED_TWICE,    /* those, and NESTED_SIMPLE */
};

finder_fn nfi_find_chains;

#endif
