/* Validating givens and verifying answers, one board at a time and in bulk. */
#include "puzzle/validate.h"

#include "base/bits.h"
#include "base/context.h"
#include "base/parallel.h"
#include "puzzle/fault.h"
#include "puzzle/rules/rule.h"
#include "puzzle/warning.h"

/* A thread reads each of its boards twice, so it takes only as many as fit in the cache. */
enum { BOARDS_A_RANGE = 1024 };

bool nfi_graph_clash(const struct constraint_graph *graph, const uint8_t *cells) {
    uint32_t repeated = 0;
    for (int i = 0; i < graph->house_count; i++) {
        const struct house *house = &graph->houses[i];
        uint32_t seen = 0;
        for (int j = 0; j < house->count; j++) {
            uint32_t bit = value_bit(cells[house->cells[j]]);
            repeated |= seen & bit;
            seen |= bit;
        }
    }
    for (int i = 0; i < graph->constraint_count; i++)
        if (graph->constraints[i].kind->broken(&graph->constraints[i], cells))
            return true;
    return repeated != 0;
}

nf_status nfi_clash(nf_context *context, const nf_puzzle *shape, const uint8_t *cells,
                    bool *clash) {
    if (is_classic(shape)) {
        *clash = nfi_classic_clash(cells);
        return NF_OK;
    }
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(context, shape, &graph));
    *clash = nfi_graph_clash(graph, cells);
    return NF_OK;
}

static bool wants_textbook_validation(const nf_context *context) {
    return context->options.algorithm == NF_ALGORITHM_SCAN ||
           context->options.algorithm == NF_ALGORITHM_SETS;
}

static nf_status clash_by_chosen_algorithm(nf_context *context, const nf_puzzle *shape,
                                           const uint8_t *cells, bool *clash) {
    nf_algorithm algorithm = context->options.algorithm;
    if (!wants_textbook_validation(context))
        return nfi_clash(context, shape, cells, clash);
    if (shape->rules)
        return nfi_fail(context, NF_ERROR_UNSUPPORTED,
                        "the %s algorithm takes classic rules only, not %s",
                        nf_algorithm_name(algorithm), nfi_first_variant_name(shape));
    uint64_t *checks = &context->counters[NF_COUNTER_CHECKS];
    *clash = algorithm == NF_ALGORITHM_SCAN ? nfi_clash_by_scan(shape, cells, checks)
                                            : nfi_clash_by_sets(shape, cells, checks);
    return NF_OK;
}

static void release_report(void *report) {
    nfi_buffer_release(&((struct fault_report *)report)->message);
}

static nf_status find_fault(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                            const nf_fault **fault) {
    static const struct workspace_kind REPORT = {sizeof(struct fault_report), release_report};
    struct fault_report *report = nfi_workspace(context, &REPORT);
    if (!report)
        return nfi_out_of_memory(context);
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(context, puzzle, &graph));
    struct writer writer = {context->options.language, graph, puzzle->symbols};
    *fault = nfi_find_fault(report, writer, puzzle, answer);
    return *fault ? nfi_buffer_status(context, &report->message) : NF_OK;
}

nf_status nf_validate(nf_context *context, const nf_puzzle *puzzle, const nf_fault **fault) {
    REQUIRE(context, context && puzzle && fault);
    *fault = NULL;
    bool clash = false;
    TRY(clash_by_chosen_algorithm(context, puzzle, puzzle->givens, &clash));
    if (clash && is_doubtful(context, puzzle))
        return nfi_heed_warning(context, puzzle, &(nf_verdict){NF_INVALID});
    return clash ? find_fault(context, puzzle, NULL, fault) : NF_OK;
}

nf_status nf_validate_game(nf_context *context, const nf_puzzle *puzzle, const nf_fault **fault) {
    REQUIRE(context, context && puzzle && fault);
    nf_puzzle played;
    nf_puzzle_copy(&played, puzzle);
    for (int cell = 0; puzzle->has_state && cell < puzzle->cell_count; cell++)
        if (!played.givens[cell])
            played.givens[cell] = puzzle->state[cell];
    return nf_validate(context, &played, fault);
}

/* Whether the answer fills every cell and keeps every given. It has no exit, so that it compiles to
 * vector code. */
