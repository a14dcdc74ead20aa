/* How each style of cell is drawn. */
#include "ui/terminal/canvas.h"

#include <curses.h>

/* Eight colours are too few for all the marks, so there some fill only a part of their half block.
 */
typedef enum { FILL_ALL, FILL_LEFT, FILL_RIGHT, FILL_EDGE, FILL_SLANT } Fill;

typedef struct {
    short colour[2]; /* of 256, by dead and live */
    short basic[2];  /* of 8 */
    Fill fill[2];
    char plain[2];        /* one character a cell */
    const char *drawn[2]; /* over a large cell, so that colour is never the only sign */
} Ink;

/* Boards bring their own ground, so they look the same on dark and light terminals. Under every
 * mark a live cell is light and a dead cell is dark, and the two have one hue. A hue has one
 * meaning: blue is pinned, violet is chosen but not binding, red is not as asked, and green is new
 * or was worked out. tests/test_explorer_colours.py checks this, and that marks which meet stay
 * apart under each kind of colour blindness. */
/* clang-format off */
#define ALL   {FILL_ALL, FILL_ALL}
#define LEFT  {FILL_LEFT, FILL_LEFT}
#define RIGHT {FILL_RIGHT, FILL_RIGHT}
#define EDGE  {FILL_EDGE, FILL_EDGE}
#define SLANT {FILL_SLANT, FILL_SLANT}
#define THIN  {FILL_EDGE, FILL_LEFT}
static const Ink INKS[MARK_COUNT] = {
    [MARK_NONE] =          {{235, 253}, {COLOR_BLACK, COLOR_WHITE},    ALL,   ".O", {"  ", "  "}},
    [MARK_MARGIN] =        {{233, 253}, {COLOR_BLACK, COLOR_WHITE},    ALL,   "'O", {"' ", "  "}},
    [MARK_STALE] =         {{233, 247}, {COLOR_BLACK, COLOR_WHITE},    LEFT,  ".o", {"  ", "  "}},
    [MARK_UNKNOWN] =       {{233, 233}, {COLOR_BLACK, COLOR_BLACK},    ALL,   "``", {"  ", "  "}},
    [MARK_PENDING] =       {{233, 247}, {COLOR_BLACK, COLOR_WHITE},    LEFT,  ".o", {"  ", "  "}},
    [MARK_DENSITY] =       {{235, 253}, {COLOR_BLACK, COLOR_WHITE},    ALL,   ".O", {"  ", "  "}},
    [MARK_UNSET] =         {{242, 242}, {COLOR_BLUE, COLOR_BLUE},      EDGE,  "??", {"? ", "? "}},
    [MARK_CHANGED] =       {{22, 120},  {COLOR_MAGENTA, COLOR_YELLOW}, {FILL_SLANT, FILL_ALL}, "-+", {"- ", "+ "}},
    [MARK_DECIDED] =       {{53, 182},  {COLOR_MAGENTA, COLOR_YELLOW}, {FILL_SLANT, FILL_ALL}, "dD", {"d ", "D "}},
    [MARK_BIRTH] =         {{22, 120},  {COLOR_MAGENTA, COLOR_YELLOW}, {FILL_SLANT, FILL_ALL}, "dB", {"- ", "+ "}},
    [MARK_LIKELY] =        {{233, 230}, {COLOR_BLACK, COLOR_WHITE},    ALL,   "09", {"  ", "  "}},
    [MARK_CONE] =          {{23, 159},  {COLOR_CYAN, COLOR_GREEN},     {FILL_EDGE, FILL_SLANT}, ",Q", {"  ", "  "}},
    [MARK_FREE] =          {{239, 248}, {COLOR_BLUE, COLOR_WHITE},     RIGHT, "~~", {"~ ", "~ "}},
    [MARK_FORCED] =        {{22, 157},  {COLOR_MAGENTA, COLOR_GREEN},  THIN,  "_A", {"_ ", "# "}},
    [MARK_DONT_CARE] =     {{239, 248}, {COLOR_MAGENTA, COLOR_YELLOW}, RIGHT, "?%", {"? ", "? "}},
    [MARK_PREFERRED] =     {{55, 141},  {COLOR_BLUE, COLOR_CYAN},      SLANT, ";S", {", ", ", "}},
    [MARK_UNMET] =         {{52, 216},  {COLOR_RED, COLOR_YELLOW},     SLANT, "\"M", {"/ ", "/ "}},
    [MARK_PINNED] =        {{18, 117},  {COLOR_BLUE, COLOR_CYAN},      LEFT,  "x@", {". ", ". "}},
    [MARK_PINNED_ALWAYS] = {{20, 147},  {COLOR_BLUE, COLOR_CYAN},      ALL,   "z$", {": ", ": "}},
    [MARK_TOGGLED] =       {{89, 175},  {COLOR_BLUE, COLOR_CYAN},      RIGHT, "=*", {"= ", "* "}},
    [MARK_ORPHAN] =        {{53, 212},  {COLOR_RED, COLOR_GREEN},      RIGHT, ":#", {"; ", "; "}},
    [MARK_UNTRUE] =        {{88, 210},  {COLOR_RED, COLOR_WHITE},      {FILL_LEFT, FILL_SLANT}, "^!", {"x ", "x "}},
    [MARK_BROKEN] =        {{88, 210},  {COLOR_RED, COLOR_WHITE},      {FILL_LEFT, FILL_SLANT}, "^!", {"x ", "x "}},
    [MARK_WRONG] =         {{88, 210},  {COLOR_RED, COLOR_WHITE},      {FILL_LEFT, FILL_SLANT}, "^!", {"x ", "x "}},
    [MARK_BLAMED] =        {{52, 210},  {COLOR_RED, COLOR_YELLOW},     {FILL_ALL, FILL_LEFT},   "X&", {"! ", "! "}},
};
static const Ink CURSOR =      {{58, 226},  {COLOR_MAGENTA, COLOR_GREEN}, ALL, "", {"[]", "[]"}};
static const Ink SELECTION =   {{24, 159},  {COLOR_BLUE, COLOR_WHITE},  THIN, "", {"  ", "  "}};
static const Ink CURSOR_LINE = {{237, 253}, {COLOR_BLACK, COLOR_WHITE}, ALL, "", {"  ", "  "}};
/* The lines between large cells, and every other cell where there is no room for lines. */
static const Ink GRID_LINE =   {{236, 236}, {COLOR_BLACK, COLOR_BLACK}, ALL, "", {"  ", "  "}};
static const Ink CHEQUER =     {{236, 252}, {COLOR_BLACK, COLOR_WHITE}, ALL, "", {"  ", "  "}};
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
    if (style.grid == GRID_BETWEEN)
        return &GRID_LINE;
    bool bare = style.mark == MARK_NONE || style.mark == MARK_UNKNOWN;
    if (style.in_cursor_line && bare && style.grid == GRID_NONE)
        return &CURSOR_LINE;
    return style.grid == GRID_ODD && style.mark == MARK_NONE ? &CHEQUER : &INKS[style.mark];
}

