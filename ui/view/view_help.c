/* The help screen: a first page for newcomers, and then every key, the mouse, and what the marks
 * mean. */
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

enum { NARROWEST_COLUMN = 39, ROOMY_COLUMN = 60, MOST_LINES = 200 };

typedef struct {
    const char *keys; /* NULL for a mark, and empty for a heading */
    const char *text;
    CellStyle style;
} HelpLine;

static const char INTRODUCTION[] =
    "retrolife runs Conway's Life backwards. The board at the right is the target. Each board "
    "before it becomes the next one in one generation, and together they are a chain. Light cells "
    "are alive.";

static const HelpLine FIRST_LINES[] = {
    {"", "Look", {0}},
    {", .", "go to an older, or a newer generation", {0}},
    {"arrows", "move the cursor, or click on a cell", {0}},
    {"p", "play the chain forward", {0}},
    {"n", "find another chain to the same target", {0}},
    {"", "Steer", {0}},
    {"v", "select a region, or drag over it", {0}},
    {"d a x", "pin those cells dead, pin them alive, or unpin them", {0}},
    {"K", "if no chain obeys a pin, keep as much of the pin as fits", {0}},
    {"Space u", "toggle a cell; undo", {0}},
    {"", "And then", {0}},
    {"e", "export the start, or a picture of the chain", {0}},
    {"b", "list the file's puzzles, solve them all, write a submission", {0}},
    {"t", "take the lessons", {0}},
    {": q", "find any action by its name; quit", {0}},
};

static const HelpLine OTHER_LINES[] = {
    {"", "Remembered edits", {0}},
    {":revert", "drop this puzzle's edits", {0}},
    {":edits", "list the edits of every file", {0}},
    {"", "Mouse", {0}},
    {"click", "move the cursor; if two cells share the spot, click again for the lower", {0}},
    {"right click", "pin the cell or selection dead", {0}},
    {"wheel", "focus another generation, or scroll", {0}},
    {"", "Marks", {0}},
    {NULL, "a dead and a live cell", {0}},
    {NULL, "the cursor", {.cursor = true}},
    {NULL, "selected", {.selected = true}},
    {NULL, "pinned dead or alive, in this generation or a few", {.mark = MARK_PINNED}},
    {NULL, "pinned in every generation", {.mark = MARK_PINNED_ALWAYS}},
    {NULL, "preferred dead or alive by a soft pin, and met", {.mark = MARK_PREFERRED}},
    {NULL, "unmet: dead or alive against a soft pin", {.mark = MARK_UNMET}},
    {NULL, "don't care: it may come out dead or alive", {.mark = MARK_DONT_CARE}},
    {NULL, "toggled by hand, and not yet pinned", {.mark = MARK_TOGGLED}},
    {NULL, "changed by the last search; the mark fades, and V holds it", {.mark = MARK_CHANGED}},
    {NULL,
     "wrong: the chain misses this cell of the target, or breaks a pin here",
     {.mark = MARK_WRONG}},
    {NULL, "to blame: no chain can have all these cells as they are shown", {.mark = MARK_BLAMED}},
    {NULL, "part of an orphan, which has no parent anywhere", {.mark = MARK_ORPHAN}},
    {NULL, "forced: the same in every parent", {.mark = MARK_FORCED}},
    {NULL, "free: dead in some parents, alive in others", {.mark = MARK_FREE}},
    {NULL, "died, born since the generation before", {.mark = MARK_BIRTH}},
    {NULL, "causes: the cone of cells that can affect the inspected cell", {.mark = MARK_CONE}},
    {NULL, "unlikely, likely to be alive; 7 means 70 to 79%", {.mark = MARK_LIKELY}},
    {NULL, "unset, in the solver that you watch", {.mark = MARK_UNSET}},
    {NULL, "decided: its guess, or yours", {.mark = MARK_DECIDED}},
    {NULL, "in the margin round a pattern", {.mark = MARK_MARGIN}},
    {NULL, "stale: no longer leads to the next board", {.mark = MARK_STALE}},
};

static int gather(HelpLine lines[MOST_LINES]) {
    int count = 0;
    for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++)
        if (action->help)
            lines[count++] = (HelpLine){action->shown_keys, action->help, {0}};
    for (size_t i = 0; i < sizeof OTHER_LINES / sizeof *OTHER_LINES; i++)
        lines[count++] = OTHER_LINES[i];
    return count;
}

