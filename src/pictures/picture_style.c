#include "pictures/picture_style.h"

#include "io/text.h"
#include "life/ascii.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *picture_style_parse_kind(PictureStyle *style, const char *text) {
    style->plain = ascii_equal(text, "plain");
    return style->plain || ascii_equal(text, "figure") ? NULL : "plain or figure";
}

const char *picture_style_parse_cell(PictureStyle *style, const char *text) {
    return scan_int(&text, 1, STYLE_MOST_CELL, &style->cell) && scan_end(&text)
               ? NULL
               : "a number of pixels from 1 to 200";
}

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

const char *picture_style_parse_colours(PictureStyle *style, const char *text) {
    style->has_colours = scan_colour(&text, &style->live) && scan_literal(&text, ",") &&
                         scan_colour(&text, &style->dead) && scan_end(&text);
    return style->has_colours ? NULL : "a live and a dead colour, such as '#ffd166,#14213d'";
}

const char *picture_style_parse_fps(PictureStyle *style, const char *text) {
    char *end;
    style->fps = strtod(text, &end);
    return !*end && style->fps >= 0.1 && style->fps <= STYLE_MOST_FPS
               ? NULL
               : "frames a second from 0.1 to 50";
}

const char *picture_style_parse_play_on(PictureStyle *style, const char *text) {
    return scan_int(&text, 0, STYLE_MOST_PLAY_ON, &style->play_on) && scan_end(&text)
               ? NULL
               : "generations from 0 to 500";
}

const char *picture_style_parse_title(PictureStyle *style, const char *text) {
    if (snprintf(style->title, sizeof style->title, "%s", text) >= STYLE_TITLE_TEXT)
        return "up to 511 bytes of text";
    for (char *end = style->title; (end = strpbrk(end, "\t\r\n"));)
        *end = ' ';
    return NULL;
}
