#include "samples.h"

#include <string.h>

#include "base/bits.h"
#include "boards.h"
#include "puzzle/puzzle.h"

const struct kind kinds[] = {
    {"classic", 9, 0, 0, 400, 100000},
    {"4x4", 4, 0, 0, 20, 500},
    {"6x6", 6, 0, 0, 20, 1000},
    {"12x12", 12, 0, 0, 3, 20},
    {"16x16", 16, 0, 0, 2, 10},
    {"25x25", 25, 0, 0, 1, 2},
    {"diagonal", 9, NF_RULE_DIAGONAL, 0, 10, 100},
    {"windoku", 9, NF_RULE_WINDOKU, 0, 10, 100},
    {"anti-knight", 9, NF_RULE_ANTI_KNIGHT, 0, 10, 60},
    {"anti-king", 9, NF_RULE_ANTI_KING, 0, 10, 100},
    {"jigsaw", 9, NF_RULE_JIGSAW, 0, 10, 100},
    {"killer", 9, NF_RULE_KILLER, 0, 8, 100},
    {"killer 6x6", 6, NF_RULE_KILLER, 0, 20, 800},
    {"killer 16x16", 16, NF_RULE_KILLER, 0, 1, 3},
    {"diagonal jigsaw killer", 9, NF_RULE_DIAGONAL | NF_RULE_JIGSAW | NF_RULE_KILLER, 0, 5, 50},
    {"each rule 4x4", 4, 0, 1, 120, 44000},
    {"each rule 6x6", 6, 0, 1, 80, 3000},
    {"each rule", 9, 0, 1, 40, 400},
    {"mixed rules 4x4", 4, 0, 3, 120, 45000},
    {"mixed rules 6x6", 6, 0, 3, 40, 3000},
    {"mixed rules", 9, 0, 4, 10, 200},
    {"mixed rules 12x12", 12, 0, 4, 1, 10},
    {NULL, 0, 0, 0, 0, 0},
};

void open_sampler(struct sampler *sampler) {
    *sampler = (struct sampler){
        .context = nf_context_new(), .walk = nf_walk_new(), .puzzle = nf_puzzle_new()};
}

void close_sampler(struct sampler *sampler) {
    nf_puzzle_free(sampler->puzzle);
    nf_walk_free(sampler->walk);
    nf_context_free(sampler->context);
}

/* ---- Making --------------------------------------------------------------------------------- */

static void set_givens(struct sampler *sampler, const uint8_t *cells) {
    size_t size = (size_t)nf_puzzle_size(sampler->puzzle);
    nf_puzzle_set_givens(sampler->context, sampler->puzzle, cells, size * size);
}

static void make_classic(struct sampler *sampler, struct random *random, bool ambiguous) {
    uint8_t cells[81];
    uint16_t order[81];
    int kept = 0;
    random_solved_grid(random, sampler->solution);
    memcpy(cells, sampler->solution, sizeof cells);
    random_order(random, order, 81);
    for (int i = 0; i < 81; i++) {
        nf_verdict verdict = NF_UNDECIDED;
        cells[order[i]] = 0;
        set_givens(sampler, cells);
        nf_solve(sampler->context, sampler->puzzle, NULL, 0, &verdict);
        if (verdict != NF_UNIQUE) {
            kept = order[i];
            cells[kept] = sampler->solution[kept];
        }
    }
    if (ambiguous)
        cells[kept] = 0;
    set_givens(sampler, cells);
}

/* Solves from a few digits that all differ, strewn about. Some rules have no solution on a small
 * grid, and those are dropped. */
static void fill(struct sampler *sampler, struct random *random, int size) {
    nf_verdict verdict = NF_UNDECIDED;
    for (int tries = 0; verdict != NF_UNIQUE && verdict != NF_MULTIPLE; tries++) {
        uint8_t cells[NF_MAX_CELLS] = {0};
        for (int value = 1; value <= size; value++)
            cells[random_below(random, (uint32_t)(size * size))] = (uint8_t)value;
        if (tries == 100)
            nf_puzzle_set_rules(sampler->context, sampler->puzzle, 0);
        set_givens(sampler, cells);
        nf_solve(sampler->context, sampler->puzzle, sampler->solution, NF_MAX_CELLS, &verdict);
    }
}

/* Two cells with one digit can swap regions, and the solution stands. */
static void add_regions(struct sampler *sampler, struct random *random, int size) {
    uint8_t regions[NF_MAX_CELLS];
    uint32_t count = (uint32_t)(size * size);
    for (uint32_t cell = 0; cell < count; cell++)
        regions[cell] = (uint8_t)region_of(sampler->puzzle, (int)cell);
    for (uint32_t i = 0; i < count * 3 / 4; i++) {
        uint32_t a = random_below(random, count), b = random_below(random, count);
        uint8_t region = regions[a];
        if (sampler->solution[a] == sampler->solution[b]) {
            regions[a] = regions[b];
            regions[b] = region;
        }
    }
    nf_puzzle_set_regions(sampler->context, sampler->puzzle, regions, count);
}

