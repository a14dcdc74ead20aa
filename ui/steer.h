/* Actions' handlers that start, change or stop the search, and leave the cells alone. */
#ifndef RETROLIFE_UI_STEER_H
#define RETROLIFE_UI_STEER_H

#include "ui/model.h"

void steer_delta(Model *model, int by);
void steer_search_again(Model *model, int argument);
void steer_minimise(Model *model, int argument);
void steer_next_strategy(Model *model, int argument);
void steer_quiet_space(Model *model, int argument);
/* Esc: ends the selection, or else whatever is running. */
void steer_cancel(Model *model, int argument);

#endif
