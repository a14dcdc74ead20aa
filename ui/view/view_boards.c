/* The chain's boards, with their legend and the timeline. */
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "ui/view/view.h"

#include <string.h>

typedef struct {
    const Canvas *canvas;
    const Model *model;
    Layout layout;
    Board truth;
    bool used[MARK_COUNT];
} Scene;

static void draw_title(const Scene *scene, const Panel *panel) {
    const Model *model = scene->model;
    const Workspace *work = &model->state->work;
    int generation = panel->generation;
    Pen pen = {panel->at.row - 1, panel->at.col, panel->at.col + scene->layout.title_cols};
    Style style = generation == model->view.focus ? STYLE_CHOSEN : STYLE_STRONG;
    if (generation == TRUE_START) {
        canvas_print(&pen, style, "true start");
        canvas_print(&pen, STYLE_FAINT, "  %d live", board_population(&scene->truth));
        return;
    }
    if (generation == 0)
        canvas_print(&pen, style, "target");
    else
        canvas_print(&pen, style, "-%d%s", generation,
                     generation == work->puzzle.delta ? " start" : "");
    if (generation <= work->chain.depth)
        canvas_print(&pen, STYLE_FAINT, "  %d live",
                     board_population(workspace_board(work, generation)));
    if ((model->state->status.phase == SEARCH_DEAD_END && generation == work->chain.depth) ||
        (generation > 0 && generation == model->view.stepwise.stuck_at))
        canvas_print(&pen, STYLE_WARNING, "  dead end");
}

static CellStyle look_in(Scene *scene, const Panel *panel, Cell cell) {
    if (!box_holds(scene->layout.view, cell))
        return (CellStyle){.absent = true};
    CellStyle style = cell_style_at(scene->model, panel->generation, cell, &scene->truth);
    scene->used[style.mark] = true;
    return style;
}

static void draw_panel(Scene *scene, const Panel *panel) {
    const Layout *layout = &scene->layout;
    draw_title(scene, panel);
    for (int row = 0; row < layout->rows; row++)
        for (int col = 0; col < layout->cols; col += layout->size == CELLS_WIDE ? 2 : 1) {
            Cell at = cell_offset(panel->at, row, col);
            Cell cell = layout_cell_at(layout, panel, at);
            CellStyle upper = look_in(scene, panel, cell);
            CellStyle lower =
                layout->size == CELLS_HALF ? look_in(scene, panel, cell_offset(cell, 1, 0)) : upper;
            canvas_cell(scene->canvas, at, layout->size, upper, lower);
        }
}

void view_swatch(const Canvas *canvas, Pen *pen, CellStyle style, const char *name) {
    if (pen->col + 3 + (int)strlen(name) > pen->limit)
        return;
    for (int live = 0; live <= 1; live++) {
        style.live = live;
        style.percent = 100 * live;
        canvas_cell(canvas, (Cell){pen->row, pen->col++},
                    canvas->screen.blocks ? CELLS_HALF : CELLS_PLAIN, style, style);
    }
    canvas_print(pen, STYLE_FAINT, " %s  ", name);
}

static void draw_scale(const Canvas *canvas, Pen *pen) {
    canvas_print(pen, STYLE_FAINT, "0%% ");
    for (int percent = 0; percent < 100 && pen->col < pen->limit; percent += 10) {
        CellStyle style = {.live = percent >= 50, .mark = MARK_LIKELY, .percent = percent};
        canvas_cell(canvas, (Cell){pen->row, pen->col++},
                    canvas->screen.blocks ? CELLS_HALF : CELLS_PLAIN, style, style);
    }
    canvas_print(pen, STYLE_FAINT, " 100%% alive  ");
}

static void draw_legend(const Scene *scene) {
    const Layout *layout = &scene->layout;
    Pen pen = canvas_line(scene->canvas, scene->canvas->screen.rows - FOOTER_ROWS);
    if (scene->model->view.selecting)
        view_swatch(scene->canvas, &pen, (CellStyle){.selected = true}, "selected");
    if (scene->used[MARK_LIKELY])
        draw_scale(scene->canvas, &pen);
    for (Mark mark = MARK_COUNT; mark-- > 0;)
        if (scene->used[mark] && mark_name(mark) &&
            (mark != MARK_MARGIN || scene->canvas->colours == 256))
            view_swatch(scene->canvas, &pen, (CellStyle){.mark = mark}, mark_name(mark));
    if (scene->model->view.inspecting && layout->inspector.height == 0)
        canvas_print(&pen, STYLE_WARNING, "too few rows for the inspector  ");
    Box view = layout->view;
    if (view.height < layout->frame.height)
        canvas_print(&pen, STYLE_FAINT, "rows %d to %d in view  ", view.top,
                     view.top + view.height - 1);
    if (view.width < layout->frame.width)
        canvas_print(&pen, STYLE_FAINT, "columns %d to %d", view.left, view.left + view.width - 1);
}

