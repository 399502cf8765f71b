/* Reading a puzzle from pixels. */
#include "call.h"

static PyObject *cell_readings(const nf_picture *picture) {
    PyObject *cells = PyList_New(0);
    for (size_t i = 0; cells && i < 81; i++) {
        const nf_cell_reading *cell = &picture->cells[i];
        PyObject *row =
            Py_BuildValue("siidNN", nf_content_name(cell->content), cell->value, cell->other,
                          (double)cell->confidence, PyBool_FromLong(cell->doubtful),
                          PyBool_FromLong(cell->repaired));
        cells = keep_if(append(cells, row), cells);
    }
    return cells;
}

static PyObject *corners_of(const nf_picture *picture) {
    PyObject *corners = PyList_New(0);
    for (size_t i = 0; corners && i < 4; i++) {
        const float *corner = picture->corners[i];
        corners = keep_if(
            append(corners, Py_BuildValue("dd", (double)corner[0], (double)corner[1])), corners);
    }
    return corners;
}

FUNCTION(read_picture) {
    PyObject *pixels, *limits;
    nf_image image = {0};
    if (!PyArg_ParseTuple(arguments, "O(iii)O", &pixels, &image.height, &image.width,
                          &image.channels, &limits) ||
        !set_limits(call, 1, limits))
        return NULL;
    const Py_buffer *view = borrow(call, pixels, false);
    if (!view)
        return NULL;
    image.pixels = view->buf;
    image.length = (size_t)view->len;
    const nf_picture *picture = NULL;
    if (!WITHOUT_GIL(call, nf_read_picture(call->context, &image, call->puzzle, &picture)))
        return NULL;
    return Py_BuildValue("NszNNy#", source_of(call, call->puzzle),
                         nf_verdict_name(picture->verdict), picture->warning, corners_of(picture),
                         cell_readings(picture), picture->straightened.pixels,
                         (Py_ssize_t)picture->straightened.length);
}
