#include "ui/actions/navigate.h"

#include "ui/actions/edit.h"

#include <inttypes.h>

static void move_cursor(Model *model, int rows, int cols) {
    const Puzzle *puzzle = &model->state.work.puzzle;
    model->cursor =
        box_clamp(space_room(puzzle->space, puzzle->delta), cell_offset(model->cursor, rows, cols));
    model->first_clause = 0;
}

void navigate_rows(Model *model, int by) {
    move_cursor(model, by, 0);
}

void navigate_columns(Model *model, int by) {
    move_cursor(model, 0, by);
}

void navigate_focus(Model *model, int older_by) {
    model->playing = false;
    model->focus = int_clamp(model->focus + older_by, 0, model->state.work.puzzle.delta);
}

void navigate_select(Model *model, int argument) {
    (void)argument;
    model->selecting = !model->selecting;
    model->anchor = model->cursor;
}

void navigate_play(Model *model, int argument) {
    (void)argument;
    int oldest = model->findings.unbroken;
    if (oldest == 0)
        MODEL_SAY(model, "there is no chain to play yet");
    model->playing = !model->playing && oldest > 0;
    if (model->playing)
        model->focus = oldest;
}

void navigate_tick(Model *model) {
    model->focus = int_max(model->focus - 1, 0);
    model->playing = model->focus > 0;
    model->played |= !model->playing;
}

void navigate_puzzles(Model *model, int by) {
    while (by > 0 && model->index + 1 == model_set(model)->count &&
           document_loading(model->config->document))
        model_load(model, 0.001);
    int index = int_clamp((int)model->index + by, 0, (int)model_set(model)->count - 1);
    if ((size_t)index == model->index)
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
        MODEL_WARN(model, "an id is a whole number");
        model->prompt.refused = true;
        return;
    }
    if (!model_find(model, id, &index)) {
        MODEL_WARN(model, "no puzzle has id %" PRId64, id);
        return;
    }
    model->mode = MODE_BOARDS;
    model_open_puzzle(model, index);
}

void navigate_ask_id(Model *model, int argument) {
    (void)argument;
    prompt_ask(&model->prompt, "go to id", "", go_to_id);
}

static void set_filter(Model *model, const char *text) {
    model->prompt.refused = model->message_is_warning =
        !listing_filter(model, text, &model->message);
}

void navigate_ask_filter(Model *model, int argument) {
    (void)argument;
    prompt_ask(&model->prompt, "filter (such as delta=5 pop>100 unsolved)", "", set_filter);
}

void navigate_mode(Model *model, int mode) {
    model->mode = (Mode)mode;
    model->help_line = 0;
    model->playing = false;
}

void navigate_help(Model *model, int lines) {
    model->help_line = int_max(0, model->help_line + lines);
}

void navigate_zoom(Model *model, int argument) {
    (void)argument;
    static const char *const NAMES[] = {"to fit the screen", "small", "large"};
    model->zoom = model->zoom == ZOOM_AUTOMATIC ? ZOOM_LARGE : model->zoom - 1;
    MODEL_SAY(model, "cells: %s", NAMES[model->zoom]);
}

void navigate_orphans(Model *model, int argument) {
    (void)argument;
    model->show_orphans = !model->show_orphans;
    if (!model->show_orphans)
        MODEL_SAY(model, "no longer looking for orphans, apart from the catalogue's");
    /* A hunt that was stopped gets another go. */
    for (int i = 0; model->show_orphans && i < model->findings.end_count; i++) {
        ChainEnd *end = &model->findings.ends[i];
        end->hunted &= end->orphans.ancestry != ANCESTRY_UNDECIDED;
    }
}

void navigate_forced(Model *model, int argument) {
    (void)argument;
    forced_free(&model->forced.cells);
    model->forced = (ForcedView){.shown = !model->forced.shown};
}

void navigate_truth(Model *model, int argument) {
    (void)argument;
    if (!model_set(model)->has[LAYER_START]) {
        MODEL_SAY(model, "only a training file has the true starts");
        return;
    }
    model->show_truth = !model->show_truth;
    if (model->show_truth)
        model->focus = model->state.work.puzzle.delta;
}

void navigate_inspector(Model *model, int argument) {
    (void)argument;
    model->inspecting = !model->inspecting;
    model->first_clause = 0;
}

void navigate_clauses(Model *model, int by) {
    model->first_clause += model->inspecting ? by : 0;
    model->inspecting = true;
}

void navigate_map(Model *model, int argument) {
    (void)argument;
    model->map.shown = !model->map.shown;
    model->map.surveyed = 0;
}

void navigate_births(Model *model, int argument) {
    (void)argument;
    model->show_births = !model->show_births;
}

void navigate_count(Model *model, int argument) {
    (void)argument;
    model->count_wanted = true;
}

bool navigate_stamp_fits(const Model *model, int stamp) {
    Box size = model->config->catalogue->entries[stamp].shape.fixed.box;
    Box room = space_room(model->state.work.puzzle.space, model->focus);
    return size.height <= room.height && size.width <= room.width;
}

void navigate_open_stamps(Model *model, int argument) {
    (void)argument;
    navigate_mode(model, MODE_STAMPS);
    int count = model->config->catalogue->count;
    for (int i = 0; i < count && !navigate_stamp_fits(model, model->stamp); i++)
        model->stamp = (model->stamp + 1) % count;
}

void navigate_stamps(Model *model, int by) {
    model->stamp = int_clamp(model->stamp + by, 0, model->config->catalogue->count - 1);
}

void navigate_turn_stamp(Model *model, int argument) {
    (void)argument;
    model->stamp_orientation = (model->stamp_orientation + 1) % SHAPE_ORIENTATIONS;
}

void navigate_chosen_stamp(const Model *model, Shape *shape) {
    /* Four quarter turns, and then the same of the mirror image. */
    static const int TURNS[SHAPE_ORIENTATIONS] = {0, 5, 3, 6, 2, 7, 1, 4};
    shape_orient(shape, &model->config->catalogue->entries[model->stamp].shape,
                 TURNS[model->stamp_orientation]);
}

void navigate_use_stamp(Model *model, int argument) {
    (void)argument;
    LOCAL_SHAPE(shape);
    navigate_chosen_stamp(model, &shape);
    model->mode = MODE_BOARDS;
    edit_stamp(model, &shape);
}
