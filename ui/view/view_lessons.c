/* The menu of lessons, and a lesson's text above the boards. */
#include "ui/lessons/course.h"
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

#include <string.h>

/* The first task that was skipped, with its step's number. There must be one. */
static void name_skipped(Pen *pen, Style style, const Lesson *lesson, StepSet skipped) {
    size_t step = 0;
    while (!(skipped & step_set_of(step)))
        step++;
    char task[LESSON_TEXT];
    memcpy(task, lesson->steps[step].task, sizeof task);
    canvas_print(pen, style, " step %zu: %s", step + 1, prose_without_marks(task));
}

void view_lessons(const Canvas *canvas, const Model *model) {
    enum { TITLE_COLS = 37 };
    const Course *course = model->course;
    const Lesson *lessons = course->lessons->items;
    Pen pen = canvas_line(canvas, LIST_TOP - 1);
    canvas_print(&pen, STYLE_STRONG, "Lessons");
    if (course->progress[course->chosen].skipped) {
        canvas_print(&pen, STYLE_PLAIN, "  skipped");
        name_skipped(&pen, STYLE_PLAIN, &lessons[course->chosen],
                     course->progress[course->chosen].skipped);
    } else {
        canvas_print(&pen, STYLE_FAINT,
                     "  each takes a few minutes, and those that are done are remembered");
    }
    int first = layout_menu_first(model, course->chosen);
    for (int i = first; i < int_min(course->lessons->count, first + model->view.page); i++) {
        LessonProgress progress = course->progress[i];
        pen = canvas_line(canvas, LIST_TOP + i - first);
        canvas_print(&pen, i == course->chosen ? STYLE_CHOSEN : STYLE_PLAIN, " %2d  %-*s", i + 1,
                     TITLE_COLS, lessons[i].title);
        if (progress.done)
            canvas_print(&pen, STYLE_BAR_GOOD, " done ");
        if (progress.skipped) {
            canvas_print(&pen, STYLE_BAR_BUSY, " %d skipped ",
                         __builtin_popcountll(progress.skipped));
            name_skipped(&pen, STYLE_FAINT, &lessons[i], progress.skipped);
        }
    }
}

static void draw_task(const Canvas *canvas, const Model *model, Box area) {
    const Course *course = model->course;
    const LessonStep *step = &course_lesson(model->course)->steps[course_step_shown(model->course)];
    bool last = course->step + 1 == course_lesson(course)->count;
    bool open = course_task_is_open(model) || step != course_step(model);
    const char *label = open                                                             ? "task"
                        : course->met || (last && course->progress[course->lesson].done) ? "done"
                                                                                         : "next";
    canvas_print(&(Pen){area.top, area.left, canvas->screen.cols},
                 open ? STYLE_CHOSEN : STYLE_BAR_GOOD, " %s ", label);
    const char *onward = !last ? "`Tab` goes on."
                         : course->lesson + 1 < course->lessons->count
                             ? "`Tab` opens the next lesson."
                             : "`Tab` lists the lessons, and `q` leaves them.";
    area.left += TASK_INDENT;
    area.width -= TASK_INDENT;
    canvas_prose(area, STYLE_STRONG, open ? step->task : onward);
}

void view_lesson(const Canvas *canvas, const Model *model, Box area) {
    const LessonStep *step = &course_lesson(model->course)->steps[course_step_shown(model->course)];
    int cols = layout_lesson_cols(step, area);
    for (int i = 0; cols < area.width && i < step->diagram_rows; i++) {
        Pen pen = canvas_row_of(area, i);
        pen.col += cols + BOARD_GAP;
        canvas_print(&pen, STYLE_KEY, "%s", step->diagram[i]);
    }
    area.width = cols;
    int task_rows = int_clamp(prose_rows(step->task, area.width - TASK_INDENT), 1, area.height);
    Box text = {area.top, area.left,
                int_min(prose_rows(step->text, area.width), area.height - task_rows), area.width};
    canvas_prose(text, STYLE_PLAIN, step->text);
    draw_task(canvas, model, (Box){text.top + text.height, area.left, task_rows, area.width});
}
