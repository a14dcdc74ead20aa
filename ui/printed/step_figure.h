/* What the screen shows at a step of a lesson, drawn for paper. */
#ifndef RETROLIFE_UI_PRINTED_STEP_FIGURE_H
#define RETROLIFE_UI_PRINTED_STEP_FIGURE_H

#include "pictures/sheet.h"
#include "ui/model/model.h"

/* The boards, with their marks. The cursor and the focus are drawn if the step speaks of them. */
void step_figure_add_boards(Sheet *sheet, const Model *model, const LessonStep *step);
/* Notes on what the marks mean, and on what the screen says beside the boards. */
void step_figure_add_notes(Sheet *sheet, const Model *model, const LessonStep *step);

#endif
