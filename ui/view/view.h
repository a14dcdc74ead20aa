/* The views. They draw the model and change nothing in it. */
#ifndef RETROLIFE_UI_VIEW_VIEW_H
#define RETROLIFE_UI_VIEW_VIEW_H

#include "ui/terminal/canvas.h"
#include "ui/view/cell_marks.h"
#include "ui/view/layout.h"

/* The whole screen. */
void view_draw(Canvas *canvas, const Model *model);

/* Its parts, one to a file. */
void view_boards(const Canvas *canvas, const Model *model);
void view_list(const Canvas *canvas, const Model *model);
void view_stamps(const Canvas *canvas, const Model *model);
void view_lessons(const Canvas *canvas, const Model *model);
void view_lesson(const Canvas *canvas, const Model *model, Box area);
void view_inspector(const Canvas *canvas, const Model *model, Box area);
void view_help(const Canvas *canvas, const Model *model);

/* How far the help can scroll. */
int view_help_last_line(Screen screen);

/* A dead and a live cell with this mark, and its name. */
void view_swatch(const Canvas *canvas, Pen *pen, CellStyle style, const char *name);

#endif
