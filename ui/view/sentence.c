#include "ui/view/sentence.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void advice_add(Advice *advice, const char *format, ...) {
    size_t used = strlen(advice->text);
    if (used > 0 && used + 3 < sizeof advice->text)
        used += (size_t)snprintf(advice->text + used, 3, "; ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice->text + used, sizeof advice->text - used, format, arguments);
    va_end(arguments);
}
