/* What the explorer shows, as figures to export. Each is in a file of its own; the caller frees the
 * sheet. */
#ifndef RETROLIFE_UI_FIGURES_FIGURES_H
#define RETROLIFE_UI_FIGURES_FIGURES_H

#include "pictures/sheet.h"
#include "ui/model/model.h"

enum { FIGURE_BOARD_PIXELS = 420 };

/* Why the figure cannot be made; NULL if it can. */
const char *figure_obstacle_of_map(const Model *model);
const char *figure_obstacle_of_gallery(const Model *model);

Sheet *figure_of_map(const Model *model);
Sheet *figure_of_gallery(const Model *model);
/* The inspection must have no obstacle. */
Sheet *figure_of_inspector(const Model *model);
Sheet *figure_of_watch(const Model *model);

/* Parts of those, for a page that has other things on it. */
Colour figure_shade_of_chance(int percent);
void figure_add_watched_boards(Sheet *sheet, const Model *model, int pixels);
void figure_add_watched_words(Sheet *sheet, const Model *model, TextKind narration_kind,
                              bool with_trail);

/* Under the user's title, if there is one. */
static inline Sheet *figure_begin(const Model *model, const char *usual_title) {
    return sheet_new(SHEET_FIGURE,
                     *model->config->style.title ? model->config->style.title : usual_title);
}

#endif
