/* The list of puzzles. */
#include "ui/model/row.h"
#include "ui/view/view.h"

#include <inttypes.h>

static const int WIDTHS[COLUMN_COUNT] = {10, 7, 12, 0};

static void draw_names(const Canvas *canvas, const Listing *listing) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        bool sorts = listing->column == column && (listing->sorted || listing->descending);
        char name[24];
        snprintf(name, sizeof name, "%s%s",
                 !sorts                ? ""
                 : listing->descending ? "v "
                                       : "^ ",
                 column_name(column));
        Pen pen = {LIST_TOP - 1, layout_list_column(column), canvas->screen.cols};
        canvas_print(&pen, sorts ? STYLE_KEY : STYLE_STRONG, "%*s", WIDTHS[column], name);
    }
}

static void draw_row(const Canvas *canvas, const Model *model, size_t line) {
    const Listing *listing = &model->view.listing;
    size_t index = listing->rows[line].index;
    const PuzzleRow *row = &model_set(model)->rows[index];
    Style style = line == listing->selected ? STYLE_CHOSEN : STYLE_PLAIN;
    Pen pen = canvas_line(canvas, LIST_TOP + (int)(line - listing->first_shown));
    canvas_fill_line(canvas, pen.row, style);
    int64_t values[COLUMN_OUTCOME] = {row->id, row->delta, row->population};
    for (Column column = 0; column < COLUMN_OUTCOME; column++) {
        pen.col = int_max(pen.col, layout_list_column(column));
        canvas_print(&pen, style, "%*" PRId64 " ", WIDTHS[column], values[column]);
    }
    Verdict verdict;
    char outcome[VERDICT_TEXT] = "-";
    if (row_verdict(model, index, &verdict))
        verdict_describe(verdict, model_set(model)->space, outcome);
    const History *history = model_history_of(model, index);
    pen.col = int_max(pen.col, layout_list_column(COLUMN_OUTCOME));
    canvas_print(&pen, style, "%s%s", outcome,
                 history && history_unsaved(history) ? " (edited)" : "");
    if (history && snapshot_delta(history_current(history)) != row->delta)
        canvas_print(&pen, style, " (as delta %d)", snapshot_delta(history_current(history)));
}

void view_list(const Canvas *canvas, const Model *model) {
    const Listing *listing = &model->view.listing;
    draw_names(canvas, listing);
    for (size_t line = listing->first_shown;
         line < listing->count && line < listing->first_shown + (size_t)model->view.page; line++)
        draw_row(canvas, model, line);
    if (*model->view.message.text || prompt_is_open(&model->view.prompt))
        return;
    Pen pen = canvas_line(canvas, canvas->screen.rows - 2);
    canvas_print(&pen, STYLE_FAINT, "%zu of %zu puzzles", listing->count, model_set(model)->count);
    BatchTotals totals = solve_all_totals(model->document.solve_all);
    if (solve_all_running(model->document.solve_all))
        canvas_print(&pen, STYLE_STRONG, "  solving: %zu of %zu done, %zu exact", totals.done,
                     totals.total, totals.exact);
    if (*listing->filter.text)
        canvas_print(&pen, STYLE_PLAIN, "  filter: %s", listing->filter.text);
}
