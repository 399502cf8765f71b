#include "audit.h"

#include <string.h>

#include "plain_chains.h"

static bool is_chain(nf_technique technique) {
    return technique >= NF_TECHNIQUE_X_CYCLE && technique <= NF_TECHNIQUE_DYNAMIC_REGION &&
           technique != NF_TECHNIQUE_ALIGNED_TRIPLET;
}

static enum chain_family family_of(const nf_step *step) {
    if (step->technique >= NF_TECHNIQUE_DYNAMIC_CONTRADICTION)
        return (enum chain_family)(DYNAMIC_CHAINS + step->nesting);
    if (step->technique >= NF_TECHNIQUE_CELL_CHAINS)
        return MULTIPLE_CHAINS;
    return step->technique == NF_TECHNIQUE_NISHIO ? NISHIO_CHAINS : SIMPLE_CHAINS;
}

static int index_of(nf_candidate candidate) {
    return candidate.cell * 9 + candidate.value - 1;
}

static nf_candidate result_of(const nf_step *step) {
    return step->placement_count ? step->placements[0] : step->eliminations[0];
}

/* ---- Against the twin ------------------------------------------------------------------------ */

static const char *compare_with_twin(const nf_step *step) {
    for (enum chain_family family = SIMPLE_CHAINS; family <= DYNAMIC_CHAINS; family++) {
        struct plain_step plain = plain_best_step(step->candidates, family);
        if (family < family_of(step) && plain.technique)
            return "an earlier family has a step";
        if (family != family_of(step))
            continue;
        bool affects[81 * 9] = {false};
        affects[index_of(result_of(step))] = true;
        for (size_t i = 0; i < step->elimination_count; i++)
            affects[index_of(step->eliminations[i])] = true;
        bool same = plain.technique == step->technique && plain.rating == step->rating &&
                    plain.places == (step->placement_count == 1) &&
                    !memcmp(plain.affects, affects, sizeof affects);
        return same ? NULL : "the twin takes another step";
    }
    return NULL;
}

/* ---- The links as a proof -------------------------------------------------------------------- */

/* Whether `other` is a candidate in the cell of `candidate`, or for its value in `house`. */
static bool in_unit(const nf_step *step, nf_candidate candidate, nf_house house, int other) {
    int cell = other / 9, value = other % 9 + 1;
    int index = house.kind == NF_HOUSE_ROW      ? cell / 9
                : house.kind == NF_HOUSE_COLUMN ? cell % 9
                                                : cell / 27 * 3 + cell % 9 / 3;
    return step->candidates[cell] & value_bit(value) &&
           (house.kind ? value == candidate.value && index == house.index : cell == candidate.cell);
}

struct branch {
    const nf_link *first, *last;
    int statements;
    bool known[2][81 * 9];
};

/* The links from `link` to `end` lead to one statement. */
static bool follows(const nf_step *step, const struct branch *branch, const nf_link *link,
                    const nf_link *end) {
    bool is_parent[81 * 9] = {false};
    for (const nf_link *each = link; each < end; each++) {
        if (!branch->known[each->from_on][index_of(each->from)])
            return false;
        is_parent[index_of(each->from)] = true;
    }
    int to = index_of(link->to);
    if (link->via)
        return step->nesting && !link->from_on && !link->to_on;
    if (link->from_on == link->to_on || is_parent[to] || !in_unit(step, link->to, link->house, to))
        return false;
    if (!link->to_on)
        return in_unit(step, link->to, link->house, index_of(link->from));
    for (int other = 0; other < 81 * 9; other++)
        if (other != to && is_parent[other] != in_unit(step, link->to, link->house, other))
            return false;
    return true;
}

static bool same_end(const nf_link *a, const nf_link *b) {
    return index_of(a->to) == index_of(b->to) && a->to_on == b->to_on;
}

/* Reads the chain that starts at `link`. False if some statement does not follow. */
static bool read_branch(const nf_step *step, const nf_link *link, struct branch *branch) {
    const nf_link *end = step->links + step->link_count, *next = NULL;
    *branch = (struct branch){.first = link};
    for (;; link = next) {
        for (next = link + 1; next < end && next->chain == link->chain && same_end(next, link);)
            next++;
        if (link != branch->first && !follows(step, branch, link, next))
            return false;
        branch->known[link->to_on][index_of(link->to)] = true;
        branch->statements++;
        branch->last = next - 1;
        if (next == end || next->chain != link->chain)
            return true;
    }
}

static bool states_result(const nf_step *step, const nf_link *link, bool negated) {
    return index_of(link->to) == index_of(result_of(step)) &&
           link->to_on == ((step->placement_count != 0) != negated);
}

