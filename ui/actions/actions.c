#include "ui/actions/actions.h"

#include "ui/lessons/course.h"
#include "ui/model/map_view.h"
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

static BarRank second(const Model *model) {
    return course_step(model) ? BAR_STANDING : BAR_SECOND;
}

static BarRank standing(const Model *model) {
    (void)model;
    return BAR_STANDING;
}

/* For a key that is shown only when a message offers it. */
static BarRank if_offered(const Model *model) {
    (void)model;
    return BAR_HIDDEN;
}

/* Whether Esc would stop the search, having nothing else to end first. */
static bool esc_is_for_the_search(const Model *model) {
    return !model->view.selecting && !model->view.playing && !export_jobs_running(model->exports);
}

static bool has_new_orphan(const Model *model) {
    const SearchStatus *status = &model->state->status;
    return esc_is_for_the_search(model) && status->phase == SEARCH_DISCOVERING &&
           status->discovering.cells > 0;
}

static BarRank if_new_orphan(const Model *model) {
    return urgent_if(has_new_orphan(model));
}

/* Whether the chain in view is exact, and the search is looking for a better one. */
static bool is_improving(const Model *model) {
    const SearchStatus *status = &model->state->status;
    return esc_is_for_the_search(model) &&
           model->findings.sound == model->state->work.puzzle.delta &&
           (status->phase == SEARCH_MINIMISING || status->phase == SEARCH_CLIMBING ||
            (search_wants_chain(status) && model->findings.soft.any));
}

static BarRank if_improving(const Model *model) {
    return urgent_if(is_improving(model));
}

static BarRank if_busy(const Model *model) {
    return urgent_if(!is_improving(model) && !has_new_orphan(model) &&
                     (model->requests.busy_seconds >= 0 || export_jobs_running(model->exports) ||
                      model->view.selecting || model->view.playing));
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
    return urgent_if(!state_has_toggles(model->state) && can_search_on(model) &&
                     !ran_out_of_time(model));
}

static BarRank if_toggled(const Model *model) {
    return urgent_if(state_has_toggles(model->state) && !course_step(model));
}

static BarRank if_out_of_time(const Model *model) {
    return urgent_if(ran_out_of_time(model));
}