static inline bool completes(const uint8_t *givens, const uint8_t *answer, size_t count) {
    uint8_t wrong = 0;
    for (size_t i = 0; i < count; i++)
        wrong |= (uint8_t)((answer[i] == 0) | ((givens[i] != 0) & (givens[i] != answer[i])));
    return !wrong;
}

nf_status nfi_verify(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                     const nf_fault **fault) {
    bool clash = false;
    TRY(nfi_clash(context, puzzle, answer, &clash));
    bool correct = !clash && completes(puzzle->givens, answer, (size_t)puzzle->cell_count);
    return correct && !puzzle->has_candidates ? NF_OK : find_fault(context, puzzle, answer, fault);
}

nf_status nf_candidates(nf_context *context, const nf_puzzle *puzzle, uint32_t *masks,
                        size_t capacity) {
    REQUIRE(context, context && puzzle && masks);
    if (capacity < (size_t)puzzle->cell_count)
        return nfi_check_count(context, puzzle, capacity, "room for candidates");
    const struct constraint_graph *graph;
    TRY(nfi_borrow_graph(context, puzzle, &graph));
    uint8_t cells[NF_MAX_CELLS];
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        cells[cell] =
            puzzle->has_state && puzzle->state[cell] ? puzzle->state[cell] : puzzle->givens[cell];
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        uint32_t mask =
            puzzle->has_candidates ? puzzle->candidates[cell] : all_values(puzzle->size);
        for (int i = 0; i < graph->peer_count[cell]; i++)
            mask &= ~value_bit(cells[graph->peers[cell][i]]);
        masks[cell] = cells[cell] ? 0 : mask;
    }
    return NF_OK;
}

struct validation_job {
    nf_puzzle shape;
    const uint8_t *boards;
    const uint8_t *answers;
    uint8_t *passed;
};

static nf_status validate_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct validation_job *batch = job;
    const nf_puzzle *shape = &batch->shape;
    size_t area = (size_t)shape->cell_count;
    TRY(nfi_check_boards(worker, shape->size, batch->boards, first, count));
    if (is_classic(shape) && !wants_textbook_validation(worker)) {
        nfi_classic_valid_many(batch->boards + first * area, count, batch->passed + first);
        return NF_OK;
    }
    for (size_t i = first; i < first + count; i++) {
        bool clash = false;
        TRY(clash_by_chosen_algorithm(worker, shape, batch->boards + i * area, &clash));
        batch->passed[i] = !clash;
    }
    return NF_OK;
}

static nf_status verify_range(nf_context *worker, size_t first, size_t count, void *job) {
    const struct validation_job *batch = job;
    const nf_puzzle *shape = &batch->shape;
    size_t area = (size_t)shape->cell_count;
    TRY(nfi_check_boards(worker, shape->size, batch->boards, first, count));
    TRY(nfi_check_boards(worker, shape->size, batch->answers, first, count));
    if (is_classic(shape)) {
        nfi_classic_valid_many(batch->answers + first * area, count, batch->passed + first);
        for (size_t i = first; i < first + count; i++)
            batch->passed[i] &=
                completes(batch->boards + i * area, batch->answers + i * area, CLASSIC_CELLS);
        return NF_OK;
    }
    for (size_t i = first; i < first + count; i++) {
        bool clash = false;
        TRY(nfi_clash(worker, shape, batch->answers + i * area, &clash));
        batch->passed[i] =
            !clash && completes(batch->boards + i * area, batch->answers + i * area, area);
    }
    return NF_OK;
}

nf_status nf_validate_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                           size_t count, uint8_t *valid) {
    REQUIRE(context, context && (count == 0 || (boards && valid)));
    TRY(nfi_check_shape(context, shape));
    struct validation_job batch = {.boards = boards, .passed = valid};
    nfi_puzzle_from_shape(&batch.shape, shape);
    return nfi_parallel(context, count, BOARDS_A_RANGE, validate_range, &batch);
}

nf_status nf_verify_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                         const uint8_t *answers, size_t count, uint8_t *correct) {
    REQUIRE(context, context && (count == 0 || (boards && answers && correct)));
    TRY(nfi_check_shape(context, shape));
    struct validation_job batch = {.boards = boards, .answers = answers, .passed = correct};
    nfi_puzzle_from_shape(&batch.shape, shape);
    return nfi_parallel(context, count, BOARDS_A_RANGE, verify_range, &batch);
}
