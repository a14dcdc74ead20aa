#include "ui/view/layout.h"

#include "ui/lessons/course.h"
#include "ui/model/listed_rows.h"
#include "ui/terminal/prose.h"

enum {
    WIDEST_PROSE = 100,
    LEAST_BOARD_ROWS = 3,
    LEAST_PANE_ROWS = 5,
    MOST_PANE_ROWS = 12,
    SIDE_MOST_COLS = 44,
    OVERVIEW_LEAST_COLS = 16,
    SHORT_FOOTER_LEAST_COLS = 170,
};

/* What there is to place, and where. */
typedef struct {
    Box area, frame;
    int panels;
    int least_title;
    bool wants_side;
} Room;

/* "true start" and "dead end" make for longer titles. */
static int least_title(const Model *model) {
    return model->view.show_truth || model->state->status.phase == SEARCH_DEAD_END ||
                   model->state->settings.method.strategy == STRATEGY_STEPWISE
               ? 22
               : 18;
}

static int fit_across(const Room *room, int cols) {
    return (room->area.width + BOARD_GAP) / (int_max(cols, room->least_title) + BOARD_GAP);
}

static int whole_boards_that_fit(const Room *room, CellScale scale) {
    return fit_across(room, scale_cols(scale, room->frame.width)) *
           (room->area.height / (scale_rows(scale, room->frame.height) + 1));
}

static CellScale choose_scale(const Model *model, Screen screen, const Room *room) {
    CellScale scale = {1, 1 << model->view.zoomed_out, screen.blocks};
    if (!screen.blocks || scale.cells > 1 || model->view.zoom == ZOOM_SMALL)
        return scale;
    int least = model->view.zoom == ZOOM_LARGE ? 2 : 1;
    for (scale.dots = MOST_DOTS;
         scale.dots > least && whole_boards_that_fit(room, scale) < room->panels;)
        scale.dots--;
    return scale;
}

static Box view_within(const Room *room, CellScale scale, int across, int lines) {
    return (Box){
        0, 0,
        int_clamp(scale_cells_down(scale, room->area.height / lines - 1), 1, room->frame.height),
        int_clamp(scale_cells_across(scale, (room->area.width + BOARD_GAP) / across - BOARD_GAP), 1,
                  room->frame.width)};
}

/* For a board that must scroll: two panels side by side, or stacked if that shows much more. */
static int choose_part(Layout *layout, const Room *room) {
    Box beside = view_within(room, layout->scale, 2, 1);
    Box stacked = view_within(room, layout->scale, 1, 2);
    bool stacks =
        room->area.height >= 2 * LEAST_BOARD_ROWS && 4 * box_area(stacked) > 5 * box_area(beside);
    layout->view = stacks ? stacked : beside;
    layout->across =
        stacks ? 1 : int_max(2, fit_across(room, scale_cols(layout->scale, beside.width)));
    return stacks ? 2 : layout->across;
}

static int cols_left_over(const Layout *layout, const Room *room, int across) {
    return room->area.width -
           across * (int_max(scale_cols(layout->scale, layout->view.width), room->least_title) +
                     BOARD_GAP) -
           1;
}

/* As few lines as will do, or one more if all are then full and that makes room for the side panel.
 */
static void choose_across(Layout *layout, const Room *room) {
    int most_lines = room->area.height / (scale_rows(layout->scale, room->frame.height) + 1);
    int most_across = fit_across(room, scale_cols(layout->scale, room->frame.width));
    int lines = (layout->count + most_across - 1) / most_across;
    int narrower = (layout->count + lines) / (lines + 1);
    layout->across = (layout->count + lines - 1) / lines;
    if (room->wants_side && lines < most_lines && narrower * (lines + 1) == layout->count &&
        cols_left_over(layout, room, layout->across) < SIDE_LEAST_COLS &&
        cols_left_over(layout, room, narrower) >= SIDE_LEAST_COLS)
        layout->across = narrower;
}

static void take_side(Layout *layout, Room *room, int cols) {
    room->area.width -= cols + BOARD_GAP;
    layout->side = (Box){room->area.top, room->area.width + BOARD_GAP - 1, room->area.height, cols};
}

/* Chooses the scale, the size of the view, how many panels there are and how many across. Any side
 * panel is taken out of the room. */
