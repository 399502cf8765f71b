#include "picture/sort.h"

#include <stdlib.h>

static int ascending(const void *left, const void *right) {
    float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

void nfi_sort(float *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
}
