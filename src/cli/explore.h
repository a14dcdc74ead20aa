/* Opens the explorer, for the plain command and for `learn`. */
#ifndef RETROLIFE_CLI_EXPLORE_H
#define RETROLIFE_CLI_EXPLORE_H

#include "cli/command.h"
#include "ui/explorer.h"

/* Fills in the opening from the options. Takes its lessons, which are NULL if reading them failed.
 */
Status explore_with(const Options *options, Opening opening, Error *error);

#endif