static short colour_of(const Canvas *canvas, CellStyle style) {
    if (style.absent && !style.cursor)
        return CANVAS_DEFAULT;
    if (ink_for(style) == &INKS[MARK_LIKELY])
        return (canvas->colours == 256 ? SHADES : BASIC_SHADES)[tenth_of(style)];
    if (ink_for(style) == &INKS[MARK_DENSITY] && canvas->colours == 256 && style.percent > 0)
        return (short)int_min(241 + style.percent / 4, 255);
    return (canvas->colours == 256 ? ink_for(style)->colour : ink_for(style)->basic)[style.live];
}

static void draw_plain(const Canvas *canvas, Cell at, CellStyle style) {
    attr_t attributes = style.cursor ? A_REVERSE : style.selected ? A_UNDERLINE | A_BOLD : A_NORMAL;
    bool coloured = canvas->colours > 0 && style.mark >= MARK_CHANGED && style.mark != MARK_FREE;
    const short *basic = INKS[style.mark].basic;
    /* White text would vanish on a light terminal. */
    canvas_use_colours(attributes, coloured ? basic[basic[1] != COLOR_WHITE] : CANVAS_DEFAULT,
                       CANVAS_DEFAULT);
    const char *plain = style.mark == MARK_LIKELY ? &".123456789"[tenth_of(style)]
                                                  : &INKS[style.mark].plain[style.live];
    if (style.mark == MARK_DENSITY && style.percent > 0)
        plain = &",:oO"[int_min(style.percent / 10, 3)];
    mvaddch(at.row, at.col, (chtype)(style.absent ? ' ' : *plain));
}

