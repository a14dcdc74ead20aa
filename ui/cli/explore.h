/* Opens the explorer, for the plain command and for `learn`. */
#ifndef RETROLIFE_UI_CLI_EXPLORE_H
#define RETROLIFE_UI_CLI_EXPLORE_H

#include "ui/command/command.h"
#include "ui/explorer/explorer.h"

/* Fills in the config from the options. Takes its lessons, which are NULL if reading them failed.
 */
Status explore_with(const Options *options, ExplorerConfig config, Error *error);

#endif