/* The lines run down one column and then the next, and fill one screen after another. */
typedef struct {
    int columns, cols, rows; /* of a screen */
    int key_cols;
    int place; /* the next row, counted down all the columns */
} Flow;

static Flow flow_for(Screen screen) {
    int columns = int_max(screen.cols / ROOMY_COLUMN, screen.cols > 2 * NARROWEST_COLUMN ? 2 : 1);
    int cols = (screen.cols - 1) / columns;
    return (Flow){columns, cols, screen.rows - 3, .key_cols = cols < ROOMY_COLUMN - 2 ? 10 : 15};
}

static bool is_heading(const HelpLine *line) {
    return line->keys && !*line->keys;
}

/* Moves on past a line, and returns where it goes. Its top counts the rows of earlier screens too.
 * Keys that are too long for their place get a row of their own. */
static Box flow_line(Flow *flow, const HelpLine *line) {
    bool long_keys = line->keys && prose_width(line->keys) >= flow->key_cols;
    int rows =
        is_heading(line) ? 1 : long_keys + prose_rows(line->text, flow->cols - flow->key_cols - 2);
    int left_in_column = flow->rows - flow->place % flow->rows;
    flow->place += (is_heading(line) ? 3 : rows) > left_in_column ? left_in_column : 0;
    int column = flow->place / flow->rows;
    Box area = {column / flow->columns * flow->rows + flow->place % flow->rows,
                1 + column % flow->columns * flow->cols, rows, flow->cols - 1};
    flow->place += rows;
    return area;
}

int view_help_last_page(Screen screen) {
    HelpLine lines[MOST_LINES];
    Flow flow = flow_for(screen);
    for (int i = 0, count = gather(lines); i < count && !screen_too_small(screen); i++)
        flow_line(&flow, &lines[i]);
    return flow.place > 0 ? 1 + (flow.place - 1) / (flow.rows * flow.columns) : 0;
}

static void draw_line(const Canvas *canvas, const HelpLine *line, Box area, int key_cols) {
    Pen pen = canvas_row_of(area, 0);
    if (is_heading(line)) {
        canvas_print(&pen, STYLE_BAR, " %-*s", area.width, line->text);
        return;
    }
    pen.col++;
    if (line->keys)
        canvas_print(&pen, STYLE_KEY, "%s", line->keys);
    else
        view_swatch(canvas, &pen, line->style, "");
    area = canvas_below(area, line->keys && prose_width(line->keys) >= key_cols);
    canvas_prose((Box){area.top, area.left + 1 + key_cols, area.height, area.width - 1 - key_cols},
                 STYLE_PLAIN, line->text);
}

/* On a screen too low for all of it, the introduction gives way to the keys. */
static void draw_first_page(const Canvas *canvas) {
    enum { WIDEST = 78, KEY_COLS = 9, COUNT = sizeof FIRST_LINES / sizeof *FIRST_LINES };
    Box area = {1, 1, canvas->screen.rows - 3, int_min(canvas->screen.cols - 2, WIDEST)};
    int rows = prose_rows(INTRODUCTION, area.width) + 1;
    if (area.height >= rows + COUNT) {
        canvas_prose(area, STYLE_PLAIN, INTRODUCTION);
        area = canvas_below(area, rows);
    }
    for (const HelpLine *line = FIRST_LINES; line < FIRST_LINES + COUNT; line++) {
        rows = prose_rows(line->text, area.width - 1 - KEY_COLS);
        if (rows > area.height)
            return;
        draw_line(canvas, line, (Box){area.top, area.left, rows, area.width}, KEY_COLS);
        area = canvas_below(area, rows);
    }
}

void view_help(const Canvas *canvas, const Model *model) {
    HelpLine lines[MOST_LINES];
    Flow flow = flow_for(canvas->screen);
    int page = model->view.help_page;
    if (page == 0)
        draw_first_page(canvas);
    for (int i = 0, count = gather(lines); i < count; i++) {
        Box area = flow_line(&flow, &lines[i]);
        if (1 + area.top / flow.rows == page)
            draw_line(canvas, &lines[i],
                      (Box){1 + area.top % flow.rows, area.left, area.height, area.width},
                      flow.key_cols);
    }
    Pen pen = canvas_line(canvas, canvas->screen.rows - 2);
    int last = view_help_last_page(canvas->screen);
    if (!*model->view.message.text)
        canvas_print(&pen, STYLE_FAINT, "page %d of %d%s", page + 1, last + 1,
                     page == 0 ? "; the other pages list every key and mark" : "");
}
