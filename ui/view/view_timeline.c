/* The line under the boards: the generations, the cursor's place and the terms. */
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "ui/view/sentence.h"
#include "ui/view/view.h"

static void draw_timeline(const Model *model, Pen *pen) {
    enum { STEP_COLS = 4 };
    int delta = model->state->work.puzzle.delta;
    int shown = int_clamp((pen->limit - pen->col - 47) / STEP_COLS, 1, delta);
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
    if (!rule_is_life(&space->rule))
        canvas_print(pen, STYLE_PLAIN, "  %s", rule_name(&space->rule).text);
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
    int soft = pins_soft(&state->work.pins, state->work.puzzle.delta);
    int blamed = (int)state->conflict.pins.count;
    if (pins > soft + blamed)
        canvas_print(pen, STYLE_PLAIN, "  %d pin%s", pins - soft, plural(pins - soft));
    if (blamed > 0)
        canvas_print(pen, STYLE_WARNING, "  %d pin%s to blame%s", blamed, plural(blamed),
                     state->conflict.minimal             ? ""
                     : search_is_pending(&state->status) ? ", looking for fewer"
                                                         : ", or perhaps fewer");
    if (soft > 0)
        canvas_print(pen, STYLE_PLAIN, "  %d soft pin%s", soft, plural(soft));
    int dormant = pins_active(&state->work.pins, MAX_DELTA) - pins;
    if (dormant > 0)
        canvas_print(pen, STYLE_FAINT, "  %d pin%s older than the start", dormant, plural(dormant));
    if (pins_off(&state->work.pins) > 0)
        canvas_print(pen, STYLE_FAINT, "  %d off", pins_off(&state->work.pins));
    int broken = model->findings.broken_pins;
    if (broken > 0 && blamed == 0)
        canvas_print(pen, STYLE_WARNING, "  %d cell%s %s", broken,
                     broken == 1 ? " breaks" : "s break", pins > soft ? "pins" : "the margin");
    if (state->alternative.number > 0)
        canvas_print(pen, STYLE_PLAIN, "  alternative %d", state->alternative.number + 1);
    draw_terms(&state->work.puzzle.space, pen);
    if (method->strategy != STRATEGY_GUIDED)
        canvas_print(pen, STYLE_FAINT, "  %s", strategy_name(method->strategy));
    if (method->no_quiet_space)
        canvas_print(pen, STYLE_FAINT, "  quiet space off");
}

void view_timeline(const Model *model, Pen pen) {
    draw_timeline(model, &pen);
    draw_facts(model, &pen);
}
