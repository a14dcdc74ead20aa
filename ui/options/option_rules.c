#include "ui/options/option_rules.h"

#include "formats/format.h"

typedef OptionId OptionList[16]; /* up to 15, so that OPTION_NONE ends the list */

/* Any of `options` is refused together with any of `with`, or under any of `when`, unless one of
 * `unless` is given. A rule that has only `unless` says that the options need one of those, of
 * which there are one or two. */
typedef struct {
    OptionList options;
    const char *why;
    OptionList with;
    Circumstances when;
    OptionList unless;
    Commands only; /* the rule is for these commands; 0 for all */
} OptionRule;

#define CHOOSING OPTION_IDS, OPTION_SHARD
#define SHORTCUTS OPTION_KNOWN, OPTION_NO_SHORTCUTS
#define METHOD OPTION_SEED, OPTION_STRATEGY, OPTION_QUIET_SPACE, OPTION_SET, OPTION_STATISTICS
#define SCOPE OPTION_GENERATION, OPTION_CHAIN

/* The first rule that is broken gives the message. --time, --work, --budget and --jobs are limits,
 * which a command keeps to even if it has nothing to search for. */
static const OptionRule RULES[] = {
    /* The input. */
    {{OPTION_WIDTH, OPTION_DITHER, OPTION_INVERT, OPTION_BLANK, OPTION_MEMBER, OPTION_ID, CHOOSING,
      SHORTCUTS},
     "--text makes one pattern, and reads no file",
     .with = {OPTION_TEXT}},
    {{OPTION_TEXT, OPTION_CROP, OPTION_WIDTH, OPTION_DITHER, OPTION_INVERT, OPTION_BLANK,
      OPTION_MEMBER, OPTION_ID, CHOOSING},
     "the search makes its own patterns, and reads none",
     .with = {OPTION_FIND}},
    {{OPTION_EDGES}, "an orphan has no parent under any edges", .with = {OPTION_FIND}},
    {{OPTION_SYMMETRY, OPTION_OUTPUT},
     "it is for the new orphan that a search finds",
     .unless = {OPTION_FIND},
     .only = FOR_ORPHAN},
    {{OPTION_BLANK},
     "a LifeHistory patch is no picture",
     .with = {OPTION_WIDTH, OPTION_DITHER, OPTION_INVERT}},
    {{OPTION_MEMBER, OPTION_BLANK}, "name the file to read", .when = WHEN(NO_OPERAND)},
    {{OPTION_ID},
     "--id picks one puzzle, and the other option is for several",
     .with = {CHOOSING, SHORTCUTS}},
    {{OPTION_COUNT, OPTION_SIZE, OPTION_DELTA, OPTION_RULE, OPTION_SEED},
     "a lesson has its own boards",
     .when = WHEN(OPERAND),
     .only = FOR_WORKSHEET},
    {{OPTION_MARGIN}, "only the plane has a margin", .when = WHEN(NOT_PLANE)},
    {{OPTION_SOFT},
     "it makes the pins of those options soft; in a pins file, write prefer before a pin",
     .unless = {OPTION_PIN_START, OPTION_PIN_DEAD}},

    /* The search. */
    {{OPTION_DEEPEST},
     "--deepest finds the delta and the start itself",
     .with = {OPTION_DELTA, OPTION_SOLUTION, OPTION_GENERATION}},
    {{OPTION_MAX_WRONG},
     "at one delta, --closest writes the start with the fewest wrong cells",
     .unless = {OPTION_DEEPEST}},
    {{OPTION_MAX_WRONG}, "only an exact start can be minimised", .with = {OPTION_MINIMISE}},
    {{OPTION_ALTERNATIVES},
     "each of the two uses the whole time limit, so do them in two runs",
     .with = {OPTION_MINIMISE, OPTION_DEEPEST}},
    {{OPTION_CERTIFICATE},
     "a certificate is for one --delta, and for a proof that there is no start or no smaller one",
     .with = {OPTION_DEEPEST, OPTION_ALTERNATIVES, OPTION_FORCE_CHANGE}},
    {{OPTION_DISTINCT, OPTION_SHEET},
     "it is for a list of starts",
     .unless = {OPTION_ALTERNATIVES}},
    {{OPTION_FORCE_CHANGE},
     "give a fixed --delta or --max-population instead",
     .with = {OPTION_MINIMISE, OPTION_DEEPEST}},
    {{OPTION_SHEET},
     "the JSON takes standard output",
     .with = {OPTION_JSON},
     .unless = {OPTION_OUTPUT}},
    {{OPTION_ALTERNATIVES, OPTION_DEEPEST, OPTION_CERTIFICATE, OPTION_FORCE_CHANGE},
     "it is for one puzzle: pick it with --id",
     .with = {CHOOSING, SHORTCUTS},
     .when = WHEN(SEVERAL_PUZZLES)},
    {{OPTION_ALTERNATIVES, OPTION_MINIMISE, OPTION_CLOSEST, OPTION_DEEPEST, OPTION_CERTIFICATE,
      OPTION_FORCE_CHANGE, OPTION_STRATEGY, OPTION_QUIET_SPACE, OPTION_SET, SHORTCUTS},
     "it is for the search for an exact start; give --goal exact",
     .when = WHEN(LIKELIEST)},
    {{OPTION_WARM_UP},
     "it is for a batch of exact starts; give --goal exact",
     .when = WHEN(LIKELIEST)},
    {{OPTION_WARM_UP},
     "it is for a batch; for one puzzle give --ids, or raise --delta",
     .with = {OPTION_TEXT, OPTION_ID, OPTION_ALTERNATIVES, OPTION_DEEPEST, OPTION_CERTIFICATE,
              OPTION_FORCE_CHANGE},
     .when = WHEN(ONE_PUZZLE)},
    {{OPTION_WARM_UP},
     "the search then chooses an ancestor, and cannot also choose among starts",
     .with = {OPTION_MINIMISE, OPTION_MAX_POPULATION, OPTION_SOFT}},
    {{OPTION_PROBABILITIES},
     "probabilities are for one delta; choose it with --delta",
     .with = {OPTION_DEEPEST}},
    {{OPTION_KNOWN},
     "reusing a known start is one of the shortcuts",
     .with = {OPTION_NO_SHORTCUTS}},
    {{OPTION_KNOWN},
     "a batch cannot reuse known starts then",
     .with = {OPTION_SYMMETRY, OPTION_MAX_POPULATION},
     .when = WHEN(DONT_CARE)},
    {{METHOD, SHORTCUTS, OPTION_GOAL, OPTION_CLOSEST, OPTION_DEEPEST},
     "this export makes no search",
     .with = {OPTION_SOLUTION},
     .when = WHEN(TO_QUESTION) | WHEN(TARGET_ONLY),
     .only = FOR_EXPORT},
    {{METHOD}, "that chain is written as it is, with no search", .when = WHEN(SAVED_CHAIN)},
    {{OPTION_BUDGET, OPTION_WARM_UP, SHORTCUTS, OPTION_JSON, OPTION_PROBABILITIES},
     "it is for a batch, which writes a .csv submission",
     .when = WHEN(PATTERN_LIST)},

    /* The output. */
    {{OPTION_OUTPUT},
     "the output file can hold only one puzzle's forced cells; --json lists those of several",
     .with = {CHOOSING},
     .only = FOR_FORCED},
    {{SCOPE}, "the output's extension chooses the format", .unless = {OPTION_OUTPUT}},
    {{OPTION_GENERATION}, "choose either one board or the whole chain", .with = {OPTION_CHAIN}},
    {{SCOPE}, "that format has no generations to choose from", .when = WHEN(TO_QUESTION)},
    {{OPTION_GENERATION},
     "a workspace holds the whole chain, or with --generation 0 the target alone",
     .when = WHEN(OLDER_BOARD_TO_WORKSPACE)},
    {{CHOOSING, SHORTCUTS},
     "several puzzles make a .csv submission, or with --chain a file of boards; --id picks one",
     .with = {OPTION_GENERATION},
     .when = WHEN(TO_ONE_PUZZLE)},
    {{SHORTCUTS}, "it is for a batch, which writes only the starts", .with = {OPTION_CHAIN}},
    {{SHORTCUTS}, "it is for a batch", .when = WHEN(ONE_PUZZLE)},
    {{OPTION_SOLUTION, OPTION_NO_CATALOGUE},
     "that format holds only the puzzle, and no answer",
     .when = WHEN(TO_QUESTION)},
    {{OPTION_DELTA, OPTION_RULE, OPTION_SYMMETRY, OPTION_MAX_POPULATION},
     "a pins file holds only pins",
     .when = WHEN(TO_PINS),
     .only = FOR_EXPORT},
    {{OPTION_ALTERNATIVES},
     "alternatives need a format for boards, such as .csv, .rle or .cells",
     .when = WHEN(TO_NO_BOARDS)},
    {{OPTION_JSON}, "the JSON takes standard output", .when = WHEN(TO_STANDARD_OUTPUT)},
    {{OPTION_JSON},
     "the JSON takes standard output, so several starts need -o OUT",
     .with = {CHOOSING, SHORTCUTS},
     .when = WHEN(SEVERAL_PUZZLES),
     .unless = {OPTION_OUTPUT},
     .only = FOR_SOLVE},

    /* Pictures. */
    {{OPTION_FPS, OPTION_PLAY_ON}, "it is for a .gif", .when = WHEN(TO_NO_GIF)},
    {{OPTION_STYLE, OPTION_CELL, OPTION_COLOURS, OPTION_TITLE},
     "it is for .svg, .png, .gif and .pdf",
     .when = WHEN(TO_NO_PICTURE)},
    {{OPTION_TITLE}, "a plain picture is the board alone", .when = WHEN(PLAIN), .only = FOR_EXPORT},
    {{OPTION_PLAY_ON}, "the picture would end before the target", .when = WHEN(OLDER_BOARD_ONLY)},
    {{OPTION_FPS},
     "a single board is not animated",
     .with = {OPTION_GENERATION},
     .unless = {OPTION_PLAY_ON}},
};

