#ifndef NINEFOLD_PICTURE_SORT_H
#define NINEFOLD_PICTURE_SORT_H

/* The least comes first. */
void nfi_sort(float *values, int count);

#endif
