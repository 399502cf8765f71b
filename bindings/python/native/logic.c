/* Ratings, steps and diagnoses. */
#include "call.h"

#include <string.h>

FUNCTION(rate) {
    PyObject *source, *limits;
    nf_rating rating;
    if (!PyArg_ParseTuple(arguments, "OO", &source, &limits) || !load(call, source) ||
        !set_limits(call, 1, limits) ||
        !WITHOUT_GIL(call, nf_rate(call->context, call->puzzle, &rating)))
        return NULL;
    return PyBytes_FromStringAndSize((const char *)&rating, sizeof rating);
}

/* The language lasts for this call. NULL is English. */
static bool set_language(struct call *call, const char *name) {
    nf_language language = NF_LANGUAGE_ENGLISH;
    return (!name ||
            check(call, nf_parse_language(call->context, name, strlen(name), &language))) &&
           check(call, nf_set_option(call->context, NF_OPTION_LANGUAGE, language));
}

FUNCTION(translate) {
    const char *language, *text;
    if (!PyArg_ParseTuple(arguments, "ss", &language, &text) || !set_language(call, language))
        return NULL;
    return PyUnicode_FromString(
        nf_translate((nf_language)nf_get_option(call->context, NF_OPTION_LANGUAGE), text));
}

/* Which steps of a walk are wanted, and what is done with them. */
struct step_request {
    struct call *call;
    unsigned origin, ladder;
    const char *listed; /* NULL to take steps; else the techniques to list, or "" for all */
    Py_ssize_t most;
    bool draws, as_svg; /* the last step is drawn; or else each is a line of JSON */
    nf_status status;
};

static bool write_step(void *user, const nf_step *step) {
    struct step_request *request = user;
    struct call *call = request->call;
    bool last = --request->most <= 0;
    if (request->draws && last) {
        nf_view view = {.puzzle = call->puzzle, .step = step};
        request->status = write_view(call, &view, request->as_svg);
    } else if (!request->draws &&
               (request->status = nf_buffer_append(call->text, "\n", 1)) == NF_OK) {
        request->status = nf_step_json(call->context, step, NF_DETAIL_STEP, call->text);
    }
    return request->status == NF_OK && !last;
}

static nf_status list_steps(struct step_request *request, nf_walk *walk) {
    enum { ROOM = 256 };
    nf_context *context = request->call->context;
    nf_technique techniques[ROOM];
    size_t count = 0, length = strlen(request->listed);
    nf_status status =
        length ? nf_parse_technique_list(context, request->listed, length, techniques, ROOM, &count)
               : NF_OK;
    return status == NF_OK ? nf_walk_list(context, walk, techniques, count, write_step, request)
                           : status;
}

static nf_status write_steps(struct step_request *request, nf_walk *walk) {
    nf_context *context = request->call->context;
    nf_verdict verdict;
    const nf_step *step;
    nf_status status = nf_set_option(context, NF_OPTION_LADDER, request->ladder);
    if (status == NF_OK)
        status = nf_walk_start(context, walk, request->call->puzzle, request->origin, &verdict);
    if (status == NF_OK && request->listed)
        status = list_steps(request, walk);
    while (status == NF_OK && !request->listed &&
           (status = nf_walk_next(context, walk, &step)) == NF_OK && write_step(request, step))
        continue;
    return request->status == NF_OK ? status : request->status;
}

/* The text, the puzzle's size and its verdict. */
static PyObject *answer_request(struct call *call, struct step_request *request) {
    PyObject *result = NULL;
    nf_walk *walk = nf_walk_new();
    if (!walk)
        return PyErr_NoMemory();
    if (WITHOUT_GIL(call, write_steps(request, walk)))
        result = Py_BuildValue("Nii", take_text(call), nf_puzzle_size(call->puzzle),
                               nf_walk_verdict(walk));
    nf_walk_free(walk);
    return result;
}

FUNCTION(walk) {
    PyObject *source, *limits;
    struct step_request request = {.call = call};
    const char *language;
    if (!PyArg_ParseTuple(arguments, "OIIznOs", &source, &request.origin, &request.ladder,
                          &request.listed, &request.most, &limits, &language) ||
        !set_language(call, language) || !load(call, source) || !set_limits(call, 1, limits))
        return NULL;
    return answer_request(call, &request);
}

/* Walks again as far as a step, so that an explanation need not carry a picture of each. A step
 * that 1.0.0 pickled names no ladder, since there was only one. */
FUNCTION(draw_step) {
    PyObject *source;
    struct step_request request = {.call = call, .ladder = NF_LADDER_EXPLAINER, .draws = true};
    int svg;
    const char *language = NULL;
    if (!PyArg_ParseTuple(arguments, "pOIn|Izs", &svg, &source, &request.origin, &request.most,
                          &request.ladder, &request.listed, &language) ||
        !set_language(call, language) || !load(call, source))
        return NULL;
    request.as_svg = svg;
    nf_set_option(call->context, NF_OPTION_KEYS_ONLY, 1); /* the step was given once already */
    return answer_request(call, &request);
}

/* The sentences, the JSON, and the cells of up to two solutions. */
FUNCTION(diagnose) {
    PyObject *source, *limits;
    NUMBER(limit);
    const nf_diagnosis *found;
    const char *language;
    if (!PyArg_ParseTuple(arguments, "OO&Os", &source, to_number, &limit, &limits, &language) ||
        !set_language(call, language) || !load(call, source) || !set_limits(call, 1, limits) ||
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
