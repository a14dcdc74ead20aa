/* The journals in which the explorer stores results, in "results" in the state folder: one for each
 * puzzle file and each set of terms and pins that it is opened under. */
#ifndef RETROLIFE_UI_JOBS_RESULT_FILES_H
#define RETROLIFE_UI_JOBS_RESULT_FILES_H

#include "files/document.h"

enum { RESULT_FILES_MOST_MEGABYTES = 256 };

/* The caller frees it. NULL as for state_folder_path. */
char *result_file_path(const Document *document, const Pins *pins, Error *error);

/* A descriptor that tells other explorers that these files are in use, until it is closed; or -1.
 */
int result_files_share(char *path);
/* Whether nobody else is using them. If so, nobody can until the descriptor is closed. */
bool result_files_take_alone(int descriptor);
/* Removes those used longest ago, but never `kept`, until the rest are within the limit. */
void result_files_trim(const char *kept);

/* Removes those of a puzzle file, by the name that result_files_owner gives; or with NULL, all. */
bool result_files_forget(const char *owner, int *count, Error *error);
const char *result_files_owner(const Document *document);

#endif