static void draw_timeline(const Model *model, Pen *pen) {
    enum { STEP_COLS = 4 };
    int delta = model->state->work.puzzle.delta;
    int shown = int_clamp((pen->limit - 48) / STEP_COLS, 1, delta);
    int newest = int_clamp(model->view.focus - shown / 2, 1, delta - shown + 1);
    if (newest + shown <= delta)
        canvas_print(pen, STYLE_FAINT, "..");
    for (int g = newest + shown - 1; g >= 0; g = g == newest ? 0 : g - 1) {
        char name[16] = "target";
        if (g > 0)
            snprintf(name, sizeof name, "-%d", g);
        else if (newest > 1)
            canvas_print(pen, STYLE_FAINT, "..");
        if (g == model->view.focus)
            canvas_print(pen, STYLE_CHOSEN, "[%s]", name);
        else
            canvas_print(pen, g <= model->findings.unbroken ? STYLE_PLAIN : STYLE_FAINT, " %s ",
                         name);
    }
}

static void draw_terms(const Space *space, Pen *pen) {
    char rule[RULE_TEXT];
    rule_name(&space->rule, rule);
    if (!rule_is_life(&space->rule))
        canvas_print(pen, STYLE_PLAIN, "  %s", rule);
    if (space->symmetry != SYMMETRY_C1)
        canvas_print(pen, STYLE_PLAIN, "  symmetry %s", symmetry_name(space->symmetry));
    if (space->max_population)
        canvas_print(pen, STYLE_PLAIN, "  at most %d live", space->max_population);
    if (space->edges == EDGES_PLANE && space->margin != DEFAULT_MARGIN)
        canvas_print(pen, STYLE_FAINT, "  margin %d", space->margin);
}

static void draw_facts(const Model *model, Pen *pen) {
    const State *state = model->state;
    const Method *method = &model->state->settings.method;
    canvas_print(pen, STYLE_PLAIN, "  row %d col %d", model->view.cursor.row,
                 model->view.cursor.col);
    if (model->view.selecting)
        canvas_print(pen, STYLE_PLAIN, " (%dx%d)", model_selection(model).width,
                     model_selection(model).height);
    CellStyle style = cell_style_at(model, model->view.focus, model->view.cursor, NULL);
    if (style.mark == MARK_LIKELY)
        canvas_print(pen, STYLE_PLAIN, " (%d%%)", style.percent);
    int pins = pins_active(&state->work.pins, state->work.puzzle.delta);
    if (pins > 0)
        canvas_print(pen, STYLE_PLAIN, "  %d pin%s", pins, pins == 1 ? "" : "s");
    int dormant = pins_active(&state->work.pins, MAX_DELTA) - pins;
    if (dormant > 0)
        canvas_print(pen, STYLE_FAINT, "  %d dormant pin%s", dormant, dormant == 1 ? "" : "s");
    int broken = model->findings.broken_pins;
    if (broken > 0)
        canvas_print(pen, STYLE_WARNING, "  %d cell%s %s", broken,
                     broken == 1 ? " breaks" : "s break", pins > 0 ? "pins" : "the margin");
    if (state->alternative.number > 0)
        canvas_print(pen, STYLE_PLAIN, "  alternative %d", state->alternative.number + 1);
    draw_terms(&state->work.puzzle.space, pen);
    if (method->strategy != STRATEGY_GUIDED)
        canvas_print(pen, STYLE_FAINT, "  %s", strategy_name(method->strategy));
    if (method->no_quiet_space)
        canvas_print(pen, STYLE_FAINT, "  quiet space off");
}

void view_boards(const Canvas *canvas, const Model *model) {
    Scene scene = {canvas, model, .layout = layout_boards(model, canvas->screen)};
    if (model->view.show_truth)
        puzzle_set_load(model_set(model), model->document.index, LAYER_START, &scene.truth);
    for (int i = 0; i < scene.layout.count; i++)
        draw_panel(&scene, &scene.layout.panels[i]);
    if (scene.layout.lesson.height > 0)
        view_lesson(canvas, model, scene.layout.lesson);
    if (scene.layout.inspector.height > 0)
        view_inspector(canvas, model, scene.layout.inspector);
    draw_legend(&scene);
    board_free(&scene.truth);
    Pen pen = canvas_line(canvas, canvas->screen.rows - FOOTER_ROWS + 1);
    draw_timeline(model, &pen);
    draw_facts(model, &pen);
}
