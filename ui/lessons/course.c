#include "ui/lessons/course.h"

#include "life/memory.h"
#include "ui/lessons/facts.h"
#include "ui/model/map_view.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

#include <stdlib.h>

/* A lesson waits for a new orphan, so a slow machine must search as far as a quick one. A quick one
 * takes about half a minute for this much work. */
enum { DISCOVERY_WORK = 400000000 };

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
    LessonProgress *progress = &course->progress[course->lesson];
    if (progress->done)
        return;
    progress->done = progress->skipped == 0;
    if (course->home->config->remembers &&
        !lesson_progress_add(course_lesson(course)->title, progress->skipped, &error))
        MODEL_WARN(course->model, "your progress cannot be saved: %s", error.text);
}

static void enter_step(Course *course, size_t number) {
    const Lesson *lesson = course_lesson(course);
    const LessonStep *step = &lesson->steps[number];
    course->step = number;
    course->met = course->unguarded = false;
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
    course->skipping_to = 0;
    course->home->view.mode = MODE_BOARDS;
    enter_step(course, 0);
}

Course *course_new(Model *home) {
    const ExplorerConfig *config = home->config;
    Course *course = home->course = memory_new(1, sizeof *course);
    course->lessons = config->lessons;
    course->home = home;
    course->config = (ExplorerConfig){.catalogue = config->catalogue,
                                      .seconds = EXPLORER_USUAL_SECONDS,
                                      .discovery_work = DISCOVERY_WORK};
    course->alone = config->learning;
    if (config->remembers)
        lesson_progress_read(course->lessons, course->progress);
    for (int i = 0; i < course->lessons->count; i++)
        course->earned[i] = course->progress[i].skipped ? ~course->progress[i].skipped : 0;
    /* The menu opens on the first that is still to be done. */
    while (course->progress[course->chosen].done && course->chosen + 1 < course->lessons->count)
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

/* Whether the step is the last that goes with its board. */
static bool leaves_board(const Course *course) {
    const Lesson *lesson = course_lesson(course);
    return course->step + 1 == lesson->count || lesson->steps[course->step + 1].board_at;
}

bool course_is_guarded(const Model *model) {
    return course_step(model) && !model->course->unguarded &&
           (course_task_is_open(model) || !leaves_board(model->course));
}

bool course_check(Course *course) {
    Model *model = course_shown(course);
    if (!course_task_is_open(model) || (course->skipping_to && *course->keys) ||
        !facts_hold(model, &course_step(model)->goal))
        return false;
    course->met = true;
    if (!course->skipping_to) {
        course->earned[course->lesson] |= step_set_of(course->step);
        course->progress[course->lesson].skipped &= ~step_set_of(course->step);
    }
    if (course->step + 1 == course_lesson(course)->count)
        finish_lesson(course);
    /* A new board waits for Tab, so that there is time to look at this one. */
    if (!leaves_board(course))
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
    if (leaves_board(course))
        course->skipping_to = 0;
    else
        enter_step(course, course->step + 1);
    if (undone)
        MODEL_WARN(model, "that task was left undone, so the text may not match the board");
    return true;
}

void course_interrupt(Course *course, Event event) {
    if (event.kind == EVENT_KEY && (event.key == PRESS_TAB || event.key == PRESS_BACK_TAB))
        return;
    course->skipping_to = 0;
    course->touched = true;
}

/* The step that brought the board of this one. */
static size_t board_step(const Course *course, size_t number) {
    while (!course_lesson(course)->steps[number].board_at)
        number--;
    return number;
}

/* To a step that goes on with the board in view. */
static void skip_to(Course *course, size_t number) {
    const LessonStep *steps = course_lesson(course)->steps;
    bool under_way = course->skipping_to > 0;
    course->skipping_to = number;
    if (under_way)
        return;
    course->skipping_from = course->step;
    if (course->touched && *steps[course->step].answer)
        enter_step(course, board_step(course, course->step));
}

void course_perform_task(Course *course) {
    skip_to(course, course->step + 1);
}

/* The step that the course is at, or is on its way to. */
static size_t destination(const Course *course) {
    return course->skipping_to ? course->skipping_to : course->step;
}

bool course_step_back(Course *course) {
    if (destination(course) == 0)
        return false;
    course->skipping_from = course->skipping_to = destination(course) - 1;
    enter_step(course, board_step(course, course->skipping_to));
    return true;
}

bool course_advance(Course *course) {
    const Lesson *lesson = course_lesson(course);
    bool skipping = course->skipping_to || course_task_is_open(course->model);
    size_t left = destination(course);
    size_t next = left + 1;
    LessonProgress *progress = &course->progress[course->lesson];
    if (skipping && lesson->steps[left].goal.count && !progress->done)
        progress->skipped |= step_set_of(left) & ~course->earned[course->lesson];
    if (skipping && next == lesson->count)
        finish_lesson(course);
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
