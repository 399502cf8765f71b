/* Regions as setters' tools give them: a label for each cell, which may be NO_LABEL. */
#ifndef NINEFOLD_TEXT_FORMATS_REGIONS_H
#define NINEFOLD_TEXT_FORMATS_REGIONS_H

#include "text/formats/line_form.h"

/* Refuses regions that belong to smaller grids within the picture. */
nf_status nfi_check_one_grid(nf_reader *reader, const int *labels);

/* Gives the puzzle these regions in place of its boxes. Call it once the rules have been read. */
nf_status nfi_apply_regions(nf_reader *reader, const int *labels);

#endif
