#include "ui/actions/actions.h"

#include "ui/actions/edit.h"
#include "ui/actions/files.h"
#include "ui/actions/navigate.h"
#include "ui/actions/search_control.h"
#include "ui/lessons/course.h"
#include "ui/model/sequence.h"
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
    return urgent_if(model->busy_seconds >= 0 || export_jobs_running(model->exports) ||
                     model->selecting || model->playing);
}

static BarRank if_unsolved(const Model *model) {
    Outcome outcome = model->state.standing.verdict.outcome;
    return course_step(model)
               ? BAR_HIDDEN
               : urgent_if(state_has_toggles(&model->state) ||
                           (!model->state.standing.need &&
                            (outcome == OUTCOME_UNDECIDED || outcome == OUTCOME_CLOSEST)));
}

static BarRank if_conflict(const Model *model) {
    return urgent_if(model->state.conflict.pins.count > 0);
}

static BarRank if_selecting(const Model *model) {
    return urgent_if(model->selecting);
}

/* What makes sense depends on the focus: the target is browsed, and its past is edited. */
static BarRank usual_if(const Model *model, bool holds) {
    return holds && !model->selecting ? BAR_USUAL : BAR_SPARE;
}

static BarRank usual(const Model *model) {
    return usual_if(model, true);
}

static BarRank in_the_past(const Model *model) {
    return model->selecting ? BAR_URGENT : usual_if(model, model->focus > 0);
}

static BarRank if_solved(const Model *model) {
    return model->findings.sound > 0 ? usual(model) : BAR_HIDDEN;
}

static BarRank if_several(const Model *model) {
    return model_set(model)->count > 1 ? usual_if(model, model->focus == 0) : BAR_HIDDEN;
}

static BarRank on_the_target(const Model *model) {
    return usual_if(model, model->focus == 0 && !course_step(model));
}

static BarRank if_undoable(const Model *model) {
    return model->histories[model->index]->step > 0 ? usual(model) : BAR_HIDDEN;
}

static BarRank if_unsaved(const Model *model) {
    return usual_if(model, history_unsaved(model->histories[model->index]) && !course_step(model));
}

static BarRank if_inspecting(const Model *model) {
    return urgent_if(model->inspecting);
}

static BarRank sooner_if_inspecting(const Model *model) {
    return model->inspecting ? BAR_URGENT : BAR_SPARE;
}

static BarRank sooner_if_mapped(const Model *model) {
    return model->map.shown ? BAR_URGENT : BAR_SPARE;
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
    return model->state.edit > 0 ? if_task(model) : BAR_HIDDEN;
}

static BarRank sooner_in_lessons(const Model *model) {
    return course_step(model) ? BAR_FIRST : BAR_SPARE;
}

static BarRank if_earlier(const Model *model) {
    return urgent_if(model->state.standing.alternative > 0);
}

static BarRank if_training(const Model *model) {
    return urgent_if(model_set(model)->has[LAYER_START]);
}

enum { FAR = PUZZLE_SET_MOST, HELP_PAGE = 16 };

