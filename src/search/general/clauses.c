#include "search/general/clauses.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct clause *nfi_new_clause(struct clause_list *list, int length) {
    int offset = list->length, end = offset + CLAUSE_HEADER + length;
    if (end > list->capacity) {
        int capacity = end + end / 2;
        int *words =
            end < INT_MAX / 8 ? realloc(list->words, (size_t)capacity * sizeof *words) : NULL;
        if (!words) {
            list->failed = true;
            return NULL;
        }
        list->words = words;
        list->capacity = capacity;
    }
    list->length = end;
    struct clause *clause = clause_at(list, offset);
    *clause = (struct clause){.length = length};
    return clause;
}

struct clause *nfi_add_clause(struct clause_list *list, const int *literals, int length) {
    struct clause *clause = nfi_new_clause(list, length);
    if (clause)
        memcpy(clause->literals, literals, (size_t)length * sizeof *literals);
    return clause;
}
