/* Handlers that change the terms of the puzzle: its margin, rule, symmetry and limit on population.
 */
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "ui/actions/actions.h"
#include "ui/model/transition.h"

static void refuse(Model *model) {
    model->view.prompt.refused = true;
}

static void set_space(Model *model, Space space, const char *term, ActionValue *value) {
    if (space_equal(space, model->state->work.puzzle.space))
        return;
    char text[VALUE_TEXT];
    transition_set_space(model, space);
    value(model, 0, text);
    TRANSITION_DESCRIBE(model, "set the %.20s to %.60s", term, text);
}

void terms_margin(Model *model, int by) {
    const Workspace *work = &model->state->work;
    Space space = work->puzzle.space;
    space.margin += by;
    if (space.edges != EDGES_PLANE)
        MODEL_WARN(model, "only a pattern on the plane has a margin");
    else if (space.margin < 0 || space.margin > MAX_MARGIN)
        MODEL_WARN(model, "the margin goes from 0 to %d", MAX_MARGIN);
    else if (!workspace_fits(work, space) || state_has_toggles(model->state))
        MODEL_WARN(model, state_has_toggles(model->state)
                              ? "press Enter to pin the toggled cells first, or u to undo them"
                              : "a pin or a cell of the target lies in that part of the margin");
    else
        set_space(model, space, "margin", value_margin);
}

static void rule_entered(Model *model, const char *text) {
    Space space = model->state->work.puzzle.space;
    const char *fault = rule_parse(text, &space.rule);
    if (!fault) {
        set_space(model, space, "rule", value_rule);
        return;
    }
    MODEL_WARN(model, "the rule %.40s %s", text, fault);
    refuse(model);
}

void terms_ask_rule(Model *model, int argument) {
    (void)argument;
    char name[RULE_TEXT];
    rule_name(&model->state->work.puzzle.space.rule, name);
    prompt_ask(&model->view.prompt, "rule", name, rule_entered);
}

static void symmetry_entered(Model *model, const char *text) {
    Space space = model->state->work.puzzle.space;
    space.symmetry = SYMMETRY_C1;
    if (!scan_end(&text) && !symmetry_parse(text, &space.symmetry)) {
        MODEL_WARN(model, "a symmetry is one of " SYMMETRY_NAMES);
        refuse(model);
    } else if (!symmetry_fits(&space)) {
        MODEL_WARN(model, "that needs a square box, and this one is %dx%d", space.width,
                   space.height);
        refuse(model);
    } else {
        set_space(model, space, "symmetry", value_symmetry);
    }
}

void terms_ask_symmetry(Model *model, int argument) {
    (void)argument;
    prompt_ask(&model->view.prompt, "symmetry (" SYMMETRY_NAMES ")",
               symmetry_name(model->state->work.puzzle.space.symmetry), symmetry_entered);
}

static void population_entered(Model *model, const char *text) {
    Space space = model->state->work.puzzle.space;
    space.max_population = 0;
    if (scan_end(&text) ||
        (scan_int(&text, 1, INT32_MAX, &space.max_population) && scan_end(&text))) {
        set_space(model, space, "population limit", value_max_population);
        return;
    }
    MODEL_WARN(model, "give a whole number from 1, or nothing for no limit");
    refuse(model);
}

void terms_ask_population(Model *model, int argument) {
    (void)argument;
    prompt_ask(&model->view.prompt, "most live cells in the start (nothing for no limit)", "",
               population_entered);
}
