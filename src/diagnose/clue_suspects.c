/* Looking for a wrong clue. A clue is a suspect if the puzzle has a solution without it. Small
 * changes to each suspect are then tried, and those that leave exactly one solution are its
 * repairs. Without one clue there are often few solutions, and then a change is tried on those
 * alone. */
#include <stdlib.h>
#include <string.h>

#include "diagnose/clue_changes.h"
#include "diagnose/diagnosis_state.h"
#include "puzzle/rules/rule.h"
#include "puzzle/validate.h"

/* Finding the suspects may take about this much work, and so may their repairs. */
enum { SHARED_WORK = 2000000, FIRST_LIMIT = 4000, MAX_REPAIRS_OF_A_CLUE = 3 };

/* One clue while it is examined. */
struct examination {
    struct diagnosis_state *state;
    nf_clue_suspect *suspect;
    nf_puzzle without;
    uint64_t most_work; /* for one trial */
    uint64_t end;       /* the count of work at which to give up */
    bool has_all;       /* whether the samples are all the solutions that any change can leave */
    nf_status status;
    size_t sample_count;
    uint8_t samples[MAX_SAMPLES][NF_MAX_CELLS];
};

static const struct clue *clue_of(const nf_puzzle *puzzle, nf_clue_id id) {
    return nfi_clues_of(puzzle, nfi_rule_of_kind(id.kind)).first + id.index;
}

static void turn_to(struct examination *exam, nf_clue_suspect *suspect) {
    const nf_puzzle *puzzle = &exam->state->puzzle;
    bool removed[NF_MAX_CLUES] = {false};
    removed[clue_of(puzzle, suspect->clue) - puzzle->clues] = true;
    exam->suspect = suspect;
    nf_puzzle_copy(&exam->without, puzzle);
    nfi_remove_clues(&exam->without, removed);
}

/* Under a negative rule the lack of a mark is a clue too, and a minimum or a maximum binds only its
 * unmarked neighbours. Removing such a clue may lose solutions, so it proves nothing. */
static bool only_restricts(const nf_puzzle *puzzle, const nf_clue_kind *kind) {
    if (kind->geometry == NF_GEOMETRY_EDGE)
        return !(puzzle->rules & NEGATIVE_RULES);
    return strcmp(kind->name, "minimum-cell") != 0 && strcmp(kind->name, "maximum-cell") != 0;
}

static void allow_work(struct examination *exam) {
    const struct diagnosis_state *state = exam->state;
    uint64_t budget = state->context->options.budget;
    exam->end =
        work_so_far(state->context) + (budget ? budget : SHARED_WORK + 8 * state->verdict_work);
}

static bool has_work_left(const struct examination *exam) {
    nf_context *context = exam->state->context;
    return work_so_far(context) < exam->end && nfi_spend(context, 0);
}

/* ---- Suspects ------------------------------------------------------------------------------- */

static bool has_new_sum(const nf_diagnosis *diagnosis, int cage) {
    for (size_t i = 0; i < diagnosis->cage_repair_count; i++)
        if (diagnosis->cage_repairs[i].verdict == NF_UNIQUE &&
            (cage < 0 || diagnosis->cage_repairs[i].cage == cage))
            return true;
    return false;
}

/* In a plain killer, the shapes of the cages are doubted only if no given or sum explains it. */
static void list_clues(struct diagnosis_state *state) {
    const nf_puzzle *puzzle = &state->puzzle;
    nf_diagnosis *diagnosis = &state->diagnosis;
    bool several = diagnosis->verdict == NF_MULTIPLE;
    if (!(puzzle->rules & NF_RULE_CLUES) &&
        (several || state->likely.count || has_new_sum(diagnosis, -1)))
        return;
    FOR_EACH_RULE_OF (puzzle, rule) {
        for (int i = 0; i < nfi_clues_of(puzzle, *rule).count; i++)
            if (*rule != &nfi_killer || !has_new_sum(diagnosis, i))
                state->clue_suspects[diagnosis->clue_suspect_count++] = (nf_clue_suspect){
                    .clue = {&(*rule)->clue, i},
                    .verdict_without = several && only_restricts(puzzle, &(*rule)->clue)
                                           ? NF_MULTIPLE
                                           : NF_UNDECIDED};
    }
}

