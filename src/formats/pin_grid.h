/* The grid that follows a drawn pin's line in a pins file: O is alive, . is dead and ? is not
 * pinned. */
#ifndef RETROLIFE_FORMATS_PIN_GRID_H
#define RETROLIFE_FORMATS_PIN_GRID_H

#include "io/text.h"
#include "pins/pin_drawing.h"

#include <stdio.h>

/* Reads rows up to the next line that is no row, and leaves that line unread. NULL after an error.
 */
const PinDrawing *pin_grid_read(Text *text);
void pin_grid_write(FILE *stream, const PinDrawing *drawing);

#endif
