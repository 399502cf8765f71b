/* Generating, as boards or as whole puzzles. */
#include "call.h"

#include <stdlib.h>

/* Which of a recipe's puzzles to make. */
struct puzzle_request {
    nf_recipe *recipe;
    uint64_t first, stride;
    size_t count;
};

/* `settings` maps names to text, as nf_recipe_set_text() takes them. */
static bool fill_recipe(struct call *call, nf_recipe *recipe, PyObject *settings) {
    PyObject *key, *value;
    for (Py_ssize_t position = 0; PyDict_Next(settings, &position, &key, &value);) {
        Py_ssize_t length = 0;
        const char *name = PyUnicode_AsUTF8AndSize(key, NULL);
        const char *text = name ? PyUnicode_AsUTF8AndSize(value, &length) : NULL;
        if (!text ||
            !check(call, nf_recipe_set_text(call->context, recipe, name, text, (size_t)length)))
            return false;
    }
    return check(call, nf_recipe_check(call->context, recipe));
}

FUNCTION(seed_of_text) {
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "s#", &text, &length))
        return NULL;
    nf_recipe *recipe = nf_recipe_new();
    if (!recipe)
        return PyErr_NoMemory();
    bool read =
        check(call, nf_recipe_set_text(call->context, recipe, "seed", text, (size_t)length));
    uint64_t seed = nf_recipe_get(recipe, NF_SETTING_SEED);
    nf_recipe_free(recipe);
    return read ? PyLong_FromUnsignedLongLong(seed) : NULL;
}

/* Reads a tuple of the settings, the indices and the limits. The caller frees the recipe, whatever
 * happens. */
static bool open_request(struct call *call, PyObject *tuple, struct puzzle_request *request) {
    PyObject *settings, *limits;
    NUMBER(index);
    NUMBER(step);
    NUMBER(count);
    NUMBER(threads);
    request->recipe = nf_recipe_new();
    if (!request->recipe)
        return PyErr_NoMemory() != NULL;
    if (!PyArg_ParseTuple(tuple, "O!O&O&O&O&O", &PyDict_Type, &settings, to_number, &index,
                          to_number, &step, to_number, &count, to_number, &threads, &limits))
        return false;
    *request =
        (struct puzzle_request){request->recipe, index.value, step.value, (size_t)count.value};
    return set_limits(call, threads.value, limits) && fill_recipe(call, request->recipe, settings);
}

static PyObject *make_boards(struct call *call, const struct puzzle_request *request,
                             PyObject *boards, PyObject *solutions) {
    uint64_t size = nf_recipe_get(request->recipe, NF_SETTING_SIZE);
    size_t length = request->count * (size_t)(size * size);
    uint8_t *givens = borrow_exactly(call, boards, true, length);
    uint8_t *solved = givens ? borrow_exactly(call, solutions, true, length) : NULL;
    PyObject *verdicts = solved ? new_column(request->count, 1) : NULL;
    uint8_t *codes = verdicts ? column_data(verdicts) : NULL;
    return keep_if(verdicts && WITHOUT_GIL(call, nf_generate_many(call->context, request->recipe,
                                                                  request->first, request->stride,
                                                                  request->count, givens, solved,
                                                                  NULL, codes)),
                   verdicts);
}

/* The settings must name the size, since the arrays' lengths are checked against it. */
FUNCTION(generate_boards) {
    PyObject *tuple, *boards, *solutions, *verdicts = NULL;
    struct puzzle_request request = {0};
    if (PyArg_ParseTuple(arguments, "OOO", &tuple, &boards, &solutions) &&
        open_request(call, tuple, &request))
        verdicts = make_boards(call, &request, boards, solutions);
    nf_recipe_free(request.recipe);
    return verdicts;
}

/* A source for each puzzle, or None where a limit was reached. */
static PyObject *make_puzzles(struct call *call, const struct puzzle_request *request,
                              nf_puzzle **puzzles, uint8_t *verdicts) {
    if (!WITHOUT_GIL(call, nf_generate_puzzles(call->context, request->recipe, request->first,
                                               request->stride, request->count, puzzles, NULL, NULL,
                                               verdicts)))
        return NULL;
    PyObject *sources = PyList_New(0);
    for (size_t i = 0; sources && i < request->count; i++) {
        bool made = verdicts[i] == NF_UNIQUE;
        sources = keep_if(append(sources, made ? source_of(call, puzzles[i]) : Py_NewRef(Py_None)),
                          sources);
    }
    return sources;
}

FUNCTION(generate_puzzles) {
    PyObject *tuple, *sources = NULL;
    struct puzzle_request request = {0};
    if (PyArg_ParseTuple(arguments, "O", &tuple) && open_request(call, tuple, &request)) {
        nf_puzzle **puzzles = new_handles(request.count);
        uint8_t *verdicts = calloc(request.count + 1, 1);
        sources = puzzles && verdicts ? make_puzzles(call, &request, puzzles, verdicts)
                                      : PyErr_NoMemory();
        free_handles(puzzles);
        free(verdicts);
    }
    nf_recipe_free(request.recipe);
    return sources;
}
