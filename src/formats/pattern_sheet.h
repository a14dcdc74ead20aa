/* Several starts laid out on the plane as one RLE pattern, which Golly opens whole. */
#ifndef RETROLIFE_FORMATS_PATTERN_SHEET_H
#define RETROLIFE_FORMATS_PATTERN_SHEET_H

#include "life/pattern.h"

#include <stdio.h>

typedef struct {
    Pattern pattern;
    Space space;
    int delta;
    int count;
} PatternSheet;

/* For starts of at most this delta. They lie so far apart that none meets another in that time. */
PatternSheet pattern_sheet_new(Space space, int delta);
void pattern_sheet_free(PatternSheet *sheet);

void pattern_sheet_add(PatternSheet *sheet, const Board *start);
void pattern_sheet_write(FILE *stream, PatternSheet *sheet);
/* Why its starts would not play as they do on their own board; NULL if they would. */
const char *pattern_sheet_warning(Space space);

#endif
