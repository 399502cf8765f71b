/* The system's threads, and the sharing of one call's ranges among them. */
#include "base/context.h"
#include "base/parallel.h"
#include "test.h"

enum { ITEMS = 1000, FIRST_BAD = 400 };

static void wait_for_flag(void *flag) {
    while (!atomic_load((atomic_bool *)flag)) {
    }
}

TEST(waiting_says_whether_a_thread_has_finished) {
    atomic_bool released = false;
    struct thread thread = {.run = wait_for_flag, .argument = &released};
    assert_true(nfi_thread_start(&thread));
    bool early = nfi_thread_wait(&thread, 2);
    atomic_store(&released, true);
    while (!nfi_thread_wait(&thread, 1500)) {
    }
    nfi_thread_join(&thread);
    assert_false(early);
}

static nf_status visit(nf_context *worker, size_t first, size_t count, void *job) {
    uint8_t *visits = job;
    for (size_t i = first; i < first + count; i++)
        visits[i]++;
    nfi_spend(worker, count);
    return NF_OK;
}

static nf_status fail_late(nf_context *worker, size_t first, size_t count, void *job) {
    (void)job;
    return first + count > FIRST_BAD ? nfi_fail(worker, NF_ERROR_LIMIT, "item %zu", first) : NF_OK;
}

TEST(each_item_is_visited_once_and_the_earliest_error_wins) {
    nf_context *context = nf_context_new();
    for (unsigned threads = 0; threads <= 5; threads++) {
        uint8_t visits[ITEMS] = {0};
        uint64_t work = nf_get_counter(context, NF_COUNTER_WORK);
        assert_ok(nf_set_option(context, NF_OPTION_THREADS, threads));
        assert_ok(nfi_parallel(context, ITEMS, 7, visit, visits));
        for (size_t i = 0; i < ITEMS; i++)
            assert_int_equal(visits[i], 1);
        assert_int_equal(nf_get_counter(context, NF_COUNTER_WORK), work + ITEMS);
        assert_int_equal(nfi_parallel(context, ITEMS, 1, fail_late, NULL), NF_ERROR_LIMIT);
        assert_string_equal(nf_error_message(context), "item 400");
    }
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiting_says_whether_a_thread_has_finished),
        cmocka_unit_test(each_item_is_visited_once_and_the_earliest_error_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
