#include "ui/cli/option_rules.h"

#include "formats/format.h"

/* Any of `options` is refused together with any of `with`, or under any of `when`, unless one of
 * `unless` is given. A rule that has only `unless` says that the options need one of those. */
typedef struct {
    OptionSet options;
    const char *why;
    OptionSet with;
    Circumstances when;
    OptionSet unless;
    OptionSet only; /* the rule is only for commands that offer all of these */
} OptionRule;

#define CHOOSING (OPTION(IDS) | OPTION(SHARD))
#define SHORTCUTS (OPTION(KNOWN) | OPTION(NO_SHORTCUTS))
#define METHOD (OPTION(SEED) | OPTION(STRATEGY) | OPTION(QUIET_SPACE) | OPTION(SET))
#define SCOPE (OPTION(GENERATION) | OPTION(CHAIN))
/* Commands, by options that no other offers. */
#define EXPORT OPTION(GENERATION)
#define WORKSHEET (OPTION(COUNT) | OPTION(TITLE))

/* The first rule that is broken gives the message. --time, --work, --budget and --jobs are limits,
 * which a command keeps to even if it has nothing to search for. */
static const OptionRule RULES[] = {
    /* The input. */
    {OPTION(WIDTH) | OPTION(DITHER) | OPTION(INVERT) | OPTION(BLANK) | OPTION(MEMBER) | OPTION(ID) |
         CHOOSING | SHORTCUTS,
     "words are one pattern, and come from no file", .with = OPTION(TEXT)},
    {OPTION(BLANK), "a LifeHistory patch is no picture",
     .with = OPTION(WIDTH) | OPTION(DITHER) | OPTION(INVERT)},
    {OPTION(MEMBER) | OPTION(BLANK), "name the file to read", .when = WHEN(NO_OPERAND)},
    {OPTION(ID), "--id picks one puzzle, and that option is for a batch",
     .with = CHOOSING | SHORTCUTS},
    {OPTION(COUNT) | OPTION(SIZE) | OPTION(DELTA) | OPTION(RULE) | OPTION(SEED),
     "a lesson has its own boards", .when = WHEN(OPERAND), .only = WORKSHEET},
    {OPTION(MARGIN), "only the plane has a margin", .when = WHEN(NOT_PLANE)},
    {OPTION(SOFT),
     "it softens --pin-start and --pin-dead; in a pins file, write prefer before a pin",
     .unless = OPTION(PIN_START) | OPTION(PIN_DEAD)},

    /* The search. */
    {OPTION(DEEPEST), "--deepest finds the delta and the start itself",
     .with = OPTION(DELTA) | OPTION(SOLUTION) | OPTION(GENERATION)},
    {OPTION(ALTERNATIVES), "each needs all of the time, so do them in two runs",
     .with = OPTION(MINIMISE) | OPTION(DEEPEST)},
    {OPTION(ALTERNATIVES) | OPTION(DEEPEST), "it is for one puzzle: pick it with --id",
     .with = CHOOSING | SHORTCUTS, .when = WHEN(SEVERAL_PUZZLES)},
    {OPTION(KNOWN), "reusing a known start is a shortcut", .with = OPTION(NO_SHORTCUTS)},
    {OPTION(KNOWN), "under such terms a batch takes no shortcuts",
     .with = OPTION(SYMMETRY) | OPTION(MAX_POPULATION), .when = WHEN(DONT_CARE)},
    {METHOD | SHORTCUTS | OPTION(CLOSEST) | OPTION(DEEPEST), "nothing is searched for then",
     .with = OPTION(SOLUTION), .when = WHEN(TO_QUESTION) | WHEN(TARGET_ONLY), .only = EXPORT},
    {METHOD, "that chain is written as it is, with no search", .when = WHEN(SAVED_CHAIN)},
    {OPTION(BUDGET) | SHORTCUTS | OPTION(JSON), "it is for a batch, which writes a .csv submission",
     .when = WHEN(PATTERN_LIST)},

    /* The output. */
    {SCOPE, "its extension names the format", .unless = OPTION(OUTPUT)},
    {OPTION(GENERATION), "one board is written, or all of them", .with = OPTION(CHAIN)},
    {SCOPE, "that format has no generations to choose from", .when = WHEN(TO_QUESTION)},
    {OPTION(GENERATION), "a workspace holds the whole chain, or with 0 the target alone",
     .when = WHEN(OLDER_BOARD_TO_WORKSPACE)},
    {CHOOSING | SHORTCUTS, "several puzzles make a .csv submission; --id picks one", .with = SCOPE,
     .when = WHEN(TO_ONE_PUZZLE)},
    {SHORTCUTS, "it is for a batch", .when = WHEN(ONE_PUZZLE)},
    {OPTION(SOLUTION) | OPTION(NO_CATALOGUE), "that format holds only the question",
     .when = WHEN(TO_QUESTION)},
    {OPTION(DELTA) | OPTION(RULE) | OPTION(SYMMETRY) | OPTION(MAX_POPULATION),
     "a pins file cannot hold it", .when = WHEN(TO_PINS), .only = EXPORT},
    {OPTION(ALTERNATIVES), "it writes boards, as in .csv, .rle or .cells",
     .when = WHEN(TO_NO_BOARDS)},
    {OPTION(JSON), "the JSON takes standard output", .when = WHEN(TO_STANDARD_OUTPUT)},
    {OPTION(JSON), "the JSON takes standard output, so several starts need -o OUT",
     .with = OPTION(ALTERNATIVES) | CHOOSING | SHORTCUTS, .when = WHEN(SEVERAL_PUZZLES),
     .unless = OPTION(OUTPUT), .only = OPTION(OUTPUT)},

    /* Pictures. */
    {OPTION(FPS) | OPTION(PLAY_ON), "it is for a .gif", .when = WHEN(TO_NO_GIF)},
    {OPTION(STYLE) | OPTION(CELL) | OPTION(COLOURS) | OPTION(TITLE),
     "it is for .svg, .png, .gif and .pdf", .when = WHEN(TO_NO_PICTURE)},
    {OPTION(TITLE), "a plain picture is the board alone", .when = WHEN(PLAIN), .only = EXPORT},
    {OPTION(PLAY_ON), "the picture would end before the target", .when = WHEN(OLDER_BOARD_ONLY)},
    {OPTION(FPS), "one board makes one frame", .with = OPTION(GENERATION),
     .unless = OPTION(PLAY_ON)},
};

