/* How each look of a cell is drawn. */
#include "ui/canvas.h"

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
    [MARK_PINNED] =  {{25, 117},  {COLOR_BLUE, COLOR_CYAN},      "x@", {"::", "::"}},
    [MARK_TOGGLED] = {{60, 147},  {COLOR_BLUE, COLOR_CYAN},      "=*", {"==", "**"}},
    [MARK_ORPHAN] =  {{53, 218},  {COLOR_RED, COLOR_MAGENTA},    ":#", {"..", ".."}},
    [MARK_WRONG] =   {{160, 209}, {COLOR_RED, COLOR_RED},        "?!", {"><", "><"}},
    [MARK_BLAMED] =  {{129, 51},  {COLOR_MAGENTA, COLOR_YELLOW}, "X&", {"!!", "!!"}},
};
static const Ink CURSOR =    {{142, 226}, {COLOR_GREEN, COLOR_GREEN}, "", {"[]", "[]"}};
static const Ink SELECTION = {{30, 159},  {COLOR_GREEN, COLOR_CYAN},  "", {"  ", "  "}};
static const Ink GUIDE =     {{238, 253}, {COLOR_BLACK, COLOR_WHITE}, "", {"  ", "  "}};


/* By tenths of likelihood, each lighter than the last. */
static const short SHADES[10] =       {233, 52, 88, 124, 130, 166, 172, 214, 222, 230};
static const short BASIC_SHADES[10] = {COLOR_BLACK, COLOR_BLUE, COLOR_BLUE, COLOR_RED, COLOR_RED,
                                       COLOR_MAGENTA, COLOR_MAGENTA, COLOR_YELLOW, COLOR_YELLOW,
                                       COLOR_WHITE};
/* clang-format on */

static int tenth_of(Look look) {
    return int_min(look.percent / 10, 9);
}

static const Ink *ink_for(Look look) {
    if (look.cursor)
        return &CURSOR;
    if (look.selected)
        return &SELECTION;
    bool bare = look.mark == MARK_NONE || look.mark == MARK_MARGIN || look.mark == MARK_UNKNOWN;
    return look.guide && bare ? &GUIDE : &INKS[look.mark];
}

static short colour_of(const Canvas *canvas, Look look) {
    if (look.absent && !look.cursor)
        return CANVAS_DEFAULT;
    if (ink_for(look) == &INKS[MARK_LIKELY])
        return (canvas->colours == 256 ? SHADES : BASIC_SHADES)[tenth_of(look)];
    return (canvas->colours == 256 ? ink_for(look)->colour : ink_for(look)->basic)[look.live];
}

static void draw_plain(const Canvas *canvas, Cell at, Look look) {
    attr_t attributes = look.cursor ? A_REVERSE : look.selected ? A_UNDERLINE | A_BOLD : A_NORMAL;
    bool coloured = canvas->colours > 0 && look.mark >= MARK_CHANGED && look.mark != MARK_FREE;
    canvas_use_colours(attributes, coloured ? INKS[look.mark].basic[1] : CANVAS_DEFAULT,
                       CANVAS_DEFAULT);
    const char *plain = look.mark == MARK_LIKELY ? &".123456789"[tenth_of(look)]
                                                 : &INKS[look.mark].plain[look.live];
    mvaddch(at.row, at.col, (chtype)(look.absent ? ' ' : *plain));
}

static void draw_wide(const Canvas *canvas, Cell at, Look look) {
    short ground = colour_of(canvas, look);
    const Ink *ink = look.cursor ? &CURSOR : &INKS[look.mark];
    short light = canvas->colours == 256 ? 250 : COLOR_WHITE;
    short dark = canvas->colours == 256 ? 16 : COLOR_BLACK;
    /* Brackets mark a wide cursor, so a dead cell under it can stay dark. */
    if (look.cursor && !look.live)
        canvas_use_colours(A_BOLD, canvas->colours == 256 ? CURSOR.colour[1] : COLOR_GREEN,
                           canvas->colours == 256 ? 58 : COLOR_BLACK);
    else
        canvas_use_colours(A_NORMAL, look.live ? dark : light, ground);
    if (ink == &INKS[MARK_LIKELY] && look.percent >= 10 && look.percent < 90)
        mvprintw(at.row, at.col, "%d ", tenth_of(look));
    else
        mvaddstr(at.row, at.col, ink->drawn[look.live]);
}

/* The lighter cell is the block and the darker its ground, so that the text alone shows the board.
 */
static void draw_halves(const Canvas *canvas, Cell at, Look upper, Look lower) {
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

void canvas_cell(const Canvas *canvas, Cell at, CellSize size, Look look, Look lower) {
    if (size == CELLS_PLAIN)
        draw_plain(canvas, at, look);
    else if (size == CELLS_WIDE)
        draw_wide(canvas, at, look);
    else
        draw_halves(canvas, at, look, lower);
}
