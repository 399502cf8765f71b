/* Solving, counting, tracing and checking one puzzle. */
#include "call.h"

/* A solution as a str in the puzzle's symbols, or else as bytes. */
static PyObject *solution_of(struct call *call, const uint8_t *cells, bool as_text) {
    if (!as_text)
        return cells_of(call->puzzle, cells);
    nf_status status =
        nf_write_cells(call->context, call->puzzle, cells, cell_count(call->puzzle), call->text);
    return check(call, status) ? take_text(call) : NULL;
}

struct textbook_work {
    unsigned long long placements, undos, checks, guesses;
};

static struct textbook_work work_so_far(const struct call *call) {
    return (struct textbook_work){nf_get_counter(call->context, NF_COUNTER_PLACEMENTS),
                                  nf_get_counter(call->context, NF_COUNTER_UNDOS),
                                  nf_get_counter(call->context, NF_COUNTER_CHECKS),
                                  nf_get_counter(call->context, NF_COUNTER_GUESSES)};
}

/* A tuple of the counts, or None if no textbook algorithm was chosen. */
static PyObject *work_since(const struct call *call, struct textbook_work start) {
    if (nf_get_option(call->context, NF_OPTION_ALGORITHM) == NF_ALGORITHM_AUTO)
        return Py_NewRef(Py_None);
    struct textbook_work end = work_so_far(call);
    return Py_BuildValue("KKKK", end.placements - start.placements, end.undos - start.undos,
                         end.checks - start.checks, end.guesses - start.guesses);
}

FUNCTION(solve) {
    PyObject *source, *limits;
    int as_text, any;
    if (!PyArg_ParseTuple(arguments, "OppO", &source, &as_text, &any, &limits) ||
        !load(call, source) || !set_limits(call, 1, limits))
        return NULL;
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict;
    nf_set_option(call->context, NF_OPTION_ANY, (uint64_t)any);
    struct textbook_work start = work_so_far(call);
    if (!WITHOUT_GIL(call, nf_solve(call->context, call->puzzle, cells, sizeof cells, &verdict)))
        return NULL;
    PyObject *solution = cells[0] ? solution_of(call, cells, as_text) : Py_NewRef(Py_None);
    return Py_BuildValue("NizN", solution, verdict, nf_puzzle_warning(call->puzzle),
                         work_since(call, start));
}

/* The moves are gathered without the GIL: each as seven ints, and as a line of the call's text. */
struct move_list {
    struct call *call;
    nf_buffer *numbers;
    bool complete; /* memory has not run out */
};

static bool list_move(void *user, const nf_move *move) {
    struct move_list *list = user;
    const int numbers[] = {(int)move->kind,  move->cell,        move->value,
                           move->depth,      (int)move->reason, (int)move->house_kind,
                           move->house_index};
    list->complete =
        nf_buffer_append(list->numbers, (const char *)numbers, sizeof numbers) == NF_OK &&
        nf_write_move(list->call->puzzle, move, list->call->text) == NF_OK &&
        nf_buffer_append(list->call->text, "\n", 1) == NF_OK;
    return list->complete;
}

FUNCTION(trace) {
    PyObject *source, *limits, *result = NULL;
    NUMBER(limit);
    if (!PyArg_ParseTuple(arguments, "OO&O", &source, to_number, &limit, &limits) ||
        !load(call, source) || !set_limits(call, 1, limits))
        return NULL;
    struct move_list list = {call, nf_buffer_new(), true};
    if (!list.numbers)
        return PyErr_NoMemory();
    uint8_t cells[NF_MAX_CELLS];
    nf_verdict verdict;
    struct textbook_work start = work_so_far(call);
    if (WITHOUT_GIL(call, nf_trace_at_most(call->context, call->puzzle, limit.value, list_move,
                                           &list, cells, sizeof cells, &verdict)))
        result = !list.complete
                     ? PyErr_NoMemory()
                     : Py_BuildValue("NiNy#Ni", cells_of(call->puzzle, cells[0] ? cells : NULL),
                                     verdict, work_since(call, start), nf_buffer_text(list.numbers),
                                     (Py_ssize_t)nf_buffer_length(list.numbers), take_text(call),
                                     nf_puzzle_size(call->puzzle));
    nf_buffer_free(list.numbers);
    return result;
}

struct listing {
    nf_buffer *cells;
    uint64_t room; /* how many more to take; 0 means no limit, as counting down wraps round */
    nf_status status;
};

