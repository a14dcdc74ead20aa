/* How a failure is reported: the function fills an Error and returns false or NULL. */
#ifndef RETROLIFE_IO_ERROR_H
#define RETROLIFE_IO_ERROR_H

#include <stdbool.h>

enum { ERROR_TEXT = 1024 };

/* One line, with no control characters, whatever a file put into it. */
typedef struct {
    char text[ERROR_TEXT];
    bool misuse; /* the file is sound, but an option does not suit it */
} Error;

/* "FILE:LINE: what". A line of 0 is left out, and so is a NULL file. */
void error_format(Error *error, const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* The same, as an expression that is false. */
#define ERROR_AT(...) (error_format(__VA_ARGS__), false)
/* The same for an option that does not suit the file, such as --dither for an RLE pattern. */
#define ERROR_MISUSE(error, file, ...)                                                             \
    (error_format(error, file, 0, __VA_ARGS__), (error)->misuse = true, false)

/* Replaces each control character with a question mark. */
void error_defuse(char *text);

/* The ending of a noun that follows this count, of any type. */
#define plural(count) ((count) == 1 ? "" : "s")

#endif
