/* Finds a Kaggle file's columns by their names. */
#ifndef RETROLIFE_KAGGLE_KAGGLE_HEADER_H
#define RETROLIFE_KAGGLE_KAGGLE_HEADER_H

#include "io/table.h"
#include "kaggle/kaggle.h"

typedef struct {
    KaggleLayout layout;
    size_t columns;
    size_t id, delta;           /* column numbers; SIZE_MAX if there is none */
    size_t *cells[LAYER_COUNT]; /* by cell, row by row: its column number */
} KaggleHeader;

/* Finds the first line of `text` that looks like a header, below any title. False if none does. */
bool kaggle_header_find(const char *text, TableStart *start);

/* Call kaggle_header_free either way. */
bool kaggle_header_read(KaggleHeader *header, const TableRow *row, const char *file, Error *error);
void kaggle_header_free(KaggleHeader *header);

#endif
