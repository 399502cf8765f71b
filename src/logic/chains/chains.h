/* The families of chains, which are all for classic 9x9. chains.c has their finders. */
#ifndef NINEFOLD_LOGIC_CHAINS_CHAINS_H
#define NINEFOLD_LOGIC_CHAINS_CHAINS_H

#include "logic/finder.h"

/* From DYNAMIC_PLUS on, a chain may pause to use the techniques that are named here. */
enum chain_family {
    SIMPLE_CHAINS, /* cycles and forcing chains */
    NISHIO_CHAINS,
    MULTIPLE_CHAINS, /* cell and region chains */
    DYNAMIC_CHAINS,
    DYNAMIC_PLUS,    /* the patterns: pointing, claiming, pairs and X-wings */
    NESTED_SIMPLE,   /* the patterns and simple chains */
    NESTED_MULTIPLE, /* the patterns, simple chains and multiple chains */
    NESTED_DYNAMIC,  /* the patterns and dynamic chains */
    NESTED_TWICE,    /* the patterns, dynamic chains and NESTED_SIMPLE */
};

/* What a chain's length adds to its rating. Its complexity is about how many statements it has. */
int nfi_tenths_for_complexity(int complexity);

#endif
