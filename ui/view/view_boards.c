/* The chain's boards, and the panes round them. */
#include "ui/view/view.h"

#include "ui/model/map_view.h"

typedef struct {
    const Canvas *canvas;
    const Model *model;
    Layout layout;
    Board truth, misses;
    /* Where the true start differs from the start in view, and the board that marks those cells.
     * The box is empty if the two cannot be compared. */
    Board untrue;
    int untrue_on;
    MarksSeen seen;
    int generation; /* that is being drawn */
} Scene;

static void draw_title(const Scene *scene, const Panel *panel) {
    const Model *model = scene->model;
    const Workspace *work = &model->state->work;
    int generation = panel->generation;
    Pen pen = {panel->at.row - 1, panel->at.col, panel->at.col + scene->layout.title_cols};
    Style style = generation == model->view.focus ? STYLE_CHOSEN : STYLE_STRONG;
    if (generation == TRUE_START) {
        canvas_print(&pen, style, "true start");
        if (box_area(scene->untrue.box) > 0)
            canvas_print(&pen, STYLE_PLAIN, "  %d differ", board_population(&scene->untrue));
        canvas_print(&pen, STYLE_FAINT, "  %d live", board_population(&scene->truth));
        return;
    }
    if (generation == 0)
        canvas_print(&pen, style, "target");
    else
        canvas_print(&pen, style, "-%d%s", generation,
                     generation == work->puzzle.delta ? " start" : "");
    const Chances *past = map_view_past(model, generation);
    if (past)
        canvas_print(&pen, STYLE_FAINT, " ~%.0f wrong", chances_expected_wrong(past));
    else if (generation <= work->chain.depth)
        canvas_print(&pen, STYLE_FAINT, "  %d live",
                     board_population(workspace_board(work, generation)));
    if ((model->state->status.phase == SEARCH_DEAD_END && generation == work->chain.depth) ||
        (generation > 0 && generation == model->view.stepwise.stuck_at))
        canvas_print(&pen, STYLE_WARNING, "  dead end");
    if (scene->layout.across == 1 && panel > scene->layout.panels)
        canvas_print(&pen, STYLE_FAINT, "  %s", scene->canvas->screen.blocks ? "\u2193" : "v");
}

static CellStyle style_of(void *context, Box cells) {
    Scene *scene = context;
    CellStyle style =
        scene->layout.scale.cells == 1
            ? cell_style_at(scene->model, scene->generation, box_cell(cells, 0), &scene->truth)
            : cell_style_of_area(scene->model, scene->generation, cells, &scene->truth,
                                 &scene->misses);
    if (scene->generation == scene->untrue_on && style.mark < MARK_UNTRUE &&
        box_area(scene->untrue.box) > 0 && board_population_in(&scene->untrue, cells) > 0)
        style.mark = MARK_UNTRUE;
    return marks_seen_add(&scene->seen, style);
}

/* In the gap before a panel: an arrow, or dots where generations are hidden. */
static void draw_link(const Scene *scene, const Panel *panel) {
    const Layout *layout = &scene->layout;
    bool blocks = scene->canvas->screen.blocks;
    bool skips = panel[-1].generation > panel->generation + 1;
    bool same_line = panel[-1].at.row == panel->at.row;
    int numbers = same_line ? 0 : view_row_number_cols(layout, panel);
    int room = same_line ? layout->title_cols + layout->gap - layout->cols
                         : int_min(panel->at.col - numbers, layout->gap);
    if (panel[-1].generation == TRUE_START || room < BOARD_GAP || (layout->across == 1 && !skips))
        return;
    Pen pen = {panel->at.row + (layout->rows - 1) / 2, panel->at.col - numbers - room / 2 - 1,
               panel->at.col};
    canvas_print(&pen, skips ? STYLE_KEY : STYLE_FAINT, skips ? ".." : blocks ? "\u2192" : ">");
}

