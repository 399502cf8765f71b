/* Ratings, steps and diagnoses. */
#include "call.h"

FUNCTION(rate) {
    PyObject *source, *limits;
    nf_rating rating;
    if (!PyArg_ParseTuple(arguments, "OO", &source, &limits) || !load(call, source) ||
        !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(call, nf_rate(call->context, call->puzzle, &rating)))
        return NULL;
    return PyBytes_FromStringAndSize((const char *)&rating, sizeof rating);
}

/* Takes up to `most` steps and leaves the last in *step. With `json`, it writes a line for each. */
static nf_status take_steps(struct call *call, nf_walk *walk, nf_origin origin, Py_ssize_t most,
                            nf_buffer *json, const nf_step **step) {
    nf_verdict verdict;
    nf_status status = nf_walk_start(call->context, walk, call->puzzle, origin, &verdict);
    *step = NULL;
    for (Py_ssize_t taken = 0; status == NF_OK && taken < most; taken++) {
        status = nf_walk_next(call->context, walk, step);
        if (status == NF_OK && json && (status = nf_buffer_append(json, "\n", 1)) == NF_OK)
            status = nf_step_json(call->context, *step, NF_DETAIL_STEP, json);
    }
    return status;
}

FUNCTION(walk) {
    PyObject *source, *limits, *result = NULL;
    unsigned origin, ladder;
    Py_ssize_t most;
    if (!PyArg_ParseTuple(arguments, "OIInO", &source, &origin, &ladder, &most, &limits) ||
        !check(call, nf_set_option(call->context, NF_OPTION_LADDER, ladder)) ||
        !load(call, source) || !set_limits(call, 1, limits))
        return NULL;
    nf_walk *walk = nf_walk_new();
    const nf_step *step;
    if (!walk)
        return PyErr_NoMemory();
    if (WITHOUT_GIL(call, take_steps(call, walk, origin, most, call->text, &step)))
        result = Py_BuildValue("Nii", take_text(call), nf_puzzle_size(call->puzzle),
                               nf_walk_verdict(walk));
    nf_walk_free(walk);
    return result;
}

/* Walks again as far as a step, so that an explanation need not carry a picture of each. */
FUNCTION(draw_step) {
    PyObject *source, *picture = NULL;
    unsigned origin, ladder = NF_LADDER_AUTO; /* a step that 1.0.0 pickled has no ladder */
    Py_ssize_t number;
    int svg;
    if (!PyArg_ParseTuple(arguments, "pOIn|I", &svg, &source, &origin, &number, &ladder) ||
        !check(call, nf_set_option(call->context, NF_OPTION_LADDER, ladder)) || !load(call, source))
        return NULL;
    nf_set_option(call->context, NF_OPTION_KEYS_ONLY, 1); /* the step was given once already */
    nf_walk *walk = nf_walk_new();
    nf_view view = {.puzzle = call->puzzle};
    if (!walk)
        return PyErr_NoMemory();
    if (WITHOUT_GIL(call, take_steps(call, walk, origin, number, NULL, &view.step)))
        picture = draw_view(call, &view, svg);
    nf_walk_free(walk);
    return picture;
}

/* The sentences, the JSON, and the cells of up to two solutions. */
FUNCTION(diagnose) {
    PyObject *source, *limits;
    NUMBER(limit);
    const nf_diagnosis *found;
    if (!PyArg_ParseTuple(arguments, "OO&O", &source, to_number, &limit, &limits) ||
        !load(call, source) || !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(call, nf_diagnose(call->context, call->puzzle, limit.value, &found)) ||
        !check(call, nf_write_diagnosis(call->context, found, call->text)))
        return NULL;
    PyObject *text = take_text(call);
    if (!check(call, nf_diagnosis_json(call->context, found, call->text)))
        return keep_if(false, text);
    return Py_BuildValue("NN(NN)", text, take_text(call),
                         cells_of(call->puzzle, found->solutions[0]),
                         cells_of(call->puzzle, found->solutions[1]));
}
