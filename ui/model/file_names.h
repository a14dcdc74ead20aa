/* File names as they are typed at a prompt. */
#ifndef RETROLIFE_UI_MODEL_FILE_NAMES_H
#define RETROLIFE_UI_MODEL_FILE_NAMES_H

#include "ui/model/model.h"

/* A path as typed, less the spaces round it, and with "~/" made the home folder. */
void file_name_expand(const char *typed, char path[PROVENANCE_PATH]);
/* Adds to the prompt's text as much as all the files that start with it have in common, and lists
 * them. */
void file_name_complete(Model *model);

#endif
