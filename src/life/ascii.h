/* Letter case in the program's own words. The C library's follows the locale, and in a Turkish one
 * "I" is not the capital of "i". */
#ifndef RETROLIFE_LIFE_ASCII_H
#define RETROLIFE_LIFE_ASCII_H

#include <stdbool.h>

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* In either case. */
static inline bool ascii_starts_with(const char *text, const char *start) {
    while (*start && ascii_lower(*text) == ascii_lower(*start))
        text++, start++;
    return !*start;
}

static inline bool ascii_equal(const char *a, const char *b) {
    return ascii_starts_with(a, b) && ascii_starts_with(b, a);
}

#endif
