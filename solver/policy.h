/* How to search: a value for each option in solver/policy.def. A plain value.
 *
 * The search reads only these values, and never asks who called it. A batch, the search for the
 * deepest chain and each strategy differ only by a preset, which changes a few of them. */
#ifndef RETROLIFE_SOLVER_POLICY_H
#define RETROLIFE_SOLVER_POLICY_H

#include <stdbool.h>
#include <stdio.h>

typedef enum {
#define OPTION(type, name, ...) POLICY_##name,
#include "solver/policy.def"
#undef OPTION
    POLICY_OPTION_COUNT
} PolicyOption;

/* The values that a user has set. They outrank every preset. Zeroed, it sets nothing. */
typedef struct {
    bool given[POLICY_OPTION_COUNT];
    double value[POLICY_OPTION_COUNT];
} PolicyChanges;

typedef struct {
#define OPTION(type, name, ...) type name;
#include "solver/policy.def"
#undef OPTION
    const PolicyChanges *changes; /* borrowed; may be NULL */
} Policy;

extern const Policy POLICY_DEFAULTS;

typedef enum {
    PRESET_GUIDED, /* the first rows are the strategies, in the order of Strategy */
    PRESET_STEPWISE,
    PRESET_WHOLE,
    PRESET_SAT,
    PRESET_NOISY,   /* quiet space is off */
    PRESET_SEEDED,  /* the user has given a seed, so the target's own cycle is not taken */
    PRESET_NATURAL, /* spend time on a start that looks like a real past */
    PRESET_BATCH,   /* only the wrong cells count, and not how the start looks */
    /* A batch's slice: a later one may be exact, so a rough closest chain will do. */
    PRESET_SLICE,
    PRESET_CLOSING,  /* no more slices are to come, so all the time goes to the closest chain */
    PRESET_CLIMBING, /* an older generation comes next, so the start should have a parent */
    PRESET_INEXACT,  /* some wrong cells are expected, so the closest chain gets most of the time */
    PRESET_ASIDE,    /* a search that helps another, so no closest chain is wanted */
    PRESET_COUNT
} Preset;

/* The defaults, with the user's changes, which may be NULL. */
Policy policy_new(const PolicyChanges *changes);
void policy_apply(Policy *policy, Preset preset);
/* Changes one option, unless the user has set that option. Presets work through this function. */
void policy_suggest(Policy *policy, PolicyOption option, double value);

enum { POLICY_FAULT_TEXT = 120 };

/* Adds "NAME=VALUE" to `changes`. If NAME is unknown or VALUE is out of range, returns false with a
 * message in `fault`. */
bool policy_changes_parse(PolicyChanges *changes, const char *text, char fault[POLICY_FAULT_TEXT]);
/* Each option on a line: its name, default, range and description. */
void policy_print_table(FILE *stream);

#endif
