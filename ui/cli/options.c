#include "ui/cli/options.h"

#include "life/forward.h"
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "solver/batch/cores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *value; /* what it takes, or NULL */
    const char *help;
    int64_t least, most; /* equal unless it takes a whole number */
} Spec;

#define LARGE INT64_C(999999999999999999)

static const Spec SPECS[OPTION_END] = {
    [OPTION_OUTPUT] = {"--output", "OUT", "write to OUT (also -o)", 0, 0},
    [OPTION_ID] = {"--id", "N", "the puzzle with this id", -LARGE, LARGE},
    [OPTION_IDS] = {"--ids", "5,7-9", "only these ids", 0, 0},
    [OPTION_SHARD] = {"--shard", "I/N", "only the ids with id mod N = I", 0, 0},
    [OPTION_MEMBER] = {"--member", "NAME", "the file to read in a zip (default test.csv)", 0, 0},
    [OPTION_TEXT] = {"--text", "WORDS", "in place of FILE: these words as a pattern", 0, 0},
    [OPTION_CROP] = {"--crop", NULL, "shrink a pattern's box to its live cells", 0, 0},
    [OPTION_WIDTH] = {"--width", "N", "scale a picture to N cells across", 1, TARGET_MAX_SIDE},
    [OPTION_DITHER] = {"--dither", NULL, "turn a picture's shades into dots", 0, 0},
    [OPTION_INVERT] = {"--invert", NULL, "a picture's background is alive, not its figure", 0, 0},
    [OPTION_BLANK] = {"--blank", "free|dead", "what the blank cells of a LifeHistory patch mean", 0,
                      0},
    [OPTION_DELTA] = {"--delta", "N", "generations back, in place of the file's", 1, MAX_DELTA},
    [OPTION_STEPS] = {"--delta", "N", "generations to play; 0 only converts", 0,
                      FORWARD_MOST_STEPS},
    [OPTION_EDGES] = {"--edges", "KIND", "torus, dead, plane or open, in place of the file's", 0,
                      0},
    [OPTION_MARGIN] = {"--margin", "N", "room round a pattern on the plane (default 3)", 0,
                       MAX_MARGIN},
    [OPTION_RULE] = {"--rule", "RULE", "such as B36/S23 or B2-a/S12, in place of the file's", 0, 0},
    [OPTION_SYMMETRY] = {"--symmetry", "NAME", SYMMETRY_NAMES, 0, 0},
    [OPTION_MAX_POPULATION] = {"--max-population", "N", "the start has at most N live cells", 1,
                               INT32_MAX},
    [OPTION_PINS] = {"--pins", "FILE", "cells that must be dead or alive", 0, 0},
    [OPTION_PIN_START] = {"--pin-start", "FILE",
                          "what is known of the start: O alive, . dead, ? free", 0, 0},
    [OPTION_PIN_DEAD] = {"--pin-dead", "FILE", "its live cells stay dead until the target", 0, 0},
    [OPTION_SOFT] = {"--soft", NULL, "only prefer the cells of --pin-start and --pin-dead", 0, 0},
    [OPTION_SOLUTION] = {"--solution", "FILE", "starts from a submission, pattern or SAT answer", 0,
                         0},
    [OPTION_SEED] = {"--seed", "N", "the same seed gives the same result (default 0)", 0, LARGE},
    [OPTION_TIME] = {"--time", "SECONDS", "for one puzzle (default 30; a batch row, 2 CPU s)", 0,
                     0},
    [OPTION_WORK] = {"--work", "N", "for one puzzle: a limit that is the same on any machine", 1,
                     LARGE},
    [OPTION_BUDGET] = {"--budget", "SECONDS", "of CPU time for all searches, spent where it pays",
                       0, 0},
    [OPTION_JOBS] = {"--jobs", "N", "threads to search with (default: all cores)", 1, 1024},
    [OPTION_KNOWN] = {"--known", "FILE", "a training file whose starts a batch may reuse", 0, 0},
    [OPTION_NO_SHORTCUTS] = {"--no-shortcuts", NULL, "search every row of a batch in full", 0, 0},
    [OPTION_VECTOR] = {"--vector", "NAME", "avx512, avx2 or portable (default: the fastest)", 0, 0},
    [OPTION_STRATEGY] = {"--strategy", "NAME", "guided (the default), stepwise or whole", 0, 0},
    [OPTION_QUIET_SPACE] = {"--quiet-space", "on|off",
                            "off allows isolated cells far from the pattern", 0, 0},
    [OPTION_SET] = {"--set", "NAME=VALUE", "change a solver option; --set list shows them", 0, 0},
    [OPTION_STATISTICS] = {"--statistics", NULL, "print where the solver's work went", 0, 0},
    [OPTION_ALTERNATIVES] = {"--alternatives", "N", "write N distinct starts of one puzzle", 1,
                             1000000},
    [OPTION_MINIMISE] = {"--minimise", NULL, "spend the time on lowering the start's population", 0,
                         0},
    [OPTION_CLOSEST] = {"--closest", NULL, "write the closest start even if none can be exact", 0,
                        0},
    [OPTION_DEEPEST] = {"--deepest", NULL, "go back as far as --time allows", 0, 0},
    [OPTION_LIMIT] = {"--limit", "N", "stop on finding more than N", 1, LARGE},
    [OPTION_NO_CATALOGUE] = {"--no-catalogue", NULL, "find orphans by PicoSAT alone", 0, 0},
    [OPTION_GENERATION] = {"--generation", "N", "only the board N back; 0 is the target",
                           -MAX_DELTA, MAX_DELTA},
    [OPTION_CHAIN] = {"--chain", NULL, "every generation, in a board format too", 0, 0},
    [OPTION_STYLE] = {"--style", "NAME", "figure (the default), or plain for the board alone", 0,
                      0},
    [OPTION_CELL] = {"--cell", "N", "pixels a cell in a picture that is written", 0, 0},
    [OPTION_COLOURS] = {"--colours", "LIVE,DEAD", "its colours, each as #rrggbb", 0, 0},
    [OPTION_FPS] = {"--fps", "N", "generations a second in a GIF", 0, 0},
    [OPTION_PLAY_ON] = {"--play-on", "N", "generations past the target in a GIF", 0, 0},
    [OPTION_TITLE] = {"--title", "TEXT", "a title above a figure or a page", 0, 0},
    [OPTION_COUNT] = {"--count", "N", "how many puzzles", 1, PUZZLE_SET_MOST},
    [OPTION_SIZE] = {"--size", "N", "the side of a board (default 25; on a worksheet, 6)", 3,
                     TARGET_MAX_SIDE},
    [OPTION_TRAIN] = {"--train", NULL, "include the true starts", 0, 0},
    [OPTION_JSON] = {"--json", NULL, "print one JSON object in place of the text", 0, 0},
    [OPTION_ALL] = {"--all", NULL, "the results of every file, and which lessons are done", 0, 0},
    [OPTION_HELP] = {"--help", NULL, "show this help (also -h)", 0, 0},
    [OPTION_VERSION] = {"--version", NULL, "show the version", 0, 0},
};

