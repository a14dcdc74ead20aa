#include "io/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_defuse(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at; at++)
        if (*at < ' ' || *at == 0x7f)
            *at = '?';
        else if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0) /* U+0080 to U+009F */
            at[0] = at[1] = '?';
}

void error_format(Error *error, const char *file, int line, const char *format, ...) {
    error->misuse = false;
    int used = 0;
    if (file && line)
        used = snprintf(error->text, ERROR_TEXT, "%.500s:%d: ", file, line);
    else if (file)
        used = snprintf(error->text, ERROR_TEXT, "%.500s: ", file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, (size_t)(ERROR_TEXT - used), format, arguments);
    va_end(arguments);
    error_defuse(error->text);
}
