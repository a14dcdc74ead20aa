#include "ui/canvas.h"

#include <curses.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { DEFAULT = -1, TEXT_MOST = 2048 };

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

static const struct {
    short colour[2], basic[2]; /* text and ground */
    attr_t with_colour, without;
} STYLES[STYLE_COUNT] = {
    [STYLE_PLAIN] =    {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT},          A_NORMAL, A_NORMAL},
    [STYLE_FAINT] =    {{244, DEFAULT},     {DEFAULT, DEFAULT},          A_NORMAL, A_NORMAL},
    [STYLE_STRONG] =   {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT},          A_BOLD,   A_BOLD},
    [STYLE_KEY] =      {{32, DEFAULT},      {COLOR_CYAN, DEFAULT},       A_BOLD,   A_BOLD},
    [STYLE_WARNING] =  {{166, DEFAULT},     {COLOR_RED, DEFAULT},        A_BOLD,   A_BOLD},
    [STYLE_CHOSEN] =   {{16, 221},          {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE},
    [STYLE_BAR] =      {{255, 24},          {COLOR_WHITE, COLOR_BLUE},   A_NORMAL, A_REVERSE},
    [STYLE_BAR_GOOD] = {{16, 114},          {COLOR_BLACK, COLOR_GREEN},  A_NORMAL, A_BOLD},
    [STYLE_BAR_BUSY] = {{16, 221},          {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_BOLD},
    [STYLE_BAR_BAD] =  {{231, 124},         {COLOR_WHITE, COLOR_RED},    A_NORMAL, A_BOLD},
};
/* clang-format on */

/* Unless colour is started, COLORS stays 0. */
void canvas_init(Canvas *canvas) {
    const char *no_colour = getenv("NO_COLOR");
    if (!(no_colour && *no_colour) && start_color() == OK)
        use_default_colors();
    canvas->colours = COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
    canvas->screen.blocks = canvas->colours > 0 && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    canvas_measure(canvas);
}

void canvas_measure(Canvas *canvas) {
    getmaxyx(stdscr, canvas->screen.rows, canvas->screen.cols);
}

void canvas_begin(Canvas *canvas) {
    canvas->caret.row = -1;
    erase();
}

void canvas_finish(const Canvas *canvas, bool repaint) {
    curs_set(canvas->caret.row >= 0);
    move(int_max(canvas->caret.row, 0), canvas->caret.col);
    clearok(curscr, repaint);
    refresh();
}

static void use_colours(attr_t attributes, short text, short ground) {
    int pair = COLORS > 0 && (text != DEFAULT || ground != DEFAULT) ? alloc_pair(text, ground) : 0;
    pair = int_max(pair, 0);
    attr_set(attributes, (short)pair, &pair);
}

static void use_style(Style style) {
    const short *colours = COLORS == 256 ? STYLES[style].colour : STYLES[style].basic;
    if (COLORS >= 8)
        use_colours(STYLES[style].with_colour, colours[0], colours[1]);
    else
        use_colours(STYLES[style].without, DEFAULT, DEFAULT);
}

/* Takes one character from the text, and returns how many columns it needs. */
static int next_character(const char **text, wchar_t *c) {
    size_t left = strlen(*text);
    size_t length = mbrtowc(c, *text, left, &(mbstate_t){0});
    if (length > left || !iswprint((wint_t)*c))
        *c = L'?';
    *text += length > left ? 1 : length;
    return int_max(wcwidth(*c), 0);
}

int canvas_text_width(const char *text) {
    int width = 0;
    for (wchar_t c; *text;)
        width += next_character(&text, &c);
    return width;
}

void canvas_print(Pen *pen, Style style, const char *format, ...) {
    char text[TEXT_MOST];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    use_style(style);
    for (const char *at = text; *at;) {
        wchar_t c;
        int width = next_character(&at, &c);
        if (pen->col + width > pen->limit) {
            pen->col = pen->limit;
            return;
        }
        mvaddnwstr(pen->row, pen->col, &c, 1);
        pen->col += width;
    }
}

void canvas_fill_line(const Canvas *canvas, int row, Style style) {
    use_style(style);
    for (int col = 0; col < canvas->screen.cols; col++)
        mvaddch(row, col, ' ');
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
        return DEFAULT;
    return (canvas->colours == 256 ? ink_for(look)->colour : ink_for(look)->basic)[look.live];
}

static void draw_plain(const Canvas *canvas, Cell at, Look look) {
    attr_t attributes = look.cursor ? A_REVERSE : look.selected ? A_UNDERLINE | A_BOLD : A_NORMAL;
    bool coloured = canvas->colours > 0 && look.mark >= MARK_CHANGED && look.mark != MARK_FREE;
    use_colours(attributes, coloured ? INKS[look.mark].basic[1] : DEFAULT, DEFAULT);
    mvaddch(at.row, at.col, (chtype)(look.absent ? ' ' : INKS[look.mark].plain[look.live]));
}

static void draw_wide(const Canvas *canvas, Cell at, Look look) {
    short ground = colour_of(canvas, look);
    const Ink *ink = look.cursor ? &CURSOR : &INKS[look.mark];
    short light = canvas->colours == 256 ? 250 : COLOR_WHITE;
    short dark = canvas->colours == 256 ? 16 : COLOR_BLACK;
    use_colours(A_NORMAL, look.live || look.cursor ? dark : light, ground);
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
    } else if (above == DEFAULT || (lower.live && !upper.live)) {
        block = L'\u2584';
        above = below;
        below = colour_of(canvas, upper);
    }
    use_colours(A_NORMAL, above, below);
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