static bool list_solution(void *user, const uint8_t *cells, size_t count) {
    struct listing *listing = user;
    listing->status = nf_buffer_append(listing->cells, (const char *)cells, count);
    return listing->status == NF_OK && --listing->room;
}

FUNCTION(solve_all) {
    PyObject *source, *limits;
    NUMBER(limit);
    if (!PyArg_ParseTuple(arguments, "OO&O", &source, to_number, &limit, &limits) ||
        !load(call, source) || !set_limits(call, 1, limits))
        return NULL;
    struct listing listing = {nf_buffer_new(), limit.value, NF_OK};
    nf_verdict verdict;
    PyObject *cells = NULL;
    if (!listing.cells)
        return PyErr_NoMemory();
    if (WITHOUT_GIL(call,
                    nf_enumerate(call->context, call->puzzle, list_solution, &listing, &verdict)))
        cells = listing.status != NF_OK
                    ? PyErr_NoMemory()
                    : PyBytes_FromStringAndSize(nf_buffer_text(listing.cells),
                                                (Py_ssize_t)nf_buffer_length(listing.cells));
    nf_buffer_free(listing.cells);
    return cells ? Py_BuildValue("Ni", cells, verdict) : NULL;
}

FUNCTION(count) {
    PyObject *source, *limits;
    NUMBER(limit);
    uint64_t count;
    nf_verdict verdict;
    if (!PyArg_ParseTuple(arguments, "OO&O", &source, to_number, &limit, &limits) ||
        !load(call, source) || !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(call, nf_count(call->context, call->puzzle, limit.value, &count, &verdict)))
        return NULL;
    return Py_BuildValue("Ki", (unsigned long long)count, verdict);
}

FUNCTION(true_candidates) {
    PyObject *source, *limits;
    uint32_t masks[NF_MAX_CELLS];
    nf_verdict verdict;
    if (!PyArg_ParseTuple(arguments, "OO", &source, &limits) || !load(call, source) ||
        !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(
            call, nf_true_candidates(call->context, call->puzzle, masks, NF_MAX_CELLS, &verdict)))
        return NULL;
    return Py_BuildValue("y#i", masks, (Py_ssize_t)(cell_count(call->puzzle) * sizeof *masks),
                         verdict);
}

/* None, or the fault as JSON with the size of the grid. */
static PyObject *fault_of(struct call *call, const nf_fault *fault) {
    if (!fault)
        return Py_NewRef(Py_None);
    if (!check(call, nf_fault_json(call->context, fault, call->text)))
        return NULL;
    return Py_BuildValue("Ni", take_text(call), nf_puzzle_size(call->puzzle));
}

FUNCTION(validate) {
    PyObject *source, *limits;
    const nf_fault *fault;
    int from_game;
    if (!PyArg_ParseTuple(arguments, "OpO", &source, &from_game, &limits) ||
        !set_limits(call, 1, limits) || !load(call, source) ||
        !check(call,
               (from_game ? nf_validate_game : nf_validate)(call->context, call->puzzle, &fault)))
        return NULL;
    return fault_of(call, fault);
}

FUNCTION(parse_answer) {
    PyObject *source;
    const char *text;
    Py_ssize_t length;
    uint8_t cells[NF_MAX_CELLS];
    if (!PyArg_ParseTuple(arguments, "Oy#", &source, &text, &length) || !load(call, source) ||
        !check(call, nf_parse_answer(call->context, call->puzzle, text, (size_t)length, cells,
                                     sizeof cells)))
        return NULL;
    return cells_of(call->puzzle, cells);
}

/* The fault, and the share of the blanks that are right. */
FUNCTION(verify) {
    PyObject *source, *limits;
    const uint8_t *answer;
    Py_ssize_t count;
    const nf_fault *fault;
    if (!PyArg_ParseTuple(arguments, "Oy#O", &source, &answer, &count, &limits) ||
        !set_limits(call, 1, limits) || !load(call, source) ||
        !WITHOUT_GIL(call, nf_verify(call->context, call->puzzle, answer, (size_t)count, &fault)))
        return NULL;
    double share = 1;
    PyObject *found = fault_of(call, fault);
    if (found && fault)
        found = keep_if(
            WITHOUT_GIL(call, nf_score(call->context, call->puzzle, answer, (size_t)count, &share)),
            found);
    return Py_BuildValue("Nd", found, share);
}