/* A second of these reads as "this one too". Of any other option, the last value counts. */
static const OptionSet ONLY_ONCE = OPTION(OUTPUT) | OPTION(ID) | OPTION(IDS) | OPTION(SHARD) |
                                   OPTION(MEMBER) | OPTION(TEXT) | OPTION(PINS) | OPTION(SOLUTION) |
                                   OPTION(KNOWN) | OPTION(GENERATION) | OPTION(PIN_START) |
                                   OPTION(PIN_DEAD);

static const struct {
    const char *other, *name;
} OTHER_SPELLINGS[] = {
    {"-o", "--output"},
    {"-h", "--help"},
    {"--minimize", "--minimise"},
    {"--colors", "--colours"},
    {"--no-catalog", "--no-catalogue"},
};

static bool spelt(const char *word, size_t length, const char *name) {
    return strlen(name) == length && strncmp(word, name, length) == 0;
}

/* Abbreviations are not accepted, since a later option could make one ambiguous. */
static bool find_option(const char *word, size_t length, OptionSet allowed, OptionId *id,
                        Error *error) {
    for (size_t i = 0; i < sizeof OTHER_SPELLINGS / sizeof *OTHER_SPELLINGS; i++)
        if (spelt(word, length, OTHER_SPELLINGS[i].other)) {
            word = OTHER_SPELLINGS[i].name;
            length = strlen(word);
        }
    bool exists = false;
    for (*id = 0; *id < OPTION_END; ++*id)
        if (spelt(word, length, SPECS[*id].name)) {
            if (allowed >> *id & 1)
                return true;
            exists = true;
        }
    return ERROR_AT(error, NULL, 0,
                    exists ? "%.*s does not go with this command" : "unknown option %.*s",
                    (int)length, word);
}

