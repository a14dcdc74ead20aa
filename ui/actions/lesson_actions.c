/* Handlers for the lessons and their menu. */
#include "ui/actions/actions.h"
#include "ui/actions/files.h"
#include "ui/lessons/course.h"

#include <string.h>

/* The first lesson that speaks of orphans. */
static void choose_lesson_on_orphans(Course *course) {
    for (int i = course->lessons->count - 1; i >= 0; i--)
        for (size_t k = 0; k < course->lessons->items[i].count; k++)
            if (strstr(course->lessons->items[i].steps[k].text, "orphan"))
                course->chosen = i;
}

void course_open_menu(Model *model, int argument) {
    (void)argument;
    if (model_shows_orphan(model) && !course_step(model))
        choose_lesson_on_orphans(model->course);
    model->view.mode = MODE_LESSONS;
    model->view.playing = false;
}

void course_move(Model *model, int by) {
    Course *course = model->course;
    course->chosen = int_clamp(course->chosen + by, 0, course->lessons->count - 1);
}

void course_choose(Model *model, int argument) {
    (void)argument;
    course_begin_lesson(model->course, model->course->chosen);
}

static bool in_lesson(Model *model) {
    if (!course_step(model))
        MODEL_SAY_OFFERING(model, 't', 0, "that key is for the lessons");
    return course_step(model) != NULL;
}

void course_restart(Model *model, int argument) {
    (void)argument;
    if (in_lesson(model))
        course_begin_lesson(model->course, model->course->lesson);
}

void course_hint(Model *model, int argument) {
    (void)argument;
    if (in_lesson(model))
        MODEL_SAY(model, "%s",
                  *course_step(model)->hint
                      ? course_step(model)->hint
                      : "Backspace starts the lesson again, and Tab moves on");
}

void course_close_menu(Model *model, int argument) {
    (void)argument;
    model->view.mode = MODE_BOARDS;
    model->course->alone &= model->course->active;
}

void course_go_on(Model *model, int argument) {
    if (!in_lesson(model) || course_advance(model->course))
        return;
    course_open_menu(model, argument);
    MODEL_SAY(model, "that was the last lesson");
}

/* Leaves the lessons. A program that was started for them then ends. */
void course_leave(Model *model, int argument) {
    (void)argument;
    Course *course = model->course;
    course->active = false;
    course->skipping_to = 0;
    course->home->view.mode = MODE_BOARDS;
    if (course->alone)
        files_quit(course->home);
}

void course_leave_or_quit(Model *model, int argument) {
    if (model->course->active)
        course_leave(model, argument);
    else
        files_quit(model);
}
