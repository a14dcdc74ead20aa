#include "ui/lessons/course.h"

#include "life/memory.h"
#include "ui/jobs/lesson_progress.h"
#include "ui/lessons/facts.h"
#include "ui/model/map_view.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

#include <stdlib.h>

/* The catalogue is not consulted, so that every proof in a lesson is PicoSAT's. */
static void open_board(Course *course, const LessonStep *step) {
    Document *board = lessons_board(course->lessons, step);
    snprintf(board->name, sizeof board->name, "lesson %d", course->lesson + 1);
    course->touched = false;
    if (!course->model) {
        course->config.document = board;
        course->model = model_new(&course->config);
        course->model->course = course;
        course->model->exports = course->home->exports;
    } else {
        model_open_document(course->model, board);
    }
    Model *model = course->model;
    transition_preset_method(model, (Method){.natural = true});
    model->view.inspecting = INSPECT_NOTHING;
    model->view.show_orphans = model->view.show_births = false;
    model->view.forced.shown = false;
    map_view_show(model, MAP_HIDDEN);
    model->view.zoom = ZOOM_AUTOMATIC;
    model->view.stamp = model->view.stamp_orientation = 0;
}

static void finish_lesson(Course *course) {
    Error error;
    if (course->skipped || course->done[course->lesson])
        return;
    course->done[course->lesson] = true;
    if (course->home->config->remembers &&
        !lesson_progress_add(course_lesson(course)->title, &error))
        MODEL_WARN(course->model, "your progress is not being kept: %s", error.text);
}

static void enter_step(Course *course, size_t number) {
    const Lesson *lesson = course_lesson(course);
    const LessonStep *step = &lesson->steps[number];
    course->step = number;
    course->met = false;
    course->keys = step->answer;
    if (number >= course->skipping_to)
        course->skipping_to = 0;
    if (step->board_at)
        open_board(course, step);
    course->model->view.played = false;
    facts_set(course->model, &step->setting);
    if (number + 1 == lesson->count && !step->goal.count)
        finish_lesson(course);
}

void course_begin_lesson(Course *course, int lesson) {
    course->lesson = course->chosen = lesson;
    course->active = true;
    course->skipped = false;
    course->skipping_to = 0;
    course->home->view.mode = MODE_BOARDS;
    enter_step(course, 0);
}

Course *course_new(Model *home) {
    const ExplorerConfig *config = home->config;
    Course *course = home->course = memory_new(1, sizeof *course);
    course->lessons = config->lessons;
    course->home = home;
    course->config =
        (ExplorerConfig){.catalogue = config->catalogue, .seconds = EXPLORER_USUAL_SECONDS};
    course->alone = config->learning;
    if (config->remembers)
        lesson_progress_read(course->lessons, course->done);
    /* The menu opens on the first that is still to be done. */
    while (course->done[course->chosen] && course->chosen + 1 < course->lessons->count)
        course->chosen++;
    if (config->first_lesson > 0)
        course_begin_lesson(course, config->first_lesson - 1);
    else if (config->learning)
        home->view.mode = MODE_LESSONS;
    return course;
}

void course_free(Course *course) {
    if (course->model)
        model_free(course->model);
    document_free(course->config.document);
    free(course);
}

const LessonStep *course_step(const Model *model) {
    const Course *course = model->course;
    return model == course->model ? &course_lesson(course)->steps[course->step] : NULL;
}

bool course_task_is_open(const Model *model) {
    const LessonStep *step = course_step(model);
    return step && step->goal.count > 0 && !model->course->met;
}

bool course_check(Course *course) {
    Model *model = course_shown(course);
    if (!course_task_is_open(model) || (course->skipping_to && *course->keys) ||
        !facts_hold(model, &course_step(model)->goal))
        return false;
    const Lesson *lesson = course_lesson(course);
    bool last = course->step + 1 == lesson->count;
    course->met = true;
    if (last)
        finish_lesson(course);
    /* A new board waits for Tab, so that there is time to look at this one. */
    if (!last && !lesson->steps[course->step + 1].board_at)
        enter_step(course, course->step + 1);
    return true;
}

bool course_next_key(Course *course, int *key) {
    static const int NAMED_KEYS[] = {[-ANSWER_UP] = PRESS_UP,
                                     [-ANSWER_DOWN] = PRESS_DOWN,
                                     [-ANSWER_LEFT] = PRESS_LEFT,
                                     [-ANSWER_RIGHT] = PRESS_RIGHT,
                                     [-ANSWER_HOME] = PRESS_HOME};
    if (!course->active || !course->skipping_to)
        return false;
    *key = lesson_answer_key(&course->keys);
    *key = *key < 0 ? NAMED_KEYS[-*key] : *key;
    if (*key)
        return true;
    Model *model = course->model;
    bool answered = *course_step(model)->answer && course_task_is_open(model);
    if (answered && model->requests.busy_seconds >= 0)
        return false;
    bool undone = course_task_is_open(model);
    enter_step(course, course->step + 1);
    if (undone)
        MODEL_WARN(model, "that task was left undone, so the text may not match the board");
    return true;
}

void course_interrupt(Course *course, Event event) {
    if (event.kind == EVENT_KEY && event.key == PRESS_TAB)
        return;
    course->skipping_to = 0;
    course->touched = true;
}

/* To a step that goes on with the board in view. */
static void skip_to(Course *course, size_t number) {
    const LessonStep *steps = course_lesson(course)->steps;
    bool under_way = course->skipping_to > 0;
    course->skipping_to = number;
    if (under_way)
        return;
    course->skipping_from = course->step;
    size_t first = course->step;
    while (!steps[first].board_at)
        first--;
    if (course->touched && *steps[course->step].answer)
        enter_step(course, first);
}

bool course_advance(Course *course) {
    const Lesson *lesson = course_lesson(course);
    bool skipping = course->skipping_to || course_task_is_open(course->model);
    size_t next = (course->skipping_to ? course->skipping_to : course->step) + 1;
    course->skipped |= skipping;
    if (next < lesson->count && skipping && !lesson->steps[next].board_at) {
        skip_to(course, next);
        return true;
    }
    course->skipping_to = 0;
    if (next < lesson->count)
        enter_step(course, next);
    else if (course->lesson + 1 < course->lessons->count)
        course_begin_lesson(course, course->lesson + 1);
    else
        return false;
    return true;
}
