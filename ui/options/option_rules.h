/* Which options need another, and which do not go together. No option is accepted and then ignored:
 * whatever could have no effect is refused by one table, in option_rules.c. */
#ifndef RETROLIFE_UI_OPTIONS_OPTION_RULES_H
#define RETROLIFE_UI_OPTIONS_OPTION_RULES_H

#include "ui/options/options.h"

/* What an option may clash with, apart from another option. */
typedef enum {
    /* The command line shows these. */
    WHEN_OPERAND,
    WHEN_NO_OPERAND,
    WHEN_PLAIN,
    WHEN_TARGET_ONLY,
    WHEN_OLDER_BOARD_ONLY,
    WHEN_TO_STANDARD_OUTPUT,
    WHEN_TO_NO_GIF,
    WHEN_TO_NO_PICTURE,
    WHEN_TO_NO_BOARDS,
    WHEN_TO_QUESTION, /* a formula or pins, for which nothing is solved */
    WHEN_TO_PINS,
    WHEN_OLDER_BOARD_TO_WORKSPACE,
    WHEN_NOT_PLANE, /* the input may show this too */
    /* A command knows these once it has read its input. */
    WHEN_TO_ONE_PUZZLE, /* the output's format cannot hold several */
    WHEN_ONE_PUZZLE,
    WHEN_SEVERAL_PUZZLES,
    WHEN_PATTERN_LIST, /* several puzzles that are solved in turn, and not as a batch */
    WHEN_DONT_CARE,
    WHEN_SAVED_CHAIN,
    WHEN_LIKELIEST, /* the goal, whether it was given or is the default */
    WHEN_END,
} Circumstance;

typedef uint32_t Circumstances;
_Static_assert(WHEN_END <= 32, "Circumstances has a bit for each");
#define WHEN(name) (UINT32_C(1) << WHEN_##name)
#define WHEN_IF(condition, name) ((condition) ? WHEN(name) : 0)

/* False, with a message that names both sides, if the options break a rule. `of_input` is 0 until
 * the input has been read. */
bool option_rules_check(const Options *options, Circumstances of_input, Error *error);

#endif
