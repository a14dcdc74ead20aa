#include "ui/actions/actions.h"

#include "ui/lessons/course.h"
#include "ui/model/obstacles.h"
#include "ui/terminal/keys.h"

#include <string.h>

static BarRank urgent_if(bool holds) {
    return holds ? BAR_URGENT : BAR_HIDDEN;
}

static BarRank first(const Model *model) {
    (void)model;
    return BAR_FIRST;
}

static BarRank if_busy(const Model *model) {
    return urgent_if(model->requests.busy_seconds >= 0 || export_jobs_running(model->exports) ||
                     model->view.selecting || model->view.playing);
}

static bool can_search_on(const Model *model) {
    Outcome outcome = model->state->status.verdict.outcome;
    return !course_step(model) && !search_is_pending(&model->state->status) &&
           (outcome == OUTCOME_UNDECIDED || outcome == OUTCOME_CLOSEST ||
            (outcome == OUTCOME_SOLVED && model->findings.preferences.unmet > 0));
}

static bool ran_out_of_time(const Model *model) {
    const SearchStatus *status = &model->state->status;
    return can_search_on(model) && status->phase == SEARCH_ENDED && !status->ended.too_large;
}

static BarRank if_unsolved(const Model *model) {
    return urgent_if((state_has_toggles(model->state) && !course_step(model)) ||
                     (can_search_on(model) && !ran_out_of_time(model)));
}

static BarRank if_out_of_time(const Model *model) {
    return urgent_if(ran_out_of_time(model));
}

static BarRank if_conflict(const Model *model) {
    return urgent_if(obstacles_suspected(model));
}

static BarRank if_proved(const Model *model) {
    return urgent_if(outcome_is_proof(model->state->status.verdict.outcome) &&
                     !model->state->settings.closest && !course_step(model));
}

static BarRank if_margin_in_the_way(const Model *model) {
    return urgent_if(model_wider_margin(model) > 0);
}

static BarRank if_selecting(const Model *model) {
    return urgent_if(model->view.selecting);
}

/* What makes sense depends on the focus: the target is browsed, and its past is edited. */
static BarRank usual_if(const Model *model, bool holds) {
    return holds && !model->view.selecting ? BAR_USUAL : BAR_SPARE;
}

static BarRank usual(const Model *model) {
    return usual_if(model, true);
}

static BarRank in_the_past(const Model *model) {
    return model->view.selecting ? BAR_URGENT : usual_if(model, model->view.focus > 0);
}

static BarRank first_outside_lessons(const Model *model) {
    return course_step(model) || obstacles_suspected(model) ? in_the_past(model) : BAR_FIRST;
}

static BarRank if_pinned(const Model *model) {
    return usual_if(model, model->state->work.pins.count > 0 && !course_step(model));
}

static BarRank if_chains_to_see(const Model *model) {
    return usual_if(model, model->state->work.kept.count > 0 && !course_step(model));
}

static BarRank if_board_is_cut(const Model *model) {
    return urgent_if(!model->view.whole_board_in_view || model->view.zoomed_out > 0);
}

static BarRank if_clauses_shown(const Model *model) {
    return urgent_if(model->view.inspecting >= INSPECT_CLAUSES);
}

static BarRank if_solved(const Model *model) {
    return model->findings.sound > 0 ? usual(model) : BAR_HIDDEN;
}

static BarRank if_several(const Model *model) {
    return model_set(model)->count > 1 ? usual_if(model, model->view.focus == 0) : BAR_HIDDEN;
}

static BarRank on_the_target(const Model *model) {
    return usual_if(model, model->view.focus == 0 && !course_step(model));
}

static BarRank if_undoable(const Model *model) {
    return model_history(model)->step > 0 ? usual(model) : BAR_HIDDEN;
}

static BarRank if_edited(const Model *model) {
    return usual_if(model, history_edited(model_history(model)) && !course_step(model));
}

static BarRank if_inspecting(const Model *model) {
    return urgent_if(model->view.inspecting != INSPECT_NOTHING);
}

static BarRank sooner_if_inspecting(const Model *model) {
    return model->view.inspecting ? BAR_URGENT : BAR_SPARE;
}

static BarRank sooner_if_mapped(const Model *model) {
    return model->view.map.shown ? BAR_URGENT : BAR_SPARE;
}

