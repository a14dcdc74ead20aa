/* The present value of each setting, as text. */
#ifndef RETROLIFE_UI_ACTIONS_SETTING_VALUES_H
#define RETROLIFE_UI_ACTIONS_SETTING_VALUES_H

#include "ui/model/model.h"
#include "ui/options/settings.h"

/* Those of the puzzle in view, and of the explorer as a whole. */
Settings settings_of(const Model *model);

typedef void ActionValue(const Model *model, int argument, char text[VALUE_TEXT]);

/* The first takes an OptionId. */
ActionValue value_setting, value_zoom, value_delta, value_quiet_space, value_strategy, value_margin,
    value_inspector, value_map, value_births, value_orphans, value_forced, value_filter,
    value_store;

#endif
