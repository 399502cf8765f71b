/* The module's table, and the library's names for things. */
#include "call.h"

#include <string.h>

FUNCTION(about) {
    (void)arguments;
    nf_kernel kernel = (nf_kernel)nf_get_option(call->context, NF_OPTION_KERNEL);
    return Py_BuildValue("sss", nf_version(), nf_features(), nf_kernel_name(kernel));
}

FUNCTION(set_main_thread) {
    if (!PyArg_ParseTuple(arguments, "k", &call->module->main_thread))
        return NULL;
    return Py_NewRef(Py_None);
}

static const char *name_of(const char *kind, unsigned number) {
    if (strcmp(kind, "verdict") == 0)
        return nf_verdict_name((nf_verdict)number);
    if (strcmp(kind, "level") == 0)
        return nf_level_name((nf_level)number);
    if (strcmp(kind, "technique") == 0)
        return nf_technique_name((nf_technique)number);
    if (strcmp(kind, "symmetry") == 0)
        return nf_symmetry_name((nf_symmetry)number);
    if (strcmp(kind, "removal") == 0)
        return nf_removal_name((nf_removal)number);
    if (strcmp(kind, "recipe rule") == 0)
        return nf_recipe_rule_name(number);
    if (strcmp(kind, "form") == 0)
        return nf_form_name((nf_form)number);
    if (strcmp(kind, "algorithm") == 0)
        return nf_algorithm_name((nf_algorithm)number);
    if (strcmp(kind, "move") == 0)
        return nf_move_kind_name((nf_move_kind)number);
    if (strcmp(kind, "reason") == 0)
        return nf_move_reason_name((nf_move_reason)number);
    if (strcmp(kind, "house") == 0)
        return nf_house_kind_name((nf_house_kind)number);
    return nf_ladder_name((nf_ladder)number);
}

/* An enumeration's names, by number. The first may be None, as 0 stands for no level. */
FUNCTION(names) {
    (void)call;
    const char *kind;
    PyObject *names = PyArg_ParseTuple(arguments, "s", &kind) ? PyList_New(0) : NULL;
    for (unsigned number = 0; names && (number == 0 || name_of(kind, number)); number++)
        names = keep_if(append(names, Py_BuildValue("z", name_of(kind, number))), names);
    return names;
}

FUNCTION(name_matches) {
    (void)call;
    const char *text, *name;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "s#s", &text, &length, &name))
        return NULL;
    return PyBool_FromLong(nf_name_matches(text, (size_t)length, name));
}

/* The mask of some "rules", or the number of a "format". */
FUNCTION(parse_name) {
    const char *kind, *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "ss#", &kind, &text, &length))
        return NULL;
    uint32_t rules = 0;
    nf_format format = NF_FORMAT_AUTO;
    nf_status status = strcmp(kind, "rules") == 0
                           ? nf_parse_rules(call->context, text, (size_t)length, &rules)
                           : nf_parse_format(call->context, text, (size_t)length, &format);
    return check(call, status) ? PyLong_FromUnsignedLong(rules | (uint32_t)format) : NULL;
}

FUNCTION(clue_kinds) {
    (void)call;
    (void)arguments;
    static const char *const value_forms[] = {"number", "numeral", "list"};
    PyObject *kinds = PyList_New(0);
    const nf_clue_kind *kind;
    for (size_t i = 0; kinds && (kind = nf_clue_kind_at(i)); i++) {
        PyObject *row =
            Py_BuildValue("ssssNNs", kind->name, kind->field, kind->rule,
                          nf_geometry_name(kind->geometry), PyBool_FromLong(kind->has_value),
                          PyBool_FromLong(kind->has_default), value_forms[kind->value_form]);
        kinds = keep_if(append(kinds, row), kinds);
    }
    return kinds;
}

#define DEFINE_ENTRY(name)                                                                         \
    static PyObject *enter_##name(PyObject *module, PyObject *arguments) {                         \
        return run_call(module, native_##name, arguments);                                         \
    }
FUNCTIONS(DEFINE_ENTRY)

#define METHOD(name) {#name, enter_##name, METH_VARARGS, NULL},
static PyMethodDef methods[] = {FUNCTIONS(METHOD){0}};

static void free_module(void *module) {
    struct module_state *state = PyModule_GetState(module);
    while (state && state->idle) {
        struct call *call = state->idle;
        state->idle = call->next;
        free_call(call);
    }
}

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "ninefold._native",
                                 .m_size = sizeof(struct module_state), .m_methods = methods,
                                 .m_free = free_module};

PyMODINIT_FUNC PyInit__native(void);
PyMODINIT_FUNC PyInit__native(void) {
    return PyModuleDef_Init(&definition);
}
