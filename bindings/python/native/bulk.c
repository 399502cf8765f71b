/* Calls on many puzzles. They come either as boards of one shape, laid end to end, or as a tuple of
 * sources that may all differ. Python brings the memory for grids; the other results are made here.
 */
#include "call.h"

#include <string.h>

/* A bulk call's arguments and results. Either `boards` or `sources` is set. */
struct bulk_call {
    const nf_puzzle *shape;
    const uint8_t *boards;
    PyObject *sources;
    nf_puzzle *const *puzzles; /* the handles of the sources that are being worked on */
    size_t count;

    uint8_t *grids;    /* solutions, answers or changed puzzles, end to end */
    size_t grid_bytes; /* how many bytes are left from `grids` on */
    uint8_t *codes;    /* for each puzzle a verdict, or else 1 or 0 */
    char *records;     /* for each puzzle a count or a rating, if the call has them */
    size_t record_bytes;
    PyObject *changed; /* a list that takes each source as it is after the call, if wanted */

    uint64_t limit, seed;
    nf_symmetry symmetry;
    nf_seen *seen;
    bool adds;
};

typedef nf_status bulk_fn(nf_context *context, const struct bulk_call *bulk);

/* Reads a tuple of the shape, the boards, the threads and the limits. A shape of None means that
 * the boards are sources. */
static bool open_bulk(struct call *call, PyObject *tuple, struct bulk_call *bulk) {
    PyObject *shape, *limits, *boards;
    NUMBER(threads);
    if (!PyArg_ParseTuple(tuple, "OOO&O", &shape, &boards, to_number, &threads, &limits) ||
        !set_limits(call, threads.value, limits))
        return false;
    if (shape == Py_None) {
        bulk->sources = boards;
        bulk->count = (size_t)PyTuple_Size(boards);
        return !PyErr_Occurred();
    }
    const Py_buffer *view = load(call, shape) ? borrow(call, boards, false) : NULL;
    if (!view)
        return false;
    bulk->shape = call->puzzle;
    bulk->boards = view->buf;
    bulk->count = (size_t)view->len / cell_count(call->puzzle);
    return true;
}

static bool borrow_grids(struct call *call, struct bulk_call *bulk, PyObject *grids,
                         bool writable) {
    if (!bulk->sources) {
        bulk->grids = borrow_exactly(call, grids, writable, bulk->count * cell_count(bulk->shape));
        return bulk->grids != NULL;
    }
    const Py_buffer *view = borrow(call, grids, writable);
    if (view) {
        bulk->grids = view->buf;
        bulk->grid_bytes = (size_t)view->len;
    }
    return view != NULL;
}

/* Works on the sources from number `first`, and moves the results' pointers past them. */
static bool run_part(struct call *call, struct bulk_call *part, size_t first, bulk_fn *run) {
    size_t cells = 0;
    call->first = first;
    for (size_t i = 0; i < part->count; i++) {
        if (!load_into(call, PyTuple_GetItem(part->sources, (Py_ssize_t)(first + i)),
                       part->puzzles[i]))
            return false;
        cells += cell_count(part->puzzles[i]);
    }
    if (part->grids && cells > part->grid_bytes)
        return refuse("an array has fewer cells than the puzzles");
    if (!WITHOUT_GIL(call, run(call->context, part)) || PyErr_CheckSignals() != 0)
        return false;
    for (size_t i = 0; part->changed && i < part->count; i++)
        if (!append(part->changed, source_of(call, part->puzzles[i])))
            return false;
    part->codes += part->count;
    part->records += part->count * part->record_bytes;
    if (part->grids) {
        part->grids += cells;
        part->grid_bytes -= cells;
    }
    return true;
}

static bool run_on_sources(struct call *call, const struct bulk_call *bulk, bulk_fn *run) {
    size_t capacity = bulk->count < MAX_HANDLES ? bulk->count : MAX_HANDLES;
    nf_puzzle **handles = new_handles(capacity);
    struct bulk_call part = *bulk;
    bool succeeded = handles != NULL;
    part.puzzles = handles;
    for (size_t first = 0; succeeded && first < bulk->count; first += part.count) {
        part.count = bulk->count - first < capacity ? bulk->count - first : capacity;
        succeeded = run_part(call, &part, first, run);
    }
    free_handles(handles);
    return succeeded;
}

