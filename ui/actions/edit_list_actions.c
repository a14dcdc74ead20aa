/* Handlers for remembered edits: going back to the file's puzzle, and the menu of all edits. */
#include "life/memory.h"
#include "ui/actions/files.h"
#include "ui/lessons/course.h"
#include "ui/model/open.h"
#include "ui/model/remembered.h"
#include "ui/model/row.h"
#include "ui/model/transition.h"

#include <string.h>

void edit_list_revert(Model *model, int argument) {
    (void)argument;
    if (!history_edited(model_history(model))) {
        MODEL_SAY(model, "This puzzle has no edits.");
    } else if (model_history(model)->stored.alone) {
        MODEL_WARN(model,
                   "These edits were opened without their file. To delete them, use :edits.");
    } else {
        LOCAL_BOARD(start);
        StartOrigin origin = row_opening_start(model, model->document.index, &start);
        /* A workspace has a chain of its own to go back to. */
        bool has_start = origin == START_OF_SOLUTION ||
                         (origin == START_STORED && !model->config->document->workspace);
        transition_revert(model, has_start ? &start : NULL);
        transition_describe(model, "dropped the edits");
        int others = model_history(model)->stored.other_versions;
        if (others > 0)
            MODEL_SAY(model, "These edits are dropped, but :edits still has %d other version%s.",
                      others, plural(others));
    }
}

static void load_chosen(EditList *list) {
    document_free(list->preview);
    list->preview = NULL;
    if (list->count > 0 &&
        edit_file_read_label(list->items[list->chosen].name, &list->label, &list->fault))
        list->preview = edit_file_open(list->items[list->chosen].name, &list->fault);
}

/* The puzzle in view comes first, and then the newest. */
static int compare_edits(const void *left, const void *right) {
    const ListedEdit *a = left;
    const ListedEdit *b = right;
    if (a->related != b->related)
        return b->related - a->related;
    return (a->name.time < b->name.time) - (a->name.time > b->name.time);
}

static void fill(Model *model, int chosen) {
    EditList *list = &model->view.edit_list;
    remembered_finish(model, &(Error){0});
    edit_list_free(list);
    EditNames names = edit_names_find(NULL);
    list->items = memory_new(names.count + 1, sizeof(ListedEdit));
    for (const EditName *name = names.items; name < names.items + names.count; name++) {
        ListedEdit *item = &list->items[list->count++];
        size_t index;
        edit_file_read_label(*name, &list->label, &list->fault);
        item->name = *name;
        memcpy(item->title, list->label.title, sizeof item->title);
        item->in_view = remembered_find_row(model, *name, &index) && index == model->document.index;
        item->related = item->in_view || remembered_is_related(model, *name, &list->label);
    }
    edit_names_free(&names);
    qsort(list->items, (size_t)list->count, sizeof(ListedEdit), compare_edits);
    list->chosen = int_max(int_min(chosen, list->count - 1), 0);
    load_chosen(list);
    navigate_mode(model, list->count > 0 ? MODE_EDITS : MODE_BOARDS);
}

void edit_list_open(Model *model, int argument) {
    (void)argument;
    if (course_step(model)) {
        MODEL_SAY(model, LESSON_KEEPS_ITS_BOARD);
        return;
    }
    if (model->edits)
        fill(model, 0);
    if (model->view.mode != MODE_EDITS)
        MODEL_SAY(model, "No edits are remembered yet.");
}

void edit_list_move(Model *model, int by) {
    EditList *list = &model->view.edit_list;
    list->chosen = int_clamp(list->chosen + by, 0, list->count - 1);
    load_chosen(list);
}

void edit_list_move_pages(Model *model, int pages) {
    edit_list_move(model, pages * model->view.page);
}

/* False unless the chosen edits are of a row of the open file. */
static bool show_in_row(Model *model) {
    const EditList *list = &model->view.edit_list;
    EditName name = list->items[list->chosen].name;
    const Workspace *work = list->preview->workspace;
    size_t index;
    if (!model_find(model, name.id, &index) || !remembered_fits_row(model, index, name, work))
        return false;
    model_open_puzzle(model, index);
    remembered_show(model, name, &list->label, work, false);
    model->view.mode = MODE_BOARDS;
    /* They may have been about the edits that are now in view. */
    model->view.message.text[0] = model->view.notice.text[0] = '\0';
    return true;
}

/* The edits go to their row if their file still has that puzzle, and otherwise open alone. */
static void open_elsewhere(Model *model, bool yes) {
    EditList *list = &model->view.edit_list;
    if (!yes)
        return;
    EditName name = list->items[list->chosen].name;
    Error error;
    Document *file =
        *list->label.path ? document_open(list->label.path, (Overrides){0}, &error) : NULL;
    if (file && document_check_targets(file, &error)) {
        model_open_document(model, file);
        if (show_in_row(model))
            return;
    } else {
        document_free(file);
    }
    Document *alone = list->preview;
    list->preview = NULL;
    snprintf(alone->name, sizeof alone->name, "%s", list->label.title);
    model_open_document(model, alone);
    remembered_show(model, name, &list->label, alone->workspace, true);
    model->view.message.text[0] = model->view.notice.text[0] = '\0';
    if (*list->label.path)
        MODEL_SAY(model,
                  "These edits are open without their file, since %s has changed, has gone or was "
                  "opened with other options.",
                  list->label.title);
}

void edit_list_choose(Model *model, int argument) {
    (void)argument;
    EditList *list = &model->view.edit_list;
    size_t index;
    if (remembered_find_row(model, list->items[list->chosen].name, &index)) {
        model->view.mode = MODE_BOARDS;
        if (index != model->document.index)
            model_open_puzzle(model, index);
    } else if (!list->preview) {
        MODEL_WARN(model, "%s", list->fault.text);
    } else if (!show_in_row(model)) {
        files_confirm_leaving(model, "Open another file", open_elsewhere);
    }
}

/* A row that shows the edits goes back to the file's puzzle. */
static void delete_chosen(Model *model, bool yes) {
    const EditList *list = &model->view.edit_list;
    EditName name = list->items[list->chosen].name;
    size_t in_view = model->document.index;
    size_t index;
    Error error;
    if (!yes)
        return;
    if (remembered_find_row(model, name, &index)) {
        model_open_puzzle(model, index);
        model_history(model)->stored.alone = false;
        edit_list_revert(model, 0);
        model_open_puzzle(model, in_view);
    }
    StoredEdits *stored = &model_history(model)->stored;
    if (list->items[list->chosen].related && !list->items[list->chosen].in_view)
        stored->other_versions = int_max(stored->other_versions - 1, 0);
    bool removed = edit_file_remove(name, &error);
    fill(model, list->chosen);
    if (removed)
        MODEL_SAY(model, "Those edits are deleted.");
    else
        MODEL_WARN(model, "%s", error.text);
}

void edit_list_ask_delete(Model *model, int argument) {
    (void)argument;
    const EditList *list = &model->view.edit_list;
    prompt_confirm(&model->view.prompt, delete_chosen, "Delete these edits of %.100s for good?",
                   list->items[list->chosen].title);
}
