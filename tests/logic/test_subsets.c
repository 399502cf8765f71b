/* The search for subsets, against trying every one. */
#include "base/random.h"
#include "logic/finders/subsets.h"
#include "test.h"

static bool qualifies(struct subset_query query, uint32_t chosen, uint32_t covered) {
    for (int item = 0; item < query.length; item++)
        if (chosen >> item & 1)
            covered |= query.masks[item];
    return count_bits(chosen) == query.count && count_bits(covered) == query.width;
}

TEST(every_subset_is_found_in_order) {
    struct random random = {1};
    int found = 0;
    for (int trial = 0; trial < 2000; trial++) {
        uint32_t masks[PADDED_SIZE] = {0};
        int length = 4 + trial % 9, count = 1 + trial % 5;
        for (int i = 0; i < length; i++)
            for (int bit = 0; bit < 3; bit++)
                masks[i] |= bit_at(3 * (int)random_below(&random, 8));
        struct subset_query query = {masks, length, count, count + trial % 2};
        uint32_t items = all_values(length) & ~bit_at(trial % 13), seed = trial % 3 == 0;
        struct subsets set;
        start_subsets(&set, query, items, seed);
        for (uint32_t chosen = 1; chosen <= items; chosen++)
            if (!(chosen & ~items) && qualifies(query, chosen, seed)) {
                assert_true(next_subset(&set, query));
                assert_int_equal(set.chosen, chosen);
                found++;
            }
        assert_false(next_subset(&set, query));
    }
    assert_true(found > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_subset_is_found_in_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
