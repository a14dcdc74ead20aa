/* The help screen: every key, the mouse, and what the marks mean. */
#include "ui/actions/actions.h"
#include "ui/view/view.h"

enum { COLUMN_COLS = 70, KEY_COLS = 16, MOST_LINES = 100 };

typedef struct {
    const char *keys; /* NULL for a mark, and empty for a heading */
    const char *text;
    CellStyle style;
} HelpLine;

static const HelpLine OTHER_LINES[] = {
    {"", "Mouse", {0}},
    {"click", "move the cursor; again, to a character's lower cell", {0}},
    {"right click", "pin the cell or selection dead", {0}},
    {"wheel", "focus another generation, or scroll", {0}},
    {"", "Marks", {0}},
    {NULL, "a dead and a live cell", {0}},
    {NULL, "the cursor", {.cursor = true}},
    {NULL, "selected", {.selected = true}},
    {NULL, "pinned dead, pinned alive", {.mark = MARK_PINNED}},
    {NULL, "don't care: it may come out dead or alive", {.mark = MARK_DONT_CARE}},
    {NULL, "toggled by hand, and not yet pinned", {.mark = MARK_TOGGLED}},
    {NULL, "changed by the last step", {.mark = MARK_CHANGED}},
    {NULL, "wrong: the chain misses it, or it breaks a pin", {.mark = MARK_WRONG}},
    {NULL, "to blame for a conflict", {.mark = MARK_BLAMED}},
    {NULL, "part of an orphan, which has no parent anywhere", {.mark = MARK_ORPHAN}},
    {NULL, "forced: the same in every parent", {.mark = MARK_FORCED}},
    {NULL, "free: dead in some parents, alive in others", {.mark = MARK_FREE}},
    {NULL, "died, born since the generation before", {.mark = MARK_BIRTH}},
    {NULL, "causes: the inspected cell depends on these", {.mark = MARK_CONE}},
    {NULL, "unlikely, likely to be alive; a digit is tenths", {.mark = MARK_LIKELY}},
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

static int page_rows(Screen screen) {
    return screen.rows - 3;
}

/* More columns are used only if that saves scrolling. */
static int column_rows(Screen screen, const HelpLine *lines, int count) {
    int columns = count <= page_rows(screen) ? 1 : int_max(1, screen.cols / COLUMN_COLS);
    int rows = (count + columns - 1) / columns;
    bool ends_on_heading = lines[rows - 1].keys && !*lines[rows - 1].keys;
    return rows + ends_on_heading;
}

int view_help_last_line(Screen screen) {
    HelpLine lines[MOST_LINES];
    return int_max(0, column_rows(screen, lines, gather(lines)) - page_rows(screen));
}

void view_help(const Canvas *canvas, const Model *model) {
    HelpLine lines[MOST_LINES];
    int count = gather(lines);
    int rows = column_rows(canvas->screen, lines, count);
    for (int i = 0; i < count; i++) {
        int row = i % rows - model->view.help_line;
        if (row < 0 || row >= page_rows(canvas->screen))
            continue;
        int left = 1 + i / rows * COLUMN_COLS;
        Pen pen = {1 + row, left, canvas->screen.cols};
        if (lines[i].keys && !*lines[i].keys) {
            canvas_print(&pen, STYLE_BAR, " %-*s", int_min(COLUMN_COLS, pen.limit) - 3,
                         lines[i].text);
            continue;
        }
        pen.col++;
        if (lines[i].keys)
            canvas_print(&pen, STYLE_KEY, "%s", lines[i].keys);
        else
            view_swatch(canvas, &pen, lines[i].style, "");
        pen.col = left + 1 + KEY_COLS;
        canvas_print(&pen, STYLE_PLAIN, "%s", lines[i].text);
    }
    Pen pen = canvas_line(canvas, canvas->screen.rows - 2);
    if (model->view.help_line < view_help_last_line(canvas->screen))
        canvas_print(&pen, STYLE_FAINT, "more below");
}
