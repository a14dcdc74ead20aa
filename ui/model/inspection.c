#include "ui/model/inspection.h"

#include "life/rule_name.h"

static const char *nothing_to_show(const Model *model) {
    const Workspace *work = &model->state->work;
    if (!box_holds(space_room(work->puzzle.space, model->view.focus), model->view.cursor))
        return "This cell lies outside this generation's board.";
    if (model->view.focus == 0 && !target_matters(&work->puzzle.target, model->view.cursor))
        return "This cell may come out either way, so it asks nothing of its window.";
    if (model->view.focus > work->chain.depth)
        return "This generation is not found yet.";
    if (model->view.focus == work->puzzle.delta)
        return "This is the start, with nothing before it. `.` focuses a newer generation, and `+` "
               "adds an older one.";
    return NULL;
}

static void describe_fate(const Model *model, Inspection *inspection) {
    const Rule *rule = &model->state->work.puzzle.space.rule;
    bool was = inspection->window >> WINDOW_CENTRE & 1;
    int neighbours = __builtin_popcount(inspection->window) - was;
    bool lives = rule_lives(rule, inspection->window);
    const char *fate = lives                 ? (was ? "survives" : "is born")
                       : !was                ? "stays dead"
                       : !rule_is_life(rule) ? "dies"
                       : neighbours < 2      ? "dies of loneliness"
                                             : "dies of crowding";
    if (!inspection->has_parent)
        snprintf(inspection->fate, INSPECTION_TEXT, "It is %s, and -%d is not found yet.",
                 inspection->live ? "alive" : "dead", model->view.focus + 1);
    else
        snprintf(inspection->fate, INSPECTION_TEXT,
                 "In -%d it was %s with %d live neighbour%s, so it %s%s", model->view.focus + 1,
                 was ? "alive" : "dead", neighbours, plural(neighbours), fate,
                 lives == inspection->live ? "."
                 : inspection->live        ? "; but here it is alive."
                                           : "; but here it is dead.");
}

static void describe_rule(const Rule *rule, char text[INSPECTION_TEXT]) {
    if (rule_is_life(rule))
        snprintf(text, INSPECTION_TEXT,
                 "The rule: a live cell survives if 2 or 3 of its 8 neighbours are alive. A dead "
                 "cell is born if exactly 3 are. Any other cell is dead next.");
    else
        snprintf(text, INSPECTION_TEXT,
                 "The rule is %s. After B come the numbers of live neighbours with which a dead "
                 "cell is born, and after S those with which a live one survives.",
                 rule_name(rule).text);
}

Inspection inspect_cursor(const Model *model) {
    const Workspace *work = &model->state->work;
    Inspection inspection = {.window_generation = model->view.focus + 1};
    describe_rule(&work->puzzle.space.rule, inspection.rule);
    if (inspect_conflict(model, &inspection))
        return inspection;
    inspection.obstacle = nothing_to_show(model);
    if (inspection.obstacle)
        return inspection;
    inspection.live = board_get(workspace_board(work, model->view.focus), model->view.cursor);
    inspection.has_parent = model->view.focus < work->chain.depth;
    if (inspection.has_parent)
        inspection.window = space_window(
            work->puzzle.space, &work->chain.board[model->view.focus + 1], model->view.cursor);
    describe_fate(model, &inspection);
    return inspection;
}

static char *list_cells(char *at, unsigned cells, unsigned true_ones, const char *state) {
    for (unsigned left = cells; left; left &= left - 1) {
        int place = __builtin_ctz(left);
        at += sprintf(at, true_ones >> place & 1 ? "%s`%c`" : "%s%c",
                      left == cells       ? ""
                      : left & (left - 1) ? ", "
                                          : " or ",
                      'a' + place);
    }
    return cells ? at + sprintf(at, " is %s", state) : at;
}

void inspection_clause(const Inspection *inspection, WindowPicture picture,
                       char text[INSPECTION_TEXT]) {
    unsigned differing = inspection->has_parent ? inspection->window ^ picture.live : 0;
    unsigned dead = picture.cells & ~(unsigned)picture.live;
    char *at = list_cells(text, picture.live, differing, "dead");
    at += sprintf(at, "%s", !picture.cells ? "never true" : picture.live && dead ? ", or " : "");
    list_cells(at, dead, differing, "alive");
}
