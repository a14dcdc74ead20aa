/* Where the program keeps what it remembers between runs: "retrolife" in the XDG state folder. */
#ifndef RETROLIFE_UI_JOBS_STATE_FOLDER_H
#define RETROLIFE_UI_JOBS_STATE_FOLDER_H

#include "io/error.h"

#include <glob.h>

/* The path of something in it, which the caller frees. NULL if there is no such folder to be had.
 */
char *state_folder_path(const char *name, Error *error);
/* Makes the folders that lead to a path. If that fails, so will the next use of the path. */
void state_folder_make_parents(char *path);
/* The files that match `pattern` in a folder whose name may itself hold wildcards. */
void state_folder_find(const char *folder, const char *pattern, glob_t *found);
/* It is no fault if there is no such file. */
bool state_folder_remove(const char *name, Error *error);

#endif
