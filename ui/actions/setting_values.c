#include "ui/actions/setting_values.h"
#include "life/rule_name.h"
#include "life/symmetry.h"

#include <inttypes.h>

/* Defines value_NAME, which prints its arguments. */
#define VALUE(name, ...)                                                                           \
    void value_##name(const Model *model, int argument, char text[VALUE_TEXT]) {                   \
        (void)argument;                                                                            \
        snprintf(text, VALUE_TEXT, __VA_ARGS__);                                                   \
    }

static const char *on_or_off(bool on) {
    return on ? "on" : "off";
}

static const Space *space_of(const Model *model) {
    return &model->state->work.puzzle.space;
}

static const char *const ZOOMS[] = {"to fit the screen", "small", "large"};

VALUE(zoom, "%s", ZOOMS[model->view.zoom])
VALUE(delta, "%d", model->state->work.puzzle.delta)
VALUE(quiet_space, "%s", on_or_off(!model->state->settings.method.no_quiet_space))
VALUE(strategy, "%s", strategy_name(model->state->settings.method.strategy))
VALUE(margin, space_of(model)->edges == EDGES_PLANE ? "%d" : "none", space_of(model)->margin)
VALUE(edges, "%s", edges_name(space_of(model)->edges))
VALUE(symmetry, "%s", symmetry_name(space_of(model)->symmetry))
VALUE(max_population, space_of(model)->max_population ? "%d" : "none",
      space_of(model)->max_population)
VALUE(inspector, "%s", on_or_off(model->view.inspecting != INSPECT_NOTHING))
VALUE(map, "%s", on_or_off(model->view.map.shown))
VALUE(births, "%s", on_or_off(model->view.show_births))
VALUE(orphans, "%s", on_or_off(model->view.show_orphans))
VALUE(forced, "%s", on_or_off(model->view.forced.shown))
VALUE(filter, "%s", *model->view.listing.filter.text ? model->view.listing.filter.text : "none")
VALUE(store, "%s",
      result_store_path(model->document.store) ? result_store_path(model->document.store)
                                               : "none are stored")

void value_rule(const Model *model, int argument, char text[VALUE_TEXT]) {
    (void)argument;
    rule_name(&space_of(model)->rule, text);
}

void value_setting(const Model *model, int setting, char text[VALUE_TEXT]) {
    const ExplorerConfig *config = model->config;
    const PictureStyle *style = &config->style;
    const Method *method = &model->state->settings.method;
    switch ((Setting)setting) {
    case SETTING_TIME:
        snprintf(text, VALUE_TEXT, "%g", config->seconds);
        break;
    case SETTING_SEED:
        snprintf(text, VALUE_TEXT, "%" PRIu64, method->seed);
        break;
    case SETTING_JOBS:
        snprintf(text, VALUE_TEXT, "%d", int_max(method->threads, 1));
        break;
    case SETTING_STYLE:
        snprintf(text, VALUE_TEXT, "%s", style->plain ? "plain" : "figure");
        break;
    case SETTING_CELL:
        snprintf(text, VALUE_TEXT, style->cell ? "%d" : "usual", style->cell);
        break;
    case SETTING_COLOURS:
        snprintf(text, VALUE_TEXT, style->has_colours ? "#%06x,#%06x" : "usual", style->live,
                 style->dead);
        break;
    case SETTING_FPS:
        snprintf(text, VALUE_TEXT, style->fps > 0 ? "%g" : "usual", style->fps);
        break;
    case SETTING_PLAY_ON:
        snprintf(text, VALUE_TEXT, "%d", style->play_on);
        break;
    case SETTING_TITLE:
        snprintf(text, VALUE_TEXT, "%.*s", VALUE_TEXT - 1, style->title);
        break;
    case SETTING_WIDTH:
        snprintf(text, VALUE_TEXT, config->picture.width ? "%d" : "usual", config->picture.width);
        break;
    case SETTING_DITHER:
        snprintf(text, VALUE_TEXT, "%s", on_or_off(config->picture.dither));
        break;
    case SETTING_INVERT:
        snprintf(text, VALUE_TEXT, "%s", on_or_off(config->picture.invert));
        break;
    }
}
