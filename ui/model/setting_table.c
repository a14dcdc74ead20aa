#include "ui/model/setting_table.h"

#include "io/text.h"
#include "life/ascii.h"
#include "life/rule_name.h"
#include "life/symmetry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_JOBS = 1024 };

/* clang-format off */
const SettingSpec SETTINGS[SETTING_COUNT] = {
    [SETTING_DELTA] = {"--delta", "N", "delta", "generations back, in place of the file's",
                       .values = "a whole number from 1 to 32"},
    [SETTING_EDGES] = {"--edges", "KIND", "edges", "what lies past the board, in place of the file's",
                       .values = "torus, dead, plane or open"},
    [SETTING_MARGIN] = {"--margin", "N", "margin", "room round a pattern on the plane (default 3)",
                        .values = "a whole number from 0 to 24"},
    [SETTING_RULE] = {"--rule", "RULE", "rule", "the rule, in place of the file's",
                      .values = "such as B36/S23 or B2-a/S12"},
    [SETTING_SYMMETRY] = {"--symmetry", "NAME", "symmetry", "of every generation before the target",
                          .values = SYMMETRY_NAMES, .unset = "C1"},
    [SETTING_MAX_POPULATION] = {"--max-population", "N", "population limit", "the start has at most N live cells",
                                .values = "a whole number from 1, or none", .unset = "none"},
    [SETTING_STRATEGY] = {"--strategy", "NAME", "strategy", "how to search (default guided)",
                          .values = "guided, stepwise or whole"},
    [SETTING_QUIET_SPACE] = {"--quiet-space", "on|off", "quiet space", "off allows isolated cells far from the pattern",
                             .values = "on or off"},
    [SETTING_SEED] = {"--seed", "N", "seed", "the same seed gives the same result (default 0)",
                      .values = "a whole number from 0"},
    [SETTING_JOBS] = {"--jobs", "N", "jobs", "threads to search with (default: all cores)",
                      .values = "a whole number from 1 to 1024"},
    [SETTING_TIME] = {"--time", "SECONDS", "time limit", "for one puzzle (default 30; a batch row, 2 CPU s)",
                      .values = "a number of seconds above 0"},
    [SETTING_STYLE] = {"--style", "NAME", "style", .help = "figure (the default), or plain for the board alone"},
    [SETTING_CELL] = {"--cell", "N", "cell size", "pixels a cell in a picture that is written", .unset = "usual"},
    [SETTING_COLOURS] = {"--colours", "LIVE,DEAD", "colours", "its colours, each as #rrggbb", .unset = "usual"},
    [SETTING_FPS] = {"--fps", "N", "fps", "generations a second in a GIF", .unset = "usual"},
    [SETTING_PLAY_ON] = {"--play-on", "N", "play on", .help = "generations past the target in a GIF"},
    [SETTING_TITLE] = {"--title", "TEXT", "title", .help = "a title above a figure or a page"},
    [SETTING_WIDTH] = {"--width", "N", "width", "scale a picture to N cells across",
                       .values = "a number of cells from 1 to 1024", .unset = "usual"},
    [SETTING_DITHER] = {"--dither", NULL, "dither", "turn a picture's shades into dots", .values = "on or off"},
    [SETTING_INVERT] = {"--invert", NULL, "invert", "swap a picture's live and dead cells", .values = "on or off"},
};
/* clang-format on */

_Static_assert(MAX_DELTA == 32 && MAX_MARGIN == 24 && TARGET_MAX_SIDE == 1024,
               "the table states these limits in words");

static PictureStyleParser *const STYLE_PARSERS[SETTING_COUNT] = {
    [SETTING_STYLE] = picture_style_parse_kind,      [SETTING_CELL] = picture_style_parse_cell,
    [SETTING_COLOURS] = picture_style_parse_colours, [SETTING_FPS] = picture_style_parse_fps,
    [SETTING_PLAY_ON] = picture_style_parse_play_on, [SETTING_TITLE] = picture_style_parse_title,
};

static bool parse_int(const char *text, int least, int most, int *number) {
    return scan_int(&text, least, most, number) && scan_end(&text);
}

static bool parse_switch(const char *text, bool on_means, bool *flag) {
    bool on = scan_word(&text, "on");
    *flag = on == on_means;
    return (on || scan_word(&text, "off")) && scan_end(&text);
}

static bool parse_seed(const char *text, uint64_t *seed) {
    int64_t number = 0;
    bool good = scan_number(&text, &number) && scan_end(&text) && number >= 0;
    *seed = (uint64_t)number;
    return good;
}

static bool parse_seconds(const char *text, double *seconds) {
    char *end;
    *seconds = strtod(text, &end);
    return !*end && *seconds > 0 && *seconds <= 1e9;
}

