#include "ui/actions/stamps.h"

#include "ui/actions/edit.h"
#include "ui/actions/files.h"

bool stamps_fits(const Model *model, int stamp) {
    Box size = model->config->catalogue->entries[stamp].shape.fixed.box;
    Box room = space_room(model->state->work.puzzle.space, model->view.focus);
    return size.height <= room.height && size.width <= room.width;
}

void stamps_open(Model *model, int argument) {
    (void)argument;
    navigate_mode(model, MODE_STAMPS);
    int count = model->config->catalogue->count;
    for (int i = 0; i < count && !stamps_fits(model, model->view.stamp); i++)
        model->view.stamp = (model->view.stamp + 1) % count;
}

void stamps_move(Model *model, int by) {
    model->view.stamp = int_clamp(model->view.stamp + by, 0, model->config->catalogue->count - 1);
}

void stamps_turn(Model *model, int argument) {
    (void)argument;
    model->view.stamp_orientation = (model->view.stamp_orientation + 1) % SHAPE_ORIENTATIONS;
}

static void shape_of_document(const Document *document, Shape *shape) {
    LOCAL(Workspace, first, workspace_free);
    document_workspace(document, 0, &first);
    Box box = space_target_box(first.puzzle.space);
    board_reframe(&shape->live, box, &first.puzzle.target.live);
    board_reframe(&shape->fixed, box, &first.puzzle.target.dont_care);
    board_invert(&shape->fixed);
}

void stamps_chosen(const Model *model, Shape *shape) {
    /* Four quarter turns, and then the same of the mirror image. */
    static const int TURNS[SHAPE_ORIENTATIONS] = {0, 5, 3, 6, 2, 7, 1, 4};
    LOCAL_SHAPE(pasted);
    if (model->view.mode == MODE_PASTE)
        shape_of_document(model->view.pasted, &pasted);
    shape_orient(shape,
                 model->view.mode == MODE_PASTE
                     ? &pasted
                     : &model->config->catalogue->entries[model->view.stamp].shape,
                 TURNS[model->view.stamp_orientation]);
}

static void blanks_entered(Model *model, const char *text) {
    BlankMeaning meaning;
    if (!files_read_blanks(model, text, &meaning))
        return;
    document_settle_blanks(model->view.pasted, meaning);
    stamps_use(model, 0);
}

void stamps_use(Model *model, int argument) {
    (void)argument;
    if (model->view.mode == MODE_PASTE && document_blanks_unsaid(model->view.pasted)) {
        prompt_ask(&model->view.prompt, BLANKS_QUESTION, "free", blanks_entered);
        model->view.prompt.keys =
            "the stamp leaves free cells as they are  enter accept  esc cancel";
        return;
    }
    LOCAL_SHAPE(shape);
    stamps_chosen(model, &shape);
    model->view.mode = MODE_BOARDS;
    edit_stamp(model, &shape);
}
