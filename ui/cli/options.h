/* The command line's options: one table parses them and prints their help. Which of them go
 * together is in option_rules.c. */
#ifndef RETROLIFE_UI_CLI_OPTIONS_H
#define RETROLIFE_UI_CLI_OPTIONS_H

#include "pictures/picture_style.h"
#include "solver/batch/selection.h"
#include "solver/belief/kernel.h"
#include "solver/question.h"

typedef enum {
    OPTION_OUTPUT,
    OPTION_ID,
    OPTION_IDS,
    OPTION_SHARD,
    OPTION_MEMBER,
    OPTION_TEXT,
    OPTION_CROP,
    OPTION_WIDTH,
    OPTION_DITHER,
    OPTION_INVERT,
    OPTION_BLANK,
    OPTION_DELTA,
    OPTION_STEPS, /* --delta, where it may be any number */
    OPTION_EDGES,
    OPTION_MARGIN,
    OPTION_RULE,
    OPTION_SYMMETRY,
    OPTION_MAX_POPULATION,
    OPTION_PINS,
    OPTION_PIN_START,
    OPTION_PIN_DEAD,
    OPTION_SOFT,
    OPTION_SOLUTION,
    OPTION_SEED,
    OPTION_TIME,
    OPTION_WORK,
    OPTION_BUDGET,
    OPTION_JOBS,
    OPTION_KNOWN,
    OPTION_NO_SHORTCUTS,
    OPTION_VECTOR,
    OPTION_STRATEGY,
    OPTION_QUIET_SPACE,
    OPTION_SET,
    OPTION_STATISTICS,
    OPTION_ALTERNATIVES,
    OPTION_MINIMISE,
    OPTION_CLOSEST,
    OPTION_DEEPEST,
    OPTION_LIMIT,
    OPTION_NO_CATALOGUE,
    OPTION_GENERATION,
    OPTION_CHAIN,
    OPTION_STYLE,
    OPTION_CELL,
    OPTION_COLOURS,
    OPTION_FPS,
    OPTION_PLAY_ON,
    OPTION_TITLE,
    OPTION_COUNT,
    OPTION_SIZE,
    OPTION_TRAIN,
    OPTION_JSON,
    OPTION_ALL,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_END,
} OptionId;

typedef uint64_t OptionSet;
_Static_assert(OPTION_END <= 64, "an OptionSet has a bit for each option");
#define OPTION(name) (UINT64_C(1) << OPTION_##name)
#define PIN_OPTIONS (OPTION(PINS) | OPTION(PIN_START) | OPTION(PIN_DEAD) | OPTION(SOFT))

/* Strings are borrowed from argv. */
typedef struct {
    OptionSet offered, given; /* by the command, and by the user */
    char **operands;          /* ends with NULL */
    int operand_count;

    const char *text[OPTION_END];
    int64_t number[OPTION_END]; /* of an option that takes a whole number; else 0 */
    Overrides overrides;
    Selection selection;
    Method method;
    PolicyChanges changes; /* the method points here */
    bool lists_policy;     /* --set list */
    Kernel kernel;
    PictureStyle style;
    double seconds, budget;
} Options;

static inline bool options_have(const Options *options, OptionSet any) {
    return (options->given & any) != 0;
}

/* `arguments` ends with NULL, and is left holding just the operands. */
bool options_parse(Options *options, char **arguments, OptionSet allowed, Error *error);
/* Such as "--delta". */
const char *options_name(OptionId id);
void options_print_help(FILE *stream, OptionSet allowed);

#endif
