/* What each option is called, what it takes, and which commands take it. The rows are in
 * option_table.def. */
#ifndef RETROLIFE_UI_OPTIONS_OPTION_TABLE_H
#define RETROLIFE_UI_OPTIONS_OPTION_TABLE_H

#include "io/error.h"

#include <stdint.h>
#include <stdio.h>

typedef enum {
    OPTION_NONE, /* ends a list of options */
#define OPTION(id, ...) OPTION_##id,
#include "ui/options/option_table.def"
#undef OPTION
    OPTION_END
} OptionId;

/* A set of commands. A new command gets a bit, and joins the families that it belongs to. */
typedef unsigned Commands;
enum {
    FOR_EXPLORE = 1 << 0,
    FOR_LEARN = 1 << 1,
    FOR_SOLVE = 1 << 2,
    FOR_SCORE = 1 << 3,
    FOR_MERGE = 1 << 4,
    FOR_COUNT = 1 << 5,
    FOR_ORPHAN = 1 << 6,
    FOR_STEP = 1 << 7,
    FOR_GENERATE = 1 << 8,
    FOR_EXPORT = 1 << 9,
    FOR_WORKSHEET = 1 << 10,
    FOR_HANDOUT = 1 << 11,
    FOR_FORGET = 1 << 12,
    FOR_FORCED = 1 << 13,
    FOR_ALL = INT32_MAX,

    FOR_BATCHES = FOR_SOLVE | FOR_EXPORT,               /* solve many puzzles in one run */
    FOR_SOLVERS = FOR_BATCHES | FOR_EXPLORE,            /* search for a chain */
    FOR_CHAINS = FOR_SOLVERS | FOR_COUNT,               /* ask about chains, under all the terms */
    FOR_TERMS = FOR_CHAINS | FOR_FORCED,                /* take a margin, a symmetry and a limit */
    FOR_SEARCHES = FOR_TERMS | FOR_ORPHAN,              /* search for anything */
    FOR_PATTERNS = FOR_SEARCHES | FOR_STEP,             /* read a pattern, a picture or words */
    FOR_READERS = FOR_PATTERNS | FOR_SCORE | FOR_MERGE, /* read puzzles */
    FOR_PINS = FOR_TERMS | FOR_SCORE | FOR_MERGE,       /* read pins */
    FOR_CHOOSERS = FOR_BATCHES | FOR_SCORE | FOR_COUNT | FOR_FORCED | FOR_ORPHAN |
                   FOR_STEP,                   /* take some ids */
    FOR_MAKERS = FOR_GENERATE | FOR_WORKSHEET, /* make puzzles */
    FOR_PICTURES = FOR_EXPLORE | FOR_EXPORT,   /* draw a chain */
};

typedef struct {
    const char *name;  /* such as "--max-population" */
    const char *value; /* such as "N"; NULL for a switch */
    const char *group; /* its heading in --help */
    const char *help;
    Commands commands;

    bool file;           /* it takes a file's name */
    bool once;           /* a second would read as "this one too", so is refused */
    const char *also;    /* another spelling of the name */
    int64_t least, most; /* they differ if it takes a whole number */
    const char *choices; /* the words that it takes, with spaces between them */
    const char *takes;   /* what it takes, if its range or its choices do not say */

    const char *setting; /* its name in the explorer, if it can be changed there */
    const char *unset;   /* the word that the explorer shows for having no value */
} OptionSpec;

extern const OptionSpec OPTIONS[OPTION_END];

enum { TAKES_TEXT = 80 };

/* What the option takes, such as "a whole number from 1 to 32" or "on or off". */
void option_takes(OptionId id, char text[TAKES_TEXT]);
/* Reads a whole number within the option's range, or gives a word's place among its choices, from
 * 0. False if the text is neither. */
bool option_number(OptionId id, const char *text, int64_t *number);
/* Always false. The error says what the option takes, and calls the option `subject`. */
bool option_refuse(OptionId id, const char *subject, const char *text, Error *error);

/* The options of one command, under the headings of their groups. */
void option_table_print(FILE *stream, Commands command);

#endif
