/* The terms of a lesson, as facts about the model. */
#ifndef RETROLIFE_UI_LESSONS_FACTS_H
#define RETROLIFE_UI_LESSONS_FACTS_H

#include "files/lesson_file.h"
#include "ui/model/model.h"

bool facts_hold(const Model *model, const Conditions *goal);
/* What to tell a student who cannot meet the goal from here; or NULL. */
const char *facts_obstacle(const Model *model, const Conditions *goal);
void facts_set(Model *model, const Conditions *setting);
/* Whether the goal is about the watched solver. */
bool facts_need_watching(const Conditions *goal);
/* Whether the goal is a past that the student draws. */
bool facts_need_hand(const Conditions *goal);

#endif
