/* Handlers that give the open puzzle another shape: other edges, a cropped box, or another reading
 * of its picture. Pins, don't-care cells and edits come along. */
#include "formats/pins_file.h"
#include "life/symmetry.h"
#include "ui/actions/files.h"
#include "ui/lessons/course.h"
#include "ui/model/open.h"
#include "ui/model/remembered.h"
#include "ui/model/transition.h"

static bool may_reshape(Model *model) {
    if (course_step(model))
        MODEL_SAY(model, LESSON_KEEPS_ITS_BOARD);
    else if (state_has_toggles(model->state))
        MODEL_REFUSE_FOR_TOGGLES(model);
    else
        return true;
    return false;
}

static bool check_pins_fit(Model *model, const Pins *pins, Space space) {
    for (size_t i = 0; i < pins->count; i++)
        if (!pin_fits(&pins->items[i], space)) {
            MODEL_WARN_OFFERING(model, 'P', 0, "with %s edges there is no room for the pin \"%s\"",
                                edges_name(space.edges),
                                pins_file_describe_briefly(&pins->items[i]).text);
            return false;
        }
    return true;
}

static Space with_edges(Space space, Edges edges) {
    if (space.edges != EDGES_PLANE && space.margin == 0)
        space.margin = DEFAULT_MARGIN;
    space.edges = edges;
    return space;
}

/* Opens the table that is waiting, which is the open one with other edges, at row `index`. Returns
 * what is needed to come back. */
static OtherEdges reopen_table(Model *model, const Pins *pins, size_t index) {
    Document *table = model->view.to_open;
    remembered_update_now(model);
    OtherEdges left = {.history = model_history(model), .edges = model_set(model)->space.edges};
    pins_copy(&left.pins, &model->config->pins);
    model->document.histories[model->document.index] = NULL;
    if (box_area(model_set(model)->dont_care.box) > 0)
        board_copy(&table->set.dont_care, &model_set(model)->dont_care);
    model->view.to_open = NULL;
    model_reopen_document(model, table, pins, index);
    return left;
}

static bool find_row_again(Model *model, size_t *index) {
    Error error;
    bool found = document_find(model->view.to_open, model->state->work.puzzle.id, index, &error);
    if (!found)
        MODEL_WARN(model, "%s", error.text);
    return found;
}

static void take_new_edges(Model *model, bool yes) {
    size_t index;
    if (!yes || !find_row_again(model, &index))
        return;
    Space space = model->view.to_open->set.space;
    LOCAL(Workspace, work, workspace_free);
    workspace_copy(&work, &model->state->work);
    workspace_refit(&work, with_edges(work.puzzle.space, space.edges), work.puzzle.delta);
    bool edited = model->state->edit != 0;
    LOCAL(Pins, pins, pins_free);
    pins_copy(&pins, &model->config->pins);
    pins_refit(&pins, space);
    history_end_here(model_history(model));
    OtherEdges left = reopen_table(model, &pins, index);
    if (edited) {
        remembered_carry(model, &work);
        transition_adopt(model, &work);
    }
    history_begin_here(model_history(model));
    model_history(model)->earlier = left;
    TRANSITION_DESCRIBE(model, "set the edges to %s", edges_name(space.edges));
}

/* Reads the table as it was on the other side of a change of edges, and resumes that history. */
static void cross_edges(Model *model, bool back) {
    size_t index;
    if (!find_row_again(model, &index))
        return;
    History *history = model_history(model);
    OtherEdges *link = back ? &history->earlier : &history->later;
    OtherEdges other = *link;
    *link = (OtherEdges){0};
    OtherEdges left = reopen_table(model, &other.pins, index);
    pins_free(&other.pins);
    if (back)
        remembered_drop_carried(model, left.history);

    LOCAL(State, coming, state_free);
    workspace_copy(&coming.work, &model->state->work);
    snapshot_restore(history_current(other.history), &coming);
    remembered_carry(model, &coming.work);
    bool carried = (back ? other.history : model_history(model))->stored.carried;
    other.history->stored = model_history(model)->stored;
    other.history->stored.carried = carried;
    *(back ? &other.history->later : &other.history->earlier) = left;
    history_free(model_history(model));
    model->document.histories[index] = other.history;
    transition_resume_history(model);
    snprintf(model->view.undone, sizeof model->view.undone, "%s \"set the edges to %s\"",
             back ? "undid" : "redid", edges_name(back ? left.edges : other.edges));
}

static void take_earlier_edges(Model *model, bool yes) {
    if (yes)
        cross_edges(model, true);
}

static void take_later_edges(Model *model, bool yes) {
    if (yes)
        cross_edges(model, false);
}

