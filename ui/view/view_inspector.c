/* The cell under the cursor: its window a generation earlier, the rule, and its clauses. */
#include "life/rule.h"
#include "solver/sat/clauses.h"
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

#include <string.h>

enum { WINDOW_COLS = 11, SENTENCE_TEXT = 256 };

typedef struct {
    bool live;
    bool has_parent;
    unsigned window; /* bits, row by row */
} InspectedCell;

static InspectedCell inspect_cursor(const Model *model) {
    const Workspace *work = &model->state->work;
    InspectedCell inspected = {
        board_get(workspace_board(work, model->view.focus), model->view.cursor),
        model->view.focus < work->chain.depth, 0};
    for (int i = 0; i < 9; i++) {
        Cell cell = space_wrap(work->puzzle.space, box_cell(box_around(model->view.cursor, 1), i));
        inspected.window |= (unsigned)chain_get(&work->chain, model->view.focus + 1, cell) << i;
    }
    return inspected;
}

static void draw_window(Box area, InspectedCell inspected) {
    for (int i = 0; i < 9; i++) {
        bool live = inspected.window >> i & 1;
        Pen pen = {area.top + i / 3, area.left + 3 * (i % 3), area.left + WINDOW_COLS};
        canvas_print(&pen, live ? STYLE_LIVE : STYLE_DEAD, i == WINDOW_CENTRE ? "[%c]" : " %c ",
                     (live ? 'A' : 'a') + i);
    }
}

static void describe_rule(const Model *model, InspectedCell inspected, char text[SENTENCE_TEXT]) {
    bool was = inspected.window >> WINDOW_CENTRE & 1;
    int neighbours = __builtin_popcount(inspected.window) - was;
    bool lives = rule_lives(&model->state->work.puzzle.space.rule, inspected.window);
    const char *fate = lives  ? (was ? "survives" : "is born")
                       : !was ? "stays dead"
                       : !rule_is_life(&model->state->work.puzzle.space.rule) ? "dies"
                       : neighbours < 2                                       ? "dies of loneliness"
                                                                              : "dies of crowding";
    if (!inspected.has_parent)
        snprintf(text, SENTENCE_TEXT, "It is %s, and -%d is not found yet.",
                 inspected.live ? "alive" : "dead", model->view.focus + 1);
    else
        snprintf(text, SENTENCE_TEXT, "In -%d it was %s with %d live neighbour%s, so it %s%s",
                 model->view.focus + 1, was ? "alive" : "dead", neighbours,
                 neighbours == 1 ? "" : "s", fate,
                 lives == inspected.live ? "."
                 : inspected.live        ? "; but here it is alive."
                                         : "; but here it is dead.");
}

/* Returns its width; with no pen it only measures. A term that holds stands out. */
static int draw_clause(Pen *pen, const Clause *clause, InspectedCell inspected) {
    Style usual = !inspected.has_parent || clause_holds(clause, inspected.window) ? STYLE_PLAIN
                                                                                  : STYLE_WARNING;
    int width = 3;
    for (int i = 0; i < clause->count; i++) {
        char text[TERM_TEXT];
        term_describe(clause->terms[i], text);
        width += (int)strlen(text) + (i ? 4 : 1);
        if (!pen)
            continue;
        canvas_print(pen, STYLE_FAINT, i ? " or " : "(");
        canvas_print(pen,
                     inspected.has_parent && term_holds(clause->terms[i], inspected.window)
                         ? STYLE_KEY
                         : usual,
                     "%s", text);
    }
    if (pen)
        canvas_print(pen, STYLE_FAINT, clause->count ? ")  " : "(false)");
    return width;
}

/* The short ones are the easiest to read, but one that is broken matters most. */
static void sort_clauses(Clauses *clauses, InspectedCell inspected) {
    int keys[CLAUSES_MOST];
    for (int i = 0; i < clauses->count; i++) {
        Clause clause = clauses->items[i];
        int key = clause.count - CLAUSE_MOST_TERMS * (inspected.has_parent &&
                                                      !clause_holds(&clause, inspected.window));
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            clauses->items[place] = clauses->items[place - 1];
        }
        keys[place] = key;
        clauses->items[place] = clause;
    }
}

static void draw_clauses(const Model *model, Box area, InspectedCell inspected) {
    Clauses clauses;
    clauses_of_cell(model->state->work.puzzle.space, model->view.focus, model->view.cursor,
                    inspected.live, &clauses);
    sort_clauses(&clauses, inspected);
    int first = int_wrap(model->view.first_clause, int_max(clauses.count, 1));
    int next = first;
    Pen pen = {area.top + 1, area.left, area.left + area.width};
    for (; next < clauses.count; next++) {
        if (pen.col > area.left &&
            pen.col + draw_clause(NULL, &clauses.items[next], inspected) - 2 > pen.limit)
            pen = (Pen){pen.row + 1, area.left, pen.limit};
        if (pen.row >= area.top + area.height)
            break;
        draw_clause(&pen, &clauses.items[next], inspected);
    }
    pen = (Pen){area.top, area.left, pen.limit};
    canvas_print(&pen, STYLE_STRONG, "Clauses %d-%d of %d", int_min(first + 1, next), next,
                 clauses.count);
    canvas_print(&pen, STYLE_FAINT, "  ab<2: of a and b, fewer than 2 are alive");
}

static const char *nothing_to_show(const Model *model) {
    const Workspace *work = &model->state->work;
    if (!box_holds(space_room(work->puzzle.space, model->view.focus), model->view.cursor))
        return "This generation does not reach so far.";
    if (model->view.focus == 0 && !target_matters(&work->puzzle.target, model->view.cursor))
        return "This cell may come out either way, so it asks nothing of its window.";
    if (model->view.focus > work->chain.depth)
        return "This generation is not found yet.";
    if (model->view.focus == work->puzzle.delta)
        return "This is the start, with nothing before it. `.` focuses a newer generation, and `+` "
               "adds an older one.";
    return NULL;
}

void view_inspector(const Canvas *canvas, const Model *model, Box area) {
    Pen pen = {area.top, area.left, area.left + area.width};
    canvas_rule(canvas, area.top);
    canvas_print(&pen, STYLE_STRONG, " inspector ");
    area = (Box){area.top + 1, area.left, area.height - 1, area.width};
    if (nothing_to_show(model)) {
        canvas_prose(area, STYLE_PLAIN, nothing_to_show(model));
        return;
    }
    canvas_print(&pen, STYLE_FAINT, " the cell's window in -%d; capitals are alive ",
                 model->view.focus + 1);
    InspectedCell inspected = inspect_cursor(model);
    draw_window(area, inspected);
    char sentence[SENTENCE_TEXT];
    describe_rule(model, inspected, sentence);
    area.left += WINDOW_COLS;
    area.width -= WINDOW_COLS;
    int rows = int_min(prose_rows(sentence, area.width), area.height - 1);
    canvas_prose((Box){area.top, area.left, rows, area.width}, STYLE_PLAIN, sentence);
    draw_clauses(model, (Box){area.top + rows, area.left, area.height - rows, area.width},
                 inspected);
}
