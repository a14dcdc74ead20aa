/* The size of the screen, and of a cell on it. */
#ifndef RETROLIFE_UI_TERMINAL_SCREEN_H
#define RETROLIFE_UI_TERMINAL_SCREEN_H

#include <stdbool.h>

typedef struct {
    int rows, cols;
    bool blocks; /* it can draw two cells in one character */
} Screen;

typedef enum { CELLS_HALF, CELLS_WIDE, CELLS_PLAIN } CellSize;

#endif
