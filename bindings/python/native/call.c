/* Running a call: its context, its errors, the GIL, and the helpers that all functions share. */
#include "call.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Checking for signals takes the GIL, which may mean waiting, so it is not done at every poll. */
enum { SIGNAL_CHECK_MILLISECONDS = 50 };

static uint64_t milliseconds(void) {
#ifdef _WIN32
    return (uint64_t)clock() * 1000 / CLOCKS_PER_SEC; /* on Windows, this is elapsed time */
#else
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
#endif
}

/* The library's poll function: true if a signal handler raised an exception, as Ctrl-C does.
 * Only the main thread handles signals. Any other must not take the GIL here: if Python were
 * shutting down, that would end the thread in the middle of the library. */
static bool interrupted(void *user) {
    struct call *call = user;
    if (!call->thread || PyThread_get_thread_ident() != call->module->main_thread)
        return false;
    uint64_t now = milliseconds();
    if (now - call->last_signal_check < SIGNAL_CHECK_MILLISECONDS)
        return false;
    call->last_signal_check = now;
    PyEval_RestoreThread(call->thread);
    bool raised = PyErr_CheckSignals() != 0;
    call->thread = PyEval_SaveThread();
    return raised;
}

void free_call(struct call *call) {
    nf_context_free(call->context);
    nf_puzzle_free(call->puzzle);
    nf_buffer_free(call->text);
    free(call);
}

static struct call *new_call(void) {
    struct call *call = calloc(1, sizeof *call);
    if (!call)
        return NULL;
    call->context = nf_context_new();
    call->puzzle = nf_puzzle_new();
    call->text = nf_buffer_new();
    nf_set_poll(call->context, interrupted, call);
    if (call->context && call->puzzle && call->text)
        return call;
    free_call(call);
    return NULL;
}

PyObject *run_call(PyObject *module, body_fn *body, PyObject *arguments) {
    struct module_state *state = PyModule_GetState(module);
    struct call *call = state->idle ? state->idle : new_call();
    if (!call)
        return PyErr_NoMemory();
    state->idle = call->next;
    call->module = state;
    call->first = 0;

    PyObject *result = body(call, arguments);

    while (call->view_count)
        PyBuffer_Release(&call->views[--call->view_count]);
    nf_buffer_clear(call->text);
    nf_resume(call->context);
    nf_set_option(call->context, NF_OPTION_ANY, 0);
    nf_set_option(call->context, NF_OPTION_LADDER, NF_LADDER_AUTO);
    nf_set_option(call->context, NF_OPTION_THREADS, 1);
    nf_set_option(call->context, NF_OPTION_BUDGET, 0);
    nf_set_option(call->context, NF_OPTION_TIMEOUT, 0);
    nf_set_option(call->context, NF_OPTION_KEYS_ONLY, 0);
    nf_set_option(call->context, NF_OPTION_LANGUAGE, NF_LANGUAGE_ENGLISH);
    nf_set_option(call->context, NF_OPTION_ALGORITHM, NF_ALGORITHM_AUTO);
    call->next = state->idle;
    state->idle = call;
    return result;
}

/* Raises the exception that _reporting.py makes for a status, and takes over the message. */
static bool raise_status(nf_status status, PyObject *message, size_t first) {
    PyObject *errors = message ? PyImport_ImportModule("ninefold._reporting") : NULL;
    PyObject *error = errors ? PyObject_CallMethod(errors, "error_of", "iOn", (int)status, message,
                                                   (Py_ssize_t)first)
                             : NULL;
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    Py_XDECREF(errors);
    Py_XDECREF(message);
    return false;
}

bool check(struct call *call, nf_status status) {
    if (PyErr_Occurred())
        return false;
    if (status == NF_OK || status == NF_END)
        return true;
    return raise_status(status, PyUnicode_FromFormat("%s", nf_error_message(call->context)),
                        call->first);
}