/* A message names a circumstance by the option that caused it, if that was given. */
static const struct {
    const char *words;
    OptionSet cause;
} CIRCUMSTANCES[WHEN_END] = {
    [WHEN_OPERAND] = {"a named lesson or file", 0},
    [WHEN_NO_OPERAND] = {"the default file", 0},
    [WHEN_PLAIN] = {"", OPTION(STYLE)},
    [WHEN_TARGET_ONLY] = {"", OPTION(GENERATION)},
    [WHEN_OLDER_BOARD_ONLY] = {"", OPTION(GENERATION)},
    [WHEN_TO_STANDARD_OUTPUT] = {"", OPTION(OUTPUT)},
    [WHEN_TO_NO_GIF] = {"", OPTION(OUTPUT)},
    [WHEN_TO_NO_PICTURE] = {"", OPTION(OUTPUT)},
    [WHEN_TO_NO_BOARDS] = {"", OPTION(OUTPUT)},
    [WHEN_TO_QUESTION] = {"", OPTION(OUTPUT)},
    [WHEN_TO_PINS] = {"", OPTION(OUTPUT)},
    [WHEN_OLDER_BOARD_TO_WORKSPACE] = {"", OPTION(OUTPUT)},
    [WHEN_NOT_PLANE] = {"this file's edges", OPTION(EDGES)},
    [WHEN_TO_ONE_PUZZLE] = {"", OPTION(OUTPUT)},
    [WHEN_ONE_PUZZLE] = {"a single puzzle", 0},
    [WHEN_SEVERAL_PUZZLES] = {"several puzzles", 0},
    [WHEN_PATTERN_LIST] = {"a list of patterns", 0},
    [WHEN_DONT_CARE] = {"don't-care cells", 0},
    [WHEN_SAVED_CHAIN] = {"a workspace that holds its chain", 0},
};

