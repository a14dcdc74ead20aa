/* Handlers that write files, open others or leave, each after asking whatever could cost work. */
#ifndef RETROLIFE_UI_ACTIONS_FILES_H
#define RETROLIFE_UI_ACTIONS_FILES_H

#include "ui/model/model.h"

/* In ui/actions/files_out.c. */
void files_ask_export(Model *model, int argument);
void files_ask_submission(Model *model, int argument);
void files_ask_save(Model *model, int argument);

/* Writes every puzzle solved so far, now. */
ExportResult files_write_submission(const Model *model, const char *path);

/* In ui/actions/files_in.c. */
void files_ask_open(Model *model, int argument);
void files_ask_blank(Model *model, int argument);
void files_ask_quit(Model *model, int argument);

/* A path as typed, less the spaces round it, and with "~/" made the home folder. */
void files_expand(const char *typed, char path[PROVENANCE_PATH]);

#endif
