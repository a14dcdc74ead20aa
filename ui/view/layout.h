/* Where things go on the screen. The views draw by it, and the mouse is read by it. */
#ifndef RETROLIFE_UI_VIEW_LAYOUT_H
#define RETROLIFE_UI_VIEW_LAYOUT_H

#include "ui/model/model.h"
#include "ui/terminal/screen.h"

enum {
    SCREEN_LEAST_ROWS = 10,
    SCREEN_LEAST_COLS = 40,
    /* From the bottom: the key bar, the message, the timeline and the legend. */
    FOOTER_ROWS = 4,
    /* With a side panel, which takes the legend, and the timeline beside the key bar. */
    SHORT_FOOTER_ROWS = 2,
    /* A list's first line, below the header and the column names. */
    LIST_TOP = 2,
    SCORE_ROWS = 4,
    /* A lesson's task stands after its label. */
    TASK_INDENT = 7,
    SIDE_LEAST_COLS = 26,
    BOARD_GAP = 2,
    MOST_DOTS = 12,  /* to a cell */
    TRUE_START = -1, /* in place of a generation */
};

typedef struct {
    int generation;
    Cell at; /* of its top left character; the title is on the line above */
} Panel;

typedef struct {
    /* On the screen; no rows high if there is none, or no room. The pane is below the boards, for
     * the inspector or the list of pins. */
    Box lesson, pane, side;
    int footer_rows;
    CellScale scale;
    Box frame;      /* the cells of the largest generation */
    Box view;       /* the part of those that fits */
    int rows, cols; /* that the view takes on the screen */
    int title_cols, gap;
    int across;   /* panels in a line */
    int line_gap; /* spare rows under each line of panels */
    int newest_shown;
    Panel panels[MAX_DELTA + 2];
    int count, hidden;
} Layout;

static inline bool screen_too_small(Screen screen) {
    return screen.rows < SCREEN_LEAST_ROWS || screen.cols < SCREEN_LEAST_COLS;
}

/* Starts from the model's scroll position, and moves it no more than the cursor and focus need. */
Layout layout_boards(const Model *model, Screen screen);
/* Stores those positions in the model, so that the view holds still. */
void layout_settle(Model *model, Screen screen);

/* The panel at a place on the screen, title included; NULL if there is none. */
const Panel *layout_panel_at(const Layout *layout, Cell at);
/* The upper cell of the character nearest to `at` in a panel. */
Cell layout_cell_at(const Layout *layout, const Panel *panel, Cell at);
/* How far below that a character's other cell is; 0 if it has none. */
static inline int layout_lower_cell(const Layout *layout) {
    return layout->scale.blocks && layout->scale.dots == 1 ? layout->scale.cells : 0;
}

/* No rows high outside lessons. */
Box layout_lesson(const Model *model, Screen screen);
/* The part of that for a step's words, beside any diagram. */
int layout_lesson_cols(const LessonStep *step, Box area);
/* The key bar's columns. */
int layout_bar_cols(const Model *model, Screen screen);
/* The first of `shown` places out of `first` to `first + total`, near `was`, that includes
 * `wanted`. */
static inline int layout_scroll(int was, int wanted, int shown, int first, int total) {
    return int_clamp(int_clamp(was, wanted - shown + 1, wanted), first, first + total - shown);
}
/* The first line in view of a menu with this line chosen. */
int layout_menu_first(const Model *model, int chosen);
/* Where a column of the list starts; for COLUMN_COUNT, where the last ends. */
int layout_list_column(Column column);

#endif
