#include "life/memory.h"
#include "solver/teach/narration.h"
#include "ui/figures/figures.h"
#include "ui/model/inspection.h"
#include "ui/terminal/prose.h"

#include <stdlib.h>

enum { SURROUNDINGS = 7, WINDOW_PIXELS = 192, CLAUSES_SHOWN = 12 };

/* A generation near the cursor, with a frame round the cells within `reach` of it. */
static void add_surroundings(Sheet *sheet, const Model *model, int generation, int reach) {
    const Workspace *work = &model->state->work;
    Space space = work->puzzle.space;
    Box box = box_around(model->view.cursor, SURROUNDINGS);
    if (!space_wraps(space) || box_holds(box_grow(space_target_box(space), -1), model->view.cursor))
        box = box_overlap(box, space_room(space, model->view.focus + 1));
    SheetCell *cells =
        sheet_grid(sheet, generation_name(generation).text, "", box, FIGURE_BOARD_PIXELS);
    BOX_EACH (cell, box)
        cells[box_index(box, cell)] = (SheetCell){
            .marks.live = board_get(workspace_board(work, generation), space_wrap(space, cell)),
            .absent = !box_holds(space_room(space, generation), space_wrap(space, cell)),
            .framed = box_holds(box_around(model->view.cursor, reach), cell)};
}

static void add_clauses(Sheet *sheet, const Rule *rule, const Inspection *inspection) {
    ForbiddenPictures *pictures = memory_new(1, sizeof *pictures);
    forbidden_pictures(rule, inspection->live, pictures);
    int shown = int_min(pictures->count, CLAUSES_SHOWN);
    sheet_text(sheet, TEXT_HEADING, "%d of the %d clauses that make it %s", shown, pictures->count,
               inspection->live ? "alive" : "dead");
    for (int i = 0; i < shown; i++) {
        char text[INSPECTION_TEXT];
        inspection_clause(inspection, pictures->items[i * pictures->count / shown], text);
        sheet_text(sheet, TEXT_BODY, "%s", prose_without_marks(text));
    }
    free(pictures);
}

Sheet *figure_of_inspector(const Model *model) {
    Inspection inspection = inspect_cursor(model);
    char title[64];
    snprintf(title, sizeof title, "The cell at row %d, column %d", model->view.cursor.row,
             model->view.cursor.col);
    Sheet *sheet = figure_begin(model, title);
    if (inspection.has_parent) {
        add_surroundings(sheet, model, model->view.focus + 1, 1);
        sheet_arrow(sheet);
    }
    if (!inspection.in_conflict || model->view.focus == 0)
        add_surroundings(sheet, model, model->view.focus, 0);
    SheetCell *window = sheet_grid(sheet, inspection.in_conflict ? "the pins" : "its window", "",
                                   (Box){0, 0, 3, 3}, WINDOW_PIXELS);
    for (int i = 0; i < WINDOW_CELLS; i++)
        window[i] = (SheetCell){.marks.live = inspection.window >> i & 1,
                                .framed = i == WINDOW_CENTRE,
                                .text = {(char)(inspection.unpinned >> i & 1 ? '?' : 'a' + i)}};
    sheet_text(sheet, TEXT_BODY, "%s", inspection.fate);
    sheet_text(sheet, TEXT_NOTE, "%s", inspection.rule);
    if (model->view.inspecting >= INSPECT_CLAUSES)
        add_clauses(sheet, &model->state->work.puzzle.space.rule, &inspection);
    return sheet;
}
