/* Callbacks into JavaScript, which cannot make a C function pointer by itself. */
#include <ninefold.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))

IMPORT("poll") bool on_poll(void *user);
IMPORT("move") bool on_move(void *user, const nf_move *move);
IMPORT("solution") bool on_solution(void *user, const uint8_t *cells, size_t count);
IMPORT("step") bool on_step(void *user, const nf_step *step);

nf_poll_fn *host_poll_fn(void) {
    return on_poll;
}

nf_move_fn *host_move_fn(void) {
    return on_move;
}

nf_solution_fn *host_solution_fn(void) {
    return on_solution;
}

nf_step_fn *host_step_fn(void) {
    return on_step;
}