static void arrange(Layout *layout, const Model *model, Screen screen, Room *room) {
    layout->scale = choose_scale(model, screen, room);
    layout->view = room->frame;
    layout->count = int_min(whole_boards_that_fit(room, layout->scale), room->panels);
    if (layout->count >= 2) {
        choose_across(layout, room);
    } else {
        choose_part(layout, room);
        if (room->wants_side && screen.cols >= 80 &&
            box_area(room->frame) > 2 * box_area(layout->view))
            take_side(layout, room,
                      int_clamp(screen.cols / 5, OVERVIEW_LEAST_COLS, SIDE_MOST_COLS));
        layout->count = int_min(choose_part(layout, room), room->panels);
        layout->across = int_min(layout->across, layout->count);
    }
    int spare = cols_left_over(layout, room, layout->across);
    if (room->wants_side && layout->side.height == 0 && spare >= SIDE_LEAST_COLS)
        take_side(
            layout, room,
            int_min(int_max(spare - BOARD_GAP * layout->across, SIDE_LEAST_COLS), SIDE_MOST_COLS));
    layout->rows = scale_rows(layout->scale, layout->view.height);
    layout->cols = scale_cols(layout->scale, layout->view.width);
    layout->title_cols = int_clamp(room->least_title, layout->cols,
                                   (room->area.width + BOARD_GAP) / layout->across - BOARD_GAP);
}

/* The target always; then the focus, what the inspector needs and the start; then the focus's
 * neighbours. The true start counts as one generation older than the start. */
static void choose_generations(Layout *layout, const Model *model, int older) {
    const ViewState *view = &model->view;
    int delta = model->state->work.puzzle.delta;
    int places = layout->count - 1;
    int window = int_clamp(places - 1, 1, older);
    layout->newest_shown = layout_scroll(
        view->newest_shown, view->focus && view->focus < delta ? view->focus : view->newest_shown,
        window, 1, older);
    int wanted[2 * MAX_DELTA + 8] = {
        view->show_truth && view->focus == delta ? older : 0, view->focus,
        view->inspecting && view->focus < delta ? view->focus + 1 : 0, delta};
    for (int i = 0; i < older; i++)
        wanted[4 + i] = layout->newest_shown + i <= older ? layout->newest_shown + i : older - i;
    bool shown[MAX_DELTA + 2] = {true};
    for (int i = 0; places > 0; i++) {
        places -= !shown[wanted[i]];
        shown[wanted[i]] = true;
    }
    layout->hidden = older + 1 - layout->count;
    for (int g = older, i = 0; g >= 0; g--)
        if (shown[g])
            layout->panels[i++].generation = g > delta ? TRUE_START : g;
}

static int lines_of(const Layout *layout) {
    return (layout->count + layout->across - 1) / layout->across;
}

static void place_panels(Layout *layout, Box area) {
    int across = layout->across;
    int lines = lines_of(layout);
    int spare_cols = area.width - across * layout->title_cols;
    layout->gap = int_clamp(spare_cols / (across + 1), BOARD_GAP, 2 * BOARD_GAP + 1);
    int left = int_max(0, (spare_cols - (across - 1) * layout->gap + 1) / 2);
    int spare_rows = area.height - lines * (layout->rows + 1);
    /* Each line of panels has a row for its column numbers, if there is room, and then a blank one.
     */
    int line_gap = int_min(spare_rows / lines, 2);
    int top = area.top + 1 + (spare_rows - lines * line_gap + line_gap / 2 + 1) / 2;
    layout->line_gap = line_gap;
    /* The last line is the full one, so that the target is at the right. */
    int skipped = lines * across - layout->count;
    for (int i = 0; i < layout->count; i++)
        layout->panels[i].at =
            (Cell){top + (i + skipped) / across * (layout->rows + 1 + line_gap),
                   left + (i + skipped) % across * (layout->title_cols + layout->gap)};
}

typedef enum { WITHOUT_PANE, WITH_PANE } PaneWanted;

static Layout lay_out(const Model *model, Screen screen, int footer_rows, PaneWanted pane_wanted) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    Layout layout = {layout_lesson(model, screen), .footer_rows = footer_rows,
                     .frame = space_room(puzzle->space, puzzle->delta)};
    int top = 1 + layout.lesson.height;
    int rows = screen.rows - footer_rows - top;
    int pane = pane_wanted == WITH_PANE && rows >= LEAST_BOARD_ROWS + LEAST_PANE_ROWS
                   ? int_max(LEAST_PANE_ROWS, rows / 5)
                   : 0;
    Room room = {{top, 0, rows - pane, screen.cols},
                 layout.frame,
                 puzzle->delta + model->view.show_truth + 1,
                 least_title(model),
                 !course_step(model)};
    arrange(&layout, model, screen, &room);
    choose_generations(&layout, model, room.panels - 1);
    Box frame = layout.frame;
    layout.view.top = layout_scroll(model->view.scroll.row, model->view.cursor.row,
                                    layout.view.height, frame.top, frame.height);
    layout.view.left = layout_scroll(model->view.scroll.col, model->view.cursor.col,
                                     layout.view.width, frame.left, frame.width);
    if (pane > 0) {
        int spare = int_clamp(room.area.height - lines_of(&layout) * (layout.rows + 2) - 1, 0,
                              int_max(0, MOST_PANE_ROWS - pane));
        room.area.height -= spare;
        layout.side.height = int_min(layout.side.height, room.area.height);
        layout.pane = (Box){top + room.area.height, 1, pane + spare, screen.cols - 2};
    }
    place_panels(&layout, room.area);
    return layout;
}

