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

/* What this program says of a start that it writes: "generation -2 of delta 3, plane, solved". */
typedef struct {
    int generation; /* 0 if the file has no such comment */
    Edges edges;
} PatternCaption;

/* One pattern of a file, with all that the file says of it. Zeroed before use. */
typedef struct {
    Pattern pattern;
    Space space; /* its terms, without a size */
    int delta;
    bool patch; /* its don't-care cells are LifeHistory's blanks, which may be meant as dead */
    PatternCaption caption;
} PatternFile;

/* Reads the next pattern, which comes out sorted. If its box is too large for a board, it may lack
 * cells. Its comments are left for terms_read_comments. */
bool pattern_file_read(const FormatSpec *format, Text *text, PatternFile *file);
/* Whether the text has another pattern after the one just read. */
bool pattern_file_has_more(const FormatSpec *format, const Text *text);
/* Shrinks the box to the live and the don't-care cells; or for a patch, to all but its blanks. */
void pattern_file_crop(PatternFile *file);

/* For the readers of each format. */

/* Whether the line, which may be NULL, looks like a row of plaintext or Life 1.05. */
bool pattern_file_row_is_drawn(const char *line);

typedef enum { CELL_DEAD, CELL_LIVE, CELL_DONT_CARE } CellValue;

/* Adds `count` cells of a row, and their places to the box. The box of a pattern that is too large
 * goes on growing, so that its size can be told. */
void pattern_file_put(Pattern *pattern, Cell first, int count, CellValue value);
/* For writers that visit the whole box in order, with `next` at 0 to begin with. */
CellValue pattern_file_next_value(const Pattern *pattern, Cell cell, size_t *next);
/* Moves the pattern by `shift`, and puts it on the surface. A bounded one is centred on 0,0, as in
 * Golly, and becomes the box. */
bool pattern_file_place(Text *text, Pattern *pattern, Space surface, Cell shift);

typedef enum { BOX_LIVE_CELLS, BOX_ALL_CELLS } RowBoxing;

/* Reads the rest of a text as plaintext. */
bool plaintext_read(Text *text, Pattern *pattern);
/* Puts a row of cells, one to a character, from `first` on. `dead` has the marks of dead ones. */
bool plaintext_read_row(Text *text, const char *line, Cell first, const char *dead,
                        RowBoxing boxing, Pattern *pattern);

#endif
