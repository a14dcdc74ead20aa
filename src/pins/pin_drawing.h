/* The cells of a drawn pin: which must be dead and which alive. The rest of its box is not pinned.
 *
 * A drawing never changes, and lasts until the program ends. Equal drawings are one object. So a
 * Pin that points to one is still a plain value, which can be copied into the undo history and
 * compared byte for byte. Any thread may make or read a drawing. The library's handles alone make
 * drawings of their own, which they free. */
#ifndef RETROLIFE_PINS_PIN_DRAWING_H
#define RETROLIFE_PINS_PIN_DRAWING_H

#include "life/board.h"

typedef struct PinDrawing {
    Board dead, alive; /* their box starts at row 0, column 0; no cell is in both */
    uint64_t hash;     /* of the size and the cells; it is the same in every run */
    const struct PinDrawing *next;
} PinDrawing;

/* The part of two boards that lies in `area`. A cell that is in both boards is alive. */
const PinDrawing *pin_drawing_of(const Board *dead, const Board *alive, Box area);

#endif
