#include "base/bits.h"
#include "picture/network.h"
#include "test.h"

/* Cells, with the outputs that the slow twin in tools/training/weights.py gives for them. */
static const struct {
    int8_t pixels[INK_SIDE * INK_SIDE];
    int32_t outputs[OUTPUT_COUNT];
} VECTORS[] = {
#include "vectors.inc"
};

TEST(gives_exactly_the_outputs_of_its_twin) {
    nf_context *context = nf_context_new();
    for (size_t i = 0; i < LENGTH(VECTORS); i++) {
        struct ink ink;
        int32_t outputs[OUTPUT_COUNT];
        for (int pixel = 0; pixel < INK_SIDE * INK_SIDE; pixel++)
            ink.pixels[pixel / INK_SIDE][pixel % INK_SIDE] = VECTORS[i].pixels[pixel];
        nfi_run_network(nfi_network(context), &ink, outputs);
        assert_memory_equal(outputs, VECTORS[i].outputs, sizeof outputs);
    }
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(gives_exactly_the_outputs_of_its_twin)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
