/* Pins as text: one a line, as "state generations rows columns". A drawn pin's line is followed by
 * its grid. */
#ifndef RETROLIFE_FORMATS_PINS_FILE_H
#define RETROLIFE_FORMATS_PINS_FILE_H

#include "io/text.h"
#include "pins/pins.h"

#include <stdio.h>

enum { PINS_FILE_MOST = 20000, PIN_TEXT = 64 };

/* These append to `pins`, and refuse a pin that does not lie on the board. Cells that are free in
 * generation 0 are added to `dont_care`, which may be zeroed. */
bool pins_file_load(const char *path, Space space, Pins *pins, Board *dont_care, Error *error);
/* `line` is the last that `text` returned. A drawn pin's grid is read from `text`. */
bool pins_file_read_line(Text *text, const char *line, Space space, Pins *pins, Board *dont_care);

void pins_file_write(FILE *stream, const Pins *pins);

enum { PIN_FIELD_TEXT = 24 };
typedef struct {
    const char *state;
    char generations[PIN_FIELD_TEXT], rows[PIN_FIELD_TEXT], columns[PIN_FIELD_TEXT];
} PinFields;
/* `between` parts the ends of a range of rows or columns; in a file it is "-". */
PinFields pins_file_fields(const Pin *pin, const char *between);
typedef struct {
    char text[PIN_TEXT];
} PinText;

/* As a line of the file would say it, but for "off". A drawn pin is given by its whole area. */
PinText pins_file_describe(const Pin *pin);

/* The same with single spaces. */
PinText pins_file_describe_briefly(const Pin *pin);

#endif
