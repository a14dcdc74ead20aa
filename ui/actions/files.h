/* Handlers that write files (files_out.c), and open others or leave (files_in.c), each after asking
 * about whatever could cost work. */
#ifndef RETROLIFE_UI_ACTIONS_FILES_H
#define RETROLIFE_UI_ACTIONS_FILES_H

#include "ui/actions/actions.h"

/* Writes every puzzle solved so far, now. */
ExportResult files_write_submission(const Model *model, const char *path);

/* A path as typed, less the spaces round it, and with "~/" made the home folder. */
void files_expand(const char *typed, char path[PROVENANCE_PATH]);

/* Asks first if there is unsaved work, and waits for any export. */
void files_quit(Model *model);

#endif