/* Each cage wanders right and down. A few have no sum, and a few are left out. */
static void add_cages(struct sampler *sampler, struct random *random, int size) {
    bool taken[NF_MAX_CELLS] = {false};
    for (int first = 0; first < size * size; first++) {
        uint16_t cells[NF_MAX_SIZE];
        uint32_t digits = 0, count = 0, wanted = 2 + random_below(random, 5);
        int sum = 0;
        for (int cell = first; count < wanted && cell < size * size && !taken[cell] &&
                               !(digits & value_bit(sampler->solution[cell]));
             cell += random_below(random, 2) ? 1 : size) {
            taken[cell] = true;
            cells[count++] = (uint16_t)cell;
            digits |= value_bit(sampler->solution[cell]);
            sum += sampler->solution[cell];
        }
        uint32_t lot = random_below(random, 40);
        if (count && lot)
            nf_puzzle_add_cage(sampler->context, sampler->puzzle, lot == 1 ? 0 : sum, cells, count);
    }
}

/* Adds givens at random until a short search proves the solution unique. */
static void make_unique(struct sampler *sampler, struct random *random, uint8_t *cells, int count) {
    enum { SHORT_SEARCH = 5000 };
    uint8_t other[NF_MAX_CELLS] = {0};
    nf_verdict verdict = NF_UNDECIDED;
    nf_set_option(sampler->context, NF_OPTION_BUDGET, SHORT_SEARCH);
    while (nf_solve(sampler->context, sampler->puzzle, other, sizeof other, &verdict) == NF_OK &&
           (verdict == NF_MULTIPLE || verdict == NF_UNDECIDED)) {
        uint32_t cell = random_below(random, (uint32_t)count);
        for (int i = 0; i < count && other[cell] == sampler->solution[cell]; i++)
            cell = (cell + 1) % (uint32_t)count;
        cells[cell] = sampler->solution[cell];
        set_givens(sampler, cells);
    }
    nf_set_option(sampler->context, NF_OPTION_BUDGET, 0);
}

void make_sample(struct sampler *sampler, const struct kind *kind, uint64_t seed) {
    struct random random = random_stream(seed, (uint64_t)(kind - kinds));
    int size = kind->size;
    nf_set_option(sampler->context, NF_OPTION_BUDGET, 0);
    nf_puzzle_reset(sampler->context, sampler->puzzle, size, 0, 0);
    if (kind == kinds) {
        make_classic(sampler, &random, seed % 8 == 7);
        return;
    }
    /* Only the first drawn rule may be one of the whole grid, as two may have no solution. */
    int first = (int)(seed % (uint64_t)count_rules());
    uint32_t rules = kind->rules | (kind->drawn_rules ? rule_to_fill_under(first) : 0);
    nf_puzzle_set_rules(sampler->context, sampler->puzzle,
                        rules & ~(uint32_t)(NF_RULE_JIGSAW | NF_RULE_KILLER));
    fill(sampler, &random, size);
    if (rules & NF_RULE_JIGSAW)
        add_regions(sampler, &random, size);
    if (rules & NF_RULE_KILLER)
        add_cages(sampler, &random, size);
    for (int i = 0; i < kind->drawn_rules; i++)
        add_rule(sampler, &random, i ? (int)random_below(&random, (uint32_t)count_rules()) : first,
                 1 + kind->drawn_rules / 2);

    uint8_t cells[NF_MAX_CELLS];
    bool unique = size <= 9 && random_below(&random, 4);
    uint32_t fewest = size > 16 ? 52 : size > 9 ? 40 : unique || rules & NF_RULE_KILLER ? 0 : 25;
    uint32_t percent = fewest + random_below(&random, 12);
    for (int cell = 0; cell < size * size; cell++)
        cells[cell] = random_below(&random, 100) < percent ? sampler->solution[cell] : 0;
    set_givens(sampler, cells);
    if (unique)
        make_unique(sampler, &random, cells, size * size);
}

/* ---- Checking ------------------------------------------------------------------------------- */

static bool is_candidate(const nf_step *step, nf_candidate candidate) {
    return step->candidates[candidate.cell] & value_bit(candidate.value);
}

static const char *check_step(const nf_step *step, const uint8_t *solution) {
    if (!*step->text || !*step->nudge || step->text[strlen(step->text) - 1] != '.')
        return "a step lacks its words";
    if (strpbrk(step->text, "{}") || strstr(step->text, " .") || strstr(step->text, "  "))
        return "a step has a slot that is not filled";
    if (step->technique == NF_TECHNIQUE_SEARCH)
        return NULL;
    if (!step->placement_count == !step->elimination_count)
        return "a step does not either place or eliminate";
    if (!step->cell_count && !step->link_count)
        return "a step shows no pattern";
    for (size_t i = 0; i < step->placement_count; i++)
        if (solution[step->placements[i].cell] != step->placements[i].value)
            return "a step places a wrong digit";
    for (size_t i = 0; i < step->elimination_count; i++) {
        if (solution[step->eliminations[i].cell] == step->eliminations[i].value)
            return "a step removes a true digit";
        if (!is_candidate(step, step->eliminations[i]))
            return "a step removes what is not there";
    }
    for (size_t i = 0; i < step->mark_count; i++)
        if (!is_candidate(step, step->marks[i]))
            return "a step marks what is not there";
    return NULL;
}

