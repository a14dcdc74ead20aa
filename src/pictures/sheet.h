/* A page of headings, paragraphs and small boards, laid out in reading order: a gallery, a figure
 * for teaching, a worksheet. A sheet owns all that is put on it. */
#ifndef RETROLIFE_PICTURES_SHEET_H
#define RETROLIFE_PICTURES_SHEET_H

#include "life/board.h"
#include "pictures/cell_painter.h"
#include "pictures/drawing.h"

typedef struct Sheet Sheet;

typedef enum {
    SHEET_FIGURE, /* one page, as large as it needs to be */
    SHEET_A4,     /* pages to print, which also fit US Letter when scaled */
} SheetPaper;

typedef enum {
    TEXT_TITLE,
    TEXT_HEADING,
    TEXT_BODY,
    TEXT_NOTE,
    TEXT_DIAGRAM /* a line whose characters are evenly spaced */,
    TEXT_KINDS
} TextKind;

/* The title is the first thing on it. */
Sheet *sheet_new(SheetPaper paper, const char *title);
void sheet_free(Sheet *sheet);

/* A paragraph, which is broken into lines. */
void sheet_text(Sheet *sheet, TextKind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

typedef struct {
    CellMarks marks;
    bool absent;
    bool framed;  /* attention is drawn to it */
    char text[4]; /* written on it, if it is large enough */
} SheetCell;

/* A paragraph, or a board if it has cells. */
typedef struct {
    TextKind kind;
    char *text, *note;
    SheetCell *cells;
    Box box;
    int cell_size;
    bool arrow;      /* follows it */
    bool new_page;   /* it begins one */
    size_t together; /* this many items, from this one, stay on one page; or 0 */
} SheetItem;

struct Sheet {
    SheetPaper paper;
    SheetItem *items;
    size_t count, capacity;
};

/* Adds a board of dead cells beside the last, with its longer side up to `pixels`, and returns the
 * cells, row by row, to be filled in. */
SheetCell *sheet_grid(Sheet *sheet, const char *name, const char *note, Box box, int pixels);
/* The same, with a board's live cells filled in. */
SheetCell *sheet_board(Sheet *sheet, const char *name, const char *note, const Board *board,
                       Box box, int pixels);
/* The last board becomes the next: an arrow goes between them, and they stay on one line. */
void sheet_arrow(Sheet *sheet);

/* Boards that are no wider than this leave room for text beside them. */
enum { SHEET_NARROW_PIXELS = 480, SHEET_LINE_PIXELS = 1010, SHEET_GAP_PIXELS = 56 };
/* The items from `first` on are some boards and then their paragraphs. They stay on one page, and
 * side by side if there is room. */
void sheet_keep_together(Sheet *sheet, size_t first);
/* Moves all of `more` to the end of the sheet, from a new page, and frees it. */
void sheet_append(Sheet *sheet, Sheet *more);

/* Borrows the sheet. */
Drawing sheet_drawing(const Sheet *sheet);

#endif
