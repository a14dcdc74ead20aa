/* Handlers for the settings that have no key of their own, and for forgetting what is stored. */
#include "ui/actions/files.h"
#include "ui/jobs/lesson_progress.h"
#include "ui/lessons/course.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    PictureStyleParser *parse; /* for a setting of the style */
} SETTINGS[] = {
    [SETTING_TIME] = {"time limit", NULL},
    [SETTING_SEED] = {"seed", NULL},
    [SETTING_JOBS] = {"jobs", NULL},
    [SETTING_STYLE] = {"style", picture_style_parse_kind},
    [SETTING_CELL] = {"cell size", picture_style_parse_cell},
    [SETTING_COLOURS] = {"colours", picture_style_parse_colours},
    [SETTING_FPS] = {"fps", picture_style_parse_fps},
    [SETTING_PLAY_ON] = {"play on", picture_style_parse_play_on},
    [SETTING_TITLE] = {"title", picture_style_parse_title},
    [SETTING_WIDTH] = {"width", NULL},
    [SETTING_DITHER] = {"dither", NULL},
    [SETTING_INVERT] = {"invert", NULL},
};

/* Each of these returns what the setting takes if this is not that, or else NULL. */

static const char *set_method(Model *model, Setting setting, const char *text) {
    Method method = model->state->settings.method;
    int64_t seed = (int64_t)method.seed;
    if (setting == SETTING_JOBS && !(scan_int(&text, 1, 1024, &method.threads) && scan_end(&text)))
        return "a whole number from 1 to 1024";
    if (setting == SETTING_SEED && !(scan_number(&text, &seed) && scan_end(&text) && seed >= 0))
        return "a whole number from 0";
    method.seed = (uint64_t)seed;
    (setting == SETTING_SEED ? transition_set_method : transition_preset_method)(model, method);
    return NULL;
}

static const char *set_time(ExplorerConfig *config, const char *text) {
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds <= 1e9))
        return "a number of seconds above 0";
    config->seconds = seconds;
    return NULL;
}

/* False if the setting has no usual value. */
static bool set_usual(ExplorerConfig *config, Setting setting) {
    config->style.cell = setting == SETTING_CELL ? 0 : config->style.cell;
    config->style.has_colours &= setting != SETTING_COLOURS;
    config->style.fps = setting == SETTING_FPS ? 0 : config->style.fps;
    config->picture.width = setting == SETTING_WIDTH ? 0 : config->picture.width;
    return setting == SETTING_CELL || setting == SETTING_COLOURS || setting == SETTING_FPS ||
           setting == SETTING_WIDTH;
}

static const char *set(Model *model, Setting setting, const char *text) {
    ExplorerConfig *config = model->config;
    const char *at = text;
    if ((scan_end(&at) || scan_word(&at, "usual")) && set_usual(config, setting))
        return NULL;
    if (setting == SETTING_TITLE && !*text) {
        config->style.title[0] = '\0';
        return NULL;
    }
    if (SETTINGS[setting].parse) {
        PictureStyle style = config->style;
        const char *wanted = SETTINGS[setting].parse(&style, text);
        config->style = wanted ? config->style : style;
        return wanted;
    }
    if (setting != SETTING_WIDTH)
        return setting == SETTING_TIME ? set_time(config, text) : set_method(model, setting, text);
    int width;
    if (!scan_int(&text, 1, TARGET_MAX_SIDE, &width) || !scan_end(&text))
        return "a number of cells from 1 to 1024";
    config->picture.width = width;
    return NULL;
}

static void confirm_change(Model *model, Setting setting) {
    char value[VALUE_TEXT];
    value_setting(model, (int)setting, value);
    MODEL_SAY(model, "%s: %s", SETTINGS[setting].name, value);
    if (setting >= SETTING_WIDTH && model->config->document->picture)
        files_reopen(model);
}

static void entered(Model *model, const char *text) {
    Setting setting = (Setting)model->view.prompt.choice;
    const char *wanted = set(model, setting, text);
    model->view.prompt.refused = wanted != NULL;
    if (wanted)
        MODEL_WARN(model, "that takes %s", wanted);
    else
        confirm_change(model, setting);
}

void settings_change(Model *model, int setting) {
    PictureReading *picture = &model->config->picture;
    if (setting == SETTING_DITHER || setting == SETTING_INVERT) {
        *(setting == SETTING_DITHER ? &picture->dither : &picture->invert) ^= true;
        confirm_change(model, (Setting)setting);
        return;
    }
    char value[VALUE_TEXT];
    value_setting(model, setting, value);
    prompt_ask(&model->view.prompt, SETTINGS[setting].name,
               setting == SETTING_TITLE ? model->config->style.title : value, entered);
    model->view.prompt.choice = setting;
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
    memset(model->course->done, 0, sizeof model->course->done);
    if (!model->course->home->config->remembers || lesson_progress_forget(&error))
        MODEL_SAY(model, "no lesson counts as done now");
    else
        MODEL_WARN(model, "%s", error.text);
}

void settings_forget_lessons(Model *model, int argument) {
    (void)argument;
    prompt_confirm(&model->view.prompt, forget_lessons, "Forget which lessons are done?");
}
