/* Keeps unsaved work in the XDG state folder as it happens, and offers it after a crash.
 *
 * Each running explorer has a folder of workspaces there, which it holds locked. A folder that is
 * not locked was left by one that did not end in order. */
#ifndef RETROLIFE_UI_EXPLORER_RECOVERY_H
#define RETROLIFE_UI_EXPLORER_RECOVERY_H

#include "ui/model/model.h"

typedef struct Recovery Recovery;

Recovery *recovery_new(void);
/* Removes the copies. */
void recovery_free(Recovery *recovery);

/* Brings the model's copies up to date. False if it has put up a warning. */
bool recovery_update(Model *model);
/* For a program that is told to end: also copies what a search has found so far. */
void recovery_keep_all(Model *model);

/* Asks about the next workspace that was left behind, if there is one. */
void recovery_offer(Model *model);

#endif
