/* A picture of some generations of a chain, oldest first: side by side, or as the frames of an
 * animation. A figure borrows all that it points to. */
#ifndef RETROLIFE_PICTURES_FIGURE_H
#define RETROLIFE_PICTURES_FIGURE_H

#include "life/puzzle.h"
#include "pictures/drawing.h"
#include "pictures/picture_style.h"
#include "pins/pin_map.h"

typedef struct {
    const Puzzle *puzzle;
    const Chain *chain;
    const PinMap *pins;
    const Marks *orphans; /* marks */
    int oldest, newest;   /* generations past the target count down from -1 */
    const char *caption;
    const char *title; /* of the file */
    const atomic_bool *cancelled;
    const PictureStyle *style;
    bool animated;
    const PinMap *soft; /* or NULL */
    Board *later;       /* the generations past the target, from figure_play_on */
} Figure;

/* Adds the generations past the target that the style asks for, which figure_free releases. */
void figure_play_on(Figure *figure);
void figure_free(Figure *figure);

/* What the start has become; for generation 0 of a figure with no chain, the target. */
const Board *figure_board(const Figure *figure, int generation);

/* The cells that every board has room for, and the pixels that each takes. */
Box figure_frame(const Figure *figure);
int figure_cell_size(const Figure *figure);
/* The boards in a row of a picture that is not animated. */
int figure_columns(const Figure *figure);

Drawing figure_drawing(const Figure *figure);

/* The two styles, each in a file of its own. */
Rect figure_plain_bounds(const void *subject, Painter *painter);
void figure_plain_draw(const void *subject, int frame, Painter *painter);
Rect figure_labelled_bounds(const void *subject, Painter *painter);
void figure_labelled_draw(const void *subject, int frame, Painter *painter);

/* On one page, or in one frame. */
static inline int figure_board_count(const Figure *figure) {
    return figure->animated ? 1 : figure->oldest - figure->newest + 1;
}

#endif
