/* Decides how each cell of the model is shown. */
#ifndef RETROLIFE_UI_VIEW_CELL_MARKS_H
#define RETROLIFE_UI_VIEW_CELL_MARKS_H

#include "ui/model/model.h"
#include "ui/terminal/cell_style.h"

/* `generation` may be TRUE_START, whose cells are in `truth`. */
CellStyle cell_style_at(const Model *model, int generation, Cell cell, const Board *truth);

/* The same for many cells in one dot. `misses` are the target's wrong cells. */
CellStyle cell_style_of_area(const Model *model, int generation, Box cells, const Board *truth,
                             const Board *misses);
/* For the legend; NULL for a mark that needs none. */
const char *mark_name(Mark mark);

#endif
