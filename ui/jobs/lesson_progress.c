#include "ui/jobs/lesson_progress.h"

#include "life/memory.h"
#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <string.h>

static const char DONE[] = "lessons-done";
static const char SKIPPED[] = "lessons-skipped";

typedef void LineUse(const Lesson *lesson, const char *line, LessonProgress *progress);

static void use_done(const Lesson *lesson, const char *line, LessonProgress *progress) {
    if (strcmp(line, lesson->title) == 0)
        *progress = (LessonProgress){.done = true};
}

/* The lesson may have been edited since, so a step counts only if it still has a task. */
static void use_skipped(const Lesson *lesson, const char *line, LessonProgress *progress) {
    StepSet skipped = 0;
    for (int number; scan_int(&line, 1, LESSON_MOST_STEPS, &number);)
        if ((size_t)number <= lesson->count && *lesson->steps[number - 1].task)
            skipped |= step_set_of((size_t)number - 1);
    bool titled = scan_literal(&line, ":");
    scan_spaces(&line);
    if (titled && strcmp(line, lesson->title) == 0)
        progress->skipped = skipped;
}

static void read_file(const char *name, LineUse *use, const Lessons *lessons,
                      LessonProgress *progress) {
    Error error;
    OWNED(char, path) = state_folder_path(name, &error);
    OWNED(Source, source) = path ? source_open(path, NULL, &error) : NULL;
    if (!source)
        return;
    LOCAL(Text, text, text_free);
    bool good = text_read(&text, source, &error);
    for (const char *line; good && (line = text_line(&text));)
        for (int i = 0; i < lessons->count; i++)
            use(&lessons->items[i], line, &progress[i]);
}

void lesson_progress_read(const Lessons *lessons, LessonProgress progress[LESSONS_MOST]) {
    read_file(SKIPPED, use_skipped, lessons, progress);
    read_file(DONE, use_done, lessons, progress);
}

bool lesson_progress_add(const char *title, StepSet skipped, Error *error) {
    OWNED(char, path) = state_folder_path(skipped ? SKIPPED : DONE, error);
    if (!path)
        return false;
    state_folder_make_parents(path);
    FILE *file = fopen(path, "ae");
    for (size_t step = 0; file && step < LESSON_MOST_STEPS; step++)
        if (skipped & step_set_of(step))
            fprintf(file, "%zu ", step + 1);
    if (file)
        fprintf(file, "%s%s\n", skipped ? ": " : "", title);
    return (file && fclose(file) == 0) ||
           ERROR_AT(error, path, 0, "cannot write: %s", strerror(errno));
}

bool lesson_progress_forget(Error *error) {
    return state_folder_remove(DONE, error) && state_folder_remove(SKIPPED, error);
}
