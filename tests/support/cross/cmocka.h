/* A stand-in for the part of cmocka's interface that our tests use, for builds for other systems,
 * where Debian has no cmocka. The first failure names its place and ends the program. */
#ifndef NINEFOLD_TESTS_CROSS_CMOCKA_H
#define NINEFOLD_TESTS_CROSS_CMOCKA_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define _fail(file, line) (print_error("%s:%d: failed\n", file, line), exit(1))
#define fail() _fail(__FILE__, __LINE__)
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), fail())

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("not so: %s", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, low, high)                                                          \
    assert_true(is_in_range((uintmax_t)(value), (uintmax_t)(low), (uintmax_t)(high)))
#define assert_string_equal(a, b) assert_true(are_same_strings(a, b))
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size) != 0)

static inline int is_in_range(uintmax_t value, uintmax_t low, uintmax_t high) {
    return low <= value && value <= high;
}

static inline int are_same_strings(const char *a, const char *b) {
    if (strcmp(a, b) != 0)
        print_error("\"%s\" != \"%s\"\n", a, b);
    return strcmp(a, b) == 0;
}

typedef int fixture_fn(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    fixture_fn *set_up, *tear_down;
    void *state;
};

#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_unit_test_setup_teardown(test, set_up, tear_down)                                   \
    cmocka_unit_test_prestate_setup_teardown(test, set_up, tear_down, NULL)
#define cmocka_unit_test_prestate_setup_teardown(test, set_up, tear_down, state)                   \
    { #test, test, set_up, tear_down, state }
#define cmocka_run_group_tests(tests, set_up, tear_down)                                           \
    run_test_group(tests, sizeof(tests) / sizeof((tests)[0]), set_up, tear_down)

static inline int run_test_group(const struct CMUnitTest *tests, size_t count, fixture_fn *set_up,
                                 fixture_fn *tear_down) {
    void *shared = NULL;
    assert_true(!set_up || set_up(&shared) == 0);
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        void *state = shared ? shared : test->state;
        print_error("%s\n", test->name);
        assert_true(!test->set_up || test->set_up(&state) == 0);
        test->run(&state);
        assert_true(!test->tear_down || test->tear_down(&state) == 0);
    }
    return tear_down ? tear_down(&shared) : 0;
}

#endif