static void draw_legend(const Scene *scene, Box area) {
    const Layout *layout = &scene->layout;
    Legend legend = view_legend(scene->canvas, area, &scene->seen);
    char text[64];
    if (scene->model->view.inspecting && layout->pane.height == 0 &&
        scene->model->view.mode == MODE_BOARDS)
        view_legend_note(&legend, STYLE_WARNING, "too few rows for the inspector");
    Box view = layout->view;
    snprintf(text, sizeof text, "rows %d to %d in view", view.top, view.top + view.height - 1);
    if (view.height < layout->frame.height)
        view_legend_note(&legend, STYLE_FAINT, text);
    snprintf(text, sizeof text, "columns %d to %d", view.left, view.left + view.width - 1);
    if (view.width < layout->frame.width)
        view_legend_note(&legend, STYLE_FAINT, text);
    snprintf(text, sizeof text, ".. %d generation%s hidden", layout->hidden,
             plural(layout->hidden));
    if (layout->hidden > 0)
        view_legend_note(&legend, STYLE_FAINT, text);
}

/* The legend and the timeline make way for a long message. The boards hold still, so if there is no
 * room under them the timeline is left out, and then the legend. */
static void draw_footer(const Scene *scene) {
    const Canvas *canvas = scene->canvas;
    const Layout *layout = &scene->layout;
    int usual = canvas->screen.rows - FOOTER_ROWS;
    int extra = view_message_extra_rows(scene->model, canvas->screen);
    int below_boards = layout->panels[layout->count - 1].at.row + layout->rows;
    int top = layout->pane.height > 0 ? usual : int_clamp(below_boards, usual - extra, usual);
    canvas_fill_line(canvas, top, STYLE_PLAIN);
    canvas_fill_line(canvas, top + 1, STYLE_PLAIN);
    draw_legend(scene, (Box){top, 1, 1, canvas->screen.cols - 1});
    view_timeline(scene->model, canvas_line(canvas, top + 1));
}

/* Under the likeliest past, that is the start in view. Marks would hide its shades, so they go on
 * the true start. */
static void compare_with_truth(Scene *scene) {
    const Model *model = scene->model;
    const Workspace *work = &model->state->work;
    int delta = work->puzzle.delta;
    puzzle_set_load(model_set(model), model->document.index, LAYER_START, &scene->truth);
    const Chances *past = map_view_past(model, delta);
    if (delta != model_set(model)->rows[model->document.index].delta ||
        (!past && work->chain.depth < delta))
        return;
    Box box = space_box(work->puzzle.space, delta);
    if (past)
        chances_likeliest(past, box, &scene->untrue);
    else
        board_reframe(&scene->untrue, box, workspace_board(work, delta));
    BOARD_EACH (cell, &scene->truth)
        board_toggle(&scene->untrue, cell);
    scene->untrue_on = map_view_kind(model) == MAP_HIDDEN ? delta : TRUE_START;
}

void view_boards(const Canvas *canvas, const Model *model) {
    Screen screen = canvas->screen;
    const Workspace *work = &model->state->work;
    Scene scene = {canvas, model, .layout = layout_boards(model, screen)};
    const Layout *layout = &scene.layout;
    if (model->view.show_truth)
        compare_with_truth(&scene);
    if (layout->scale.cells > 1)
        target_misses(&work->puzzle.target, &work->chain.board[0], &scene.misses);
    for (const Panel *panel = layout->panels; panel < layout->panels + layout->count; panel++) {
        scene.generation = panel->generation;
        draw_title(&scene, panel);
        view_rulers(layout, panel);
        canvas_board(canvas, panel->at, layout->view, layout->scale, style_of, &scene);
        if (panel > layout->panels)
            draw_link(&scene, panel);
    }
    if (layout->lesson.height > 0)
        view_lesson(canvas, model, layout->lesson);
    if (layout->pane.height > 0)
        (model_lists_pins(model) ? view_pins : view_inspector)(canvas, model, layout->pane);
    Box legend = layout->side.height > 0 ? view_side(canvas, model, layout) : (Box){0};
    if (layout->footer_rows == FOOTER_ROWS) {
        draw_footer(&scene);
    } else {
        draw_legend(&scene, legend);
        view_timeline(model, (Pen){screen.rows - 1, screen.cols / 2 + 1, screen.cols});
    }
    board_free(&scene.truth);
    board_free(&scene.misses);
    board_free(&scene.untrue);
}
