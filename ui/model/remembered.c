#include "ui/model/remembered.h"

#include "life/memory.h"
#include "ui/jobs/last_puzzle.h"
#include "ui/model/row.h"
#include "ui/model/transition.h"
#include "workspace/workspace_hash.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_CHAINS = 2;

static uint64_t hash_of_row(const Model *model, size_t index) {
    LOCAL(Workspace, work, workspace_free);
    row_workspace(model, index, &work);
    return workspace_hash(&work);
}

/* It changes whenever their file would. */
static uint64_t hash_of_edits(const Workspace *work, EditSearch search) {
    return workspace_hash_board(workspace_hash(work) + search.again + 2 * (uint64_t)search.closest,
                                &work->puzzle.target.live);
}

/* How the file in which some edits were made stands to the open one, from the closest. */
typedef enum { FILE_SAME, FILE_MOVED, FILE_OTHER } Kinship;

static Kinship kinship(const EditLabel *edited, const EditLabel *open) {
    if (strcmp(edited->path, open->path) == 0)
        return FILE_SAME;
    bool moved = *edited->path && *open->path &&
                 (edited->identity == open->identity ||
                  (access(edited->path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)));
    return moved ? FILE_MOVED : FILE_OTHER;
}

/* Two random rows of a table differ in nearly all their live cells, but two small patterns may be
 * very alike, so a pattern must be the same. */
bool remembered_came_from_row(const Model *model, size_t index, const Workspace *work,
                              time_t saved) {
    const Document *document = model->config->document;
    LOCAL(Workspace, row, workspace_free);
    document_workspace(document, index, &row);
    if (document->workspace || work->puzzle.id != row.puzzle.id ||
        work->from.kaggle != row.from.kaggle ||
        !box_equal(space_target_box(work->puzzle.space), space_target_box(row.puzzle.space)))
        return false;
    struct stat file;
    if (strcmp(work->from.path, document->path) == 0 && stat(document->path, &file) == 0 &&
        file.st_mtime < saved)
        return true;
    const Board *own = &row.puzzle.target.live;
    int differing = board_distance_anywhere(own, &work->puzzle.target.live);
    return differing <= (row.from.kaggle ? board_population(own) / 2 : 0);
}

bool remembered_fits_row(const Model *model, size_t index, EditName name, const Workspace *work) {
    return name.puzzle == EDIT_PUZZLE_UNKNOWN
               ? remembered_came_from_row(model, index, work, (time_t)(name.time / 1000000))
               : name.puzzle == hash_of_row(model, index);
}

static EditSearch search_to_store(const State *state) {
    const SearchStatus *status = &state->status;
    bool again = search_is_pending(status) || outcome_is_proof(status->verdict.outcome);
    return (EditSearch){again, again && state->settings.closest};
}

/* The slot gets the open file's label, since the file may have moved. */
static void add_slot(Model *model, size_t index, EditName name) {
    EditLabel label;
    edit_label_of(model->config->document, &label);
    model_history_of(model, index)->stored.slot = edit_store_add_slot(
        model->edits, model_set(model)->rows[index].id, hash_of_row(model, index), name, &label);
}

static bool recall_file(Model *model, size_t index, EditName name, const EditLabel *label) {
    Error error;
    OWNED(Document, document) = edit_file_open(name, &error);
    if (!document)
        MODEL_WARN(model, "Some remembered edits cannot be read: %s", error.text);
    const Workspace *work = document ? document->workspace : NULL;
    bool fits = work && remembered_fits_row(model, index, name, work);
    if (fits) {
        transition_recall_history(model, index, work, label->search);
        add_slot(model, index, name);
        model_history_of(model, index)->stored.hash = hash_of_edits(work, label->search);
    }
    return fits;
}

/* A blank board is asked for to be blank, and a solution to be seen. */
static bool may_recall(const Model *model, size_t index) {
    const ExplorerConfig *config = model->config;
    LOCAL_BOARD(start);
    return !config->document->blank &&
           !(config->solution &&
             solution_start(config->solution, model_set(model)->rows[index].id, &start));
}

