/* The start of a text, which is what a format's recogniser sees of it. */
#ifndef RETROLIFE_IO_TEXT_HEAD_H
#define RETROLIFE_IO_TEXT_HEAD_H

#include "io/text.h"

typedef struct {
    const Text *whole;
    const char
        *first_row; /* the first line that is neither blank nor a comment; NULL if there is none */
    Text rest;      /* borrows the text, and goes on after that line */
} TextHead;

/* Whether a line is neither blank nor starts as a comment does. */
bool text_head_is_row(const char *line);
/* Moves on past the next such line, and returns it; NULL at the end. */
const char *text_head_next_row(Text *text);
/* Whether a comment before the first row starts with these words. */
bool text_head_has_comment(const TextHead *head, const char *start);

#endif
