/* The titles of the lessons that have been done, in "lessons-done" in the state folder. */
#ifndef RETROLIFE_UI_JOBS_LESSON_PROGRESS_H
#define RETROLIFE_UI_JOBS_LESSON_PROGRESS_H

#include "files/lesson_file.h"

/* Sets the flag of each lesson that has been done. */
void lesson_progress_read(const Lessons *lessons, bool done[LESSONS_MOST]);
bool lesson_progress_add(const char *title, Error *error);
bool lesson_progress_forget(Error *error);

#endif
