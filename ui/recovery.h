/* Keeps unsaved work in the XDG state folder as it happens, and offers it after a crash.
 *
 * Each running explorer has a folder of workspaces there, which it holds locked. A folder that is
 * not locked was left by one that did not end in order. */
#ifndef RETROLIFE_UI_RECOVERY_H
#define RETROLIFE_UI_RECOVERY_H

#include "ui/model.h"

typedef struct Recovery Recovery;

Recovery *recovery_new(void);
/* With `keep`, the copies stay for the next start. */
void recovery_free(Recovery *recovery, bool keep);

/* Brings the copies up to date with the model. */
void recovery_update(Recovery *recovery, Model *model);

/* Asks about the next workspace that was left behind, if there is one. */
void recovery_offer(Model *model);

#endif
