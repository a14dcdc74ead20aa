/* How far the student has got with each lesson, in two files of the state folder. A line of
 * "lessons-done" is the title of a lesson that is done. A line of "lessons-skipped" has the numbers
 * of the steps whose tasks were skipped, a colon and the title, and replaces earlier lines with
 * that title. */
#ifndef RETROLIFE_UI_JOBS_LESSON_PROGRESS_H
#define RETROLIFE_UI_JOBS_LESSON_PROGRESS_H

#include "files/lesson_file.h"

typedef uint64_t StepSet;

/* Steps count from 0. */
static inline StepSet step_set_of(size_t step) {
    return (StepSet)1 << step;
}

typedef struct {
    bool done;
    StepSet skipped; /* empty if it is done */
} LessonProgress;

void lesson_progress_read(const Lessons *lessons, LessonProgress progress[LESSONS_MOST]);
/* The student has reached the end of a lesson. With nothing skipped, it is done. */
bool lesson_progress_add(const char *title, StepSet skipped, Error *error);
bool lesson_progress_forget(Error *error);

#endif
