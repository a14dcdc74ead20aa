#include "ui/actions/setting_values.h"

#include "ui/model/map_view.h"

Settings settings_of(const Model *model) {
    const ExplorerConfig *config = model->config;
    const State *state = model->state;
    return (Settings){state->work.puzzle.space,
                      state->work.puzzle.delta,
                      state->settings.method,
                      config->seconds,
                      config->style,
                      config->picture};
}

void value_setting(const Model *model, int setting, char text[VALUE_TEXT]) {
    Settings settings = settings_of(model);
    if (setting == OPTION_MARGIN && settings.space.edges != EDGES_PLANE)
        snprintf(text, VALUE_TEXT, "none");
    else
        setting_show(&settings, (OptionId)setting, text);
}

/* Defines value_NAME, for a key whose own argument is not the setting that it changes. */
#define VALUE_OF_SETTING(name, setting)                                                            \
    void value_##name(const Model *model, int argument, char text[VALUE_TEXT]) {                   \
        (void)argument;                                                                            \
        value_setting(model, setting, text);                                                       \
    }

VALUE_OF_SETTING(delta, OPTION_DELTA)
VALUE_OF_SETTING(quiet_space, OPTION_QUIET_SPACE)
VALUE_OF_SETTING(strategy, OPTION_STRATEGY)
VALUE_OF_SETTING(margin, OPTION_MARGIN)

/* Defines value_NAME, which prints its arguments. */
#define VALUE(name, ...)                                                                           \
    void value_##name(const Model *model, int argument, char text[VALUE_TEXT]) {                   \
        (void)argument;                                                                            \
        snprintf(text, VALUE_TEXT, __VA_ARGS__);                                                   \
    }

static const char *const ZOOMS[] = {"to fit the screen", "small", "large"};

VALUE(zoom, "%s", ZOOMS[model->view.zoom])
VALUE(inspector, "%s", on_or_off(model->view.inspecting != INSPECT_NOTHING))
VALUE(map, "%s",
      model->view.past.shown  ? "given the target"
      : model->view.map.shown ? "given the next board"
                              : "off")
VALUE(births, "%s", on_or_off(model->view.show_births))
VALUE(orphans, "%s", on_or_off(model->view.show_orphans))
VALUE(forced, "%s", on_or_off(model->view.forced.shown))
VALUE(filter, "%s", *model->view.listing.filter.text ? model->view.listing.filter.text : "none")
VALUE(store, "%s",
      result_store_path(model->document.store) ? result_store_path(model->document.store)
                                               : "none are stored")