static bool is_related(const Model *model, size_t index, EditName name, const EditLabel *label) {
    const Document *document = model->config->document;
    /* A crash copy names the pattern that a workspace came from, and not the workspace. */
    bool unknown = name.puzzle == EDIT_PUZZLE_UNKNOWN;
    if (*label->path && strcmp(label->path, unknown ? document->from.path : document->path) == 0)
        return true;
    OWNED(Document, copy) = unknown ? edit_file_open(name, &(Error){0}) : NULL;
    return (copy || !unknown) &&
           remembered_fits_row(model, index, name, copy ? copy->workspace : NULL);
}

bool remembered_is_related(const Model *model, EditName name, const EditLabel *label) {
    return name.id == model->state->work.puzzle.id &&
           is_related(model, model->document.index, name, label);
}

/* `names` are the edits of every puzzle that has this row's id. */
static int recall(Model *model, size_t index, EditNames names) {
    const Document *document = model->config->document;
    if (names.count == 0 || document_blanks_unsaid(document))
        return 0;
    uint64_t puzzle = hash_of_row(model, index);
    EditLabel open;
    edit_label_of(document, &open);
    bool wanted = may_recall(model, index);
    int others = 0;
    for (Kinship kin = FILE_SAME; kin <= FILE_OTHER; kin++)
        for (const EditName *name = names.items; name < names.items + names.count; name++) {
            EditLabel label;
            edit_file_read_label(*name, &label, &(Error){0}); /* :edits reports any fault */
            if (kinship(&label, &open) != kin)
                continue;
            bool unknown = name->puzzle == EDIT_PUZZLE_UNKNOWN;
            if (wanted && kin != FILE_OTHER && (unknown || name->puzzle == puzzle) &&
                recall_file(model, index, *name, &label))
                wanted = false;
            else
                others += is_related(model, index, *name, &label);
        }
    History *history = model_history_of(model, index);
    if (history && history->stored.slot)
        history->stored.other_versions = others;
    return others;
}

int remembered_recall(Model *model, size_t index) {
    if (!model->edits)
        return 0;
    EditNames names = edit_names_find(&model_set(model)->rows[index].id);
    int others = recall(model, index, names);
    edit_names_free(&names);
    return others;
}

void remembered_recall_all(Model *model) {
    size_t *done = &model->document.remembering.rows_recalled;
    if (!model->edits || *done == model_set(model)->count)
        return;
    EditNames all = edit_names_find(NULL);
    for (size_t first = 0, end = 0, index; first < all.count; first = end) {
        while (end < all.count && all.items[end].id == all.items[first].id)
            end++;
        if (puzzle_set_find(model_set(model), all.items[first].id, &index) && index >= *done &&
            !model_history_of(model, index))
            recall(model, index, (EditNames){&all.items[first], end - first});
    }
    edit_names_free(&all);
    *done = model_set(model)->count;
}

void remembered_show(Model *model, EditName name, const EditLabel *label, const Workspace *work,
                     bool alone) {
    remembered_update_now(model);
    size_t index = model->document.index;
    transition_recall_history(model, index, work, label->search);
    transition_resume_history(model);
    StoredEdits *stored = &model_history(model)->stored;
    EditLabel open;
    edit_label_of(model->config->document, &open);
    if (alone)
        *stored = (StoredEdits){
            edit_store_add_slot(model->edits, name.id, name.puzzle, name, label), .alone = true};
    else /* the edits of another file stay that file's, and this one gets a copy */
        add_slot(model, index, kinship(label, &open) == FILE_OTHER ? (EditName){0} : name);
    /* They are written again, so that they are the newest, and the ones to open next time. */
    remembered_update_now(model);
}

static uint64_t hash_without_chain(const Workspace *work) {
    Workspace borrowed = *work;
    borrowed.chain.depth = 0;
    return workspace_hash(&borrowed);
}

void remembered_branch(Model *model, const Workspace *coming) {
    if (!model->edits || !history_edited(model_history(model)) ||
        hash_without_chain(&model->state->work) == hash_without_chain(coming))
        return;
    remembered_update_now(model);
    StoredEdits *stored = &model_history(model)->stored;
    *stored = (StoredEdits){.other_versions = stored->other_versions + 1, .shown = true};
}

