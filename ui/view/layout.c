#include "ui/view/layout.h"
#include "ui/lessons/course.h"
#include "ui/model/listed_rows.h"
#include "ui/terminal/prose.h"

enum {
    GAP = 2,
    WIDEST_PROSE = 100,
    LEAST_BOARD_ROWS = 3,
    LEAST_INSPECTOR_ROWS = 5,
    MOST_INSPECTOR_ROWS = 12
};

/* "true start" and "dead end" make for longer titles. */
static int least_title(const Model *model) {
    return model->view.show_truth || model->state->status.phase == SEARCH_DEAD_END ||
                   model->state->settings.method.strategy == STRATEGY_STEPWISE
               ? 22
               : 18;
}

static int cols_for(CellSize size, int cells) {
    return size == CELLS_WIDE ? 2 * cells : cells;
}

static int rows_for(CellSize size, int cells) {
    return size == CELLS_HALF ? (cells + 1) / 2 : cells;
}

/* The screen between the header and the footer. */
static int free_rows(Screen screen) {
    return screen.rows - 1 - FOOTER_ROWS;
}

static int fit_across(const Model *model, Screen screen, int cols) {
    return (screen.cols + GAP) / (int_max(cols, least_title(model)) + GAP);
}

/* How many lines of panels show them all whole; 0 if that cannot be done. */
static int lines_for_all(const Model *model, Screen screen, CellSize size, Box frame, int panels) {
    int across = fit_across(model, screen, cols_for(size, frame.width));
    int lines = across > 0 ? (panels + across - 1) / across : 0;
    bool fits = lines * (rows_for(size, frame.height) + 1) <= free_rows(screen);
    return fits && across >= 2 ? lines : 0;
}

static CellSize choose_size(const Model *model, Screen screen, Box frame, int panels) {
    if (!screen.blocks)
        return CELLS_PLAIN;
    if (model->view.zoom != ZOOM_AUTOMATIC)
        return model->view.zoom == ZOOM_LARGE ? CELLS_WIDE : CELLS_HALF;
    return lines_for_all(model, screen, CELLS_WIDE, frame, panels) ? CELLS_WIDE : CELLS_HALF;
}

/* The first of `shown` places out of `first` to `first + total`, near `was`, that includes
 * `wanted`. */
static int scroll_to(int was, int wanted, int shown, int first, int total) {
    return int_clamp(int_clamp(was, wanted - shown + 1, wanted), first, first + total - shown);
}

static void choose_view(Layout *layout, const Model *model, Screen screen) {
    Box frame = layout->frame;
    int rows = free_rows(screen) - 1;
    int cols = (screen.cols - GAP) / 2;
    Box *view = &layout->view;
    view->height = int_min(frame.height, layout->size == CELLS_HALF ? 2 * rows : rows);
    view->width = int_min(frame.width, layout->size == CELLS_WIDE ? cols / 2 : cols);
    view->top = scroll_to(model->view.scroll.row, model->view.cursor.row, view->height, frame.top,
                          frame.height);
    view->left = scroll_to(model->view.scroll.col, model->view.cursor.col, view->width, frame.left,
                           frame.width);
    layout->rows = rows_for(layout->size, view->height);
    layout->cols = cols_for(layout->size, view->width);
    layout->title_cols = int_clamp(least_title(model), layout->cols, cols);
}

/* As high as the lesson's longest step, so that the boards hold still. */
static Box lesson_area(const Model *model, Screen screen) {
    Box area = {1, 1, 0, int_min(screen.cols - 2, WIDEST_PROSE)};
    if (!course_step(model))
        return area;
    const Lesson *lesson = course_lesson(model->course);
    for (const LessonStep *step = lesson->steps; step < lesson->steps + lesson->count; step++)
        area.height =
            int_max(area.height, prose_rows(step->text, area.width) +
                                     int_max(1, prose_rows(step->task, area.width - TASK_INDENT)));
    area.height = int_min(area.height, free_rows(screen) - LEAST_BOARD_ROWS);
    return area;
}