/* Returns a pair of bytearrays: the codes and the records. */
static PyObject *run_bulk(struct call *call, struct bulk_call *bulk, bulk_fn *run) {
    PyObject *codes = new_column(bulk->count, 1);
    PyObject *records = codes ? new_column(bulk->count, bulk->record_bytes) : NULL;
    if (!records)
        return keep_if(false, codes);
    bulk->codes = column_data(codes);
    bulk->records = column_data(records);
    PyObject *both = Py_BuildValue("NN", codes, records);
    return keep_if(both && (bulk->sources ? run_on_sources(call, bulk, run)
                                          : WITHOUT_GIL(call, run(call->context, bulk))),
                   both);
}

static const nf_puzzle *const *list_of(const struct bulk_call *bulk) {
    return (const nf_puzzle *const *)bulk->puzzles;
}

static nf_status solve_each(nf_context *context, const struct bulk_call *bulk) {
    if (bulk->sources)
        return nf_solve_puzzles(context, list_of(bulk), bulk->count, bulk->grids, bulk->codes);
    return nf_solve_many(context, bulk->shape, bulk->boards, bulk->count, bulk->grids, bulk->codes);
}

FUNCTION(solve_many) {
    PyObject *tuple, *out;
    int any;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OOp", &tuple, &out, &any) || !open_bulk(call, tuple, &bulk) ||
        !borrow_grids(call, &bulk, out, true))
        return NULL;
    nf_set_option(call->context, NF_OPTION_ANY, (uint64_t)any);
    return run_bulk(call, &bulk, solve_each);
}

static nf_status count_each(nf_context *context, const struct bulk_call *bulk) {
    void *counts = bulk->records;
    if (bulk->sources)
        return nf_count_puzzles(context, list_of(bulk), bulk->count, bulk->limit, counts,
                                bulk->codes);
    return nf_count_many(context, bulk->shape, bulk->boards, bulk->count, bulk->limit, counts,
                         bulk->codes);
}

FUNCTION(count_many) {
    PyObject *tuple;
    NUMBER(limit);
    if (!PyArg_ParseTuple(arguments, "OO&", &tuple, to_number, &limit))
        return NULL;
    struct bulk_call bulk = {.record_bytes = sizeof(uint64_t), .limit = limit.value};
    return open_bulk(call, tuple, &bulk) ? run_bulk(call, &bulk, count_each) : NULL;
}

static nf_status validate_each(nf_context *context, const struct bulk_call *bulk) {
    if (bulk->sources)
        return nf_validate_puzzles(context, list_of(bulk), bulk->count, bulk->codes);
    return nf_validate_many(context, bulk->shape, bulk->boards, bulk->count, bulk->codes);
}

FUNCTION(validate_many) {
    PyObject *tuple;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "O", &tuple) || !open_bulk(call, tuple, &bulk))
        return NULL;
    return run_bulk(call, &bulk, validate_each);
}

static nf_status verify_each(nf_context *context, const struct bulk_call *bulk) {
    if (bulk->sources)
        return nf_verify_puzzles(context, list_of(bulk), bulk->grids, bulk->count, bulk->codes);
    return nf_verify_many(context, bulk->shape, bulk->boards, bulk->grids, bulk->count,
                          bulk->codes);
}

FUNCTION(verify_many) {
    PyObject *tuple, *answers;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OO", &tuple, &answers) || !open_bulk(call, tuple, &bulk) ||
        !borrow_grids(call, &bulk, answers, false))
        return NULL;
    return run_bulk(call, &bulk, verify_each);
}

static nf_status score_each(nf_context *context, const struct bulk_call *bulk) {
    double *shares = (void *)bulk->records;
    nf_status status = verify_each(context, bulk);
    if (status == NF_OK && !bulk->sources)
        return nf_score_many(context, bulk->shape, bulk->boards, bulk->grids, bulk->count, shares);
    for (size_t i = 0, at = 0; status == NF_OK && i < bulk->count; i++) {
        size_t cells = cell_count(bulk->puzzles[i]);
        status = nf_score(context, bulk->puzzles[i], bulk->grids + at, cells, &shares[i]);
        at += cells;
    }
    return status;
}