bool refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    PyObject *message = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    return raise_status(NF_ERROR_ARGUMENT, message, 0);
}

bool take_gil(struct call *call, nf_status status) {
    PyEval_RestoreThread(call->thread);
    call->thread = NULL;
    return check(call, status);
}

int to_number(PyObject *object, void *result) {
    struct number *number = result;
    if (object == Py_None)
        return true;
    PyObject *whole = PyNumber_Index(object);
    number->value = whole ? PyLong_AsUnsignedLongLong(whole) : 0;
    Py_XDECREF(whole);
    if (!PyErr_Occurred())
        return true;
    PyErr_Clear();
    return refuse("%s must be a whole number from 0 to 2**64 - 1, not %.60R", number->name, object);
}

/* Seconds as the library's microseconds, in which 0 is no limit. So no time at all becomes 1. */
static bool to_microseconds(PyObject *object, uint64_t *result) {
    if (object == Py_None)
        return true;
    double microseconds = 1e6 * PyFloat_AsDouble(object);
    if (!(microseconds >= 0)) {
        PyErr_Clear();
        return refuse("timeout must be a number of seconds from 0, not %.60R", object);
    }
    *result = microseconds < 1e18 ? (uint64_t)microseconds + 1 : 0;
    return true;
}

bool set_limits(struct call *call, uint64_t threads, PyObject *limits) {
    NUMBER(budget);
    NUMBER(algorithm);
    uint64_t timeout = 0;
    /* PyArg_ParseTuple() is slow enough to show when the puzzle is easy. */
    PyObject *last = PyTuple_GetItem(limits, 2);
    int keys_only = last ? PyObject_IsTrue(last) : -1;
    if (keys_only < 0 || !to_number(PyTuple_GetItem(limits, 0), &budget) ||
        !to_microseconds(PyTuple_GetItem(limits, 1), &timeout) ||
        (PyTuple_Size(limits) > 3 && !to_number(PyTuple_GetItem(limits, 3), &algorithm)))
        return false;
    nf_set_option(call->context, NF_OPTION_ALGORITHM, algorithm.value);
    nf_set_option(call->context, NF_OPTION_BUDGET, budget.value);
    nf_set_option(call->context, NF_OPTION_TIMEOUT, timeout);
    nf_set_option(call->context, NF_OPTION_KEYS_ONLY, (uint64_t)keys_only);
    nf_status status = nf_set_option(call->context, NF_OPTION_THREADS, threads);
    return status == NF_OK || check(call, status);
}

const Py_buffer *borrow(struct call *call, PyObject *object, bool writable) {
    Py_buffer *view = &call->views[call->view_count];
    if (PyObject_GetBuffer(object, view, writable ? PyBUF_WRITABLE : PyBUF_SIMPLE) != 0)
        return NULL;
    call->view_count++;
    return view;
}

uint8_t *borrow_exactly(struct call *call, PyObject *object, bool writable, size_t length) {
    const Py_buffer *view = borrow(call, object, writable);
    if (!view || ((size_t)view->len != length &&
                  !refuse("an array has %zd cells, expected %zu", view->len, length)))
        return NULL;
    return view->buf;
}

PyObject *new_column(size_t count, size_t width) {
    if (width && count > (size_t)PY_SSIZE_T_MAX / width)
        return PyErr_NoMemory();
    PyObject *column = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(count * width));
    if (column)
        memset(column_data(column), 0, count * width);
    return column;
}

PyObject *keep_if(bool succeeded, PyObject *result) {
    if (succeeded)
        return result;
    Py_XDECREF(result);
    return NULL;
}

bool append(PyObject *list, PyObject *item) {
    bool appended = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return appended;
}

PyObject *take_text(struct call *call) {
    PyObject *text = PyUnicode_DecodeUTF8(nf_buffer_text(call->text),
                                          (Py_ssize_t)nf_buffer_length(call->text), "replace");
    nf_buffer_clear(call->text);
    return text;
}