static bool parse_seconds(const char *text, double *seconds) {
    char *end;
    *seconds = strtod(text, &end);
    return end != text && !*end && *seconds > 0 && *seconds <= 1e9;
}

static const char *parse_blank(const char *text, BlankMeaning *meaning) {
    *meaning = strcmp(text, "free") == 0 ? BLANK_FREE : BLANK_DEAD;
    return *meaning == BLANK_FREE || strcmp(text, "dead") == 0 ? NULL : "free or dead";
}

/* Returns what the option takes if this is not that, or else NULL. */
static const char *interpret(Options *options, OptionId id, const char *text) {
    switch (id) {
    case OPTION_IDS:
        options->selection.ids = text;
        return selection_valid_ids(text) ? NULL : "ids and ranges such as 5,7-9";
    case OPTION_SHARD:
        return selection_parse_shard(text, &options->selection) ? NULL
                                                                : "I/N, with I from 0 to N-1";
    case OPTION_BLANK:
        return parse_blank(text, &options->overrides.blank);
    case OPTION_EDGES:
        return edges_parse(text, &options->overrides.edges) ? NULL : "torus, dead, plane or open";
    case OPTION_SYMMETRY:
        return symmetry_parse(text, &options->overrides.symmetry) ? NULL : "one of " SYMMETRY_NAMES;
    case OPTION_TIME:
        return parse_seconds(text, &options->seconds) ? NULL : "a number of seconds above 0";
    case OPTION_BUDGET:
        return parse_seconds(text, &options->budget) ? NULL : "a number of seconds above 0";
    case OPTION_VECTOR:
        return kernel_parse(text, &options->kernel) ? NULL
                                                    : "vector code that this processor can run";
    case OPTION_STRATEGY:
        return strategy_parse(text, &options->method.strategy) ? NULL : "guided, stepwise or whole";
    case OPTION_QUIET_SPACE:
        options->method.no_quiet_space = strcmp(text, "off") == 0;
        return options->method.no_quiet_space || strcmp(text, "on") == 0 ? NULL : "on or off";
    case OPTION_STYLE:
        return picture_style_parse_kind(&options->style, text);
    case OPTION_CELL:
        return picture_style_parse_cell(&options->style, text);
    case OPTION_COLOURS:
        return picture_style_parse_colours(&options->style, text);
    case OPTION_FPS:
        return picture_style_parse_fps(&options->style, text);
    case OPTION_PLAY_ON:
        return picture_style_parse_play_on(&options->style, text);
    case OPTION_TITLE:
        return picture_style_parse_title(&options->style, text);
    case OPTION_TEXT:
        return *text ? NULL : "some words";
    default:
        return *text ? NULL : "a name";
    }
}