void remembered_carry(Model *model, const Workspace *coming) {
    remembered_branch(model, coming);
    StoredEdits *stored = &model_history(model)->stored;
    stored->carried = !stored->slot;
    model->view.notice.text[0] = '\0'; /* the other version is the one that came along */
}

void remembered_drop_carried(Model *model, History *left) {
    if (left->stored.carried && left->stored.slot)
        edit_store_put(model->edits, left->stored.slot, NULL, (EditSearch){0});
}

bool remembered_find_row(const Model *model, EditName name, size_t *index) {
    const History *history =
        puzzle_set_find(model_set(model), name.id, index) ? model_history_of(model, *index) : NULL;
    return history && history->stored.slot &&
           edit_names_equal(edit_slot_name(model->edits, history->stored.slot), name);
}

static void update_place(Model *model) {
    Remembering *remembering = &model->document.remembering;
    if (remembering->place == model->document.index)
        return;
    remembering->place = model->document.index;
    edit_store_put_place(model->edits, last_puzzle_table(model_set(model)),
                         model->state->work.puzzle.id);
}

void remembered_update_now(Model *model) {
    const History *in_view = model_history_of(model, model->document.index);
    if (!model->edits || !in_view)
        return;
    Remembering *remembering = &model->document.remembering;
    remembering->question = model->question;
    remembering->revision = model->revision;
    remembering->time = deadline_clock();
    update_place(model);
    const Workspace *work = history_edited(in_view) ? &model->state->work : NULL;
    EditSearch search = search_to_store(model->state);
    uint64_t hash = work ? hash_of_edits(work, search) : 0;
    StoredEdits *stored = &model_history(model)->stored;
    if (hash == stored->hash)
        return;
    if (!stored->slot)
        add_slot(model, model->document.index, (EditName){0});
    stored->hash = hash;
    edit_store_put(model->edits, stored->slot, work, search);
}

void remembered_update(Model *model) {
    const Remembering *last = &model->document.remembering;
    if (last->revision != model->revision &&
        (last->question != model->question || !search_is_pending(&model->state->status) ||
         deadline_clock() >= last->time + SECONDS_BETWEEN_CHAINS))
        remembered_update_now(model);
}

int remembered_finish(Model *model, Error *error) {
    remembered_update_now(model);
    return model->edits ? edit_store_finish(model->edits, error) : 0;
}

/* The file now holds the edits, so it is the puzzle that later edits are made to. */
static void take_as_file(Model *model) {
    History *history = model_history(model);
    workspace_copy(model->config->document->workspace, &model->state->work);
    model->config->pins.count = 0;
    history->file_edit = model->state->edit;
    remembered_update_now(model);
    history->stored = (StoredEdits){0};
}

void remembered_saved(Model *model, const char *path) {
    const Document *document = model->config->document;
    OWNED(char, absolute) = realpath(path, NULL);
    if (absolute && document->workspace && strcmp(absolute, document->path) == 0)
        take_as_file(model);
    remembered_update_now(model);
    if (model_history(model)->stored.slot)
        edit_store_excuse(model->edits, model_history(model)->stored.slot);
}

bool remembered_poll(Model *model) {
    Error error;
    bool news = model->edits && edit_store_take_failure(model->edits, &error);
    if (news)
        MODEL_WARN(model, "Your edits are not being remembered, so save them with s. %s",
                   error.text);
    bool *shown = &model->document.remembering.failure_shown;
    bool failed = remembered_failed(model);
    news |= failed != *shown;
    *shown = failed;
    return news;
}

bool remembered_busy(const Model *model) {
    return model->edits && (edit_store_busy(model->edits) ||
                            remembered_failed(model) != model->document.remembering.failure_shown);
}

bool remembered_failed(const Model *model) {
    const EditSlot *slot = model_history(model)->stored.slot;
    return slot && edit_slot_failed(model->edits, slot);
}