/* Leaves the table waiting in the view's `to_open`. */
static bool read_table_with(Model *model, Edges edges) {
    const Document *document = model->config->document;
    Overrides overrides = document->overrides;
    overrides.has_edges = true;
    overrides.edges = edges;
    Error error;
    Document *table = document_open(document->from.path, overrides, &error);
    if (!table) {
        MODEL_WARN(model, "%s", error.text);
        return false;
    }
    document_free(model->view.to_open);
    model->view.to_open = table;
    return true;
}

static void change_edges_of_table(Model *model, Edges edges) {
    if (read_table_with(model, edges) &&
        check_pins_fit(model, &model->config->pins, model->view.to_open->set.space))
        files_confirm_leaving(model, "Read the file again", take_new_edges);
}

void reshape_undo_edges(Model *model) {
    if (read_table_with(model, model_history(model)->earlier.edges))
        files_confirm_leaving(model, "Read the file again", take_earlier_edges);
}

void reshape_redo_edges(Model *model) {
    if (read_table_with(model, model_history(model)->later.edges))
        files_confirm_leaving(model, "Read the file again", take_later_edges);
}

void reshape_edges(Model *model, Edges edges) {
    const Document *document = model->config->document;
    const Workspace *work = &model->state->work;
    Space space = with_edges(work->puzzle.space, edges);
    if (edges == work->puzzle.space.edges || !may_reshape(model) ||
        !check_pins_fit(model, &work->pins, space))
        return;
    if (!workspace_fits(work, space)) {
        MODEL_WARN(model, "with %s edges there is no room for the target's cells in the margin",
                   edges_name(edges));
    } else if (document->from.kaggle && *document->from.path && !document->workspace) {
        change_edges_of_table(model, edges);
    } else {
        transition_set_space(model, space);
        TRANSITION_DESCRIBE(model, "set the edges to %s", edges_name(edges));
    }
}

void files_crop(Model *model, int argument) {
    (void)argument;
    const Document *document = model->config->document;
    if (!may_reshape(model))
        return;
    if (document->from.kaggle || document->set.count > 1) {
        MODEL_WARN(model, "only a single pattern or picture can be cropped");
        return;
    }
    LOCAL(Workspace, work, workspace_free);
    workspace_copy(&work, &model->state->work);
    Box box = workspace_cropped_box(&work);
    if (box_equal(box, space_target_box(work.puzzle.space))) {
        MODEL_SAY(model, "there is nothing to crop");
        return;
    }
    workspace_crop(&work, box);
    if (!symmetry_fits(&work.puzzle.space)) {
        MODEL_WARN(model, "symmetry %s needs a square box, and the cropped one would be %dx%d",
                   symmetry_name(work.puzzle.space.symmetry), box.width, box.height);
        return;
    }
    if (model->state->status.verdict.outcome != OUTCOME_SOLVED)
        workspace_drop_chain(&work);
    transition_adopt(model, &work);
    TRANSITION_DESCRIBE(model, "cropped to %dx%d", box.width, box.height);
}

static void open_picture(Model *model, bool yes) {
    if (!yes)
        return;
    Document *picture = model->view.to_open;
    model->view.to_open = NULL;
    model_reopen_document(model, picture, &(Pins){0}, 0);
}

void files_reopen(Model *model) {
    const Document *document = model->config->document;
    const Workspace *work = &model->state->work;
    Overrides overrides = document->overrides;
    overrides.picture = model->config->picture;
    overrides.crop |=
        !box_equal(space_target_box(work->puzzle.space), space_target_box(document->set.space));
    if (!*document->from.path)
        return;
    Error error;
    Document *picture = document_open(document->from.path, overrides, &error);
    if (!picture) {
        MODEL_WARN(model, "%s", error.text);
        return;
    }
    bool has_marks = work->pins.count > 0 || target_has_dont_care(&work->puzzle.target);
    bool same_cells =
        box_equal(space_target_box(picture->set.space), space_target_box(work->puzzle.space)) &&
        cell_equal(picture->from.origin, work->from.origin);
    if (same_cells && (has_marks || model->state->edit != 0)) {
        LOCAL(Target, target, target_free);
        target_copy(&target, &work->puzzle.target);
        puzzle_set_load(&picture->set, 0, LAYER_TARGET, &target.live);
        board_reframe(&target.live, work->puzzle.target.live.box, &target.live);
        document_free(picture);
        transition_set_target(model, &target);
        transition_describe(model, "read the picture again");
    } else if (has_marks) {
        document_free(model->view.to_open);
        model->view.to_open = picture;
        prompt_confirm(&model->view.prompt, open_picture,
                       "At %dx%d it loses its pins, don't-care cells and edits. Go on?",
                       picture->set.space.width, picture->set.space.height);
    } else {
        files_offer(model, picture, "Read the file again");
    }
}
