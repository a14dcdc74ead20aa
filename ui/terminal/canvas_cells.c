/* How each style of cell is drawn. */
#include "ui/terminal/canvas.h"

#include <curses.h>

typedef struct {
    short colour[2];      /* of 256, by dead and live */
    short basic[2];       /* of 8 */
    char plain[2];        /* one character a cell */
    const char *drawn[2]; /* over a wide cell, so that colour is never the only sign */
} Ink;

/* Boards bring their own ground, so they look the same on dark and light terminals. In every mark a
 * live cell is much lighter than a dead one, and marks that meet differ in more than red and green.
 */
/* clang-format off */
static const Ink INKS[MARK_COUNT] = {
    [MARK_NONE] =    {{236, 253}, {COLOR_BLACK, COLOR_WHITE},    ".O", {"  ", "  "}},
    [MARK_MARGIN] =  {{234, 253}, {COLOR_BLACK, COLOR_WHITE},    ".O", {"  ", "  "}},
    [MARK_STALE] =   {{234, 241}, {COLOR_BLACK, COLOR_BLUE},     ".o", {"  ", "  "}},
    [MARK_UNKNOWN] = {{233, 233}, {COLOR_BLACK, COLOR_BLACK},    "``", {"  ", "  "}},
    [MARK_PENDING] = {{234, 241}, {COLOR_BLACK, COLOR_BLUE},     ".o", {"  ", "  "}},
    [MARK_CHANGED] = {{94, 214},  {COLOR_MAGENTA, COLOR_YELLOW}, "-+", {"--", "++"}},
    [MARK_BIRTH] =   {{95, 120},  {COLOR_MAGENTA, COLOR_GREEN},  "dB", {"--", "++"}},
    [MARK_LIKELY] =  {{233, 230}, {COLOR_BLACK, COLOR_YELLOW},   "09", {"  ", "  "}},
    [MARK_CONE] =    {{23, 158},  {COLOR_BLUE, COLOR_CYAN},      ",Q", {"  ", "  "}},
    [MARK_FREE] =    {{240, 246}, {COLOR_BLACK, COLOR_WHITE},    "~~", {"  ", "  "}},
    [MARK_FORCED] =  {{22, 121},  {COLOR_BLUE, COLOR_GREEN},     "_A", {"__", "##"}},
    [MARK_DONT_CARE] = {{58, 187}, {COLOR_BLUE, COLOR_YELLOW},   "?%", {"??", "??"}},
    [MARK_PINNED] =  {{25, 117},  {COLOR_BLUE, COLOR_CYAN},      "x@", {"::", "::"}},
    [MARK_TOGGLED] = {{60, 147},  {COLOR_BLUE, COLOR_CYAN},      "=*", {"==", "**"}},
    [MARK_ORPHAN] =  {{53, 218},  {COLOR_RED, COLOR_MAGENTA},    ":#", {"..", ".."}},
    [MARK_WRONG] =   {{160, 209}, {COLOR_RED, COLOR_RED},        "^!", {"><", "><"}},
    [MARK_BLAMED] =  {{129, 51},  {COLOR_MAGENTA, COLOR_YELLOW}, "X&", {"!!", "!!"}},
};
static const Ink CURSOR =    {{142, 226}, {COLOR_GREEN, COLOR_GREEN}, "", {"[]", "[]"}};
static const Ink SELECTION = {{30, 159},  {COLOR_GREEN, COLOR_CYAN},  "", {"  ", "  "}};
static const Ink CURSOR_LINE =     {{238, 253}, {COLOR_BLACK, COLOR_WHITE}, "", {"  ", "  "}};


/* By tenths of likelihood, each lighter than the last. */
static const short SHADES[10] =       {233, 52, 88, 124, 130, 166, 172, 214, 222, 230};
static const short BASIC_SHADES[10] = {COLOR_BLACK, COLOR_BLUE, COLOR_BLUE, COLOR_RED, COLOR_RED,
                                       COLOR_MAGENTA, COLOR_MAGENTA, COLOR_YELLOW, COLOR_YELLOW,
                                       COLOR_WHITE};
