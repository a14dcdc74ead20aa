/* What a sheet holds: for sheet.c, which fills it, and sheet_layout.c, which draws it. */
#ifndef RETROLIFE_PICTURES_SHEET_ITEM_H
#define RETROLIFE_PICTURES_SHEET_ITEM_H

#include "pictures/sheet.h"

/* A paragraph, or a board if it has cells. */
typedef struct {
    TextKind kind;
    char *text, *note;
    SheetCell *cells;
    Box box;
    int cell_size;
    bool arrow; /* follows it */
} SheetItem;

struct Sheet {
    SheetPaper paper;
    SheetItem *items;
    size_t count, capacity;
};

#endif
