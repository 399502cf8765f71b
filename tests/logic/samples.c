#include "samples.h"

#include <string.h>

#include "base/bits.h"
#include "boards.h"

const struct kind kinds[] = {
    {"classic", 9, 0, 1},
    {"4x4", 4, 0, 20},
    {"6x6", 6, 0, 20},
    {"12x12", 12, 0, 100},
    {"16x16", 16, 0, 200},
    {"25x25", 25, 0, 1000},
    {"diagonal", 9, NF_RULE_DIAGONAL, 10},
    {"windoku", 9, NF_RULE_WINDOKU, 20},
    {"anti-knight", 9, NF_RULE_ANTI_KNIGHT, 20},
    {"anti-king", 9, NF_RULE_ANTI_KING, 20},
    {"jigsaw", 9, NF_RULE_JIGSAW, 20},
    {"killer", 9, NF_RULE_KILLER, 40},
    {"killer 6x6", 6, NF_RULE_KILLER, 20},
    {"killer 16x16", 16, NF_RULE_KILLER, 1000},
    {"diagonal jigsaw killer", 9, NF_RULE_DIAGONAL | NF_RULE_JIGSAW | NF_RULE_KILLER, 40},
    {"thermometers", 9, NF_RULE_CLUES, 20},
    {NULL, 0, 0, 0},
};

void open_sampler(struct sampler *sampler) {
    *sampler = (struct sampler){nf_context_new(), nf_walk_new(), nf_puzzle_new(), {0}, {0}};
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

/* Solves from a few digits that all differ, strewn about. */
static void fill(struct sampler *sampler, struct random *random, int size) {
    for (nf_verdict verdict = NF_UNDECIDED; verdict != NF_UNIQUE && verdict != NF_MULTIPLE;) {
        uint8_t cells[NF_MAX_CELLS] = {0};
        for (int value = 1; value <= size; value++)
            cells[random_below(random, (uint32_t)(size * size))] = (uint8_t)value;
        set_givens(sampler, cells);
        nf_solve(sampler->context, sampler->puzzle, sampler->solution, NF_MAX_CELLS, &verdict);
    }
}

/* Two cells with one digit can swap regions, and the solution stands. */
static void add_regions(struct sampler *sampler, struct random *random) {
    uint8_t regions[81];
    for (int cell = 0; cell < 81; cell++)
        regions[cell] = (uint8_t)(cell / 27 * 3 + cell % 9 / 3);
    for (int i = 0; i < 60; i++) {
        uint32_t a = random_below(random, 81), b = random_below(random, 81);
        uint8_t region = regions[a];
        if (sampler->solution[a] == sampler->solution[b]) {
            regions[a] = regions[b];
            regions[b] = region;
        }
    }
    nf_puzzle_set_regions(sampler->context, sampler->puzzle, regions, 81);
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

/* Each thermometer goes right or down for as long as the solution rises. */
static void add_thermometers(struct sampler *sampler, struct random *random) {
    const nf_clue_kind *kind = NULL;
    nf_parse_clue_kind(sampler->context, "thermometer", strlen("thermometer"), &kind);
    for (int i = 0; i < 24; i++) {
        uint16_t cells[9] = {(uint16_t)random_below(random, 81)};
        size_t count = 1;
        for (int cell = cells[0];; cells[count++] = (uint16_t)cell) {
            cell += cell % 9 < 8 && random_below(random, 2) ? 1 : 9;
            if (cell >= 81 || sampler->solution[cell] <= sampler->solution[cells[count - 1]])
                break;
        }
        if (count > 1)
            nf_puzzle_add_clue(sampler->context, sampler->puzzle, kind, 0, cells, count);
    }
}

void make_sample(struct sampler *sampler, const struct kind *kind, uint64_t seed) {
    struct random random = random_stream(seed, (uint64_t)(kind - kinds));
    int size = kind->size;
    nf_puzzle_reset(sampler->context, sampler->puzzle, size, 0, 0);
    if (kind == kinds) {
        make_classic(sampler, &random, seed % 8 == 7);
        return;
    }
    nf_puzzle_set_rules(sampler->context, sampler->puzzle,
                        kind->rules & ~(uint32_t)(NF_RULE_JIGSAW | NF_RULE_KILLER | NF_RULE_CLUES));
    fill(sampler, &random, size);
    if (kind->rules & NF_RULE_JIGSAW)
        add_regions(sampler, &random);
    if (kind->rules & NF_RULE_KILLER)
        add_cages(sampler, &random, size);
    if (kind->rules & NF_RULE_CLUES)
        add_thermometers(sampler, &random);

    uint8_t cells[NF_MAX_CELLS];
    uint32_t fewest = size > 16 ? 52 : size > 9 ? 40 : kind->rules & NF_RULE_KILLER ? 0 : 25;
    uint32_t percent = fewest + random_below(&random, 12);
    for (int cell = 0; cell < size * size; cell++)
        cells[cell] = random_below(&random, 100) < percent ? sampler->solution[cell] : 0;
    set_givens(sampler, cells);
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
    nf_walk_start(sampler->context, sampler->walk, sampler->puzzle, NF_FROM_GIVENS, &verdict);
    return verdict;
}

static const char *check_walk(struct sampler *sampler, nf_ladder ladder) {
    nf_verdict verdict = start_walk(sampler, ladder);
    nf_rating walked = {0};
    bool placed = false;
    if (verdict != NF_UNIQUE && verdict != NF_MULTIPLE)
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
