/* The views. They draw the model and change nothing in it. */
#ifndef RETROLIFE_UI_VIEW_VIEW_H
#define RETROLIFE_UI_VIEW_VIEW_H

#include "ui/actions/actions.h"
#include "ui/terminal/canvas_board.h"
#include "ui/view/cell_marks.h"
#include "ui/view/layout.h"

/* The whole screen. */
void view_draw(Canvas *canvas, const Model *model);
/* As it is drawn, with the keys that the message offers. */
KeyBar view_key_bar(const Model *model, Screen screen);
/* How many rows the message takes above its own. */
int view_message_extra_rows(const Model *model, Screen screen);

/* What goes between the header and the message in each mode, one to a file. */
typedef void ViewBody(const Canvas *canvas, const Model *model);
ViewBody view_boards, view_edits, view_list, view_stamps, view_paste, view_lessons, view_help,
    view_gallery, view_finder, view_watch;

/* Parts of those. */
typedef void ViewPart(const Canvas *canvas, const Model *model, Box area);
ViewPart view_lesson, view_inspector, view_pins, view_score_across;
/* A line for each delta. Returns how many lines it took. */
int view_score_down(const Canvas *canvas, const Model *model, Box area);
/* Returns the rows that it leaves for the legend. */
Box view_side(const Canvas *canvas, const Model *model, const Layout *layout);
/* Row numbers at the left of a board and column numbers under it, where there is room. */
void view_rulers(const Layout *layout, const Panel *panel);
/* The columns that the row numbers take; 0 if this board has none. */
int view_row_number_cols(const Layout *layout, const Panel *panel);
/* The generations, the cursor's place and the terms. */
void view_timeline(const Model *model, Pen pen);

/* The marks that are on the screen. */
typedef struct {
    bool marks[MARK_COUNT];
    bool selected;
} MarksSeen;

static inline CellStyle marks_seen_add(MarksSeen *seen, CellStyle style) {
    seen->marks[style.mark] |= !style.absent && !style.selected;
    seen->selected |= style.selected;
    return style;
}

/* Text that goes on in the next line of an area when one is full. */
typedef struct {
    Box area;
    Pen pen;
} Legend;
Legend view_legend(const Canvas *canvas, Box area, const MarksSeen *seen);
void view_legend_note(Legend *legend, Style style, const char *text);
/* A dead and a live cell with this mark, and its name. */
void view_swatch(const Canvas *canvas, Pen *pen, CellStyle style, const char *name);

/* Counting from 0. */
int view_help_last_page(Screen screen);
/* How many thumbnails go in a line of the gallery, and the one at a place on the screen, or -1. */
int view_gallery_across(const Model *model, Screen screen);
int view_gallery_item_at(const Model *model, Screen screen, Cell at);

#endif