FUNCTION(score_many) {
    PyObject *tuple, *answers;
    struct bulk_call bulk = {.record_bytes = sizeof(double)};
    if (!PyArg_ParseTuple(arguments, "OO", &tuple, &answers) || !open_bulk(call, tuple, &bulk) ||
        !borrow_grids(call, &bulk, answers, false))
        return NULL;
    return run_bulk(call, &bulk, score_each);
}

static nf_status order_each(nf_context *context, const struct bulk_call *bulk) {
    void *orders = bulk->records;
    if (!bulk->sources)
        return nf_solve_order_many(context, bulk->shape, bulk->boards, bulk->count, orders,
                                   bulk->codes);
    if (cell_count(bulk->puzzles[0]) * sizeof(nf_placement) != bulk->record_bytes)
        return NF_ERROR_ARGUMENT;
    return nf_solve_order_puzzles(context, list_of(bulk), bulk->count, orders, bulk->codes);
}

/* The caller says how many cells each puzzle has. */
FUNCTION(solve_order_many) {
    PyObject *tuple;
    unsigned short cells;
    unsigned ladder;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OHI", &tuple, &cells, &ladder) ||
        !open_bulk(call, tuple, &bulk) ||
        !check(call, nf_set_option(call->context, NF_OPTION_LADDER, ladder)))
        return NULL;
    bulk.record_bytes = (bulk.shape ? cell_count(bulk.shape) : cells) * sizeof(nf_placement);
    return run_bulk(call, &bulk, order_each);
}

static nf_status rate_each(nf_context *context, const struct bulk_call *bulk) {
    void *ratings = bulk->records;
    if (bulk->sources)
        return nf_rate_puzzles(context, list_of(bulk), bulk->count, ratings);
    return nf_rate_many(context, bulk->shape, bulk->boards, bulk->count, ratings);
}

FUNCTION(rate_many) {
    PyObject *tuple;
    struct bulk_call bulk = {.record_bytes = sizeof(nf_rating)};
    if (!PyArg_ParseTuple(arguments, "O", &tuple) || !open_bulk(call, tuple, &bulk))
        return NULL;
    return run_bulk(call, &bulk, rate_each);
}

static nf_status minimize_each(nf_context *context, const struct bulk_call *bulk) {
    if (bulk->sources)
        return nf_minimize_puzzles(context, bulk->puzzles, bulk->count, bulk->symmetry, bulk->seed,
                                   bulk->codes);
    return nf_minimize_many(context, bulk->shape, bulk->boards, bulk->count, bulk->symmetry,
                            bulk->seed, bulk->grids, bulk->codes);
}

/* `out` is memory for the boards; or, for sources, a list that gains the new ones. */
FUNCTION(minimize_many) {
    PyObject *tuple, *out;
    unsigned symmetry;
    NUMBER(seed);
    if (!PyArg_ParseTuple(arguments, "OOIO&", &tuple, &out, &symmetry, to_number, &seed))
        return NULL;
    struct bulk_call bulk = {.seed = seed.value, .symmetry = (nf_symmetry)symmetry};
    if (!open_bulk(call, tuple, &bulk) || (!bulk.sources && !borrow_grids(call, &bulk, out, true)))
        return NULL;
    bulk.changed = bulk.sources ? out : NULL;
    return run_bulk(call, &bulk, minimize_each);
}

/* ---- Sets of puzzles ------------------------------------------------------------------------ */

#define SEEN "ninefold.seen"

static void free_seen(PyObject *capsule) {
    nf_seen_free(PyCapsule_GetPointer(capsule, SEEN));
}

FUNCTION(new_seen) {
    (void)call;
    (void)arguments;
    nf_seen *seen = nf_seen_new();
    PyObject *capsule = seen ? PyCapsule_New(seen, SEEN, free_seen) : PyErr_NoMemory();
    if (!capsule)
        nf_seen_free(seen);
    return capsule;
}

