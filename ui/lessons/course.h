/* The lessons as they are taken. They run on a model of their own, so the user's work waits
 * untouched. */
#ifndef RETROLIFE_UI_LESSONS_COURSE_H
#define RETROLIFE_UI_LESSONS_COURSE_H

#include "files/lesson_file.h"
#include "ui/jobs/lesson_progress.h"
#include "ui/model/model.h"
#include "ui/terminal/keys.h"

typedef struct Course {
    const Lessons *lessons;
    Model *home;  /* the user's own */
    Model *model; /* NULL until a lesson is first opened */
    ExplorerConfig config;
    bool active; /* a lesson is in view */
    bool alone;  /* the program was started for the lessons, so leaving them ends it */
    int chosen;  /* in the menu */
    int lesson;
    size_t step;
    bool met; /* the step's goal */
    LessonProgress progress[LESSONS_MOST];
    StepSet earned[LESSONS_MOST]; /* the tasks that the student has done */

    /* A key that would spoil the step asks first. */
    void (*held)(Model *model, int argument); /* its handler, while the question is open */
    int held_argument;
    bool unguarded; /* the student said yes in this step */

    /* Skipping a task performs it, so that the next step's text is true of the board. If the user
     * may have changed anything, the answers are played from the last step that has a board. */
    bool touched; /* the user has pressed some key but Tab since that board was opened */
    size_t skipping_from;
    size_t skipping_to; /* 0 unless that is going on */
    const char *keys;   /* what is left of the present step's answer */
} Course;

/* Borrows the model, and the lessons of its config. */
Course *course_new(Model *home);
void course_free(Course *course);

static inline Model *course_shown(const Course *course) {
    return course->active ? course->model : course->home;
}

/* The one last opened. */
static inline const Lesson *course_lesson(const Course *course) {
    return &course->lessons->items[course->lesson];
}

/* The step that this model is showing; NULL if it is not a lesson's. */
const LessonStep *course_step(const Model *model);
bool course_task_is_open(const Model *model);
/* Whether a key that changes the boards would make the lesson's text untrue. */
bool course_is_guarded(const Model *model);
/* Moves on if the step's goal is met. True if it was. */
bool course_check(Course *course);

/* While a task is being skipped: true if it has moved on, with a key to press or else 0. */
bool course_next_key(Course *course, int *key);
/* Call before the user's own event. Any but Tab or Shift-Tab ends the skipping, at the step that it
 * has reached. */
void course_interrupt(Course *course, Event event);

void course_begin_lesson(Course *course, int lesson);
/* To the next step or lesson, skipping any task that is open. False after the last lesson. */
bool course_advance(Course *course);

/* To the step before, as it was when it began. False at the first step. */
bool course_step_back(Course *course);
/* Begins to play the answer of the open task. A new board, if one comes next, waits. */
void course_perform_task(Course *course);

/* The step whose text is shown. It stays put while earlier answers are played again. */
static inline size_t course_step_shown(const Course *course) {
    return course->skipping_to && course->step < course->skipping_from ? course->skipping_from
                                                                       : course->step;
}

#endif
