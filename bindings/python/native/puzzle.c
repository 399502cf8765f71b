/* Puzzles on their way in and out, and the calls that turn one into another. */
#include "call.h"

#include <stdlib.h>
#include <string.h>

bool load_into(struct call *call, PyObject *source, nf_puzzle *puzzle) {
    const char *text, *symbols = NULL, *warning = NULL;
    Py_ssize_t length, size = 0, warning_length = 0;
    if (PyTuple_Check(source) ? !PyArg_ParseTuple(source, "s#s#|s#", &text, &length, &symbols,
                                                  &size, &warning, &warning_length)
                              : !(text = PyUnicode_AsUTF8AndSize(source, &length)))
        return false;
    nf_status status = nf_parse(call->context, text, (size_t)length, puzzle);
    if (status == NF_OK && symbols && strcmp(symbols, nf_puzzle_symbols(puzzle)) != 0)
        status = nf_puzzle_set_symbols(call->context, puzzle, symbols, (size_t)size);
    if (status == NF_OK && warning)
        status = nf_puzzle_set_warning(call->context, puzzle, warning, (size_t)warning_length);
    return check(call, status);
}

PyObject *source_of(struct call *call, const nf_puzzle *puzzle) {
    if (!check(call, nf_write_line(call->context, puzzle, call->text)))
        return NULL;
    const char *warning = nf_puzzle_warning(puzzle);
    return Py_BuildValue(warning ? "NNs" : "NN", take_text(call),
                         PyUnicode_InternFromString(nf_puzzle_symbols(puzzle)), warning);
}

nf_puzzle **new_handles(size_t count) {
    nf_puzzle **handles = calloc(count + 1, sizeof(nf_puzzle *));
    size_t made = 0;
    while (handles && made < count && (handles[made] = nf_puzzle_new()))
        made++;
    if (handles && made == count)
        return handles;
    free_handles(handles);
    PyErr_NoMemory();
    return NULL;
}

void free_handles(nf_puzzle **handles) {
    for (size_t i = 0; handles && handles[i]; i++)
        nf_puzzle_free(handles[i]);
    free(handles);
}

PyObject *cells_of(const nf_puzzle *puzzle, const uint8_t *cells) {
    return Py_BuildValue("y#", cells, (Py_ssize_t)cell_count(puzzle));
}

/* Bytes or text from Python, for the format "z#". NULL stands for None. */
struct python_bytes {
    const char *start;
    Py_ssize_t length;
};

#define SPAN(bytes) &(bytes).start, &(bytes).length

/* Each clue is the name of its kind, its value, and its cells as an array of uint16_t. */
static bool add_clues(struct call *call, PyObject *clues) {
    for (Py_ssize_t i = 0; i < PyList_Size(clues); i++) {
        int value;
        struct python_bytes name, bytes;
        const nf_clue_kind *kind;
        uint16_t cells[NF_MAX_CLUE_CELLS];
        if (!PyArg_ParseTuple(PyList_GetItem(clues, i), "s#iy#", SPAN(name), &value, SPAN(bytes)) ||
            !check(call, nf_parse_clue_kind(call->context, name.start, (size_t)name.length, &kind)))
            return false;
        size_t length = (size_t)bytes.length;
        if (length > sizeof cells)
            return refuse("a %s has more cells than the grid", kind->name);
        memcpy(cells, bytes.start, length);
        if (!check(call, nf_puzzle_add_clue(call->context, call->puzzle, kind, value, cells,
                                            length / sizeof *cells)))
            return false;
    }
    return true;
}

static bool set_candidates(struct call *call, struct python_bytes bytes) {
    uint32_t masks[NF_MAX_CELLS];
    size_t length = (size_t)bytes.length;
    if (length > sizeof masks)
        return refuse("the candidates have more cells than the grid");
    memcpy(masks, bytes.start, length);
    return check(call, nf_puzzle_set_candidates(call->context, call->puzzle, masks, length / 4));
}

typedef nf_status cells_setter(nf_context *, nf_puzzle *, const uint8_t *, size_t);

