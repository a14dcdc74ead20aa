/* Handlers that change what is in view, and nothing that undo would restore. */
#ifndef RETROLIFE_UI_ACTIONS_NAVIGATE_H
#define RETROLIFE_UI_ACTIONS_NAVIGATE_H

#include "ui/model/model.h"

void navigate_rows(Model *model, int by);
void navigate_columns(Model *model, int by);
void navigate_focus(Model *model, int older_by);
void navigate_select(Model *model, int argument);
void navigate_play(Model *model, int argument);
/* One beat of playing. */
void navigate_tick(Model *model);

void navigate_puzzles(Model *model, int by);
void navigate_ask_id(Model *model, int argument);
void navigate_ask_filter(Model *model, int argument);
void navigate_mode(Model *model, int mode);
void navigate_help(Model *model, int lines);

void navigate_zoom(Model *model, int argument);
void navigate_orphans(Model *model, int argument);
void navigate_forced(Model *model, int argument);
void navigate_truth(Model *model, int argument);
void navigate_inspector(Model *model, int argument);
void navigate_clauses(Model *model, int by);
void navigate_map(Model *model, int argument);
void navigate_births(Model *model, int argument);
void navigate_count(Model *model, int argument);

/* In the menu of patterns to stamp. */
void navigate_open_stamps(Model *model, int argument);
bool navigate_stamp_fits(const Model *model, int stamp);
void navigate_stamps(Model *model, int by);
void navigate_turn_stamp(Model *model, int argument);
void navigate_chosen_stamp(const Model *model, Shape *shape);
void navigate_use_stamp(Model *model, int argument);

#endif