/* For the settings that are refused with the table's own words. */
static bool parse_plain(Settings *settings, Setting setting, const char *text) {
    switch (setting) {
    case SETTING_DELTA:
        return parse_int(text, 1, MAX_DELTA, &settings->delta);
    case SETTING_EDGES:
        return edges_parse(text, &settings->space.edges);
    case SETTING_MARGIN:
        return parse_int(text, 0, MAX_MARGIN, &settings->space.margin);
    case SETTING_SYMMETRY:
        return symmetry_parse(text, &settings->space.symmetry);
    case SETTING_MAX_POPULATION:
        return parse_int(text, 1, INT32_MAX, &settings->space.max_population);
    case SETTING_STRATEGY:
        return strategy_parse(text, &settings->method.strategy);
    case SETTING_QUIET_SPACE:
        return parse_switch(text, false, &settings->method.no_quiet_space);
    case SETTING_SEED:
        return parse_seed(text, &settings->method.seed);
    case SETTING_JOBS:
        return parse_int(text, 1, MOST_JOBS, &settings->method.threads);
    case SETTING_TIME:
        return parse_seconds(text, &settings->seconds);
    case SETTING_WIDTH:
        return parse_int(text, 1, TARGET_MAX_SIDE, &settings->picture.width);
    case SETTING_DITHER:
        return parse_switch(text, true, &settings->picture.dither);
    case SETTING_INVERT:
        return parse_switch(text, true, &settings->picture.invert);
    default:
        return false;
    }
}

static void unset(Settings *settings, Setting setting) {
    if (setting == SETTING_SYMMETRY)
        settings->space.symmetry = SYMMETRY_C1;
    else if (setting == SETTING_MAX_POPULATION)
        settings->space.max_population = 0;
    else if (setting == SETTING_CELL)
        settings->style.cell = 0;
    else if (setting == SETTING_COLOURS)
        settings->style.has_colours = false;
    else if (setting == SETTING_FPS)
        settings->style.fps = 0;
    else if (setting == SETTING_WIDTH)
        settings->picture.width = 0;
}

static void trim(const char *text, char trimmed[VALUE_TEXT]) {
    snprintf(trimmed, VALUE_TEXT, "%s", text + strspn(text, " \t"));
    for (size_t end = strlen(trimmed); end > 0 && strchr(" \t", trimmed[end - 1]); end--)
        trimmed[end - 1] = '\0';
}

bool setting_parse(Settings *settings, Setting setting, const char *text, const char *subject,
                   Error *error) {
    const SettingSpec *spec = &SETTINGS[setting];
    Settings changed = *settings;
    char value[VALUE_TEXT];
    trim(text, value);
    const char *wanted = NULL;
    if (spec->unset && (!*value || ascii_equal(value, spec->unset))) {
        unset(&changed, setting);
    } else if (setting == SETTING_RULE) {
        const char *fault = rule_parse(value, &changed.space.rule);
        if (fault)
            return ERROR_AT(error, NULL, 0, "the rule %.60s %s", value, fault);
    } else if (STYLE_PARSERS[setting]) {
        wanted = STYLE_PARSERS[setting](&changed.style, setting == SETTING_TITLE ? text : value);
    } else if (!parse_plain(&changed, setting, value)) {
        wanted = spec->values;
    }
    if (wanted)
        return ERROR_AT(error, NULL, 0, "%s takes %s, not \"%.60s\"", subject, wanted, value);
    *settings = changed;
    return true;
}

static const char *on_or_off(bool on) {
    return on ? "on" : "off";
}

/* Zero stands for having no value, if the setting has a word for that. */
static void show_number(Setting setting, double number, char text[VALUE_TEXT]) {
    if (number == 0 && SETTINGS[setting].unset)
        snprintf(text, VALUE_TEXT, "%s", SETTINGS[setting].unset);
    else
        snprintf(text, VALUE_TEXT, "%.10g", number);
}

void setting_show(const Settings *settings, Setting setting, char text[VALUE_TEXT]) {
    const PictureStyle *style = &settings->style;
    const char *const words[SETTING_COUNT] = {
        [SETTING_EDGES] = edges_name(settings->space.edges),
        [SETTING_SYMMETRY] = symmetry_name(settings->space.symmetry),
        [SETTING_STRATEGY] = strategy_name(settings->method.strategy),
        [SETTING_QUIET_SPACE] = on_or_off(!settings->method.no_quiet_space),
        [SETTING_STYLE] = style->plain ? "plain" : "figure",
        [SETTING_TITLE] = style->title,
        [SETTING_DITHER] = on_or_off(settings->picture.dither),
        [SETTING_INVERT] = on_or_off(settings->picture.invert),
    };
    const double numbers[SETTING_COUNT] = {
        [SETTING_DELTA] = settings->delta,
        [SETTING_MARGIN] = settings->space.margin,
        [SETTING_MAX_POPULATION] = settings->space.max_population,
        [SETTING_JOBS] = int_max(settings->method.threads, 1),
        [SETTING_TIME] = settings->seconds,
        [SETTING_CELL] = style->cell,
        [SETTING_FPS] = style->fps,
        [SETTING_PLAY_ON] = style->play_on,
        [SETTING_WIDTH] = settings->picture.width,
    };
    if (words[setting])
        snprintf(text, VALUE_TEXT, "%s", words[setting]);
    else if (setting == SETTING_RULE)
        rule_name(&settings->space.rule, text);
    else if (setting == SETTING_SEED)
        snprintf(text, VALUE_TEXT, "%" PRIu64, settings->method.seed);
    else if (setting == SETTING_COLOURS && style->has_colours)
        snprintf(text, VALUE_TEXT, "#%06x,#%06x", style->live, style->dead);
    else
        show_number(setting, numbers[setting], text);
}
