#include "solver/belief/kernel.h"

#include "config.h"
#include "life/ascii.h"

enum { A, B, C, D, E, F, G, H, I };

int kernel_weight_index(int state) {
    return (state >> D & 1) | (state >> F & 1) << 1 | (state >> B & 1) << 2 |
           (state >> H & 1) << 3 | (state >> E & 1) << 4 | (state >> A & 1) << 5 |
           (state >> I & 1) << 6 | (state >> C & 1) << 7 | (state >> G & 1) << 8;
}

int kernel_message_cells(Side side, int index) {
    static const int CELLS[SIDE_COUNT][6] = {
        {D, F, B, E, A, C}, {D, F, E, H, G, I}, {D, E, B, H, A, G}, {E, F, B, H, C, I}};
    int cells = 0;
    for (int bit = 0; bit < 6; bit++)
        cells |= (index >> bit & 1) << CELLS[side][bit];
    return cells;
}

int kernel_available(Kernel kernels[KERNEL_MOST]) {
    int count = 0;
#ifdef HAVE_X86_KERNELS
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw"))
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
