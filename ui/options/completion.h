/* Writes the completion script for bash, from the table of options. */
#ifndef RETROLIFE_UI_OPTIONS_COMPLETION_H
#define RETROLIFE_UI_OPTIONS_COMPLETION_H

#include "ui/options/option_table.h"

typedef struct {
    const char *name;
    Commands bit;
} NamedCommand;

/* The first command is the one that runs when the command line names none. */
void completion_print(FILE *stream, const NamedCommand *commands, size_t count);

#endif
