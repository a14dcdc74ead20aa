/* A small text file, held whole and read by lines, with any kind of line end. */
#ifndef RETROLIFE_IO_TEXT_H
#define RETROLIFE_IO_TEXT_H

#include "io/source.h"
#include "life/space.h"

#include <stdint.h>

/* Enough for a workspace of the largest size and delta. */
enum { TEXT_MOST_MEGABYTES = 64 };

typedef struct {
    char name[ERROR_TEXT];
    char *bytes; /* lines end in a NUL */
    size_t size;
    size_t next;
    int line; /* of the last line returned */
    Error *error;
} Text;

/* Reads the rest of the source. Later errors go to `error` too. Call text_free either way. */
bool text_read(Text *text, Source *source, Error *error);
/* The same for text in memory. It takes over `bytes`, which come from malloc and end in a NUL. */
void text_take(Text *text, const char *name, char *bytes, size_t size, Error *error);
void text_free(Text *text);

/* The next line, without the spaces round it; NULL at the end. */
const char *text_line(Text *text);
/* How many spaces and tabs text_line has left off the start of a line. */
int text_indent(const Text *text, const char *line);
/* How many spaces, or else how many tabs, it has left off the end. `blank` says which. */
int text_trailing(const char *line, char blank);

/* Reports a fault in the last line returned; false. */
#define TEXT_ERROR(text, ...) ERROR_AT((text)->error, (text)->name, (text)->line, __VA_ARGS__)

/* Scanners. Each skips spaces, and if it finds what it is asked for, moves `at` past it. */
void scan_spaces(const char **at);
/* In either case. */
bool scan_literal(const char **at, const char *literal);
/* The same, when no letter or digit follows. */
bool scan_word(const char **at, const char *word);
/* Numbers beyond 18 digits come out as the largest or smallest there is. */
bool scan_number(const char **at, int64_t *number);
/* False also if the number is out of range. */
bool scan_int(const char **at, int least, int most, int *number);
bool scan_edges(const char **at, Edges *edges);
bool scan_end(const char **at);

/* Whether every character of the line is one of these. */
bool text_holds_only(const char *line, const char *letters);

/* Adds to the string in a buffer of `size` bytes, as far as that has room. */
void text_append(char *text, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)
/* Copies `text` without the characters of `padding` at either end. */
void text_trim(char *trimmed, size_t size, const char *text, const char *padding);

#endif
