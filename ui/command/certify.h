/* --certificate, for the commands that end in a proof. */
#ifndef RETROLIFE_UI_COMMAND_CERTIFY_H
#define RETROLIFE_UI_COMMAND_CERTIFY_H

#include "solver/orphan/orphan.h"
#include "ui/command/command_input.h"

/* Each writes the certificate if it is asked for and something was proved. False if that fails. */
bool certify_solve(CommandInput *input, Error *error);
bool certify_orphans(const CommandInput *input, const Orphans *orphans, Error *error);

#endif
