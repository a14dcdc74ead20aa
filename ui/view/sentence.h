/* A message for the line under the boards: one sentence on what happened, and the keys that the key
 * bar should offer for it. The view adds the sentence's capital and its full stop. */
#ifndef RETROLIFE_UI_VIEW_SENTENCE_H
#define RETROLIFE_UI_VIEW_SENTENCE_H

#include "io/text.h"
#include "ui/model/model.h"

#include <string.h>

enum { ADVICE_TEXT = 500 };

typedef struct {
    char text[ADVICE_TEXT];
    bool warning;
    int offered[MOST_OFFERED];
} Advice;

/* Adds words to the end of the sentence. */
#define advice_add(advice, ...) TEXT_APPEND((advice)->text, __VA_ARGS__)

/* Either key may be 0. */
static inline void advice_offer(Advice *advice, int key, int other_key) {
    advice->offered[0] = key;
    advice->offered[1] = other_key;
}

#endif