static nf_status look_up_each(nf_context *context, const struct bulk_call *bulk) {
    if (!bulk->sources)
        return bulk->adds ? nf_seen_add_many(context, bulk->seen, bulk->shape, bulk->boards,
                                             bulk->count, bulk->codes)
                          : nf_seen_find_many(context, bulk->seen, bulk->shape, bulk->boards,
                                              bulk->count, bulk->codes);
    nf_status status = NF_OK;
    for (size_t i = 0; status == NF_OK && i < bulk->count; i++) {
        bool answer = false;
        status = bulk->adds ? nf_seen_add(context, bulk->seen, bulk->puzzles[i], &answer)
                            : nf_seen_find(context, bulk->seen, bulk->puzzles[i], &answer);
        bulk->codes[i] = answer;
    }
    return status;
}

/* Adds each puzzle and says whether it was new, or else only whether it is there. The caller lets
 * one thread at a time use a set. */
FUNCTION(seen_many) {
    PyObject *tuple, *capsule;
    int adds;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OOp", &tuple, &capsule, &adds) ||
        !(bulk.seen = PyCapsule_GetPointer(capsule, SEEN)) || !open_bulk(call, tuple, &bulk))
        return NULL;
    bulk.adds = adds;
    return run_bulk(call, &bulk, look_up_each);
}

/* How many puzzles a set has, and whether it is time to stop looking for new ones. */
FUNCTION(seen_state) {
    (void)call;
    PyObject *capsule;
    const nf_seen *seen = NULL;
    if (!PyArg_ParseTuple(arguments, "O", &capsule) ||
        !(seen = PyCapsule_GetPointer(capsule, SEEN)))
        return NULL;
    return Py_BuildValue("nN", (Py_ssize_t)nf_seen_count(seen),
                         PyBool_FromLong(nf_seen_exhausted(seen)));
}

/* ---- Calls that take only boards ------------------------------------------------------------ */

static bool open_boards(struct call *call, PyObject *tuple, struct bulk_call *bulk) {
    if (!open_bulk(call, tuple, bulk))
        return false;
    if (!bulk->shape)
        refuse("this call needs a shape");
    return bulk->shape != NULL;
}

FUNCTION(shuffle_many) {
    PyObject *tuple, *out;
    NUMBER(seed);
    NUMBER(index);
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OOO&O&", &tuple, &out, to_number, &seed, to_number, &index) ||
        !open_boards(call, tuple, &bulk) || !borrow_grids(call, &bulk, out, true) ||
        !WITHOUT_GIL(call, nf_shuffle_many(call->context, bulk.shape, bulk.boards, bulk.count,
                                           seed.value, index.value, 1, bulk.grids)))
        return NULL;
    return Py_NewRef(Py_None);
}

FUNCTION(canonical_many) {
    PyObject *tuple, *out;
    unsigned form;
    int by_solution;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OOIp", &tuple, &out, &form, &by_solution) ||
        !open_boards(call, tuple, &bulk) || !borrow_grids(call, &bulk, out, true) ||
        !WITHOUT_GIL(call, by_solution ? nf_canon_solutions(call->context, bulk.shape, bulk.boards,
                                                            bulk.count, bulk.grids, NULL)
                                       : nf_canon_many(call->context, bulk.shape, bulk.boards,
                                                       bulk.count, form, bulk.grids)))
        return NULL;
    return Py_NewRef(Py_None);
}

/* The verdicts, each board's number of moves, and the moves. */
FUNCTION(trace_many) {
    PyObject *tuple;
    NUMBER(limit);
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OO&", &tuple, to_number, &limit) ||
        !open_boards(call, tuple, &bulk))
        return NULL;
    PyObject *verdicts = new_column(bulk.count, 1), *result = NULL;
    PyObject *lengths = verdicts ? new_column(bulk.count, sizeof(uint64_t)) : NULL;
    nf_buffer *moves = nf_buffer_new(); /* the call's own text would keep all this memory */
    if (lengths) {
        void *codes = column_data(verdicts), *counts = column_data(lengths);
        if (!moves)
            PyErr_NoMemory();
        else if (WITHOUT_GIL(call, nf_trace_many(call->context, bulk.shape, bulk.boards, bulk.count,
                                                 limit.value, moves, counts, codes)))
            result = Py_BuildValue("OOy#", verdicts, lengths, nf_buffer_text(moves),
                                   (Py_ssize_t)nf_buffer_length(moves));
    }
    nf_buffer_free(moves);
    Py_XDECREF(verdicts);
    Py_XDECREF(lengths);
    return result;
}

