/* Handlers that write files (files_out.c), and open others or leave (files_in.c), each after asking
 * about whatever could cost work. */
#ifndef RETROLIFE_UI_ACTIONS_FILES_H
#define RETROLIFE_UI_ACTIONS_FILES_H

#include "ui/actions/actions.h"

/* Reads the open picture again, by the present settings. */
void files_reopen(Model *model);
/* Asks first if there is unsaved work, and waits for any export. */
void files_quit(Model *model);

#endif
