/* Booklets and books, as pages of SVG. */
#include "call.h"

static bool apply_settings(struct call *call, nf_booklet *booklet, PyObject *settings) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(settings); i++) {
        const char *name, *text;
        Py_ssize_t length;
        if (!PyArg_ParseTuple(PyTuple_GetItem(settings, i), "ss#", &name, &text, &length) ||
            !check(call, nf_booklet_set_text(call->context, booklet, name, text, (size_t)length)))
            return false;
    }
    return true;
}

/* Adds the call's puzzle with its level and its solution, if it has exactly one. */
static bool add_puzzle(struct call *call, nf_booklet *booklet, nf_verdict *verdict) {
    uint8_t cells[NF_MAX_CELLS];
    nf_level level = NF_LEVEL_NONE;
    nf_verdict rated;
    return WITHOUT_GIL(call, nf_solve(call->context, call->puzzle, cells, sizeof cells, verdict)) &&
           (*verdict != NF_UNIQUE ||
            WITHOUT_GIL(call, nf_find_level(call->context, call->puzzle, &level, &rated))) &&
           check(call,
                 nf_booklet_add(call->context, booklet, call->puzzle, nf_level_name(level),
                                *verdict == NF_UNIQUE ? cells : NULL, cell_count(call->puzzle)));
}

/* Returns the verdict of each. */
static PyObject *add_puzzles(struct call *call, nf_booklet *booklet, PyObject *sources) {
    PyObject *verdicts = PyList_New(0);
    for (Py_ssize_t i = 0; verdicts && i < PyTuple_Size(sources); i++) {
        nf_verdict verdict = NF_UNDECIDED;
        verdicts = keep_if(PyErr_CheckSignals() == 0 && load(call, PyTuple_GetItem(sources, i)) &&
                               add_puzzle(call, booklet, &verdict) &&
                               append(verdicts, PyUnicode_FromString(nf_verdict_name(verdict))),
                           verdicts);
    }
    return verdicts;
}

static PyObject *pages_of(struct call *call, const nf_booklet *booklet) {
    PyObject *pages = PyList_New(0);
    for (size_t page = 0; pages && page < nf_booklet_page_count(booklet); page++)
        pages = keep_if(PyErr_CheckSignals() == 0 &&
                            check(call, nf_booklet_svg(call->context, booklet, page, call->text)) &&
                            append(pages, take_text(call)),
                        pages);
    return pages;
}

FUNCTION(booklet) {
    PyObject *sources, *settings, *limits;
    if (!PyArg_ParseTuple(arguments, "O!O!O", &PyTuple_Type, &sources, &PyTuple_Type, &settings,
                          &limits) ||
        !set_limits(call, 1, limits))
        return NULL;
    nf_booklet *booklet = nf_booklet_new();
    if (!booklet)
        return PyErr_NoMemory();
    PyObject *verdicts =
        apply_settings(call, booklet, settings) ? add_puzzles(call, booklet, sources) : NULL;
    bool laid_out =
        verdicts && WITHOUT_GIL(call, nf_booklet_lay_out(call->context, booklet, call->text));
    PyObject *warnings = laid_out ? take_text(call) : NULL;
    PyObject *pages = warnings ? pages_of(call, booklet) : NULL;
    nf_booklet_free(booklet);
    /* If one of them is NULL, this drops the others and keeps the exception. */
    return Py_BuildValue("NNN", verdicts, warnings, pages);
}
