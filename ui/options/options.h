/* The options of one command line, read by option_table.def. Which of them go together is in
 * option_rules.c. */
#ifndef RETROLIFE_UI_OPTIONS_OPTIONS_H
#define RETROLIFE_UI_OPTIONS_OPTIONS_H

#include "files/document.h"
#include "solver/batch/selection.h"
#include "solver/belief/kernel.h"
#include "ui/options/settings.h"

#define PIN_OPTIONS OPTION_PINS, OPTION_PIN_START, OPTION_PIN_DEAD, OPTION_SOFT

/* Strings are borrowed from argv. */
typedef struct {
    Commands command;
    char **operands; /* ends with NULL */
    int operand_count;

    bool given[OPTION_END];
    const char *text[OPTION_END];
    int64_t number[OPTION_END]; /* as option_number gives it; else 0 */
    Overrides overrides;
    Selection selection;
    Method method;
    PolicyChanges changes; /* the method points here */
    bool lists_policy;     /* --set list */
    Box find_box;          /* of --find */
    Kernel kernel;
    PictureStyle style;
    double seconds, budget;
    double wrong_percent; /* of --max-wrong N%; a plain N is among the numbers */
} Options;

/* The first of these that was given, or else OPTION_NONE, which also ends the list. */
OptionId options_first_given(const Options *options, const OptionId *ids);
/* Whether any of these was given, as in options_have(options, OPTION_IDS, OPTION_SHARD). */
#define options_have(options, ...)                                                                 \
    (options_first_given(options, (const OptionId[]){__VA_ARGS__, OPTION_NONE}) != OPTION_NONE)

/* `arguments` ends with NULL, and is left holding just the operands. */
bool options_parse(Options *options, char **arguments, Commands command, Error *error);

#endif
