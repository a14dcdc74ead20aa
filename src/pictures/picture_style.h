/* How the user wants a picture of a chain to look. A plain value; zeroed, it is the usual figure.
 */
#ifndef RETROLIFE_PICTURES_PICTURE_STYLE_H
#define RETROLIFE_PICTURES_PICTURE_STYLE_H

#include "pictures/painter.h"

#include <stdbool.h>

enum {
    STYLE_MOST_CELL = 200,
    STYLE_MOST_FPS = 50,
    STYLE_MOST_PLAY_ON = 500,
    STYLE_TITLE_TEXT = 512
};

typedef struct {
    bool plain; /* the board alone */
    int cell;   /* pixels a side; 0 to suit the board */
    bool has_colours;
    Colour live, dead;
    double fps;                   /* 0 for the usual */
    int play_on;                  /* generations past the target, in an animation */
    char title[STYLE_TITLE_TEXT]; /* above a figure; empty for none */
} PictureStyle;

/* Each takes a setting as it is typed, and is false if the text is no such value. */
bool picture_style_parse_colours(PictureStyle *style, const char *text);
bool picture_style_parse_fps(PictureStyle *style, const char *text);
bool picture_style_parse_title(PictureStyle *style, const char *text);

#endif
