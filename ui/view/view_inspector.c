/* The cell under the cursor: its window a generation earlier, and then the rule in words, as plain
 * clauses, or as PicoSAT gets it. */
#include "life/memory.h"
#include "solver/sat/clauses.h"
#include "ui/model/inspection.h"
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOW_COLS = 11 };

static void draw_window(Box area, const Inspection *inspected) {
    for (int i = 0; i < 9; i++) {
        bool live = inspected->window >> i & 1;
        Pen pen = {area.top + i / 3, area.left + 3 * (i % 3), area.left + WINDOW_COLS};
        canvas_print(&pen, live ? STYLE_LIVE : STYLE_DEAD, i == WINDOW_CENTRE ? "[%c]" : " %c ",
                     inspected->unpinned >> i & 1 ? '?' : (live ? 'A' : 'a') + i);
    }
}

/* Returns its width; with no pen it only measures. A term that holds stands out. */
static int draw_clause(Pen *pen, const Clause *clause, const Inspection *inspected) {
    Style usual = !inspected->has_parent || clause_holds(clause, inspected->window) ? STYLE_PLAIN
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
                     inspected->has_parent && term_holds(clause->terms[i], inspected->window)
                         ? STYLE_KEY
                         : usual,
                     "%s", text);
    }
    if (pen)
        canvas_print(pen, STYLE_FAINT, clause->count ? ")  " : "(false)");
    return width;
}

/* The short ones are the easiest to read, but one that is broken matters most. */
static void sort_clauses(Clauses *clauses, const Inspection *inspected) {
    int keys[CLAUSES_MOST];
    for (int i = 0; i < clauses->count; i++) {
        Clause clause = clauses->items[i];
        int key = clause.count - CLAUSE_MOST_TERMS * (inspected->has_parent &&
                                                      !clause_holds(&clause, inspected->window));
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            clauses->items[place] = clauses->items[place - 1];
        }
        keys[place] = key;
        clauses->items[place] = clause;
    }
}

static void draw_encoding(const Model *model, Box area, const Inspection *inspected) {
    Clauses clauses;
    clauses_of_cell(model->state->work.puzzle.space, model->view.focus, model->view.cursor,
                    inspected->live, &clauses);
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
    canvas_print(&pen, STYLE_STRONG, "Encoding: clauses %d-%d of %d", int_min(first + 1, next),
                 next, clauses.count);
    canvas_print(&pen, STYLE_FAINT, "  ab<2: fewer than 2 of a and b live");
}

/* One to a line, from any that is broken. */
static void draw_plain_clauses(const Model *model, Box area, const Inspection *inspected) {
    ForbiddenPictures *pictures = memory_new(1, sizeof *pictures);
    forbidden_pictures(&model->state->work.puzzle.space.rule, inspected->live, pictures);
    int broken = 0;
    while (broken < pictures->count &&
           !(inspected->has_parent && window_shows(inspected->window, pictures->items[broken])))
        broken++;
    int first = int_wrap(broken + model->view.first_clause * (area.height - 1),
                         int_max(pictures->count, 1));
    int end = int_min(first + area.height - 1, pictures->count);
    for (int i = first; i < end; i++) {
        char text[INSPECTION_TEXT];
        inspection_clause(inspected, pictures->items[i], text);
        canvas_prose((Box){area.top + 1 + i - first, area.left, 1, area.width},
                     i == broken ? STYLE_WARNING : STYLE_PLAIN, text);
    }
    Pen pen = canvas_row_of(area, 0);
    canvas_print(&pen, STYLE_STRONG, "Clauses %d-%d of %d", int_min(first + 1, end), end,
                 pictures->count);
    canvas_print(&pen, STYLE_FAINT, "  highlighted letters make them true");
    free(pictures);
}

void view_inspector(const Canvas *canvas, const Model *model, Box area) {
    Inspection inspected = inspect_cursor(model);
    Pen pen = canvas_row_of(area, 0);
    canvas_rule(canvas, area.top);
    canvas_print(&pen, STYLE_STRONG, " inspector ");
    area = canvas_below(area, 1);
    if (inspected.obstacle) {
        canvas_prose(area, STYLE_PLAIN, inspected.obstacle);
        return;
    }
    canvas_print(&pen, STYLE_FAINT,
                 inspected.in_conflict
                     ? " the pins in -%d; capitals are alive, and ? is not pinned "
                     : " the cell and its 8 neighbours in -%d; capitals are alive ",
                 inspected.window_generation);
    draw_window(area, &inspected);
    area.left += WINDOW_COLS;
    area.width -= WINDOW_COLS;
    int rows = int_min(prose_rows(inspected.fate, area.width), area.height - 1);
    canvas_prose((Box){area.top, area.left, rows, area.width}, STYLE_PLAIN, inspected.fate);
    area = canvas_below(area, rows);
    if (model->view.inspecting == INSPECT_RULE || inspected.in_conflict)
        canvas_prose(area, STYLE_FAINT, inspected.rule);
    else if (model->view.inspecting == INSPECT_CLAUSES)
        draw_plain_clauses(model, area, &inspected);
    else
        draw_encoding(model, area, &inspected);
}
