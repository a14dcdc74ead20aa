#include "pictures/picture_style.h"

#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The # may be left out, since a shell takes it for a comment. */
static bool scan_colour(const char **at, Colour *colour) {
    enum { DIGITS = 6 };
    scan_literal(at, "#");
    if (strspn(*at, "0123456789abcdefABCDEF") != DIGITS)
        return false;
    *colour = (Colour)strtoul(*at, NULL, 16);
    *at += DIGITS;
    return true;
}

bool picture_style_parse_colours(PictureStyle *style, const char *text) {
    style->has_colours = scan_colour(&text, &style->live) && scan_literal(&text, ",") &&
                         scan_colour(&text, &style->dead) && scan_end(&text);
    return style->has_colours;
}

bool picture_style_parse_fps(PictureStyle *style, const char *text) {
    char *end;
    style->fps = strtod(text, &end);
    return !*end && style->fps >= 0.1 && style->fps <= STYLE_MOST_FPS;
}

bool picture_style_parse_title(PictureStyle *style, const char *text) {
    if (snprintf(style->title, sizeof style->title, "%s", text) >= STYLE_TITLE_TEXT)
        return false;
    for (char *end = style->title; (end = strpbrk(end, "\t\r\n"));)
        *end = ' ';
    return true;
}