/* A few trials are far harder than the rest, so each has a limit that grows from round to round. */
static nf_status try_without_each(struct examination *exam) {
    struct diagnosis_state *state = exam->state;
    allow_work(exam);
    for (uint64_t limit = FIRST_LIMIT, open = 1; open && has_work_left(exam); limit *= 4) {
        open = 0;
        for (size_t i = 0; i < state->diagnosis.clue_suspect_count && has_work_left(exam); i++) {
            nf_clue_suspect *suspect = &state->clue_suspects[i];
            if (suspect->verdict_without != NF_UNDECIDED)
                continue;
            turn_to(exam, suspect);
            TRY(nfi_solve_trial(state->context, &exam->without, 2, limit,
                                &suspect->verdict_without));
            open += suspect->verdict_without == NF_UNDECIDED;
        }
    }
    return NF_OK;
}

/* ---- Repairs -------------------------------------------------------------------------------- */

static bool keep_sample(void *user, const uint8_t *cells, size_t count) {
    struct examination *exam = user;
    memcpy(exam->samples[exam->sample_count++], cells, count);
    return true;
}

static nf_status sample_solutions(struct examination *exam) {
    struct query query = {.limit = MAX_SAMPLES, .found = keep_sample, .user = exam};
    nf_verdict verdict = NF_UNDECIDED;
    exam->sample_count = 0;
    if (only_restricts(&exam->state->puzzle, exam->suspect->clue.kind))
        TRY(nfi_search_within(exam->state->context, &exam->without, &query, exam->most_work,
                              &verdict));
    exam->has_all = verdict != NF_UNDECIDED && exam->sample_count < MAX_SAMPLES;
    return NF_OK;
}

static nf_status judge_trial(struct examination *exam, nf_verdict *verdict) {
    nf_context *context = exam->state->context;
    const nf_puzzle *trial = &exam->state->trial;
    size_t kept = 0, seen = 0;
    for (bool clash = false; seen < exam->sample_count && kept < 2; kept += !clash)
        TRY(nfi_clash(context, trial, exam->samples[seen++], &clash));
    nfi_spend(context, seen);
    *verdict = kept > 1 ? NF_MULTIPLE : kept ? NF_UNIQUE : NF_UNSOLVABLE;
    if (kept > 1 || exam->has_all)
        return NF_OK;
    return nfi_solve_trial(context, trial, 2, exam->most_work, verdict);
}

static bool is_known(const nf_clue_suspect *suspect, const nf_clue_edit *edit) {
    for (size_t i = 0; i < suspect->repair_count; i++) {
        const nf_clue_edit *known = &suspect->repairs[i];
        bool same = known->kind == edit->kind && known->value == edit->value &&
                    known->cell_count == edit->cell_count;
        for (size_t j = 0; same && j < edit->cell_count; j++)
            same = known->cells[j] == edit->cells[j];
        if (same)
            return true;
    }
    return false;
}

/* Returns whether there is room for more. */
static bool keep_repair(struct examination *exam, const nf_clue_edit *edit) {
    struct diagnosis_state *state = exam->state;
    nf_clue_suspect *suspect = exam->suspect;
    if (state->clue_repair_count == MAX_CLUE_REPAIRS ||
        state->repaired_cell_count + edit->cell_count > NF_MAX_CLUE_CELLS)
        return false;
    nf_clue_edit *kept = &state->clue_repairs[state->clue_repair_count++];
    *kept = *edit;
    kept->cells = memcpy(state->repaired_cells + state->repaired_cell_count, edit->cells,
                         edit->cell_count * sizeof *edit->cells);
    state->repaired_cell_count += edit->cell_count;
    suspect->repairs = kept - suspect->repair_count++;
    return suspect->repair_count < MAX_REPAIRS_OF_A_CLUE;
}

static bool try_change(void *user, const nf_clue_edit *edit) {
    struct examination *exam = user;
    nf_puzzle *trial = &exam->state->trial;
    nf_verdict verdict = NF_UNDECIDED;
    nf_puzzle_copy(trial, &exam->without);
    if (is_known(exam->suspect, edit) || nf_puzzle_add_clue(NULL, trial, edit->kind, edit->value,
                                                            edit->cells, edit->cell_count) != NF_OK)
        return true;
    exam->status = judge_trial(exam, &verdict);
    return exam->status == NF_OK && (verdict != NF_UNIQUE || keep_repair(exam, edit)) &&
           has_work_left(exam);
}

static bool may_be_wrong(const nf_puzzle *puzzle, const nf_clue_suspect *suspect) {
    return has_solution(suspect->verdict_without) || !only_restricts(puzzle, suspect->clue.kind);
}

