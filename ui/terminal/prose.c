#include "ui/terminal/prose.h"

#include "life/box.h"

#include <string.h>
#include <wctype.h>

int prose_next(const char **text, wchar_t *c) {
    size_t left = strlen(*text);
    size_t length = mbrtowc(c, *text, left, &(mbstate_t){0});
    if (length > left || !iswprint((wint_t)*c))
        *c = L'?';
    *text += length > left ? 1 : length;
    return int_max(wcwidth(*c), 0);
}

int prose_width(const char *text) {
    int width = 0;
    for (wchar_t c; *text;)
        width += prose_next(&text, &c);
    return width;
}

int prose_line(const char *text, int cols) {
    const char *at = text;
    const char *after_space = NULL;
    for (int used = 0; *at;) {
        const char *before = at;
        wchar_t c;
        int width = prose_next(&at, &c);
        used += c == L'`' ? 0 : width;
        after_space = c == L' ' ? at : after_space;
        if (used > cols && before > text)
            return (int)((after_space ? after_space : before) - text);
    }
    return (int)(at - text);
}

int prose_rows(const char *text, int cols) {
    int rows = 0;
    for (; *text; rows++)
        text += prose_line(text, cols);
    return rows;
}

char *prose_without_marks(char *text) {
    char *kept = text;
    for (const char *c = text; *c; c++)
        if (*c != '`')
            *kept++ = *c;
    *kept = '\0';
    return text;
}
