/* Turns the crash copies of earlier releases into remembered edits. They are workspaces in folders
 * named "unsaved-*" in the state folder. A folder that is locked is still in use, and is left. */
#ifndef RETROLIFE_UI_JOBS_CRASH_COPIES_H
#define RETROLIFE_UI_JOBS_CRASH_COPIES_H

#include "io/error.h"

/* `taken` gets how many there were. A copy that cannot be read, or written again, stays where it
 * is, and the result is then false. */
bool crash_copies_take_in(int *taken, Error *error);

#endif
