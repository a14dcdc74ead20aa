/* What the formats that hold a pattern share.
 * Readers fill an empty pattern, which the caller frees either way. */
#ifndef RETROLIFE_FORMATS_PATTERN_FILE_H
#define RETROLIFE_FORMATS_PATTERN_FILE_H

#include "formats/format.h"
#include "io/text.h"
#include "life/pattern.h"

#include <stdio.h>

/* No coordinate in a file may be further from 0. */
enum { PATTERN_FURTHEST = 1000000000 };

/* The pattern comes out sorted, and no larger than a target may be. */
bool pattern_file_read(const FormatSpec *format, Text *text, Pattern *pattern);

/* What this program says of a start that it writes: "generation -2 of delta 3, plane, solved". */
typedef struct {
    int generation; /* 0 if the file has no such comment */
    Edges edges;
} PatternCaption;

PatternCaption pattern_file_caption(Text *text);

/* For the readers of each format. */

/* Whether the line, which may be NULL, looks like a row of plaintext or Life 1.05. */
bool pattern_file_row_is_drawn(const char *line);

/* Adds a cell's place to the box, and if it is live the cell. Fails once the box is too large. */
bool pattern_file_put(Text *text, Pattern *pattern, Cell cell, bool live);
/* Moves the pattern by `shift`, and puts it on the surface. A bounded one is centred on 0,0, as in
 * Golly, and becomes the box. */
bool pattern_file_place(Text *text, Pattern *pattern, Space surface, Cell shift);

typedef enum { BOX_LIVE_CELLS, BOX_ALL_CELLS } RowBoxing;

/* Puts a row of cells, one to a character, from `first` on. `dead` is the mark of a dead one. */
bool plaintext_read_row(Text *text, const char *line, Cell first, char dead, RowBoxing boxing,
                        Pattern *pattern);

#endif
