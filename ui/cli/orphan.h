/* What the two forms of the orphan command share: `orphan FILE`, and `orphan --find`. */
#ifndef RETROLIFE_UI_CLI_ORPHAN_H
#define RETROLIFE_UI_CLI_ORPHAN_H

#include "solver/orphan/orphan.h"
#include "ui/command/command_input.h"

/* The verdict's line, and the rule if there is an orphan and the rule is not Life. */
void orphan_print_verdict(const CommandInput *input, const Orphans *orphans);
/* Its place, its size unless it is named, and its cells. */
void orphan_print(const CommandInput *input, const Orphan *orphan);

Status orphan_find_new(const Options *options, Error *error);

#endif