static void place_panels(Layout *layout, Screen screen, int lines) {
    int across = (layout->count + lines - 1) / lines;
    int spare_cols = screen.cols - across * layout->title_cols;
    int gap = int_clamp(spare_cols / (across + 1), GAP, 2 * GAP);
    int left = int_max(0, (spare_cols - (across - 1) * gap + 1) / 2);
    int spare_rows = free_rows(screen) - lines * (layout->rows + 1);
    int line_gap = spare_rows > lines;
    int top = 2 + layout->lesson.height + (spare_rows - (lines - 1) * line_gap + 1) / 2;
    /* The last line is the full one, so that the target is at the right. */
    int skipped = lines * across - layout->count;
    for (int i = 0; i < layout->count; i++)
        layout->panels[i].at = (Cell){top + (i + skipped) / across * (layout->rows + 1 + line_gap),
                                      left + (i + skipped) % across * (layout->title_cols + gap)};
}

Layout layout_boards(const Model *model, Screen screen) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    int older = puzzle->delta + model->view.show_truth; /* panels other than the target's */
    Layout layout = {.frame = space_room(puzzle->space, puzzle->delta)};
    int bottom = screen.rows - FOOTER_ROWS;
    layout.lesson = lesson_area(model, screen);
    /* From here on, the screen is what the panes leave of it. */
    screen.rows -= layout.lesson.height;
    bool inspector =
        model->view.inspecting && free_rows(screen) >= LEAST_BOARD_ROWS + LEAST_INSPECTOR_ROWS;
    int pane = inspector ? LEAST_INSPECTOR_ROWS : 0;
    screen.rows -= pane;
    layout.size = choose_size(model, screen, layout.frame, older + 1);
    choose_view(&layout, model, screen);

    int lines = lines_for_all(model, screen, layout.size, layout.frame, older + 1);
    int shown = lines ? older : int_clamp(fit_across(model, screen, layout.cols) - 1, 1, older);
    int newest = model->view.newest_shown;
    if (model->view.show_truth && model->view.focus == puzzle->delta)
        newest = older;
    if (model->view.inspecting)
        newest = scroll_to(newest, model->view.focus + 1, shown, 1, older);
    layout.newest_shown =
        scroll_to(newest, model->view.focus ? model->view.focus : newest, shown, 1, older);
    for (int g = layout.newest_shown + shown - 1; g >= layout.newest_shown; g--)
        layout.panels[layout.count++].generation = g > puzzle->delta ? TRUE_START : g;
    layout.panels[layout.count++].generation = 0;
    lines = int_max(lines, 1);
    int spare = free_rows(screen) - lines * (layout.rows + 2) - 1;
    spare = inspector ? int_clamp(spare, 0, MOST_INSPECTOR_ROWS - pane) : 0;
    screen.rows -= spare;
    layout.inspector = (Box){bottom - pane - spare, 1, pane + spare, screen.cols - 2};
    place_panels(&layout, screen, lines);
    return layout;
}

void layout_settle(Model *model, Screen screen) {
    if (screen_too_small(screen))
        return;
    Layout layout = layout_boards(model, screen);
    model->view.scroll = (Cell){layout.view.top, layout.view.left};
    model->view.newest_shown = layout.newest_shown;
    model->view.page = screen.rows - LIST_TOP - 2;
    if (model->view.mode == MODE_LIST)
        listed_rows_refresh(model);
}

const Panel *layout_panel_at(const Layout *layout, Cell at) {
    for (const Panel *panel = layout->panels; panel < layout->panels + layout->count; panel++)
        if (box_holds((Box){panel->at.row - 1, panel->at.col, layout->rows + 1, layout->cols}, at))
            return panel;
    return NULL;
}

Cell layout_cell_at(const Layout *layout, const Panel *panel, Cell at) {
    int row = int_clamp(at.row - panel->at.row, 0, layout->rows - 1);
    int col = int_clamp(at.col - panel->at.col, 0, layout->cols - 1);
    return (Cell){layout->view.top + (layout->size == CELLS_HALF ? 2 * row : row),
                  layout->view.left + (layout->size == CELLS_WIDE ? col / 2 : col)};
}

int layout_menu_first(const Model *model, int chosen) {
    return int_max(0, chosen + 1 - model->view.page);
}

int layout_list_column(Column column) {
    static const int STARTS[COLUMN_COUNT] = {1, 13, 22, 37};
    return STARTS[column];
}
