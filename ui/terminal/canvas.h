/* Text and cells on the screen. With ui/terminal*.c, the only code that knows curses; for the main
 * thread, between terminal_open and terminal_close. */
#ifndef RETROLIFE_UI_TERMINAL_CANVAS_H
#define RETROLIFE_UI_TERMINAL_CANVAS_H

#include "life/box.h"
#include "ui/terminal/cell_style.h"
#include "ui/terminal/screen.h"

typedef enum {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_KEY,
    STYLE_WARNING,
    STYLE_CHOSEN,
    STYLE_DEAD,
    STYLE_LIVE,
    STYLE_BAR,
    STYLE_BAR_GOOD,
    STYLE_BAR_BUSY,
    STYLE_BAR_BAD,
    STYLE_COUNT,
} Style;

typedef struct {
    Screen screen;
    int colours; /* 0, 8 or 256 */

    Cell caret; /* where text is being typed; row -1 for nowhere */
} Canvas;

/* Looks at what the terminal can do. */
void canvas_init(Canvas *canvas);
/* Brings the screen's size up to date. */
void canvas_measure(Canvas *canvas);
void canvas_begin(Canvas *canvas);
void canvas_finish(const Canvas *canvas, bool repaint);

/* A place to write at, which moves on, and the column that must not be reached. */
typedef struct {
    int row, col, limit;
} Pen;

static inline Pen canvas_line(const Canvas *canvas, int row) {
    return (Pen){row, 1, canvas->screen.cols};
}

/* Whatever is not printable comes out as a question mark. */
void canvas_print(Pen *pen, Style style, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void canvas_fill_line(const Canvas *canvas, int row, Style style);

/* Breaks the text into lines, as many as fit, with what stands between backticks shown as keys. */
void canvas_prose(Box area, Style style, const char *text);
void canvas_rule(const Canvas *canvas, int row);
/* A line along the top of an area with its name on it. Returns the rest of the area. */
Box canvas_heading(const Canvas *canvas, Box area, const char *name);

static inline Pen canvas_row_of(Box area, int line) {
    return (Pen){area.top + line, area.left,
                 line < area.height ? area.left + area.width : area.left};
}

/* What is left of an area below some of its lines. */
static inline Box canvas_below(Box area, int lines) {
    return (Box){area.top + lines, area.left, int_max(area.height - lines, 0), area.width};
}

/* One character of a board, or two when wide. `lower` is for half blocks only. */
void canvas_cell(const Canvas *canvas, Cell at, CellSize size, CellStyle style, CellStyle lower);

/* For ui/terminal/canvas_cells.c, in curses' own terms. */
enum { CANVAS_DEFAULT = -1 };
void canvas_use_colours(unsigned long attributes, short text, short ground);

#endif