static bool set_cells(struct call *call, cells_setter *set, struct python_bytes cells) {
    return !cells.start || check(call, set(call->context, call->puzzle,
                                           (const uint8_t *)cells.start, (size_t)cells.length));
}

/* Starts from a source, or else from an empty grid, and adds whatever else is given. */
FUNCTION(build) {
    PyObject *source, *clues;
    int size, rows, columns;
    unsigned rules;
    struct python_bytes givens, symbols, regions, state, candidates;
    if (!PyArg_ParseTuple(arguments, "Oi(ii)z#Iz#z#O!z#z#", &source, &size, &rows, &columns,
                          SPAN(givens), &rules, SPAN(symbols), SPAN(regions), &PyList_Type, &clues,
                          SPAN(state), SPAN(candidates)))
        return NULL;
    nf_context *context = call->context;
    nf_puzzle *puzzle = call->puzzle;
    bool built =
        (source == Py_None ? check(call, nf_puzzle_reset(context, puzzle, size, rows, columns))
                           : load(call, source)) &&
        set_cells(call, nf_puzzle_set_givens, givens) &&
        set_cells(call, nf_puzzle_set_regions, regions) &&
        set_cells(call, nf_puzzle_set_state, state) && add_clues(call, clues) &&
        (!candidates.start || set_candidates(call, candidates)) &&
        (!symbols.start || check(call, nf_puzzle_set_symbols(context, puzzle, symbols.start,
                                                             (size_t)symbols.length))) &&
        check(call, nf_puzzle_set_rules(context, puzzle, nf_puzzle_rules(puzzle) | rules));
    return built ? source_of(call, puzzle) : NULL;
}

/* The givens, and the state or None. */
FUNCTION(cells) {
    PyObject *source;
    if (!PyArg_ParseTuple(arguments, "O", &source) || !load(call, source))
        return NULL;
    return Py_BuildValue("NN", cells_of(call->puzzle, nf_puzzle_givens(call->puzzle)),
                         cells_of(call->puzzle, nf_puzzle_state(call->puzzle)));
}

FUNCTION(box_and_symbols) {
    PyObject *source;
    if (!PyArg_ParseTuple(arguments, "O", &source) || !load(call, source))
        return NULL;
    return Py_BuildValue("(ii)s", nf_puzzle_box_rows(call->puzzle),
                         nf_puzzle_box_columns(call->puzzle), nf_puzzle_symbols(call->puzzle));
}

FUNCTION(warning) {
    PyObject *source;
    if (!PyArg_ParseTuple(arguments, "O", &source) || !load(call, source))
        return NULL;
    return Py_BuildValue("z", nf_puzzle_warning(call->puzzle));
}

static PyObject *write_puzzle(struct call *call, PyObject *arguments,
                              nf_status (*write)(nf_context *, const nf_puzzle *, nf_buffer *)) {
    PyObject *source;
    if (!PyArg_ParseTuple(arguments, "O", &source) || !load(call, source) ||
        !check(call, write(call->context, call->puzzle, call->text)))
        return NULL;
    return take_text(call);
}

FUNCTION(puzzle_json) {
    return write_puzzle(call, arguments, nf_puzzle_json);
}

FUNCTION(write_rules) {
    return write_puzzle(call, arguments, nf_write_rules);
}

FUNCTION(legend_json) {
    if (PyTuple_Size(arguments) == 0)
        return check(call, nf_legend_json(call->context, NULL, call->text)) ? take_text(call)
                                                                            : NULL;
    return write_puzzle(call, arguments, nf_legend_json);
}

/* The same grid and rules with other givens. */
FUNCTION(with_givens) {
    PyObject *source;
    struct python_bytes givens;
    if (!PyArg_ParseTuple(arguments, "Oy#", &source, SPAN(givens)) || !load(call, source))
        return NULL;
    nf_puzzle_set_state(call->context, call->puzzle, NULL, 0);
    nf_puzzle_set_candidates(call->context, call->puzzle, NULL, 0);
    return set_cells(call, nf_puzzle_set_givens, givens) ? source_of(call, call->puzzle) : NULL;
}

