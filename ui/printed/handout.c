/* Lessons on paper. Each is taken in the explorer without a terminal, so that every step is drawn
 * as a student would see it. */
#include "files/catalogue_file.h"
#include "ui/explorer/driver.h"
#include "ui/lessons/facts.h"
#include "ui/printed/printed.h"
#include "ui/printed/step_figure.h"

#include <poll.h>
#include <string.h>

typedef struct {
    Driver driver;
    Sheet *pages, *answers;
} Handout;

static void add_words(Sheet *sheet, const char *label, const char *words) {
    char text[LESSON_TEXT];
    memcpy(text, words, sizeof text);
    /* With no colour to set them off, keys go in brackets. */
    bool opens = true;
    for (char *mark = text; (mark = strchr(mark, '`')); opens = !opens)
        *mark = opens ? '[' : ']';
    if (*text)
        sheet_text(sheet, TEXT_BODY, "%s %s", label, text);
}

typedef struct {
    char text[48];
} StepName;

/* Such as "8.3". */
static StepName name_step(const Course *course, size_t number) {
    StepName name;
    snprintf(name.text, sizeof name.text, "%d.%zu ", course->lesson + 1, number + 1);
    return name;
}

static void add_step(Sheet *sheet, const Course *course, size_t number) {
    const LessonStep *step = &course_lesson(course)->steps[number];
    size_t first = sheet->count;
    step_figure_add_boards(sheet, course->model, step);
    add_words(sheet, name_step(course, number).text, step->text);
    for (int row = 0; row < step->diagram_rows; row++)
        sheet_text(sheet, TEXT_DIAGRAM, "%s", step->diagram[row]);
    add_words(sheet, "Task:", step->task);
    step_figure_add_notes(sheet, course->model, step);
    if (facts_need_hand(&step->goal))
        sheet_text(sheet, TEXT_NOTE, "An answer is at the end.");
    sheet_keep_together(sheet, first);
}

static void add_answer(Sheet *sheet, const Course *course, size_t number) {
    const LessonStep *step = &course_lesson(course)->steps[number];
    size_t first = sheet->count;
    step_figure_add_boards(sheet, course->model, step);
    add_words(sheet, name_step(course, number).text, step->task);
    if (facts_need_hand(&step->goal))
        add_words(sheet, "Hint:", step->hint);
    if (course->model->view.starts_counted >= 0)
        sheet_text(sheet, TEXT_BODY, "The count is %d.", course->model->view.starts_counted);
    step_figure_add_notes(sheet, course->model, step);
    sheet_keep_together(sheet, first);
}

/* A step is drawn once its search has ended. But if the task is to watch a search, which takes no
 * keys, or to stop one, then the search is drawn in the middle. A search for an orphan first
 * shrinks the one that it has. */
static bool is_ready(const Course *course) {
    const char *keys = course_step(course->model)->answer;
    int key = lesson_answer_key(&keys);
    const SearchStatus *status = &course->model->state->status;
    bool shrinking = status->phase == SEARCH_DISCOVERING && !status->discovering.minimal;
    return !course->active || course->model->requests.busy_seconds < 0 ||
           (key == 0 && course->met) ||
           (key == PRESS_ESCAPE && course_task_is_open(course->model) && !course->skipping_to &&
            !shrinking);
}

static void wait_until_ready(Driver *driver) {
    struct pollfd worker = {.fd = worker_descriptor(driver->scheduler.worker), .events = POLLIN};
    for (driver_settle(driver); !is_ready(driver->course); driver_collect(driver))
        poll(&worker, 1, -1);
}

/* A step shows what the task before it led to. A task whose result no step shows gets an answer at
 * the end. So does a drawing task, and the steps that would give its answer away go there too. */
static bool add_lesson(Handout *handout, int index, Error *error) {
    Course *course = handout->driver.course;
    course_begin_lesson(course, index);
    const Lesson *lesson = course_lesson(course);
    sheet_text(handout->pages, TEXT_HEADING, "%d. %s", index + 1, lesson->title);
    bool gives_away = false;
    for (size_t i = 0; i < lesson->count; i++) {
        const LessonStep *step = &lesson->steps[i];
        if (course->step < i)
            course_advance(course);
        wait_until_ready(&handout->driver);
        gives_away &= !step->board_at;
        add_step(gives_away ? handout->answers : handout->pages, course, i);
        if (course->step > i || !course_task_is_open(course->model) || !*step->answer)
            continue;
        course_perform_task(course);
        wait_until_ready(&handout->driver);
        if (!course->active || course->lesson != index || course->step < i ||
            course->model->view.mode == MODE_LESSONS)
            return ERROR_AT(error, NULL, 0,
                            "the answer of step %zu of lesson %d leaves that lesson", i + 1,
                            index + 1);
        gives_away |= facts_need_hand(&step->goal);
        if (course->step == i && course->met)
            add_answer(handout->answers, course, i);
    }
    return true;
}

static Sheet *take_lessons(Handout *handout, LessonRange range, const char *title, Error *error) {
    handout->driver.screen = (Screen){.rows = 24, .cols = 80};
    handout->pages = sheet_new(SHEET_A4, title);
    handout->answers = sheet_new(SHEET_A4, "Answers");
    sheet_text(
        handout->pages, TEXT_NOTE,
        "Each step has the boards that \"retrolife learn\" shows at that step. On paper, live "
        "cells are dark. Keys stand in [brackets]. A task's result is in the next step, or "
        "in the answers at the end.");
    bool good = true;
    for (int i = range.first; good && i < range.first + range.count; i++)
        good = add_lesson(handout, i, error);
    if (handout->answers->count > 1)
        sheet_append(handout->pages, handout->answers);
    else
        sheet_free(handout->answers);
    if (!good)
        sheet_free(handout->pages);
    return good ? handout->pages : NULL;
}

Sheet *handout_of(LessonRange range, const char *title, Error *error) {
    ExplorerConfig config = {.catalogue = catalogue_file_load(error), .lessons = range.lessons};
    if (!config.catalogue)
        return NULL;
    config.document = lessons_board(range.lessons, &range.lessons->items[range.first].steps[0]);
    Handout handout = {0};
    Sheet *sheet = driver_open(&handout.driver, &config, error)
                       ? take_lessons(&handout, range, title, error)
                       : NULL;
    driver_close(&handout.driver);
    document_free(config.document);
    catalogue_free(config.catalogue);
    return sheet;
}