static Layout lay_out_with_best_footer(const Model *model, Screen screen, PaneWanted pane) {
    Layout usual = lay_out(model, screen, FOOTER_ROWS, pane);
    if (screen.cols < SHORT_FOOTER_LEAST_COLS)
        return usual;
    Layout taller = lay_out(model, screen, SHORT_FOOTER_ROWS, pane);
    return taller.side.width >= SIDE_LEAST_COLS &&
                   (taller.scale.dots > usual.scale.dots || taller.count > usual.count)
               ? taller
               : usual;
}

Layout layout_boards(const Model *model, Screen screen) {
    bool lists_pins = model_lists_pins(model);
    Layout layout = lay_out_with_best_footer(
        model, screen, model->view.inspecting && !lists_pins ? WITH_PANE : WITHOUT_PANE);
    return lists_pins && layout.side.width < SIDE_LEAST_COLS
               ? lay_out_with_best_footer(model, screen, WITH_PANE)
               : layout;
}

int layout_lesson_cols(const LessonStep *step, Box area) {
    return step->diagram_rows > 0 && area.width >= 2 * DIAGRAM_COLS
               ? area.width - DIAGRAM_COLS - BOARD_GAP
               : area.width;
}

/* As high as the longest step that goes with the board in view, so that the boards hold still. */
Box layout_lesson(const Model *model, Screen screen) {
    Box area = {1, 1, 0, int_min(screen.cols - 2, WIDEST_PROSE)};
    const LessonStep *step = course_step(model);
    if (!step)
        return area;
    const Lesson *lesson = course_lesson(model->course);
    while (!step->board_at)
        step--;
    do {
        int cols = layout_lesson_cols(step, area);
        int rows =
            prose_rows(step->text, cols) + int_max(1, prose_rows(step->task, cols - TASK_INDENT));
        area.height = int_max(area.height, int_max(rows, step->diagram_rows));
    } while (++step < lesson->steps + lesson->count && !step->board_at);
    area.height = int_min(area.height, screen.rows - 1 - FOOTER_ROWS - LEAST_BOARD_ROWS);
    return area;
}

int layout_bar_cols(const Model *model, Screen screen) {
    return model_shows_boards(model) &&
                   layout_boards(model, screen).footer_rows == SHORT_FOOTER_ROWS
               ? screen.cols / 2
               : screen.cols;
}

void layout_settle(Model *model, Screen screen) {
    ViewState *view = &model->view;
    const Puzzle *puzzle = &model->state->work.puzzle;
    /* The watched solver's board may be larger than any of the chain's. */
    if (view->mode != MODE_WATCH)
        view->cursor = box_clamp(space_room(puzzle->space, puzzle->delta), view->cursor);
    if (screen_too_small(screen))
        return;
    if (view->mode != MODE_WATCH) {
        Layout layout = layout_boards(model, screen);
        view->scroll = (Cell){layout.view.top, layout.view.left};
        view->newest_shown = layout.newest_shown;
        view->whole_board_in_view = box_equal(layout.view, layout.frame);
    }
    view->page = screen.rows - LIST_TOP - 2 -
                 (view->mode == MODE_LIST && model->document.store ? SCORE_ROWS : 0);
    if (view->mode == MODE_LIST)
        listed_rows_refresh(model);
}

const Panel *layout_panel_at(const Layout *layout, Cell at) {
    for (const Panel *panel = layout->panels; panel < layout->panels + layout->count; panel++)
        if (box_holds((Box){panel->at.row - 1, panel->at.col, layout->rows + 1, layout->cols}, at))
            return panel;
    return NULL;
}

Cell layout_cell_at(const Layout *layout, const Panel *panel, Cell at) {
    Cell cell = {
        layout->view.top + scale_cells_down(layout->scale, int_max(at.row - panel->at.row, 0)),
        layout->view.left + scale_cells_across(layout->scale, int_max(at.col - panel->at.col, 0))};
    return box_clamp(layout->view, cell);
}

int layout_menu_first(const Model *model, int chosen) {
    return int_max(0, chosen + 1 - model->view.page);
}

int layout_list_column(Column column) {
    static const int STARTS[COLUMN_COUNT + 1] = {1, 10, 18, 32, 49, 57, 65};
    return STARTS[column];
}
