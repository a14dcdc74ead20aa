/* The options of a library handle, which are set by name. A plain value. */
#ifndef RETROLIFE_LIBRARY_SETTINGS_H
#define RETROLIFE_LIBRARY_SETTINGS_H

#include "io/error.h"
#include "solver/question.h"

/* Those that take a whole number: the name, the least and the most value, and the default. A
 * default below the least value means that the option is not given. */
#define NUMBER_SETTINGS(X)                                                                         \
    X(DELTA, "delta", 1, MAX_DELTA, 1)                                                             \
    X(MARGIN, "margin", 0, MAX_MARGIN, -1)                                                         \
    X(MAX_POPULATION, "max-population", 1, INT32_MAX, 0)                                           \
    X(SEED, "seed", 0, LARGEST_NUMBER, 0)                                                          \
    X(WORK, "work", 1, LARGEST_NUMBER, 0)                                                          \
    X(JOBS, "jobs", 1, MOST_JOBS, 0)                                                               \
    X(WARM_UP, "warm-up", 0, MAX_DELTA - 1, 0)                                                     \
    X(LIMIT, "limit", 1, LARGEST_NUMBER, 0)

/* Those that are "on" or "off": the name, and the default. */
#define SWITCH_SETTINGS(X)                                                                         \
    X(QUIET_SPACE, "quiet-space", true)                                                            \
    X(MINIMISE, "minimise", false)                                                                 \
    X(CERTIFICATE, "certificate", false)                                                           \
    X(DISTINCT, "distinct", false)                                                                 \
    X(FORCE_CHANGE, "force-change", false)                                                         \
    X(CLOSEST, "closest", false)                                                                   \
    X(NO_CATALOGUE, "no-catalogue", false)                                                         \
    X(NO_SHORTCUTS, "no-shortcuts", false)

#define SETTING_CONSTANT(NAME, ...) SETTING_##NAME,
typedef enum { NUMBER_SETTINGS(SETTING_CONSTANT) NUMBER_SETTING_COUNT } NumberSetting;
typedef enum { SWITCH_SETTINGS(SETTING_CONSTANT) SWITCH_SETTING_COUNT } SwitchSetting;

typedef struct {
    int64_t number[NUMBER_SETTING_COUNT];
    bool on[SWITCH_SETTING_COUNT];
    double seconds, budget; /* 0 if not given */
    bool likeliest;         /* the goal */
    Edges edges;
    Rule rule;
    Symmetry symmetry;
    Strategy strategy;
    PolicyChanges changes;
} Settings;

Settings settings_new(void);
/* A value that is refused changes nothing. */
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);

/* The terms for a target of this size. False if the options do not suit it, or each other. */
bool settings_space(const Settings *settings, Box size, Space *space, Error *error);
/* It borrows the settings' changes to the policy. */
Method settings_method(const Settings *settings);
/* The time for one puzzle, which is `usual` if no limit of any kind is given. */
double settings_seconds(const Settings *settings, double usual);

#endif
