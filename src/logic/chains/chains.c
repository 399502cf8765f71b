/* The finders of chains. Each searches the board for one family, and turns findings into steps. */
#include "logic/chains/search.h"
#include "logic/words.h"

struct chain_workspace {
    struct chain_search *search;
    struct unit_tables tables; /* built when the search is first made */
};

static void release_space(void *space) {
    nfi_free_search(((struct chain_workspace *)space)->search);
}

static const struct workspace_kind space_kind = {sizeof(struct chain_workspace), release_space};

static struct chain_search *search_for(struct finder *finder) {
    struct chain_workspace *space = finder_workspace(finder, &space_kind);
    if (!space)
        return NULL;
    if (!space->search)
        nfi_build_unit_tables(&space->tables, finder->index);
    return nfi_prepare_search(&space->search, finder, &space->tables) ? space->search : NULL;
}

static void conclude(struct step *step, int candidate, bool on) {
    (on ? step_place : step_eliminate)(step, cell_of(candidate), digit_of(candidate) + 1);
}

static bool report_finding(struct chain_search *search, const struct chain_finding *finding) {
    struct step *step = search->finder->step;
    step->technique = finding->technique;
    step->rating = nfi_finding_rating(finding);
    step->nesting = search->family > DYNAMIC_CHAINS ? (int)(search->family - DYNAMIC_CHAINS) : 0;
    if (step->explain || is_cycle(finding->technique))
        nfi_prove_finding(search, finding);
    if (is_cycle(finding->technique)) {
        uint16_t targets[CANDIDATES];
        int count = nfi_cycle_targets(search, targets);
        for (int i = 0; i < count; i++)
            conclude(step, targets[i], false);
    } else {
        conclude(step, finding->conclusion.candidate, finding->conclusion.on);
    }
    if (step->explain) {
        nfi_show_proof(search, finding);
        nfi_say_chains(search->finder);
    }
    return report_step(search->finder);
}

/* There are far too many chains to report them all, so each candidate gets the best against it. */
static bool report_shortlist(struct chain_search *search) {
    const struct chain_finding *findings[CANDIDATES];
    int count = nfi_sort_shortlist(search, findings);
    for (int i = 0; i < count; i++)
        if ((i == 0 || nfi_compare_findings(findings[i - 1], findings[i])) &&
            report_finding(search, findings[i]))
            return true;
    return false;
}

static bool find_chains(struct finder *finder, enum chain_family family) {
    struct chain_search *search = search_for(finder);
    if (!search)
        return false;
    nfi_load_grid(&search->grid, search->tables, finder->board->candidates);
    search->shortlist.filter = finder->filter;
    if (!nfi_search_chains(search, family, wants_every_step(finder)))
        return false;
    if (wants_every_step(finder))
        return report_shortlist(search);
    return search->shortlist.best.complexity && report_finding(search, &search->shortlist.best);
}

bool nfi_find_simple_chains(struct finder *finder) {
    return find_chains(finder, SIMPLE_CHAINS);
}

bool nfi_find_nishio(struct finder *finder) {
    return find_chains(finder, NISHIO_CHAINS);
}

bool nfi_find_multiple_chains(struct finder *finder) {
    return find_chains(finder, MULTIPLE_CHAINS);
}

/* The finder's size is the nesting. */
bool nfi_find_dynamic_chains(struct finder *finder) {
    assert(finder->size >= 0 && finder->size <= NESTED_TWICE - DYNAMIC_CHAINS);
    return find_chains(finder, (enum chain_family)(DYNAMIC_CHAINS + finder->size));
}
