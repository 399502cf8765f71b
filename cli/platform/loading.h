/* Calling a library that is loaded on demand. A file lists its functions in a macro, FUNCTIONS(X),
 * and then writes:
 *
 *     static struct { FUNCTIONS(AS_FIELD) } loaded;
 *     void *library = os_load_library(...);
 *     bool found = library FUNCTIONS(AND_FIND);
 */
#ifndef NINEFOLD_CLI_PLATFORM_LOADING_H
#define NINEFOLD_CLI_PLATFORM_LOADING_H

#include "platform/platform.h"

/* For a list of names that the library's header declares. */
#define AS_FIELD(name) __typeof__(name) *(name);
#define AND_FIND(name) &&(*(void **)&loaded.name = os_find_function(library, #name))

/* For a list that gives each function's result, name and parameters, so that it needs no header. */
#define AS_TYPED_FIELD(result, name, ...) result (*(name))(__VA_ARGS__);
#define AND_FIND_TYPED(result, name, ...) AND_FIND(name)

#endif