static bool cases_are_complete(const nf_step *step, const struct branch *branches, int count) {
    const nf_link *first = branches[0].first;
    if (step->technique == NF_TECHNIQUE_DYNAMIC_DOUBLE)
        return count == 2 && index_of(first->to) == index_of(branches[1].first->to) &&
               first->to_on != branches[1].first->to_on;
    nf_house house = step->house_count ? step->houses[0] : (nf_house){NF_HOUSE_NONE, 0};
    int next = 0;
    for (int other = 0; other < 81 * 9; other++)
        if (in_unit(step, first->to, house, other) &&
            (next == count || index_of(branches[next++].first->to) != other))
            return false;
    return next == count;
}

static bool concludes(const nf_step *step, const struct branch *branches, int count) {
    const struct branch *a = &branches[0], *b = &branches[1];
    switch (step->technique) {
    case NF_TECHNIQUE_X_CYCLE:
    case NF_TECHNIQUE_Y_CYCLE:
    case NF_TECHNIQUE_XY_CYCLE:
        return count == 1 && same_end(a->first, a->last);
    case NF_TECHNIQUE_TURBOT_FISH:
    case NF_TECHNIQUE_X_CHAIN:
    case NF_TECHNIQUE_FORCING_CHAIN:
        return count == 1 && states_result(step, a->first, true) &&
               states_result(step, a->last, false);
    case NF_TECHNIQUE_NISHIO:
    case NF_TECHNIQUE_DYNAMIC_CONTRADICTION:
        return count == 2 && states_result(step, a->first, true) && same_end(a->first, b->first) &&
               index_of(a->last->to) == index_of(b->last->to) && a->last->to_on != b->last->to_on;
    default:
        for (int i = 0; i < count; i++)
            if (!states_result(step, branches[i].last, false))
                return false;
        return cases_are_complete(step, branches, count);
    }
}

static const char *check_links(const nf_step *step) {
    static struct branch branches[9];
    int count = 0, statements = 0;
    for (const nf_link *link = step->links; link < step->links + step->link_count; count++) {
        if (count == 9 || link->chain != count || !read_branch(step, link, &branches[count]))
            return "a link does not hold";
        statements += branches[count].statements;
        link = branches[count].last + 1;
    }
    if (!count || !concludes(step, branches, count))
        return "the chains do not lead to the step";
    enum chain_family family = family_of(step);
    bool counts_only_links = family != SIMPLE_CHAINS && family <= DYNAMIC_PLUS;
    if (counts_only_links && step->rating != 70 + 5 * (int)family + plain_increment(statements))
        return "the rating is not that of the chains";
    return NULL;
}

struct list_audit {
    const char *flaw;
    int chains;
};

static bool check_listed(void *user, const nf_step *step) {
    struct list_audit *audit = user;
    if (is_chain(step->technique)) {
        audit->flaw = check_links(step);
        audit->chains++;
    }
    return !audit->flaw;
}

const char *audit_lists(nf_context *context, const uint8_t cells[81]) {
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_walk *walk = nf_walk_new();
    nf_verdict verdict = NF_UNDECIDED;
    struct list_audit audit = {NULL, 0};
    const nf_step *step;
    nf_puzzle_set_givens(context, puzzle, cells, 81);
    nf_walk_start(context, walk, puzzle, NF_FROM_GIVENS, &verdict);
    do {
        if (nf_walk_list(context, walk, NULL, 0, check_listed, &audit) != NF_OK)
            audit.flaw = nf_error_message(context);
    } while (!audit.flaw && nf_walk_next(context, walk, &step) == NF_OK);
    nf_walk_free(walk);
    nf_puzzle_free(puzzle);
    return audit.flaw || audit.chains ? audit.flaw : "no chain was listed";
}

const char *audit_puzzle(struct audit *audit, nf_context *context, const uint8_t cells[81]) {
    nf_puzzle *puzzle = nf_puzzle_new();
    nf_walk *walk = nf_walk_new();
    nf_verdict verdict = NF_UNDECIDED;
    const char *flaw = NULL;
    nf_puzzle_set_givens(context, puzzle, cells, 81);
    nf_walk_start(context, walk, puzzle, NF_FROM_GIVENS, &verdict);
    for (const nf_step *step; !flaw && nf_walk_next(context, walk, &step) == NF_OK;) {
        if (!is_chain(step->technique))
            continue;
        audit->nested_steps[step->nesting]++;
        flaw = check_links(step);
        if (!flaw && !step->nesting && audit->steps[step->technique]++ < audit->twin_limit)
            flaw = compare_with_twin(step);
    }
    if (!flaw && verdict == NF_UNIQUE && memchr(nf_walk_grid(walk), 0, 81))
        flaw = "the walk does not finish";
    if (!flaw && verdict != NF_UNIQUE && verdict != NF_MULTIPLE)
        flaw = "the puzzle has no solution";
    nf_walk_free(walk);
    nf_puzzle_free(puzzle);
    return flaw;
}
