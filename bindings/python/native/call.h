/* One call from Python into the library. _native.pyi gives each function's signature. */
#ifndef NINEFOLD_PYTHON_CALL_H
#define NINEFOLD_PYTHON_CALL_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "ninefold.h"

enum {
    MAX_VIEWS = 3,      /* buffers that one call may borrow */
    MAX_HANDLES = 2048, /* puzzles to hold at once, since each handle takes tens of kilobytes */
};

/* Finished calls are kept for reuse, so each running thread has a warm context of its own. */
struct call {
    nf_context *context;
    nf_puzzle *puzzle;
    nf_buffer *text;
    Py_buffer views[MAX_VIEWS];
    int view_count;
    PyThreadState *thread;      /* set while the GIL is released */
    uint64_t last_signal_check; /* in milliseconds */
    size_t first;               /* of a long list, the index of the part that the library has */
    struct module_state *module;
    struct call *next;
};

struct module_state {
    struct call *idle;         /* guarded by the GIL */
    unsigned long main_thread; /* as from threading.get_ident() */
};

typedef PyObject *body_fn(struct call *call, PyObject *arguments);

PyObject *run_call(PyObject *module, body_fn *body, PyObject *arguments);
void free_call(struct call *call);

// clang-format off
#define FUNCTIONS(X)                                                                               \
    X(about) X(set_main_thread) X(names) X(name_matches) X(parse_name) X(clue_kinds)               \
    X(build) X(cells) X(puzzle_json) X(write_rules) X(with_givens) X(candidates) X(draw)           \
    X(legend_json) X(booklet)                                                                      \
    X(box_and_symbols) X(warning) X(minimize) X(is_minimal) X(shuffle) X(canonical)                \
    X(solve) X(solve_all) X(count) X(validate) X(verify) X(trace)                                  \
    X(true_candidates) X(spares)                                                                   \
    X(rate) X(walk) X(draw_step) X(diagnose) X(translate)                                          \
    X(pack) X(boards_as_text) X(solve_many) X(count_many) X(validate_many) X(verify_many)          \
    X(rate_many) X(minimize_many) X(shuffle_many) X(canonical_many)                                \
    X(parse_answer) X(parse_answers) X(score_many) X(solve_order_many) X(trace_many)               \
    X(new_seen) X(seen_many) X(seen_state)                                                         \
    X(seed_of_text) X(generate_boards) X(generate_puzzles)                                         \
    X(open_reader) X(read_record) X(read_boards) X(write) X(read_picture)
// clang-format on

#define FUNCTION(name) PyObject *native_##name(struct call *call, PyObject *arguments)
#define DECLARE_FUNCTION(name) FUNCTION(name);
FUNCTIONS(DECLARE_FUNCTION)

/* False, with an exception set, if the library failed or Python code raised one meanwhile. */
bool check(struct call *call, nf_status status);

/* Raises ArgumentError and returns false. */
bool refuse(const char *format, ...);

/* check() for work that may be long: other threads run meanwhile, and Ctrl-C stops it. */
#define WITHOUT_GIL(call, work) ((call)->thread = PyEval_SaveThread(), take_gil(call, work))
bool take_gil(struct call *call, nf_status status);

/* A whole number, read by the format "O&" with to_number(). An error gives its name. None is 0. */
struct number {
    const char *name;
    uint64_t value;
};

#define NUMBER(name) struct number name = {#name, 0}
int to_number(PyObject *object, void *result);

/* `limits` is a tuple of the budget, the timeout in seconds, whether keys_only was asked, and
 * perhaps the number of an algorithm. */
bool set_limits(struct call *call, uint64_t threads, PyObject *limits);

/* Gets an object's buffer, which is released when the call ends. */
const Py_buffer *borrow(struct call *call, PyObject *object, bool writable);

/* The same, if there are exactly `length` of them. */
uint8_t *borrow_exactly(struct call *call, PyObject *object, bool writable, size_t length);

/* A bytearray of zeros to be filled. */
PyObject *new_column(size_t count, size_t width);

static inline void *column_data(PyObject *column) {
    return PyByteArray_AsString(column);
}

/* Returns `result` if `succeeded`; else drops it. */
PyObject *keep_if(bool succeeded, PyObject *result);

/* Appends an item, which may be NULL after an error, and takes over its reference. */
bool append(PyObject *list, PyObject *item);

/* The call's text as a str, leaving it empty. */
PyObject *take_text(struct call *call);

/* Python holds no handles. It passes a puzzle as a "source", which is either text in any layout or
 * a tuple of its line form, its symbols, and its warning if it has one. */
bool load_into(struct call *call, PyObject *source, nf_puzzle *puzzle);
PyObject *source_of(struct call *call, const nf_puzzle *puzzle);

static inline bool load(struct call *call, PyObject *source) {
    return load_into(call, source, call->puzzle);
}

/* An array of empty puzzles that ends in NULL; or NULL, with an exception set. */
nf_puzzle **new_handles(size_t count);
void free_handles(nf_puzzle **handles);

static inline size_t cell_count(const nf_puzzle *puzzle) {
    return (size_t)nf_puzzle_size(puzzle) * (size_t)nf_puzzle_size(puzzle);
}

/* Bytes with one for each cell of the puzzle, or None. */
PyObject *cells_of(const nf_puzzle *puzzle, const uint8_t *cells);

/* Appends a view to the call's text: as SVG, or else for a terminal without colour. */
nf_status write_view(struct call *call, const nf_view *view, bool svg);

#endif
