#include "ui/explorer/recovery.h"

#include "formats/workspace_file.h"
#include "io/output.h"
#include "life/memory.h"
#include "ui/jobs/state_folder.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { PATH_TEXT = PROMPT_TEXT, COPY_TEXT = PATH_TEXT + 32 };

struct Recovery {
    char folder[PATH_TEXT]; /* empty until there is something to keep */
    int lock;
    bool warned;
    bool copied;  /* the puzzle in view may have a copy */
    int question; /* of the model when the copies were last brought up to date, */
    bool settled; /* and whether its search was over */
};

/* A descriptor that holds the folder's lock, or -1. */
static int lock_folder(const char *folder) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

static bool make_folder(Recovery *recovery, Error *error) {
    if (*recovery->folder)
        return true;
    char *path = state_folder_path("unsaved-XXXXXX", error);
    if (!path)
        return false;
    state_folder_make_parents(path);
    errno = ENAMETOOLONG;
    bool made = (strlen(path) + COPY_TEXT - PATH_TEXT < PATH_TEXT && mkdtemp(path)) ||
                ERROR_AT(error, path, 0, "%s", strerror(errno));
    if (made) {
        recovery->lock = lock_folder(path);
        snprintf(recovery->folder, PATH_TEXT, "%s", path);
    }
    free(path);
    return made;
}

static void remove_copies(Recovery *recovery) {
    if (!*recovery->folder)
        return;
    glob_t found;
    state_folder_find(recovery->folder, "*.rlw", &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        unlink(found.gl_pathv[i]);
    globfree(&found);
    rmdir(recovery->folder);
    close(recovery->lock);
    recovery->folder[0] = '\0';
}

Recovery *recovery_new(void) {
    return memory_new(1, sizeof(Recovery));
}

void recovery_free(Recovery *recovery) {
    remove_copies(recovery);
    free(recovery);
}

/* Where the copy of the puzzle in view goes. */
static bool name_copy(const Model *model, char path[COPY_TEXT], Error *error) {
    bool made = make_folder(model->recovery, error);
    snprintf(path, COPY_TEXT, "%s/%zu.rlw", model->recovery->folder, model->document.index);
    return made;
}

static bool update_copy(const Model *model, Error *error) {
    char path[COPY_TEXT];
    if (!name_copy(model, path, error))
        return false;
    if (!history_unsaved(model_history(model))) {
        unlink(path);
        return true;
    }
    Output output;
    if (!output_open(&output, path, error))
        return false;
    output.skip_sync = true; /* a key is waiting */
    workspace_write(output.stream, &model->state->work);
    return output_commit(&output, error);
}

bool recovery_update(Model *model) {
    Recovery *recovery = model->recovery;
    bool unsaved = history_unsaved(model_history(model));
    bool settled = !search_is_pending(&model->state->status);
    if (recovery->question == model->question && recovery->settled == settled &&
        recovery->copied == unsaved)
        return true;
    recovery->question = model->question;
    recovery->settled = settled;
    recovery->copied = unsaved;
    Error error;
    if (!unsaved && model_unsaved_count(model) == 0) {
        remove_copies(recovery);
    } else if (!update_copy(model, &error) && !recovery->warned) {
        MODEL_WARN(model, "no crash copy, so save with s: %s", error.text);
        recovery->warned = true;
        return false;
    }
    return true;
}

void recovery_keep_all(Model *model) {
    if (history_unsaved(model_history(model)))
        update_copy(model, &(Error){0});
}

static void remove_left_copy(const char *path) {
    char folder[PATH_TEXT];
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(path, '/') - path), path);
    unlink(path);
    output_remove_leftovers(path);
    rmdir(folder);
}

/* Work on the open file goes back to its row, and other work is opened in place of that file. */
static bool belongs_to_document(Model *model, const Workspace *saved, size_t *index) {
    const Document *document = model->config->document;
    return strcmp(saved->from.path, document->from.path) == 0 &&
           space_equal(saved->puzzle.space, document->set.space) &&
           model_find(model, saved->puzzle.id, index);
}

static bool restore(Model *model, Document *left) {
    size_t index;
    if (belongs_to_document(model, left->workspace, &index)) {
        model_open_puzzle(model, index);
        transition_adopt(model, left->workspace);
        document_free(left);
    } else if (model_unsaved_count(model) > 0) {
        MODEL_SAY(model, "that is from another file, so it is kept for the next start");
        document_free(left);
        return false;
    } else {
        const char *slash = strrchr(left->from.path, '/');
        snprintf(left->name, sizeof left->name, slash ? "%.200s, restored work" : "%srestored work",
                 slash ? slash + 1 : "");
        model_open_document(model, left);
        model->document.histories[0]->saved_edit = -1;
    }
    MODEL_SAY(model, "restored; s saves it");
    return true;
}

/* It may be the only copy, and a new one may not be writable, so it is moved and not removed. */
static bool take_over_copy(const Model *model, const char *left) {
    char path[COPY_TEXT];
    return name_copy(model, path, &(Error){0}) && rename(left, path) == 0;
}

static void answered(Model *model, bool yes) {
    char path[PATH_TEXT];
    memcpy(path, model->view.prompt.text, sizeof path);
    Error error;
    Document *left = yes ? document_open(path, (Overrides){0}, &error) : NULL;
    if (yes && (!left || !left->workspace)) {
        MODEL_WARN(model, "%s", left ? "that is no longer a workspace" : error.text);
        document_free(left);
    } else if (!yes || (restore(model, left) && take_over_copy(model, path))) {
        remove_left_copy(path);
        recovery_offer(model);
    }
}

static bool is_abandoned(char *path) {
    char *slash = strrchr(path, '/');
    *slash = '\0';
    int lock = lock_folder(path);
    *slash = '/';
    return lock >= 0 && close(lock) == 0;
}

void recovery_offer(Model *model) {
    char *folder = state_folder_path("", &(Error){0});
    if (!folder)
        return;
    glob_t found;
    state_folder_find(folder, "unsaved-*/*.rlw", &found);
    free(folder);
    for (size_t i = 0; i < found.gl_pathc && !prompt_is_open(&model->view.prompt); i++) {
        Error error;
        char *path = found.gl_pathv[i];
        Document *left = is_abandoned(path) ? document_open(path, (Overrides){0}, &error) : NULL;
        if (left && left->workspace) {
            const char *slash = strrchr(left->from.path, '/');
            char id[32] = "";
            if (left->from.kaggle)
                snprintf(id, sizeof id, " id %" PRId64, left->workspace->puzzle.id);
            snprintf(model->view.prompt.text, PROMPT_TEXT, "%s", path);
            prompt_confirm(&model->view.prompt, answered,
                           "Restore unsaved work on %.28s%s? n discards it",
                           slash               ? slash + 1
                           : left->from.kaggle ? "the puzzle with"
                                               : "a board",
                           id);
        }
        document_free(left);
    }
    globfree(&found);
}
