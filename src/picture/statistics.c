#include "picture/statistics.h"

#include <stdlib.h>

static int ascending(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

float nfi_rank(float *values, int count, int rank) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[rank];
}
