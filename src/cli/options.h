/* The command line's options: one table parses them and prints their help. */
#ifndef RETROLIFE_CLI_OPTIONS_H
#define RETROLIFE_CLI_OPTIONS_H

#include "batch/selection.h"
#include "solver/question.h"

typedef enum {
    OPTION_OUTPUT,
    OPTION_ID,
    OPTION_IDS,
    OPTION_SHARD,
    OPTION_MEMBER,
    OPTION_DELTA,
    OPTION_STEPS, /* --delta, where it may be any number */
    OPTION_EDGES,
    OPTION_MARGIN,
    OPTION_PINS,
    OPTION_SOLUTION,
    OPTION_SEED,
    OPTION_TIME,
    OPTION_JOBS,
    OPTION_STRATEGY,
    OPTION_QUIET_SPACE,
    OPTION_ALTERNATIVES,
    OPTION_MINIMISE,
    OPTION_LIMIT,
    OPTION_NO_CATALOGUE,
    OPTION_GENERATION,
    OPTION_CHAIN,
    OPTION_COUNT,
    OPTION_SIZE,
    OPTION_TRAIN,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_END,
} OptionId;

typedef uint32_t OptionSet;
#define OPTION(name) (UINT32_C(1) << OPTION_##name)

enum { MOST_OPERANDS = 2 };

/* Strings are borrowed from argv. */
typedef struct {
    OptionSet given;
    const char *operands[MOST_OPERANDS];
    int operand_count; /* may be more than were kept */

    const char *text[OPTION_END];
    int64_t number[OPTION_END]; /* of an option that takes a whole number; else 0 */
    Overrides overrides;
    Selection selection;
    Method method;
    double seconds;
} Options;

static inline bool options_have(const Options *options, OptionSet any) {
    return (options->given & any) != 0;
}

/* `arguments` ends with NULL. */
bool options_parse(Options *options, char *const *arguments, OptionSet allowed, Error *error);
void options_print_help(FILE *stream, OptionSet allowed);

#endif