/* An extension that names no format is the command's to refuse, or to write its usual format to. */
static Circumstances of_output(const char *path) {
    Format format = format_of_export(path);
    if (format == FORMAT_UNKNOWN || format == FORMAT_UNWRITTEN)
        return WHEN_IF(path && path[0] == '-' && !path[1], TO_STANDARD_OUTPUT);
    return WHEN_IF(!format_spec(format)->animated, TO_NO_GIF) |
           WHEN_IF(!format_is_picture(format), TO_NO_PICTURE) |
           WHEN_IF(!format_is_board(format), TO_NO_BOARDS) |
           WHEN_IF(format == FORMAT_CNF || format == FORMAT_PINS, TO_QUESTION) |
           WHEN_IF(format == FORMAT_PINS, TO_PINS);
}

static Circumstances of_command_line(const Options *options) {
    bool one_board = options_have(options, OPTION(GENERATION));
    bool older = options->number[OPTION_GENERATION] != 0;
    bool workspace = format_of(options->text[OPTION_OUTPUT]) == FORMAT_WORKSPACE;
    const Overrides *overrides = &options->overrides;
    return of_output(options->text[OPTION_OUTPUT]) |
           (options->operand_count > 0 ? WHEN(OPERAND) : WHEN(NO_OPERAND)) |
           WHEN_IF(options->style.plain, PLAIN) | WHEN_IF(one_board && !older, TARGET_ONLY) |
           WHEN_IF(older, OLDER_BOARD_ONLY) |
           WHEN_IF(older && workspace, OLDER_BOARD_TO_WORKSPACE) |
           WHEN_IF(overrides->has_edges && overrides->edges != EDGES_PLANE, NOT_PLANE);
}

static OptionId first_of(OptionSet set) {
    return (OptionId)__builtin_ctzll(set);
}

static bool check_rule(const OptionRule *rule, const Options *options, Circumstances now,
                       Error *error) {
    if (!options_have(options, rule->options) || options_have(options, rule->unless) ||
        (rule->only & ~options->offered))
        return true;
    const char *name = options_name(first_of(options->given & rule->options));
    if (!rule->with && !rule->when)
        return ERROR_AT(error, NULL, 0, "%s needs %s: %s", name,
                        options_name(first_of(rule->unless)), rule->why);
    if (options_have(options, rule->with))
        return ERROR_AT(error, NULL, 0, "%s does not go with %s: %s", name,
                        options_name(first_of(options->given & rule->with)), rule->why);
    if (!(now & rule->when))
        return true;
    Circumstance circumstance = (Circumstance)__builtin_ctz(now & rule->when);
    OptionSet cause = options->given & CIRCUMSTANCES[circumstance].cause;
    if (cause)
        return ERROR_AT(error, NULL, 0, "%s does not go with %s %.200s: %s", name,
                        options_name(first_of(cause)), options->text[first_of(cause)], rule->why);
    return ERROR_AT(error, NULL, 0, "%s does not go with %s: %s", name,
                    CIRCUMSTANCES[circumstance].words, rule->why);
}

bool option_rules_check(const Options *options, Circumstances of_input, Error *error) {
    Circumstances now = of_command_line(options) | of_input;
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++)
        if (!check_rule(&RULES[i], options, now, error))
            return false;
    return true;
}
