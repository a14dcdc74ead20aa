/* A message for the line under the boards: one sentence on what happened, and the keys that the key
 * bar should offer for it. The view adds the sentence's capital and its full stop. */
#ifndef RETROLIFE_UI_VIEW_SENTENCE_H
#define RETROLIFE_UI_VIEW_SENTENCE_H

#include "ui/model/model.h"

#include <stdarg.h>
#include <string.h>

enum { ADVICE_TEXT = 500 };

typedef struct {
    char text[ADVICE_TEXT];
    bool warning;
    int offered[MOST_OFFERED];
} Advice;

/* Adds words to the end of the sentence. */
__attribute__((format(printf, 2, 3))) static inline void advice_add(Advice *advice,
                                                                    const char *format, ...) {
    size_t used = strlen(advice->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice->text + used, sizeof advice->text - used, format, arguments);
    va_end(arguments);
}

/* Either key may be 0. */
static inline void advice_offer(Advice *advice, int key, int other_key) {
    advice->offered[0] = key;
    advice->offered[1] = other_key;
}

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

#endif
