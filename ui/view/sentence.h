/* A message for the line under the boards, built clause by clause. */
#ifndef RETROLIFE_UI_VIEW_SENTENCE_H
#define RETROLIFE_UI_VIEW_SENTENCE_H

#include <stdbool.h>

enum { ADVICE_TEXT = 500 };

typedef struct {
    char text[ADVICE_TEXT];
    bool warning, names_orphan;
    bool hint; /* its later parts, each after a comma, may be left out */
} Advice;

/* Adds a clause. */
void advice_add(Advice *advice, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

#endif
