/* From the ladder's board to a search, and from its best finding to a step. */
#include "logic/chains/search.h"

struct chain_workspace {
    struct chain_search *search;
    struct unit_tables tables; /* drawn when the search is made */
};

static void release_space(void *space) {
    nfi_free_search(((struct chain_workspace *)space)->search);
}

static const struct workspace_kind space_kind = {sizeof(struct chain_workspace), release_space};

static struct chain_search *search_for(struct finder *finder) {
    struct chain_workspace *space = nfi_workspace(finder->context, &space_kind);
    if (!space) {
        finder->status = nfi_out_of_memory(finder->context);
        return NULL;
    }
    if (!space->search)
        nfi_build_unit_tables(&space->tables, finder->index);
    return nfi_prepare_search(&space->search, finder, &space->tables) ? space->search : NULL;
}

static void conclude(struct step *step, int candidate, bool on) {
    (on ? step_place : step_eliminate)(step, cell_of(candidate), digit_of(candidate) + 1);
}

bool nfi_find_chains(struct finder *finder) {
    struct chain_search *search = search_for(finder);
    if (!search)
        return false;
    nfi_load_grid(&search->grid, search->tables, finder->board->candidates);
    const struct chain_finding *best = &search->shortlist.best;
    if (!nfi_search_chains(search, (enum chain_family)finder->size, false) || !best->complexity)
        return false;

    struct step *step = finder->step;
    step->technique = best->technique;
    step->rating = nfi_finding_rating(best);
    step->nesting = finder->size > DYNAMIC_CHAINS ? finder->size - DYNAMIC_CHAINS : 0;
    if (step->explain || is_cycle(best->technique))
        nfi_prove_finding(search, best);
    if (is_cycle(best->technique)) {
        uint16_t targets[CANDIDATES];
        int count = nfi_cycle_targets(search, targets);
        for (int i = 0; i < count; i++)
            conclude(step, targets[i], false);
    } else {
        conclude(step, best->conclusion.candidate, best->conclusion.on);
    }
    if (step->explain)
        nfi_show_proof(search, best);
    return true;
}