static BarRank if_task(const Model *model) {
    return course_task_is_open(model) ? BAR_FIRST : BAR_HIDDEN;
}

static BarRank if_task_done(const Model *model) {
    return course_step(model) && !course_task_is_open(model) ? BAR_FIRST : BAR_HIDDEN;
}

static BarRank outside_lessons(const Model *model) {
    return course_step(model) ? BAR_HIDDEN : BAR_FIRST;
}

static BarRank in_lessons(const Model *model) {
    return course_step(model) ? BAR_FIRST : BAR_HIDDEN;
}

static BarRank if_astray(const Model *model) {
    return model->state->edit > 0 ? if_task(model) : BAR_HIDDEN;
}

static BarRank sooner_in_lessons(const Model *model) {
    return course_step(model) ? BAR_FIRST : model_shows_orphan(model) ? BAR_URGENT : BAR_SPARE;
}

static BarRank if_earlier(const Model *model) {
    return urgent_if(model->state->alternative.number > 0);
}

static BarRank if_training(const Model *model) {
    return urgent_if(model_set(model)->has[LAYER_START]);
}

enum { FAR = PUZZLE_SET_MOST, MENU_PAGE = 16 };

#define KEYS(...)                                                                                  \
    { __VA_ARGS__ }
#define ACTION(in_mode, ...) {.mode = MODE_##in_mode, __VA_ARGS__},
#define HELP_ONLY(keys, text) {MODE_BOARDS, .shown_keys = (keys), .help = (text)},
#define HEADING(text) HELP_ONLY("", text)
const Action ACTIONS[] = {
#include "ui/actions/action_table.def"
};

const size_t ACTION_COUNT = sizeof ACTIONS / sizeof *ACTIONS;

const Action *action_for(Mode mode, int key) {
    for (const Action *action = ACTIONS; key && action < ACTIONS + ACTION_COUNT; action++)
        for (size_t i = 0; action->mode == mode && i < sizeof action->keys / sizeof(int); i++)
            if (action->keys[i] == key)
                return action;
    return NULL;
}

static BarRank bar_rank(const Model *model, const Action *action) {
    if (action->mode != model->view.mode || !action->name)
        return BAR_HIDDEN;
    return action->rank ? action->rank(model) : BAR_SPARE;
}

int action_bar(const Model *model, int width, BarItem items[BAR_MOST]) {
    int count = 0;
    int col = 1;
    for (BarRank rank = 0; rank < BAR_HIDDEN; rank++)
        for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++) {
            if (bar_rank(model, action) != rank)
                continue;
            int length = (int)strlen(action->name);
            if (col + length > width || count == BAR_MOST)
                continue;
            items[count++] = (BarItem){action, col, length};
            col += length + 2;
        }
    return count;
}

KeyName name_of_key(int key) {
    static const struct {
        int key;
        KeyName name;
    } NAMED[] = {{' ', {"Space"}},
                 {PRESS_TAB, {"Tab"}},
                 {PRESS_ENTER, {"Enter"}},
                 {PRESS_ESCAPE, {"Esc"}},
                 {PRESS_BACKSPACE, {"Backspace"}},
                 {PRESS_UP, {"Up"}},
                 {PRESS_DOWN, {"Down"}},
                 {PRESS_LEFT, {"Left"}},
                 {PRESS_RIGHT, {"Right"}},
                 {PRESS_PAGE_UP, {"PgUp"}},
                 {PRESS_PAGE_DOWN, {"PgDn"}},
                 {PRESS_HOME, {"Home"}},
                 {PRESS_END, {"End"}},
                 {PRESS_F1, {"F1"}}};
    KeyName name = {""};
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++)
        if (NAMED[i].key == key)
            return NAMED[i].name;
    if (key > 0 && key < PRESS_BACKSPACE)
        snprintf(name.text, sizeof name.text, key < ' ' ? "Ctrl-%c" : "%c",
                 key < ' ' ? key + '@' : key);
    return name;
}

void actions_print_keys(FILE *stream) {
    for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++)
        if (action->help && !*action->shown_keys)
            fprintf(stream, " %s\n", action->help);
        else if (action->help)
            fprintf(stream, "  %-21s %s\n", action->shown_keys, action->help);
}