/* Rating takes short cuts that a walk does not, so each is the other's twin. */
static const char *check_rating(struct sampler *sampler, const nf_rating *walked) {
    nf_rating rating;
    if (nf_rate(sampler->context, sampler->puzzle, &rating) != NF_OK)
        return nf_error_message(sampler->context);
    bool same = rating.er == walked->er && rating.ep == walked->ep && rating.ed == walked->ed &&
                rating.technique == walked->technique && rating.techniques == walked->techniques &&
                !memcmp(rating.steps, walked->steps, sizeof rating.steps);
    return same ? NULL : "the rating is not that of the walk";
}

static nf_verdict start_walk(struct sampler *sampler, nf_ladder ladder) {
    nf_verdict verdict = NF_UNDECIDED;
    nf_set_option(sampler->context, NF_OPTION_LADDER, ladder);
    nf_set_option(sampler->context, NF_OPTION_BUDGET, sampler->budget);
    nf_walk_start(sampler->context, sampler->walk, sampler->puzzle, NF_FROM_GIVENS, &verdict);
    return verdict;
}

static const char *check_walk(struct sampler *sampler, nf_ladder ladder) {
    nf_verdict verdict = start_walk(sampler, ladder);
    nf_rating walked = {0};
    bool placed = false;
    if (verdict == NF_UNSOLVABLE || verdict == NF_INVALID)
        return "the puzzle has no solution";
    for (const nf_step *step; nf_walk_next(sampler->context, sampler->walk, &step) == NF_OK;) {
        const char *flaw = check_step(step, sampler->solution);
        if (flaw)
            return flaw;
        /* A rating ends where a digit has to be revealed. */
        nf_technique technique =
            step->technique == NF_TECHNIQUE_REVEAL ? NF_TECHNIQUE_SEARCH : step->technique;
        sampler->steps[step->technique]++;
        if (walked.er == NF_RATING_SEARCH)
            continue;
        if (step->rating > walked.er) {
            walked.er = (uint8_t)step->rating;
            walked.technique = (uint8_t)technique;
        }
        walked.ed = walked.ed ? walked.ed : walked.er;
        walked.ep = placed ? walked.ep : walked.er;
        placed |= step->placement_count != 0;
        if (ladder == NF_LADDER_EXPLAINER && technique < NF_MAX_TECHNIQUES) {
            walked.techniques |= UINT64_C(1) << technique;
            walked.steps[technique]++;
        }
    }
    size_t size = (size_t)nf_puzzle_size(sampler->puzzle);
    nf_set_option(sampler->context, NF_OPTION_BUDGET, 0);
    if (nf_walk_verdict(sampler->walk) == NF_UNDECIDED && sampler->budget) {
        sampler->cut_short++;
        return NULL;
    }
    bool finished = !memcmp(nf_walk_grid(sampler->walk), sampler->solution, size * size);
    if (finished != (verdict == NF_UNIQUE) || (!finished && walked.er != NF_RATING_SEARCH))
        return "the walk does not end as it should";
    bool is_rated = verdict == NF_UNIQUE && ladder == NF_LADDER_EXPLAINER;
    return is_rated ? check_rating(sampler, &walked) : NULL;
}

const char *check_sample(struct sampler *sampler) {
    const char *flaw = check_walk(sampler, NF_LADDER_EXPLAINER);
    return flaw ? flaw : check_walk(sampler, NF_LADDER_HUMAN);
}

struct list_check {
    struct sampler *sampler;
    const char *flaw;
    nf_technique first;
};

static bool check_listed(void *user, const nf_step *step) {
    struct list_check *check = user;
    check->first = check->first ? check->first : step->technique;
    check->flaw = check_step(step, check->sampler->solution);
    check->sampler->steps[step->technique]++;
    return !check->flaw;
}

const char *check_lists(struct sampler *sampler, int stride) {
    start_walk(sampler, NF_LADDER_HUMAN);
    for (int i = 0;; i++) {
        struct list_check check = {sampler, NULL, NF_TECHNIQUE_NONE};
        const nf_step *step;
        if (i % stride == 0 &&
            nf_walk_list(sampler->context, sampler->walk, NULL, 0, check_listed, &check) != NF_OK)
            return nf_error_message(sampler->context);
        if (check.flaw || nf_walk_next(sampler->context, sampler->walk, &step) != NF_OK)
            return check.flaw;
        if (i % stride == 0 && !check.first)
            return "a list is empty where the walk has a step";
        /* Loops and chains are ranked when one is wanted, so theirs need not come first. */
        if (i % stride == 0 && (step->rating < 45 || step->rating == NF_RATING_SEARCH) &&
            check.first != step->technique)
            return "a list does not start with the walk's step";
    }
}