/* A message names a circumstance by the option that caused it, if that was given. */
static const struct {
    const char *words;
    OptionId cause;
} CIRCUMSTANCES[WHEN_END] = {
    [WHEN_OPERAND] = {"a named lesson or file", OPTION_NONE},
    [WHEN_NO_OPERAND] = {"the default file", OPTION_NONE},
    [WHEN_PLAIN] = {"", OPTION_STYLE},
    [WHEN_TARGET_ONLY] = {"", OPTION_GENERATION},
    [WHEN_OLDER_BOARD_ONLY] = {"", OPTION_GENERATION},
    [WHEN_TO_STANDARD_OUTPUT] = {"", OPTION_OUTPUT},
    [WHEN_TO_NO_GIF] = {"", OPTION_OUTPUT},
    [WHEN_TO_NO_PICTURE] = {"", OPTION_OUTPUT},
    [WHEN_TO_NO_BOARDS] = {"", OPTION_OUTPUT},
    [WHEN_TO_QUESTION] = {"", OPTION_OUTPUT},
    [WHEN_TO_PINS] = {"", OPTION_OUTPUT},
    [WHEN_OLDER_BOARD_TO_WORKSPACE] = {"", OPTION_OUTPUT},
    [WHEN_NOT_PLANE] = {"this file's edges", OPTION_EDGES},
    [WHEN_TO_ONE_PUZZLE] = {"", OPTION_OUTPUT},
    [WHEN_ONE_PUZZLE] = {"a single puzzle", OPTION_NONE},
    [WHEN_SEVERAL_PUZZLES] = {"several puzzles", OPTION_NONE},
    [WHEN_PATTERN_LIST] = {"a list of patterns", OPTION_NONE},
    [WHEN_DONT_CARE] = {"don't-care cells", OPTION_NONE},
    [WHEN_LIKELIEST] = {"the likeliest past, which is the goal for 2014 rows", OPTION_GOAL},
    [WHEN_SAVED_CHAIN] = {"a workspace that holds its chain", OPTION_NONE},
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
    bool one_board = options_have(options, OPTION_GENERATION);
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

static bool check_rule(const OptionRule *rule, const Options *options, Circumstances now,
                       Error *error) {
    const char *name = OPTIONS[options_first_given(options, rule->options)].name;
    if (!name || options_first_given(options, rule->unless) ||
        (rule->only && !(rule->only & options->command)))
        return true;
    if (!*rule->with && !rule->when)
        return ERROR_AT(error, NULL, 0, "%s needs %s%s%s: %s", name, OPTIONS[*rule->unless].name,
                        rule->unless[1] ? " or " : "",
                        rule->unless[1] ? OPTIONS[rule->unless[1]].name : "", rule->why);
    const char *other = OPTIONS[options_first_given(options, rule->with)].name;
    if (other)
        return ERROR_AT(error, NULL, 0, "%s does not go with %s: %s", name, other, rule->why);
    if (!(now & rule->when))
        return true;
    Circumstance circumstance = (Circumstance)__builtin_ctz(now & rule->when);
    OptionId cause = CIRCUMSTANCES[circumstance].cause;
    if (options->given[cause])
        return ERROR_AT(error, NULL, 0, "%s does not go with %s %.200s: %s", name,
                        OPTIONS[cause].name, options->text[cause], rule->why);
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
