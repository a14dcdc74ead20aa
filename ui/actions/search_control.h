/* Actions' handlers that start, change or stop the search, and leave the cells alone. */
#ifndef RETROLIFE_UI_ACTIONS_SEARCH_CONTROL_H
#define RETROLIFE_UI_ACTIONS_SEARCH_CONTROL_H

#include "ui/model/model.h"

void search_control_delta(Model *model, int by);
void search_control_search_again(Model *model, int argument);
void search_control_minimise(Model *model, int argument);
void search_control_next_strategy(Model *model, int argument);
void search_control_quiet_space(Model *model, int argument);
/* Esc: ends the selection, or else whatever is running. */
void search_control_cancel(Model *model, int argument);

#endif
