#include "logic/chains/search.h"

#include <stdlib.h>

bool nfi_prepare_search(struct chain_search **search, struct finder *finder,
                        const struct unit_tables *tables) {
    if (!*search)
        *search = calloc(1, sizeof **search);
    if (!*search) {
        finder->status = nfi_out_of_memory(finder->context);
        return false;
    }
    (*search)->finder = finder;
    (*search)->tables = tables;
    return true;
}

void nfi_free_search(struct chain_search *search) {
    if (!search)
        return;
    nfi_free_search(search->inner);
    free(search->propagations);
    free(search->deductions);
    free(search);
}

bool nfi_search_out_of_memory(struct chain_search *search) {
    search->finder->status = nfi_out_of_memory(search->finder->context);
    return false;
}

int nfi_list_candidates(const struct chain_search *search, unsigned digits,
                        uint16_t list[CANDIDATES]) {
    int count = 0;
    for (int i = 0; i < search->candidate_count; i++) {
        list[count] = search->candidates[i];
        count += (digits & bit_at(digit_of(search->candidates[i]))) != 0;
    }
    return count;
}

unsigned nfi_digits_to_search(const struct chain_search *search) {
    unsigned digits = 0;
    for (int digit = 0; digit < CLASSIC_SIZE; digit++) {
        struct cell_set now = search->cells_with[digit],
                        then = search->failed_with[search->family][digit];
        digits |= (unsigned)((now.low != then.low) | (now.high != then.high)) << digit;
    }
    return digits;
}

void nfi_note_failure(struct chain_search *search, unsigned digits) {
    if (!has_stopped(search))
        FOR_BITS (digit, digits)
            search->failed_with[search->family][digit] = search->cells_with[digit];
}

bool nfi_search_chains(struct chain_search *search, enum chain_family family, bool wants_all) {
    search->family = family;
    search->candidate_count = nfi_list_grid(&search->grid, search->candidates);
    for (int digit = 0; family <= NISHIO_CHAINS && digit < CLASSIC_SIZE; digit++)
        search->cells_with[digit] = nfi_cells_with(&search->grid, digit);
    nfi_clear_shortlist(&search->shortlist, wants_all);
    if (family == SIMPLE_CHAINS)
        nfi_search_simple(search);
    else
        nfi_search_cases(search);
    return !has_stopped(search);
}

/* The shortlist is in order of candidate, so one finding's eliminations stay in reading order. */
static int compare_entries(const void *left, const void *right) {
    const struct chain_finding *a = *(const struct chain_finding *const *)left;
    const struct chain_finding *b = *(const struct chain_finding *const *)right;
    int order = nfi_compare_findings(a, b);
    return order ? order : (a > b) - (a < b);
}

int nfi_sort_shortlist(const struct chain_search *search,
                       const struct chain_finding *entries[CANDIDATES]) {
    const struct chain_finding *against = search->shortlist.against;
    int count = 0;
    assert(search->shortlist.wants_all);
    for (int i = 0; i < search->candidate_count; i++)
        if (against[search->candidates[i]].complexity)
            entries[count++] = &against[search->candidates[i]];
    qsort((void *)entries, (size_t)count, sizeof(const struct chain_finding *), compare_entries);
    return count;
}

void nfi_prove_finding(struct chain_search *search, const struct chain_finding *finding) {
    if (search->family == SIMPLE_CHAINS)
        nfi_prove_simple(search, finding);
    else
        nfi_prove_cases(search, finding);
}
