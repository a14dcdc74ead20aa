/* The help screen: every key, the mouse, and what the marks mean. */
#include "ui/actions/actions.h"
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

enum { NARROWEST_COLUMN = 39, ROOMY_COLUMN = 60, MOST_LINES = 200 };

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
    {NULL, "pinned dead or alive, in this generation or a few", {.mark = MARK_PINNED}},
    {NULL, "pinned in every generation", {.mark = MARK_PINNED_ALWAYS}},
    {NULL, "preferred dead or alive by a soft pin, and met", {.mark = MARK_PREFERRED}},
    {NULL, "unmet: dead or alive against a soft pin", {.mark = MARK_UNMET}},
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
    {NULL, "undecided, by the solver that you watch", {.mark = MARK_UNDECIDED}},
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
    return flow.place > 0 ? (flow.place - 1) / (flow.rows * flow.columns) : 0;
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

void view_help(const Canvas *canvas, const Model *model) {
    HelpLine lines[MOST_LINES];
    Flow flow = flow_for(canvas->screen);
    int page = model->view.help_page;
    for (int i = 0, count = gather(lines); i < count; i++) {
        Box area = flow_line(&flow, &lines[i]);
        if (area.top / flow.rows == page)
            draw_line(canvas, &lines[i],
                      (Box){1 + area.top % flow.rows, area.left, area.height, area.width},
                      flow.key_cols);
    }
    Pen pen = canvas_line(canvas, canvas->screen.rows - 2);
    int last = view_help_last_page(canvas->screen);
    if (!*model->view.message.text)
        canvas_print(&pen, STYLE_FAINT, "page %d of %d%s", page + 1, last + 1,
                     page < last ? "; more below" : "");
}
