#include "ui/explorer/recovery.h"

#include "formats/workspace_file.h"
#include "io/output.h"
#include "life/memory.h"
#include "ui/actions/files.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_TEXT = PROMPT_TEXT, FOLDER_TEXT = PATH_TEXT - 64, COPY_TEXT = PATH_TEXT + 32 };

struct Recovery {
    char folder[PATH_TEXT]; /* empty until there is something to keep */
    int lock;
    bool warned;
    bool copied;  /* the puzzle in view may have a copy */
    int question; /* of the model when the copies were last brought up to date, */
    bool settled; /* and whether its search was over */
};

static bool state_folder(char path[FOLDER_TEXT]) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/')
        return snprintf(path, FOLDER_TEXT, "%s/retrolife", state) < FOLDER_TEXT;
    return home && *home &&
           snprintf(path, FOLDER_TEXT, "%s/.local/state/retrolife", home) < FOLDER_TEXT;
}

/* The files that match `pattern` in a folder whose name may itself hold wildcards. */
static void find_files(const char *folder, const char *pattern, glob_t *found) {
    char escaped[3 * PATH_TEXT];
    size_t used = 0;
    for (const char *c = folder; *c; c++) {
        if (strchr("*?[\\", *c))
            escaped[used++] = '\\';
        escaped[used++] = *c;
    }
    snprintf(escaped + used, sizeof escaped - used, "/%s", pattern);
    *found = (glob_t){0};
    glob(escaped, 0, NULL, found);
}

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
    char path[PATH_TEXT];
    if (!state_folder(path))
        return ERROR_AT(error, NULL, 0, "neither XDG_STATE_HOME nor HOME is set");
    size_t length = strlen(path);
    snprintf(path + length, PATH_TEXT - length, "/unsaved-XXXXXX");
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700); /* if this matters, mkdtemp fails */
        *slash = '/';
    }
    if (!mkdtemp(path))
        return ERROR_AT(error, path, 0, "%s", strerror(errno));
    recovery->lock = lock_folder(path);
    memcpy(recovery->folder, path, sizeof path);
    return true;
}

static void remove_copies(Recovery *recovery) {
    if (!*recovery->folder)
        return;
    glob_t found;
    find_files(recovery->folder, "*.rlw", &found);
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

bool recovery_keep_all(Model *model, Error *note) {
    if (history_unsaved(model_history(model)))
        update_copy(model, note);
    if (!solve_all_running(model->document.solve_all) &&
        !solve_all_unexported(model->document.solve_all))
        return false;
    if (!make_folder(model->recovery, note))
        return true;
    const char *folder = model->recovery->folder;
    char *path = memory_format("%.*s/solve-all.csv", (int)(strrchr(folder, '/') - folder), folder);
    *note = files_write_submission(model, path).message;
    free(path);
    rmdir(folder); /* if it holds no copy */
    return true;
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
        snprintf(left->name, sizeof left->name, "restored work");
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
    char folder[FOLDER_TEXT];
    if (!state_folder(folder))
        return;
    glob_t found;
    find_files(folder, "unsaved-*/*.rlw", &found);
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
