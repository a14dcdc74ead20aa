/* The explorer, as the command line sees it. */
#ifndef RETROLIFE_UI_EXPLORER_EXPLORER_H
#define RETROLIFE_UI_EXPLORER_EXPLORER_H

#include "ui/model/config.h"

/* Runs until the user leaves. After a fatal signal it tidies up and dies of that signal. */
bool explorer_run(ExplorerConfig *config, Error *error);

#endif
