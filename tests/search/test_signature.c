/* The search's signature: the work that a fixed load takes. A change that only makes the code
 * faster leaves these figures alone. One that alters the search must update them, and say why. */
#include <stdlib.h>

#include "searching.h"

enum { COUNT = 1500 };

static const uint64_t ONE_BY_ONE = 11656;
static const uint64_t IN_BULK[] = {
    [NF_KERNEL_PORTABLE] = 12436, [NF_KERNEL_AVX2] = 12595, [NF_KERNEL_AVX512] = 16756};

TEST(the_work_is_as_recorded) {
    static uint8_t solutions[COUNT][81], verdicts[COUNT];
    uint8_t *boards = mixed_boards(10, COUNT);
    struct random random = {10};
    for (size_t i = 0; i < COUNT; i += 10) {
        board_from_text(i % 50 ? INKALA : NORVIG_IMPOSSIBLE, boards + i * 81);
        transform_board(&random, boards + i * 81);
    }
    nf_context *context = nf_context_new();
    bool as_recorded = true;
    FOR_EACH_KERNEL (context) {
        uint64_t start = work_of(context);
        for (size_t i = 0; i < COUNT; i++)
            solve_board(context, boards + i * 81, solutions[i]);
        uint64_t middle = work_of(context);
        assert_ok(nf_solve_many(context, NULL, boards, COUNT, solutions[0], verdicts));
        print_message("%s: %llu one by one, %llu in bulk\n", nf_kernel_name(kernel),
                      (unsigned long long)(middle - start),
                      (unsigned long long)(work_of(context) - middle));
        as_recorded &= middle - start == ONE_BY_ONE && work_of(context) - middle == IN_BULK[kernel];
    }
    assert_true(as_recorded);
    nf_context_free(context);
    free(boards);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_work_is_as_recorded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