/* clang-format on */

static int tenth_of(CellStyle style) {
    return int_min(style.percent / 10, 9);
}

static const Ink *ink_for(CellStyle style) {
    if (style.cursor)
        return &CURSOR;
    if (style.selected)
        return &SELECTION;
    bool bare = style.mark == MARK_NONE || style.mark == MARK_MARGIN || style.mark == MARK_UNKNOWN;
    return style.in_cursor_line && bare ? &CURSOR_LINE : &INKS[style.mark];
}

static short colour_of(const Canvas *canvas, CellStyle style) {
    if (style.absent && !style.cursor)
        return CANVAS_DEFAULT;
    if (ink_for(style) == &INKS[MARK_LIKELY])
        return (canvas->colours == 256 ? SHADES : BASIC_SHADES)[tenth_of(style)];
    return (canvas->colours == 256 ? ink_for(style)->colour : ink_for(style)->basic)[style.live];
}

static void draw_plain(const Canvas *canvas, Cell at, CellStyle style) {
    attr_t attributes = style.cursor ? A_REVERSE : style.selected ? A_UNDERLINE | A_BOLD : A_NORMAL;
    bool coloured = canvas->colours > 0 && style.mark >= MARK_CHANGED && style.mark != MARK_FREE;
    canvas_use_colours(attributes, coloured ? INKS[style.mark].basic[1] : CANVAS_DEFAULT,
                       CANVAS_DEFAULT);
    const char *plain = style.mark == MARK_LIKELY ? &".123456789"[tenth_of(style)]
                                                  : &INKS[style.mark].plain[style.live];
    mvaddch(at.row, at.col, (chtype)(style.absent ? ' ' : *plain));
}

static void draw_wide(const Canvas *canvas, Cell at, CellStyle style) {
    short ground = colour_of(canvas, style);
    const Ink *ink = style.cursor ? &CURSOR : &INKS[style.mark];
    short light = canvas->colours == 256 ? 250 : COLOR_WHITE;
    short dark = canvas->colours == 256 ? 16 : COLOR_BLACK;
    /* Brackets mark a wide cursor, so a dead cell under it can stay dark. */
    if (style.cursor && !style.live)
        canvas_use_colours(A_BOLD, canvas->colours == 256 ? CURSOR.colour[1] : COLOR_GREEN,
                           canvas->colours == 256 ? 58 : COLOR_BLACK);
    else
        canvas_use_colours(A_NORMAL, style.live ? dark : light, ground);
    if (ink == &INKS[MARK_LIKELY] && style.percent >= 10 && style.percent < 90)
        mvprintw(at.row, at.col, "%d ", tenth_of(style));
    else
        mvaddstr(at.row, at.col, ink->drawn[style.live]);
}

/* The lighter cell is the block and the darker its ground, so that the text alone shows the board.
 */
static void draw_halves(const Canvas *canvas, Cell at, CellStyle upper, CellStyle lower) {
    short above = colour_of(canvas, upper);
    short below = colour_of(canvas, lower);
    wchar_t block = L'\u2580';
    if (above == below) {
        block = upper.live ? L'\u2588' : L' ';
    } else if (above == CANVAS_DEFAULT || (lower.live && !upper.live)) {
        block = L'\u2584';
        above = below;
        below = colour_of(canvas, upper);
    }
    canvas_use_colours(A_NORMAL, above, below);
    mvaddnwstr(at.row, at.col, &block, 1);
}

void canvas_cell(const Canvas *canvas, Cell at, CellSize size, CellStyle style, CellStyle lower) {
    if (size == CELLS_PLAIN)
        draw_plain(canvas, at, style);
    else if (size == CELLS_WIDE)
        draw_wide(canvas, at, style);
    else
        draw_halves(canvas, at, style, lower);
}