static bool take_value(Options *options, OptionId id, const char *text, Error *error) {
    const Spec *spec = &SPECS[id];
    options->text[id] = text;
    if (id == OPTION_RULE) {
        const char *fault = rule_parse(text, &options->overrides.rule);
        return !fault || ERROR_AT(error, NULL, 0, "the rule %.60s %s", text, fault);
    }
    if (id == OPTION_SET) {
        char fault[POLICY_FAULT_TEXT];
        options->lists_policy |= strcmp(text, "list") == 0;
        return options->lists_policy || policy_changes_parse(&options->changes, text, fault) ||
               ERROR_AT(error, NULL, 0, "--set: %s; --set list shows the options", fault);
    }
    if (spec->least == spec->most) {
        const char *wanted = interpret(options, id, text);
        return !wanted ||
               ERROR_AT(error, NULL, 0, "%s takes %s, not \"%s\"", spec->name, wanted, text);
    }
    const char *at = text;
    int64_t *number = &options->number[id];
    if (!scan_number(&at, number) || !scan_end(&at))
        return ERROR_AT(error, NULL, 0, "%s takes a whole number, not \"%s\"", spec->name, text);
    return (*number >= spec->least && *number <= spec->most) ||
           ERROR_AT(error, NULL, 0, "%s %s is outside the limits of %" PRId64 " to %" PRId64,
                    spec->name, text, spec->least, spec->most);
}

/* Takes the option at `*next`, and moves on past its value if that is the next word. */
static bool take_option(Options *options, char *const **next, OptionSet allowed, Error *error) {
    const char *word = **next;
    size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
    OptionId id;
    if (!find_option(word, length, allowed, &id, error))
        return false;
    if (options_have(options, ONLY_ONCE & UINT64_C(1) << id))
        return ERROR_AT(error, NULL, 0, "%s is given twice, and only one can be used",
                        SPECS[id].name);
    options->given |= UINT64_C(1) << id;
    if (!SPECS[id].value)
        return !word[length] || ERROR_AT(error, NULL, 0, "%s takes no value", SPECS[id].name);
    if (word[length])
        return take_value(options, id, word + length + (word[1] == '-'), error);
    if (!(*next)[1])
        return ERROR_AT(error, NULL, 0, "%s needs %s after it", word, SPECS[id].value);
    return take_value(options, id, *++*next, error);
}

bool options_parse(Options *options, char **arguments, OptionSet allowed, Error *error) {
    *options = (Options){.offered = allowed, .operands = arguments, .kernel = kernel_fastest()};
    bool only_operands = false;
    for (char *const *next = arguments; *next; next++) {
        const char *word = *next;
        if (only_operands || word[0] != '-' || !word[1]) {
            arguments[options->operand_count++] = *next;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (!take_option(options, &next, allowed, error)) {
            return false;
        }
    }
    arguments[options->operand_count] = NULL;
    options->overrides.member = options->text[OPTION_MEMBER];
    options->overrides.delta = (int)options->number[OPTION_DELTA];
    options->overrides.has_edges = options_have(options, OPTION(EDGES));
    options->overrides.has_margin = options_have(options, OPTION(MARGIN));
    options->overrides.has_rule = options_have(options, OPTION(RULE));
    options->overrides.has_symmetry = options_have(options, OPTION(SYMMETRY));
    options->overrides.max_population = (int)options->number[OPTION_MAX_POPULATION];
    options->overrides.crop = options_have(options, OPTION(CROP));
    options->overrides.picture =
        (PictureReading){(int)options->number[OPTION_WIDTH], options_have(options, OPTION(DITHER)),
                         options_have(options, OPTION(INVERT))};
    options->overrides.margin = (int)options->number[OPTION_MARGIN];
    options->method.threads =
        options_have(options, OPTION(JOBS)) ? (int)options->number[OPTION_JOBS] : cores_usable();
    options->method.changes = &options->changes;
    options->method.seed = (uint64_t)options->number[OPTION_SEED];
    return true;
}

const char *options_name(OptionId id) {
    return SPECS[id].name;
}

void options_print_help(FILE *stream, OptionSet allowed) {
    for (OptionId id = 0; id < OPTION_END; id++) {
        if (!(allowed >> id & 1))
            continue;
        char usage[40];
        snprintf(usage, sizeof usage, "%s %s", SPECS[id].name,
                 SPECS[id].value ? SPECS[id].value : "");
        fprintf(stream, "  %-21s %s\n", usage, SPECS[id].help);
    }
}
