#include "ui/jobs/crash_copies.h"

#include "io/output.h"
#include "life/memory.h"
#include "ui/jobs/edit_files.h"
#include "ui/jobs/state_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The same copy always gets the same name, so a crash on the way cannot make two versions of it. */
static EditName name_of(const char *path, const Workspace *work) {
    struct stat file = {0};
    stat(path, &file);
    int64_t time = (int64_t)file.st_mtim.tv_sec * 1000000 + file.st_mtim.tv_nsec / 1000;
    return (EditName){work->puzzle.id, EDIT_PUZZLE_UNKNOWN, time > 0 ? time : 1,
                      (int)(random_scramble(file.st_ino) >> 33)};
}

static bool take_in(const char *path, Error *error) {
    OWNED(Document, copy) = document_open(path, (Overrides){0}, error);
    bool good = copy && (copy->workspace || ERROR_AT(error, path, 0, "not a workspace"));
    if (good) {
        EditLabel label;
        edit_label_of_path(copy->from.path, &label);
        if (!*label.title)
            snprintf(label.title, sizeof label.title, "unsaved work");
        EditName name = name_of(path, copy->workspace);
        good = edit_file_write(name, (EditName){0}, &label, copy->workspace, error);
        if (good) {
            edit_file_sync(name);
            unlink(path);
            output_remove_leftovers(path);
        }
    }
    return good;
}

static bool take_in_folder(const char *folder, int *taken, Error *error) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return true;
    bool good = true;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0) {
        glob_t found;
        state_folder_find(folder, "*.rlw", &found);
        for (size_t i = 0; i < found.gl_pathc; i++)
            if (take_in(found.gl_pathv[i], error))
                ++*taken;
            else
                good = false;
        globfree(&found);
        rmdir(folder);
    }
    close(lock);
    return good;
}

bool crash_copies_take_in(int *taken, Error *error) {
    *taken = 0;
    OWNED(char, state) = state_folder_path("", error);
    if (!state)
        return true;
    glob_t found;
    state_folder_find(state, "unsaved-*", &found);
    bool good = true;
    for (size_t i = 0; i < found.gl_pathc; i++)
        good &= take_in_folder(found.gl_pathv[i], taken, error);
    globfree(&found);
    return good;
}