/* Tries some sorts of change on each suspect that has no repair yet. */
static nf_status try_changes(struct examination *exam, nf_clue_change first, nf_clue_change last) {
    struct diagnosis_state *state = exam->state;
    for (size_t i = 0; i < state->diagnosis.clue_suspect_count && has_work_left(exam); i++) {
        nf_clue_suspect *suspect = &state->clue_suspects[i];
        if (suspect->repair_count || !may_be_wrong(&state->puzzle, suspect))
            continue;
        turn_to(exam, suspect);
        TRY(sample_solutions(exam));
        const struct clue *clue = clue_of(&state->puzzle, suspect->clue);
        for (nf_clue_change change = first;
             change <= last && nfi_offer_changes(&state->puzzle, clue, change, try_change, exam);)
            change++;
        TRY(exam->status);
    }
    return NF_OK;
}

/* Where the lack of a mark is a clue, a misplaced mark breaks the puzzle at its true place too, so
 * removing it does not help. If nothing else explains the fault, each is tried everywhere. */
static nf_status try_far_moves(struct examination *exam) {
    struct diagnosis_state *state = exam->state;
    if (state->clue_repair_count || state->likely.count)
        return NF_OK;
    allow_work(exam);
    for (size_t i = 0; i < state->diagnosis.clue_suspect_count && has_work_left(exam); i++) {
        nf_clue_suspect *suspect = &state->clue_suspects[i];
        if (only_restricts(&state->puzzle, suspect->clue.kind))
            continue;
        turn_to(exam, suspect);
        TRY(sample_solutions(exam));
        nfi_offer_places(&state->puzzle, clue_of(&state->puzzle, suspect->clue), try_change, exam);
        TRY(exam->status);
    }
    return NF_OK;
}

/* ---- The list ------------------------------------------------------------------------------- */

/* Lower is likelier. Of the many ways to reshape a clue, some work by chance. */
static int rank_of(const nf_clue_suspect *suspect) {
    if (suspect->repair_count && suspect->repairs[0].change != NF_CHANGE_RESHAPE)
        return suspect->repairs[0].change == NF_CHANGE_MOVE;
    if (suspect->verdict_without == NF_UNIQUE || suspect->repair_count)
        return 2;
    return has_solution(suspect->verdict_without) ? 3 : 4;
}

static int compare_suspects(const void *left, const void *right) {
    const nf_clue_suspect *a = left, *b = right;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) - rank_of(b);
    int kinds = strcmp(a->clue.kind->name, b->clue.kind->name);
    return kinds ? kinds : a->clue.index - b->clue.index;
}

/* With several solutions every clue can be spared, so only a repair makes one a suspect. */
static void keep_suspects(struct diagnosis_state *state) {
    nf_diagnosis *diagnosis = &state->diagnosis;
    size_t kept = 0;
    for (size_t i = 0; i < diagnosis->clue_suspect_count; i++) {
        nf_clue_suspect suspect = state->clue_suspects[i];
        nf_verdict verdict = suspect.verdict_without;
        diagnosis->complete &= verdict != NF_UNDECIDED;
        if (suspect.repair_count || verdict == NF_UNIQUE ||
            (diagnosis->verdict != NF_MULTIPLE &&
             (verdict == NF_UNDECIDED || has_solution(verdict))))
            state->clue_suspects[kept++] = suspect;
    }
    diagnosis->clue_suspect_count = kept;
    qsort(state->clue_suspects, kept, sizeof *state->clue_suspects, compare_suspects);
}

static nf_status examine(struct examination *exam) {
    TRY(try_without_each(exam));
    allow_work(exam);
    exam->most_work = SHARED_WORK / 32 + exam->state->verdict_work;
    TRY(try_changes(exam, NF_CHANGE_VALUE, NF_CHANGE_MOVE));
    if (exam->state->diagnosis.verdict != NF_MULTIPLE) {
        TRY(try_changes(exam, NF_CHANGE_RESHAPE, NF_CHANGE_RESHAPE));
        exam->state->diagnosis.complete &= has_work_left(exam);
        TRY(try_far_moves(exam));
    }
    exam->state->diagnosis.complete &= has_work_left(exam);
    keep_suspects(exam->state);
    return NF_OK;
}

nf_status nfi_examine_clues(struct diagnosis_state *state) {
    state->clue_repair_count = state->repaired_cell_count = 0;
    list_clues(state);
    if (!state->diagnosis.clue_suspect_count)
        return NF_OK;
    struct examination *exam = calloc(1, sizeof *exam);
    if (!exam)
        return nfi_out_of_memory(state->context);
    exam->state = state;
    nf_status status = examine(exam);
    free(exam);
    return status;
}
