/* Reading the names that a caller gives. nf_name_matches() compares them. */
#ifndef NINEFOLD_BASE_NAMES_H
#define NINEFOLD_BASE_NAMES_H

#include "ninefold.h"

/* What is left to read of a list of names with commas between them. */
struct name_list {
    const char *at, *end;
};

/* Takes the next name, without the spaces round it; it may be empty. False after the last. */
bool nfi_next_name(struct name_list *list, const char **name, size_t *length);

/* A caller's text, made short and printable so that an error can quote it. */
struct shown_name {
    char text[41];
};

struct shown_name nfi_show_name(const char *text, size_t length);

#endif
