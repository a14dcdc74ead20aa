/* The present value of each setting, as text. */
#ifndef RETROLIFE_UI_ACTIONS_SETTING_VALUES_H
#define RETROLIFE_UI_ACTIONS_SETTING_VALUES_H

#include "ui/model/model.h"

enum { VALUE_TEXT = 200 };
typedef void ActionValue(const Model *model, int argument, char text[VALUE_TEXT]);

/* Those that have no key of their own. */
typedef enum {
    SETTING_TIME,
    SETTING_SEED,
    SETTING_JOBS,
    SETTING_STYLE,
    SETTING_CELL,
    SETTING_COLOURS,
    SETTING_FPS,
    SETTING_PLAY_ON,
    SETTING_TITLE,
    SETTING_WIDTH,
    SETTING_DITHER,
    SETTING_INVERT,
} Setting;

/* The first takes a Setting. */
ActionValue value_setting, value_zoom, value_delta, value_quiet_space, value_strategy, value_margin,
    value_edges, value_rule, value_symmetry, value_max_population, value_inspector, value_map,
    value_births, value_orphans, value_forced, value_filter, value_store;

#endif
