/* Handlers that change the settings of ui/options/settings.h, and forget what is stored. */
#include "life/symmetry.h"
#include "ui/actions/files.h"
#include "ui/jobs/lesson_progress.h"
#include "ui/lessons/course.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

#include <string.h>

/* False, with a warning, if the puzzle in view cannot have this margin. */
static bool check_margin(Model *model, Space space) {
    if (space.edges != EDGES_PLANE)
        MODEL_WARN(model, "only a pattern on the plane has a margin");
    else if (space.margin < 0 || space.margin > MAX_MARGIN)
        MODEL_WARN(model, "the margin goes from 0 to %d", MAX_MARGIN);
    else if (state_has_toggles(model->state))
        MODEL_REFUSE_FOR_TOGGLES(model);
    else if (!workspace_fits(&model->state->work, space))
        MODEL_WARN(model, "a pin or a cell of the target lies in that part of the margin");
    else
        return true;
    return false;
}

static bool set_term(Model *model, OptionId setting, Space space) {
    if (setting == OPTION_MARGIN && !check_margin(model, space))
        return false;
    if (!symmetry_fits(&space)) {
        MODEL_WARN(model, "that needs a square box, and this one is %dx%d", space.width,
                   space.height);
        return false;
    }
    if (!space_equal(space, model->state->work.puzzle.space)) {
        char value[VALUE_TEXT];
        transition_set_space(model, space);
        value_setting(model, (int)setting, value);
        TRANSITION_DESCRIBE(model, "set the %.20s to %.60s", OPTIONS[setting].setting, value);
    }
    return true;
}

/* For the settings that are no part of the puzzle. */
static void set_other(Model *model, OptionId setting, const Settings *settings) {
    ExplorerConfig *config = model->config;
    config->seconds = settings->seconds;
    config->style = settings->style;
    config->picture = settings->picture;
    if (setting == OPTION_JOBS)
        transition_preset_method(model, settings->method);
    if (setting == OPTION_SEED || setting == OPTION_STRATEGY || setting == OPTION_QUIET_SPACE)
        transition_set_method(model, settings->method);
    char value[VALUE_TEXT];
    setting_show(settings, setting, value);
    MODEL_SAY(model, "the %s setting is now %s", OPTIONS[setting].setting, value);
    if (config->document->picture &&
        (setting == OPTION_WIDTH || setting == OPTION_DITHER || setting == OPTION_INVERT))
        files_reopen(model);
}

/* False, with a warning, if the text should be corrected. */
static bool set(Model *model, OptionId setting, const char *text) {
    Settings settings = settings_of(model);
    Error error;
    if (!setting_parse_typed(&settings, setting, text, "that", &error)) {
        MODEL_WARN(model, "%s", error.text);
        return false;
    }
    switch (setting) {
    case OPTION_DELTA:
        if (settings.delta != model->state->work.puzzle.delta)
            search_control_delta(model, settings.delta - model->state->work.puzzle.delta);
        return true;
    case OPTION_EDGES:
        reshape_edges(model, settings.space.edges);
        return true;
    case OPTION_MARGIN:
    case OPTION_RULE:
    case OPTION_SYMMETRY:
    case OPTION_MAX_POPULATION:
        return set_term(model, setting, settings.space);
    default:
        set_other(model, setting, &settings);
        return true;
    }
}

static void entered(Model *model, const char *text) {
    model->view.prompt.refused = !set(model, (OptionId)model->view.prompt.choice, text);
}

void settings_change(Model *model, int setting) {
    const OptionSpec *spec = &OPTIONS[setting];
    char value[VALUE_TEXT];
    value_setting(model, setting, value);
    if (!spec->value) {
        set(model, (OptionId)setting, strcmp(value, "on") == 0 ? "off" : "on");
        return;
    }
    if (setting == OPTION_MARGIN && !check_margin(model, model->state->work.puzzle.space))
        return;
    char takes[TAKES_TEXT], label[PROMPT_LABEL];
    option_takes((OptionId)setting, takes);
    snprintf(label, sizeof label, "%s (%s%s)", spec->setting, takes,
             setting == OPTION_MAX_POPULATION ? ", or none" : "");
    prompt_ask(&model->view.prompt, label, value, entered);
    model->view.prompt.choice = setting;
}

void settings_step_margin(Model *model, int by) {
    Space space = model->state->work.puzzle.space;
    space.margin += by;
    set_term(model, OPTION_MARGIN, space);
}

static void forget_results(Model *model, bool yes) {
    Error error;
    if (yes && model_forget_results(model, &error))
        MODEL_SAY(model, "forgot this file's stored results");
    else if (yes)
        MODEL_WARN(model, "%s", error.text);
}

void settings_forget_results(Model *model, int argument) {
    (void)argument;
    if (result_store_path(model->document.store))
        prompt_confirm(&model->view.prompt, forget_results,
                       "Forget every stored result of this file?");
    else
        MODEL_SAY(model, "no results are stored for this file");
}

static void forget_lessons(Model *model, bool yes) {
    Error error;
    if (!yes)
        return;
    memset(model->course->progress, 0, sizeof model->course->progress);
    memset(model->course->earned, 0, sizeof model->course->earned);
    if (!model->course->home->config->remembers || lesson_progress_forget(&error))
        MODEL_SAY(model, "no lesson counts as done now");
    else
        MODEL_WARN(model, "%s", error.text);
}

void settings_forget_lessons(Model *model, int argument) {
    (void)argument;
    prompt_confirm(&model->view.prompt, forget_lessons, "Forget which lessons are done?");
}
