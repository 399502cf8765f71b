/* Reading streams of puzzles, and writing them. */
#include "call.h"

#include <stdlib.h>
#include <string.h>

#define STREAM "ninefold.stream"

struct stream {
    nf_reader *reader;
    PyObject *read; /* borrowed for the length of each call */
};

static ptrdiff_t read_bytes(void *user, char *bytes, size_t capacity) {
    const struct stream *stream = user;
    PyObject *chunk = PyObject_CallFunction(stream->read, "n", (Py_ssize_t)capacity);
    Py_ssize_t length = chunk ? PyBytes_Size(chunk) : -1;
    bool good = length >= 0 && (size_t)length <= capacity;
    if (good)
        memcpy(bytes, PyBytes_AsString(chunk), (size_t)length);
    Py_XDECREF(chunk);
    return good ? length : NF_READ_FAILED;
}

static void free_stream(PyObject *capsule) {
    struct stream *stream = PyCapsule_GetPointer(capsule, STREAM);
    nf_reader_free(stream->reader);
    free(stream);
}

FUNCTION(open_reader) {
    unsigned format, rules;
    int rows, columns, keep;
    const char *symbols, *column, *answers, *encoding;
    Py_ssize_t symbol_count, column_length, answers_length, encoding_length;
    if (!PyArg_ParseTuple(arguments, "Iz#(ii)z#z#Iz#p", &format, &symbols, &symbol_count, &rows,
                          &columns, &column, &column_length, &answers, &answers_length, &rules,
                          &encoding, &encoding_length, &keep))
        return NULL;
    struct stream *stream = calloc(1, sizeof *stream);
    PyObject *capsule = stream ? PyCapsule_New(stream, STREAM, free_stream) : NULL;
    if (!capsule) {
        free(stream);
        return PyErr_NoMemory();
    }
    nf_context *context = call->context;
    nf_reader *reader = stream->reader = nf_reader_new();
    if (!reader)
        return keep_if(PyErr_NoMemory(), capsule);
    return keep_if(
        check(call, nf_reader_set_format(context, reader, format)) &&
            check(call, nf_reader_set_symbols(context, reader, symbols, (size_t)symbol_count)) &&
            check(call, nf_reader_set_box(context, reader, rows, columns)) &&
            check(call, nf_reader_set_column(context, reader, column, (size_t)column_length)) &&
            check(call,
                  nf_reader_set_answer_column(context, reader, answers, (size_t)answers_length)) &&
            check(call, nf_reader_set_rules(context, reader, rules)) &&
            check(call,
                  nf_reader_set_encoding(context, reader, encoding, (size_t)encoding_length)) &&
            check(call, nf_reader_keep_fields(context, reader, keep)) &&
            check(call, nf_reader_open(context, reader, read_bytes, stream)),
        capsule);
}

/* The reader of a call whose arguments are a stream and the function that reads its file. */
static nf_reader *resume(PyObject *arguments) {
    PyObject *capsule, *read;
    if (!PyArg_ParseTuple(arguments, "OO", &capsule, &read))
        return NULL;
    struct stream *stream = PyCapsule_GetPointer(capsule, STREAM);
    if (!stream)
        return NULL;
    stream->read = read;
    return stream->reader;
}

static PyObject *fields_of(const nf_record *record) {
    PyObject *fields = PyList_New(0);
    for (size_t i = 0; fields && i < record->field_count; i++) {
        const nf_field *field = &record->fields[i];
        fields = keep_if(append(fields, Py_BuildValue("ss", field->name, field->value)), fields);
    }
    return fields;
}

FUNCTION(read_record) {
    nf_reader *reader = resume(arguments);
    const nf_record *record = NULL;
    nf_status status = reader ? nf_read(call->context, reader, &record) : NF_OK;
    if (!check(call, status))
        return NULL;
    if (status == NF_END || !record)
        return Py_NewRef(Py_None);
    unsigned long long line = record->line, column = record->column;
    if (record->status != NF_OK)
        return Py_BuildValue("KKis[]OO", line, column, record->status, record->error, Py_None,
                             Py_None);
    return Py_BuildValue("KKiONNN", line, column, NF_OK, Py_None, fields_of(record),
                         source_of(call, record->puzzle), cells_of(record->puzzle, record->answer));
}

/* Some of the plain classic boards that come next; none if the next record is of another kind. */
FUNCTION(read_boards) {
    enum { CELLS = 81, CAPACITY = 1024 };
    nf_reader *reader = resume(arguments);
    PyObject *boards = reader ? new_column(CAPACITY, CELLS) : NULL;
    size_t count = 0;
    return keep_if(boards &&
                       check(call, nf_read_many(call->context, reader, column_data(boards), NULL,
                                                CAPACITY, &count, NULL)) &&
                       PyByteArray_Resize(boards, (Py_ssize_t)(count * CELLS)) == 0,
                   boards);
}

static bool write_all(struct call *call, nf_writer *writer, nf_format format, PyObject *sources) {
    if (!check(call, nf_writer_begin(call->context, writer, format, NULL, 0, call->text)))
        return false;
    for (Py_ssize_t i = 0; i < PyTuple_Size(sources); i++)
        if (!load(call, PyTuple_GetItem(sources, i)) || PyErr_CheckSignals() != 0 ||
            !check(call, nf_writer_put(call->context, writer, call->puzzle, NULL, 0, call->text)))
            return false;
    return check(call, nf_writer_end(call->context, writer, call->text));
}

FUNCTION(write) {
    PyObject *sources;
    unsigned format;
    if (!PyArg_ParseTuple(arguments, "O!I", &PyTuple_Type, &sources, &format))
        return NULL;
    nf_writer *writer = nf_writer_new();
    if (!writer)
        return PyErr_NoMemory();
    bool written = write_all(call, writer, format, sources);
    nf_writer_free(writer);
    return written ? take_text(call) : NULL;
}