FUNCTION(candidates) {
    PyObject *source;
    uint32_t masks[NF_MAX_CELLS];
    if (!PyArg_ParseTuple(arguments, "O", &source) || !load(call, source) ||
        !check(call, nf_candidates(call->context, call->puzzle, masks, NF_MAX_CELLS)))
        return NULL;
    return Py_BuildValue("y#", masks, (Py_ssize_t)(cell_count(call->puzzle) * sizeof *masks));
}

nf_status write_view(struct call *call, const nf_view *view, bool svg) {
    return svg ? nf_draw_svg(call->context, view, call->text)
               : nf_draw_terminal(call->context, view, 0, call->text);
}

/* The cells of any broken rule are marked. */
FUNCTION(draw) {
    PyObject *source;
    int svg;
    const nf_fault *fault;
    nf_set_option(call->context, NF_OPTION_KEYS_ONLY, 1); /* a picture gives no verdict */
    if (!PyArg_ParseTuple(arguments, "Op", &source, &svg) || !load(call, source) ||
        !check(call, nf_validate(call->context, call->puzzle, &fault)))
        return NULL;
    uint8_t marks[NF_MAX_CELLS];
    if (fault)
        memcpy(marks, fault->marks, cell_count(call->puzzle));
    nf_view view = {.puzzle = call->puzzle, .marks = fault ? marks : NULL};
    return check(call, write_view(call, &view, svg)) ? take_text(call) : NULL;
}

FUNCTION(minimize) {
    PyObject *source, *limits;
    unsigned removal, symmetry;
    NUMBER(seed);
    nf_verdict verdict;
    if (!PyArg_ParseTuple(arguments, "OIIO&O", &source, &removal, &symmetry, to_number, &seed,
                          &limits) ||
        !load(call, source) || !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(call, nf_minimize_by(call->context, call->puzzle, removal, symmetry,
                                          seed.value, &verdict)))
        return NULL;
    return Py_BuildValue("Ni", source_of(call, call->puzzle), verdict);
}

/* The spares as JSON, with the size of the grid. */
FUNCTION(spares) {
    PyObject *source, *limits;
    unsigned symmetry;
    const nf_spares *spares;
    if (!PyArg_ParseTuple(arguments, "OIO", &source, &symmetry, &limits) || !load(call, source) ||
        !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(
            call, nf_find_spares(call->context, call->puzzle, NF_REMOVE_ALL, symmetry, &spares)) ||
        !check(call, nf_spares_json(call->context, call->puzzle, spares, call->text)))
        return NULL;
    return Py_BuildValue("Ni", take_text(call), nf_puzzle_size(call->puzzle));
}

FUNCTION(is_minimal) {
    PyObject *source, *limits;
    unsigned symmetry;
    bool minimal;
    nf_verdict verdict;
    if (!PyArg_ParseTuple(arguments, "OIO", &source, &symmetry, &limits) || !load(call, source) ||
        !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(call,
                     nf_is_minimal(call->context, call->puzzle, symmetry, &minimal, &verdict)))
        return NULL;
    return Py_BuildValue("Ni", PyBool_FromLong(minimal), verdict);
}

FUNCTION(shuffle) {
    PyObject *source, *limits;
    NUMBER(seed);
    NUMBER(index);
    if (!PyArg_ParseTuple(arguments, "OO&O&O", &source, to_number, &seed, to_number, &index,
                          &limits) ||
        !set_limits(call, 1, limits) || !load(call, source) ||
        !WITHOUT_GIL(call,
                     nf_shuffle(call->context, call->puzzle, seed.value, index.value, NULL, 0)))
        return NULL;
    return source_of(call, call->puzzle);
}

FUNCTION(canonical) {
    PyObject *source, *limits;
    unsigned form;
    int by_solution;
    if (!PyArg_ParseTuple(arguments, "OIpO", &source, &form, &by_solution, &limits) ||
        !set_limits(call, 1, limits) || !load(call, source) ||
        !WITHOUT_GIL(call, by_solution ? nf_canon_solution(call->context, call->puzzle)
                                       : nf_canon(call->context, call->puzzle, form)))
        return NULL;
    return source_of(call, call->puzzle);
}
