#include "ui/jobs/lesson_progress.h"

#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char NAME[] = "lessons-done";

void lesson_progress_read(const Lessons *lessons, bool done[LESSONS_MOST]) {
    Error error;
    char *path = state_folder_path(NAME, &error);
    Source *source = path ? source_open(path, NULL, &error) : NULL;
    free(path);
    if (!source)
        return;
    Text text;
    bool good = text_read(&text, source, &error);
    for (const char *line; good && (line = text_line(&text));)
        for (int i = 0; i < lessons->count; i++)
            done[i] |= strcmp(line, lessons->items[i].title) == 0;
    text_free(&text);
    source_close(source);
}

bool lesson_progress_add(const char *title, Error *error) {
    char *path = state_folder_path(NAME, error);
    if (!path)
        return false;
    state_folder_make_parents(path);
    FILE *file = fopen(path, "ae");
    if (file)
        fprintf(file, "%s\n", title);
    bool good = (file && fclose(file) == 0) ||
                ERROR_AT(error, path, 0, "cannot write: %s", strerror(errno));
    free(path);
    return good;
}

bool lesson_progress_forget(Error *error) {
    char *path = state_folder_path(NAME, error);
    bool good = path && (unlink(path) == 0 || errno == ENOENT ||
                         ERROR_AT(error, path, 0, "cannot remove: %s", strerror(errno)));
    free(path);
    return good;
}