static BarRank if_conflict(const Model *model) {
    return urgent_if(obstacles_suspected(model) && !model->view.selecting);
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

static BarRank for_the_selection(const Model *model) {
    return !course_step(model) ? BAR_FIRST : model->view.selecting ? BAR_URGENT : BAR_SPARE;
}

static BarRank if_changed(const Model *model) {
    if (model->view.changes == CHANGES_HELD)
        return BAR_USUAL;
    return model->state->status.verdict.outcome == OUTCOME_SOLVED && !course_step(model) &&
                   model->state->status.phase == SEARCH_ENDED && model->state->before.depth > 0
               ? usual(model)
               : BAR_HIDDEN;
}

static BarRank if_pinned(const Model *model) {
    return usual_if(model, model->state->work.pins.count > 0 && !course_step(model));
}

static BarRank if_chains_to_see(const Model *model) {
    return usual_if(model, model->state->work.kept.count > 0 && !course_step(model));
}

static BarRank if_board_is_cut(const Model *model) {
    return !model->view.whole_board_in_view || model->view.zoomed_out > 0 ? BAR_USUAL : BAR_HIDDEN;
}

static BarRank if_clauses_shown(const Model *model) {
    return urgent_if(model->view.inspecting >= INSPECT_CLAUSES);
}

static BarRank if_solved(const Model *model) {
    return model->findings.sound > 0 ? usual(model) : BAR_HIDDEN;
}

static BarRank if_own_cycle(const Model *model) {
    return usual_if(model, search_found_own_cycle(&model->state->status) && !course_step(model));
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

static BarRank if_inspecting(const Model *model) {
    return urgent_if(model->view.inspecting != INSPECT_NOTHING);
}

static BarRank sooner_if_inspecting(const Model *model) {
    return model->view.inspecting ? BAR_URGENT : BAR_SPARE;
}

static BarRank sooner_if_mapped(const Model *model) {
    return map_view_kind(model) != MAP_HIDDEN ? BAR_URGENT : BAR_SPARE;
}

static BarRank if_task(const Model *model) {
    return urgent_if(course_task_is_open(model));
}

static BarRank if_task_done(const Model *model) {
    return urgent_if(course_step(model) && !course_task_is_open(model));
}

static BarRank if_later_step(const Model *model) {
    return course_step(model) && course_step_shown(model->course) > 0 ? BAR_USUAL : BAR_HIDDEN;
}

static BarRank if_tracing(const Model *model) {
    return cdcl_next_kind(&model->view.watched->cdcl) == STEP_LEARNING ? BAR_FIRST : BAR_HIDDEN;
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
    if (course_step(model))
        return BAR_FIRST;
    return model_shows_orphan(model) ? BAR_HIDDEN
                                     : usual_if(model, model_history(model)->step == 0);
}

static BarRank if_orphan(const Model *model) {
    return urgent_if(model_shows_orphan(model) && !course_step(model));
}

static BarRank if_earlier(const Model *model) {
    return model->state->alternative.number > 0 ? BAR_USUAL : BAR_HIDDEN;
}

static BarRank if_training(const Model *model) {
    return model_set(model)->has[LAYER_START] ? BAR_USUAL : BAR_HIDDEN;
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
    if (action->mode != model->view.mode || !action->name || action_spoils_step(model, action))
        return BAR_HIDDEN;
    return action->rank ? action->rank(model) : BAR_SPARE;
}

/* The column at which another key would go. */
static int next_col(const KeyBar *bar) {
    const BarItem *last = bar->count > 0 ? &bar->items[bar->count - 1] : NULL;
    return int_max(last ? last->col + last->width + 2 : 1, bar->divider ? bar->divider + 2 : 0);
}

static bool is_same_key(const char *name, const char *other) {
    return strncmp(name, other, strcspn(name, " ") + 1) == 0;
}

/* Unless its key is in the bar already, or there is no room before `limit`. */
static void add_key(KeyBar *bar, const Action *action, bool urgent, int limit) {
    for (const BarItem *item = bar->items; item < bar->items + bar->count; item++)
        if (is_same_key(item->action->name, action->name))
            return;
    BarItem item = {action, next_col(bar), (int)strlen(action->name), urgent};
    if (item.col + item.width <= limit && bar->count < BAR_MOST)
        bar->items[bar->count++] = item;
}

static void add_rank(KeyBar *bar, const Model *model, BarRank rank, int limit) {
    for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++)
        if (bar_rank(model, action) == rank)
            add_key(bar, action, rank == BAR_URGENT && bar->divider > 0, limit);
}

KeyBar action_bar(const Model *model, const int offered[MOST_OFFERED], int width) {
    enum { SITUATION_COLS = 52, LEAST_FIXED_COLS = 8 };
    KeyBar bar = {.count = 0};
    if (model->view.mode == MODE_BOARDS) {
        int limit = int_max(width - SITUATION_COLS, LEAST_FIXED_COLS);
        for (BarRank rank = BAR_FIRST; rank <= BAR_STANDING; rank++)
            add_rank(&bar, model, rank, limit);
        bar.divider = next_col(&bar) - 1;
    } else {
        add_rank(&bar, model, BAR_FIRST, width);
    }
    /* In a bar of one part all the keys hold still, so there an offered key is only lit up. */
    for (int i = 0; i < MOST_OFFERED; i++) {
        const Action *action = action_for(model->view.mode, offered[i]);
        if (action && action->name && bar.divider > 0 && !action_spoils_step(model, action))
            add_key(&bar, action, true, width);
    }
    static const BarRank ORDER[] = {BAR_URGENT, BAR_FIRST,    BAR_SECOND,
                                    BAR_USUAL,  BAR_STANDING, BAR_SPARE};
    for (size_t i = 0; i < sizeof ORDER / sizeof *ORDER; i++)
        add_rank(&bar, model, ORDER[i], width);
    for (BarItem *item = bar.items; item < bar.items + bar.count; item++)
        for (int i = 0; i < MOST_OFFERED; i++)
            item->urgent |= item->action == action_for(model->view.mode, offered[i]);
    return bar;
}

KeyName name_of_key(int key) {
    static const struct {
        int key;
        KeyName name;
    } NAMED[] = {
        {' ', {"Space"}},         {PRESS_TAB, {"Tab"}},      {PRESS_BACK_TAB, {"Shift-Tab"}},
        {PRESS_ENTER, {"Enter"}}, {PRESS_ESCAPE, {"Esc"}},   {PRESS_BACKSPACE, {"Backspace"}},
        {PRESS_UP, {"Up"}},       {PRESS_DOWN, {"Down"}},    {PRESS_LEFT, {"Left"}},
        {PRESS_RIGHT, {"Right"}}, {PRESS_PAGE_UP, {"PgUp"}}, {PRESS_PAGE_DOWN, {"PgDn"}},
        {PRESS_HOME, {"Home"}},   {PRESS_END, {"End"}},      {PRESS_F1, {"F1"}}};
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
