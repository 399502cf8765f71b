#include "generate/rivals.h"

#include <string.h>

#include "base/context.h"
#include "puzzle/validate.h"
#include "search/general/general.h"

static bool stop_at_rival(void *user, const uint8_t *cells, size_t count) {
    struct rival_search *search = user;
    if (memcmp(cells, search->solution, count) == 0)
        return true;
    memcpy(search->rival, cells, count);
    search->found = NOT_UNIQUE;
    return false;
}

nf_status nfi_find_rival(nf_context *context, const nf_puzzle *puzzle,
                         struct rival_search *search) {
    struct query query = {.limit = 2, .found = stop_at_rival, .user = search};
    search->found = UNPROVED;
    /* The clues have most likely changed, and building their graph is work too. */
    if (!nfi_spend(context, 2 * (uint64_t)puzzle->cell_count))
        return NF_OK;
    TRY(nfi_general_search_with(context, puzzle, &query,
                                (struct search_settings){.most_conflicts = search->most_conflicts,
                                                         .preferred = search->solution}));
    if (search->found == UNPROVED && !query.gave_up)
        search->found = UNIQUE;
    return NF_OK;
}

nf_status nfi_find_rival_without(nf_context *context, const nf_puzzle *puzzle, const bool *dropped,
                                 struct rival_search *search) {
    nf_puzzle without;
    nf_puzzle_copy(&without, puzzle);
    nfi_remove_clues(&without, dropped);
    bool clash = false;
    TRY(nfi_clash(context, &without, search->solution, &clash));
    if (!clash)
        return nfi_find_rival(context, &without, search);
    memcpy(search->rival, search->solution, (size_t)puzzle->cell_count);
    search->found = NOT_UNIQUE;
    return NF_OK;
}
