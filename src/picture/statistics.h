#ifndef NINEFOLD_PICTURE_STATISTICS_H
#define NINEFOLD_PICTURE_STATISTICS_H

/* Sorts the values, and returns the one that has `rank` before it. */
float nfi_rank(float *values, int count, int rank);

#endif
