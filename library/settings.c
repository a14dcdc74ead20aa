#include "library/settings.h"

#include "io/text.h"
#include "life/memory.h"
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "solver/batch/cores.h"

#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>

#define SETTING_ROW(NAME, ...) {__VA_ARGS__},

static const struct {
    const char *name;
    int64_t least, most, usual;
} NUMBERS[] = {NUMBER_SETTINGS(SETTING_ROW)};

static const struct {
    const char *name;
    bool usual;
} SWITCHES[] = {SWITCH_SETTINGS(SETTING_ROW)};

#define STRATEGY_WORD(NAME, name) " " #name

Settings settings_new(void) {
    Settings settings = {.edges = EDGES_TORUS};
    for (NumberSetting i = 0; i < NUMBER_SETTING_COUNT; i++)
        settings.number[i] = NUMBERS[i].usual;
    for (SwitchSetting i = 0; i < SWITCH_SETTING_COUNT; i++)
        settings.on[i] = SWITCHES[i].usual;
    return settings;
}

static bool is(const char *word, const char *other) {
    return strcmp(word, other) == 0;
}

static bool refuse(const char *name, const char *wanted, const char *value, Error *error) {
    return ERROR_AT(error, NULL, 0, "%s takes %s, not \"%.60s\"", name, wanted, value);
}

static bool set_number(Settings *settings, NumberSetting i, const char *value, Error *error) {
    const char *at = value;
    int64_t *number = &settings->number[i];
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a whole number from %" PRId64 " to %" PRId64, NUMBERS[i].least,
             NUMBERS[i].most);
    return (scan_number(&at, number) && scan_end(&at) && *number >= NUMBERS[i].least &&
            *number <= NUMBERS[i].most) ||
           refuse(NUMBERS[i].name, wanted, value, error);
}

static bool set_seconds(double *seconds, const char *name, const char *value, Error *error) {
    char *end;
    *seconds = strtod(value, &end);
    return (end != value && !*end && *seconds > 0 && *seconds <= MOST_SECONDS) ||
           refuse(name, "a number of seconds above 0, and up to 1e9", value, error);
}

static bool set_other(Settings *settings, const char *name, const char *value, Error *error) {
    if (is(name, "time"))
        return set_seconds(&settings->seconds, name, value, error);
    if (is(name, "budget"))
        return set_seconds(&settings->budget, name, value, error);
    if (is(name, "goal")) {
        settings->likeliest = is(value, "likeliest");
        return settings->likeliest || is(value, "exact") ||
               refuse(name, "exact or likeliest", value, error);
    }
    if (is(name, "edges"))
        return edges_parse(value, &settings->edges) ||
               refuse(name, "torus, dead, plane or open", value, error);
    if (is(name, "symmetry"))
        return symmetry_parse(value, &settings->symmetry) ||
               refuse(name, "one of " SYMMETRY_NAMES, value, error);
    if (is(name, "strategy"))
        return strategy_parse(value, &settings->strategy) ||
               refuse(name, "one of" STRATEGIES(STRATEGY_WORD), value, error);
    if (is(name, "rule")) {
        const char *fault = rule_parse(value, &settings->rule);
        return !fault || ERROR_AT(error, NULL, 0, "the rule %.60s %s", value, fault);
    }
    if (is(name, "set")) {
        char fault[POLICY_FAULT_TEXT];
        return policy_changes_parse(&settings->changes, value, fault) ||
               ERROR_AT(error, NULL, 0, "set: %s", fault);
    }
    return ERROR_AT(error, NULL, 0, "there is no option \"%.60s\"", name);
}

static bool set(Settings *settings, const char *name, const char *value, Error *error) {
    for (NumberSetting i = 0; i < NUMBER_SETTING_COUNT; i++)
        if (is(name, NUMBERS[i].name))
            return set_number(settings, i, value, error);
    for (SwitchSetting i = 0; i < SWITCH_SETTING_COUNT; i++)
        if (is(name, SWITCHES[i].name)) {
            settings->on[i] = is(value, "on");
            return settings->on[i] || is(value, "off") || refuse(name, "on or off", value, error);
        }
    return set_other(settings, name, value, error);
}

bool settings_set(Settings *settings, const char *name, const char *value, Error *error) {
    /* The host may have chosen a locale in which a half is written 0,5. */
    locale_t plain = memory_checked(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    locale_t hosts = uselocale(plain);
    Settings changed = *settings;
    bool good = set(&changed, name, value, error);
    uselocale(hosts);
    freelocale(plain);
    if (good)
        *settings = changed;
    return good;
}

bool settings_space(const Settings *settings, Box size, Space *space, Error *error) {
    if (settings->likeliest && settings->on[SETTING_MINIMISE])
        return ERROR_AT(error, NULL, 0,
                        "only an exact start can be minimised; the goal is likeliest");
    int margin = (int)settings->number[SETTING_MARGIN];
    *space = (Space){settings->edges,
                     size.height,
                     size.width,
                     margin < 0 ? DEFAULT_MARGIN : margin,
                     settings->rule,
                     settings->symmetry,
                     (int)settings->number[SETTING_MAX_POPULATION]};
    if (margin >= 0 && space->edges != EDGES_PLANE)
        return ERROR_AT(error, NULL, 0, "a margin needs edges \"plane\", and these are \"%s\"",
                        edges_name(space->edges));
    return symmetry_fits(space) ||
           ERROR_AT(error, NULL, 0,
                    "symmetry %s needs a square target, and this one has %d rows and %d columns",
                    symmetry_name(space->symmetry), size.height, size.width);
}

Method settings_method(const Settings *settings) {
    int jobs = (int)settings->number[SETTING_JOBS];
    return (Method){.strategy = settings->strategy,
                    .no_quiet_space = !settings->on[SETTING_QUIET_SPACE],
                    .seed = (uint64_t)settings->number[SETTING_SEED],
                    .threads = jobs ? jobs : cores_usable(),
                    .changes = &settings->changes};
}

double settings_seconds(const Settings *settings, double usual) {
    if (settings->seconds > 0)
        return settings->seconds;
    return settings->budget > 0 || settings->number[SETTING_WORK] ? INFINITY : usual;
}
