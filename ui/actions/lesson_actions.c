/* Handlers for the lessons and their menu, and the guard against keys that would spoil a step. */
#include "ui/actions/actions.h"
#include "ui/actions/files.h"
#include "ui/lessons/course.h"
#include "ui/lessons/facts.h"
#include "ui/options/option_table.h"
#include "ui/terminal/prose.h"

#include <string.h>

static bool changes_boards(const Action *action) {
    static ActionHandler *const CHANGERS[] = {edit_toggle,
                                              edit_pin,
                                              edit_pin_all,
                                              edit_soften_blamed,
                                              edit_lift_blamed,
                                              edit_dont_care,
                                              stamps_open,
                                              words_ask,
                                              pin_list_open,
                                              search_control_search_again,
                                              search_control_next_alternative,
                                              search_control_different,
                                              search_control_delta,
                                              search_control_climb,
                                              search_control_closest,
                                              search_control_discover,
                                              search_control_minimise,
                                              search_control_quiet_space,
                                              search_control_next_strategy,
                                              gallery_open,
                                              settings_step_margin,
                                              watching_step,
                                              watching_trace,
                                              watching_run_to_conflict,
                                              watching_run_to_decision,
                                              watching_play,
                                              watching_decide};
    for (size_t i = 0; i < sizeof CHANGERS / sizeof *CHANGERS; i++)
        if (action->run == CHANGERS[i])
            return true;
    int option = action->argument;
    if (action->run == settings_change)
        return action->keys[0] || option == OPTION_EDGES || option == OPTION_DELTA ||
               option == OPTION_MARGIN || option == OPTION_SEED;
    return action->run == stamps_use && action->mode == MODE_PASTE;
}

/* In its answer, or between backticks in its words. */
static bool step_names_key(const LessonStep *step, int key) {
    const char *at = step->answer;
    for (int pressed; (pressed = lesson_answer_key(&at));) {
        if (pressed == key)
            return true;
        if (pressed == ':' || pressed == '"')
            break; /* the rest is text that is typed */
    }
    char name[sizeof(KeyName) + 2];
    snprintf(name, sizeof name, "`%s`", name_of_key(key).text);
    return strstr(step->text, name) || strstr(step->task, name) || strstr(step->hint, name);
}

bool action_spoils_step(const Model *model, const Action *action) {
    if (!course_is_guarded(model) || !changes_boards(action))
        return false;
    if (action->run == search_control_discover && step_names_key(course_step(model), ':'))
        return false;
    /* A row that only gives a key another name in the bar has no keys of its own. */
    for (const Action *row = ACTIONS; row < ACTIONS + ACTION_COUNT; row++)
        for (size_t i = 0; row->run == action->run && row->argument == action->argument &&
                           i < sizeof row->keys / sizeof *row->keys;
             i++)
            if (row->keys[i] && step_names_key(course_step(model), row->keys[i]))
                return false;
    return true;
}

static void run_held(Model *model, bool yes) {
    Course *course = model->course;
    course->unguarded = yes;
    if (yes)
        course->held(model, course->held_argument);
}

void action_run(Model *model, const Action *action) {
    if (!action_spoils_step(model, action)) {
        action->run(model, action->argument);
        return;
    }
    model->course->held = action->run;
    model->course->held_argument = action->argument;
    prompt_confirm(&model->view.prompt, run_held,
                   course_task_is_open(model) && facts_need_hand(&course_step(model)->goal)
                       ? "This task is to be done by hand, and that may spoil it. Do it anyway?"
                       : "The lesson's text may not match the boards after that. Do it anyway?");
}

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
    if (!in_lesson(model))
        return;
    char hint[LESSON_TEXT];
    memcpy(hint, course_step(model)->hint, sizeof hint);
    MODEL_SAY(model, "%s",
              *hint ? prose_without_marks(hint)
                    : "Tab goes on, Shift-Tab goes back, and Backspace starts the lesson again");
}

void course_go_back(Model *model, int argument) {
    (void)argument;
    if (in_lesson(model) && !course_step_back(model->course))
        MODEL_SAY_OFFERING(model, 't', 0, "this is the lesson's first step");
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
