/* Allocation that never returns NULL. Running out ends the program. */
#ifndef RETROLIFE_LIFE_MEMORY_H
#define RETROLIFE_LIFE_MEMORY_H

#include <stdlib.h>

/* Running out calls this, on the thread that ran out, in place of abort(). It must not return. Set
 * it before any other thread starts. */
void memory_on_exhaustion(void (*handler)(void));

/* For what a library has allocated. */
void *memory_checked(void *block) __attribute__((returns_nonnull));
/* Zeroed, and released with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_clone(const void *source, size_t size) __attribute__((returns_nonnull));

char *memory_format(const char *format, ...) __attribute__((returns_nonnull, format(printf, 1, 2)));

/* Returns `items`, moved if need be so that it has room for `needed` of them. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* Declares a pointer whose object is released when the pointer goes out of scope. It may be NULL.
 * OWNABLE names the function that releases it. NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define OWNED(Type, name) __attribute__((cleanup(release_owned_##Type))) Type *name
#define OWNABLE(Type, release)                                                                     \
    static inline void release_owned_##Type(__typeof__(Type) **owned) {                            \
        if (*owned)                                                                                \
            release(*owned);                                                                       \
    }
OWNABLE(char, free)

#endif
