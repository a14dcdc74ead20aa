#include "solver/teach/narration.h"
#include "ui/figures/figures.h"
#include "ui/terminal/prose.h"

/* By dead and live. */
static const Colour DECIDED[] = {0xfbe3b0, 0x8a5a00};
enum { UNDECIDED = 0xc9cdd6, PICTURE_CELL_PIXELS = 36 };

static SheetCell cell_of(const ParentSearch *search, Cell cell, int clause) {
    bool live;
    CellStanding standing = parent_search_standing(search, cell, &live);
    SheetCell drawn = {.marks.live = live,
                       .absent = standing == CELL_OUTSIDE,
                       .framed = parent_search_clause_has(search, clause, cell)};
    drawn.marks.has_fill = standing == CELL_UNDECIDED || standing == CELL_DECIDED;
    drawn.marks.fill = standing == CELL_UNDECIDED ? UNDECIDED : DECIDED[live];
    if (standing != CELL_OUTSIDE)
        snprintf(drawn.text, sizeof drawn.text, standing == CELL_UNDECIDED ? "?" : "%u",
                 (unsigned)search->cdcl.assignments[parent_search_variable(search, cell)].level %
                     1000);
    return drawn;
}

static void add_learned(Sheet *sheet, const ParentSearch *search, int clause) {
    LOCAL_BOARD(cells);
    LOCAL_BOARD(live);
    parent_search_picture(search, clause, &cells, &live);
    char name[48];
    snprintf(name, sizeof name, "learned clause %d forbids", clause - search->cdcl.given_count + 1);
    int pixels = int_min(PICTURE_CELL_PIXELS * int_max(cells.box.width, cells.box.height),
                         FIGURE_BOARD_PIXELS);
    SheetCell *drawn = sheet_board(sheet, name, "", &live, cells.box, pixels);
    BOX_EACH (cell, cells.box) {
        drawn[box_index(cells.box, cell)].framed = board_get(&cells, cell);
        drawn[box_index(cells.box, cell)].absent = !board_get(&cells, cell);
    }
}

Sheet *figure_of_watch(const Model *model) {
    const ParentSearch *search = model->view.watched;
    const Cdcl *cdcl = &search->cdcl;
    Cell cursor = model->view.cursor;
    int clause = parent_search_clause_in_view(search, cursor);
    Box box = parent_search_view(search);
    Sheet *sheet = figure_begin(model, "A SAT solver looks for a parent");
    SheetCell *parent = sheet_grid(sheet, "parent", "", box, FIGURE_BOARD_PIXELS);
    sheet_arrow(sheet);
    SheetCell *child = sheet_board(sheet, generation_name(search->generation - 1).text, "",
                                   &search->child.live, box, FIGURE_BOARD_PIXELS);
    BOX_EACH (cell, box) {
        int i = box_index(box, cell);
        parent[i] = cell_of(search, cell, clause);
        child[i].absent = !box_holds(search->area, cell);
        child[i].marks.dont_care = !target_matters(&search->child, cell);
        child[i].framed = parent_search_clause_is_for(search, clause, cell);
    }
    if (clause >= cdcl->given_count)
        add_learned(sheet, search, clause);
    Narration narration = narrate(search, cursor);
    StepKind last = cdcl_last_step(cdcl)->kind;
    if (last == STEP_DECISION || last == STEP_PROPAGATION || last == STEP_SATISFIED)
        sheet_text(sheet, TEXT_BODY, "At row %d, column %d:", cursor.row, cursor.col);
    sheet_text(sheet, TEXT_BODY, "%s", prose_without_marks(narration.text));
    sheet_text(sheet, TEXT_NOTE,
               "Decisions: %d. Propagations: %d. Conflicts: %d. Learned clauses: %d.",
               cdcl->counts[STEP_DECISION], cdcl->counts[STEP_PROPAGATION],
               cdcl->counts[STEP_CONFLICT], cdcl->counts[STEP_LEARNING]);
    sheet_text(sheet, TEXT_NOTE,
               "Dark cells are alive. A number is a cell's decision level. Yellow and brown cells "
               "were decided, and the "
               "others forced. Frames mark the clause.");
    return sheet;
}
