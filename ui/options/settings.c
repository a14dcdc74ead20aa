#include "ui/options/settings.h"

#include "io/text.h"
#include "life/ascii.h"
#include "life/rule_name.h"
#include "life/symmetry.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool setting_parse_seconds(const char *text, double *seconds) {
    char *end;
    *seconds = strtod(text, &end);
    return !*end && *seconds > 0 && *seconds <= MOST_SECONDS;
}

static bool take(Settings *settings, OptionId id, const char *text) {
    int64_t number;
    bool good = option_number(id, text, &number);
    bool on = number == 0; /* the first of the choices "on off" */
    switch (id) {
    case OPTION_TIME:
        return setting_parse_seconds(text, &settings->seconds);
    case OPTION_COLOURS:
        return picture_style_parse_colours(&settings->style, text);
    case OPTION_FPS:
        return picture_style_parse_fps(&settings->style, text);
    case OPTION_TITLE:
        return picture_style_parse_title(&settings->style, text);
        /* clang-format off */
    case OPTION_DELTA:          settings->delta = (int)number; break;
    case OPTION_EDGES:          settings->space.edges = (Edges)number; break;
    case OPTION_SYMMETRY:       settings->space.symmetry = (Symmetry)number; break;
    case OPTION_MARGIN:         settings->space.margin = (int)number; break;
    case OPTION_MAX_POPULATION: settings->space.max_population = (int)number; break;
    case OPTION_STRATEGY:       settings->method.strategy = (Strategy)number; break;
    case OPTION_QUIET_SPACE:    settings->method.no_quiet_space = !on; break;
    case OPTION_SEED:           settings->method.seed = (uint64_t)number; break;
    case OPTION_JOBS:           settings->method.threads = (int)number; break;
    case OPTION_STYLE:          settings->style.plain = number == 1; break;
    case OPTION_CELL:           settings->style.cell = (int)number; break;
    case OPTION_PLAY_ON:        settings->style.play_on = (int)number; break;
    case OPTION_WIDTH:          settings->picture.width = (int)number; break;
    case OPTION_DITHER:         settings->picture.dither = on; break;
    case OPTION_INVERT:         settings->picture.invert = on; break;
    /* clang-format on */
    default:
        return false;
    }
    return good;
}

bool setting_parse(Settings *settings, OptionId id, const char *text, const char *subject,
                   Error *error) {
    Settings changed = *settings;
    if (id == OPTION_RULE) {
        const char *fault = rule_parse(text, &changed.space.rule);
        if (fault)
            return ERROR_AT(error, NULL, 0, "the rule %.60s %s", text, fault);
    } else if (!take(&changed, id, text)) {
        return option_refuse(id, subject, text, error);
    }
    *settings = changed;
    return true;
}

static void unset(Settings *settings, OptionId id) {
    if (id == OPTION_SYMMETRY)
        settings->space.symmetry = SYMMETRY_C1;
    else if (id == OPTION_MAX_POPULATION)
        settings->space.max_population = 0;
    else if (id == OPTION_CELL)
        settings->style.cell = 0;
    else if (id == OPTION_COLOURS)
        settings->style.has_colours = false;
    else if (id == OPTION_FPS)
        settings->style.fps = 0;
    else if (id == OPTION_WIDTH)
        settings->picture.width = 0;
}

bool setting_parse_typed(Settings *settings, OptionId id, const char *text, const char *subject,
                         Error *error) {
    char value[VALUE_TEXT];
    text_trim(value, sizeof value, text, " \t");
    if (!OPTIONS[id].unset || (*value && !ascii_equal(value, OPTIONS[id].unset)))
        return setting_parse(settings, id, id == OPTION_TITLE ? text : value, subject, error);
    unset(settings, id);
    return true;
}

/* Zero stands for having no value, if the setting has a word for that. */
static void show_number(OptionId id, double number, char text[VALUE_TEXT]) {
    if (number == 0 && OPTIONS[id].unset)
        snprintf(text, VALUE_TEXT, "%s", OPTIONS[id].unset);
    else
        snprintf(text, VALUE_TEXT, "%.10g", number);
}

void setting_show(const Settings *settings, OptionId id, char text[VALUE_TEXT]) {
    const PictureStyle *style = &settings->style;
    const char *const words[OPTION_END] = {
        [OPTION_EDGES] = edges_name(settings->space.edges),
        [OPTION_SYMMETRY] = symmetry_name(settings->space.symmetry),
        [OPTION_STRATEGY] = strategy_name(settings->method.strategy),
        [OPTION_QUIET_SPACE] = on_or_off(!settings->method.no_quiet_space),
        [OPTION_TIME] = isinf(settings->seconds) ? "none" : NULL,
        [OPTION_STYLE] = style->plain ? "plain" : "figure",
        [OPTION_TITLE] = style->title,
        [OPTION_DITHER] = on_or_off(settings->picture.dither),
        [OPTION_INVERT] = on_or_off(settings->picture.invert),
    };
    const double numbers[OPTION_END] = {
        [OPTION_DELTA] = settings->delta,
        [OPTION_MARGIN] = settings->space.margin,
        [OPTION_MAX_POPULATION] = settings->space.max_population,
        [OPTION_JOBS] = int_max(settings->method.threads, 1),
        [OPTION_TIME] = settings->seconds,
        [OPTION_CELL] = style->cell,
        [OPTION_FPS] = style->fps,
        [OPTION_PLAY_ON] = style->play_on,
        [OPTION_WIDTH] = settings->picture.width,
    };
    if (words[id])
        snprintf(text, VALUE_TEXT, "%s", words[id]);
    else if (id == OPTION_RULE)
        snprintf(text, VALUE_TEXT, "%s", rule_name(&settings->space.rule).text);
    else if (id == OPTION_SEED)
        snprintf(text, VALUE_TEXT, "%" PRIu64, settings->method.seed);
    else if (id == OPTION_COLOURS && style->has_colours)
        snprintf(text, VALUE_TEXT, "#%06x,#%06x", style->live, style->dead);
    else
        show_number(id, numbers[id], text);
}
