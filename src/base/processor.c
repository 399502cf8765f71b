/* Tells which kernels, the code for one set of vector instructions, this processor can run. */
#include "ninefold.h"

#ifdef __x86_64__
/* The builtin also asks whether the operating system saves the wide registers. */
static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

static bool has_avx512(void) {
#ifdef NINEFOLD_EMULATE_AVX512
    return has_avx2();
#else
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl");
#endif
}
#endif

bool nf_kernel_available(nf_kernel kernel) {
#ifdef __x86_64__
    if (kernel == NF_KERNEL_AVX512)
        return has_avx512();
    if (kernel == NF_KERNEL_AVX2)
        return has_avx2();
#endif
    return kernel == NF_KERNEL_AUTO || kernel == NF_KERNEL_PORTABLE;
}