/* Finds the answer to each board in its text, which is bytes. One with no grid is all blanks. */
FUNCTION(parse_answers) {
    PyObject *tuple, *texts;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "OO!", &tuple, &PyList_Type, &texts) ||
        !open_boards(call, tuple, &bulk))
        return NULL;
    size_t width = cell_count(bulk.shape);
    PyObject *answers = new_column(bulk.count, width);
    for (size_t i = 0; answers && i < bulk.count; i++) {
        PyObject *item = PyList_GetItem(texts, (Py_ssize_t)i);
        char *text = NULL;
        Py_ssize_t length = 0;
        nf_status status =
            nf_puzzle_set_givens(call->context, call->puzzle, bulk.boards + i * width, width);
        if (status == NF_OK && item && PyBytes_AsStringAndSize(item, &text, &length) == 0)
            status = nf_parse_answer(call->context, call->puzzle, text, (size_t)length,
                                     (uint8_t *)column_data(answers) + i * width, width);
        answers = keep_if(check(call, status == NF_ERROR_SYNTAX ? NF_OK : status) &&
                              PyErr_CheckSignals() == 0,
                          answers);
    }
    return answers;
}

/* A str for each board, in the shape's symbols. Among solutions, None stands for zeros. */
FUNCTION(boards_as_text) {
    PyObject *tuple;
    int solutions;
    struct bulk_call bulk = {0};
    if (!PyArg_ParseTuple(arguments, "Op", &tuple, &solutions) || !open_boards(call, tuple, &bulk))
        return NULL;
    size_t width = cell_count(bulk.shape);
    PyObject *lines = PyList_New(0);
    for (size_t i = 0; lines && i < bulk.count; i++) {
        const uint8_t *cells = bulk.boards + i * width;
        PyObject *line = NULL;
        if (solutions && !cells[0])
            line = Py_NewRef(Py_None);
        else if (check(call, nf_write_cells(call->context, bulk.shape, cells, width, call->text)))
            line = take_text(call);
        lines = keep_if(append(lines, line), lines);
    }
    return lines;
}

/* Whether a board of cells says all that there is to say about a puzzle, given the shape. */
static bool fits(const nf_puzzle *puzzle, const nf_puzzle *shape) {
    return nf_puzzle_same_shape(puzzle, shape) && !nf_puzzle_candidates(puzzle) &&
           !nf_puzzle_state(puzzle) && !nf_puzzle_warning(puzzle) &&
           strcmp(nf_puzzle_symbols(puzzle), nf_puzzle_symbols(shape)) == 0;
}

/* Lays a list's puzzles end to end. Returns None unless all can be read and fit the shape. */
static PyObject *pack(struct call *call, PyObject *sources, const nf_puzzle *shape) {
    size_t width = cell_count(shape), count = (size_t)PyTuple_Size(sources);
    PyObject *boards = new_column(count, width);
    for (size_t i = 0; boards && i < count; i++) {
        if (!load(call, PyTuple_GetItem(sources, (Py_ssize_t)i)) || !fits(call->puzzle, shape)) {
            PyErr_Clear();
            Py_DECREF(boards);
            return Py_NewRef(Py_None);
        }
        memcpy((char *)column_data(boards) + i * width, nf_puzzle_givens(call->puzzle), width);
        boards = keep_if(PyErr_CheckSignals() == 0, boards);
    }
    return boards;
}

FUNCTION(pack) {
    PyObject *source, *sources;
    if (!PyArg_ParseTuple(arguments, "OO!", &source, &PyTuple_Type, &sources))
        return NULL;
    nf_puzzle *shape = nf_puzzle_new();
    if (!shape)
        return PyErr_NoMemory();
    PyObject *boards = load_into(call, source, shape) ? pack(call, sources, shape) : NULL;
    nf_puzzle_free(shape);
    return boards;
}