/* clang-format off */
#define HEADING(text) {MODE_BOARDS, {0}, NULL, 0, "", text, NULL, NULL}
const Action ACTIONS[] = {
    HEADING("Getting about"),
    {MODE_BOARDS, {'?', PRESS_F1}, navigate_mode, MODE_HELP, "?", "this help", "? help", first},
    {MODE_BOARDS, {'q'}, course_leave, true, "q", "quit, or leave the lesson", "q quit", outside_lessons},
    {MODE_BOARDS, {0}, course_leave, true, NULL, NULL, "q leave", in_lessons},
    {MODE_BOARDS, {PRESS_UP, 'k'}, navigate_rows, -1, "arrows h j k l", "move the cursor", NULL, NULL},
    {MODE_BOARDS, {PRESS_DOWN, 'j'}, navigate_rows, 1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {PRESS_LEFT, 'h'}, navigate_columns, -1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {PRESS_RIGHT, 'l'}, navigate_columns, 1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {',', PRESS_WHEEL_UP}, navigate_focus, 1, ", .", "focus the older, the newer generation", ",. focus", usual},
    {MODE_BOARDS, {'.', PRESS_WHEEL_DOWN}, navigate_focus, -1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {PRESS_HOME}, navigate_focus, MAX_DELTA, "Home End", "focus the start, the target", NULL, NULL},
    {MODE_BOARDS, {PRESS_END}, navigate_focus, -MAX_DELTA, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {'b'}, listing_open, 0, "b", "browse the list of puzzles", "b list", if_several},
    {MODE_BOARDS, {PRESS_PAGE_DOWN}, navigate_puzzles, 1, "PgDn PgUp", "next, previous puzzle", "pgdn puzzle", if_several},
    {MODE_BOARDS, {PRESS_PAGE_UP}, navigate_puzzles, -1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {'/'}, navigate_ask_id, 0, "/", "go to an id", NULL, NULL},
    {MODE_BOARDS, {'z'}, navigate_zoom, 0, "z", "large cells, small cells, or to fit", NULL, NULL},
    {MODE_BOARDS, {0}, NULL, 0, "Ctrl-L Ctrl-Z", "redraw the screen; suspend", NULL, NULL},

    HEADING("Editing"),
    {MODE_BOARDS, {' '}, edit_toggle, 0, "Space", "toggle the cell or selection", "space toggle", usual},
    {MODE_BOARDS, {'v'}, navigate_select, 0, "v", "start a selection (or drag)", "v select", in_the_past},
    {MODE_BOARDS, {'d'}, edit_pin, PIN_DEAD, "d a x", "pin dead, pin alive, unpin", "d pin dead", in_the_past},
    {MODE_BOARDS, {'a'}, edit_pin, PIN_ALIVE, NULL, NULL, "a pin alive", if_selecting},
    {MODE_BOARDS, {'x'}, edit_pin, PIN_FREE, NULL, NULL, "x unpin", if_selecting},
    {MODE_BOARDS, {'D'}, edit_pin_all, PIN_DEAD, "D A X", "the same in every generation, as on the target", NULL, NULL},
    {MODE_BOARDS, {'A'}, edit_pin_all, PIN_ALIVE, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {'X'}, edit_pin_all, PIN_FREE, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {'L'}, edit_lift_blamed, 0, "L", "lift the pins that are to blame", "L lift pins", if_conflict},
    {MODE_BOARDS, {'g'}, navigate_open_stamps, 0, "g", "stamp a Garden of Eden at the cursor", NULL, NULL},
    {MODE_BOARDS, {'u'}, model_travel, -1, "u Ctrl-R", "undo, redo", "u undo", if_undoable},
    {MODE_BOARDS, {PRESS_CONTROL('R')}, model_travel, 1, NULL, NULL, NULL, NULL},

    HEADING("Searching"),
    {MODE_BOARDS, {PRESS_ENTER}, search_control_search_again, 0, "Enter", "search again or longer; pin toggled cells", "enter search", if_unsolved},
    {MODE_BOARDS, {PRESS_ESCAPE}, search_control_cancel, 0, "Esc", "cancel the search, selection or prompt", "esc cancel", if_busy},
    {MODE_BOARDS, {'n'}, sequence_next, 0, "n N", "next, previous alternative", "n next", if_solved},
    {MODE_BOARDS, {'N'}, sequence_previous, 0, NULL, NULL, "N back", if_earlier},
    {MODE_BOARDS, {'+', '='}, search_control_delta, 1, "+ -", "deeper, shallower delta", "+- delta", NULL},
    {MODE_BOARDS, {'-'}, search_control_delta, -1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {'c'}, navigate_count, 0, "c", "count the starts", NULL, NULL},
    {MODE_BOARDS, {'M'}, search_control_minimise, 0, "M", "minimise the start's population", NULL, NULL},
    {MODE_BOARDS, {'Q'}, search_control_quiet_space, 0, "Q", "quiet space off, on", NULL, NULL},
    {MODE_BOARDS, {'S'}, search_control_next_strategy, 0, "S", "strategy: guided, stepwise, whole", NULL, NULL},

    HEADING("Seeing why"),
    {MODE_BOARDS, {'p'}, navigate_play, 0, "p", "play the chain forward", "p play", NULL},
    {MODE_BOARDS, {'i'}, navigate_inspector, 0, "i", "inspect the cell: its window, rule and clauses", "i inspect", sooner_if_inspecting},
    {MODE_BOARDS, {']'}, navigate_clauses, 1, "[ ]", "scroll the inspector's clauses", "[] clauses", if_inspecting},
    {MODE_BOARDS, {'['}, navigate_clauses, -1, NULL, NULL, NULL, NULL},
    {MODE_BOARDS, {'m'}, navigate_map, 0, "m", "show how likely each cell is to be alive", "m map", sooner_if_mapped},
    {MODE_BOARDS, {'w'}, navigate_births, 0, "w", "show which cells were born and which died", "w births", NULL},
    {MODE_BOARDS, {'o'}, navigate_orphans, 0, "o", "look for orphans", "o orphans", NULL},
    {MODE_BOARDS, {'f'}, navigate_forced, 0, "f", "show the cells forced in every parent", "f forced", NULL},
    {MODE_BOARDS, {'T'}, navigate_truth, 0, "T", "show a training file's true start", "T true start", if_training},

    HEADING("Files"),
    {MODE_BOARDS, {'e'}, files_ask_export, 0, "e", "export; Tab picks what, the extension how", "e export", on_the_target},
    {MODE_BOARDS, {'s'}, files_ask_save, 0, "s", "save the workspace", "s save", if_unsaved},
    {MODE_BOARDS, {'O'}, files_ask_open, 0, "O", "open another file", NULL, NULL},
    {MODE_BOARDS, {'B'}, files_ask_blank, 0, "B", "start from a blank board", NULL, NULL},

    HEADING("Lessons"),
    {MODE_BOARDS, {PRESS_TAB}, course_go_on, 0, "Tab", "go on, or have the task done for you", "tab go on", if_task_done},
    {MODE_BOARDS, {0}, course_go_on, 0, NULL, NULL, "tab skip", if_task},
    {MODE_BOARDS, {'H'}, course_hint, 0, "H", "give a hint", "H hint", if_task},
    {MODE_BOARDS, {PRESS_BACKSPACE}, course_restart, 0, "Backspace", "start the lesson again", "bksp restart", if_astray},
    {MODE_BOARDS, {'t'}, course_open_menu, 0, "t", "list the lessons", "t lessons", sooner_in_lessons},
    {MODE_LESSONS, {PRESS_ENTER, PRESS_TAB, ' '}, course_choose, 0, NULL, NULL, "enter start", NULL},
    {MODE_LESSONS, {PRESS_ESCAPE, 't'}, course_close_menu, 0, NULL, NULL, "esc boards", NULL},
    {MODE_LESSONS, {'q'}, course_leave, false, NULL, NULL, "q leave", NULL},
    {MODE_LESSONS, {'?', PRESS_F1}, navigate_mode, MODE_HELP, NULL, NULL, "? help", NULL},
    {MODE_LESSONS, {PRESS_UP, 'k', PRESS_WHEEL_UP}, course_move, -1, NULL, NULL, NULL, NULL},
    {MODE_LESSONS, {PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, course_move, 1, NULL, NULL, NULL, NULL},

    HEADING("In the list of puzzles"),
    {MODE_LIST, {PRESS_ENTER}, listing_choose, 0, "Enter", "open the puzzle", "enter open", NULL},
    {MODE_LIST, {'s', PRESS_TAB}, listing_sort_next, 0, "s 1 2 3 4", "sort by the next column, or that one", "s sort", NULL},
    {MODE_LIST, {'1'}, listing_sort, COLUMN_ID, NULL, NULL, NULL, NULL},
    {MODE_LIST, {'2'}, listing_sort, COLUMN_DELTA, NULL, NULL, NULL, NULL},
    {MODE_LIST, {'3'}, listing_sort, COLUMN_POPULATION, NULL, NULL, NULL, NULL},
    {MODE_LIST, {'4'}, listing_sort, COLUMN_OUTCOME, NULL, NULL, NULL, NULL},
    {MODE_LIST, {'r'}, listing_reverse, 0, "r", "reverse the order", "r reverse", NULL},
    {MODE_LIST, {'f'}, navigate_ask_filter, 0, "f", "filter; an empty one shows all", "f filter", NULL},
    {MODE_LIST, {'a'}, solve_all_toggle, 0, "a", "solve all in the background, or stop", "a solve all", NULL},
    {MODE_LIST, {'e'}, files_ask_submission, 0, "e", "export every solved puzzle", "e export", NULL},
    {MODE_LIST, {'/'}, navigate_ask_id, 0, NULL, NULL, "/ go to id", NULL},
    {MODE_LIST, {PRESS_ESCAPE, 'b', 'q'}, navigate_mode, MODE_BOARDS, NULL, NULL, "esc back", NULL},
    {MODE_LIST, {'?', PRESS_F1}, navigate_mode, MODE_HELP, NULL, NULL, "? help", NULL},
    {MODE_LIST, {PRESS_UP, 'k', PRESS_WHEEL_UP}, listing_move, -1, NULL, NULL, NULL, NULL},
    {MODE_LIST, {PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, listing_move, 1, NULL, NULL, NULL, NULL},
    {MODE_LIST, {PRESS_PAGE_UP}, listing_move_pages, -1, NULL, NULL, NULL, NULL},
    {MODE_LIST, {PRESS_PAGE_DOWN, ' '}, listing_move_pages, 1, NULL, NULL, NULL, NULL},
    {MODE_LIST, {PRESS_HOME, 'g'}, listing_move, -FAR, NULL, NULL, NULL, NULL},
    {MODE_LIST, {PRESS_END, 'G'}, listing_move, FAR, NULL, NULL, NULL, NULL},

    {MODE_HELP, {PRESS_ESCAPE, 'q', '?'}, navigate_mode, MODE_BOARDS, NULL, NULL, "esc back", NULL},
    {MODE_HELP, {PRESS_ENTER}, navigate_mode, MODE_BOARDS, NULL, NULL, NULL, NULL},
    {MODE_HELP, {PRESS_PAGE_DOWN, ' '}, navigate_help, HELP_PAGE, NULL, NULL, "pgdn more", NULL},
    {MODE_HELP, {PRESS_PAGE_UP}, navigate_help, -HELP_PAGE, NULL, NULL, "pgup less", NULL},
    {MODE_HELP, {PRESS_UP, 'k', PRESS_WHEEL_UP}, navigate_help, -1, NULL, NULL, NULL, NULL},
    {MODE_HELP, {PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, navigate_help, 1, NULL, NULL, NULL, NULL},

    {MODE_STAMPS, {PRESS_ENTER}, navigate_use_stamp, 0, NULL, NULL, "enter stamp", NULL},
    {MODE_STAMPS, {'r'}, navigate_turn_stamp, 0, NULL, NULL, "r turn", NULL},
    {MODE_STAMPS, {PRESS_ESCAPE, 'q', 'g'}, navigate_mode, MODE_BOARDS, NULL, NULL, "esc back", NULL},
    {MODE_STAMPS, {PRESS_UP, 'k', PRESS_WHEEL_UP}, navigate_stamps, -1, NULL, NULL, NULL, NULL},
    {MODE_STAMPS, {PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, navigate_stamps, 1, NULL, NULL, NULL, NULL},
};
/* clang-format on */

const size_t ACTION_COUNT = sizeof ACTIONS / sizeof *ACTIONS;

const Action *action_for(Mode mode, int key) {
    for (const Action *action = ACTIONS; key && action < ACTIONS + ACTION_COUNT; action++)
        for (size_t i = 0; action->mode == mode && i < sizeof action->keys / sizeof(int); i++)
            if (action->keys[i] == key)
                return action;
    return NULL;
}

static BarRank bar_rank(const Model *model, const Action *action) {
    if (action->mode != model->mode || !action->name)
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

void explorer_print_keys(FILE *stream) {
    for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT; action++)
        if (action->help && !*action->shown_keys)
            fprintf(stream, " %s\n", action->help);
        else if (action->help)
            fprintf(stream, "  %-21s %s\n", action->shown_keys, action->help);
}