static void draw_wide(const Canvas *canvas, Cell at, CellStyle style) {
    const Ink *ink = style.cursor ? &CURSOR : &INKS[style.mark];
    /* A margin has many cells, so its sign is fainter than the others. */
    short light = canvas->colours < 256 ? COLOR_WHITE : style.mark == MARK_MARGIN ? 237 : 247;
    short dark = canvas->colours == 256 ? 237 : COLOR_BLACK;
    /* Brackets mark a wide cursor, so a dead cell under it can stay dark. */
    if (style.cursor && !style.live)
        canvas_use_colours(A_BOLD, canvas->colours == 256 ? CURSOR.colour[1] : COLOR_GREEN,
                           canvas->colours == 256 ? CURSOR.colour[0] : COLOR_BLACK);
    else
        canvas_use_colours(A_NORMAL, style.live ? dark : light, colour_of(canvas, style));
    if (ink == &INKS[MARK_LIKELY] && style.percent >= 10 && style.percent < 90)
        mvprintw(at.row, at.col, "%d ", tenth_of(style));
    else if (style.letter && !style.absent) /* the sign follows it, unless that is a letter too */
        mvprintw(at.row, at.col, "%c%c", style.letter,
                 style.cursor                 ? '<'
                 : style.mark == MARK_DECIDED ? ' '
                                              : *ink->drawn[style.live]);
    else
        mvaddstr(at.row, at.col, style.absent && !style.cursor ? "  " : ink->drawn[style.live]);
}

static Fill fill_of(CellStyle style) {
    return style.absent && !style.cursor ? FILL_ALL : ink_for(style)->fill[style.live];
}

/* False if it takes no more than colours. */
static bool draw_in_basic_colours(const Canvas *canvas, Cell at, CellStyle upper, CellStyle lower) {
    static const wchar_t SHAPES[][3] = {
        [FILL_LEFT] = {L'\u2598', L'\u2596', L'\u258c'}, /* the upper cell, the lower, or both */
        [FILL_RIGHT] = {L'\u259d', L'\u2597', L'\u2590'},
        [FILL_EDGE] = {L'\u2594', L'\u2581', L'='},
        [FILL_SLANT] = {L'\u2598', L'\u2597', L'\u259a'},
    };
    bool alike = ink_for(upper) == ink_for(lower) && upper.live == lower.live &&
                 upper.absent == lower.absent;
    int which = alike ? 2 : fill_of(upper) == FILL_ALL;
    CellStyle shaped = which == 1 ? lower : upper;
    short colour = colour_of(canvas, shaped);
    short ground = alike ? COLOR_BLACK : colour_of(canvas, which == 1 ? upper : lower);
    if (alike && !upper.live && !upper.absent && ink_for(upper) == &INKS[MARK_MARGIN]) {
        canvas_use_colours(A_NORMAL, COLOR_BLUE, COLOR_BLACK);
        mvaddch(at.row, at.col, ':');
        return true;
    }
    /* Two marks in one character have only their colours. */
    if (fill_of(shaped) == FILL_ALL || colour == ground ||
        (!alike && fill_of(upper) != FILL_ALL && fill_of(lower) != FILL_ALL))
        return false;
    canvas_use_colours(A_NORMAL, colour, ground);
    mvaddnwstr(at.row, at.col, &SHAPES[fill_of(shaped)][which], 1);
    return true;
}

/* The lighter cell is the block and the darker its ground, so that the text alone shows the board.
 */
static void draw_halves(const Canvas *canvas, Cell at, CellStyle upper, CellStyle lower) {
    short above = colour_of(canvas, upper);
    short below = colour_of(canvas, lower);
    wchar_t block = L'\u2580';
    if (above == below) {
        block = upper.live && above != CANVAS_DEFAULT ? L'\u2588' : L' ';
    } else if (above == CANVAS_DEFAULT || (lower.live && !upper.live && below != CANVAS_DEFAULT)) {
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
    else if (canvas->colours == 256 || size == CELLS_DOTS ||
             !draw_in_basic_colours(canvas, at, style, lower))
        draw_halves(canvas, at, style, lower);
}
