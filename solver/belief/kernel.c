#include "solver/belief/kernel.h"

#include "config.h"
#include "life/ascii.h"

int kernel_available(Kernel kernels[KERNEL_MOST]) {
    int count = 0;
#ifdef HAVE_X86_KERNELS
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
        kernels[count++] = (Kernel){"avx512", kernel_update_avx512};
    if (__builtin_cpu_supports("avx2"))
        kernels[count++] = (Kernel){"avx2", kernel_update_avx2};
#endif
    kernels[count++] = (Kernel){"portable", kernel_update_portable};
    return count;
}

bool kernel_parse(const char *name, Kernel *kernel) {
    Kernel kernels[KERNEL_MOST];
    for (int i = kernel_available(kernels); i-- > 0;)
        if (ascii_equal(name, kernels[i].name)) {
            *kernel = kernels[i];
            return true;
        }
    return false;
}

Kernel kernel_fastest(void) {
    Kernel kernels[KERNEL_MOST];
    kernel_available(kernels);
    return kernels[0];
}
