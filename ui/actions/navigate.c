#include "ui/actions/navigate.h"

#include "ui/model/listed_rows.h"
#include "ui/model/open.h"
#include "ui/model/watch.h"

#include <inttypes.h>

static void move_cursor(Model *model, int rows, int cols) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    int stride = 1 << model->view.zoomed_out;
    model->view.cursor = box_clamp(space_room(puzzle->space, puzzle->delta),
                                   cell_offset(model->view.cursor, rows * stride, cols * stride));
    model->view.first_clause = 0;
}

void navigate_rows(Model *model, int by) {
    move_cursor(model, by, 0);
}

void navigate_columns(Model *model, int by) {
    move_cursor(model, 0, by);
}

void navigate_focus(Model *model, int older_by) {
    model->view.playing = false;
    model->view.focus = int_clamp(model->view.focus + older_by, 0, model->state->work.puzzle.delta);
}

void navigate_select(Model *model, int argument) {
    (void)argument;
    model->view.selecting = !model->view.selecting;
    model->view.anchor = model->view.cursor;
}

void navigate_play(Model *model, int argument) {
    (void)argument;
    int oldest = model->findings.unbroken;
    if (oldest == 0)
        MODEL_SAY(model, "there is no chain to play yet");
    model->view.playing = !model->view.playing && oldest > 0;
    if (model->view.playing)
        model->view.focus = oldest;
}

double navigate_beat(const Model *model) {
    return model->view.mode == MODE_WATCH && model->view.hurrying ? 0 : 0.45;
}

void navigate_tick(Model *model) {
    enum { HURRIED_STEPS = 200 };
    if (model->view.mode == MODE_WATCH) {
        for (int i = 0; model->view.playing && i < (model->view.hurrying ? HURRIED_STEPS : 1); i++)
            model->view.playing = watch_step(model);
        return;
    }
    model->view.focus = int_max(model->view.focus - 1, 0);
    model->view.playing = model->view.focus > 0;
    model->view.played |= !model->view.playing;
}

static void go_along_list(Model *model, int by) {
    size_t index;
    if (listed_rows_neighbour(model, by, &index))
        model_open_puzzle(model, index);
    else
        MODEL_SAY_OFFERING(model, 'b', 0,
                           "this is the %s puzzle in the list, as it is filtered and sorted",
                           by < 0 ? "first" : "last");
}

void navigate_puzzles(Model *model, int by) {
    const Listing *listing = &model->view.listing;
    if (*listing->filter.text || listing->sorted || listing->descending) {
        go_along_list(model, by);
        return;
    }
    while (by > 0 && model->document.index + 1 == model_set(model)->count &&
           document_loading(model->config->document))
        model_load(model, 0.001);
    int index = int_clamp((int)model->document.index + by, 0, (int)model_set(model)->count - 1);
    if ((size_t)index == model->document.index)
        MODEL_SAY(model, "this is the %s puzzle", by < 0 ? "first" : "last");
    else
        model_open_puzzle(model, (size_t)index);
}

static void go_to_id(Model *model, const char *text) {
    int64_t id;
    size_t index;
    if (scan_end(&text))
        return;
    if (!scan_number(&text, &id) || !scan_end(&text)) {
        MODEL_REFUSE_TEXT(model, "an id is a whole number");
        return;
    }
    if (!model_find(model, id, &index)) {
        MODEL_WARN(model, "no puzzle has id %" PRId64, id);
        return;
    }
    model->view.mode = MODE_BOARDS;
    model_open_puzzle(model, index);
}

void navigate_ask_id(Model *model, int argument) {
    (void)argument;
    prompt_ask(&model->view.prompt, "go to id", "", go_to_id);
}

void navigate_mode(Model *model, int mode) {
    model->view.before_help = model->view.mode;
    model->view.mode = (Mode)mode;
    model->view.help_page = 0;
    model->view.playing = false;
}

void navigate_close_help(Model *model, int argument) {
    (void)argument;
    Mode before = model->view.before_help;
    navigate_mode(model, before == MODE_HELP || (before == MODE_WATCH && !model->view.watched)
                             ? MODE_BOARDS
                             : (int)before);
}

void navigate_help(Model *model, int pages) {
    model->view.help_page = int_max(0, model->view.help_page + pages);
}

void navigate_zoom(Model *model, int argument) {
    char name[VALUE_TEXT];
    if (model->view.zoomed_out == 0)
        model->view.zoom = model->view.zoom == ZOOM_AUTOMATIC ? ZOOM_LARGE : model->view.zoom - 1;
    model->view.zoomed_out = 0;
    value_zoom(model, argument, name);
    MODEL_SAY(model, "the cell size is now \"%s\"", name);
}

void navigate_zoom_out(Model *model, int argument) {
    (void)argument;
    enum { FURTHEST = 8 };
    ViewState *view = &model->view;
    if (view->whole_board_in_view && view->zoomed_out == 0) {
        MODEL_SAY(model, "the whole board is in view already");
        return;
    }
    view->zoomed_out =
        view->whole_board_in_view || view->zoomed_out == FURTHEST ? 0 : view->zoomed_out + 1;
    if (view->zoomed_out)
        MODEL_SAY_OFFERING(model, 'z', 'Z', "each dot is %dx%d cells", 1 << view->zoomed_out,
                           1 << view->zoomed_out);
}
