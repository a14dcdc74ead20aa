/* The list of puzzles, with a preview of the chosen one. */
#include "ui/model/row.h"
#include "ui/view/view.h"

#include <inttypes.h>

static const int WIDTHS[COLUMN_COUNT] = {8, 7, 12, 0, 7, 7};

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

static void draw_standing(const Model *model, size_t index, Pen *pen, Style style) {
    RowStanding standing = row_standing(model, index);
    const History *history = model_history_of(model, index);
    bool other_delta =
        history && history_current(history)->delta != model_set(model)->rows[index].delta;
    VerdictText outcome = standing.tried
                              ? verdict_describe(standing.verdict, model_set(model)->space)
                              : (VerdictText){"-"};
    pen->col = int_max(pen->col, layout_list_column(COLUMN_OUTCOME));
    canvas_print(pen, style, "%s%s",
                 outcome_is_proof(standing.verdict.outcome) ? outcome_name(standing.verdict.outcome)
                                                            : outcome.text,
                 history && history_edited(history)                        ? " (edited)"
                 : !other_delta && row_solved_only_as_edited(model, index) ? " (as edited)"
                                                                           : "");
    if (other_delta)
        canvas_print(pen, style, " (as delta %d)", history_current(history)->delta);
    if (row_has_wrong_count(standing) && pen->col <= layout_list_column(COLUMN_WRONG) + 2)
        canvas_print(pen, style, "%*d",
                     layout_list_column(COLUMN_WRONG) + WIDTHS[COLUMN_WRONG] - pen->col,
                     standing.verdict.wrong);
    if (standing.tried && standing.seconds > 0 && pen->col <= layout_list_column(COLUMN_TIME))
        canvas_print(pen, style, "%*.2f s",
                     layout_list_column(COLUMN_TIME) + WIDTHS[COLUMN_TIME] - 2 - pen->col,
                     standing.seconds);
}

static void draw_row(const Canvas *canvas, const Model *model, size_t line) {
    const Listing *listing = &model->view.listing;
    size_t index = listing->rows[line].index;
    const PuzzleRow *row = &model_set(model)->rows[index];
    Style style = line == listing->selected ? STYLE_CHOSEN : STYLE_PLAIN;
    Pen pen = {LIST_TOP + (int)(line - listing->first_shown), 0,
               int_min(layout_list_column(COLUMN_COUNT), canvas->screen.cols)};
    canvas_print(&(Pen){pen.row, 0, pen.limit}, style, "%*s", pen.limit, "");
    int64_t values[COLUMN_OUTCOME] = {row->id, row->delta, row->population};
    for (Column column = 0; column < COLUMN_OUTCOME; column++) {
        pen.col = int_max(pen.col, layout_list_column(column));
        canvas_print(&pen, style, "%*" PRId64 " ", WIDTHS[column], values[column]);
    }
    draw_standing(model, index, &pen, style);
}

/* One above the other, or side by side, whichever lets them be larger. */
static void draw_preview(const Canvas *canvas, const Model *model, size_t index, Box area) {
    enum { LEAST_COLS = 12 };
    LOCAL_BOARD(target);
    LOCAL_BOARD(start);
    puzzle_set_load(model_set(model), index, LAYER_TARGET, &target);
    const History *history = model_history_of(model, index);
    if (history && history_edited(history))
        board_reframe(&target, target.box, &history_current(history)->target.live);
    bool has_start =
        row_start_in_history(model, index, &start) ||
        (row_standing(model, index).tried && row_opening_start(model, index, &start) != START_NONE);
    Thumbnail thumbnail = {&start, has_start ? start.box : target.box, .most_dots = MOST_DOTS / 2};
    Box beside = {area.top + 1, area.left, area.height - 1, (area.width - BOARD_GAP) / 2};
    Box stacked = {area.top + 1, area.left, area.height / 2 - 1, area.width};
    if (area.width < LEAST_COLS || stacked.height < 1)
        return;
    bool stacks = canvas_thumbnail_place(canvas->screen, stacked, &thumbnail).width >=
                      canvas_thumbnail_place(canvas->screen, beside, &thumbnail).width ||
                  beside.width < LEAST_COLS;
    Box place = stacks ? stacked : beside;
    Box taken = canvas_thumbnail_place(canvas->screen, place, &thumbnail);
    for (int i = 0; i < 2; i++) {
        canvas_print(&(Pen){place.top - 1, place.left, place.left + place.width}, STYLE_STRONG,
                     i           ? "target"
                     : has_start ? "start"
                                 : "no start yet");
        thumbnail.board = i ? &target : &start;
        if (i || has_start)
            canvas_thumbnail(canvas, place, &thumbnail);
        place.top += stacks ? taken.height + 1 : 0;
        place.left += stacks ? 0 : int_max(taken.width, LEAST_COLS) + BOARD_GAP;
    }
}

void view_list(const Canvas *canvas, const Model *model) {
    const Listing *listing = &model->view.listing;
    draw_names(canvas, listing);
    for (size_t line = listing->first_shown;
         line < listing->count && line < listing->first_shown + (size_t)model->view.page; line++)
        draw_row(canvas, model, line);
    int left = layout_list_column(COLUMN_COUNT) + 1;
    if (listing->count > 0)
        draw_preview(canvas, model, listing->rows[listing->selected].index,
                     (Box){1, left, model->view.page + 1, canvas->screen.cols - left - 1});
    if (model->document.store)
        view_score_across(
            canvas, model,
            (Box){LIST_TOP + model->view.page, 1, SCORE_ROWS, canvas->screen.cols - 2});
    if (*model->view.message.text || prompt_is_open(&model->view.prompt))
        return;
    Pen pen = canvas_line(canvas, canvas->screen.rows - 2);
    canvas_print(&pen, STYLE_FAINT, "%zu of %zu puzzles", listing->count, model_set(model)->count);
    BatchTotals totals = solve_all_totals(model->document.solve_all);
    if (solve_all_running(model->document.solve_all) && totals.done == totals.total)
        canvas_print(&pen, STYLE_STRONG, "  solving: %zu exact, going on with %zu", totals.exact,
                     totals.unfinished);
    else if (solve_all_running(model->document.solve_all))
        canvas_print(&pen, STYLE_STRONG, "  solving: %zu of %zu done, %zu exact", totals.done,
                     totals.total, totals.exact);
    if (likeliest_rows_running(model->document.likeliest))
        canvas_print(&pen, STYLE_STRONG, "  estimating: %zu of %zu done",
                     model->document.likeliest_done, model->document.likeliest_wanted);
    if (*listing->filter.text)
        canvas_print(&pen, STYLE_PLAIN, "  filter: %s", listing->filter.text);
    else if (result_store_path(model->document.store) &&
             !solve_all_running(model->document.solve_all) &&
             !likeliest_rows_running(model->document.likeliest))
        canvas_print(&pen, STYLE_FAINT, "  results are remembered for next time");
}
