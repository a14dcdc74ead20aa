#include "solver/policy.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

const Policy POLICY_DEFAULTS = {
#define OPTION(type, name, usual, ...) .name = (usual),
#include "solver/policy.def"
#undef OPTION
};

static const struct {
    const char *name, *description;
    size_t offset;
    bool whole;
    double usual, least, most;
} OPTIONS[] = {
#define OPTION(type, name, usual, least, most, description)                                        \
    {#name, description, offsetof(Policy, name), (type)0.5F == 0, usual, least, most},
#include "solver/policy.def"
#undef OPTION
};

typedef struct {
    bool used;
    PolicyOption option;
    double value;
} Setting;

#define SET(name, value)                                                                           \
    { true, POLICY_##name, value }

/* The strategies other than "guided" use only SAT, and do not tidy or improve its chain. */
#define SAT_ALONE                                                                                  \
    SET(guided_share, 0), SET(closest_share, 0), SET(mend_tries, 0), SET(longest_period, 0),       \
        SET(tiny_cells, 0), SET(pin_check_cells, 0), SET(tidy_most_work, -1),                      \
        SET(small_pattern, -1), SET(tree_share, 0), SET(sample_share, 0)

enum { MOST_SETTINGS = 24 };

static const Setting PRESETS[PRESET_COUNT][MOST_SETTINGS] = {
    [PRESET_STEPWISE] = {SAT_ALONE, SET(plain_share, 0), SET(stepwise_share, 100),
                         SET(turn_decisions, 1e6), SET(show_steps, 1), SET(most_threads, 1)},
    [PRESET_WHOLE] = {SAT_ALONE, SET(confined_share, 100), SET(rounds_before_sat, 0),
                      SET(loose_sat_percent, 200), SET(proof_sat_percent, 200),
                      SET(provable_depth, 32), SET(turn_decisions, 60000)},
    [PRESET_SAT] = {SAT_ALONE, SET(rounds_before_sat, 0), SET(loose_sat_percent, 200),
                    SET(proof_sat_percent, 200), SET(provable_depth, 32), SET(turn_decisions, 1e6),
                    SET(most_threads, 1), SET(plain_all_at_once, 1)},
    [PRESET_NOISY] = {SET(quiet_space, 0), SET(longest_period, 0), SET(small_pattern, -1)},
    [PRESET_SEEDED] = {SET(longest_period, 0)},
    [PRESET_NATURAL] = {SET(start_age, 5), SET(tiny_cells, 0)},
    [PRESET_BATCH] = {SET(longest_period, 0), SET(small_pattern, -1), SET(closest_after_proof, 1),
                      SET(last_share, 0.15), SET(rounds_before_closest, 7),
                      SET(proved_patience, 20), SET(soft_patience, 20)},
    [PRESET_SLICE] = {SET(closest_share, 0), SET(closest_patience, 0), SET(last_most_seconds, 0.3)},
    [PRESET_CLOSING] = {SET(last_share, 1), SET(last_most_seconds, 1e9), SET(tiled_last_share, 1)},
    [PRESET_CLIMBING] = {SET(start_age, 0), SET(climb_age, 3), SET(sweeps_oldest, 150),
                         SET(rework_tries, 8), SET(beam_tries, 16), SET(beam_growth, 2),
                         SET(period_over_hint, 1), SET(small_pattern, -1), SET(closest, 0)},
    [PRESET_INEXACT] = {SET(closest, 1), SET(closest_after_proof, 1), SET(most_rounds, 1),
                        SET(plain_share, 0), SET(closest_patience, 1e9), SET(proved_patience, 1e9),
                        SET(last_share, 0.6), SET(last_most_seconds, 1e9),
                        SET(tiled_last_share, 0.6), SET(mend_tries, 0)},
    [PRESET_ASIDE] = {SET(closest, 0)},
};

static void set(Policy *policy, PolicyOption option, double value) {
    void *field = (char *)policy + OPTIONS[option].offset;
    if (OPTIONS[option].whole)
        *(int *)field = (int)value;
    else
        *(float *)field = (float)value;
}

Policy policy_new(const PolicyChanges *changes) {
    Policy policy = POLICY_DEFAULTS;
    policy.changes = changes;
    for (PolicyOption option = 0; changes && option < POLICY_OPTION_COUNT; option++)
        if (changes->given[option])
            set(&policy, option, changes->value[option]);
    return policy;
}

void policy_suggest(Policy *policy, PolicyOption option, double value) {
    if (!policy->changes || !policy->changes->given[option])
        set(policy, option, value);
}

void policy_apply(Policy *policy, Preset preset) {
    for (int i = 0; i < MOST_SETTINGS && PRESETS[preset][i].used; i++)
        policy_suggest(policy, PRESETS[preset][i].option, PRESETS[preset][i].value);
}

bool policy_changes_parse(PolicyChanges *changes, const char *text, char fault[POLICY_FAULT_TEXT]) {
    size_t length = strcspn(text, "=");
    for (PolicyOption option = 0; option < POLICY_OPTION_COUNT; option++) {
        const char *name = OPTIONS[option].name;
        if (strlen(name) != length || strncmp(name, text, length) != 0)
            continue;
        const char *number = text + length + (text[length] == '=');
        char *end;
        double value = strtod(number, &end);
        bool good = end != number && !*end && value >= OPTIONS[option].least &&
                    value <= OPTIONS[option].most &&
                    (!OPTIONS[option].whole || value == floor(value));
        snprintf(fault, POLICY_FAULT_TEXT, "%s takes a %snumber from %.10g to %.10g", name,
                 OPTIONS[option].whole ? "whole " : "", OPTIONS[option].least,
                 OPTIONS[option].most);
        changes->given[option] |= good;
        changes->value[option] = good ? value : changes->value[option];
        return good;
    }
    snprintf(fault, POLICY_FAULT_TEXT, "the solver has no option \"%.*s\"",
             (int)(length < 40 ? length : 40), text);
    return false;
}

void policy_print_table(FILE *stream) {
    for (PolicyOption option = 0; option < POLICY_OPTION_COUNT; option++)
        fprintf(stream, "%s=%.7g (%.10g to %.10g): %s\n", OPTIONS[option].name,
                OPTIONS[option].usual, OPTIONS[option].least, OPTIONS[option].most,
                OPTIONS[option].description);
}
