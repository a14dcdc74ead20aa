#include "life/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*on_exhaustion)(void) = abort;

void memory_on_exhaustion(void (*handler)(void)) {
    on_exhaustion = handler;
}

void *memory_checked(void *block) {
    if (block)
        return block;
    on_exhaustion();
    abort();
}

void *memory_new(size_t count, size_t size) {
    return memory_checked(calloc(count ? count : 1, size ? size : 1));
}

void *memory_clone(const void *source, size_t size) {
    void *copy = memory_new(1, size);
    return size ? memcpy(copy, source, size) : copy;
}

char *memory_format(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return memory_checked(length < 0 ? NULL : text);
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 4;
    size_t bytes;
    return memory_checked(__builtin_mul_overflow(*capacity, size, &bytes) ? NULL
                                                                          : realloc(items, bytes));
}
