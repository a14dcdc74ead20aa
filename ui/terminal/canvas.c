#include "ui/terminal/canvas.h"
#include "ui/terminal/prose.h"

#include <curses.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT = CANVAS_DEFAULT, TEXT_MOST = 2048 };

/* clang-format off */
static const struct {
    short colour[2], basic[2]; /* text and ground */
    attr_t with_colour, without;
} STYLES[STYLE_COUNT] = {
    [STYLE_PLAIN] =    {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT},          A_NORMAL, A_NORMAL},
    [STYLE_FAINT] =    {{244, DEFAULT},     {DEFAULT, DEFAULT},          A_NORMAL, A_NORMAL},
    [STYLE_STRONG] =   {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT},          A_BOLD,   A_BOLD},
    [STYLE_KEY] =      {{32, DEFAULT},      {DEFAULT, DEFAULT},          A_BOLD,   A_BOLD},
    [STYLE_WARNING] =  {{166, DEFAULT},     {COLOR_RED, DEFAULT},        A_BOLD,   A_BOLD},
    [STYLE_CHOSEN] =   {{16, 221},          {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE},
    [STYLE_DEAD] =     {{250, 23},          {COLOR_WHITE, COLOR_BLUE},   A_NORMAL, A_NORMAL},
    [STYLE_LIVE] =     {{16, 158},          {COLOR_BLACK, COLOR_CYAN},   A_NORMAL, A_REVERSE},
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

/* The terminal's cursor is hidden while a frame is drawn, and then shown at the caret or left in
 * the last corner. By that, whatever reads the screen can tell that the frame is complete. */
void canvas_finish(const Canvas *canvas, bool repaint) {
    bool typing = canvas->caret.row >= 0;
    Cell rest = typing ? canvas->caret : (Cell){canvas->screen.rows - 1, canvas->screen.cols - 1};
    curs_set(0);
    move(rest.row, rest.col);
    clearok(curscr, repaint);
    refresh();
    curs_set(typing);
}

void canvas_use_colours(unsigned long attributes, short text, short ground) {
    int pair = COLORS > 0 && (text != DEFAULT || ground != DEFAULT) ? alloc_pair(text, ground) : 0;
    pair = int_max(pair, 0);
    attr_set((attr_t)attributes, (short)pair, &pair);
}

static void use_style(Style style) {
    const short *colours = COLORS == 256 ? STYLES[style].colour : STYLES[style].basic;
    if (COLORS >= 8)
        canvas_use_colours(STYLES[style].with_colour, colours[0], colours[1]);
    else
        canvas_use_colours(STYLES[style].without, DEFAULT, DEFAULT);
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
        int width = prose_next(&at, &c);
        if (pen->col + width > pen->limit) {
            pen->col = pen->limit;
            return;
        }
        mvaddnwstr(pen->row, pen->col, &c, 1);
        pen->col += width;
    }
}

void canvas_prose(Box area, Style style, const char *text) {
    bool key = false;
    for (int row = area.top; *text && row < area.top + area.height; row++) {
        Pen pen = {row, area.left, area.left + area.width};
        for (const char *end = text + prose_line(text, area.width); text < end;) {
            int length = int_min((int)strcspn(text, "`"), (int)(end - text));
            canvas_print(&pen, key ? STYLE_KEY : style, "%.*s", length, text);
            key ^= length == 0;
            text += int_max(length, 1);
        }
        if (*text && row + 1 == area.top + area.height)
            canvas_print(&(Pen){row, pen.limit - 4, pen.limit}, STYLE_FAINT, " ...");
    }
}

void canvas_rule(const Canvas *canvas, int row) {
    use_style(STYLE_FAINT);
    for (int col = 0; col < canvas->screen.cols; col++)
        mvaddnwstr(row, col, canvas->screen.blocks ? L"\u2500" : L"-", 1);
}

Box canvas_heading(const Canvas *canvas, Box area, const char *name) {
    Pen pen = canvas_row_of(area, 0);
    canvas_print(&pen, STYLE_STRONG, "%s ", name);
    while (pen.col < pen.limit)
        canvas_print(&pen, STYLE_FAINT, canvas->screen.blocks ? "\u2500" : "-");
    return canvas_below(area, 1);
}

void canvas_fill_line(const Canvas *canvas, int row, Style style) {
    use_style(style);
    for (int col = 0; col < canvas->screen.cols; col++)
        mvaddch(row, col, ' ');
}
