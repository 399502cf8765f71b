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

void nfi_prove_finding(struct chain_search *search, const struct chain_finding *finding) {
    if (search->family == SIMPLE_CHAINS)
        nfi_prove_simple(search, finding);
    else
        nfi_prove_cases(search, finding);
}
